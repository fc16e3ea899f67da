"""Shows scenes at the chosen speed, and handles the keys that work at any moment of a game or a replay."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache
from time import monotonic

from rulerun.engine.views import SpaceView
from rulerun.rules import Rules
from rulerun.terminal.drawing import info_pages
from rulerun.terminal.drawing.boards import board_in_play, board_legend, draw_board
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.panels import log_rows
from rulerun.terminal.drawing.scene import Scene, draw_bars, draw_scene
from rulerun.terminal.drawing.shapes.tracks import lanes
from rulerun.terminal.drawing.text import BOLD, Row, Span, flow, wrap
from rulerun.terminal.fullscreen.console import Console, Quit
from rulerun.terminal.picker import ARROWS, step

SPEEDS = (0.5, 1, 2, 4, 8, 1000)
SCROLLING = (("arrows", "scroll"), ("space", "next page"), ("esc", "back"))
BACK = ("escape", "enter", "q", "backspace")


class Display:
    def __init__(self, console: Console, rules: Rules, keys: tuple[tuple[str, str], ...] = info_pages.HELP) -> None:
        self.console, self.rules, self.help = console, rules, keys
        self.speed: float = 1
        self.zoomed = False
        self.notice = ""

    def show(self, scene: Scene) -> None:
        shown = replace(scene, zoomed=self.zoomed, notice=self.notice)
        self.console.show(lambda canvas: draw_scene(canvas, shown))

    async def key(self, scene: Scene, seconds: float | None = None, typing: Collection[str] = ()) -> str | None:
        """The next key that is not handled here, or None after this many seconds of the scene.

        A key in `typing` is no command, and is given as a capital. With Shift it is the command again.
        """
        while True:
            self.show(scene)
            began = monotonic()
            key = await self.console.key(None if seconds is None else seconds / self.speed)
            if key is None:
                return None
            if seconds is not None:
                seconds -= (monotonic() - began) * self.speed
            self.notice = ""
            if key in typing:
                return key.upper()
            if key == "p" and seconds is not None:
                await self.key(replace(scene, prompt=lambda *_: [[Span("Paused", BOLD)]], keys=[("enter", "go on")]))
            elif not await self._serve(key.lower(), scene):
                return key.lower()

    async def page(self, title: str, rows: Callable[[int], list[Row]], from_end: bool = False) -> None:
        rows, top, height = cache(rows), 10**9 if from_end else 0, 1

        def draw(canvas: Canvas) -> None:
            nonlocal top, height
            text, height = rows(canvas.width), max(1, canvas.height - 2)
            top = max(0, min(top, len(text) - height))
            canvas.write_rows(0, 1, text[top : top + height])
            long = len(text) > height
            place = f"{top + 1}-{top + height} of {len(text)}" if long else ""
            draw_bars(canvas, title, SCROLLING if long else SCROLLING[-1:], place)

        while True:
            self.console.show(draw)
            key = await self.console.key()
            if key in BACK:
                return
            moves = {"up": -1, "down": 1, "home": -(10**9), "end": 10**9}
            top += (moves | {"pageup": -height, "pagedown": height, " ": height}).get(key or "", 0)

    async def _serve(self, key: str, scene: Scene) -> bool:
        symbols = Symbols(scene.view)
        match key:
            case "q":
                raise Quit
            case "?" | "h" | "f1":
                about = self.rules.declarations.about
                await self.page("Help", lambda room: info_pages.help_page(self.help, about, room))
            case "r":
                await self.page("Rulebook", lambda room: info_pages.rulebook_page(self.rules, room))
            case "l":
                await self.page("Log", lambda room: log_rows(scene.last_entries(len(scene.log)), room), from_end=True)
            case "c":
                await self.page("Players and cards", lambda room: info_pages.cards_page(scene.view, room))
            case "s":
                await self.page("This space", lambda room: info_pages.space_page(symbols, _space(symbols, scene), room))
            case "m":
                await self.look_around(scene)
            case "z":
                self.zoomed = not self.zoomed
            case "+" | "=" | "-":
                index = SPEEDS.index(self.speed) + (-1 if key == "-" else 1)
                self.speed = SPEEDS[max(0, min(index, len(SPEEDS) - 1))]
                self.notice = "Speed: no pauses" if self.speed == SPEEDS[-1] else f"Speed: {self.speed:g}x"
            case _:
                return False
        return True

    async def look_around(self, scene: Scene, choosing: bool = False) -> str | None:
        """If `choosing`, gives the space at which Enter was pressed."""
        symbols, boards = Symbols(scene.view), [board for board in scene.view.boards if board.spaces]
        if not boards:
            self.notice = "There is no board to look at."
            return None
        marks = list(symbols.landmarks) if choosing else []
        here = marks[0] if marks else _space(symbols, scene) or boards[0].spaces[0]
        keys = [("arrows", "move"), ("z", "zoom"), *[("tab", "next board")] * (len(boards) > 1), ("esc", "back")]
        keys[1:1] = [("enter", "head for it")] * choosing + [("n", "next landmark")] * (len(marks) > 1)

        def draw(canvas: Canvas) -> None:
            highlights = Highlights(cursor=here.id, focus=here.id)
            board = board_in_play(symbols, highlights) or boards[0]
            legend = flow(board_legend(board, symbols), canvas.width)[:2]
            picture = canvas.blank(canvas.width, max(1, canvas.height - 5 - len(legend)))
            draw_board(picture, board, symbols, highlights, self.zoomed)
            canvas.write_rows(0, 1, [*picture.rows(), *legend, *info_pages.space_page(symbols, here, canvas.width)[:3]])
            draw_bars(canvas, "Where to?" if choosing else board.title, keys)

        while True:
            self.console.show(draw)
            key = await self.console.key()
            board = next(board for board in boards if here in board.spaces)
            if key in (*BACK, "m"):
                return here.id if choosing and key == "enter" else None
            if key == "n" and marks:
                here = marks[(marks.index(here) + 1) % len(marks) if here in marks else 0]
            elif key == "z":
                self.zoomed = not self.zoomed
            elif key == "tab":
                here = boards[(boards.index(board) + 1) % len(boards)].spaces[0]
            elif key in ARROWS and here.id not in symbols.cells:
                here = symbols.spaces[_along([track.spaces for track in board.tracks], here.id, key)]
            elif key in ARROWS:
                drawn = [name for lane in lanes(board, symbols) for name in lane.spaces]
                cells = {name: symbols.cells[name] for name in drawn or (space.id for space in board.spaces)}
                here = symbols.spaces[step(cells, symbols.cells[here.id], key) or here.id]


def message(text: str) -> Callable[[int, int], list[Row]]:
    return lambda room, height: wrap([Span(text, BOLD)], room)[:height]


def _space(symbols: Symbols, scene: Scene) -> SpaceView | None:
    view = scene.view
    return symbols.spaces.get(scene.highlights.cursor or "") or symbols.home(view.seat) or symbols.home(view.active)


def _along(tracks: Sequence[tuple[str, ...]], space: str, arrow: str) -> str:
    """Left and right go back and on along a track; up and down, to the same place on another."""
    lane = next(index for index, track in enumerate(tracks) if space in track)
    on, up = ARROWS[arrow]
    track = tracks[(lane - up) % len(tracks)]
    ahead = on if len(tracks) > 1 else on - 10 * up
    return track[max(0, min(tracks[lane].index(space) + ahead, len(track) - 1))]
