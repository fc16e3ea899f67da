"""Plays on from the open question in an imagined game, and says how well each seat did."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from rulerun.bots.policies import Rng
from rulerun.bots.turn_replay import TurnReplay
from rulerun.engine.asking import HURRY, Race
from rulerun.engine.chance import Chance
from rulerun.engine.faults import FAULTS, GameOver
from rulerun.engine.narration import Narrator
from rulerun.engine.program import Program
from rulerun.engine.runtime import Policy, Runtime
from rulerun.engine.things import Die, Player

T = TypeVar("T")

SCORED_ROUNDS = 2  # how far a playout looks when a `score` can judge the position
UNSCORED_TURNS = 200  # and when only the end of the game can
POINTS = 0.8  # the most that a change of score is worth, where a win is 1
TURN_STEPS = 100  # the work of a turn that spends no steps


def steps(runtime: Runtime) -> int:
    """The work done in the present turn, as the engine's limits count it."""
    return TURN_STEPS + runtime.steps


class SilentNarrator(Narrator):
    def say(self, *_: Any, **__: Any) -> None:
        pass


class RepeatedChance(Chance):
    """Gives the outcomes of a replayed turn once more, and then fresh ones."""

    __slots__ = ("_left",)

    def __init__(self, given: list[Any], rng: Rng) -> None:
        self.next, self._left = rng, given[::-1]

    def roll(self, die: Die) -> Any:
        return self._left.pop() if self._left else super().roll(die)

    def pick(self, items: Sequence[T]) -> T:
        item: T = self._left.pop() if self._left else super().pick(items)
        return item

    def shuffle(self, items: Iterable[T]) -> tuple[T, ...]:
        pile: tuple[T, ...] = self._left.pop() if self._left else super().shuffle(items)
        return pile


class Playouts:
    """The playouts for one move. `work` adds up their steps."""

    def __init__(self, fast: Program, players: int, chance: Chance) -> None:
        self.later = Runtime(fast, players, chance)
        self.horizon = UNSCORED_TURNS if fast.exports.score is None else SCORED_ROUNDS * max(players, 2)
        self.work = 0
        self._narrator = SilentNarrator({}, lambda line: None, lambda race: None)
        self._swing = 1  # the largest change in anyone's lead so far

    def play(self, sample: TurnReplay, policies: list[Policy]) -> list[float] | None:
        """A reward from -1 to 1 for each seat, or None if the imagined game broke a rule."""
        # Only the watched program can replay a race that people ran, so it plays this turn and the fast one the rest.
        runtime = Runtime(
            sample.runtime.program, len(policies), RepeatedChance(sample.chance.given, self.later.chance.next)
        )
        runtime.state, runtime.narrator, runtime.policies = sample.start[:], self._narrator, policies
        try:
            try:
                self._finish_turn(runtime, sample.replies)
                self.work += steps(runtime)
                self.later.state, self.later.policies = runtime.state, policies
                runtime = self.later
                for _ in range(self.horizon):
                    runtime.program.exports.pass_turn(runtime)
                    runtime.program.exports.play_turn(runtime)
                    self.work += steps(runtime)
            except GameOver as over:
                self.work += steps(runtime)
                return self._at_the_end(runtime, sample.runtime, over.args[0])
            return self._by_score(runtime, sample.runtime)
        except FAULTS:
            self.work += steps(runtime)
            return None

    def _finish_turn(self, runtime: Runtime, replies: Sequence[object]) -> None:
        coroutine = runtime.program.exports.play_turn(runtime)
        try:
            asked = next(coroutine)
            for reply in replies:
                asked = coroutine.send(reply)
            while True:
                runtime.deadline = 0.0
                asked = coroutine.send(
                    HURRY if isinstance(asked, Race) else runtime.policies[asked.chooser.index](asked)
                )
        except StopIteration:
            pass

    def _at_the_end(self, runtime: Runtime, before: Runtime, winners: tuple[Player, ...]) -> list[float]:
        """Winning is all, unless the scores are stakes: they add up to 0, and just the winners have gained."""
        scores = _scores(runtime)
        gainers = tuple(player for player, score in zip(runtime.players, scores, strict=False) if score > 0)
        if winners and gainers == winners and sum(scores) == 0:
            return self._by_score(runtime, before)
        return [1.0 if player in winners else -1.0 if winners else 0.0 for player in runtime.players]

    def _by_score(self, runtime: Runtime, before: Runtime) -> list[float]:
        if runtime.program.exports.score is None:
            return [0.0] * len(runtime.players)
        gains = [now - then for now, then in zip(_leads(runtime), _leads(before), strict=True)]
        self._swing = max(self._swing, *map(abs, gains))
        return [POINTS * gain / self._swing for gain in gains]


def _scores(runtime: Runtime) -> list[int]:
    if (score := runtime.program.exports.score) is None:
        return []
    runtime.reset_steps()
    return [score(runtime, player) for player in runtime.players]


def _leads(runtime: Runtime) -> list[int]:
    """Each seat's score, less that of its best rival."""
    scores = _scores(runtime)
    return [score - max(scores[:seat] + scores[seat + 1 :], default=0) for seat, score in enumerate(scores)]
