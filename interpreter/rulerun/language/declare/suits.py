"""Works out what a card's `suit` and `rank` give it: tags, a number, and the look of a playing card."""

from __future__ import annotations

from dataclasses import replace

from rulerun.engine.things import Kind, Look
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.kinds import declare_tag
from rulerun.ruleset.merging.decks import DeckCard, Label, implied_tags, known_ranks, lone, rank_of, usual_looks
from rulerun.ruleset.nodes import Node

_CORNER_LETTERS = 3


class Suits:
    """The suits and ranks of all the decks of a ruleset, which a lone card may have too."""

    def __init__(self, declared: Declared) -> None:
        self._declared = declared
        nodes = [entry.node for entry in d.members(declared.ruleset.cards)]
        self._ranks = known_ranks(nodes)
        self._suits = {one.suit.tag: one.suit for one in reversed(nodes) if isinstance(one, DeckCard) and one.suit}

    def completed(self, entry: d.Card) -> d.Card:
        """The entry with its implied tags written out, and what its look does not give filled in."""
        implied = (tag for tag in implied_tags(entry.node, self._ranks) if tag.written != entry.name)
        return replace(entry, tags=(*implied, *entry.tags), look=self._look(entry))

    def suit_and_rank(self, entry: d.Card, kind: Kind) -> tuple[Kind | None, int]:
        """For an entry whose tags are declared."""
        self._report_hidden(entry)
        written, rank = lone(entry.node, "suit"), rank_of(entry.node, self._ranks)
        if rank and rank.tag not in ("", entry.name):
            self._tag(Node(rank.tag, rank.keys.name_place), rank)
        suit = None
        if written:
            suit = kind if written.written == entry.name else self._tag(written, self._suits.get(written.written))
        return suit, (rank and rank.number) or 0

    def _tag(self, written: Node, label: Label | None) -> Kind | None:
        tag = declare_tag(self._declared, "card", written.written, written.place, written=False)
        if tag and label and (title := label.keys.text("title")):
            tag.title = title[:1].upper() + title[1:]
        return tag

    def _look(self, entry: d.Card) -> Look:
        node, look = entry.node, entry.look
        written, rank = lone(node, "suit"), rank_of(node, self._ranks)
        if not isinstance(node, DeckCard) and not (written and rank):
            return look
        if written:
            suit = self._suits.get(written.written) or Label(written.written, Node({}, written.place))
            usual = {"symbol": suit.title[:1].upper(), **usual_looks().get(suit.tag, {})}
            drawn = usual | {key: one.written for key, one in suit.keys.section("look").items()}
            look = replace(look, symbol=look.symbol or drawn["symbol"], colour=look.colour or drawn.get("colour", ""))
        return replace(look, corner=look.corner or self._corner(node, rank)) if rank else look

    def _corner(self, card: Node, rank: Label) -> str:
        """A numeral, or an initial. Of two words with one initial, the lower rank takes a second letter."""
        if given := rank.keys.section("look").get("corner"):
            return given.written
        if rank.numeral and not rank.keys.get("title"):
            return rank.title if len(rank.title) <= _CORNER_LETTERS else ""
        others = card.deck.ranks if isinstance(card, DeckCard) else self._ranks.values()
        alike = [one for one in others if one.title[:1].upper() == rank.title[:1].upper() and not one.numeral]
        highest = max(alike, key=lambda one: one.number or 0, default=rank)
        return rank.title[: 1 if highest.tag == rank.tag else 2].capitalize()

    def _report_hidden(self, entry: d.Card) -> None:
        """State comes before a built-in, so `card.rank` would not be what the card's own key says."""
        declared = self._declared
        for key in ("suit", "rank"):
            state, written = declared.state.get(f"state.card.{key}"), entry.node.get(key)
            if written and state and declared.symbols.find("card.", key, written.place) is state:
                message = f"'card.{key}' would mean the state at {state.place}, and not this; give that another name"
                declared.report.error(written.name_place, "name-clash", message)
