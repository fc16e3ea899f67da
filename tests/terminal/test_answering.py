"""What keys and typed lines answer, for each sort of question."""

from functools import cache
from pathlib import Path

import pytest

import rulerun
from rulerun.engine.views import Span
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.fullscreen.game_loop import picker_for
from rulerun.terminal.number_picker import number_in
from rulerun.terminal.plain_answers import PlainAnswers

EXAMPLES = Path(__file__).parents[2] / "examples" / "games"
PARLOUR = Path(__file__).parents[1] / "questions" / "parlour.yaml"
load = cache(rulerun.load)


def start(name, players=None):
    return load(EXAMPLES / f"{name}.yaml").new_game(players, 1)


def asked(game):
    seat = next(iter(game.pending))
    return game.pending[seat], Symbols(game.view(seat))


def bidding():
    game = load(PARLOUR).new_game(2, 1)
    for seat, question in game.pending.items():
        game.answer(seat, list(question.choices[:2]))
    return game


def press(picker, *keys):
    """The answer that the last key settles. No earlier key may settle one."""
    *early, last = map(picker.press, keys)
    assert early == [None] * len(early)
    return last


def words(rows):
    return "\n".join("".join(span.text for span in row) for row in rows)


def test_cards_are_ticked_in_the_order_of_the_hand_and_confirmed_once():
    question, symbols = asked(start("hearts"))
    hand, picker = [card.id for card in symbols.players["north"].zones[0].cards], picker_for(question, symbols)
    assert press(picker, "enter", " ", "right", " ", "enter") is None
    assert "Tick 1 more" in words(picker.rows(80, 5))
    assert press(picker, "right", " ", "right", " ") is None
    assert "No more than 3" in words(picker.rows(80, 5))
    answer = press(picker, "left", " ", "end", " ", "enter")
    assert [choice.card for choice in answer] == [hand[0], hand[1], hand[12]]


def test_digits_tick_dice_by_their_place_and_0_keeps_them():
    game = start("yacht")
    assert [one.die for one in press(picker_for(*asked(game)), "5", "1", "2", "1", "enter")] == ["dice#5", "dice#2"]
    assert press(picker_for(*asked(game)), "enter", "0").kind == "pass"


@pytest.mark.parametrize(
    ("keys", "number"),
    [
        (["enter"], None),
        (["0", "enter"], 0),
        ([*"12345", "enter"], 12345),
        ([*"50001", "enter"], None),
        ([*"50001", "enter", "backspace", "enter"], 5000),
        ([*"20", "up", "s-up", "enter"], 31),
        (["end", "up", "enter"], 50000),
        (["down", "down", "enter"], 0),
    ],
)
def test_a_number_is_typed_or_stepped(keys, number):
    assert press(picker_for(*asked(bidding())), *keys) == number


@pytest.mark.parametrize(
    ("text", "number"), [("-5", -5), ("1,000", 1000), ("7", None), ("1,0", None), ("²", None), ("5" * 5000, None)]
)
def test_a_typed_number_must_be_on_a_step(text, number):
    assert number_in(text, Span(-10, 2000, 5)) == number


def test_an_answer_that_stands_for_a_number_is_typed_as_that_number():
    game = start("liars-dice", 3)
    game.answer("player1", "4")
    assert press(picker_for(*asked(game)), "1", "2", "enter").label == "12 fours"
    assert press(picker_for(*asked(game)), "1", "6", "enter") is None
    game.answer("player1", "15")
    assert press(picker_for(*asked(game)), "6").label == "Bid sixes, from 15"
    assert PlainAnswers(*asked(game)).read("6").label == "Bid sixes, from 15"


def test_a_place_is_typed_by_its_name():
    game = start("hex")
    game.answer("red", "k11")
    assert press(picker_for(*asked(game)), "enter").id == "f6"
    assert press(picker_for(*asked(game)), "b", "enter").id == "b6"
    assert press(picker_for(*asked(game)), "b", "3", "k", "1", "0", "enter").id == "k10"
    assert press(picker_for(*asked(game)), "k", "1", "1", "enter", "backspace", "enter").id == "k1"


@pytest.mark.parametrize(
    ("typed", "dice"), [("1 3", [1, 3]), ("5,2", [5, 2]), ("3", [3]), ("1 1", None), ("1 6", None), ("1 x", None)]
)
def test_several_are_typed_on_one_line(typed, dice):
    answer = PlainAnswers(*asked(start("yacht"))).read(typed)
    assert (answer and [int(choice.die[-1]) for choice in answer]) == dice


def test_a_line_takes_cards_by_their_words_and_an_empty_one_takes_enough():
    answers = PlainAnswers(*asked(start("hearts")))
    assert answers.read(answers.default) == answers.options[:3]
    assert answers.read(", ".join(choice.label for choice in answers.options[4:7])) == answers.options[4:7]
    assert answers.read("1 2") is None and "takes 3" in answers.complaint("1 2")


def test_lines_list_no_great_run_of_numbers_or_places():
    assert words(PlainAnswers(*asked(bidding())).rows(80)) == "  A number from 0 to 50,000"
    answers = PlainAnswers(*asked(start("hex")))
    assert len(answers.rows(80)) == 1 and answers.read("F6").id == "f6"
