"""Works out which entries of a ruleset its house rules touched, and how."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rulerun.language.declare import declarations as d
from rulerun.rulebook.book import Mark
from rulerun.rulebook.facts import sentence
from rulerun.rulebook.wording import rule_in_words
from rulerun.rulebook.wording.edits import changes_a_rule, entry_path, keys_of, node_at
from rulerun.rules import Rules
from rulerun.ruleset.document import Document, Edit, Layer
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.structure import entry_depth

_SHORT = 40
_SPOKEN = {"is": "formula", "to": "formula", "do": "effect", "land": "effect", "if": "condition", "about": "sentence"}


class Marks:
    """The edits of a document, by the path of the entry that each falls in."""

    def __init__(self, rules: Rules, expansions: bool = True) -> None:
        document = rules.document
        self.layers = _marked_layers(document, expansions)
        self.games = [layer for layer in document.layers if layer.role != "part" and layer not in self.layers]
        self._rules, self._root = rules, document.root
        self._given = document.bundle.options
        self._defaults = document.defaults
        self._by = {layer.source: layer.name for layer in self.layers}
        self.edits: dict[str, list[Edit]] = {}
        for edit in document.edits:
            if edit.place.source in self._by:
                self.edits.setdefault(entry_path(edit.path), []).append(edit)

    def of(self, path: str) -> tuple[Mark, ...]:
        marks: list[Mark] = []
        for edit in self.edits.get(path, ()):
            by = self._by[edit.place.source]
            new = node_at(self._root, edit.path)
            last = marks[-1] if marks and marks[-1].by == by else None
            if edit.path == path and edit.verb == "removed":
                marks.append(Mark("removed", by))
            elif edit.verb == "added" and last and last.verb == "removed":
                marks[-1] = Mark("changed", by, "replaced")
            elif edit.verb == "added":
                marks.append(Mark("added", by))
            elif last and last.verb == "changed":
                marks[-1] = Mark("changed", by, f"{last.detail}; {_detail(path, edit, new)}")
            else:
                marks.append(Mark("changed", by, _detail(path, edit, new)))
        if path.startswith("options.") and (name := path.partition(".")[2]) in self._given:
            default = self._defaults[name]
            if default != self._given[name]:
                written = str(default).lower() if isinstance(default, bool) else default
                marks.append(Mark("changed", "this table", f"the default is {written}"))
        return tuple(marks)

    def removed(self) -> Iterator[tuple[str, Node]]:
        """The entries that were taken out, and not put back."""
        for path, edits in self.edits.items():
            last, steps = edits[-1], path.split(".")
            if len(steps) == entry_depth(steps) and last.verb == "removed" and last.path == path and last.old:
                yield path, last.old

    def rewrites(self, path: str) -> bool:
        """Whether a house rule has changed what an entry of the game does."""
        edits = self.edits.get(path, [])
        return (
            bool(edits)
            and edits[0].verb != "added"
            and any(changes_a_rule(one) or one.verb == "added" for one in edits)
        )

    def words_for(self, entry: d.Declaration) -> str:
        """Its `about`, or words made from its rule where that is missing or out of date."""
        about = sentence(entry)
        return about if about and not self._outdates(entry.path) else rule_in_words(self._rules, entry.path) or about

    def _outdates(self, path: str) -> bool:
        """Whether what an entry does was changed by a later file than the one that wrote its `about`."""
        edits = self.edits.get(path, [])
        changing = [one.place.source for one in edits if changes_a_rule(one)]
        telling = [one.place.source for one in edits if one.verb == "added" or keys_of(one) == ["about"]]
        return bool(changing) and changing[-1] not in telling


def game_name(document: Document) -> str:
    """The game to which the house rules are added: the last bundled expansion, and not what that is built on."""
    marked = _marked_layers(document, expansions=False)
    return next((one.name for one in reversed(document.layers) if one.role != "part" and one not in marked), "")


def nearest_first(document: Document, entries: Iterable[d.Declaration]) -> list[d.Declaration]:
    """Those of the file on top and its parts, and then those of each that it is built on."""
    heights = {layer.owner: height for height, layer in enumerate(document.layers)}
    owners = {layer.source: layer.owner for layer in document.layers}
    return sorted(entries, key=lambda entry: -heights[owners[entry.place.source]])


def _marked_layers(document: Document, expansions: bool) -> list[Layer]:
    """A bundled expansion can be marked against its game, until a house rule is put on top: then it is the game."""
    games = {layer.owner for layer in document.layers if layer.role == "game"}
    sources = [layer.source.name for layer in document.layers]
    played = sources[: sources.index(document.bundle.roots[0]) + 1]
    edits = [layer for layer in document.layers if layer.owner not in games]
    expanding = {layer.owner for layer in edits if layer.owner in played and layer.owner.startswith("rulesets/")}
    if not document.bundle.roots[0].startswith("rulesets/"):  # What a house rule includes is a house rule too.
        expanding -= {layer.owner for layer in edits if layer.outermost}
    on_top = [layer for layer in edits if layer.owner not in expanding]
    return on_top or [layer for layer in edits if layer.outermost and expansions]


def _detail(path: str, edit: Edit, new: Node | None) -> str:
    key = edit.path.removeprefix(path).removeprefix(".")
    key = _SPOKEN.get(key, key)
    if edit.verb == "removed":
        return f"no {key}"
    if key == "has" and edit.old and new:
        was = ((name, one.written) for name, one in edit.old.entries.items())
        if changed := [f"{name} was {old}" for name, old in was if new.text(name) != old and len(old) <= _SHORT]:
            return "; ".join(changed)
    if edit.old is None or isinstance(edit.old.value, dict):
        return f"new {key}"
    old = ", ".join(item.written for item in edit.old.items).strip()
    return f"{key} was {old}".strip() if len(old) <= _SHORT and "\n" not in old else f"new {key}"
