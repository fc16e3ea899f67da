"""Checks the rules written on cards: the ways to play them, their targets, and how long they last."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulerun.engine.program import Rule, Site
from rulerun.engine.things import Card, Field, Kind, Zone
from rulerun.language.check import tree as t
from rulerun.language.check.expressions import formula, items_of, label
from rulerun.language.check.names import engine_state
from rulerun.language.check.questions import question, question_name
from rulerun.language.check.scope import Binding, Context, Scope, binding, read
from rulerun.language.check.statements import effect
from rulerun.language.check.triggers import (
    Holder,
    Unchecked,
    condition,
    moment_scope,
    named_by,
    offer,
    unchecked,
    where_it_fits,
)
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.state import declare_field
from rulerun.language.symbols import Callee, State, Symbol, Variable
from rulerun.language.syntax.tree import Word
from rulerun.language.types import CARD, NUMBER, PACKED, PLAYER, TEXT, UNKNOWN, list_of
from rulerun.ruleset.nodes import Node

MAIN = "(played)"  # the name of the way that is written on the card itself


@dataclass(frozen=True)
class _Target:
    entry: d.Target
    choices: t.Expr
    slot: t.StateOf


@dataclass(frozen=True)
class _Way:
    """Its `scope` knows the moment and the targets; its `holder`, only the targets."""

    name: str
    entry: d.Way
    rule: Rule
    holder: Holder
    scope: Scope
    moment: Callee | None
    targets: tuple[_Target, ...]


class CardChecker:
    """Works out the names that a card's rules know when it is made, which must come before any of them is checked."""

    def __init__(self, context: Context, declared: Declared, entry: d.Card) -> None:
        self._context, self._declared, self._entry = context, declared, entry
        self._kind: Kind = declared.kinds[entry.path]
        this = Variable("this", CARD)
        self._card = t.OnCard(this, tuple(one for one in self._kind.members if isinstance(one, Card)))
        self._owner = engine_state("holder", read(this))
        self._ways: list[_Way] = []
        self.triggers: list[Unchecked] = []
        local = {"this": binding(this), "owner": Binding(Symbol("owner", PLAYER), self._owner)}
        for state in entry.state.values():
            field, symbol = declare_field(declared, state, self._next_offset())
            self._kind.own_fields.append(field)
            declared.declare(f"{entry.path}.", symbol)
            local[state.name] = Binding(symbol, t.StateOf(symbol, read(this), symbol.type), assignable=True)
        for name, way in {MAIN: entry.main, **entry.also}.items():
            if not way.broken:
                self._prepare(name, way, Holder(self._card, local))

    def check(self) -> None:
        for way in self._ways:
            self._check_way(way)

    def _next_offset(self) -> int:
        return len(self._declared.world.fields["card"]) + len(self._kind.own_fields)

    def _prepare(self, name: str, entry: d.Way, holder: Holder) -> None:
        if entry.playable:
            if (way := self._way(name, entry, holder)) is None:
                return
            self._ways.append(way)
            holder = way.holder
        while_in = self._entry.while_in if name == MAIN or not entry.until else None
        zones = self._zones(while_in) if while_in else None
        card = replace(self._card, way=name if entry.until else None, zones=zones, needs_to_work=True)
        self.triggers += unchecked(self._context, entry.triggers, replace(holder, card=card))

    def _zones(self, written: Node, of_players: bool = False) -> tuple[Zone, ...]:
        declared = self._declared
        entry = declared.entry_for(written, declared.ruleset.zones, used=True)
        zones = [zone for zone in declared.world.zones if zone.holds == "card" and (zone.owner or not of_players)]
        named = tuple(zone for zone in zones if entry and zone.name == entry.id)
        unsure = (zone for zone in declared.world.zones if zone.holds == UNKNOWN.name)
        if not named and not (entry and (entry.broken or any(zone.name == entry.id for zone in unsure))):
            what = "players have no zone of cards called" if of_players else "there is no zone of cards called"
            if of_players and not zones:
                cure = "to have it act as it is drawn, take 'when' away, and call play(who, card) from a trigger"
                message = f"a card with 'when' is offered from a player's hand, and these players hold no cards; {cure}"
                declared.report.error(written.place, "unknown-name", message)
                return named
            declared.report.missing(written.place, "unknown-name", what, written.written, [one.name for one in zones])
        return named

    def _way(self, name: str, entry: d.Way, holder: Holder) -> _Way | None:
        context, rule, moment = self._context, self._context.rule_of(entry), None
        if entry.when:
            if not (found := named_by(context, self._declared.ruleset, entry.when)):
                return None
            moment = self._first_fit(rule, holder, entry.when, found)
            scope = moment_scope(context, rule, holder, moment, entry.when.timing)
        else:
            scope = Scope(context, rule, local=dict(holder.local))
        targets = []
        for target in entry.targets.values():
            written = target.choices
            choices, item = items_of(
                replace(scope, node=written), Word("", 0), formula(scope, written, what="a target")
            )
            state = State(target.name, item, place=target.place, offset=self._next_offset(), assignable=False)
            self._kind.own_fields.append(Field(f"{name}.{target.name}", item.blank, type=str(item)))
            targets.append(_Target(target, choices, t.StateOf(state, read(self._card.this), item)))
            known = {target.name: Binding(state, targets[-1].slot)}
            scope, holder = scope.within(known), replace(holder, local=holder.local | known)
        return _Way(name, entry, rule, holder, scope, moment, tuple(targets))

    def _first_fit(self, rule: Rule, holder: Holder, when: d.Moment, forms: list[Callee]) -> Callee:
        """A card is offered at one form of a built-in: the first that its condition makes sense for."""
        for form in forms if len(forms) > 1 else ():
            with self._context.trial(lambda found: False) as faults:
                condition(moment_scope(self._context, rule, holder, form, when.timing), None, when)
            if not faults:
                return form
        return forms[0]

    def _check_way(self, way: _Way) -> None:
        context, entry, kind = self._context, way.entry, self._kind
        body = effect(way.scope, entry.effect)
        if until := entry.until:
            callees = named_by(context, self._declared.ruleset, until)
            where_it_fits(context, callees, lambda callee: self._until(way, until, callee))
        targets = [(target.slot, self._question(way, target)) for target in way.targets]
        play = t.Play(way.rule, kind, self._card.this, way.name, bool(until), targets, self._against(way), body)
        if way.moment is None or entry.when is None:
            if way.name != MAIN:
                context.report.error(entry.place, "missing-key", "a further way to play a card needs a 'when'")
            context.plays[kind] = play
            return
        context.plays.setdefault(kind, None)
        held = self._zones(entry.played_from or Node("hand", entry.when.place), of_players=True)
        untargeted = way.scope.within()
        for target in way.targets:
            del untargeted.local[target.entry.name]
        trigger = condition(untargeted, replace(self._card, zones=held), entry.when)
        deed = way.name.replace("_", " ")
        name, text = ("*", f"Play {kind.title}") if way.name == MAIN else (f"*.{way.name}", f"{kind.title}: {deed}")
        offered = offer(untargeted, entry, name, entry.about or kind.about, self._owner, text)
        context.triggers.setdefault(way.moment, []).append(replace(trigger, body=play, offer=offered))

    def _question(self, way: _Way, target: _Target) -> t.Question:
        scope, entry = way.scope, target.entry
        variable = Variable(entry.name, target.slot.type, place=entry.place)
        site = Site(question_name(scope, entry.name, entry.place), private=True, is_target=True)
        inner = scope.within({entry.name: binding(variable)})
        prefer = formula(inner, entry.prefer, NUMBER, "'prefer'") if entry.prefer else None
        plain = t.Constant(f"{self._kind.title}: choose the {entry.name.replace('_', ' ')}", TEXT)
        prompt = label(scope, entry.asking) if entry.asking else t.Text([plain], PACKED)
        return question(scope, site, variable, self._owner, target.choices, prefer, prompt, entry.node.place)

    def _against(self, way: _Way) -> t.Formula:
        if written := way.entry.against:
            return t.Formula(formula(way.scope, written, list_of(PLAYER), "'against'"), written.place)
        players = [target.slot for target in way.targets if target.slot.type == PLAYER]
        return t.Formula(t.ListOf(players, list_of(PLAYER)), way.entry.node.place)

    def _until(self, way: _Way, until: d.Moment, callee: Callee) -> t.Trigger:
        scope = moment_scope(self._context, way.rule, way.holder, callee, "before")
        return replace(condition(scope, replace(self._card, way=way.name), until), timing=f"until {until.timing}")
