"""Loads a ruleset into rules from which games can be started."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from rulerun.engine.game import Game, Setting, Watcher
from rulerun.engine.program import Program
from rulerun.language.check.checked import Snippet
from rulerun.language.check.checker import check_ruleset
from rulerun.ruleset.diagnostics import Diagnostic, RulesetError, UsageError, printable
from rulerun.ruleset.document import Document, OptionValue
from rulerun.ruleset.loader import read_ruleset
from rulerun.seat_order import SeatOrder, turn_is_nobodys

if TYPE_CHECKING:
    from rulerun.backends.engines import Engines
    from rulerun.language.ir.module import Module, Purpose

KEPT_ORDERS = 32  # of seats, each with its compiled rules


class Rules:
    """A checked ruleset with its house rules and options. Get one from `load`."""

    def __init__(self, document: Document, snippets: Mapping[str, Snippet] | None = None) -> None:
        self.document = document
        self.checked = check_ruleset(document, snippets)
        if not self.checked.sound:
            raise RulesetError(self.checked.diagnostics)
        self.declarations, self.world = self.checked.declared.ruleset, self.checked.declared.world
        self.world.simultaneous = turn_is_nobodys(self.checked)
        self._snippets = snippets
        self._in_order = lru_cache(KEPT_ORDERS)(self._reordered)

    @property
    def name(self) -> str:
        return self.world.title

    @property
    def min_players(self) -> int:
        return self.world.fewest

    @property
    def max_players(self) -> int:
        return self.world.most

    @property
    def seats(self) -> tuple[str, ...]:
        """In playing order. A game of N players uses the first N, unless others are chosen."""
        return tuple(seat.id for seat in self.world.seats[: self.max_players])

    @property
    def options(self) -> dict[str, OptionValue]:
        return dict(self.document.options)

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return tuple(self.checked.diagnostics)

    def new_game(self, players: int | None = None, seed: int | None = None, seats: Sequence[str] = ()) -> Game:
        """Starts a game, by default of the fewest players with a random seed, and plays up to its first question.

        `seats` are those that play, in playing order. If more are to play, they take the first of the other seats.
        """
        if isinstance(seats, str):
            raise UsageError(printable(f"'seats' is a list of names, such as ['{seats}']"))
        seats = tuple(seats)
        players = self.count(players, seats)
        return self.seated(seats, players).start(players, seed)

    def seated(self, seats: Sequence[str], players: int | None = None) -> Rules:
        """The same rules with these seats first, as if the ruleset had listed them so."""
        if not seats:
            return self
        table = self.seat_order.table(seats, self.count(players, seats))
        return self if table == self.seats[: len(table)] else self._in_order(table)

    def _reordered(self, table: tuple[str, ...]) -> Rules:
        return Rules(replace(self.document, seats=table), self._snippets)

    @cached_property
    def seat_order(self) -> SeatOrder:
        return SeatOrder(self.checked)

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        watchers: Iterable[Watcher] = (),
        names: Mapping[str, str] | None = None,
        trace: bool = False,
        stepwise: bool = False,
    ) -> Game:
        """`new_game`, with all that a front end needs."""
        seed = secrets.randbits(63) if seed is None else seed
        return Game(Setting(self.watched, self.count(players), seed, dict(names or {}), trace, stepwise), watchers)

    def count(self, players: int | None, seats: Sequence[str] = ()) -> int:
        """How many play: by default, as few as fill the chosen seats."""
        fewest, most = self.min_players, self.max_players
        players = len(seats) if players is None and len(seats) > fewest else players
        if players is not None and not fewest <= players <= most:
            span = f"{fewest} to {most}" if fewest < most else str(most)
            raise UsageError(f"{self.name} is for {span} players, not {players}")
        return fewest if players is None else players

    def lowered(self, purpose: Purpose) -> Module:
        """The IR."""
        from rulerun.language.lower.module import lower  # Only checking a file need not wait for the later stages.

        return lower(self.checked, purpose)

    @cached_property
    def engines(self) -> Engines:
        from rulerun.backends.engines import Engines

        return Engines(self.lowered)

    @property
    def watched(self) -> Program:
        """The program that keeps a log and waits for answers."""
        return self.engines.watched

    @property
    def unwatched(self) -> Program:
        """The Python engine's program for bots alone."""
        return self.engines.unwatched


def load(
    ruleset: str | Path, house_rules: Sequence[str | Path] = (), options: Mapping[str, object] | None = None
) -> Rules:
    """Reads and checks a ruleset, given by path or bundled name. Raises RulesetError with all its faults."""
    return Rules(read_ruleset(ruleset, house_rules, options))
