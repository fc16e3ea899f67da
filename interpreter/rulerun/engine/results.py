"""What came of many unwatched games, as columns with one item for each game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

GameOutcome = tuple[tuple[int, ...], str, bool]  # the winners' seats from 0, the reason, and whether the game finished


@dataclass
class Results:
    """`figures` has a column for each figure, and `fired` for each rule."""

    figures: list[list[int]]
    fired: list[list[int]]
    outcomes: list[GameOutcome] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)

    @classmethod
    def empty(cls, figures: int, rules: int) -> Results:
        return cls([[] for _ in range(figures)], [[] for _ in range(rules)])

    def __len__(self) -> int:
        return len(self.outcomes)

    def add(self, outcome: GameOutcome, turns: int, figures: Sequence[int], fired: Sequence[int]) -> None:
        self.outcomes.append(outcome)
        for column, value in zip((self.turns, *self.figures, *self.fired), (turns, *figures, *fired), strict=True):
            column.append(value)

    def keep_first(self, games: int) -> None:
        del self.outcomes[games:]
        for column in (self.turns, *self.figures, *self.fired):
            del column[games:]
