"""Lays out one moment of a game in a window of any size."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from rulerun.engine.seats.narration import Entry
from rulerun.engine.views import BoardView, View, ZoneView
from rulerun.terminal.drawing import panels
from rulerun.terminal.drawing.boards import board_in_play, board_legend, board_size, draw_board, needs_height
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.shapes.sketch import Sketch
from rulerun.terminal.drawing.tabletop import Tabletop, has_tabletop
from rulerun.terminal.drawing.text import FAINT, Row, Span, Style, at_most, clip, flow, width, wrap

PromptRows = Callable[[int, int], list[Row]]  # gives rows for a width and a height
BAR = Style("#ffffff", "#005f5f", bold=True, solid=True)
NOTICE = Style("#d78700", bold=True)
SMALLEST = (40, 12)
LEAST_PROMPT, MOST_PROMPT = 4, 9  # rows under a table or a tall board, with the rule above them


@dataclass(frozen=True)
class Scene:
    """`playable` are the cards that the question offers, and `waiting` the seats that owe a sealed answer."""

    view: View
    log: Sequence[Entry] = ()
    bots: Collection[str] = ()
    prompt: PromptRows | None = None
    keys: Sequence[tuple[str, str]] = ()
    highlights: Highlights = field(default_factory=Highlights)
    playable: Collection[str] = ()
    waiting: Collection[str] = ()
    notice: str = ""
    zoomed: bool = False
    logged: int | None = None  # how much of `log` has happened yet, if not all

    def last_entries(self, count: int) -> Sequence[Entry]:
        end = len(self.log) if self.logged is None else self.logged
        return self.log[max(0, end - count) : end]


def draw_bars(canvas: Canvas, title: str, keys: Sequence[tuple[str, str]], corner: str = "") -> None:
    """The bar at the top and the keys at the bottom."""
    canvas.write(0, 0, [Span(" " * canvas.width, BAR)])
    tail = [Span(corner + " ", BAR)]
    canvas.write(1, 0, clip([Span(title, BAR)], canvas.width - width(tail) - 2))
    canvas.write(canvas.width - width(tail), 0, tail)
    canvas.write(0, canvas.height - 1, panels.key_row(keys, canvas.width))


def draw_scene(canvas: Canvas, scene: Scene) -> None:
    view, symbols = scene.view, Symbols(scene.view)
    whose = "" if view.simultaneous else f": {symbols.players[view.active].name}"
    state = f"Turn {view.turn}{whose}" if view.turn else "Setting up"
    draw_bars(canvas, f"{view.title}  ·  {'Game over' if view.result else state}", scene.keys, "? help  q quit")
    if not scene.highlights.focus and (home := symbols.home(view.active)):
        scene = replace(scene, highlights=replace(scene.highlights, focus=home.id))
    board, height = board_in_play(symbols, scene.highlights), canvas.height - 2
    side = 0 if canvas.width < 64 else min(44, canvas.width * 2 // 5 - 1)
    main, top = canvas.width - side - 2 * bool(side), 1
    if canvas.width < SMALLEST[0] or canvas.height < SMALLEST[1]:
        board = None
    if has_tabletop(view) and canvas.width >= SMALLEST[0] and height >= 12 and (side or _holds_something(view)):
        return _draw_tabletop(canvas, main, symbols, scene)
    if board and side and height >= 14 and needs_height(board, symbols, main, height - LEAST_PROMPT):
        return _draw_tall_board(canvas, main, board, symbols, scene)
    if board and board.shape == "tracks":
        below = min(12 if len(board.tracks) > 1 else 11, height // 2 + 1)
        top += _draw_board(canvas, top, canvas.width, height - below, board, symbols, scene)
        canvas.write(0, top, [Span("─" * canvas.width, FAINT)])
        top, board = top + 1, None
    elif not view.boards and side:
        side = canvas.width // 2 - 1
        main = canvas.width - side - 2
    bottom = canvas.height - 1
    if side:
        canvas.write_rows(main, top, [[Span("│", FAINT)]] * (bottom - top))
        canvas.write_rows(main + 2, top, _status(symbols, scene, side, bottom - top))
    elif bottom - top > 14 or (not board and bottom - top > 8):
        status = _status(symbols, scene, main, (bottom - top) // 3)
        canvas.write_rows(0, top, status)
        top += len(status)
    _draw_main(canvas, top, main, bottom - top, board, symbols, scene)


def _holds_something(view: View) -> bool:
    """In a narrow window the viewer's own cards and dice matter more than the log."""
    return bool(panels.own_zones(view)) or any(die.seat == view.seat for die in view.dice if die.seat)


def _draw_tabletop(canvas: Canvas, main: int, symbols: Symbols, scene: Scene) -> None:
    """The table and the hand, with the players and the log beside them and the prompt below."""
    tabletop, most = Tabletop(symbols, scene.highlights, main, scene.waiting), canvas.height - 3 - LEAST_PROMPT
    reach = max(6, most - 11) if most > 12 else max(3, most // 3)
    hand, needed = tabletop.hand(scene.playable, canvas.width, reach), tabletop.least_height()
    if len(hand) + needed > most and any(zone.cards for one in tabletop.seats[1:] for zone in one.zones):
        small = tabletop.hand(scene.playable, canvas.width, reach, large_cards=False)
        hand = small if len(small) + needed <= most else hand
    table, rest = tabletop.table(most - len(hand))
    tall = table.size[1] if isinstance(table, Sketch) else len(table)
    held = max(len(hand), min(most - tall, 6 * any(player.zones for player in scene.view.players)))
    height = min(most, max(tall + held + 1, canvas.height - 2 - MOST_PROMPT))
    picture = canvas.blank(main, max(tall, height - held))
    if isinstance(table, Sketch):
        table.draw(picture)
    else:
        picture.write_rows(0, (picture.height - tall) // 2, table)
    canvas.write_rows(0, 1, picture.rows())
    canvas.write_rows(0, 1 + height - len(hand), hand)
    if (side := canvas.width - main - 2) > 0:
        status = panels.player_rows(Symbols(rest), scene.bots, side, waiting=scene.waiting)
        status += panels.table_rows(rest, side, scene.highlights)
        _draw_side(canvas, main, height - len(hand) * any(width(row) > main for row in hand), status, scene)
    _draw_prompt(canvas, 1 + height, scene)


def _draw_tall_board(canvas: Canvas, most: int, board: BoardView, symbols: Symbols, scene: Scene) -> None:
    """The board, with all else beside it but the prompt. Dice need more room at the side than names do."""
    tallest = canvas.height - 2 - LEAST_PROMPT
    wide, tall = board_size(board, symbols, scene.highlights, most - 8 * (board.look.style == "sheet"), tallest)
    main = max(min(most, wide), min(most, canvas.width - 41)) if len(scene.view.dice) > 1 else most
    height = min(tallest, max(tall, canvas.height - 4 - LEAST_PROMPT))
    picture, side = canvas.blank(main, height), canvas.width - main - 2
    draw_board(picture, board, symbols, scene.highlights, scene.zoomed)
    canvas.write_rows(0, 1, picture.rows())
    status = _status(symbols, scene, side, height - 3, large=True)
    legend = flow(board_legend(board, symbols), side)[: max(0, height - 5 - len(status))]
    _draw_side(canvas, main, height, status + legend, scene)
    _draw_prompt(canvas, 1 + height, scene)


def _draw_side(canvas: Canvas, left: int, height: int, status: list[Row], scene: Scene) -> None:
    room = canvas.width - left - 2
    rows = [*at_most(status, height - 3, room), [Span("─" * room, FAINT)]]
    if (lines := height - len(rows)) > 0:
        rows += panels.log_rows(scene.last_entries(lines), room)[-lines:]
    canvas.write_rows(left, 1, [[Span("│", FAINT)]] * height)
    canvas.write_rows(left + 2, 1, rows[:height])


def _draw_prompt(canvas: Canvas, top: int, scene: Scene) -> None:
    """A notice takes the place of the rule above the prompt, so that nothing moves."""
    room, height = canvas.width, canvas.height - 1 - top
    rule = at_most(wrap([Span(scene.notice, NOTICE)], room), 2, room) if scene.notice else [[Span("─" * room, FAINT)]]
    canvas.write_rows(0, top, [*rule, *(scene.prompt(room, height - len(rule)) if scene.prompt else [])][:height])


def _draw_main(
    canvas: Canvas, top: int, room: int, height: int, board: BoardView | None, symbols: Symbols, scene: Scene
) -> None:
    """From the top: the board, the log and the prompt."""
    notice = at_most(wrap([Span(scene.notice, NOTICE)], room), 3, room) if scene.notice else []
    most = max(2, height - len(notice) - (height // 2 + 2 if board else 3 if height > 8 else 0))
    prompt = [*(scene.prompt(room, most) if scene.prompt else []), *notice][:height]
    bottom = top + height - len(prompt)
    if board:
        # The board keeps its size from one prompt to the next, unless a long one needs the room.
        below = max(min(7, height // 3) + max(0, height - 22) // 4, len(prompt) + 2)
        top += _draw_board(canvas, top, room, height - below, board, symbols, scene)
    if prompt and bottom - top > 4:
        bottom -= 1
        canvas.write(0, bottom, [Span("─" * room, FAINT)])
        canvas.write_rows(0, bottom + 1, prompt)
    else:
        canvas.write_rows(0, bottom, prompt)
    if (lines := bottom - top) > 0:
        canvas.write_rows(0, top, panels.log_rows(scene.last_entries(lines), room)[-lines:])


def _draw_board(
    canvas: Canvas, top: int, room: int, height: int, board: BoardView, symbols: Symbols, scene: Scene
) -> int:
    """Gives the number of rows used, the legend's included."""
    legend = flow(board_legend(board, symbols), room)[: 1 if height < 14 else 2] if height > 4 else []
    height = max(1, height - len(legend))
    if board.shape != "tiles" and not scene.zoomed:
        height = min(height, board_size(board, symbols, scene.highlights, room, height)[1])
    picture = canvas.blank(room, height)
    draw_board(picture, board, symbols, scene.highlights, scene.zoomed)
    canvas.write_rows(0, top, picture.rows())
    for offset, row in enumerate(legend):
        canvas.write((room - width(row)) // 2, top + height + offset, row)
    return height + len(legend)


def _status(symbols: Symbols, scene: Scene, room: int, height: int, large: bool = False) -> list[Row]:
    """The hand comes before the zones that belong to nobody, if there is not room for both."""
    view, playable = scene.view, scene.playable
    players, table = (
        panels.player_rows(symbols, scene.bots, room, waiting=scene.waiting),
        panels.table_rows(view, room, scene.highlights, large),
    )
    needed = sum(_rows_for(zone, room) for zone in panels.own_zones(view))
    if len(players) + len(table) + needed > height:
        players = panels.player_rows(symbols, scene.bots, room, brief=True, waiting=scene.waiting)
    table = at_most(table, height - len(players) - needed, room)
    hand = panels.hand_rows(view, playable, room, height - len(players) - len(table), scene.highlights)
    parts = [part for part in (players, table, hand) if part]
    gap: list[Row] = [[]] if sum(map(len, parts)) + len(parts) - 1 <= height else []
    return at_most([row for part in parts for row in [*gap, *part]][len(gap) :], height, room)


def _rows_for(zone: ZoneView, room: int) -> int:
    """Roughly what a zone of the viewer's takes."""
    listed = [card for card in zone.cards if not card.look.corner]
    return 1 + 2 * len(panels.alike(listed)) + ceil(5 * (len(zone.cards) - len(listed)) / room)
