"""Finds the word at a spot of a file, and what it means there."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.names.in_code import names_in_code
from rulerun.authoring.names.in_yaml import keys_at, values_at
from rulerun.authoring.names.keywords import keyword
from rulerun.authoring.names.meanings import Meaning, about_of, meaning_of, node_at
from rulerun.authoring.reading.code import LETTER, code_of
from rulerun.authoring.reading.outline import Item
from rulerun.language.symbols import Symbol, Variable
from rulerun.language.syntax.keywords import RESERVED


class Found(NamedTuple):
    start: int
    end: int
    meaning: Meaning


def referred_to(analysis: Analysis) -> dict[int, Symbol]:
    """What the checker took each name of this file for, by its offset. A variable counts where it is made too."""
    game = None if analysis.is_scenarios else analysis.game()
    references = [one for one in game.declared.report.references if analysis.is_own(one.place)] if game else []
    made = [(one.symbol.place, one.symbol) for one in references if isinstance(one.symbol, Variable)]
    pairs = [*((one.place, one.symbol) for one in references), *made]
    return {analysis.places.span(place)[0]: symbol for place, symbol in pairs[::-1] if place and analysis.is_own(place)}


def look_up(analysis: Analysis, offset: int) -> Found | None:
    outline = analysis.outline
    if (item := outline.key_at(offset)) and item.key:
        meaning = _called(str(item.step), keys_at(analysis, item)) or _declared(analysis, item)
        return Found(*item.key, meaning) if meaning else None
    if (item := outline.value_at(offset)) is None or item.value is None:
        return None
    if item.is_code or item.is_label:
        return _in_code(analysis, item, offset)
    known = values_at(analysis, outline, item)
    if meaning := _called(outline.written(item), known):
        return Found(*item.value, meaning)
    words = re.compile(f"{LETTER}+").finditer(analysis.text, *item.value)  # of a type, such as `list of card`
    word = next((one for one in words if one.start() <= offset <= one.end()), None)
    meaning = _called(word[0], (one for one in known if one.sort == "type")) if word else None
    return Found(*word.span(), meaning) if word and meaning else None


def _called(name: str, meanings: Iterable[Meaning]) -> Meaning | None:
    name = unicodedata.normalize("NFC", name)
    return next((one for one in meanings if one.label == name), None)


def _declared(analysis: Analysis, item: Item) -> Meaning | None:
    """The name of an entry, where it is declared."""
    if not item.has_colon or not (about := item.schema.get("description")):
        return None
    game, path = None if analysis.is_scenarios else analysis.game(), ".".join(map(str, item.path))
    if game and (symbol := game.declared.by_path.get(path)):
        return meaning_of(game, symbol)
    node = node_at(game.declared.document.root, item.path) if game else None
    return Meaning(str(item.step), "path", path, about_of(node) or about, node.name_place if node else None)


def _in_code(analysis: Analysis, item: Item, offset: int) -> Found | None:
    code = code_of(analysis.outline, item)
    at, tokens = code.in_code(offset), code.tokens()
    word = next((one for one in tokens if one.sort == "name" and one.start <= at <= one.end), None)
    if word is None:
        return None
    start, game = code.in_file(word.start), analysis.game(item)
    meaning = keyword(word.text) if word.text in RESERVED else None
    if game and not meaning and (symbol := referred_to(analysis).get(start)):
        meaning = meaning_of(game, symbol)
    if meaning is None:
        known = names_in_code(analysis, analysis.outline, item, code, word)
        is_call = code.text.startswith("(", word.end)
        known.sort(key=lambda one: (one.parameters is None) == is_call)
        meaning = _called(word.text, known) or keyword(word.text)
    return Found(start, start + len(word.text), meaning) if meaning else None
