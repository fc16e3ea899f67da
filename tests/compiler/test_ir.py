"""The IR is typed throughout, and says all that happens. In ir.txt, a few rules stand beside what they lower to.

Run this file to write the IR in ir.txt again, and read the difference.
"""

import random
import re
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[1]))

import rulerun
from compiler.verifying import verify
from language.inventing import Inventor
from language.writing import rules_of
from rulerun.language.ir.printer import print_function, print_module

CASES_FILE = Path(__file__).with_name("ir.txt")
HEADER = "rulerun: 1\nname: Tiny\nplayers: {min: 2, max: 2}\nstate: {player: {coins: {default: 0}}}\n"
CASES = re.findall(r"(?ms)^== (.*?)\n(.*?)^--\n(.*?)(?=^== |\Z)", CASES_FILE.read_text(encoding="utf-8"))
PURPOSES = ("watched", "unwatched", "search")


def lowered(text):
    functions = rules_of(HEADER + text).lowered("unwatched").functions
    return "\n\n".join(print_function(one) for one in functions if not one.in_prelude)


@pytest.mark.parametrize(("text", "expected"), [pytest.param(*case[1:], id=case[0]) for case in CASES])
def test_rules_lower_to(text, expected):
    assert lowered(text).splitlines() == expected.strip().splitlines()


@pytest.mark.parametrize("purpose", PURPOSES)
@pytest.mark.parametrize("name", ["jumanji", "jailbreak-town", "connect-four"])
def test_a_bundled_game_is_typed_throughout_and_can_be_printed(name, purpose):
    verify(module := rulerun.load(name).lowered(purpose))
    assert print_module(module, prelude=True).count("\n\n") + 1 == len(module.functions)


@pytest.mark.parametrize("seed", range(30))
def test_invented_rules_are_typed_throughout(seed):
    verify(rules_of(Inventor(random.Random(seed)).ruleset()).lowered(PURPOSES[seed % 3]))


if __name__ == "__main__":
    cases = (f"== {title}\n{text}--\n{lowered(text)}\n" for title, text, _ in CASES)
    CASES_FILE.write_text("\n".join(cases), encoding="utf-8", newline="\n")
