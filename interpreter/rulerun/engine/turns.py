"""The course of a game: set-up, whose turn is next, and the result. Only here does the turn advance."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rulerun.engine.chance import Chance
from rulerun.engine.faults import FAULTS, Fault, GameOver, explain
from rulerun.engine.inlined import inlined
from rulerun.engine.program import Program
from rulerun.engine.table import TANK, Policy, Table
from rulerun.engine.things import ACTIVE, TURN, Player


@dataclass(frozen=True)
class Result:
    """Without a `score` value, winners score 1 and the rest -1, or all 0 when nobody wins."""

    winners: tuple[str, ...]
    reason: str
    scores: dict[str, int]


def set_up(g: Table) -> Any:
    S = g.S
    S[ACTIVE] = g.players[0]
    for zone in g.program.world.shuffled_zones:
        S[zone.at] = g.chance.shuffle(S[zone.at])
    return None if g.program.setup is None else g.code[g.program.setup](g)


def pass_turn(g: Table) -> None:
    _advance(g, g.code[g.program.first_player], g.code[g.program.next_player])


@inlined
def _advance(g: Table, first_player: Callable[[Table], Player], next_player: Callable[[Table, Player], Player]) -> None:
    player = next_player(g, g.S[ACTIVE]) if g.S[TURN] else first_player(g)
    if player not in g.players:
        raise Fault("no-such-player", "the turn was passed to somebody who is not playing")
    g.S[ACTIVE] = player
    g.S[TURN] += 1
    g.fuel, g.spent, g.deadline = TANK, 0, 0.0


@inlined
def take_turns(
    g: Table,
    last_turn: int,
    first_player: Callable[[Table], Player],
    next_player: Callable[[Table, Player], Player],
    turn: Callable[[Table, Player], None],
) -> None:
    """The body of an unwatched program's routine `turns`."""
    while g.S[TURN] < last_turn:
        _advance(g, first_player, next_player)
        turn(g, g.S[ACTIVE])


def take_turn(g: Table) -> Any:
    """Runs the turn that the state stands at; turn 0 is the set-up."""
    return g.code[g.program.turn](g, g.S[ACTIVE]) if g.S[TURN] else set_up(g)


def result_of(g: Table, winners: Sequence[Player], reason: str) -> Result:
    if g.program.score is None:
        scores = {player.id: 1 if player in winners else -1 if winners else 0 for player in g.players}
    else:
        scores = {player.id: g.code[g.program.score](g, player) for player in g.players}
    return Result(tuple(player.id for player in winners), reason, scores)


def play_on(g: Table, last_turn: int) -> GameOver | None:
    """Plays an unwatched table from the start of its turn. Gives None if `last_turn` went by with no end."""
    try:
        take_turn(g)
        g.code[g.program.turns](g, last_turn)
    except GameOver as over:
        return over.with_traceback(None)
    except FAULTS as error:
        raise explain(error, g.program) from None
    return None


def play_out(program: Program, policies: list[Policy], seed: int, max_turns: int) -> tuple[Table, GameOver | None]:
    """A whole game of an unwatched program, with no log, snapshot or record."""
    g = Table(program, len(policies), Chance(seed))
    g.policies = policies
    return g, play_on(g, max_turns)
