"""Turns one variant's tally into named measures, each with its 95% interval."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from rulerun.engine.program import Rule
from rulerun.lab.statistics.intervals import RISK, Interval, gap_interval, mean_interval, share_interval
from rulerun.lab.studies import Study, Variant
from rulerun.lab.tallies import NO_WINNER, SCORE, TURNS, UNFINISHED, Key, Tally
from rulerun.rules import Rules

SEAT_GAP = Key("seat_gap")
SCORES = ("score", "bot_scores", "scores")  # groups


@dataclass(frozen=True)
class Metric:
    """Something measured. `name` is what `--require` calls it. A share lies between 0 and 1; the rest are means.

    What is counted in a game is the sum over `per` seats, and the metric is their mean.
    """

    key: Key
    name: str
    title: str
    is_share: bool
    per: int = 1


@dataclass(frozen=True)
class Measure:
    metric: Metric
    total: int
    games: int
    interval: Interval | None

    @property
    def value(self) -> Fraction:
        return Fraction(self.total, self.games * self.metric.per)


class Bar(NamedTuple):
    """The games that took from `first` to `last` turns."""

    first: int
    last: int
    games: int


@dataclass(frozen=True)
class Summary:
    variant: Variant
    games: int
    measures: dict[Key, Measure]
    lengths: Counter[int]

    def group(self, name: str) -> list[Measure]:
        return [measure for key, measure in self.measures.items() if key.group == name]

    def length_at(self, share: float) -> int:
        """The fewest turns within which this share of the games ended."""
        turns = sorted(self.lengths)
        within = accumulate(self.lengths[length] for length in turns)
        return next(length for length, games in zip(turns, within, strict=True) if games >= share * self.games)


def metrics(variant: Variant, rotate: bool) -> list[Metric]:
    """All that can be measured of these rules before a game is played, which is everything but the endings."""
    rules, kinds = variant.rules, variant.kinds
    seats = [
        (str(number), seat, f"{seat} ({kind})" if len(set(kinds)) > 1 and not rotate else seat)
        for number, (seat, kind) in enumerate(zip(rules.seats, kinds, strict=False), 1)
    ]
    bots = [(str(number), f"Bot {number} ({kind})") for number, kind in enumerate(kinds if rotate else (), 1)]
    found = [Metric(Key("bots", number), f"bots.{number}", f"{who} wins", True) for number, who in bots]
    found += [Metric(Key("wins", number), f"wins.{seat}", f"{who} wins", True) for number, seat, who in seats]
    found += [Metric(NO_WINNER, "no_winner", "Nobody wins", True), Metric(UNFINISHED, "unfinished", "Unfinished", True)]
    if len(kinds) > 1:
        found.append(Metric(SEAT_GAP, "seat_gap", "Gap between seats", True))
    found.append(Metric(TURNS, "turns", "Turns", False))
    if rules.checked.score:
        found.append(Metric(SCORE, "score", "All seats" if len(kinds) > 1 else "Score", False, len(kinds)))
        found += [Metric(Key("bot_scores", number), f"bot_scores.{number}", who, False) for number, who in bots]
    if rules.checked.score and len(kinds) > 1:
        found += [Metric(Key("scores", number), f"scores.{seat}", who, False) for number, seat, who in seats]
    for name, figure in rules.declarations.figures.items():
        title = figure.title
        found.append(Metric(Key("figures", name), f"figures.{name}", title, False))
    counted = sorted(
        rule.path for rule in rules.checked.rules.values() if not rule.path.startswith(("values.", "options."))
    )
    return found + [Metric(Key("firings", path), path, path, False) for path in counted]


def summarise(study: Study, tally: Tally, index: int) -> Summary:
    variant, sums, games = study.variants[index], tally.sums[index], tally.games
    endings = [Metric(Key("endings", reason), reason, reason or "(no reason given)", True) for reason in tally.endings]
    endings.sort(key=lambda metric: -sums.totals[metric.key])
    idle = {Key("firings", rule.path) for rule in _left_in_box(variant.rules)}
    measures = {}
    for metric in metrics(variant, study.rotate) + endings:
        key, total = metric.key, sums.totals[metric.key]
        if key.group in SCORES and index in tally.unscored:
            continue
        if key == SEAT_GAP:
            wins = [sums.totals[Key("wins", str(seat + 1))] for seat in range(len(variant.kinds))]
            gap = gap_interval([share_interval(won, games, RISK / len(wins)) for won in wins])
            measures[key] = Measure(metric, max(wins) - min(wins), games, gap)
        elif metric.is_share or key in tally.switches:
            metric = replace(metric, is_share=True)
            measures[key] = Measure(metric, total, games, share_interval(total, games))
        elif total or key not in idle:
            interval = mean_interval(total, sums.squares[key], games, per=metric.per)
            if interval and key.group in ("turns", "firings"):
                interval = Interval(max(0.0, interval.low), interval.high)
            measures[key] = Measure(metric, total, games, interval)
    return Summary(variant, games, measures, tally.lengths[index])


def _left_in_box(rules: Rules) -> list[Rule]:
    """The rules of the cards that no zone starts with and of the kinds of space that no board has."""
    world = rules.world
    in_use = {("cards", held.kind.id) for held in world.starts_in}
    dealt = (space for space in world.spaces if space.tile is None or space.tile in world.starts_in)
    in_use |= {("spaces", space.kind.id) for space in dealt}
    named = {rule: (rule.path.partition(".")[0], rule.name) for rule in rules.checked.rules.values()}
    return [rule for rule, name in named.items() if name[0] in ("cards", "spaces") and name not in in_use]


def histograms(summaries: Sequence[Summary], most_bars: int) -> list[list[Bar]]:
    """The lengths of each summary's games, over the same bars of a round width.

    If a few games are far longer than the rest, the last bar is wider and holds them all.
    """
    least, longest = min(min(one.lengths) for one in summaries), max(max(one.lengths) for one in summaries)
    usual = max(one.length_at(0.98) for one in summaries)
    most = usual if longest - least > 2 * (usual - least) + most_bars else longest
    widths = (step * 10**power for power in range(20) for step in (1, 2, 5))
    width = next(width for width in widths if most // width - least // width < most_bars)
    found = []
    for summary in summaries:
        games: Counter[int] = Counter()
        for turns, count in summary.lengths.items():
            games[min(turns, most) // width] += count
        bars = range(least // width, most // width + 1)
        *first, last = (Bar(bar * width, (bar + 1) * width - 1, games[bar]) for bar in bars)
        found.append([*first, last._replace(last=max(last.last, longest))])
    return found
