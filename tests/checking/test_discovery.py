"""`validate` and `test` search folders alike."""

import errno
import os
from pathlib import Path

import pytest

SCENARIOS = "rulerun: 1\nruleset: pig\nscenarios:\n  starts: {expect: ['%s']}\n"
GOOD, BROKEN = SCENARIOS % "1 == 1", SCENARIOS % "no_such_name"


@pytest.mark.parametrize("command", ["validate", "test"])
def test_both_commands_skip_the_same_folders(desk, command):
    desk.write("rules/good.yaml", GOOD)
    desk.write("rules/env/pyvenv.cfg", "")
    for folder in (".git", "node_modules", "site-packages", "__pycache__", "env", "env/share", "more/node_modules"):
        desk.write(f"rules/{folder}/broken.yaml", BROKEN)
    assert desk.run(command, "rules").exit_code == 0

    desk.write("rules/more/broken.yaml", BROKEN)
    result = desk.run(command, "rules")
    assert result.exit_code == 1 and "rules/more/broken.yaml:4" in result.stdout
    assert desk.run(command, "rules/node_modules").exit_code == 1, "a folder that is named is searched"


@pytest.mark.parametrize(("command", "rest"), [("validate", "Checked 1 file"), ("test", "rules/good.yaml: 1 passed")])
def test_both_commands_report_an_unreadable_folder_and_go_on(desk, monkeypatch, command, rest):
    desk.write("rules/good.yaml", GOOD)
    desk.write("rules/locked/good.yaml", GOOD)
    scandir = os.scandir

    def refusing(path="."):
        """Permissions would not stop root."""
        if not isinstance(path, int) and Path(path).name == "locked":
            raise PermissionError(errno.EACCES, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    error = "locked:1:1: error[unreadable-file]: this folder cannot be read: Permission denied"
    result = desk.run(command, "rules")
    assert result.exit_code == 1 and error in result.stdout and rest in result.stdout
    result = desk.run(command, "rules/locked")
    assert result.exit_code == 1 and error in result.stdout
