"""Finds the files of scenarios among the files and folders that a person names."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.loader import classify
from rulerun.ruleset.resolvers import SUFFIXES


def scenario_files(paths: Iterable[Path]) -> list[Path]:
    """Each file once. Raises UsageError for a path that leads to none, so that a slip cannot pass for success."""
    files: dict[str, Path] = {}
    for path in paths:
        if os.path.isdir(path):
            if not (found := list(_within(path))):
                raise UsageError(f"there are no scenarios in the folder '{path}'")
        elif not os.path.isfile(path):
            raise UsageError(f"there is no file or folder '{path}'")
        elif classify(path) != "scenarios":
            raise UsageError(f"'{path}' has no 'scenarios'; to check a ruleset, use `rulerun validate`")
        else:
            found = [path]
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def _within(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        # An installed rulerun brings scenarios of its own, which are not the person's.
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "site-packages")
        files = (Path(parent, name) for name in sorted(names) if name.lower().endswith(SUFFIXES))
        yield from (file for file in files if file.is_file() and classify(file) == "scenarios")
