"""Draws a board of tracks as a score sheet: a column for each track, and a line for each space along them."""

from __future__ import annotations

from rulerun.engine.views import BoardView, SpaceView
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import CHOSEN, LEGAL, Symbols, counters, is_number, tint
from rulerun.terminal.drawing.shapes.sketch import Sketch
from rulerun.terminal.drawing.shapes.tracks import lane_name, lanes
from rulerun.terminal.drawing.text import BOLD, FAINT, KEY, PLAIN, Row, Span, centred, columns, pad, shorten, width

_RULE = Span("│", FAINT)


def sketch(board: BoardView, symbols: Symbols, highlights: Highlights, room: int) -> Sketch:
    """The numbers that the players keep are its last lines."""
    tracks = lanes(board, symbols)
    longest = max(tracks, key=lambda track: len(track.spaces))
    titles = [symbols.spaces[name].title for name in longest.spaces]
    label = max(6, min(max(map(columns, titles)), 20, room - 5 * len(tracks) - 1))
    wide = max(4, min(8, (room - label - 1) // len(tracks) - 1))
    drawing = Sketch()

    def line(title: Span, cells: list[Row]) -> None:
        boxes = [span for cell in cells for span in (*centred(cell, wide, PLAIN), _RULE)]
        drawing.put(0, len(drawing.strokes), [title._replace(text=pad(title.text, label)), _RULE, *boxes])

    named = all(columns(lane_name(track, symbols)) <= wide for track in tracks)
    heads = []
    for track in tracks:
        player = symbols.players.get(track.id)
        name = Span(shorten(lane_name(track, symbols), wide), tint((player or track).look))
        heads.append([symbols.seat(track.id) if player and not named else name])
    line(Span(board.title, FAINT), heads)
    for index, title in enumerate(titles):
        names = [track.spaces[index] if index < len(track.spaces) else "" for track in tracks]
        if highlights.focus in names:
            drawing.focus = 0, index + 1
        cells = [_box(symbols.spaces[name], symbols, highlights, wide) if name else [] for name in names]
        line(Span(title, KEY if highlights.cursor in names else PLAIN), cells)
    players = [symbols.players.get(track.id) for track in tracks]
    sums = [{one.title: one.value for one in player.fields if is_number(one)} if player else {} for player in players]
    if fields := list(dict.fromkeys(title for mine in sums for title in mine))[:2]:
        drawing.put(0, len(drawing.strokes), [Span("┼".join(["─" * label, *["─" * wide] * len(tracks)]) + "┤", FAINT)])
    for title in fields:
        line(Span(title, BOLD), [[Span(shorten(str(mine.get(title, "")).rjust(2), wide), BOLD)] for mine in sums])
    return drawing


def _box(space: SpaceView, symbols: Symbols, highlights: Highlights, room: int) -> Row:
    """A box that can be picked shows what its answer says beyond the title, such as the score to be had."""
    figures = " ".join(str(mark.value) for mark in counters(space)).rjust(2)
    shown = [Span(shorten(figures, room), BOLD)] if figures.strip() else symbols.contents(space, room, PLAIN)
    if space.id not in highlights.legal and space.id != highlights.cursor:
        return shown
    style, ends = (CHOSEN, "[]") if space.id == highlights.cursor else (LEGAL, "• ")
    label = highlights.offered.get(space.id, "")
    note = label[len(space.title) :].strip(" :,()") if label.lower().startswith(space.title.lower()) else ""
    shown = [Span(note.rjust(2), style)] if 0 < columns(note) <= room - 2 else shown
    return [
        Span(ends[0], style),
        *centred(shown if width(shown) <= room - 2 else [], room - 2, style),
        Span(ends[1], style),
    ]
