"""Shows a saved game as it was recorded, without playing any of it again."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from rulerun.engine.chance import Chance
from rulerun.engine.faults import FAULTS, explain
from rulerun.engine.game import Snapshot
from rulerun.engine.runtime import Runtime
from rulerun.engine.seats.narration import Entry, Narrator
from rulerun.engine.seats.viewing import Viewer
from rulerun.engine.turns import Result
from rulerun.engine.views import View
from rulerun.ruleset.diagnostics import UsageError, printable, suggestion
from rulerun.saves.save_reader import ParsedSave
from rulerun.saves.save_text import SaveText


class Recording:
    """A saved game, finished or not. Turn 0 is the set-up. With no seat, each method gives what everyone saw."""

    def __init__(self, parsed: ParsedSave) -> None:
        self.path, self.rules, self.seats = parsed.path, parsed.rules, parsed.seats
        self.result = parsed.result
        self.turns = range(len(parsed.turns))
        self._parsed = parsed

    def log(self, seat: str | None = None, turn: int | None = None) -> list[Entry]:
        """The whole log, or that of one turn."""
        self._check(seat, turn)
        lines, turns = self._parsed.lines, self._parsed.turns
        if turn is not None:
            lines = lines[turns[turn].lines : turns[turn + 1].lines if turn + 1 in self.turns else None]
        return [entry for line in lines if (entry := line.seen_by(seat))]

    def view(self, turn: int, seat: str | None = None) -> View:
        """The position as this turn began."""
        self._check(seat, turn)
        return self._view(self._parsed.turns[turn].state, seat, None)

    def last_view(self, seat: str | None = None) -> View:
        """The position as the game ended, or else as its last turn began."""
        self._check(seat, None)
        parsed = self._parsed
        state = parsed.last_state or (parsed.turns[-1].state if parsed.turns else self.rules.world.start)
        return self._view(state, seat, self.result)

    def last_played(self, seat: str | None = None) -> int:
        """The last turn in which anything was seen to happen."""
        last = len(self.turns) - 1
        return last if last > 0 and (self.result or self.log(seat, last)) else max(0, last - 1)

    def view_after(self, turn: int, seat: str | None = None) -> View:
        """The position as this turn left it, or as it began if it is not over."""
        view = self.view(turn + 1, seat) if turn + 1 in self.turns else self.last_view(seat)
        return replace(view, turn=turn, active=self.view(turn, seat).active) if self.turns else view

    def _check(self, seat: str | None, turn: int | None) -> None:
        if seat is not None and seat not in self.seats:
            raise UsageError(f"there is no seat '{printable(seat)}'{suggestion(seat, self.seats)}")
        if turn is not None and turn not in self.turns:
            raise UsageError(f"this save has no turn {turn}")

    def _view(self, state: Snapshot, seat: str | None, result: Result | None) -> View:
        runtime = Runtime(self.rules.watched, len(self.seats), Chance(0))
        runtime.state = state[:]
        runtime.narrator = Narrator(self._parsed.header.names, lambda line: None, lambda race: None)
        who = next((player for player in runtime.players if player.id == seat), None)
        try:
            return Viewer(runtime, who).view(None, None, result)
        except FAULTS as error:
            raise explain(error, runtime.program) from None


def recording(path: str | Path) -> Recording:
    """Reads a save without locking or changing it, so it may be one that is being played."""
    return Recording(ParsedSave(SaveText(Path(path))))
