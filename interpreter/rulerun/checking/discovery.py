"""Searches folders for the files that `validate` and `test` are to check."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from rulerun.ruleset.diagnostics import Diagnostic, Place, Source, UsageError
from rulerun.ruleset.loader import classify
from rulerun.ruleset.resolvers import SUFFIXES

_NOT_SEARCHED = ("node_modules", "site-packages", "__pycache__")


@dataclass
class Discovered:
    """`unreadable` has an error for each folder that could not be searched."""

    files: list[Path] = field(default_factory=list)
    unreadable: dict[Path, Diagnostic] = field(default_factory=dict)


def yaml_files(folder: str | Path) -> Discovered:
    """The YAML files in a folder and below it, in a fixed order."""
    found = Discovered()

    def note_unreadable(error: OSError) -> None:
        place, message = Place(Source(str(error.filename), "")), f"this folder cannot be read: {error.strerror}"
        found.unreadable[Path(error.filename)] = Diagnostic(place, "unreadable-file", message)

    for parent, folders, names in os.walk(folder, onerror=note_unreadable):
        folders[:] = sorted(name for name in folders if _is_searched(Path(parent, name)))
        paths = (Path(parent, name) for name in sorted(names) if name.lower().endswith(SUFFIXES))
        found.files += filter(os.path.isfile, paths)
    return found


def scenario_files(paths: Iterable[Path]) -> Discovered:
    """Each file once. Raises UsageError for a path that leads to none, so that a typo cannot pass for success."""
    files: dict[str, Path] = {}
    unreadable: dict[Path, Diagnostic] = {}
    for path in paths:
        if os.path.isdir(path):
            within = yaml_files(path)
            unreadable |= within.unreadable
            found = [file for file in within.files if classify(file) == "scenarios"]
            if not found and not within.unreadable:
                raise UsageError(f"there are no scenarios in the folder '{path}'")
        elif not os.path.isfile(path):
            raise UsageError(f"there is no file or folder '{path}'")
        elif classify(path) != "scenarios":
            raise UsageError(f"'{path}' has no 'scenarios'; to check a ruleset, use `rulerun validate`")
        else:
            found = [path]
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return Discovered(list(files.values()), unreadable)


def _is_searched(folder: Path) -> bool:
    """Installed packages bring YAML that is not the person's own, and rulerun brings rule files."""
    hidden = folder.name.startswith(".") or folder.name in _NOT_SEARCHED
    return not hidden and not os.path.exists(folder / "pyvenv.cfg")
