"""The race: players repeat a try until they succeed or run out of tries or time. The clock is the front end's."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rulerun.engine.asking import Words
from rulerun.engine.faults import Fault
from rulerun.engine.inlined import inlined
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


def _field(g: Table, racers: tuple[Player, ...]) -> tuple[Player, ...]:
    """The racers, each once."""
    g.spend(len(racers))
    if not all(racer in g.players for racer in racers):
        raise Fault("no-such-player", "somebody who is not playing was entered in this race")
    checked, known = tuple(dict.fromkeys(racers)), g.program.world.racers[len(g.players)]
    if len(known) < 1000 and checked == racers:
        known[racers] = checked
    return checked


@inlined
def hurried(g: Table, racers: tuple[Player, ...], tries: int, attempt: Callable[[Player], bool]) -> tuple[Player, ...]:
    """`race` when it is sent HURRY at once, for an unwatched table."""
    g.spend(1)
    through, goes = [], range(tries)
    for racer in g.program.world.racers[len(g.players)].get(racers) or _field(g, racers):
        if tries > 16:
            g.spend(tries)
        for _ in goes:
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
    g.spend(len(racers) * max(tries, 0))
    state = Race(name, prompt, max(1, seconds), tries, dict.fromkeys(_field(g, racers), tries))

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
