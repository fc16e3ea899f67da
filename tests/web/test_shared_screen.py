"""Several people at one browser: covers, double taps, undo and pause."""

import re
from pathlib import Path

from playwright.sync_api import expect

from rulerun import saves
from session.sitting import SECRETS, written
from session.test_handovers import WHISPER
from web.pages import click_twice, middle, named, press, seats_of, until

SETTLE_MS = 450


def at_one_screen(window, host, game, *bots, **more):
    token = host.seeded(str(game), *bots, **more)
    seats_of(host, token)
    return window(token)


def inputs(host):
    return [line for line in host.save.read_text().splitlines() if line.startswith('{"input"')]


def test_a_double_tap_gives_one_answer_and_hands_are_covered_at_the_end(window, host):
    page = at_one_screen(window, host, "kuhn-poker", None, None)
    expect(page.locator(".log")).not_to_contain_text("You hold")
    press(page, "I am Player1")
    expect(page.locator(".hand .card")).to_have_count(1)
    apart = click_twice(page, named(page, "Bet 2"))
    expect(page.locator(".asking [aria-disabled=false]").first).to_have_text(re.compile("I am Player2|Fold"))
    assert page.locator(".hand .card").count() == 0 or apart > SETTLE_MS  # A busy machine can make it two presses.
    if named(page, "I am Player2").count():
        press(page, "I am Player2")
    press(page, "Fold")
    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".card:not(.back):not(.slot)")).to_have_count(0)


def test_a_double_tap_on_stop_here_gives_nothing_else_away(window, host):
    walking = until(lambda question, game: question.name == "walk.goal")
    page = at_one_screen(window, host, "zombies", None, "hinted", prepare=walking, options={"interruptions": False})
    before = len(inputs(host))
    apart = click_twice(page, page.get_by_role("button", name="Stop here"))
    expect(page.locator(".asking [aria-disabled=false]").first).to_be_visible()
    assert len(inputs(host)) == before + 1 or apart > SETTLE_MS


def test_a_second_tap_that_is_held_until_the_buttons_heed_gives_no_answer(window, host):
    page = at_one_screen(window, host, "kuhn-poker", None, None)
    press(page, "I am Player1")
    expect(named(page, "Bet 2")).to_be_enabled()
    page.evaluate("window.downs = []; onpointerdown = () => downs.push(performance.now())")
    press(page, "Bet 2")
    page.mouse.move(*middle(named(page, "I am Player2").bounding_box()))
    page.mouse.down()
    expect(named(page, "I am Player2")).to_be_enabled()
    page.mouse.up()
    page.wait_for_timeout(300)
    if page.evaluate("downs[1] - downs[0]") < SETTLE_MS:  # A busy machine can make it two presses.
        assert page.locator(".hand .card").count() == 0
        press(page, "I am Player2")
    expect(page.locator(".hand .card")).to_have_count(1)


def test_a_line_told_in_private_is_shown_under_cover(window, host, tmp_path):
    written(tmp_path, WHISPER)
    page = at_one_screen(window, host, tmp_path / "game.yaml", None, None)
    expect(page.get_by_text("Pass the screen to Player1")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("Yours is")
    press(page, "I am Player1")
    expect(page.locator(".log")).to_contain_text("Yours is")
    named(page, "2").click()
    press(page, "Put it away")
    expect(page.get_by_text("Pass the screen to Player2")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("That was 2")


def test_a_hand_is_put_away_before_the_screen_is_offered_on(window, host):
    page = at_one_screen(window, host, SECRETS, None, None, None)
    answers, hand = page.locator(".asking button"), page.locator(".hand .card")
    press(page, "Look at the secrets of South")
    expect(hand).to_have_count(0)
    press(page, "I am South")
    expect(hand).to_contain_text("Whistle")
    expect(answers).to_have_text(["Put it away"])
    press(page, "Put it away", "I am North", "Toss", "East looks")
    expect(hand).to_contain_text("Feather")
    expect(answers).to_have_text(["Put it away"])
    press(page, "Put it away")
    expect(answers).to_have_text(["South looks", "Nobody acts"])
    expect(hand).to_have_count(0)


def test_undo_pause_and_the_arrows(window, host):
    page = at_one_screen(window, host, SECRETS, None, None, None)
    expect(named(page, "↶ Undo")).to_be_disabled()
    press(page, "I am North")
    expect(page.get_by_role("button", name="Toss")).to_be_focused()
    for key, name in (("ArrowRight", "Wait"), ("ArrowDown", "Divide"), ("ArrowLeft", "Wait")):
        page.keyboard.press(key)
        expect(page.get_by_role("button", name=name).first).to_be_focused()
    expect(page.locator(":focus")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text("North waits.")
    press(page, "Undo")
    expect(page.locator(".log")).not_to_contain_text("North waits.")
    expect(named(page, "I am North")).to_be_focused()  # so that Enter does not undo again
    press(page, "Pause")
    expect(page.locator(".asking")).to_have_text("PausedGo on")
    press(page, "Go on", "I am North", "Toss", "Nobody acts")
    expect(named(page, "I am East")).to_be_enabled()
    named(page, "↶ Undo").click(force=True)
    expect(page.locator(".notice")).to_have_text("Too late to undo: there has been a roll or a revealed card since.")


def test_the_whole_log_of_a_long_game_can_be_read(window, host):
    Path("long.yaml").write_text("rulerun: 1\nname: Long\nextends: pig\nset: {goal: 1000}\n")
    page = at_one_screen(window, host, "long.yaml", None, None, prepare=until(lambda _, game: len(game.lines) > 700))
    for _ in range(2):
        lines = page.locator(".log li").count()
        press(page, "earlier lines")
        expect(page.locator(".log li")).not_to_have_count(lines)
    assert page.locator(".log li").all_text_contents() == [entry.text for entry in saves.recording(host.save).log()]
    expect(page.get_by_role("button", name="earlier line")).to_have_count(0)
