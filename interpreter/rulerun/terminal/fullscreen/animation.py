"""Makes the views between two frames, so that a piece is seen to go along its track."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulerun.engine.views import View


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
    track = next((track for track in tracks if track.id == piece.seat), tracks[0])
    path = track.spaces
    first, last = path.index(start), path.index(piece.space)
    if track.loop and 2 * abs(last - first) > len(path):  # It has gone the short way, past the ends.
        last += len(path) if last < first else -len(path)
    by = (1 + abs(last - first) // 13) * (1 if last > first else -1)
    for index in range(first + by, last, by):
        yield _with_piece(after, piece.id, path[index % len(path)])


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
