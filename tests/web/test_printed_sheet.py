"""The sheet of house rules, as Chromium prints it."""

import re

import pytest

import rulerun
from rulerun.rulebook import changes
from rulerun.rulebook.page import as_html

CARDS = f"""
rulerun: 1
name: More dangers
extends: jumanji
cards:
  danger:
    light_rain: {{about: Hardly a danger., copies: 2, has: {{symbol: raft, steps: 1}}}}
    long_story: {{about: {"It goes on and on. " * 45}, has: {{symbol: door, steps: 5}}}}
"""


def test_four_house_rules_print_on_one_page_with_cards_of_real_size(chromium, tmp_path):
    (tmp_path / "cards.yaml").write_text(CARDS)
    rules = rulerun.load("jumanji", [tmp_path / "cards.yaml", "no-exact-count", "five-lives", "doubles"])
    with chromium.new_context() as context:
        page = context.new_page()
        page.set_content(as_html(changes(rules)))
        assert [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")] == [1, 1]
        page.emulate_media(media="print")
        boxes = [card.bounding_box() for card in page.locator(".card").all()]
        millimetres = [side * 25.4 / 96 for box in boxes for side in (box["width"], box["height"])]
        assert millimetres == pytest.approx([63, 88] * 3, abs=0.1)
        assert page.evaluate(
            "[...document.querySelectorAll('.card > div')].every(c => c.scrollHeight <= c.clientHeight)"
        )
