"""The classic games beside OpenSpiel's, move for move, and Chutes and Ladders beside its Markov chain."""

from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import pyspiel
import pytest

import rulerun
from rulerun.bots.matches import play_match
from rulerun.engine.chance import Chance
from rulerun.engine.game import Watcher
from rulerun.engine.runtime import Runtime
from rulerun.engine.things import ACTIVE, TURN
from rulerun.engine.turns import play_on

GAMES = Path(__file__).parents[2] / "examples" / "games"


class Rolls(Watcher):
    def __init__(self):
        self.faces = []

    def chanced(self, game, outcome):
        if outcome[0] == "die":
            self.faces.append(outcome[1])


def square(choice):
    return "abc".index(choice.id[0]) + 3 * (int(choice.id[1]) - 1)


def column(choice):
    return "abcdefg".index(choice.id[0])


def deed(choice):
    return {"Roll": 0, "Hold": 1, "Check": 0, "Fold": 0, "Bet": 1, "Call": 1}[choice.id]


def dealt(game):
    """Each seat's card, read from its own view."""
    hands = (game.view(seat).players[index].zones[0] for index, seat in enumerate(game.seats))
    return [["Jack", "Queen", "King"].index(hand.cards[0].title) for hand in hands]


def catch_up(state, chances):
    """Gives OpenSpiel our outcomes, and makes the forced moves, which rulerun does not ask about."""
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(chances.pop(0))
        elif len(state.legal_actions()) == 1:
            state.apply_action(state.legal_actions()[0])
        else:
            break
    assert chances == []


@pytest.mark.parametrize(
    ("ours", "theirs", "action_of", "endings"),
    [
        ("tic-tac-toe", "tic_tac_toe", square, {1, 0, -1}),
        ("connect-four", "connect_four", column, {1, 0, -1}),
        ("pig", "pig(horizon=100000)", deed, {1, -1}),
        ("kuhn-poker", "kuhn_poker", deed, {2, 1, -1, -2}),
    ],
)
def test_a_thousand_random_games_have_the_same_moves_and_results(ours, theirs, action_of, endings):
    rules, peer, rng, seen = rulerun.load(GAMES / f"{ours}.yaml"), pyspiel.load_game(theirs), Random(1), set()
    for seed in range(1000):
        rolls = Rolls()
        game, state = rules.start(2, seed, [rolls]), peer.new_initial_state()
        catch_up(state, dealt(game) if ours == "kuhn-poker" else [])
        while game.result is None:
            [(seat, question)] = game.pending.items()
            choices = {action_of(choice): choice for choice in question.choices}
            assert len(choices) == len(question.choices)
            assert (game.seats.index(seat), sorted(choices)) == (state.current_player(), state.legal_actions())
            action = rng.choice(state.legal_actions())
            game.answer(seat, choices[action])
            state.apply_action(action)
            catch_up(state, [face - 1 for face in rolls.faces])
            rolls.faces.clear()
        assert state.is_terminal()
        returns = dict(zip(game.seats, state.returns(), strict=True))
        assert game.result.winners == tuple(seat for seat in game.seats if returns[seat] > 0)
        if ours == "pig":
            banked = " ".join(str(score) for score in game.result.scores.values())
            assert str(state).startswith(f"Scores: {banked},")
        else:
            assert game.result.scores == returns
        seen.add(state.returns()[0])
    assert seen == endings


class Loaded(Chance):
    def __init__(self, face):
        self.next = lambda: face - 1


def after_one_turn(rules, square, face):
    """The square that the ruleset takes a lone pawn to, or None when it wins."""
    runtime, [pawn] = Runtime(rules.unwatched, 1, Loaded(face)), rules.world.seats[0].own
    runtime.state[TURN], runtime.state[ACTIVE] = 1, runtime.players[0]
    if square:
        space = runtime.players[0].track.spaces[square - runtime.players[0].track.first]
        runtime.state[pawn.at], runtime.state[space.at] = space, (pawn,)
    return None if play_on(runtime, 1) else runtime.state[pawn.at].number


def expected_turns(rules):
    """Adds up, turn by turn, the chance that the game is still going."""
    moves = {square: [after_one_turn(rules, square, face) for face in range(1, 7)] for square in range(100)}
    chances, total = {0: 1.0}, 0.0
    while (going := sum(chances.values())) > 1e-12:
        total += going
        before, chances = chances, {}
        for square, chance in before.items():
            for end in moves[square]:
                if end is not None:
                    chances[end] = chances.get(end, 0.0) + chance / 6
    return total


def test_chutes_and_ladders_alone_lasts_as_long_as_its_markov_chain_says():
    rules = rulerun.load(GAMES / "chutes-and-ladders.yaml")
    exact = expected_turns(rules)
    assert round(exact, 3) == 39.225
    turns = [play_match(rules, ["random"], seed, 2000).turns for seed in range(20_000)]
    assert abs(fmean(turns) - exact) < 3 * stdev(turns) / sqrt(len(turns))
