"""The one source of chance in a game: seeded, and when asked also scripted and recorded."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import shake_128
from itertools import chain, count, islice, permutations
from operator import itemgetter
from struct import Struct
from typing import Any, TypeVar

from rulerun.engine.things import Die, Placing, Thing

T = TypeVar("T")
Outcome = tuple[str, Any]  # a die's name and its face, or SHUFFLE or PICK and what came of it, by name
SHUFFLE, PICK = "(shuffle)", "(pick)"

_BLOCK = 168  # bytes, which is what one round of SHAKE-128 gives
_unpack = Struct(f"<{_BLOCK // 4}I").unpack


def _blocks(seed: int, purpose: str, first: int = 0) -> Iterator[bytes]:
    """SHAKE-128 of the purpose, the seed and the number of the block.

    Unlike Python's generator it is cheap to seed, its whole state is a position, no Python release can change it,
    and players cannot work out the seed from the dice.
    """
    for number in count(first):
        yield shake_128(f"{purpose} {seed} {number}".encode()).digest(_BLOCK)


def stream(seed: int, purpose: str) -> Iterator[int]:
    """Endless random 32-bit numbers, for bots."""
    return chain.from_iterable(map(_unpack, _blocks(seed, purpose)))


class _ByByte(dict[int, tuple[int | None, ...]]):
    """For a number of items up to 256: which one each byte picks. The bytes that would favour some pick none."""

    def __missing__(self, size: int) -> tuple[int | None, ...]:
        self[size] = tuple(byte % size if byte < 256 - 256 % size else None for byte in range(256))
        return self[size]


def _orders(size: int) -> list[Callable[[list[Any]], tuple[Any, ...]] | None]:
    orders = [itemgetter(*order) for order in permutations(range(size))]
    return [None if index is None else orders[index] for index in BY_BYTE[len(orders)]]


BY_BYTE = _ByByte()
ORDERS = {size: _orders(size) for size in (2, 3, 4)}  # One byte is enough to shuffle a few things.


def name_of(value: object) -> str:
    """The lasting name of anything that can be chosen."""
    if isinstance(value, Thing | Placing):
        return value.id
    if isinstance(value, tuple):
        return "[" + ", ".join(map(name_of, value)) + "]"
    return str(value).lower() if isinstance(value, bool) or value is None else str(value)


class Chance:
    """`next` gives random numbers, of which only the lowest byte is used."""

    __slots__ = ("next", "numbers")

    def __init__(self, seed: int) -> None:
        self.numbers: Iterator[int] = chain.from_iterable(_blocks(seed, "chance"))
        self.next: Callable[[], int] = self.numbers.__next__

    def below(self, size: int) -> int:
        if size > 256:
            return int.from_bytes(bytes(self.next() & 255 for _ in range(6))) % size
        while (index := BY_BYTE[size][self.next() & 255]) is None:
            pass
        return index

    def roll(self, die: Die) -> Any:
        return die.faces[self.below(len(die.faces))]

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: Iterable[T]) -> tuple[T, ...]:
        pile, draw = list(items), self.next
        last = len(pile)
        if last in ORDERS:
            while (order := ORDERS[last][draw() & 255]) is None:
                pass
            return order(pile)
        while last > 1:
            other = BY_BYTE[last][draw() & 255] if last <= 256 else self.below(last)
            if other is not None:
                last -= 1
                pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)


def bytes_for_index(index: int, size: int) -> bytes:
    """What makes `Chance.below(size)` give this index."""
    return index.to_bytes(6 if size > 256 else 1)


def bytes_for_order(order: Sequence[int]) -> bytes:
    """What makes `Chance.shuffle(range(len(order)))` give this order."""
    if len(order) in ORDERS:
        return bytes([list(permutations(range(len(order)))).index(tuple(order))])
    pile, found = list(range(len(order))), []
    for last in range(len(order) - 1, 0, -1):
        found.append(bytes_for_index(other := pile.index(order[last]), last + 1))
        pile[last], pile[other] = pile[other], pile[last]
    return b"".join(found)


class FollowingChance(Chance):
    """Holds outcomes to give in place of random ones, in order for each source. That may be a set of dice."""

    __slots__ = ("script",)

    def __init__(self, script: Iterable[Outcome]) -> None:
        self.script: dict[str, deque[Any]] = {}
        self.add_script(script)

    def add_script(self, outcomes: Iterable[Outcome]) -> None:
        for source, value in outcomes:
            self.script.setdefault(source, deque()).append(value)

    def _scripted(self, source: str) -> Any:
        values = self.script.get(source)
        return values.popleft() if values else None


class RecordedChance(FollowingChance):
    """Tells of each outcome, and gives scripted ones first where they fit.

    A scripted outcome still uses up its numbers, so a replayed game goes on as the unbroken one would have.
    """

    __slots__ = ("position", "record")

    def __init__(self, seed: int, position: int, script: Iterable[Outcome], record: Callable[[Outcome], None]) -> None:
        self.numbers = islice(chain.from_iterable(_blocks(seed, "chance", position // _BLOCK)), position % _BLOCK, None)
        self.next = self._count
        self.position = position
        self.record = record
        super().__init__(script)

    def _count(self) -> int:
        self.position += 1
        return next(self.numbers)

    def roll(self, die: Die) -> Any:
        face, wanted = super().roll(die), self._scripted(die.id if self.script.get(die.id) else die.name)
        face = next((one for one in die.faces if one == wanted), face)
        self.record((die.id, face))
        return face

    def pick(self, items: Sequence[T]) -> T:
        item, wanted = super().pick(items), self._scripted(PICK)
        item = next((one for one in items if name_of(one) == wanted), item)
        self.record((PICK, name_of(item)))
        return item

    def shuffle(self, items: Iterable[T]) -> tuple[T, ...]:
        pile, wanted = super().shuffle(items), self._scripted(SHUFFLE)
        if isinstance(wanted, list) and sorted(map(str, wanted)) == sorted(map(name_of, pile)):
            by_name = {name_of(item): item for item in pile}
            pile = tuple(by_name[str(name)] for name in wanted)
        self.record((SHUFFLE, [name_of(item) for item in pile]))
        return pile
