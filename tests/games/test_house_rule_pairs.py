"""Any two house rules for one game play together, or are refused with both places named."""

from itertools import combinations

import pytest

import rulerun
from rulerun.bots.matches import play_match
from rulerun.ruleset.loader import bundled

RULES = {one.name: one.extends for one in bundled() if one.example and one.extends}
JUMANJI = [name for name, game in RULES.items() if game == "jumanji"]
ZOMBIES = [name for name, game in RULES.items() if game == "zombies"] + ["dodge"]
PAIRS = [
    *(("jumanji", *pair) for pair in combinations(JUMANJI, 2)),
    *(("zombies", *pair) for pair in combinations(ZOMBIES, 2)),
    ("crazy-eights", "twos-draw-two", "sevens-swap"),
    *(("jailbreak-town", name, "three-tries") for name in ZOMBIES),
]


def test_every_example_house_rule_is_found():
    assert len(RULES) == 23


@pytest.mark.parametrize(("game", "one", "other"), PAIRS)
def test_a_pair_plays_to_its_end(game, one, other):
    rules = rulerun.load(game, [one, other])
    assert play_match(rules, ["hinted"] * 4, seed=1, max_turns=2000).finished


def test_a_pair_that_changes_one_key_is_refused_with_both_places(tmp_path):
    small_die = tmp_path / "small-die.yaml"
    small_die.write_text("rulerun: 1\nname: Small die\nextends: jumanji\nchange:\n  dice.number: {sides: 4}\n")
    with pytest.raises(rulerun.RulesetError) as refusal:
        rulerun.load("jumanji", ["doubles", small_die])
    assert "small-die.yaml:5" in str(refusal.value)
    assert "doubles.yaml:7" in str(refusal.value)


@pytest.mark.parametrize("game", ["crazy-eights", "hearts"])
def test_a_card_that_a_house_rule_forbids_is_not_offered(game, tmp_path):
    forbid = "no_nines: {forbid: play_card, if: card is nine and count(who.hand) > 4}"
    (path := tmp_path / "no-nines.yaml").write_text(f"rulerun: 1\nname: No\nextends: {game}\ntriggers:\n  {forbid}\n")
    rules, offered = rulerun.load(path), set()
    for seed in range(12):
        played = rules.new_game(4, seed)
        while played.turn <= 4:
            seat, question = next(iter(played.pending.items()))
            offered |= {choice.id.partition("_")[0] for choice in question.choices if played.turn}
            played.answer(seat, question.choices[0])
    assert "ten" in offered and "nine" not in offered
