"""What `compare` says first, what it leaves out, and when it says not to believe it."""

import csv
import shlex
from statistics import fmean, stdev

import pytest

import rulerun
from rulerun.bots.matches import play_match


def kinds_of(found):
    return [caveat["kind"] for caveat in found["caveats"]]


def difference(found, measure):
    return next(one for one in found["differences"] if one["measure"] == measure)


def test_the_answer_comes_before_the_tables(bench):
    lines = bench.measure("compare", "--with", bench.house_rule("set: {goal: 30}")).stdout.splitlines()
    assert lines[3] == "With the house rule"
    assert any(line.startswith("  Games are longer") for line in lines[: lines.index("", 3)])


def test_rules_that_only_follow_the_length_have_not_moved(bench):
    with open("hop.yaml", "a") as game:
        game.write("  setup: {about: Once a game., do: cheer()}\n")
    found = bench.json("compare", "--with", bench.house_rule("set: {goal: 40}"), "--set", "storms=no")
    assert difference(found, "turns")["clear"] and found["moved"] == []
    assert difference(found, "actions.hop")["interval"][0] > 0 == difference(found, "actions.hop")["per_turn"]["change"]
    assert difference(found, "actions.setup")["per_turn"]["interval"][1] < 0


def test_a_rate_has_the_interval_of_the_delta_method(bench):
    rule = bench.house_rule("change: {dice.die: {sides: null, faces: [1, 2, 6, 6]}}")
    found = bench.json("compare", "--with", rule, "--csv", "games.csv")
    with open("games.csv", newline="") as file:
        seeds = [int(row["seed"]) for row in csv.DictReader(file)][::2]
    rates, residuals = [], []
    for rules in (rulerun.load("hop.yaml"), rulerun.load(rule)):
        matches = [play_match(rules, ["hinted"] * 3, seed, 2000) for seed in seeds]
        cheers = [match.runtime.fired[rules.checked.rules["actions.cheer"].index] for match in matches]
        turns = [match.turns for match in matches]
        rates.append(sum(cheers) / sum(turns))
        residuals.append([(one - rates[-1] * other) / fmean(turns) for one, other in zip(cheers, turns, strict=True)])
    # Student's t with 399 degrees, for 1% shared by the two intervals of three rules
    reach = 3.16553 * stdev(after - before for before, after in zip(*residuals, strict=True)) / 20
    change = rates[1] - rates[0]
    cheer = difference(found, "actions.cheer")
    assert cheer["per_turn"]["interval"] == pytest.approx([change - reach, change + reach], abs=1e-5)
    assert found["moved"] == ["actions.cheer"] and cheer["sentence"] in " ".join(found["conclusions"])


def test_only_the_rules_that_moved_most_are_shown(bench):
    with open("hop.yaml", "a") as game:
        game.write("triggers:\n")
        for n in range(1, 9):
            game.write(f"  t{n}: {{about: A., after: hop, if: steps == 6 or turn_number % {n + 1} == 0, do: stop}}\n")
    rule = bench.house_rule("change: {dice.die: {sides: 5}}")
    flags = ["--with", rule, "--set", "goal=200", "--set", "storms=no", "--games", 100]
    table = bench.measure("compare", *flags).stdout.partition("How often rules act, per turn")[2].splitlines()[1:]
    assert [line.split()[0] for line in table[:5]] == ["actions.cheer", *(f"triggers.t{n}" for n in (8, 7, 6, 5))]
    assert "changed by less" in table[5]


def test_seats_that_all_gain_are_not_said_to_be_favoured(bench):
    said = bench.json("compare", "--with", bench.house_rule("set: {storms: false}"), "--games", 4000)["conclusions"]
    assert "on average" in said[0] and not any(seat in line for line in said for seat in ("ann ", "bob ", "cy "))


def test_unfinished_games_are_blamed_on_the_bots_and_can_be_watched(bench):
    rule = bench.trigger("forbid: hop, if: ann.points == 1 or ann.points == 2")
    found = bench.json("compare", "--with", rule, "--set", "storms=no", "--max-turns", 50)
    assert len(found["conclusions"]) == 1 and found["conclusions"][0].startswith("Do not trust")
    assert kinds_of(found) == ["unfinished"]
    seed = int(shlex.split(found["caveats"][0]["command"])[-1])
    assert not play_match(rulerun.load(rule, options={"storms": False}), ["hinted"] * 3, seed, 50).finished
    assert kinds_of(bench.json("simulate", "--with", rule, "--set", "storms=no", "--max-turns", 50)) == ["unfinished"]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("who chooses n from 1..2:\n  who.points += n", "the question extra.n (rule.yaml:9) at random"),
        ("who chooses n from 1..2:\n  prefer n\n  who.points += n", None),
        ('who chooses:\n  "Up":\n    who.points += 1\n  "Down":\n    cheer()', "extra.menu (rule.yaml:9) at random"),
        ('who chooses:\n  "Up":\n    prefer 1\n    who.points += 1\n  "Down":\n    cheer()', None),
    ],
)
def test_a_new_question_with_no_hint_is_named(bench, body, said):
    effect = "".join(f"      {line}\n" for line in body.splitlines())
    rule = bench.house_rule(f"triggers:\n  extra:\n    about: A test.\n    after: turn\n    do: |\n{effect}")
    found = bench.json("compare", "--with", rule, "--games", 40)
    assert kinds_of(found) == (["no-hint"] if said else [])
    assert not said or said in found["caveats"][0]["sentence"]


def test_a_rule_that_never_fired_is_not_called_harmless(bench):
    found = bench.json("compare", "--with", bench.trigger("after: hop, if: steps > 6, do: cheer()"))
    assert "never acted" in found["conclusions"][0] and kinds_of(found) == ["never-fired"]


def test_much_longer_games_under_the_old_hints_are_doubted(bench):
    with open("hop.yaml", "a") as game:
        game.write("    do: |\n      active chooses n from 0..1:\n        prefer n\n        active.points += n\n")
    slower = bench.trigger("forbid: hop, if: steps < 5")
    assert kinds_of(bench.json("compare", "--with", bench.trigger("forbid: hop, if: steps < 2", "small.yaml"))) == []
    bench.trigger("forbid: hop, if: steps < 6")
    assert kinds_of(bench.json("compare", "--with", slower, "--set", "storms=no")) == ["old-hints"]
