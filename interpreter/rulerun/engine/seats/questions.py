"""Puts the rules' questions into words, and gives each answer a name that does not depend on its position."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any, cast

from rulerun.engine.asking import TRY, Opening, Race
from rulerun.engine.chance import name_of
from rulerun.engine.runtime import Ask, Runtime
from rulerun.engine.seats.narration import Parts, text_value, words
from rulerun.engine.seats.viewing import Viewer
from rulerun.engine.seats.visibility import can_see
from rulerun.engine.things import LAID, Card, Die, Piece, Placing, Player, Space, Thing, Tile
from rulerun.engine.views import Choice, Question, Span

PASS = "pass"
MOST_LABELLED = 36  # numbers with words of their own that are offered one by one


def _hidden(ask: Ask, option: object) -> bool:
    if isinstance(option, tuple):
        return any(_hidden(ask, one) for one in option)
    return not can_see(ask.runtime, ask.chooser, option.tile if isinstance(option, Placing) else option)


def answer_names(ask: Ask) -> list[str]:
    """A thing goes by its id, a deed by its words, an offer by its rule and card. Twins are numbered."""
    if ask.label and ask.site.is_menu:
        names = [text_value(ask.runtime, ask.label(option)) for option in ask.options]
    else:
        names = ["face down" if _hidden(ask, option) else name_of(option) for option in ask.options]
    names += [one.offer.name.replace("*", one.card.id) if one.card else one.offer.name for one in ask.openings]
    used = {PASS} if ask.site.optional else set()
    twins: dict[str, int] = {}
    for index, name in enumerate(names):
        while names[index] in used:
            twins[name] = twins.get(name, 1) + 1
            names[index] = f"{name} ({twins[name]})"
        used.add(names[index])
    return [*names, PASS] if ask.site.optional else names


def reply_for(ask: Ask, name: str) -> int | None:
    """What the rules are sent for the answer of this name, if there is one. See `option_for` in the prelude."""
    if name in (names := answer_names(ask)):
        return names.index(name)
    span = numbers_of(ask) if ask.site.ranged and re.fullmatch("0|-?[1-9][0-9]{0,18}", name) else None
    if span and span.least < int(name) < span.most:
        return -1 - (int(name) - span.least)
    return None


def still_wanted(ask: Ask) -> Span | None:
    """How many more options are to be chosen, if the question is for several."""
    if not ask.several:
        return None
    most = min(ask.several[1] - ask.picked, len(ask.options))
    return Span(max(0, min(ask.several[0] - ask.picked, most)), most)


def numbers_of(ask: Ask) -> Span | None:
    options = ask.options
    one_by_one = ask.label and (ask.site.is_menu or len(options) <= MOST_LABELLED)
    if one_by_one or ask.several or len(options) < 2 or any(type(one) is not int for one in options):
        return None
    steps = {1} if ask.site.ranged else {after - before for before, after in pairwise(options)}
    return Span(options[0], options[-1], min(steps)) if len(steps) == 1 and min(steps) > 0 else None


def question_of(ask: Ask) -> Question:
    runtime, names = ask.runtime, answer_names(ask)
    choices = [_option(ask, name, option) for name, option in zip(names, ask.options, strict=False)]
    choices += [_offer(ask, name, one) for name, one in zip(names[len(choices) :], ask.openings, strict=False)]
    asking, passing = cast(tuple[Parts, Parts], ask.prompt()) if ask.prompt else ((), ())
    if ask.site.optional:
        label = "Done" if ask.picked else words(runtime, ask.chooser, passing) if passing else "Pass"
        choices.append(Choice(PASS, label, "pass"))
    plain = "Act now?" if ask.site.private else "Choose" if ask.several else "Choose one"
    prompt = words(runtime, ask.chooser, asking) if asking else plain
    asked = ask.chooser.id, ask.site.name, prompt, tuple(choices), ask.site.private
    return Question(*asked, several=still_wanted(ask), numbers=numbers_of(ask), sealed=ask.site.sealed)


def race_question(runtime: Runtime, race: Race, racer: Player) -> Question:
    return Question(
        racer.id, race.name, Viewer(runtime, racer).race(race).prompt, (Choice(TRY, "Go!", "try"),), race=True
    )


def _option(ask: Ask, name: str, option: Any) -> Choice:
    runtime, hidden = ask.runtime, _hidden(ask, option)
    label = words(runtime, ask.chooser, ask.label(option) if ask.label and not hidden else [option])
    choice = Choice(name, label[:1].upper() + label[1:])
    if hidden:
        return choice
    match option:
        case Space():
            return replace(choice, space=option.id, about=option.about)
        case Piece():
            return replace(choice, space=_id(runtime.state[option.at]), piece=option.id, about=option.about)
        case Die():
            return replace(choice, die=option.id)
        case Player():
            return replace(choice, seat=option.id)
        case Card():
            return replace(choice, card=option.id, about=option.about)
        case Tile():
            laid = any(placing.tile is option for placing in runtime.state[LAID])
            return replace(choice, card=option.id, about=option.about, space=_id(option.centre) if laid else None)
        case Placing():
            return replace(choice, preview=Viewer(runtime, ask.chooser).preview(option))
    return choice


def _offer(ask: Ask, name: str, opening: Opening) -> Choice:
    label = words(ask.runtime, ask.chooser, opening.label())
    card = opening.card if can_see(ask.runtime, ask.chooser, opening.card) else None
    return Choice(name, label, "offer", opening.offer.about, card=_id(card))


def _id(thing: Thing | None) -> str | None:
    return thing.id if thing else None
