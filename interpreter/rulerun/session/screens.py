"""A screen at a session, and all that it is told to show."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rulerun.engine.seats.narration import Entry
from rulerun.engine.views import Question, View
from rulerun.ruleset.diagnostics import RulerunError

PromptKind = Literal["question", "start", "ready", "try", "handover", "round", "put away"]
RacePhase = Literal["waiting", "countdown", "running", "over"]


class NotNow(RulerunError):
    """A screen asked for what it may not have, or no longer. Nothing has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Prompt:
    """What a screen is to ask. The id is random, so that it betrays no count, and is good while the prompt stands.

    In a walk, `heading` is the space that the player is making for, and `suggested` the answer that leads there.
    `subject` is the space of the piece that they have just chosen, and that this question is about.
    """

    id: str
    kind: PromptKind
    question: Question
    walk: bool = False
    heading: str | None = None
    suggested: str | None = None
    subject: str | None = None


@dataclass(frozen=True)
class RaceStatus:
    """`left` is in seconds, of the countdown or else of the race. `unready` are the seats that it waits for."""

    phase: RacePhase
    left: float = 0.0
    unready: tuple[str, ...] = ()


@dataclass(frozen=True)
class Picture:
    """The game at one moment, with the first `lines` lines of its log. `settled` is false while more is to come."""

    view: View
    lines: int
    rolled: tuple[str, ...] = ()  # the dice rolled since the last picture, as a die may land as it lay
    race_over: bool = False
    settled: bool = False
    can_undo: bool = False
    waiting: tuple[str, ...] = ()  # the seats that have still to answer a sealed question


@dataclass(frozen=True)
class Showing:
    """Only the first `logged` entries of `log` are to be shown yet."""

    picture: Picture
    log: Sequence[Entry]
    logged: int
    prompts: tuple[Prompt, ...]
    race: RaceStatus | None


@dataclass(eq=False)
class Round:
    """A private question goes round all who share a screen, in order, so that the screen gives nobody away.

    The game may run on meanwhile, so `pictures` keeps the moment at which the round began, for each who may look.
    """

    seats: list[str]
    pictures: dict[str | None, Picture]


@dataclass(eq=False)
class Screen:
    """A `shared` screen plays every person who is not elsewhere. Another plays its `own` seat, or with none watches.

    `viewer` is the seat whose secrets are on show. One who is `lingering` has them out without being asked anything.
    """

    show: Callable[[Showing], None]
    shared: bool = False
    own: str | None = None
    seats: tuple[str, ...] = ()
    viewer: str | None = None
    lingering: bool = False
    last_viewer: str | None = None  # whose hand the game has just put away
    round: Round | None = None
    picture: Picture | None = None
    prompts: dict[object, Prompt] = field(default_factory=dict)
