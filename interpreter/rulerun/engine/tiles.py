"""The map that laid tiles add up to, and where the next tile can go."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from rulerun.engine import zones
from rulerun.engine.faults import Fault
from rulerun.engine.table import Table
from rulerun.engine.things import LAID, SIDE_STEPS, SIDES, WALLS, Placing, Space, Tile

Cell = tuple[int, int]


def cell_of(placing: Placing, space: Space) -> Cell:
    """The column and row of one of a tile's spaces, were it laid so."""
    across, up = space.column, space.row
    for _ in range(placing.turn):
        across, up = up, -across
    size = space.board.tile_size
    return placing.column * size + across, placing.row * size + up


class Map:
    """All that follows from one arrangement of tiles and walls, worked out when first needed."""

    def __init__(self, laid: tuple[Placing, ...], walls: tuple[Space, ...]) -> None:
        self.laid, self.walls = laid, walls
        self.by_cell = {(placing.column, placing.row): placing for placing in laid}
        self.by_tile = {placing.tile: placing for placing in laid}
        self.distances: dict[Space, dict[Space, int]] = {}

    def exit(self, placing: Placing, side: int) -> Space | None:
        space = placing.exit(side)
        return None if space in self.walls else space

    def sides(self, placing: Placing) -> Iterator[tuple[Space | None, bool, Space | None]]:
        """For each side: its exit, whether a tile lies there, and the exit that faces it."""
        for side, (across, up) in enumerate(SIDE_STEPS):
            other = self.by_cell.get((placing.column + across, placing.row + up))
            yield self.exit(placing, side), other is not None, self.exit(other, side - 2) if other else None

    @cached_property
    def spaces(self) -> tuple[Space, ...]:
        return tuple(space for placing in self.laid for space in placing.tile.spaces)

    @cached_property
    def cells(self) -> dict[Cell, Space]:
        return {cell_of(placing, space): space for placing in self.laid for space in placing.tile.spaces}

    @cached_property
    def across(self) -> dict[Space, tuple[Space, ...]]:
        """The neighbours of each space that is joined to another tile."""
        joined: dict[Space, tuple[Space, ...]] = {}
        for placing in self.laid:
            for mine, _, theirs in self.sides(placing):
                if mine and theirs:
                    joined[mine] = (*joined.get(mine, mine.next_to), theirs)
        return joined

    @cached_property
    def openings(self) -> tuple[tuple[Space, Cell], ...]:
        """Each exit that faces no tile, with the free cell beyond it."""
        return tuple(
            (space, cell)
            for placing in self.laid
            for side, (across, up) in enumerate(SIDE_STEPS)
            if (space := self.exit(placing, side))
            and (cell := (placing.column + across, placing.row + up)) not in self.by_cell
        )


def map_of(g: Table) -> Map:
    known = g.map
    if known is None or known.laid is not g.S[LAID] or known.walls is not g.S[WALLS]:
        known = g.map = Map(g.S[LAID], g.S[WALLS])
        g.fuel -= len(known.laid)
    return known


def lay(g: Table, placing: Placing) -> None:
    zones.put(g, placing.tile, None)
    if (placing.column, placing.row) in map_of(g).by_cell:
        raise Fault("place-taken", f"a tile already lies at {placing.column},{placing.row}")
    g.S[LAID] += (placing,)


def placings_at(g: Table, tile: Tile, column: int, row: int) -> tuple[Placing, ...]:
    return tuple(Placing(tile, column, row, turn) for turn in tile.turns)


def placings(g: Table, tile: Tile) -> tuple[Placing, ...]:
    cells = dict.fromkeys(cell for _, cell in map_of(g).openings)
    g.spend(len(cells) * 4)
    return tuple(one for cell in cells for one in placings_at(g, tile, *cell) if joins(g, one))


def joins(g: Table, placing: Placing) -> tuple[Space, ...]:
    return tuple(theirs for mine, _, theirs in map_of(g).sides(placing) if mine and theirs)


def clashes(g: Table, placing: Placing) -> int:
    return sum(beside and (mine is None) != (theirs is None) for mine, beside, theirs in map_of(g).sides(placing))


def exits_left(g: Table, placing: Placing) -> int:
    known = map_of(g)
    gained = sum(bool(mine and not beside) - bool(theirs) for mine, beside, theirs in known.sides(placing))
    return len(known.openings) + gained


def open_exits(g: Table) -> tuple[Space, ...]:
    return tuple(dict.fromkeys(space for space, _ in map_of(g).openings))


def placing_of(g: Table, tile: Tile) -> Placing | None:
    return map_of(g).by_tile.get(tile) if tile.id else None


def facing(g: Table, placing: Placing) -> str:
    return SIDES[placing.turn]


def exits(g: Table, tile: Tile) -> tuple[Space, ...]:
    return tuple(space for space in tile.exits if space)


def edge(g: Table, tile: Tile, side: str) -> Space | None:
    if side not in SIDES:
        raise Fault("no-such-side", f"a side is one of {', '.join(SIDES)}")
    placing = placing_of(g, tile)
    return tile.edges[(SIDES.index(side) - (placing.turn if placing else 0)) % 4]


def wall(g: Table, space: Space) -> None:
    if space.tile is not None and space not in g.S[WALLS]:
        g.S[WALLS] += (space,)
