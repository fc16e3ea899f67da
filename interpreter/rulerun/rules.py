"""Loads a ruleset into rules from which games can be started."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rulerun.engine.game import Game, Setting, Watcher
from rulerun.engine.program import Program
from rulerun.language.check.checked import Snippet
from rulerun.language.check.checker import check_ruleset
from rulerun.ruleset.diagnostics import Diagnostic, RulesetError, UsageError
from rulerun.ruleset.document import Document, OptionValue
from rulerun.ruleset.loader import read_ruleset

if TYPE_CHECKING:
    from rulerun.backends.engines import Engines
    from rulerun.language.ir.module import Module, Purpose


class Rules:
    """A checked ruleset with its house rules and options. Get one from `load`."""

    def __init__(self, document: Document, snippets: Mapping[str, Snippet] | None = None) -> None:
        self.document = document
        self.checked = check_ruleset(document, snippets)
        if not self.checked.sound:
            raise RulesetError(self.checked.diagnostics)
        self.declarations, self.world = self.checked.declared.ruleset, self.checked.declared.world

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
        """In playing order. A game of N players uses the first N."""
        return tuple(seat.id for seat in self.world.seats[: self.max_players])

    @property
    def options(self) -> dict[str, OptionValue]:
        return dict(self.document.options)

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return tuple(self.checked.diagnostics)

    def new_game(self, players: int | None = None, seed: int | None = None) -> Game:
        """Starts a game, by default of the fewest players with a random seed, and plays up to its first question."""
        return self.start(players, seed)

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

    def count(self, players: int | None) -> int:
        fewest, most = self.min_players, self.max_players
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
