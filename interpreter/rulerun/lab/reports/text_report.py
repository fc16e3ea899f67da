"""Lays a run's analyses out as plain text for a terminal or a log."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap

from rich.cells import cell_len, set_cell_size

from rulerun.lab.reports.sections import ReportSection, heading, sections
from rulerun.lab.runner import Run
from rulerun.lab.statistics.analysis import Analysis
from rulerun.lab.statistics.differences import FEWEST_GAMES
from rulerun.lab.statistics.measures import histograms
from rulerun.ruleset.diagnostics import printable
from rulerun.ruleset.messages import counted

WIDEST_TITLE, NOTE_WIDTH = 56, 100


def text_report(run: Run, analyses: Sequence[Analysis], block: str = "#") -> str:
    """`block` is the character that the histogram is drawn with."""
    lines = list(heading(run))
    for section in sections(run, analyses):
        if section.name == "firings" and run.study.pairs:
            section = _changes_only(section, run.tally.games)
        lines += [
            "",
            *_table(section),
        ]
        for note in section.notes:
            lines += wrap(printable(note), NOTE_WIDTH, initial_indent="  ", subsequent_indent="    ")
        if section.name == "turns":
            lines += ["", *_histogram(analyses[0], block)]
    return "\n".join(printable(line).rstrip() for line in lines)


def _changes_only(section: ReportSection, games: int) -> ReportSection:
    """A large game's unchanged rules would push the answer off the screen."""
    rows = [row for row in section.rows if row.marked or "-" in row.cells[1:3]]
    rest = len(section.rows) - len(rows)
    note = f"No clear difference in {counted(rest, 'other rule' if rows else 'rule')}."
    return replace(section, rows=rows, notes=[note] if rest and games >= FEWEST_GAMES else [])


def _table(section: ReportSection) -> list[str]:
    if not section.rows:
        return [section.title]
    rows = [[section.title, *section.header[1:]], *([f"  {row.cells[0]}", *row.cells[1:]] for row in section.rows)]
    widths = [max(cell_len(printable(cell)) for cell in column) for column in zip(*rows, strict=True)]
    widths[0] = min(max(widths[0], 20), WIDEST_TITLE)
    lines = []
    for title, *cells in rows:
        if cell_len(title := printable(title)) > widths[0]:
            lines.append(title)
            title = ""
        columns = zip(cells, widths[1:], section.header[1:], strict=True)
        figures = [cell.rjust(width) if header else cell for cell, width, header in columns]
        lines.append("  ".join([set_cell_size(title, widths[0]), *figures]))
    return lines


def _histogram(analysis: Analysis, block: str) -> list[str]:
    sides = analysis.sides
    every, room = histograms(sides, 16), 48 // len(sides)
    tallest = max(bar.games for bars in every for bar in bars)
    labels = [f"{bar.first}-{bar.last}" if bar.first < bar.last else str(bar.first) for bar in every[0]]
    width = max(map(len, [*labels, "Turns"])) + 2
    lines = [f"{'Turns':>{width}}  {'Base':<{room + 9}}House rule"] if analysis.comparison else []
    for label, *bars in zip(labels, *every, strict=True):
        drawn = (
            f"{bar.games / sides[0].games:6.1%} {block * round(room * bar.games / tallest):<{room}}" for bar in bars
        )
        lines.append(f"{label:>{width}}  {'  '.join(drawn)}")
    return lines
