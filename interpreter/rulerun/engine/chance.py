"""The one source of chance in a game: seeded, and when asked also scripted and recorded."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import chain, count, islice
from struct import Struct
from typing import Any, TypeVar

from rulerun.engine.things import Die, Placing, Thing

T = TypeVar("T")
Outcome = tuple[str, Any]  # a die's name and its face, or SHUFFLE or PICK and what came of it, by name
SHUFFLE, PICK = "(shuffle)", "(pick)"

_unpack = Struct("<16I").unpack


def stream(seed: int, purpose: str, position: int = 0) -> Iterator[int]:
    """Endless 32-bit numbers: BLAKE2b of the purpose, the seed and a counter.

    Unlike Python's generator it is cheap to seed, its whole state is a position, no Python release can change it,
    and players cannot work out the seed from the dice.
    """
    prefix = f"{purpose} {seed} ".encode()
    blocks = (_unpack(blake2b(b"%b%d" % (prefix, number)).digest()) for number in count(position // 16))
    numbers = chain.from_iterable(blocks)
    return islice(numbers, position % 16, None) if position % 16 else numbers


def name_of(value: object) -> str:
    """The lasting name of anything that can be chosen."""
    if isinstance(value, Thing | Placing):
        return value.id
    if isinstance(value, tuple):
        return "[" + ", ".join(map(name_of, value)) + "]"
    return str(value).lower() if isinstance(value, bool) or value is None else str(value)


class Chance:
    __slots__ = ("next",)

    def __init__(self, seed: int) -> None:
        self.next: Callable[[], int] = stream(seed, "chance").__next__

    def roll(self, die: Die) -> Any:
        faces = die.faces
        return faces[self.next() % len(faces)]

    def pick(self, items: Sequence[T]) -> T:
        return items[self.next() % len(items)]

    def shuffle(self, items: Iterable[T]) -> tuple[T, ...]:
        pile, draw = list(items), self.next
        for last in range(len(pile) - 1, 0, -1):
            other = draw() % (last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)


class RecordedChance(Chance):
    """Tells of each outcome, and gives scripted ones first where they fit.

    A scripted outcome still uses up its numbers, so a replayed game goes on as the unbroken one would have.
    """

    __slots__ = ("_numbers", "position", "record", "script")

    def __init__(self, seed: int, position: int, script: Iterable[Outcome], record: Callable[[Outcome], None]) -> None:
        self._numbers = stream(seed, "chance", position)
        self.next = self._count
        self.position = position
        self.record = record
        self.script: dict[str, deque[Any]] = {}
        self.add_script(script)

    def add_script(self, outcomes: Iterable[Outcome]) -> None:
        for source, value in outcomes:
            self.script.setdefault(source, deque()).append(value)

    def unused_script(self) -> list[Outcome]:
        return [(source, value) for source, values in self.script.items() for value in values]

    def _count(self) -> int:
        self.position += 1
        return next(self._numbers)

    def _scripted(self, source: str) -> Any:
        values = self.script.get(source)
        return values.popleft() if values else None

    def roll(self, die: Die) -> Any:
        face, wanted = super().roll(die), self._scripted(die.id)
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
