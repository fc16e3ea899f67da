"""What the word at a spot of a file means."""

from __future__ import annotations

from dataclasses import dataclass

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.names.lookup import look_up


@dataclass(frozen=True)
class Hover:
    """Both texts are plain, and may be a person's own."""

    start: int
    end: int
    signature: str
    about: str


def hover(analysis: Analysis, offset: int) -> Hover | None:
    if (found := look_up(analysis, offset)) is None or not (found.meaning.signature or found.meaning.about):
        return None
    return Hover(found.start, found.end, found.meaning.signature or found.meaning.label, found.meaning.about)
