"""Draws grids and maps of tiles. A wall stands wherever two squares side by side are not linked."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from rulerun.engine.things import SIDE_STEPS, SIDES
from rulerun.engine.views import BoardView, SpaceView
from rulerun.language.declare.boards.grids import column_name
from rulerun.session.walks import landmarks_of
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.highlights import Cell, Highlights
from rulerun.terminal.drawing.looks import CHOSEN, LEGAL, Symbols, deep, ground, symbol, tint
from rulerun.terminal.drawing.shapes.sketch import draw_scroll_arrows, window
from rulerun.terminal.drawing.text import FAINT, KEY, PLAIN, Row, Span, Style, centred, columns, shorten, width

INSIDE = 3  # columns within a square; one more is for the wall
WALL = "#e4e4e4"
GOAL = Span("⚑", Style("#000000", "#ffd23f", solid=True), "^")
_SIDES = dict(zip(SIDES, SIDE_STEPS, strict=True))
_CORNERS = " ──" + "─│└┘┴│┌┐┬│├┤┼"  # by the walls that meet: east 1, west 2, north 4, south 8


@dataclass
class Squares:
    """`close` gives walls rows of their own. Otherwise a wall is a line under the square to its north."""

    board: BoardView
    symbols: Symbols
    highlights: Highlights
    close: bool

    @cached_property
    def previewed(self) -> dict[Cell, SpaceView]:
        preview = self.highlights.preview if self.board.shape == "tiles" else None
        return {(space.column, space.row): space for space in preview.spaces} if preview else {}

    @cached_property
    def cells(self) -> dict[Cell, SpaceView]:
        return {(space.column, space.row): space for space in self.board.spaces} | self.previewed

    @cached_property
    def places(self) -> set[Cell]:
        size = self.board.tile_size
        return {(x * size, y * size) for x, y in self.highlights.places} if self.board.shape == "tiles" else set()

    @cached_property
    def landmarks(self) -> dict[SpaceView, str]:
        return landmarks_of(self.board)

    @cached_property
    def exits(self) -> set[tuple[Cell, Cell]]:
        """Each square from which a tile leads on, with the cell beyond it."""
        tiles = [
            *self.board.tiles,
            *([self.highlights.preview.tile] if self.previewed and self.highlights.preview else []),
        ]
        size, found = self.board.tile_size, set()
        for tile in tiles:
            for dx, dy in map(_SIDES.__getitem__, tile.exits):
                x, y = tile.column * size + dx * (size // 2), tile.row * size + dy * (size // 2)
                found.add(((x, y), (x + dx, y + dy)))
        return found

    @cached_property
    def connecting_kind(self) -> str:
        """The kind of space that most often joins tiles. Other kinds have another floor, and name their tile."""
        kinds = Counter(self.cells[cell].kind for cell, _ in sorted(self.exits) if cell in self.cells)
        return max(kinds, key=kinds.__getitem__, default="")

    @cached_property
    def bounds(self) -> tuple[int, int, int, int]:
        """West, east, south and north."""
        reach = self.board.tile_size // 2
        cells = [*self.cells, *((x + d, y + d) for x, y in self.places for d in (-reach, reach))] or [(0, 0)]
        xs, ys = [x for x, _ in cells], [y for _, y in cells]
        return min(xs), max(xs), min(ys), max(ys)

    @property
    def margin(self) -> int:
        """The columns for the numbers of the rows."""
        return 4 if self.board.shape == "grid" or self.highlights.axes else 0

    @property
    def size(self) -> tuple[int, int]:
        west, east, south, north = self.bounds
        rows = (north - south + 1) * (1 + self.close) + 1 + bool(self.margin)
        return (east - west + 1) * (INSIDE + 1) + 1 + self.margin, rows

    def draw(self, canvas: Canvas) -> None:
        west, east, south, north = self.bounds
        x, y = self._corner(self._focus())
        left, top = window(canvas, self.size, (x + 2, y + 1))
        for row in range(north, south - 2, -1):
            y = self._corner((west, row))[1] - top
            if not -2 <= y <= canvas.height:
                continue
            for column in range(west, east + 2):
                x = self._corner((column, row))[0] - left
                if -INSIDE <= x <= canvas.width:
                    self._draw_cell(canvas, x, y, (column, row))
        if self.close:
            self._draw_titles(canvas, left, top)
        self._draw_goals(canvas, left, top)
        self._draw_cursor(canvas, left, top)
        if self.margin:
            self._draw_names(canvas, left, top)
        draw_scroll_arrows(canvas, self.size, left, top)
        self._draw_signposts(canvas, left, top)

    def floor_legend(self) -> list[Row]:
        """What the signs for a landmark and for a bare square of a map stand for."""
        bare = (space.kind for space in self.board.spaces if not space.look.symbol and self.board.shape == "tiles")
        kinds = [kind for kind, _ in Counter(bare).most_common()]
        others = [kind for kind in kinds if kind != self.connecting_kind]
        meanings = {"·": self.connecting_kind * (self.connecting_kind in kinds), ":": "".join(others[:1])}
        meanings[":"] += "…" * (len(others) > 1)
        goal = [[GOAL, Span(" goal", FAINT)]] if self.landmarks else []
        return goal + [
            [Span(sign), Span(f" {kind.replace('_', ' ')}", FAINT)] for sign, kind in meanings.items() if kind
        ]

    def _draw_signposts(self, canvas: Canvas, left: int, top: int) -> None:
        """Names each landmark that is out of sight, at the edge beyond which it lies."""
        for space, title in self.landmarks.items():
            x, y = self._corner((space.column, space.row))
            x, y = x - left + 2, y - top + 1
            arrow = "◀" if x < 0 else "▶" if x >= canvas.width else "▲" if y < 0 else "▼" if y >= canvas.height else ""
            if arrow:
                text = f" {title} {arrow}" if arrow == "▶" else f"{arrow} {title} "
                x = max(0, min(x - columns(text) // 2, canvas.width - columns(text)))
                canvas.write(x, max(0, min(y, canvas.height - 1)), [Span(text, KEY)])

    def _focus(self) -> Cell:
        if self.previewed and self.highlights.preview:
            tile = self.highlights.preview.tile
            return tile.column * self.board.tile_size, tile.row * self.board.tile_size
        focused = (cell for cell, space in self.cells.items() if space.id == self.highlights.focus)
        return next(focused, (0, 0))

    def _corner(self, cell: Cell) -> Cell:
        """Where the north-west corner of a square is in the whole picture."""
        west, _, _, north = self.bounds
        return self.margin + (cell[0] - west) * (INSIDE + 1), (north - cell[1]) * (1 + self.close)

    def _wall(self, one: Cell, other: Cell) -> bool:
        first, second = self.cells.get(one), self.cells.get(other)
        if first is None and second is None:
            return False
        if self.board.shape == "grid":
            return True
        if first and second and (one in self.previewed) == (other in self.previewed):
            return second.id not in first.links
        return not ((not first or (one, other) in self.exits) and (not second or (other, one) in self.exits))

    def _floor(self, cell: Cell) -> Style:
        space = self.cells.get(cell)
        if space and (owner := self.symbols.owner_look(space)):
            return deep(owner)
        if space is None or (self.board.shape == "grid" and not space.look.colour):
            return PLAIN
        return ground(space.look, 0.8 if cell in self.previewed else 0.4)

    def _between(self, wall: bool, *cells: Cell) -> Style:
        """An opening has the colour of the floor, so that a way through is one band."""
        if self.board.shape == "grid":
            return FAINT
        floor = self._floor(next((cell for cell in cells if cell in self.cells), cells[0]))
        inked = KEY.foreground if any(cell in self.previewed for cell in cells) else ""
        if all(cell in self.cells for cell in cells) or not wall:
            return floor._replace(foreground=inked or WALL)
        return Style(inked)

    def _draw_cell(self, canvas: Canvas, x: int, y: int, cell: Cell) -> None:
        """Draws a square with the walls to its west and north."""
        column, row = cell
        west, north, corner = (column - 1, row), (column, row + 1), (column - 1, row + 1)
        side, above = self._wall(cell, west), self._wall(cell, north)
        inside, edge = self._inside(cell), Span("│" if side else " ", self._between(side, cell, west))
        if self.close:
            meet = above + 2 * self._wall(west, corner) + 4 * self._wall(north, corner) + 8 * side
            post = Span(_CORNERS[meet], self._between(bool(meet), cell, west, north, corner))
            canvas.write(x, y, [post, Span(("─" if above else " ") * INSIDE, self._between(above, cell, north))])
        else:
            if row == self.bounds[3] and above:
                canvas.write(x + 1, y, [Span("_" * INSIDE, self._between(True, cell, north))])
            if self._wall(cell, (column, row - 1)):
                inside = [_underlined(span) for span in inside]
                if not side and self._wall(west, (column - 1, row - 1)):
                    edge = _underlined(edge)
        canvas.write(x, y + 1, [edge, *inside])

    def _inside(self, cell: Cell) -> Row:
        space, floor = self.cells.get(cell), self._floor(cell)
        if space is None:
            return [Span(" • ", LEGAL) if cell in self.places else Span(" " * INSIDE)]
        legal = space.id in self.highlights.legal
        shown = self.symbols.contents(space, INSIDE - legal, floor) or self.symbols.owner_sign(space, floor)
        if space in self.landmarks and width(shown) < INSIDE - legal:
            shown = [GOAL, *shown]
        if space.id in (self.highlights.subject, self.highlights.heading) and not legal:
            marker = Span("*" if space.id == self.highlights.subject else "X", CHOSEN)
            return centred([*self.symbols.contents(space, INSIDE - 1, floor), marker], INSIDE, CHOSEN)
        if legal:
            style = CHOSEN if space.id == self.highlights.cursor else LEGAL
            return centred([*shown, Span("•", style)], INSIDE, style)
        if self.board.shape == "grid" and len(shown) == 1 and shown[0].style.solid:
            return centred(shown, INSIDE, shown[0].style)
        if not shown and space.look.symbol:
            shown = [symbol(space.look, space.kind, floor)]
        elif not shown and self.board.shape == "tiles":
            shown = [Span("·" if space.kind == self.connecting_kind else ":", floor)]
        return centred(shown if width(shown) <= INSIDE else [], INSIDE, floor)

    def _draw_goals(self, canvas: Canvas, left: int, top: int) -> None:
        """A side that is a seat's goal has its colour, and its symbol in the middle."""
        west, east, south, north = self.bounds
        (x, y), (right, bottom) = self._corner((west, north)), self._corner((east + 1, south - 1))
        for side, seat in self.board.look.edges:
            if side in ("west", "east"):
                stroke, cells = (
                    "┃",
                    [(x if side == "west" else right, row) for row in range(y + 1, bottom + 1 - self.close)],
                )
            elif side == "north" or self.close:
                stroke, cells = "━", [(column, y if side == "north" else bottom) for column in range(x + 1, right)]
            else:
                continue
            for index, (column, row) in enumerate(cells):
                line = Span(stroke, tint(self.symbols.look_of(seat)), "#")
                canvas.write(
                    column - left, row - top, [self.symbols.goal_sign(seat) if index == len(cells) // 2 else line]
                )

    def _draw_cursor(self, canvas: Canvas, left: int, top: int) -> None:
        if self.previewed:
            (column, row), reach = self._focus(), self.board.tile_size // 2
        elif cell := next((cell for cell, space in self.cells.items() if space.id == self.highlights.cursor), None):
            (column, row), reach = cell, 0
        else:
            return
        for edge in {row - reach, row + reach}:  # The middle of a tile's side must show whether it leads on.
            x, y = self._corner((column - reach, edge))
            canvas.write(x - left, y - top + 1, [Span("[", CHOSEN)])
            canvas.write(x - left + (2 * reach + 1) * (INSIDE + 1), y - top + 1, [Span("]", CHOSEN)])

    def _draw_titles(self, canvas: Canvas, left: int, top: int) -> None:
        """A title goes between two rows that no wall parts, or else into a wall that has no opening."""
        size, reach = self.board.tile_size, self.board.tile_size // 2
        named = {space.tile for space in self.board.spaces if space.kind != self.connecting_kind}
        for tile in (tile for tile in self.board.tiles if tile.id in named):
            west, middle = tile.column * size - reach, tile.row * size
            rows = range(middle + reach, middle - reach - 2, -1)
            walls = {row: {self._wall((x, row), (x, row + 1)) for x in range(west, west + size)} for row in rows}
            clear = [row for row in rows[1:-1] if walls[row] == {False}]
            for row in (clear or [row for row in rows if walls[row] == {True}])[:1]:
                room = size * (INSIDE + 1) - (1 if clear else 3)
                title, (x, y) = shorten(tile.title, room), self._corner((west, row))
                style = self._floor((west + reach, row if row > rows[-1] else row + 1))._replace(foreground=WALL)
                canvas.write(x - left + (size * (INSIDE + 1) + 1 - columns(title)) // 2, y - top, [Span(title, style)])

    def _draw_names(self, canvas: Canvas, left: int, top: int) -> None:
        west, east, south, north = self.bounds
        for row in range(south, north + 1):
            canvas.write(max(0, -left), self._corner((west, row))[1] - top + 1, [Span(f"{row:3} ", FAINT)])
        for column in range(west, east + 1):
            name = column_name(column) if self.board.shape == "grid" else str(column)
            x, y = self._corner((column, south))[0] - left + 1, min(self.size[1] - top, canvas.height) - 1
            canvas.write(x, y, [Span(f"{name:^3}", FAINT)])


def _underlined(span: Span) -> Span:
    if not span.text.strip():
        return Span("_" * len(span.text), span.style)
    return span._replace(style=span.style._replace(underline=True))
