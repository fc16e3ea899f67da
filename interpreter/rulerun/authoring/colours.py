"""The sort of each word inside effects and formulas, for an editor to colour."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.names.keywords import keyword
from rulerun.authoring.names.lookup import referred_to
from rulerun.authoring.names.meanings import sort_of
from rulerun.authoring.reading.code import Token, code_of
from rulerun.authoring.reading.outline import Item
from rulerun.language.builtins.table import FORMS
from rulerun.language.check.checked import Checked
from rulerun.language.declare.symbol_table import CALLEES, NOUNS, WORDS
from rulerun.language.symbols import Symbol
from rulerun.language.syntax.keywords import RESERVED
from rulerun.language.types import TYPE_NAMES

SORTS = (
    *("keyword", "operator", "number", "text", "comment", "type"),
    *("action", "value", "option", "state", "variable", "thing", "word"),
)

_FIELDS = ("player.", "card.", "space.", "piece.", "tile.", "die.")


@dataclass(frozen=True)
class Span:
    """A stretch of one line. `sort` is one of SORTS."""

    start: int
    end: int
    sort: str


def colours(analysis: Analysis) -> list[Span]:
    """In the order of the text, and none overlaps another."""
    items = [one for one in analysis.outline.items if one.value and (one.is_code or one.is_label)]
    known = referred_to(analysis) if items else {}
    return [span for item in items for span in _spans(analysis, item, known)]


def _spans(analysis: Analysis, item: Item, known: dict[int, Symbol]) -> Iterator[Span]:
    code, game = code_of(analysis.outline, item), analysis.game()
    tokens, nothing = code.tokens(), Token("mark", "", 0)
    for before, token, after in zip([nothing, *tokens], tokens, [*tokens[1:], nothing], strict=False):
        if token.sort == "mark" or (token.sort == "text" and code.is_label and token.inside is None):
            continue
        start, sort = code.in_file(token.start), str(token.sort)
        if token.sort == "name":
            sort = sort_of(known[start]) if start in known else _guess(game, before.text, token.text, after.text)
        yield Span(start, start + len(token.text), sort)


def _guess(game: Checked | None, before: str, name: str, after: str) -> str:
    """For a word that the checker did not reach, as on a half-written line, or does not note, as a keyword."""
    if before in ("as", "of") and name in TYPE_NAMES:
        return "type"
    is_made = before in ("let", "for", "race") and name not in RESERVED
    if before != "." and not is_made and (name in RESERVED or (keyword(name) and after not in ("=", "."))):
        return "keyword"
    is_called = after == "(" or before in ("stop", "can")
    namespaces = (CALLEES,) if is_called else (*_FIELDS, CALLEES) if before == "." else (NOUNS, WORDS)
    found = [one for space in namespaces if game and (one := game.declared.symbols.find(space, name))]
    found += [form for form in FORMS.get(name, ()) if is_called or len(form.takes) == (before == ".")]
    return sort_of(found[0]) if found and not is_made else "state" if before == "." else "variable"
