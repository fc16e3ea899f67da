"""Lists a deck that is made from suits and ranks once, in place of card by card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulerun.language.declare import declarations as d
from rulerun.rulebook.book import BookEntry
from rulerun.ruleset.merging.decks import Deck, DeckCard


def with_decks_joined(items: Iterable[tuple[d.Declaration, BookEntry]]) -> Iterator[BookEntry]:
    """A card that differs from most of its deck is still listed, after the deck. So are all, unless most are alike."""
    groups: dict[object, list[tuple[d.Declaration, BookEntry]]] = {}
    for entry, item in items:
        groups.setdefault(entry.node.deck if isinstance(entry.node, DeckCard) else item.path, []).append((entry, item))
    for deck, members in groups.items():
        if not isinstance(deck, Deck):
            yield members[0][1]
            continue
        plain = [replace(item, path="", title="") for _, item in members]
        [(usual, alike)] = Counter(plain).most_common(1)
        if 2 * alike <= len(plain):
            shared = tuple(fact for fact in usual.facts if all(fact in one.facts for one in plain))
            usual = replace(usual, facts=shared, about=usual.about * all(one.about == usual.about for one in plain))
        count = sum(entry.count for entry, item in members if isinstance(entry, d.Kind) and not item.removed)
        yield replace(
            usual,
            path=f"{members[0][1].path.rpartition('.')[0]}.{deck.name}",
            title=deck.entry.text("title") or d.title_of(deck.name),
            facts=(f"{count} cards", *_suits_and_ranks(deck), *usual.facts),
        )
        yield from (item for (_, item), bare in zip(members, plain, strict=True) if bare != usual)


def _suits_and_ranks(deck: Deck) -> Iterator[str]:
    for name, labels in (("suit", deck.suits), ("rank", deck.ranks)):
        if labels:
            yield f"{name}{'s' * (len(labels) > 1)} {', '.join(label.title for label in labels)}"
