import gc
import json
import os
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import psutil
import pytest

from rulerun.lab import processes, runner
from rulerun.lab.processes import ThisProcess, local_workers
from rulerun.lab.runner import run_study
from rulerun.lab.studies import StudyRequest, simulation

posix = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
SPAWNING = "import multiprocessing, rulerun.cli; multiprocessing.set_start_method('spawn'); rulerun.cli.main()"


def test_one_seed_gives_one_result_for_any_jobs_and_batches(bench, monkeypatch):
    rule = bench.house_rule(
        "dice: {big: {sides: 900}}\ntriggers:\n  end:\n    about: More endings than are kept.\n    after: cheer\n"
        '    do: |\n      let n = roll(big)\n      win(active, "number {n}")'
    )

    def outputs(jobs):
        found = bench.json("compare", "--with", rule, "--sweep", "goal=9,12", "--jobs", jobs, "--csv", "x", "--force")
        return json.dumps(found), Path("x").read_bytes()

    alone = outputs(1)
    assert outputs(3) == alone
    monkeypatch.setattr(runner, "MOST_IN_BATCH", 12)
    assert outputs(2) == alone


def test_spawned_workers_get_the_same_result(bench):
    words = ["simulate", "hop.yaml", "--set", "goal=9", "--games", "400", "--seed", "1", "--jobs", "2", "--json"]
    printed = subprocess.run([sys.executable, "-c", SPAWNING, *words], capture_output=True, check=True).stdout
    assert json.loads(printed) == bench.json("simulate", "--set", "goal=9")


def test_memory_does_not_grow_with_the_games(bench, monkeypatch):
    monkeypatch.setattr(runner, "MOST_IN_BATCH", 50)
    held = []

    def weigh(games):
        if (not held and games >= 500) or games == 5000:
            gc.collect()  # This also empties Python's own free lists, which would count as memory in use.
            held.append(tracemalloc.get_traced_memory()[0])

    tracemalloc.start()
    try:
        run_study(simulation(StudyRequest("hop.yaml", games=5000)), ThisProcess(), weigh, lambda numbers, rows: None)
    finally:
        tracemalloc.stop()
    early, late = held
    assert late < early + 20_000


def test_a_killed_worker_is_a_message(bench):
    others = set(psutil.Process().children())
    killed = []

    def kill_one(games):
        if games and not killed:
            ours = [
                one for one in psutil.Process().children() if one not in others and "tracker" not in str(one.cmdline())
            ]
            killed.append(ours[0])
            ours[0].kill()

    with local_workers(2) as workers:
        run = run_study(simulation(StudyRequest("hop.yaml", games=10**9)), workers, kill_one)
    assert "worker process was ended" in run.fault and run.tally.games > 0


DYING_IN_AN_ANSWER = """
import os, rulerun.cli
from multiprocessing.connection import Connection

parent, send = os.getpid(), Connection._send

def send_half(pipe, data):
    if os.getpid() == parent:
        return send(pipe, data)
    send(pipe, data[: len(data) // 2])
    os._exit(1)

Connection._send = send_half
rulerun.cli.main()
"""
forking = pytest.mark.skipif(not processes.will_fork(), reason="workers must inherit a patch")


@forking
def test_a_worker_that_dies_halfway_through_an_answer_is_a_message(bench):
    words = ["simulate", "hop.yaml", "--games", "400", "--jobs", "2"]
    ran = subprocess.run([sys.executable, "-c", DYING_IN_AN_ANSWER, *words], capture_output=True, text=True, timeout=60)
    assert ran.returncode == 1 and "worker process was ended" in ran.stderr and "Traceback" not in ran.stderr


@forking
def test_a_bug_in_a_worker_is_raised_with_its_place(bench, monkeypatch):
    def buggy_batch(*batch):
        raise KeyError("bug")

    monkeypatch.setattr(processes, "play_batch", buggy_batch)
    with local_workers(2) as workers, pytest.raises(KeyError, match="in buggy_batch"):
        run_study(simulation(StudyRequest("hop.yaml", games=10)), workers)


def written():
    return [path for path in Path().iterdir() if path.suffix != ".yaml"]


@pytest.fixture
def endless(bench):
    """Starts a run that would take days, and waits until some of its games are done."""
    started = []

    def start(*launch, jobs, more=""):
        words = f"simulate hop.yaml --games 10000000000 --seed 1 --jobs {jobs} --json --csv games.csv {more}".split()
        process = subprocess.Popen(
            [sys.executable, *launch, *words],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits it ignored.
        )
        started.append(process)
        while process.poll() is None and not any(path.stat().st_size > 1000 for path in written()):
            time.sleep(0.02)
        return process

    yield start
    for process in started:
        process.kill()
        process.wait()


@posix
@pytest.mark.parametrize(("launch", "jobs"), [(["-m", "rulerun"], 1), (["-m", "rulerun"], 2), (["-c", SPAWNING], 2)])
def test_ctrl_c_gives_the_games_done_so_far(bench, endless, launch, jobs):
    process = endless(*launch, jobs=jobs)
    os.killpg(process.pid, signal.SIGINT)
    printed, said = process.communicate(timeout=60)
    found = json.loads(printed)
    assert process.returncode == 130
    assert said == f"Interrupted after {found['games']:,} of 10,000,000,000 games.\n"
    assert found == bench.json("simulate", "--games", found["games"]) | {"complete": False}
    assert len(Path("games.csv").read_text().splitlines()) == found["games"] + 1


@posix
def test_workers_do_not_outlive_a_killed_run(endless):
    process = endless("-m", "rulerun", jobs=2)
    process.kill()
    assert process.communicate(timeout=60)[0] == ""  # The pipe stays open for as long as any worker lives.


@posix
@pytest.mark.parametrize(("name", "jobs", "old"), [("SIGTERM", 2, ""), ("SIGTERM", 1, "mine"), ("SIGHUP", 1, "")])
def test_a_run_that_is_told_to_end_leaves_no_unfinished_file(endless, name, jobs, old):
    if old:
        Path("games.csv").write_text(old)
    process = endless("-m", "rulerun", jobs=jobs, more="--engine python" + " --force" * bool(old))
    process.send_signal(signal.Signals[name])
    assert (process.communicate(timeout=60), process.returncode) == (("", ""), -signal.Signals[name])
    assert [path.read_text() for path in written()] == [old] * bool(old)
