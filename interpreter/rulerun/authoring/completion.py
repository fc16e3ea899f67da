"""What can be typed at a spot of a file."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.names.in_code import names_in_code
from rulerun.authoring.names.in_yaml import keys_at, values_at
from rulerun.authoring.names.meanings import Meaning
from rulerun.authoring.names.probing import PROBE
from rulerun.authoring.reading.code import code_of
from rulerun.authoring.reading.outline import Item, Outline, changed_path, schema_at
from rulerun.ruleset.messages import types_of
from rulerun.ruleset.schema import below
from rulerun.ruleset.structure import HOOKS

SORTS = ("key", "path", "file", "keyword", "type", "action", "value", "option", "state", "variable", "thing", "word")

_WHOLE_KEYWORDS = ("true", "false", "none", "break", "stop", "else")  # which nothing need follow


@dataclass(frozen=True)
class Completion:
    """Choosing it puts `insert` in the place of the text from `start` up to `end`. `sort` is one of SORTS.

    If there are `parameters`, `insert` ends with the bracket that opens them.
    """

    label: str
    sort: str
    signature: str
    about: str
    start: int
    end: int
    insert: str
    parameters: tuple[str, ...] = ()


def complete(analysis: Analysis, offset: int) -> list[Completion]:
    """Those that match what has been typed of the word. The best come first."""
    text, offset = analysis.text, max(0, min(offset, len(analysis.text)))
    # With a letter at the cursor, an empty spot is a word like any other.
    outline = Outline(f"{text[:offset]}{PROBE}{text[offset:]}", analysis.outline.schema_name)
    if (item := outline.key_at(offset)) and item.key:
        return _keys(analysis, item, item.key[0], offset)
    if (item := outline.value_at(offset)) is None or item.value is None:
        return []
    if item.is_code or item.is_label:
        return _code(analysis, outline, item, offset)
    known, start = values_at(analysis, outline, item), item.value[0]
    if known and known[0].sort == "type":  # Its last word, as in `list of card`.
        start += text[start:offset].rfind(" ") + 1
    return _matching(known, text, start, offset, lambda one: one.label)


def _keys(analysis: Analysis, item: Item, start: int, offset: int) -> list[Completion]:
    holder = item.parent or item
    taken = {str(one.step) for one in holder.children if one is not item and one.has_colon}
    if taken.intersection(HOOKS) and "if" in holder.schema.get("properties", {}) and not _is_changed(holder):
        taken |= set(HOOKS)

    def insert(key: Meaning) -> str:
        schema = schema_at(changed_path(key.label)) if item.is_change else below(holder.schema, key.label)
        has_keys = "object" in types_of(schema) and "string" not in types_of(schema) and not holder.style
        return key.label + ("" if item.has_colon else ":" if has_keys and not item.is_change else ": ")

    return _matching(
        (one for one in keys_at(analysis, item) if one.label not in taken), analysis.text, start, offset, insert
    )


def _is_changed(item: Item) -> bool:
    """Under `change`, one moment may be taken away and another given."""
    return item.is_change or (item.parent is not None and _is_changed(item.parent))


def _code(analysis: Analysis, outline: Outline, item: Item, offset: int) -> list[Completion]:
    code = code_of(outline, item)
    at = code.in_code(offset)
    word = next((one for one in code.tokens() if one.start <= at < one.end), None)
    if word is None or word.sort != "name" or code.text[word.start - 1 : word.start].isdigit():
        return []
    follows = code.text[word.end : word.end + 1]

    def insert(one: Meaning) -> str:
        if one.parameters is not None and follows != "(":
            return one.label + ("(" if one.parameters else "()")
        return one.label + " " * (one.sort == "keyword" and one.label not in _WHOLE_KEYWORDS and follows != " ")

    known = names_in_code(analysis, outline, item, code, word)
    return _matching(known, analysis.text, code.in_file(word.start), offset, insert)


def _matching(
    known: Iterable[Meaning], text: str, start: int, end: int, insert: Callable[[Meaning], str]
) -> list[Completion]:
    typed = unicodedata.normalize("NFC", text[start:end]).casefold()
    firsts: dict[str, Meaning] = {}
    for one in known:
        firsts.setdefault(one.label, one)
    ranked = [(rank, one) for one in firsts.values() if (rank := _rank(typed, one.label.casefold())) is not None]
    found = []
    for _, one in sorted(ranked, key=lambda pair: pair[0]):
        written = insert(one)
        parameters = one.parameters if one.parameters and written.endswith("(") else ()
        found.append(Completion(one.label, one.sort, one.signature, one.about, start, end, written, parameters))
    return found


def _rank(typed: str, label: str) -> int | None:
    """A name matches by its start, by the start of a later word, or by some of its letters in order."""
    if label.startswith(typed):
        return 0
    starts = [0, *(gap.end() for gap in re.finditer(r"[-_./ ]", label))]
    if any(label.startswith(typed, start) for start in starts):
        return 1
    letters = iter(label[next((start for start in starts if label.startswith(typed[0], start)), len(label)) :])
    return 2 if len(typed) > 2 and all(letter in letters for letter in typed) else None
