"""Draws what is on one space, with the marks of a question, for boards that have no walls."""

from __future__ import annotations

from dataclasses import replace

from rulerun.engine.views import BoardView, SpaceView
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import CHOSEN, LEGAL, POINTER, Symbols, deep, glow, symbol
from rulerun.terminal.drawing.text import FAINT, KEY, PLAIN, Row, Span, Style, centred, width


def worth_marking(board: BoardView, symbols: Symbols, highlights: Highlights) -> Highlights:
    """If every empty space can be picked, marks on them all would only hide the board."""
    empty = {space.id for space in board.spaces if not symbols.contents(space, 3, PLAIN)}
    return replace(highlights, legal=frozenset()) if highlights.legal == empty and len(empty) > 6 else highlights


def floor_of(space: SpaceView, symbols: Symbols, plain: Style) -> Style:
    """The colour of the space's owner, or else its own."""
    look = symbols.owner_look(space) or space.look
    return deep(look) if look.colour else plain


def occupants(space: SpaceView, symbols: Symbols, room: int, floor: Style) -> Row:
    """What is on the space, or else the sign of its kind or of its owner."""
    sign = [symbol(space.look, space.kind, glow(space.look, floor))] if space.look.symbol else []
    shown = symbols.contents(space, room, floor) or sign or symbols.owner_sign(space, floor)
    return shown if width(shown) <= room else []


def token(space: SpaceView, symbols: Symbols, highlights: Highlights, room: int, floor: Style, bare: str) -> Row:
    """It is exactly `room` wide, which is at least 3. An empty space shows `bare`."""
    key = next((highlights.keys[name] for name in (*space.pieces, space.id) if name in highlights.keys), "")
    if space.id == highlights.cursor:
        edge, ends = POINTER, (key, "◀") if key and space.pieces else ("[", "]")
    elif space.id in highlights.legal:
        edge, ends = LEGAL, (key if key and space.pieces else "•", "•")
    elif space.id == highlights.subject:
        edge, ends = CHOSEN, ("*", "*")
    elif space.id in highlights.named:
        edge, ends = CHOSEN, (">", "<")
    else:
        shown = occupants(space, symbols, room, floor) or [Span(bare, floor)]
        return as_disc(shown, room, floor) if len(shown) == 1 else centred(shown, room, floor)
    shown = occupants(space, symbols, room - 2, floor)
    if not space.pieces and width(whole := occupants(space, symbols, room - 1, floor)) == room - 1:
        return [Span(ends[0], edge), *whole]
    if not shown and edge is LEGAL:
        return centred([Span("•", edge)], room, edge)
    return [Span(ends[0], edge), *centred(shown or [Span(bare, edge)], room - 2, floor), Span(ends[1], edge)]


def as_disc(shown: Row, room: int, floor: Style) -> Row:
    """A lone piece is made wide enough to be seen at a glance."""
    style = shown[0].style
    if style.solid and width(shown) + 2 <= room:
        shown = [Span("(", style), *shown, Span(")", style)]
    return centred(shown, room, floor)


def axis_label(text: str, at_cursor: bool) -> Row:
    return [Span(text, KEY if at_cursor else FAINT)]
