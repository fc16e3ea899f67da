"""Writes a run's analyses as one web page that needs no other file and runs no script."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from html import escape

from rulerun.lab.reports import plots
from rulerun.lab.reports.sections import (
    MOST_ENDINGS_SHOWN,
    Command,
    ReportSection,
    details,
    every_rule,
    heading,
    sections,
)
from rulerun.lab.runner import Run
from rulerun.lab.statistics.analysis import Analysis
from rulerun.lab.tallies import NO_WINNER, UNFINISHED
from rulerun.ruleset.diagnostics import printable

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #22272e; background: #fff; margin: 0; }
main { max-width: 52rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; overflow-wrap: break-word; }
h1 { margin-bottom: .2rem; line-height: 1.2; }
h2 { font-size: 1.2rem; margin: 2.2rem 0 .5rem; }
img { width: 100%; }
.aside, footer { color: #57606a; }
footer { margin-top: 3rem; font-size: .9rem; }
.conclusions, .conditions { background: #eef4fa; border-left: 4px solid #2a6fb0; padding: .8rem 1rem; margin: 1rem 0; }
.caveats { background: #fff6e0; border-left: 4px solid #b97a00; padding: .8rem 1rem; margin: 1rem 0; }
:is(.conclusions, .conditions, .caveats) :is(h2, p, pre) { margin: .3rem 0; }
pre { white-space: pre-wrap; font-size: .85rem; }
.table { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-size: .92rem; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; border-bottom: 1px solid #e6e9ed; text-align: right; white-space: nowrap; }
thead th { color: #57606a; font-weight: 600; }
tbody th { text-align: left; font-weight: inherit; white-space: normal; }
tr.clear { background: #eef4fa; font-weight: 600; }
details { border-top: 1px solid #e6e9ed; padding: .5rem 0; }
summary { cursor: pointer; }
"""
_ANSWERS = ("conclusions", "caveats", "conditions")
_METHOD = "Bots played these games, and people may play otherwise. Whiskers show the 95% interval of each bar or point."
_COMPARING = (
    "Both sides played from the same seeds. The intervals of the changes are widened to hold all together 95% of the "
    "time, and a change is clear when its interval leaves out zero. A rule must move the same way by the turn and by "
    "the game."
)


def html_report(run: Run, analyses: Sequence[Analysis]) -> str:
    title, how = heading(run)
    study = run.study
    answers_first = sorted(sections(run, analyses), key=lambda section: section.name not in _ANSWERS)
    body = [_section(section, _plot(section, study.swept, analyses)) for section in answers_first]
    if study.swept:
        body.append("<h2>Each value in full</h2>")
        for analysis in analyses:
            label = _text(f"{study.swept}={analysis.summary.variant.value}")
            inner = "".join(_section(section, "") for section in details(run, analysis))
            body.append(f"<details><summary>{label}</summary>{inner}</details>")
    elif comparison := analyses[0].comparison:
        body.append(f"<details><summary>Every rule</summary>{_section(every_rule(comparison), '')}</details>")
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            f"<title>{_text(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<main>",
            f'<h1>{_text(title)}</h1>\n<p class="aside">{_text(how)}</p>',
            *body,
            f"<footer>{_METHOD} {_COMPARING if study.pairs else ''}</footer>",
            "</main>\n</body>\n</html>\n",
        ]
    )


def _plot(section: ReportSection, option: str, analyses: Sequence[Analysis]) -> str:
    sides = analyses[0].sides
    if (key := section.swept) is not None:
        analyses = [analysis for analysis in analyses if key in analysis.summary.measures]
        series = zip(*(analysis.sides for analysis in analyses), strict=True)
        lines = [[side.measures[key] for side in line] for line in series if all(key in side.measures for side in line)]
        return plots.sweep_plot(option, [one.summary.variant.value for one in analyses], lines)
    match section.name:
        case "bots":
            return plots.shares_plot(sides, [one.metric.key for one in sides[0].group("bots")])
        case "wins":
            rare = [key for key in (NO_WINNER, UNFINISHED) if any(side.measures[key].total for side in sides)]
            return plots.shares_plot(sides, [one.metric.key for one in sides[0].group("wins")] + rare)
        case "endings" if len(section.rows) > 1:
            return plots.shares_plot(sides, [one.metric.key for one in sides[0].group("endings")[:MOST_ENDINGS_SHOWN]])
        case "turns":
            return plots.lengths_plot(sides)
    return ""


def _section(section: ReportSection, svg: str) -> str:
    parts = [f'<section class="{section.name}">', f"<h2>{_text(section.title)}</h2>"]
    if svg:
        source = "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()
        parts.append(f'<img alt="Plot: {_text(section.title)}" src="{source}">')
    if section.rows:
        header = "".join(f"<th>{_text(cell)}</th>" for cell in section.header)
        parts.append(f'<div class="table"><table><thead><tr>{header}</tr></thead><tbody>')
        for row in section.rows:
            cells = f"<th>{_text(row.cells[0])}</th>" + "".join(f"<td>{_text(cell)}</td>" for cell in row.cells[1:])
            parts.append(f'<tr class="clear">{cells}</tr>' if row.marked else f"<tr>{cells}</tr>")
        parts.append("</tbody></table></div>")
    return "\n".join([*parts, *map(_note, section.notes), "</section>"])


def _note(note: str) -> str:
    return f"<pre>{_text(note)}</pre>" if isinstance(note, Command) else f"<p>{_text(note)}</p>"


def _text(text: str) -> str:
    return escape(printable(text))
