"""Games in which all pick at once, lay cards out before them, bid from a secret purse and count scores."""

import re
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import pytest

import rulerun
from rulerun.terminal.drawing import panels
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.scene import Scene, draw_scene
from rulerun.terminal.fullscreen.game_loop import picker_for
from rulerun.terminal.plain_answers import PlainAnswers
from session.sitting import Sitting, written

DRAFT = Path(__file__).with_name("draft.yaml")
rules = cache(lambda: rulerun.load(DRAFT))
AUCTION = """
state: {player: {money: {default: 500, seen_by: owner}}}
actions:
  turn:
    takes: {who: player}
    do: |
      for n in 1..2:
        for one in clockwise(who):
          one may choose bid from LEAST..one.money:
            passing "Drop out"
            say "{one} bids {bid}."
"""


def drafted(players, turns, seed=1):
    """Each takes the first card that is offered."""
    game = rules().new_game(players, seed)
    while game.turn <= turns and not game.result:
        seat, question = next(iter(game.pending.items()))
        game.answer(seat, [question.choices[0]])
    return game


def shown(view, *keys, **more):
    scene, canvas = Scene(view, prompt=partial(panels.ending_rows, view), **more), Canvas(80, 24, "utf-8")
    if view.question:
        picker = picker_for(view.question, Symbols(view))
        for key in keys:
            picker.press(key)
        scene = replace(scene, prompt=picker.rows, highlights=picker.highlights)
    draw_scene(canvas, scene)
    return "\n".join(canvas.lines())


def pressed(view, *keys):
    picker = picker_for(view.question, Symbols(view))
    return [picker.press(key) for key in keys][-1]


def words(rows):
    return " ".join("".join(span.text for span in row) for row in rows)


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("players", [3, 5])
def test_no_card_that_lies_before_a_rival_is_cut_off(players, seed):
    for turns in range(1, 12 - players):
        view = drafted(players, turns, seed).view("player1")
        table = " ".join(line.partition("│")[0] for line in shown(view).split("\n")[1:]).partition("Deck")[0]
        beds = re.split(r"\d Player \d", table)[1:]
        if turns > 2:  # Before that the seats stand side by side.
            counts = [
                sum(
                    int(copies or 1)
                    for copies in re.findall(r"(?:[🌻🌷🌿🔧]|Sunf|Tuli|Wild|Spad)[^,x]*(?:x(\d))?", bed)
                )
                for bed in beds
            ]
            assert counts == [turns] * (players - 1), shown(view)
        assert "…" not in table


def test_a_spread_keeps_its_order_and_merges_only_cards_in_the_same_state():
    view = drafted(3, 3).view()
    bed = view.players[0].zones[1]
    dry, wet = (replace(card, title="Tulip", look=replace(card.look, corner="")) for card in bed.cards[1:])
    herb = replace(dry, title="Herb 2", look=replace(dry.look, corner="2", symbol="H"))
    bed = replace(bed, cards=(dry, dry, wet, herb, dry), count=5)
    assert words(panels.zone_items(bed, Symbols(view))) == "Bed: Tulip x2, Tulip (watered), 2H, Tulip"


def test_keys_go_along_the_fan_and_the_card_under_the_cursor_can_be_read():
    view = drafted(3, 0).view("player1")
    hand = view.players[0].zones[0].cards
    assert re.search(r"\n *1▲ +2• +3• +4• +5• +6• +7• +8• +9•", shown(view))
    for place, card in enumerate(hand):
        assert f"▶ {card.title}  {card.about}" in shown(view, *["right"] * place)
        assert pressed(view, str(place + 1)).card == pressed(view, *["right"] * place, "enter").card == card.id
        assert PlainAnswers(view.question, Symbols(view)).read(str(place + 1))[0].card == card.id


def test_a_hand_too_long_for_a_fan_keeps_its_keys_and_its_cursor():
    view = drafted(3, 0).view("player1")
    own, hand = view.players[0], view.players[0].zones[0]
    hand = replace(hand, cards=tuple(replace(card, title="Meadowsweet") for card in hand.cards))
    text = shown(replace(view, players=(replace(own, zones=(hand,)), *view.players[1:])), "right")
    assert re.findall(r"[▶•]\d(?= )", text.partition("Your hand")[2]) == ["•1", "▶2", *(f"•{n}" for n in range(3, 10))]


def test_enter_takes_one_card_where_one_is_enough_and_else_confirms_the_ticks():
    view = drafted(3, 0).view("player1")
    view = replace(view, question=replace(view.question, several=rulerun.Span(1, 2)))
    hand = [card.id for card in view.players[0].zones[0].cards]
    assert [one.card for one in pressed(view, "right", "enter")] == hand[1:2]
    assert [one.card for one in pressed(view, " ", "3", "right", "enter")] == [hand[0], hand[2]]
    view = replace(view, question=replace(view.question, several=rulerun.Span(2, 2)))
    assert "Tick 2 cards with Space first." in shown(view, "enter")


def test_when_all_pick_at_once_a_turn_is_nobodys_and_those_waited_for_are_marked():
    game = drafted(3, 1)
    assert [entry.text for entry in game.log() if entry.kind == "turn"] == ["Turn 1", "Turn 2"]
    text = shown(game.view(), waiting=["player3"])
    assert "Turn 2  " in text and "▶" not in text and re.findall("…(.) Player", text) == ["3", "3"]


@pytest.mark.parametrize(
    ("more", "nobodys"),
    [
        ("say 'Done.'", True),
        ("if who.coins > 1: tie()", True),
        ("say '{who} deals.'", False),
        ("who.coins += 1", False),
        ("if who.coins > 1: win(who)", False),
        ("say 'Done.'\ntriggers: {tip: {after: turn, do: who.coins += 1}}", False),
        ("if first(players) == who: tie()", False),
        ("active.coins += 1", False),
    ],
)
def test_a_turn_is_somebodys_if_the_rules_do_anything_with_its_player(tmp_path, more, nobodys):
    body = f"      each one in players chooses bid from 1..2:\n        one.coins = bid\n      {more}\n"
    text = "state: {player: {coins: {default: 0}}}\nactions:\n  turn:\n    takes: {who: player}\n    do: |\n" + body
    assert written(tmp_path, text).new_game(2, 1).view().simultaneous == nobodys


def test_nobody_has_to_begin_a_turn_that_is_nobodys():
    shared, asked = Sitting(rules(), None, "hinted", None).join(shared=True), []
    while shared.view.turn < 4:
        asked.append((shared.prompt.kind, shared.prompt.question.seat))
        shared.do("answer", shared.prompt.id, [0] if shared.prompt.question.several else 0)
        shared.sitting.wait()
    assert [seat for kind, seat in asked if kind == "question"].count("player1") == 3
    assert [kind for kind, _ in asked] == ["handover", "question"] * 6


def test_the_end_shows_every_score_and_the_secrets_that_it_was_counted_from():
    assert re.search(r"Money +Luck.*\n.*Player 1 +\? +\?", shown(drafted(5, 1).view()))
    game = drafted(5, 99)
    text, result = shown(game.view()), game.result
    scores = re.findall(r"Player (\d):? +(\d+)( wins)?", text.partition("Your score is your bed")[2])
    assert {f"player{seat}": int(score) for seat, score, _ in scores} == result.scores
    assert [int(score) for _, score, _ in scores] == sorted(result.scores.values(), reverse=True)
    assert {f"player{seat}" for seat, _, won in scores if won} == set(result.winners)
    assert [[field.name for field in player.fields] for player in game.view().players] == [["money"]] * 5
    assert panels.score_rows(replace(game.view(), scoring=None), 80, 9) == []


@pytest.mark.parametrize(("least", "key"), [(1, "0"), (0, "a")])
def test_0_passes_a_number_question_unless_it_is_one_of_the_numbers(tmp_path, least, key):
    view = written(tmp_path, AUCTION.replace("LEAST", str(least))).new_game(2, 1).view("player1")
    assert f"{key} Drop out" in shown(view) and pressed(view, key).kind == "pass"
    assert pressed(view, "1", "0", "enter") == 10


def test_a_typed_number_is_shown_with_its_label(tmp_path):
    view = written(tmp_path, AUCTION.replace("LEAST", "1")).new_game(2, 1).view("player1")
    choices = tuple(replace(one, label=f"Bid ${one.id}") for one in view.question.choices)
    assert "Bid $181" in shown(replace(view, question=replace(view.question, choices=choices)), *"181")


def test_a_bidder_keeps_the_screen_while_only_bots_bid_against_them(tmp_path):
    text = AUCTION.replace("LEAST", "1").replace("clockwise(who)", "[player1, player3, player1, player2]")
    sitting = Sitting(written(tmp_path, text.replace("1..2", "1..9"), players=3), None, None, "hinted")
    shared, asked = sitting.join(shared=True), []
    while len(asked) < 9:
        asked.append((shared.prompt.kind[0], shared.prompt.question.seat[-1], shared.view.seat))
        shared.press()
    assert [kind + seat for kind, seat, _ in asked] == ["h1", "q1", "q1", "h2", "q2", "h1", "q1", "q1", "h2"]
    assert all(viewer is None for kind, _, viewer in asked if kind == "h")
