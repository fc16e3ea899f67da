"""The Python API does what its page says."""

import dataclasses
import json
import re
from pathlib import Path

import pytest

import rulerun
from frozen.public_names import MEMBERS


def test_the_page_names_all_that_is_public():
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`(\w+)", page))
    assert {*rulerun.__all__, *" ".join(MEMBERS.values()).split()} <= named


@pytest.mark.parametrize(
    "wrong",
    [
        lambda game: game.answer("noughts", "a1"),
        lambda game: game.answer("crosses", "z9"),
        lambda game: game.answer("nobody", "a1"),
        lambda game: game.view("nobody"),
        lambda game: game.undo(),
        lambda game: game.hurry(),
        lambda game: rulerun.load("tic-tac-to"),
        lambda game: rulerun.load("pig", options={"gaol": 1}),
        lambda game: rulerun.load("pig").new_game(7),
    ],
)
def test_wrong_usage_changes_nothing(wrong):
    game = rulerun.load("tic-tac-toe").new_game()
    before = game.view("crosses")
    with pytest.raises(rulerun.UsageError):
        wrong(game)
    assert game.view("crosses") == before


def test_a_view_fits_in_json():
    view = rulerun.load("zombies").new_game(seed=1).view("red")
    assert json.loads(json.dumps(dataclasses.asdict(view)))["question"]["choices"][0]["preview"]["spaces"]


def test_faults_have_their_place_and_a_game_can_be_undone_from_one(tmp_path):
    (path := tmp_path / "a.yaml").write_text("rulerun: 1\nname: A\nextends: pig\ntriggers: {t: {after: hold, do: x}}")
    with pytest.raises(rulerun.RulesetError) as refused:
        rulerun.load(path)
    assert [(one.place.line, one.code) for one in refused.value.diagnostics] == [(4, "unknown-name")]

    path.write_text(path.read_text().replace("do: x", "do: who.banked /= who.at_risk"))
    game = rulerun.load(path).new_game(seed=1)
    before = game.view("player1")
    with pytest.raises(rulerun.RuleFault) as fault:
        game.answer("player1", "Hold")
    assert (fault.value.diagnostic.place.line, fault.value.diagnostic.code) == (4, "divide-by-zero")
    game.undo()
    assert game.view("player1") == before
