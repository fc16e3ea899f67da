"""Runs every scenario that comes with the project, and holds that they leave no rule untried."""

import re
from collections import Counter
from functools import cache

import pytest

import rulerun
from rulerun import data
from rulerun.checking.discovery import scenario_files
from rulerun.checking.scenarios import run_file

FILES = scenario_files([data.RULESETS]).files + [
    path for path in sorted(data.EXAMPLES.rglob("*.yaml")) if re.search("^scenarios:", path.read_text("utf-8"), re.M)
]
report_of = cache(run_file)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(data.RULESETS.parent).as_posix())
def test_scenarios_pass(path):
    report = report_of(path)
    assert not report.failures, "\n".join(map(str, report.failures))
    assert report.results


def fired_in(*patterns):
    paths = [path for pattern in patterns for path in (data.RULESETS / "scenarios").glob(pattern)]
    return {rule for path in paths for result in report_of(path).results for rule in result.fired}


def rules_that_act(ruleset):
    """All but values and `forbid` and `adjust` triggers, which only look and so are not counted as they run."""
    rules = rulerun.load(ruleset)
    for rule in rules.watched.rules:
        node = rules.document.root
        for key in rule.path.split("."):
            node = node.entries[key]
        if node.get("do") or node.get("land") or node.get("when") or node.get("effect"):
            yield rule.path


def test_every_jumanji_rule_acts_in_some_scenario():
    assert set(rules_that_act("jumanji")) - fired_in("jumanji*") == {"actions.setup", "triggers.tame_hourglass"}


def test_every_card_is_played_in_each_of_its_ways():
    ways = {path for path in rules_that_act("jailbreak-town") if path.startswith("cards.")}
    deck = rulerun.load("jailbreak-town").document.root.section("cards")
    assert {f"cards.{group}.{name}" for group, cards in deck.items() for name in cards.entries} <= ways
    assert ways - fired_in("zombies*", "jailbreak*") == set()


@pytest.mark.parametrize("ruleset", ["zombies", "dodge", "jailbreak", "jailbreak-town"])
def test_every_rule_of_play_acts_in_some_scenario(ruleset):
    set_up = re.compile(
        r"\.(setup|lay_out|lay_jail_\w+|finish_jail|start_in_jail|form_jail_freely|join_to_jail|town_at_the_gate)$"
    )
    untried = set(rules_that_act(ruleset)) - fired_in("zombies*", "dodge*", "jailbreak*")
    assert {path for path in untried if not set_up.search(path)} == set()


def at_first_race(seed, **options):
    game = rulerun.load("jumanji", options=options).new_game(2, seed)
    while not (race := game.view().race):
        game.answer(game.active, "pass")
    return race


def test_the_jumanji_timer_is_an_option():
    assert at_first_race(1).seconds == 10
    assert at_first_race(1, timer_seconds=25).seconds == 25


def test_either_bot_may_shout_first(tmp_path):
    given = "for who in players: move(who.pawn, the(centre))"
    lines = [f"  s{seed}: {{seed: {seed}, do: finish(), winners: red}}" for seed in range(200)]
    (path := tmp_path / "shout.yaml").write_text(
        "\n".join(["rulerun: 1", "ruleset: jumanji", f"given: '{given}'", "scenarios:", *lines])
    )
    won = Counter(not result.failures for result in run_file(path).results)
    assert 72 <= won[True] <= 128  # four standard errors about a half
