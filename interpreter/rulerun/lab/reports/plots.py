"""Draws the plots of the report page, each as the text of an SVG file."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from rulerun.lab.statistics.measures import Measure, Summary, histograms
from rulerun.lab.tallies import Key
from rulerun.ruleset.diagnostics import printable

BLUE, GREY, INK = "#2a6fb0", "#a9b0b8", "#22272e"
WIDTH = 8.4  # inches


def shares_plot(sides: Sequence[Summary], keys: Sequence[Key]) -> str:
    """A bar for each share with its 95% interval. Two sides are the base and the house rule."""
    with _drawing(0.8 + len(keys) * (0.12 + 0.2 * len(sides))) as (axes, svg):
        height = 0.72 / len(sides)
        for place, (side, (label, colour)) in enumerate(zip(sides, _legend(len(sides)), strict=True)):
            rows = [row for row, key in enumerate(keys) if key in side.measures]
            values, reach = _points([side.measures[keys[row]] for row in rows])
            middles = [row + (place - (len(sides) - 1) / 2) * height for row in rows]
            axes.barh(middles, values, height, xerr=reach, color=colour, label=label, ecolor=INK, capsize=2)
        measures = sides[-1].measures | sides[0].measures
        axes.set_yticks(range(len(keys)), [_label(measures[key].metric.title) for key in keys])
        axes.invert_yaxis()
        axes.set_xlim(left=0)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="x")
    return svg.getvalue()


def lengths_plot(sides: Sequence[Summary]) -> str:
    with _drawing(2.6) as (axes, svg):
        for side, bars, (label, colour) in zip(sides, histograms(sides, 50), _legend(len(sides)), strict=True):
            shares, width = [bar.games / side.games for bar in bars], bars[0].last + 1 - bars[0].first
            edges = [bar.first - 0.5 for bar in bars] + [bars[-1].first + width - 0.5]
            filled = side is sides[0]
            axes.stairs(shares, edges, fill=filled, color=colour, label=label, linewidth=0 if filled else 2)
        last = bars[-1]
        beyond = f" (the last bar holds all from {last.first:,} to {last.last:,})" if last.last > edges[-1] else ""
        axes.set(xlabel=f"Turns{beyond}", ylabel="Share of games")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="y")
    return svg.getvalue()


def sweep_plot(option: str, values: Sequence[str], sides: Sequence[Sequence[Measure]]) -> str:
    """One measure at each value of the option. Numbers are drawn to scale, and words evenly."""
    numeric = all(value.removeprefix("-").isdecimal() for value in values)
    places = [int(value) for value in values] if numeric else list(range(len(values)))
    line = "-" if numeric and places in (sorted(places), sorted(places, reverse=True)) else "none"
    with _drawing(2.4) as (axes, svg):
        for measures, (label, colour) in zip(sides, _legend(len(sides)), strict=True):
            means, reach = _points(measures)
            axes.errorbar(places, means, reach, color=colour, label=label, marker="o", linestyle=line, capsize=3)
        if numeric:
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        else:
            axes.set_xticks(places, [_label(value) for value in values])
            axes.set_xlim(-0.5, len(places) - 0.5)
        if sides[0][0].metric.is_share:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.set_xlabel(option)
        axes.grid(axis="y")
    return svg.getvalue()


def _legend(sides: int) -> list[tuple[str, str]]:
    return [("Base", GREY), ("House rule", BLUE)] if sides == 2 else [("", BLUE)]


def _label(text: str) -> str:
    return printable(text if len(text) <= 44 else f"{text[:41]}...")


def _points(measures: Sequence[Measure]) -> tuple[list[float], list[list[float]]]:
    """The values, and how far their intervals reach below and above them."""
    values = [float(measure.value) for measure in measures]
    ends = [(value, *(one.interval or (value, value))) for value, one in zip(values, measures, strict=True)]
    return values, [[max(0, value - low) for value, low, _ in ends], [max(0, high - value) for value, _, high in ends]]


@contextmanager
def _drawing(height: float) -> Iterator[tuple[Axes, io.StringIO]]:
    """The file is written when the block ends."""
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rc("text", parse_math=False, color=INK)  # A title may hold a dollar sign.
        matplotlib.rc("svg", fonttype="none", hashsalt="rulerun")  # The browser has the letters of every script.
        matplotlib.rc("axes.spines", top=False, right=False)
        matplotlib.rc("axes", axisbelow=True, edgecolor=GREY)
        matplotlib.rc("grid", color="#e6e9ed")
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure, svg = Figure(figsize=(WIDTH, height), layout="constrained"), io.StringIO()
        axes = figure.add_subplot()
        yield axes, svg
        if axes.get_legend_handles_labels()[0]:
            figure.legend(loc="outside upper right", ncols=2, frameon=False)
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
