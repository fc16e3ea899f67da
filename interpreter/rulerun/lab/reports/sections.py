"""Arranges a run's analyses as titled tables, which the text and HTML reports both show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulerun.lab.reports import formatting
from rulerun.lab.runner import Run
from rulerun.lab.statistics.analysis import Analysis
from rulerun.lab.statistics.differences import Difference
from rulerun.lab.statistics.measures import SEAT_GAP, Summary
from rulerun.lab.tallies import MOST_ENDINGS, NO_WINNER, UNFINISHED, Key
from rulerun.ruleset.messages import counted

MOST_ENDINGS_SHOWN = 12
_COMPARING = ["Base", "House rule", "Change", "Interval", ""]
GROUPS = {
    "wins": ("Who wins", ("wins", "no_winner", "unfinished", "seat_gap")),
    "endings": ("How games end", ("endings",)),
    "turns": ("Length", ("turns",)),
    "figures": ("Figures", ("figures",)),
    "firings": ("Firings in a game", ("firings",)),
}


@dataclass(frozen=True)
class ReportRow:
    cells: Sequence[str]
    marked: bool = False  # a clear difference


@dataclass(frozen=True)
class ReportSection:
    """The first column holds words and the rest figures, except for a last one with no header."""

    name: str
    title: str
    header: Sequence[str] = ()
    rows: Sequence[ReportRow] = ()
    notes: Sequence[str] = ()
    swept: Key | None = None  # the measure, when the rows are the values of a sweep


def heading(run: Run) -> tuple[str, str]:
    """What was played, and how."""
    study, games = run.study, run.tally.games
    rules = study.variants[-1].rules
    names = {layer.source.name: layer.name for layer in rules.document.layers}
    added = " and ".join(names.get(root, root) for root in rules.document.bundle.roots[1:])
    title = rules.name + (f" {'with and without' if study.pairs else 'with'} {added}" if added else "")
    played = counted(games, "game") + (" each" if len(study.variants) > 1 else "")
    if games < study.games:
        played += f" (stopped short of {study.games:,})"
    bots = f"{study.kinds[0]} bots" if len(set(study.kinds)) == 1 else f"bots {'/'.join(study.kinds)}"
    given = rules.document.bundle.options
    options = [
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in given.items()
        if name != study.swept
    ]
    return title, ", ".join([played, counted(len(study.kinds), "player"), bots, *options, f"seed {study.seed}"])


def sections(run: Run, analyses: Sequence[Analysis]) -> list[ReportSection]:
    tables = _sweep(run.study.swept, analyses) if run.study.swept else details(run, analyses[0])
    verdicts = [
        _at(run.study.swept, one) + formatting.verdict_text(verdict) for one in analyses for verdict in one.verdicts
    ]
    return tables + ([ReportSection("conditions", "Conditions", notes=verdicts)] if verdicts else [])


def details(run: Run, analysis: Analysis) -> list[ReportSection]:
    """Everything about one analysis."""
    tables = []
    for name, (title, groups) in GROUPS.items():
        if comparison := analysis.comparison:
            header = _COMPARING
            rows = [_compared(one.metric.title, one) for group in groups for one in comparison.group(group)]
        else:
            header = ["Games", "Share", "95% interval"] if name in ("wins", "endings") else ["Mean", "95% interval"]
            rows = _measured(analysis.summary, groups)
        notes = _on_length(run, analysis) if name == "turns" else []
        if name == "endings" and len(rows) > MOST_ENDINGS_SHOWN:
            kept = [row for place, row in enumerate(rows) if place < MOST_ENDINGS_SHOWN or row.marked]
            more = " or more" if len(run.tally.endings) == MOST_ENDINGS else ""
            notes.append(f"Not shown: {counted(len(rows) - len(kept), 'other ending')}{more}.")
            rows = kept
        if name == "firings" and not analysis.comparison:
            idle = [one.metric.title for one in analysis.summary.group(name) if not one.total]
            rows = [row for row in rows if row.cells[0] not in idle]
            notes += [f"Never fired: {', '.join(idle)}."] if idle else []
        if rows:
            tables.append(ReportSection(name, title, ["", *header], rows, notes))
    if analysis.comparison:
        tables.append(
            ReportSection("conclusions", "With the house rule", notes=formatting.conclusions(analysis.comparison))
        )
    return tables


def _measured(summary: Summary, groups: Sequence[str]) -> list[ReportRow]:
    rows = []
    for measure in (measure for group in groups for measure in summary.group(group)):
        total = "" if measure.metric.key == SEAT_GAP else f"{measure.total:,}"
        games = [total] if groups[0] in ("wins", "endings") else []
        interval = formatting.span(measure.metric, measure.interval)
        rows.append(ReportRow([measure.metric.title, *games, formatting.shown(measure), interval]))
    return rows


def _compared(label: str, one: Difference) -> ReportRow:
    change = [formatting.change(one.metric, one.value), formatting.span(one.metric, one.interval, change=True)]
    return ReportRow(
        [label, formatting.shown(one.base), formatting.shown(one.changed), *change, formatting.direction(one)],
        one.clear,
    )


def _on_length(run: Run, analysis: Analysis) -> list[str]:
    sides = {"": analysis.summary}
    if analysis.comparison:
        sides = {"Base: ": analysis.comparison.base, "House rule: ": analysis.summary}
    notes = [
        f"{side}{min(one.lengths):,} to {max(one.lengths):,} turns, median {one.length_at(0.5):,}."
        for side, one in sides.items()
    ]
    if any(one.group("unfinished")[0].total for one in sides.values()):
        notes.append(f"Unfinished games count as the {run.study.max_turns:,} turns at which they were stopped.")
    return notes


def _at(option: str, analysis: Analysis) -> str:
    return f"{option}={analysis.summary.variant.value}: " if option else ""


def _sweep(option: str, analyses: Sequence[Analysis]) -> list[ReportSection]:
    """A table for each main measure, with a row for each value."""
    tables = []
    sides = [side for analysis in analyses for side in analysis.sides]
    for key, first in analyses[0].summary.measures.items():
        never = key in (NO_WINNER, UNFINISHED) and not any(side.measures[key].total for side in sides)
        if never or key.group in ("endings", "firings"):
            continue
        header = (
            _COMPARING if analyses[0].comparison else ["Share" if first.metric.is_share else "Mean", "95% interval"]
        )
        rows = []
        for analysis in analyses:
            label, measure = f"{option}={analysis.summary.variant.value}", analysis.summary.measures[key]
            if analysis.comparison:
                rows.append(_compared(label, analysis.comparison.differences[key]))
            else:
                rows.append(
                    ReportRow([label, formatting.shown(measure), formatting.span(measure.metric, measure.interval)])
                )
        tables.append(ReportSection("sweep", first.metric.title, ["", *header], rows, swept=key))
    if lines := [
        _at(option, one) + " ".join(formatting.conclusions(one.comparison)) for one in analyses if one.comparison
    ]:
        tables.append(ReportSection("conclusions", "With the house rule", notes=lines))
    return tables
