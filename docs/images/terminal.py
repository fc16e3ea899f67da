"""Redraws terminal.svg from a moment of a real game. Run it with `python docs/images/terminal.py`."""

import io
import re
from pathlib import Path

from rich.color import parse_rgb_hex
from rich.console import Console
from rich.style import Style
from rich.terminal_theme import TerminalTheme
from rich.text import Text

import rulerun
from rulerun.bots.seating import Bots
from rulerun.session.races import race_keys
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.scene import Scene, draw_scene
from rulerun.terminal.fullscreen.races import race_prompt, timer

SEED, TURN = 5, 11
PEOPLE = {"red": "Ann", "green": "Sam"}
PAPER, INK = "#14161a", "#e4e4e4"


def mid_race() -> Scene:
    game = rulerun.load("jumanji").start(4, SEED, names=PEOPLE)
    bots = Bots(dict.fromkeys(game.seats, "hinted"), SEED)
    while not (game.turn >= TURN and game.active not in PEOPLE and len(game.pending) == 3):
        assert game.result is None, "this game has no such moment; choose another seed"
        bots.move(game)
    for seat in list(game.pending) * 2:
        if len(game.pending) > 1 and seat in game.pending:
            game.answer(seat, "try")
    view = game.view()
    assert view.race
    prompt = race_prompt(view.race, Symbols(view), race_keys(list(PEOPLE)), timer(8.3, view.race.seconds))
    return Scene(view, game.log(), [seat for seat in game.seats if seat not in PEOPLE], prompt)


def picture(scene: Scene) -> str:
    canvas = Canvas(80, 24)
    draw_scene(canvas, scene)
    console = Console(record=True, width=80, file=io.StringIO(), color_system="truecolor")
    for row in canvas.rows()[:-1]:
        line = Text()
        for text, style, _ in row:
            foreground, background = (
                (PAPER, INK) if style.reverse else (style.foreground or INK, style.background or None)
            )
            line.append(text, Style(color=foreground, bgcolor=background, bold=style.bold))
        console.print(line)
    theme = TerminalTheme(parse_rgb_hex(PAPER[1:]), parse_rgb_hex(INK[1:]), [(0, 0, 0)] * 8)
    svg = console.export_svg(title="rulerun play jumanji", theme=theme, unique_id="screen")
    svg = re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)  # The picture fetches nothing.
    return svg.replace("Fira Code, monospace", "DejaVu Sans Mono, Menlo, Consolas, monospace")


if __name__ == "__main__":
    Path(__file__).with_suffix(".svg").write_text(picture(mid_race()), encoding="utf-8")
