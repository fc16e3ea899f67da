"""Compares the time for faults and completions after an edit of a house rule with a fresh `validate --static`."""

from __future__ import annotations

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

from startup import seconds

from rulerun.authoring.completion import complete
from rulerun.authoring.workspace import Workspace

GOAL = 0.5
HOUSE_RULE = """\
rulerun: 1
name: Second wind
extends: jailbreak-town
triggers:
  second_wind:
    after: turn
    do: |
      if {test}:
        say "{{who}} gets a second wind, for time number {number}."
"""
# Each edit, with the text that ends at the cursor.
EDITS = {
    "a whole rule": (HOUSE_RULE.replace("{test}", "who.jacketed"), "who.jack"),
    "a half-written line": (HOUSE_RULE.replace("{test}:", "not any(card in who."), "in who."),
    "half-written YAML": (HOUSE_RULE.replace("{test}", "who.jacketed") + "    lim\n    about: x\n", "who.jack"),
}


def edit(workspace: Workspace, path: Path, text: str, before_cursor: str) -> float:
    """The processor time of one edit."""
    began = time.process_time()
    workspace.set_text(path, text)
    analysis = workspace.analyse(path)
    faults, completions = analysis.faults, complete(analysis, text.index(before_cursor) + len(before_cursor))
    spent = time.process_time() - began
    if not completions or bool(faults) == analysis.sound:
        raise SystemExit(f"this edit does not give what is to be measured: {faults}, {completions}")
    return spent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11)
    runs = parser.parse_args().runs
    workspace, rounds = Workspace(), []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "second-wind.yaml")
        path.write_text(HOUSE_RULE.format(test="who.jacketed", number=0), encoding="utf-8")
        for number in range(runs + 1):  # No text comes twice.
            edits = [edit(workspace, path, text.format(number=number), cursor) for text, cursor in EDITS.values()]
            rounds.append([seconds(["-m", "rulerun", "validate", "--static", str(path)]), *edits])
    # The first round is that of opening the file.
    validate, *medians = (statistics.median(times) for times in zip(*rounds[1:], strict=True))
    print(f"a fresh rulerun validate --static: {validate:.2f} s")
    for name, median in zip(EDITS, medians, strict=True):
        print(f"faults and completions in {name}: {median:.3f} s, which is {median / validate:.2f} of that")
    print(f"worst ratio of the medians of {runs} runs: {max(medians) / validate:.2f} (the goal is at most {GOAL})")
    return int(max(medians) / validate > GOAL)


if __name__ == "__main__":
    sys.exit(main())
