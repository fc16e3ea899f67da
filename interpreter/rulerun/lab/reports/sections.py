"""Arranges a run's analyses as titled tables, which the text and HTML reports both show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulerun.lab.reports import formatting
from rulerun.lab.reports.advice import COMMAND_LINE, Advice
from rulerun.lab.reports.caveats import Caveat, caveats
from rulerun.lab.reports.conclusions import always_won_alone, conclusions, score_about, worth_direction
from rulerun.lab.runner import Run
from rulerun.lab.statistics.analysis import Analysis
from rulerun.lab.statistics.differences import FEWEST_GAMES, Comparison, Difference, counting_looks, most_moved
from rulerun.lab.statistics.measures import SCORES, SEAT_GAP, Metric, Summary
from rulerun.lab.statistics.worths import Gain
from rulerun.lab.tallies import MOST_ENDINGS, NO_WINNER, TURNS, UNFINISHED, Key
from rulerun.ruleset.messages import counted

MOST_ENDINGS_SHOWN, MOST_RULES_SHOWN, MOST_OWN_RULES_SHOWN = 12, 5, 12
SMALLEST_MOVE = 0.02  # of the firings of a rule, for it to be shown
_COMPARING = ["Base", "House rule", "Change", "Interval", ""]
_COUNTED = ("bots", "wins", "endings")  # tables that also give the number of games
_LOOKS = "* counts each time that the game looks at it, also for a legal move or a bot's hint."
GROUPS = {
    "bots": ("Which bot wins", ("bots",)),
    "wins": ("Who wins", ("wins", "no_winner", "unfinished", "seat_gap")),
    "scores": ("Score", SCORES),
    "endings": ("How games end", ("endings",)),
    "turns": ("Length", ("turns",)),
    "figures": ("Figures", ("figures",)),
    "firings": ("Firings in a game", ("firings",)),
}


class Command(str):
    """A note that is to be typed, and so is never wrapped."""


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
    kinds = study.variants[-1].kinds
    bots = f"{kinds[0]} bots" if len(set(kinds)) == 1 else f"bots {'/'.join(kinds)}"
    bots += " in every seat by turns" if study.rotate else ""
    players = [] if study.sweeps_players else [counted(len(kinds), "player")]
    given = rules.document.bundle.options
    options = [
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in given.items()
        if name != study.swept
    ]
    return title, ", ".join([played, *players, bots, *options, f"seed {study.seed}"])


def sections(run: Run, analyses: Sequence[Analysis]) -> list[ReportSection]:
    """The answer comes first, then the reasons to doubt it, and then the tables."""
    swept = run.study.swept
    answers = [_at(swept, one) + " ".join(lines) for one in analyses if (lines := conclusions(one, brief=True))]
    verdicts = [_at(swept, one) + formatting.verdict_text(verdict) for one in analyses for verdict in one.verdicts]
    title = "With the house rule" if run.study.pairs else "Conclusion"
    found = [
        ReportSection("conclusions", title, notes=answers if swept else conclusions(analyses[0])),
        ReportSection("caveats", "Before you believe it", notes=_doubts(run, analyses)),
        *(_sweep(swept, analyses) if swept else details(run, analyses[0])),
        ReportSection("conditions", "Conditions", notes=verdicts),
    ]
    return [section for section in found if section.rows or section.notes]


def _doubts(run: Run, analyses: Sequence[Analysis]) -> list[str]:
    """What holds at every value of a sweep is said once."""
    where: dict[Caveat, list[str]] = {}
    for analysis in analyses:
        for caveat in caveats(run, analysis):
            where.setdefault(caveat, []).append(analysis.summary.variant.value)
    notes = []
    for caveat, values in where.items():
        at = f"{run.study.swept}={','.join(values)}: " if len(values) < len(analyses) else ""
        notes += [at + caveat.sentence, *([Command(caveat.command)] if caveat.command else [])]
    return notes


def details(run: Run, analysis: Analysis, advice: Advice = COMMAND_LINE) -> list[ReportSection]:
    """The tables of one analysis."""
    tables, comparison = [_worths([("", analysis)])], analysis.comparison
    for name, (title, groups) in GROUPS.items():
        if name == "wins" and always_won_alone(analysis.sides) and analysis.summary.group("score"):
            continue
        if comparison and name == "firings":
            tables += [_own_rules(comparison, advice), _moved_rules(comparison)]
            continue
        if comparison:
            header, shown = _COMPARING, (one for group in groups for one in comparison.group(group))
            rows = [_compared(one.metric.title, one) for one in shown if not _never(one.metric.key, analysis.sides)]
        else:
            header = ["Games", "Share", "95% interval"] if name in _COUNTED else ["Mean", "95% interval"]
            rows = _measured(analysis.summary, groups)
        notes = (
            _on_length(run, analysis) if name == "turns" else _on_score(analysis.summary) if name == "scores" else []
        )
        if name == "endings" and len(rows) > MOST_ENDINGS_SHOWN:
            kept = [row for place, row in enumerate(rows) if place < MOST_ENDINGS_SHOWN or row.marked]
            more = " or more" if len(run.tally.endings) == MOST_ENDINGS else ""
            notes.append(f"Not shown: {counted(len(rows) - len(kept), 'other ending')}{more}.")
            rows = kept
        if name == "firings":
            idle = [one.metric.title for one in analysis.summary.group(name) if not one.total]
            rows = [row for row in rows if row.cells[0] not in idle]
            notes += [f"Never fired: {', '.join(idle)}."] if idle else []
        tables.append(ReportSection(name, title, ["", *header] if rows else [], rows, notes))
    return [table for table in tables if table.rows or (table.notes and table.name in ("moved", "scores"))]


def every_rule(comparison: Comparison) -> ReportSection:
    rows = [_compared(one.metric.title, one) for one in comparison.group("firings")]
    return ReportSection("firings", "Firings in a game", ["", *_COMPARING], rows)


def _never(key: Key, sides: Sequence[Summary]) -> bool:
    return key in (NO_WINNER, UNFINISHED) and not any(side.measures[key].total for side in sides)


def _worths(analyses: Sequence[tuple[str, Analysis]]) -> ReportSection:
    rows, games = [], 0
    for at, analysis in analyses:
        for worth in analysis.worths:
            for way, gain in (("always", worth.always), ("by its hint", worth.by_hint)):
                if gain:
                    rows += _gain_rows(f"{at}{worth.offer.name}, {way}", gain, always_won_alone([analysis.summary]))
                    games = worth.games
    note = (
        f"From {counted(games, 'more game')} each way, with each seat on trial by turns. The other seats play as "
        "usual. A person who chooses the moment well may gain more."
    )
    return ReportSection("offers", "What an offer is worth", ["", "Never", "Taking", *_COMPARING[2:]], rows, [note])


def _gain_rows(label: str, gain: Gain, by_score: bool) -> list[ReportRow]:
    measures = (("wins", None if by_score and gain.score else gain.wins), ("score", gain.score))
    return [
        ReportRow([*_compared(f"{label}: {word}", one).cells[:-1], worth_direction(gain, one)], one.clear)
        for word, one in measures
        if one
    ]


def _own_rules(comparison: Comparison, advice: Advice) -> ReportSection:
    """The rules that only one side has."""
    looks = counting_looks(comparison.base) | counting_looks(comparison.changed)
    rows = []
    for one in sorted(comparison.group("firings"), key=lambda one: one.changed is None):
        if not (one.base and one.changed) and (measure := one.changed or one.base):
            turns = (comparison.changed if one.changed else comparison.base).measures[TURNS].value
            by_turn = formatting.amount(one.metric, measure.value / turns) if turns else "-"
            rows.append(
                ReportRow([_starred(one, looks), formatting.shown(measure), by_turn, formatting.direction(one)])
            )
    rest, rows = len(rows) - MOST_OWN_RULES_SHOWN, rows[:MOST_OWN_RULES_SHOWN]
    notes = [*_on_stars(rows), *([f"Not shown: {rest:,} more{advice.on_rows_left_out}"] if rest > 0 else [])]
    return ReportSection("own", "Rules added or removed", ["", "Times a game", "Times a turn", ""], rows, notes)


def _moved_rules(comparison: Comparison) -> ReportSection:
    """The few that moved most, by the turn."""
    moved, looks, rows = most_moved(comparison), counting_looks(comparison.changed), []
    shown = [group for group in moved if group[0].rate and group[0].rate.move >= SMALLEST_MOVE][:MOST_RULES_SHOWN]
    for one, *alike in shown:
        if rate := one.rate:
            label = _starred(one, looks) + (f" and {len(alike)} alike" if alike else "")
            rates = [formatting.amount(one.metric, value) for value in (rate.base, rate.changed)]
            change = f"{float(rate.changed / rate.base - 1):+,.0%}" if rate.base else "-"
            rows.append(ReportRow([label, *rates, change, formatting.direction(one)], True))
    notes = _on_stars(rows)
    smaller = sum(map(len, moved)) - sum(map(len, shown))
    same = sum(bool(one.interval) and not one.clear for one in comparison.group("firings"))
    if comparison.base.games >= FEWEST_GAMES and not comparison.identical:
        less = f"{counted(smaller, 'rule')} changed {'by less than these' if rows else 'a little'}. " if smaller else ""
        notes.append(f"{less}No clear difference in {counted(same, 'rule')}, once the games' length is allowed for.")
    header = ["", "Base", "House rule", "Change", ""] if rows else []
    return ReportSection("moved", "How often rules act, per turn", header, rows, notes)


def _starred(one: Difference, looks: set[str]) -> str:
    return one.metric.title + (" *" if one.metric.name in looks else "")


def _on_stars(rows: Sequence[ReportRow]) -> list[str]:
    return [_LOOKS] if any(" *" in row.cells[0] for row in rows) else []


def _on_score(summary: Summary) -> list[str]:
    if summary.variant.rules.checked.score and not summary.group("score"):
        return ["There are no scores, since 'score' has a fault in a game that is stopped before its end."]
    return [about] if (about := score_about(summary)) else []


def _measured(summary: Summary, groups: Sequence[str]) -> list[ReportRow]:
    rows = []
    for measure in (measure for group in groups for measure in summary.group(group)):
        total = "" if measure.metric.key == SEAT_GAP else f"{measure.total:,}"
        games = [total] if groups[0] in _COUNTED else []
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
    """A table for each main measure, with a row for each value that has it."""
    tables = [_worths([(_at(option, analysis), analysis) for analysis in analyses])]
    sides = [side for analysis in analyses for side in analysis.sides]
    fullest = max(analyses, key=lambda analysis: len(analysis.summary.variant.kinds))
    for key, measure in fullest.summary.measures.items():
        if _never(key, sides) or key.group in ("endings", "firings", "scores"):
            continue
        if key.group == "wins" and always_won_alone(sides) and fullest.summary.group("score"):
            continue
        header = _COMPARING if fullest.comparison else ["Share" if measure.metric.is_share else "Mean", "95% interval"]
        rows = []
        for analysis in (analysis for analysis in analyses if key in analysis.summary.measures):
            label, one = f"{option}={analysis.summary.variant.value}", analysis.summary.measures[key]
            if analysis.comparison:
                rows.append(_compared(label, analysis.comparison.differences[key]))
            else:
                rows.append(ReportRow([label, formatting.shown(one), formatting.span(one.metric, one.interval)]))
        tables.append(ReportSection("sweep", _swept_title(measure.metric), ["", *header], rows, swept=key))
    return [table for table in tables if table.rows]


def _swept_title(metric: Metric) -> str:
    return {"score": "Score", "bot_scores": f"{metric.title} scores"}.get(metric.key.group, metric.title)
