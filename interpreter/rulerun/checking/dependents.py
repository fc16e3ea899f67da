"""Finds the rule files in a git repository that a commit can break without touching them."""

from __future__ import annotations

import os
import subprocess
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rulerun.ruleset.diagnostics import Diagnostic, UsageError
from rulerun.ruleset.limits import FatalFault, Faults
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing.decoding import clean, quoted, read_text
from rulerun.ruleset.parsing.yaml_parser import SizeBudget, parse
from rulerun.ruleset.resolvers import SUFFIXES

_REFERRING = ("extends", "include", "part_of", "ruleset", "with")


@dataclass
class Dependents:
    """`faults` are the references to files that are on this disk, but will not be in the commit."""

    files: list[str] = field(default_factory=list)
    faults: list[Diagnostic] = field(default_factory=list)


def find_dependents(paths: Sequence[str]) -> Dependents:
    """The tracked files that lead, by any number of references, to one of `paths` or to a file that is not tracked."""
    tracked = _git_files("ls-files", "--cached", ":/")
    left_out = _git_files("ls-files", "--others", "--exclude-standard", ":/")
    top = _git("rev-parse", "--show-cdup").strip()
    left_out |= _git_files("diff", "--cached", "--name-only", "--no-renames", "--diff-filter=D", start=top)
    needs = {key: list(_references(Path(file))) for key, file in tracked.items()}
    named = [Path(_identity(path)) for path in paths]
    changed = {key for key in tracked if any(Path(key).is_relative_to(path) for path in named)}
    affected = changed | {key for wanted in needs.values() for key, _ in wanted if key not in tracked}
    affected |= {key for key, file in tracked.items() if not os.path.exists(file)}
    while more := {key for key in needs.keys() - affected if any(other in affected for other, _ in needs[key])}:
        affected |= more
    found = Dependents([file for key, file in tracked.items() if key in affected - changed and needs[key]])
    for key, reference in (one for wanted in needs.values() for one in wanted):
        if key in left_out and key not in tracked and os.path.exists(left_out[key]):
            message = f"{quoted(reference.written)} is not in git, so others will lack it; add it with `git add`"
            found.faults.append(Diagnostic(reference.place, "missing-file", message))
    return found


def _identity(path: str | Path) -> str:
    """The same for every way to spell a file's path."""
    return unicodedata.normalize("NFC", os.path.normcase(os.path.realpath(path)))


def _references(file: Path) -> Iterator[tuple[str, Node]]:
    """Each path in a rule file, as an identity with the place where it is written. Bundled names cannot break."""
    try:
        root = parse(clean(file.as_posix(), read_text(file, file.as_posix())), Faults(), SizeBudget())
    except FatalFault:
        return
    folder = Path(os.path.realpath(file)).parent
    for holder in (root, *root.section("scenarios").values()) if root.get("rulerun") else ():
        for reference in (one for key in _REFERRING for one in holder.each(key)):
            if isinstance(reference.value, str) and reference.value.strip().lower().endswith(SUFFIXES):
                yield _identity(folder / reference.value.strip().replace("\\", "/")), reference


def _git_files(command: str, *words: str, start: str = "") -> dict[str, str]:
    """The YAML files that git lists, by identity, as paths from the working folder."""
    names = (start + name for name in _git(command, "-z", *words).split("\0") if name.lower().endswith(SUFFIXES))
    return {_identity(name): name for name in names}


def _git(*words: str) -> str:
    try:
        return os.fsdecode(subprocess.run(["git", *words], capture_output=True, check=True).stdout)
    except (OSError, subprocess.CalledProcessError):
        raise UsageError("--dependents needs git, and a working folder inside a repository") from None
