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
from rulerun.language.lower.parts import Part, compared_numbers, parts_of
from rulerun.language.lower.probes import RULE
from rulerun.language.symbols import Variable
from rulerun.language.types import CARD, NOTHING, NUMBER, SWITCH, list_of

FEW_COPIES = 4
MOMENTS = ("before", "instead", "after")  # The other triggers are looked at again and again.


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


def is_counted(spot: Spot, rule: Rule) -> bool:
    return not spot.lowering.watched and rule in spot.lowering.probes.rules


def glimpse(spot: Spot, rule: Rule, values: Sequence[ir.Expr], results: Sequence[ir.Expr] = ()) -> list[ir.Statement]:
    """The whole report of a probed rule that only looks."""
    probes = spot.lowering.probes
    if not spot.lowering.watched or rule not in probes.rules:
        return []
    probes.formulas.add(rule)
    return [probes.began(rule, values), probes.ended(rule, results)]


def each_time(spot: Spot, trigger: t.Trigger, body: ir.Block, among: ir.Expr | None = None) -> ir.Statement:
    """Runs the body if the trigger holds; for one on a card, once for each copy of which it does."""
    spot, origin, card = replace(spot, rule=trigger.rule), Origin(trigger.place, trigger.rule), trigger.card
    counted = is_counted(spot, trigger.rule) and not trigger.timing.startswith("until")
    tests = [(_counted if counted else _told)(spot, trigger, *part) for part in enumerate(parts_of(trigger))]
    tested = build.when(build.all_of(tests), body, origin=origin)
    if card is None:
        return tested
    loop = ir.For(spot.lowering.local(card.this), among or copies(card), [tested], origin)
    if card.way is None or card.zones is not None or counted or not 0 < len(card.copies) <= FEW_COPIES:
        return loop
    # Such a card is seldom in force, and that is quicker to see with no loop.
    ways = (replace(card_slot(spot, card.this, "way"), owner=ir.Const(copy, CARD)) for copy in card.copies)
    return build.when(build.any_of([build.equal(way, build.text(card.way)) for way in ways]), [loop])


def _holds(spot: Spot, trigger: t.Trigger, part: Part) -> ir.Expr:
    if part.test is not None:
        value = expression(spot, part.test)
        return build.has_any(value) if part.sort == "target" else value
    card = trigger.card
    assert card is not None
    if part.sort != "place":
        return spot.lowering.prelude("works" if part.sort == "works" else "can_play", spot.lowering.local(card.this))
    zone, places = card_slot(spot, card.this, "lies_in"), []
    if card.way is not None:
        places.append(build.equal(card_slot(spot, card.this, "way"), build.text(card.way)))
    if card.zones is not None:
        places.append(ir.Op("contains", [zone, ir.Const(card.zones, list_of(zone.type))], SWITCH))
    return build.any_of(places) if places else build.negation(build.equal(zone, build.NULL))


def _told(spot: Spot, trigger: t.Trigger, number: int, part: Part) -> ir.Expr:
    """A watched game tells which part keeps a card in a hand from being offered, or a probed rule from acting."""
    lowering, test = spot.lowering, _holds(spot, trigger, part)
    is_probed = trigger.rule in lowering.probes.rules and trigger.timing in MOMENTS
    if not lowering.watched or part.sort == "place" or not (is_probed or isinstance(trigger.body, t.Play)):
        return test
    variables = [trigger.card.this] if trigger.card else []
    if is_probed:
        callee = next(callee for callee, found in lowering.checked.context.triggers.items() if trigger in found)
        variables += [*callee.takes, *([callee.result] if trigger.timing == "after" and callee.type != NOTHING else [])]
        lowering.probes.names_when_missed[trigger.rule] = [variable.name for variable in variables]
    arguments: list[ir.Expr] = [ir.Const(trigger.rule, RULE), build.number(number)]
    return build.any_of([test, ir.Op("probe_missed", [*arguments, build.packed(lowering.locals(variables))], SWITCH)])


def refusing(spot: Spot, forbids: Sequence[t.Trigger], values: Sequence[ir.Expr]) -> tuple[ir.Block, ir.Block]:
    """What a probed game does before it asks whether an action that is called can run, and what if it cannot."""
    probes = spot.lowering.probes
    rules = [one.rule for one in forbids if one.rule in probes.rules]
    if spot.lowering.watched:
        return [], [build.do("probe_refused", ir.Const(rule, RULE), build.packed(values)) for rule in rules]
    counts = [
        (rule, ir.Local("before", NUMBER), ir.Op("count_so_far", [build.number(rule.index)], NUMBER)) for rule in rules
    ]
    return [ir.Assign(before, now) for _, before, now in counts], [
        build.when(ir.Op("greater", [now, before], SWITCH), [probes.add_one(rule, "refused")])
        for rule, before, now in counts
    ]


def _counted(spot: Spot, trigger: t.Trigger, number: int, part: Part) -> ir.Expr:
    """Counts each time that the part does not hold, and keeps the range of the numbers that it then compared."""
    lowering, probes, origin = spot.lowering, spot.lowering.probes, Origin(trigger.place, trigger.rule)
    body: list[ir.Statement] = []
    missing = [probes.add_one(trigger.rule, number)]
    sides = [Variable("side", side.type) for side in compared_numbers(part)]
    for at, (side, value) in enumerate(zip(sides, compared_numbers(part), strict=True)):
        body.append(ir.Assign(lowering.local(side), expression(spot, value), origin))
        missing += probes.note_number(lowering.local(side), trigger.rule, number, at)
    if sides and isinstance(part.test, t.Operation):
        part = Part("test", replace(part.test, arguments=[read(side) for side in sides]))
    body += [build.when(_holds(spot, trigger, part), [ir.Return(build.TRUE)], origin=origin), *missing]
    return build.call(*spot.lifted("part", [], SWITCH, [*body, ir.Return(build.FALSE)]))


def adjustment(spot: Spot, trigger: t.Trigger, it: ir.Local, shown: Sequence[ir.Expr]) -> ir.Statement:
    assert isinstance(trigger.body, t.Formula)
    value, place = trigger.body.value, trigger.body.place
    setting = ir.Assign(it, expression(replace(spot, rule=trigger.rule), value), Origin(place, trigger.rule))
    this = spot.lowering.locals([trigger.card.this] if trigger.card else [])
    report = glimpse(spot, trigger.rule, [*this, *shown, it], [it])
    return each_time(spot, trigger, [*firing(spot, trigger.rule, shown), *report[:1], setting, *report[1:]])
