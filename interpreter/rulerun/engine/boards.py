"""Boards as graphs of spaces, and the pieces on them: neighbours, distance, reach, paths and lines."""

from __future__ import annotations

from collections.abc import Callable

from rulerun.engine.faults import Fault
from rulerun.engine.inlined import inlined
from rulerun.engine.lists import scanned, without_one
from rulerun.engine.table import Table
from rulerun.engine.things import Board, Kind, Piece, Sorted, Space, Track
from rulerun.engine.tiles import cell_of, map_of

FAR = 9999  # the distance between spaces that no way joins
CanStep = Callable[[Table, Piece, Space, Space], bool]


@inlined
def move(g: Table, piece: Piece, to: Space | None) -> None:
    left = g.S[piece.at]
    if left is not None:
        there = g.S[left.at]
        g.S[left.at] = () if len(there) == 1 else _rest(g, there, piece)
    if to is not None:
        g.S[to.at] += (piece,)
    g.S[piece.at] = to


def _rest(g: Table, pieces: tuple[Piece, ...], gone: Piece) -> tuple[Piece, ...]:
    """Kept out of `move`, which is copied into its callers, since most pieces stand alone."""
    return without_one(g, pieces, gone)


def spare(g: Table, kind: Kind) -> Sorted | None:
    S = g.S
    return next((piece for piece in kind.members if S[piece.at] is None), None)


@inlined
def piece_on(g: Table, space: Space, kind: Kind) -> Piece | None:
    there: tuple[Piece, ...] = g.S[space.at]
    for piece in there:
        if piece.kind is kind:
            return piece
    return None


def every(g: Table, kind: Kind) -> tuple[Sorted, ...]:
    g.spend(len(kind.members) // 8)
    if kind.of == "piece":
        S = g.S
        return tuple([piece for piece in kind.members if S[piece.at] is not None])
    if kind.of == "space":
        laid = map_of(g).by_tile
        return tuple(one for one in kind.members if isinstance(one, Space) and (not one.tile or one.tile in laid))
    return tuple(kind.members)


def the(g: Table, kind: Kind) -> Sorted | None:
    return next(iter(every(g, kind)), None)


@inlined
def spaces_of(g: Table, board: Board) -> tuple[Space, ...]:
    return map_of(g).spaces if board.shape == "tiles" else board.spaces


def cell(g: Table, space: Space) -> tuple[int, int]:
    if space.tile is None:
        return space.column, space.row
    if (placing := map_of(g).by_tile.get(space.tile)) is None:
        raise Fault("not-on-board", f"the tile of '{space.id}' has not been laid")
    return cell_of(placing, space)


@inlined
def column(g: Table, space: Space) -> int:
    return space.column if space.tile is None else cell(g, space)[0]


@inlined
def row(g: Table, space: Space) -> int:
    return space.row if space.tile is None else cell(g, space)[1]


@inlined
def space_at(g: Table, board: Board, column: int, row: int) -> Space | None:
    return (map_of(g).cells if board.shape == "tiles" else board.cells).get((column, row))


def position(g: Table, space: Space, track: Track) -> int:
    if space not in track.numbers:
        raise Fault("not-on-board", f"'{space.id}' is not on the track '{track.id}'")
    return track.numbers[space]


@inlined
def neighbours(g: Table, space: Space) -> tuple[Space, ...]:
    return space.next_to if space.tile is None else map_of(g).across.get(space, space.next_to)


def _explore(
    g: Table, start: Space, most: int = FAR, piece: Piece | None = None, can: CanStep | None = None
) -> dict[Space, tuple[int, Space]]:
    """Each space within `most` steps, nearest first, with its distance and the space before it."""
    across = map_of(g).across if start.tile else {}
    found = {start: (0, start)}
    edge, steps = [start], 0
    while edge and steps < most:
        steps += 1
        further = []
        for here in edge:
            for there in across.get(here, here.next_to):
                if there not in found and (can is None or piece is None or can(g, piece, here, there)):
                    found[there] = steps, here
                    further.append(there)
        g.spend(len(edge))
        edge = further
    return found


def _distances(g: Table, start: Space) -> dict[Space, int]:
    known = map_of(g).distances
    if start not in known:
        if len(known) > 500:
            known.clear()
        known[start] = {space: steps for space, (steps, _) in _explore(g, start).items()}
    return known[start]


def distance(g: Table, start: Space, goal: Space) -> int:
    return _distances(g, goal).get(start, FAR) if start.id else FAR


def connected(g: Table, start: Space) -> tuple[Space, ...]:
    return scanned(g, tuple(_distances(g, start)))


def reach(g: Table, can: CanStep, piece: Piece, steps: int) -> tuple[Space, ...]:
    start = g.S[piece.at]
    return () if start is None else tuple(_explore(g, start, steps, piece, can))[1:]


def path(g: Table, can: CanStep, piece: Piece, goal: Space) -> tuple[Space, ...]:
    start = g.S[piece.at]
    if start is None or not goal.id:
        return ()
    most = 8  # Most goals are near, and asking the rules about each step is the dear part.
    while goal not in (found := _explore(g, start, most, piece, can)):
        if next(reversed(found.values()))[0] < most:
            return ()
        most *= 4
    way = []
    while goal is not start:
        way.append(goal)
        goal = found[goal][1]
    return tuple(reversed(way))


@inlined
def lines(g: Table, through: Space, length: int) -> tuple[tuple[Space, ...], ...]:
    return through.lines.get(length) or _find_lines(g, through, length)


def _find_lines(g: Table, through: Space, length: int) -> tuple[tuple[Space, ...], ...]:
    board = through.board
    cells = map_of(g).cells if board.shape == "tiles" else board.cells
    if not 0 < length <= min(len(cells), 100):
        return ()
    g.spend(length * length)
    column, row = cell(g, through)
    runs = (
        [(column + across * n, row + up * n) for n in range(first, first + length)]
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
        for first in range(1 - length, 1)
    )
    found = tuple(dict.fromkeys(tuple(cells[at] for at in run) for run in runs if all(at in cells for at in run)))
    if board.shape == "grid":
        through.lines[length] = found
    return found
