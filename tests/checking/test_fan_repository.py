"""The pre-commit hook and the workflow, as a fan's repository would use them."""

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
