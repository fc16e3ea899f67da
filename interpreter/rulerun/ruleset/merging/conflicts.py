"""Remembers which file last wrote to each path, to find two unrelated files that disagree."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.merging.file_stack import StackedFile
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.options import coerced

KeyPath = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Write:
    """What one file does at one path. `outcome` is what it leaves there, in the form that `comparable` gives."""

    stacked: StackedFile
    verb: Literal["adds", "changes", "removes", "sets"]
    path: KeyPath
    place: Place
    outcome: object
    by_tag: bool = False

    def agrees_with(self, other: Write) -> bool:
        return self.path == other.path and self.outcome == other.outcome


def comparable(node: Node | None) -> object:
    """A value for comparing, in which `"2"` is 2, `yes` is true, and true is not 1."""
    if node is None or node.value is None:
        return None
    if isinstance(node.value, dict):
        return {key: comparable(child) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [comparable(item) for item in node.value]
    return repr(coerced(node.value.strip() if isinstance(node.value, str) else node.value))


class ConflictTracker:
    """The writes so far. Two files are rivals when neither extends or includes the other."""

    def __init__(self) -> None:
        self.at: dict[KeyPath, list[Write]] = {}
        self.within: dict[KeyPath, dict[KeyPath, None]] = {}

    def record(self, write: Write) -> None:
        """A write takes the place of those that it overrules."""
        standing = [old for old in self.at.get(write.path, []) if _are_rivals(write.stacked, old)]
        self.at[write.path] = [*standing, write]
        for count in range(1, len(write.path)):
            self.within.setdefault(write.path[:count], {})[write.path] = None

    def forget_tag_changes(self, path: KeyPath) -> None:
        """A change to all that have a tag asks for none of them by name, so it stands in the way of no removal."""
        for inner in self.within.get(path, ()):
            self.at[inner] = [write for write in self.at[inner] if not write.by_tag]

    def rivals(self, stacked: StackedFile, path: KeyPath) -> list[Write]:
        """What unrelated files did at, above or below a path."""
        paths = [*(path[:count] for count in range(1, len(path) + 1)), *self.within.get(path, ())]
        return [write for one in paths for write in self.at.get(one, []) if _are_rivals(stacked, write)]


def _are_rivals(stacked: StackedFile, write: Write) -> bool:
    return write.stacked is not stacked and write.stacked not in stacked.under
