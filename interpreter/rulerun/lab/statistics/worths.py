"""Says what an offer is worth, from the games of its trial."""

from __future__ import annotations

from dataclasses import dataclass

from rulerun.lab.new_choices import NewChoice
from rulerun.lab.offer_trials import Trial
from rulerun.lab.statistics.differences import OFFERS_RISK, Difference, change_interval
from rulerun.lab.statistics.measures import summarise
from rulerun.lab.tallies import UNFINISHED, Key

WINS, POINTS = Key("bots", "1"), Key("bot_scores", "1")  # of the seat on trial


@dataclass(frozen=True)
class Worth:
    """In each difference the `base` never takes the offer and the `changed` always does. A fault leaves none."""

    offer: NewChoice
    games: int
    wins: Difference | None = None
    score: Difference | None = None
    unfinished: Difference | None = None
    mattered: bool = False  # whether it changed any game
    fault: str = ""


def worth_of(trial: Trial, trials: int) -> Worth | None:
    """All `trials` share the risk. Gives None for one that was cut short through no fault of the rules."""
    if not (run := trial.run) or not trial.ended:
        return None
    if run.fault:
        return Worth(trial.offer, run.tally.games, fault=run.fault)
    never, always = (summarise(run.study, run.tally, index).measures for index in (0, 1))
    changes, judged = run.tally.changes[0], [key for key in (WINS, POINTS) if key in never and key in always]
    risk = OFFERS_RISK / trials / len(judged)
    found = {
        key: Difference(never[key].metric, never[key], always[key], change_interval(never[key], changes, risk))
        for key in judged
    }
    unfinished = Difference(never[UNFINISHED].metric, never[UNFINISHED], always[UNFINISHED])
    mattered = any(changes.squares.values())
    return Worth(trial.offer, run.tally.games, found[WINS], found.get(POINTS), unfinished, mattered)
