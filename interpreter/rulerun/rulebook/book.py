"""A rulebook as plain data. Its text comes from rule files, so whoever shows it must escape it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rulerun.engine.things import Look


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
    headed: bool = True  # if not, its sentence goes on under the heading before it

    @property
    def removed(self) -> bool:
        return bool(self.marks) and self.marks[-1].verb == "removed"

    @property
    def running_text(self) -> str:
        """What is printed of it when it has no heading."""
        return self.about + (f" ({'; '.join(self.facts)})" if self.facts else "")


@dataclass(frozen=True)
class Section:
    """One that is `aside` is printed only in the full book."""

    title: str
    entries: tuple[BookEntry, ...]
    about: str = ""
    aside: bool = False


@dataclass(frozen=True)
class CardFace:
    """A card to cut out. `lines` are its numbers and symbols, such as "Steps: 3"."""

    title: str
    group: str
    text: str
    lines: tuple[str, ...]
    look: Look
    copies: int


@dataclass(frozen=True)
class Outline:
    """`players` is a sentence. A sheet has only what house rules change, and is set to fit on one page."""

    title: str
    about: str
    players: str
    sections: tuple[Section, ...]
    cards: tuple[CardFace, ...] = ()
    is_sheet: bool = False
    has_code: bool = False  # its sections' own sentences are rulerun's, with code between backticks

    @property
    def opening(self) -> list[str]:
        """The paragraphs under the title."""
        return [paragraph for paragraph in (*self.about.split("\n\n"), self.players) if paragraph]

    def printed(self, full: bool) -> list[Section]:
        return [one for one in self.sections if full or not one.aside]
