"""Writes the state of a game by name, and reads it back, refusing any that no game could be in."""

from __future__ import annotations

from typing import Any

from rulerun.engine.limits import LONGEST
from rulerun.engine.things import (
    ACTIVE,
    LAID,
    TURN,
    WALLS,
    ZONE,
    Card,
    Die,
    Field,
    Piece,
    Placing,
    Space,
    Thing,
    Tile,
    Zone,
)
from rulerun.engine.world import State, World
from rulerun.ruleset.parsing.decoding import quoted
from rulerun.saves.records import LARGEST_COUNT, DamagedLine, checked

_PLAIN = {"number": int, "text": str, "switch": bool}
_ENGINE_TYPES = {
    "(turn)": "number",
    "(active)": "player",
    "(laid)": "list of placing",
    "(walls)": "list of space",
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


def changes(world: World, before: State, after: State) -> dict[str, object]:
    slots = zip(world.slot_names, before, after, strict=True)
    return {name: _named(new) for name, old, new in slots if old is not new and old != new}


def _engine_type(thing: Thing | None, name: str) -> str:
    match thing:
        case Die():
            return "list of text" if isinstance(thing.faces[0], str) else "list of number"
        case Zone():
            return f"list of {thing.holds}"
        case Card() | Tile() if name == "(zone)":
            return f"zone of {thing.type}"
    return _ENGINE_TYPES[name]


class StateReader:
    def __init__(self, world: World, players: int) -> None:
        self.world, self.players = world, world.seats[:players]
        fields: list[tuple[Thing | None, Field]] = [(None, field) for field in world.fields["game"]]
        fields += [(thing, field) for thing in world.things() for field in world.fields_of(thing)]
        self.slots = {
            name: (index, thing, field.type or _engine_type(thing, field.name), not field.type)
            for index, (name, (thing, field)) in enumerate(zip(world.slot_names, fields, strict=True))
        }
        self.kinds = {(kind.of, kind.id): kind for kind in world.kinds}

    def read(self, before: State, changed: dict[str, Any], turn: int) -> State:
        state = before[:]
        touched: list[object] = []
        for name, written in changed.items():
            if name not in self.slots:
                raise DamagedLine(f"these rules have no state called {quoted(name)}")
            index, thing, type_name, engines = self.slots[name]
            value = state[index] = self._value(written, type_name, quoted(name))
            if engines:
                for held in (before[index], value):
                    touched += held if isinstance(held, tuple) else [held]
                touched.append(thing)
                if isinstance(value, tuple) and None in value and not name.endswith("(against)"):
                    raise DamagedLine(f"{quoted(name)} cannot hold null")
        if state[TURN] != turn:
            raise DamagedLine(f"the state is not that of turn {turn}")
        if state[ACTIVE] not in self.players and (turn or state[ACTIVE]):
            raise DamagedLine("it is the turn of somebody who is not playing")
        for one in dict.fromkeys(touched):
            _check_whereabouts(state, one)
        _check_map(state)
        return state

    def _value(self, written: object, type_name: str, what: str) -> object:
        name, _, item = type_name.partition(" of ")
        if name in _PLAIN:
            plain: object = checked(written, _PLAIN[name], what)
            if isinstance(plain, int) and abs(plain) > LARGEST_COUNT:
                raise DamagedLine(f"{what} is too large")
            return plain
        if name == "list":
            if len(items := checked(written, list, what)) > 2 * LONGEST:
                raise DamagedLine(f"{what} is too long")
            return tuple(self._value(one, item, f"each of {what}") for one in items)
        if written is None:
            return None
        wanted = checked(written, str, what)
        try:
            found = self.kinds[item, wanted] if name == "kind" else self.world.find(name, wanted)
        except (KeyError, ValueError):
            found = None
        if found is None or not _is_of(found, item):
            raise DamagedLine(f"{what} must be a {type_name}, and these rules have none called {quoted(wanted)}")
        return found


def _is_of(found: object, item: str) -> bool:
    match found:
        case Zone():
            return found.holds == item
        case Die():
            return isinstance(found.faces[0], _PLAIN[item])
        case Placing():
            return max(abs(found.column), abs(found.row)) <= LARGEST_COUNT
    return True


def _check_whereabouts(state: State, thing: object) -> None:
    """Where a card, tile or piece lies is kept twice: with it, and with its zone or space. The two must agree."""
    match thing:
        case Zone() | Space():
            holds = state[thing.at]
            agree = len(set(holds)) == len(holds) and all(state[one.at + ZONE] is thing for one in holds)
        case Card() | Tile() | Piece():
            place = state[thing.at + ZONE]
            agree = place is None or thing in state[place.at]
        case Die():
            if not all(face in thing.faces for face in state[thing.at]):
                raise DamagedLine(f"the die '{thing.id}' shows a face that it does not have")
            return
        case _:
            return
    if not agree:
        raise DamagedLine(f"the state gives two accounts of the {thing.type} '{thing.id}'")


def _check_map(state: State) -> None:
    laid = state[LAID]
    tiles, cells = {one.tile for one in laid}, {(one.column, one.row) for one in laid}
    if not len(laid) == len(tiles) == len(cells) or any(state[tile.at + ZONE] for tile in tiles):
        raise DamagedLine("a tile lies in two places, or two tiles in one")
    if any(space.tile is None for space in state[WALLS]):
        raise DamagedLine("a wall stands on a space that is on no tile")
