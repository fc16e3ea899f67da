"""The pre-commit hook and the workflow, as a fan's repository would use them."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from project.packing import git, repository

ROOT = Path(__file__).parents[2]
WORKFLOW = ROOT / "examples" / "ci" / "github-workflow.yml"


def test_pre_commit_passes_a_good_file_and_fails_a_bad_one(desk, tmp_path_factory, monkeypatch):
    """pre-commit installs the project into an environment of its own, so this needs a package index."""
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path_factory.mktemp("pre-commit")))
    source = repository(tmp_path_factory.mktemp("source"), monkeypatch)
    config = yaml.safe_load((ROOT / "examples" / "ci" / "pre-commit-config.yaml").read_bytes())
    config["repos"][0] |= {"repo": str(source), "rev": git(source, "rev-parse", "HEAD")}
    desk.write(".pre-commit-config.yaml", yaml.safe_dump(config))
    desk.rule("set: {doom_start: 2}", "good.yaml")
    git(desk.path, "init", "-q")

    def hook():
        git(desk.path, "add", ".")
        return subprocess.run([sys.executable, "-m", "pre_commit", "run"], capture_output=True, text=True)

    good = hook()
    assert (good.returncode, "Passed" in good.stdout) == (0, True), good.stdout
    desk.rule("set: {doom_strat: 2}", "bad.yaml")
    bad = hook()
    assert bad.returncode == 1
    assert "bad.yaml:4:7: error[unknown-option]" in bad.stdout

    Path("bad.yaml").unlink()
    desk.game("win(who, '{prize}')", "options: {prize: {default: 1}}")
    desk.rule("set: {prize: 2}", extends="game.yaml")
    git(desk.path, "add", ".")
    git(desk.path, "commit", "-qm", "Good")
    desk.game("win(who, '{reward}')", "options: {reward: {default: 1}}")
    renamed = hook()
    assert (renamed.returncode, "rule.yaml:4:7: error[unknown-option]" in renamed.stdout) == (1, True), renamed.stdout
    Path("game.yaml").unlink()
    deleted = hook()
    assert (deleted.returncode, "rule.yaml:3:10: error[missing-file]" in deleted.stdout) == (1, True), deleted.stdout


@pytest.fixture
def committed(desk, monkeypatch):
    """A game with a part, a house rule on a house rule, scenarios, and a broken draft that needs none of them."""
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    desk.game("win(who, '{prize} {who.points}')", "include: parts/prizes.yaml")
    desk.write("parts/prizes.yaml", "rulerun: 1\npart_of: ../game.yaml\noptions: {prize: {default: 1}}\n")
    desk.rule("", "rules/é.yaml", extends="../game.yaml")
    desk.rule("set: {prize: 2}", "rules/outer.yaml", extends="é.yaml")
    desk.rule("", "rules/extra.yaml", extends="pig")
    desk.write("tests.yaml", "rulerun: 1\nruleset: pig\nscenarios:\n  one: {with: rules/extra.yaml, expect: true}\n")
    desk.rule("set: {nothing: 1}", "draft.yaml", extends="pig")
    git(desk.path, "init", "-q")
    git(desk.path, "add", ".")
    git(desk.path, "commit", "-qm", "First")
    return lambda *paths: sorted(desk.places("--static", "--dependents", *paths))


def test_dependents_are_followed_through_parts_and_house_rules(desk, committed, monkeypatch):
    assert committed() == committed("game.yaml") == []
    desk.write("parts/prizes.yaml", "rulerun: 1\npart_of: ../game.yaml\nvalues: {prize: {is: 1}}\n")
    assert committed("parts/prizes.yaml") == [("rules/outer.yaml", 4, "unknown-option")]
    monkeypatch.chdir("parts")
    assert committed(".") == [("../rules/outer.yaml", 4, "unknown-option")]


def test_a_part_that_is_no_longer_included_is_found(desk, committed):
    desk.game("win(who, '{prize} {who.points}')", "options: {prize: {default: 1}}")
    assert committed("game.yaml") == [("parts/prizes.yaml", 2, "not-included")]


@pytest.mark.parametrize("words", [["rm"], ["rm", "--cached"], ["mv", "rules/extra.yaml", "rules/other.yaml"]])
def test_a_file_that_leaves_git_is_missed_by_those_that_name_it(desk, committed, words):
    git(desk.path, *words, *(["rules/extra.yaml"] if words[0] == "rm" else []))
    assert committed() == [("tests.yaml", 4, "missing-file")]


def test_a_file_that_was_never_added_is_missed_too(desk, committed):
    desk.rule("", "rules/base.yaml", extends="pig")
    desk.rule("", "rules/outer.yaml", extends="base.yaml")
    assert committed("rules/outer.yaml") == [("rules/outer.yaml", 3, "missing-file")]


def test_dependents_need_a_repository(desk):
    result = desk.run("validate", "--dependents")
    assert (result.exit_code, "needs git" in result.stderr) == (2, True)


def test_the_workflows_commands_pass_in_a_good_repository_and_fail_in_a_bad_one(desk):
    steps = yaml.safe_load(WORKFLOW.read_bytes())["jobs"]["check"]["steps"]
    commands = [shlex.split(step["run"])[1:] for step in steps if step.get("run", "").startswith("rulerun")]
    desk.write(".github/workflows/rules.yml", WORKFLOW.read_text(encoding="utf-8"))
    desk.write("tests.yaml", "rulerun: 1\nruleset: rule.yaml\nscenarios:\n  one: {expect: count(doomsday) == 2}\n")
    desk.rule("set: {doom_start: 2}")
    assert [desk.run(*command).exit_code for command in commands] == [0, 0]
    desk.rule("set: {doom_strat: 2}")
    assert [desk.run(*command).exit_code for command in commands] == [1, 1]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on the PATH")
def test_the_workflow_passes_actionlint():
    linted = subprocess.run(["actionlint", str(WORKFLOW)], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")


def test_the_workflows_actions_run_on_a_node_that_is_still_supported():
    """These are the first releases for Node 24. GitHub warns of earlier ones."""
    steps = yaml.safe_load(WORKFLOW.read_bytes())["jobs"]["check"]["steps"]
    used = dict(step["uses"].split("@v") for step in steps if "uses" in step)
    assert int(used["actions/checkout"]) >= 5 and int(used["actions/setup-python"]) >= 6
