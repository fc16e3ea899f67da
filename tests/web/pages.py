"""What people do on the page."""

import time

from playwright.sync_api import expect

from rulerun.bots.seating import Bots

expect.set_options(timeout=30_000)
NEAR_THE_END = """
rulerun: 1
name: Near the end
extends: jumanji
triggers:
  head_start:
    after: setup
    do: |
      for who in players:
        move(who.pawn, space_at(who.track, 27))
"""


def named(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def press(page, *names):
    """Each waits until its button heeds a press."""
    for name in names:
        page.get_by_role("button", name=name).last.click()


def phones(window, host, shared, *names):
    """Each follows the link under its QR code."""
    shared.get_by_label("Pace", exact=True).select_option("instant")
    press(shared, "Seats")
    links = [shared.get_by_role("link", name=f"Open {name}'s own window").get_attribute("href") for name in names]
    opened = [window(host.url + link, phone=True) for link in links]
    expect(shared.get_by_text("Has joined")).to_have_count(len(names))
    named(shared, "Play").click()
    return opened


def seats_of(host, token):
    """Sets the table to its instant pace, and gives each person's token."""
    shared, seats = host.table(token)
    shared.socket.close()
    return seats


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, *selectors):
    """Taps the middle of the first such thing, if there is one. The game may move on between a look and a tap."""
    find = "all => all.map((one) => document.querySelector(one)).find(Boolean)?.getBoundingClientRect().toJSON()"
    if box := page.evaluate(find, list(selectors)):
        page.touchscreen.tap(*middle(box))
    return bool(box)


def click_twice(page, control, pause=150):
    """The second click lands on whatever is there by then. Gives how many milliseconds apart the page had them."""
    expect(control).to_be_enabled()
    page.evaluate("window.downs = []; onpointerdown = () => downs.push(performance.now())")
    point = middle(control.bounding_box())
    page.mouse.click(*point)
    page.wait_for_timeout(pause)
    page.mouse.click(*point)
    return page.evaluate("downs[1] - downs[0]")


def play_until(done, step):
    end = time.monotonic() + 300
    while not done():
        assert time.monotonic() < end, "the game has stalled"
        step()
        time.sleep(0.03)


def until(wanted):
    """Gives a function that has bots play a game until this holds of one of its questions."""

    def prepare(game):
        bots = Bots(dict.fromkeys(game.seats, "hinted"), 1)
        while not any(wanted(question, game) for question in game.pending.values()):
            assert not game.result
            game.begin_turn() if game.between_turns else bots.move(game)

    return prepare
