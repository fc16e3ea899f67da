"""The search bot against OpenSpiel's C++ MCTS at Connect Four, with the same processor time for each.

Needs the `bench` extra. OpenSpiel's number of simulations is put right after each game, to keep the two totals level.
"""

from __future__ import annotations

from collections import Counter
from importlib import import_module
from time import process_time

import click

import rulerun
from rulerun.bots.seating import Bots
from rulerun.bots.series import compile_for


@click.command(help=__doc__)
@click.option("--games", default=100, type=click.IntRange(1), show_default=True)
@click.option("--playouts", default=1000, type=click.IntRange(1), show_default=True)
def main(games: int, playouts: int) -> None:
    pyspiel, rules = import_module("pyspiel"), rulerun.load("connect-four")
    compile_for(rules, ["search"], "native")
    theirs, tally = pyspiel.load_game("connect_four"), Counter[str]()
    seconds, simulations, used = [0.0, 0.0], playouts, []
    for seed in range(games):
        game, state, seat = rules.new_game(2, seed), theirs.new_initial_state(), seed % 2
        ours = Bots({game.seats[seat]: f"search:{playouts}"}, seed, "native")
        peer = pyspiel.MCTSBot(theirs, pyspiel.RandomRolloutEvaluator(1, seed), 2, simulations, 1000, True, seed, False)
        before = seconds[:]
        while not state.is_terminal():
            columns, began, our_move = state.legal_actions(), process_time(), state.current_player() == seat
            for who, question in game.pending.items():  # Both offer the open columns in order; one alone is not asked.
                answers = [choice.id for choice in question.choices]
                index = answers.index(ours.choose(game)) if our_move else columns.index(peer.step(state))
                seconds[not our_move] += process_time() - began
                game.answer(who, answers[index])
                break
            else:
                index = 0
            state.apply_action(columns[index])
        assert game.result and bool(game.result.winners) == any(state.returns())
        tally["won" if state.returns()[seat] > 0 else "lost" if state.returns()[seat] else "tied"] += 1
        used.append(simulations)
        pace = (seconds[0] - before[0]) / (seconds[1] - before[1])
        simulations = max(10, round(simulations * pace**0.5 * (seconds[0] / seconds[1]) ** 0.5))
    print(f"search:{playouts} won {tally['won']}, tied {tally['tied']} and lost {tally['lost']}, in {seconds[0]:.1f} s")
    print(f"OpenSpiel took {seconds[1]:.1f} s, with {sum(used) // games:,} simulations a move")


if __name__ == "__main__":
    main()
