"""Compares the time of `rulerun explain` with that of `rulerun validate`, on short house rules for jailbreak-town."""

from __future__ import annotations

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from startup import seconds

GOAL = 2.0
HEADER = "rulerun: 1\nname: Trial\nextends: jailbreak-town\ntriggers:\n  trial:\n    about: A rule to be timed.\n"
RULES = {
    "acts often": ("after: kill", "if: who.kills % 5 == 0", "do: |", "  gain_life(who, 1)"),
    "acts late in a game": ("before: airlift", "if: who.life > 0", "do: |", "  who.bullets += 1"),
    "is an offer that bots pass": ("during: turn", "may: who", "prefer: -1", "do: who.bullets += 1"),
    "never acts": ("after: kill", "if: who.life > 9", "do: |", "  who.bullets += 1"),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs, worst = parser.parse_args().runs, 0.0
    print("| A rule that | validate, s | explain, s | Ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in RULES.items():
            (path := Path(folder, "trial.yaml")).write_text(HEADER + "".join(f"    {line}\n" for line in lines))
            rounds = [
                [seconds(["-m", "rulerun", one, str(path)]) for one in ("validate", "explain")] for _ in range(runs)
            ]
            validate, explain = (statistics.median(times) for times in zip(*rounds, strict=True))
            worst = max(worst, explain / validate)
            print(f"| {name} | {validate:.1f} | {explain:.1f} | {explain / validate:.2f} |", flush=True)
    return int(worst > GOAL)


if __name__ == "__main__":
    sys.exit(main())
