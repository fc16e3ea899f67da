"""Finds the entries that a path means when it names a tag, a group or a deck in place of one entry."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulerun.ruleset.merging.conflicts import KeyPath
from rulerun.ruleset.merging.decks import DeckCard, implied_tags, known_ranks
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.structure import GROUPED, named_entries

TAGGED = ("cards", "tiles", "spaces", "pieces")


@dataclass(frozen=True)
class Tagged:
    """A path such as `cards.item.when`: every entry of a section that has a tag, and the way on within each."""

    section: str
    tag: str
    within: KeyPath

    def entries(self, root: Node) -> list[tuple[KeyPath, Node]]:
        """The path of each entry, and its tag as it is written."""
        return [(path, tag) for path, tag in tags_in(root, self.section) if tag.written == self.tag]


def tags_in(root: Node, section: str) -> Iterator[tuple[KeyPath, Node]]:
    entries = list(named_entries(root, section))
    ranks = known_ranks(entry for _, entry in entries)
    for path, entry in entries:
        tags = [*entry.each("tags"), *(implied_tags(entry, ranks) if section == "cards" else ())]
        if section in GROUPED:
            tags.append(Node(path[1], entry.name_place))
        yield from ((path, tag) for tag in {tag.written: tag for tag in tags}.values())


def tagged_by(root: Node, path: KeyPath, keys: tuple[str, ...]) -> Tagged | None:
    """None if the path is that of one entry, or of nothing. `keys` are those that an entry of its section can have."""
    if len(path) < 2 or path[0] not in TAGGED:
        return None
    section, name, *rest = path
    named = root.section(section).get(name)
    if named and (section not in GROUPED or (rest and rest[0] in named.entries)):
        return None
    decks = {card.deck.name for card in named.entries.values() if isinstance(card, DeckCard)} if named else set()
    if rest and rest[0] in decks:
        return Tagged(section, rest[0], tuple(rest[1:]))
    tagged = Tagged(section, name, tuple(rest))
    is_carried = (tag.written == name for _, tag in tags_in(root, section))
    return tagged if (not rest or rest[0] in keys) and any(is_carried) else None
