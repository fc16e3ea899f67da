"""Places in rule files, the messages that point at them, and the exceptions that carry those messages."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from os.path import commonprefix
from typing import Literal, NamedTuple

from rulerun.shell import STEERING


@dataclass(frozen=True)
class Source:
    """One file: the name to show for it, and its decoded text."""

    name: str
    text: str = field(repr=False, compare=False)


@dataclass(frozen=True)
class Place:
    """A stretch of one line. Lines and columns count from 1."""

    source: Source
    line: int = 1
    column: int = 1
    length: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

    def excerpt(self) -> str:
        """The line, with carets under the stretch. A long line is cut down to the part that matters."""
        lines = self.source.text.split("\n")
        if not self.source.text or self.line > len(lines):
            return ""
        start = max(0, self.column - 100)
        shown = printable(lines[self.line - 1][start : start + 160])
        left = self.column - 1 - start
        gap, carets = " " * _columns(shown[:left].ljust(left)), "^" * max(1, _columns(shown[left : left + self.length]))
        return f"{self.line:5} | {shown}\n      | {gap}{carets}"


class Fix(NamedTuple):
    """The exact cure of a fault: `new` for the nearest `old` on its line. With no `old`, it is put in at the fault."""

    old: str
    new: str


class Advice(str):
    """Words that state a `Fix`. Joined to others with `+`, they keep it, and so bring it to their Diagnostic."""

    fix: Fix

    def __add__(self, tail: str) -> Advice:
        return advice(f"{self}{tail}", *self.fix)

    def __radd__(self, head: str) -> Advice:
        return advice(f"{head}{self}", *self.fix)


def advice(words: str, old: str, new: str) -> Advice:
    made = Advice(words)
    made.fix = Fix(old, new)
    return made


def meant(word: str, near: str) -> Advice:
    """The tail of a message about a slip."""
    return advice(f"; did you mean '{near}'?", word, near)


@dataclass(frozen=True)
class Diagnostic:
    """One error or warning, with a stable code. `notes` are further lines, such as the chain of rules."""

    place: Place
    code: str
    message: str
    severity: Literal["error", "warning"] = "error"
    notes: tuple[str, ...] = ()
    fix: Fix | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        if isinstance(self.message, Advice):
            object.__setattr__(self, "fix", self.message.fix)
            object.__setattr__(self, "message", str(self.message))

    def __str__(self) -> str:
        head = printable(f"{self.place}: {self.severity}[{self.code}]: {self.message}")
        notes = [f"      = {printable(note)}" for note in self.notes]
        return "\n".join(line for line in [head, self.place.excerpt(), *notes] if line)


class RulerunError(Exception):
    """The family of all errors that rulerun raises on purpose. `str()` gives the message for a person."""


class UsageError(RulerunError, ValueError):
    """A request that cannot be met: no such ruleset, option, seat or answer."""


class RulesetError(RulerunError):
    """The rule files have faults. `diagnostics` holds all of them, warnings included."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(tuple(diagnostics))
        self.diagnostics = tuple(diagnostics)

    def __str__(self) -> str:
        return "\n".join(str(one) for one in self.diagnostics if one.severity == "error")


class RuleFault(RulerunError):
    """A rule went wrong during play."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic


def printable(text: str) -> str:
    """The text with every control code replaced, so that it cannot steer a terminal or turn a line round."""
    return text if text.isprintable() else STEERING.sub(lambda found: " " if found[0].isspace() else "?", text)


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcwidth  # Its tables are slow to load.

    return sum(max(0, wcwidth(letter)) for letter in text)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is most likely a slip for."""
    close = difflib.get_close_matches(word.lower()[:100], list(known), n=1, cutoff=0.7)
    return close[0] if close else None


def _one_slip_from(word: str, known: Sequence[str]) -> str | None:
    """A name that one swapped, missing, extra or wrong letter turns into `word`. Among equals, the first known."""
    slips = []
    for name in known:
        if name != word and abs(len(name) - len(word)) <= 1 and min(len(name), len(word)) >= 3 - (len(name) == 3):
            start = len(commonprefix([name, word]))
            ours, theirs = word[start:], name[start:]
            ways = (ours[1::-1] + ours[2:] == theirs, ours == theirs[1:], ours[1:] == theirs, ours[1:] == theirs[1:])
            slips += [(ways.index(True), name)] if any(ways) else []
    return min(slips, key=lambda slip: slip[0])[1] if slips else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The tail of a message: the near name, or the valid choices when they are few."""
    known = list(known)
    names = sorted(set(known))
    if near := _one_slip_from(word, known) or nearest(word, names):
        return meant(word, near)
    return f"; choose from {', '.join(names)}" if 0 < len(names) <= 24 else ""
