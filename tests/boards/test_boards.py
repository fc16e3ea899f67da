"""Boards and sizes in whole games: in scenarios, saves, sweeps and on both engines."""

import csv
import random
from pathlib import Path

from click.testing import CliRunner

import rulerun
from engines.comparing import compared
from rulerun import saves
from rulerun.checking.scenarios import run_file
from rulerun.cli import main

HERE = Path(__file__).parent
FAIR = HERE / "fair.yaml"


def test_boards_are_laid_out_as_the_manual_says():
    report = run_file(HERE / "scenarios.yaml")
    assert not report.failures, "\n".join(map(str, report.failures))
    assert len(report.results) == 10


def test_an_option_that_only_gives_a_size_is_used():
    assert [one.message for one in rulerun.load(FAIR).warnings if "options." in one.message] == []


def test_a_size_can_be_swept(tmp_path):
    rows = tmp_path / "games.csv"
    flags = ["--sweep", "side=3..5", "--games", "1", "--jobs", "1", "--engine", "python", "--csv", str(rows)]
    result = CliRunner().invoke(main, ["simulate", str(FAIR), *flags], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    games = csv.DictReader(rows.read_text(encoding="utf-8").splitlines())
    assert [game["figures.cells"] for game in games] == ["9", "16", "25"]


def test_a_saved_game_keeps_its_sizes_and_a_seat_that_does_not_play(tmp_path):
    rules, seats = rulerun.load(FAIR, options={"side": 5}), {"red": saves.Seat("Ann"), "green": saves.Seat("Bob")}
    saved = saves.begin(rules, seats, seed=1, path=tmp_path / "game.jsonl")
    for seat, cell in (("red", "field.e5"), ("green", "field.d5"), ("red", "field.a1")):
        saved.game.answer(seat, cell)
    saved.close()
    resumed = saves.resume(tmp_path / "game.jsonl")
    resumed.close()
    assert resumed.game.view("green") == saved.game.view("green")
    assert len(resumed.game.view("green").question.choices) == 22


def test_reversi_with_rays_has_the_moves_and_results_of_reversi_without():
    short, long = rulerun.load(HERE / "reversi.yaml"), rulerun.load(HERE.parents[1] / "benchmarks/games/reversi.yaml")
    for seed in range(5):
        ours, theirs, rng = short.new_game(seed=seed), long.new_game(seed=seed), random.Random(seed)
        while questions := list(theirs.pending.values()):
            seat, moves = questions[0].seat, [choice.id for choice in questions[0].choices]
            assert {one.seat: [choice.id for choice in one.choices] for one in ours.pending.values()} == {seat: moves}
            move = rng.choice(moves)
            ours.answer(seat, move)
            theirs.answer(seat, move)
        assert ours.result == theirs.result and sum(ours.result.scores.values()) > 8
    assert compared(short, ["random", "random"], 1, 200) == "same"
