"""Holds a drawing of a board at its full size, and shows as much of it as a window has room for."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.highlights import Cell
from rulerun.terminal.drawing.text import KEY, Row, Span, width


@dataclass
class Sketch:
    """What is put later covers what was put earlier. `focus` is kept in sight."""

    strokes: list[tuple[int, int, Row]] = field(default_factory=list)
    focus: Cell = (0, 0)

    def put(self, x: int, y: int, *rows: Row) -> None:
        self.strokes += [(x, y + offset, row) for offset, row in enumerate(rows)]

    @property
    def origin(self) -> Cell:
        return min((x for x, _, _ in self.strokes), default=0), min((y for _, y, _ in self.strokes), default=0)

    @property
    def size(self) -> tuple[int, int]:
        left, top = self.origin
        right = max((x + width(row) for x, _, row in self.strokes), default=0)
        return right - left, max((y + 1 for _, y, _ in self.strokes), default=0) - top

    def fits(self, room: int, height: int) -> bool:
        wide, tall = self.size
        return wide <= room and tall <= height

    def draw(self, canvas: Canvas) -> None:
        (west, north), size = self.origin, self.size
        left, top = window(canvas, size, (self.focus[0] - west, self.focus[1] - north))
        for x, y, row in self.strokes:
            canvas.write(x - west - left, y - north - top, row)
        draw_scroll_arrows(canvas, size, left, top)


def scrolled(size: int, room: int, focus: int) -> int:
    """Where a window starts that keeps the focus in sight. It moves in steps, so that the picture is mostly still."""
    if size <= room:
        return 0
    step = max(1, room // 4)
    return max(0, min(size - room, round((focus - room // 2) / step) * step))


def window(canvas: Canvas, size: tuple[int, int], focus: Cell) -> Cell:
    """Where in a drawing the canvas starts. A small drawing is centred."""
    wide, tall = size
    left = scrolled(wide, canvas.width, focus[0]) - max(0, canvas.width - wide) // 2
    return left, scrolled(tall, canvas.height, focus[1]) - max(0, canvas.height - tall) // 2


def draw_scroll_arrows(canvas: Canvas, size: tuple[int, int], left: int, top: int) -> None:
    middle, centre = canvas.height // 2, canvas.width // 2
    for more, x, y, arrow in (
        (left > 0, 0, middle, "◀"),
        (left + canvas.width < size[0], canvas.width - 1, middle, "▶"),
        (top > 0, centre, 0, "▲"),
        (top + canvas.height < size[1], centre, canvas.height - 1, "▼"),
    ):
        if more:
            canvas.write(x, y, [Span(arrow, KEY)])
