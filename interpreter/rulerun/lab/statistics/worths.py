"""Says what an offer is worth, from the games of its trial."""

from __future__ import annotations

from dataclasses import dataclass

from rulerun.lab.new_choices import NewChoice
from rulerun.lab.offer_trials import Trial
from rulerun.lab.runner import Run
from rulerun.lab.statistics.differences import OFFERS_RISK, Difference, change_interval
from rulerun.lab.statistics.measures import summarise
from rulerun.lab.tallies import UNFINISHED, Key

WINS, POINTS = Key("bots", "1"), Key("bot_scores", "1")  # of the seat on trial


@dataclass(frozen=True)
class Gain:
    """What a seat gains by one way of taking an offer. In each difference the `base` never takes it."""

    wins: Difference
    score: Difference | None
    unfinished: Difference
    mattered: bool  # whether it changed any game


@dataclass(frozen=True)
class Worth:
    """A fault leaves no gains."""

    offer: NewChoice
    games: int
    always: Gain | None = None
    by_hint: Gain | None = None
    fault: str = ""

    @property
    def clear(self) -> bool:
        return any(one and one.clear for gain in (self.always, self.by_hint) if gain for one in (gain.wins, gain.score))


def worth_of(trial: Trial, trials: int) -> Worth | None:
    """All `trials` share the risk. Gives None for one that was cut short through no fault of the rules."""
    if not (run := trial.run) or not trial.ended:
        return None
    if run.fault:
        return Worth(trial.offer, run.tally.games, fault=run.fault)
    pairs = len(run.study.pairs)
    always, *by_hint = (_gain(run, pair, OFFERS_RISK / trials / pairs) for pair in range(pairs))
    return Worth(trial.offer, run.tally.games, always, by_hint[0] if by_hint else None)


def _gain(run: Run, pair: int, risk: float) -> Gain:
    never, taking = (summarise(run.study, run.tally, index).measures for index in run.study.pairs[pair])
    changes, judged = run.tally.changes[pair], [key for key in (WINS, POINTS) if key in never and key in taking]
    intervals = {key: change_interval(never[key], changes, risk / len(judged)) for key in judged}
    found = {
        key: Difference(never[key].metric, never[key], taking[key], intervals.get(key)) for key in (*judged, UNFINISHED)
    }
    return Gain(found[WINS], found.get(POINTS), found[UNFINISHED], any(changes.squares.values()))
