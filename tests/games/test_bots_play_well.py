"""Hinted bots do themselves no needless harm, and use every card."""

from pathlib import Path

import pytest

import rulerun
from rulerun.bots.series import no_results, play_series

MISTAKES = Path(__file__).with_name("mistakes.yaml")
RHINO = """
rulerun: 1
name: Watching the rhino
extends: jumanji
state: {game: {moves: {default: 0}, blunders: {default: 0}, choosing: {default: false}}}
triggers:
  chooses: {before: land, do: choosing = space is rhino_space}
  has_chosen: {after: land, do: choosing = false}
  moves_it:
    before: move
    if: choosing and piece is rhino and any(rival in others(active) where rival.blocked)
    do: |
      moves += 1
      if to.number < rhino.space.number: blunders += 1
figures: {moves: {is: moves}, blunders: {is: blunders}}
"""


def totals(rules, games):
    """Of each figure, and of each rule's firings, by its path."""
    play_series(rules, ["hinted"] * 4, range(games), 2000, results := no_results(rules))
    assert all(finished for _, _, finished in results.outcomes)
    names = [*rules.checked.figures, *rules.checked.rules]
    return dict(zip(names, map(sum, [*results.figures, *results.fired]), strict=True))


def ways_to_play(rules, groups):
    for group in groups:
        for card in rules.declarations.cards[group].members.values():
            yield from (way.path for way in (card.main, *card.also.values()))


def test_the_rhino_is_never_taken_off_a_rival_who_is_further_on(tmp_path):
    (path := tmp_path / "rhino.yaml").write_text(RHINO)
    found = totals(rulerun.load(path), 2000)
    assert found["moves"] > 100
    assert found["blunders"] == 0


def test_every_card_of_the_base_game_is_played_in_every_way():
    found = totals(rules := rulerun.load("zombies"), 150)
    assert [way for way in ways_to_play(rules, ["event"]) if not found[way]] == []


@pytest.mark.parametrize(("name", "games"), [("jailbreak", 150), ("jailbreak-town", 60)])
def test_bots_in_the_jail_play_every_card_and_spare_themselves(name, games):
    found = totals(rules := rulerun.load(name, [MISTAKES]), games)
    assert [way for way in ways_to_play(rules, ["jail_event"]) if not found[way]] == []
    assert found["lost_straps"] == 0
    assert found["own_goals"] <= found["actions.turn"] / 200
    assert found["wasted_winds"] <= found["cards.jail_event.second_wind"] / 50
    assert found["idle_truces"] <= found["truces"] / 10
    assert found["items_laid"] >= found["items_discarded"] / 4
