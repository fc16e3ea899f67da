"""Everything in one game's box, and the flat list of slots that holds the state of it all."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rulerun.engine.things import (
    OWNER,
    ZONE,
    Board,
    Card,
    Die,
    Field,
    Kind,
    Piece,
    Placing,
    Player,
    Sorted,
    Space,
    Thing,
    Tile,
    Zone,
)

State = list[Any]  # Lists in it are tuples, so a shallow copy is a whole copy.


def _engine_fields() -> dict[str, list[Field]]:
    """The slots named in `things`. The brackets keep their names apart from any that a ruleset can give."""
    held = [Field("(zone)", None), Field("(shown to)", ()), Field("(owner)", None)]
    return {
        "game": [
            *(Field("(turn)", 0), Field("(active)", None), Field("(laid)", ()), Field("(walls)", ())),
            *(Field("(round)", 0), Field("(had a turn)", ()), Field("(cleared)", ())),
        ],
        "player": [Field("(out as)", "")],
        "die": [Field("(showing)", ()), Field("(shown to)", ())],
        "zone": [Field("(holds)", ())],
        "space": [Field("(pieces)", ())],
        "piece": [Field("(space)", None)],
        "card": [*held, Field("(in force)", ""), Field("(against)", ())],
        "tile": list(held),
    }


@dataclass(eq=False)
class World:
    title: str = ""
    fewest: int = 1
    most: int = 1
    seats: list[Player] = field(default_factory=list)
    dice: list[Die] = field(default_factory=list)
    boards: list[Board] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    spaces: list[Space] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    tiles: list[Tile] = field(default_factory=list)
    kinds: list[Kind] = field(default_factory=list)
    fields: dict[str, list[Field]] = field(default_factory=_engine_fields)
    starts_in: dict[Card | Tile, Zone] = field(default_factory=dict)
    start: State = field(default_factory=list)
    cards_change: bool = False  # whether any rule sets the state that all cards or tiles have
    simultaneous: bool = False  # whether all play at once, so that a turn is nobody's
    scoring: str | None = None  # the `about` of the ruleset's own `score`, if it has one
    scored_state: frozenset[str] = frozenset()  # the names of the players' state that it counts

    def things(self) -> Iterator[Thing]:
        """Every thing that has state."""
        for group in (self.seats, self.dice, self.zones, self.spaces, self.pieces, self.cards, self.tiles):
            yield from group

    def held(self) -> list[Card | Tile]:
        return [*self.cards, *self.tiles]

    def all_things(self) -> Iterator[Thing]:
        yield from (*self.things(), *self.boards, *(track for board in self.boards for track in board.tracks))
        yield from self.kinds

    def fields_of(self, thing: Thing) -> list[Field]:
        common = self.fields[thing.type]
        return common + thing.kind.own_fields if isinstance(thing, Card) else common

    def lay_out(self) -> None:
        """Gives each thing its slots, and works out the state before set-up."""
        for seat in self.seats:
            tables = [self.seats[:players] for players in range(len(self.seats) + 1)]
            seat.circles = [(*table[seat.index :], *table[: seat.index]) for table in tables]
            seat.others = [tuple(other for other in circle if other is not seat) for circle in seat.circles]
        for kind in self.kinds:
            on_tiles = any(isinstance(one, Space) and one.tile for one in kind.members)
            kind.members, kind.fixed = tuple(kind.members), kind.of != "piece" and not on_tiles
        for serial, thing in enumerate(self.all_things(), 1):
            thing.serial = serial
        self.start = [one.default for one in self.fields["game"]]
        for thing in self.things():
            thing.at = len(self.start)
            has = thing.kind.has if isinstance(thing, Sorted) else {}
            has = has | thing.has if isinstance(thing, Space) else has
            self.start += [has.get(one.name, one.default) for one in self.fields_of(thing)]
        contents: dict[Zone, list[Card | Tile]] = {}
        for held, zone in self.starts_in.items():
            contents.setdefault(zone, []).append(held)
            self.start[held.at + ZONE] = zone
            self.start[held.at + OWNER] = zone.owner
        for zone, holds in contents.items():
            self.start[zone.at] = tuple(holds)

    @cached_property
    def open_slots(self) -> dict[Thing, slice]:
        """The slots of each thing that looks the same to all who see it: it shows no secret, card or die."""

        def is_open(one: Field) -> bool:
            names_a_secret = one.type.endswith(("card", "tile", "placing")) or "die" in one.type.split()
            return not one.shown or (one.seen_by != "owner" and not names_a_secret)

        listed = ((thing, self.fields_of(thing)) for thing in self.things())
        return {thing: slice(thing.at, thing.at + len(own)) for thing, own in listed if all(map(is_open, own))}

    @cached_property
    def declared_slots(self) -> list[tuple[int, Thing | None, Field]]:
        """Each slot of the ruleset's own state, with whose it is."""
        found = [(slot, None, one) for slot, one in enumerate(self.fields["game"])]
        owned = [
            (thing.at + offset, thing, one)
            for thing in self.things()
            for offset, one in enumerate(self.fields_of(thing))
        ]
        return [slot for slot in (*found, *owned) if slot[2].type]

    @cached_property
    def secret_dice(self) -> dict[str, Die]:
        """Those that not everyone sees, by id."""
        return {die.id: die for die in self.dice if die.seen_by != "everyone"}

    @cached_property
    def naming_slots(self) -> list[int]:
        """Those that can name a card or a tile."""
        return [slot for slot, _, one in self.declared_slots if one.type.endswith(("card", "tile", "placing"))]

    @cached_property
    def slot_names(self) -> list[str]:
        names = [f"game/{one.name}" for one in self.fields["game"]]
        return names + [f"{t.type} {t.id}/{one.name}" for t in self.things() for one in self.fields_of(t)]

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], Thing]:
        return {(thing.type, thing.id): thing for thing in self.all_things()}

    def find(self, type_name: str, name: str) -> Thing | Placing:
        """The thing of this type and id. Raises KeyError or ValueError when there is none."""
        if type_name != "placing":
            return self._by_name[type_name, name]
        tile_name, _, where = name.partition("@")
        tile = self._by_name["tile", tile_name]
        assert isinstance(tile, Tile)
        column, row, turn = map(int, where.split(","))
        return Placing(tile, column, row, turn % 4)


def owner_of(state: State, thing: Thing | None) -> object:
    """Who may read the state of this thing that is `seen_by` its owner."""
    if isinstance(thing, Card | Tile):
        return state[thing.at + OWNER]
    return thing.owner if isinstance(thing, Piece | Die) else thing
