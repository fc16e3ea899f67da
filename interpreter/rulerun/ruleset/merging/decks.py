"""Turns an entry with several suits or ranks into an ordinary entry for each card."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise, product
from pathlib import Path

from rulerun.ruleset import limits
from rulerun.ruleset.merging.copying import Copier
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.structure import EntryFault

_UNITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


@dataclass(frozen=True)
class Label:
    """One suit or rank. `keys` are what a mapping gives to its cards, and `keys.name_place` is where it is written."""

    tag: str
    keys: Node
    number: int | None = None  # of a rank, unless it is a lone word, which means what it does in the other decks
    numeral: bool = False  # it is written as a number

    @property
    def title(self) -> str:
        """As it stands within a sentence."""
        return self.keys.text("title") or (str(self.number) if self.numeral else self.tag.replace("_", " "))


@dataclass(frozen=True, eq=False)
class Deck:
    name: str
    entry: Node  # as it is written
    suits: tuple[Label, ...]
    ranks: tuple[Label, ...]

    @property
    def size(self) -> int:
        return max(1, len(self.suits)) * max(1, len(self.ranks))

    def cards(self) -> Iterator[tuple[str, Label | None, Label | None]]:
        """The name, suit and rank of each, suit by suit in rising rank."""
        for suit, rank in product(self.suits or [None], self.ranks or [None]):
            tag = rank.tag if rank else self.name
            yield f"{tag}_of_{suit.tag}" if suit else f"{self.name}_{tag}", suit, rank


@dataclass(eq=False)
class DeckCard(Node):
    """The entry of one card of a deck. The tags of its deck and its rank stay, whatever is changed in it."""

    deck: Deck = field(kw_only=True, repr=False)
    suit: Label | None = field(kw_only=True, repr=False)
    rank: Label | None = field(kw_only=True, repr=False)


def spelt(number: int) -> str:
    """A number as a name."""
    if number < 0:
        return f"minus_{spelt(-number)}"
    if number < 20:
        return (*_UNITS, *_TEENS)[number]
    if number >= 1000:
        return f"rank_{number}"
    whole, rest = divmod(number, 10 if number < 100 else 100)
    head = _TENS[whole - 2] if number < 100 else f"{_UNITS[whole]}_hundred"
    return f"{head}_{spelt(rest)}" if rest else head


def names_several(written: Node | None) -> bool:
    """Whether a `suit` or a `rank` makes its entry a deck."""
    return written is not None and (bool(written.entries) or len(written.items) > 1)


def deck_of(name: str, entry: Node) -> Deck | None:
    suit, rank = entry.get("suit"), entry.get("rank")
    if not names_several(suit) and not names_several(rank):
        return None
    return Deck(name, entry, tuple(Label(word, keys) for word, keys in _listed(suit)), tuple(_ranks(rank)))


def _listed(written: Node | None) -> list[tuple[str, Node]]:
    if written is None or isinstance(written.value, dict):
        return list(written.entries.items()) if written else []
    return [(item.written, Node({}, item.place)) for item in written.items]


def _ranks(written: Node | None) -> Iterator[Label]:
    listed, number = _listed(written), 0
    for word, keys in listed:
        if re.fullmatch("-?[0-9]+", word):
            yield Label(spelt(number := int(word)), keys, number, numeral=True)
        else:
            yield Label(word, keys, (number := number + 1) if len(listed) > 1 else None)


def fault_of_deck(deck: Deck) -> EntryFault | None:
    seen: dict[str, str] = {}
    for key, labels in (("suit", deck.suits), ("rank", deck.ranks)):
        for label in labels:
            if other := seen.get(label.tag):
                where = f"in '{key}' twice" if other == key else "both a suit and a rank"
                return EntryFault("duplicate-item", f"'{label.tag}' is {where}", label.keys)
            seen[label.tag] = key
    for low, high in pairwise(deck.ranks):
        if (high.number or 0) <= (low.number or 0):
            after = low.title if low.numeral else f"'{low.tag}', which counts as {low.number}"
            cure = f"list them from the lowest, or write '{high.tag}' to count on"
            return EntryFault("out-of-range", f"ranks must rise, and {high.number} follows {after}; {cure}", high.keys)
    for label in deck.ranks:
        if abs(label.number or 0) > limits.NUMBER:
            return EntryFault("out-of-range", f"a rank is at most {limits.NUMBER:,} either side of 0", label.keys)
    return None


def entries_of(deck: Deck, copier: Copier) -> Iterator[tuple[str, DeckCard]]:
    """What a rank gives holds over what a suit gives, and that over the deck's own keys."""
    written, place = deck.entry, deck.entry.name_place
    for name, suit, rank in deck.cards():
        card = DeckCard({}, written.place, written.key, broken=written.broken, deck=deck, suit=suit, rank=rank)
        card.entries["look"] = Node({}, place)
        for giver in (written, *(label.keys for label in (suit, rank) if label)):
            for key, node in giver.entries.items():
                if key not in ("suit", "rank", "title"):
                    _give(card, key, copier.copy(node, place))
        card.entries["title"] = Node(_title(deck, suit, rank), place)
        if suit:
            card.entries["suit"] = _lone(suit.tag, suit, written.entries["suit"])
        if rank:
            card.entries["rank"] = _lone(
                rank.tag if rank.number is None else rank.number, rank, written.entries["rank"]
            )
        yield name, card


def _give(card: Node, key: str, node: Node) -> None:
    if (old := card.get(key)) and key in ("has", "look"):
        node.value = old.entries | node.entries
    elif old and key == "tags":
        node.value = old.items + node.items
    card.entries[key] = node


def _lone(value: str | int, label: Label, written: Node) -> Node:
    return Node([Node(value, label.keys.name_place)], written.place, written.key)


@cache
def usual_looks() -> dict[str, dict[str, str]]:
    """The look of each suit that needs none given: the four of a common pack, and those named after colours."""
    looks: dict[str, dict[str, str]] = json.loads(Path(__file__).with_name("suit_looks.json").read_text("utf-8"))
    return looks


def _title(deck: Deck, suit: Label | None, rank: Label | None) -> str:
    noun = deck.entry.text("title") or deck.name.replace("_", " ").strip()
    what = rank.title if rank else noun
    if suit is None:
        title = f"{noun} {what}"
    else:
        is_colour = usual_looks().get(suit.tag, {}).get("colour") == suit.tag
        title = f"{suit.title} {what}" if is_colour else f"{what} of {suit.title}"
    return title[:1].upper() + title[1:]


def lone(card: Node, key: str) -> Node | None:
    """The one suit or rank of a card."""
    return next((item for item in card.each(key) if not isinstance(item.value, dict)), None)


def known_ranks(cards: Iterable[Node]) -> dict[str | int, Label]:
    """The ranks of the decks among these cards, by tag and by number. The first deck to have one counts."""
    known: dict[str | int, Label] = {}
    for card in cards:
        if isinstance(card, DeckCard) and card.rank and card.rank.number is not None:
            known.setdefault(card.rank.tag, card.rank)
            known.setdefault(card.rank.number, card.rank)
    return known


def rank_of(card: Node, known: Mapping[str | int, Label]) -> Label | None:
    """A card's rank. A lone one is that of a deck if it can be, and otherwise a number has no tag and a word is 1."""
    if (written := lone(card, "rank")) is None:
        return None
    keys = Node({}, written.place)
    if isinstance(written.value, int):
        label = known.get(written.value) or Label("", keys, written.value, numeral=True)
    else:
        label = known.get(written.written) or Label(written.written, keys, 1)
    if isinstance(card, DeckCard) and card.rank:
        return card.rank if card.rank.number == label.number else replace(card.rank, number=label.number)
    return replace(label, keys=replace(label.keys, place=written.place, key=None))


def implied_tags(card: Node, known: Mapping[str | int, Label]) -> list[Node]:
    """The tags that a card has without `tags`: those of its deck, its suit and its rank."""
    tags = [Node(card.deck.name, card.name_place)] if isinstance(card, DeckCard) else []
    tags += [suit] if (suit := lone(card, "suit")) else []
    return tags + ([Node(rank.tag, rank.keys.name_place)] if (rank := rank_of(card, known)) and rank.tag else [])
