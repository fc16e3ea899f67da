"""Says which files a draft may lead to: only those that the lobby would read anyway."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from rulerun import data
from rulerun.ruleset import limits
from rulerun.ruleset.files import classify, from_text, read_file
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing.yaml_parser import SizeBudget
from rulerun.ruleset.resolvers import SUFFIXES


def is_bundled(real: Path) -> bool:
    return any(real.is_relative_to(os.path.realpath(folder)) for folder in (data.RULESETS, data.EXAMPLES))


@dataclass(frozen=True)
class Readable:
    """`offered` are the host's own files in this `edition` of the lobby. All paths are real ones."""

    folder: Path
    offered: frozenset[Path]
    edition: int

    def allows(self, real: Path) -> bool:
        if is_bundled(real) or real in self.offered:
            return True
        if real.is_relative_to(self.folder) and (not os.path.lexists(real) or classify(real) == "part"):
            return True
        return real in _reached(self)

    def first_refused(self, text: str) -> str | None:
        """A reference in this text that must not be saved, since the lobby would then follow it."""
        root = from_text(text, "", "ruleset", SizeBudget()).root
        return next((written for written, real in _references(root, self.folder) if not self.allows(real)), None)


def _references(root: Node | None, folder: Path) -> Iterator[tuple[str, Path]]:
    """Each path in a file's header, with each place where it is looked for."""
    if root is None:
        return
    for reference in (root.get("extends"), root.get("part_of"), *root.each("include")):
        if reference and (path := reference.written.replace("\\", "/")).lower().endswith(SUFFIXES):
            for spelling in {path, unicodedata.normalize("NFD", path)}:
                yield reference.written, Path(os.path.realpath(folder / spelling))


@lru_cache(1)
def _reached(readable: Readable) -> set[Path]:
    found, waiting = set(readable.offered), list(readable.offered)
    while waiting and len(found) < len(readable.offered) + limits.FILES:
        path = waiting.pop()
        for _, real in _references(read_file(path, "ruleset", []), path.parent):
            if real not in found and not is_bundled(real):
                found.add(real)
                waiting.append(real)
    return found
