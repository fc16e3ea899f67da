"""Reads one file: decoded, parsed, and checked against a schema."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import Diagnostic, Place, Source
from rulerun.ruleset.limits import FatalFault, Faults
from rulerun.ruleset.messages import intended_word
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing.decoding import check_size, clean, read_text
from rulerun.ruleset.parsing.scalars import as_number
from rulerun.ruleset.parsing.yaml_parser import SizeBudget, parse
from rulerun.ruleset.schema import check, load_schema

FileKind = Literal["ruleset", "part", "scenarios", "other"]

_KEY_AT_MARGIN = re.compile(r"""^["'“]?(\w+)["'”]? *:""", re.MULTILINE)
# Keys that other kinds of YAML file seldom have at the top, and keys that they do.
_TELLING = {"players", "dice", "boards", "spaces", "tiles", "pieces", "figures", "change"}
_COMMON = {"extends", "set", "remove", "options", "state", "cards", "zones", "values", "actions", "triggers", "about"}


@dataclass(eq=False)
class File:
    """`root` is None when nothing could be read. The file is not `whole` when names may be missing from it."""

    source: Source
    root: Node | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)
    whole: bool = False
    bundled: bool = False  # it came with rulerun


def from_path(path: Path, name: str, schema_name: str, budget: SizeBudget) -> File:
    try:
        return from_text(read_text(path, name), name, schema_name, budget)
    except FatalFault as fatal:
        return File(fatal.diagnostic.place.source, diagnostics=[fatal.diagnostic])


def from_text(text: str, name: str, schema_name: str, budget: SizeBudget) -> File:
    file, faults = File(Source(name, "")), Faults()
    try:
        check_size(len(text), name)
        budget.spend(Place(Source(name, "")), len(text))
        file.source = clean(name, text)
        root = parse(file.source, faults, budget)
        _refuse_other_formats(root, faults)
        file.whole = check(root, load_schema(schema_name), faults)
        file.root = root
    except FatalFault as fatal:
        faults.found.append(fatal.diagnostic)
    file.diagnostics = sorted(dict.fromkeys(faults.found), key=lambda one: (one.place.line, one.place.column))
    return file


def _refuse_other_formats(root: Node, faults: Faults) -> None:
    if not isinstance(root.value, dict):
        what = "is empty" if root.value is None else "does not hold keys with values"
        raise FatalFault(root.place, "bad-header", f"this file {what}; it should start with `rulerun: {limits.FORMAT}`")
    if (version := root.get("rulerun")) and (as_number(version.value) or 0) > limits.FORMAT:
        faults.found.clear()
        message = f"this file is in format {version.written}, so it needs a newer rulerun; this one reads format 1"
        raise FatalFault(version.place, "newer-format", message)


def read_file(path: str | Path, schema_name: str, diagnostics: list[Diagnostic]) -> Node | None:
    """One file, checked against schemas/NAME.schema.json. Its faults are added to `diagnostics`."""
    file = from_path(Path(path), Path(path).as_posix(), schema_name, SizeBudget())
    diagnostics += file.diagnostics
    return file.root


def classify(path: str | Path) -> FileKind:
    """What a YAML file is meant to be, however broken. One that cannot be opened counts as a ruleset."""
    try:
        text = read_text(Path(path), "")
    except FatalFault as fatal:
        text = fatal.diagnostic.place.source.text or _beginning(Path(path))
        if not text:
            return "ruleset"
    return classify_text(text)


def classify_text(text: str) -> FileKind:
    try:
        keys = set(parse(clean("", text), Faults(), SizeBudget()).entries)
    except FatalFault:
        keys = set()
    if not keys:
        text = text.lstrip("\ufeff").replace("\r", "\n")
        keys = set(_KEY_AT_MARGIN.findall(text))
        keys |= set(re.findall(r"^[ \t{]{0,8}(rulerun|part_of|scenarios)\b", text, re.MULTILINE))
    return _kind_with({key.lower() for key in keys})


def _beginning(path: Path) -> str:
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return file.read(10_000).replace(b"\0", b"").decode("latin-1")
    except OSError:
        return ""


def _kind_with(keys: set[str]) -> FileKind:
    if "scenarios" in keys:
        return "scenarios"
    if "part_of" in keys:
        return "part"
    short = sorted(key for key in keys if 5 <= len(key) <= 11)[:100]
    if any(
        key.startswith(("rul", "url", "rl")) and key not in ("rules", "urls") and intended_word(key, ["rulerun"])
        for key in short
    ):
        return "scenarios" if any(intended_word(key, ["scenarios"]) for key in short) else "ruleset"
    foreign = keys - _TELLING - _COMMON - {"name", "include"}
    ours = 2 * len(keys & _TELLING) + len(keys & _COMMON) + ("name" in keys)
    return "ruleset" if ours >= 2 + len(foreign) else "other"
