"""The built-ins on lists, numbers, dice and seats that take more than one Python expression."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NoReturn, TypeVar

from rulerun.engine.faults import Fault, GameOver
from rulerun.engine.limits import short
from rulerun.engine.table import Table
from rulerun.engine.things import Die, Player

T = TypeVar("T")


def empty(what: str) -> NoReturn:
    raise Fault("empty-list", f"{what} has no answer here: the list is empty")


def item(g: Table, items: Sequence[T], number: int, may_be_none: bool) -> T | None:
    """Counts from 1, or back from -1."""
    if 0 < abs(number) <= len(items):
        return items[number - 1 if number > 0 else number]
    if may_be_none:
        return None
    raise Fault("empty-list", f"there is no item {number} in this list of {len(items)}")


def span(g: Table, first: int, last: int) -> tuple[int, ...]:
    numbers = short(range(first, min(last + 1, first + 10**6)))
    g.fuel -= len(numbers) >> 3
    return tuple(numbers)


def joined(g: Table, items: tuple[T, ...], more: tuple[T, ...]) -> tuple[T, ...]:
    g.spend(1 + (len(items) >> 3))
    return short(items + more)


def without(g: Table, items: tuple[T, ...], unwanted: tuple[T, ...]) -> tuple[T, ...]:
    g.spend(len(items) + len(unwanted))
    gone = set(unwanted)
    return tuple([one for one in items if one not in gone])


def flatten(g: Table, lists: tuple[tuple[T, ...], ...]) -> tuple[T, ...]:
    g.spend(len(short(range(sum(map(len, lists))))))
    return tuple([one for items in lists for one in items])


def ranked(pairs: list[tuple[int, T]]) -> tuple[T, ...]:
    return tuple([one for _, one in sorted(pairs, key=lambda pair: pair[0])])


def distinct(g: Table, items: tuple[T, ...]) -> tuple[T, ...]:
    g.spend(len(items))
    return tuple(dict.fromkeys(items))


def lowest(g: Table, numbers: Sequence[int]) -> int:
    return min(numbers) if numbers else empty("'min'")


def highest(g: Table, numbers: Sequence[int]) -> int:
    return max(numbers) if numbers else empty("'max'")


def shuffled(g: Table, items: Sequence[T]) -> tuple[T, ...]:
    g.spend(len(items))
    return g.chance.shuffle(items)


def pick(g: Table, items: Sequence[T]) -> T:
    return g.chance.pick(items) if items else empty("'pick'")


def roll(g: Table, die: Die) -> Any:
    if die.count == 1:
        face = g.chance.roll(die)
        g.S[die.at] = (face,)
        return face
    faces = g.S[die.at] = tuple([g.chance.roll(die) for _ in range(die.count)])
    return sum(faces)


def clockwise(g: Table, who: Player) -> tuple[Player, ...]:
    return g.players[who.index :] + g.players[: who.index]


def others(g: Table, who: Player) -> tuple[Player, ...]:
    return g.players[who.index + 1 :] + g.players[: who.index]


def plural(g: Table, number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def win(g: Table, winners: tuple[Player, ...], reason: str) -> None:
    raise GameOver(tuple([player for player in g.players if player in winners]), reason)


def lose(g: Table, losers: tuple[Player, ...], reason: str) -> None:
    raise GameOver(tuple([player for player in g.players if player not in losers]), reason)
