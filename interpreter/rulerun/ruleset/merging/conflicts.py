"""Remembers which file last had its say on each path, to find two unrelated files that disagree."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.merging.file_stack import Sheet
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.options import plainly_meant

Path = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Claim:
    """`outcome` is what the file leaves at the path, in the form that `gist` gives."""

    sheet: Sheet
    verb: Literal["adds", "changes", "removes", "sets"]
    path: Path
    place: Place
    outcome: object

    def agrees_with(self, other: Claim) -> bool:
        return self.path == other.path and self.outcome == other.outcome


def gist(node: Node | None) -> object:
    """A value for comparing, in which `"2"` is 2, `yes` is true, and true is not 1."""
    if node is None or node.value is None:
        return None
    if isinstance(node.value, dict):
        return {key: gist(child) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [gist(item) for item in node.value]
    return repr(plainly_meant(node.value.strip() if isinstance(node.value, str) else node.value))


class Claims:
    def __init__(self) -> None:
        self.at: dict[Path, list[Claim]] = {}
        self.within: dict[Path, dict[Path, None]] = {}

    def record(self, claim: Claim) -> None:
        """A claim takes the place of those that it overrules."""
        standing = [old for old in self.at.get(claim.path, []) if _are_rivals(claim.sheet, old)]
        self.at[claim.path] = [*standing, claim]
        for count in range(1, len(claim.path)):
            self.within.setdefault(claim.path[:count], {})[claim.path] = None

    def rivals(self, sheet: Sheet, path: Path) -> list[Claim]:
        """What unrelated files did at, above or below a path."""
        paths = [*(path[:count] for count in range(1, len(path) + 1)), *self.within.get(path, ())]
        return [claim for one in paths for claim in self.at.get(one, []) if _are_rivals(sheet, claim)]


def _are_rivals(sheet: Sheet, claim: Claim) -> bool:
    return claim.sheet is not sheet and claim.sheet not in sheet.under
