"""Tells a player who is being asked why each of their other cards is not offered."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from rulerun.engine.program import Rule
from rulerun.engine.runtime import NO_PROBE, Ask, Probe, Runtime
from rulerun.engine.seats.visibility import can_see
from rulerun.engine.things import WAY, ZONE, Card, Die, Zone
from rulerun.engine.views import View, ZoneView
from rulerun.explaining.near_misses import part_in_words
from rulerun.language.check import tree as t
from rulerun.language.lower.parts import Part, parts_of
from rulerun.language.symbols import Callee
from rulerun.rulebook.wording import moment_in_words
from rulerun.rules import Rules

_NAMES = {"owner": "you", "this": "this card"}
_NOT_NOW = "What it needs is not so now."
_COUNTING = ("count", "any", "full")


class _Misses(Probe):
    """The part that fails for each card, and any rule that has just forbidden playing it."""

    def __init__(self, runtime: Runtime, forbidding: list[Rule]) -> None:
        self.found: dict[tuple[object, Rule], tuple[int, Rule | None]] = {}
        self._runtime, self._fired = runtime, {rule: runtime.fired[rule.index] for rule in forbidding}

    def missed(self, rule: Rule, part: int, values: tuple[object, ...]) -> bool:
        before, self._fired = self._fired, {one: self._runtime.fired[one.index] for one in self._fired}
        self.found[values[0], rule] = part, next((one for one in before if before[one] < self._fired[one]), None)
        return False


class Unplayable:
    """A reason never rests on what the player may not know, nor on the parts that were tested after such a thing."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._ways: dict[Card, list[tuple[Callee, t.Trigger]]] = {}
        self._forbidding: dict[Rule, t.Trigger] = {}
        self._reasons: dict[tuple[Rule, int | None], str] = {}
        for callee, triggers in rules.checked.context.triggers.items():
            for trigger in triggers:
                for card in trigger.card.copies if trigger.card and isinstance(trigger.body, t.Play) else ():
                    self._ways.setdefault(card, []).append((callee, trigger))
                if trigger.timing == "forbid" and callee.key == "play":
                    self._forbidding[trigger.rule] = trigger

    def told(self, view: View, ask: Ask | None) -> View:
        """The view of the seat that is asked, with the reasons on its cards."""
        if ask is None or not (reasons := self.reasons(ask)):
            return view

        def with_reasons(zone: ZoneView) -> ZoneView:
            cards = (replace(card, why_not=reasons[card.id]) if card.id in reasons else card for card in zone.cards)
            return replace(zone, cards=tuple(cards))

        players = (
            replace(one, zones=tuple(map(with_reasons, one.zones))) if one.seat == view.seat else one
            for one in view.players
        )
        return replace(view, players=tuple(players))

    def reasons(self, ask: Ask) -> dict[str, str]:
        """By the id of each card that the player could play at some other moment."""
        runtime, who, found = ask.runtime, ask.chooser, dict[str, str]()
        offered = {opening.card for opening in ask.openings} | {one for one in ask.options if isinstance(one, Card)}
        held = (card for zone in who.own if isinstance(zone, Zone) for card in runtime.state[zone.at])
        if not (cards := [card for card in held if card in self._ways and card not in offered]):
            return found
        runtime.probe = misses = _Misses(runtime, list(self._forbidding))
        with runtime.looking():
            frames: tuple[tuple[str, object, Callable[[], object] | None], ...] = runtime.running
            for _, _, offers in frames:
                if offers:
                    offers()
            for card in cards:
                if can_see(runtime, who, card) and (said := dict.fromkeys(self._about(ask, card, misses))):
                    found[card.id] = " ".join(said)
        runtime.probe = NO_PROBE
        return found

    def _about(self, ask: Ask, card: Card, misses: _Misses) -> Iterator[str]:
        for callee, trigger in self._ways[card]:
            if trigger.card and ask.runtime.state[card.at + ZONE] in (trigger.card.zones or ()):
                part, forbidding = misses.found.get((card, trigger.rule), (None, None))
                if (key := (trigger.rule, part)) not in self._reasons:
                    self._reasons[key] = self._reason(callee, trigger, part)
                is_forbidden = part is not None and parts_of(trigger)[part].sort == "allowed"
                if is_forbidden and forbidding and self._reasons[key] != _NOT_NOW and self._is_known(ask, forbidding):
                    yield " ".join(forbidding.about.split()) or self._reasons[key]
                else:
                    yield self._reasons[key]

    def _reason(self, callee: Callee, trigger: t.Trigger, number: int | None) -> str:
        if number is None:
            again = ", and not while another card or offer is being played" * (trigger.timing == "during")
            whole = moment_in_words(self._rules, callee, trigger, with_condition=not again)
            return f"It is played {whole}{again}."
        *earlier, part = parts_of(trigger)[: number + 1]
        if any(one.test and self._is_secret(one.test, set()) for one in (*earlier, part)):
            return _NOT_NOW
        if part.sort == "allowed":
            return "A rule forbids playing it now."
        if part.test and _is_whose_moment(part):
            return f"It is played {moment_in_words(self._rules, callee, trigger)}."
        return f"It can be played only if {part_in_words(self._rules, trigger, part, _NAMES)}."

    def _is_known(self, ask: Ask, rule: Rule) -> bool:
        """A rule on a card is named only if the player can see every copy that could be the cause."""
        if (card := self._forbidding[rule].card) is None:
            return True
        state = ask.runtime.state
        at_work = (
            one for one in card.copies if state[one.at + WAY] == card.way or state[one.at + ZONE] in (card.zones or ())
        )
        return bool(card.way or card.zones) and all(can_see(ask.runtime, ask.chooser, one) for one in at_work)

    def _is_secret(self, node: t.Expr, seen: set[Callee]) -> bool:
        """Whether it may read what the card's owner cannot see. Anyone can count a zone."""
        context, world = self._rules.checked.context, self._rules.world
        match node:
            case t.Call(callee, [t.Operation("listed", [zone]) | zone]) if (
                callee.key in _COUNTING and zone.type.name == "zone"
            ):
                return any(self._is_secret(one, seen) for one in t.within(zone))
            case t.Call(callee) | t.Can(callee) if callee not in seen:
                seen.add(callee)
                if callee.key in ("every", "the") and node.type.name != "space" and "card" in str(node.type):
                    return True
                definition = context.definitions.get(callee)
                formulas = [one for one in context.triggers.get(callee, ()) if one.timing in ("adjust", "forbid")]
                parts = [*(one.test for one in formulas), *(one.body for one in (*formulas, definition) if one)]
                values = (one.value if isinstance(one, t.Formula) else one for one in parts)
                if any(isinstance(one, t.Expr) and self._is_secret(one, seen) for one in values):
                    return True
            case t.StateOf(state, owner) if state.path:
                entries = (one for one in self._rules.declarations.entries() if one.path == state.path)
                seen_by = getattr(next(entries, None), "seen_by", "everyone")
                if seen_by == "nobody" or (seen_by == "owner" and not _is_owner(owner)):
                    return True
            case t.Operation("owned", [owner, t.Constant(int() as index)]):
                own = world.seats[0].own[index]
                seen_by = getattr(own[0] if isinstance(own, tuple) and own else own, "seen_by", "everyone")
                if seen_by == "nobody" or (seen_by == "owner" and not _is_owner(owner)):
                    return True
            case t.Constant(value):
                things = value if isinstance(value, tuple) else (value,)
                return any(isinstance(one, Zone | Die) and one.seen_by != "everyone" for one in things)
        return any(self._is_secret(one, seen) for one in t.within(node))


def _is_owner(node: t.Expr | None) -> bool:
    while isinstance(node, t.Operation) and node.name == "not_none":
        node = node.arguments[0]
    return isinstance(node, t.StateOf) and node.state.name == "holder"


def _is_whose_moment(part: Part) -> bool:
    """Such as `who == owner`, which reads better as part of the moment."""
    match part.test:
        case t.Operation("equal", [t.Read(), other] | [other, t.Read()]):
            return _is_owner(other)
    return False
