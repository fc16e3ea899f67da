"""One time in one game that a rule acted, or came near to it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulerun.engine.game import TurnRecord
from rulerun.engine.program import Program, Rule
from rulerun.engine.seats.narration import Line
from rulerun.engine.things import Player
from rulerun.engine.turns import Result
from rulerun.engine.world import State
from rulerun.explaining.changes import Change
from rulerun.explaining.tallies import Lineup


@dataclass(frozen=True)
class Answered:
    """One answer of a game. `picked` counts those before it to the same question for several, and is else None."""

    turn: int
    seat: str
    answer: str
    picked: int | None


@dataclass(eq=False)
class Moment:
    """`at` is the turn, and the answers given in it, from which `seat` can play on into this moment."""

    rule: Rule
    lineup: Lineup
    seed: int
    at: tuple[int, int]
    seat: str
    active: Player
    time_in_turn: int
    values: list[tuple[str, object]]
    earlier: list[Line]  # what has been said in this turn
    urged: bool  # a bot was made to take the offer
    program: Program
    state_before: State
    record: TurnRecord  # of its turn
    inputs_given: int  # how many of that record's inputs came before it
    state_after: State = field(default_factory=list)  # empty if the rule did not run
    lead_in: list[str] = field(default_factory=list)  # the part of that to show
    missed: int | None = None  # the part of its condition that did not hold, if it did not act
    unmet: str = ""  # what was so instead, in words
    stacked: bool = False  # another copy of its card has just acted in the same way
    wasted: str = ""  # the answer that a player chose, and that this rule then made nothing of
    said: list[Line] = field(default_factory=list)
    lines_said: int | None = None  # the length of the log when the rule had run
    following: list[Line] = field(default_factory=list)  # the rest of the turn's log
    changes: list[Change] = field(default_factory=list)
    gives: tuple[object, ...] = ()  # what the action or value gave before, if anything, and what it gives
    stopped: bool = False
    only_looks: bool = False  # it is of a formula
    forbids: bool = False
    replaces: bool = False  # it is of an `instead` trigger
    result: Result | None = None
    answers: Sequence[Answered] = ()  # of the game, up to the end of this turn
    state_at_start: State = field(default_factory=list)  # of the turn
    state_at_end: State = field(default_factory=list)
    ending: Result | None = None  # if the game ends in this turn
    afterwards: list[Line] = field(default_factory=list)  # what is said of a player while their turns are forbidden

    @property
    def did_something(self) -> bool:
        gave = len(self.gives) == 1 or len(set(self.gives)) == 2
        return bool(gave or self.forbids or self.stopped or self.result or any(change.sort for change in self.changes))

    @property
    def content(self) -> object:
        """What is the same for moments that would read the same."""
        return self.rule, tuple(self.values), tuple(map(str, self.changes)), self.gives, bool(self.wasted)

    @property
    def sort(self) -> object:
        """What is the same for moments that show the same thing."""
        who = next((value for _, value in self.values if isinstance(value, Player)), None)

        def whose(change: Change) -> tuple[bool, bool]:
            owner = getattr(change.owner, "owner", change.owner)
            return owner is who, owner is self.active

        changed = frozenset((change.sort, whose(change)) for change in self.changes if change.sort)
        said = frozenset(line.place for line in self.said), any(line.kind == "end" for line in self.afterwards)
        return (
            changed,
            said,
            who is self.active,
            self.did_something,
            self.stopped,
            bool(self.result),
            self.stacked,
            bool(self.wasted),
        )


def texts_of(lines: Sequence[Line]) -> list[str]:
    """Each as the reader who is told most has it."""
    return [next(iter(line.private.values()), line.text or "") for line in lines if line.kind == "say"]
