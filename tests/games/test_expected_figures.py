"""The bundled games come out as they should, over many seeded games."""

from collections import Counter
from math import sqrt

import pytest

import rulerun
from rulerun.bots.series import no_results, play_series


def test_jumanji_matches_the_figures_of_two_other_implementations():
    games, rules = 50_000, rulerun.load("jumanji")
    play_series(rules, ["random"] * 4, range(games), 2000, results := no_results(rules))
    winners, turns = Counter(winners for winners, _, _ in results.outcomes), sum(results.turns)
    for who, share in {(0,): 0.267, (1,): 0.250, (2,): 0.234, (3,): 0.216, (): 0.033}.items():
        assert abs(winners[who] / games - share) < 4 * sqrt(share * (1 - share) / games), who
    assert abs(turns / games - 21.15) < 4 * 4.8 / sqrt(games)


@pytest.mark.parametrize("name", ["zombies", "jailbreak", "jailbreak-town"])
def test_a_hinted_bot_beats_three_random_ones_in_most_games(name):
    rules, won = rulerun.load(name), 0
    for seed in range(20):
        kinds = ["hinted" if seat == seed % 4 else "random" for seat in range(4)]
        play_series(rules, kinds, range(seed, seed + 1), 2000, results := no_results(rules))
        won += results.outcomes[0][0] == (seed % 4,)
    assert won > 10


@pytest.mark.parametrize(
    ("name", "cards", "tiles"), [("jumanji", 30, 0), ("zombies", 50, 30), ("jailbreak-town", 82, 46)]
)
def test_the_box_is_whole(name, cards, tiles):
    world = rulerun.load(name).world
    assert (len(world.cards), len(world.tiles)) == (cards, tiles)
