"""Draws tracks with each space in its place: along sharp routes, round a ring, or in short rows of boxes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import ceil, floor

from rulerun.engine.things import Look
from rulerun.engine.views import BoardView, PieceView, SpaceView, TrackView
from rulerun.terminal.drawing.highlights import Cell, Highlights
from rulerun.terminal.drawing.looks import LEGAL, POINTER, Symbols, counters, deep, glow, ground
from rulerun.terminal.drawing.shapes.sketch import Sketch
from rulerun.terminal.drawing.shapes.spaces import as_disc, floor_of, token
from rulerun.terminal.drawing.shapes.tracks import lane_name, lanes
from rulerun.terminal.drawing.text import FAINT, Row, Span, Style, boxed, centred, columns, pad, shorten, width

Point = tuple[float, float]
MOST_SPACES = 200  # of a board that is drawn along its routes
_ROUTE_CELLS = ((7, 3), (5, 2), (4, 2), (3, 1))
_BOX_CELLS = ((13, 4), (11, 4), (9, 4), (13, 3), (11, 3), (9, 3), (7, 3), (9, 2), (7, 2), (5, 2))
_ARROWS = {(1, 0): "→", (-1, 0): "←", (0, 1): "↓", (0, -1): "↑"}


def has_routes(board: BoardView) -> bool:
    """Curves cannot be drawn in characters, so it takes a track with sharp corners, and a place for every space."""
    sharp = any(track.look.style == "sharp" for track in board.tracks)
    return sharp and len(board.spaces) <= MOST_SPACES and all(_along(track) for track in board.tracks)


def sketch(board: BoardView, symbols: Symbols, highlights: Highlights, room: int, height: int) -> Sketch | None:
    """Gives None if the tracks are better drawn as winding lanes."""
    if has_routes(board):
        plans = _routed(board, symbols, highlights, room, height)
    elif len(board.tracks) == 1 and board.tracks[0].loop:
        plans = _ringed(board.tracks[0], symbols, highlights, room)
    else:
        plans = _in_rows(lanes(board, symbols), symbols, highlights, room)
    return next((plan for plan in plans if plan.fits(room, height)), None)


def _along(track: TrackView) -> dict[str, Point]:
    """Spaces lie evenly between those that the route names. It is empty if some lie beyond its ends."""
    stops, count = sorted((number - track.first, x, y) for number, x, y in track.look.route), len(track.spaces)
    stops = [stop for stop in stops if 0 <= stop[0] < count]
    stops += [(index + count, x, y) for index, x, y in stops[:1] if track.loop]
    places = {track.spaces[index % count]: (x, y) for index, x, y in stops}
    for (start, x, y), (end, to_x, to_y) in pairwise(stops):
        for index in range(start + 1, end):
            share = (index - start) / (end - start)
            places[track.spaces[index % count]] = x + (to_x - x) * share, y + (to_y - y) * share
    return places if len(places) == len(set(track.spaces)) else {}


def _apart(one: Point, other: Point) -> float:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _routed(board: BoardView, symbols: Symbols, highlights: Highlights, room: int, height: int) -> Iterator[Sketch]:
    places = {name: point for track in board.tracks for name, point in _along(track).items()}
    unit = min((_apart(*pair) for pair in combinations(places.values(), 2)), default=1)
    if unit < 1e-6:
        return
    places = {name: (x / unit, y / unit) for name, (x, y) in places.items()}
    across, down = (max(axis) - min(axis) + 1 for axis in zip(*places.values(), strict=True))
    for wide, tall in _ROUTE_CELLS:
        if across * wide < room + 1 and down * tall < height + 1:
            plan = Plan(symbols, highlights, places, wide, tall)
            drawing = plan.sketch(board.tracks)
            for seat, x, y in board.look.reserves:
                plan.draw_yard(drawing, seat, (x / unit, y / unit))
            yield drawing


def _ringed(track: TrackView, symbols: Symbols, highlights: Highlights, room: int) -> Iterator[Sketch]:
    """A ring starts at the bottom left, as a lone lane does, and is as low as its width allows."""
    half = ceil(len(track.spaces) / 2)
    for wide, tall in _BOX_CELLS:
        across = min(half, room // wide)
        if across < 2:
            continue
        up = half + 2 - across
        way = [(x, 0) for x in range(across)] + [(across - 1, -y) for y in range(1, up - 1)]
        way += [(across - 1 - x, 1 - up - y) for x, y in way]
        if up == 2 or wide <= 9:
            yield Plan(symbols, highlights, dict(zip(track.spaces, way, strict=False)), wide, tall).sketch((track,))


def _in_rows(tracks: list[TrackView], symbols: Symbols, highlights: Highlights, room: int) -> Iterator[Sketch]:
    names = [name for track in tracks for name in track.spaces]
    if len(set(names)) < len(names) or any(track.loop for track in tracks):
        return
    places = {name: (x, y) for y, track in enumerate(tracks) for x, name in enumerate(track.spaces)}
    for wide, tall in _BOX_CELLS:
        if tall > 2 and wide * max(len(track.spaces) for track in tracks) <= room:
            drawing = Plan(symbols, highlights, places, wide, tall).sketch(tuple(tracks))
            for y, track in enumerate(tracks if len(tracks) > 1 else ()):
                drawing.put(-10, y * tall + 1, [Span(pad(lane_name(track, symbols), 9), FAINT)])
            yield drawing


@dataclass
class Plan:
    """`places` are in spaces, from left to right and from top to bottom. A space is `wide` by `tall` characters."""

    symbols: Symbols
    highlights: Highlights
    places: Mapping[str, Point]
    wide: int
    tall: int

    def sketch(self, tracks: tuple[TrackView, ...]) -> Sketch:
        drawing = Sketch()
        for track in tracks:
            ways = self._ways(track)
            for index, name in enumerate(track.spaces):
                turns = track.loop and ways[index] != ways[index - 1]
                rows = self._space(self.symbols.spaces[name], track, index, ways[index] * turns)
                drawing.put(*self._corner(self.places[name]), *rows)
        return drawing

    def draw_yard(self, drawing: Sketch, seat: str, centre: Point) -> None:
        """A yard is as large as the spaces around it leave room for."""
        gap = min(_apart(centre, point) for point in self.places.values())
        reach = max(0.0, min(2.5, floor(2 * gap + 1e-6) / 2 - 1))
        wide, tall = round((2 * reach + 1) * self.wide), round((2 * reach + 1) * self.tall)
        look, player = self.symbols.look_of(seat), self.symbols.players.get(seat)
        style, (x, y) = deep(look), self._corner((centre[0] - reach, centre[1] - reach))
        waiting = [piece for piece in self.symbols.pieces_of(seat) if piece.space is None]
        across = min((wide - 1) // 4, max(2, ceil(len(waiting) / max(1, tall - 2))))
        if tall < 3 or len(waiting) > across * (tall - 2):
            marked = [self._waiting(piece, style) for piece in waiting if piece.id in self.highlights.offered]
            count = [Span(str(len(waiting)), style)]
            shown = [*marked[0], *count] if marked else [*map(self.symbols.piece, waiting[:1]), *count]
            drawing.put(x, y + tall // 2, centred(shown, wide, style))
            return
        discs = [[*self._waiting(piece, style), Span(" ", style)] for piece in waiting]
        discs += [[Span(" ○  ", style)]] * min(
            len(self.symbols.pieces_of(seat)) - len(waiting), across * (tall - 2) - len(waiting)
        )
        rows = [[span for disc in discs[n : n + across] for span in disc] for n in range(0, len(discs), across)]
        rows = [[]] * ((tall - 2 - len(rows)) // 2) + [[Span(" ", style), *row] for row in rows]
        rows = [centred(row if wide > 4 * across + 2 else row[1:-1], wide - 2, style) for row in (*rows, *[[]] * tall)]
        title = [Span(shorten(f" {player.name} ", wide - 2), glow(look, style))] if player else []
        drawing.put(x, y, *boxed(rows[: tall - 2], wide - 2, glow(look, style), title))

    def _waiting(self, piece: PieceView, under: Style) -> Row:
        sign, highlights = self.symbols.piece(piece), self.highlights
        if piece.id not in highlights.offered:
            return as_disc([sign], 3, under)
        edge, end = (POINTER, "◀") if piece.id == highlights.pointed else (LEGAL, "•")
        return [Span(highlights.keys.get(piece.id, "•"), edge), sign, Span(end, edge)]

    def _corner(self, point: Point) -> Cell:
        return floor(point[0] * self.wide + 0.501), floor(point[1] * self.tall + 0.501)

    def _ways(self, track: TrackView) -> list[str]:
        """For each space, an arrow towards the next."""
        points = [self.places[name] for name in (*track.spaces, track.spaces[0])]
        steps = [(to_x - x, to_y - y) for (x, y), (to_x, to_y) in pairwise(points)]
        return [_ARROWS.get((_sign(dx), _sign(dy)), "") for dx, dy in steps]

    def _space(self, space: SpaceView, track: TrackView, index: int, arrow: str) -> list[Row]:
        plain = deep(track.look) if track.look.colour else ground(Look(), 0.5 if index % 2 else 0.32)
        style, room = floor_of(space, self.symbols, Style() if self.tall > 2 else plain), self.wide
        if self.tall == 1:
            return [token(space, self.symbols, self.highlights, room, style, arrow or "·")]
        faint, number = style._replace(foreground="#a8a8a8"), str(track.first + index)
        room -= 2 * (self.tall > 2)
        title = space.title
        if columns(title) > room or title == f"Space {number}":
            title = number if room < 7 or title.endswith(f" {number}") else shorten(title, room)
        inside = token(space, self.symbols, self.highlights, room, style, " " if self.tall > 2 else arrow or " ")
        owner = self.symbols.owner_sign(space, style) if space.pieces else []
        if self.tall == 2:
            return [[Span(pad(title, room - width(owner)), faint), *owner], inside]
        heaps = [mark.value for mark in counters(space)]
        heap = "●" * heaps[0] if len(heaps) == 1 and isinstance(heaps[0], int) and heaps[0] <= room else ""
        rows = [inside, centred([Span(heap, style)], room, style)][: self.tall - 2]
        return boxed(rows, room, faint, [Span(title, faint)], [Span(arrow, faint), *owner])


def _sign(number: float) -> int:
    return (number > 1e-6) - (number < -1e-6)
