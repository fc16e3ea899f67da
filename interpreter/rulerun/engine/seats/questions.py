"""Puts the rules' questions into words, and gives each answer a name that does not depend on its position."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulerun.engine.asking import TRY, Opening, Race
from rulerun.engine.chance import name_of
from rulerun.engine.runtime import Ask, Runtime
from rulerun.engine.seats.narration import text_value, words
from rulerun.engine.seats.viewing import Viewer
from rulerun.engine.seats.visibility import can_see
from rulerun.engine.things import LAID, Card, Piece, Placing, Player, Space, Thing, Tile
from rulerun.engine.views import Choice, Question

PASS = "pass"


def _hidden(ask: Ask, option: object) -> bool:
    if isinstance(option, tuple):
        return any(_hidden(ask, one) for one in option)
    return not can_see(ask.runtime, ask.chooser, option.tile if isinstance(option, Placing) else option)


def answer_names(ask: Ask) -> list[str]:
    """A thing goes by its id, a deed by its words, an offer by its rule and card. Twins are numbered."""
    if ask.label:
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


def question_of(ask: Ask) -> Question:
    runtime, names = ask.runtime, answer_names(ask)
    choices = [_option(ask, name, option) for name, option in zip(names, ask.options, strict=False)]
    choices += [_offer(ask, name, one) for name, one in zip(names[len(choices) :], ask.openings, strict=False)]
    if ask.site.optional:
        choices.append(Choice(PASS, ask.site.passing, "pass"))
    prompt = (
        words(runtime, ask.chooser, ask.prompt()) if ask.prompt else "Act now?" if ask.site.private else "Choose one"
    )
    return Question(ask.chooser.id, ask.site.name, prompt, tuple(choices), ask.site.private)


def race_question(runtime: Runtime, race: Race, racer: Player) -> Question:
    return Question(
        racer.id, race.name, Viewer(runtime, racer).race(race).prompt, (Choice(TRY, "Go!", "try"),), race=True
    )


def _option(ask: Ask, name: str, option: Any) -> Choice:
    runtime = ask.runtime
    label = words(runtime, ask.chooser, ask.label(option) if ask.label else [option])
    choice = Choice(name, label[:1].upper() + label[1:])
    if ask.label or _hidden(ask, option):
        return choice
    match option:
        case Space():
            return replace(choice, space=option.id, about=option.about)
        case Piece():
            return replace(choice, space=_id(runtime.state[option.at]), about=option.about)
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
