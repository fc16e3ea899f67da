"""Lays a run's analyses out as plain text for a terminal or a log."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import wrap

from rich.cells import cell_len, set_cell_size

from rulerun.lab.reports.sections import Command, ReportSection, heading, sections
from rulerun.lab.runner import Run
from rulerun.lab.statistics.analysis import Analysis
from rulerun.lab.statistics.measures import histograms
from rulerun.ruleset.diagnostics import printable

WIDEST_TITLE, NOTE_WIDTH = 56, 100


def text_report(run: Run, analyses: Sequence[Analysis], block: str = "#") -> str:
    """`block` is the character that the histogram is drawn with."""
    lines = list(heading(run))
    for section in sections(run, analyses):
        lines += ["", *_table(section)]
        for note in section.notes:
            lines += [f"    {note}"] if isinstance(note, Command) else _wrapped(note)
        if section.name == "turns" and len({turns for side in analyses[0].sides for turns in side.lengths}) > 1:
            lines += ["", *_histogram(analyses[0], block)]
    return "\n".join(printable(line).rstrip() for line in lines)


def _wrapped(note: str) -> list[str]:
    return wrap(printable(note), NOTE_WIDTH, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False)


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
    every, room = histograms(sides, 10 if analysis.comparison else 16), 48 // len(sides)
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
