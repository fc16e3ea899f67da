"""How cards, dice and each shape of board are drawn."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import rulerun
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.scene import Scene, draw_scene
from rulerun.terminal.fullscreen.animation import in_between_views
from rulerun.terminal.fullscreen.game_loop import picker_for

HERE = Path(__file__).parent
EXAMPLES = HERE.parents[1] / "examples"


@cache
def load(name, **options):
    folders = [HERE, HERE.parent / "questions", EXAMPLES / "games", EXAMPLES / "house-rules"]
    return rulerun.load(next(path for folder in folders for path in folder.glob(f"{name}.yaml")), options=options)


def screen(view, *keys, size=(80, 24), encoding="utf-8"):
    scene, canvas = Scene(view), Canvas(*size, encoding)
    if view.question:
        picker = picker_for(view.question, Symbols(view))
        for key in keys:
            picker.press(key)
        scene = replace(scene, prompt=picker.rows, highlights=picker.highlights)
    draw_scene(canvas, scene)
    return "\n".join(canvas.lines())


def play(game, *answers):
    """Each answer is an id, or None for the first that there is."""
    for answer in answers:
        seat, question = next(iter(game.pending.items()))
        game.answer(seat, answer or question.choices[0])
    return game


def cards_on(shown):
    """The column and line of each playing card, by the rank above its suit."""
    lines = shown.split("\n")
    suits = [
        (found.start(), y, found[0]) for y, line in enumerate(lines) for found in re.finditer("(?<=│)[♣♦♠♥]", line)
    ]
    return [(lines[y - 1][x : x + 2].strip() + suit, (x, y)) for x, y, suit in suits]


def corners(cards):
    return [card.look.corner + card.look.symbol for card in cards]


def test_a_hand_is_fanned_in_order_and_rivals_hands_are_counts():
    game = load("hearts").new_game(4, 1)
    view = game.view("east")
    shown = screen(view)
    assert [card for card, _ in cards_on(shown)] == corners(view.players[1].zones[0].cards)
    assert shown.count("│13 │") == 3
    assert cards_on(screen(game.view())) == []


def test_a_ticked_card_is_raised_and_the_cursor_stands_under_its_card():
    shown = screen(load("hearts").new_game(4, 1).view("north"), " ", "right", "right")
    (x, y), *rest = sorted(place for _, place in cards_on(shown))
    lines = shown.split("\n")
    assert {line for _, line in rest} == {y + 1} and lines[y + 2][x] == "✓"
    assert lines[y + 3].index("▲") == rest[1][0]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 7])
def test_the_cards_of_a_trick_lie_clockwise_from_the_viewer(players):
    game = play(load("tricks").new_game(players, 1), *[None] * players)
    view = game.view("player2")
    trick, shown = view.zones[2].cards, screen(view)
    on_table = [(card, place) for card, place in cards_on(shown) if place[1] < 12]
    own = max(on_table, key=lambda found: found[1][1])
    on_table.remove(own)
    left, *top = sorted(on_table, key=lambda found: found[1][0])
    if len(top) > 2:  # The side seats lie lower than those across the table.
        left, right = sorted(sorted(on_table, key=lambda found: found[1][1])[-2:], key=lambda found: found[1][0])
        top = [*(found for found in on_table if found not in (left, right)), right]
    assert [card for card, _ in (own, left, *top)] == corners([*trick[1:], trick[0]])
    assert shown.count("led") == 1 and "Trump:" in shown


@pytest.mark.parametrize(("dealt", "size"), [(20, (80, 24)), (40, (80, 24)), (13, (66, 18)), (13, (50, 20))])
def test_no_card_of_a_large_hand_or_in_a_small_window_is_lost(dealt, size):
    view = load("tricks", dealt=dealt).new_game(2, 1).view("player1")
    shown, hand = screen(view, size=size), corners(view.players[0].zones[0].cards)
    drawn = re.findall(r"[▶•](\w+[♣♦♠♥])", shown) or [card for card, _ in cards_on(shown)][-dealt:]
    assert drawn == hand


def test_a_pile_shows_its_top_card_or_its_back_and_how_many_it_has():
    game = play(load("crazy-eights").new_game(2, 1), None)
    view = game.view()
    shown = screen(view)
    assert [card for card, _ in cards_on(shown)] == corners(view.zones[1].cards[-1:])
    assert "Pile 2" in shown and f"│{view.zones[0].count} │" in shown


def test_cards_with_no_look_are_drawn_with_their_titles():
    shown = screen(load("parlour").new_game(2, 1).view("red"))
    assert len(re.findall("│(Apple|Pear|Plum) ", shown)) == shown.count("│Worth") == 4


def test_own_dice_have_pips_and_others_are_hidden():
    game = load("liars-dice").new_game(3, 1)
    view = game.view("player1")
    assert screen(view).count("●") == sum(face.value for die in view.dice for face in die.showing) > 0
    assert screen(view).count("[▒]") == 10
    assert screen(game.view()).count("[▒]") == 15 and "●" not in screen(game.view())


def test_a_held_die_says_so():
    game = load("parlour").new_game(2, 1)
    play(game, *[None] * 6, ["pool#1"])
    assert screen(game.view(), size=(120, 40)).count("held") == 2


def test_a_sheet_shows_what_each_box_would_score_and_then_what_it_did():
    game = play(load("yacht").new_game(2, 1), "pass")
    total = sum(die.showing[0].value for die in game.view().dice)
    assert re.search(rf"Choice +│\[ *{total} *\]│ +│\s", screen(game.view("red"), "s-down", "up"))
    shown = screen(play(game, "red.11").view())
    assert re.search(rf"Choice +│ +{total} +│ +│", shown) and re.search(rf"Total +│ +{total} +│ +0 +│", shown)


def test_hexagons_lean_and_have_their_goals():
    game = play(load("hex").new_game(), "a1", "k11")
    shown = screen(game.view("red"), "c", "9")
    assert re.search(r" 1 ╱ R( ⬡){10} ╱ 1 ", shown) and re.search(r" 11 ╱( ⬡){10} B ╱ 11", shown)
    assert " 9 ╱ ⬡ ⬡[⬡]⬡ " in shown and shown.count("━R━") == 2 and re.search(r"6 B( ⬡){11} B 6", shown)
    starts = [line.index("╱") for line in shown.split("\n") if line.count("╱") == 2]
    assert starts == sorted(set(starts), reverse=True)
    assert re.search(r"\b1 ╱ │\(R\)│( {3}│){10} ╱ 1", screen(game.view(), size=(120, 40)))


def test_points_are_joined_only_along_their_lines():
    shown = screen(play(load("nine-mens-morris").new_game(), "a4", "g4").view())
    assert re.search(r"4 +\(W\)─+ ○ ─+ ○ +○ ─+ ○ ─+\(B\)", shown)
    assert shown.count("○") == 22 and "W" * 8 in shown


def test_pawns_wait_in_their_yards_and_a_move_shows_its_key_and_its_goal():
    game = load("ludo").new_game(2, 1)
    shown = screen(game.view("red"))
    assert game.pending["red"].choices[0].label == "Square 9 to Square 15"
    lines = shown.split("\n")
    assert lines[3][19:22] == "1R◀" and lines[3][25:28] == ">·<" and "2R•" in lines[3][:18]
    assert "2R◀" in screen(game.view("red"), "down") and ">·<" not in screen(game.view("red"), "down")
    assert shown.count("(G)") == 4 and shown.count("(R)") == 2


def test_a_piece_goes_on_past_the_end_of_a_loop():
    view = load("fair").new_game().view()
    street = view.boards[3].tracks[0].spaces
    moved = tuple(replace(piece, space=street[1]) if piece.space == street[-1] else piece for piece in view.pieces)
    assert [Symbols(one).home("blue").number for one in in_between_views(view, replace(view, pieces=moved))] == [1]


@pytest.mark.parametrize(
    ("answered", "signs"),
    [(0, ["R4", "━B━", " a   b   c   d"]), (1, ["╱ ╲"]), (2, ["Well", "Tower", "╱"]), (3, ["╭Street 13", "←"])],
    ids=["squares with holes", "hexagons with holes", "named points", "ring"],
)
def test_every_shape_shows_counters_and_owners_with_no_looks(answered, signs):
    view = play(load("fair").new_game(), *[None] * answered).view("red")
    shown = screen(view)
    assert all(sign in shown for sign in [*signs, "27", "Numbers are goods"]), shown
    assert re.search(r"[•│R] *b *•", shown), shown
    for size in [(1, 1), (40, 12), (64, 16), (200, 60)]:
        assert "?" not in screen(view, size=size, encoding="ascii").partition("\n")[2]


def test_a_player_who_sits_out_is_named_so():
    view = load("zombie-master").start(3, 1, stepwise=True).view()
    assert re.search(r"Green.*\n.*│ +Zombie master", screen(view))
    players = (replace(view.players[0], out="Out"), *view.players[1:])
    assert "Red (out)" in screen(replace(view, players=players), size=(120, 40))
