"""Plays whole games among bots, as fast as their kinds allow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rulerun.bots.policies import POLICIES
from rulerun.bots.seating import Bots
from rulerun.engine.asking import Stance
from rulerun.engine.chance import stream
from rulerun.engine.program import Engine
from rulerun.engine.runtime import Policy, Runtime
from rulerun.engine.things import TURN
from rulerun.engine.turns import play_out
from rulerun.rules import Rules


class Match(NamedTuple):
    """How a game among bots came out. `winners` are seat indexes. One that hit the turn limit is not `finished`."""

    runtime: Runtime
    turns: int
    winners: tuple[int, ...]
    reason: str
    finished: bool


def play_match(
    rules: Rules, kinds: Sequence[str], seed: int, max_turns: int, engine: Engine = "auto", stance: Stance | None = None
) -> Match:
    """Plays one game with a bot of each kind, in seat order. It is the game that `rulerun play` gives for this seed.

    The game itself is played in Python. `engine` is for the search bot's playouts. With a search bot at the table,
    a `stance` has no effect.
    """
    rng = stream(seed, "bots").__next__
    try:
        policies: list[Policy] = [POLICIES[kind](rng) for kind in kinds]
    except KeyError:
        policies = []
    if not policies or not rules.world.fewest <= len(policies) <= rules.world.most:
        return _watched_match(rules, kinds, seed, max_turns, engine)
    runtime, over = play_out(rules.unwatched, policies, seed, max_turns, stance, rng)
    if over is None:
        return Match(runtime, runtime.state[TURN], (), "", False)
    winners, reason = over.args
    return Match(runtime, runtime.state[TURN], tuple([winner.index for winner in winners]), reason, True)


def _watched_match(rules: Rules, kinds: Sequence[str], seed: int, max_turns: int, engine: Engine) -> Match:
    """A search bot needs the record of the turn, which only a watched game keeps. This also refuses bad seating."""
    game = rules.start(len(kinds), seed, stepwise=True)
    bots = Bots(dict(zip(game.seats, kinds, strict=True)), seed, engine)
    while game.result is None:
        if not game.between_turns:
            bots.move(game)
        elif game.turn <= max_turns:
            game.begin_turn()
        else:
            return Match(game.runtime, max_turns, (), "", False)
    winners = tuple(game.seats.index(seat) for seat in game.result.winners)
    return Match(game.runtime, game.turn, winners, game.result.reason, True)
