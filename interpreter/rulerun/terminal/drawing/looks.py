"""Turns the looks of a view into symbols and styles. Every colour comes with a symbol or a word."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from rulerun.engine.things import Look
from rulerun.engine.views import FaceView, FieldView, PieceView, SpaceView, View
from rulerun.ruleset.letters import graphemes
from rulerun.session.walks import landmarks_of
from rulerun.terminal.drawing.highlights import Cell
from rulerun.terminal.drawing.text import BOLD, FAINT, Row, Span, Style, columns, width

COLOURS = {
    "red": "#e5484d",
    "orange": "#f08c1a",
    "yellow": "#e6c229",
    "green": "#3fb950",
    "teal": "#1fb5ad",
    "blue": "#4c8dff",
    "purple": "#a371f7",
    "pink": "#f778ba",
    "brown": "#a9713c",
    "grey": "#9a9a9a",
    "black": "#303030",
    "white": "#f0f0f0",
}
LEGAL = Style(foreground="#ffffff", background="#005f87", bold=True)
CHOSEN = Style(foreground="#000000", background="#ffffff", bold=True, solid=True)
POINTER = CHOSEN._replace(background="#00ffff")  # for a cursor round a piece, which may be white


def _parts(colour: str) -> tuple[int, int, int]:
    code = COLOURS.get(colour or "grey", colour)
    return int(code[1:3], 16), int(code[3:5], 16), int(code[5:7], 16)


def _mixed(colour: str, share: float, base: int) -> str:
    return "#" + "".join(f"{round(part * share + base * (1 - share)):02x}" for part in _parts(colour))


def _brightness(colour: str) -> float:
    red, green, blue = _parts(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue


def chip(look: Look) -> Style:
    """Both colours are set, so that it reads on light and dark terminals alike."""
    light = _brightness(look.colour or "white") > 135
    return Style("#000000" if light else "#ffffff", _mixed(look.colour or "white", 1, 0), bold=True, solid=True)


def ground(look: Look, share: float = 0.4) -> Style:
    return Style(_mixed(look.colour, 0.45, 255), _mixed(look.colour, share, 16))


def deep(look: Look) -> Style:
    """The darkest shade of the colour that a terminal of 256 colours does not turn grey."""
    parts = _parts(look.colour)
    low, spread = min(parts), max(parts) - min(parts)
    if spread < 32:
        return ground(look, 0.2)
    return Style("#bcbcbc", "#" + "".join(f"{(part - low) * 0x5F // spread:02x}" for part in parts))


def glow(look: Look, under: Style) -> Style:
    """For a symbol on a dark ground."""
    return under._replace(foreground=_mixed(look.colour or "white", 0.6, 255), bold=True)


def tint(look: Look) -> Style:
    """A dark colour is lightened, so that it reads on a dark terminal too."""
    if look.colour in ("", "white", "black"):
        return BOLD
    return Style(_mixed(look.colour, 1 if _brightness(look.colour) > 115 else 0.72, 255), bold=True)


def ink(look: Look) -> str:
    """The colour for writing on white."""
    if look.colour in ("", "black", "white"):
        return "#000000"
    return "#d70000" if look.colour == "red" else _mixed(look.colour, min(1, 95 / max(1, _brightness(look.colour))), 0)


def symbol(look: Look, title: str, style: Style) -> Span:
    initial = graphemes(title or "?")[0]
    return Span(look.symbol or initial, style, initial)


def face(shown: FaceView) -> Span:
    return Span(f"[{shown.value}]", tint(shown.look))


def field_words(field: FieldView) -> str:
    return field.title if field.value is True else f"{field.title} {field.value}"


def is_number(field: FieldView) -> bool:
    return isinstance(field.value, int) and not isinstance(field.value, bool)


def counters(space: SpaceView) -> list[FieldView]:
    return [mark for mark in space.marks if is_number(mark) and not (mark.look and mark.look.arrow)]


def _is_tint(mark: FieldView) -> bool:
    return bool(mark.seat and mark.look and mark.look.style == "tint")


def _in_common(titles: list[str]) -> str:
    """Many kinds may share a symbol, and then their titles often start alike."""
    first_words = {title.split(" ")[0] for title in titles}
    return first_words.pop() if len(titles) > 1 and len(first_words) == 1 else ", ".join(titles)


class Symbols:
    """What stands for the players, pieces and marks of one view."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.players = {player.seat: player for player in view.players}
        self.pieces = {piece.id: piece for piece in view.pieces}
        self.spaces = {space.id: space for board in view.boards for space in board.spaces}
        self.tiles = {tile.id: tile for board in view.boards for tile in board.tiles}

    @cached_property
    def boxes(self) -> dict[str, Cell]:
        """The column and row of each space of a score sheet."""
        tracks = [track for board in self.view.boards if board.look.style == "sheet" for track in board.tracks]
        return {name: (x, -y) for x, track in enumerate(tracks) for y, name in enumerate(track.spaces)}

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """The column and row of each space that arrows can point at."""
        spaces = (space for board in self.view.boards if board.shape != "tracks" for space in board.spaces)
        return {space.id: (space.column, space.row) for space in spaces} | self.boxes

    @cached_property
    def card_signs(self) -> dict[str, str]:
        """By title, the symbol of each card in sight that is the only sort to have it."""
        zones = [*self.view.zones, *(zone for player in self.view.players for zone in player.zones)]
        signs = {card.title: card.look.symbol for zone in zones for card in zone.cards if not card.look.corner}
        uses = Counter(signs.values())
        return {title: sign for title, sign in signs.items() if sign and uses[sign] == 1}

    def short_name(self, name: str | None) -> str:
        """What can be typed for a square or a point, such as `f6` or `12`, if anything."""
        space = self.spaces.get(name or "")
        if space is None or space.tile or space.id not in self.cells or space.id in self.boxes:
            return ""
        short = space.id.rpartition(".")[2].lower()
        return short if re.fullmatch("[a-z]?[0-9]+", short) else ""

    def named_in(self, text: str) -> frozenset[str]:
        """The spaces whose titles stand in the text, and that share them with no other."""
        found: dict[str, list[str]] = {}
        for space in self.spaces.values():
            if space.title in text and re.search(rf"(?<!\w){re.escape(space.title)}(?!\w)", text):
                found.setdefault(space.title, []).append(space.id)
        return frozenset(names[0] for names in found.values() if len(names) == 1)

    def seat(self, seat: str) -> Span:
        player = self.players[seat]
        return symbol(player.look, str(list(self.players).index(seat) + 1), chip(player.look))

    def look_of(self, seat: str) -> Look:
        """A board may also have the colours of seats that do not play."""
        return self.players[seat].look if seat in self.players else Look(colour=seat if seat in COLOURS else "")

    def goal_sign(self, seat: str) -> Span:
        """The seat's symbol on a side of the board, where it must not look like a piece."""
        sign = self.seat(seat) if seat in self.players else Span(" ")
        return sign._replace(style=tint(self.look_of(seat)))

    def owner_look(self, space: SpaceView) -> Look | None:
        return next((self.look_of(mark.seat or "") for mark in space.marks if _is_tint(mark)), None)

    def owner_sign(self, space: SpaceView, under: Style) -> Row:
        """Who owns the space: their letter in lower case, or else their symbol after a mark. A pawn has neither."""
        seats = [mark.seat for mark in space.marks if _is_tint(mark) and mark.seat in self.players]
        if not seats or not seats[0]:
            return []
        sign, style = self.seat(seats[0]), glow(self.look_of(seats[0]), under)._replace(bold=False)
        text = sign.text.lower() if sign.text.isupper() else f"▪{sign.text}"
        return [Span(text, style, f"={sign.fallback}"[-columns(text) :])]

    def piece(self, piece: PieceView) -> Span:
        if piece.seat in self.players and piece.look.symbol == self.players[piece.seat].look.symbol:
            return self.seat(piece.seat)
        return symbol(piece.look, piece.title, chip(piece.look))

    def mark(self, mark: FieldView, under: Style, room: int = 99) -> Span | None:
        """A number follows its symbol, and takes its place if there is no room for both."""
        if _is_tint(mark):
            return None
        if mark.seat in self.players:
            return self.seat(mark.seat)
        look = mark.look or Look()
        if look.arrow:
            return None
        sign = symbol(look, mark.title.lower(), glow(look, under) if look.colour or under.background else BOLD)
        if mark.value is True:
            return sign
        figure = str(mark.value) if isinstance(mark.value, int) else "" if look.symbol else str(mark.value)[:2]
        text = look.symbol + figure
        return Span(text if columns(text) <= room else figure or text, sign.style, figure or sign.fallback)

    def contents(self, space: SpaceView, room: int, under: Style) -> Row:
        """Players' pieces come first. An ellipsis stands for whatever does not fit."""
        pieces = sorted(self.pieces_on(space), key=lambda piece: (piece.seat != self.view.active, piece.seat is None))
        row = [self.piece(piece) for piece in pieces]
        row += [span for mark in space.marks if (span := self.mark(mark, under, room))]
        for mark in space.marks:
            if mark.look and mark.look.arrow:
                row.append(Span(f"{space.look.symbol or '→'}{mark.value}", glow(space.look, under)))
        if row and not pieces and (owner := self.owner_sign(space, under)) and width(row + owner) < room:
            return [*row, Span(" ", under), *owner]
        if width(row) <= room:
            return row
        if len(pieces) == len(row) > 1 and pieces[0].seat and len(set(row)) == 1:
            stack = [row[0], Span(f"{'×' * (room > 2 and len(row) < 10)}{len(row)}", row[0].style)]
            if width(stack) <= room:
                return stack
        while len(row) > 1 and width(row) + 1 > room:
            row.pop()
        if width(row) > room:
            return [Span(row[0].fallback if columns(row[0].fallback) == 1 else "…", row[0].style)]
        return [*row, Span("…", under)] if width(row) < room else row

    def pieces_on(self, space: SpaceView) -> list[PieceView]:
        return [self.pieces[name] for name in space.pieces if name in self.pieces]

    def home(self, seat: str | None) -> SpaceView | None:
        """Where the first of a player's pieces stands."""
        placed = (piece.space for piece in self.pieces_of(seat) if piece.space in self.spaces)
        return self.spaces.get(next(placed, None) or "")

    def pieces_of(self, seat: str | None) -> list[PieceView]:
        return [piece for piece in self.view.pieces if seat and piece.seat == seat]

    @property
    def landmarks(self) -> dict[SpaceView, str]:
        return {space: title for board in self.view.boards for space, title in landmarks_of(board).items()}

    def place(self, name: str) -> str:
        space = self.spaces[name]
        return self.tiles[space.tile].title if space.tile in self.tiles else space.title

    def whereabouts(self, space: SpaceView) -> str:
        """The space in words, with all that is on it."""
        title, tile = space.title, self.tiles.get(space.tile or "")
        if tile and tile.title.lower() not in title.lower():
            title = f"{tile.title}, {space.title}"
        here = [self._whose(piece) for piece in self.pieces_on(space)]
        here += [mark.title if mark.value == 1 else field_words(mark) for mark in space.marks]
        return f"{title}: {', '.join(here)}" if here else title

    def legend(self, spaces: Iterable[SpaceView]) -> list[Row]:
        """What each symbol on these spaces means. Players' own symbols stand beside their names instead."""
        things: dict[tuple[str, str], Span] = {}
        kinds: dict[tuple[str, str], Span] = {}
        for space in spaces:
            for piece in self.pieces_on(space):
                if piece.seat is None:
                    things[piece.kind, piece.title] = self.piece(piece)
            for mark in space.marks:
                if mark.seat is None and (span := self.mark(mark, ground(Look()))):
                    sign = mark.look and mark.look.symbol and symbol(mark.look, mark.title.lower(), span.style)
                    things[mark.name, mark.title] = sign or (Span("Numbers are", FAINT) if is_number(mark) else span)
            if space.look.symbol:
                sign = symbol(space.look, space.kind, glow(space.look, ground(Look())))
                kinds[space.kind, space.kind.replace("_", " ")] = sign
        meanings: dict[Span, list[str]] = {}
        for (_, title), span in (things | kinds).items():
            meanings.setdefault(span, []).append(title.lower())
        return [[span, Span(f" {_in_common(titles)}", FAINT)] for span, titles in meanings.items()]

    def waiting(self) -> list[Row]:
        """The pieces off the board, of each player who has several."""
        items = []
        for seat in self.players:
            own = self.pieces_of(seat)
            for sign, count in Counter(self.piece(one) for one in own if not one.space and len(own) > 1).items():
                items.append([sign] * count if count <= 12 else [sign, Span(f"×{count}")])
        return items

    def _whose(self, piece: PieceView) -> str:
        if piece.seat in self.players:
            several = sum(other.kind == piece.kind for other in self.pieces_of(piece.seat)) > 1
            return (
                piece.title.rstrip("0123456789 ")
                if several
                else f"{self.players[piece.seat].name}'s {piece.kind.replace('_', ' ')}"
            )
        return piece.title
