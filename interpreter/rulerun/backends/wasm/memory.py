"""Lays out a ruleset in linear memory, and writes values there.

Every value is 64 bits: a number, 0 or 1 for a switch, 0 for none, or an address. A cell holds one.

| At an address | Cells |
|---|---|
| list | its length, then its items |
| text | its length in bytes, its length in characters, then its UTF-8 |
| thing | its attributes, then its slots of state |
| record, packed | its fields |
| closure | the position of its function in the table, then its arguments |

The things come first, so that a game starts with one copy of them. Constants follow, and then the arena.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from struct import pack
from typing import Any

from rulerun.engine.program import Offer, Site
from rulerun.engine.things import Die, Field, Placing, Sorted, Thing
from rulerun.engine.world import State, World
from rulerun.language.builtins import layout
from rulerun.language.types import Type, prelude_type

# What the primitives read of a thing, beside the prelude's attributes.
_SORTED = ("card", "tile", "space", "piece")
_EXTRA = {"player": ["own"], "die": ["faces"], **{name: ["kinds", "ordinal"] for name in _SORTED}}
_FIELDS = {name: [*_EXTRA.get(name, ()), *fields] for name, fields in (layout.ATTRIBUTES | layout.RECORDS).items()}
MOST_COUNTED = 1_024  # things of a type, for a dictionary to have a place for each

# How a value is compared, hashed and copied: one of these, and LIST once more for each list that it is in.
BITS, TEXT, PLACING, LIST = 0, 1, 2, 4


def shape_of(type: Type) -> int:
    if type.name == "list" and type.item:
        return LIST + shape_of(type.item)
    return {"text": TEXT, "placing": PLACING}.get(type.name, BITS)


def attribute_offset(type: Type, name: str) -> int:
    """Nothing is ever read from the type `none`, since a check comes first."""
    return 8 * _FIELDS[type.name].index(name) if type.name in _FIELDS else 0


def slot_offset(type_name: str, slot: int) -> int:
    return 8 * (len(_FIELDS.get(type_name, ())) + slot)


def cells(values: Sequence[int]) -> bytes:
    return pack(f"<{len(values)}q", *values)


class Writer:
    """Writes values one after another from an address on, each only once."""

    def __init__(self, start: int, known: dict[Any, int]) -> None:
        self.start, self.data, self.known = start, bytearray(), known

    @property
    def end(self) -> int:
        return self.start + len(self.data)

    def add(self, data: bytes) -> int:
        address = self.end
        self.data += data + bytes(-len(data) % 8)
        return address

    def value(self, value: object) -> int:
        if value is None or isinstance(value, int):
            return int(value or 0)
        if isinstance(value, list | tuple):
            value = tuple([self.value(one) for one in value])
        if value not in self.known:
            self.known[value] = self.add(self._bytes(value))
        return self.known[value]

    def _bytes(self, value: object) -> bytes:
        match value:
            case tuple():
                return cells([len(value), *value])
            case str():
                return cells([len(utf8 := value.encode("utf-8", "surrogatepass")), len(value)]) + utf8
            case Placing():
                return cells([self.value(getattr(value, name)) for name in _FIELDS["placing"]])
            case Site() | Offer():
                return cells([self.value(getattr(value, name)) for name in _FIELDS[type(value).__name__.lower()]])
        raise TypeError(f"{value!r} has no place in memory")


class Image(Writer):
    """The things of a game as they are before its set-up, and then the constants of its rules."""

    def __init__(self, world: World, start: int) -> None:
        super().__init__(start, {})
        self.world = world
        self.game = self.add(bytes(8 * len(world.fields["game"])))
        self.slots = [self.game + 8 * slot for slot in range(len(world.fields["game"]))]  # the address of each
        things = list(world.all_things())
        for thing in things:
            count = len(world.fields_of(thing)) if thing.type in world.fields else 0
            self.known[thing] = address = self.add(bytes(slot_offset(thing.type, count)))
            self.slots += [address + slot_offset(thing.type, slot) for slot in range(count)]
            if thing.type in world.fields:
                self.state_size = len(self.data)
        self._counts: Counter[str] = Counter()
        self._kind_flags: dict[frozenset[Any], int] = {}
        self._first_kind = world.kinds[0].serial - 1
        for thing in things:
            self._put(self.known[thing], [self._attribute(thing, name) for name in _FIELDS[thing.type]])
        for address, value in zip(self.slots, world.start, strict=True):
            self._put(address, [self.value(value)])

    def kind_offset(self) -> int:
        """Added to a kind's serial, this is its position among the flags of a thing's `kinds`."""
        return -self._first_kind

    def counted(self, type: Type | None) -> int:
        """How many things of this type there are, if they are few and each has an `ordinal` from 1. Otherwise 0."""
        count = self._counts[type.name] if type else 0
        return count if count <= MOST_COUNTED else 0

    def roots(self) -> Iterator[tuple[int, int]]:
        """The address and the shape of each slot that can hold something in the arena."""
        world = self.world
        fields = [(None, one) for one in enumerate(world.fields["game"])]
        owned = [(thing, one) for thing in world.things() for one in enumerate(world.fields_of(thing))]
        for address, (thing, (slot, field)) in zip(self.slots, [*fields, *owned], strict=True):
            if shape := shape_of(_type_of(thing, slot, field)):
                yield address, shape

    def changes(self, state: State, writer: Writer) -> list[int]:
        """The address and the value of each slot that differs from the start."""
        differing = zip(self.slots, state, self.world.start, strict=True)
        return [cell for address, now, first in differing if now is not first for cell in (address, writer.value(now))]

    def _put(self, address: int, values: Sequence[int]) -> None:
        self.data[address - self.start : address - self.start + 8 * len(values)] = cells(values)

    def _attribute(self, thing: Thing, name: str) -> int:
        if name == "ordinal":
            self._counts[thing.type] += 1
            return self._counts[thing.type]
        if name == "kinds" and isinstance(thing, Sorted):
            if thing.kinds not in self._kind_flags:
                self._kind_flags[thing.kinds] = self.add(bytes([0, *(one in thing.kinds for one in self.world.kinds)]))
            return self._kind_flags[thing.kinds]
        return self.value(getattr(thing, name))


def _type_of(thing: Thing | None, slot: int, field: Field) -> Type:
    if field.type:
        return prelude_type(field.type)
    written = next(type for offset, type in layout.SLOTS[thing.type if thing else "game"].values() if offset == slot)
    item = "text" if isinstance(thing, Die) and isinstance(thing.faces[0], str) else "number"
    return prelude_type(written.replace("T", item))
