"""The tree that a rule file is read into: plain values that remember where they were written."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field

from rulerun.ruleset.diagnostics import Place

Scalar = str | int | float | bool | None


@dataclass(eq=False)
class Node:
    """One YAML value.

    `key` is the place of the key that names it. `runs` maps a text back to its file: from each
    (offset, line, column) on, the text follows the file character for character. A `broken` entry
    has had a fault reported that could not be worked around, so nothing more is said about it.
    `spelling` is the text of a scalar that had no quotes, such as `007`, before it was given a type.
    `option` is the name that was written for a size, whose value this is.
    """

    value: Scalar | list[Node] | dict[str, Node]
    place: Place
    key: Place | None = None
    runs: tuple[tuple[int, int, int], ...] = field(default=(), repr=False)
    broken: bool = False
    spelling: str | None = field(default=None, repr=False)
    option: str = field(default="", repr=False)

    @property
    def name_place(self) -> Place:
        return self.key or self.place

    @property
    def entries(self) -> dict[str, Node]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> list[Node]:
        """The list, or a lone value as a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    @property
    def written(self) -> str:
        """A scalar as the effect language would spell it."""
        if isinstance(self.value, bool):
            return "true" if self.value else "false"
        return "none" if self.value is None else str(self.value)

    def get(self, key: str) -> Node | None:
        return self.entries.get(key)

    def section(self, key: str) -> dict[str, Node]:
        return found.entries if (found := self.get(key)) else {}

    def each(self, key: str) -> list[Node]:
        return found.items if (found := self.get(key)) else []

    def text(self, key: str, default: str = "") -> str:
        return found.written if (found := self.get(key)) else default

    def number(self, key: str, default: int = 0) -> int:
        found = self.get(key)
        return found.value if found and isinstance(found.value, int) else default

    def switch(self, key: str) -> bool:
        return (found := self.get(key)) is not None and found.value is True

    def plain(self) -> object:
        """The value without places, as JSON would hold it."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value

    def place_of(self, offset: int, length: int = 1) -> Place:
        """Where a stretch of this text stands in its file."""
        if not self.runs:
            return self.place
        start, line, column = self.runs[max(0, bisect_right(self.runs, offset, key=lambda run: run[0]) - 1)]
        return Place(self.place.source, line, column + max(0, offset - start), max(1, length))
