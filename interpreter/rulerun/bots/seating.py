"""Seats bots at a watched game, and moves for them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from rulerun.backends.engines import available
from rulerun.bots.policies import POLICIES, hinted_policy
from rulerun.bots.search import Search
from rulerun.engine.asking import Race
from rulerun.engine.chance import stream
from rulerun.engine.game import Game
from rulerun.engine.program import Engine
from rulerun.engine.seats.questions import answer_names
from rulerun.ruleset.diagnostics import UsageError, suggestion

KINDS = ("random", "hinted", "search")
MOST_PLAYOUTS = 1_000_000


def check_kind(text: str) -> str:
    """Gives the text back if it is one of KINDS or `search:PLAYOUTS`, and raises UsageError if not."""
    name, colon, playouts = text.partition(":")
    if name not in KINDS:
        raise UsageError(f"there is no bot '{name}'{suggestion(name, KINDS)}")
    if colon and name != "search":
        raise UsageError(f"only the search bot takes a number; write '{name}', not '{text}'")
    if colon and not (re.fullmatch("[0-9]{1,7}", playouts) and 1 <= int(playouts) <= MOST_PLAYOUTS):
        raise UsageError(f"'{text}' needs a number of playouts from 1 to {MOST_PLAYOUTS:,}, as in 'search:1000'")
    return text


def kinds_in(given: Iterable[str]) -> tuple[str, ...]:
    """The kinds that `--bot` names: it may be repeated, and each may list several with commas."""
    return tuple(check_kind(kind.strip()) for listed in given for kind in listed.split(","))


def one_each(kinds: tuple[str, ...], seats: int) -> tuple[str, ...]:
    if len(kinds) not in (1, seats):
        raise UsageError(f"--bot names {len(kinds)} bots for {seats} seats; give one kind, or one for each bot's seat")
    return kinds * seats if len(kinds) == 1 else kinds


class Bots:
    """The bots of one game, by seat. With the game's seed they play as they do in `simulate`."""

    def __init__(self, kinds: Mapping[str, str], seed: int, engine: Engine = "auto") -> None:
        self.kinds = {seat: check_kind(kind) for seat, kind in kinds.items()}
        self._seed = seed
        self._engine = available(engine) if any(kind not in POLICIES for kind in kinds.values()) else engine
        self._rng = stream(seed, "bots").__next__

    def may_move(self, game: Game) -> bool:
        """Whether a bot has a move to make. In a race with people, the front end paces the bots' tries."""
        if isinstance(game.asked, Race):
            return all(racer.id in self.kinds for racer in game.asked.racing)
        return any(seat in self.kinds for seat in game.asks)

    def next_to_move(self, game: Game) -> str:
        return next(seat for seat in game.asks if seat in self.kinds)

    def choose(self, game: Game, thinking: bool = True, seat: str | None = None) -> str:
        """The id of the answer to a question that is no race. It does not change the game.

        Without `thinking`, a search bot follows the hints.
        """
        ask = game.asks[seat or self.next_to_move(game)]
        kind, _, playouts = self.kinds[ask.chooser.id].partition(":")
        with game.explained():
            if ask.size == 1:  # An unwatched game skips it, so it must use up none of the bots' chance.
                return answer_names(ask)[0]
            if kind == "search" and thinking:
                return answer_names(ask)[Search(game, self._seed, self._engine, ask).choose(int(playouts or 0))]
            return answer_names(ask)[POLICIES.get(kind, hinted_policy)(self._rng)(ask)]

    def play_to(self, game: Game, turn: int, answers: int = 0) -> None:
        """Plays a stepwise game until that turn is about to begin, or so many of its questions have been answered."""
        while game.result is None and (game.turn, len(game.history[-1].inputs)) < (turn, answers):
            game.begin_turn() if game.between_turns else self.move(game)

    def move(self, game: Game, seat: str | None = None) -> None:
        if isinstance(game.asked, Race):
            game.hurry()
        elif game.asked:
            game.answer(seat := seat or self.next_to_move(game), self.choose(game, seat=seat))
