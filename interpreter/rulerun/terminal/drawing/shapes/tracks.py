"""Draws a board of tracks: each is a lane that winds to and fro, with spaces as wide as the room allows."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from math import ceil

from rulerun.engine.things import Look
from rulerun.engine.views import BoardView, SpaceView, TrackView
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import CHOSEN, LEGAL, Symbols, deep, glow, ground, symbol, tint
from rulerun.terminal.drawing.text import FAINT, Row, Span, centred, columns, pad, width

CROSSING = "┼"
_UPSIDE_DOWN = str.maketrans("╭╰╮╯", "╰╭╯╮")


@dataclass(frozen=True)
class Winding:
    """`cell` is the width of a space, and `across` the number of spaces in a row."""

    cell: int
    across: int
    label: int
    gaps: bool
    height: int


def lanes(board: BoardView, symbols: Symbols) -> list[TrackView]:
    """Where the players have tracks of their own, one as long that is nobody's and lies empty is an empty seat's."""
    own = [track for track in board.tracks if track.id in symbols.players]
    if len(own) < len(symbols.players):
        return list(board.tracks)
    shared = {name for track in own for name in track.spaces}
    return [
        track
        for track in board.tracks
        if track in own
        or len(track.spaces) != len(own[0].spaces)
        or any(symbols.spaces[name].pieces for name in track.spaces if name not in shared)
    ]


def wind(tracks: list[TrackView], symbols: Symbols, room: int, height: int) -> Winding:
    """The widest spaces that fit. If none do, the board is to be scrolled."""
    label = min(7, max(columns(lane_name(track, symbols)) for track in tracks)) + 1 if len(tracks) > 1 else 0
    longest = max(len(track.spaces) for track in tracks)
    for cell in (7, 6, 5, 4, 3, 2):
        most = max(1, (room - label - 2) // cell)
        across = 10 if longest > 30 and cell > 4 and most >= 10 else ceil(longest / ceil(longest / most))
        rows = sum(ceil(len(track.spaces) / across) for track in tracks)
        if rows <= height:
            break
    gaps = rows + len(tracks) - 1 <= height
    return Winding(cell, across, label, gaps, rows + gaps * (len(tracks) - 1))


def draw(board: BoardView, symbols: Symbols, highlights: Highlights, room: int, height: int) -> tuple[list[Row], int]:
    """Gives the rows, and which of them holds the focus."""
    tracks = lanes(board, symbols)
    winding, crossed = wind(tracks, symbols, room, height), crossings(tracks)
    rows: list[Row] = []
    focus, rises = None, len(tracks) == 1  # A lone track climbs from the bottom left, as in the browser.
    for track in tracks:
        if rows and winding.gaps:
            rows.append([])
        look = symbols.players[track.id].look if track.id in symbols.players else track.look
        starts = list(enumerate(range(0, len(track.spaces), winding.across)))
        for turn, start in reversed(starts) if rises else starts:
            names = track.spaces[start : start + winding.across]
            cells = [
                _cell(symbols.spaces[name], number, name in crossed, look, symbols, highlights, winding.cell)
                for number, name in enumerate(names, track.first + start)
            ]
            cells += [[Span(" " * winding.cell)]] * (winding.across - len(cells))
            goes_on = start + winding.across < len(track.spaces)
            if turn % 2:
                left, right, cells = "╭" if goes_on else " ", "╯", cells[::-1]
            else:
                left, right = "╰" if turn else "▶", "╮" if goes_on else " "
            if track.loop and not goes_on:
                left, right = ("↺", right) if turn % 2 else (left, "↺")
            if rises:
                left, right = left.translate(_UPSIDE_DOWN), right.translate(_UPSIDE_DOWN)
            label = pad("" if turn else lane_name(track, symbols), winding.label - 1) + " " if winding.label else ""
            if focus is None and highlights.focus in names:
                focus = len(rows)
            rows.append([Span(label + left, tint(look)), *(s for cell in cells for s in cell), Span(right, tint(look))])
    return rows, focus or 0


def crossings(tracks: list[TrackView]) -> set[str]:
    return {name for name, count in Counter(name for track in tracks for name in track.spaces).items() if count > 1}


def legend(board: BoardView, symbols: Symbols) -> list[Row]:
    tracks = lanes(board, symbols)
    items = symbols.legend(symbols.spaces[name] for track in tracks for name in track.spaces)
    if any(not symbols.spaces[name].look.symbol for name in crossings(tracks)):
        items.append([Span(CROSSING, fallback="x"), Span(" crossing", FAINT)])
    return items


def lane_name(track: TrackView, symbols: Symbols) -> str:
    return symbols.players[track.id].name if track.id in symbols.players else track.title


def _cell(
    space: SpaceView, number: int, crossed: bool, lane: Look, symbols: Symbols, highlights: Highlights, room: int
) -> Row:
    """A lane with a colour is one band of it, so that lanes side by side do not run together."""
    if owner := symbols.owner_look(space):
        style = deep(owner)
    elif lane.colour:
        style = deep(lane)
    else:
        style = deep(space.look) if space.look.symbol else ground(space.look, 0.24 if number % 2 else 0.12)
    sign = [symbol(space.look, space.kind, glow(space.look, style))] if space.look.symbol else []
    sign = sign or ([Span(CROSSING, style, "x")] if crossed else symbols.owner_sign(space, style))
    marked = space.id == highlights.cursor or space.id in highlights.legal | highlights.named
    figure = [Span(str(number).rjust(3 if room > 5 else 2), style._replace(foreground="#a8a8a8"))]
    beside = figure if room > 4 and not marked else []
    inner = max(1, room - width(beside) - 2 * marked)
    shown = symbols.contents(space, inner, style)
    if len(shown) == 1 and space.pieces and not marked and width(shown) + 2 <= inner:
        shown = [Span("(", shown[0].style), *shown, Span(")", shown[0].style)]
    shown = shown or (sign if width(sign) <= inner else [])
    if not shown and not beside:
        numbered = width(figure) < inner + marked and (room > 3 or number % 5 == 0)
        shown = figure if numbered else [Span("·", style)]
    if marked:
        edge, ends = (CHOSEN, "[]") if space.id == highlights.cursor else (LEGAL, "••")
        edge, ends = (CHOSEN, "><") if space.id in highlights.named else (edge, ends)
        return [Span(ends[0], edge), *centred(shown, inner, style), Span(ends[1] * (room > 2), edge)]
    return [*beside, *centred(shown, inner, style)]
