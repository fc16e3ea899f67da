"""Whole games among bots, the kinds of bot, and the hand-written yardstick of the speed benchmark."""

import runpy
from collections import Counter
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

import rulerun
from rulerun.bots.matches import play_match
from rulerun.bots.seating import Bots, check_kind
from rulerun.ruleset.diagnostics import UsageError

ROOT = Path(__file__).parents[2]
GAMES = ROOT / "examples" / "games"


@pytest.mark.parametrize("kind", ["random", "hinted", "search", "search:1", "search:1000000"])
def test_a_kind_is_accepted(kind):
    assert check_kind(kind) == kind


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        ("serch", "did you mean 'search'"),
        ("", "there is no bot"),
        ("hinted:5", "only the search bot takes a number"),
        *((f"search:{text}", "from 1 to 1,000,000") for text in ("", "0", "-3", "many", "1000001", "²", "9" * 5000)),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_kind_is_refused(kind, message):
    with pytest.raises(UsageError, match=message):
        check_kind(kind)


@pytest.mark.parametrize(("kinds", "message"), [(["random"], "2 to 4 players"), (["random", "wise"], "no bot 'wise'")])
def test_a_match_refuses_bad_seating(kinds, message):
    with pytest.raises(UsageError, match=message):
        play_match(rulerun.load("jumanji"), kinds, 1, 100)


@pytest.mark.parametrize(
    ("ruleset", "kinds"),
    [
        ("jumanji", ["hinted", "random", "hinted"]),
        (GAMES / "pig.yaml", ["hinted", "random"]),
        (GAMES / "tic-tac-toe.yaml", ["random", "search:20"]),
    ],
)
def test_a_match_is_the_game_that_seated_bots_play(ruleset, kinds):
    rules = rulerun.load(ruleset)
    for seed in range(10):
        game = rules.new_game(len(kinds), seed)
        bots = Bots(dict(zip(game.seats, kinds, strict=True)), seed)
        while game.result is None:
            bots.move(game)
        match = play_match(rules, kinds, seed, 2000)
        assert (match.finished, match.turns, match.reason) == (True, game.turn, game.result.reason)
        assert tuple(game.seats[index] for index in match.winners) == game.result.winners


@pytest.mark.parametrize("kind", ["random", "search:5"])
def test_a_match_stops_at_the_turn_limit(kind):
    match = play_match(rulerun.load(GAMES / "connect-four.yaml"), [kind, kind], 1, 4)
    assert (match.finished, match.turns, match.winners) == (False, 4, ())
    assert (
        sum(1 for space in match.runtime.program.world.spaces if any(match.runtime.state[space.at : space.at + 2])) == 4
    )


def test_jumanji_by_hand_has_the_figures_of_the_ruleset():
    play, rng, games = runpy.run_path(str(ROOT / "benchmarks" / "speed_jumanji.py"))["play"], Random(1), 40_000
    winners, turns = zip(*(play(rng) for _ in range(games)), strict=True)
    for seat, share in {0: 0.267, 1: 0.250, 2: 0.234, 3: 0.216, None: 0.033}.items():
        assert abs(Counter(winners)[seat] / games - share) < 0.0005 + 3 * sqrt(share * (1 - share) / games)
    assert abs(fmean(turns) - 21.15) < 0.005 + 3 * 4.8 / sqrt(games)
