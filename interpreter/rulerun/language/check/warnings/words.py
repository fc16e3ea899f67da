"""Warns of a word that is stored in, or compared with, something that has other `choices` or faces."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from rulerun.engine.things import SIDES, Die
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.check.warnings.flows import builtin, flows_of
from rulerun.language.check.warnings.registry import Found, warning
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Variable
from rulerun.language.types import TEXT
from rulerun.ruleset.diagnostics import suggestion


@warning("unknown-word", "A word is stored or compared that is not among the `choices`, or the faces of the die.")
def words_outside_choices(checked: Checked) -> Found:
    words, said = _Words(checked), {one.place for one in checked.declared.report.diagnostics}
    for name, allowed, value in words.pairs():
        for word in words.constants(value) if allowed else ():
            _, place = checked.context.written.get(word, (None, None))
            if place and place not in said and word.value and word.value not in allowed:
                yield place, f"'{name}' cannot be '{word.value}'" + suggestion(str(word.value), allowed)


class _Words:
    def __init__(self, checked: Checked) -> None:
        self._checked, self._flows = checked, flows_of(checked)

    def pairs(self) -> Iterator[tuple[str, Sequence[str], t.Expr]]:
        """The name of each thing that meets a value, the words that it can be, and the value."""
        for node, _, _ in self._checked.context.uses:
            match node:
                case t.Assign(t.StateOf(state), value) if state.type == TEXT:
                    yield state.name, self._declared.get(state.path, ()), value
                case t.Operation("equal" | "is_in", [one, other]) | t.Operation(
                    "negation", [t.Operation("equal", [one, other])]
                ) if one.type == TEXT:
                    for subject, value in ((one, other), (other, one)):
                        if allowed := self._allowed(subject):
                            yield self._checked.quote(subject), allowed, value
        for callee, triggers in self._checked.context.triggers.items():
            for body in (one.body for one in triggers if isinstance(one.body, t.Formula)):
                yield callee.name, self._declared.get(callee.path, ()), body.value

    def constants(self, value: t.Expr) -> Iterator[t.Constant]:
        """The words that can end up as this value. A variable that some rule tests may be kept from having them."""
        todo, followed = [value], set()
        for node in todo:
            match node:
                case t.Constant(str()):
                    yield node
                case t.Either(_, then, otherwise):
                    todo += [then, otherwise]
                case t.ListOf(items):
                    todo += items
                case t.Operation("item", [listed, *_]):
                    todo.append(listed)
                case t.Call(arguments=[listed]) if builtin(node) in ("pick", "first", "last", "shuffled"):
                    todo.append(listed)
                case t.Read(variable) if variable not in followed and variable not in self._tested:
                    followed.add(variable)
                    todo += self._flows.given.get(variable, ())

    def _allowed(self, node: t.Expr) -> Sequence[str]:
        match source := self._flows.source(node):
            case t.StateOf(state):
                return self._declared.get(state.path, ())
            case t.Call(arguments=[rolled]) if builtin(source) in ("roll", "face"):
                triggers = self._checked.context.triggers.get(source.callee, ())
                dice = [die for die in self._flows.things(rolled) if isinstance(die, Die)]
                changed = any(one.timing in ("after", "instead") for one in triggers)
                return [] if changed else [str(face) for die in dice for face in die.faces]
            case t.Call(callee):
                return SIDES if builtin(source) == "facing" else self._declared.get(callee.path, ())
        return ()

    @cached_property
    def _declared(self) -> dict[str, list[str]]:
        """The words of each option and piece of state that has any, by its path."""
        ruleset, found = self._checked.declared.ruleset, {}
        on_cards = (state for card in d.members(ruleset.cards) for state in card.state.values())
        for entry in (*ruleset.options.values(), *d.members(ruleset.state), *on_cards):
            die = ruleset.dice.get(entry.type.written) if isinstance(entry, d.State) and entry.type else None
            if words := entry.choices or (die.listed if die else ()):
                found[entry.path] = [word.written for word in words]
        return found

    @cached_property
    def _tested(self) -> set[Variable]:
        tests = (node for node, _ in self._checked.find(t.Operation) if node.name in ("equal", "is_in"))
        plain = (test for test in tests if any(isinstance(side, t.Constant | t.ListOf) for side in test.arguments))
        return {side.variable for test in plain for side in test.arguments if isinstance(side, t.Read)}
