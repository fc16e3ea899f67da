"""Seats bots at a watched game, and moves for them."""

from __future__ import annotations

from collections.abc import Mapping

from rulerun.bots.simple import POLICIES
from rulerun.engine.asking import Ask
from rulerun.engine.chance import stream
from rulerun.engine.game import Game
from rulerun.engine.questions import answer_names
from rulerun.engine.racing import Race
from rulerun.ruleset.diagnostics import UsageError, suggestion

KINDS = ("random", "hinted", "search")


class Bots:
    """The bots of one game, by seat. With the game's seed they play as they do in `simulate`."""

    def __init__(self, kinds: Mapping[str, str], seed: int) -> None:
        for kind in kinds.values():
            if kind not in KINDS:
                raise UsageError(f"there is no bot '{kind}'{suggestion(kind, KINDS)}")
        self.kinds = dict(kinds)
        self._luck = stream(seed, "bots").__next__

    def may_move(self, game: Game) -> bool:
        """Whether the game waits for bots alone. In a race with people, the front end paces the bots' tries."""
        if isinstance(game.asked, Race):
            return all(racer.id in self.kinds for racer in game.asked.racing)
        return game.asked is not None and game.asked.chooser.id in self.kinds

    def choose(self, game: Game) -> str:
        """The id of the answer to a question that is no race. It does not change the game."""
        ask = game.asked
        assert isinstance(ask, Ask)
        with game.explained():
            return answer_names(ask)[POLICIES[self.kinds[ask.chooser.id]](self._luck)(ask)]

    def move(self, game: Game) -> None:
        if isinstance(game.asked, Race):
            game.hurry()
        elif game.asked:
            game.answer(game.asked.chooser.id, self.choose(game))
