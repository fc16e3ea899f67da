"""Checks a rule's `limit`, which becomes a test and a count in state that no rule can name."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from rulerun.engine.things import Field
from rulerun.language.check import tree as t
from rulerun.language.check.expressions import formula
from rulerun.language.check.names import engine_state
from rulerun.language.check.operators import negation
from rulerun.language.check.scope import Context, Scope, bindings
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Callee, State
from rulerun.language.types import NUMBER, PLAYER, SWITCH

_CLOCKS = {"turn": "turns_begun", "round": "rounds_begun"}
_FIRST = (-1, 0, 0)  # the order of a trigger that runs before all others


class _Tally(NamedTuple):
    allows: t.Expr
    counting: t.Block


def limited_trigger(scope: Scope, limit: d.Limit, trigger: t.Trigger) -> t.Trigger:
    if isinstance(trigger.body, t.Formula | t.Play):
        return trigger
    allows, counting = _tally(scope, trigger.rule.path, limit, trigger.offer.to if trigger.offer else None)
    test = t.Logic("and", [trigger.test, allows], SWITCH) if trigger.test else allows
    return replace(trigger, test=test, body=[*counting, *trigger.body])


def limit_action(context: Context, entry: d.Routine, limit: d.Limit, callee: Callee) -> None:
    """It is forbidden once it is used up, and counted even if a trigger replaces it."""
    rule = context.rule(f"{entry.path}.limit", entry.about, limit.place)
    allows, counting = _tally(Scope(context, rule, local=bindings(callee.takes)), entry.path, limit, None)
    context.triggers.setdefault(callee, []).extend(
        [
            t.Trigger(rule, "forbid", _FIRST, limit.place, None, negation(allows)),
            t.Trigger(rule, "before", _FIRST, limit.place, None, None, counting),
        ]
    )


def _tally(scope: Scope, path: str, limit: d.Limit, who: t.Expr | None) -> _Tally:
    """A count for a turn or a round is kept with the number of the one that it belongs to."""
    who = formula(scope, limit.each, PLAYER, "'each'") if limit.each else who
    tests: list[t.Expr] = [t.Operation("exists", [who], SWITCH)] if who else []
    counting: list[t.Statement] = []
    for span, times in limit.times.items():
        count = _slot(scope.context, f"({path} times this {span})", who)
        used: t.Expr = count
        dating: list[t.Statement] = []
        if span in _CLOCKS:
            now, then = engine_state(_CLOCKS[span], None), _slot(scope.context, f"({path} last {span})", who)
            used = t.Either(t.Operation("equal", [then, now], SWITCH), count, t.Constant(0, NUMBER), NUMBER)
            dating = [t.Assign(then, now, limit.place)]
        tests.append(t.Operation("less", [used, t.Constant(times, NUMBER)], SWITCH))
        counting += [
            t.Assign(count, t.Operation("add_up", [used, t.Constant(1, NUMBER)], NUMBER), limit.place),
            *dating,
        ]
    scope.context.counts_rounds |= "round" in limit.times
    return _Tally(t.Logic("and", tests, SWITCH), counting)


def _slot(context: Context, name: str, who: t.Expr | None) -> t.StateOf:
    fields = context.fields["player" if who else "game"]
    if (offset := context.tallies.setdefault((name, who is not None), len(fields))) == len(fields):
        fields.append(Field(name, 0, type=str(NUMBER)))
    return t.StateOf(State(name, NUMBER, offset=offset), who, NUMBER)
