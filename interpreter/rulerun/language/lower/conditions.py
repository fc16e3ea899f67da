"""Lowers what all triggers share: the test of whether one holds, and the note that it fired."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulerun.engine.program import Origin, Rule
from rulerun.language.check import tree as t
from rulerun.language.check.names import engine_state
from rulerun.language.check.scope import read
from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir
from rulerun.language.lower.expressions import expression
from rulerun.language.lower.lowering import Spot
from rulerun.language.symbols import Variable
from rulerun.language.types import CARD, SWITCH, Type, list_of

RULE = Type("rule")
FEW_COPIES = 4


def firing(spot: Spot, rule: Rule, arguments: Sequence[ir.Expr]) -> list[ir.Statement]:
    """Counts a rule, and in a watched game tells the trace of it."""
    trace = [build.do("trace", ir.Const(rule, RULE), build.packed(arguments))] if spot.lowering.watched else []
    return [build.do("count_firing", build.number(rule.index)), *trace]


def card_slot(spot: Spot, this: Variable, name: str) -> ir.Load:
    """One of the engine's own slots, of a card that is known not to be none."""
    state = engine_state(name, read(this)).state
    return ir.Load(spot.lowering.local(this), state.offset, name, state.type)


def copies(card: t.OnCard) -> ir.Const:
    return ir.Const(card.copies, list_of(CARD))


def each_time(
    spot: Spot, trigger: t.Trigger, body: ir.Block, more: Sequence[ir.Expr] = (), among: ir.Expr | None = None
) -> ir.Statement:
    """Runs the body if the trigger holds, and `more`; for one on a card, once for each copy of which they do."""
    spot, origin, card = replace(spot, rule=trigger.rule), Origin(trigger.place, trigger.rule), trigger.card
    tests = [*(_holds(spot, card) if card else ()), *([expression(spot, trigger.test)] if trigger.test else ()), *more]
    tested = build.when(build.all_of(tests), body, origin=origin)
    if card is None:
        return tested
    loop = ir.For(spot.lowering.local(card.this), among or copies(card), [tested], origin)
    if card.way is None or card.zones is not None or not 0 < len(card.copies) <= FEW_COPIES:
        return loop
    # Such a card is seldom in force, and that is quicker to see with no loop.
    ways = (replace(card_slot(spot, card.this, "way"), owner=ir.Const(copy, CARD)) for copy in card.copies)
    return build.when(build.any_of([build.equal(way, build.text(card.way)) for way in ways]), [loop])


def _holds(spot: Spot, card: t.OnCard) -> list[ir.Expr]:
    zone, places = card_slot(spot, card.this, "lies_in"), []
    if card.way is not None:
        places.append(build.equal(card_slot(spot, card.this, "way"), build.text(card.way)))
    if card.zones is not None:
        places.append(ir.Op("contains", [zone, ir.Const(card.zones, list_of(zone.type))], SWITCH))
    where = build.any_of(places) if places else build.negation(build.equal(zone, build.NULL))
    return [where, spot.lowering.prelude("works", spot.lowering.local(card.this))] if card.needs_to_work else [where]


def adjustment(spot: Spot, trigger: t.Trigger, it: ir.Local, shown: Sequence[ir.Expr]) -> ir.Statement:
    assert isinstance(trigger.body, t.Formula)
    value, place = trigger.body.value, trigger.body.place
    setting = ir.Assign(it, expression(replace(spot, rule=trigger.rule), value), Origin(place, trigger.rule))
    return each_time(spot, trigger, [*firing(spot, trigger.rule, shown), setting])
