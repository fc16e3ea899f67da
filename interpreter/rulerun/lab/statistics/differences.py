"""Says what a house rule changes, with intervals that all hold together 95% of the time."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rulerun.lab.statistics.intervals import (
    Interval,
    gap_interval,
    mean_interval,
    rate_change_interval,
    share_change_interval,
    share_interval,
)
from rulerun.lab.statistics.measures import SEAT_GAP, Measure, Metric, Summary
from rulerun.lab.studies import Study
from rulerun.lab.tallies import TURNS, Key, Products, Sums, Tally

# Bonferroni's split of the 5%. A large game has hundreds of rules, which must not drown its few main measures.
MAIN_RISK, FIRINGS_RISK = 0.04, 0.01
OFFERS_RISK = 0.01  # comes out of the main risk, if the house rule adds an offer
FEWEST_GAMES = 30  # Below this, a few like games could pass for a mean with no spread.


class Rate(NamedTuple):
    """How often a rule fires in a turn, on each side."""

    base: Fraction
    changed: Fraction
    interval: Interval | None  # of the change

    @property
    def move(self) -> float:
        """The change, as a share of the larger side."""
        return float(abs(self.changed - self.base) / (max(self.base, self.changed) or 1))


@dataclass(frozen=True)
class Difference:
    """The house rule less the base. What only one side has is not compared, and has no interval."""

    metric: Metric
    base: Measure | None
    changed: Measure | None
    interval: Interval | None = None
    rate: Rate | None = None  # of a rule

    @property
    def value(self) -> Fraction | None:
        return self.changed.value - self.base.value if self.base and self.changed else None

    @property
    def clear(self) -> bool:
        """A rule must move the same way by the turn and by the game, or else it only follows the games' length."""
        if self.interval is None or not self.interval.sign:
            return False
        return self.rate is None or (self.rate.interval is not None and self.rate.interval.sign == self.interval.sign)


@dataclass(frozen=True)
class Comparison:
    base: Summary
    changed: Summary
    differences: dict[Key, Difference]
    identical: bool  # in all that both sides count, game by game

    def group(self, name: str) -> list[Difference]:
        return [difference for key, difference in self.differences.items() if key.group == name]


def compare(study: Study, tally: Tally, pair: int, base: Summary, changed: Summary) -> Comparison:
    """The pairs of a sweep share the risk. A rule has two intervals, by the game and by the turn."""
    changes, sides = tally.changes[pair], [tally.sums[index] for index in study.pairs[pair]]
    both = [
        key
        for key, measure in base.measures.items()
        if key in changed.measures and measure.metric.is_share == changed.measures[key].metric.is_share
    ]
    firings = [key for key in both if key.group == "firings"]
    main_risk = (MAIN_RISK - OFFERS_RISK * bool(study.offers)) / (len(both) - len(firings)) / len(study.pairs)
    firing_risk = FIRINGS_RISK / max(1, 2 * len(firings)) / len(study.pairs)
    intervals: dict[Key, Interval | None] = {}
    for key in both if base.games >= FEWEST_GAMES else ():
        if key == SEAT_GAP:
            seats = [intervals[one.metric.key] for one in base.group("wins")]
            intervals[key] = _gap_change(base, changed, seats, main_risk)
        else:
            risk = firing_risk if key.group == "firings" else main_risk
            intervals[key] = change_interval(base.measures[key], changes, risk)
    rates = {key: _rate(key, sides, changes, tally.products[pair], base.games, firing_risk) for key in firings}
    differences = {
        key: Difference(
            one.metric, base.measures.get(key), changed.measures.get(key), intervals.get(key), rates.get(key)
        )
        for key, one in (base.measures | changed.measures).items()
    }
    return Comparison(base, changed, differences, not any(changes.squares.values()))


def change_interval(measure: Measure, changes: Sums, risk: float) -> Interval | None:
    metric = measure.metric
    total, squares = changes.totals[metric.key], changes.squares[metric.key]
    if metric.is_share:
        return share_change_interval(total, squares, measure.games, risk)
    return mean_interval(total, squares, measure.games, risk, metric.per)


def _rate(key: Key, sides: list[Sums], changes: Sums, products: Products, games: int, risk: float) -> Rate | None:
    """Gives None if a side's games all end in their set-up, before any turn."""
    counts = [(side, counted) for side in (0, 1) for counted in (key, TURNS)]
    a, b, c, d = totals = [sides[side].totals[counted] for side, counted in counts]
    if not b or not d:
        return None

    def product(side: int, one: Key, other_side: int, other: Key) -> int:
        if one != other:
            return products[side, other_side, key] if one == key else products[other_side, side, key]
        if side == other_side:
            return sides[side].squares[one]
        return (sides[0].squares[one] + sides[1].squares[one] - changes.squares[one]) // 2

    table = [[product(*one, *other) for other in counts] for one in counts]
    interval = rate_change_interval(totals, table, games, risk) if games >= FEWEST_GAMES else None
    return Rate(Fraction(a, b), Fraction(c, d), interval)


def most_moved(comparison: Comparison) -> list[list[Difference]]:
    """The rules with a clear difference, by the least share by which each can have moved, largest first.

    Rules that fired just as often as each other on both sides make one group. Those that count every look come last.
    """
    groups: dict[tuple[int, int], list[Difference]] = {}
    for one in comparison.group("firings"):
        if one.clear and one.base and one.changed:
            groups.setdefault((one.base.total, one.changed.total), []).append(one)
    looks = counting_looks(comparison.changed)
    ordered = [sorted(group, key=lambda one: one.metric.name in looks) for group in groups.values()]
    return sorted(ordered, key=lambda group: (group[0].metric.name in looks, -_least_move(group[0])))


def counting_looks(summary: Summary) -> set[str]:
    """The rules that also fire when the game only looks for legal moves or a hint."""
    triggers = summary.variant.rules.checked.all_triggers()
    return {trigger.rule.path for trigger in triggers if trigger.timing in ("forbid", "adjust")}


def _least_move(one: Difference) -> float:
    assert one.interval and one.base and one.changed
    by_game = one.interval.nearest_zero / max(one.base.value, one.changed.value)
    if not one.rate or not one.rate.interval:
        return by_game
    return min(by_game, one.rate.interval.nearest_zero / max(one.rate.base, one.rate.changed))


def _gap_change(base: Summary, changed: Summary, seat_changes: list[Interval | None], risk: float) -> Interval:
    """The tighter of two bounds: by each side's own gap, and by how far apart the seats' changes can be."""
    before, after = (
        gap_interval([share_interval(one.total, one.games, risk / 2 / len(seat_changes)) for one in side.group("wins")])
        for side in (base, changed)
    )
    most = gap_interval([one for one in seat_changes if one]).high
    return Interval(max(after.low - before.high, -most), min(after.high - before.low, most))
