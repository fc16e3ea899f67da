"""`rulerun rules --changes` has what the house rules change and nothing else."""

import pytest

import rulerun
from rulerun.rulebook import changes

RULE = """
    set: {doom_start: 2}
    change:
      dice.number: {sides: 6}
      pieces.rhino: {look: {colour: red}}
      cards.danger.leech_pool: {has: {symbol: raft, steps: 4}}
      cards.danger.burst_dam: {copies: 3}
      triggers.jungle_wins: {if: count(doomsday) > 5}
    remove: [triggers.rhino_follows, cards.danger.hidden_pit, cards.danger.false_trail]
    state:
      player:
        fell: {default: false, shown: false}
    cards:
      danger:
        calm: {about: All is quiet., copies: 2, has: {symbol: rope, steps: 0}}
    triggers:
      soft: {about: Setbacks are short., instead: retreat, if: steps > 2, do: 'retreat(who, 2)'}
      noted: {after: retreat, do: who.fell = true}
      bold: {adjust: rhino_space.victim.prefer, to: it + 1}
    """


def said(sheet):
    return {entry.title: entry.about for section in sheet.sections for entry in section.entries}


def test_the_sheet_has_each_change_in_words(desk):
    sheet = changes(rulerun.load("jumanji", [desk.rule(RULE)], {"timer_seconds": 5}))
    assert [section.title for section in sheet.sections] == ["Mine", "At this table"]
    assert said(sheet) == {
        "Calm": "All is quiet.",
        "Soft": "Setbacks are short.",
        "Number die": "The number of sides is now 6 (it was 8).",
        "Leech pool": "Steps is now 4 (it was 1).",
        "Burst dam": "The number of copies is now 3.",
        "Losing": "After a card goes on the Doomsday Grid, if the number of cards in the Doomsday Grid is more than 5: "
        "the players lose the game.",
        "Doom start": "Now 2, not 0. Danger cards on the Doomsday Grid at the start.",
        "No longer a rule": "If you were blocked when a setback began, the rhino follows and stays in front of you.",
        "Hidden pit and False trail": "Leave out of the game.",
        "Timer seconds": "Now 5, not 10. How long the timer runs for people.",
    }


def test_the_page_has_every_copy_of_a_new_or_changed_card_and_only_the_further_copies_of_another(desk):
    cards = changes(rulerun.load(desk.rule(RULE))).cards
    assert {card.title: (card.copies, card.lines) for card in cards} == {
        "Calm": (2, ("Symbol: rope", "Steps: 0")),
        "Leech pool": (1, ("Symbol: raft", "Steps: 4")),
        "Burst dam": (2, ("Symbol: raft", "Steps: 5")),
    }
    assert desk.run("rules", "rule.yaml", "--changes", "--format", "html").stdout.count('<div class="card"') == 5


def test_a_changed_card_does_not_bear_its_old_sentence(desk):
    rule = desk.rule("change: {cards.event.much_needed_rest: {effect: 'gain_life(owner, 3)'}}", extends="zombies")
    [card] = changes(rulerun.load(rule)).cards
    assert "you gain 3 life" in card.text and "2 life" not in card.text


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_a_game_with_no_house_rule_says_so(desk, form):
    assert "No house rule changes Pig." in desk.run("rules", "pig", "--changes", "--format", form).stdout
