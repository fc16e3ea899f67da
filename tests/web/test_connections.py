"""Phones that sleep, lose the network or leave, and races that must not run without them."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from web.pages import named, press, seats_of, tap

DASH = """
rulerun: 1
name: Dash
players: {min: 2, max: 3, seats: [ann, sam, kit]}
options: {limit: {default: 100}}
dice: {die: {sides: 6}}
actions:
  turn:
    takes: {who: player}
    do: |
      say "{who} sets a task."
      let quick = race racer in others(who):
        seconds limit
        tries 3
        try roll(die) > 6
      say "Race {turn_number} is over."
"""
COUNTING_TONES = """() => {
  const { start } = OscillatorNode.prototype;
  window.tones = 0;
  OscillatorNode.prototype.start = function (when) { tones += 1; start.call(this, when); };
}"""


@pytest.fixture
def dash(host):
    """Gives the shared screen's token and each seat's. Ann's turn has begun, so the others are to race."""

    def begin(*bots, **options):
        Path("dash.yaml").write_text(DASH)
        token = host.seeded("dash.yaml", *bots, options=options, prepare=lambda game: game.begin_turn())
        return token, seats_of(host, token)

    return begin


def timer(page, phase):
    expect(page.locator(".timer")).to_have_attribute("data-phase", phase)


def test_taps_count_again_after_a_phone_has_been_offline(window, dash, relay):
    way, (_, seats) = relay(), dash("hinted", None)
    phone = window(f"{way.url}/#table={seats['sam']}", phone=True)

    def tap_while_offline(selector):
        expect(phone.locator(selector)).to_be_enabled()
        way.hang()
        tap(phone, selector)
        way.cut()
        expect(phone.locator(".lost")).to_be_visible()
        tap(phone, selector)
        way.mend()

    press(phone, "Ready")
    timer(phone, "running")
    tap_while_offline(".go")
    press(phone, "Ready")
    for left in (3, 2, 1):
        expect(phone.locator(".racers")).to_contain_text(f"{left} left")
        press(phone, "Roll!")
    tap_while_offline(".asking .main")
    press(phone, "Start your turn")
    expect(phone.locator(".bar")).not_to_contain_text("Turn 2")


def test_a_dead_socket_is_noticed_at_both_ends_and_the_race_waits(window, dash, relay):
    way, (token, seats) = relay(), dash(None, None)
    phone, shared = window(f"{way.url}/#table={seats['sam']}", phone=True), window(token)
    press(phone, "Ready")
    timer(shared, "running")
    way.down = True
    way.hang()
    expect(shared.locator(".timer")).to_have_text("Waiting for Sam")
    expect(phone.locator(".lost")).to_be_visible()
    expect(shared.locator(".absence")).to_contain_text("Sam is away.")
    way.mend()
    expect(phone.locator(".timer")).to_have_text(re.compile("(99|100) seconds, once"))
    expect(shared.locator(".absence")).to_have_count(0)


def test_a_seat_whose_phone_has_closed_is_named_and_can_be_taken_over(window, dash, host):
    token, seats = dash(None, None, None, limit=1)
    host.join(seats["kit"]).socket.close()  # It was last played on another screen.
    shared, ann, sam = window(token), *(window(seats[seat], phone=True) for seat in ("ann", "sam"))
    expect(ann.locator(".absence")).to_contain_text("Kit is away.")
    press(shared, "Give Kit to a bot")
    expect(named(sam, "Ready")).to_be_visible()
    sam.close()
    for page in (shared, ann):
        expect(page.locator(".absence")).to_contain_text("Sam is away.")
    shared.wait_for_timeout(1500)
    timer(shared, "waiting")
    press(shared, "Play Sam here", "Ready")
    expect(shared.locator(".log")).to_contain_text("Race 1 is over.")


def test_a_race_waits_behind_a_dialog_and_a_reload_and_a_silent_racer_misses(window, dash):
    page = window(dash(None, None, limit=2)[0])
    page.get_by_label("Pace").select_option("relaxed")
    page.reload()
    expect(page.locator(".racers")).to_have_text(re.compile("Sam3 left$"))
    press(page, "Ready", "Rules")
    page.wait_for_timeout(3500)
    page.keyboard.press("Escape")
    timer(page, "waiting")
    press(page, "Ready")
    expect(page.locator(".racers")).to_contain_text("Missed")


def test_people_at_one_keyboard_keep_their_keys_and_places(window, dash):
    page = window(dash(None, None, None)[0])
    places = []
    for racing in ("kv", "av"):
        expect(page.locator(".go kbd")).to_have_text(["A", "K", "V"])
        places.append([go.bounding_box() for go in page.locator(".go").all()])
        page.get_by_label("Pace").focus()
        page.get_by_label("Pace").select_option("instant")
        expect(page.locator(".go[aria-disabled=false]")).to_have_count(2)
        page.keyboard.press(racing[0])
        timer(page, "running")
        page.keyboard.press(racing[0])
        expect(page.locator(".racers li b")).to_have_text(
            ["2 left", "3 left"] if racing == "kv" else ["3 left", "2 left"]
        )
        page.keyboard.type(racing * 3)
        press(page, "Start your turn")
    assert places[0] == places[1]


def test_a_sound_and_the_title_tell_of_your_move_and_the_sound_can_be_turned_off(window, host):
    seats = seats_of(host, host.seeded("tic-tac-toe", None, None))
    page, crosses = window(seats["noughts"]), host.join(seats["crosses"])
    page.evaluate(COUNTING_TONES)
    expect(page).to_have_title("Tic-tac-toe")
    for tones, then in ((2, "Sound: on"), (2, None)):
        page.locator("h1").click()
        page.wait_for_timeout(1600)
        crosses.answer()
        expect(page).to_have_title("● Your move · Tic-tac-toe")
        assert page.evaluate("tones") == tones
        press(page, *filter(None, [then]))
        page.locator(".target").last.click()
        expect(page).to_have_title("Tic-tac-toe")
    page.reload()
    expect(named(page, "Sound: off")).to_be_visible()
