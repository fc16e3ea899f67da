"""Lays out the spaces of a tile, and finds its exits and the ways to turn it."""

from __future__ import annotations

from rulerun.engine.things import Board, Tile
from rulerun.language.declare import declarations as d
from rulerun.language.declare.boards.grids import Cell, column_name, link_cells
from rulerun.language.declare.boards.space_kinds import SpaceKind, SpaceKinds
from rulerun.language.declare.kinds import make_room
from rulerun.ruleset.layouts import HOLE
from rulerun.ruleset.nodes import Node


def build_tile(kinds: SpaceKinds, board: Board, entry: d.Tile) -> None:
    half, tiles = board.tile_size // 2, kinds.declared.kinds[entry.path].members
    layout = _read_layout(kinds, board.tile_size, entry.layout or Node("", entry.place))
    middles = ((0, half), (half, 0), (0, -half), (-half, 0))
    exits = {at for at in middles if at in layout and (space := layout[at].entry) and space.exit}
    looks: dict[frozenset[tuple[int, int, str]], int] = {}
    turned = [(x, y, of.kind.id) for (x, y), of in layout.items()]
    for turn in range(4):
        looks.setdefault(frozenset(turned), turn)
        turned = [(y, -x, name) for x, y, name in turned]
    make_room(kinds.declared, entry, len(layout) * len(tiles))
    for tile in tiles:
        assert isinstance(tile, Tile)
        cells = {}
        for (x, y), of in layout.items():
            id = f"{tile.id}.{column_name(x + half + 1)}{y + half + 1}"
            cells[x, y] = kinds.new_space(board, of, id, f"{tile.title} {of.kind.title.lower()}")
            cells[x, y].tile, cells[x, y].is_exit = tile, (x, y) in exits
        link_cells(kinds, cells)
        tile.spaces, tile.centre, tile.turns = tuple(cells.values()), cells.get((0, 0)), tuple(looks.values())
        tile.edges = tuple(cells.get(middle) for middle in middles)
        tile.exits = tuple(cells[at] if at in exits else None for at in middles)


def _read_layout(kinds: SpaceKinds, size: int, layout: Node) -> dict[Cell, SpaceKind]:
    rows, half = layout.written.split(), size // 2
    if len(rows) != size or any(len(row) != size for row in rows):
        kinds.declared.report.error(layout.place, "bad-layout", f"a layout is {size} lines of {size} letters")
        return {}
    lettered = kinds.in_layout(layout, HOLE) or {}
    return {
        (x - half, half - y): lettered[letter]
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter in lettered
    }
