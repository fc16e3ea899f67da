"""Reads and judges the conditions of `--require`, which have the form MEASURE SIGN NUMBER."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rulerun.lab.statistics.differences import Comparison
from rulerun.lab.statistics.intervals import Interval
from rulerun.lab.statistics.measures import Metric, Summary, metrics
from rulerun.lab.studies import Study
from rulerun.ruleset.diagnostics import UsageError, nearest

SIGNS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
}
CHANGE = "change."

_FORM = re.compile(r"\s*([\w.]+)\s*([<>=!]+)\s*([-+]?(?:[0-9]{1,15}(?:\.[0-9]{1,15})?|\.[0-9]{1,15}))\s*(%?)\s*")
_EXAMPLES = "as in 'wins <= 30%' (no seat wins over 30%) or 'turns < 60'"


@dataclass(frozen=True)
class Condition:
    """It holds when every one of its metrics is within the bound."""

    text: str
    metrics: tuple[Metric, ...]
    of_change: bool
    sign: str
    bound: Fraction


@dataclass(frozen=True)
class Verdict:
    """`metric` is the one that came off worst. It is a `close` call when the bound lies within its interval."""

    condition: Condition
    met: bool
    metric: Metric
    value: Fraction | None  # None if it could not be measured
    close: bool


def read_condition(text: str, study: Study) -> Condition:
    if not (parts := _FORM.fullmatch(text)):
        raise UsageError(f"cannot read the condition '{text}'; write a measure, a sign and a number, {_EXAMPLES}")
    name, sign, number, percent = parts.groups()
    if sign not in SIGNS:
        raise UsageError(f"'{sign}' in '{text}' is not a sign; choose from {' '.join(SIGNS)}")
    if (of_change := name.startswith(CHANGE)) and not study.pairs:
        raise UsageError(f"'{text}' is about a change, which only compare measures")
    named = _named(name.removeprefix(CHANGE), text, study, of_change)
    bound = Fraction(number) / (100 if percent else 1)
    if named[0].is_share and abs(bound) > 1:
        fix = "it cannot pass 100%" if percent else f"write {number}%"
        raise UsageError(f"'{name}' is a share of the games, so {fix}")
    if percent and not named[0].is_share and named[0].key.group != "figures":
        raise UsageError(f"'{name}' is a mean for each game, so write its number without %")
    return Condition(text.strip(), named, of_change, sign, bound)


def _named(name: str, text: str, study: Study, of_change: bool) -> tuple[Metric, ...]:
    known = metrics(max(reversed(study.variants), key=lambda variant: len(variant.kinds)), study.rotate)
    if not (named := tuple(metric for metric in known if metric.name == name or metric.key.group == name == "wins")):
        near = nearest(name, ["wins", *(metric.name for metric in known)])
        main = ", ".join(["wins", *(metric.name for metric in known if metric.key.group != "firings")])
        tail = f"did you mean '{near}'?" if near else f"choose from {main}, or a rule such as actions.turn"
        raise UsageError(f"'{name}' in '{text}' is not a measure; {tail}")
    bases = (study.variants[base] for base, _ in study.pairs)
    if of_change and named[0].key not in {metric.key for base in bases for metric in metrics(base, study.rotate)}:
        raise UsageError(f"the base has no '{name}', so there is no change to measure; leave out '{CHANGE}'")
    return named


def judge(conditions: Sequence[Condition], summary: Summary, comparison: Comparison | None) -> list[Verdict]:
    verdicts = []
    for condition in conditions:
        measured = [one for one in condition.metrics if one.key in summary.measures or one.key.group == "firings"]
        each = [_verdict(condition, metric, summary, comparison) for metric in measured]
        if not each:  # A seat that is empty at this number of players passes, but a score that is unknown cannot.
            if (metric := condition.metrics[0]).key in {one.key for one in metrics(summary.variant, True)}:
                verdicts.append(Verdict(condition, False, metric, None, False))
        elif failed := [one for one in each if not one.met]:
            verdicts.append(max(failed, key=_margin))
        else:
            verdicts.append(min(each, key=_margin))
    return verdicts


def _margin(verdict: Verdict) -> Fraction:
    return abs((verdict.value or 0) - verdict.condition.bound)


def _verdict(condition: Condition, metric: Metric, summary: Summary, comparison: Comparison | None) -> Verdict:
    value = Fraction(0)  # A card that stayed in the box has no measure, and never fired.
    interval: Interval | None = None
    if measure := summary.measures.get(metric.key):
        metric, value, interval = measure.metric, measure.value, measure.interval
    if condition.of_change and comparison and (difference := comparison.differences.get(metric.key)):
        value, interval = value - (difference.base.value if difference.base else 0), difference.interval
    close = interval is not None and interval.low < condition.bound < interval.high and condition.sign != "=="
    return Verdict(condition, SIGNS[condition.sign](value, condition.bound), metric, value, close)
