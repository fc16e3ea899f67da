"""The table: one game in progress, as compiled rules and built-ins see it. Generated code calls it `g`."""

from __future__ import annotations

from collections.abc import Callable, Generator
from time import thread_time
from typing import TYPE_CHECKING, Any, TypeVar

from rulerun.engine.chance import Chance
from rulerun.engine.faults import Fault
from rulerun.engine.limits import MOST_SECONDS, MOST_STEPS
from rulerun.engine.program import Program
from rulerun.engine.things import Card, Player

if TYPE_CHECKING:
    from rulerun.engine.asking import Ask, Playing
    from rulerun.engine.narration import Narrator
    from rulerun.engine.tiles import Map

T = TypeVar("T")
Asking = Generator[Any, Any, T]  # yields an Ask or a Race, and is sent the answer
Policy = Callable[["Ask"], int]  # gives the position of an answer


class Uniform:
    """The policy that takes any answer alike. It needs to know so little that the question need not be made."""

    __slots__ = ("luck",)

    def __init__(self, luck: Callable[[], int]) -> None:
        self.luck = luck

    def __call__(self, ask: Any) -> int:
        size: int = ask.size
        return self.luck() % size


TANK = 1_000  # steps between two looks at the limits


class Table:
    __slots__ = (
        "S",
        "busy",
        "chance",
        "code",
        "deadline",
        "fired",
        "fuel",
        "map",
        "narrator",
        "players",
        "playing",
        "policies",
        "program",
        "reveals",
        "running",
        "spent",
        "views",
    )

    def __init__(self, program: Program, players: int, chance: Chance) -> None:
        self.program = program
        self.code = program.code
        self.S = program.world.start[:]
        self.players: tuple[Player, ...] = program.world.seats[0].circles[players]
        self.chance = chance
        self.fired = [0] * len(program.rules)
        self.narrator: Narrator | None = None
        self.policies: list[Policy] = []  # by seat, when no answer is waited for
        self.map: Map | None = None  # a cache of what the laid tiles add up to
        self.views: dict[object, tuple[object, Any]] = {}  # a cache of parts of views, with what each was made from
        self.reveals = 0  # how often something hidden came to light
        self.running: list[tuple[Any, ...]] = []  # actions that `stop` or `during` names: (name, *arguments)
        self.playing: dict[Card, Playing] = {}
        self.busy = 0  # offers being carried out
        self.fuel, self.spent, self.deadline = TANK, 0, 0.0

    @property
    def steps(self) -> int:
        """The work done so far in this turn."""
        return self.spent + TANK - self.fuel

    def refuel(self) -> None:
        """Called when `fuel` runs out. The clock is a backstop for steps that are few but each very dear."""
        self.spent += TANK - self.fuel
        self.fuel = TANK
        if not self.deadline:
            self.deadline = thread_time() + MOST_SECONDS
        if self.spent > MOST_STEPS or thread_time() > self.deadline:
            raise Fault("rule-loop", "this turn never seems to end; the rules are going round in a loop")

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            self.refuel()

    def drive(self, asking: Asking[T]) -> T:
        """Runs to the end, with each question answered on the spot by its seat's policy."""
        try:
            ask = next(asking)
            while True:
                ask = asking.send(self.policies[ask.chooser.index](ask))
                self.deadline = 0.0
        except StopIteration as done:
            result: T = done.value
            return result
