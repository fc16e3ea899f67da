"""Plays one batch of a study's games and tallies it. This is all that a worker does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import mul, sub
from time import perf_counter
from typing import NamedTuple

from rulerun.bots.series import no_results, play_series
from rulerun.engine.results import GameOutcome, Results
from rulerun.lab.studies import Study
from rulerun.lab.tallies import NO_WINNER, TURNS, UNFINISHED, Key, Sums, Tally
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RuleFault


class PlayedGame(NamedTuple):
    outcome: GameOutcome
    turns: int
    figures: Sequence[int]


@dataclass(frozen=True)
class Batch:
    """A fault ends a batch early: its tally then holds the games before the faulty one."""

    tally: Tally
    rows: list[list[PlayedGame]]  # if asked for: by game, then by variant
    seconds: float  # of play, without loading the rules
    fault: str = ""


def play_batch(study: Study, numbers: range, rows: bool = False) -> Batch:
    every = [variant.rules for variant in study.variants]
    study.compile()  # So that the time of the games does not include it.
    began, seeds, fault = perf_counter(), study.seeds(numbers), ""
    played = [no_results(rules) for rules in every]
    for variant, rules, games in zip(study.variants, every, played, strict=True):
        try:
            play_series(rules, study.kinds, seeds, study.max_turns, games, study.engine)
        except RuleFault as error:
            command = study.replay_command(variant, seeds[len(games)])
            fault = f"{error}\nThis happened in game {numbers[len(games)] + 1:,}. To play that game again:\n  {command}"
            seeds = seeds[: len(games)]
        except Exception as error:  # A bug in rulerun itself is of little use without the game that shows it.
            error.add_note(f"To play that game again: {study.replay_command(variant, seeds[len(games)])}")
            raise
    for games in played:
        games.keep_first(len(seeds))
    kept = [list(game) for game in zip(*map(_rows, played), strict=True)] if rows else []
    return Batch(_tally(study, every, played), kept, perf_counter() - began, fault)


def _rows(games: Results) -> list[PlayedGame]:
    rows = zip(games.outcomes, games.turns, *games.figures, strict=True)
    return [PlayedGame(outcome, turns, figures) for outcome, turns, *figures in rows]


def _tally(study: Study, every: Sequence[Rules], played: Sequence[Results]) -> Tally:
    """Works column by column, which keeps the loops over games out of Python."""
    tally = Tally.empty(len(every), len(study.pairs))
    if not played[0]:
        return tally
    tally.games = len(played[0])
    outcomes, columns = [games.outcomes for games in played], []
    for rules, games, sums, lengths in zip(every, played, tally.sums, tally.lengths, strict=True):
        keys = [Key("figures", name) for name in rules.checked.figures]
        tally.switches |= {key for key, column in zip(keys, games.figures, strict=True) if isinstance(column[0], bool)}
        keys += [Key("firings", rule.path) for rule in rules.checked.rules.values()]
        counts = dict(zip([TURNS, *keys], [games.turns, *games.figures, *games.fired], strict=True))
        columns.append(counts)
        lengths.update(games.turns)
        for key, column in counts.items():
            _sum_column(sums, key, column)
        for outcome, times in Counter(games.outcomes).items():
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
