"""Compares the time of `rulerun validate --static` with that of starting Python and importing its libraries."""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import time

GOAL = 5.0


def seconds(arguments: list[str]) -> float:
    """The processor time of one run, which a busy machine disturbs less. Windows gives only the clock's."""
    before, began = os.times(), time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    spent = after.children_user + after.children_system - before.children_user - before.children_system
    return spent or time.perf_counter() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", nargs="?", default="jailbreak-town")
    parser.add_argument("--runs", type=int, default=11)
    given = parser.parse_args()
    commands = (
        ["-c", "import yaml, lark, jsonschema, click"],
        ["-m", "rulerun", "validate", "--static", given.ruleset],
    )
    rounds = [[seconds(command) for command in commands] for _ in range(given.runs + 1)]
    # The first round only fills the caches of bytecode and of the grammar.
    imports, validate = (statistics.median(times) for times in zip(*rounds[1:], strict=True))
    print(f"importing yaml, lark, jsonschema and click: {imports:.2f} s")
    print(f"rulerun validate --static {given.ruleset}: {validate:.2f} s")
    print(f"ratio of the medians of {given.runs} runs: {validate / imports:.1f} (the goal is at most {GOAL:.0f})")
    return int(validate / imports > GOAL)


if __name__ == "__main__":
    sys.exit(main())
