"""Maps between a text as it was typed and the places that the loader gives, which are in its cleaned text."""

from __future__ import annotations

from bisect import bisect_left, bisect_right

from rulerun.authoring.text_edits import Lines
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.parsing.decoding import cleaned_columns


class Places:
    """Cleaning keeps every line, but drops invisible characters and joins accents to their letters."""

    def __init__(self, text: str) -> None:
        self.lines = Lines(text)
        self._columns: dict[int, list[int] | None] = {}

    def _cleaned(self, line: int) -> list[int] | None:
        if line not in self._columns:
            self._columns[line] = cleaned_columns(self.lines.line(line))
        return self._columns[line]

    def offset(self, line: int, column: int) -> int:
        """Of a line and a column of the cleaned text, which count from 1."""
        if 1 <= line <= len(self.lines) and (columns := self._cleaned(line - 1)):
            return self.lines.offset(line - 1, bisect_right(columns, column - 1) - 1)
        return self.lines.offset(line - 1, column - 1)

    def span(self, place: Place) -> tuple[int, int]:
        """Where a place starts and ends."""
        start, last = self.offset(place.line, place.column), place.column - 1 + place.length
        if 1 <= place.line <= len(self.lines) and (columns := self._cleaned(place.line - 1)):
            last = bisect_right(columns, last) - 1 if last in columns else bisect_left(columns, last)
        return start, max(start, self.lines.offset(place.line - 1, last))

    def position(self, offset: int) -> tuple[int, int]:
        """The line and the column in the cleaned text, which count from 1."""
        line, column = self.lines.position(offset)
        columns = self._cleaned(line)
        return line + 1, (columns[column] if columns else column) + 1
