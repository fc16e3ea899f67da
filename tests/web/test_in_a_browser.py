"""The page, as people use it, in Chromium."""

import re
import secrets
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rulerun import saves
from rulerun.ruleset.loader import bundled
from web.pages import NEAR_THE_END, phones, play_until, press, seats_of, tap

GAMES = [one.name for one in bundled() if not (one.example and one.extends)]
LIVE = ".asking button.go[aria-disabled=false], .asking button.choice[aria-disabled=false]"


def test_two_phones_race_through_a_whole_game_of_jumanji(window, host, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 5)  # the game's seed
    Path("short.yaml").write_text(NEAR_THE_END)
    shared = window(host.link)
    shared.get_by_role("button", name=re.compile("^Jumanji")).click()
    shared.get_by_label("Near the end").check()
    shared.get_by_label("Name of Red").fill("Ann")
    shared.get_by_label("Name of Green").fill("Sam")
    shared.get_by_label("Who plays Green").select_option("")
    shared.get_by_label("No exact count").check()
    shared.get_by_label("Timer seconds").fill("60")
    shared.get_by_role("button", name="Start the game").click()
    ann, sam = phones(window, host, shared, "Ann", "Sam")
    assert "#host" not in shared.url
    shared.get_by_role("button", name="Rules").click()
    expect(shared.locator(".entry.marked").filter(has_text="Near enough")).to_contain_text("added by No exact count")
    shared.keyboard.press("Escape")

    play_until(shared.locator(".result").count, lambda: [tap(phone, LIVE) for phone in (ann, sam)])
    [save] = saves.listing()
    record = saves.recording(save.path)
    names = [record.seats[seat].name for seat in record.result.winners]
    for page in (shared, ann, sam):
        expect(page.locator(".result h2")).to_have_text(f"{names[0]} wins!" if names else "Nobody wins")
    written = save.path.read_text()
    assert '"input":"try","seat":"red"' in written and '"input":"try","seat":"green"' in written
    assert '"time up"' not in written and '"hurry"' not in written

    expect(shared.locator(".log")).not_to_contain_text("actions.")
    shared.locator(".log .line").filter(has_text=re.compile(r"rolls \d.$")).first.click()
    expect(shared.locator("dialog .entry h4")).to_contain_text(["Movement roll"])


def test_jailbreak_town_with_a_tile_laid_and_a_card_played_out_of_turn(window, host):
    Path("late.yaml").write_text(
        "rulerun: 1\nname: Later on\nextends: jailbreak-town\nset: {jail_length: 2}\n"
        "triggers:\n  later:\n    after: setup\n    do: |\n"
        "      first_escape = -1\n      put(the(shoes_untied), blue.hand)\n"
    )
    shared = window(f"{host.url}/#table={host.seeded('late.yaml', None, None, seed=4)}")
    red, blue = phones(window, host, shared, "Red", "Blue")
    expect(blue.locator(".hand")).to_contain_text("Your Shoe's Untied")
    expect(shared.locator(".hand .card")).to_have_count(0)

    press(red, "Start your turn")
    expect(red.locator(".preview .plot")).to_have_count(1)
    before, laid = red.locator(".preview").inner_html(), shared.locator(".scenery .plot").count()
    red.get_by_role("button", name="Next place").tap()
    red.wait_for_function("before => document.querySelector('.preview').innerHTML !== before", arg=before)
    red.get_by_role("button", name="Lay it here").tap()
    expect(shared.locator(".scenery .plot")).to_have_count(laid + 1)

    offer = blue.locator(".hand .choosable").filter(has_text="Your Shoe's Untied")
    expect(offer).to_be_visible()
    expect(red.locator(".asking")).to_contain_text("Red's turn")
    blue.locator(".hand .card").filter(has_text="Skateboard").tap()
    expect(blue.locator("dialog .why-not")).to_contain_text("Not now. ")
    press(blue, "Close")
    offer.first.tap()
    expect(blue.locator("dialog .about")).to_be_visible()
    expect(blue.locator("dialog .why-not")).to_have_count(0)
    expect(shared.locator(".log")).not_to_contain_text("Blue plays")
    press(blue, "Play Your Shoe's Untied")
    expect(shared.locator(".log")).to_contain_text("Blue plays Your Shoe's Untied against Red.")

    def step():
        for phone in (red, blue):
            wanted = [f".asking {kind}[aria-disabled=false]" for kind in (".main", ".ending", ".pass", ".choice")]
            tap(phone, *wanted)

    play_until(shared.locator(".log .turn").filter(has_text="Turn 3").count, step)
    assert shared.locator(".log li").filter(has_text=" lays the ").count() >= 2
    expect(shared.locator(".log")).to_contain_text(re.compile(r"moves \d square"))

    drawing = shared.locator(".drawing")
    views = [drawing.get_attribute("viewBox")]
    shared.get_by_role("button", name="Zoom in").click()
    views.append(drawing.get_attribute("viewBox"))
    drawing.press("ArrowLeft")
    assert len({*views, drawing.get_attribute("viewBox")}) == 3


def test_a_reloaded_page_returns_to_its_seat(window, host):
    _, seats = host.table(host.seeded("kuhn-poker", None, None))
    phone = window(f"{host.url}/#table={seats['player2']}", phone=True)
    expect(phone.locator(".hand .card")).to_have_count(1)
    card = phone.locator(".hand .card").inner_text()
    host.join(seats["player1"]).answer()
    phone.reload()
    expect(phone.locator(".hand .card")).to_have_text(card, use_inner_text=True)
    phone.get_by_role("button", name="Check").tap()
    expect(phone.locator(".result")).to_be_visible()


def test_one_browser_plays_all_seats_by_keyboard_with_reduced_motion(window, host):
    page = window(f"{host.url}/#table={host.begin('tic-tac-toe', None, None)}", reduced_motion="reduce")
    for left, keys in zip(range(9, 4, -1), ([], ["ArrowUp"], [], ["ArrowUp"], []), strict=True):
        expect(page.locator(".target")).to_have_count(left)
        expect(page.locator(".target[aria-disabled=false]:focus")).to_have_count(1)
        assert page.evaluate("document.getAnimations().length") == 0
        for key in (*keys, "Enter"):
            page.keyboard.press(key)
    expect(page.locator(".result h2")).to_have_text("Crosses wins!")
    expect(page.get_by_role("button", name="Play again")).to_be_enabled()
    page.keyboard.press("Enter")  # one too many
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Play again")).to_be_focused()
    assert len(saves.listing()) == 1


def test_the_lobby_follows_edits_resumes_saves_and_shows_markup_as_text(window, host):
    markup = "<img src=x onerror=alert(1)>"
    rule = f"rulerun: 1\nname: {markup}\nextends: pig\ntriggers:\n  t:\n    before: turn\n    do: %s '{markup}'\n"
    Path("mine.yaml").write_text(rule % "say")
    host.seeded("mine.yaml", None, None)
    page = window(host.link)
    page.locator(".box").filter(has_text=markup).click()
    Path("mine.yaml").write_text(rule % "sayy")
    expect(page.locator(".faults")).to_contain_text("mine.yaml:7:")
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    Path("mine.yaml").write_text(rule % "say")
    expect(page.locator(".fresh")).to_contain_text("The rule files have changed")

    page.get_by_role("button", name=re.compile("^Resume")).click()
    expect(page.locator(".log")).to_contain_text(markup)
    expect(page.locator("h1")).to_have_text(markup)
    assert page.locator("img[src=x]").count() == 0


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_drawn_within_a_phones_width(window, host, game):
    _, seats = host.table(host.begin(game, None, *["hinted"] * (3 if game == "hearts" else 1)))
    phone = window(f"{host.url}/#table={next(iter(seats.values()))}", phone=True)
    expect(phone.locator(".asking.wanted")).to_be_in_viewport()
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    assert phone.locator(".space, .die, .card, .sheet td").count() > 0


@pytest.mark.parametrize("phone", [False, True])
def test_the_goal_is_marked_and_the_holder_of_a_landmark_is_named(window, host, phone):
    [token] = seats_of(host, host.seeded("jailbreak", None, *["hinted"] * 3, options={"jail_length": 1})).values()
    page = window(token, phone=phone)
    expect(page.locator(".holders")).to_contain_text("Get Out of Jail")
    expect(page.locator(".holders .holder").first).to_contain_text("Red")
    expect(page.locator(".goal.checks")).to_be_in_viewport()
