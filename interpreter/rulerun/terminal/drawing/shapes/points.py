"""Draws a board of points, and the lines that join them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulerun.engine.views import BoardView
from rulerun.language.declare.boards.grids import column_name
from rulerun.terminal.drawing.highlights import Cell, Highlights
from rulerun.terminal.drawing.looks import Symbols, chip
from rulerun.terminal.drawing.shapes.sketch import Sketch
from rulerun.terminal.drawing.shapes.spaces import axis_label, floor_of, token, worth_marking
from rulerun.terminal.drawing.text import FAINT, Span, Style, columns, shorten

_SCALES = ((12, 4), (10, 4), (12, 3), (8, 3), (10, 2), (6, 2), (4, 2), (4, 1))  # columns and rows from one to the next


def sketch(board: BoardView, symbols: Symbols, highlights: Highlights, room: int, height: int, zoomed: bool) -> Sketch:
    """The largest that fits. Uneven gaps between columns or rows are evened out before the scale gets very small."""
    lettered = all(space.title.lower() == f"{column_name(space.column)}{space.row}" for space in board.spaces)
    scales = [(x, y) for x, y in _SCALES if x <= 3 * y or y == 1 or not lettered]
    sizes = [(scale, even) for even in (False, True) for scale in scales[:-1]] + [(scales[-1], True)]
    for (wide, tall), even in [(scales[0], True)] if zoomed else sizes:
        xs = _spread([space.column for space in board.spaces], wide, even)
        ys = _spread([-space.row for space in board.spaces], tall, even)
        if max(xs.values()) + (9 if lettered else wide) <= room and max(ys.values()) + 2 <= height:
            break
    at = {space.id: (xs[space.column], ys[-space.row]) for space in board.spaces}
    ink = chip(board.look)._replace(bold=False, solid=False) if board.look.colour else FAINT
    right, bottom = max(xs.values()), max(ys.values())
    drawing = Sketch(focus=at.get(highlights.focus or "", (0, 0)))
    rim = int(bool(board.look.colour) and bottom + 4 <= height)
    drawing.put(-2, -rim, *[[Span(" " * (right + 5), ink)]] * (bottom + 1 + 2 * rim))
    for start, end in (pair for line in board.lines for pair in pairwise(line)):
        for x, y, stroke in _line(at[start], at[end]):
            drawing.put(x, y, [Span(stroke, ink)])
    if lettered:
        cursor = at.get(highlights.cursor or "", (-1, -1))
        for column, x in xs.items():
            drawing.put(x, bottom + 1 + rim, axis_label(column_name(column), x == cursor[0]))
        for row, y in ys.items():
            drawing.put(-6, y, axis_label(f"{-row:3}", y == cursor[1]))
    elif tall > 1:
        _draw_titles(drawing, board, symbols, at, wide - 1, ink)
    highlights = worth_marking(board, symbols, highlights)
    for space in board.spaces:
        x, y = at[space.id]
        drawing.put(x - 1, y, token(space, symbols, highlights, 3, floor_of(space, symbols, ink), "○"))
    return drawing


def _spread(places: Sequence[int], pitch: int, even: bool) -> dict[int, int]:
    """Where each column or row is drawn, if the nearest two are `pitch` apart."""
    distinct = sorted(set(places))
    unit = min((after - before for before, after in pairwise(distinct)), default=1)
    return {one: pitch * n if even else pitch * (one - distinct[0]) // unit for n, one in enumerate(distinct)}


def _line(start: Cell, end: Cell) -> Iterator[tuple[int, int, str]]:
    """A steep line has a stroke in each row, and a shallow one a dot in every other column."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if not dx or not dy:
        steps, stroke = abs(dx + dy), "─" if dx else "│"
    elif abs(dx) <= 3 * abs(dy) and abs(dy) > 1:
        steps, stroke = abs(dy), "╲" if dx * dy > 0 else "╱"
    else:
        steps, stroke = abs(dx) // 2, "·"
    for n in range(1, steps):
        yield start[0] + round(dx * n / steps), start[1] + round(dy * n / steps), stroke


def _draw_titles(
    drawing: Sketch, board: BoardView, symbols: Symbols, at: dict[str, Cell], room: int, ink: Style
) -> None:
    """A short name stands beside the line that leaves its point downward, and a long one across it."""
    for space in board.spaces:
        (x, y), title = at[space.id], shorten(symbols.short_name(space.id) or space.title, room)
        drawing.put(x + 1 if columns(title) < 3 else x - columns(title) // 2, y + 1, [Span(title, ink)])
