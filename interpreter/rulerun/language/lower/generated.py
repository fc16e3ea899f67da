"""Writes the bodies of the functions that the prelude declares as `generated`, which depend on the ruleset."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from rulerun.engine.program import Origin
from rulerun.engine.things import Kind, Zone
from rulerun.language.check import tree as t
from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir
from rulerun.language.lower import offers
from rulerun.language.lower.conditions import firing
from rulerun.language.lower.lowering import Spot
from rulerun.language.lower.statements import block
from rulerun.language.types import NOTHING, NUMBER, SWITCH, Type, list_of, prelude_type, type_of_value


def score_of(spot: Spot, who: ir.Local) -> ir.Block:
    score = spot.lowering.checked.score
    return [ir.Return(spot.lowering.call(score, [who]) if score else build.number(0))]


def own_sight(spot: Spot, who: ir.Local) -> ir.Block:
    lowering, world, parts = spot.lowering, spot.lowering.checked.declared.world, []
    for die in world.dice:
        seen = lowering.prelude("faces_seen", who, ir.Const(die, Type("die", type_of_value(die.faces[0]))))
        parts.append(lowering.prelude("fingerprint", seen))
    for position, zone in enumerate(world.seats[0].own):
        if isinstance(zone, Zone) and zone.seen_by == "owner":
            own = ir.Op("owned", [who, build.number(position)], Type("zone", Type(zone.holds)))
            parts.append(lowering.prelude("in_any_order", lowering.prelude("listed", own)))
    return [ir.Return(ir.New(parts, list_of(NUMBER)))]


def can_be_none(spot: Spot, item: ir.Local) -> ir.Block:
    return [ir.Return(ir.Const(item.type.may_be_none, SWITCH))]


def shuffle_at_start(spot: Spot) -> ir.Block:
    lines = []
    for zone in spot.lowering.checked.declared.world.zones:
        if zone.shuffled:
            held = ir.Load(ir.Const(zone, Type("zone", Type(zone.holds))), 0, "contents", list_of(Type(zone.holds)))
            lines.append(ir.Store(ir.Op("random_order", [held], held.type), held))
    return lines


def set_up(spot: Spot) -> ir.Block:
    return [ir.Do(spot.lowering.call(setup, [])) for setup in spot.lowering.checked.setups]


def take_turn(spot: Spot, who: ir.Local) -> ir.Block:
    assert spot.lowering.checked.turn is not None
    return [ir.Do(spot.lowering.call(spot.lowering.checked.turn, [who]))]


def land_effect(spot: Spot, who: ir.Local, space: ir.Local) -> ir.Block:
    bodies = {}
    for kind, land in spot.lowering.checked.context.lands.items():
        takes, rule = spot.lowering.locals(land.takes), land.rule
        within = Spot(spot.lowering, rule.path, rule)
        assert not isinstance(land.body, t.Formula)
        body = [*firing(within, rule, takes), *block(within, land.body)]
        function = ir.Function(rule.path, takes, NOTHING, body, Origin(rule.place, rule))
        bodies[kind] = [ir.Do(build.call(spot.lowering.reported(rule, function), [who, space]))]
    return _by_kind(space, bodies)


def card_effect(spot: Spot, card: ir.Local) -> ir.Block:
    lowering, bodies = spot.lowering, {}
    for kind, play in lowering.checked.context.plays.items():
        if play is None:
            bodies[kind] = [ir.Do(lowering.prelude("wrong_moment", card))]
            continue
        within = replace(spot, name=play.rule.path, rule=play.rule, in_prelude=False)
        body = [*offers.aiming(within, play), *offers.card_effect(within, play)]
        function = ir.Function(within.name, [lowering.local(play.this)], NOTHING, body, within.origin(play.rule.place))
        bodies[kind] = [ir.Do(build.call(offers.on_a_card(spot, lowering.reported(play.rule, function)), [card]))]
    return _by_kind(card, bodies)


def reset_own_state(spot: Spot, card: ir.Local) -> ir.Block:
    world, bodies = spot.lowering.checked.declared.world, {}
    for kind in world.kinds:
        lines = []
        for offset, field in enumerate(kind.own_fields, len(world.fields["card"])):
            type = prelude_type(field.type)
            lines.append(ir.Store(ir.Const(field.default, type), ir.Load(card, offset, field.name, type)))
        if lines:
            bodies[kind] = lines
    return _by_kind(card, bodies)


def _by_kind(thing: ir.Local, bodies: Mapping[Kind, ir.Block]) -> ir.Block:
    kind = ir.Local("kind", Type("kind", thing.type))
    cases = [
        build.when(build.equal(kind, ir.Const(one, kind.type)), [*body, ir.Return(ir.NO_VALUE)])
        for one, body in bodies.items()
    ]
    return [ir.Assign(kind, ir.Attribute(build.not_none(thing), "kind", kind.type)), *cases]


_ALL: tuple[Callable[..., ir.Block], ...] = (
    *(score_of, own_sight, can_be_none, shuffle_at_start, set_up, take_turn),
    *(land_effect, card_effect, reset_own_state),
)
GENERATED = {function.__name__: function for function in _ALL}
