"""Checks the rules written on cards: the ways to play them, their targets, and how long they last."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulerun.engine import asking
from rulerun.engine.asking import Site
from rulerun.engine.things import AGAINST, OWNER, WAY, ZONE, Card, Field, Kind, Zone
from rulerun.language import tree as t
from rulerun.language.callees import builtin_callees
from rulerun.language.expressions import formula, items_of
from rulerun.language.names import Callee, Hook, Meaning, Names, Scope
from rulerun.language.questions import Put, adjusted, question_name
from rulerun.language.state import bounds_of, declare_field
from rulerun.language.statements import effect
from rulerun.language.syntax import Word
from rulerun.language.tree import Origin, Routine, Var
from rulerun.language.triggers import (
    Holder,
    Trigger,
    hook_for,
    label_parts,
    moment_scope,
    offer_for,
    targets_of,
    timing_of,
    where_it_fits,
)
from rulerun.language.types import CARD, NUMBER, PLAYER, Type, list_of
from rulerun.ruleset.nodes import Node

MAIN = "(played)"  # the name of the way that is written on the card itself
_WAY_KEYS = ("when", "targets", "effect", "until")


@dataclass(frozen=True)
class Target:
    name: str
    node: Node
    choices: t.Expr
    item: Type
    slot: t.Slot


@dataclass(frozen=True)
class Way:
    """One way to play a kind of card. Its `scope` knows the moment and the targets; its holder, only the targets."""

    name: str
    kind: Kind
    trigger: Trigger
    scope: Scope
    moment: Callee | None
    targets: tuple[Target, ...]


def prepare_card(names: Names, path: str, node: Node, kind: Kind) -> tuple[list[Way], list[Trigger]]:
    """Works out the names that the card's rules know, which must come before any of those rules is checked."""
    this = Var()
    local = {"this": Meaning(this, CARD), "owner": Meaning(t.Slot(this, OWNER), PLAYER)}
    for name, written in node.section("state").items():
        field, type = declare_field(names, name, written)
        slot = _own_slot(names, kind, this, field)
        local[name] = Meaning(slot, type, True, bounds_of(field, written), f"{path}.state.{name}")
        names.claim(name, f"{path}.state.{name}", written.name_place, among=f"{path}.")
    card = Holder(tuple(one for one in kind.members if isinstance(one, Card)), this, local)
    ways, triggers = [], []
    for name, written in {MAIN: node, **node.section("also")}.items():
        where = path if name == MAIN else f"{path}.also.{name}"
        holder = card
        if written.broken:
            continue
        if any(written.get(key) for key in _WAY_KEYS):
            if (way := _way(names, name, kind, Trigger(names.rule(where, written), written, card))) is None:
                continue
            ways.append(way)
            holder = way.trigger.holder
        holder = replace(holder, guards=_guards(names, node, written, name, this))
        for trigger_name, trigger in written.section("triggers").items():
            if not trigger.broken:
                triggers.append(Trigger(names.rule(f"{where}.triggers.{trigger_name}", trigger), trigger, holder))
    return ways, triggers


def _own_slot(names: Names, kind: Kind, this: Var, field: Field) -> t.Slot:
    kind.own_fields.append(field)
    return t.Slot(this, len(names.world.fields["card"]) + len(kind.own_fields) - 1)


def _in_zone(names: Names, this: Var, name: str, place: Node, players: bool = False) -> t.Expr:
    zones = [zone for zone in names.world.zones if zone.holds == "card" and (zone.owner or not players)]
    named: frozenset[Zone] = frozenset(zone for zone in zones if zone.name == name)
    if not named and names.document.root.section("zones").get(name, Node(None, place.place)).broken is False:
        what = "players have no zone of cards called" if players else "there is no zone of cards called"
        names.missing(place.place, "unknown-name", what, name, [zone.name for zone in zones])
    names.used.add(f"zones.{name}")
    return t.py("({0} in {1})", t.Slot(this, ZONE), t.Const(named))


def _guards(names: Names, card: Node, way: Node, name: str, this: Var) -> tuple[t.Expr, ...]:
    """When the triggers written beside a way hold."""
    holds = [t.py("({0} == {1})", t.Slot(this, WAY), t.Const(name))] if way.get("until") else []
    zone = card.get("while_in")
    zones = [_in_zone(names, this, zone.written, zone)] if zone and (way is card or not holds) else []
    where = t.listed([*holds, *zones], "({})", " or ") if holds or zones else t.Slot(this, ZONE)
    return where, t.Call(builtin_callees(names, "works")[0].entry, [this])


def _way(names: Names, name: str, kind: Kind, trigger: Trigger) -> Way | None:
    node, holder, moment = trigger.node, trigger.holder, None
    if when := node.get("when"):
        if when.broken or not (found := targets_of(names, when)):
            return None
        moment = _first_fit(names, trigger, when, found)
        scope = moment_scope(names, trigger, moment, timing_of(when)[0])
    else:
        scope = Scope(names, trigger.rule, local=dict(holder.local))
    targets = []
    for target_name, written in node.section("targets").items():
        source = written.get("from") or written
        choices, item = items_of(replace(scope, node=source), Word("", 0), formula(scope, source, what="a target"))
        slot = _own_slot(names, kind, holder.this, Field(f"{name}.{target_name}", item.blank, type=str(item)))
        targets.append(Target(target_name, written, choices, item, slot))
        scope = scope.within({target_name: Meaning(slot, item)})
        holder = replace(holder, local=holder.local | {target_name: Meaning(slot, item)})
    return Way(name, kind, replace(trigger, holder=holder), scope, moment, tuple(targets))


def _first_fit(names: Names, trigger: Trigger, when: Node, forms: list[Callee]) -> Callee:
    """A card is offered at one form of a built-in: the first that its condition makes sense for."""
    for form in forms if len(forms) > 1 else ():
        said = len(names.diagnostics)
        hook_for(moment_scope(names, trigger, form, timing_of(when)[0]), trigger, when)
        faults = names.diagnostics[said:]
        del names.diagnostics[said:]
        if not faults:
            return form
    return forms[0]


def _aiming(way: Way) -> Iterator[t.Statement]:
    """Asks for the targets, and notes who the card is played against."""
    scope, node, holder = way.scope, way.trigger.node, way.trigger.holder
    for target in way.targets:
        variable, asked, hint = Var(), target.node.get("asking"), target.node.get("prefer")
        inner = scope.within({target.name: Meaning(variable, target.item)})
        put = Put(
            Site(question_name(scope, target.name, target.node.name_place), private=True),
            holder.local["owner"].code,
            variable,
            target.choices,
            formula(inner, hint, NUMBER, "'prefer'").code if hint else None,
            label_parts(scope, asked)
            if asked
            else t.Const((way.kind.title, ": choose the ", target.name.replace("_", " "))),
        )
        known = replace(scope, parameters={})
        code = adjusted(known, put, target.name, target.item).code(scope)
        yield t.assign(target.slot, code, Origin(target.node.place, scope.rule))
    if written := node.get("against"):
        against = formula(scope, written, list_of(PLAYER), "'against'").code
    else:
        against = t.tuple_of([target.slot for target in way.targets if target.item == PLAYER])
    yield t.assign(t.Slot(holder.this, AGAINST), against, Origin((written or node).place, scope.rule))


def check_way(names: Names, way: Way) -> None:
    scope, trigger, moment = way.scope, way.trigger, way.moment
    node, this, owner = trigger.node, trigger.holder.this, trigger.holder.local["owner"].code
    origin = Origin(trigger.rule.place, trigger.rule)
    body = [
        *t.firing(trigger.rule, [owner]),
        *([t.assign(t.Slot(this, WAY), t.Const(way.name))] if node.get("until") else []),
        *effect(scope, node.get("effect")),
        t.give(scope.leaving),
    ]
    if (until := node.get("until")) and not until.broken:
        where_it_fits(names, targets_of(names, until), lambda callee: _until(names, way, until, callee))
    if moment is None:
        if way.name != MAIN:
            names.error(node.name_place, "missing-key", "a further way to play a card needs a 'when'")
        way.kind.effect = names.export(Routine([this], [*_aiming(way), *body], origin=origin))
        return
    way.kind.needs_moment = True
    names.used.update(("play", "expire"))
    play, arguments = builtin_callees(names, "play")[0], [*moment.variables, moment.result]
    source = node.get("played_from") or node.entries["when"]
    held = _in_zone(names, this, node.text("played_from", "hand"), source, players=True)
    untargeted = scope.within()
    for target in way.targets:
        del untargeted.local[target.name]
    hook = hook_for(untargeted, replace(trigger, holder=replace(trigger.holder, guards=(held,))), node.entries["when"])
    hook.test = t.all_of([hook.test, t.Call(play.can, [owner, this]), *(one.choices for one in way.targets[:1])])
    routines = [t.Const(names.export(one)) for one in (play.entry, Routine([this, *arguments], body, origin=origin))]
    playing = t.Wait(t.run(asking.play_at, routines[0], this, routines[1], t.tuple_of(arguments)))
    title, deed = way.kind.title, way.name.replace("_", " ")
    name, label = ("*", f"Play {title}") if way.name == MAIN else (f"*.{way.name}", f"{title}: {deed}")
    take = [*_aiming(way), t.give(playing, origin)]
    offer = offer_for(untargeted, trigger, hook, moment, name, owner, t.Const((label,)), take)
    hook.offer = replace(offer, about=offer.about or way.kind.about)
    moment.hooks.append(hook)


def _until(names: Names, way: Way, until: Node, callee: Callee) -> Hook:
    this = way.trigger.holder.this
    lasting = t.py("({0} == {1})", t.Slot(this, WAY), t.Const(way.name))
    trigger = replace(way.trigger, holder=replace(way.trigger.holder, guards=(lasting,)))
    hook = hook_for(moment_scope(names, trigger, callee, "before"), trigger, until)
    hook.timing, hook.way = f"until {hook.timing}", way.name
    hook.body = [t.Line(t.Call(builtin_callees(names, "expire")[0].entry, [this]), hook.origin)]
    return hook
