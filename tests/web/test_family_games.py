"""Cards, dice, pieces, spaces and numbers, chosen by taps and keys."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from web.pages import middle, named, press, seats_of, until

AUCTION = """
rulerun: 1
name: Auction
players: {min: 2, max: 2, seats: [ann, sam]}
actions:
  turn:
    takes: {who: player}
    do: |
      each bidder in players chooses offer from 0..50000:
        say "{bidder} bids {offer}."
      each bidder in players must choose:
        "Go on"
      win(who)
"""
NO_LOOKS = """
rulerun: 1
name: Sowing
players: {min: 2, max: 2, seats: [ann, sam]}
pieces: {pawn: {of: player}}
boards: {board: {tracks: {ring: {last: 8, loop: true}}}}
spaces:
  pit: {at: [1, 2, 3, 5, 6, 7], has: {seeds: 3}}
  store: {at: [4, 8]}
state:
  space: {seeds: {default: 0}, sower: {type: player}}
  piece: {tired: {default: false}}
actions:
  turn:
    takes: {who: player}
    do: |
      who chooses start from every(pit):
        for n in 1..start.seeds: space_at(ring, start.number + n).seeds += 1
        start.seeds = 0
        start.sower = who
        move(who.pawn, space_at(ring, 8))
        who.pawn.tired = true
      if turn_number == 2: win(who)
"""


def inputs(host):
    lines = [json.loads(line) for line in host.save.read_text().splitlines() if line.startswith('{"input"')]
    return [line["input"] for line in lines if line["seat"]]


def touch(page, selector):
    """Once the page heeds a press, a finger lands on the middle of this, whatever lies on top."""
    expect(page.locator("[aria-disabled=false]:is(.target, .asking button)").first).to_be_visible()
    page.touchscreen.tap(*middle(page.locator(selector).first.bounding_box()))


def test_phones_pass_cards_side_by_side_and_none_arrives_early(window, host):
    seats = seats_of(host, host.seeded("hearts", None, None, "hinted", "hinted"))
    north, east = (window(token, phone=True, reduced_motion="reduce") for token in seats.values())
    passed = ["5 of clubs", "Ace of diamonds", "Queen of hearts"]
    for card in [*passed, "6 of clubs"]:
        named(north, card).tap(position={"x": 12, "y": 20})
    expect(north.locator(".notice")).to_contain_text("Only 3")
    north.reload()
    expect(north.locator(".card[aria-pressed=true] .unseen")).to_have_text(passed)
    expect(east.locator(".asking h2")).to_contain_text("still to answer: North")

    press(north, "Confirm 3 cards")
    expect(north.locator(".asking")).to_contain_text("Waiting for East")
    expect(north.locator(".asking")).to_contain_text("You chose: 5 of clubs, Ace of diamonds and Queen of hearts")
    expect(east.locator(".asking h2")).not_to_contain_text("North")
    assert not any(card in east.content() for card in passed)

    for index in range(3):
        east.locator(".fanned").nth(index).tap(position={"x": 12, "y": 20})
    press(east, "Confirm 3 cards")
    for card in passed:
        expect(named(east, card)).to_be_visible()
    expect(north.locator(".given")).to_have_count(0)


def test_a_shared_screen_goes_round_for_typed_bids_and_a_pause_takes_one_press(window, host):
    Path("auction.yaml").write_text(AUCTION)
    page = window(host.seeded("auction.yaml", None, None))
    field = page.get_by_label("A number from 0 to 50000")
    press(page, "I am Ann")
    for wrong in ("50001", "2.5", ""):
        field.fill(wrong)
        expect(named(page, "Choose from 0 to 50000")).to_be_disabled()
    field.fill("12344")
    press(page, "More", "Choose 12345", "I am Sam")
    expect(field).to_have_value("0")
    assert "12345" not in page.content()
    expect(named(page, "Choose 0")).to_be_enabled()
    page.keyboard.type("77\n")
    expect(page.locator(".log")).to_contain_text("Ann bids 12345.Sam bids 77.")
    press(page, "Go on")
    expect(page.locator(".result")).to_contain_text("Ann wins!")


@pytest.mark.parametrize(
    "answer", [{"number": 50001}, {"number": "7"}, {"choices": [0, 1]}, {"choices": [True]}, {"choice": 0, "number": 0}]
)
def test_an_answer_of_the_wrong_shape_is_refused(host, answer):
    Path("auction.yaml").write_text(AUCTION)
    [token] = seats_of(host, host.seeded("auction.yaml", None, "random")).values()
    player = host.join(token)
    player.send(type="answer", prompt=player.prompt()["id"], **answer)
    assert player.reply()["type"] == "refused"
    assert player.answer()["type"] == "accepted"


def test_a_turn_of_yacht_by_keys_alone(window, host):
    page = window(host.seeded("yacht", None, prepare=lambda game: game.begin_turn()), reduced_motion="reduce")
    expect(page.locator(".faces.choosable").first).to_be_focused()
    for key in ("Enter", "ArrowRight", "Space", "2", "3"):
        page.keyboard.press(key)
    expect(page.locator(".confirm")).to_contain_text("Confirm 2 dice")
    page.keyboard.press("c")
    expect(page.locator(".log")).to_contain_text("Red keeps 4, 6 and 6")
    expect(page.locator(".asking h2")).to_contain_text("1 roll left")
    expect(page.locator(".pass")).to_be_enabled()
    page.keyboard.press("0")
    expect(page.locator(".sheet button").first).to_be_enabled()
    for _ in range(5):
        page.keyboard.press("ArrowDown")
    points = page.locator(".sheet :focus").inner_text()
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text(f"Red scores {points} for Sixes")
    expect(page.locator(".sheet tfoot td")).to_have_text(points)


def test_dice_are_hidden_until_the_call_and_the_loser_is_out(window, host):
    token = host.seeded("liars-dice", None, None, None, options={"dice_each": 1, "knockout": True})
    first, second, third = (window(one, phone=True) for one in seats_of(host, token).values())
    expect(first.locator(".seats-at").get_by_role("img", name="hidden")).to_have_count(2)
    expect(first.get_by_role("region", name="Your dice").get_by_role("img", name="3")).to_be_visible()
    press(first, "sixes", "3 sixes")
    press(second, "Liar!")
    expect(first.locator(".seats-at .face:not(.covered)")).to_have_count(2)
    for page in (first, second, third):
        press(page, "Go on")
    expect(second.locator(".player.out")).to_contain_text("Player1Out")


def test_a_first_tap_magnifies_small_cells_and_a_second_takes_one(window, host):
    phone = window(host.seeded("hex", None, None, options={"size": 19}), phone=True)
    expect(phone.locator(".target")).to_have_count(361)
    expect(phone.locator(".sign")).to_have_count(0)
    touch(phone, '.target[data-space="j10"] .reach')
    expect(phone.locator(".aimed")).to_have_attribute("data-space", "j10")
    assert phone.locator(".aimed .reach").bounding_box()["width"] > 40 and inputs(host) == []
    touch(phone, '.target[data-space="k10"] .reach')
    expect(phone.locator(".claim title")).to_have_text("k10 · Stone Red")
    expect(phone.locator(".sign")).to_have_count(0)


def test_a_tap_on_the_die_rolls_and_any_pawn_in_the_yard_comes_out(window, host):
    def can_come_out(question, game):
        return question.seat == "red" and len(question.choices) > 1 and not all(one.space for one in question.choices)

    token = host.seeded("ludo", None, None, prepare=until(can_come_out))
    seats_of(host, token)
    phone = window(token, phone=True, reduced_motion="reduce")
    waiting = phone.locator('.piece[data-piece*="red"]:not([data-space])')
    expect(waiting).to_have_count(3)
    touch(phone, '.piece[data-piece*="red"]:not([data-space]) >> nth=-1')
    expect(waiting).to_have_count(2)

    phone = window(host.seeded("ludo", None, None), phone=True)
    touch(phone, ".die")
    expect(phone.locator(".caption")).to_contain_text("Red rolls")


def test_a_man_is_picked_up_and_put_down_and_another_makes_a_mill(window, host):
    def nearly(game):
        for point in ("a1", "b2", "a4", "b4", "g1"):
            game.begin_turn()
            game.answer(game.active, point)

    token = host.seeded("nine-mens-morris", None, None, options={"men_each": 3}, prepare=nearly)
    phone = window(token, phone=True, reduced_motion="reduce")
    expect(phone.locator(".reserve title")).to_have_text(["White: 0 off the board", "Black: 1 off the board"])
    for point, asked in [
        ("f6", "Which man do you move?"),
        ("a1", "Where does the man on a1 go?"),
        ("a1", "Which man do you move?"),
        ("g1", "Where does the man on g1 go?"),
        ("a7", "A mill!"),
        ("b4", "White wins!"),
    ]:
        touch(phone, f'[data-square="{point}"]')
        expect(phone.locator(".asking h2")).to_contain_text(asked)
        expect(phone.locator(".subject")).to_have_count(int(asked.startswith("Where")))


def test_state_with_no_look_is_drawn(window, host):
    Path("sowing.yaml").write_text(NO_LOOKS)
    page = window(host.seeded("sowing.yaml", None, None))
    named(page, "Pit 2").click()
    expect(page.locator(".counter text")).to_have_text(["3", "4", "1", "4", "3", "3"])
    expect(page.locator(".scenery")).to_contain_text("Store 4")
    expect(page.locator('.tint[data-seat="ann"]')).to_contain_text("Pit 2")
    expect(page.locator(".piece .state")).to_have_text("T")
