"""Styled text, measured in terminal columns. Nothing in it is ever read as markup."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from rulerun.ruleset.diagnostics import printable
from rulerun.ruleset.letters import graphemes


class Style(NamedTuple):
    """Colours are `#rrggbb`. A `solid` style is shown reversed where there is no colour."""

    foreground: str = ""
    background: str = ""
    bold: bool = False
    underline: bool = False
    reverse: bool = False
    solid: bool = False


PLAIN = Style()
BOLD = Style(bold=True)
FAINT = Style(foreground="#8a8a8a")
KEY = Style(foreground="#00a3b4", bold=True)
GOOD = Style(foreground="#2fa84f", bold=True)
BAD = Style(foreground="#e5484d", bold=True)
CURSOR = Style(bold=True, reverse=True)


class Span(NamedTuple):
    """`fallback` stands in for text that the terminal's encoding lacks."""

    text: str
    style: Style = PLAIN
    fallback: str = ""


Row = list[Span]


def columns(text: str) -> int:
    """Joined emoji get room for each of their parts, since many terminals draw them apart."""
    return cell_len(printable(text).replace("\u200d", ""))


def width(row: Iterable[Span]) -> int:
    return sum(columns(span.text) for span in row)


def head(text: str, room: int) -> str:
    """As much of the start of the text as fits, in whole letters."""
    end = 0
    for letter in graphemes(text):
        room -= columns(letter)
        if room < 0:
            break
        end += len(letter)
    return text[:end]


def shorten(text: str, room: int) -> str:
    return text if columns(text) <= room else head(text, room - 1) + "…" * (room > 0)


def pad(text: str, room: int) -> str:
    text = shorten(text, room)
    return text + " " * (room - columns(text))


def clip(row: Sequence[Span], room: int) -> Row:
    if width(row) <= room:
        return list(row)
    kept: Row = []
    for span in row:
        if columns(span.text) >= room:
            return [*kept, Span(head(span.text, room - 1) + "…" * (room > 0), span.style)]
        kept.append(span)
        room -= columns(span.text)
    return kept


def wrap(row: Sequence[Span] | str, room: int, indent: int = 0) -> list[Row]:
    """Breaks between words where it can. Rows after the first are indented."""
    spans = [Span(row)] if isinstance(row, str) else row
    room = max(room, 2)
    indent = min(indent, room - 2)
    rows: list[Row] = [[]]
    used = 0
    for span in spans:
        for word in [span.text] if span.fallback else re.findall(r" +|[^ ]+", printable(span.text)):
            while used + columns(word) > room:
                if word.isspace():
                    word = " " * (room - used)
                    break
                if columns(word) > room - indent:
                    # One joined emoji can be wider than a whole row, and must then come apart.
                    start = head(word, room - used) or word[: int(used <= indent)]
                    rows[-1].append(Span(start, span.style))
                    word = word[len(start) :]
                rows.append([Span(" " * indent)])
                used = indent
            rows[-1].append(span._replace(text=word))
            used += columns(word)
    return rows


def flow(items: Iterable[Row], room: int, gap: str = "  ") -> list[Row]:
    """Sets items side by side, and breaks only between them."""
    rows: list[Row] = []
    for item in items:
        if rows and width(rows[-1]) + len(gap) + width(item) <= room:
            rows[-1] += [Span(gap), *item]
        else:
            rows += wrap(item, room, 2)
    return rows


def at_most(rows: list[Row], count: int, room: int) -> list[Row]:
    """The first rows, ending in an ellipsis if some are left out."""
    if len(rows) <= count or count <= 0:
        return rows[: max(count, 0)]
    return [*rows[: count - 1], clip([*rows[count - 1], Span("…")], room)]


def filled(row: Row, room: int, style: Style = PLAIN) -> Row:
    """The row, made exactly so wide."""
    row = clip(row, room)
    return [*row, Span(" " * (room - width(row)), style)]


def centred(row: Row, room: int, style: Style) -> Row:
    spare = max(0, room - width(row))
    return [Span(" " * (spare // 2), style), *row, Span(" " * (spare - spare // 2), style)]


def beside(blocks: Sequence[Sequence[Row]], gap: int) -> list[Row]:
    """Sets blocks of rows side by side, with their tops level. The rows that it gives are all as wide."""
    rows: list[Row] = [[] for _ in range(max(map(len, blocks), default=0))]
    for index, block in enumerate(blocks):
        room = max(map(width, block), default=0)
        for y, row in enumerate(rows):
            row += [Span(" " * gap * bool(index)), *filled(block[y] if y < len(block) else [], room)]
    return rows


def boxed(rows: Sequence[Row], room: int, edge: Style, title: Row | None = None, foot: Row | None = None) -> list[Row]:
    """A frame round rows that are `room` wide. A `title` stands in its top, and a `foot` in its bottom."""

    def side(corners: str, words: Row | None) -> Row:
        words = clip(words or [], room)
        return [
            Span(corners[0], edge, "+"),
            *words,
            Span("─" * (room - width(words)), edge),
            Span(corners[1], edge, "+"),
        ]

    return [side("╭╮", title), *([Span("│", edge), *row, Span("│", edge)] for row in rows), side("╰╯", foot)]
