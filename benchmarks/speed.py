"""Complete random games per second: rulerun beside its peers, on one core.

Needs the `bench` extra. The players of one game take turns in short rounds, timed by the processor time of this
process, so that a busy machine slows them alike. A ratio is the median of the rounds' ratios.
"""

from __future__ import annotations

import os
import platform
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from importlib.metadata import version
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import click
import speed_jumanji

import rulerun
from rulerun.bots.series import compile_for, no_results, play_series
from rulerun.engine.program import Engine

ROOT = Path(__file__).resolve().parent.parent
MAX_TURNS = 2_000
Play = Callable[[int], object]  # plays so many whole games


def one_by_one(play: Callable[[], object]) -> Play:
    def play_many(games: int) -> None:
        for _ in range(games):
            play()

    return play_many


def simulated(rules: rulerun.Rules, players: int, engine: Engine = "native", kind: str = "random") -> Play:
    """The path of `rulerun simulate`: no log, snapshot or record, but figures and counts of firings."""
    kinds, firsts = [kind] * players, count(0, 10**7)
    compile_for(rules, kinds, engine)

    def play(games: int) -> None:
        first = next(firsts)
        play_series(rules, kinds, range(first, first + games), MAX_TURNS, no_results(rules), engine)

    return play


def step_by_step(rules: rulerun.Rules, players: int) -> Play:
    """The public `Game`, which words every question and keeps a log and a history for undo."""
    choice, seeds = Random(0).choice, count()

    def play() -> None:
        game = rules.new_game(players, next(seeds))
        while game.result is None:
            seat, question = next(iter(game.pending.items()))
            if question.race:
                game.hurry()
            else:
                game.answer(seat, choice(question.choices))

    return one_by_one(play)


def by_hand() -> Play:
    rng = Random(0)
    return one_by_one(lambda: speed_jumanji.play(rng))


def open_spiel(name: str) -> Play:
    import_module("open_spiel.python.games.tic_tac_toe")  # registers python_tic_tac_toe
    game, choice = import_module("pyspiel").load_game(name), Random(0).choice

    def play() -> None:
        # The chance outcomes of these games are equally likely, so they can be drawn as the moves are.
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))

    return one_by_one(play)


def wholly_in_cpp(name: str) -> Play:
    """With one simulation, `MCTSBot` plays its evaluator's random games from the start, with no call of Python."""
    pyspiel = import_module("pyspiel")
    game = pyspiel.load_game(name)

    def play(games: int) -> None:
        bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(games, 0), 2, 1, 1000, False, 0, False)
        bot.mcts_search(game.new_initial_state())

    return play


def petting_zoo() -> Play:
    """Without the wrappers that check each call, which is PettingZoo at its fastest."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    table, choice = import_module("pettingzoo.classic.connect_four.connect_four").raw_env(), Random(0).choice

    def play() -> None:
        table.reset()
        while not table.terminations[table.agent_selection]:
            table.step(choice(table.observe(table.agent_selection)["action_mask"].nonzero()[0].tolist()))

    return one_by_one(play)


@dataclass(frozen=True)
class Peer:
    """`must` is the least ratio that the simulation path has to reach against it."""

    name: str
    start: Callable[[], Play]
    must: float | None = None


@dataclass(frozen=True)
class Contest:
    ruleset: str
    players: int
    peers: tuple[Peer, ...]
    options: dict[str, int | bool | str] = field(default_factory=dict)  # those that give the peers' form of the game


CONTESTS = {
    "jumanji": Contest("rulesets/jumanji.yaml", 4, (Peer("by hand in Python", by_hand, 3),)),
    "tic-tac-toe": Contest(
        "examples/games/tic-tac-toe.yaml",
        2,
        (
            Peer("OpenSpiel, Python", lambda: open_spiel("python_tic_tac_toe")),
            Peer("OpenSpiel, C++", lambda: open_spiel("tic_tac_toe"), 2),
            Peer("OpenSpiel, wholly in C++", lambda: wholly_in_cpp("tic_tac_toe")),
        ),
    ),
    "connect-four": Contest(
        "examples/games/connect-four.yaml",
        2,
        (
            Peer("PettingZoo", petting_zoo),
            Peer("OpenSpiel, C++", lambda: open_spiel("connect_four"), 2),
            Peer("OpenSpiel, wholly in C++", lambda: wholly_in_cpp("connect_four")),
        ),
    ),
    "kuhn-poker": Contest(
        "examples/games/kuhn-poker.yaml", 2, (Peer("OpenSpiel, C++", lambda: open_spiel("kuhn_poker"), 1),)
    ),
    "hearts": Contest(
        "examples/games/hearts.yaml",
        4,
        (Peer("OpenSpiel, C++", lambda: open_spiel("hearts"), 1),),
        {"target": 1, "first_pass": "random", "queen_breaks_hearts": True},
    ),
    "hex": Contest("examples/games/hex.yaml", 2, (Peer("OpenSpiel, C++", lambda: open_spiel("hex"), 1),)),
    "nine-mens-morris": Contest(
        "examples/games/nine-mens-morris.yaml",
        2,
        (Peer("OpenSpiel, C++", lambda: open_spiel("nine_mens_morris"), 1),),
        {"quiet_limit": 0, "turn_limit": 200},
    ),
}


def games_per_second(play: Play, seconds: float) -> float:
    """Looks at the clock only between batches, because that costs as much as a move."""
    games, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        play(batch := 1 + games // 2)
        games += batch
    return games / spent


def measure(plays: list[Play], rounds: int, seconds: float) -> list[list[float]]:
    """The rate of each player in each round, after one round to warm up."""
    table = [[games_per_second(play, seconds) for play in plays] for _ in range(rounds + 1)]
    return [list(rates) for rates in zip(*table[1:], strict=True)]


def ratios(ours: list[float], theirs: list[float]) -> list[float]:
    return [one / other for one, other in zip(ours, theirs, strict=True)]


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(CONTESTS)))
@click.option("--rounds", default=7, type=click.IntRange(1), show_default=True)
@click.option("--seconds", default=0.3, type=click.FloatRange(0.01), show_default=True, help="For each, in a round.")
def main(games: tuple[str, ...], rounds: int, seconds: float) -> None:
    try:
        peers = ", ".join(f"{name} {version(name)}" for name in ("open_spiel", "pettingzoo"))
    except ImportError as error:
        raise click.ClickException(f"{error}; install the peers with: pip install -e '.[bench]'") from None
    print(f"Python {platform.python_version()} on {platform.machine()}; {peers}; {rounds} rounds of {seconds} s\n")
    print("| Game | Against | Its games/s | Simulation | Ratio (range) | Must | Step by step | Ratio |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    missed = False
    for name in games or CONTESTS:
        contest = CONTESTS[name]
        rules = rulerun.load(ROOT / contest.ruleset, options=contest.options)
        ours = [simulated(rules, contest.players), step_by_step(rules, contest.players)]
        fast, stepped, *theirs = measure([*ours, *(peer.start() for peer in contest.peers)], rounds, seconds)
        for peer, rates in zip(contest.peers, theirs, strict=True):
            found = ratios(fast, rates)
            short = peer.must is not None and median(found) < peer.must
            missed |= short
            cells = (
                name,
                peer.name,
                f"{median(rates):,.0f}",
                f"{median(fast):,.0f}",
                f"{median(found):.3g}x ({min(found):.3g} to {max(found):.3g})",
                "" if peer.must is None else f"{peer.must:g}x{', missed' if short else ''}",
                f"{median(stepped):,.0f}",
                f"{median(ratios(stepped, rates)):.2g}x",
            )
            print(f"| {' | '.join(cells)} |", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
