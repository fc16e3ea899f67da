"""Plays a turn once from a made-up start, for as long as one seat would observe what it did observe."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, TypeVar

from rulerun.bots.policies import Rng, hinted_policy
from rulerun.engine.asking import HURRY, TRY, Race
from rulerun.engine.chance import Chance, bytes_for_index, bytes_for_order
from rulerun.engine.faults import FAULTS, GameOver
from rulerun.engine.game import Setting
from rulerun.engine.program import OFFERS
from rulerun.engine.runtime import Ask, Runtime
from rulerun.engine.search import Sample
from rulerun.engine.seats.narration import Narrator
from rulerun.engine.seats.observations import Event, Observation, Recorder
from rulerun.engine.seats.questions import question_of, reply_for
from rulerun.engine.seats.viewing import Viewer
from rulerun.engine.things import Die, Player
from rulerun.engine.views import View
from rulerun.engine.world import State

T = TypeVar("T")
LOOK_AHEAD = 4  # how many of the next observations may suggest an answer
REPLAY_STEPS = 300  # what a replay counts as, beside the steps that it takes
UNSEEN = 10**9  # the differences of a replay that never came to its end


class GuessKey(NamedTuple):
    """Names a guess in a way that holds from one replay to the next."""

    observed: int  # how much had been observed by then
    what: str  # a seat and its question, a hidden die, or "pick" or "shuffle"
    nth: int


class Guess(NamedTuple):
    """Something that the seat did not observe: the position of an answer or a pick, or the order of a shuffle."""

    among: Sequence[Any]
    value: int | tuple[int, ...]


Plan = Mapping[GuessKey, int | tuple[int, ...]]


@dataclass(frozen=True)
class Evidence:
    """All that the seat has to go by in one turn. `views` is a cache of parts of views, which the replays share.

    The `goal` of the present turn is the view at the open question. That of a past one is the open state that it left.
    """

    setting: Setting
    seat: Player
    observations: Sequence[Observation]
    goal: View | Mapping[int, object]
    views: dict[object, tuple[object, Any]]
    by_hints: bool = False  # the others are taken to answer as `hinted` would, and nothing of theirs is guessed


class _Mismatch(Exception):
    """The turn cannot have gone this way: the seat would have noticed."""


class TurnReplay(Chance):
    """It is its own chance. What `plan` leaves open it guesses, led by what is observed next.

    It got through `observed` observations, and then gave `instead` in place of the next. If it came to the open
    question or the turn's end, it has so many `differences` from its goal.
    """

    def __init__(self, evidence: Evidence, start: State, plan: Plan, rng: Rng) -> None:
        self.next, self.evidence, self.start, self._plan = rng, evidence, start, plan
        self.observed, self.differences = 0, UNSEEN
        self.instead: Observation | None = None
        self.guesses: dict[GuessKey, Guess] = {}
        self._counts: Counter[tuple[int, str]] = Counter()
        self._answers: list[int] = []
        self._bytes: list[bytes] = []
        runtime = self.runtime = Runtime(evidence.setting.program, evidence.setting.players, self)
        runtime.state, runtime.views = start[:], evidence.views
        self._recorder = runtime.recorder = Recorder(runtime, [evidence.seat], self._compare)
        runtime.narrator = Narrator(evidence.setting.names, self._recorder.said, lambda race: None)
        try:
            self._run()
        except StopIteration:
            if not self.coming and not isinstance(goal := evidence.goal, View):
                self.differences = sum(runtime.state[slot] != value for slot, value in goal.items())
        except (_Mismatch, GameOver, *FAULTS):
            pass

    @property
    def merit(self) -> tuple[int, int]:
        return self.observed, -self.differences

    @property
    def coming(self) -> Sequence[Observation]:
        return self.evidence.observations[self.observed : self.observed + LOOK_AHEAD]

    def sample(self) -> Sample:
        return Sample(self.start, self._answers, b"".join(self._bytes))

    def roll(self, die: Die) -> Any:
        source, face = self._expect("roll")
        if source != die.id:
            raise _Mismatch
        if face is None:
            face = die.faces[self._guess(die.id, die.faces, None)]
        self._bytes.append(bytes_for_index(die.faces.index(face), len(die.faces)))
        self.observed += 1
        return face

    def pick(self, items: Sequence[T]) -> T:
        index = self._guess("pick", items, None)
        self._bytes.append(bytes_for_index(index, len(items)))
        return items[index]

    def shuffle(self, items: Iterable[T]) -> tuple[T, ...]:
        pile, key = tuple(items), self._key("shuffle")
        order = self._plan.get(key)
        if not isinstance(order, tuple) or len(order) != len(pile):
            order = super().shuffle(range(len(pile)))
        self.guesses[key] = Guess(pile, order)
        self._bytes.append(bytes_for_order(order))
        return tuple([pile[place] for place in order])

    def _run(self) -> None:
        runtime, seat = self.runtime, self.evidence.seat
        turn = runtime.program.exports.play_turn(runtime)
        asked = next(turn)
        while (reply := self._in_race(asked) if isinstance(asked, Race) else self._answer(asked)) is not None:
            runtime.deadline = 0.0
            asked = turn.send(reply)
        self.differences = _differences(Viewer(runtime, seat).view(question_of(asked), None, None), self.evidence.goal)

    def _compare(self, event: Event) -> None:
        if observation := event.observed_by(self.evidence.seat.id):
            if not self.coming or observation != self.coming[0]:
                self.instead = observation
                raise _Mismatch
            self.observed += 1

    def _expect(self, kind: str) -> tuple[Any, ...]:
        if not self.coming or self.coming[0].kind != kind:
            raise _Mismatch
        return self.coming[0].facts

    def _in_race(self, race: Race) -> Player | str:
        seat, answer = self._expect("answer")
        racer = next((one for one in race.racing if one.id == seat), None)
        if answer == TRY and racer is None:
            raise _Mismatch
        self.observed += 1
        self._answers.append(race.racers.index(racer) if racer else -2 if answer == HURRY else -1)
        return racer or str(answer)

    def _answer(self, ask: Ask) -> int | None:
        """Gives None at the open question."""
        if ask.chooser is self.evidence.seat:
            self._recorder.asked(ask)
            if not self.coming:
                return None
            if (answer := reply_for(ask, self._expect("answer")[1])) is None:
                raise _Mismatch
            self.observed += 1
        elif self.evidence.by_hints:
            answer = hinted_policy(self.next)(ask)
        else:
            about = [*ask.options, *(opening.card for opening in ask.openings), *[None] * ask.site.optional]
            usual = ask.size - 1 if ask.site is OFFERS else self.below(len(ask.options) + ask.site.optional)
            usual = usual if usual < len(ask.options) else ask.size - 1
            answer = self._guess(f"{ask.chooser.id} {ask.site.name}", about, usual)
        if ask.size > 1:  # A playout is not asked the others.
            self._answers.append(answer)
        return answer

    def _guess(self, what: str, among: Sequence[Any], usual: int | None) -> int:
        index = self._plan.get(key := self._key(what))
        if not isinstance(index, int) or index >= len(among):
            named = (
                one
                for seen in self.coming
                if seen.kind in ("move", "place", "show")
                for one in (*seen.facts, *(card for _, card in seen.cards))
            )
            suggested = (among.index(one) for one in named if one is not None and one in among)
            index = next(suggested, self.below(len(among)) if usual is None else usual)
        self.guesses[key] = Guess(among, index)
        return index

    def _key(self, what: str) -> GuessKey:
        self._counts[self.observed, what] += 1
        return GuessKey(self.observed, what, self._counts[self.observed, what])


def _differences(one: Any, other: Any) -> int:
    """How many parts of two views differ, so that a replay that has put one more right can be told."""
    if one is other or one == other:
        return 0
    if isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other):
        return sum(map(_differences, one, other))
    if type(one) is type(other) and hasattr(one, "__dataclass_fields__"):
        return sum(_differences(getattr(one, part.name), getattr(other, part.name)) for part in fields(one))
    return 1
