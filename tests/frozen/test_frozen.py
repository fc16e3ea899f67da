"""Every frozen release still works. When one of these fails, mend the product: the frozen files never change.

RULERUN_FROZEN names another folder to test, such as that of a trial freeze.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest
from click.testing import CliRunner

import rulerun
from frozen.freeze import RELEASE
from frozen.keeping import FOLDERS, Written, bundled_from, give, lines, log_digest, standing
from frozen.public_names import public_names
from rulerun.checking.scenarios import run_file
from rulerun.cli import main
from rulerun.saves import recording, resume

HERE = Path(__file__).parent


def contents(folder):
    return json.loads("".join(lines(folder, "contents.json")))


def each(cases):
    """Runs a test on each frozen release, for each `(id, case)` that `cases` finds in its folder."""
    found = [pytest.param(one, case, id=f"{one.name}-{name}") for one in FOLDERS for name, case in cases(one)]
    return pytest.mark.parametrize(("folder", "case"), found)


@each(lambda folder: [(name, name) for name in contents(folder)["rulesets"]])
def test_a_ruleset_loads_and_its_seeded_games_come_out_the_same(folder, case):
    with bundled_from(folder):
        rules = rulerun.load(folder / contents(folder)["rulesets"][case]["file"])
    assert all((folder / name).is_file() for name in rules.document.bundle.files)
    games = [game for game in map(json.loads, lines(folder, "seeded.jsonl")) if game["ruleset"] == case]
    assert games
    for game in games:
        assert standing(give(rules.new_game(game["players"], game["seed"]), game["answers"])) == game["end"]


@each(lambda folder: [one for one in contents(folder)["rulesets"].items() if one[1]["role"] == "house rule"])
def test_a_house_rule_loads_on_todays_bundled_game(folder, case):
    rules = rulerun.load(folder / case["file"])
    game = next(layer for layer in rules.document.layers if layer.role == "game")
    assert game.source.name.startswith(("rulesets/", "examples/"))
    assert rules.start(seed=1, stepwise=True).view().title == rules.name


def scenario_runs(folder):
    """Those under `language/` have games of their own."""
    for file, count in contents(folder)["scenarios"].items():
        for games in ("frozen",) if file.startswith("language/") else ("frozen", "todays"):
            yield f"{Path(file).stem}-{games}", (file, count, games)


@each(scenario_runs)
def test_scenarios_pass(folder, case):
    """Those of the house rules lead to the frozen house rules, whichever games these extend."""
    file, count, games = case
    with bundled_from(folder) if games == "frozen" else nullcontext():
        report = run_file(folder / file)
    assert [str(failure) for failure in report.failures] == []
    assert len(report.results) == count


@each(lambda folder: [(Path(one["file"]).stem, one) for one in map(json.loads, lines(folder, "saves.jsonl"))])
def test_a_save_replays_and_resumes_and_plays_to_its_result(folder, case, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    copy = shutil.copyfile(folder / case["file"], tmp_path / "save.jsonl")
    shown = recording(copy)
    assert {seat: log_digest(shown.log(seat)) for seat in shown.seats} == case["logs"]
    assert (shown.result is None) == (case["stands"]["result"] is None)
    with resume(copy) as sitting:
        assert (sitting.take_notices(), standing(sitting.game)) == ([], case["stands"])
        assert standing(give(sitting.game, case["answers"])) == case["end"]


@each(lambda folder: [(path.stem, path) for path in sorted(folder.glob("saves/*.jsonl"))])
def test_a_save_replays_and_resumes_in_the_terminal(folder, case, tmp_path):
    copy, written = shutil.copyfile(case, tmp_path / "save.jsonl"), Written(case)
    shown = CliRunner().invoke(main, ["replay", str(copy)], catch_exceptions=False)
    assert shown.exit_code == 0 and written.first_line in shown.output
    resumed = CliRunner().invoke(main, ["resume", str(copy)], input="1\n" * 9, catch_exceptions=False)
    assert resumed.exit_code == 0, resumed.output
    if written.result:
        assert written.result["reason"] in shown.output and written.result["reason"] in resumed.output
        assert copy.read_bytes() == case.read_bytes()
    else:
        assert "not finished" in shown.output
        assert copy.read_bytes().startswith(case.read_bytes()) and copy.stat().st_size > case.stat().st_size


def test_no_public_name_is_gone_and_no_word_is_newly_reserved():
    today = set(public_names(inherited=True))
    assert [name for folder in FOLDERS for name in lines(folder, "names.txt") if name not in today] == []
    assert {name for name in today if name.startswith("reserved ")} <= set(lines(FOLDERS[0], "names.txt"))


def test_a_frozen_release_is_never_written_again(tmp_path):
    (folder := tmp_path / RELEASE).mkdir()
    done = subprocess.run([sys.executable, HERE / "freeze.py", tmp_path], capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "frozen once" in done.stderr
    assert list(folder.iterdir()) == []
