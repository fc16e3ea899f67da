"""The offers and races that compiled rules put before players."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulerun.engine.program import Offer
from rulerun.engine.things import Card, Die, Player

Words = Callable[..., tuple[object, ...]]  # gives the parts of a text, to be put into words once its reader is known
TRY, TIME_UP, HURRY = "try", "time up", "hurry"


class Stance(NamedTuple):
    """In an unwatched game, one seat always takes an offer or never does, whatever its bot would do."""

    seat: int  # from 0
    offer: str  # the path of the rule that makes it, or the name of a `may choose` question
    takes: bool


class Opening(NamedTuple):
    """An offer that is open now to a player, for one copy of its card if it is on one."""

    offer: Offer
    card: Card | None
    player: Player
    label: Words
    prefer: Callable[[], int]
    take: Callable[[], Any]


@dataclass(eq=False)
class Race:
    """A race under way. It is answered by a player who tries, or TIME_UP, or HURRY for all to use their tries at once.

    The rules keep `left` and `finished` up to date. The clock is the front end's.
    """

    name: str
    prompt: Words | None
    seconds: int
    tries: int
    racers: tuple[Player, ...]
    left: list[int]  # each racer's tries
    finished: list[Player]
    faces: dict[Player, list[tuple[Die, Any]]] = field(default_factory=dict)  # what each one's last try rolled
    faces_before: list[object] = field(default_factory=list)  # what each die showed as the present try began

    @property
    def racing(self) -> list[Player]:
        tries = zip(self.racers, self.left, strict=True)
        return [player for player, left in tries if left > 0 and player not in self.finished]
