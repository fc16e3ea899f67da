"""A rulebook as plain data. Its text comes from rule files, so whoever shows it must escape it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Mark:
    """What the house rule named `by` did to an entry. `detail` says what was there before, if that is short."""

    verb: Literal["added", "changed", "removed"]
    by: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.verb} by {self.by}" + (f": {self.detail}" if self.detail else "")


@dataclass(frozen=True)
class BookEntry:
    """One rule or component. `path` is what a house rule calls it, and `text` is its exact wording, as YAML."""

    path: str
    title: str
    about: str = ""
    facts: tuple[str, ...] = ()  # short phrases, such as "2 copies"
    diagram: str = ""  # to be shown in a fixed-width font
    text: str = ""
    source: str = ""  # file and line
    marks: tuple[Mark, ...] = ()

    @property
    def removed(self) -> bool:
        return bool(self.marks) and self.marks[-1].verb == "removed"

    @property
    def needs_text(self) -> bool:
        """Whether the sentence alone will not do: there is none, or it may describe the rule before a change."""
        changed = any(mark.verb == "changed" for mark in self.marks)
        return bool(self.text) and not self.removed and (not self.about or changed)


@dataclass(frozen=True)
class Section:
    title: str
    entries: tuple[BookEntry, ...]
    about: str = ""


@dataclass(frozen=True)
class Outline:
    """`players` is a sentence. The first section lists the house rules, if there are any."""

    title: str
    about: str
    players: str
    sections: tuple[Section, ...]
