"""Edits of a text, and the ways to count a position in it. An offset is a count of code points."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

_LINE_END = re.compile(r"(\r\n|\r|\n)")  # Only these: `str.splitlines` knows more, which no editor counts.


@dataclass(frozen=True)
class TextEdit:
    """Puts `text` in the place of what stands from `start` up to `end`."""

    start: int
    end: int
    text: str


def apply(text: str, edits: Iterable[TextEdit]) -> str:
    """The offsets of all edits are in `text` as given. Insertions at one spot keep their order."""
    parts, done = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if not done <= edit.start <= edit.end <= len(text):
            raise ValueError(f"{edit} overlaps another edit, or lies outside the text")
        parts += [text[done : edit.start], edit.text]
        done = edit.end
    return "".join(parts) + text[done:]


def to_utf16(text: str, offset: int) -> int:
    """The same position as JavaScript and most editors count it, where an emoji is two."""
    return len(text[: max(0, offset)].encode("utf-16-le", "surrogatepass")) // 2


def from_utf16(text: str, units: int) -> int:
    """A position inside an emoji becomes the one before it."""
    if text.isascii():
        return max(0, min(units, len(text)))
    for offset, letter in enumerate(text):
        units -= 2 if letter > "\uffff" else 1
        if units < 0:
            return offset
    return len(text)


class Lines:
    """Turns offsets into lines and columns and back. All count from 0, and one that is too large gives the last."""

    def __init__(self, text: str) -> None:
        self.text = text
        parts = _LINE_END.split(text)  # each line, and then its end
        bounds = [0, *accumulate(map(len, parts))]
        self.starts, self.ends = bounds[::2], bounds[1::2]
        self.line_end = parts[1] if len(parts) > 1 else "\n"

    def __len__(self) -> int:
        return len(self.starts)

    def line(self, number: int) -> str:
        return self.text[self.starts[number] : self.ends[number]]

    def position(self, offset: int) -> tuple[int, int]:
        number = max(0, bisect_right(self.starts, offset) - 1)
        return number, max(0, min(offset, self.ends[number]) - self.starts[number])

    def offset(self, line: int, column: int) -> int:
        if not 0 <= line < len(self):
            return 0 if line < 0 else len(self.text)
        return min(self.starts[line] + max(0, column), self.ends[line])

    def utf16_position(self, offset: int) -> tuple[int, int]:
        line, column = self.position(offset)
        return line, to_utf16(self.line(line), column)

    def utf16_offset(self, line: int, units: int) -> int:
        return self.offset(line, from_utf16(self.line(line), units) if 0 <= line < len(self) else 0)
