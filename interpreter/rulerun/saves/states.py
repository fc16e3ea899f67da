"""Writes the state of a game by name, and reads it back, refusing any that no game could be in."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from rulerun.engine.things import (
    ACTIVE,
    LAID,
    TURN,
    WALLS,
    ZONE,
    Card,
    Die,
    Field,
    Kind,
    Piece,
    Placing,
    Space,
    Thing,
    Tile,
    Zone,
)
from rulerun.engine.world import State, World
from rulerun.ruleset.parsing.decoding import quoted
from rulerun.saves.past_states import PastState, PastStates
from rulerun.saves.records import LARGEST_COUNT, DamagedLine, checked

_PLAIN = {"number": int, "text": str, "switch": bool}
_ENGINE_TYPES = {
    "(turn)": "number",
    "(active)": "player",
    "(laid)": "list of placing",
    "(walls)": "list of space",
    "(round)": "number",
    "(had a turn)": "list of player",
    "(cleared)": "list of piece",
    "(out as)": "text",
    "(pieces)": "list of piece",
    "(space)": "space",
    "(shown to)": "list of player",
    "(owner)": "player",
    "(in force)": "text",
    "(against)": "list of player",
}


def _named(value: object) -> object:
    if isinstance(value, tuple):
        return [_named(item) for item in value]
    return value.id if isinstance(value, Thing | Placing) else value


def changes(world: World, before: Iterable[object], after: Iterable[object]) -> dict[str, object]:
    slots = zip(world.slot_names, before, after, strict=True)
    return {name: _named(new) for name, old, new in slots if old is not new and old != new}


def _engine_type(thing: Thing | None, name: str) -> str:
    match thing:
        case Die() if name == "(showing)":
            return "list of text" if isinstance(thing.faces[0], str) else "list of number"
        case Zone():
            return f"list of {thing.holds}"
        case Card() | Tile() if name == "(zone)":
            return f"zone of {thing.type}"
    return _ENGINE_TYPES[name]


class StateReader:
    """Follows the state through a save. The work for a line is in proportion to its length, not to the game's size."""

    def __init__(self, world: World, players: int) -> None:
        self._world, self._players = world, world.seats[:players]
        fields: list[tuple[Thing | None, Field]] = [(None, field) for field in world.fields["game"]]
        fields += [(thing, field) for thing in world.things() for field in world.fields_of(thing)]
        self._fields, self._slots = fields, {name: slot for slot, name in enumerate(world.slot_names)}
        self._things: dict[str, dict[str | None, Thing | None]] = {}  # by type, then by id
        self._faces = {die: frozenset(die.faces) for die in world.dice}
        self._past = PastStates(world.start)
        self._laid: list[frozenset[Tile]] = [frozenset()]  # at the start, and after each `read`

    def read(self, changed: dict[str, Any], turn: int) -> PastState:
        """The state after these changes to the last one."""
        state, values = self._past.latest, {}
        for name, written in changed.items():
            if (slot := self._slots.get(name)) is None:
                raise DamagedLine(f"these rules have no state called {quoted(name)}")
            try:
                values[slot] = self._value(written, *self._fields[slot])
            except DamagedLine as damage:
                raise DamagedLine(f"{quoted(name)} {damage}") from None
        before = {slot: state[slot] for slot in values if not self._fields[slot][1].type}
        found = self._past.add(values)
        if state[TURN] != turn:
            raise DamagedLine(f"the state is not that of turn {turn}")
        if state[ACTIVE] not in self._players and (turn or state[ACTIVE]):
            raise DamagedLine("it is the turn of somebody who is not playing")
        self._check_whereabouts(state, before)
        self._check_map(state, before)
        return found

    def keep(self, count: int) -> None:
        """Goes back to the state after the first reads."""
        self._past.keep(count)
        del self._laid[count + 1 :]

    def _value(self, written: object, thing: Thing | None, field: Field) -> object:
        value: Any = self._typed(written, field.type or _engine_type(thing, field.name))
        # The engine holds a number to its limit when it is a piece of state, but not within a list or a placing.
        if type(value) is int and abs(value) > LARGEST_COUNT:
            raise DamagedLine("is too large")
        if not field.type and type(value) is tuple and field.name != "(against)":
            if None in value:
                raise DamagedLine("cannot hold null")
            if isinstance(thing, Die) and field.name == "(showing)" and not self._faces[thing].issuperset(value):
                raise DamagedLine("shows a face that it does not have")
        return value

    def _typed(self, written: Any, type_name: str) -> object:
        if type_name in _PLAIN:
            return checked(written, _PLAIN[type_name])
        if type_name.startswith("list of "):
            return self._list(checked(written, list), type_name.removeprefix("list of "))
        if written is None:
            return None
        wanted = checked(written, str)
        with suppress(KeyError, ValueError):
            return self._world.find("placing", wanted) if type_name == "placing" else self._of_type(type_name)[wanted]
        raise DamagedLine(f"must be a {type_name}, and these rules have none called {quoted(wanted)}")

    def _list(self, items: list[Any], type_name: str) -> tuple[object, ...]:
        # Decks and lists of numbers are most of a large save, so sound ones are taken whole.
        if type_name in _PLAIN and set(map(type, items)) <= {_PLAIN[type_name]}:
            return tuple(items)
        try:
            return tuple(map(self._of_type(type_name).__getitem__, items))
        except (KeyError, TypeError):
            pass
        try:
            return tuple([self._typed(one, type_name) for one in items])
        except DamagedLine as damage:
            raise DamagedLine(f"holds something that {damage}") from None

    def _of_type(self, type_name: str) -> dict[str | None, Thing | None]:
        if type_name not in self._things:
            things = (thing for thing in self._world.all_things() if _type_of(thing) == type_name)
            may_be_none = type_name not in _PLAIN and not type_name.startswith("list of ")
            self._things[type_name] = {None: None} if may_be_none else {}
            self._things[type_name].update((thing.id, thing) for thing in things)
        return self._things[type_name]

    def _check_whereabouts(self, state: State, before: dict[int, Any]) -> None:
        """Where a card, tile or piece lies is kept twice: with it, and with its zone or space.

        The two agreed before, so they still do if both tell of the same arrivals and departures.
        """
        by_places: set[tuple[Thing, Thing]] = set()
        by_things: set[tuple[Thing, Thing]] = set()
        for slot, old in before.items():
            thing, new = self._fields[slot][0], state[slot]
            if isinstance(thing, Zone | Space):
                if len(holds := set(new)) < len(new):
                    raise _two_accounts(thing)
                by_places.update((one, thing) for one in holds.symmetric_difference(old))
            elif isinstance(thing, Card | Tile | Piece) and slot == thing.at + ZONE and old is not new:
                by_things.update((thing, place) for place in (old, new) if place)
        if by_places != by_things:
            raise _two_accounts(min((thing for thing, _ in by_places ^ by_things), key=lambda one: one.serial))

    def _check_map(self, state: State, before: dict[int, Any]) -> None:
        tiles = self._laid[-1]
        suspects = [thing for slot in before if (thing := self._fields[slot][0]) in tiles]
        if LAID in before:
            laid = state[LAID]
            tiles, cells = frozenset(one.tile for one in laid), {(one.column, one.row) for one in laid}
            if not len(laid) == len(tiles) == len(cells):
                raise DamagedLine("a tile lies in two places, or two tiles in one")
            suspects = list(tiles)
        if any(state[tile.at + ZONE] for tile in suspects):
            raise DamagedLine("a tile lies both on the map and in a zone")
        if WALLS in before and any(space.tile is None for space in state[WALLS]):
            raise DamagedLine("a wall stands on a space that is on no tile")
        self._laid.append(tiles)


def _type_of(thing: Thing) -> str:
    match thing:
        case Zone():
            return f"zone of {thing.holds}"
        case Die():
            return "die of text" if isinstance(thing.faces[0], str) else "die of number"
        case Kind():
            return f"kind of {thing.of}"
    return thing.type


def _two_accounts(thing: Thing) -> DamagedLine:
    return DamagedLine(f"the state gives two accounts of the {thing.type} '{thing.id}'")
