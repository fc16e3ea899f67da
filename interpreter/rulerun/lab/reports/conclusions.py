"""Answers in a few sentences what a house rule does, what its offers are worth, and which bot plays best."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.lab.reports.advice import COMMAND_LINE, Advice
from rulerun.lab.reports.caveats import often_unfinished
from rulerun.lab.reports.formatting import amount, direction, sentence, shown, span
from rulerun.lab.statistics.analysis import Analysis
from rulerun.lab.statistics.differences import FEWEST_GAMES, Comparison, Difference, counting_looks, most_moved
from rulerun.lab.statistics.intervals import RISK, share_interval
from rulerun.lab.statistics.measures import SCORES, Summary
from rulerun.lab.statistics.worths import Gain, Worth
from rulerun.lab.tallies import SCORE, TURNS, UNFINISHED
from rulerun.ruleset.messages import counted, listed

MOST_ENDINGS_TOLD = 2
TOO_OFTEN = 0.2  # With this share of games unfinished, nothing else is concluded.
LARGE_MOVE = 0.25  # of the firings of a rule, for it to be named among the conclusions
WIDE = 0.05  # A change in wins this large would matter, so the reader is told if one could have been missed.


def conclusions(
    analysis: Analysis, brief: bool = False, advice: Advice = COMMAND_LINE, any_score: bool = False
) -> list[str]:
    """A `brief` one leaves out the asides, which a sweep would repeat at every value.

    A score that players never see is told only with `any_score`, or where nothing else can be measured.
    """
    if analysis.comparison is None:
        return _best_bot(analysis.summary)
    worths = [worth for worth in analysis.worths if worth.always and (worth.clear or not brief)]
    on_offers = [worth_sentence(worth, analysis.summary, advice) for worth in worths]
    return [*_changes(analysis.comparison, brief, advice, any_score), *on_offers]


def always_won_alone(sides: Sequence[Summary]) -> bool:
    """In such a game only the score says anything."""
    return all([one.total for one in side.group("wins")] == [side.games] for side in sides)


def score_about(summary: Summary) -> str:
    """Some games have a score only to guide the bots, which its `about` says."""
    checked = summary.variant.rules.checked
    return checked.context.definitions[checked.score].rule.about if checked.score else ""


def _players_see_score(summary: Summary) -> bool:
    score = summary.variant.rules.declarations.values.get("score")
    return score is not None and score.shown is not False


def _changes(comparison: Comparison, brief: bool, advice: Advice, any_score: bool) -> list[str]:
    games, sides = comparison.base.games, (comparison.base, comparison.changed)
    if games < FEWEST_GAMES:
        return [f"Nothing can be said yet: it takes at least {FEWEST_GAMES} games to compare."]
    if not any(map(often_unfinished, sides)):
        return _differences(comparison, brief, advice, any_score)
    base, changed = (side.measures[UNFINISHED] for side in sides)
    left = f"the bots left {shown(changed)} of the games unfinished with the house rule, and {shown(base)} without it"
    if max(base.value, changed.value) < TOO_OFTEN:
        warning = f"Take care: {left}, which skews wins and length."
        return [warning, *_differences(comparison, brief, advice, any_score)]
    return [f"Do not trust these results: {left}. Wins, length and the rest tell more of the bots than of the rule."]


def _differences(comparison: Comparison, brief: bool, advice: Advice, any_score: bool) -> list[str]:
    games, sides = comparison.base.games, (comparison.base, comparison.changed)
    if comparison.identical:
        own = [one.changed.total for one in comparison.group("firings") if one.changed and not one.base]
        verdict = "never acted" if own and not any(own) else "makes no clear difference"
        return [f"The house rule {verdict}: all {games:,} games went just as they did without it."]
    doubt = [] if brief else _room_for_doubt(comparison, advice)
    if not any(one.clear for one in comparison.differences.values()):
        return [f"The house rule makes no clear difference in {games:,} games.", *doubt]

    def clear(*groups: str) -> list[Difference]:
        return [one for group in groups for one in comparison.group(group) if one.clear]

    lines = [*map(sentence, clear("bots")), *_wins(comparison.group("wins"))]
    lines += map(sentence, clear("no_winner", "seat_gap", "unfinished"))
    lines += [sentence(one) + _on_median(one, comparison) for one in clear("turns")]
    on_scores = []
    tells_score = any_score or _players_see_score(comparison.changed) or always_won_alone(sides)
    if tells_score and (scores := _scores(clear(*SCORES))):
        meaning = score_about(comparison.changed)
        on_scores = [" ".join([*map(sentence, scores), *([f"({meaning})"] if meaning and not brief else [])])]
    others = [*map(sentence, _endings(comparison)), *map(sentence, clear("figures"))]
    lines += [*on_scores, *others] if _players_see_score(comparison.changed) else [*others, *on_scores]
    if (moved := most_moved(comparison)) and _is_news(moved[0][0], comparison):
        lines.append(f"The rule {sentence(moved[0][0])}")
    main = {("wins",): "each seat's wins", ("seat_gap",): "fairness", SCORES: "scores", (TURNS.group,): "length"}
    if always_won_alone(sides):
        del main["wins",]
    if not tells_score:
        del main[SCORES]
    compared = {key.group for key, one in comparison.differences.items() if one.interval}
    if same := [words for groups, words in main.items() if groups[0] in compared and not clear(*groups)]:
        lines.append(f"There is no clear difference in {listed(same)}.")
    return lines + ([] if clear("wins") else doubt)


def _wins(seats: Sequence[Difference]) -> list[str]:
    """Seats that all gain or all lose take one sentence, so that none seems to be favoured."""
    clear = [one for one in seats if one.clear]
    if not clear or len(seats) == 1 or len({(one.value or 0) > 0 for one in seats}) > 1:
        return [sentence(one) for one in clear]
    base = amount(clear[0].metric, sum(one.base.value for one in seats if one.base) / len(seats))
    changed = amount(clear[0].metric, sum(one.changed.value for one in seats if one.changed) / len(seats))
    who = "Every seat wins" if len(clear) == len(seats) else "The seats win"
    return [f"{who} {direction(clear[0])}: {changed} on average, against {base}."]


def _on_median(turns: Difference, comparison: Comparison) -> str:
    """A mean can be moved by a few games that drag on."""
    base, changed = comparison.base.length_at(0.5), comparison.changed.length_at(0.5)
    if (change := turns.value) is None or abs(change) < 2 or (changed - base) / change > 0.25:
        return ""
    return f" That is due to a few long games: a typical one takes {changed:,}, against {base:,}."


def _endings(comparison: Comparison) -> list[Difference]:
    """Those that moved most, but not one that only repeats "no winner", or mirrors the only other ending."""
    clear = [one for one in comparison.group("endings") if one.clear]
    told = [one.value for one in comparison.group("no_winner") if one.clear]
    fresh = sorted((one for one in clear if one.value not in told), key=lambda one: -(one.value or 0))
    most = 1 - len(told) if len(comparison.group("endings")) == 2 else MOST_ENDINGS_TOLD
    return sorted(fresh, key=lambda one: -abs(float(one.value or 0)))[:most]


def _is_news(rule: Difference, comparison: Comparison) -> bool:
    return (
        rule.metric.name not in counting_looks(comparison.changed)
        and rule.rate is not None
        and rule.rate.move >= LARGE_MOVE
    )


def _scores(clear: Sequence[Difference]) -> list[Difference]:
    """A seat is named only if it does not go the way of them all."""
    overall = [one for one in clear if one.metric.key == SCORE]
    return overall + [one for one in clear if not overall or direction(one) != direction(overall[0])]


def _room_for_doubt(comparison: Comparison, advice: Advice) -> list[str]:
    widest = max(abs(end) for one in comparison.group("wins") for end in one.interval or (0,))
    if widest < WIDE or always_won_alone((comparison.base, comparison.changed)):
        return []
    return [f"A seat's wins could still have moved by up to {100 * widest:.0f} points; {advice.more_games} would tell."]


def worth_direction(gain: Gain, one: Difference) -> str:
    """A few words for the end of a row."""
    if not gain.mattered:
        return "never taken"
    return "no clear difference" if not one.clear else "pays" if (one.value or 0) > 0 else "does harm"


def worth_sentence(worth: Worth, summary: Summary, advice: Advice = COMMAND_LINE) -> str:
    name, always = worth.offer.name, worth.always
    if always is None:
        return f"The worth of {name} was not measured."
    if not always.mattered:
        return f"The offer {name} never came up for the seat on trial, in {counted(worth.games, 'game')}."
    by_score = always.score is not None and always_won_alone([summary])
    verb, one = "scores" if by_score else "wins", always.score if by_score and always.score else always.wins
    verdict = worth_direction(always, one) if one.clear else "makes no clear difference"
    figures = f"a seat that always takes it {verb} {shown(one.changed)}, and one that never does {shown(one.base)}"
    lines = [f"Always taking {name} {verdict}: {figures}."]
    if not one.clear:
        lines.append(f"It could be worth {span(one.metric, one.interval, True)}{'' if by_score else ' points'}.")
    if (hinted := worth.by_hint) and (one := hinted.score if by_score and hinted.score else hinted.wins).clear:
        verdict = worth_direction(hinted, one)
        lines.append(f"Going by its {advice.hint} {verdict}: that seat {verb} {shown(one.changed)}.")
    return " ".join(lines)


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
