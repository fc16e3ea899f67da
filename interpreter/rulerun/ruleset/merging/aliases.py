"""Finds the later entries of bundled files that share a name with a person's own, and so need another id."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.merging.conflicts import KeyPath
from rulerun.ruleset.merging.decks import deck_of
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import Ages, alias
from rulerun.ruleset.structure import entry_depth, named_entries

# Names in these sections need to differ only within their own. All the rest name things or the rules that ask.
_APART = ("options", "state", "values", "figures", "facts")
_SECTIONS = (*_APART, "dice", "boards", "spaces", "tiles", "cards", "pieces", "zones", "actions", "triggers")


def _entries(roots: Iterable[Node]) -> Iterator[tuple[KeyPath, Node]]:
    """With the cards that each deck stands for."""
    room = limits.DECK_CARDS
    for path, node in (found for root in roots for section in _SECTIONS for found in named_entries(root, section)):
        if path[0] != "cards" or (deck := deck_of(path[-1], node)) is None:
            yield path, node
        elif (room := room - deck.size) >= 0:
            yield from (((*path[:-1], name), node) for name, _, _ in deck.cards())


def _identity(path: KeyPath) -> KeyPath:
    return path if path[0] in _APART else path[-1:]


class Aliases:
    def __init__(self, ages: Ages, roots: Iterable[Node], also: Container[str]) -> None:
        """`also` are the paths of later entries that are to have an alias in any case."""
        self._ages = ages
        aged = [(path, ages.of_entry(".".join(path), node.name_place)) for path, node in _entries(roots)]
        own = {_identity(path) for path, age in aged if age == "own"}
        later = (path for path, age in aged if age == "later")
        self._paths = {path for path in later if _identity(path) in own or ".".join(path) in also}

    @property
    def paths(self) -> list[str]:
        return sorted(map(".".join, self._paths))

    def to_add(self, path: KeyPath, place: Place) -> KeyPath:
        """The path under which an entry that is written at this place joins the document."""
        return (*path[:-1], alias(path[-1])) if path in self._paths and self._ages.is_bundled(place) else path

    def meant_by_tag(self, tagged: list[tuple[KeyPath, Node]], place: Place) -> list[KeyPath]:
        """Of the entries with one tag, those that it means at this place: a person's own, before a game's later one."""
        later = [path for path, tag in tagged if self._ages.of_word(tag.written, tag.place) == "later"]
        rest = [path for path, tag in tagged if self._ages.of_word(tag.written, tag.place) != "later"]
        return (later or rest) if self._ages.is_bundled(place) else (rest or later)

    def to_edit(self, root: Node, path: KeyPath, place: Place) -> KeyPath:
        """The path in the document that `change`, `remove` or `set` means by this one."""
        depth = entry_depth(path)
        if path[:depth] not in self._paths:
            return path
        ids = root.section(path[0]) if depth == 2 else (root.get(path[0]) or root).section(path[1])
        return (*path[: depth - 1], self._ages.id_for(path[depth - 1], place, ids), *path[depth:])
