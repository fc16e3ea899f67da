"""Plays one batch of a study's games and tallies it. This is all that a worker does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, product
from operator import mul, sub
from time import perf_counter
from typing import NamedTuple

from rulerun.bots.series import no_results, play_series
from rulerun.engine.asking import Stance
from rulerun.engine.results import GameOutcome, Results
from rulerun.lab.studies import Study, Variant
from rulerun.lab.tallies import NO_WINNER, SCORE, TURNS, UNFINISHED, Key, Sums, Tally
from rulerun.ruleset.diagnostics import RuleFault

Columns = dict[Key, Sequence[int]]


class PlayedGame(NamedTuple):
    outcome: GameOutcome
    turns: int
    figures: Sequence[int]
    scores: Sequence[int]


@dataclass(frozen=True)
class Batch:
    """A fault ends a batch early: its tally then holds the games before the faulty one."""

    tally: Tally
    rows: list[list[PlayedGame]]  # if asked for: by game, then by variant
    seconds: float  # of play, without loading the rules
    fault: str = ""


def play_batch(study: Study, numbers: range, rows: bool = False) -> Batch:
    study.compile()  # So that the time of the games does not include it.
    began, fault = perf_counter(), ""
    played = [no_results(variant.rules) for variant in study.variants]
    for variant, games in zip(study.variants, played, strict=True):
        fault = _play(study, variant, numbers, games) or fault
        numbers = numbers[: len(games)]
    for games in played:
        games.keep_first(len(numbers))
    kept = [list(game) for game in zip(*map(_rows, played), strict=True)] if rows else []
    return Batch(_tally(study, numbers, played), kept, perf_counter() - began, fault)


def _play(study: Study, variant: Variant, numbers: range, results: Results) -> str:
    """Adds the games up to the first with a fault, and gives that fault. Those of one seating are played together."""
    seatings, fault = len(variant.kinds) if study.rotate else 1, ""
    piles = [no_results(variant.rules) for _ in range(seatings)] if study.rotate else [results]
    for offset, pile in enumerate(piles):
        own, first = numbers[offset::seatings], numbers.start + offset
        takes = variant.takes_offer
        stance = None if takes is None else Stance(study.shift(variant, first), study.on_trial, takes)
        kinds, seeds = study.seating(variant, first), study.seeds(numbers)[offset::seatings]
        try:
            play_series(variant.rules, kinds, seeds, study.max_turns, pile, study.engine, stance)
        except RuleFault as error:
            fault, faulty = str(error), own[len(pile)]
            if not stance:  # No command plays a game with a stance.
                command = study.replay_command(variant, faulty)
                fault += f"\nThis happened in game {faulty + 1:,}. To play that game again:\n  {command}"
            numbers = range(numbers.start, faulty)
        except Exception as error:  # A bug in rulerun itself is of little use without the game that shows it.
            error.add_note(f"To play that game again: {study.replay_command(variant, own[len(pile)])}")
            raise
    if study.rotate:
        results.deal_from(piles, len(numbers))
    return fault


def _rows(games: Results) -> list[PlayedGame]:
    rows = zip(games.outcomes, games.turns, games.scores or [()] * len(games), *games.figures, strict=True)
    return [PlayedGame(outcome, turns, figures, scores) for outcome, turns, scores, *figures in rows]


def _tally(study: Study, numbers: range, played: Sequence[Results]) -> Tally:
    """Works column by column, which keeps the loops over games out of Python."""
    tally = Tally.empty(len(played), len(study.pairs))
    if not numbers:
        return tally
    tally.games = len(numbers)
    outcomes, columns = [games.outcomes for games in played], []
    for index, (variant, games, sums) in enumerate(zip(study.variants, played, tally.sums, strict=True)):
        keys = [Key("figures", name) for name in variant.rules.checked.figures]
        tally.switches |= {key for key, column in zip(keys, games.figures, strict=True) if isinstance(column[0], bool)}
        keys += [Key("firings", rule.path) for rule in variant.rules.checked.rules.values()]
        counts: Columns = dict(zip([TURNS, *keys], [games.turns, *games.figures, *games.fired], strict=True))
        if () in games.scores:
            tally.unscored.add(index)
        elif games.scores:
            counts |= {SCORE: list(map(sum, games.scores)), **_by_position("scores", games.scores)}
        if study.rotate:
            counts |= _by_bot([study.shift(variant, number) for number in numbers], len(variant.kinds), games)
        columns.append(counts)
        tally.lengths[index].update(games.turns)
        for key, column in counts.items():
            _sum_column(sums, key, column)
        for outcome, times in Counter(games.outcomes).items():
            _count(sums, _events(outcome), 1, times)
            if not outcome[2]:
                tally.first_unfinished[index] = numbers[games.outcomes.index(outcome)]
    for (base, changed), sums, products in zip(study.pairs, tally.changes, tally.products, strict=True):
        for key in columns[base].keys() & columns[changed].keys():
            _sum_column(sums, key, list(map(sub, columns[changed][key], columns[base][key])))
            if key.group == "firings" and not study.on_trial:
                for (side, one), (other, two) in product(enumerate((columns[base], columns[changed])), repeat=2):
                    products[side, other, key] = sum(map(mul, one[key], two[TURNS]))
        for (before, after), times in Counter(zip(outcomes[base], outcomes[changed], strict=True)).items():
            _count(sums, _events(after) - _events(before), 1, times)
            _count(sums, _events(before) - _events(after), -1, times)
    seen = dict.fromkeys(chain.from_iterable(zip(*outcomes, strict=True)))
    tally.endings = dict.fromkeys(reason for _, reason, finished in seen if finished)
    return tally


def _by_position(group: str, rows: Sequence[Sequence[int]]) -> Columns:
    return {Key(group, str(number)): column for number, column in enumerate(zip(*rows, strict=True), 1)}


def _by_bot(shifts: Sequence[int], players: int, games: Results) -> Columns:
    """The wins and scores of each bot, wherever it sat."""
    won = [
        [int((bot + shift) % players in winners) for bot in range(players)]
        for shift, (winners, _, _) in zip(shifts, games.outcomes, strict=True)
    ]
    if not games.scores or () in games.scores:
        return _by_position("bots", won)
    scores = [row[shift:] + row[:shift] for shift, row in zip(shifts, games.scores, strict=True)]
    return _by_position("bots", won) | _by_position("bot_scores", scores)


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
