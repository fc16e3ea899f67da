"""Answers in a few sentences what a house rule does, what its offers are worth, and which bot plays best."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.lab.reports.caveats import often_unfinished
from rulerun.lab.reports.formatting import amount, direction, sentence, shown
from rulerun.lab.statistics.analysis import Analysis
from rulerun.lab.statistics.differences import FEWEST_GAMES, Comparison, Difference
from rulerun.lab.statistics.intervals import RISK, share_interval
from rulerun.lab.statistics.measures import SCORES, Summary
from rulerun.lab.statistics.worths import Worth
from rulerun.lab.tallies import SCORE, TURNS, UNFINISHED
from rulerun.ruleset.messages import counted, listed

MOST_ENDINGS_TOLD = 2
WIDE = 0.05  # A change in wins this large would matter, so the reader is told if one could have been missed.


def conclusions(analysis: Analysis) -> list[str]:
    if analysis.comparison is None:
        return _best_bot(analysis.summary)
    worths = [worth_sentence(worth, analysis.summary) for worth in analysis.worths if worth.wins]
    return [*_changes(analysis.comparison), *worths]


def always_won_alone(sides: Sequence[Summary]) -> bool:
    """In such a game only the score says anything."""
    return all([one.total for one in side.group("wins")] == [side.games] for side in sides)


def score_about(summary: Summary) -> str:
    """Some games have a score only to guide the bots, which its `about` says."""
    checked = summary.variant.rules.checked
    return checked.context.definitions[checked.score].rule.about if checked.score else ""


def _changes(comparison: Comparison) -> list[str]:
    games, sides = comparison.base.games, (comparison.base, comparison.changed)
    if games < FEWEST_GAMES:
        return [f"Nothing can be said yet: it takes at least {FEWEST_GAMES} games to compare."]
    if any(map(often_unfinished, sides)):
        base, changed = (shown(side.measures[UNFINISHED]) for side in sides)
        return [
            f"These games cannot say what the house rule does: the bots left {changed} of them unfinished, against "
            f"{base} without it. Wins, length and all that follows from them tell of the bots, not of the rule."
        ]
    if comparison.identical:
        return [f"The house rule makes no clear difference: all {games:,} games went just as they did without it."]
    if not any(one.clear for one in comparison.differences.values()):
        return [f"The house rule makes no clear difference in {games:,} games.", *_room_for_doubt(comparison)]

    def clear(*groups: str) -> list[Difference]:
        return [one for group in groups for one in comparison.group(group) if one.clear]

    lines = [*map(sentence, clear("bots")), *_wins(clear("wins"), len(comparison.group("wins")))]
    lines += map(sentence, clear("no_winner", "seat_gap", "unfinished", "turns"))
    if scores := _scores(clear(*SCORES)):
        meaning = score_about(comparison.changed)
        lines.append(" ".join([*map(sentence, scores), *([f"({meaning})"] if meaning else [])]))
    endings = sorted(clear("endings"), key=lambda one: (-abs(one.value or 0), -(one.value or 0)))
    told = [(one.base, one.changed) for one in clear("no_winner")]
    totals = {(base.total, changed.total) for base, changed in told if base and changed}
    endings = [one for one in endings if one.base and one.changed and (one.base.total, one.changed.total) not in totals]
    two_ways = len(comparison.group("endings")) == 2  # Then one only mirrors the other.
    lines += map(sentence, endings[: 1 - len(totals) if two_ways else MOST_ENDINGS_TOLD])
    lines += map(sentence, clear("figures"))
    main = {("wins",): "each seat's wins", ("seat_gap",): "fairness", SCORES: "scores", (TURNS.group,): "length"}
    if always_won_alone(sides):
        del main["wins",]
    compared = {key.group for key, one in comparison.differences.items() if one.interval}
    if same := [words for groups, words in main.items() if groups[0] in compared and not clear(*groups)]:
        lines.append(f"There is no clear difference in {listed(same)}.")
    return lines + ([] if clear("wins") else _room_for_doubt(comparison))


def _wins(clear: Sequence[Difference], seats: int) -> list[str]:
    """Seats that all gain or all lose, as in a game that is won together, take one sentence."""
    if seats == 1 or len(clear) < seats or len({direction(one) for one in clear}) > 1:
        return [sentence(one) for one in clear]
    metric = clear[0].metric
    base = sum(one.base.value for one in clear if one.base) / seats
    changed = sum(one.changed.value for one in clear if one.changed) / seats
    return [
        f"Every seat wins {direction(clear[0])}: {amount(metric, changed)} on average, against {amount(metric, base)}."
    ]


def _scores(clear: Sequence[Difference]) -> list[Difference]:
    """A seat is named only if it does not go the way of them all."""
    overall = [one for one in clear if one.metric.key == SCORE]
    return overall + [one for one in clear if not overall or direction(one) != direction(overall[0])]


def _room_for_doubt(comparison: Comparison) -> list[str]:
    widest = max(abs(end) for one in comparison.group("wins") for end in one.interval or (0,))
    if widest < WIDE or always_won_alone((comparison.base, comparison.changed)):
        return []
    return [f"A seat's wins could still have moved by up to {100 * widest:.0f} points; more --games would tell."]


def worth_direction(worth: Worth, one: Difference) -> str:
    """A few words for the end of a row."""
    if not worth.mattered:
        return "never came up"
    return "no clear difference" if not one.clear else "better to take" if (one.value or 0) > 0 else "better to leave"


def worth_sentence(worth: Worth, summary: Summary) -> str:
    name, wins = worth.offer.name, worth.wins
    if wins is None:
        return f"The worth of {name} was not measured."
    if not worth.mattered:
        return f"The offer {name} never came up for the seat on trial, in {counted(worth.games, 'game')}."
    one = worth.score if worth.score and always_won_alone([summary]) else wins
    by_score = one is not wins
    verb = "scores" if by_score else "wins"
    figures = f"a seat that always takes it {verb} {shown(one.changed)}, and one that never does {shown(one.base)}"
    if one.clear:
        return f"Always taking {name} {'pays' if (one.value or 0) > 0 else 'does harm'}: {figures}."
    assert one.interval is not None
    low, high = (amount(one.metric, end, change=True) for end in one.interval)
    unit = "" if by_score else " points"
    return f"Always taking {name} makes no clear difference: {figures}. It could be worth {low} to {high}{unit}."


def _best_bot(summary: Summary) -> list[str]:
    """One kind beats another if each of its bots does, by intervals that hold together."""
    if not (bots := summary.group("bots")) or summary.games < FEWEST_GAMES:
        return []
    by_kind: dict[str, list[int]] = {}
    for kind, measure in zip(summary.variant.kinds, bots, strict=True):
        by_kind.setdefault(kind, []).append(measure.total)
    shares = {kind: sum(won) / len(won) / summary.games for kind, won in by_kind.items()}
    best, *others = sorted(shares, key=lambda kind: -shares[kind])
    least = share_interval(min(by_kind[best]), summary.games, RISK / len(bots)).low
    lines = []
    for kind in others:
        clear = least > share_interval(max(by_kind[kind]), summary.games, RISK / len(bots)).high
        verdict = f"A {best} bot wins more often than a {kind} bot"
        verdict = verdict if clear else f"There is no clear difference between a {best} bot and a {kind} bot"
        lines.append(f"{verdict}: {shares[best]:.1%}, against {shares[kind]:.1%}.")
    return lines
