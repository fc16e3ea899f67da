"""Reads and writes the keys of any entry of a ruleset: in place if this file has the entry, and else under `change`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.names.meanings import node_at
from rulerun.authoring.yaml_edits import Data, Inline, Keys, YamlText
from rulerun.language.syntax.comments import folded_comments, unfolded
from rulerun.language.syntax.keywords import KEYWORDS
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.structure import HOOKS, entry_depth, named_entries

SECTIONS = (
    *("options", "state", "dice", "boards", "spaces", "tiles", "pieces", "zones", "cards"),
    *("values", "actions", "triggers", "figures", "facts"),
)
HEADER = ("rulerun", "name", "part_of", "extends", "about", "players", "include")
FILE_ORDER = (*HEADER, "set", "remove", "change", *SECTIONS)
KEY_ORDER = (
    *("title", "about", "copies", "tags", "suit", "rank", "has", "played_from", "when", *HOOKS, "end_of", "stage"),
    *("may", "if", "limit", "label", "from", "asking", "prefer", "targets", "against", "do", "to", "effect", "until"),
    *("while_in", "triggers", "also"),
)
_INLINE = ("has", "when", "until", "limit", "targets")


def dotted(path: Keys) -> str:
    return ".".join(path)


def name_for(title: str, taken: Iterable[str], otherwise: str) -> str:
    """A name of the effect language that is made of a person's words, and that nothing has yet."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", re.sub("['’]", "", title.lower())))
    stem = "_".join(words[:8])[:60].rstrip("_") or otherwise
    stem = f"{otherwise}_{stem}" if stem[0].isdigit() else stem
    used = {*taken, *KEYWORDS, "yes", "no", "on", "off", "null"}
    return next(name for n in range(1, len(used) + 2) if (name := f"{stem}_{n}" if n > 1 else stem) not in used)


class Entries:
    """The ruleset as one file sees it. A path is an entry's, such as `dice.number`, and any keys within that."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.file = analysis, YamlText(analysis.text)
        self._opened = self.file.root

    def node(self, path: Keys) -> Node | None:
        """In the merged ruleset, as it was before any edit."""
        return node_at(self.analysis.document.root, path) if self.analysis.document else None

    def section(self, section: str) -> Iterator[tuple[Keys, Node]]:
        return named_entries(root, section) if (root := self.node(())) else iter(())

    def is_own(self, path: Keys) -> bool:
        return self.file.has(path[: entry_depth(path)])

    def _changes_over(self, path: Keys) -> Iterator[Keys]:
        """The spots under `change` that replace this value or one that holds it."""
        changes = self.file.get(("change",))
        for written, keys in reversed(changes.items()) if isinstance(changes, dict) else ():
            steps = tuple(written.split("."))
            if path[: len(steps)] == steps and isinstance(keys, dict) and keys.keys() & path[len(steps) :][:1]:
                yield "change", written, *path[len(steps) :]

    def changes_within(self, path: Keys) -> list[Keys]:
        changes = self.file.get(("change",))
        written = changes if isinstance(changes, dict) else ()
        return [("change", one) for one in written if f"{one}.".startswith(f"{dotted(path)}.")]

    def in_file(self, path: Keys) -> Keys:
        """Where this file has the value, or would have it."""
        if changed := next(self._changes_over(path), None):
            return changed
        if self.is_own(path):
            return path
        count = len(path) - 1
        while count > entry_depth(path) and not ((node := self.node(path[:count])) and isinstance(node.value, dict)):
            count -= 1
        return "change", dotted(path[:count]), *path[count:]

    def get(self, path: Keys, default: Data = None) -> Data:
        if self.file.has(spot := self.in_file(path)) or spot == path:
            found = self.file.get(spot)
        else:
            found = node.plain() if (node := self.node(path)) else None
        return default if found is None else found

    def mapping(self, path: Keys) -> dict[str, Data]:
        return found if isinstance(found := self.get(path), dict) else {}

    def text(self, path: Keys) -> str:
        """As the effect language reads it."""
        if (node := self.node(path)) and isinstance(node.value, str) and folded_comments(node):
            return unfolded(node, path[-1] in ("do", "effect", "land")).rstrip()
        found = self.get(path, "")
        return str(found).lower() if isinstance(found, bool) else str(found).rstrip()

    def _inherited(self, path: Keys) -> list[Data]:
        """What this file's `change` took the place of, as a list of one. It is empty if that is not known."""
        edits = self.analysis.document.edits if self.analysis.document else []
        own = [one for one in edits if one.path == dotted(path) and one.place.source == self.analysis.source]
        if own:
            return [] if any(one.by_tag for one in own) else [own[0].old and own[0].old.plain()]
        node = self.node(path)
        untouched = not any(self._opened.at(spot) for spot in self._changes_over(path))
        return [node and node.plain()] if untouched else []

    def was(self, path: Keys) -> Data:
        """The value that the game gives, where this file changes it."""
        return next(iter(self._inherited(path)), None) if any(self._changes_over(path)) else None

    def set(self, path: Keys, value: Data) -> None:
        """None takes the key away. A change back to what the game has leaves no trace."""
        spot = self.in_file(path)
        if spot[0] != "change" and not self.is_own(path):
            raise UsageError(f"there is no '{dotted(path)}' any more")
        if spot[0] == "change" and self.node(path[: entry_depth(path)]) is None:
            raise UsageError(f"there is no '{dotted(path[: entry_depth(path)])}' to change")
        is_change = spot[0] == "change" and len(spot) == 3
        if is_change and [_trimmed(one) for one in self._inherited(path)] == [_trimmed(value)]:
            self.file.delete(spot)
        elif value is None and not is_change:
            self.file.delete(spot, keep=3 if spot[0] == "change" else entry_depth(path))
            if spot[0] == "change" and self.file.get(spot[:3]) == {}:
                self.set(path[: len(path) - len(spot) + 3], None)
        else:
            self.write(spot, value)

    def write(self, spot: Keys, value: Data) -> None:
        """Sets a value of this file, and makes what leads to it in the style and the order that the games use."""
        while len(spot) > 1 and not isinstance(self.file.get(spot[:-1]), dict):
            is_short = not isinstance(value, dict) and (not isinstance(value, str) or not re.search(r"\W", value))
            inline = spot[-2] in _INLINE or (spot[0] == "change" and len(spot) == 3)
            spot, value = spot[:-1], (Inline if inline and is_short else dict)({spot[-1]: value})
        self.file.set(spot, value, FILE_ORDER if len(spot) == 1 else KEY_ORDER)

    def rename(self, path: Keys, key: str) -> None:
        """Gives the value of a key to another key."""
        spot = self.in_file(path)
        if spot[0] != "change" or len(spot) > 3:
            self.file.rename(spot, key)
            return
        value = self.get(path)
        self.set((*path[:-1], key), value)
        self.set(path, None)


def _trimmed(value: Data) -> Data:
    return (type(value), value.rstrip() if isinstance(value, str) else value)
