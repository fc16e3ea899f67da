"""Says what a house rule changes, with intervals that all hold together 95% of the time."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from rulerun.lab.statistics.intervals import (
    Interval,
    gap_interval,
    mean_interval,
    share_change_interval,
    share_interval,
)
from rulerun.lab.statistics.measures import SEAT_GAP, Measure, Metric, Summary
from rulerun.lab.tallies import Key, Sums

# Bonferroni's split of the 5%. A large game has hundreds of rules, which must not drown its few main measures.
MAIN_RISK, FIRINGS_RISK = 0.04, 0.01
FEWEST_GAMES = 30  # Below this, a few like games could pass for a mean with no spread.


@dataclass(frozen=True)
class Difference:
    """The house rule less the base. What only one side has is not compared, and has no interval."""

    metric: Metric
    base: Measure | None
    changed: Measure | None
    interval: Interval | None = None

    @property
    def value(self) -> Fraction | None:
        return self.changed.value - self.base.value if self.base and self.changed else None

    @property
    def clear(self) -> bool:
        return self.interval is not None and not self.interval.low <= 0 <= self.interval.high


@dataclass(frozen=True)
class Comparison:
    base: Summary
    changed: Summary
    differences: dict[Key, Difference]

    def group(self, name: str) -> list[Difference]:
        return [difference for key, difference in self.differences.items() if key.group == name]


def compare(base: Summary, changed: Summary, changes: Sums, comparisons: int) -> Comparison:
    """`comparisons` is how many a sweep makes; they share the risk."""
    both = [
        key
        for key, measure in base.measures.items()
        if key in changed.measures and measure.metric.is_share == changed.measures[key].metric.is_share
    ]
    firings = sum(key.group == "firings" for key in both)
    main_risk = MAIN_RISK / (len(both) - firings) / comparisons
    intervals: dict[Key, Interval | None] = {}
    for key in both if base.games >= FEWEST_GAMES else ():
        risk = FIRINGS_RISK / firings / comparisons if key.group == "firings" else main_risk
        if key == SEAT_GAP:
            intervals[key] = _gap_change(base, changed, [intervals[one.metric.key] for one in base.group("wins")], risk)
        else:
            method = share_change_interval if base.measures[key].metric.is_share else mean_interval
            intervals[key] = method(changes.totals[key], changes.squares[key], base.games, risk)
    differences = {
        key: Difference(measure.metric, base.measures.get(key), changed.measures.get(key), intervals.get(key))
        for key, measure in (base.measures | changed.measures).items()
    }
    return Comparison(base, changed, differences)


def _gap_change(base: Summary, changed: Summary, seat_changes: list[Interval | None], risk: float) -> Interval:
    """The tighter of two bounds: by each side's own gap, and by how far apart the seats' changes can be."""
    before, after = (
        gap_interval([share_interval(one.total, one.games, risk / 2 / len(seat_changes)) for one in side.group("wins")])
        for side in (base, changed)
    )
    most = gap_interval([one for one in seat_changes if one]).high
    return Interval(max(after.low - before.high, -most), min(after.high - before.low, most))
