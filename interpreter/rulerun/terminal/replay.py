"""Shows a saved game again, turn by turn on the full screen or all at once in plain lines."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from rulerun.engine.views import View
from rulerun.saves import Recording
from rulerun.terminal.drawing import info_pages, panels
from rulerun.terminal.drawing.scene import Scene
from rulerun.terminal.drawing.text import BOLD, Row, Span, wrap
from rulerun.terminal.plain_mode import position, print_line, print_rows, print_scores
from rulerun.terminal.play import full_screen, who_plays

if TYPE_CHECKING:
    from rulerun.terminal.fullscreen.console import Console

KEYS = (("left right", "turn"), ("space", "play or stop"), ("home end", "first, last"), ("+ -", "speed"), ("l", "log"))
HELP = (
    ("left, right", "One turn back, or on."),
    ("home, end", "The start, or the end."),
    ("space", "Play on by itself, or stop."),
    ("+ -", "Faster or slower."),
    *(row for row in info_pages.HELP if row[0] in ("s", "m", "z", "c", "l", "r")),
    ("q", "Quit."),
)


def replay(recording: Recording, seat: str | None) -> None:
    """It shows what `seat` saw, or with none what everyone saw."""
    bots = [name for name, occupant in recording.seats.items() if occupant.bot]
    if full_screen() and recording.turns:
        from rulerun.terminal.fullscreen.console import Console, Quit

        console = Console()
        with suppress(Quit, KeyboardInterrupt):
            console.run(lambda: _browse(console, recording, seat, bots))
        return
    print_line(f"{recording.rules.name}: {who_plays(recording.seats)}")
    print_rows(panels.log_rows(recording.log(seat), 10**6))
    print_line("")
    print_rows(position(recording.last_view(seat), bots))
    print_scores(recording.last_view(seat))
    if not recording.result:
        print_line("The game is not finished. That is how its last turn began.")


def _caption(text: str, view: View, room: int, height: int) -> list[Row]:
    rows = wrap([Span(text, BOLD)], room)
    return [*rows, *panels.score_rows(view, room, height - len(rows))][:height]


async def _browse(console: Console, recording: Recording, seat: str | None, bots: list[str]) -> None:
    from rulerun.terminal.fullscreen.display import Display

    display, last, turn, running = Display(console, recording.rules, HELP), recording.last_played(seat), 0, True
    whole = recording.log(seat)
    while True:
        view = recording.view_after(turn, seat)
        running = running and turn < last
        state = "playing" if running else "stopped" if turn < last else "the end; q leaves"
        prompt = partial(_caption, f"Replay: turn {turn} of {last}, {state}", view)
        scene = Scene(view, [entry for entry in whole if entry.turn <= turn], bots, prompt, KEYS)
        key = await display.key(scene, 0.8 + 0.4 * len(recording.log(seat, turn)) if running else None)
        running = not running if key == " " else running and key is None
        moves = {None: 1, "right": 1, "down": 1, "enter": 1, "left": -1, "up": -1, "home": -last, "end": last}
        turn = max(0, min(last, turn + moves.get(key, 0)))
