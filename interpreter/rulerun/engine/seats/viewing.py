"""Makes a seat's view of a game. Only what is listed here can reach a player."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rulerun.engine.asking import Race
from rulerun.engine.runtime import Runtime
from rulerun.engine.seats.narration import words
from rulerun.engine.seats.visibility import face_up, sees, sees_die
from rulerun.engine.things import (
    ACTIVE,
    CLEARED,
    LAID,
    OWNER,
    ROLE,
    SIDES,
    TURN,
    WALLS,
    WAY,
    Board,
    Card,
    Die,
    Look,
    Piece,
    Placing,
    Player,
    Space,
    Thing,
    Tile,
    Zone,
)
from rulerun.engine.turns import Result
from rulerun.engine.views import (
    BoardView,
    CardView,
    DieView,
    FaceView,
    FieldView,
    PieceView,
    PlayerView,
    Preview,
    Question,
    RacerView,
    RaceView,
    SpaceView,
    TileView,
    TrackView,
    View,
    ZoneView,
)
from rulerun.engine.world import owner_of

T = TypeVar("T", bound=Thing)
V = TypeVar("V")


@dataclass(frozen=True)
class Viewer:
    """The game through one player's eyes, or through everyone's."""

    runtime: Runtime
    who: Player | None

    def view(self, question: Question | None, race: Race | None, result: Result | None) -> View:
        runtime, world = self.runtime, self.runtime.program.world
        return View(
            seat=self.who.id if self.who else None,
            title=world.title,
            turn=runtime.state[TURN],
            active=(runtime.state[ACTIVE] or runtime.players[0]).id,
            players=tuple(self._player(player, result is not None) for player in runtime.players),
            fields=self._fields(None),
            zones=tuple(self._zone(zone) for zone in world.zones if zone.owner is None),
            dice=tuple(self._dice()),
            boards=self._all_again(self._boards, world.spaces, runtime.state[LAID], runtime.state[WALLS]),
            pieces=self._all_again(self._pieces, world.pieces, runtime.state[CLEARED]),
            question=question,
            race=self.race(race) if race else None,
            result=result,
            simultaneous=world.simultaneous,
            scoring=world.scoring,
        )

    def race(self, race: Race) -> RaceView:
        racers = tuple(
            RacerView(
                player.id,
                tries,
                race.finished.index(player) + 1 if player in race.finished else None,
                tuple(_face(die, face) for die, face in race.faces.get(player, ()) if die.seen_by == "everyone"),
            )
            for player, tries in zip(race.racers, race.left, strict=True)
        )
        prompt = words(self.runtime, self.who, race.prompt()) if race.prompt else "Be quick!"
        return RaceView(race.name, prompt, race.seconds, race.tries, racers)

    def preview(self, placing: Placing) -> Preview:
        spaces = tuple(_bare_space(space, space.next_to, self._cell(placing, space)) for space in placing.tile.spaces)
        return Preview(self._tile(placing), spaces)

    def _again(self, make: Callable[[T], V], thing: T, *more: object) -> V:
        """Most of a view is as it was a moment ago, and the same for every seat. Such a part is not made anew."""
        slots = self.runtime.program.world.open_slots.get(thing)
        return make(thing) if slots is None else self._kept(thing, (self.runtime.state[slots], more), make, thing)

    def _all_again(self, make: Callable[[], V], things: Sequence[Thing], *more: object) -> V:
        """`_again`, for all the spaces or all the pieces."""
        slots = self.runtime.program.world.open_slots
        if not things or things[0] not in slots:
            return make()
        return self._kept(things[0].type, (self.runtime.state[things[0].at : slots[things[-1]].stop], more), make)

    def _kept(self, key: object, facts: object, make: Callable[..., V], *arguments: Thing) -> V:
        known = self.runtime.views.get(key)
        if known is None or known[0] != facts:
            known = self.runtime.views[key] = facts, make(*arguments)
        part: V = known[1]
        return part

    def _fields(self, thing: Thing | None, revealed: Collection[str] = ()) -> tuple[FieldView, ...]:
        world, shown = self.runtime.program.world, []
        for offset, field in enumerate(world.fields_of(thing) if thing else world.fields["game"]):
            if not field.shown or field.seen_by == "nobody":
                continue
            secret = field.seen_by == "owner" and field.name not in revealed
            if secret and (self.who is None or owner_of(self.runtime.state, thing) is not self.who):
                continue
            value = self.runtime.state[(thing.at if thing else 0) + offset]
            plain = value if value is None or isinstance(value, int) else words(self.runtime, self.who, [value])
            seat = value.id if isinstance(value, Player) else None
            shown.append(FieldView(field.name, field.title, None if value == () else plain, field.look, seat))
        return tuple(shown)

    def _player(self, player: Player, ended: bool) -> PlayerView:
        """At the end all may see what a score was counted from."""
        world = self.runtime.program.world
        fields = self._fields(player, world.scored_state if ended else ())
        secret = (
            one for one in world.fields["player"] if one.shown and one.seen_by == "owner" and one.type == "number"
        )
        hidden = tuple(one.title for one in secret if all(field.name != one.name for field in fields))
        zones = tuple(self._zone(zone) for zone in player.own if isinstance(zone, Zone))
        name, out = words(self.runtime, None, [player]), self.runtime.state[player.at + ROLE]
        return PlayerView(player.id, name, player.look, fields, zones, out, hidden)

    def _zone(self, zone: Zone) -> ZoneView:
        runtime, holds = self.runtime, self.runtime.state[zone.at]
        seen = face_up(runtime, self.who, zone)
        seen = sorted(seen, key=lambda one: one.serial) if zone.look.style == "fan" else seen
        cards = tuple(self._again(self._card, one) for one in seen)
        if zone.look.style == "trick":
            holders = (runtime.state[one.at + OWNER] for one in seen)
            cards = tuple(replace(card, seat=who and who.id) for card, who in zip(cards, holders, strict=True))
        secret = not all(sees(runtime, player, zone) for player in runtime.players)
        return ZoneView(zone.id, zone.title, zone.look, zone.holds, len(holds), zone.size, secret, cards)

    def _card(self, card: Card | Tile) -> CardView:
        view = CardView(card.id, card.title, card.about, card.look, self._fields(card))
        if isinstance(card, Tile):
            return view
        in_force = bool(self.runtime.state[card.at + WAY])
        return replace(view, in_force=in_force, suit=card.suit.id if card.suit else None, rank=card.rank or None)

    def _dice(self) -> Iterator[DieView]:
        for die in self.runtime.program.world.dice:
            if die.owner is None or die.owner in self.runtime.players:
                whole = self._again(self._die, die)
                yield whole if sees_die(self.runtime, self.who, die) else replace(whole, showing=(), hidden=True)

    def _die(self, die: Die) -> DieView:
        faces = tuple(_face(die, face) for face in die.faces)
        showing = tuple(_face(die, face) for face in self.runtime.state[die.at])
        row = die.name if die.in_set else None, die.owner.id if die.owner else None
        return DieView(die.id, die.title, die.look, faces, showing, *row, fields=self._fields(die))

    def _pieces(self) -> tuple[PieceView, ...]:
        runtime = self.runtime
        return tuple(
            self._again(self._piece, piece)
            for piece in runtime.program.world.pieces
            if (
                piece.owner in runtime.players
                if piece.owner
                else runtime.state[piece.at] or len(piece.kind.members) == 1
            )
            and piece not in runtime.state[CLEARED]
        )

    def _piece(self, piece: Piece) -> PieceView:
        space, seat = self.runtime.state[piece.at], piece.owner.id if piece.owner else None
        return PieceView(
            piece.id, piece.kind.id, piece.title, piece.look, seat, space and space.id, self._fields(piece)
        )

    def _space(self, space: Space) -> SpaceView:
        links, placing = self._surroundings(space)
        return _bare_space(
            space,
            links,
            self._cell(placing, space) if placing else (space.column, space.row),
            tuple(mark for mark in self._fields(space) if mark.value),
            tuple(piece.id for piece in self.runtime.state[space.at]),
        )

    def _surroundings(self, space: Space) -> tuple[tuple[Space, ...], Placing | None]:
        """Its neighbours, and how its tile lies."""
        runtime, exports = self.runtime, self.runtime.program.exports
        return exports.neighbours(runtime, space), exports.placing(runtime, space.tile) if space.tile else None

    def _cell(self, placing: Placing, space: Space) -> tuple[int, int]:
        runtime, exports = self.runtime, self.runtime.program.exports
        return exports.column_if_laid(runtime, placing, space), exports.row_if_laid(runtime, placing, space)

    def _tile(self, placing: Placing) -> TileView:
        tile, exit_at = placing.tile, self.runtime.program.exports.exit_at
        exits = tuple(name for side, name in enumerate(SIDES) if exit_at(self.runtime, placing, side))
        return TileView(tile.id, tile.title, tile.about, tile.look, placing.column, placing.row, placing.turn, exits)

    def _boards(self) -> tuple[BoardView, ...]:
        return tuple(map(self._board, self.runtime.program.world.boards))

    def _board(self, board: Board) -> BoardView:
        tracks = tuple(
            TrackView(track.id, track.title, track.look, track.first, tuple(s.id for s in track.spaces), track.loop)
            for track in board.tracks
        )
        laid = self.runtime.state[LAID] if board.shape == "tiles" else ()
        spaces = tuple(
            self._again(self._space, space, space.tile and self._surroundings(space))
            for space in self.runtime.program.exports.spaces_of(self.runtime, board)
        )
        on_map = tuple(self._tile(placing) for placing in laid)
        lines = tuple(tuple(space.id for space in line) for line in board.lines)
        shown = board.shape, spaces, tracks, on_map, board.tile_size, board.hexagons, lines
        return BoardView(board.id, board.title, board.look, *shown)


def _face(die: Die, face: int | str) -> FaceView:
    return FaceView(face, die.looks.get(str(face), Look()))


def _bare_space(
    space: Space,
    links: tuple[Space, ...],
    cell: tuple[int, int] = (0, 0),
    marks: tuple[FieldView, ...] = (),
    pieces: tuple[str, ...] = (),
) -> SpaceView:
    return SpaceView(
        space.id,
        space.title,
        space.kind.id,
        space.about,
        space.look,
        space.number,
        *cell,
        space.tile.id if space.tile else None,
        tuple(link.id for link in links),
        marks,
        pieces,
    )
