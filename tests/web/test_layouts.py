"""What can be seen and reached, on phones and small laptops. With RULERUN_PICTURES=FOLDER, each is kept to look at."""

import os
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from web.pages import middle, press, seats_of, until

SIZES = [(390, 720), (844, 340), (1366, 650), (1280, 800)]
SMALLEST_SIZES = [(360, 640), (844, 340), (1100, 720)]
OUT_OF_REACH = Path(__file__).with_name("reach.js").read_text().rstrip(";\n")
DRAWN = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
HANDFUL = """
rulerun: 1
name: Handful
players: {min: 2, max: 6}
cards: {pack: {coin: {copies: 78, about: It is worth as much as any other coin in the pack.}}}
zones:
  deck: {starts_with: pack, seen_by: nobody}
  hand: {of: player, seen_by: owner}
actions:
  setup:
    do: |
      for who in players:
        for n in 1..13: draw(deck, who.hand)
  turn:
    takes: {who: player}
    do: |
      who chooses card from who.hand:
        put(card, deck)
      who chooses n from 1..40:
        win(who)
"""
BIG_HAND = """
rulerun: 1
name: Big hand
extends: crazy-eights
triggers: {twenty_five: {after: setup, do: "draw_cards(first(players), 20)"}}
"""


def out_of_reach(page, prompt, picture, sizes=SIZES):
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".table")).to_have_class(
            re.compile({360: "upright", 390: "upright", 844: "sideways"}.get(width, "wide"))
        )
        page.evaluate(DRAWN)
        if folder := os.environ.get("RULERUN_PICTURES"):
            page.screenshot(path=Path(folder) / f"{picture}-{width}.png")
        found |= {
            f"{width}x{height}, {prompt['prompt']}": wrong for wrong in [page.evaluate(OUT_OF_REACH, prompt)] if wrong
        }
    return found


@pytest.mark.parametrize(
    ("game", "players", "kinds"),
    [
        ("jailbreak-town", 2, 6),
        ("jailbreak-town", 6, 6),
        ("jumanji", 2, 4),
        ("jumanji", 4, 4),
        ("handful.yaml", 2, 2),
        ("handful.yaml", 6, 2),
        ("pig", 6, 1),
        ("connect-four", 2, 1),
    ],
)
def test_each_question_and_the_players_counts_are_within_reach(window, host, game, players, kinds, monkeypatch):
    monkeypatch.setattr("rulerun.web.limits.MESSAGE_RATE", 10**6)
    Path("handful.yaml").write_text(HANDFUL)
    Path("jailbreak-town.yaml").write_text(
        "rulerun: 1\nname: Later on\nextends: jailbreak-town\ntriggers: {later: {after: setup, do: first_escape = -1}}"
    )
    path = f"{game}.yaml" if game == "jailbreak-town" else game
    [token] = seats_of(host, host.seeded(path, None, *["hinted"] * (players - 1), seed=8)).values()
    page, player, rng = window(token, reduced_motion="reduce"), host.join(token), random.Random(1)
    seen, wrong = set(), {}
    for _ in range(60):
        if not (prompt := player.prompt()) or len(seen) == kinds:
            break
        if (kind := (prompt["kind"], prompt.get("name"))) not in seen:
            expect(page.locator(".asking h2")).to_contain_text(prompt["prompt"])
            wrong |= out_of_reach(page, prompt, f"{game}-{players}-{len(seen)}")
            seen.add(kind)
        player.answer(rng.randrange(len(prompt["choices"])))
    assert wrong == {} and len(seen) == kinds


@pytest.mark.parametrize(
    ("game", "players", "turn", "name"),
    [
        ("hearts", 4, 0, "pass_cards"),
        ("hearts", 4, 12, "turn"),
        ("big-hand.yaml", 5, 1, "turn"),
        ("liars-dice", 6, 2, "raise_or_call"),
        ("yacht", 4, 1, "roll_again"),
        ("yacht", 2, 1, "choose_a_box"),
        ("ludo", 4, 30, "move_a_pawn"),
        ("hex", 2, 1, "turn"),
        ("nine-mens-morris", 2, 3, "place_a_man"),
    ],
)
def test_a_family_game_fits_the_smallest_screens(window, host, game, players, turn, name):
    Path("big-hand.yaml").write_text(BIG_HAND)
    asked = until(lambda question, at: question.seat == at.seats[0] and at.turn >= turn and name in question.name)
    [token] = seats_of(host, host.seeded(game, None, *["hinted"] * (players - 1), prepare=asked)).values()
    page, prompt = window(token, phone=True, reduced_motion="reduce"), host.join(token).prompt()
    expect(page.locator(".asking h2")).to_contain_text(prompt["prompt"])
    assert out_of_reach(page, prompt, f"{game}-{name}", SMALLEST_SIZES) == {}


def test_six_people_race_at_one_screen_of_any_size(window, host):
    Path("dash.yaml").write_text(
        "rulerun: 1\nname: Dash\nplayers: {min: 2, max: 6}\nactions:\n  turn:\n    takes: {who: player}\n    do: |\n"
        "      let quick = race racer in players:\n        seconds 10\n        try true\n      win(first(quick))\n"
    )
    page = window(host.seeded("dash.yaml", *[None] * 6, prepare=lambda game: game.begin_turn()))
    expect(page.locator(".go")).to_have_count(6)
    assert out_of_reach(page, {"kind": "ready", "seat": "player1", "prompt": "Be quick!"}, "race-6") == {}


@pytest.fixture
def moving_zombies(window, host):
    asked = until(lambda question, game: question.name == "move_zombies.walker" and question.seat == "red")
    [token] = seats_of(host, host.seeded("jailbreak", None, "hinted", seed=2, prepare=asked)).values()
    return lambda **settings: window(token, reduced_motion="reduce", **settings)


def test_a_sign_leads_to_zombies_out_of_sight_and_a_chosen_one_is_marked(moving_zombies):
    phone = moving_zombies(phone=True)
    before = phone.locator(".drawing").get_attribute("viewBox")
    press(phone, re.compile(r"\d+ more places to the east"))
    assert phone.locator(".drawing").get_attribute("viewBox") != before
    press(phone, "List of")
    labels = phone.locator("dialog .choice").all_inner_texts()
    assert len(set(labels)) == len(labels) > 20
    press(phone, "Zombie, 2 south 3 east")  # It has two ways to go.
    expect(phone.locator(".subject")).to_be_in_viewport()
    press(phone, "Choose another")
    expect(phone.locator(".asking h2")).to_contain_text("Which zombie moves?")


def test_back_closes_a_dialog_and_only_then_leaves(moving_zombies):
    phone = moving_zombies(phone=True)
    press(phone, "List of")
    phone.go_back()
    expect(phone.locator("dialog")).to_have_count(0)
    press(phone, "Menu", "Close")
    phone.go_back()
    expect(phone.locator(".table")).to_have_count(0)


def test_the_log_goes_on_following_after_a_list(moving_zombies):
    page = moving_zombies()
    press(page, "List of", "Close", "End turn")
    expect(page.locator(".log")).to_contain_text("Turn 2")
    expect(page.locator(".asking.wanted")).to_be_visible()
    expect(page.locator(".log li").last).to_be_in_viewport()


def test_a_far_square_becomes_the_place_to_head_for(window, host):
    walking = until(lambda question, game: question.name == "walk.goal")
    [token] = seats_of(host, host.seeded("jailbreak", None, "hinted", seed=2, prepare=walking)).values()
    page = window(token)
    expect(page.locator(".asking .main")).to_contain_text("Towards Entrance")
    page.mouse.click(*middle(page.locator('[data-square="library.b2"]').bounding_box()))
    press(page, "Towards Library")
    expect(page.locator(".log")).to_contain_text("Red moves")


def test_names_lie_under_the_walls_along_them_the_pieces_and_the_tile_that_is_tried(window, host):
    laying = until(lambda question, game: game.turn > 6 and question.choices[0].preview)
    page = window(host.seeded("zombies", None, None, prepare=laying))
    press(page, "I am")
    expect(page.locator(".preview")).to_be_visible()
    order = page.evaluate(
        "[...document.querySelectorAll('.nameplate, .walls, .piece, .preview')].map((one) => one.classList[0])"
    )
    assert re.fullmatch("walls (nameplate )+walls (piece )+preview walls (nameplate )?walls", " ".join(order))


def test_a_long_name_leaves_its_path_in_sight(window, host):
    page = window(host.ask("begin", game="jumanji", seats=[{"name": "Wilhelmina Featherstone"}, {}])["token"])
    expect(page.locator(".nameplate").first).to_have_text("Wilhelm…")
    order = page.evaluate("[...document.querySelectorAll('.nameplate, .space')].map((one) => one.classList[0])")
    assert order[:3] == ["nameplate", "nameplate", "space"]


def test_a_column_takes_a_click_anywhere_and_the_arrows_skip_none(window, host):
    page = window(host.seeded("connect-four", None, None, prepare=lambda game: None))
    for height in range(1, 5):
        expect(page.locator(f'.target[data-space="b{height}"]')).to_be_enabled()
        page.mouse.click(*middle(page.locator('[data-square="b6"]').bounding_box()))
    expect(page.locator('.target[data-space="b5"]')).to_be_enabled()
    page.locator('.target[data-space="a1"]').focus()
    for slot in ("b5", "c1", "d1"):
        page.keyboard.press("ArrowRight")
        expect(page.locator(".target:focus")).to_have_attribute("data-space", slot)


def test_the_styles_use_nothing_that_the_oldest_browsers_lack():
    static = Path(__file__).parents[2] / "interpreter" / "rulerun" / "web" / "static"
    styles = "".join(path.read_text() for path in static.glob("*.css"))
    assert "display: grid" in styles and not re.findall(r"safe center|:has\(|\ddvh|@container|color-mix|&", styles)
