"""Guesses where the cards and tiles lie, by following the moves that one seat observed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from rulerun.bots.policies import Rng
from rulerun.engine.seats.observations import Held, Observation
from rulerun.engine.things import ZONE, Zone
from rulerun.engine.world import State, World

T = TypeVar("T")
Pile = tuple[Zone | None, str]  # a zone, or None for the box and the map; and "card" or "tile"


class CardGuess:
    """One guess, in which no pile has an order. It starts from the state of some other game just after its set-up."""

    def __init__(self, world: World, state: State, rng: Rng) -> None:
        self._world, self._rng = world, rng
        self.piles: dict[Pile, list[Held]] = {(zone, zone.holds): [] for zone in world.zones}
        self.piles |= {(None, "card"): [], (None, "tile"): []}
        self._lies: dict[Held, Pile] = {}
        self._sure: set[Held] = set()
        for thing in world.held():
            self._lies[thing] = state[thing.at + ZONE], thing.type
            self.piles[self._lies[thing]].append(thing)

    def follow(self, observations: Iterable[Observation]) -> None:
        for kind, facts, cards in observations:
            for zone, thing in cards:
                self._see(thing, (zone, thing.type))
            if kind == "move":
                left, to = (facts[0], facts[2]), (facts[1], facts[2])
                if cards:
                    self._move(cards[0][1], to)
                elif self.piles[left]:
                    self._sure.difference_update(self.piles[left])  # Any of them may be the one that went.
                    self._move(self._any(self.piles[left]), to)

    def fit(self, sizes: Mapping[Pile, int], face_up: Mapping[Held, Zone | None]) -> None:
        """Makes the guess agree with what is in plain sight."""
        for thing, zone in face_up.items():
            self._see(thing, (zone, thing.type))
        spare: list[Held] = []
        for pile, things in self.piles.items():
            while len(things) > sizes[pile]:
                loose = [one for one in things if one not in face_up]
                spare.append(thing := self._any([one for one in loose if one not in self._sure] or loose))
                things.remove(thing)
        for pile, things in self.piles.items():
            while len(things) < sizes[pile]:
                things.append(thing := self._any([one for one in spare if one.type == pile[1]]))
                spare.remove(thing)

    def _see(self, thing: Held, pile: Pile) -> None:
        """One that was guessed wrongly changes places with another, from the same deck if there is one."""
        if (guessed := self._lies[thing]) != pile:
            home, loose = self._world.starts_in.get, [one for one in self.piles[pile] if one not in self._sure]
            if loose:
                self._move(self._any([one for one in loose if home(one) is home(thing)] or loose), guessed)
            self._move(thing, pile)
        self._sure.add(thing)

    def _move(self, thing: Held, to: Pile) -> None:
        self.piles[self._lies[thing]].remove(thing)
        self.piles[to].append(thing)
        self._lies[thing] = to

    def _any(self, items: Sequence[T]) -> T:
        return items[self._rng() % len(items)]
