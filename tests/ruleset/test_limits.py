"""A stranger's file is only data: past each limit there is one clear refusal."""

import os

import pytest

from rulerun.ruleset import limits
from rulerun.ruleset.loader import read_ruleset

PART = "rulerun: 1\npart_of: rule.yaml\n"
BOMB = "about:\n  - &a0 [x, x]\n" + "".join(f"  - &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
TOWER = "about:\n  - &a0 [x]\n" + "".join(f"  - &a{n + 1} [*a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("body", "code"),
    [
        pytest.param("#" * limits.FILE_BYTES, "too-large", id="file size"),
        pytest.param("about: " + "[" * 200_000, "too-deep", id="nested brackets"),
        pytest.param("about:\n" + "- " * 200_000, "too-deep", id="nested dashes"),
        pytest.param(TOWER, "too-deep", id="nested aliases"),
        pytest.param(BOMB, "too-large", id="aliases of aliases"),
        pytest.param(f"about: [&a {'x' * 10_000}, {'*a, ' * 500}]", "too-large", id="aliases of text"),
        pytest.param(f"about: [{'1,' * limits.VALUES}]", "too-large", id="values"),
        pytest.param(f"actions: {{go: {{do: {'x' * (limits.TEXT + 1)}}}}}", "too-long", id="effect"),
        pytest.param("about: " + "x" * 10_001, "too-long", id="sentence"),
        pytest.param("about: a" + "\u0301\u0323" * 100_000, "too-long", id="accents"),
        pytest.param(f"pieces: {{{'x' * 101}: }}", "too-long", id="name"),
        pytest.param(f"pieces: {{x: {{tags: [{'a,' * 2001}]}}}}", "too-long", id="list"),
        pytest.param(f"dice: {{x: {{sides: {'9' * 50}}}}}", "out-of-range", id="number"),
        pytest.param(f"dice: {{x: {{sides: {'9' * 9000}}}}}", "wrong-type", id="endless number"),
        pytest.param("state: {game: {x: {default: '1000000000001'}}}", "bad-default", id="quoted number"),
    ],
)
def test_limits_of_one_file(folder, body, code):
    fault = folder.fault(folder.rule(body))
    assert fault.code == code
    assert len(str(fault)) < 700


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
