"""The job that measures a draft as `rulerun compare` does, or as `simulate` does if there is nothing to compare.

While it plays it reports figures, but no verdict: one that was tried at each look would be wrong far more often than
the stated 5%.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from time import monotonic

from rulerun.explaining.explanation import extended_by
from rulerun.lab.offer_trials import plan_trials, play_trials
from rulerun.lab.processes import ThisProcess
from rulerun.lab.reports.caveats import caveats
from rulerun.lab.reports.conclusions import conclusions
from rulerun.lab.reports.formatting import shown, span
from rulerun.lab.reports.sections import Command, details
from rulerun.lab.runner import Run, run_study
from rulerun.lab.statistics.analysis import Analysis, analyse
from rulerun.lab.statistics.intervals import share_interval
from rulerun.lab.statistics.measures import SEAT_GAP, Measure, Summary, histograms, summarise
from rulerun.lab.studies import Study, StudyRequest, comparison, simulation
from rulerun.lab.tallies import NO_WINNER, TURNS, UNFINISHED
from rulerun.ruleset.diagnostics import RulerunError
from rulerun.ruleset.messages import listed
from rulerun.ruleset.releases import bundled_ruleset
from rulerun.shell import command_line
from rulerun.web.view_json import Json, to_json
from rulerun.web.workshop.jobs.orders import Order
from rulerun.web.workshop.jobs.page_words import ADVICE, with_titles

LOOK_SECONDS = 0.3
BARS = 16


def work(order: Order) -> Json:
    study, plan = _plan(order)
    due = 0.0

    def look(run: Run) -> None:
        nonlocal due
        if run.tally.games and monotonic() >= due:
            order.report(plan | _figures(run))
            due = monotonic() + LOOK_SECONDS

    run = run_study(study, ThisProcess(), look=look)
    if run.fault:
        fault = run.fault.partition("\nThis happened in game")[0]
        raise RulerunError(f"Game {run.tally.games + 1:,} met a fault in the rules, so there are no odds.\n{fault}")
    if trials := plan_trials(run):
        order.report(plan | _figures(run) | {"measuring_offers": True})
        play_trials(trials, ThisProcess())
    (analysis,) = analyse(run, (), trials)
    return plan | _figures(run) | _verdicts(run, analysis)


def _plan(order: Order) -> tuple[Study, Json]:
    """House rules that the draft includes are played on both sides, unless it has nothing of its own."""
    document, games, seed = order.rules.document, order.settings["games"], order.settings["seed"]
    request = StudyRequest(order.draft, games=games, players=order.players, seed=seed, bundle=order.bundle)
    flags = ["--players", str(order.players), "--games", str(games), "--seed", str(seed)]
    plan, base = order.table | {"planned": games, "seed": seed, "draft": order.draft}, extended_by(order.rules)
    alone = plan | {"against": None, "command": command_line("rulerun", "simulate", order.draft, *flags)}
    included = [one for one in document.layers if one.outermost and one.owner == one.source.name != order.draft]
    kept = included if any(edit.place.source.name == order.draft for edit in document.edits) else []
    if base is None or not any(edit.place.source in document.own_sources for edit in document.edits):
        return simulation(request), alone
    try:
        study = comparison(replace(request, ruleset=base, house_rules=[order.draft], kept=[one.owner for one in kept]))
    except RulerunError as error:  # The game may not take this many players without the draft.
        return simulation(request), alone | {"note": f"There is nothing to compare with: {error}."}
    against = study.variants[0].rules.name + (f" with {listed([one.name for one in kept], 'and')}" if kept else "")
    named = bundled_ruleset(base) if base in order.bundle.bundled else base
    command = None if kept else command_line("rulerun", "compare", named, "--with", order.draft, *flags)
    return study, plan | {"against": against, "command": command}


def _point(measure: Measure) -> Json:
    low, high = measure.interval or (measure.value, measure.value)
    words = {"shown": shown(measure), "span": span(measure.metric, measure.interval)}
    return {"value": float(measure.value), "low": float(low), "high": float(high)} | words


def _figures(run: Run) -> Json:
    """Each figure is given for each side, the one with the draft last."""
    sides = [summarise(run.study, run.tally, index) for index in range(len(run.study.variants))]
    games, seats = run.tally.games, sides[-1].variant.rules.world.seats
    rows = [(one.metric.key, seat.title, seat.look) for one, seat in zip(sides[-1].group("wins"), seats, strict=False)]
    wins = [
        {"title": title, "look": to_json(look), "sides": [_point(side.measures[key]) for side in sides]}
        for key, title, look in rows
    ]
    for key, title in ((NO_WINNER, "Nobody"), (UNFINISHED, "Unfinished")):
        if any(side.measures[key].total for side in sides):
            wins.append({"title": title, "sides": [_point(side.measures[key]) for side in sides]})
    lengths = [
        {
            "first": bars[0].first,
            "last": bars[0].last,
            "sides": [{"value": bar.games / games} | share_interval(bar.games, games)._asdict() for bar in bars],
        }
        for bars in zip(*histograms(sides, BARS), strict=True)
    ]
    return {"games": games, "wins": wins, "turns": [_point(side.measures[TURNS]) for side in sides], "lengths": lengths}


def _verdicts(run: Run, analysis: Analysis) -> Json:
    titled = partial(with_titles, run.study.variants[-1].rules)
    tables = [
        {
            "title": section.title,
            "header": section.header,
            "rows": [{"cells": list(map(titled, row.cells)), "marked": row.marked} for row in section.rows],
            "notes": [titled(note) for note in section.notes if not isinstance(note, Command)],
        }
        for section in details(run, analysis, ADVICE)
    ]
    return {
        "conclusions": [titled(line) for line in conclusions(analysis, advice=ADVICE) or _in_brief(analysis.summary)],
        "caveats": [titled(caveat.sentence) for caveat in caveats(run, analysis, ADVICE)],
        "tables": tables,
    }


def _in_brief(summary: Summary) -> list[str]:
    """What is said of a game that is played alone."""
    lines = [
        f"A game takes {shown(summary.measures[TURNS])} turns on average, and a typical one {summary.length_at(0.5):,}."
    ]
    if (gap := summary.measures.get(SEAT_GAP)) and gap.interval:
        wins = sorted(
            zip(summary.group("wins"), summary.variant.rules.world.seats, strict=False), key=lambda one: one[0].total
        )
        (least, last), (most, first) = wins[0], wins[-1]
        uneven = (
            f"The seats are not even: {first.title} wins {shown(most)} of the games, and {last.title} {shown(least)}."
        )
        lines.append(uneven if gap.interval.low > 0 else "There is no clear difference between the seats.")
    return lines
