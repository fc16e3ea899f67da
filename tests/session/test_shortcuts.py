"""Walks remember where they lead, turns can be ended at once, and answers can be told apart."""

import pytest

import rulerun
from rulerun.session.shortcuts import END_TURN
from rulerun.session.walks import Ground
from session.sitting import Sitting, written


def asked(sitter, words):
    while words not in sitter.prompt.question.prompt:
        passes = [one.id for one in sitter.prompt.question.choices if one.kind == "pass"]
        sitter.press(passes[0] if passes else 0)
    return sitter.prompt


def steps(sitter, start, goal):
    return Ground(sitter.view, "red").steps_from(goal)[start]


def home(sitter):
    return Ground(sitter.view, "red").home


@pytest.fixture
def red():
    return Sitting("jailbreak", None, "hinted", seed=2).join(shared=True)


def test_a_walk_leads_to_the_landmark_until_another_place_is_named(red):
    walk = asked(red, "go?")
    assert walk.heading.startswith("entrance") and walk.walk
    places = [choice.space for choice in walk.question.choices if choice.space]
    assert steps(red, walk.suggested, walk.heading) == min(steps(red, place, walk.heading) for place in places)
    far = next(space.id for space in red.view.boards[0].spaces if space.tile == "library")
    red.do("head_for", walk.id, far)
    assert (red.prompt.id, red.prompt.heading) == (walk.id, far)
    red.press(END_TURN.id)
    assert asked(red, "go?").heading == far and red.view.turn > 1
    red.do("head_for", red.prompt.id, None)
    assert (red.prompt.heading, red.prompt.suggested) == (None, None)


def test_after_a_fight_the_walk_goes_on_to_the_square_that_was_chosen():
    resumed = 0
    for seed in range(12):
        red = Sitting(rulerun.load("zombies", options={"interruptions": False}), None, "hinted", seed=seed).join("red")
        walk = asked(red, " left.")
        goal = max((one.id for one in walk.question.choices if one.space), key=lambda one: steps(red, home(red), one))
        red.press(goal)
        while "short of" in red.prompt.question.prompt or red.prompt.question.private:
            red.press(len(red.labels) - 1 if red.prompt.question.private else 0)
        if red.prompt.walk and red.view.turn == 1 and home(red) != goal:
            assert red.prompt.heading == red.prompt.suggested == goal
            resumed += 1
    assert resumed >= 2


def test_ending_a_turn_gives_the_answers_that_passing_each_question_would(red):
    slow = Sitting("jailbreak", None, "hinted", seed=2).join(shared=True)
    for sitter in (red, slow):
        asked(sitter, "go?")
    red.press(END_TURN.id)
    slow.press("Stop here", "Move the rest for me", "Keep them all")
    assert red.sitting.game.history[1].inputs == slow.sitting.game.history[1].inputs
    assert red.log == slow.log and red.kinds == slow.kinds != []


def test_a_game_with_one_question_to_pass_has_no_end_turn(tmp_path):
    text = "actions:\n  turn:\n    takes: {who: player}\n    do: |\n      who may choose n from 1..2:\n        win(who)"
    assert Sitting(written(tmp_path, text), None, None).join(shared=True).labels == ["1", "2", "Pass"]


def test_places_read_differently_and_a_chosen_piece_is_marked_and_can_be_given_up(red):
    for words in ("go?", "Which zombie"):
        asked(red, words)
        assert len(set(red.labels)) == len(red.labels) > 5
    zombie = next(choice for choice in red.prompt.question.choices if choice.space)
    assert zombie.label.startswith("Zombie, ") and zombie.label.endswith(("north", "south", "east", "west"))
    squares = Ground(red.view, "red").squares
    free = {name for name, square in squares.items() if not square.pieces}
    zombie = next(one for one in red.prompt.question.choices if len(free & {*squares[one.space].links}) > 1)
    red.press(zombie.id)
    assert red.prompt.subject == zombie.space and not red.prompt.walk
    red.do("undo")
    assert zombie.id in [choice.id for choice in red.prompt.question.choices]


def test_a_man_of_a_set_is_picked_by_its_point_and_takes_no_walk():
    rules = rulerun.load("nine-mens-morris", options={"men_each": 4})
    table = Sitting(rules, None, None).join(shared=True)
    for point in ("a7", "g1", "d6", "f2", "c4", "e3", "b2", "g7"):
        assert not table.prompt.walk and table.prompt.subject is None
        table.press(point)
    table.press("d6")
    assert (table.prompt.subject, table.prompt.walk) == ("d6", False)
    assert sorted(table.labels) == ["B6", "D5", "D7", "F6"]
