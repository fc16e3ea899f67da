"""Shows a saved game as it was recorded, without playing any of it again."""

from __future__ import annotations

from pathlib import Path

from rulerun.engine.chance import Chance
from rulerun.engine.faults import FAULTS, explain
from rulerun.engine.narration import Entry, Narrator
from rulerun.engine.table import Table
from rulerun.engine.turns import Result
from rulerun.engine.viewing import Sight
from rulerun.engine.views import View
from rulerun.engine.world import State
from rulerun.ruleset.diagnostics import UsageError, printable, suggestion
from rulerun.saves.save_reader import Story
from rulerun.saves.save_text import read_page


class Recording:
    """A saved game, finished or not. Turn 0 is the set-up. With no seat, each method gives what everyone saw."""

    def __init__(self, story: Story) -> None:
        self.path, self.rules, self.seats = story.path, story.rules, story.seats
        self.result = story.result
        self.turns = range(len(story.turns))
        self._story = story

    def log(self, seat: str | None = None, turn: int | None = None) -> list[Entry]:
        """The whole log, or that of one turn."""
        self._check(seat, turn)
        lines, turns = self._story.lines, self._story.turns
        if turn is not None:
            lines = lines[turns[turn].lines : turns[turn + 1].lines if turn + 1 in self.turns else None]
        return [entry for line in lines if (entry := line.seen_by(seat))]

    def view(self, turn: int, seat: str | None = None) -> View:
        """The position as this turn began."""
        self._check(seat, turn)
        return self._view(self._story.turns[turn].state, seat, None)

    def last_view(self, seat: str | None = None) -> View:
        """The position as the game ended, or else as its last turn began."""
        self._check(seat, None)
        story = self._story
        state = story.last_state or (story.turns[-1].state if story.turns else self.rules.world.start)
        return self._view(state, seat, self.result)

    def _check(self, seat: str | None, turn: int | None) -> None:
        if seat is not None and seat not in self.seats:
            raise UsageError(f"there is no seat '{printable(seat)}'{suggestion(seat, self.seats)}")
        if turn is not None and turn not in self.turns:
            raise UsageError(f"this save has no turn {turn}")

    def _view(self, state: State, seat: str | None, result: Result | None) -> View:
        table = Table(self.rules.watched, len(self.seats), Chance(0))
        table.S = state[:]
        table.narrator = Narrator(self._story.header.names, lambda line: None, lambda race: None)
        who = next((player for player in table.players if player.id == seat), None)
        try:
            return Sight(table, who).view(None, None, result)
        except FAULTS as error:
            raise explain(error, table.program) from None


def recording(path: str | Path) -> Recording:
    """Reads a save without locking or changing it, so it may be one that is being played."""
    return Recording(Story(read_page(Path(path))))
