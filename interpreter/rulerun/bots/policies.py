"""Answers a question from the question alone, as the `random` and `hinted` bots do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from rulerun.engine.runtime import Uniform

Rng = Callable[[], int]  # gives random 32-bit numbers, from a stream apart from the game's


class Asked(Protocol):
    """All that these bots learn of a question: how many answers it has, and how much the rules prefer each."""

    size: int
    hints: Callable[[], Sequence[int]]


def random_policy(rng: Rng) -> Callable[[Asked], int]:
    return Uniform(rng)


def hinted_policy(rng: Rng) -> Callable[[Asked], int]:
    def choose(asked: Asked) -> int:
        hints = asked.hints()
        most = max(hints)
        best = [index for index, hint in enumerate(hints) if hint == most]
        return best[rng() % len(best)]

    return choose


POLICIES = {"random": random_policy, "hinted": hinted_policy}
