import json
import logging
import socket
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from rulerun.lab import cluster
from rulerun.lab.cluster import cluster_workers
from rulerun.lab.processes import ThisProcess
from rulerun.lab.runner import run_study
from rulerun.lab.studies import StudyRequest, comparison

distributed = pytest.importorskip("distributed")

# Dask serves its health pages at the dashboard's address even with the dashboard off.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def dask(tmp_path_factory):
    """Starts Dask commands in a folder that holds none of the rule files."""
    folder, started = tmp_path_factory.mktemp("cluster"), []

    def start(*words):
        command = [sys.executable, "-m", "dask", *words, *LOOPBACK, "--scheduler-file", "scheduler.json"]
        started.append(subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        return started[-1]

    start.file = folder / "scheduler.json"
    yield start
    for process in started:
        process.kill()
        process.wait()


def address_in(file: Path, scheduler):
    while scheduler.poll() is None:
        try:
            return json.loads(file.read_text())["address"]
        except (FileNotFoundError, ValueError):
            time.sleep(0.05)
    pytest.fail("the scheduler did not start")


def test_a_cluster_that_loses_a_worker_gives_the_result_of_one_process(bench, dask, monkeypatch, caplog):
    scheduler = dask("scheduler", "--port", "0")
    workers = [dask("worker", "--no-nanny", "--nthreads", "1", "--local-directory", ".") for _ in range(2)]
    address, rule = address_in(dask.file, scheduler), bench.house_rule("set: {goal: 15}")
    study = comparison(StudyRequest("hop.yaml", [rule], games=600_000, seed=5, engine="native"))
    killed_at = []

    def kill_midway(games):
        if games > study.games // 4 and not killed_at:
            workers[0].kill()
            killed_at.append(games)

    with distributed.Client(address, set_as_default=False) as watcher:
        watcher.wait_for_workers(2, timeout=120)
        with cluster_workers(address, print) as remote:
            run = run_study(study, remote, kill_midway)
        assert len(watcher.nthreads()) == 1
    assert killed_at[0] < study.games // 2
    assert run == run_study(study, ThisProcess())

    flags = ["compare", "hop.yaml", "--with", rule, "--games", 300, "--seed", 1]
    assert bench.run(*flags, "--cluster", address).stdout == bench.run(*flags, "--jobs", 1).stdout != ""

    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 3)
    monkeypatch.setattr(logging.getLogger("distributed"), "handlers", [caplog.handler])
    caplog.clear()
    with cluster_workers(address, print) as remote:
        cut_off = run_study(replace(study, games=10**9), remote, lambda games: games and scheduler.kill())
    assert "scheduler was lost" in cut_off.fault and cut_off.tally.games > 0
    assert caplog.messages == []


def test_no_scheduler_is_a_message(bench, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = bench.run("simulate", "hop.yaml", "--cluster", f"127.0.0.1:{deaf.getsockname()[1]}", "--csv", "x")
    assert result.exit_code == 2 and "no Dask scheduler answers" in result.stderr and not Path("x").exists()


def test_an_empty_address_starts_no_cluster(bench):
    result = bench.run("simulate", "hop.yaml", "--cluster", "")
    assert result.exit_code == 2 and "needs the address" in result.stderr
