"""What the screen shows, and that every answer can be reached from the keyboard."""

import random
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import rulerun
from rulerun.engine.things import Look
from rulerun.session.races import KEYS, timetable
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.scene import Scene, draw_scene
from rulerun.terminal.drawing.text import Span, columns, head, width, wrap
from rulerun.terminal.fullscreen.animation import in_between_views
from rulerun.terminal.fullscreen.game_loop import picker_for
from rulerun.terminal.picker import Picker, playable

EXAMPLES = Path(__file__).parents[2] / "examples" / "games"
GAMES = ["jumanji", "zombies", "jailbreak-town", *sorted(map(str, EXAMPLES.glob("*.yaml")))]
load = cache(rulerun.load)


def screen(game, seat=None, size=(80, 24), encoding="utf-8", keys=(), view=None, **more):
    view = view or game.view(seat)
    scene = Scene(view, game.log(seat), **more)
    if view.question and not view.question.race:
        picker = picker_for(view.question, Symbols(view))
        for key in keys:
            picker.press(key)
        scene = replace(scene, prompt=picker.rows, highlights=picker.highlights, playable=playable(view.question))
    canvas = Canvas(*size, encoding)
    draw_scene(canvas, scene)
    return "\n".join(canvas.lines())


def positions(name, count, players=None):
    rules, rng = load(name), random.Random(1)
    game = rules.start(players or rules.max_players, seed=1, stepwise=True)
    for _ in range(count):
        question = next(iter(game.pending.values()), None)
        yield game, question
        if game.result:
            return
        if question is None:
            game.begin_turn()
        elif question.race:
            game.hurry()
        else:
            game.answer(question.seat, rng.choice(question.choices))


def asked(name, wanted):
    return next((game, one) for game, one in positions(name, 300, 2) if one and any(map(wanted, one.choices)))


@pytest.mark.parametrize("name", GAMES, ids=lambda name: Path(name).stem)
def test_the_players_the_question_and_the_cursor_fit_80_by_24(name):
    for game, question in positions(name, 40):
        shown = screen(game, question and question.seat)
        assert all(columns(line) <= 80 for line in shown.split("\n"))
        assert all(player.name in shown for player in game.view().players)
        if question and not question.race:
            assert question.prompt[:20] in shown
            assert "▶" in "".join(line[:38] for line in shown.split("\n")[12:])


@pytest.mark.parametrize("name", GAMES, ids=lambda name: Path(name).stem)
def test_any_window_and_encoding_will_do(name):
    *_, (game, question) = positions(name, 6)
    seat = question and question.seat
    for size in [(0, 0), (1, 1), (7, 3), (20, 8), (40, 12), (63, 15), (64, 13), (200, 60)]:
        lines = screen(game, seat, size, "ascii").split("\n")
        assert all(line.isascii() and len(line) <= size[0] for line in lines)
    assert "?" not in screen(game, None, encoding="ascii").split("\n", 1)[1]


@pytest.mark.parametrize("name", ["zombies", "jailbreak", str(EXAMPLES / "connect-four.yaml")])
def test_tab_reaches_every_answer_and_each_offer_has_a_key(name):
    for game, question in positions(name, 60):
        if question:
            picker, reached = Picker(question, Symbols(game.view(question.seat))), set()
            for _ in question.choices:
                picker.press("tab")
                reached.add(picker.press("enter"))
            assert reached == set(question.choices)
            for choice in question.choices:
                assert choice.kind != "offer" or picker.press(picker.keys[choice.id]) is choice


def test_a_mark_that_holds_a_seat_has_that_players_symbol():
    game = load(str(EXAMPLES / "tic-tac-toe.yaml")).new_game()
    game.answer("crosses", "a3")
    game.answer("noughts", "c1")
    shown = screen(game, "crosses")
    assert "3 │ X │ • │ • │" in shown
    assert "2 │ • [ • ] • │" in shown
    assert "1 │ • │ • │ O │" in shown


def test_left_and_right_go_through_columns_of_any_height():
    game = load(str(EXAMPLES / "connect-four.yaml")).new_game()
    for slot in ("c1", "c2", "c3", "c4"):
        game.answer(game.active, slot)
    picker = Picker(game.pending["red"], Symbols(game.view("red")), near="a1")
    assert [picker.press("right") or picker.current.id for _ in range(3)] == ["b1", "c5", "d1"]


def test_a_track_of_a_hundred_spaces_is_shown_whole():
    game = load(str(EXAMPLES / "chutes-and-ladders.yaml")).start(4, stepwise=True)
    board = " ".join(screen(game).split("\n")[1:11])
    assert "80^100" in board and "98v78" in board
    board = re.sub(r"[▶╭╰╮╯]|[v^]\d+", " ", board)
    assert sorted(int(word) for word in board.split() if word.isdigit()) == list(range(1, 101))


def test_only_the_tracks_of_those_who_play_are_drawn():
    shown = screen(load("jumanji").start(2, stepwise=True))
    assert shown.count("(R)") == shown.count("(G)") == 1
    assert "Yellow" not in shown


def test_walls_stand_where_squares_are_not_linked():
    shown = screen(load("zombies").start(2, seed=1, stepwise=True))
    for line in ["    │ · │    ", "────┘   └────", "  ·  RB   ·  ", "────┐   ┌────"]:
        assert line in shown


def test_the_previewed_tile_turns():
    game, question = asked("zombies", lambda choice: choice.preview and choice.preview.tile.turn)
    before, after = (screen(game, question.seat, keys=keys) for keys in ([], [" "]))
    assert "way 1 of" in before and "way 2 of" in after
    assert before.split("\n")[:15] != after.split("\n")[:15]


def test_a_map_scrolls_to_the_cursor():
    game = load("jailbreak").start(2, seed=1, stepwise=True)
    view = game.view()
    east = max(view.boards[0].spaces, key=lambda space: space.column)
    near = screen(game)
    far = screen(game, highlights=replace(Scene(view).highlights, cursor=east.id, focus=east.id))
    assert "RB" in near and "◀" not in near
    assert "RB" not in far and "◀" in far and "[" in far


def test_a_hand_shows_its_texts_and_what_can_be_played_to_its_owner_alone():
    game, question = asked("zombies", lambda choice: choice.kind == "offer" and choice.card)
    hand = next(z for p in game.view(question.seat).players if p.seat == question.seat for z in p.zones if z.secret)
    own, public = screen(game, question.seat, (200, 60)), screen(game, None, (200, 60))
    for card in hand.cards:
        offered = any(other.id in playable(question) for other in hand.cards if other.title == card.title)
        assert f"{'✓' if offered else '·'} {card.title}" in own
        assert card.about.split()[-1] in own
    assert "Your hand" not in public


def test_digits_answer_the_question_and_letters_play_cards():
    keyed = set()
    for game, question in positions("jailbreak", 200, 2):
        if question:
            picker = Picker(question, Symbols(game.view(question.seat)))
            keyed |= {(choice.kind, picker.keys[choice.id].isdigit()) for choice in picker.listed}
            if {"option", "offer"} <= {choice.kind for choice in picker.listed}:
                assert "Or first:" in screen(game, question.seat, (200, 60))
                keyed.add("both")
    assert keyed == {("option", True), ("pass", True), ("offer", False), "both"}


def test_a_hand_that_is_cut_short_says_how_to_read_it():
    game, question = asked("zombies", lambda choice: choice.kind == "offer" and choice.card)
    hint = "c shows the cards in full"
    assert hint in screen(game, question.seat, (80, 16)) and hint not in screen(game, question.seat, (200, 60))


def test_a_map_points_to_its_landmark_and_explains_its_floors():
    shown = screen(load("jailbreak").start(2, seed=1, stepwise=True))
    assert "Entrance ▶" in shown and "· road" in shown and ": building" in shown


def test_a_number_that_has_a_symbol_shows_both(tmp_path):
    (path := tmp_path / "wells.yaml").write_text(
        "rulerun: 1\nname: Wells\nplayers: {min: 1, max: 1}\nboards: {field: {tracks: {row: {last: 2}}}}\n"
        "spaces: {well: {at: {1: {water: 4}, 2: {water: 12}}}}\n"
        "state: {space: {water: {default: 0, look: {symbol: w}}}}\n"
        "actions: {turn: {takes: {who: player}, do: win(who)}}"
    )
    shown = screen(rulerun.load(path).start(1, stepwise=True))
    assert "w4" in shown and "w12" in shown and "w water" in shown


def test_names_are_never_markup_or_control_codes():
    names = {"red": "[bold]\x1b[2J<b>", "green": "小明e\u0301"}
    game = load("jumanji").start(2, seed=1, names=names, stepwise=True)
    shown = screen(game)
    assert "[bold]?[2J<b>" in shown and "小明e\u0301" in shown and "\x1b" not in shown
    assert len({columns(line.partition("│")[0]) for line in shown.split("\n") if "│" in line}) == 1


def test_a_symbol_that_the_encoding_lacks_gives_way_to_another_that_tells_players_apart():
    game = load("jumanji").start(2, stepwise=True)
    view = game.view()
    players = tuple(replace(player, look=Look("♥♦"[n])) for n, player in enumerate(view.players))
    shown = screen(game, view=replace(view, players=players), encoding="ascii")
    assert "1 Red" in shown and "2 Green" in shown


def test_half_a_wide_character_is_never_left():
    canvas = Canvas(5, 1)
    canvas.write(0, 0, [Span("漢字漢")])
    canvas.write(1, 0, [Span("x")])
    assert canvas.lines() == [" x字"]


@pytest.mark.parametrize("room", [2, 3, 7, 20])
def test_wrapping_loses_nothing(room):
    text = "a word, 漢字漢字漢字 and averyveryverylongword"
    rows = wrap(text, room, 2)
    assert all(width(row) <= room for row in rows)
    assert "".join(span.text for row in rows for span in row).replace(" ", "") == text.replace(" ", "")


def test_a_piece_walks_along_its_track():
    game = load("jumanji").start(2, seed=1, stepwise=True)
    before = game.view()
    after = replace(before, pieces=tuple(replace(p, space="red.4") if p.seat == "red" else p for p in before.pieces))
    assert [Symbols(view).home("red").number for view in in_between_views(before, after)] == [1, 2, 3]


@pytest.mark.parametrize(("tries", "seconds"), [(1, 10), (8, 10), (8, 1), (100, 10)])
def test_a_bot_has_time_for_all_its_tries(tries, seconds):
    times = timetable(tries, seconds, random.Random(0))
    assert len(times) == tries and times == sorted(times) and times[-1] < seconds


def test_a_person_has_time_to_beat_a_bot_and_no_race_key_is_a_command():
    assert min(timetable(1, 10, random.Random(seed))[0] for seed in range(200)) > 0.3
    assert not set(KEYS) & set("quhrlcsmzp?+-=")


@pytest.mark.parametrize(("encoding", "sign"), [("utf-8", "⚑"), ("ascii", "^")])
def test_the_goal_is_marked_and_the_holder_of_a_landmark_is_named(encoding, sign):
    game = rulerun.load("jailbreak", options={"jail_length": 1}).new_game(6, 1)
    holders = [one.name for one in game.view().players if any(zone.cards and not zone.secret for zone in one.zones)]
    text = screen(game, "red", encoding=encoding)
    assert text.replace(f"{sign} goal", "", 1).count(sign) == text.count(sign) - 1 >= 1
    assert holders and f"Get Out of Jail: {', '.join(holders)}" in text


def test_joined_letters_are_drawn_and_cut_whole():
    family, persian = "👩\u200d👩\u200d👧", "بازی\u200cها"
    canvas = Canvas(20, 1)
    canvas.write(0, 0, [Span(f"{family} {persian} \U0001fa77")])
    assert canvas.lines() == [f"{family} {persian} \U0001fa77"]
    assert [head(f"a{family}🇫🇷", room) for room in (4, 8, 9)] == ["a", f"a{family}", f"a{family}🇫🇷"]
    assert "".join(span.text for row in wrap(family * 2, 3) for span in row) == family * 2
