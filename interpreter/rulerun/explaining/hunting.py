"""Plays again the games in which rules first acted, to catch their moments."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rulerun.engine.program import Rule
from rulerun.explaining.moments import Moment
from rulerun.explaining.replay import Replay
from rulerun.explaining.tallies import Lineup, RuleCounter, Tally, Turn
from rulerun.language.check import tree as t

TRIES = 6  # games that are played again for one rule
FURTHER_TURNS = 12  # played after the turn that was looked for, since later moments differ more
MOST_TURNS = 420  # in all, after which only a rule with no moment yet gets another game
FIRST_MOMENT_TURNS = 2_000
COSTLY_TURN, MOST_SCALE = 3_000, 4  # A game whose turns take fewer steps gets more and longer games, by up to so much.


@dataclass
class Hunt:
    """`taken` is the most times that an offer acted in one turn of a bot that was made to take it."""

    counter: RuleCounter
    moments: dict[Rule, list[Moment]] = field(default_factory=dict)
    misses: dict[Rule, list[Moment]] = field(default_factory=dict)
    taken: dict[Rule, int] = field(default_factory=dict)
    turns: int = 0
    _played: dict[tuple[Lineup, int], int] = field(default_factory=dict)  # up to which turn

    @cached_property
    def _scale(self) -> int:
        series = self.counter.series[0]
        return max(1, min(MOST_SCALE, COSTLY_TURN * sum(series.results.turns) // max(1, series.work)))

    def look_for(self, tallies: Mapping[Rule, Tally]) -> None:
        """In each round the rule that is the latest to act comes first, as its game shows the others on the way."""
        wanted = {rule: _turns_to_try(tally, TRIES * self._scale) for rule, tally in tallies.items()}
        for attempt in range(TRIES * self._scale):
            due = [(turns[attempt], rule) for rule, turns in wanted.items() if attempt < len(turns)]
            for turn, rule in sorted(due, key=lambda one: -one[0].number if attempt == 0 else one[0].number):
                if self.turns + turn.number <= (
                    MOST_TURNS * self._scale if rule in self.moments else FIRST_MOMENT_TURNS
                ):
                    self._replay(turn)

    def look_at(self, turns: Sequence[Turn]) -> None:
        for turn in turns:
            if self.turns + turn.number <= FIRST_MOMENT_TURNS:
                self._replay(turn)

    def urge(self, trigger: t.Trigger, open: Tally) -> None:
        """Has a bot take an offer at every chance in one turn."""
        for turn in open.firsts[:TRIES:2]:
            if self.turns + turn.number > (MOST_TURNS if trigger.rule in self.taken else FIRST_MOMENT_TURNS):
                return
            if found := self._run(turn, trigger):
                self.taken[trigger.rule] = max(self.taken.get(trigger.rule, 0), found[-1].time_in_turn)
                self.moments.setdefault(trigger.rule, []).append(found[0])

    def _replay(self, turn: Turn) -> None:
        if (reached := self._played.get(game := (turn.lineup, turn.seed), -1)) < turn.number:
            self._played[game] = turn.number + FURTHER_TURNS * self._scale
            for moment in self._run(turn, None):
                if moment.at[0] > reached:
                    (self.moments if moment.missed is None else self.misses).setdefault(moment.rule, []).append(moment)

    def _run(self, turn: Turn, urged: t.Trigger | None) -> list[Moment]:
        replay = Replay(self.counter.engines.watched, self.counter.probes, turn.lineup, turn.seed, urged)
        self.turns += replay.play(turn.number + FURTHER_TURNS * (1 if urged else self._scale))
        return replay.moments


def _turns_to_try(tally: Tally, tries: int) -> list[Turn]:
    """The earliest, the one in which it acted most, and then some from later in a game."""
    firsts = tally.firsts
    spread = [firsts[len(firsts) * step // tries] for step in range(1, tries)] if firsts else []
    busiest = [tally.busiest] if tally.busiest and tally.most_in_a_turn > 1 else []
    return list(dict.fromkeys([*firsts[:1], *busiest, *spread]))
