"""Writes a run for other programs: one JSON object for the whole, and a CSV row for each game."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from rulerun.lab.batches import PlayedGame
from rulerun.lab.offer_trials import Trial
from rulerun.lab.reports import formatting
from rulerun.lab.reports.caveats import caveats
from rulerun.lab.reports.conclusions import conclusions, worth_sentence
from rulerun.lab.reports.output_files import OutputFile
from rulerun.lab.runner import Run
from rulerun.lab.statistics.analysis import Analysis
from rulerun.lab.statistics.differences import Difference, most_moved
from rulerun.lab.statistics.measures import SCORES, SEAT_GAP, Measure, Summary
from rulerun.lab.statistics.worths import Gain, Worth
from rulerun.lab.studies import Study, Variant
from rulerun.lab.tallies import NO_WINNER, TURNS, UNFINISHED
from rulerun.ruleset.diagnostics import printable

Json = dict[str, Any]
_FORMULA = re.compile(r'[\s"\u200b-\u200f\u2060\ufeff]*[-=+@＝＋－＠]')


def json_report(run: Run, analyses: Sequence[Analysis], trials: Sequence[Trial] = ()) -> Json:
    study = run.study
    kinds = study.variants[-1].kinds
    whole: Json = {
        "games": run.tally.games,
        "complete": run.complete and all(trial.ended for trial in trials),
        "players": None if study.sweeps_players else len(kinds),
        "bots": kinds[:1] if study.sweeps_players else kinds,
        "rotate": study.rotate,
        "seed": study.seed,
        "max_turns": study.max_turns,
    }
    if not study.swept:
        return whole | _analysis(run, analyses[0])
    results = [{"value": _swept_value(study, one.summary.variant)} | _analysis(run, one) for one in analyses]
    return whole | {"sweep": study.swept, "results": results}


def _swept_value(study: Study, variant: Variant) -> object:
    return len(variant.kinds) if study.sweeps_players else variant.rules.options[study.swept]


def _analysis(run: Run, analysis: Analysis) -> Json:
    conditions = [
        {"condition": one.condition.text, "met": one.met, "measure": one.metric.name, "value": _number(one.value)}
        for one in analysis.verdicts
    ]
    answers = {
        "conclusions": conclusions(analysis, any_score=True),
        "caveats": [one._asdict() | {"command": one.command or None} for one in caveats(run, analysis)],
    }
    if (comparison := analysis.comparison) is None:
        return answers | _summary(analysis.summary) | {"conditions": conditions}
    return answers | {
        "clear": any(one.clear for one in comparison.differences.values()),
        "offers": [_worth(worth, analysis.summary) for worth in analysis.worths],
        "moved": [one.metric.name for group in most_moved(comparison) for one in group],
        "base": _summary(comparison.base),
        "house_rule": _summary(comparison.changed),
        "differences": [_difference(one) for one in comparison.differences.values()],
        "conditions": conditions,
    }


def _worth(worth: Worth, summary: Summary) -> Json:
    return {
        "offer": worth.offer.name,
        "games": worth.games,
        "always": _gain(worth.always),
        "by_hint": _gain(worth.by_hint),
        "fault": worth.fault or None,
        "sentence": worth_sentence(worth, summary),
    }


def _gain(gain: Gain | None) -> Json | None:
    def sides(one: Difference | None) -> Json | None:
        if not (one and one.base and one.changed):
            return None
        means = {"never": float(one.base.value), "taking": float(one.changed.value), "change": _number(one.value)}
        return means | {"interval": one.interval, "clear": one.clear}

    return {"wins": sides(gain.wins), "score": sides(gain.score)} if gain else None


def _number(value: Fraction | None) -> float | None:
    return None if value is None else float(value)


def _summary(summary: Summary) -> Json:
    rules, measures, wins = summary.variant.rules, summary.measures, summary.group("wins")
    lengths = {
        "min": min(summary.lengths),
        "median": summary.length_at(0.5),
        "max": max(summary.lengths),
        "histogram": sorted(summary.lengths.items()),
    }
    shares = [
        *wins,
        *(measures[key] for key in (NO_WINNER, UNFINISHED, SEAT_GAP) if key in measures),
        *summary.group("bots"),
    ]
    return {
        "name": rules.name,
        "options": rules.options,
        "games": summary.games,
        "seats": rules.seats[: len(wins)],
        "wins": [one.total for one in wins],
        "no_winner": measures[NO_WINNER].total,
        "unfinished": measures[UNFINISHED].total,
        "shares": {one.metric.name: _measure(one) for one in shares},
        "scores": {one.metric.name: _measure(one) for group in SCORES for one in summary.group(group)},
        "endings": {one.metric.name: _measure(one) for one in summary.group("endings")},
        "turns": _measure(measures[TURNS]) | lengths,
        "figures": {one.metric.key.name: _measure(one) for one in summary.group("figures")},
        "firings": {one.metric.name: _measure(one) for one in summary.group("firings")},
    }


def _measure(measure: Measure) -> Json:
    return {"total": measure.total, "mean": float(measure.value), "interval": measure.interval}


def _difference(difference: Difference) -> Json:
    metric, by_turn = difference.metric, {}
    if rate := difference.rate:
        means = {"base": float(rate.base), "house_rule": float(rate.changed), "change": float(rate.changed - rate.base)}
        by_turn = {"per_turn": means | {"interval": rate.interval}}
    return {
        "measure": f"endings.{metric.name}" if metric.key.group == "endings" else metric.name,
        "base": float(difference.base.value) if difference.base else None,
        "house_rule": float(difference.changed.value) if difference.changed else None,
        "change": _number(difference.value),
        "interval": difference.interval,
        "clear": difference.clear,
        "sentence": formatting.sentence(difference),
        **by_turn,
    }


class GameRows:
    """Writes the CSV as the games come in."""

    def __init__(self, study: Study, file: OutputFile) -> None:
        self._study, self._writer = study, csv.writer(file)
        self._rules = [variant.rules for variant in study.variants]
        self._figures = list(dict.fromkeys(name for rules in self._rules for name in rules.checked.figures))
        self._labels = [
            ([variant.side] if study.pairs else []) + ([_setting(variant.value)] if study.swept else [])
            for variant in study.variants
        ]
        swept = study.swept if study.sweeps_players else f"options.{study.swept}"
        labels = (["side"] if study.pairs else []) + ([swept] if study.swept else [])
        scored = (one.rules.seats[: len(one.kinds)] for one in study.variants if one.rules.checked.score)
        self._scored = list(dict.fromkeys(seat for seats in scored for seat in seats))
        later = [f"scores.{seat}" for seat in self._scored] + (["bots"] if study.rotate else [])
        figures = [f"figures.{name}" for name in self._figures]
        self._writer.writerow(["game", "seed", *labels, "finished", "winners", "reason", "turns", *figures, *later])

    def write(self, numbers: range, games: list[list[PlayedGame]]) -> None:
        seats = [rules.seats for rules in self._rules]
        for number, seed, game in zip(numbers, self._study.seeds(numbers), games, strict=True):
            sides = zip(self._study.variants, self._rules, seats, self._labels, game, strict=True)
            for variant, rules, ids, labels, played in sides:
                winners, reason, finished = played.outcome
                values = dict(zip(rules.checked.figures, map(int, played.figures), strict=True))
                ending = [
                    int(finished),
                    _formula_safe(" ".join(ids[index] for index in winners)),
                    _formula_safe(reason),
                ]
                figures = [values.get(name, "") for name in self._figures]
                scores = dict(zip(ids, played.scores, strict=False))
                later = [scores.get(seat, "") for seat in self._scored]
                later += [",".join(self._study.seating(variant, number))] if self._study.rotate else []
                self._writer.writerow([number + 1, seed, *labels, *ending, played.turns, *figures, *later])


def _setting(value: str) -> str:
    return value if value.removeprefix("-").isdecimal() else _formula_safe(value)


def _formula_safe(text: str) -> str:
    """Text that a spreadsheet will not take for a formula, even one that splits its cells at semicolons."""
    parts = printable(text).split(";")
    return ";".join(f"'{part}" if _FORMULA.match(part) else part for part in parts)
