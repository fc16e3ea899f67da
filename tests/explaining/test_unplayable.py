"""A player is told why a card is not offered, and learns no secret by it."""

from pathlib import Path

import pytest
from click.testing import CliRunner

import rulerun
from rulerun.cli import main
from session.sitting import Sitting

DEALT = """
rulerun: 1
name: Dealt
extends: %s
change:
  actions.throw: {do: result = 0}
  actions.setup:
    do: |
      red.coins = %d
      green.wish = %d
      for kind in [boost, swipe, brake, ribbon]: put(the(kind), red.hand)
"""


def dealt(folder, coins, wish=0):
    (path := folder / "dealt.yaml").write_text(DEALT % (Path(__file__).with_name("fete.yaml"), coins, wish))
    return path


def reasons(sitter):
    return {card.title: card.why_not for player in sitter.view.players for zone in player.zones for card in zone.cards}


def at_reds_question(path):
    sitting = Sitting(rulerun.load(path), None, None)
    red, green = sitting.join(own="red"), sitting.join(own="green")
    while red.kinds != ["question"]:
        red.press()
    return red, green


@pytest.mark.parametrize(("coins", "words"), [(3, "more than 4"), (9, "Nobody plays a card with nine coins.")])
def test_the_part_that_fails_is_named(tmp_path, coins, words):
    red, green = at_reds_question(dealt(tmp_path, coins))
    found = reasons(red)
    assert words in found["Boost"] and "pay" in found["Brake"] and found["Ribbon"] == ""
    assert reasons(green) == {}


def test_a_card_that_is_offered_has_no_reason(tmp_path):
    assert reasons(at_reds_question(dealt(tmp_path, 5))[0])["Boost"] == ""


def test_a_reason_is_the_same_whatever_a_rival_keeps_secret(tmp_path):
    told = {reasons(at_reds_question(dealt(tmp_path, 9, wish))[0])["Swipe"] for wish in (0, 6)}
    assert told == {"What it needs is not so now."}


def test_the_terminal_has_it_on_the_page_of_cards(tmp_path):
    words = ["play", str(dealt(tmp_path, 3)), "--bots", "1", "--seed", "1", "--save", str(tmp_path / "a.jsonl")]
    output = CliRunner().invoke(main, words, input="c\nc\n", catch_exceptions=False).output
    assert "Not now. It can be played only if" in output
