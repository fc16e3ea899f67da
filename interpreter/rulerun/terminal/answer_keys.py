"""Says what to press or type for each answer of a question."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from rulerun.engine.views import Choice, Question, View
from rulerun.session.shortcuts import END_TURN
from rulerun.terminal.drawing.looks import Symbols

LETTERS = "abdfjknovwxy"  # those that have no other meaning in a game
DIGITS = frozenset("0123456789")


def in_drawn_order(question: Question, view: View) -> Question:
    """Options that are cards of one zone are put in the order in which they lie, so that their keys are in order."""
    options = [choice for choice in question.choices if choice.kind == "option"]
    for zone in (*view.zones, *(zone for player in view.players for zone in player.zones)):
        places = {card.id: place for place, card in enumerate(zone.cards)}
        if all(choice.card in places for choice in options):
            options.sort(key=lambda choice: places[choice.card or ""])
            return replace(question, choices=(*options, *(one for one in question.choices if one.kind != "option")))
    return question


def numerals(choices: Sequence[Choice], symbols: Symbols) -> dict[str, Choice]:
    """The options by the numbers that they stand for, if each is a number or a space that goes by one."""
    options = [choice for choice in choices if choice.kind == "option"]
    found = {_numeral(choice, symbols): choice for choice in options}
    return found if len(found) == len(options) and all(re.fullmatch("[0-9]+", one) for one in found) else {}


def place_names(choices: Sequence[Choice], symbols: Symbols) -> dict[str, Choice]:
    """The answers by the names of their places, if each has a place of its own with a name such as `f6`."""
    found = {name: choice for choice in choices if (name := symbols.short_name(choice.space))}
    return found if len(found) == len(choices) else {}


def keys_for(choices: Sequence[Choice], own: Mapping[str, Choice], typed: Collection[str]) -> dict[str, str]:
    """Digits answer the question, and 0 passes. Letters take offers, such as to play a card, in any question.

    `own` are the answers whose keys are settled, and `typed` the names whose first letters are not free.
    """
    taken = {name[0] for name in (*own, *typed)}
    keys = {choice.id: key for key, choice in own.items()}
    numeric = any(choice.label.isdecimal() and not choice.die for choice in choices) or not taken.isdisjoint(DIGITS)
    digits, letters = [] if numeric else list("123456789"), [letter for letter in LETTERS if letter not in taken]
    for choice in sorted(choices, key=lambda choice: choice.kind != "offer"):
        free = letters if choice.kind == "offer" else digits or letters
        if choice.id in keys:
            continue
        if choice == END_TURN and "e" not in taken:
            keys[choice.id] = "e"
        elif choice.kind == "pass" and "0" not in (*taken, *keys.values()):
            keys[choice.id] = "0"
        elif free:
            keys[choice.id] = free.pop(0)
    return keys


def _numeral(choice: Choice, symbols: Symbols) -> str:
    if choice.die:
        return ""
    if choice.label.isdecimal():
        return choice.label
    if choice.space == choice.id and choice.space in symbols.spaces:
        number = str(symbols.spaces[choice.space].number)
        return number if number in re.findall("[0-9]+", choice.label) else ""
    return choice.id
