"""Players choose their seats and who starts, and get the game of a ruleset that had listed its seats so."""

import json
import re

import pytest

import rulerun
from rulerun import saves
from rulerun.bots.matches import play_match
from rulerun.bots.seating import Bots
from rulerun.checking.scenarios import check_file, run_file
from suite.driving import play, position, rules_of

ROLES = """
rulerun: 1
name: Roles
players: {min: 2, max: 4, seats: [fox, hen, goose, dog, duck, farmer]}
actions:
  turn:
    takes: {who: player}
    do: |
      who chooses n from [1, 2]:
        say "{who} has {n}."
      if who == farmer or (who == dog and goose in players): tie()
      if turn_number == 3: win(fox)
"""


def by_position(game):
    """The log, with each seat's number in place of its name."""
    text = "\n".join(entry.text for entry in game.log())
    for number, seat in enumerate(game.runtime.players):
        text = text.replace(seat.title, f"<{number}>")
    return text


def by_bots(game, kinds, turns):
    bots = Bots(dict(zip(game.seats, kinds, strict=True)), 1)
    while not game.result and game.turn <= turns:
        bots.move(game)
    return game


@pytest.mark.parametrize(
    ("name", "seats"),
    [
        ("jumanji", ["yellow", "blue"]),
        ("tic-tac-toe", ["noughts", "crosses"]),
        ("kuhn-poker", ["player2", "player1"]),
        ("teams", ["orange", "red", "purple", "green"]),
    ],
)
def test_other_seats_give_the_same_game_under_other_names(name, seats):
    rules, kinds = rules_of(name), ["hinted", "random"] * (len(seats) // 2)
    usual, chosen = rules.new_game(len(seats), 5), rules.new_game(seed=5, seats=seats)
    assert (chosen.seats, chosen.active) == (tuple(seats), seats[0])
    assert by_position(by_bots(chosen, kinds, 12)) == by_position(by_bots(usual, kinds, 12))
    looks = {seat.id: (seat.title, seat.look) for seat in rules.world.seats}
    assert [(one.title, one.look) for one in chosen.runtime.players] == [looks[seat] for seat in seats]


def test_the_usual_seats_are_the_usual_game_and_others_are_compiled_once():
    rules = rules_of("jumanji")
    assert rules.new_game(seats=["red", "green"]).setting.program is rules.watched
    one, other = rules.new_game(3, seats=["blue"]), rules.new_game(seats=("blue", "red", "green"))
    assert one.seats == other.seats and one.setting.program is other.setting.program
    assert rules.seats == ("red", "green", "blue", "yellow")


def test_each_pawn_keeps_its_own_track_through_a_save_an_undo_and_a_replay():
    rules = rules_of("jumanji").seated(["yellow", "blue"])
    with saves.begin(rules, {"blue": saves.Seat("Ann"), "yellow": saves.Seat("Bob")}, 2) as autosaved:
        play(autosaved.game, 6)
    records = [json.loads(line) for line in autosaved.path.read_text().splitlines()]
    assert records[0]["order"] == ["yellow", "blue"]
    autosaved.path.write_text("".join(json.dumps(record, sort_keys=True) + "\n" for record in records))
    with saves.resume(autosaved.path) as again:
        assert list(again.seats) == ["yellow", "blue"] and position(again.game) == position(autosaved.game)
        for game in (again.game, autosaved.game):
            game.undo()
        assert position(play(again.game, 9)) == position(play(autosaved.game, 9))
    shown = saves.recording(autosaved.path)
    assert shown.view(1).active == "yellow" and shown.log("blue") == autosaved.game.log("blue")
    assert [player.track.id for player in again.game.runtime.players] == ["yellow", "blue"]


@pytest.mark.parametrize("order", [["noughts"], ["noughts", "noughts"], ["noughts", "stars"], "noughts", [1, 2]])
def test_a_save_with_a_wrong_order_is_refused(order):
    rules = rules_of("tic-tac-toe")
    saves.begin(rules, dict.fromkeys(rules.seats, saves.Seat("A"))).close()
    (save,) = saves.listing()
    header = json.loads(save.path.read_text().splitlines()[0])
    assert "order" not in header
    save.path.write_text(json.dumps(header | {"order": order}))
    with pytest.raises(saves.SaveError, match=r":1: error\[damaged-save\]: .*'order'"):
        saves.resume(save.path)


@pytest.mark.parametrize("engine", ["python", "native"])
def test_the_search_bot_plays_for_its_own_seat(engine):
    rules = rules_of("tic-tac-toe")
    game = rules.new_game(seats=["noughts", "crosses"])
    for square in ("a1", "a2", "b1", "b2"):
        game.answer(game.active, square)
    assert game.active == "noughts" and Bots({"noughts": "search:60"}, 1, engine).choose(game) == "c1"
    usual, chosen = (play_match(one, ["hinted", "random"], 3, 20) for one in (rules, rules.seated(["noughts"])))
    assert (chosen.turns, chosen.winners) == (usual.turns, usual.winners)


def test_rules_that_go_by_the_order_say_so(tmp_path):
    (tmp_path / "last.yaml").write_text(
        "rulerun: 1\nname: L\nextends: kuhn-poker\n"
        "triggers: {t: {about: The last seat opens., adjust: first_player, to: last(players)}}"
    )
    rules = rulerun.load(tmp_path / "last.yaml").seated(["player2"])
    with saves.begin(rules, dict.fromkeys(rules.seats, saves.Seat("A"))) as autosaved:
        assert autosaved.take_notices() == ["These rules can overrule who starts. The last seat opens."]
        assert autosaved.game.active == "player1"
    assert rules_of("kuhn-poker").seat_order.notes() == []
    assert ["first two seats are a team" in note for note in rules_of("teams").seat_order.notes()] == [True]


@pytest.fixture(scope="module")
def roles(tmp_path_factory):
    (path := tmp_path_factory.mktemp("rules") / "roles.yaml").write_text(ROLES)
    return rulerun.load(path)


@pytest.mark.parametrize("seats", ["hen fox", "goose fox", "duck fox", "dog goose fox"])
def test_a_seat_that_the_rules_name_may_play_in_any_position(roles, seats):
    assert roles.new_game(seats=seats.split()).seats == tuple(seats.split())


@pytest.mark.parametrize(
    ("seats", "message"),
    [
        (["hen", "duck"], r"must take the seat 'fox', since the rules name it at .*roles.yaml:12:32"),
        (["fox", "hen", "duck"], "must take the seat 'goose'"),
        (["fox", "dog"], "must take the seat 'goose'"),
        (["fox", "farmer"], "no seat 'farmer' to choose; choose from dog, duck, fox, goose, hen"),
        (["fox", "hen", "goose", "dog", "duck"], "is for 2 to 4 players, not 5"),
        (["fox", None], "no seat 'None'"),
        ("fox", "a list of names"),
    ],
)
def test_a_choice_that_cannot_work_is_refused(roles, seats, message):
    with pytest.raises(rulerun.UsageError, match=message):
        roles.new_game(seats=seats)


def test_a_seat_with_no_track_cannot_stand_in_for_one_that_has_one(tmp_path):
    seats = "{min: 2, max: 5, seats: [red, green, blue, yellow, pink, teal]}"
    (tmp_path / "five.yaml").write_text(f"rulerun: 1\nname: Five\nextends: jumanji\nchange: {{players: {seats}}}")
    rules = rulerun.load(tmp_path / "five.yaml")
    for seat, message in (("pink", "'pink' has no track"), ("teal", "no seat 'teal' to choose")):
        with pytest.raises(rulerun.UsageError, match=message):
            rules.new_game(seats=[seat])


def test_scenarios_choose_seats_for_the_file_or_each_for_itself(tmp_path):
    (path := tmp_path / "s.yaml").write_text(
        """rulerun: 1
ruleset: chutes-and-ladders
players: 3
seats: [yellow, blue]
scenarios:
  of_the_file: {expect: ["players == [yellow, blue, red]", active == yellow]}
  fewer: {players: 2, expect: ["players == [yellow, blue]", not (red in players)]}
  own: {seats: green, expect: ["players == [green]"]}
"""
    )
    assert [result.failures for result in run_file(path).results] == [()] * 3
    path.write_text(path.read_text().replace("seats: green", "seats: [green, bleu]"))
    (fault,) = check_file(path)
    assert re.match(r".*s.yaml:8:\d+: error\[bad-value\]: .*did you mean 'blue'", str(fault))
