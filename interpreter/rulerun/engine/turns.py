"""Plays an unwatched game on, and works out the result of any game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rulerun.engine.asking import Stance
from rulerun.engine.chance import Chance
from rulerun.engine.faults import FAULTS, GameOver, explain
from rulerun.engine.program import Program
from rulerun.engine.runtime import Policy, Runtime
from rulerun.engine.things import Player


@dataclass(frozen=True)
class Result:
    """Without a `score` value, winners score 1 and the rest -1, or all 0 when nobody wins."""

    winners: tuple[str, ...]
    reason: str
    scores: dict[str, int]


def result_of(runtime: Runtime, winners: Sequence[Player], reason: str) -> Result:
    if (score := runtime.program.exports.score) is None:
        scores = {player.id: 1 if player in winners else -1 if winners else 0 for player in runtime.players}
    else:
        scores = {player.id: score(runtime, player) for player in runtime.players}
    return Result(tuple(player.id for player in winners), reason, scores)


def play_on(runtime: Runtime, last_turn: int) -> GameOver | None:
    """Plays an unwatched game from the start of its turn. Gives None if `last_turn` went by with no end."""
    try:
        runtime.program.exports.play_until(runtime, last_turn)
    except GameOver as over:
        return over.with_traceback(None)
    except FAULTS as error:
        raise explain(error, runtime.program) from None
    return None


def play_out(
    program: Program,
    policies: list[Policy],
    seed: int,
    max_turns: int,
    stance: Stance | None = None,
    bot_random: Callable[[], int] = int,
) -> tuple[Runtime, GameOver | None]:
    """A whole game of an unwatched program, with no log, snapshot or record. A stance draws on the bots' stream."""
    runtime = Runtime(program, len(policies), Chance(seed))
    runtime.policies = policies
    if stance:
        runtime.stance_seat, runtime.bot_random = runtime.players[stance.seat], bot_random
        runtime.stance_offer, runtime.stance_takes = stance.offer, stance.takes
    return runtime, play_on(runtime, max_turns)
