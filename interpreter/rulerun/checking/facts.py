"""Checks a position against the facts that its ruleset declares, and finds the line that broke one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rulerun.backends.python.compiler import compile_module
from rulerun.checking.tracing import GameSetup, house_rule_sources, line_to_blame, running_lines
from rulerun.engine import turns
from rulerun.engine.faults import FAULTS, explain
from rulerun.engine.limits import MOST_STEPS
from rulerun.engine.program import Origin
from rulerun.engine.runtime import Runtime
from rulerun.engine.things import Placing, Thing
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked, Expectation
from rulerun.language.check.operators import negation
from rulerun.language.lower.module import lower
from rulerun.language.types import PACKED, SWITCH, list_of
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import Diagnostic, Place, RuleFault
from rulerun.ruleset.messages import listed

MOST_LOOKS = 20_000  # at the fact, within the turn that broke it
MOST_NAMED = 3


def broken_facts(rules: Rules, runtime: Runtime) -> tuple[dict[str, Diagnostic], int]:
    """The id of each fact that does not hold, with a warning, and the steps that all the facts took.

    One that cannot be worked out is no error either. Together they may take as many steps as a turn.
    """
    found = {}
    with runtime.uncharged():
        runtime.steps_checked = 0
        before = runtime.steps
        for id, holds in runtime.program.facts.items():
            try:
                if not holds(runtime):
                    found[id] = _warning(rules, id, "does not always hold")
            except FAULTS as error:
                fault = explain(error, runtime.program).diagnostic
                if fault.code == "rule-loop":
                    raise RuleFault(replace(fault, message="the facts take too long to work out")) from None
                found[id] = _warning(rules, id, f"cannot always be worked out ({fault.message})")
        return found, runtime.steps - before


def _warning(rules: Rules, id: str, verdict: str) -> Diagnostic:
    fact = rules.declarations.facts[id]
    message = f"the fact '{fact.name}' {verdict}" + (f": {' '.join(fact.about.split())}" if fact.about else "")
    way_out = f"only if your rules mean to change that, add `remove: [facts.{fact.name}]`"
    notes = () if fact.place.source in rules.document.own_sources else (way_out,)
    return Diagnostic(fact.place, "broken-fact", message, "warning", notes=notes)


def trace_fact(rules: Rules, id: str, warning: Diagnostic, setup: GameSetup, turn: int) -> tuple[Diagnostic, list[str]]:
    """Plays up to the turn that broke a fact. Gives the warning with its cause, and the rules that fired then."""
    parts = [_Part(rules.checked, part, warning.place) for part in _conjuncts(rules.checked.facts[id].value)]
    snippets: dict[str, t.Definition | Expectation] = {str(n): part.probe for n, part in enumerate(parts)}
    program = compile_module(lower(replace(rules.checked, snippets=snippets), "unwatched"))
    runtime = setup.begin(program)
    if turn:
        turns.play_on(runtime, turn - 1)
    before, watch = runtime.fired[:], _Watch(runtime, id)
    with suppress(RuleFault, *FAULTS):
        if turn:
            program.exports.pass_turn(runtime)
        turns.play_on(runtime, turn)
    fired = [rule.path for rule in program.rules if runtime.fired[rule.index] > before[rule.index]]
    notes = []
    with suppress(*FAULTS):
        for number, part in enumerate(parts):
            holds, values = program.snippets[str(number)](runtime)
            if not holds:
                notes += part.in_words(values)
                break
    suspects = house_rule_sources(rules) or rules.document.own_sources
    if (culprit := line_to_blame(watch.lines, suspects)) and culprit.rule:
        message = warning.message.replace(" does not always hold", "", 1)
        message = f"'{culprit.rule.path}' breaks {message}" if message != warning.message else message
        notes.append(f"the fact is at {warning.place}")
        warning = replace(warning, place=culprit.place, message=message)
    elif watch.lines and (rule := watch.lines[0].rule):
        notes.append(f"it stopped being true in {rule.path} ({watch.lines[0].place})")
    return replace(warning, notes=(*notes, *warning.notes)), fired


class _Watch:
    """Looks at a fact after every change to the state. `lines` were running when it last stopped being true."""

    def __init__(self, runtime: Runtime, id: str) -> None:
        self._runtime, self._fact = runtime, runtime.program.facts[id]
        self._looks, self._steps, self._held = 0, 0, True
        self.lines: Sequence[Origin] = ()
        self._look()
        runtime.state = _WatchedState(runtime.state, self._look)

    def _look(self) -> None:
        self._looks += 1
        if self._looks > MOST_LOOKS or self._steps > MOST_STEPS:
            return
        with self._runtime.uncharged():
            before = self._runtime.steps
            try:
                holds = self._fact(self._runtime)
            except (*FAULTS, LookupError, ValueError, AttributeError):  # A built-in may be halfway through its work.
                holds = False
            self._steps += self._runtime.steps - before
        if holds != self._held:
            self._held, self.lines = holds, () if holds else running_lines(self._runtime.program)


class _WatchedState(list[Any]):
    def __init__(self, state: list[Any], changed: Callable[[], None]) -> None:
        super().__init__(state)
        self._changed = changed

    def __setitem__(self, slot: Any, value: Any) -> None:
        super().__setitem__(slot, value)
        self._changed()


def _conjuncts(test: t.Expr) -> Sequence[t.Expr]:
    return test.arguments if isinstance(test, t.Logic) and test.operator == "and" else [test]


class _Part:
    """A part of a fact, with a `probe` that gives whether it holds, and the values that show why not."""

    def __init__(self, checked: Checked, test: t.Expr, place: Place) -> None:
        self._checked, self._source = checked, None
        inner = test
        match test:
            case t.Call(Form(name="all"), [t.Each(source, inner)]):
                self._source = _narrowed(source, negation(inner))
            case t.Operation("negation", [t.Call(Form(name="any"), [t.Each(source, value)])]):
                inner = value if value.type == SWITCH else source.test or value
                self._source = _narrowed(source, value) if value.type == SWITCH else source
        self._shown = list(self._values_in(inner))[:MOST_NAMED]
        sides: Sequence[t.Expr] = self._shown
        if self._source:
            row = t.Text([t.Read(self._source.variable, self._source.variable.type), *self._shown], PACKED)
            sides = [t.Each(self._source, row, list_of(PACKED))]
        self.probe = Expectation(t.Formula(test, place), tuple(sides))

    def _values_in(self, test: t.Expr) -> Iterator[t.Expr]:
        """What a test compares. Past an `and` or an `or` there may be values that cannot be worked out."""
        match test:
            case t.Logic(_, [first, *_]) | t.Operation("negation" | "exists", [first]):
                yield from self._values_in(first)
            case t.Operation(_, sides) if test.type == SWITCH:
                yield from (side for side in sides if self._is_telling(side))
            case _ if self._is_telling(test) and test.type != SWITCH:
                yield test

    def _is_telling(self, node: t.Expr) -> bool:
        is_plain = isinstance(node, t.Constant | t.Read) or node.type.name == "list"
        return bool(self._checked.quote(node)) and not is_plain

    def in_words(self, values: Sequence[Any]) -> list[str]:
        def told(row: Sequence[object]) -> str:
            pairs = zip(self._shown, row, strict=True)
            return listed((f"{self._checked.quote(node)} is {_spoken(value)}" for node, value in pairs), "and")

        if self._source is None:
            return [f"then {told(values)}"] if self._shown else []
        rows = values[0][:MOST_NAMED]
        return [f"it is false for {_spoken(item)}" + (f": {told(row)}" if row else "") for item, *row in rows]


def _narrowed(source: t.ItemSource, test: t.Expr) -> t.ItemSource:
    return replace(source, test=t.Logic("and", [source.test, test], SWITCH) if source.test else test)


def _spoken(value: object) -> str:
    if isinstance(value, Thing | Placing):
        return {"space": f"{value.title} ({value.id})", "track": f"the track '{value.id}'"}.get(value.type, value.title)
    return str(value).lower() if isinstance(value, bool | None) else str(value)
