"""Plays one batch of a study's games and tallies it. This is all that a worker does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import mul, sub
from time import perf_counter
from typing import NamedTuple

from rulerun.bots.matches import play_match
from rulerun.engine.faults import FAULTS, explain
from rulerun.engine.runtime import Runtime
from rulerun.lab.studies import Study
from rulerun.lab.tallies import NO_WINNER, TURNS, UNFINISHED, Key, Sums, Tally
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RuleFault

GameOutcome = tuple[tuple[int, ...], str, bool]  # the winners, the reason, and whether the game finished


class PlayedGame(NamedTuple):
    outcome: GameOutcome
    turns: int
    figures: Sequence[int]
    fired: Sequence[int]


@dataclass(frozen=True)
class Batch:
    """A fault ends a batch early: its tally then holds the games before the faulty one."""

    tally: Tally
    rows: list[list[PlayedGame]]  # if asked for: by game, then by variant
    seconds: float  # of play, without loading the rules
    fault: str = ""


def play_batch(study: Study, numbers: range, rows: bool = False) -> Batch:
    every = [variant.rules for variant in study.variants]
    for rules in every:
        _ = rules.unwatched  # Compiled here so that the time of the games does not include it.
    began, seeds, fault = perf_counter(), study.seeds(numbers), ""
    played: list[list[PlayedGame]] = []
    for variant, rules in zip(study.variants, every, strict=True):
        games: list[PlayedGame] = []
        played.append(games)
        try:
            _play(study, rules, seeds, games)
        except RuleFault as error:
            command = study.replay_command(variant, seeds[len(games)])
            fault = f"{error}\nThis happened in game {numbers[len(games)] + 1:,}. To play that game again:\n  {command}"
            seeds = seeds[: len(games)]
        except Exception as error:  # A bug in rulerun itself is of little use without the game that shows it.
            error.add_note(f"To play that game again: {study.replay_command(variant, seeds[len(games)])}")
            raise
    played = [games[: len(seeds)] for games in played]
    kept = [[one._replace(fired=()) for one in game] for game in zip(*played, strict=True)] if rows else []
    return Batch(_tally(study, every, played), kept, perf_counter() - began, fault)


def _play(study: Study, rules: Rules, seeds: range, games: list[PlayedGame]) -> None:
    kinds, max_turns, has_figures = study.kinds, study.max_turns, bool(rules.unwatched.figures)
    for seed in seeds:
        runtime, turns, winners, reason, finished = play_match(rules, kinds, seed, max_turns)
        if has_figures:
            fired = runtime.fired[
                :
            ]  # Working out a figure may set off `adjust` triggers, which is no part of the game.
            games.append(PlayedGame((winners, reason, finished), turns, _figures(runtime), fired))
        else:
            games.append(PlayedGame((winners, reason, finished), turns, (), runtime.fired))


def _figures(runtime: Runtime) -> list[int]:
    try:
        return [figure(runtime) for figure in runtime.program.figures.values()]
    except FAULTS as error:
        raise explain(error, runtime.program) from None


def _tally(study: Study, every: Sequence[Rules], played: Sequence[Sequence[PlayedGame]]) -> Tally:
    """Works column by column, which keeps the loops over games out of Python."""
    tally = Tally.empty(len(every), len(study.pairs))
    if not played[0]:
        return tally
    tally.games = len(played[0])
    outcomes, columns = [], []
    for rules, games, sums, lengths in zip(every, played, tally.sums, tally.lengths, strict=True):
        ended, turns, figures, fired = zip(*games, strict=True)
        keys = [Key("figures", name) for name in rules.unwatched.figures]
        tally.switches |= {key for key, value in zip(keys, figures[0], strict=True) if isinstance(value, bool)}
        keys += [Key("firings", rule.path) for rule in rules.unwatched.rules]
        counts = dict(zip([TURNS, *keys], [turns, *zip(*figures, strict=True), *zip(*fired, strict=True)], strict=True))
        outcomes.append(ended)
        columns.append(counts)
        lengths.update(turns)
        for key, column in counts.items():
            _sum_column(sums, key, column)
        for outcome, times in Counter(ended).items():
            _count(sums, _events(outcome), 1, times)
    for (base, changed), sums in zip(study.pairs, tally.changes, strict=True):
        for key in columns[base].keys() & columns[changed].keys():
            _sum_column(sums, key, list(map(sub, columns[changed][key], columns[base][key])))
        for (before, after), times in Counter(zip(outcomes[base], outcomes[changed], strict=True)).items():
            _count(sums, _events(after) - _events(before), 1, times)
            _count(sums, _events(before) - _events(after), -1, times)
    seen = dict.fromkeys(chain.from_iterable(zip(*outcomes, strict=True)))
    tally.endings = dict.fromkeys(reason for _, reason, finished in seen if finished)
    return tally


def _events(outcome: GameOutcome) -> set[Key]:
    """The yes-or-no counts that are 1 in a game that ends so."""
    winners, reason, finished = outcome
    if not finished:
        return {UNFINISHED}
    return {Key("endings", reason), *([Key("wins", str(index + 1)) for index in winners] or [NO_WINNER])}


def _count(sums: Sums, keys: Iterable[Key], sign: int, times: int) -> None:
    for key in keys:
        sums.totals[key] += sign * times
        sums.squares[key] += times


def _sum_column(sums: Sums, key: Key, column: Sequence[int]) -> None:
    if any(column):
        sums.totals[key], sums.squares[key] = sum(column), sum(map(mul, column, column))
