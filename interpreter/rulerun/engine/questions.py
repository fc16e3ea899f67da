"""Puts the rules' questions into words, and gives each answer a name that does not depend on its position."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulerun.engine.asking import Ask, Opening
from rulerun.engine.chance import name_of
from rulerun.engine.narration import text_value, words
from rulerun.engine.racing import TRY, Race
from rulerun.engine.table import Table
from rulerun.engine.things import LAID, Card, Piece, Placing, Player, Space, Thing, Tile
from rulerun.engine.viewing import Sight
from rulerun.engine.views import Choice, Question
from rulerun.engine.zones import can_see

PASS = "pass"


def _hidden(ask: Ask, option: object) -> bool:
    if isinstance(option, tuple):
        return any(_hidden(ask, one) for one in option)
    return not can_see(ask.g, ask.chooser, option.tile if isinstance(option, Placing) else option)


def answer_names(ask: Ask) -> list[str]:
    """A thing goes by its id, a deed by its words, an offer by its rule and card. Twins are numbered."""
    if ask.label:
        names = [text_value(ask.g, ask.label(option)) for option in ask.options]
    else:
        names = ["face down" if _hidden(ask, option) else name_of(option) for option in ask.options]
    names += [offer.name.replace("*", this.id) if this else offer.name for offer, this, _ in ask.openings]
    used = {PASS} if ask.site.optional else set()
    twins: dict[str, int] = {}
    for index, name in enumerate(names):
        while names[index] in used:
            twins[name] = twins.get(name, 1) + 1
            names[index] = f"{name} ({twins[name]})"
        used.add(names[index])
    return [*names, PASS] if ask.site.optional else names


def question_of(ask: Ask) -> Question:
    g, names = ask.g, answer_names(ask)
    choices = [_option(ask, name, option) for name, option in zip(names, ask.options, strict=False)]
    choices += [_offer(ask, name, one) for name, one in zip(names[len(choices) :], ask.openings, strict=False)]
    if ask.site.optional:
        choices.append(Choice(PASS, ask.site.passing, "pass"))
    prompt = words(g, ask.chooser, ask.prompt()) if ask.prompt else "Act now?" if ask.site.private else "Choose one"
    return Question(ask.chooser.id, ask.site.name, prompt, tuple(choices), ask.site.private)


def race_question(g: Table, race: Race, racer: Player) -> Question:
    return Question(racer.id, race.name, Sight(g, racer).race(race).prompt, (Choice(TRY, "Go!", "try"),), race=True)


def _option(ask: Ask, name: str, option: Any) -> Choice:
    g = ask.g
    label = words(g, ask.chooser, ask.label(option) if ask.label else [option])
    choice = Choice(name, label[:1].upper() + label[1:])
    if ask.label or _hidden(ask, option):
        return choice
    match option:
        case Space():
            return replace(choice, space=option.id, about=option.about)
        case Piece():
            return replace(choice, space=_id(g.S[option.at]), about=option.about)
        case Player():
            return replace(choice, seat=option.id)
        case Card():
            return replace(choice, card=option.id, about=option.about)
        case Tile():
            laid = any(placing.tile is option for placing in g.S[LAID])
            return replace(choice, card=option.id, about=option.about, space=_id(option.centre) if laid else None)
        case Placing():
            return replace(choice, preview=Sight(g, ask.chooser).preview(option))
    return choice


def _offer(ask: Ask, name: str, opening: Opening) -> Choice:
    offer, this, moment = opening
    label = words(ask.g, ask.chooser, ask.g.code[offer.label](ask.g, this, *moment))
    return Choice(name, label, "offer", offer.about, card=_id(this) if can_see(ask.g, ask.chooser, this) else None)


def _id(thing: Thing | None) -> str | None:
    return thing.id if thing else None
