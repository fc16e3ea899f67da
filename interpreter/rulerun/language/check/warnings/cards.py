"""Warns of cards that act before they are played, or are never played."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.engine.things import Zone
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.check.warnings.flows import builtin, flows_of
from rulerun.language.check.warnings.registry import Found, warning
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Variable


@warning("holds-unplayed", "A card's trigger has no `until` or `while_in`, and so holds even in the deck.")
def triggers_that_hold_anywhere(checked: Checked) -> Found:
    starts_in, ways = checked.declared.world.starts_in, _ways_by_trigger(checked)
    for trigger in checked.all_triggers():
        card, way = trigger.card, ways.get(trigger.rule.path)
        if not (card and way and card.copies) or card.way or card.zones is not None or _only_moves_itself(trigger):
            continue
        asked = {name for test in _tests(checked, trigger) for name in _asked_of(test, card.this)}
        pile = next((zone for copy in card.copies if (zone := starts_in.get(copy)) and _is_pile(zone)), None)
        cure = "add `until: {end_of: turn}` to the card for as long as it lasts once played, or `while_in: ZONE`"
        keys = (f"{way.path}.until", f"{way.path}.while_in")
        place = next((edit.place for edit in checked.declared.document.edits if edit.path in keys), trigger.rule.place)
        if not asked and pile:
            yield place, f"this holds wherever the card lies, even in '{pile.name}'; {cure}"
        elif asked <= {"holder"} and way.when:
            yield place, f"this holds before the card is played, and for good afterwards; {cure}"


def _ways_by_trigger(checked: Checked) -> dict[str, d.Way]:
    ways = (way for card in d.members(checked.declared.ruleset.cards) for way in (card.main, *card.also.values()))
    return {trigger.path: way for way in ways for trigger in way.triggers.values()}


def _only_moves_itself(trigger: t.Trigger) -> bool:
    match trigger.timing, trigger.body:
        case "before" | "after", [t.Do(t.Call(arguments=[t.Read(variable), *_]) as call)]:
            return builtin(call) == "put" and trigger.card is not None and variable is trigger.card.this
    return False


def _is_pile(zone: Zone) -> bool:
    return zone.shuffled or zone.seen_by == "nobody"


def _tests(checked: Checked, trigger: t.Trigger) -> Iterator[t.Expr]:
    """All that decides whether it does anything, and for whom."""
    yield from [trigger.test] if trigger.test else []
    yield from [trigger.offer.to] if trigger.offer else []
    for node, _, rule in checked.context.uses:
        if rule is trigger.rule:
            match node:
                case t.If(branches):
                    yield from (test.value for test, _ in branches)
                case t.Either(test) | t.While(test) | t.Assign(t.Read(), test) | t.Each(value=test):
                    yield test
                case t.For(source):
                    yield from t.within(source)
    yield from [trigger.body.value] if isinstance(trigger.body, t.Formula) else []


def _asked_of(node: t.Expr, this: Variable) -> Iterator[str]:
    """Gives "holder" for each use of the card's `owner`, and "card" for any other use of it."""
    match node:
        case t.StateOf(state, t.Read(variable)) if variable is this and state.name == "holder" and not state.path:
            yield "holder"
        case t.Read(variable) if variable is this:
            yield "card"
        case _:
            for part in t.within(node):
                yield from _asked_of(part, this)


@warning("never-played", "A card has an `effect` and no `when`, and no rule calls `play` for it.")
def cards_that_nothing_plays(checked: Checked) -> Found:
    declared = checked.declared
    waiting = [
        card for card in d.members(declared.ruleset.cards) if checked.context.plays.get(declared.kinds[card.path])
    ]
    if not waiting:
        return
    copies = {one.card.this: one.card.copies for one in checked.all_triggers() if one.card}
    played: set[object] = set()
    for call in flows_of(checked).calls:
        if builtin(call) == "play":
            card = flows_of(checked).source(call.arguments[1])
            known = copies.get(card.variable) if isinstance(card, t.Read) else flows_of(checked).things(card)
            if not known or any(isinstance(one, Zone) for one in known):
                return
            played.update(known)
    for entry in waiting:
        members = declared.kinds[entry.path].members
        if members and played.isdisjoint(members):
            taken = (edit.place for edit in declared.document.edits if edit.path == f"{entry.path}.when")
            cure = "say when it is offered, as in `when: {during: turn, if: who == owner}`, or call play(who, card)"
            yield next(taken, entry.place), f"nothing ever plays '{entry.name}'; {cure}"
