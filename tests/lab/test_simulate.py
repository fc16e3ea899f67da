import csv
import json
import shlex
from collections import Counter
from pathlib import Path
from statistics import fmean, stdev

import pytest

import rulerun
from rulerun.bots.matches import play_match
from rulerun.lab.tallies import MOST_ENDINGS


def rows_of(name):
    with open(name, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_json_agrees_with_the_games_played_one_by_one(bench):
    found = bench.json("simulate", "--csv", "games.csv")
    rules, rows = rulerun.load("hop.yaml"), rows_of("games.csv")
    matches = [play_match(rules, ["hinted"] * 3, int(row["seed"]), 2000) for row in rows]
    turns = [match.turns for match in matches]
    assert found["games"] == len({row["seed"] for row in rows}) == 400
    assert found["wins"] == [sum(seat in match.winners for match in matches) for seat in range(3)]
    assert found["no_winner"] == found["endings"]["storm"]["total"] == sum(not match.winners for match in matches) > 0
    assert found["unfinished"] == 0
    assert [int(row["turns"]) for row in rows] == turns
    assert [row["winners"] for row in rows] == [" ".join(rules.seats[at] for at in one.winners) for one in matches]
    assert dict(found["turns"]["histogram"]) == Counter(turns)
    reach = 1.96593 * stdev(turns) / 20
    assert found["turns"]["interval"] == pytest.approx([fmean(turns) - reach, fmean(turns) + reach], abs=1e-4)
    assert found["turns"]["mean"] == found["firings"]["actions.turn"]["mean"] == pytest.approx(fmean(turns))
    for figure in ("total", "close"):
        assert found["figures"][figure]["total"] == sum(int(row[f"figures.{figure}"]) for row in rows) > 0


def test_the_text_has_every_part(bench):
    text = bench.measure("simulate").stdout
    for part in ("400 games, 3 players, hinted bots, seed 1", "ann wins", "storm", "All points", "actions.cheer", "█"):
        assert part in text
    assert "%" in next(line for line in text.splitlines() if "A close game" in line)


def test_a_run_without_a_seed_says_which_it_took(bench):
    first = json.loads(bench.run("simulate", "hop.yaml", "--games", 50, "--jobs", 1, "--json").stdout)
    assert bench.json("simulate", "--games", 50, "--seed", first["seed"]) == first


def test_neighbouring_seeds_share_no_games(bench):
    for seed in (1, 2):
        bench.measure("simulate", "--seed", seed, "--csv", f"{seed}.csv")
    assert not {row["seed"] for row in rows_of("1.csv")} & {row["seed"] for row in rows_of("2.csv")}


def test_unfinished_games_are_not_games_without_a_winner(bench):
    found = bench.json("simulate", "--set", "goal=999", "--set", "storms=no", "--max-turns", 7)
    assert (found["unfinished"], found["no_winner"], found["wins"], found["turns"]["mean"]) == (400, 0, [0, 0, 0], 7)


def test_one_game_of_one_player(bench):
    assert bench.json("simulate", "--games", 1, "--players", 1)["turns"]["interval"] is None
    assert bench.measure("simulate", "--games", 1, "--players", 1, "--report", "one.html").exit_code == 0


def test_shared_wins_count_for_each_winner(bench):
    rule = bench.trigger("after: cheer, do: 'win(players, \"all\")'")
    found = bench.json("simulate", "--with", rule)
    assert sum(found["wins"]) == found["endings"]["home"]["total"] + 3 * found["endings"]["all"]["total"] > 400


def test_seats_can_have_different_bots(bench):
    pig = Path(__file__).parents[2] / "examples/games/pig.yaml"
    listed = bench.json("simulate", "--games", 60, "--bot", "random,hinted", ruleset=pig)
    assert listed == bench.json("simulate", "--games", 60, "--bot", "random", "--bot", "hinted", ruleset=pig)
    assert listed["wins"][1] > 2 * listed["wins"][0]


def test_cards_left_in_the_box_are_not_listed(bench):
    rule = bench.house_rule(
        "zones: {pile: {starts_with: dealt}}\n"
        "cards: {event: {dealt: {effect: cheer()}, boxed: {effect: cheer()}}}\n"
        "values: {twice: {is: goal * 2}}"
    )
    fired = bench.json("simulate", "--with", rule)["firings"]
    assert {name for name in fired if not name.startswith("actions.")} == {"cards.event.dealt"}
    assert "Never fired: cards.event.dealt." in bench.measure("simulate", "--with", rule).stdout


def test_each_value_of_a_sweep_is_the_run_with_that_value(bench):
    swept = bench.json("simulate", "--sweep", "goal=10..12", "--csv", "games.csv")
    assert [one["value"] for one in swept["results"]] == [10, 11, 12]
    alone = bench.json("simulate", "--set", "goal=11")
    assert all(swept["results"][1][key] == alone[key] for key in ("wins", "turns", "firings", "figures"))
    assert Counter(row["options.goal"] for row in rows_of("games.csv")) == {"10": 400, "11": 400, "12": 400}
    assert "storms=false" in bench.measure("simulate", "--sweep", "storms=true,false").stdout


def test_endless_kinds_of_ending_take_bounded_room(bench):
    rule = bench.house_rule(
        "dice: {big: {sides: 1000}}\nchange:\n  actions.turn:\n    do: |\n"
        '      let n = roll(big)\n      win(who, "number {n}")'
    )
    assert len(bench.json("simulate", "--with", rule, "--games", 1000)["endings"]) == MOST_ENDINGS
    assert "188 other endings or more" in bench.measure("simulate", "--with", rule, "--games", 1000).stdout


@pytest.mark.parametrize("bots", ["random", "random,hinted"])
def test_a_fault_gives_the_games_so_far_and_the_command_that_replays_it(bench, bots):
    rule = bench.trigger("after: cheer, if: active.points == 17, do: active.points = 1 / (goal - 13)", "my rule.yaml")
    flags = ["--with", rule, "--set", "goal=13", "--players", 2, "--bot", bots, "--csv", "games.csv"]
    result = bench.measure("simulate", *flags)
    assert result.exit_code == 1
    assert "my rule.yaml:5:" in result.stderr and "divide-by-zero" in result.stderr
    assert f"in game {len(rows_of('games.csv')) + 1}." in result.stderr and "stopped short of 400" in result.stdout
    assert bench.measure("simulate", *flags, "--force", "--jobs", 2).output == result.output
    replay = bench.run(*shlex.split(result.stderr.splitlines()[-1])[1:])
    assert replay.exit_code == 1 and "divide-by-zero" in replay.output


def test_a_fault_in_a_figure_has_its_place(bench):
    result = bench.measure(
        "simulate", "--with", bench.house_rule("figures: {bad: {is: 1 / (goal - 12)}}"), "--csv", "x"
    )
    assert result.exit_code == 1 and "rule.yaml:4:" in result.stderr
    assert not Path("x").exists()


@pytest.mark.parametrize(
    ("condition", "status", "said"),
    [
        ("wins <= 60%", 0, "Met: wins <= 60% (wins.ann is"),
        ("wins<30%", 1, "NOT MET: wins<30% (wins.ann is"),
        ("wins > 0.3", 1, "(wins.cy is"),
        ("wins.cy < 30%", 0, "Met"),
        ("unfinished == 0", 0, "Met"),
        ("turns >= 100", 1, "NOT MET"),
        ("figures.close > 1%", 0, "Met"),
        ("actions.cheer > 0", 0, "Met"),
        ("no seat wins over 30%", 2, "'wins <= 30%'"),
        ("wins < 30", 2, "write 30%"),
        ("turns < 30%", 2, "without %"),
        ("turns => 3", 2, "not a sign"),
        ("trns < 3", 2, "did you mean 'turns'"),
        ("luck < 3", 2, "choose from wins, wins.ann"),
        ("change.turns < 0", 2, "only compare"),
    ],
)
def test_conditions(bench, condition, status, said):
    result = bench.measure("simulate", "--require", condition)
    assert result.exit_code == status and said in result.output


def test_a_bound_within_the_interval_is_a_close_call(bench):
    mean = bench.json("simulate")["turns"]["mean"]
    assert "close call" in bench.measure("simulate", "--require", f"turns <= {mean}").stdout
    assert "close call" not in bench.measure("simulate", "--require", f"turns <= {mean + 2}").stdout


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--games 0", "--games"),
        ("--players 4", "1 to 3 players"),
        ("--bot randm", "did you mean 'random'"),
        ("--bot random,random --players 3", "2 bots for 3 seats"),
        ("--sweep goal", "OPTION=A..B"),
        ("--sweep goal=a..b", "OPTION=A..B"),
        ("--sweep goal=5..1", "goal=1..5"),
        ("--sweep goal=1..99999999999", "at most 50"),
        ("--sweep goal=0..3", "at least 1"),
        ("--sweep gaol=1..3", "'goal'"),
        ("--sweep goal=1..3 --set goal=2", "both set and swept"),
        ("--sweep goal=1..3 --sweep storms=yes,no", "one option"),
        ("--csv same --report same", "a file each"),
        ("--csv missing/games.csv", "cannot write"),
    ],
)
def test_wrong_usage(bench, flags, said):
    result = bench.measure("simulate", *flags.split())
    assert result.exit_code == 2 and said in result.stderr
