"""Hex and Nine men's morris beside OpenSpiel's, move for move. RULERUN_LOCKSTEP_GAMES=500 plays more games of each."""

import os
from collections import Counter
from pathlib import Path
from random import Random

import pyspiel
import pytest

import rulerun

GAMES = Path(__file__).parents[2] / "examples" / "games"
HOW_MANY = int(os.environ.get("RULERUN_LOCKSTEP_GAMES", "40"))
# In the order of OpenSpiel's numbers for them.
POINTS = [
    *("a7", "d7", "g7", "b6", "d6", "f6", "c5", "d5", "e5", "a4", "b4", "c4"),
    *("e4", "f4", "g4", "c3", "d3", "e3", "b2", "d2", "f2", "a1", "d1", "g1"),
]


def answer(game, state, legal, chosen):
    """Our question must be for the same player and have just these answers. With one answer, none is asked."""
    if len(legal) > 1:
        [(seat, question)] = game.pending.items()
        ids = {"swap" if choice.kind == "offer" else choice.id: choice for choice in question.choices}
        assert len(ids) == len(question.choices)
        assert (game.seats.index(seat), sorted(ids)) == (state.current_player(), sorted(legal))
        game.answer(seat, ids[chosen])


def same_winners(game, state):
    assert game.result is not None
    assert game.result.winners == tuple(seat for seat, won in zip(game.seats, state.returns(), strict=True) if won > 0)
    return game.result.winners


@pytest.mark.parametrize(("size", "swap"), [(11, False), (4, True)])
def test_random_games_of_hex_have_the_same_moves_and_results(size, swap):
    rules = rulerun.load(GAMES / "hex.yaml", options={"size": size, "swap": swap})
    peer, rng, winners, swaps = pyspiel.load_game("hex", {"board_size": size, "swap": swap}), Random(1), set(), 0
    for seed in range(HOW_MANY):
        game, state = rules.new_game(2, seed), peer.new_initial_state()
        while not state.is_terminal():
            legal = {state.action_to_string(action): action for action in state.legal_actions()}
            chosen = "swap" if "swap" in legal and seed % 2 else rng.choice(list(legal))
            answer(game, state, legal, chosen)
            state.apply_action(legal[chosen])
            swaps += chosen == "swap"
        winners.add(same_winners(game, state))
    assert winners == {("red",), ("blue",)}
    assert bool(swaps) == swap


def morris_answers(action):
    """One point to place on or capture from, or the two of a move, which we ask for one after the other."""
    return (POINTS[action],) if action < 24 else tuple(POINTS[index] for index in divmod(action - 24, 24))


def test_random_games_of_nine_mens_morris_have_the_same_moves_and_results():
    rules = rulerun.load(GAMES / "nine-mens-morris.yaml", options={"quiet_limit": 0, "turn_limit": 200})
    peer, rng, winners, flights = pyspiel.load_game("nine_mens_morris"), Random(1), Counter(), 0
    for seed in range(HOW_MANY):
        game, state = rules.new_game(2, seed), peer.new_initial_state()
        while not state.is_terminal():
            legal = [morris_answers(action) for action in state.legal_actions()]
            action = rng.choice(state.legal_actions())
            for place, chosen in enumerate(morris_answers(action)):
                answer(game, state, {move[place] for move in legal}, chosen)
                legal = [move for move in legal if move[place] == chosen]
            state.apply_action(action)
        winners[same_winners(game, state)] += 1
        assert "Num men: {white} {black}\n".format(**game.result.scores) in str(state)
        flights += any(" flies " in entry.text for entry in game.log())
    assert set(winners) == {("white",), ("black",), ()}
    assert flights > 0
