"""Declares the flags of `simulate` and `compare`, runs their study and prints its report."""

from __future__ import annotations

import json
import os
import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

import click

from rulerun.cli.shared.flags import F, FilePath, bot_flag, engine_flag, ruleset_flags
from rulerun.ruleset.diagnostics import RulerunError, UsageError
from rulerun.shell import ci_safe, ci_safe_json

if TYPE_CHECKING:
    from rulerun.lab.offer_trials import Trial
    from rulerun.lab.runner import Run, Workers
    from rulerun.lab.statistics.analysis import Analysis
    from rulerun.lab.studies import Study, StudyRequest

INTERRUPTED = 130  # the exit status that shells give a command ended by Ctrl-C

_FILE = FilePath(dir_okay=False, readable=False, path_type=Path)
_FLAGS = (
    click.argument("ruleset"),
    ruleset_flags,
    click.option(
        "--games", type=click.IntRange(1, 10**12), default=1000, show_default=True, metavar="N", help="Games to play."
    ),
    click.option("--players", type=int, metavar="N", help="Players in a game.  [default: the most allowed]"),
    bot_flag,
    click.option("--rotate", is_flag=True, help="Move the bots one seat on in each game, and say which bot wins."),
    click.option("--seed", type=int, metavar="S", help="Gives the same result every time.  [default: a new one]"),
    click.option(
        "--max-turns",
        type=click.IntRange(1),
        default=2000,
        show_default=True,
        metavar="N",
        help="Stop a game after this many turns.",
    ),
    click.option(
        "--sweep",
        multiple=True,
        metavar="OPTION=A..B",
        help="Play each value of an option, or of 'players'. Add a step, as A..B:STEP, or list them, as A,B,C.",
    ),
    click.option(
        "--require",
        multiple=True,
        metavar="CONDITION",
        help='Exit with 1 unless this holds, such as "wins <= 30%" or "turns < 60". May be repeated.',
    ),
    click.option(
        "--jobs", type=click.IntRange(1, 1024), metavar="J", help="Processes to play in.  [default: one for each core]"
    ),
    click.option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is here."),
    engine_flag,
    click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables."),
    click.option("--csv", type=_FILE, metavar="FILE", help="Write a row for each game."),
    click.option("--report", type=_FILE, metavar="FILE.html", help="Write one web page with plots."),
    click.option("--force", is_flag=True, help="Let --csv and --report replace a file."),
)


def measuring_flags(command: F) -> F:
    """Passes the keyword arguments of `measure`."""
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


def measure(
    plan: Callable[[StudyRequest], Study],
    *,
    kinds: Sequence[str],
    seed: int | None,
    sweep: Sequence[str],
    require: Sequence[str],
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
    csv: Path | None,
    report: Path | None,
    force: bool,
    **asked: Any,
) -> None:
    from rulerun.lab.offer_trials import plan_trials, play_trials
    from rulerun.lab.reports.exports import GameRows
    from rulerun.lab.reports.output_files import OutputFile, removed_if_terminated
    from rulerun.lab.runner import run_study
    from rulerun.lab.statistics.analysis import analyse
    from rulerun.lab.statistics.conditions import read_condition
    from rulerun.lab.studies import StudyRequest
    from rulerun.lab.sweeps import Sweep

    if len(sweep) > 1:
        raise UsageError("a run sweeps one option; give the others a value with --set")
    if jobs and cluster is not None:
        raise UsageError("--jobs is for this machine and --cluster for others; give only one of them")
    if csv and report and os.path.realpath(csv) == os.path.realpath(report):
        raise UsageError("--csv and --report need a file each")
    seed = secrets.randbelow(10**6) if seed is None else seed
    study = plan(StudyRequest(**asked, bots=kinds, seed=seed, sweep=Sweep.parse(sweep[0]) if sweep else None))
    conditions = [read_condition(text, study) for text in require]
    draw_page = _page_drawer() if report else None
    with ExitStack() as files:
        table, page = (
            files.enter_context(closing(OutputFile(path, force))) if path else None for path in (csv, report)
        )
        files.enter_context(removed_if_terminated([output for output in (table, page) if output]))
        with _workers(study, jobs, cluster) as workers:
            with _progress_bar(study.games) as progress:
                run = run_study(study, workers, progress, GameRows(study, table).write if table else None)
            if trials := plan_trials(run):
                with _progress_bar(sum(trial.study.games for trial in trials), "games to measure offers") as progress:
                    play_trials(trials, workers, progress)
        analyses = analyse(run, conditions, trials) if run.tally.games else []
        if analyses and table:
            table.keep()
        if analyses and page and draw_page:
            page.write(draw_page(run, analyses))
            page.keep()
    if analyses:
        _print(run, analyses, trials, as_json)
    _conclude(run, analyses, trials, [output.problem for output in (table, page) if output])


def _conclude(run: Run, analyses: Sequence[Analysis], trials: Sequence[Trial], problems: Sequence[str]) -> None:
    """Says what went wrong, if anything, and sets the exit status."""
    lost = [trial.run.fault for trial in trials if trial.run and trial.run.workers_lost]
    if faults := [text for text in (*problems, run.fault, *lost) if text]:
        raise RulerunError("\n".join(faults))
    if run.tally.games < run.study.games:
        click.echo(f"Interrupted after {run.tally.games:,} of {run.study.games:,} games.", err=True)
        sys.exit(INTERRUPTED)
    if not all(trial.ended for trial in trials):
        click.echo("Interrupted before every offer was measured.", err=True)
        sys.exit(INTERRUPTED)
    if not all(verdict.met for analysis in analyses for verdict in analysis.verdicts):
        sys.exit(1)


def _print(run: Run, analyses: Sequence[Analysis], trials: Sequence[Trial], as_json: bool) -> None:
    if as_json:
        from rulerun.lab.reports.exports import json_report

        click.echo(ci_safe_json(json.dumps(json_report(run, analyses, trials), indent=2)))
    else:
        from rulerun.lab.reports.text_report import text_report

        click.echo(ci_safe(text_report(run, analyses, "█" if "utf" in (sys.stdout.encoding or "").lower() else "#")))


def _page_drawer() -> Callable[[Run, Sequence[Analysis]], str]:
    try:
        from rulerun.lab.reports.html_report import html_report
    except ModuleNotFoundError as error:
        if not (error.name or "").startswith("matplotlib"):
            raise
        raise UsageError("--report needs matplotlib; install rulerun with its 'plot' extra") from None
    return html_report


def _workers(study: Study, jobs: int | None, cluster: str | None) -> AbstractContextManager[Workers]:
    if cluster is not None:
        from rulerun.lab.cluster import cluster_workers

        return cluster_workers(cluster, lambda notice: click.echo(notice, file=sys.stderr))
    from rulerun.lab.processes import cores, local_workers, will_fork

    if will_fork():
        study.compile()
    return local_workers(min(jobs or cores(), study.games))


@contextmanager
def _progress_bar(games: int, what: str = "games") -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), "{task.completed:,} of {task.total:,} " + what, TimeRemainingColumn(), "left")
    # No thread of its own refreshes the bar, since the workers may be forked from this process.
    with Progress(*columns, console=Console(stderr=True), auto_refresh=False, transient=True) as bar:
        task, due = bar.add_task("", total=games), 0.0

        def advance(done: int) -> None:
            nonlocal due
            if monotonic() >= due:
                bar.update(task, completed=done, refresh=True)
                due = monotonic() + 0.1

        yield advance
