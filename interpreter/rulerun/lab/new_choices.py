"""Finds the choices that a house rule adds to a game, and whether a hint tells the bots what to do with each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.ruleset.diagnostics import Place

Habit = Literal["hinted", "at random", "always", "never"]


@dataclass(frozen=True)
class NewChoice:
    """`name` is the path of an offer's rule, or the name of a question. `habit` is how a hinted bot decides."""

    name: str
    rule: str  # the path of the rule that it is written in
    place: str
    habit: Habit
    is_question: bool
    optional: bool  # so that a seat can always take it, or never


def new_choices(base: Checked, changed: Checked) -> list[NewChoice]:
    """Those that the base lacks, or has with a hint that they have lost."""
    old = list(_choices(base))
    names, habits = {one.name for one in old}, {(one.name, one.habit) for one in old}
    found: dict[str, NewChoice] = {}
    for one in _choices(changed):
        if one.name not in names or (one.habit != "hinted" and (one.name, one.habit) not in habits):
            found.setdefault(one.name, one)
    return list(found.values())


def new_offers(base: Checked, changed: Checked) -> list[NewChoice]:
    """What a player may now do or leave. A `may choose` within an offer is only a way to back out of it."""
    old = {one.name for one in _choices(base) if one.optional}
    optional = {one.name: one for one in _choices(changed) if one.optional and one.name not in old}
    return [one for one in optional.values() if not (one.is_question and one.rule in optional)]


def hints_unchanged(base: Checked, changed: Checked) -> bool:
    """Whether the game has hints, and the house rule adds rules but no hint, so that its bots play as before."""

    def hints(checked: Checked) -> set[str]:
        hinted = {f"{one.name} {one.place}" for one in _choices(checked) if one.habit == "hinted"}
        return hinted | {trigger.rule.path for trigger in checked.context.question_triggers}

    return bool(changed.rules.keys() - base.rules.keys()) and bool(old := hints(base)) and hints(changed) <= old


def _choices(checked: Checked) -> Iterator[NewChoice]:
    for trigger in checked.all_triggers():
        if trigger.offer:
            path, hint = trigger.rule.path, trigger.offer.prefer.value
            habit: Habit = "hinted"
            if isinstance(hint, t.Constant) and isinstance(hint.value, int):
                habit = "always" if hint.value > 0 else "never"
            yield NewChoice(path, path, _line(trigger.rule.place), habit, False, True)
    plays = [*checked.context.plays.values(), *(trigger.body for trigger in checked.all_triggers())]
    asked: list[tuple[t.Question | t.Menu, str]] = [
        (question, play.rule.path) for play in plays if isinstance(play, t.Play) for _, question in play.targets
    ]
    for node, _, rule in checked.context.uses:
        if rule and isinstance(node, t.Choose | t.Menu):
            asked.append((node.question if isinstance(node, t.Choose) else node, rule.path))
    for question, path in asked:
        site, place = question.site, _line(question.place)
        optional = site.optional and not (isinstance(question, t.Question) and question.bounds)
        if optional or not (isinstance(question, t.Menu) and len(question.deeds) == 1):
            yield NewChoice(site.name, path, place, "hinted" if _has_hint(question) else "at random", True, optional)


def _line(place: Place) -> str:
    return f"{place.source.name}:{place.line}"


def _has_hint(question: t.Question | t.Menu) -> bool:
    if isinstance(question, t.Question):
        return question.prefer is not None
    return any(not isinstance(deed.prefer, t.Constant) or deed.prefer.value for deed in question.deeds)
