"""The race: players repeat a try until they succeed or run out of tries or time. The clock is the front end's."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rulerun.engine.asking import Words
from rulerun.engine.faults import Fault
from rulerun.engine.table import Asking, Table
from rulerun.engine.things import Player

TRY, TIME_UP, HURRY = "try", "time up", "hurry"


@dataclass(eq=False)
class Race:
    """A race under way. It is sent a player who tries, or TIME_UP, or HURRY for all to use their tries at once."""

    name: str
    prompt: Words | None
    seconds: int
    tries: int
    left: dict[Player, int]
    finished: list[Player] = field(default_factory=list)
    faces: dict[Player, list[Any]] = field(default_factory=dict)  # what each one's last try rolled

    @property
    def racing(self) -> list[Player]:
        return [player for player, tries in self.left.items() if tries > 0 and player not in self.finished]


def _check(g: Table, racers: tuple[Player, ...], tries: int) -> None:
    for racer in racers:
        if racer not in g.players:
            raise Fault("no-such-player", "somebody who is not playing was entered in this race")
    g.spend(len(racers) * max(tries, 0))


def hurried(g: Table, racers: tuple[Player, ...], tries: int, attempt: Callable[[Player], bool]) -> tuple[Player, ...]:
    """`race` when it is sent HURRY at once, for an unwatched table."""
    _check(g, racers, tries)
    through = []
    for racer in racers:
        if racer not in through:
            for _ in range(tries):
                if attempt(racer):
                    through.append(racer)
                    break
    return g.chance.shuffle(through) if len(through) > 1 else tuple(through)


def race(
    g: Table,
    name: str,
    racers: tuple[Player, ...],
    tries: int,
    seconds: int,
    prompt: Words | None,
    attempt: Callable[[Player], Any],
) -> Asking[tuple[Player, ...]]:
    _check(g, racers, tries)
    state = Race(name, prompt, max(1, seconds), tries, dict.fromkeys(racers, tries))

    def one_try(racer: Player) -> Asking[bool]:
        dice = g.program.world.dice
        before = [g.S[die.at] for die in dice]
        state.left[racer] -= 1
        outcome = attempt(racer)
        success = bool(outcome if isinstance(outcome, bool) else (yield from outcome))
        rolled = [die for die, old in zip(dice, before, strict=True) if g.S[die.at] is not old]
        state.faces[racer] = [(die, face) for die in rolled for face in g.S[die.at]]
        return success

    while state.racing and (order := (yield state)) != TIME_UP:
        if order != HURRY:
            if (yield from one_try(order)):
                state.finished.append(order)
            continue
        through = []
        for racer in state.racing:
            while state.left[racer] and racer not in through:
                if (yield from one_try(racer)):
                    through.append(racer)
        state.finished += g.chance.shuffle(through) if len(through) > 1 else through
    if g.narrator:
        g.narrator.race_over(state)
    return tuple(state.finished)
