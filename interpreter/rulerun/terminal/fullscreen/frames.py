"""Records a view at each line of the log, so that what happened at once can be shown step by step."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulerun.engine.game import Game, Watcher
from rulerun.engine.seats.narration import Line
from rulerun.engine.views import RaceView, View

MOST_FRAMES = 200  # between two questions; the log keeps the rest


@dataclass(frozen=True)
class TerminalFrame:
    """`lines` is how long the game's log was. `seconds` is how long it takes to follow."""

    view: View
    lines: int
    seconds: float
    race: RaceView | None = None


class TerminalRecorder(Watcher):
    """Queues frames of the game as `seat` sees it, or with None as everyone does."""

    def __init__(self, seat: str | None) -> None:
        self.seat = seat
        self.frames: deque[TerminalFrame] = deque(maxlen=MOST_FRAMES)

    def said(self, game: Game, line: Line) -> None:
        entry = line.seen_by(self.seat)
        if entry and entry.kind != "trace" and game.turn:
            seconds = 0.3 if entry.kind == "turn" else min(1.6, 0.35 + 0.018 * len(entry.text))
            self.frames.append(TerminalFrame(game.view(self.seat), len(game.lines), seconds))

    def race_ended(self, game: Game, race: RaceView) -> None:
        self.frames.append(TerminalFrame(game.view(self.seat), len(game.lines), 1.0, race))

    def undone(self, game: Game) -> None:
        self.frames.clear()


def in_between_views(before: View, after: View) -> Iterator[View]:
    """The positions on the way, when one piece has moved a few spaces along a track."""
    was = {piece.id: piece.space for piece in before.pieces}
    moved = [piece for piece in after.pieces if piece.seat and piece.space and was.get(piece.id) != piece.space]
    if len(moved) != 1:
        return
    piece, start = moved[0], was.get(moved[0].id)
    tracks = [track for board in after.boards for track in board.tracks if {start, piece.space} <= {*track.spaces}]
    if not tracks or start is None or piece.space is None:
        return
    path = next((track for track in tracks if track.id == piece.seat), tracks[0]).spaces
    first, last = path.index(start), path.index(piece.space)
    by = (1 + abs(last - first) // 13) * (1 if last > first else -1)
    for index in range(first + by, last, by):
        yield _with_piece(after, piece.id, path[index])


def _with_piece(view: View, name: str, at: str) -> View:
    boards = []
    for board in view.boards:
        spaces = [
            replace(space, pieces=(*(one for one in space.pieces if one != name), *[name] * (space.id == at)))
            if space.id == at or name in space.pieces
            else space
            for space in board.spaces
        ]
        boards.append(replace(board, spaces=tuple(spaces)))
    pieces = tuple(replace(piece, space=at) if piece.id == name else piece for piece in view.pieces)
    return replace(view, boards=tuple(boards), pieces=pieces)
