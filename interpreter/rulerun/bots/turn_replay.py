"""Plays the present turn again on a copy of the state, noting what one seat would have read and seen."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from rulerun.bots.policies import Rng
from rulerun.engine.asking import Race
from rulerun.engine.chance import PICK, SHUFFLE, FollowingChance, Outcome, name_of
from rulerun.engine.faults import FAULTS, GameOver
from rulerun.engine.game import Setting
from rulerun.engine.narration import Line, Narrator
from rulerun.engine.program import OFFERS
from rulerun.engine.questions import answer_names, question_of
from rulerun.engine.runtime import Ask, Runtime
from rulerun.engine.things import Die, Player, Space
from rulerun.engine.viewing import Viewer
from rulerun.engine.views import View
from rulerun.engine.world import State

T = TypeVar("T")


class Mismatch(Exception):
    """The turn cannot have gone this way: the seat would have noticed."""


class AskedAt(NamedTuple):
    """When somebody else was asked, in terms that do not count questions which the seat never heard of."""

    chooser: str
    question: str
    lines_read: int
    answers_given: int


@dataclass(frozen=True)
class TurnScript:
    """How a turn went. What is left open is decided at random.

    An entry of `others` lists the answers that may have been given; an empty list allows any. An offer with no entry
    is passed. In `outcomes` a pick has such a list too, and a shuffle has None at each place that is not known.
    """

    own: tuple[str, ...] = ()
    others: tuple[tuple[AskedAt, tuple[str, ...]], ...] = ()
    races: tuple[Player | str, ...] = ()
    outcomes: tuple[Outcome, ...] = ()


class Observation(NamedTuple):
    """All that the seat has to go by: this turn's log, and its view with the question.

    The `places` of the pieces are in the view too, but are much quicker to compare.
    """

    log: list[str]
    places: list[Space | None]
    view: View


class ScriptedChance(FollowingChance):
    """Follows the outcomes as far as they go, and keeps what it gave in `given`."""

    __slots__ = ("given", "picked_from")

    def __init__(self, outcomes: Iterable[Outcome], rng: Rng) -> None:
        self.next = rng
        self.given: list[Any] = []
        self.picked_from: dict[int, Sequence[Any]] = {}  # by place in `given`
        super().__init__(outcomes)

    def roll(self, die: Die) -> Any:
        face = self._scripted(die.id)
        return self._give(super().roll(die) if face is None else face)

    def pick(self, items: Sequence[T]) -> T:
        wanted = self._scripted(PICK) or ()
        self.picked_from[len(self.given)] = items
        return self._give(super().pick([one for one in items if name_of(one) in wanted] or items))

    def shuffle(self, items: Iterable[T]) -> tuple[T, ...]:
        rest = list(super().shuffle(items))
        wanted = self._scripted(SHUFFLE) or ()
        names, size = [name_of(one) for one in rest], len(rest)
        pinned: dict[int, T] = {}
        for place, name in enumerate(wanted[:size]):
            if name in names:
                pinned[place] = rest.pop(index := names.index(name))
                del names[index]
        return self._give(tuple(pinned[place] if place in pinned else rest.pop() for place in range(size)))

    def _give(self, outcome: T) -> T:
        self.given.append(outcome)
        return outcome


class TurnReplay:
    """One run from the turn's start to the seat's open question. It gives up as soon as it departs from `seen`."""

    def __init__(
        self, setting: Setting, seat: Player, start: State, script: TurnScript, rng: Rng, seen: Observation | None
    ):
        self.seat, self.start, self.seen, self.rng = seat, start, seen, rng
        self.chance = ScriptedChance(script.outcomes, rng)
        self.runtime = Runtime(setting.program, setting.players, self.chance)
        self.runtime.state = start[:]
        self.runtime.narrator = Narrator({}, self.on_line, lambda race: None)
        self.log: list[str] = []
        self.replies: list[int | Player | str] = []
        self.answers_given = 0
        self._script = script
        self._races = deque(script.races)
        self._others: dict[AskedAt, deque[tuple[str, ...]]] = {}
        for moment, answers in script.others:
            self._others.setdefault(moment, deque()).append(answers)

    def run(self) -> Observation:
        """Raises Mismatch if the turn does not reach the question, or does not look as it should."""
        try:
            coroutine = self.runtime.program.exports.play_turn(self.runtime)
            asked = next(coroutine)
            while (reply := self.reply(asked)) is not None:
                self.replies.append(reply)
                self.runtime.deadline = 0.0
                asked = coroutine.send(reply)
            places = [self.runtime.state[piece.at] for piece in self.runtime.program.world.pieces]
            if self.seen and (self.log, places) != (self.seen.log, self.seen.places):
                raise Mismatch
            seen = Observation(self.log, places, Viewer(self.runtime, self.seat).view(question_of(asked), None, None))
        except (StopIteration, GameOver, *FAULTS):
            raise Mismatch from None
        if self.seen and seen != self.seen:
            raise Mismatch
        return seen

    def fits(self) -> bool:
        try:
            self.run()
        except Mismatch:
            return False
        return True

    def on_line(self, line: Line) -> None:
        if entry := line.seen_by(self.seat.id):
            if self.seen and [entry.text] != self.seen.log[len(self.log) : len(self.log) + 1]:
                raise Mismatch
            self.log.append(entry.text)

    def moment(self, ask: Ask) -> AskedAt:
        return AskedAt(ask.chooser.id, ask.site.name, len(self.log), self.answers_given)

    def reply(self, asked: Ask | Race) -> int | Player | str | None:
        """Gives None at the open question."""
        if isinstance(asked, Race):
            if not self._races or (isinstance(self._races[0], Player) and self._races[0] not in asked.racing):
                raise Mismatch
            return self._races.popleft()
        if asked.chooser is not self.seat:
            return self._reply_for_another(asked)
        if self.answers_given == len(self._script.own):
            return None
        answer, names = self._script.own[self.answers_given], answer_names(asked)
        if answer not in names:
            raise Mismatch
        self.answers_given += 1
        return names.index(answer)

    def _reply_for_another(self, ask: Ask) -> int:
        waiting = self._others.get(self.moment(ask))
        answers = waiting[0] if waiting else ()
        allowed = [index for index, name in enumerate(answer_names(ask)) if name in answers] if answers else []
        if ask.site is OFFERS:
            # Two rounds of offers can fall in one moment, so an answer that is not on offer waits for the next.
            if not waiting or (answers and not allowed):
                return ask.size - 1
            allowed = allowed or list(range(ask.size - 1))
        if waiting:
            waiting.popleft()
        return allowed[self.rng() % len(allowed)] if allowed else self.rng() % ask.size
