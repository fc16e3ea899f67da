"""The scenario format and `rulerun test`, on a small game of their own."""

import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from rulerun import data
from rulerun.checking.scenarios import check_file, run_file
from rulerun.cli import main

TURN = "turns: 1, rolls: {d6: 2}"


@pytest.fixture
def write(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("toll.yaml"), tmp_path)
    monkeypatch.chdir(tmp_path)

    def write(scenario, header="", name="s.yaml", ruleset="toll.yaml"):
        Path(name).write_text(f"rulerun: 1\nruleset: {ruleset}\n{header}\nscenarios:\n  one: {{{scenario}}}\n")
        return name

    return write


def cli(*arguments):
    return CliRunner().invoke(main, ["test", *arguments], catch_exceptions=False)


@pytest.mark.parametrize(
    "scenario",
    [
        TURN + ", answers: Pay, expect: [ann.coins == 4, active == bob]",
        TURN + ", answers: [ann: pay, ann: tip], expect: ann.coins == 3",
        TURN + ", answers: [{ann: Swim, offered: Pay, not_offered: Tip}], log: [has 5, cold]",
        TURN + ", active: bob, set: {toll: 5}, answers: Pay, expect: bob.coins == 0",
        TURN + ", given: ann.coins = 9, answers: Swim, winners: ann, expect: ann.coins == 11",
        TURN + ", answers: Swim, then: [{turns: 1, rolls: {d6: 1}, answers: [bob: Swim], expect: bob.coins == 4}]",
        "turns: 2, rolls: {d6: [1, 1]}, answers: [Swim, pass, Swim, Tip], expect: [ann.coins == 4, bob.coins == 3]",
        "do: loot_one(bob), answers: gem, expect: first(bob.bag) is gem",
        "do: dash(), rolls: {d6: [1, 1, 6]}, winners: bob",
        "do: dash(), rolls: {d6: [6, 6]}, answers: [bob: try, try], winners: bob",
        "do: dash(), answers: time up, winners: ann",
        "do: tie(), winners: []",
        TURN + ", seats: [bob, ann], answers: [bob: Pay], expect: ['players == [bob, ann]', active == ann]",
        "answers: 4, expect: ann.coins == 4",
        "given: pay(bob), players: 3, expect: [ann.coins == 3, cat.coins == 3]",
        "turns: 2, bots: true, answers: [bob: Swim], log: [Bob has, cold]",
        "turns: 2, bots: true, rolls: {d6: 1}, log: [Ann has 4, Bob has]",
        "seed: 4, turns: 1, answers: Swim, expect: ann.coins > 3",
    ],
)
def test_passes(write, scenario):
    report = run_file(write(scenario))
    assert report.failures == []
    assert len(report.results) == 1


@pytest.mark.parametrize(
    ("scenario", "code", "at", "says"),
    [
        (TURN + ", answers: Pay, expect: ann.coins == 9", "not-so", "ann.coins", "left side is 4, and the right is 9"),
        (TURN + ", answers: Pay, expect: false", "not-so", "false", "log: Ann has 5."),
        (TURN + ", answers: Swim, log: [cold, has 5]", "not-so", "has 5", "after the text before"),
        (TURN, "answer-missing", "one", "Pay | Swim"),
        (TURN + ", answers: [Pay, Swim]", "answer-unused", "Swim", "passed by: ann"),
        (TURN + ", answers: Fly", "wrong-answer", "Fly", "Pay | Swim"),
        (TURN + ", answers: [bob: Pay]", "wrong-answer", "Pay", "ann is asked, not bob"),
        (TURN + ", answers: [{ann: Pay, offered: Fly}]", "wrong-offer", "Fly", "is not offered"),
        (TURN + ", answers: [{ann: Pay, not_offered: Swim}]", "wrong-offer", "Swim", "is offered"),
        (TURN + ", answers: Pay, not_offered: Tip", "wrong-offer", "Tip", "is offered"),
        ("turns: 1, answers: Pay", "roll-missing", "one", "'d6'"),
        ("turns: 2, rolls: {d6: 2}, answers: Pay", "roll-missing", "d6", "after the 1 listed"),
        ("turns: 1, rolls: {d6: [2, 5]}, answers: Pay", "roll-unused", "5", "never made"),
        ("rolls: {d6: 5}, answers: 3", "roll-unused", "5", "never made"),
        ("do: win(bob), expect: true", "wrong-end", "one", "[bob]"),
        ("do: win(bob), winners: ann", "wrong-end", "winners", "[bob]"),
        ("winners: []", "wrong-end", "winners", "goes on"),
        ("given: tie(), turns: 1, winners: []", "wrong-end", "one", "over before"),
        ("given: ann.coins = 9, turns: 2, rolls: {d6: 6}, answers: Pay, winners: ann", "wrong-end", "2", "turn 1"),
        ("do: dash(), rolls: {d6: 6}, answers: [bob: try, {bob: try}]", "wrong-answer", "{bob", "no try"),
        ("expect: last(deck) is gem", "not-so", "last", "not with every seed"),
        ("expect: first(ann.bag).owner == ann", "is-none", "first", "none"),
    ],
)
def test_fails_with_its_place(write, scenario, code, at, says):
    assert check_file(write(scenario)) == []
    [failure] = run_file("s.yaml").failures
    assert failure.code == code
    assert failure.place.source.text.split("\n")[failure.place.line - 1][failure.place.column - 1 :].startswith(at)
    assert says in str(failure)


@pytest.mark.parametrize(
    ("scenario", "code", "says"),
    [
        ("expcet: true", "unknown-key", "'expect'"),
        ("expect: ann.cions == 1", "unknown-field", "'coins'"),
        ("do: pay(ann)", "missing-key", "checks nothing"),
        ("do: pay(ann), turns: 1, expect: true", "clashing-keys", "either"),
        ("winners: ann, then: [{turns: 1}]", "clashing-keys", "no step can follow"),
        ("rolls: {d66: 1}", "unknown-name", "'d6'"),
        ("rolls: {d6: 7}", "bad-value", "no face '7'"),
        ("winners: cat", "unknown-name", "game of 2"),
        ("answers: [bbo: Pay]", "unknown-name", "no seat 'bbo'"),
        ("answers: [{ann: Pay, bob: Pay}]", "bad-value", "one `SEAT: ANSWER`"),
        ("players: 4, expect: true", "bad-value", "2 to 3"),
        ("set: {tol: 1}, expect: true", "unknown-option", "'toll'"),
        ("set: {toll: 9}, expect: true", "bad-value", "at most 5"),
        ("with: nowhere.yaml, expect: true", "missing-file", "nowhere"),
    ],
)
def test_faults_are_found_without_playing(write, scenario, code, says):
    [fault] = check_file(write(scenario))
    assert (fault.code, fault.place.line) == (code, 5)
    assert says in fault.message
    assert run_file("s.yaml").results == ()


@pytest.mark.parametrize("value", ["null", "[]", "{}", "[[1]]", "[null]", "[{}]", "{a: {b: 1}}", "1.5", "''", "x"])
def test_no_shape_of_value_gives_a_traceback(write, value):
    schema = json.loads((data.SCHEMAS / "scenarios.schema.json").read_text("utf-8"))
    for key in schema["$defs"]["scenario"]["properties"]:
        report = run_file(write(f"{key}: {value}" + ("" if key == "expect" else ", expect: false")))
        assert report.failures, key
    for key in schema["properties"]:
        keys = {"rulerun": 1, "ruleset": "toll.yaml", "scenarios": "{one: {expect: false}}", key: value}
        Path("s.yaml").write_text("".join(f"{name}: {text}\n" for name, text in keys.items()))
        assert run_file("s.yaml").failures, key


def test_paths_lead_from_the_file(write):
    Path("deep").mkdir()
    Path("free.yaml").write_text("rulerun: 1\nname: Free\nextends: toll.yaml\nset: {toll: 0}\n")
    write(
        "expect: [toll == 0, bob.coins == 7]", "with: ../free.yaml\ngiven: bob.coins = 7", "deep/s.yaml", "../toll.yaml"
    )
    assert cli(".").output == "deep/s.yaml: 1 passed\n"


def test_flags_come_between_the_file_and_the_scenario(write):
    write("expect: toll == 3", "set: {toll: 2}")
    assert (cli("s.yaml").exit_code, cli("s.yaml", "--set", "toll=3").exit_code) == (1, 0)
    write("set: {toll: 4}, expect: toll == 4")
    assert cli("s.yaml", "--set", "toll=3").exit_code == 0
    write("expect: toll == 0")
    Path("free.yaml").write_text("rulerun: 1\nname: Free\nextends: toll.yaml\nset: {toll: 0}\n")
    assert cli("s.yaml", "--with", "free.yaml").exit_code == 0


@pytest.mark.parametrize("arguments", [["nowhere.yaml"], ["toll.yaml"], ["empty"], ["s.yaml", "--set", "x=1"], []])
def test_wrong_usage(write, arguments):
    write("expect: true")
    Path("empty").mkdir()
    assert cli(*arguments).exit_code == 2


def test_junit(write):
    write("expect: true", name="a.yaml")
    write("expect: 2 < 1", name="b.yaml")
    write("expect: nonsense", name="c.yaml")
    for _ in range(2):
        result = cli(".", "--junit", "out/report.xml")
        assert result.exit_code == 1
    assert result.output.endswith("In all: 1 passed, 1 failed; 1 of 3 files not run\n")
    root = ElementTree.parse("out/report.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "b.yaml:5:" in root.find(".//failure").text


def test_junit_replaces_no_other_file(write):
    before = Path(write("expect: true")).read_text()
    assert cli("--junit", "s.yaml", ".").exit_code == 2
    assert Path("s.yaml").read_text() == before


def test_the_example_in_the_manual(tmp_path):
    page = (data.RULESETS.parent / "docs" / "scenarios.md").read_text("utf-8")
    (path := tmp_path / "example.yaml").write_text(re.search("```yaml\n(.*?)```", page, re.S)[1])
    assert cli(str(path)).output.endswith(": 1 passed\n")
