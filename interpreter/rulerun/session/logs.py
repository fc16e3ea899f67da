"""Keeps the log as each seat reads it, so that a long game costs no more to show than a short one."""

from __future__ import annotations

from rulerun.engine.game import Game
from rulerun.engine.seats.narration import Entry


class SeatLog:
    """`entries` only ever grows. When an undo takes some back, another list takes its place."""

    def __init__(self, game: Game, seat: str | None) -> None:
        self._game, self._seat = game, seat
        self.entries: list[Entry] = []
        self._counts = [0]  # for each length of the game's log, how many entries the seat had by then

    def count(self, lines: int) -> int:
        """How many entries come from the game's first `lines` lines."""
        for line in self._game.lines[len(self._counts) - 1 : lines]:
            if entry := line.seen_by(self._seat):
                self.entries.append(entry)
            self._counts.append(len(self.entries))
        return self._counts[lines]

    def rewind(self) -> None:
        del self._counts[len(self._game.lines) + 1 :]
        if len(self.entries) > self._counts[-1]:
            self.entries = self.entries[: self._counts[-1]]
