"""What the native engine cannot play goes to Python, and nothing makes it grow or keeps it from stopping."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

from engines.comparing import compared
from language.writing import rules_of
from rulerun import RuleFault
from rulerun.bots.series import no_results, play_series

HEADER = """
rulerun: 1
name: Test
players: {min: 2, max: 2}
state: {game: {n: {default: 0}, words: {default: ""}, kept: {type: list of text}}}
figures: {last: {is: n}}
values:
  down: {takes: {k: number}, gives: number, is: 0 if k == 0 else 1 + down(k - 1)}
  pairs: {is: sum(count(b in 1..3 where b > n) for a in 1..3)}
actions:
  turn:
    takes: {who: player}
    do: |
"""


def turn(*lines):
    return HEADER + "".join(f"      {line}\n" for line in lines)


def played(rules, engine, games=3, turns=4):
    results = no_results(rules)
    try:
        play_series(rules, ["random"] * 2, range(games), turns, results, engine)
    except RuleFault as fault:
        return results, str(fault)
    return results, ""


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        (["n = down(150)"], "same"),
        (["n = down(5000)"], "rule-loop"),
        (["while true: n = 1"], "rule-loop"),
        (["let l = [1]", "while true: l += l"], "too-large"),
        (["n = 1 / pick(0..3)"], "divide-by-zero"),
        (["n = (pick(-9..9) / pick([-4, 3, 4])) * 100 + pick(-9..9) % pick([-4, 3, 4])"], "same"),
        (["let big = 1000000000000", "n = (big + n) * (big + 1) * big % 1000"], None),
        (["n = pairs", "n = n - pairs", "n += pairs"], "same"),
        (["n = pick(-999..999)", 'win(who, "after {n} \u00e9\U0001f3b2 {players}")'], "same"),
    ],
)
def test_results_and_faults_read_the_same(lines, verdict):
    rules = rules_of(turn(*lines))
    assert played(rules, "native") == played(rules, "python")
    assert verdict is None or compared(rules, ["random"] * 2, 0, 4) == verdict


def test_many_different_reasons_are_all_kept():
    rules = rules_of(turn("n = pick(1..5000)", 'tie("the reason is number {n}")'))
    native, _ = played(rules, "native", 600)
    assert native == played(rules, "python", 600)[0] and len(set(native.outcomes)) > 500


def test_a_long_game_keeps_its_state_and_does_not_grow():
    lines = 'words = "{n} {1..200}"', 'kept = [words, "{n}"] + (one in kept where one == "7")', "n += 1"
    rules = rules_of(turn(*lines))
    assert compared(rules, ["random"] * 2, 0, 400) == "same"  # The arena is swept several times.
    before = psutil.Process().memory_info().rss
    results, _ = played(rules, "native", 2, 30_000)  # This would take some 600 MB if nothing were freed.
    assert results.figures == [[30_000, 30_000]]
    assert psutil.Process().memory_info().rss - before < 40 * 2**20


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_ctrl_c_is_heard_in_the_middle_of_a_game(tmp_path):
    (tmp_path / "game.yaml").write_text(turn("n = 1"))
    program = """
import rulerun, signal
from rulerun.bots.series import compile_for, no_results, play_series
signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background starts with it ignored.
compile_for(rules := rulerun.load("game.yaml"), ["random"] * 2, "native")
try:
    print(flush=True)
    play_series(rules, ["random"] * 2, range(1), 10**12, no_results(rules), "native")
except KeyboardInterrupt:
    print("heard")
"""
    with subprocess.Popen([sys.executable, "-c", program], cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.5)
        process.send_signal(signal.SIGINT)
        try:
            assert process.communicate(timeout=120)[0] == "heard\n"
        finally:
            process.kill()
