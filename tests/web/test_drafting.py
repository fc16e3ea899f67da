"""A draft: cards with words in a fan, rows of open cards before five players, and scores at the end."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from web.pages import press, seats_of
from web.test_layouts import out_of_reach

DRAFT = Path(__file__).parents[1] / "terminal" / "draft.yaml"
HIDDEN = """() => [...document.querySelectorAll(".named, .centre .field, .centre .card, .hand .card")].filter((one) => {
  const { x, y, width, height } = one.getBoundingClientRect();
  return ![0.1, 0.9].every((share) => one.contains(document.elementFromPoint(x + width * share, y + height / 2)));
}).map((one) => one.textContent)"""


@pytest.fixture
def sit(window, host):
    def sit(players, wanted, phone=False):
        """Gives the page of the one person, once this holds of their question, and the game as it then stood."""
        Path("draft.yaml").write_text(DRAFT.read_text())
        games = []

        def prepare(game):
            while "player1" not in game.pending or not wanted(game.pending["player1"], game):
                assert not game.result
                if game.between_turns:
                    game.begin_turn()
                    continue
                for seat, question in game.pending.items():
                    options = sorted(question.choices, key=lambda one: one.label != "Spade" or seat != "player1")
                    game.answer(seat, options[:1])
            games.append(game.clone())

        [token] = seats_of(host, host.seeded("draft.yaml", None, *["hinted"] * (players - 1), prepare=prepare)).values()
        page = window(token, phone=phone, reduced_motion="reduce")
        expect(page.locator(".asking h2")).to_contain_text("Which do you plant?")
        return page, games[0], token

    return sit


def test_a_fan_of_cards_with_words_can_be_read_and_no_seat_has_the_turn(sit):
    page, game, _ = sit(3, lambda question, game: True)
    hand = game.view("player1").players[0].zones[0].cards
    assert any(card.rank for card in hand)
    expect(page.locator(".hand .card strong")).to_have_text([card.title for card in hand])
    expect(page.locator(".hand .card .about")).to_have_text([card.about for card in hand])
    assert page.evaluate(HIDDEN) == []
    expect(page.locator(".log li")).to_have_text(["Turn 1"])
    expect(page.locator(".player.current h3")).to_have_text(["Player1"])


def test_a_tap_ticks_a_card_and_gives_its_rules_and_enter_takes_one_where_two_may_be(sit):
    page, game, _ = sit(5, lambda question, game: question.several.most == 2, phone=True)
    card = game.view("player1").players[0].zones[0].cards[0]
    page.locator(".hand .card").first.tap()
    expect(page.locator(".asking")).to_contain_text(f"{card.title}: {card.about}")
    expect(page.locator(".confirm")).to_contain_text(f"Confirm {card.title}")
    page.locator(".hand .card").first.tap()
    expect(page.locator(".confirm")).to_contain_text("Choose 1 to 2 cards")
    page.locator(".hand .card").first.press("Enter")
    expect(page.locator(".near .named").last).to_contain_text(card.title)
    expect(page.locator(".bar")).to_contain_text(f"Turn {game.turn + 1}")


def test_a_name_is_not_broken_within_a_word_on_a_narrow_card(sit):
    page, _, _ = sit(5, lambda question, game: game.turn == 4, phone=True)
    page.set_viewport_size({"width": 340, "height": 720})
    lines = """(names) => names.filter((name) => !name.textContent.includes(" ")).map((name) => {
      const range = document.createRange();
      range.selectNodeContents(name);
      return range.getClientRects().length;
    })"""
    expect(page.locator(".hand .card.full")).to_have_count(4)
    assert set(page.locator(".hand .card strong").evaluate_all(lines)) == {1}


def test_full_beds_of_five_are_all_in_sight_and_the_end_has_every_score(sit, host):
    page, game, token = sit(5, lambda question, game: game.turn == 7, phone=True)
    assert out_of_reach(page, host.join(token).prompt(), "draft", [(1280, 800), (390, 760)]) == {}
    assert page.evaluate(HIDDEN) == []
    for player in game.view().players:
        drawn = page.locator(f'[data-seat="{player.seat}"] .named').all_text_contents()
        cards = [text.partition("×")[0][1:] for text in drawn for _ in range(int(text.partition("×")[2] or 1))]
        assert cards == [card.title + "watered" * card.fields[0].value for card in player.zones[1].cards]
    page.locator(".hand .card").tap()
    press(page, "Confirm")
    expect(page.locator(".scores li")).to_have_count(5)
    result = host.join(token).view["result"]
    assert page.locator(".scores b").all_inner_texts() == [*map(str, sorted(result["scores"].values(), reverse=True))]
    expect(page.locator(".scores .won")).to_have_count(len(result["winners"]))
    expect(page.locator(".seated .field", has_text="Money")).to_have_count(5)
