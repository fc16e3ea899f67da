"""Draws whichever board matters now, in the room that there is."""

from __future__ import annotations

from rulerun.engine.views import BoardView
from rulerun.terminal.drawing import tracks
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.highlights import Highlights, scrolled
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.squares import Squares
from rulerun.terminal.drawing.text import Row, width


def board_in_play(symbols: Symbols, highlights: Highlights) -> BoardView | None:
    boards = symbols.view.boards
    if highlights.preview:
        boards = tuple(board for board in boards if board.shape == "tiles")
    focused = (board for board in boards if any(space.id == highlights.focus for space in board.spaces))
    return next(focused, boards[0] if boards else None)


def board_size(board: BoardView, symbols: Symbols, highlights: Highlights, room: int, height: int) -> tuple[int, int]:
    """The columns and rows that it would take if it had this much room. It may need more."""
    if board.shape == "tracks":
        rows, _ = tracks.draw(board, symbols, highlights, room, height)
        return max(map(width, rows)), len(rows)
    return _squares(board, symbols, highlights, height, False).size


def draw_board(
    canvas: Canvas, board: BoardView, symbols: Symbols, highlights: Highlights, zoomed: bool = False
) -> None:
    """`zoomed` asks for the other scale than the one that suits the room."""
    if board.shape == "tracks":
        rows, focus = tracks.draw(board, symbols, highlights, canvas.width, canvas.height)
        left = max(0, canvas.width - max(map(width, rows))) // 2
        canvas.write_rows(left, -scrolled(len(rows), canvas.height, focus), rows)
    else:
        _squares(board, symbols, highlights, canvas.height, zoomed).draw(canvas)


def board_legend(board: BoardView, symbols: Symbols) -> list[Row]:
    if board.shape == "tracks":
        return tracks.legend(board, symbols)
    return symbols.legend(board.spaces) + Squares(board, symbols, Highlights(), True).floor_legend()


def _squares(board: BoardView, symbols: Symbols, highlights: Highlights, height: int, zoomed: bool) -> Squares:
    """A map is zoomed out only in a low window, or to place a tile among more than fit."""
    close = Squares(board, symbols, highlights, True)
    roomy = close.size[1] <= height
    if board.shape == "tiles":
        roomy = roomy or height >= (8 if highlights.preview else 3) * board.tile_size
    return close if roomy != zoomed else Squares(board, symbols, highlights, False)
