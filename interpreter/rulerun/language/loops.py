"""Turns `x in list where ...` into a small routine of its own, fused with the `count` or `any` around it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulerun.engine import lists
from rulerun.language import tree as t
from rulerun.language.tree import Origin, Typed, Var
from rulerun.language.types import NUMBER, SWITCH, Type, holds_lists, list_of

FUSED = ("any", "all", "count", "sum", "first")


def paid_for(items: Typed) -> t.Expr:
    """A list that Python is about to pass over in one go, where no step is counted."""
    if holds_lists(items.type):
        return t.run(lists.nested, items.code)
    match items.code:
        case t.Const(tuple() as fixed) if len(fixed) <= 64:
            return items.code
    return t.run(lists.scanned, items.code)


def made(value: Typed) -> Typed:
    """A new list of lists is held to the limit on all that it holds."""
    return Typed(paid_for(value), value.type) if holds_lists(value.type) else value


@dataclass(frozen=True)
class Rounds:
    """`variable` runs over `items`, those that pass `test`, in the order of `key`."""

    variable: Var
    item: Type
    items: t.Expr
    test: t.Expr | None
    key: t.Expr | None
    origin: Origin | None

    def chosen(self) -> t.Expr:
        """The list of them."""
        items = (
            folded(replace(self, key=None), Typed(self.variable, self.item), "list").code if self.test else self.items
        )
        return t.run(lists.ranked, items, t.Lambda([self.variable], self.key)) if self.key else items


def folded(rounds: Rounds, value: Typed, fold: str) -> Typed:
    if rounds.key is not None:
        rounds = replace(rounds, items=rounds.chosen(), test=None, key=None)
    total, origin = Var(), rounds.origin
    start: t.Expr = t.Const(0)
    end: t.Expr = total
    step: t.Statement
    match fold:
        case "list":
            start, end, gives = t.py("[]"), t.py("tuple({0})", total), list_of(value.type)
            step = t.Line(t.py("{0}.append({1})", total, value.code), origin)
        case "count":
            step, gives = t.Line(t.py("{0}; {1} += 1", value.code, total), origin), NUMBER
        case "sum":
            step, gives = t.Line(t.py("{0} += {1}", total, value.code), origin), NUMBER
        case "any":
            template = "if {0}: return True" if value.type == SWITCH else "{0}; return True"
            step, end, gives = t.Line(t.py(template, value.code), origin), t.Const(False), SWITCH
        case "all":
            step, end, gives = t.Line(t.py("if not {0}: return False", value.code), origin), t.Const(True), SWITCH
        case _:
            step, gives = t.give(value.code, origin), value.type
            end = t.run(lists.item, t.Const(()), t.Const(1), t.Const(gives.may_be_none))
    inside = t.when(rounds.test, [step], origin) if rounds.test else step
    items = Var()
    used = [node for node in t.walk([inside]) if isinstance(node, Var | t.Lambda)]
    bound = {rounds.variable, total, *(one for node in used if isinstance(node, t.Lambda) for one in node.takes)}
    free = list(dict.fromkeys(node for node in used if isinstance(node, Var) and node not in bound))
    body = [
        *([t.assign(total, start)] if fold in ("list", "count", "sum") else []),
        *t.spend(t.py("len({0})", items), origin),
        t.Block(t.py("for {0} in {1}", rounds.variable, items), [inside], origin),
        t.give(end, origin),
    ]
    return made(Typed(t.Call(t.Routine([items, *free], body), [rounds.items, *free]), gives))
