"""Today's bundled games keep the questions, chance, phrases and parts of format 1, but for corrected wrong results."""

import json
import re
import shutil
from pathlib import Path

import pytest

import rulerun
from frozen.keeping import bundled_from, give, standing
from language.writing import written
from rulerun.bots.matches import play_match
from rulerun.checking.playtest import playtest

FROZEN = Path(__file__).resolve().parents[1] / "frozen/format-1"
GAMES = ("jumanji", "zombies", "dodge", "jailbreak", "jailbreak-town")
SEEDED = [json.loads(line) for line in (FROZEN / "seeded.jsonl").read_text(encoding="utf-8").splitlines()]
# Games that meet a correction, with today's line that shows it.
CORRECTED = {
    ("zombies", 2): "That fight is over, but Purple must still pay for the 1.",
    ("dodge", 2): "Yellow takes a zombie, and now has 7.",
    ("jailbreak-town", 2): "Red faces a zombie and rolls 5. Needed: 3 or more.",
}


def phrases(game):
    """A move used to be told after what came of it, and two copies of one card were each said to pass."""
    lines = [re.sub(r"([!?])\.", r"\1", entry.text) for entry in game.log()]
    once = [line for line, before in zip(lines, ["", *lines], strict=False) if line != before or "goes to" not in line]
    moves = [line for line in once if re.search(r"moves \d+ square", line)]
    return moves, [line for line in once if line not in moves]


def in_order(wanted, game):
    lines = (entry.text for entry in game.log())
    return [phrase for phrase in wanted if not any(phrase in line for line in lines)][:1]


@pytest.mark.parametrize(
    "seeded", [one for one in SEEDED if one["ruleset"] in GAMES], ids=lambda one: f"{one['ruleset']}-{one['seed']}"
)
def test_the_same_seed_and_answers_give_the_same_game_in_the_same_words(seeded):
    with bundled_from(FROZEN):
        then = rulerun.load(seeded["ruleset"]).new_game(seeded["players"], seeded["seed"])
    now = rulerun.load(seeded["ruleset"]).new_game(seeded["players"], seeded["seed"])
    correction = CORRECTED.get((seeded["ruleset"], seeded["seed"]))
    for answer in seeded["answers"]:
        before = len(now.lines)
        give(then, [answer])
        give(now, [answer])
        if correction and standing(now) | {"chance": now.chance.position} != standing(then) | {
            "chance": then.chance.position
        }:
            assert correction in [line.text for line in now.lines[before:]]
            return
    assert not correction
    assert standing(now) == seeded["end"]
    assert [in_order(wanted, now) for wanted in phrases(then)] == [[], []]


def loads(path):
    try:
        rulerun.load(path)
    except rulerun.RulesetError:
        return False
    return True


@pytest.mark.parametrize("name", GAMES)
def test_whatever_could_be_removed_still_can(name, tmp_path):
    """All that nothing used goes at once, and then all that only those used."""
    path, gone = tmp_path / "fewer.yaml", []
    for _ in range(3):
        path.write_text(f"rulerun: 1\nname: Fewer\nextends: {name}\nremove: [{', '.join(gone)}]\n")
        with bundled_from(FROZEN):
            rules = rulerun.load(path)
        assert loads(path)
        entries = (one.path for one in rules.declarations.entries())
        gone += [one for one in entries if one not in rules.checked.used and not one.startswith(("spaces.", "boards."))]


@pytest.mark.parametrize(("copied", "expansion"), [("zombies", "jailbreak"), ("jailbreak", "jailbreak-town")])
def test_a_whole_copy_of_a_released_game_takes_todays_expansion(copied, expansion, tmp_path):
    shutil.copytree(FROZEN / "rulesets" / copied, tmp_path / copied)
    copy = shutil.copyfile(FROZEN / f"rulesets/{copied}.yaml", tmp_path / f"{copied}.yaml")
    rules = rulerun.load(copy, [expansion])
    assert play_match(rules, ["hinted"] * 2, 1, 2000).finished


OUT = """
rulerun: 1
name: Out for good
extends: jailbreak
set: {jail_length: 2}
state: {player: {out: {default: false}}}
change: {values.score: {is: who.kills}}
triggers:
  no_way_back_in:
    instead: die
    do: |
      who.out = true
      for card in who.hand: put(card, discards)
      LEAVING
      if count(p in players where not p.out) == 1: win(p in players where not p.out)
  skip: {adjust: next_player, to: first(p in clockwise(it) where not p.out)}
  no_rival: {adjust: opponents, to: p in it where not p.out}
"""


@pytest.mark.parametrize("leaving", ["move(who.pawn, none)", "who.bullets = 0"])
def test_a_house_rule_may_put_a_player_out_with_or_without_their_pawn(leaving, tmp_path):
    (path := tmp_path / "out.yaml").write_text(OUT.replace("LEAVING", leaving))
    assert playtest(rulerun.load(path), [str(path)]).diagnostics == ()


@pytest.mark.parametrize("name", GAMES)
def test_a_house_rule_may_put_back_the_old_text_of_every_rule(name, tmp_path):
    with bundled_from(FROZEN):
        then = rulerun.load(name).declarations
    about = {"about": "As it was."}
    change = {one.path: {"do": one.body.written, **about} for one in then.actions.values() if one.body}
    change |= {one.path: {"is": one.body.written, **about} for one in then.values.values()}
    (path := tmp_path / "old.yaml").write_text(
        written({"rulerun": 1, "name": "Old", "extends": name, "change": change})
    )
    rules = rulerun.load(path)
    assert [str(one) for one in rules.warnings] == []
    assert play_match(rules, ["hinted"] * 3, 1, 2000).finished
