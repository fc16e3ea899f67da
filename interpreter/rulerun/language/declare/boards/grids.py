"""Lays out a grid of squares or hexagons, which may have holes."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.engine.things import SIDE_STEPS, Board, Space
from rulerun.language.declare import declarations as d
from rulerun.language.declare.boards.placement import Placement
from rulerun.language.declare.boards.space_kinds import SpaceKinds
from rulerun.language.declare.kinds import make_room
from rulerun.ruleset.layouts import HOLE, PLAIN, rows_of

Cell = tuple[int, int]

_HEXAGON_STEPS = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))  # clockwise from the north-east


def column_name(column: int) -> str:
    return (column_name((column - 1) // 26) if column > 26 else "") + chr(ord("a") + (column - 1) % 26)


def link_cells(kinds: SpaceKinds, cells: dict[Cell, Space], steps: Sequence[Cell] = SIDE_STEPS) -> None:
    for (column, row), space in cells.items():
        space.column, space.row = column, row
        beside = (cells.get((column + across, row + up)) for across, up in steps)
        space.next_to = tuple(other for other in beside if other and kinds.joined(space, other))


def build_grid(kinds: SpaceKinds, board: Board, entry: d.Board, columns: int, rows: int) -> None:
    lines = rows_of(entry.layout.written) if entry.layout else [PLAIN * columns] * rows
    letters = {(x, y): one for y, line in enumerate(reversed(lines), 1) for x, one in enumerate(line, 1) if one != HOLE}
    names = {(x, y): f"{column_name(x)}{y}" for x, y in letters}
    make_room(kinds.declared, entry, len(names))
    placement = Placement(kinds, entry, {name: [name] for name in names.values()})
    cure = f"write {PLAIN} for a plain space, and {HOLE} for a hole"
    lettered = (entry.layout and kinds.in_layout(entry.layout, HOLE + PLAIN, cure)) or {}
    cells = {}
    for cell, name in names.items():
        if of := lettered.get(letters[cell]):
            placement.put_by_letter(name, of)
        title = placement.titles.get(name, name)
        cells[cell] = kinds.new_space(board, placement.kind_at(name), kinds.id_on(board, name), title)
    board.spaces, board.columns, board.rows, board.hexagons = tuple(cells.values()), columns, rows, entry.hexagons
    link_cells(kinds, cells, _HEXAGON_STEPS if entry.hexagons else SIDE_STEPS)
