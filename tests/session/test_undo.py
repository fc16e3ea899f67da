"""A choice can be taken back only while its chooser has learned nothing from it."""

import pytest

from rulerun.session.screens import NotNow
from session.sitting import SECRETS, Sitting, written

GAME = """
dice: {die: {sides: 6}}
cards: {pack: {ace: {}, two: {}, three: {}, four: {}, five: {}, six: {}}}
zones:
  deck: {starts_with: pack, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner}
  pile: {}
state:
  game:
    code: {default: 0, seen_by: nobody}
    mole: {type: player, seen_by: nobody}
  player:
    marks: {default: 0}
    purse: {default: 0, seen_by: owner}
actions:
  setup:
    do: |
      code = pick(1..9)
      mole = pick(players)
      for who in players:
        who.purse = pick(1..9)
        for n in 1..2: draw(deck, who.hand)
  turn:
    takes: {who: player}
    do: |
      let rival = next_player(who)
      let fresh = pick(1..9)
      who chooses guess from 4..5:
        %s
      who chooses n from 1..2:
        say "Done."
"""
FAIR = {
    "a line": 'say "{who} says {guess}."',
    "open state": "who.marks += guess",
    "their own card": "put(first(who.hand), pile)",
    "showing their own hand": "show(who.hand, players)",
    "their own secret": 'say "Rich" if who.purse > guess else "Poor"',
    "a secret changed unseen": "code += guess",
    "the size of a hand": 'say "{count(rival.hand)} cards."',
}
UNFAIR = {
    "a roll": "who.marks = roll(die)",
    "a card from the deck": "draw(deck, who.hand)",
    "a card from a hand": "put(first(rival.hand), who.hand)",
    "a card laid open": "put(first(rival.hand), pile)",
    "a glimpse": "show(rival.hand, who)",
    "higher or lower": 'say "Higher" if code > guess else "Lower"',
    "a secret told": 'tell who "It is {code}."',
    "a rival's secret, in silence": "who.marks = 1 if rival.purse > guess else 0",
    "a secret made this turn": 'say "Higher" if fresh > guess else "Lower"',
    "go fish": 'say "Yes" if the(ace) in rival.hand or the(two) in rival.hand else "Go fish"',
    "a hidden role": 'say "Caught" if mole == rival else "Innocent"',
}


def after(tmp_path, effect):
    sitting = Sitting(written(tmp_path, GAME % effect), None, None, seed=3)
    chooser = sitting.join("player1")
    chooser.press("4")
    return chooser


@pytest.mark.parametrize("effect", FAIR.values(), ids=FAIR)
def test_a_choice_that_taught_nothing_is_taken_back(tmp_path, effect):
    chooser = after(tmp_path, effect)
    assert chooser.showing.picture.can_undo
    chooser.do("undo")
    assert chooser.labels == ["4", "5"] and chooser.log == ["Turn 1: Player 1"]


@pytest.mark.parametrize("effect", UNFAIR.values(), ids=UNFAIR)
def test_one_that_gave_a_secret_away_is_not_unless_freely(tmp_path, effect):
    chooser = after(tmp_path, effect)
    with pytest.raises(NotNow, match="Too late to undo"):
        chooser.do("undo")
    assert chooser.labels == ["1", "2"]
    chooser.do("undo", True)
    assert chooser.labels == ["4", "5"]


def test_the_api_counts_a_card_taken_from_a_hand_as_revealed(tmp_path):
    game = after(tmp_path, UNFAIR["a card from a hand"]).sitting.game
    assert game.can_undo("player1") and not game.can_undo("player1", fairly=True)


def test_nobody_takes_back_the_move_of_another_screen():
    sitting = Sitting("tic-tac-toe", None, None)
    crosses, noughts, watcher = sitting.join("crosses"), sitting.join("noughts"), sitting.join()
    crosses.press("a1")
    for sitter in (noughts, watcher):
        with pytest.raises(NotNow, match="no choice"):
            sitter.do("undo")
    noughts.press("b2")
    assert not crosses.showing.picture.can_undo
    with pytest.raises(NotNow, match="Noughts has moved since"):
        crosses.do("undo")
    noughts.do("undo")
    crosses.do("undo")
    assert len(crosses.labels) == 9 and not any("marks" in line for line in watcher.log)


def test_the_reply_of_a_bot_goes_too_unless_it_has_secrets():
    person = Sitting("tic-tac-toe", None, "hinted").join(shared=True)
    person.press("a1")
    person.do("undo")
    assert len(person.labels) == 9
    for seed in range(20):
        person = Sitting("kuhn-poker", None, "hinted", seed=seed).join(shared=True)
        person.press("Check")
        with pytest.raises(NotNow, match="Too late"):
            person.do("undo")


def test_on_a_shared_screen_the_hand_is_covered_until_its_player_is_back():
    shared = Sitting(SECRETS, None, None, None).join(shared=True)
    shared.press("I am North", "Wait", "I am East")
    shared.do("undo")
    assert (shared.labels, shared.hands) == (["I am North"], [])
