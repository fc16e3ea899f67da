"""Measures how quickly, and in how much memory, a file past a limit is refused; and how loading grows with size.

It needs Linux or macOS.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import yaml
from excess import CASES, FLOODS, HEADER, LARGEST

import rulerun
from rulerun.bots.matches import play_match

MOST_SECONDS, MOST_MIB = 5, 1024
TIMES, MOST_GROWTH = 10, 13
TURNS = 10
LOAD = """
import sys, time, rulerun
rulerun.load("pig").watched
began = time.process_time()
rulerun.load(sys.argv[1]).watched
print(time.process_time() - began)
"""


def refusal(path: Path, code: str) -> tuple[float, float]:
    """The seconds and the peak MiB of the whole `validate` command, playtest included."""
    words = [sys.executable, "-m", "rulerun", "validate", "--format", "json", str(path)]
    began = perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        assert process.stdout
        found = json.load(process.stdout)
        peak = os.wait4(process.pid, 0)[2].ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if code not in [one["code"] for one in found]:
        raise SystemExit(f"a file was not refused with {code}: {found}")
    return perf_counter() - began, peak


def enlarged(times: int) -> str:
    """`jailbreak-town` in one file, with its rules, cards and tiles so many times over, under names of their own."""
    game: Any = rulerun.load("jailbreak-town").document.root.plain()
    groups = [game["actions"], game["values"], game["triggers"], *game["cards"].values(), *game["tiles"].values()]
    originals = [dict(group) for group in groups]
    names = re.compile(rf"\b({'|'.join(name for group in groups for name in group)})\b")

    def copy(part: Any, number: int, key: str = "") -> Any:
        if isinstance(part, dict):
            return {copy(name, number): copy(inner, number, name) for name, inner in part.items()}
        if not isinstance(part, str):
            return part
        unlike = (
            f"  # {number}" if key in ("do", "effect", "if", "is", "to", "prefer") else ""
        )  # for the parser's cache
        return names.sub(rf"\1_{number}", part.rstrip()) + unlike

    for number in range(1, times):
        for group, original in zip(groups, originals, strict=True):
            group.update(copy(original, number))
        for action, takes in (("setup", ""), ("turn", "who")):
            game["triggers"][f"then_{action}_{number}"] = {"after": action, "do": f"{action}_{number}({takes})"}
    return yaml.safe_dump({"rulerun": 1, **game}, sort_keys=False, width=10**6)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        path, measured = Path(folder, "rules.yaml"), {}
        for name, (body, code) in (CASES | {name: (body, "too-many-faults") for name, body in FLOODS.items()}).items():
            path.write_text(HEADER + body, encoding="utf-8")
            measured[name] = refusal(path, code)
            print(f"{name:24} {code:14} {measured[name][0]:5.1f} s {measured[name][1]:5.0f} MiB", flush=True)
        slowest, largest = map(max, zip(*measured.values(), strict=True))
        print(f"{len(measured)} refusals: at most {slowest:.1f} s and {largest:.0f} MiB")
        print(f"(the goals are {MOST_SECONDS} s and {MOST_MIB:,} MiB)")

        for name, body in LARGEST.items():
            path.write_text(HEADER + body, encoding="utf-8")
            began = perf_counter()
            play_match(rulerun.load(path), ["hinted"] * 2, 1, TURNS)
            print(f"the largest {name}: loaded and played for {TURNS} turns in {perf_counter() - began:.1f} s")

        loads = []
        for times in (1, TIMES):
            size = path.write_text(enlarged(times), encoding="utf-8")
            runs = [float(subprocess.check_output([sys.executable, "-c", LOAD, path])) for _ in range(5)]
            loads.append(median(runs))
            print(
                f"jailbreak-town {times:2} times: {size:7,} characters, read, checked and compiled in {loads[-1]:.2f} s"
            )
    print(f"{loads[1] / loads[0]:.1f} times as long (the goal is about {TIMES}, and at most {MOST_GROWTH})")
    return int(slowest > MOST_SECONDS or largest > MOST_MIB or loads[1] > MOST_GROWTH * loads[0])


if __name__ == "__main__":
    sys.exit(main())
