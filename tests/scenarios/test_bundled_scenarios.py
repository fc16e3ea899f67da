"""Runs every scenario that comes with the project, and holds that they leave no rule untried."""

import re
from collections import Counter
from functools import cache

import pytest

import rulerun
from rulerun import data
from rulerun.lab.scenarios import run_file
from rulerun.lab.scenarios.finding import scenario_files

FILES = scenario_files([data.RULESETS]) + [
    path for path in sorted(data.EXAMPLES.rglob("*.yaml")) if re.search("^scenarios:", path.read_text("utf-8"), re.M)
]
report_of = cache(run_file)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(data.RULESETS.parent).as_posix())
def test_scenarios_pass(path):
    report = report_of(path)
    assert not report.failures, "\n".join(map(str, report.failures))
    assert report.verdicts


def fired_in(*patterns):
    paths = [path for pattern in patterns for path in (data.RULESETS / "scenarios").glob(pattern)]
    return {rule for path in paths for verdict in report_of(path).verdicts for rule in verdict.fired}


def test_every_jumanji_rule_acts_in_some_scenario():
    paths = {rule.path for rule in rulerun.load("jumanji").watched.rules}
    acting = {path for path in paths if path.startswith(("actions.", "triggers.", "spaces."))}
    assert acting - fired_in("jumanji*") == {"actions.setup"}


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
    won = Counter(not verdict.failures for verdict in run_file(path).verdicts)
    assert 72 <= won[True] <= 128  # four standard errors about a half
