"""Holds the people and bots of a game at one terminal, for the full screen and plain lines alike."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rulerun.bots.seating import Bots
from rulerun.engine.asking import TRY
from rulerun.saves import AutosavedGame


@dataclass
class LocalGame:
    """With `free_undo` a choice can be taken back even after a roll or a revealed card."""

    autosaved: AutosavedGame
    max_turns: int | None = None
    free_undo: bool = False

    @cached_property
    def people(self) -> list[str]:
        return [seat for seat, occupant in self.autosaved.seats.items() if not occupant.bot]

    @cached_property
    def bots(self) -> Bots:
        return Bots({seat: one.bot for seat, one in self.autosaved.seats.items() if one.bot}, self.autosaved.seed)

    @property
    def sole(self) -> str | None:
        """The one person at the screen, from whom nothing of their own need be hidden."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def out_of_turns(self) -> bool:
        game = self.autosaved.game
        return self.max_turns is not None and game.between_turns and game.turn > self.max_turns

    def name(self, seat: str) -> str:
        return self.autosaved.seats[seat].name

    def undo(self) -> str | None:
        """Takes back the last choice that a person made, or else says why not."""
        game = self.autosaved.game
        inputs = (given for record in reversed(game.history) for given in reversed(record.inputs))
        seat = next((given.seat for given in inputs if given.seat in self.people and given.answer != TRY), None)
        if seat is None:
            return "There is no choice to take back."
        if not game.can_undo(seat, fairly=not self.free_undo):
            return "Too late to undo: there has been a roll or a revealed card since. (--free-undo allows it.)"
        game.undo(seat)
        return None
