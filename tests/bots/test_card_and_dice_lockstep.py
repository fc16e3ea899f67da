"""Hearts, Crazy Eights and Liar's dice beside OpenSpiel's, move for move, through the public API.

RULERUN_LOCKSTEP_GAMES gives the number of games of each form.
"""

import os
from pathlib import Path
from random import Random

import pyspiel
import pytest

import rulerun

GAMES = Path(__file__).parents[2] / "examples" / "games"
SEEDS = range(int(os.environ.get("RULERUN_LOCKSTEP_GAMES", "40")))

RANKS = [*range(2, 11), "jack", "queen", "king", "ace"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
CARDS = {f"{rank} of {suit}": 4 * r + s for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)}
DRAW, PASS, NAME_SUIT, DEALER = 52, 53, 54, 52
CRAZY_MOVES = CARDS | {"draw a card": DRAW, "pass": PASS} | {suit: NAME_SUIT + s for s, suit in enumerate(SUITS)}


def own(game, seat):
    return game.view(seat).players[game.seats.index(seat)]


def hand(game, seat):
    [zone] = (zone for zone in own(game, seat).zones if zone.title == "Hand")
    return [CARDS[card.title.lower()] for card in zone.cards]


def deal(game, state):
    """Gives OpenSpiel our hands, one card to each seat in turn."""
    for cards in zip(*(hand(game, seat) for seat in game.seats), strict=True):
        for card in cards:
            state.apply_action(card)


def same_moves(game, state, seat, moves):
    """Our answers by OpenSpiel's numbers, once it is seen that both ask this seat and allow the same."""
    choices = game.pending[seat].choices
    numbered = {moves[choice.label.lower()]: choice for choice in choices}
    assert len(numbered) == len(choices)
    assert (game.seats.index(seat), sorted(numbered)) == (state.current_player(), sorted(state.legal_actions()))
    return numbered


def move_both(game, state, seat, moves, rng):
    action, choice = rng.choice(sorted(same_moves(game, state, seat, moves).items()))
    game.answer(seat, choice)
    state.apply_action(action)
    return action


def same_result(game, state, offset=0):
    assert state.is_terminal()
    returns = dict(zip(game.seats, state.returns(), strict=True))
    assert {seat: score + offset for seat, score in game.result.scores.items()} == returns
    assert game.result.winners == tuple(seat for seat in game.seats if returns[seat] == max(returns.values()))


def pass_direction(game):
    """OpenSpiel counts the seats from the giver to the receiver."""
    prompt = next(iter(game.pending.values())).prompt
    return next((n for n, word in enumerate(["left", "across", "right"], 1) if f"pass {word}" in prompt), 0)


@pytest.mark.parametrize(("house_rules", "theirs"), [([], "hearts"), (["jack-of-diamonds"], "hearts(jd_bonus=true)")])
def test_hearts(house_rules, theirs):
    options = {"target": 1, "first_pass": "random", "queen_breaks_hearts": True}
    rules, peer = rulerun.load(GAMES / "hearts.yaml", house_rules, options), pyspiel.load_game(theirs)
    rng, directions = Random(1), set()
    for seed in SEEDS:
        game, state = rules.new_game(4, seed), peer.new_initial_state()
        directions.add(direction := pass_direction(game))
        state.apply_action(direction)
        deal(game, state)
        assert len(game.pending) == (4 if direction else 1)
        while game.result is None:
            seat, question = next(iter(game.pending.items()))
            if question.choices[0].label == "Take the trick":
                game.answer(seat, question.choices[0])
            else:
                move_both(game, state, seat, CARDS, rng)
        same_result(game, state, offset=26)
    assert directions == {0, 1, 2, 3}


# OpenSpiel means to charge a card from two to ten its number, but charges its place in the pack, plus two.
MISCOUNT = """
rulerun: 1
name: OpenSpiel's count
extends: crazy-eights
triggers:
  by_place_in_the_pack:
    about: The two of clubs costs 2, the two of diamonds 3, and so on up to 37 for the ten of spades.
    adjust: penalty
    if: card.rank in 2..10 and not card.wild
    to: 4 * (card.rank - 2) + index([clubs, diamonds, hearts, spades], card.suit) + 1
"""


@pytest.mark.parametrize("reshuffle", [False, True])
def test_crazy_eights(reshuffle, tmp_path):
    (miscount := tmp_path / "miscount.yaml").write_text(MISCOUNT)
    options = {"draw_limit": 5, "reshuffle": reshuffle, "play_limit": 100, "ace_points": 10}
    rules, rng, endings = rulerun.load(miscount, options=options), Random(1), set()
    for seed in SEEDS:
        players = 2 + seed % 4
        game = rules.new_game(players, seed)
        state = pyspiel.load_game("crazy_eights", {"players": players, "reshuffle": reshuffle}).new_initial_state()
        state.apply_action(DEALER + players - 1)
        deal(game, state)
        [pile] = (zone for zone in game.view().zones if zone.title == "Pile")
        state.apply_action(CARDS[pile.cards[-1].title.lower()])
        while game.result is None:
            [seat] = game.pending
            before = hand(game, seat)
            if move_both(game, state, seat, CRAZY_MOVES, rng) == DRAW:
                [drawn] = set(hand(game, seat)) - set(before)
                assert drawn in state.legal_actions()
                state.apply_action(drawn)
        same_result(game, state)
        endings.add(game.result.reason)
    assert endings >= {"no cards left", *["the fewest points after 100 cards"] * reshuffle}


def bids(game, seat, dice):
    """Each move by OpenSpiel's number, as the answers that make it: a call, or a face and then how many."""
    found = {}
    for first in game.pending[seat].choices:
        if first.kind == "pass":
            found[6 * dice] = [first]
            continue
        twin = game.clone()
        twin.answer(seat, first)
        for second in twin.pending[seat].choices:
            found[6 * (int(second.id) - 1) + int(first.id) - 1] = [first, second]
    return found


@pytest.mark.parametrize("dice_each", [1, 5])
def test_liars_dice(dice_each):
    rules = rulerun.load(GAMES / "liars-dice.yaml", options={"dice_each": dice_each})
    peer, rng, endings = pyspiel.load_game("liars_dice", {"numdice": dice_each}), Random(1), set()
    for seed in SEEDS:
        game, state = rules.new_game(2, seed), peer.new_initial_state()
        for seat in game.seats:
            for die in game.view(seat).dice:
                if die.seat == seat:
                    state.apply_action(die.showing[0].value - 1)
        while game.result is None:
            [seat] = game.pending
            moves, legal = bids(game, seat, 2 * dice_each), state.legal_actions()
            assert (game.seats.index(seat), sorted(moves)) == (state.current_player(), legal)
            # Among all moves alike, nearly every game would end on a bid that is far too high.
            action = rng.choice(legal if seed % 2 else [*legal[:6], legal[-1]])
            for choice in moves[action]:
                game.answer(seat, choice)
            state.apply_action(action)
        same_result(game, state)
        endings |= {*game.result.winners, game.result.reason}
    assert endings == {"player1", "player2", "the bid was good", "the bid was too high"}
