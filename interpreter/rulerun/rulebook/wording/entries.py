"""Puts a whole entry into words: a trigger, a card, an action, a value or a kind of space."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.engine.things import Zone
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Callee
from rulerun.language.types import SWITCH
from rulerun.rulebook.wording import english as e
from rulerun.rulebook.wording.expressions import Words, bare
from rulerun.rulebook.wording.statements import effect_in_words, one_of, options_in_words
from rulerun.rulebook.wording.triggers import (
    Moment,
    limit_in_words,
    question_trigger_in_words,
    stage_in_words,
    trigger_in_words,
)

_ON_CARD = {"owner": "you"}


def entry_in_words(checked: Checked, path: str) -> str:
    return " ".join(parts_in_words(checked, path))


def parts_in_words(checked: Checked, path: str) -> list[str]:
    """A card has a part for each way to play it, each `until` and each trigger."""
    return [e.sentence(one) for one in _sentences(checked, path) if one]


def _sentences(checked: Checked, path: str) -> Iterator[str]:
    declared, words = checked.declared, Words(checked)
    section, _, name = path.partition(".")
    ruleset = declared.ruleset
    if section == "triggers" and name in ruleset.triggers:
        yield _trigger(words, ruleset.triggers[name])
    elif section == "cards":
        for card in d.members(ruleset.cards):
            if f"{path}.".startswith(f"{card.path}."):
                yield from _card(Words(checked, _ON_CARD), card, path)
    elif section == "spaces" and (kind := declared.kinds.get(path)) and (land := checked.context.lands.get(kind)):
        assert not isinstance(land.body, t.Formula)
        yield f"when a player lands here: {effect_in_words(words, land.body) or 'nothing happens'}"
    elif section == "facts" and name in checked.facts:
        yield f"after every turn it must be so that {words.condition(checked.facts[name].value)}"
    elif section == "figures" and name in checked.figures:
        yield f"at the end, note {words.noun(checked.figures[name].value)}"
    elif section == "actions" and name.endswith(".limit"):
        yield from _limit(words, name.removesuffix(".limit"))
    elif (callee := declared.callees.get(path)) and (definition := checked.context.definitions.get(callee)):
        yield _routine(words, callee, definition)
        yield from _limit(words, name) if section == "actions" else ()


def _routine(words: Words, callee: Callee, definition: t.Definition) -> str:
    if not isinstance(definition.body, t.Formula):
        return effect_in_words(words, definition.body) or "by itself it does nothing"
    named, value = words.filled(callee, [words.variable(one) for one in callee.takes]), definition.body.value
    if callee.type != SWITCH:
        return e.clause(named, f"is {words.noun(value)}", many=e.is_plural(named) and value.type.name == "list")
    return (
        f"{named}: {words.condition(value)}"
        if isinstance(value, t.Constant)
        else f"{named} if {words.condition(value)}"
    )


def _limit(words: Words, action: str) -> Iterator[str]:
    if (entry := words.checked.declared.ruleset.actions.get(action)) and entry.limit:
        for _, trigger in _filed(words.checked, f"{entry.path}.limit"):
            if trigger.test:
                yield f"it can happen {limit_in_words(words, entry.limit, trigger.test)}"


def _filed(checked: Checked, path: str) -> Iterator[tuple[Callee, t.Trigger]]:
    for callee, triggers in checked.context.triggers.items():
        yield from ((callee, one) for one in triggers if one.rule.path == path)


def _trigger(words: Words, entry: d.Trigger) -> str:
    """One on a built-in is filed under each type that it fits, and reads much the same for all."""
    checked = words.checked
    for callee, trigger in _filed(checked, entry.path):
        return _held(trigger) + trigger_in_words(words, callee, trigger, entry)
    for trigger in checked.context.question_triggers:
        if trigger.rule.path == entry.path:
            return _held(trigger) + question_trigger_in_words(words, entry, trigger) + stage_in_words(entry.moment)
    return ""


def _zone(zones: tuple[Zone, ...]) -> str:
    return f"your {e.spoken(zones[0].name)}" if zones[0].owner else e.definite(zones[0].title)


def _held(trigger: t.Trigger) -> str:
    if (card := trigger.card) is None:
        return ""
    states = [*(["in force"] if card.way else []), *([f"in {_zone(card.zones)}"] if card.zones else [])]
    return (
        f"while this card is {' or '.join(states)}, "
        if states
        else ("wherever this card is, even in the deck or the discards, and once for each copy, ")
    )


def _card(words: Words, card: d.Card, path: str) -> Iterator[str]:
    for way in (card.main, *card.also.values()):
        whole = path in (card.path, way.path)
        if whole and way.playable:
            yield from _way(words, card, way)
        for entry in way.triggers.values():
            if path == entry.path or (whole and not entry.is_hint):
                yield _trigger(words, entry)


def _way(words: Words, card: d.Card, way: d.Way) -> Iterator[str]:
    checked = words.checked
    filed = list(_filed(checked, way.path))
    play, inner = checked.context.plays.get(checked.declared.kinds[card.path]), words
    said = "this card is never offered, and acts only when another rule plays it"
    for callee, trigger in filed:
        if isinstance(trigger.body, t.Play) and trigger.card and trigger.card.zones:
            moment = Moment(words, callee, trigger, trigger.test)
            play, inner = trigger.body, moment.words
            when = moment.when().removeprefix("at every question ")
            instead = " instead" * (trigger.timing == "instead")
            said = f"{'or, ' * (way is not card.main)}{when}{moment.provided()}, you may play this card{instead}"
            said += "" if _zone(trigger.card.zones) == "your hand" else f" from {_zone(trigger.card.zones)}"
            said += stage_in_words(way.when)
    if play is None:
        return
    targets = [one_of(options_in_words(inner, question)[0]) for _, question in play.targets]
    said += f", choosing {', and then '.join(targets)}" if targets else ""
    said += f", against {inner.noun(bare(play.against.value))}" if way.against else ""
    effect = effect_in_words(inner, play.effect)
    yield f"{said}: {effect}" if effect else said
    for callee, trigger in filed:
        if trigger.timing.startswith("until"):
            moment = Moment(words, callee, trigger, trigger.test)
            yield f"it stays in force {moment.when()}{moment.provided()}"
            break
