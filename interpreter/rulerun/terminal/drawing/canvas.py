"""A rectangle of character cells. All text passes through one, which keeps out control codes and missing letters."""

from __future__ import annotations

import locale
import os
import sys
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from rulerun.ruleset.diagnostics import printable
from rulerun.terminal.drawing.text import PLAIN, Row, Span, Style, columns

_IN_ASCII = dict(
    zip("─│┌┐└┘├┤┬┴┼╮╯╭╰▶◀▲▼·•…█░■□✓✗←→↑↓’‘“”–—", "-|+++++++++\\//\\><^v.o~#-#-+x<>^v''\"\"--", strict=True)
) | dict(zip("╱╲━○●▒▪↺×♠♥♦♣", "/\\=+o#=@xSHDC", strict=True))


def output_encoding() -> str:
    """Python writes UTF-8 even in the C locale, where the terminal may not read it."""
    if os.name == "posix" and "PYTHONIOENCODING" not in os.environ:
        return locale.getencoding()
    return sys.stdout.encoding or "ascii"


def _has(encoding: str, text: str) -> bool:
    try:
        text.encode(encoding)
    except (UnicodeError, LookupError):
        return text.isascii()
    return True


def encodable(span: Span, encoding: str) -> str:
    """The span's text as the terminal can show it, in the same number of columns."""
    text = printable(span.text)
    if _has(encoding, text):
        return text
    if span.fallback and _has(encoding, span.fallback):
        return printable(span.fallback).ljust(columns(text))[: columns(text)]
    return "".join(letter if _has(encoding, letter) else _stand_in(letter) for letter in text)


def _stand_in(letter: str) -> str:
    bare = _IN_ASCII.get(letter) or unicodedata.normalize("NFKD", letter)[0]
    return (bare if bare.isascii() else "?") * columns(letter)


class Canvas:
    """Writing outside it is ignored. The cell after a wide character is empty."""

    def __init__(self, width: int, height: int, encoding: str = "utf-8") -> None:
        self.width, self.height, self.encoding = max(width, 0), max(height, 0), encoding
        self.cells: list[list[tuple[str, Style]]] = [[(" ", PLAIN)] * self.width for _ in range(self.height)]

    def blank(self, width: int, height: int) -> Canvas:
        return Canvas(width, height, self.encoding)

    def write(self, x: int, y: int, row: Iterable[Span]) -> None:
        if not 0 <= y < self.height:
            return
        line, last = self.cells[y], None
        for span in row:
            for letter in encodable(span, self.encoding):
                size = 1 if letter.isascii() else columns(letter)
                if size == 0 and last is not None:
                    line[last] = (line[last][0] + letter, line[last][1])
                elif size and x >= 0 and x + size <= self.width:
                    self._free(line, x, x + size)
                    line[x : x + size] = [(letter, span.style), ("", span.style)][:size]
                    last = x
                elif size:
                    last = None
                x += size

    def write_rows(self, x: int, y: int, rows: Iterable[Row]) -> None:
        for offset, row in enumerate(rows):
            self.write(x, y + offset, row)

    def rows(self) -> list[Row]:
        return [
            [Span("".join(text for text, _ in run), style) for style, run in groupby(line, lambda cell: cell[1])]
            for line in self.cells
        ]

    def lines(self) -> list[str]:
        return ["".join(text for text, _ in line).rstrip() for line in self.cells]

    def _free(self, line: list[tuple[str, Style]], start: int, end: int) -> None:
        """Half of a wide character cannot stay."""
        if not line[start][0]:
            line[start - 1] = (" ", line[start - 1][1])
        if end < self.width and not line[end][0]:
            line[end] = (" ", line[end][1])
