"""Puts measures into figures and plain sentences."""

from __future__ import annotations

from fractions import Fraction

from rulerun.lab.statistics.conditions import Verdict
from rulerun.lab.statistics.differences import FEWEST_GAMES, Comparison, Difference
from rulerun.lab.statistics.intervals import Interval
from rulerun.lab.statistics.measures import Measure, Metric
from rulerun.ruleset.messages import counted, listed

_WAYS = {"turns": ("shorter", "longer"), "seat_gap": ("fairer", "less fair"), "figures": ("lower", "higher")}


def amount(metric: Metric, value: Fraction | float, change: bool = False) -> str:
    """A share in percent, and a change of one in percentage points. What is not zero never looks like it."""
    number = float(value) * (100 if metric.is_share else 1)
    places = 1 if metric.is_share or abs(number) >= 100 else 2
    while number and not round(number, places) and places < 6:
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
        return "no clear difference"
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
        case "firings":
            statement, unit = f"{metric.title} fires {way}", " times a game"
        case "no_winner":
            statement, unit = f"Games end with no winner {way}", ""
        case "unfinished":
            statement, unit = f"Games reach the turn limit {way}", ""
        case _:
            statement, unit = f"{metric.title} {way}", ""
    return f"{statement}: {shown(difference.changed)}{unit}, against {shown(difference.base)}."


def conclusions(comparison: Comparison) -> list[str]:
    """The answer to "what does the house rule do?", with endings and firings left to their tables."""
    games = comparison.base.games
    if games < FEWEST_GAMES:
        return [f"Nothing can be said yet: it takes at least {FEWEST_GAMES} games to compare."]
    if not (clear := [one for one in comparison.differences.values() if one.clear]):
        return [f"The house rule makes no clear difference in {games:,} games. A small one may show with more."]
    lines = [sentence(one) for one in clear if one.metric.key.group not in ("endings", "firings")]
    groups = {one.metric.key.group for one in clear}
    if "endings" in groups and not lines:
        lines.append("Games end in other ways.")
    if fired := sum(one.metric.key.group == "firings" for one in clear):
        lines.append(f"{counted(fired, 'rule')} fire{'s' if fired == 1 else ''} more or less often.")
    main = {"wins": "each seat's wins", "seat_gap": "fairness", "turns": "length"}
    if same := [words for group, words in main.items() if comparison.group(group) and group not in groups]:
        lines.append(f"There is no clear difference in {listed(same)}.")
    return lines


def verdict_text(verdict: Verdict) -> str:
    metric = verdict.metric
    if verdict.condition.of_change:
        measured = f"{metric.name} changes by {change(metric, verdict.value)}"
    else:
        measured = f"{metric.name} is {amount(metric, verdict.value)}"
    caveat = "; a close call, which more games would settle" if verdict.close else ""
    return f"{'Met' if verdict.met else 'NOT MET'}: {verdict.condition.text} ({measured}{caveat})"
