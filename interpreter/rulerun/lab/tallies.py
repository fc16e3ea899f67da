"""Keeps whole-number sums over games. They add up exactly, so how games were split into batches cannot show."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

MOST_ENDINGS = 200  # A reason may hold a score or a card's name, so there is no bound on how many there are.


class Key(NamedTuple):
    """Something counted in each game, such as `wins` of seat `1`, `turns`, or the `firings` of `actions.turn`."""

    group: str
    name: str = ""


TURNS, NO_WINNER, UNFINISHED = Key("turns"), Key("no_winner"), Key("unfinished")
SCORE = Key("score")  # of all seats together


@dataclass
class Sums:
    """The sum of each count over the games, and the sum of its squares."""

    totals: Counter[Key] = field(default_factory=Counter)
    squares: Counter[Key] = field(default_factory=Counter)

    def add(self, other: Sums) -> None:
        self.totals.update(other.totals)
        self.squares.update(other.squares)

    def drop(self, key: Key) -> None:
        del self.totals[key], self.squares[key]


# For a pair: the sum of one side's firings of a rule times one side's turns in the same game. The sides come first,
# with 0 for the base. They say how closely firings follow length, which an interval by the turn needs.
Products = Counter[tuple[int, int, Key]]


@dataclass
class Tally:
    """All that is kept of a study's games. Its size does not depend on their number."""

    games: int
    sums: list[Sums]  # by variant
    lengths: list[Counter[int]]  # by variant: how many games took each number of turns
    changes: list[Sums]  # by pair: of the house rule's count less the base's, game by game
    products: list[Products]  # by pair
    endings: dict[str, None] = field(default_factory=dict)  # in the order first seen
    switches: set[Key] = field(default_factory=set)  # the figures that are true or false
    first_unfinished: dict[int, int] = field(default_factory=dict)  # by variant: the game's number, from 0
    unscored: set[int] = field(default_factory=set)  # the variants in which a stopped game had no score

    @classmethod
    def empty(cls, variants: int, pairs: int) -> Tally:
        lengths: list[Counter[int]] = [Counter() for _ in range(variants)]
        products: list[Products] = [Counter() for _ in range(pairs)]
        return cls(0, [Sums() for _ in range(variants)], lengths, [Sums() for _ in range(pairs)], products)

    def add(self, later: Tally) -> None:
        """Takes in the games that follow these. The order decides which endings are kept when there are too many."""
        self.games += later.games
        self.switches |= later.switches
        self.unscored |= later.unscored
        self.first_unfinished = later.first_unfinished | self.first_unfinished
        for products, further in zip(self.products, later.products, strict=True):
            products.update(further)
        for mine, theirs in zip(self.sums + self.changes, later.sums + later.changes, strict=True):
            mine.add(theirs)
        for lengths, more in zip(self.lengths, later.lengths, strict=True):
            lengths.update(more)
        for reason in later.endings:
            if len(self.endings) < MOST_ENDINGS:
                self.endings[reason] = None
            elif reason not in self.endings:
                for sums in self.sums + self.changes:
                    sums.drop(Key("endings", reason))
