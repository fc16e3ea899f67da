"""Two families of small games. In `guessing/` the second seat cannot know the answer, and in `knowing/` it can."""

from pathlib import Path

import pytest

import rulerun
from rulerun.bots.matches import play_match
from rulerun.bots.search import Search
from rulerun.bots.seating import Bots
from rulerun.engine.seats.observations import observed


def family(name):
    return pytest.mark.parametrize(
        "path", sorted(Path(__file__).with_name(name).glob("*.yaml")), ids=lambda path: path.stem
    )


@family("guessing")
def test_games_that_look_the_same_are_observed_and_thought_about_alike(path):
    rules, groups = rulerun.load(path), {}
    for seed in range(30):
        game, bots = rules.new_game(2, seed), Bots({"player1": "random"}, seed)
        while "player2" not in game.pending:
            bots.move(game)
        told = repr((game.view("player2"), game.log("player2")))
        known = [observed(record.events, "player2") for record in game.history], Search(game, 1).branches(10)
        game.answer("player2", game.pending["player2"].choices[0])
        groups.setdefault(told, []).append((known, game.result.winners))
    for group in groups.values():
        assert all(known == group[0][0] and known[1] for known, _ in group)
    assert any(len({winners for _, winners in group}) == 2 for group in groups.values()), "the secret must differ"


@family("guessing")
def test_the_search_bot_guesses_at_chance(path):
    rules = rulerun.load(path)
    assert 32 <= sum(play_match(rules, ["random", "search:10"], seed, 5).winners == (1,) for seed in range(100)) <= 68


@family("knowing")
def test_the_search_bot_uses_what_it_has_observed(path):
    rules = rulerun.load(path)
    assert [play_match(rules, ["random", "search:30"], seed, 5).winners for seed in range(20)] == [(1,)] * 20
