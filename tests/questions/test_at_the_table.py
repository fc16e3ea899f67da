"""Sealed questions and pauses among people, on phones and on one screen."""

import pytest

from rulerun.session.screens import NotNow
from session.sitting import Sitting, written

BIDS = """
actions:
  turn:
    takes: {who: player}
    do: |
      each one in players chooses bid from 0..20000:
        say "{one} bids {bid}."
      each one in players must choose:
        asking "The bids are in."
        "Go on"
      who chooses 1..2 letters from ["a", "b", "c"]:
        say "{who} takes {letters}."
"""


@pytest.fixture
def rules(tmp_path):
    return written(tmp_path, BIDS, players=3)


def bid(sitter, number):
    sitter.do("answer_number", sitter.prompt.id, number)
    sitter.sitting.wait()


def test_phones_answer_side_by_side_and_a_bot_at_once(rules):
    sitting = Sitting(rules, None, "hinted", None)
    one, other = sitting.join("player1"), sitting.join("player3")
    prompt, view = other.prompt, other.view
    assert other.showing.picture.waiting == ("player1", "player3")
    bid(one, 12345)
    assert one.kinds == [] and other.showing.picture.waiting == ("player3",)
    assert (other.prompt, other.view, other.log) == (prompt, view, one.log)
    one.do("undo")
    assert one.kinds == ["question"] and other.prompt == prompt
    bid(other, 7)
    bid(one, 9)
    assert [line for line in one.log if "Player 2" not in line][-2:] == ["Player 1 bids 9.", "Player 3 bids 7."]
    with pytest.raises(NotNow, match="everyone's answers are in"):
        one.do("undo")


def test_one_screen_is_passed_round_only_while_there_is_a_secret(rules):
    shared = Sitting(rules, None, None, None).join(shared=True)
    for seat in ("player1", "player2", "player3"):
        assert (shared.kinds, shared.prompt.question.seat) == (["handover"], seat)
        shared.press()
        assert shared.kinds == ["question"] and not any("bids" in line for line in shared.log)
        bid(shared, 5)
    assert shared.labels == ["Go on"] and shared.view.seat is None
    shared.press()
    assert shared.kinds == ["question"] and shared.prompt.question.several


def test_a_bad_answer_is_refused_and_the_prompt_stands(rules):
    shared = Sitting(rules, None, "hinted").join(shared=True)
    for name, answer in (("answer_number", 20001), ("answer", [0, 1]), ("answer", 101)):
        with pytest.raises(NotNow):
            shared.do(name, shared.prompt.id, answer)
    bid(shared, 3)
    shared.press("Go on")
    for name, answer in (
        ("answer_number", 1),
        ("answer", []),
        ("answer", [0, 0]),
        ("answer", [0, 1, 2]),
        ("answer", [3]),
    ):
        with pytest.raises(NotNow):
            shared.do(name, shared.prompt.id, answer)
    shared.do("answer", shared.prompt.id, [2, 0])
    shared.sitting.wait()
    assert "Player 1 takes c and a." in shared.log
