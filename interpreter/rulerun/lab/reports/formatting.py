"""Puts measures into figures and plain sentences."""

from __future__ import annotations

from fractions import Fraction

from rulerun.lab.statistics.conditions import Verdict
from rulerun.lab.statistics.differences import Difference
from rulerun.lab.statistics.intervals import Interval
from rulerun.lab.statistics.measures import SCORES, Measure, Metric

_WAYS = {"turns": ("shorter", "longer"), "seat_gap": ("fairer", "less fair")}
_WAYS |= dict.fromkeys(("figures", *SCORES), ("lower", "higher"))


def amount(metric: Metric, value: Fraction | float, change: bool = False) -> str:
    """A share in percent, and a change of one in percentage points. What is not zero never looks like it."""
    number = float(value) * (100 if metric.is_share else 1)
    places = 1 if metric.is_share or abs(number) >= 100 else 2
    digits = 10 if metric.key.group == "firings" else 1  # Rates by the turn are small, and need two digits.
    while number and round(abs(number) * 10**places) < digits and places < 6:
        places += 1
    sign = "+" if change and number else ""
    return f"{number:{sign},.{places}f}{'%' if metric.is_share and not change else ''}"


def shown(measure: Measure | None) -> str:
    return amount(measure.metric, measure.value) if measure else "-"


def span(metric: Metric, interval: Interval | None, change: bool = False) -> str:
    return f"{amount(metric, interval.low, change)} to {amount(metric, interval.high, change)}" if interval else "-"


def change(metric: Metric, value: Fraction | None) -> str:
    return "-" if value is None else amount(metric, value, True) + (" points" if metric.is_share else "")


def direction(difference: Difference) -> str:
    """A few words on a difference, for the end of its row."""
    if not difference.base or not difference.changed:
        return "only in the base" if difference.base else "only with the house rule"
    if difference.interval is None:
        return "not compared"
    if not difference.clear:
        return "no clear difference" if not difference.interval.sign else "no clear difference by the turn"
    return _WAYS.get(difference.metric.key.group, ("less often", "more often"))[difference.interval.low > 0]


def sentence(difference: Difference) -> str:
    metric, way = difference.metric, direction(difference)
    if not difference.clear:
        return f"{metric.title}: {way}."
    match metric.key.group:
        case "turns":
            statement, unit = f"Games are {way}", " turns"
        case "seat_gap":
            statement, unit = f"The seats are {'more' if way == 'fairer' else 'less'} even", " between best and worst"
        case "endings":
            statement, unit = f'Games end with "{metric.title}" {way}', ""
        case "figures":
            statement, unit = f'"{metric.title}" is {way}', ""
        case "score":
            statement, unit = f"Scores are {way}", " on average"
        case "scores" | "bot_scores":
            statement, unit = f"{metric.title} scores {way}", ""
        case "firings" if rate := difference.rate:
            changed, base = amount(metric, rate.changed), amount(metric, rate.base)
            return f"{metric.title} fires {way}: {changed} times a turn, against {base}."
        case "firings":
            statement, unit = f"{metric.title} fires {way}", " times a game"
        case "no_winner":
            statement, unit = f"Games end with no winner {way}", ""
        case "unfinished":
            statement, unit = f"Games reach the turn limit {way}", ""
        case _:
            statement, unit = f"{metric.title} {way}", ""
    return f"{statement}: {shown(difference.changed)}{unit}, against {shown(difference.base)}."


def verdict_text(verdict: Verdict) -> str:
    metric = verdict.metric
    if verdict.value is None:
        measured = f"{metric.name} could not be worked out in a game that was stopped"
    elif verdict.condition.of_change:
        measured = f"{metric.name} changes by {change(metric, verdict.value)}"
    else:
        measured = f"{metric.name} is {amount(metric, verdict.value)}"
    caveat = "; a close call, which more games would settle" if verdict.close else ""
    return f"{'Met' if verdict.met else 'NOT MET'}: {verdict.condition.text} ({measured}{caveat})"
