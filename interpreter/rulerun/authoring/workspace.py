"""The files that a person is editing, with their unsaved texts, and the analysis of each."""

from __future__ import annotations

from pathlib import Path

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.reading.open_files import MayRead, OpenFiles, real_path

_KEPT_CLOSED = 4  # analyses of files that are not open, in case the same text comes again


class Workspace:
    """Unsaved texts stand in for files on disk, which need not exist.

    `may_read` is asked about the real path of any other file that is not bundled, before the disk is.
    """

    def __init__(self, may_read: MayRead | None = None) -> None:
        self.texts: dict[Path, str] = {}
        self.may_read = may_read
        self._analyses: dict[Path, Analysis] = {}

    def set_text(self, path: str | Path, text: str) -> None:
        self.texts[real_path(path)] = text

    def close(self, path: str | Path) -> None:
        self.texts.pop(real_path(path), None)

    def analyse(self, path: str | Path) -> Analysis:
        """The same object as last time, unless a text that it depends on has changed, in the editor or on disk."""
        real, files = real_path(path), OpenFiles(dict(self.texts), self.may_read)
        analysis = self._analyses.pop(real, None)
        if analysis and analysis.files.agrees_with(files):
            analysis.files.unsaved = files.unsaved
        else:
            analysis = Analysis(real, OpenFiles(files.unsaved, self.may_read))
        self._analyses[real] = analysis
        for old in [one for one in self._analyses if one not in self.texts][:-_KEPT_CLOSED]:
            del self._analyses[old]
        return analysis
