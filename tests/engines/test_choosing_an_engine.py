"""`--engine`, and what happens where wasmtime cannot be loaded."""

import os
import re
import subprocess
import sys

import pytest

SIMULATE = "simulate jumanji --games 60 --seed 1"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "wasmtime.py").write_text("open('imported', 'w')\nraise OSError('no library for this machine')\n")

    def run(words, broken=True):
        env = os.environ | ({"PYTHONPATH": str(tmp_path)} if broken else {})
        command = [sys.executable, "-P", "-m", "rulerun", *words.split()]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, stdin=subprocess.DEVNULL)

    return run


@pytest.mark.parametrize("words", [f"{SIMULATE} --jobs 2", "play tic-tac-toe --bots all --bot search:20 --seed 1"])
def test_without_wasmtime_the_result_is_the_same_and_one_line_says_so(run, words):
    slow, fast = run(words), run(words, broken=False)
    texts = [re.sub(r"\S+\.jsonl", "the save", one.stdout) for one in (slow, fast)]
    assert (slow.returncode, fast.stderr) == (0, "") and texts[0] == texts[1]
    assert (
        slow.stderr
        == "wasmtime cannot be loaded (no library for this machine), so bots play on the slower Python engine.\n"
    )


def test_the_playtest_is_ten_times_as_large_with_it(run):
    slow, fast = run("validate jumanji"), run("validate jumanji", broken=False)
    few, many = (
        int(re.search("played ([0-9,]+) games: no faults", one.stdout)[1].replace(",", "")) for one in (slow, fast)
    )
    assert few > 400 and many >= 10 * few and len(slow.stderr.splitlines()) == 1


def test_asking_for_the_native_engine_without_it_is_an_error(run):
    result = run(f"{SIMULATE} --engine native")
    assert result.returncode == 2 and "no native engine" in result.stderr and "Traceback" not in result.stderr


@pytest.mark.parametrize(
    "words",
    [
        "validate --static jumanji",
        "play jumanji --bots all",
        f"{SIMULATE} --engine python",
        "validate pig --engine python",
    ],
)
def test_these_never_import_it(run, tmp_path, words):
    assert run(words).returncode == 0
    assert not (tmp_path / "imported").exists()
