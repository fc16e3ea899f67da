"""The search bot: information-set Monte Carlo tree search, from what its own seat has observed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import sqrt

from rulerun.bots.policies import hinted_policy
from rulerun.bots.sampling import Sampler
from rulerun.bots.turn_replay import TurnReplay
from rulerun.engine.chance import stream
from rulerun.engine.game import Game
from rulerun.engine.program import Engine
from rulerun.engine.runtime import Ask
from rulerun.engine.search import WIN, Branch, SearchTask
from rulerun.ruleset.diagnostics import RuleFault

# Work is counted in steps and not in seconds, so that every machine plays alike.
USUAL_PLAYOUTS, USUAL_WORK = 1_000, 10_000_000  # whichever comes first, unless a number of playouts is given
MOST_SAMPLES = 100
SAMPLE_WORK, LEAST_SAMPLE_WORK = 200, 40_000  # for each playout; and for all of them
SCORED_ROUNDS, UNSCORED_TURNS = 2, 200  # how far a playout goes in a game with a `score`, and in one without
MARGIN = 1.5  # the standard errors by which an answer must beat the hinted one


class Search:
    """The thinking for one question. It never touches the game's state or its chance."""

    def __init__(self, game: Game, seed: int, engine: Engine = "auto", ask: Ask | None = None) -> None:
        ask = ask or next(iter(game.asks.values()))
        self.game, self.ask, self.seat, self.engine = game, ask, ask.chooser, engine
        # The stream is named after things that the seat knows, so that not even its random choices depend on a secret.
        answers = sum(given.seat == self.seat.id for given in game.history[-1].inputs)
        self.rng = stream(seed, f"search {self.seat.id} {game.turn} {answers}").__next__

    def choose(self, playouts: int | None = None) -> int:
        """The position of the best answer. With no sample or no sound playout, it is the one that `hinted` gives."""
        tried = [branch for branch in self.branches(playouts) if branch.visits]
        return _best(tried).answer if tried else hinted_policy(self.rng)(self.ask)

    def branches(self, playouts: int | None = None) -> list[Branch]:
        setting, count = self.game.setting, playouts or USUAL_PLAYOUTS
        if not (samples := [replay.sample() for replay in self.samples(count)]):
            return []
        horizon = SCORED_ROUNDS * setting.players if setting.program.exports.score else UNSCORED_TURNS
        task = SearchTask(setting.players, samples, self.rng(), count, 2**62 if playouts else USUAL_WORK, horizon)
        assert setting.program.lookahead
        return setting.program.lookahead.search(task, self.engine)

    def samples(self, playouts: int = USUAL_PLAYOUTS) -> Iterator[TurnReplay]:
        """Versions of the turn so far that the seat cannot tell from the true one."""
        try:
            sampler = Sampler(self.game, self.seat, self.rng)
        except RuleFault:
            return
        yield from sampler.samples(min(playouts, MOST_SAMPLES), max(LEAST_SAMPLE_WORK, SAMPLE_WORK * playouts))


def _best(tried: Sequence[Branch]) -> Branch:
    """The answer tried most, if it is clearly better than the best of those that the rules prefer."""
    ranked = sorted(tried, key=lambda branch: (branch.visits, _mean(branch)), reverse=True)
    found, hinted = ranked[0], max(ranked, key=lambda branch: branch.hint)
    clear = _mean(found) - _mean(hinted) > MARGIN * sqrt(_uncertainty(found) + _uncertainty(hinted))
    return found if clear else hinted


def _mean(branch: Branch) -> float:
    return branch.total / branch.visits


def _uncertainty(branch: Branch) -> float:
    """The variance of the mean. Adding one win's worth keeps a few equal rewards from passing for certainty."""
    return (max(0.0, branch.squares - branch.total * _mean(branch)) + WIN**2) / branch.visits**2
