"""Gives the loader unsaved texts in place of files on disk, and parses each text only once."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from rulerun import data
from rulerun.authoring.places import Places
from rulerun.authoring.reading.code import node_of
from rulerun.authoring.reading.outline import Outline
from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import Diagnostic, Source
from rulerun.ruleset.files import File, from_text
from rulerun.ruleset.limits import FatalFault, Faults
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing.decoding import read_text
from rulerun.ruleset.parsing.yaml_parser import SizeBudget
from rulerun.ruleset.resolvers import DiskResolver, NotFound
from rulerun.ruleset.schema import check, load_schema

MayRead = Callable[[Path], bool]

_KEPT_FILES = 128
_REFUSED = "the workshop reads only the games and rule files that the lobby offers"


def real_path(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


@dataclass
class OpenFiles:
    """The files as they were at one moment. `seen` has the text of each that was looked for, or None if it had none."""

    unsaved: Mapping[Path, str]
    may_read: MayRead | None = None
    seen: dict[Path, str | None] = field(default_factory=dict)
    paths: dict[str, Path] = field(default_factory=dict)  # by the name of their source

    def allows(self, real: Path) -> bool:
        if self.may_read is None or real in self.unsaved:
            return True
        return real.is_relative_to(data.RULESETS) or real.is_relative_to(data.EXAMPLES) or self.may_read(real)

    def text(self, real: Path) -> str | None:
        if real not in self.seen:
            self.seen[real] = self.unsaved.get(real)
            if real not in self.unsaved and self.allows(real):
                with suppress(FatalFault):
                    self.seen[real] = read_text(real, "")
        return self.seen[real]

    def agrees_with(self, later: OpenFiles) -> bool:
        return all(later.text(path) == text for path, text in self.seen.items())


class EditorResolver(DiskResolver):
    """A `tolerant` one makes what it can of a file that is not YAML, so that its names and its game are known."""

    def __init__(self, open_files: OpenFiles, tolerant: bool = False) -> None:
        super().__init__()
        self.open_files, self.tolerant = open_files, tolerant
        self._refused = False

    def _looks_at(self, path: Path) -> bool:
        real = real_path(path)
        if not self.open_files.allows(real):
            self.open_files.text(real)
            self._refused = True
            return False
        return True

    def exists(self, path: Path) -> bool:
        return self._looks_at(path) and (self.open_files.text(real_path(path)) is not None or super().exists(path))

    def is_file(self, path: Path) -> bool:
        return self._looks_at(path) and (real_path(path) in self.open_files.unsaved or super().is_file(path))

    def names_in(self, folder: Path) -> list[str]:
        real = real_path(folder)
        names = {*super().names_in(folder), *(path.name for path in self.open_files.unsaved if path.parent == real)}
        return sorted(name for name in names if self.open_files.allows(real_path(folder / name)))

    def follow(self, referrer: File, reference: str) -> File:
        self._refused = False
        try:
            return super().follow(referrer, reference)
        except NotFound:
            if self._refused and reference.lower().endswith((".yaml", ".yml")):
                raise NotFound(_REFUSED, "bad-file") from None
            raise
        except ValueError:  # Only a tolerant reading lets a null come this far.
            raise NotFound("no file can have this name") from None

    def read(self, path: Path, name: str, schema_name: str) -> File:
        self.open_files.paths[name] = real = real_path(path)
        if (text := self.open_files.text(real)) is None:
            return super().read(path, name, schema_name)
        file, values, characters = _parsed(text, name, schema_name)
        if file.root is None and self.tolerant:
            return _recovered(text, name, schema_name, file.diagnostics) or file
        if values > self.budget.values or characters > self.budget.characters:
            return from_text(text, name, schema_name, self.budget)  # which says where the files become too large
        self.budget.values -= values
        self.budget.characters -= characters
        return File(file.source, file.root and _copy(file.root), list(file.diagnostics), file.whole)


@lru_cache(_KEPT_FILES)
def _parsed(text: str, name: str, schema_name: str) -> tuple[File, int, int]:
    """With the values and the characters that it takes from a budget."""
    file = from_text(text, name, schema_name, budget := SizeBudget())
    return file, limits.VALUES - budget.values, limits.TOTAL_CHARACTERS - budget.characters


def _copy(node: Node) -> Node:
    """Merging edits nodes in place. `dataclasses.replace` would take four times as long."""
    value = node.value
    if isinstance(value, dict):
        value = {key: _copy(inner) for key, inner in value.items()}
    elif isinstance(value, list):
        value = [_copy(inner) for inner in value]
    return Node(value, node.place, node.key, node.runs, node.broken, node.spelling, node.option)


def _recovered(text: str, name: str, schema_name: str, diagnostics: list[Diagnostic]) -> File | None:
    outline, source = Outline(text, schema_name), Source(name, "\n".join(text.splitlines()))
    root = node_of(outline, outline.root, Places(text), source)
    if not isinstance(root.value, dict):
        return None
    try:
        return File(source, root, list(diagnostics), check(root, load_schema(schema_name), Faults()))
    except FatalFault:
        return None
