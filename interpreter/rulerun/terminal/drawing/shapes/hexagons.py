"""Draws a grid of hexagons, with the sides that are the players' goals."""

from __future__ import annotations

from rulerun.engine.views import BoardView, SpaceView
from rulerun.language.declare.boards.grids import column_name
from rulerun.terminal.drawing.highlights import Cell, Highlights
from rulerun.terminal.drawing.looks import CHOSEN, LEGAL, POINTER, Symbols, tint
from rulerun.terminal.drawing.shapes.sketch import Sketch
from rulerun.terminal.drawing.shapes.spaces import axis_label, floor_of, occupants, token, worth_marking
from rulerun.terminal.drawing.text import FAINT, PLAIN, Row, Span, Style, width


def sketch(board: BoardView, symbols: Symbols, highlights: Highlights, room: int, height: int, zoomed: bool) -> Sketch:
    """Each hexagon has its outline if there is room, and is one character if not."""
    close = Hexagons(board, symbols, highlights, 2).sketch()
    return close if close.fits(room, height) != zoomed else Hexagons(board, symbols, highlights, 1).sketch()


class Hexagons:
    """At `scale` 1 a row takes one line, and at 2 it takes two."""

    def __init__(self, board: BoardView, symbols: Symbols, highlights: Highlights, scale: int) -> None:
        self.board, self.symbols, self.highlights, self.scale = (
            board,
            symbols,
            worth_marking(board, symbols, highlights),
            scale,
        )
        self.cells = {(space.column, space.row): space for space in board.spaces}
        self.columns, self.rows = (sorted({cell[axis] for cell in self.cells}) for axis in (0, 1))
        self.cursor = next((cell for cell, space in self.cells.items() if space.id == highlights.cursor), (0, 0))
        self.drawing = Sketch()

    def sketch(self) -> Sketch:
        for cell, space in self.cells.items():
            if self.scale == 2:
                self._outline(cell)
            if space.id == self.highlights.focus:
                self.drawing.focus = self._centre(cell)
        self._draw_sides()
        for cell, space in sorted(self.cells.items(), key=lambda item: item[0] == self.cursor):
            (self._fill if self.scale == 2 else self._dot)(*self._centre(cell), space)
        return self.drawing

    def _centre(self, cell: Cell) -> Cell:
        return (2 * cell[0] + cell[1]) * self.scale, -cell[1] * self.scale

    def _style(self, side: str) -> Style:
        seat = dict(self.board.look.edges).get(side)
        return tint(self.symbols.look_of(seat)) if seat else FAINT

    def _outline(self, cell: Cell) -> None:
        (x, y), (column, row) = self._centre(cell), cell
        for stroke, dx, dy, (east, north) in (
            ("│", -2, 0, (-1, 0)),
            ("│", 2, 0, (1, 0)),
            ("╱", -1, -1, (-1, 1)),
            ("╲", 1, -1, (0, 1)),
            ("╲", -1, 1, (0, -1)),
            ("╱", 1, 1, (1, -1)),
        ):
            beyond = {
                "north": row + north > self.rows[-1],
                "south": row + north < self.rows[0],
                "west": column + east < self.columns[0],
                "east": column + east > self.columns[-1],
            }
            side = next((side for side, passed in beyond.items() if passed), "")
            self.drawing.put(x + dx, y + dy, [Span(stroke, self._style(side))])

    def _fill(self, x: int, y: int, space: SpaceView) -> None:
        floor = floor_of(space, self.symbols, PLAIN)
        self.drawing.put(x - 1, y, token(space, self.symbols, self.highlights, 3, floor, " "))

    def _dot(self, x: int, y: int, space: SpaceView) -> None:
        floor, highlights = floor_of(space, self.symbols, PLAIN), self.highlights
        shown = occupants(space, self.symbols, 2, floor)
        if space.id == highlights.cursor:
            self.drawing.put(x - 1, y, [Span("[", POINTER), *(shown or [Span("⬡", POINTER, ".")]), Span("]", POINTER)])
        elif space.id in highlights.legal or space.id == highlights.subject:
            mark = Span("•", LEGAL) if space.id in highlights.legal else Span("*", CHOSEN)
            self.drawing.put(x, y, [*occupants(space, self.symbols, 1, floor), mark])
        elif shown:  # Stones side by side run together, so that a chain is one band.
            self.drawing.put(x, y, [*shown, Span(" " * (2 - width(shown)), shown[-1].style)])
        else:
            self.drawing.put(x, y, [Span("⬡", floor, ".")])

    def _draw_sides(self) -> None:
        """A goal is a line in its seat's colour, with the seat's symbol at its middle. Names stand outside it."""
        put, scale, edges = self.drawing.put, self.scale, dict(self.board.look.edges)
        west, east, south, north = self.columns[0], self.columns[-1], self.rows[0], self.rows[-1]
        for side, row, dy in (("north", north, -1), ("south", south, 1)):
            (left, y), (right, _) = self._centre((west, row)), self._centre((east, row))
            if side in edges:
                put(left - dy, y + dy * scale, [Span("━" * (right - left + 1), self._style(side))])
                put((left + right) // 2 - dy, y + dy * scale, self._badge(edges[side]))
            for column in self.columns:
                x, out = self._centre((column, row))[0], scale + (side in edges)
                put(x - dy * out, y + dy * out, axis_label(column_name(column), column == self.cursor[0]))
        for side, column, dx in (("west", west, -1), ("east", east, 1)):
            for row in self.rows:
                (x, y), out = self._centre((column, row)), 2 * scale
                if side in edges:
                    middle = row == self.rows[len(self.rows) // 2]
                    put(x + dx * out, y, self._badge(edges[side]) if middle else [Span("╱", self._style(side))])
                x += dx * (out + 2 * (side in edges))
                put(x - (len(str(row)) - 1) * (dx < 0), y, axis_label(str(row), row == self.cursor[1]))

    def _badge(self, seat: str) -> Row:
        return [self.symbols.goal_sign(seat)]
