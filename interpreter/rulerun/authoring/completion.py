"""What can be typed at a spot of a file."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rulerun.authoring.analysis import Analysis


@dataclass(frozen=True)
class Completion:
    """Choosing it puts `insert` in the place of the text from `start` up to `end`."""

    label: str
    sort: str
    signature: str
    about: str
    start: int
    end: int
    insert: str


def complete(analysis: Analysis, offset: int) -> list[Completion]:
    """The best come first."""
    start = offset - len(re.split(r"\W", analysis.text[:offset])[-1])
    symbols = analysis.checked.declared.symbols.declared() if analysis.checked else []
    return [Completion(one.name, "state", str(one.type), "", start, offset, one.name) for one in symbols]
