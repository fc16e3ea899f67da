"""Draws whichever board matters now, in the room that there is."""

from __future__ import annotations

from rulerun.engine.views import BoardView
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.shapes import hexagons, points, routes, sheet, tracks
from rulerun.terminal.drawing.shapes.sketch import Sketch, scrolled
from rulerun.terminal.drawing.shapes.squares import Squares
from rulerun.terminal.drawing.text import Row, width


def board_in_play(symbols: Symbols, highlights: Highlights) -> BoardView | None:
    boards = symbols.view.boards
    if highlights.preview:
        boards = tuple(board for board in boards if board.shape == "tiles")
    focused = (board for board in boards if any(space.id == highlights.focus for space in board.spaces))
    return next(focused, boards[0] if boards else None)


def needs_height(board: BoardView, symbols: Symbols, room: int, height: int) -> bool:
    """Whether it is to have this whole height, and the log a place beside it rather than under it."""
    if board.shape == "grid" and not board.hexagons:
        return height - 3 < Squares(board, symbols, Highlights(), True).size[1] <= height
    if board.shape == "tracks" and board.look.style != "sheet":
        return routes.has_routes(board) and routes.sketch(board, symbols, Highlights(), room, height) is not None
    return board.shape != "tiles"


def board_size(board: BoardView, symbols: Symbols, highlights: Highlights, room: int, height: int) -> tuple[int, int]:
    """The columns and rows that it would take if it had this much room. It may need more."""
    if sketch := _sketch(board, symbols, highlights, room, height, False):
        return sketch.size
    if board.shape == "tracks":
        rows, _ = tracks.draw(board, symbols, highlights, room, height)
        return max(map(width, rows)), len(rows)
    return _squares(board, symbols, highlights, height, False).size


def draw_board(
    canvas: Canvas, board: BoardView, symbols: Symbols, highlights: Highlights, zoomed: bool = False
) -> None:
    """`zoomed` asks for the other scale than the one that suits the room."""
    if sketch := _sketch(board, symbols, highlights, canvas.width, canvas.height, zoomed):
        sketch.draw(canvas)
    elif board.shape == "tracks":
        rows, focus = tracks.draw(board, symbols, highlights, canvas.width, canvas.height)
        left = max(0, canvas.width - max(map(width, rows))) // 2
        canvas.write_rows(left, -scrolled(len(rows), canvas.height, focus), rows)
    else:
        _squares(board, symbols, highlights, canvas.height, zoomed).draw(canvas)


def board_legend(board: BoardView, symbols: Symbols) -> list[Row]:
    if board.look.style == "sheet":
        return []
    if board.shape == "tracks":
        return tracks.legend(board, symbols)
    return symbols.legend(board.spaces) + Squares(board, symbols, Highlights(), True).floor_legend()


def _sketch(
    board: BoardView, symbols: Symbols, highlights: Highlights, room: int, height: int, zoomed: bool
) -> Sketch | None:
    """None stands for squares, and for tracks that wind to and fro."""
    if board.hexagons:
        return hexagons.sketch(board, symbols, highlights, room, height, zoomed)
    if board.shape == "points":
        return points.sketch(board, symbols, highlights, room, height, zoomed)
    if board.shape != "tracks":
        return None
    if board.look.style == "sheet":
        return sheet.sketch(board, symbols, highlights, room)
    return routes.sketch(board, symbols, highlights, room, height)


def _squares(board: BoardView, symbols: Symbols, highlights: Highlights, height: int, zoomed: bool) -> Squares:
    """A map is zoomed out only in a low window, or to place a tile among more than fit."""
    close = Squares(board, symbols, highlights, True)
    roomy = close.size[1] <= height
    if board.shape == "tiles":
        roomy = roomy or height >= (8 if highlights.preview else 3) * board.tile_size
    return close if roomy != zoomed else Squares(board, symbols, highlights, False)
