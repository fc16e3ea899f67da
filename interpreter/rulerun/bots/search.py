"""The search bot: information-set Monte Carlo tree search, from what its own seat has seen."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, islice

from rulerun.bots.dealing import Dealer, backs, secret_slots
from rulerun.bots.evidence import EvidenceFinder
from rulerun.bots.playouts import Playouts, steps
from rulerun.bots.policies import hinted_policy, random_policy
from rulerun.bots.tree import Tree
from rulerun.bots.turn_replay import Mismatch, TurnReplay
from rulerun.engine.chance import Chance, stream
from rulerun.engine.game import Game
from rulerun.engine.runtime import Ask, Policy
from rulerun.engine.things import TURN
from rulerun.engine.turns import play_out
from rulerun.engine.world import State
from rulerun.ruleset.diagnostics import RuleFault

# Work is counted in steps and not in seconds, so that every machine plays alike. A step takes longer in a game with
# more state, so a move's steps are WORK divided by the number of slots, of which every game is taken to have 150 more.
WORK, LEAST_SLOTS = 4_000_000_000, 150
USUAL_PLAYOUTS, MOST_SAMPLES = 1_000, 100
SLOT_STEPS = 20  # the work of dealing and viewing, for each slot of state
MOST_MISMATCHES = 200  # in a row
MOST_FAULTS = 20
SECRET_TURNS = 30  # the longest game that is played only to supply values for hidden state


class Search:
    """The thinking for one question. It reads the game's record, and never touches its state or its chance."""

    def __init__(self, game: Game, seed: int) -> None:
        assert isinstance(game.asked, Ask) and game.setting.program.unwatched
        self.game, self.ask, self.seat = game, game.asked, game.asked.chooser
        self.fast = game.setting.program.unwatched()
        self.record = game.history[-1]
        # The stream is named after things that the seat knows, so that not even its random choices depend on a secret.
        answers = sum(given.seat == self.seat.id for given in self.record.inputs)
        self.rng = stream(seed, f"search {self.seat.id} {game.turn} {answers}").__next__
        self.chance = Chance(0)
        self.chance.next = self.rng
        self.budget = WORK // (LEAST_SLOTS + len(self.record.state))
        self.work = 0  # the steps spent on samples

    def choose(self, playouts: int | None = None) -> int:
        """The position of the best answer. With no sample or no sound playout, it is the one that `hinted` gives."""
        players = self.game.setting.players
        rollout_policy = random_policy if self.fast.exports.score is None else hinted_policy
        tree, imagined = Tree(players, self.rng, rollout_policy(self.rng)), Playouts(self.fast, players, self.chance)
        faults = 0
        for sample in islice(cycle(self.samples()), playouts or USUAL_PLAYOUTS):
            if (rewards := imagined.play(sample, tree.descend())) is not None:
                tree.learn(rewards)
            elif (faults := faults + 1) > MOST_FAULTS:
                break
            if playouts is None and self.work + imagined.work > self.budget:
                break
        best = tree.best()
        return hinted_policy(self.rng)(self.ask) if best is None else best

    def samples(self) -> Iterator[TurnReplay]:
        """Versions of the turn so far that the seat cannot tell from the true one."""
        setting, world = self.game.setting, self.fast.world
        try:
            evidence = EvidenceFinder(setting, self.seat, self.record).evidence()
        except Mismatch:
            return
        dealer = Dealer(world, self.record.state, evidence.unseen, backs(world, self.game.history))
        secrets = self.record.state[TURN] > 0 and any(True for _ in secret_slots(world, self.record.state, self.seat))
        wanted, mismatches = 1 if evidence.certain and not secrets else MOST_SAMPLES, 0
        while wanted and mismatches < MOST_MISMATCHES and self.work < self.budget // 3:
            state = dealer.deal(self.chance)
            dealt = not secrets or self._borrow_secrets(state)
            sample = TurnReplay(setting, self.seat, state, evidence.script, self.rng, evidence.seen)
            fits = dealt and sample.fits()
            self.work += steps(sample.runtime) + SLOT_STEPS * len(state)
            wanted, mismatches = wanted - fits, 0 if fits else mismatches + 1
            if fits:
                yield sample

    def _borrow_secrets(self, state: State) -> bool:
        """Takes hidden state from another game of the same age: nothing else says what values the rules give it."""
        turns = min(self.record.state[TURN] - 1, SECRET_TURNS)
        policies: list[Policy] = [hinted_policy(self.rng)] * self.game.setting.players
        try:
            other, _ = play_out(self.fast, policies, self.rng(), turns)
        except RuleFault:
            self.work += self.budget // MOST_FAULTS
            return False
        self.work += steps(other) * (other.state[TURN] + 1)
        for slot in secret_slots(self.fast.world, state, self.seat):
            state[slot] = other.state[slot]
        return True
