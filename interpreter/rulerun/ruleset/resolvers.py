"""Finds the file that a name or a path stands for: on disk, among the bundled rulesets, or in a bundle."""

from __future__ import annotations

import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from rulerun import data
from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import UsageError, meant, nearest, printable, suggestion
from rulerun.ruleset.document import Bundle
from rulerun.ruleset.files import File, from_path, from_text
from rulerun.ruleset.limits import FatalFault, Faults
from rulerun.ruleset.parsing.decoding import clean, quoted, read_text
from rulerun.ruleset.parsing.yaml_parser import SizeBudget, parse
from rulerun.ruleset.releases import bundled_ruleset, released

SUFFIXES = (".yaml", ".yml")
_HEADER_KEYS = ("rulerun", "name", "about", "extends", "part_of")


class NotFound(Exception):
    """A reference that leads to no rule file."""

    def __init__(self, message: str, code: str = "missing-file") -> None:
        super().__init__(message)
        self.message, self.code = message, code


class Resolver(Protocol):
    def follow(self, referrer: File, reference: str) -> File:
        """The file that `extends`, `include` or `part_of` names. The same file is always the same object."""


@dataclass(frozen=True)
class Bundled:
    """A game or house rule that comes with rulerun."""

    name: str
    path: Path
    title: str
    about: str
    role: Literal["game", "house rule"]
    extends: str | None
    example: bool


def bundled_paths() -> dict[str, Path]:
    paths: dict[str, Path] = {}
    for folder in (data.RULESETS, data.EXAMPLES / "games", data.EXAMPLES / "house-rules"):
        for path in sorted(folder.glob("*.yaml"), key=lambda path: path.stem):
            if "." not in path.stem:
                paths.setdefault(path.stem, path)
    return paths


def bundled() -> list[Bundled]:
    """Every bundled game and house rule, from its header alone."""
    found = []
    for name, path in bundled_paths().items():
        try:
            blocks = re.split(r"\n(?=\w)", clean(name, read_text(path, name)).text)
            header = "\n".join(block for block in blocks if block.partition(":")[0] in _HEADER_KEYS)
            root = parse(clean(name, header), Faults(), SizeBudget())
        except FatalFault:
            continue
        if root.get("name") and not root.get("part_of") and not any(block.startswith("scenarios:") for block in blocks):
            extends = root.text("extends") or None
            role: Literal["game", "house rule"] = "house rule" if extends else "game"
            about = root.text("about").strip()
            found.append(Bundled(name, path, root.text("name"), about, role, extends, path.parent != data.RULESETS))
    return found


def _bundled_name(real: Path) -> str | None:
    for label, folder in (("rulesets", data.RULESETS), ("examples", data.EXAMPLES)):
        if real.is_relative_to(folder):
            return f"{label}/{real.relative_to(folder).as_posix()}"
    return None


def _is_yaml(path: str | Path) -> bool:
    return str(path).lower().endswith(SUFFIXES)


class DiskResolver:
    """Finds files on disk and among the bundled rulesets. An editor overrides the four methods that touch the disk."""

    def __init__(self) -> None:
        self.budget = SizeBudget()
        self.files: dict[Path, File] = {}
        self.paths: dict[File, Path] = {}

    def exists(self, path: Path) -> bool:
        return os.path.exists(path)

    def is_file(self, path: Path) -> bool:
        return os.path.isfile(path)

    def names_in(self, folder: Path) -> list[str]:
        try:
            return sorted(os.listdir(folder))[:1000]
        except (OSError, ValueError):
            return []

    def read(self, path: Path, name: str, schema_name: str) -> File:
        return from_path(path, name, schema_name, self.budget)

    def resolve(self, ruleset: str | Path) -> File:
        """The file that a person asked for. A folder does not hide the bundled name that it shares."""
        path, names = Path(ruleset), bundled_paths()
        if not self.is_file(path) or not _is_yaml(path):
            if str(ruleset).lower() in names:
                path = names[str(ruleset).lower()]
            elif os.path.isdir(path):
                raise UsageError(f"'{printable(str(ruleset))}' is a folder; name a ruleset file in it")
            elif not self.is_file(path):
                tail = self.near_file(path, str(ruleset)) or suggestion(path.stem, [one.name for one in bundled()])
                raise UsageError(f"there is no file or bundled ruleset '{printable(str(ruleset))}'{tail}")
        try:
            return self.open(path)
        except NotFound as error:
            raise UsageError(str(error)) from None

    def follow(self, referrer: File, reference: str) -> File:
        written = reference.replace("\\", "/")
        if written.startswith("//") or "://" in written:
            raise NotFound(f"{quoted(reference)} is on a network; copy the file here and name the copy", "bad-file")
        beside = self.paths[referrer].parent / written
        if not _is_yaml(written):
            if path := bundled_paths().get(written.lower()):
                return self.open(path)
            if self.is_file(beside):
                raise NotFound(f"{quoted(reference)} is not a .yaml or .yml file", "bad-file")
        else:
            places = [beside, self.paths[referrer].parent / unicodedata.normalize("NFD", written)]
            if "/" in written and ".." not in written:
                # A copy of a bundled ruleset may have been made without its folder of parts.
                places.append(data.RULESETS / written)
            for path in places:
                if self.exists(path):
                    if not self.is_file(path) or not _is_yaml(os.path.realpath(path)):
                        raise NotFound(f"{quoted(reference)} is not an ordinary .yaml or .yml file", "bad-file")
                    return self.open(path)
        tail = self.near_file(beside, written) or ("" if "/" in written else suggestion(beside.stem, bundled_paths()))
        raise NotFound(f"there is no file or bundled ruleset {quoted(reference)}" + tail)

    def open(self, path: Path) -> File:
        real = Path(os.path.realpath(path))
        if real not in self.files:
            if len(self.files) >= limits.FILES:
                raise NotFound(f"a ruleset may have at most {limits.FILES} files", "too-many-files")
            name = _bundled_name(real) or printable(Path(os.path.normpath(path)).as_posix())
            while any(file.source.name == name for file in self.paths):
                name = f"./{name}"
            self.files[real] = self.read(real, name, "ruleset")
            self.files[real].bundled = _bundled_name(real) is not None and bundled_ruleset(name) in released()
            self.paths[self.files[real]] = real if os.path.islink(path) else path
        return self.files[real]

    def near_file(self, path: Path, written: str) -> str:
        stems = {Path(name.lower()).stem: name for name in self.names_in(path.parent) if _is_yaml(name)}
        near = nearest(path.stem, stems)
        return meant(written, printable(written.removesuffix(path.name) + stems[near])) if near else ""


class BundleResolver:
    """Finds files in a bundle, such as the one in a save, and never looks at the disk."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.budget = SizeBudget()
        self.files: dict[str, File] = {}

    def follow(self, referrer: File, reference: str) -> File:
        return self.open(self.bundle.links.get(referrer.source.name, {}).get(reference, reference))

    def open(self, name: str) -> File:
        if name not in self.bundle.files:
            raise NotFound(f"the saved rules lack the file {quoted(name)}")
        if name not in self.files:
            if len(self.files) >= limits.FILES:
                raise NotFound(f"a ruleset may have at most {limits.FILES} files", "too-many-files")
            self.files[name] = from_text(self.bundle.files[name], name, "ruleset", self.budget)
            self.files[name].bundled = name in self.bundle.bundled
        return self.files[name]
