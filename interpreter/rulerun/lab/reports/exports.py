"""Findings for other programs: one JSON object for a run, and a CSV row for each game."""

from __future__ import annotations

import csv
from collections.abc import Sequence
from typing import Any

from rulerun.lab.batches import Played
from rulerun.lab.reports import formatting
from rulerun.lab.reports.output_files import Output
from rulerun.lab.runner import Run
from rulerun.lab.statistics.analysis import Finding
from rulerun.lab.statistics.differences import Difference
from rulerun.lab.statistics.measures import SEAT_GAP, Measure, Summary
from rulerun.lab.studies import Study
from rulerun.lab.tallies import NO_WINNER, TURNS, UNFINISHED
from rulerun.ruleset.diagnostics import printable

Json = dict[str, Any]


def findings_json(run: Run, found: Sequence[Finding]) -> Json:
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
        return whole | _finding(found[0])
    results = [{"value": one.summary.variant.rules.options[study.swept]} | _finding(one) for one in found]
    return whole | {"sweep": study.swept, "results": results}


def _finding(finding: Finding) -> Json:
    conditions = [
        {"condition": one.condition.text, "met": one.met, "measure": one.topic.name, "value": float(one.value)}
        for one in finding.verdicts
    ]
    if (comparison := finding.comparison) is None:
        return _summary(finding.summary) | {"conditions": conditions}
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
        "shares": {one.topic.name: _measure(one) for one in shares},
        "endings": {one.topic.name: _measure(one) for one in summary.group("endings")},
        "turns": _measure(measures[TURNS]) | lengths,
        "figures": {one.topic.key.name: _measure(one) for one in summary.group("figures")},
        "firings": {one.topic.name: _measure(one) for one in summary.group("firings")},
    }


def _measure(measure: Measure) -> Json:
    return {"total": measure.total, "mean": float(measure.value), "interval": measure.interval}


def _difference(difference: Difference) -> Json:
    topic = difference.topic
    return {
        "measure": f"endings.{topic.name}" if topic.key.group == "endings" else topic.name,
        "base": float(difference.base.value) if difference.base else None,
        "house_rule": float(difference.changed.value) if difference.changed else None,
        "change": None if difference.value is None else float(difference.value),
        "interval": difference.interval,
        "clear": difference.clear,
        "sentence": formatting.sentence(difference),
    }


class GameRows:
    """Writes the CSV as the games come in."""

    def __init__(self, study: Study, file: Output) -> None:
        self._study, self._writer = study, csv.writer(file)
        self._rules = [variant.rules for variant in study.variants]
        self._figures = list(dict.fromkeys(name for rules in self._rules for name in rules.tuned.figures))
        self._labels = [
            ([variant.side] if study.pairs else []) + ([_setting(variant.value)] if study.swept else [])
            for variant in study.variants
        ]
        labels = (["side"] if study.pairs else []) + ([f"options.{study.swept}"] if study.swept else [])
        figures = [f"figures.{name}" for name in self._figures]
        self._writer.writerow(["game", "seed", *labels, "finished", "winners", "reason", "turns", *figures])

    def write(self, numbers: range, games: list[list[Played]]) -> None:
        seats = [rules.seats for rules in self._rules]
        for number, seed, game in zip(numbers, self._study.seeds(numbers), games, strict=True):
            for rules, ids, labels, played in zip(self._rules, seats, self._labels, game, strict=True):
                winners, reason, finished = played.outcome
                values = dict(zip(rules.tuned.figures, map(int, played.figures), strict=True))
                ending = [int(finished), _inert(" ".join(ids[index] for index in winners)), _inert(reason)]
                figures = [values.get(name, "") for name in self._figures]
                self._writer.writerow([number + 1, seed, *labels, *ending, played.turns, *figures])


def _setting(value: str) -> str:
    return value if value.removeprefix("-").isdecimal() else _inert(value)


def _inert(text: str) -> str:
    """Text that a spreadsheet will not take for a formula, even one that splits its cells at semicolons."""
    parts = printable(text).split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else part for part in parts)
