"""The built-ins on lists, numbers, dice and seats that take more than one Python expression."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NoReturn, TypeVar

from rulerun.engine.faults import Fault, GameOver
from rulerun.engine.inlined import inlined
from rulerun.engine.limits import short
from rulerun.engine.table import Table
from rulerun.engine.things import Die, Player

T = TypeVar("T")


def empty(what: str) -> NoReturn:
    raise Fault("empty-list", f"{what} has no answer here: the list is empty")


@inlined
def item(g: Table, items: Sequence[T], number: int, may_be_none: bool) -> T | None:
    """Counts from 1, or back from -1."""
    if number > 0:
        return items[number - 1] if len(items) >= number else _no_item(items, number, may_be_none)
    return items[number] if number and len(items) >= -number else _no_item(items, number, may_be_none)


def _no_item(items: Sequence[T], number: int, may_be_none: bool) -> T | None:
    if may_be_none:
        return None
    raise Fault("empty-list", f"there is no item {number} in this list of {len(items)}")


def span(g: Table, first: int, last: int) -> tuple[int, ...]:
    numbers = short(range(first, min(last + 1, first + 10**6)))
    g.spend(len(numbers) >> 1)
    return tuple(numbers)


@inlined
def scanned(g: Table, items: tuple[T, ...]) -> tuple[T, ...]:
    """Pays for one pass of Python's own over a list."""
    if len(items) > 64:
        g.spend(len(items) >> 3)
    return items


def nested(g: Table, lists: tuple[T, ...]) -> tuple[T, ...]:
    """`scanned`, for a list of lists. Its length counts all that they hold, or comparing two could take for ever."""
    size, level = len(lists), list[Any](lists)
    while level and type(level[0]) is tuple:
        size = len(short(range(size + sum(map(len, level)))))
        level = [one for items in level for one in items]
    g.spend(size >> 2)
    return lists


@inlined
def joined(g: Table, items: tuple[T, ...], more: tuple[T, ...]) -> tuple[T, ...]:
    both = items + more
    if len(both) > 64:
        g.spend(len(short(both)) >> 3)
    return both


@inlined
def without_one(g: Table, items: tuple[T, ...], unwanted: T) -> tuple[T, ...]:
    if len(items) > 64 or items.count(unwanted) != 1:
        return without(g, items, (unwanted,))
    index = items.index(unwanted)
    return items[:index] + items[index + 1 :]


def without(g: Table, items: tuple[T, ...], unwanted: tuple[T, ...]) -> tuple[T, ...]:
    g.spend(len(items) + len(unwanted))
    gone = set(unwanted)
    return tuple([one for one in items if one not in gone])


def flatten(g: Table, lists: tuple[tuple[T, ...], ...]) -> tuple[T, ...]:
    g.spend(len(short(range(sum(map(len, lists))))))
    return tuple([one for items in lists for one in items])


@inlined
def ranked(g: Table, items: tuple[T, ...], key: Callable[[T], int]) -> tuple[T, ...]:
    g.spend(len(items))
    return tuple(sorted(items, key=key))


def distinct(g: Table, items: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))


@inlined
def lower(g: Table, one: int, other: int) -> int:
    return one if one < other else other


@inlined
def higher(g: Table, one: int, other: int) -> int:
    return one if one > other else other


def lowest(g: Table, numbers: Sequence[int]) -> int:
    return min(numbers) if numbers else empty("'min'")


def highest(g: Table, numbers: Sequence[int]) -> int:
    return max(numbers) if numbers else empty("'max'")


def shuffled(g: Table, items: Sequence[T]) -> tuple[T, ...]:
    g.spend(len(items))
    return g.chance.shuffle(items)


def pick(g: Table, items: Sequence[T]) -> T:
    return g.chance.pick(items) if items else empty("'pick'")


@inlined
def roll(g: Table, die: Die) -> Any:
    if die.count > 1:
        return _roll_several(g, die)
    face = g.chance.roll(die)
    g.S[die.at] = (face,)
    return face


def _roll_several(g: Table, die: Die) -> Any:
    faces = g.S[die.at] = tuple([g.chance.roll(die) for _ in range(die.count)])
    return sum(faces)


@inlined
def clockwise(g: Table, who: Player) -> tuple[Player, ...]:
    return who.circles[len(g.players)]


@inlined
def others(g: Table, who: Player) -> tuple[Player, ...]:
    return who.others[len(g.players)]


def plural(g: Table, number: int, one: str, many: str) -> str:
    return paid_text(g, f"{number} {one if number == 1 else many or one + 's'}")


def paid_text(g: Table, text: str) -> str:
    g.spend(len(short(text)) >> 4)
    return text


def win(g: Table, winners: tuple[Player, ...], reason: str) -> None:
    raise GameOver(tuple([player for player in g.players if player in winners]), reason)


def lose(g: Table, losers: tuple[Player, ...], reason: str) -> None:
    raise GameOver(tuple([player for player in g.players if player not in losers]), reason)
