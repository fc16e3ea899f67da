"""Plays many games among bots, on the native engine where it can, and notes what came of each."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.bots.matches import play_match
from rulerun.bots.policies import POLICIES
from rulerun.engine.asking import Stance
from rulerun.engine.faults import FAULTS, explain
from rulerun.engine.program import Engine
from rulerun.engine.results import Results
from rulerun.engine.runtime import Runtime
from rulerun.rules import Rules


def no_results(rules: Rules) -> Results:
    return Results.empty(len(rules.checked.figures), len(rules.checked.rules))


def compile_for(rules: Rules, kinds: Sequence[str], engine: Engine) -> None:
    """Compiles now what a series would compile in its first game."""
    if not _are_simple(kinds):
        _ = rules.watched, rules.engines.native("search", engine)
    elif not rules.engines.native("unwatched", engine):
        _ = rules.unwatched


def play_series(
    rules: Rules,
    kinds: Sequence[str],
    seeds: range,
    max_turns: int,
    results: Results,
    engine: Engine = "auto",
    stance: Stance | None = None,
) -> None:
    """Adds a game to `results` for each seed. After a RuleFault they hold the games before the faulty one."""

    def in_python(seed: int) -> None:
        runtime, turns, winners, reason, finished = play_match(rules, kinds, seed, max_turns, engine, stance)
        fired = runtime.fired[:]  # Working out a figure may set off `adjust` triggers, which is no part of the game.
        try:
            scores = _scores(runtime, finished)
            figures = [figure(runtime) for figure in runtime.program.figures.values()]
        except FAULTS as error:
            raise explain(error, runtime.program) from None
        results.add((winners, reason, finished), turns, figures, fired)
        results.scores += [] if scores is None else [scores]

    rules.count(len(kinds))
    fits = _are_simple(kinds) and max(abs(seeds.start), abs(seeds.stop)) < 2**63
    if fits and (native := rules.engines.native("unwatched", engine)):
        from rulerun.backends.wasm.games import play_games

        play_games(native, kinds, seeds, max_turns, results, in_python, stance=stance)
    else:
        for seed in seeds:
            in_python(seed)


def _scores(runtime: Runtime, finished: bool) -> tuple[int, ...] | None:
    if (score := runtime.program.exports.score) is None:
        return None
    try:
        return tuple(score(runtime, player) for player in runtime.players)
    except FAULTS:
        if finished:
            raise
        return ()  # A score need make sense only at the end.


def _are_simple(kinds: Sequence[str]) -> bool:
    return all(kind in POLICIES for kind in kinds)
