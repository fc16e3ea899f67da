"""Holds a game at one terminal and its flags, for the full screen and plain lines alike."""

from __future__ import annotations

from collections.abc import Callable

from rulerun.saves import AutosavedGame
from rulerun.session.screens import NotNow
from rulerun.session.session import Session


class LocalGame:
    """With `free_undo` a choice can be taken back even after a roll or a revealed card.

    `now` is the session's clock. It goes on only while the terminal waits, so reading the rules holds the game up.
    """

    def __init__(self, autosaved: AutosavedGame, max_turns: int | None = None, free_undo: bool = False) -> None:
        self.autosaved, self.free_undo = autosaved, free_undo
        self.now = 0.0
        self.session = Session(autosaved, lambda: self.now)
        self.session.last_turn = max_turns
        self.seating = self.session.seating

    def undo(self, take_back: Callable[[bool], object]) -> tuple[bool, str]:
        """Whether it was done, and what to tell the people."""
        try:
            take_back(self.free_undo)
        except NotNow as refusal:
            return False, f"{refusal}{' (--free-undo allows it.)' * (refusal.code == 'too-late')}"
        return True, "The last choice is taken back."
