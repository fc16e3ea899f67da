"""Checks and playtests the rule files among some paths, and gathers the faults of them all."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulerun import data
from rulerun.checking.discovery import yaml_files
from rulerun.engine.program import Engine
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import Diagnostic, Place, RulesetError, Source, printable
from rulerun.ruleset.files import FileKind
from rulerun.ruleset.limits import FatalFault
from rulerun.ruleset.loader import classify, read_ruleset
from rulerun.ruleset.parsing.decoding import clean, read_text
from rulerun.shell import ruleset_words


@dataclass(frozen=True)
class FileDiagnostic:
    """A diagnostic, with the path that leads to its file from the working folder."""

    path: Path
    diagnostic: Diagnostic


@dataclass
class Validation:
    """One run over many files. A fault that several of them lead to is found once."""

    house_rules: Sequence[str] = ()
    options: Mapping[str, object] = field(default_factory=dict)
    static: bool = False
    skip_other: bool = False
    engine: Engine = "auto"
    diagnostics: list[FileDiagnostic] = field(default_factory=list)
    files: int = 0
    skipped: int = 0
    games: int = 0
    loaded: list[str] = field(default_factory=list)  # the rulesets that have no error in their text
    _reported: set[tuple[object, ...]] = field(default_factory=set)
    _played: set[tuple[str, ...]] = field(default_factory=set)

    def count(self, severity: str) -> int:
        return sum(one.diagnostic.severity == severity for one in self.diagnostics)

    def check(self, paths: Sequence[str]) -> None:
        """Each path is a file, a folder or a bundled name. Raises UsageError for one that is none of these."""
        named = {os.path.realpath(path) for path in paths if not os.path.isdir(path)}
        todo: dict[str, str] = {}
        for path in paths:
            for file in self._files_under(path) if os.path.isdir(path) else [path]:
                todo.setdefault(os.path.realpath(file), file)
        for real, file in todo.items():
            kind: FileKind = classify(file) if os.path.isfile(file) else "ruleset"
            if kind == "other" and (self.skip_other or real not in named):
                self.skipped += 1
            else:
                self.files += 1
                self._report(self._faults_of(file, kind))

    def check_with_dependents(self, paths: Sequence[str]) -> None:
        """Also checks all else in git that a change to these paths, or the loss of a file, could have broken."""
        from rulerun.checking.dependents import find_dependents

        found = find_dependents(paths)
        self.check([*paths, *found.files])
        self._report(found.faults)

    def _files_under(self, folder: str) -> list[str]:
        found = yaml_files(folder)
        self._report(list(found.unreadable.values()))
        return [str(path) for path in found.files]

    def _faults_of(self, file: str, kind: FileKind) -> Sequence[Diagnostic]:
        if kind == "other":
            message = "this is not a ruleset, a part or a file of scenarios; those start with `rulerun: 1`"
            return [Diagnostic(Place(Source(printable(Path(file).as_posix()), "")), "not-a-rule-file", message)]
        if kind == "scenarios":
            from rulerun.checking.scenarios import check_file

            return check_file(Path(file))
        try:
            rules = Rules(read_ruleset(file, self.house_rules, self.options))
        except RulesetError as error:
            return error.diagnostics
        self.loaded.append(file)
        return [*rules.warnings, *self._playtest(rules, file)]

    def _playtest(self, rules: Rules, file: str) -> Sequence[Diagnostic]:
        roots = rules.document.bundle.roots
        if self.static or roots in self._played:
            return ()
        from rulerun.checking.playtest import playtest

        self._played.add(roots)
        tried = playtest(rules, [file, *ruleset_words(self.house_rules, self.options)], self.engine)
        self.games += tried.games
        return tried.diagnostics

    def _report(self, diagnostics: Sequence[Diagnostic]) -> None:
        paths = {source: path_of(source) for source in {one.place.source for one in diagnostics}}
        for one in diagnostics:
            path, place = paths[one.place.source], one.place
            # The near name or the choices may differ with the ruleset through which a file was reached.
            key = (os.path.realpath(path), place.line, place.column, one.code, one.message.partition("; ")[0])
            if key not in self._reported:
                self._reported.add(key)
                shown = place.source if path.is_absolute() else replace(place.source, name=path.as_posix())
                self.diagnostics.append(FileDiagnostic(path, replace(one, place=replace(place, source=shown))))


def path_of(source: Source) -> Path:
    """Where a file is. A bundled one is named from the data folder, and a person's own may have the same name."""
    own = Path(source.name)
    bundled = data.RULESETS.parent / own
    if own.is_absolute() or not os.path.isfile(bundled) or _holds(own, source) or not _holds(bundled, source):
        return own
    return bundled.relative_to(Path.cwd()) if bundled.is_relative_to(Path.cwd()) else bundled


def _holds(path: Path, source: Source) -> bool:
    try:
        return os.path.isfile(path) and clean(source.name, read_text(path, source.name)).text == source.text
    except FatalFault:
        return True  # No bundled file is unreadable, so this is the one that was refused.
