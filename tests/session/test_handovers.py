"""People who share a screen keep their secrets."""

import pytest

from session.sitting import SECRETS, Sitting, written

WHISPER = """
actions:
  turn:
    takes: {who: player}
    do: |
      let lot = pick(1..9)
      tell who "Yours is {lot}."
      who chooses n from 1..2:
        tell who "That was {n}."
"""
GLIMPSE = """
cards: {pack: {sun: {}, moon: {}}}
zones: {deck: {starts_with: pack, seen_by: nobody}}
actions:
  turn:
    takes: {who: player}
    do: |
      show(top(deck), who)
      who chooses n from 1..2:
        say "{who} goes on."
"""
JINX = """
cards:
  pack:
    jinx: {while_in: hand, triggers: {itch: {after: turn, do: 'say "{owner} is troubled by {this}."'}}}
zones:
  deck: {starts_with: pack, seen_by: nobody}
  hand: {of: player, seen_by: owner}
actions:
  setup: {do: "draw(deck, first_player.hand)"}
  turn:
    takes: {who: player}
    do: |
      who chooses n from 1..2:
        say "{who} goes on."
"""


@pytest.fixture
def shared():
    shared = Sitting(SECRETS, None, None, None).join(shared=True)
    shared.press("I am North")
    return shared


def never_offered_on_with_a_hand_out(sitter):
    return not any(view.seat and {"handover", "round", "ready"} & {*kinds} for _, view, _, kinds in sitter.heard)


def test_an_offer_goes_round_in_order_and_each_hand_is_put_away_between(shared):
    shared.press("Toss")
    assert (shared.hands, shared.labels) == ([], ["East looks", "East passes", "Nobody acts"])
    shared.press("East looks")
    assert (shared.hands, shared.labels) == (["Feather"], ["Put it away"])
    shared.press("Put it away")
    assert (shared.hands, shared.labels) == ([], ["South looks", "Nobody acts"])
    shared.press("South looks", "Play Whistle")
    assert (shared.hands, shared.labels) == ([], ["I am East"]) and "South whistles." in shared.log
    assert never_offered_on_with_a_hand_out(shared)


def test_a_round_goes_on_and_shows_no_more_of_the_game_after_the_one_who_was_asked(shared):
    shared.press("Wait", "I am East", "Toss", "South looks")
    before = shared.log
    shared.press("Pass")
    assert shared.labels == ["North looks", "Nobody acts"] and (shared.view.turn, shared.log) == (2, before)
    shared.press("North looks")
    assert (shared.view.turn, shared.hands) == (2, ["Feather"])
    shared.press("Put it away")
    assert shared.labels == ["I am South"]


@pytest.mark.parametrize("presses", [["Nobody acts"], ["East passes", "Nobody acts"]])
def test_people_may_pass_without_looking(shared, presses):
    shared.press("Toss", *presses)
    assert shared.labels == ["I am East"] and "South whistles." not in shared.log


def test_one_who_looks_out_of_turn_can_only_put_the_hand_away(shared):
    shared.do("look", "south")
    assert (shared.hands, shared.labels) == (["Whistle"], ["Put it away"])
    shared.press("Put it away")
    assert (shared.hands, shared.labels) == ([], ["I am North"])


def test_a_second_shared_screen_with_nobody_at_it_holds_nothing_up(shared):
    shared.sitting.join(shared=True)
    shared.press("Toss", "Nobody acts")
    assert shared.labels == ["I am East"]


def test_hands_are_covered_at_the_end():
    shared = Sitting("kuhn-poker", None, None).join(shared=True)
    shared.press("I am Player1", "Bet", "I am Player2", "Fold")
    assert shared.view.result and shared.hands == [] and shared.view.seat is None


def test_a_line_told_in_private_is_read_under_cover(tmp_path):
    shared = Sitting(written(tmp_path, WHISPER), None, None).join(shared=True)
    assert shared.labels == ["I am Player1"] and not any("Yours" in line for line in shared.log)
    shared.press("I am Player1")
    assert shared.log[-1].startswith("Yours is")
    shared.press("2")
    assert "That was 2." in shared.log and shared.labels == ["Put it away"]
    shared.press("Put it away")
    assert shared.labels == ["I am Player2"] and "That was 2." not in shared.log


def test_a_card_shown_to_one_seat_is_a_secret_too(tmp_path):
    shared = Sitting(written(tmp_path, GLIMPSE), None, None).join(shared=True)
    assert shared.kinds == ["handover"] and not shared.view.zones[0].cards
    shared.press()
    assert len(shared.view.zones[0].cards) == 1


def test_a_game_with_no_secrets_and_a_lone_person_need_no_covers():
    assert Sitting("tic-tac-toe", None, None).join(shared=True).kinds == ["question"]
    alone = Sitting("kuhn-poker", None, "hinted").join(shared=True)
    assert alone.kinds == ["question"] and len(alone.hands) == 1


def test_the_rule_of_a_face_down_card_is_named_only_to_its_owner(tmp_path):
    sitting = Sitting(written(tmp_path, JINX), None, None)
    owner, other, watcher = sitting.join("player1"), sitting.join("player2"), sitting.join()
    owner.press("1")
    for sitter in (owner, other, watcher):
        [entry] = [entry for entry in sitter.showing.log if "troubled" in entry.text]
        assert ("jinx" in entry.rule, bool(entry.place)) == (sitter is owner,) * 2
        assert entry in sitting.game.log(sitter.screen.own)
