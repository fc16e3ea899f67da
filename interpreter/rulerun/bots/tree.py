"""Keeps the search tree: what came of each answer in the playouts so far, and which to try next."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from math import isqrt, log, sqrt

from rulerun.bots.policies import Rng
from rulerun.engine.runtime import Ask, Policy
from rulerun.engine.things import Zone
from rulerun.engine.visibility import can_see

EXPLORATION = 1.0  # the weight of exploring in UCB1, for rewards from -1 to 1
MARGIN = 1.5  # the standard errors by which an answer must beat the hinted one


@dataclass(eq=False, slots=True)
class Branch:
    """One answer at one question. `rank` sorts the best hint first, and `offered` counts when it could be tried."""

    rank: tuple[int, int]
    visits: int = 0
    offered: int = 0
    total: float = 0.0
    squares: float = 0.0
    below: dict[Hashable, TreeNode] = field(default_factory=dict)

    @property
    def mean(self) -> float:
        return self.total / self.visits

    @property
    def uncertainty(self) -> float:
        """The variance of the mean. Adding 1 keeps a few equal rewards from passing for certainty."""
        return (max(0.0, self.squares - self.total * self.mean) + 1) / self.visits**2


@dataclass(eq=False, slots=True)
class TreeNode:
    visits: int = 0
    branches: dict[Hashable, Branch] = field(default_factory=dict)


class Tree:
    """Answers for every seat in one playout after another. Past its leaves, `rollout_policy` answers."""

    def __init__(self, players: int, rng: Rng, rollout_policy: Policy) -> None:
        self.root, self.rng, self.rollout_policy = TreeNode(), rng, rollout_policy
        self.policies: list[Policy] = [self._answer] * players
        self._path: list[tuple[Branch, int]] = []

    def descend(self) -> list[Policy]:
        """Begins a playout, whose first question must be the open one. Gives the policies for its seats."""
        self._path.clear()
        self.policies[:] = [self._answer] * len(self.policies)
        return self.policies

    def learn(self, rewards: Sequence[float]) -> None:
        for branch, seat in self._path:
            branch.visits += 1
            branch.total += rewards[seat]
            branch.squares += rewards[seat] ** 2

    def best(self) -> int | None:
        """The answer tried most, if it is clearly better than the best of those that the rules prefer."""
        tried = {branch: index for index, branch in enumerate(self.root.branches.values()) if branch.visits}
        if not tried:
            return None
        ranked = sorted(tried, key=lambda branch: (branch.visits, branch.mean), reverse=True)
        found, hinted = ranked[0], min(ranked, key=lambda branch: branch.rank[0])
        clear = found.mean - hinted.mean > MARGIN * sqrt(found.uncertainty + hinted.uncertainty)
        return tried[found if clear else hinted]

    def _answer(self, ask: Ask) -> int:
        keys: Sequence[Hashable]
        if self._path:
            below, situation = self._path[-1][0].below, _situation(ask)
            node, keys = below.get(situation) or below.setdefault(situation, TreeNode()), _keys(ask)
        else:
            node, keys = self.root, range(ask.size)
        known = node.branches
        if not all(key in known for key in keys):
            for key, hint in zip(keys, ask.hints(), strict=True):
                known.setdefault(key, Branch((-hint, self.rng())))
        node.visits += 1
        branches = [known[key] for key in keys]
        # A wide question would use up every playout on first tries, so answers are let in gradually, best hint first.
        candidates = sorted(branches, key=lambda branch: branch.rank)[: 1 + isqrt(node.visits)]
        for branch in candidates:
            branch.offered += 1
        chosen = max(candidates, key=_ucb1)
        self._path.append((chosen, ask.chooser.index))
        if not chosen.visits:
            self.policies[:] = [self.rollout_policy] * len(self.policies)
        return branches.index(chosen)


def _ucb1(branch: Branch) -> float:
    if not branch.visits:
        return float("inf")
    return branch.total / branch.visits + EXPLORATION * sqrt(log(branch.offered) / branch.visits)


def _situation(ask: Ask) -> Hashable:
    """What, besides the answers so far, the chooser can tell apart: the question, the dice and their own hand."""
    S, chooser = ask.runtime.state, ask.chooser
    hands = [frozenset(S[zone.at]) for zone in chooser.own if isinstance(zone, Zone) and zone.seen_by == "owner"]
    return chooser, ask.site.name, *hands, *(S[die.at] for die in ask.runtime.program.world.dice)


def _keys(ask: Ask) -> list[Hashable]:
    """Names for the answers that hold from one deal to the next. A face-down card goes by its position."""
    keys: list[Hashable] = list(ask.options)
    if ask.site.may_be_hidden:
        keys = [one if can_see(ask.runtime, ask.chooser, one) else index for index, one in enumerate(keys)]
    keys += [opening.offer for opening in ask.openings]
    return [*keys, None] if ask.site.optional else keys
