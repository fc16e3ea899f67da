"""One game in progress as compiled rules see it, and the question that it waits at."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from time import thread_time
from typing import Any, Protocol, TypeVar

from rulerun.engine.asking import Opening, Race, Words
from rulerun.engine.chance import Chance
from rulerun.engine.faults import FAULTS, Fault
from rulerun.engine.limits import MOST_SECONDS, MOST_STEPS
from rulerun.engine.program import Program, Rule, Site
from rulerun.engine.things import Player

T = TypeVar("T")
Asking = Generator[Any, Any, T]  # yields an Ask or a Race, and is sent the answer
Policy = Callable[["Ask"], int]  # gives the position of an answer

STEPS_BETWEEN_CHECKS = 1_000


class Uniform:
    """The policy that takes any answer alike. It needs to know so little that the question need not be made."""

    __slots__ = ("random",)

    def __init__(self, random: Callable[[], int]) -> None:
        self.random = random

    def __call__(self, ask: Any) -> int:
        size: int = ask.size
        return self.random() % size


class Listener(Protocol):
    """Keeps the log of a watched game. `names` are those that the players gave, by seat."""

    tracing: bool

    @property
    def names(self) -> Mapping[str, str]: ...

    @property
    def race_over(self) -> Callable[[Race], None]: ...

    def say(
        self, runtime: Runtime, rule: Rule, place: str, parts: Iterable[object], only: tuple[Player, ...] | None
    ) -> None: ...

    def trace(self, runtime: Runtime, rule: Rule, arguments: tuple[object, ...]) -> None: ...


class Probe:
    """Hears from a watched game why a card is not offered, and from one with probes how each probed rule acts."""

    def began(self, rule: Rule, values: tuple[object, ...]) -> None: ...
    def finished(self, rule: Rule, results: tuple[object, ...], stopped: bool) -> None: ...

    def refused(self, rule: Rule, values: tuple[object, ...]) -> None:
        """An action on which this rule is a `forbid` was called, and did not run."""

    def missed(self, rule: Rule, part: int, values: tuple[object, ...]) -> bool:
        """A rule on a card has that as its first value."""
        return False


NO_PROBE = Probe()


class Runtime:
    __slots__ = (
        "being_played",
        "cache",
        "chance",
        "deadline",
        "fired",
        "narrator",
        "offers_under_way",
        "players",
        "policies",
        "notebook",
        "bot_random",
        "recorder",
        "probe",
        "program",
        "reveals",
        "running",
        "stance_offer",
        "stance_seat",
        "stance_takes",
        "state",
        "steps_checked",
        "steps_left",
        "views",
    )

    def __init__(self, program: Program, players: int, chance: Chance) -> None:
        self.program = program
        self.state = program.world.start[:]
        self.players: tuple[Player, ...] = program.world.seats[0].circles[players]
        self.chance = chance
        self.fired = [0] * len(program.rules)
        self.narrator: Listener | None = None
        self.recorder: Any = None  # of a watched game: its `observations.Recorder`
        self.probe = NO_PROBE
        self.notebook: list[int] = []  # of a search
        self.bot_random: Callable[[], int] = int
        self.policies: list[Policy] = []  # by seat, when no answer is waited for
        self.stance_seat: Player | None = None
        self.stance_offer, self.stance_takes = "", False
        self.views: dict[object, tuple[object, Any]] = {}  # a cache of parts of views, with what each was made from
        self.reveals = 0  # how often something hidden came to light
        # These four are the compiled rules' own.
        self.cache: Any = None
        self.running = self.being_played = ()
        self.offers_under_way = 0
        self.reset_steps()

    @property
    def steps(self) -> int:
        """The work done so far in this turn."""
        return self.steps_checked + STEPS_BETWEEN_CHECKS - self.steps_left

    def reset_steps(self) -> None:
        self.steps_left, self.steps_checked, self.deadline = STEPS_BETWEEN_CHECKS, 0, 0.0

    def charge(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            self.check_limits()

    def raise_count(self, index: int, to: int) -> None:
        self.fired[index] = max(self.fired[index], to)

    def check_limits(self) -> None:
        """The clock is a backstop for steps that are few but each very costly."""
        self.steps_checked, self.steps_left = self.steps, STEPS_BETWEEN_CHECKS
        if not self.deadline:
            self.deadline = thread_time() + MOST_SECONDS
        if self.steps_checked > MOST_STEPS or thread_time() > self.deadline:
            raise Fault("rule-loop", "this turn never seems to end; the rules are going round in a loop")

    @contextmanager
    def uncharged(self) -> Iterator[None]:
        """Whoever looks at a game works out values, which must not count as the turn's work."""
        left, checked = self.steps_left, self.steps_checked
        yield
        self.steps_left, self.steps_checked, self.deadline = left, checked, 0.0

    @contextmanager
    def looking(self) -> Iterator[None]:
        """Asking the rules who sees what must leave no mark on the game. If they have a fault, nothing more is seen."""
        narrator = self.narrator
        assert narrator is not None
        before = self.steps_left, self.steps_checked, self.fired[:], narrator.tracing
        narrator.tracing = False
        with suppress(*FAULTS):
            yield
        self.steps_left, self.steps_checked, self.fired[:], narrator.tracing = before


class Ask:
    """A question as the rules put it. Its answers are, in order: the options, the openings, and to pass.

    `hints` gives how much the rules prefer each answer, and `prompt` the words of the question and of passing.
    Several are chosen one by one, and `several` then has the fewest and the most in all, and how many are chosen.
    A sealed question has all that are still open `beside` it. The answer to any of those may be sent, with its chooser.
    """

    __slots__ = (
        "beside",
        "chooser",
        "hints",
        "label",
        "openings",
        "options",
        "prompt",
        "runtime",
        "several",
        "site",
        "size",
    )

    def __init__(
        self,
        runtime: Runtime,
        site: Site,
        chooser: Player,
        options: tuple[Any, ...],
        openings: tuple[Opening, ...],
        hints: Callable[[], Sequence[int]],
        prompt: Words | None,
        label: Words | None,
        several: tuple[int, ...],
    ) -> None:
        self.runtime, self.site, self.chooser, self.options, self.openings = runtime, site, chooser, options, openings
        self.hints, self.prompt, self.label = hints, prompt, label
        self.size = len(options) + len(openings) + site.optional
        self.several = several
        self.beside: dict[Player, Ask] | None = None

    @property
    def picked(self) -> int:
        return self.several[2] if self.several else 0
