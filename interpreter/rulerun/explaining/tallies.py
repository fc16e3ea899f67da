"""Plays many games among bots with some rules probed, and reads off how often and when each of them acted."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from rulerun.backends.engines import Engines
from rulerun.checking.tracing import GameSetup
from rulerun.engine.faults import FAULTS, GameOver
from rulerun.engine.program import Engine, Rule
from rulerun.engine.results import Results
from rulerun.engine.things import TURN
from rulerun.language.lower.module import lower
from rulerun.language.lower.probes import MIDDLE, TURNS, Probes
from rulerun.rules import Rules

MOST_TURNS = 2_000
MOST_FAULTS = 5  # in one series
PYTHON_SHARE = 12  # The Python engine does this much less work.
_TURN_STEPS = 50


class Lineup(NamedTuple):
    players: int
    bot: str


class Turn(NamedTuple):
    """One turn of one game. Sorted, the earliest come first."""

    number: int
    lineup: Lineup
    seed: int


@dataclass
class Series:
    lineup: Lineup
    results: Results
    seeds: list[int] = field(default_factory=list)
    faults: int = 0
    work: int = 0


@dataclass(frozen=True)
class Tally:
    """Of one thing that is counted. `firsts` has the first turn in which it happened, for each game that it did."""

    games: int
    times: int
    most_in_a_turn: int
    firsts: tuple[Turn, ...]
    busiest: Turn | None


class RuleCounter:
    """`series` holds all that has been played. The first is the one that figures are given for."""

    def __init__(self, rules: Rules, probes: Probes, engine: Engine) -> None:
        self.probes, self.series = probes, list[Series]()
        self.engines = Engines(lambda purpose: lower(rules.checked, purpose, probes))
        self._engine = engine

    @property
    def games(self) -> int:
        return sum(len(series.seeds) for series in self.series)

    def play(self, lineup: Lineup, first_seed: int, most_games: int, most_work: int | None) -> None:
        """Work is counted in steps, so that every machine plays the same games."""
        native = self.engines.native("unwatched", self._engine)
        series = Series(lineup, Results.empty(0, len(self.engines.lowered("unwatched").rules)))
        self.series.append(series)
        budget = most_work and (most_work if native else most_work // PYTHON_SHARE)
        games = work = 0
        while games < most_games and not (budget and work >= budget) and series.faults < MOST_FAULTS:
            count = min(games, most_games - games, (budget - work) * games // max(work, 1) if budget else games)
            seeds, left = range(first_seed + games, first_seed + games + max(count, 1)), list[int]()
            if native:
                from rulerun.backends.wasm.games import play_games

                kinds = [lineup.bot] * lineup.players
                work += sum(play_games(native, kinds, seeds, MOST_TURNS, series.results, left.append))
                series.seeds += [seed for seed in seeds if seed not in left]
            for seed in left[:MOST_FAULTS] if native else seeds:
                work += self._in_python(series, seed) * (PYTHON_SHARE if native else 1)
            games, series.work = games + len(seeds), work

    def _in_python(self, series: Series, seed: int) -> int:
        program, (players, bot) = self.engines.unwatched, series.lineup
        runtime, work, ended = GameSetup(players, bot, seed).begin(program), 0, False
        try:
            while True:
                program.exports.play_turn(runtime)
                work += runtime.steps + _TURN_STEPS
                if runtime.state[TURN] >= MOST_TURNS:
                    break
                program.exports.pass_turn(runtime)
        except GameOver:
            ended = True
        except FAULTS:
            series.faults += 1
            return work + runtime.steps
        series.results.add(((), "", ended), runtime.state[TURN], (), runtime.fired)
        series.seeds.append(seed)
        return work + runtime.steps

    def _column(self, series: Series, *key: Hashable) -> list[int]:
        at = self.probes.counts.get(key)
        return [0] * len(series.seeds) if at is None else series.results.fired[at]

    def total(self, *key: Hashable) -> int:
        return sum(sum(self._column(series, *key)) for series in self.series)

    def extremes(self, *key: Hashable) -> tuple[int, int] | None:
        """The lowest and the highest of a number that was noted."""
        low, high = (
            max((n for one in self.series for n in self._column(one, *key, end)), default=0)
            for end in ("lowest", "highest")
        )
        return (MIDDLE - low, high - MIDDLE) if high else None

    def acting(self, rule: Rule) -> Tally:
        """A rule that stands for a plain card or tile acts when that changes place."""
        if rule in self.probes.kinds.values():
            return self._tally(rule, lambda series: self._column(series, rule, "moves"))
        return self._tally(rule, lambda series: series.results.fired[rule.index])

    def event(self, rule: Rule, name: str) -> Tally:
        """That an offer is "open", or that a `forbid` has "refused" an action which was called."""
        return self._tally((rule, name), lambda series: self._column(series, rule, name))

    def misses(self, rule: Rule, parts: int) -> int:
        """How often one of its parts did not hold, in the first series."""
        return sum(sum(self._column(self.series[0], rule, part)) for part in range(parts))

    def _tally(self, key: Hashable, totals: Callable[[Series], list[int]]) -> Tally:
        """The later series count only for what the first never saw."""
        firsts, busiest, most, main = [], None, 0, totals(self.series[0])
        for series in self.series[: 1 if any(main) else None]:
            kept = (self._column(series, key, name) for name in ("before", "first", "most"))
            for seed, last, total, before, first, packed in zip(
                series.seeds, series.results.turns, totals(series), *kept, strict=True
            ):
                if total:
                    # These are kept as a turn is passed on, so the last turn of a game is not among them.
                    firsts.append(Turn(TURNS - first - 1 if first else last, series.lineup, seed))
                    for times, number in ((packed // TURNS, TURNS - packed % TURNS - 1), (total - before, last)):
                        turn = Turn(number, series.lineup, seed)
                        if times > most or (times == most and busiest and turn < busiest):
                            busiest, most = turn, times
        return Tally(sum(map(bool, main)), sum(main), most, tuple(sorted(firsts)), busiest)
