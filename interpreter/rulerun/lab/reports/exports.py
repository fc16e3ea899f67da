"""Writes a run for other programs: one JSON object for the whole, and a CSV row for each game."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from typing import Any

from rulerun.lab.batches import PlayedGame
from rulerun.lab.reports import formatting
from rulerun.lab.reports.output_files import OutputFile
from rulerun.lab.runner import Run
from rulerun.lab.statistics.analysis import Analysis
from rulerun.lab.statistics.differences import Difference
from rulerun.lab.statistics.measures import SEAT_GAP, Measure, Summary
from rulerun.lab.studies import Study
from rulerun.lab.tallies import NO_WINNER, TURNS, UNFINISHED
from rulerun.ruleset.diagnostics import printable

Json = dict[str, Any]
_FORMULA = re.compile(r'[\s"\u200b-\u200f\u2060\ufeff]*[-=+@＝＋－＠]')


def json_report(run: Run, analyses: Sequence[Analysis]) -> Json:
    study = run.study
    whole: Json = {
        "games": run.tally.games,
        "complete": run.tally.games == study.games,
        "players": len(study.kinds),
        "bots": study.kinds,
        "seed": study.seed,
        "max_turns": study.max_turns,
    }
    if not study.swept:
        return whole | _analysis(analyses[0])
    results = [{"value": one.summary.variant.rules.options[study.swept]} | _analysis(one) for one in analyses]
    return whole | {"sweep": study.swept, "results": results}


def _analysis(analysis: Analysis) -> Json:
    conditions = [
        {"condition": one.condition.text, "met": one.met, "measure": one.metric.name, "value": float(one.value)}
        for one in analysis.verdicts
    ]
    if (comparison := analysis.comparison) is None:
        return _summary(analysis.summary) | {"conditions": conditions}
    return {
        "base": _summary(comparison.base),
        "house_rule": _summary(comparison.changed),
        "clear": any(one.clear for one in comparison.differences.values()),
        "conclusions": formatting.conclusions(comparison),
        "differences": [_difference(one) for one in comparison.differences.values()],
        "conditions": conditions,
    }


def _summary(summary: Summary) -> Json:
    rules, measures, wins = summary.variant.rules, summary.measures, summary.group("wins")
    lengths = {
        "min": min(summary.lengths),
        "median": summary.length_at(0.5),
        "max": max(summary.lengths),
        "histogram": sorted(summary.lengths.items()),
    }
    shares = [*wins, *(measures[key] for key in (NO_WINNER, UNFINISHED, SEAT_GAP) if key in measures)]
    return {
        "name": rules.name,
        "options": rules.options,
        "games": summary.games,
        "seats": rules.seats[: len(wins)],
        "wins": [one.total for one in wins],
        "no_winner": measures[NO_WINNER].total,
        "unfinished": measures[UNFINISHED].total,
        "shares": {one.metric.name: _measure(one) for one in shares},
        "endings": {one.metric.name: _measure(one) for one in summary.group("endings")},
        "turns": _measure(measures[TURNS]) | lengths,
        "figures": {one.metric.key.name: _measure(one) for one in summary.group("figures")},
        "firings": {one.metric.name: _measure(one) for one in summary.group("firings")},
    }


def _measure(measure: Measure) -> Json:
    return {"total": measure.total, "mean": float(measure.value), "interval": measure.interval}


def _difference(difference: Difference) -> Json:
    metric = difference.metric
    return {
        "measure": f"endings.{metric.name}" if metric.key.group == "endings" else metric.name,
        "base": float(difference.base.value) if difference.base else None,
        "house_rule": float(difference.changed.value) if difference.changed else None,
        "change": None if difference.value is None else float(difference.value),
        "interval": difference.interval,
        "clear": difference.clear,
        "sentence": formatting.sentence(difference),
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
        labels = (["side"] if study.pairs else []) + ([f"options.{study.swept}"] if study.swept else [])
        figures = [f"figures.{name}" for name in self._figures]
        self._writer.writerow(["game", "seed", *labels, "finished", "winners", "reason", "turns", *figures])

    def write(self, numbers: range, games: list[list[PlayedGame]]) -> None:
        seats = [rules.seats for rules in self._rules]
        for number, seed, game in zip(numbers, self._study.seeds(numbers), games, strict=True):
            for rules, ids, labels, played in zip(self._rules, seats, self._labels, game, strict=True):
                winners, reason, finished = played.outcome
                values = dict(zip(rules.checked.figures, map(int, played.figures), strict=True))
                ending = [
                    int(finished),
                    _formula_safe(" ".join(ids[index] for index in winners)),
                    _formula_safe(reason),
                ]
                figures = [values.get(name, "") for name in self._figures]
                self._writer.writerow([number + 1, seed, *labels, *ending, played.turns, *figures])


def _setting(value: str) -> str:
    return value if value.removeprefix("-").isdecimal() else _formula_safe(value)


def _formula_safe(text: str) -> str:
    """Text that a spreadsheet will not take for a formula, even one that splits its cells at semicolons."""
    parts = printable(text).split(";")
    return ";".join(f"'{part}" if _FORMULA.match(part) else part for part in parts)
