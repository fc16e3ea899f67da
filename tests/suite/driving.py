"""Plays any game at random, one move at a time, in a way that can be repeated from any position."""

from functools import cache
from hashlib import blake2b

import rulerun
from rulerun.ruleset.loader import bundled
from rulerun.saves import Seat
from rulerun.saves.states import changes

BEGIN, TIME_UP, HURRY = (None, "begin"), (None, "time up"), (None, "hurry")
NAMES = [one.name for one in bundled()]


@cache
def rules_of(name):
    return rulerun.load(next(one.path for one in bundled() if one.name == name))


def seats_for(rules, players):
    return {seat: Seat(seat.title()) for seat in rules.seats[:players]}


def lot(*parts):
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest())


def next_move(game, salt=0):
    """A seat and its answer, or one of BEGIN, TIME_UP and HURRY. It depends on the position alone."""
    if game.between_turns:
        return BEGIN
    pending = game.pending
    moves = sorted((seat, choice.id) for seat, question in pending.items() for choice in question.choices)
    if any(question.race for question in pending.values()):
        moves = [*moves, *moves, HURRY, TIME_UP]
    return moves[lot(game.setting.seed, salt, game.turn, len(game.history[-1].inputs)) % len(moves)]


def make(game, move):
    if move[0] is None:
        {BEGIN: game.begin_turn, TIME_UP: game.time_up, HURRY: game.hurry}[move]()
    else:
        game.answer(*move)


def moves_of(game, turns, salt=0):
    """Gives each move just before making it. Only a stepwise game is sure to stop right after `turns`."""
    while game.result is None and game.turn <= turns:
        move = next_move(game, salt)
        yield move
        make(game, move)


def play(game, turns, salt=0):
    for _ in moves_of(game, turns, salt):
        pass
    return game


def position(game):
    """All that there is to a game as it stands, in a form that compares across separate loads of the rules."""
    world = game.setting.program.world
    return {
        "turn": game.turn,
        "state": changes(world, world.start, game.runtime.state),
        "chance": (game.chance.position, game.runtime.reveals),
        "pending": game.pending,
        "race": game.view().race if any(question.race for question in game.pending.values()) else None,
        "lines": list(game.lines),
        "result": game.result,
    }
