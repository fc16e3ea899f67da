"""Weighs guesses at hidden dice by how well they explain what the other players have just done."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from rulerun.bots.dealing import Dealer, hidden_dice, open_state
from rulerun.bots.policies import Rng
from rulerun.bots.turn_replay import REPLAY_STEPS, Evidence, TurnReplay
from rulerun.engine.game import Game
from rulerun.engine.seats.observations import observed
from rulerun.engine.things import ACTIVE
from rulerun.engine.world import State

MOST_GUESSES, MOST_WORK = 200, 600_000
MOST_TURNS = 3
TRUST = 12  # how much likelier a guess is for each turn that the hints would have played as it was played


class DiceInference:
    """It looks back only where dice are the game's one secret, so that earlier states hold no other."""

    def __init__(self, game: Game, now: Evidence, dealer: Dealer, rng: Rng) -> None:
        world, self._rng = game.setting.program.world, rng
        self._dice = hidden_dice(world, game.history[-1].state[:], now.seat)
        sole_secret = self._dice and not world.held() and not dealer.has_secrets
        self._turns = list(self._turns_since_the_roll(game, now))[:MOST_TURNS] if sole_secret else []
        self._guesses: list[State] = []
        self._work = 0
        weights: list[int] = []
        while self._turns and len(weights) < MOST_GUESSES and self._work < MOST_WORK:
            self._guesses.append(guess := dealer.deal())
            weights.append(TRUST ** sum(self._explains(guess, *turn) for turn in self._turns))
        self._totals = list(accumulate(weights))

    def guess(self) -> State | None:
        """None if there is nothing to go by."""
        if not self._guesses:
            return None
        lot = self._rng() % self._totals[-1]
        return next(guess for guess, total in zip(self._guesses, self._totals, strict=True) if lot < total)[:]

    def _turns_since_the_roll(self, game: Game, now: Evidence) -> Iterator[tuple[State, Evidence]]:
        """Those of the other players, the latest first."""
        world, seat = game.setting.program.world, now.seat
        for record, following in reversed(list(pairwise(game.history[1:][-MOST_TURNS * 2 - 1 :]))):
            start, seen = record.state[:], observed(record.events, seat.id)
            if any(one.kind == "roll" and one.facts[1] is None for one in seen):
                return
            if not seen or hidden_dice(world, start, seat) != self._dice:
                return
            if start[ACTIVE] is not seat:
                goal = open_state(world, following.state[:], seat)
                yield start, replace(now, observations=seen, goal=goal, by_hints=True)

    def _explains(self, guess: State, start: State, evidence: Evidence) -> bool:
        for die in self._dice:
            start[die.at] = guess[die.at]
        replay = TurnReplay(evidence, start, {}, self._rng)
        self._work += REPLAY_STEPS + replay.runtime.steps
        return not replay.differences
