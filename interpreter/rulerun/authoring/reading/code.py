"""The text of an effect, a formula or a label as the language sees it, with the way back to the file."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rulerun.authoring.places import Places
from rulerun.authoring.reading.outline import Item, Outline
from rulerun.ruleset.diagnostics import Place, Source
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing.scalars import typed

# A name may hold accents, vowel signs and joiners, which `\w` leaves out.
LETTER = r"[\w\u0300-\u036f\u0591-\u05c2\u064b-\u065f\u0670\u0900-\u0dff\u0e31-\u0e4e\u200c\u200d]"

_ESCAPES = {"'": re.compile("''"), '"': re.compile(r"\\.")}
_TOKEN = re.compile(
    rf"""(?P<comment>#.*)|(?P<text>"[^"\n]*"?|'[^'\n]*'?)|(?P<number>[0-9]+)|(?P<name>{LETTER}+)"""
    r"|(?P<operator>\.\.|[-+*/=!<>]=|[-+*/%=<>])|(?P<mark>\S)"
)
_PLACEHOLDER = re.compile(r"\{\{|\{([^{}\n]*)\}?")


class Token(NamedTuple):
    """`inside` is the start of the placeholder that it stands in, if any."""

    sort: Literal["comment", "text", "number", "name", "operator", "mark"]
    text: str
    start: int
    inside: int | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True)
class Code:
    """From each of `starts` on, `text` follows the file from the matching one of `offsets`, letter for letter."""

    text: str
    starts: list[int]
    offsets: list[int]
    is_label: bool

    def in_file(self, at: int) -> int:
        run = max(0, bisect_right(self.starts, at) - 1)
        return self.offsets[run] + at - self.starts[run]

    def in_code(self, offset: int) -> int:
        run = max(0, bisect_right(self.offsets, offset) - 1)
        return min(len(self.text), self.starts[run] + max(0, offset - self.offsets[run]))

    def tokens(self) -> list[Token]:
        """A text is cut where its placeholders are, which are read as code."""
        if self.is_label:
            return list(_text_tokens(self.text, 0, len(self.text)))
        return list(_tokens(self.text, 0, len(self.text), None))

    def node(self, places: Places, source: Source) -> Node:
        runs = tuple((start, *places.position(offset)) for start, offset in zip(self.starts, self.offsets, strict=True))
        return Node(self.text, Place(source, *runs[0][1:]), runs=runs)


def code_of(outline: Outline, item: Item) -> Code:
    """Every line stays one, even where YAML would fold them. An escape is padded, so that it keeps its length."""
    start, end = item.value or (0, 0)
    lines = outline.lines
    numbers = range(lines.position(start)[0], lines.position(end)[0] + 1)
    spans = [(max(start, lines.starts[number]), min(end, lines.ends[number])) for number in numbers]
    rows = [outline.text[left:right] for left, right in spans]
    indents = [len(row) - len(row.lstrip()) for row in rows]
    least = min((indent for indent, row in zip(indents, rows, strict=True) if row.strip()), default=0)
    parts, starts, offsets, done = [], [], [], 0
    for (left, _), row, indent in zip(spans, rows, indents, strict=True):
        cut = min(indent, least) if item.style == "|" else indent
        row = " " * (indent - cut) + row[indent:]
        parts.append(_ESCAPES[item.style].sub(_unescaped, row) if item.style in _ESCAPES else row)
        starts.append(done)
        offsets.append(left + cut)
        done += len(row) + 1
    return Code("\n".join(parts), starts, offsets, item.is_label)


def _unescaped(escape: re.Match[str]) -> str:
    return {"n": " \n", "t": "  "}.get(escape[0][1], " " + escape[0][1])


def _tokens(text: str, start: int, end: int, inside: int | None) -> Iterator[Token]:
    for found in _TOKEN.finditer(text, start, end):
        if found.lastgroup == "text" and inside is None:
            yield from _text_tokens(text, *found.span())
        else:
            yield Token(found.lastgroup, found[0], found.start(), inside)  # type: ignore[arg-type]


def _text_tokens(text: str, start: int, end: int) -> Iterator[Token]:
    for found in _PLACEHOLDER.finditer(text, start, end):
        if found[1] is not None:
            left, right = found.span(1)
            if right == end and text[right - 1] in "\"'" and right > left:  # It has no } yet, but the text is closed.
                right -= 1
            yield Token("text", text[start:left], start)
            yield from _tokens(text, left, right, left)
            start = right
    if start < end:
        yield Token("text", text[start:end], start)


def node_of(outline: Outline, item: Item, places: Places, source: Source) -> Node:
    """The tree that the loader would most likely have read, without the keys that have no colon yet."""
    start = (item.key or item.value or (0, 0))[0]
    place = Place(source, *places.position(start), max(1, item.key[1] - start) if item.key else 1)
    node = Node(None, place)
    if item.value:
        node = code_of(outline, item).node(places, source)
        if not item.style:
            node.value, node.spelling = typed(node.written), node.written
    elif item.style == "[" or any(one.key is None for one in item.children):
        node.value = [node_of(outline, one, places, source) for one in item.children if one.key is None]
    elif item.children or item.style == "{":
        keyed = (one for one in item.children if one.has_colon)
        node.value = {str(one.step): node_of(outline, one, places, source) for one in keyed}
    node.key = place if item.key else None
    return node
