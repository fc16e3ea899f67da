"""A rule with a `limit` acts just so often."""

from pathlib import Path

import pytest

import rulerun
from engines.comparing import compared
from language.writing import rules_of, watched

RULES = rulerun.load(Path(__file__).with_name("limits.yaml"))
SLOT = RULES.world.slot_names.index
DEALS = """
rulerun: 1
name: Deals
players: {min: 2, max: 2}
actions:
  setup: {do: "%s"}
  turn:
    takes: {who: player}
    do: |
      if turn_number == 15: tie("after round {round_number}")
      if turn_number in [5, 10]: begin_round()
triggers:
  bonus: {before: turn, limit: {round: 1}, do: 'say "Bonus in round {round_number}, turn {turn_number}."'}
"""


def notes(turns, starting):
    game = watched(RULES.start(3, 1, stepwise=True), ["hinted"] * 3, 1, turns)
    return [note for note in game.runtime.state[SLOT("game/notes")] if note.startswith(starting)]


@pytest.mark.parametrize(
    ("starting", "expected"),
    [
        ("turn", ["turn"] * 14),
        ("round", ["round 1", "round 2", "round 3"]),
        ("once", ["once Red", "once Blue"]),
        ("offer", ["offer Red", "offer Green", "offer Blue"] * 2 + ["offer Red"]),
        ("rest", ["rest Red", "rest Green", "rest Blue"] * 2),
    ],
)
def test_in_seven_turns(starting, expected):
    assert notes(7, starting) == expected


def test_an_offer_that_is_passed_is_not_used_up():
    game = RULES.new_game(seed=1)
    game.answer("red", "pass")
    game.answer("red", "offered")
    assert list(game.pending) == ["green"]


def test_an_extra_turn_is_in_the_same_round():
    game = RULES.start(3, 1, stepwise=True)
    game.runtime.state[SLOT("game/again")] = True
    watched(game, ["hinted"] * 3, 1, 3)
    assert (game.active, game.runtime.state[SLOT("game/(round)")]) == ("red", 1)


def test_the_counts_are_on_no_screen_and_alike_on_both_engines():
    view = RULES.new_game().view("red")
    assert [field.name for field in (*view.fields, *view.players[0].fields)] == ["again", "notes"]
    assert compared(RULES, ["random"] * 3, 1, 10) == "same"


@pytest.mark.parametrize("setting_up", ["begin_round()", "say 'No round yet.'"])
def test_a_game_can_say_when_its_rounds_begin(setting_up):
    rules = rules_of(DEALS % setting_up)
    game = watched(rules.start(2, 1, stepwise=True), ["hinted"] * 2, 1, 20)
    said = [entry.text for entry in game.log() if entry.text.startswith("Bonus")]
    assert said == ["Bonus in round 1, turn 1.", "Bonus in round 2, turn 6.", "Bonus in round 3, turn 11."]
    assert compared(rules, ["hinted"] * 2, 1, 20) == "same"
