"""All that is known of one file as it stands in an editor."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from rulerun.authoring.places import Places
from rulerun.authoring.text_edits import TextEdit
from rulerun.language.check.checked import Checked
from rulerun.ruleset.diagnostics import Source
from rulerun.ruleset.document import Document


@dataclass(frozen=True)
class Cure:
    title: str
    edits: tuple[TextEdit, ...]


@dataclass(frozen=True)
class Fault:
    """An error or a warning, at a stretch of the text."""

    start: int
    end: int
    code: str
    message: str
    severity: Literal["error", "warning"] = "error"
    notes: tuple[str, ...] = ()
    cures: tuple[Cure, ...] = ()


@dataclass(eq=False)
class Analysis:
    """`source` is what the places of this file have; `places` turns those into offsets in `text`."""

    path: Path
    text: str
    source: Source
    document: Document | None = None
    checked: Checked | None = None
    faults: list[Fault] = field(default_factory=list)

    @property
    def sound(self) -> bool:
        return self.checked is not None and not any(fault.severity == "error" for fault in self.faults)

    @cached_property
    def places(self) -> Places:
        return Places(self.text)
