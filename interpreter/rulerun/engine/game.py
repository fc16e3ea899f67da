"""A game that people can watch and answer.

Generators cannot be copied, so a game is the state at the start of this turn plus the inputs since. That one fact gives
clone, undo and resume.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, overload

from rulerun.engine import turns
from rulerun.engine.asking import HURRY, TIME_UP, TRY, Race
from rulerun.engine.chance import Outcome, RecordedChance
from rulerun.engine.faults import FAULTS, Fault, GameOver, explain
from rulerun.engine.limits import MOST_QUIET_TURNS
from rulerun.engine.program import Compiled, Program
from rulerun.engine.runtime import Ask, Asking, Runtime
from rulerun.engine.seats.answers import Answer, checked_reply, name_of_answer, picks_for
from rulerun.engine.seats.narration import Entry, Line, Narrator, words
from rulerun.engine.seats.observations import Event, Recorder
from rulerun.engine.seats.questions import answer_names, question_of, race_question
from rulerun.engine.seats.viewing import Viewer
from rulerun.engine.things import ACTIVE, TURN, Player
from rulerun.engine.turns import Result
from rulerun.engine.views import Question, RaceView, View
from rulerun.engine.world import State
from rulerun.ruleset.diagnostics import RulerunError, UsageError, suggestion


@dataclass(frozen=True)
class Input:
    """An answer by name. The race's own inputs, TIME_UP and HURRY, have no seat.

    Several options that are chosen at one go are an input each, and all but the first `follow`.
    """

    seat: str | None
    answer: str
    question: str = ""
    progress: tuple[int, int] = field(default=(0, 0), compare=False)  # random numbers used, and reveals, so far
    follows: bool = False


class Snapshot(Protocol):
    """A state that is only read, or copied with `[:]`. One from a save is not kept whole."""

    @overload
    def __getitem__(self, at: int, /) -> Any: ...
    @overload
    def __getitem__(self, at: slice, /) -> State: ...
    def __iter__(self) -> Iterator[Any]: ...


@dataclass
class TurnRecord:
    """A turn as it began, and all that has entered it. `position` is that of the chance stream, `lines` of the log."""

    state: Snapshot
    position: int = 0
    lines: int = 0
    inputs: list[Input] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    reveals: int = 0
    events: list[Event] = field(default_factory=list, compare=False)  # who saw what; a save does not keep these


class Watcher:
    """Is told what happens as it happens, and may look at `game.view` then. It is not told of replays."""

    def turn_began(self, game: Game, record: TurnRecord) -> None: ...
    def said(self, game: Game, line: Line) -> None: ...
    def answered(self, game: Game, given: Input) -> None: ...
    def chanced(self, game: Game, outcome: Outcome) -> None: ...
    def race_ended(self, game: Game, race: RaceView) -> None: ...
    def undone(self, game: Game) -> None: ...
    def ended(self, game: Game, result: Result) -> None: ...


@dataclass(frozen=True)
class Setting:
    """What stays the same for a whole game. A `stepwise` game waits before each turn for `begin_turn`."""

    program: Program
    players: int
    seed: int
    names: Mapping[str, str] = field(default_factory=dict)
    trace: bool = False
    stepwise: bool = False


class Game:
    """One game in progress. Get one from `Rules.new_game`."""

    def __init__(
        self,
        setting: Setting,
        watchers: Iterable[Watcher] = (),
        history: Sequence[TurnRecord] = (),
        lines: Sequence[Line] = (),
    ) -> None:
        self.setting = setting
        self.watchers = list(watchers)
        self.result: Result | None = None
        self.asked: Ask | Race | None = None
        self._pending: dict[str, Question] | None = None
        self._coroutine: Asking[None] | None = None
        self._sealed: tuple[object, int] | None = None  # the open sealed question, and the inputs of its turn before it
        self.history = list(history)
        self.lines = list(lines)
        if history:
            self._replay(self.history.pop())
        else:
            self._set_runtime(TurnRecord(setting.program.world.start[:]))
            self._tell(lambda watcher: watcher.turn_began(self, self.history[-1]))
            self._run(self._turns(), None)

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(player.id for player in self.runtime.players)

    @property
    def turn(self) -> int:
        """The number of turns begun, all players together."""
        return int(self.runtime.state[TURN])

    @property
    def active(self) -> str:
        return str(self.runtime.state[ACTIVE].id)

    @property
    def pending(self) -> dict[str, Question]:
        """A question for each seat that may act now: several in a race or when it is sealed, none at the end."""
        if self._pending is None:
            with self.explained():
                if isinstance(self.asked, Race):
                    self._pending = {one.id: race_question(self.runtime, self.asked, one) for one in self.asked.racing}
                else:
                    self._pending = {seat: question_of(ask) for seat, ask in self.asks.items()}
        return dict(self._pending)

    @property
    def asks(self) -> dict[str, Ask]:
        """The open questions that are no race, by seat. `asked` is the first."""
        if not isinstance(self.asked, Ask):
            return {}
        return {who.id: ask for who, ask in (self.asked.beside or {self.asked.chooser: self.asked}).items()}

    @property
    def between_turns(self) -> bool:
        return self.asked is None and self._coroutine is not None

    def view(self, seat: str | None = None) -> View:
        """All that this seat may know of the position; with no seat, all that everyone may."""
        race = self.asked if isinstance(self.asked, Race) else None
        with self.explained():
            sight = Viewer(self.runtime, None if seat is None else self.player(seat))
            return sight.view(self.pending.get(seat) if seat else None, race, self.result)

    def log(self, seat: str | None = None) -> list[Entry]:
        """What has happened, as this seat may read it."""
        return [entry for line in self.lines if (entry := line.seen_by(seat))]

    def answer(self, seat: str, choice: Answer | list[Answer] | tuple[Answer, ...]) -> None:
        """Answers the seat's question with one of its choices, the `id` of one or a number, and plays on.

        A question for several takes a list of them, or one at a time.
        """
        if not isinstance(choice, list | tuple):
            return self._answer(seat, name_of_answer(choice))
        with self.explained():
            positions = picks_for(self._ask_of(seat), choice)
        for count, position in enumerate(positions):
            with self.explained():
                name = answer_names(self._ask_of(seat))[position]
            self._answer(seat, name, follows=count > 0)
        return None

    def time_up(self) -> None:
        """Ends the race: whoever has not succeeded has failed."""
        self._end_race(TIME_UP)

    def hurry(self) -> None:
        """Ends the race as among bots: each uses every try left, and those who succeed finish in random order."""
        self._end_race(HURRY)

    def begin_turn(self) -> None:
        if not self.between_turns:
            raise UsageError("the game is not waiting for a turn to begin")
        self._run(self._coroutine, None)

    def clone(self) -> Game:
        """An independent copy, with no watchers."""
        twin = Game(self.setting, (), self.history, self.lines)
        if twin.between_turns and not self.between_turns:
            twin.begin_turn()
        return twin

    def can_undo(self, seat: str | None = None, fairly: bool = False) -> bool:
        """Whether there is a choice to take back; `fairly`, only with no chance or revealed card since.

        A card of the chooser's own does not count, since showing that teaches them nothing.
        """
        if (found := self._last_choice(seat)) is None or not fairly:
            return found is not None
        return not self.revealed_since(*found)

    def revealed_since(self, turn: int, index: int) -> bool:
        """Whether there has been chance since this input, or a card has come to light that its seat had not seen."""
        given = self.history[turn].inputs[index]
        if given.progress[0] != self.chance.position or (events := self.events_since(turn, index)) is None:
            return True
        return any(given.seat in event.unknown_to or (event.unknown_to and not given.seat) for event in events)

    def events_since(self, turn: int, index: int) -> list[Event] | None:
        """The record from this input on. A turn from a save is played again for it; None if it no longer fits."""
        events: list[Event] = []
        for number, record in enumerate(self.history[turn:], turn):
            try:
                if not record.events and record is not self.history[-1]:
                    twin = Game(replace(self.setting, stepwise=False), (), self.history[: number + 1])
                    record.events = twin.history[number].events
            except RulerunError:
                return None
            events += record.events
        return events[[place for place, event in enumerate(events) if event.is_input][index] :]

    def undo(self, seat: str | None = None) -> None:
        """Goes back to just before this seat's last choice, or with no seat to before the last input of any kind."""
        if (found := self._last_choice(seat)) is None:
            raise UsageError("there is nothing to undo")
        self.back_to(*found)

    def back_to(self, turn: int, index: int) -> None:
        """Goes back to just before this input of this turn. Others' answers to a sealed question still stand."""
        record = self.history[turn]
        later = record.inputs[index:] if self.is_sealed(turn, index) else []
        kept = [*record.inputs[:index], *(given for given in later if given.seat != later[0].seat)]
        del self.history[turn:]
        try:
            self._replay(replace(record, inputs=kept), begun=True)
        except UsageError:  # The inputs of a turn from a save may no longer fit, and then it starts again.
            del self.history[turn:]
            self._replay(replace(record, inputs=[]), begun=True)
        self.chance.script.clear()
        self._tell(lambda watcher: watcher.undone(self))

    def is_sealed(self, turn: int, index: int) -> bool:
        """Whether this input answers a sealed question that is still open."""
        return self._sealed is not None and turn == len(self.history) - 1 and index >= self._sealed[1]

    def player(self, seat: str) -> Player:
        for player in self.runtime.players:
            if player.id == seat:
                return player
        raise UsageError(f"there is no seat '{seat}'{suggestion(str(seat), self.seats)}")

    def perform(self, snippet: Compiled) -> None:
        """Leaves the course of the game, and runs this effect on the position as it stands. For scenarios."""
        self._run(snippet(self.runtime), None)

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Gives any fault of the rules in this block its place."""
        try:
            yield
        except FAULTS as error:
            raise explain(error, self.setting.program) from None

    @property
    def _progress(self) -> tuple[int, int]:
        return self.chance.position, self.runtime.reveals

    def _ask_of(self, seat: str) -> Ask:
        if (ask := self.asks.get(self.player(seat).id)) is None:
            raise UsageError(f"'{seat}' is not being asked anything")
        return ask

    def _answer(self, seat: str, name: str, follows: bool = False) -> None:
        player = self.player(seat)
        if isinstance(self.asked, Race) and player in self.asked.racing:
            if name != TRY:
                raise UsageError(f"'{name}' is not an answer to this question{suggestion(name, [TRY])}")
            return self._enter(Input(seat, name, self.asked.name), player)
        ask = self._ask_of(seat)
        with self.explained():
            reply = checked_reply(ask, name)
        return self._enter(Input(seat, name, ask.site.name, follows=follows), (player, reply) if ask.beside else reply)

    def _last_choice(self, seat: str | None) -> tuple[int, int] | None:
        for turn in reversed(range(len(self.history))):
            for index, given in reversed(list(enumerate(self.history[turn].inputs))):
                if not given.follows and (seat is None or (given.seat == seat and given.answer != TRY)):
                    return turn, index
        return None

    def _set_runtime(self, record: TurnRecord) -> None:
        setting = self.setting
        self.chance = RecordedChance(setting.seed, record.position, record.outcomes, self._chanced)
        self.runtime = Runtime(setting.program, setting.players, self.chance)
        self.runtime.state = record.state[:]
        self.runtime.reveals = record.reveals
        self.narrator = self.runtime.narrator = Narrator(setting.names, self._said, self._race_over)
        self._recorder = self.runtime.recorder = Recorder(self.runtime, self.runtime.players, self._record)
        self.history.append(replace(record, inputs=[], outcomes=[], events=[]))
        del self.lines[record.lines :]
        self.result = None
        self.asked = self._pending = self._coroutine = None

    def _replay(self, record: TurnRecord, begun: bool = False) -> None:
        """Raises UsageError if an input does not fit."""
        # Telling a watcher restarts the rules' clock, so without one a turn that was played might not replay.
        watchers, self.watchers = self.watchers, [Watcher()] if self.watchers else []
        try:
            self._set_runtime(record)
            self._run(self._turns(), None)
            if self.between_turns and record.state[TURN] and (begun or record.inputs or record.outcomes):
                self.begin_turn()
            for given in record.inputs:
                if given.seat is None:
                    self._end_race(HURRY if given.answer == HURRY else TIME_UP)
                else:
                    self._answer(given.seat, given.answer, given.follows)
        finally:
            self.watchers = watchers

    def _turns(self) -> Asking[None]:
        runtime, quiet = self.runtime, 0
        while True:
            if runtime.state[TURN]:
                if self.setting.stepwise:
                    yield None
                whose = [] if runtime.program.world.simultaneous else [": ", runtime.state[ACTIVE]]
                self._said(Line(self.turn, "turn", words(runtime, None, ["Turn ", self.turn, *whose])))
            yield from runtime.program.exports.play_turn(runtime)
            quiet = 0 if self.history[-1].inputs else quiet + 1
            if quiet > MOST_QUIET_TURNS:
                raise Fault("endless-game", f"{MOST_QUIET_TURNS:,} turns have gone by with no question and no end")
            runtime.program.exports.pass_turn(runtime)
            record = TurnRecord(runtime.state[:], self.chance.position, len(self.lines), reveals=runtime.reveals)
            self.history.append(record)
            self._tell(lambda watcher: watcher.turn_began(self, self.history[-1]))

    def _end_race(self, order: str) -> None:
        if not isinstance(self.asked, Race):
            raise UsageError("no race is being run")
        self._enter(Input(None, order, self.asked.name), order)

    def _enter(self, given: Input, reply: object) -> None:
        given = replace(given, progress=self._progress)
        self.history[-1].inputs.append(given)
        self._recorder.answered(given.seat, given.answer, isinstance(self.asked, Race))
        self._tell(lambda watcher: watcher.answered(self, given))
        self._run(self._coroutine, reply)

    def _run(self, coroutine: Asking[None] | None, reply: Any) -> None:
        assert coroutine is not None
        before, sealed = list(self.asks.values()), self._sealed
        self.asked = self._pending = self._coroutine = self._sealed = None
        self.runtime.deadline = 0.0
        self.narrator.tracing = self.setting.trace
        with self.explained():
            try:
                self.asked, self._coroutine = coroutine.send(reply), coroutine
            except StopIteration:
                pass
            except GameOver as over:
                self._end(*over.args)
            finally:
                self.narrator.tracing = False
        self._pending = None
        for ask in self.asks.values():
            if ask.beside:
                self._sealed = (
                    sealed if sealed and sealed[0] is ask.beside else (ask.beside, len(self.history[-1].inputs))
                )
            if ask not in before:
                self._recorder.asked(ask)

    def _end(self, winners: tuple[Player, ...], reason: str) -> None:
        result = self.result = turns.result_of(self.runtime, winners, reason)
        verdict = [winners, " wins" if len(winners) == 1 else " win"] if winners else ["Nobody wins"]
        self._said(Line(self.turn, "end", words(self.runtime, None, [*verdict, f": {reason}" if reason else ""])))
        self._tell(lambda watcher: watcher.ended(self, result))

    def _tell(self, tell: Callable[[Watcher], None]) -> None:
        if self.watchers:
            tracing, self.narrator.tracing = self.narrator.tracing, False
            with self.runtime.uncharged():
                for watcher in self.watchers:
                    tell(watcher)
            self.narrator.tracing = tracing

    def _record(self, event: Event) -> None:
        self.history[-1].events.append(event)

    def _said(self, line: Line) -> None:
        self.lines.append(line)
        self._recorder.said(line)
        self._tell(lambda watcher: watcher.said(self, line))

    def _chanced(self, outcome: Outcome) -> None:
        self.history[-1].outcomes.append(outcome)
        self._recorder.chanced(outcome)
        self._tell(lambda watcher: watcher.chanced(self, outcome))

    def _race_over(self, race: Race) -> None:
        self._tell(lambda watcher: watcher.race_ended(self, Viewer(self.runtime, None).race(race)))
