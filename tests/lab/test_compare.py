import csv
from dataclasses import replace
from statistics import fmean, stdev

import pytest

from rulerun.lab.offer_trials import plan_trials, play_trials
from rulerun.lab.processes import ThisProcess
from rulerun.lab.runner import run_study
from rulerun.lab.statistics.analysis import analyse
from rulerun.lab.studies import StudyRequest, comparison

NO_OPS = {
    "uses up a roll": "triggers: {idle: {about: Rolls for nothing., before: turn, do: roll(die)}}",
    # From the same seed this gives the opposite rolls, which would fool a test that took the sides as independent.
    "turns the die over": "change: {dice.die: {sides: null, faces: [6, 5, 4, 3, 2, 1]}}",
}


@pytest.mark.parametrize("name", NO_OPS)
def test_a_rule_that_changes_nothing_seldom_claims_a_difference(bench, name):
    study = comparison(StudyRequest("hop.yaml", [bench.house_rule(NO_OPS[name])], games=150))
    found = [analyse(run_study(replace(study, seed=seed), ThisProcess()))[0].comparison for seed in range(300)]
    assert all(one.base.lengths != one.changed.lengths for one in found)
    assert sum(any(difference.clear for difference in one.differences.values()) for one in found) <= 15


def test_an_offer_that_is_worth_nothing_seldom_claims_a_difference(bench):
    idle = (
        "triggers: {idle: {about: Rolls for nothing., before: turn, may: who, prefer: 3 - who.points, do: roll(die)}}"
    )
    study, false = comparison(StudyRequest("hop.yaml", [bench.house_rule(idle)], games=150)), 0
    for seed in range(300):
        run = run_study(replace(study, seed=seed), ThisProcess())
        play_trials(trials := plan_trials(run), ThisProcess())
        (found,) = analyse(run, (), trials)
        assert found.worths[0].always.mattered and found.worths[0].by_hint.mattered
        false += found.worths[0].clear or any(one.clear for one in found.comparison.differences.values())
    assert false <= 15


def test_a_rule_that_touches_nothing_gives_the_same_games(bench):
    rule = bench.trigger("after: cheer, do: 'say \"Hooray\"'")
    found = bench.json("compare", "--with", rule)
    assert not found["clear"] and {one["change"] for one in found["differences"]} == {0, None}
    text = bench.measure("compare", "--with", rule).stdout
    assert "makes no clear difference" in text and "only with the house rule" in text


def test_each_side_is_what_simulate_gives(bench):
    rule = bench.house_rule("change: {dice.die: {sides: 4}}")
    found = bench.json("compare", "--with", rule, "--set", "goal=20")
    assert found["base"].items() <= bench.json("simulate", "--set", "goal=20").items()
    assert found["house_rule"].items() <= bench.json("simulate", "--with", rule, "--set", "goal=20").items()


def test_a_real_change_is_found_with_a_paired_interval(bench):
    found = bench.json("compare", "--with", bench.house_rule("set: {goal: 14}"), "--csv", "games.csv")
    turns = next(one for one in found["differences"] if one["measure"] == "turns")
    with open("games.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["side"] for row in rows[:2]] == ["base", "house_rule"]
    changes = [int(after["turns"]) - int(before["turns"]) for before, after in zip(rows[::2], rows[1::2], strict=True)]
    reach = 2.92425 * stdev(changes) / 20  # Student's t with 399 degrees, for 4% shared by 11 main measures
    assert turns["interval"] == pytest.approx([fmean(changes) - reach, fmean(changes) + reach], abs=1e-3)
    assert turns["clear"] and turns["sentence"].startswith("Games are longer")


def test_fairness_is_judged(bench):
    rule = bench.trigger("before: turn, if: who == ann, do: who.points += 5")
    assert "The seats are less even" in bench.measure("compare", "--with", rule).stdout


def test_a_few_games_claim_nothing(bench):
    result = bench.measure("compare", "--with", bench.house_rule("set: {goal: 90}"), "--games", 5)
    assert "at least 30 games" in result.stdout and "longer" not in result.stdout
    assert "clear difference" not in result.stdout


def test_the_house_rules_own_options_can_be_set_and_swept(bench):
    rule = bench.house_rule(
        "options: {bonus: {default: 0}}\nfigures: {gift: {is: bonus}}\n"
        "triggers: {gift: {about: More points., before: turn, do: who.points += bonus}}"
    )
    assert bench.json("compare", "--with", rule, "--set", "bonus=3")["clear"]
    swept = bench.json("compare", "--with", rule, "--sweep", "bonus=0,3", "--report", "page.html")["results"]
    assert [one["clear"] for one in swept] == [False, True] and swept[0]["base"] == swept[1]["base"]
    both = bench.json("compare", "--with", rule, "--sweep", "goal=5,9")["results"]
    assert [one["base"]["options"]["goal"] for one in both] == [5, 9]


def test_the_players_are_the_most_that_both_sides_allow(bench):
    assert bench.json("compare", "--with", bench.house_rule("change: {players: {max: 2}}"))["players"] == 2


def test_conditions_judge_the_house_rule_or_the_change(bench):
    rule = bench.house_rule("set: {goal: 30}")
    statuses = [
        bench.measure("compare", "--with", rule, "--require", condition).exit_code
        for condition in ("turns > 12", "turns < 12", "change.turns > 5", "change.turns < 0")
    ]
    assert statuses == [0, 1, 0, 1]


def test_compare_without_a_house_rule_says_what_to_type(bench):
    alone = bench.measure("compare", ruleset=bench.house_rule("set: {goal: 30}"))
    assert alone.exit_code == 2 and "rulerun compare hop.yaml --with rule.yaml" in alone.stderr
    bare = bench.measure("compare")
    assert bare.exit_code == 2 and "--with HOUSE_RULE" in bare.stderr
