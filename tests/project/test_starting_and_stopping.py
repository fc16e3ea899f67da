"""The set-up and the command end well when the machine or the person gets in their way."""

import os
import shutil
import subprocess
import sys

import pytest

from project.packing import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, /dev/full and a shell")

# Runs the command, and presses Ctrl-C when a module is first looked for.
INTERRUPTING = """
import runpy, signal, sys, time
signal.signal(signal.SIGINT, signal.default_int_handler)

class Pressing:
    def press(self, *arguments):
        signal.raise_signal(signal.SIGINT)

def press(way):
    if way == "call":
        Pressing().press()
    elif way == "__del__":
        type("Dying", (), {way: Pressing.press})()
        for _ in range(6000):
            time.sleep(0.01)
    else:
        type("Owner", (), {"part": type("Part", (), {way: Pressing.press})()})

class Finder:
    def find_spec(self, name, *rest):
        if name == module:
            press(way)

module, way = sys.argv[1:]
sys.meta_path.insert(0, Finder())
sys.argv[1:] = ["list"]
runpy.run_module("rulerun", run_name="__main__")
"""
# Python as Debian has it without python3-venv, until the file `installed` is there.
LACKING_VENV = """#!/bin/sh
[ "$2" = venv ] || exit 0
mkdir -p "$3/bin" && ln -s "$0" "$3/bin/python" && [ -e installed ] && touch "$3/bin/pip"
"""


@pytest.mark.parametrize("when", [["click", "call"], ["rulerun.cli", "__set_name__"], ["rulerun.cli", "__del__"]])
def test_ctrl_c_in_the_first_moments_is_quiet(when):
    done = subprocess.run([sys.executable, "-c", INTERRUPTING, *when], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


@pytest.mark.parametrize("words", [["schema"], ["--help"], ["play", "pig", "--bots", "all", "--max-turns", "1"]])
def test_output_to_a_full_disk_is_one_line_of_error(words):
    with open("/dev/full", "w") as full:
        done = subprocess.run([sys.executable, "-m", "rulerun", *words], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Error: the output could not be written: No space left on device\n")


def test_closed_output_is_no_fault():
    command = [sys.executable, "-m", "rulerun", "simulate", "pig", "--games", "1", "--engine", "python"]
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(not shutil.which("make"), reason="make is not on the PATH")
def test_make_tries_again_after_it_failed_to_make_an_environment(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (python := tmp_path / "python").write_text(LACKING_VENV)
    python.chmod(0o755)

    def make():
        words = ["make", f"PYTHON={python}", "VENV=.venv", ".venv/.playing"]
        return subprocess.run(words, cwd=tmp_path, capture_output=True).returncode

    assert [make(), make()] == [2, 2]
    (tmp_path / "installed").touch()
    assert make() == 0 and (tmp_path / ".venv/bin/pip").exists()
