"""What came of many unwatched games, as columns with one item for each game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest
from typing import Any

GameOutcome = tuple[tuple[int, ...], str, bool]  # the winners' seats from 0, the reason, and whether the game finished


@dataclass
class Results:
    """`figures` has a column for each figure, and `fired` for each rule.

    `scores` is empty if the rules have no `score`. A game's are by seat, or `()` if they could not be worked out.
    """

    figures: list[list[int]]
    fired: list[list[int]]
    outcomes: list[GameOutcome] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    scores: list[tuple[int, ...]] = field(default_factory=list)

    @classmethod
    def empty(cls, figures: int, rules: int) -> Results:
        return cls([[] for _ in range(figures)], [[] for _ in range(rules)])

    def __len__(self) -> int:
        return len(self.outcomes)

    @property
    def _columns(self) -> list[list[Any]]:
        return [self.outcomes, self.turns, self.scores, *self.figures, *self.fired]

    def add(self, outcome: GameOutcome, turns: int, figures: Sequence[int], fired: Sequence[int]) -> None:
        self.outcomes.append(outcome)
        for column, value in zip((self.turns, *self.figures, *self.fired), (turns, *figures, *fired), strict=True):
            column.append(value)

    def keep_first(self, games: int) -> None:
        for column in self._columns:
            del column[games:]

    def deal_from(self, piles: Sequence[Results], games: int) -> None:
        """Adds so many games, taking one from each pile in turn."""
        for column, *theirs in zip(self._columns, *(pile._columns for pile in piles), strict=True):
            column += islice(chain.from_iterable(zip_longest(*theirs)), games)
