"""Plays a game of the playtest again, to see which lines are running when something happens."""

from __future__ import annotations

import inspect
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from types import TracebackType

from rulerun.bots.policies import POLICIES
from rulerun.engine import turns
from rulerun.engine.chance import Chance, stream
from rulerun.engine.program import Origin, Program
from rulerun.engine.runtime import Runtime
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RuleFault, Source

SAMPLES = 1_000  # of the running line, one for each thousand steps
SAMPLED_TURNS = 500
LARGE_SHARE = 0.5


@dataclass(frozen=True)
class GameSetup:
    """All that decides how one game goes. `kind` is the kind of bot in every seat."""

    players: int
    kind: str
    seed: int

    def begin(self, program: Program, sort: type[Runtime] = Runtime) -> Runtime:
        runtime = sort(program, self.players, Chance(self.seed))
        runtime.policies = [POLICIES[self.kind](stream(self.seed, "bots").__next__)] * self.players
        return runtime


def house_rule_sources(rules: Rules) -> set[Source]:
    """The files that were asked for and edit a game. A person's own are suspected before any that is bundled."""
    document = rules.document
    editing = {edit.place.source for edit in document.edits} & document.own_sources
    return {source for source in editing if source.name not in document.ages.bundled} or editing


def running_lines(program: Program) -> Sequence[Origin]:
    """The lines of the rules that led to the caller, innermost first."""
    frame, trail = inspect.currentframe(), None
    while frame:
        trail = TracebackType(trail, frame, frame.f_lasti, frame.f_lineno or 0)
        frame = frame.f_back
    return program.origins(Exception().with_traceback(trail))


def line_to_blame(lines: Sequence[Origin], suspects: set[Source]) -> Origin | None:
    return next((line for line in lines if line.place.source in suspects), None)


class _Enough(Exception):
    pass


def slowest_line(rules: Rules, setup: GameSetup) -> tuple[Origin, float] | None:
    """The busiest line of the rule that does most of the work, if one does, and the share of that rule."""
    program, suspects = rules.unwatched, house_rule_sources(rules)
    samples: list[Origin | None] = []

    class Sampled(Runtime):
        def check_limits(self) -> None:
            lines = running_lines(program)
            samples.append(line_to_blame(lines, suspects) or next(iter(lines), None))
            if len(samples) >= SAMPLES:
                raise _Enough
            super().check_limits()

    with suppress(_Enough, RuleFault):
        turns.play_on(setup.begin(program, Sampled), SAMPLED_TURNS)
    for rule, count in Counter(line.rule for line in samples if line).most_common(1):
        if count > LARGE_SHARE * len(samples):
            [(busiest, _)] = Counter(line for line in samples if line and line.rule is rule).most_common(1)
            return busiest, count / len(samples)
    return None
