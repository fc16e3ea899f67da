"""Plays on from the open question in an imagined game, and says how well each seat did."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from rulerun.bots.policies import Rng
from rulerun.bots.turn_replay import TurnReplay
from rulerun.engine.chance import Chance
from rulerun.engine.faults import FAULTS, GameOver
from rulerun.engine.narration import Narrator
from rulerun.engine.program import Program
from rulerun.engine.racing import HURRY, Race
from rulerun.engine.table import TANK, Policy, Table
from rulerun.engine.things import Die, Player
from rulerun.engine.turns import pass_turn, take_turn

T = TypeVar("T")

SCORED_ROUNDS = 2  # how far a playout looks when a `score` can judge the position
UNSCORED_TURNS = 200  # and when only the end of the game can
POINTS = 0.8  # the most that a change of score is worth, where a win is 1
TURN_STEPS = 100  # the work of a turn that spends no steps


def steps(g: Table) -> int:
    """The work done in the table's present turn, as the engine's limits count it."""
    return TURN_STEPS + g.steps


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
        self.later = Table(fast, players, chance)
        self.horizon = UNSCORED_TURNS if fast.score is None else SCORED_ROUNDS * max(players, 2)
        self.work = 0
        self._narrator = SilentNarrator({}, lambda line: None, lambda race: None)
        self._swing = 1  # the largest change in anyone's lead so far

    def play(self, sample: TurnReplay, policies: list[Policy]) -> list[float] | None:
        """A reward from -1 to 1 for each seat, or None if the imagined game broke a rule."""
        # Only the watched program can replay a race that people ran, so it plays this turn and the fast one the rest.
        g = Table(sample.table.program, len(policies), RepeatedChance(sample.chance.given, self.later.chance.next))
        g.S, g.narrator, g.policies = sample.start[:], self._narrator, policies
        try:
            try:
                self._finish_turn(g, sample.replies)
                self.work += steps(g)
                self.later.S, self.later.policies = g.S, policies
                g = self.later
                for _ in range(self.horizon):
                    pass_turn(g)
                    take_turn(g)
                    self.work += steps(g)
            except GameOver as over:
                self.work += steps(g)
                return self._at_the_end(g, sample.table, over.args[0])
            return self._by_score(g, sample.table)
        except FAULTS:
            self.work += steps(g)
            return None

    def _finish_turn(self, g: Table, replies: Sequence[object]) -> None:
        coroutine = take_turn(g)
        try:
            asked = next(coroutine)
            for reply in replies:
                asked = coroutine.send(reply)
            while True:
                g.deadline = 0.0
                asked = coroutine.send(HURRY if isinstance(asked, Race) else g.policies[asked.chooser.index](asked))
        except StopIteration:
            pass

    def _at_the_end(self, g: Table, before: Table, winners: tuple[Player, ...]) -> list[float]:
        """Winning is all, unless the scores are stakes: they add up to 0, and just the winners have gained."""
        scores = _scores(g)
        gainers = tuple(player for player, score in zip(g.players, scores, strict=False) if score > 0)
        if winners and gainers == winners and sum(scores) == 0:
            return self._by_score(g, before)
        return [1.0 if player in winners else -1.0 if winners else 0.0 for player in g.players]

    def _by_score(self, g: Table, before: Table) -> list[float]:
        if g.program.score is None:
            return [0.0] * len(g.players)
        gains = [now - then for now, then in zip(_leads(g), _leads(before), strict=True)]
        self._swing = max(self._swing, *map(abs, gains))
        return [POINTS * gain / self._swing for gain in gains]


def _scores(g: Table) -> list[int]:
    if g.program.score is None:
        return []
    g.fuel, g.spent, g.deadline = TANK, 0, 0.0
    return [g.code[g.program.score](g, player) for player in g.players]


def _leads(g: Table) -> list[int]:
    """Each seat's score, less that of its best rival."""
    scores = _scores(g)
    return [score - max(scores[:seat] + scores[seat + 1 :], default=0) for seat, score in enumerate(scores)]
