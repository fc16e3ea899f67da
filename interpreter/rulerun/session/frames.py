"""Records a view at each line of the log, so that what happened at once can be shown at a pace that people follow."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulerun.engine.chance import PICK, SHUFFLE, Outcome
from rulerun.engine.game import Game, Watcher
from rulerun.engine.seats.narration import Line
from rulerun.engine.views import RaceView
from rulerun.session.screens import Picture, Screen

MOST_FRAMES = 120  # in a row; the lines after these come all at once
TURN_SECONDS = 0.25
RACE_RESULT_SECONDS = 1.4


@dataclass(frozen=True)
class Frame:
    """A picture for each viewer who learns something here. It is to stay for `hold` seconds at the normal pace."""

    pictures: dict[str | None, Picture]
    hold: float
    race_over: bool = False


class FrameRecorder(Watcher):
    """While people are `racing` nothing may hold them up, so no frames are taken."""

    def __init__(self, screens: Sequence[Screen]) -> None:
        self.frames: deque[Frame] = deque()
        self.racing = False
        self._screens = screens
        self._rolled: dict[str, None] = {}
        self._taken = 0

    @property
    def rolled(self) -> tuple[str, ...]:
        return tuple(self._rolled)

    def caught_up(self) -> None:
        """Every screen has been shown where the game stands."""
        self._rolled.clear()
        self._taken = 0

    def chanced(self, game: Game, outcome: Outcome) -> None:
        if outcome[0] not in (SHUFFLE, PICK):
            self._rolled[outcome[0]] = None

    def said(self, game: Game, line: Line) -> None:
        if self.racing or line.kind == "trace" or self._taken >= MOST_FRAMES:
            return
        if line.text is None:  # A pause would tell the others that something was said.
            readers = self._viewers() & set(line.private)
            if readers and len(self.frames) < 2 * MOST_FRAMES:
                self.frames.append(Frame({seat: Picture(game.view(seat), len(game.lines)) for seat in readers}, 0))
        else:
            self._take(game, min(1.6, 0.45 + 0.02 * len(line.text)) if line.kind == "say" else TURN_SECONDS)

    def race_ended(self, game: Game, race: RaceView) -> None:
        self.racing = False
        if self._taken < MOST_FRAMES:
            self._take(game, RACE_RESULT_SECONDS, race)

    def undone(self, game: Game) -> None:
        self.frames.clear()
        self.racing = False
        self.caught_up()

    def _viewers(self) -> set[str | None]:
        """A shared screen may be covered before its frames are shown."""
        return {screen.viewer for screen in self._screens} | {None for screen in self._screens if screen.shared}

    def _take(self, game: Game, hold: float, race: RaceView | None = None) -> None:
        views = {seat: replace(game.view(seat), race=race) if race else game.view(seat) for seat in self._viewers()}
        pictures = {seat: Picture(view, len(game.lines), self.rolled, bool(race)) for seat, view in views.items()}
        self.frames.append(Frame(pictures, hold, bool(race)))
        self._rolled.clear()
        self._taken += 1
