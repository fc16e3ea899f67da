"""A stranger's file is only data: past each limit there is one clear refusal."""

import os
import re
import runpy
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

import rulerun
from rulerun.bots.matches import play_match
from rulerun.cli import main
from rulerun.engine.things import TURN
from rulerun.ruleset import limits
from rulerun.ruleset.loader import read_ruleset

PART = "rulerun: 1\npart_of: rule.yaml\n"
EXCESS = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "excess.py"))


@pytest.mark.parametrize("name", EXCESS["CASES"])
def test_past_a_limit_there_is_one_short_refusal(folder, name):
    body, code = EXCESS["CASES"][name]
    result = CliRunner().invoke(main, ["validate", folder.write("a.yaml", EXCESS["HEADER"] + body)])
    assert (result.exit_code, re.findall(r"error\[(.*?)\]", result.stdout)) == (1, [code])
    assert len(result.stdout) < 1000


@pytest.mark.parametrize("name", EXCESS["LARGEST"])
def test_just_inside_a_limit_a_game_is_played(folder, name):
    rules = rulerun.load(folder.write("a.yaml", EXCESS["HEADER"] + EXCESS["LARGEST"][name]))
    assert play_match(rules, ["hinted"] * 2, 1, 2).runtime.state[TURN] == 2
    assert max(Counter(one.code for one in rules.warnings).values(), default=0) <= limits.FAULTS


@pytest.mark.parametrize("name", EXCESS["FLOODS"])
def test_a_flood_of_faults_in_the_rules_is_cut_short(folder, name):
    with pytest.raises(rulerun.RulesetError) as raised:
        rulerun.load(folder.write("a.yaml", EXCESS["HEADER"] + EXCESS["FLOODS"][name]))
    codes = [one.code for one in raised.value.diagnostics]
    assert (len(codes), codes.count("too-many-faults")) == (limits.FAULTS + 1, 1)


def test_a_fault_of_a_large_deck_is_reported_once(folder):
    deck = f"cards: {{g: {{c: {{rank: {list(range(200))}, effect: owner.bankd += 1}}}}}}"
    with pytest.raises(rulerun.RulesetError) as raised:
        rulerun.load(folder.rule(deck, extends="pig"))
    assert [one.message for one in raised.value.diagnostics] == ["a player has no 'bankd'; did you mean 'banked'?"]


def test_the_manual_states_each_limit():
    manual = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8").partition("## Limits")[2]
    stated = {int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", manual)} | {10**12}
    assert [name for name, limit in vars(limits).items() if name.isupper() and limit not in stated] == []


def test_the_count_of_files(folder):
    names = [folder.write(f"p{n}.yaml", PART) for n in range(limits.FILES - 1)]
    folder.clean(folder.rule(f"include: [{', '.join(names[:-1])}]"))
    assert folder.fault(folder.rule(f"include: [{', '.join(names)}]")).code == "too-many-files"


def test_the_size_of_all_files_together(folder):
    names = [folder.write(f"p{n}.yaml", PART + "#" * 1_500_000) for n in range(5)]
    assert folder.fault(folder.rule(f"include: [{', '.join(names)}]")).code == "too-large"


def test_the_depth_of_files(folder):
    for n in range(limits.FILE_DEPTH + 5):
        folder.rule("", f"r{n}", f"r{n - 1}.yaml" if n else "game.yaml")
    assert folder.fault(f"r{limits.FILE_DEPTH + 4}.yaml").code == "too-deep"


def test_circles(folder):
    folder.rule("", "a", "b.yaml")
    assert "b.yaml -> a.yaml -> b.yaml" in folder.fault(folder.rule("", "b", "a.yaml")).message
    assert folder.fault(folder.write("p.yaml", "rulerun: 1\npart_of: p.yaml\n")).code == "file-cycle"


def test_only_yaml_files_are_read(folder):
    folder.write("notes.txt", "private: words")
    os.mkdir("folder.yaml")
    names = ["notes.txt", "folder.yaml"]
    if os.name == "posix":
        os.mkfifo("pipe.yaml")
        os.symlink("notes.txt", "link.yaml")
        names += ["pipe.yaml", "link.yaml"]
    for name in names:
        document = read_ruleset(folder.rule(f"include: {name}"))
        assert [one.code for one in document.diagnostics] == ["bad-file"]
        assert "private" not in repr(document.bundle)


def test_a_flood_of_faults_is_cut_short(folder):
    body = "dice:\n" + "".join(f"  d{n}: {{sides: 0}}\n" for n in range(500))
    codes = [one.code for one in read_ruleset(folder.rule(body)).diagnostics]
    assert codes == ["out-of-range"] * limits.FAULTS + ["too-many-faults"]
