"""Keeps the state at the start of each turn of a save as the save does: by what changed."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from typing import Any, overload

from rulerun.engine.world import State


class PastStates:
    """Adding or dropping a turn costs as much as changed in it, however large the game. `latest` is the last one's."""

    def __init__(self, start: State) -> None:
        self._start, self.latest = start, start[:]
        self._changed: list[tuple[int, ...]] = []  # the slots, by turn
        self._values: dict[int, tuple[list[int], list[Any]]] = {}  # by slot: the turns in which it changed, and to what

    def add(self, changes: Mapping[int, object]) -> PastState:
        turn = len(self._changed)
        self._changed.append(tuple(changes))
        for slot, value in changes.items():
            if slot not in self._values:
                self._values[slot] = [-1], [self._start[slot]]
            turns, values = self._values[slot]
            turns.append(turn)
            values.append(value)
            self.latest[slot] = value
        return PastState(self, turn)

    def keep(self, count: int) -> None:
        """Drops all but the first turns."""
        while len(self._changed) > count:
            for slot in self._changed.pop():
                turns, values = self._values[slot]
                del turns[-1], values[-1]
                self.latest[slot] = values[-1]

    def value(self, turn: int, slot: int) -> Any:
        if slot not in self._values:
            return self._start[slot]
        turns, values = self._values[slot]
        return values[bisect_right(turns, turn) - 1]

    def whole(self, turn: int) -> State:
        state = self._start[:]
        for slot in self._values:
            state[slot] = self.value(turn, slot)
        return state


class PastState:
    """One turn's state, which is put together only when somebody goes back to it."""

    __slots__ = ("_past", "_turn")

    def __init__(self, past: PastStates, turn: int) -> None:
        self._past, self._turn = past, turn

    @overload
    def __getitem__(self, at: int) -> Any: ...
    @overload
    def __getitem__(self, at: slice) -> State: ...
    def __getitem__(self, at: int | slice) -> Any:
        return self._past.whole(self._turn)[at] if isinstance(at, slice) else self._past.value(self._turn, at)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._past.whole(self._turn))
