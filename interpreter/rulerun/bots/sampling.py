"""Finds ways in which the present turn may have gone, from nothing but what one seat has observed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from rulerun.bots.dealing import SECRET_TURNS, Dealer, open_state
from rulerun.bots.inference import DiceInference
from rulerun.bots.policies import Rng
from rulerun.bots.turn_replay import REPLAY_STEPS, UNSEEN, Evidence, GuessKey, Plan, TurnReplay
from rulerun.engine.faults import FAULTS
from rulerun.engine.game import Game
from rulerun.engine.seats.observations import Held, observed
from rulerun.engine.things import ZONE, Player, Zone
from rulerun.engine.world import State
from rulerun.ruleset.diagnostics import RuleFault

# Work is counted in steps and not in seconds, so that every machine plays alike.
FIRST_SAMPLE_WORK = 1_500_000  # the most that is spent before one sample has been found
RETRACE_WORK = 100_000  # the most for one way through the earlier turns, after which none is looked for again
SLOT_STEPS = 3  # for a deal or a view, by the slot
FAULT_STEPS = FIRST_SAMPLE_WORK // 5
LATEST_GUESSES, MOST_ANSWERS, MOST_ORDERS, MOST_SWAPS = 8, 100, 8, 6  # how much is tried when a replay goes wrong
HARD = 12  # replays for one sample, after which the next starts from the guesses that had to be put right

Attempt = tuple[State, Plan]


class Sampler:
    """A replay that goes wrong is put right, by swapping hidden cards or by another guess, while that helps."""

    def __init__(self, game: Game, seat: Player, rng: Rng) -> None:
        """Raises RuleFault if the seat's view has one."""
        observations = observed(game.history[-1].events, seat.id)
        with game.runtime.uncharged(), game.explained():
            fired, view = game.runtime.fired[:], game.view(seat.id)
            game.runtime.fired[:] = fired
            self._dealer = Dealer(game, seat, rng)
        self._evidence = Evidence(game.setting, seat, observations, view, dict(game.runtime.views))
        self._rng, self._work = rng, 0
        self._lessons: Plan = {}
        self._inference = DiceInference(game, self._evidence, self._dealer, rng)
        retracing = self._dealer.has_secrets and game.turn <= SECRET_TURNS
        self._past = [
            replace(
                self._evidence,
                observations=observed(record.events, seat.id),
                goal=open_state(game.setting.program.world, following.state[:], seat),
            )
            for record, following in pairwise(game.history if retracing else ())
        ]

    @property
    def work(self) -> int:
        return self._work + self._dealer.work

    def samples(self, most: int, work: int) -> Iterator[TurnReplay]:
        found = 0
        while found < most and self.work < (limit := work if found else FIRST_SAMPLE_WORK):
            replay = None
            with suppress(RuleFault):
                retraced = self._retraced()
                self._work += FAULT_STEPS
                start = self._inference.guess() or self._dealer.deal(retraced)
                self._work += SLOT_STEPS * len(start) - FAULT_STEPS
                replay, self._lessons = self._put_right(self._evidence, start, self._lessons, limit)
            if replay:
                yield replay
                found += 1
                if self._dealer.is_certain and not replay.guesses:
                    return

    def _retraced(self) -> State | None:
        """The state after a game from the set-up to the last turn that the seat cannot tell from the true one."""
        limit = self.work + RETRACE_WORK
        while self._past and self.work < limit:
            state = self._evidence.setting.program.world.start
            for evidence in self._past:
                if not (replay := self._put_right(evidence, state, {}, limit)[0]):
                    break
                try:
                    replay.runtime.program.exports.pass_turn(replay.runtime)
                except FAULTS:  # The true game met no fault here, so this is not it.
                    self._work += FAULT_STEPS
                    break
                state = replay.runtime.state
            else:
                return state
        self._past = []
        return None

    def _put_right(self, evidence: Evidence, start: State, lessons: Plan, limit: int) -> tuple[TurnReplay | None, Plan]:
        """Also gives the lessons for the next time."""
        best, replays = self._replay(evidence, start, lessons), HARD if lessons else 1
        while best.differences:
            for start, plan, lesson in self._cures(best):
                if self.work > limit:
                    return None, {}
                replays += 1
                if (replay := self._replay(evidence, start, {**lessons, **plan})).merit > best.merit:
                    best, lessons = replay, {**lessons, lesson: plan[lesson]} if lesson else lessons
                    break
            else:
                return None, {}
        return best, lessons if replays >= HARD else {}

    def _replay(self, evidence: Evidence, start: State, plan: Plan) -> TurnReplay:
        replay = TurnReplay(evidence, start, plan, self._rng)
        self._work += REPLAY_STEPS + replay.runtime.steps + (replay.differences != UNSEEN) * SLOT_STEPS * len(start)
        return replay

    def _cures(self, replay: TurnReplay) -> Iterator[tuple[State, Plan, GuessKey | None]]:
        """Each with the guess that it changes, if that is worth remembering."""
        for wanted, other in self._swaps(replay):
            if swapped := self._swapped(replay, wanted, other):
                yield *swapped, None
        plan = {key: guess.value for key, guess in replay.guesses.items()}
        for key, (among, value) in list(replay.guesses.items())[: -LATEST_GUESSES - 1 : -1]:
            if replay.differences == UNSEEN:
                del plan[key]  # What came after it is guessed afresh.
            if isinstance(value, tuple):
                for _ in range(MOST_ORDERS):
                    yield replay.start, plan | {key: self._order(len(among))}, None
            else:
                for index in [index for index in self._order(len(among)) if index != value][:MOST_ANSWERS]:
                    yield replay.start, plan | {key: index}, key

    def _swaps(self, replay: TurnReplay) -> Iterator[tuple[Held, Held]]:
        """The first thing that is about to be seen and is not where it should be, with what may be there instead."""
        state, done = replay.runtime.state, replay.evidence.observations[: replay.observed]
        instead = [thing for _, thing in replay.instead.cards] if replay.instead else []
        for seen in replay.coming:
            shown = {thing for _, thing in seen.cards}
            for zone, wanted in seen.cards:
                if state[wanted.at + ZONE] is not zone or (seen.kind != "question" and wanted not in instead):
                    earlier = {thing for one in done for _, thing in one.cards}
                    others = [one for one in (*instead, *self._likeliest(state, zone)) if one.type == wanted.type]
                    others = [one for one in dict.fromkeys(others) if one not in shown]
                    yield from ((wanted, one) for one in sorted(others, key=earlier.__contains__)[:MOST_SWAPS])
                    return

    def _likeliest(self, state: State, zone: Zone | None) -> list[Held]:
        if zone is None:
            return [thing for thing in self._dealer.hidden if state[thing.at + ZONE] is None]
        holds = state[zone.at]
        return [*holds[-1:] * (zone.seen_by == "nobody"), *(holds[place] for place in self._order(len(holds)))]

    def _swapped(self, replay: TurnReplay, one: Held, other: Held) -> Attempt | None:
        """They change places in the last shuffle that had both, or else in the deal."""
        kept = (
            pair for pair in replay.guesses.items() if pair[0].observed < replay.observed or pair[0].what == "shuffle"
        )
        plan = {key: guess.value for key, guess in kept}
        for key, (among, order) in reversed(replay.guesses.items()):
            if isinstance(order, tuple) and one in among and other in among:
                places = {among.index(one): among.index(other), among.index(other): among.index(one)}
                return replay.start, plan | {key: tuple(places.get(place, place) for place in order)}
        hidden = self._dealer.hidden if replay.evidence is self._evidence else {}
        return (self._dealer.swapped(replay.start, one, other), plan) if one in hidden and other in hidden else None

    def _order(self, size: int) -> tuple[int, ...]:
        return tuple(sorted(range(size), key=lambda _: self._rng()))
