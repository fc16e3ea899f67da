"""Lowers what a trigger does, the offers that are open at a moment, and the playing of cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulerun.engine.program import Offer, Origin
from rulerun.language.check import tree as t
from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir
from rulerun.language.lower import questions
from rulerun.language.lower.conditions import card_slot, each_time, firing, is_counted
from rulerun.language.lower.expressions import expression, slot
from rulerun.language.lower.lowering import Spot
from rulerun.language.lower.probes import bracketed
from rulerun.language.lower.statements import block
from rulerun.language.symbols import Callee
from rulerun.language.types import CARD, NOTHING, SWITCH, Type, list_of

OPENING = Type("opening")


def result_in(spot: Spot, callee: Callee, timing: str) -> ir.Local | None:
    """The action's result, if it has one and triggers of this timing can set it."""
    settable = timing in ("after", "instead") and callee.type != NOTHING
    return spot.lowering.local(callee.result) if settable else None


def run_trigger(spot: Spot, callee: Callee, trigger: t.Trigger) -> ir.Call:
    """A call of what a trigger does. It gives the action's result, if the trigger can set that."""
    lowering, rule, result = spot.lowering, trigger.rule, result_in(spot, callee, trigger.timing)
    arguments = lowering.locals(callee.takes)
    takes = [*lowering.locals([trigger.card.this] if trigger.card else []), *arguments, *([result] if result else [])]
    spot = replace(spot, name=lowering.unique(rule.path), rule=rule, leaving=result or ir.NO_VALUE)
    if isinstance(trigger.body, t.Play):
        body = card_effect(spot, trigger.body)
    else:
        assert not isinstance(trigger.body, t.Formula)
        body = [*firing(spot, rule, arguments), *block(spot, trigger.body)]
    body += [ir.Return(result)] if result else []
    function = lowering.reported(rule, ir.Function(spot.name, takes, spot.leaving.type, body, Origin(rule.place, rule)))
    return build.call(on_a_card(spot, function) if trigger.card else function, takes)


def on_a_card(spot: Spot, function: ir.Function) -> ir.Function:
    """For a rule whose first argument is its card. The log must know the card, or naming the rule could betray it."""
    if not spot.lowering.watched:
        return function
    name, opening = spot.lowering.unique(f"{function.name}/noted"), build.do("note_acting", function.takes[0])
    return bracketed(function, name, opening, lambda results, stopped: build.do("note_acted"))


def aiming(spot: Spot, play: t.Play) -> list[ir.Statement]:
    """Asks for a card's targets, and notes who it is played against."""
    lines: list[ir.Statement] = []
    for target, question in play.targets:
        asking = questions.ask(spot, question)
        chosen = ir.Local("chosen", asking.type)
        value = ir.Cond(build.has_any(chosen), build.first(chosen), build.blank(target.type), target.type)
        lines += [ir.Assign(chosen, asking, spot.origin(question.place)), ir.Store(value, slot(spot, target))]
    against = expression(spot, play.against.value)
    return [*lines, ir.Store(against, card_slot(spot, play.this, "played_against"), spot.origin(play.against.place))]


def card_effect(spot: Spot, play: t.Play) -> list[ir.Statement]:
    in_force = [ir.Store(build.text(play.way), card_slot(spot, play.this, "way"))] if play.lasts else []
    return [*firing(spot, play.rule, [card_slot(spot, play.this, "holder")]), *in_force, *block(spot, play.effect)]


def finder(spot: Spot, callee: Callee, triggers: Sequence[t.Trigger], cell: ir.Local | None = None) -> ir.Closure:
    """A formula that lists the open offers. They read and set the action's result in `cell`, an array of one."""
    found, openings = ir.Local("found", list_of(OPENING)), list_of(OPENING)
    lines: list[ir.Statement] = [ir.Assign(found, build.blank(openings))]
    lines += [ir.Assign(spot.lowering.local(callee.result), build.first(cell))] if cell else []
    for trigger in triggers:
        within = replace(spot, name=trigger.rule.path, rule=trigger.rule)
        opening = ir.New([_opening(within, callee, trigger, cell)], openings)
        adding = ir.Assign(found, ir.Op("concat", [found, opening], openings), Origin(trigger.place, trigger.rule))
        counting = [spot.lowering.probes.add_one(trigger.rule, "open")] if is_counted(spot, trigger.rule) else []
        lines.append(each_time(within, trigger, [*counting, adding]))
    return spot.closure("offers", "formula", openings, [*lines, ir.Return(found)])


def _opening(spot: Spot, callee: Callee, trigger: t.Trigger, cell: ir.Local | None) -> ir.Expr:
    lowering, offer = spot.lowering, trigger.offer
    assert offer is not None
    this = lowering.local(trigger.card.this) if trigger.card else build.blank(CARD)
    run = run_trigger(spot, callee, trigger)
    running: list[ir.Statement] = [ir.Do(run)]
    if cell:
        reading = ir.Assign(lowering.local(callee.result), build.first(cell))
        running = [reading, build.do("set_at", cell, build.number(0), run)]
    if isinstance(trigger.body, t.Play):
        playing = lowering.prelude("play_at_moment", this, spot.closure("effect", "effect", NOTHING, running))
        taking = [*aiming(spot, trigger.body), ir.Return(playing, spot.origin(trigger.rule.place))]
    else:
        taking = [*running, ir.Return(build.TRUE)]

    def later(name: str, part: t.Formula) -> ir.Expr:
        return spot.formula(name, expression(spot, part.value), spot.origin(part.place))

    label = later("label", offer.label) if lowering.watched else build.NULL
    named = ir.Const(Offer(offer.name, offer.about, trigger.rule.path), Type("offer"))
    parts = [named, this, expression(spot, offer.to), label]
    return ir.New([*parts, later("prefer", offer.prefer), spot.closure("take", "effect", SWITCH, taking)], OPENING)
