"""Plays again the games in which rules first acted, and picks a few moments of each that differ."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rulerun.engine.program import Rule
from rulerun.explaining.moments import Moment, Replay
from rulerun.explaining.tallies import Counter, Lineup, Tally, Turn
from rulerun.language.check import tree as t

TRIES = 6  # games that are played again for one rule
FURTHER_TURNS = 12  # played after the turn that was looked for, since later moments differ more
MOST_TURNS = 420  # in all, after which only a rule with no moment yet gets another game
FIRST_MOMENT_TURNS = 1_500


@dataclass
class Hunt:
    """`taken` is the most times that an offer acted in one turn of a bot that was made to take it."""

    counter: Counter
    moments: dict[Rule, list[Moment]] = field(default_factory=dict)
    taken: dict[Rule, int] = field(default_factory=dict)
    turns: int = 0
    _played: dict[tuple[Lineup, int], int] = field(default_factory=dict)  # up to which turn

    def look_for(self, tallies: Mapping[Rule, Tally]) -> None:
        """In each round the rule that is the latest to act comes first, as its game shows the others on the way."""
        wanted = {rule: _turns_to_try(tally) for rule, tally in tallies.items()}
        for attempt in range(TRIES):
            due = [(turns[attempt], rule) for rule, turns in wanted.items() if attempt < len(turns)]
            for turn, rule in sorted(due, key=lambda one: -one[0].number if attempt == 0 else one[0].number):
                if self.turns + turn.number <= (MOST_TURNS if rule in self.moments else FIRST_MOMENT_TURNS):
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
            self._played[game] = turn.number + FURTHER_TURNS
            for moment in self._run(turn, None):
                if moment.at[0] > reached:
                    self.moments.setdefault(moment.rule, []).append(moment)

    def _run(self, turn: Turn, urged: t.Trigger | None) -> list[Moment]:
        replay = Replay(self.counter.engines.watched, self.counter.probes, turn.lineup, turn.seed, urged)
        self.turns += replay.play(turn.number + FURTHER_TURNS)
        return replay.moments


def _turns_to_try(tally: Tally) -> list[Turn]:
    """The earliest, the one in which it acted most, and then some from later in a game."""
    firsts = tally.firsts
    spread = [firsts[len(firsts) * step // 8] for step in range(1, 8)] if firsts else []
    busiest = [tally.busiest] if tally.busiest and tally.most_in_a_turn > 1 else []
    return list(dict.fromkeys([*firsts[:1], *busiest, *spread]))


def most_telling(moments: Sequence[Moment], most: int) -> list[Moment]:
    """The most usual sort first. Then a repeat in one turn, and the rarest sorts, where mistakes hide."""
    sorts: dict[object, list[Moment]] = {}
    for moment in moments:
        sorts.setdefault((moment.rule, moment.sort), []).append(moment)
    usual, *rest = sorted(sorts.values(), key=lambda alike: (not alike[0].did_something, -len(alike))) or [[]]
    repeats = [one for one in moments if one.time_in_turn > 1 and not one.only_looks]
    rare = [alike[0] for alike in sorted(rest, key=lambda alike: (not alike[0].did_something, len(alike)))]
    idle = [one for one in rare if not one.did_something][:1]
    lively = [one for one in rare if one.did_something]
    latest = sorted(repeats, key=lambda one: (not one.did_something, -one.time_in_turn))[:1]
    picked: dict[object, Moment] = {}
    for moment in (*usual[:1], *latest, *lively[:1], *idle, *lively[1:]):
        picked.setdefault(moment if moment in latest else moment.content, moment)
    for moment in moments:
        if len(picked) < most - 1:  # Moments of one sort teach less.
            picked.setdefault(moment.content, moment)
    return list(dict.fromkeys(picked.values()))[:most]
