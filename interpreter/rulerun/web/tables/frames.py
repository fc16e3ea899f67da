"""Records a view at each line of the log, to be shown at a pace that people can follow."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from rulerun.engine.chance import PICK, SHUFFLE, Outcome
from rulerun.engine.game import Game, Watcher
from rulerun.engine.seats.narration import Line
from rulerun.engine.views import RaceView
from rulerun.web.tables.screens import Screen
from rulerun.web.view_json import Json, ViewEncoder, to_json

MOST_FRAMES = 80  # between two questions; the lines after these come all at once
RACE_RESULT_SECONDS = 1.6


@dataclass
class BrowserFrame:
    """`lines` counts the log so far, and `hold` is how many seconds the frame stays before the next."""

    views: dict[Screen, Json]
    lines: int
    hold: float
    extras: Json


class BrowserRecorder(Watcher):
    """While people are `racing` nothing may hold them up, so no frames are taken."""

    def __init__(self, screens: list[Screen]) -> None:
        self.frames: deque[BrowserFrame] = deque()
        self.racing = False
        self._screens = screens
        self._rolled: dict[str, None] = {}
        self._encoder = ViewEncoder()

    def views_for(self, game: Game, screens: Sequence[Screen]) -> dict[Screen, Json]:
        by_viewer = {viewer: self._encoder.view(game.view(viewer)) for viewer in {screen.viewer for screen in screens}}
        return {screen: by_viewer[screen.viewer] for screen in screens}

    def rolls(self, keep: bool = False) -> Json:
        """The dice rolled since everyone last saw the table, since a die may land as it lay."""
        extras = {"rolled": list(self._rolled)} if self._rolled else {}
        if not keep:
            self._rolled.clear()
        return extras

    def forget(self, screen: Screen) -> None:
        for frame in self.frames:
            frame.views.pop(screen, None)

    def chanced(self, game: Game, outcome: Outcome) -> None:
        if outcome[0] not in (SHUFFLE, PICK):
            self._rolled[outcome[0]] = None

    def said(self, game: Game, line: Line) -> None:
        if self.racing or len(self.frames) >= MOST_FRAMES:
            return
        if line.text is None:
            readers = [screen for screen in self._screens if screen.viewer in line.private]
            self.frames.append(BrowserFrame(self.views_for(game, readers), len(game.lines), 0, {}))
        else:
            hold = min(1.8, 0.6 + len(line.text) / 50) if line.kind == "say" else 0.2
            self.frames.append(BrowserFrame(self.views_for(game, self._screens), len(game.lines), hold, self.rolls()))

    def race_ended(self, game: Game, race: RaceView) -> None:
        self.racing = False
        if len(self.frames) < MOST_FRAMES:
            views = {
                screen: view | {"race": to_json(race)} for screen, view in self.views_for(game, self._screens).items()
            }
            self.frames.append(BrowserFrame(views, len(game.lines), RACE_RESULT_SECONDS, self.rolls()))
