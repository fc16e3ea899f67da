"""The files that a person is editing, with their unsaved texts, and the analysis of each."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from rulerun import data
from rulerun.authoring.analysis import Analysis, Fault
from rulerun.language.check.checker import check_ruleset
from rulerun.ruleset.files import File, from_text
from rulerun.ruleset.loader import read_ruleset
from rulerun.ruleset.resolvers import DiskResolver, NotFound


class Workspace:
    """Unsaved texts stand in for files on disk, which need not exist. `may_read` is asked about each other file."""

    def __init__(self, may_read: Callable[[Path], bool] | None = None) -> None:
        self.texts: dict[Path, str] = {}
        self.may_read = may_read

    def set_text(self, path: str | Path, text: str) -> None:
        self.texts[Path(os.path.realpath(path))] = text

    def close(self, path: str | Path) -> None:
        self.texts.pop(Path(os.path.realpath(path)), None)

    def analyse(self, path: str | Path) -> Analysis:
        real, resolver = Path(os.path.realpath(path)), _Resolver(self)
        file = resolver.open(real)
        document = read_ruleset(real, resolver=resolver)
        checked = check_ruleset(document)
        analysis = Analysis(real, self.texts.get(real, file.source.text), file.source, document, checked)
        for one in checked.diagnostics:
            own = one.place.source == file.source
            start, end = analysis.places.span(one.place) if own else (0, 0)
            message = one.message if own else f"{one.place}: {one.message}"
            analysis.faults.append(Fault(start, end, one.code, message, one.severity, one.notes))
        return analysis


class _Resolver(DiskResolver):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace

    def allows(self, path: Path) -> bool:
        real, may_read = Path(os.path.realpath(path)), self.workspace.may_read
        return not may_read or real in self.workspace.texts or real.is_relative_to(data.RULESETS) or may_read(real)

    def exists(self, path: Path) -> bool:
        return self.is_file(path) or (self.allows(path) and super().exists(path))

    def is_file(self, path: Path) -> bool:
        return Path(os.path.realpath(path)) in self.workspace.texts or (self.allows(path) and super().is_file(path))

    def names_in(self, folder: Path) -> list[str]:
        return [name for name in super().names_in(folder) if self.allows(folder / name)]

    def follow(self, referrer: File, reference: str) -> File:
        try:
            return super().follow(referrer, reference)
        except NotFound:
            if reference.lower().endswith((".yaml", ".yml")) and not self.allows(
                self.paths[referrer].parent / reference
            ):
                message = "the workshop reads only the games and rule files that the lobby offers"
                raise NotFound(message, "bad-file") from None
            raise

    def read(self, path: Path, name: str, schema_name: str) -> File:
        if path in self.workspace.texts:
            return from_text(self.workspace.texts[path], name, schema_name, self.budget)
        return super().read(path, name, schema_name)
