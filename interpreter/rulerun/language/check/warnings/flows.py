"""Follows values through variables, to say what an expression can stand for."""

from __future__ import annotations

from collections import defaultdict
from weakref import WeakKeyDictionary

from rulerun.engine.program import Rule
from rulerun.engine.things import Kind, Thing
from rulerun.engine.world import World
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.check.scope import Context
from rulerun.language.symbols import Variable

DEEPEST = 6  # variables that one value is followed through


def builtin(node: object) -> str:
    """The name of the built-in that this calls, if it does."""
    return node.callee.name if isinstance(node, t.Call) and isinstance(node.callee, Form) else ""


def item_from(items: t.Expr, variable: Variable) -> t.Expr:
    """Stands for any one of a list."""
    return t.Operation("item", [items], variable.type)


class Flows:
    """`given` has all that rules put into each variable. The engine also fills parameters and `result`."""

    def __init__(self, context: Context, world: World) -> None:
        self._world = world
        self.given: dict[Variable, list[t.Expr]] = defaultdict(list)
        self._local: set[Variable] = set()
        self.calls: dict[t.Call, Rule | None] = {}
        for node, _, rule in context.uses:
            match node:
                case (t.Call(callee, arguments) as call) | t.Do(t.Call(callee, arguments) as call):
                    self.calls[call] = rule
                    for parameter, argument in zip(callee.takes, arguments, strict=False):
                        self.given[parameter].append(argument)
                case t.Assign(t.Read(variable), value):
                    self._note(variable, value)
                case t.Each(source) | t.For(source):
                    self._note(source.variable, item_from(source.items, source.variable))
                case t.Choose(question) if not question.choices.triggers:
                    self._note(question.variable, item_from(question.choices.value, question.variable))
                case t.WithLets(lets):
                    for variable, value in lets:
                        self._note(variable, value)

    def _note(self, variable: Variable, value: t.Expr) -> None:
        self.given[variable].append(value)
        if variable.place and variable.name != "result":
            self._local.add(variable)

    def source(self, node: t.Expr) -> t.Expr:
        """For a variable that is set only once, what it is set to. Anything else is its own source."""
        for _ in range(DEEPEST):
            if not (isinstance(node, t.Read) and node.variable in self._local and len(self.given[node.variable]) == 1):
                break
            node = self.given[node.variable][0]
        return node

    def things(self, node: t.Expr, depth: int = DEEPEST) -> list[Thing]:
        """All the things that it can be, or that the list can hold. Empty if that is not known."""
        match self.source(node):
            case t.Constant(Thing() as thing):
                return [thing]
            case t.Constant(tuple() as several):
                return list(several)
            case t.Operation("owned", [_, t.Constant(int() as index)]):
                owned = [seat.own[index] for seat in self._world.seats]
                return [thing for one in owned for thing in (one if isinstance(one, tuple) else [one])]
            case t.Operation("item", [items, *_]) if depth:
                return self.things(items, depth - 1)
            case t.Call(arguments=[t.Constant(Kind() as kind)]) as call if builtin(call) in ("the", "every"):
                return list(kind.members)
        return []


_KNOWN: WeakKeyDictionary[Checked, Flows] = WeakKeyDictionary()


def flows_of(checked: Checked) -> Flows:
    if checked not in _KNOWN:
        _KNOWN[checked] = Flows(checked.context, checked.declared.world)
    return _KNOWN[checked]
