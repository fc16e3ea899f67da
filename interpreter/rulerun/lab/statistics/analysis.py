"""Gathers the summaries, comparisons and verdicts of a run, ready to be shown in any form."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulerun.lab.offer_trials import Trial
from rulerun.lab.runner import Run
from rulerun.lab.statistics.conditions import Condition, Verdict, judge
from rulerun.lab.statistics.differences import Comparison, compare
from rulerun.lab.statistics.measures import Summary, summarise
from rulerun.lab.statistics.worths import Worth, worth_of


@dataclass(frozen=True)
class Analysis:
    """What came of one value of the sweep, or of the whole run without one. `summary` includes any house rule."""

    summary: Summary
    comparison: Comparison | None
    verdicts: list[Verdict]
    worths: Sequence[Worth] = ()

    @property
    def sides(self) -> list[Summary]:
        return [self.comparison.base, self.summary] if self.comparison else [self.summary]


def analyse(run: Run, conditions: Sequence[Condition] = (), trials: Sequence[Trial] = ()) -> list[Analysis]:
    """The run must hold at least one game."""
    study = run.study
    summaries = [summarise(study, run.tally, index) for index in range(len(study.variants))]
    if not study.pairs:
        return [Analysis(summary, None, judge(conditions, summary, None)) for summary in summaries]
    analyses = []
    for pair, (base, changed) in enumerate(study.pairs):
        one = compare(study, run.tally, pair, summaries[base], summaries[changed])
        found = (worth_of(trial, len(trials)) for trial in trials if trial.pair == pair)
        worths = [worth for worth in found if worth]
        analyses.append(Analysis(one.changed, one, judge(conditions, one.changed, one), worths))
    return analyses
