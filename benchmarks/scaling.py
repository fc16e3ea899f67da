"""Measures how `simulate` scales: with jobs, beside a bare process pool, and with the number of games.

Run it on a quiet machine with two cores or more: python benchmarks/scaling.py
"""

from __future__ import annotations

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache, partial

import click
import psutil  # type: ignore[import-untyped]

import rulerun
from rulerun.bots.series import no_results, play_series
from rulerun.lab.processes import local_workers
from rulerun.lab.runner import run_study
from rulerun.lab.studies import Study, StudyRequest, simulation

LEAST_GAIN = 0.9  # of what the bare pool gains
MOST_TIME, MOST_MEMORY = 11, 1.1  # for ten times the games

loaded = cache(rulerun.load)


def bare_games(ruleset: str, seeds: range) -> None:
    rules = loaded(ruleset)
    kinds = ["hinted"] * rules.max_players
    for start in range(0, len(seeds), 10_000):
        play_series(rules, kinds, seeds[start : start + 10_000], 2000, no_results(rules))


def bare_run(ruleset: str, seeds: range, jobs: int) -> None:
    """The same games with no tally, and one equal share for each process."""
    if jobs == 1:
        return bare_games(ruleset, seeds)
    with ProcessPoolExecutor(jobs) as pool:
        shares = [seeds[len(seeds) * job // jobs : len(seeds) * (job + 1) // jobs] for job in range(jobs)]
        list(pool.map(partial(bare_games, ruleset), shares))


def lab_run(study: Study, jobs: int) -> None:
    with local_workers(jobs) as workers:
        run = run_study(study, workers)
    if run.tally.games < study.games:
        raise SystemExit(run.fault or "Interrupted.")


def seconds(work: Callable[[], None]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def whole_command(ruleset: str, games: int, jobs: int) -> tuple[float, float]:
    """The seconds that the command takes, and the most MiB that it and its workers hold at once."""
    words = ["simulate", ruleset, "--games", str(games), "--jobs", str(jobs), "--seed", "1", "--json"]
    began, peak = time.perf_counter(), 0
    with psutil.Popen([sys.executable, "-m", "rulerun", *words], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(one.memory_info().rss for one in [process, *process.children(recursive=True)]))
            time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"rulerun {' '.join(words)} failed.")
    return time.perf_counter() - began, peak / 2**20


@click.command()
@click.option("--ruleset", default="jumanji", show_default=True)
@click.option("--games", type=click.IntRange(2), default=200_000, show_default=True)
@click.option("--jobs", type=click.IntRange(2), default=2, show_default=True)
@click.option("--rounds", type=click.IntRange(1), default=5, show_default=True, help="The median round counts.")
def main(ruleset: str, games: int, jobs: int, rounds: int) -> None:
    """Exits with 1 if a target is missed."""
    study = simulation(StudyRequest(ruleset, games=games, seed=1))
    seeds = study.seeds(range(games))
    bare_games(ruleset, seeds[:1])  # Both sides compile their rules before the clock starts.
    study.compile()
    runs = [partial(bare_run, ruleset, seeds, 1), partial(lab_run, study, 1)]
    runs += [partial(bare_run, ruleset, seeds, jobs), partial(lab_run, study, jobs)]
    timed = [[seconds(run) for run in runs] for _ in range(rounds)]
    bare_one, lab_one, bare_many, lab_many = map(statistics.median, zip(*timed, strict=True))
    bare_gain, lab_gain = bare_one / bare_many, lab_one / lab_many
    print(f"{ruleset}, {games:,} games, median of {rounds}")
    print(f"  bare pool   1 job {bare_one:6.2f} s   {jobs} jobs {bare_many:6.2f} s   gain {bare_gain:.2f}x")
    print(f"  simulate    1 job {lab_one:6.2f} s   {jobs} jobs {lab_many:6.2f} s   gain {lab_gain:.2f}x")
    print(f"  simulate gains {lab_gain / bare_gain:.0%} of what the pool gains (at least {LEAST_GAIN:.0%})")

    few, many = whole_command(ruleset, games, jobs), whole_command(ruleset, 10 * games, jobs)
    longer, larger = many[0] / few[0], many[1] / few[1]
    print(f"The whole command, {jobs} jobs")
    for count, (took, memory) in ((games, few), (10 * games, many)):
        print(f"  {count:>9,} games {took:7.2f} s {memory:6.1f} MiB")
    print(f"  {longer:.2f}x the time (at most {MOST_TIME}x), {larger:.2f}x the memory (at most {MOST_MEMORY}x)")
    if lab_gain < LEAST_GAIN * bare_gain or longer > MOST_TIME or larger > MOST_MEMORY:
        raise SystemExit("A target is missed.")


if __name__ == "__main__":
    main()
