"""A stranger's file is only data: past each limit there is one clear refusal."""

import os
import re
import runpy
from pathlib import Path

import pytest
from click.testing import CliRunner

from rulerun.cli import main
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
