"""Plays many games on the native engine for the playtest, and picks out those that Python should look into."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event, Thread

from rulerun.backends.engines import available
from rulerun.bots.series import no_results
from rulerun.engine.program import Engine
from rulerun.rules import Rules

WORK = {"hinted": 54_000_000, "random": 8_000_000}  # in steps, for each number of players
MOST_GAMES = 1_250
GAME_WORK = 6_000_000  # for one game
MOST_GIVEN_UP = 10

Lineup = tuple[int, str]  # the number of players, and the kind of bot in every seat


@dataclass
class Screening:
    """It is not `whole` if the native engine gave up too many games, or could play none."""

    last_seed: int
    whole: bool = False
    any_ended: bool = False
    fired: set[str] = field(default_factory=set)  # the paths of rules
    given_up: list[int] = field(default_factory=list)  # the seeds of games with a fault, or beyond the native engine
    unfinished: list[tuple[int, int]] = field(default_factory=list)  # the work and the seed of each


@contextmanager
def screenings(
    rules: Rules, engine: Engine, lineups: Sequence[Lineup], seeds_used: Sequence[int], most_turns: int
) -> Iterator[list[Future[Screening]]]:
    """Plays a series for each lineup in a thread, since the native engine leaves Python free to do other work."""
    futures, unwanted = [Future[Screening]() for _ in lineups], Event()

    def play() -> None:
        for future, lineup, seed in zip(futures, lineups, seeds_used, strict=True):
            try:
                future.set_result(_series(rules, engine, lineup, Screening(seed), most_turns, unwanted))
            except Exception as error:
                future.set_exception(error)

    if available(engine) != "python":
        # Two threads must not lower at once, and one that linked would only take turns with the caller.
        rules.engines.linked("unwatched")
    usual = sys.getswitchinterval()
    # wasmtime gives up Python's lock a dozen times in a call, and must wait for it each time.
    sys.setswitchinterval(0.0001)
    Thread(target=play, daemon=True).start()
    try:
        yield futures
    finally:
        unwanted.set()
        sys.setswitchinterval(usual)


def _series(
    rules: Rules, engine: Engine, lineup: Lineup, found: Screening, most_turns: int, unwanted: Event
) -> Screening:
    if not (native := rules.engines.native("unwatched", engine)):
        return found
    from rulerun.backends.wasm.games import play_games

    (players, kind), games, work = lineup, 0, 0
    while games < MOST_GAMES and work < WORK[kind]:
        if len(found.given_up) >= MOST_GIVEN_UP or unwanted.is_set():
            return found
        count = max(1, min(games, (WORK[kind] - work) * games // max(work, 1), MOST_GAMES - games))
        seeds, results = range(found.last_seed + 1, found.last_seed + 1 + count), no_results(rules)
        spent = play_games(native, [kind] * players, seeds, most_turns, results, found.given_up.append, GAME_WORK)
        played = sorted(set(seeds) - set(found.given_up))
        for its_work, seed, (_, _, ended) in zip(spent, played, results.outcomes, strict=True):
            found.any_ended |= ended
            found.unfinished += [] if ended else [(its_work, seed)]
        firings = zip(rules.checked.rules.values(), results.fired, strict=True)
        found.fired |= {rule.path for rule, column in firings if any(column)}
        games, work, found.last_seed = games + count, work + sum(spent), seeds[-1]
    found.whole = True
    return found
