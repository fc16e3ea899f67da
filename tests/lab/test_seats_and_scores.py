"""Scores, bots that rotate through the seats, and sweeps with a step or over the players."""

import csv
import shlex
from pathlib import Path
from statistics import fmean

import pytest

import rulerun
from rulerun.bots.matches import play_match

SCORE = "values: {score: {about: Your points., takes: {who: player}, is: who.points}}"
CHOICE = """
triggers:
  push:
    about: Take a few more.
    before: turn
    do: |
      who chooses n from 0..3:
        prefer n
        who.points += n
"""


def rows_of(name):
    with open(name, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("engine", ["python", "native"])
def test_scores_are_those_of_the_games_played_one_by_one(bench, engine):
    rule = bench.house_rule(SCORE)
    found = bench.json("simulate", "--with", rule, "--players", 2, "--engine", engine, "--csv", "games.csv")
    rules, rows = rulerun.load(rule), rows_of("games.csv")
    results = [rules.new_game(2, int(row["seed"])).result.scores for row in rows]
    assert [{seat: int(row[f"scores.{seat}"]) for seat in ("ann", "bob")} for row in rows] == results
    assert found["scores"]["scores.bob"]["mean"] == pytest.approx(fmean(one["bob"] for one in results))
    everyone = found["scores"]["score"]
    assert everyone["interval"][0] < everyone["mean"] == found["figures"]["total"]["mean"] / 2 < everyone["interval"][1]


def test_a_game_that_is_always_won_alone_shows_its_score_instead(bench):
    flags = ["--with", bench.house_rule(SCORE), "--players", 1]
    text = bench.measure("simulate", *flags, "--set", "storms=no", "--require", "score >= 12").stdout
    assert "ann wins" not in text and "Your points." in text and "Met: score >= 12" in text
    assert "ann wins" in bench.measure("simulate", *flags).stdout


def test_a_change_of_score_is_a_conclusion(bench):
    Path("hop.yaml").write_text(Path("hop.yaml").read_text() + SCORE)
    found = bench.json("compare", "--with", bench.house_rule("set: {goal: 30}"), "--require", "change.score > 5")
    assert any(line.startswith("Scores are higher") for line in found["conclusions"])


def test_a_score_that_players_never_see_is_a_conclusion_only_in_json(bench):
    Path("hop.yaml").write_text(Path("hop.yaml").read_text() + SCORE.replace("about:", "shown: false, about:", 1))
    flags = ["--with", bench.house_rule("set: {goal: 30}")]
    assert any(line.startswith("Scores are higher") for line in bench.json("compare", *flags)["conclusions"])
    text = bench.measure("compare", *flags).stdout
    assert "longer" in text and "Scores are higher" not in text


@pytest.mark.parametrize("engine", ["python", "native"])
def test_a_score_that_makes_sense_only_at_the_end_does_not_stop_a_run(bench, engine):
    rule = bench.house_rule("values: {score: {takes: {who: player}, is: 60 / (who.points / goal)}}")
    flags = ["--with", rule, "--players", 1, "--set", "storms=no", "--max-turns", 3, "--games", 20, "--engine", engine]
    result = bench.measure("simulate", *flags, "--require", "score > 0")
    assert result.exit_code == 1 and "There are no scores" in result.stdout and "NOT MET" in result.stdout
    assert bench.json("simulate", *flags)["scores"] == {}


@pytest.mark.parametrize("engine", ["python", "native"])
def test_bots_rotate_through_the_seats(bench, engine):
    rule = bench.house_rule(SCORE + CHOICE)
    flags = ["--with", rule, "--bot", "hinted,random,random", "--rotate", "--engine", engine]
    found = bench.json("simulate", *flags, "--csv", "games.csv")
    rules, rows = rulerun.load(rule), rows_of("games.csv")
    seatings = [row["bots"].split(",") for row in rows]
    assert [kinds.index("hinted") for kinds in seatings] == [game % 3 for game in range(400)]
    matches = [play_match(rules, kinds, int(row["seed"]), 2000) for kinds, row in zip(seatings, rows, strict=True)]
    assert [int(row["turns"]) for row in rows] == [match.turns for match in matches]
    assert found["shares"]["bots.1"]["total"] == sum(game % 3 in match.winners for game, match in enumerate(matches))
    points = sum(int(row[f"scores.{rules.seats[game % 3]}"]) for game, row in enumerate(rows))
    assert found["scores"]["bot_scores.1"]["total"] == points
    assert found["conclusions"][0].startswith("A hinted bot wins more often than a random bot")
    assert bench.json("simulate", *flags, "--jobs", 2) == found


def test_rotation_takes_away_the_first_seats_advantage(bench):
    flags = ["--bot", "random,hinted", "--set", "goal=4"]
    fixed = bench.json("simulate", *flags)
    assert fixed["wins"][0] > 1.5 * fixed["wins"][1] and "--rotate" in fixed["caveats"][0]["sentence"]
    assert bench.json("simulate", *flags, "--rotate")["conclusions"][0].startswith("There is no clear difference")


def test_a_fault_among_rotating_bots_is_the_first_and_can_be_replayed(bench):
    rule = bench.house_rule(
        CHOICE + "  bad: {about: A., after: cheer, if: cy.points == 15, do: ann.points = 1 / (goal - 12)}"
    )
    result = bench.measure("simulate", "--with", rule, "--bot", "random,hinted,random", "--rotate", "--csv", "x.csv")
    rules, rows = rulerun.load(rule), rows_of("x.csv")
    assert result.exit_code == 1 and f"in game {len(rows) + 1}." in result.stderr
    turns = [play_match(rules, row["bots"].split(","), int(row["seed"]), 2000).turns for row in rows]
    assert turns == [int(row["turns"]) for row in rows]
    assert "divide-by-zero" in bench.run(*shlex.split(result.stderr.splitlines()[-1])[1:]).output


@pytest.mark.parametrize("span", ["4..15:5", "4..14 step 5"])
def test_a_sweep_takes_a_step(bench, span):
    swept = bench.json("simulate", "--sweep", f"goal={span}", "--games", 5)
    assert [one["value"] for one in swept["results"]] == [4, 9, 14]


def test_a_sweep_of_players_is_the_run_with_each_number(bench):
    rule = bench.house_rule("set: {goal: 20}")
    flags = ["--sweep", "players=1..3", "--csv", "games.csv", "--require", "wins.cy < 50%", "--report", "page.html"]
    swept = bench.json("compare", "--with", rule, *flags)["results"]
    assert [(one["value"], len(one["base"]["wins"]), len(one["conditions"])) for one in swept] == [
        (1, 1, 0),
        (2, 2, 0),
        (3, 3, 1),
    ]
    alone = bench.json("compare", "--with", rule, "--players", 2)
    assert (swept[1]["base"], swept[1]["house_rule"]) == (alone["base"], alone["house_rule"])
    assert {row["players"] for row in rows_of("games.csv")} == {"1", "2", "3"}


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--sweep goal=1..9:0", "1 or more"),
        ("--sweep goal=1..500", "goal=1..500:100"),
        ("--sweep players=1..4", "1 to 3 players"),
        ("--sweep players=two,three", "not a number of players"),
        ("--sweep players=1..3 --players 2", "leave out --players"),
        ("--sweep players=2..3 --bot random,hinted", "one kind"),
        ("--rotate", "--bot search,hinted"),
    ],
)
def test_wrong_usage(bench, flags, said):
    result = bench.measure("simulate", *flags.split())
    assert result.exit_code == 2 and said in result.stderr
