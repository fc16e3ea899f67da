"""What the search bot asks of an engine: to play many games on from one question, and to keep a tree of them.

The tree is grown by the prelude's `search.rules`, in a notebook of numbers that outlasts the games.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rulerun.engine.world import State

# Positions in the notebook. The scripts of the samples follow these, and then the tree.
FREE, END, ROOT, SCRIPT, SCRIPT_END, IN_TREE, SWING, DEPTH = range(8)
LEADS = 8  # each seat's lead at the open question
PATH = 20  # the branch and the seat of each step down the tree, up to DEEPEST steps
DEEPEST = 240
HEADER = PATH + 2 * DEEPEST
# Within a node, which is followed by its branches, and within a branch.
NEXT_NODE, SITUATION, NODE_VISITS, SIZE, NODE = range(5)
ANSWER, HINT, VISITS, TOTAL, SQUARES, FIRST_NODE, BRANCH = range(7)
WIN = 10_000  # the reward for a win; rewards are whole numbers, so that every engine gives the same

TURN_STEPS = 100  # the work of a turn, beside its steps
MOST_FAULTS = 20  # in imagined games, after which a search gives up


class Sample(NamedTuple):
    """One way that this turn may have gone: its start, and the answers and the bytes of chance that led from there."""

    start: State
    answers: Sequence[int]
    chance: bytes


class SearchTask(NamedTuple):
    """The samples take turns. It ends after so many playouts, or once they have done so much `work`."""

    players: int
    samples: Sequence[Sample]
    seed: int
    playouts: int
    work: int
    horizon: int  # the turns after this one that a playout may go on for

    def notebook(self) -> tuple[list[int], list[range], int]:
        """Its first entries, where each sample's answers are among them, and its whole length."""
        entries, scripts = [0] * HEADER, []
        for sample in self.samples:
            scripts.append(range(len(entries), len(entries) + len(sample.answers)))
            entries += sample.answers
        entries[FREE], entries[SWING] = len(entries), 1
        entries[END] = len(entries) + min(70_000 + 100 * self.playouts, 4_000_000)
        return entries, scripts, entries[END]


class Branch(NamedTuple):
    """What came of one answer to the open question."""

    answer: int
    hint: int
    visits: int
    total: int
    squares: int


def root_branches(notebook: Sequence[int]) -> list[Branch]:
    root = notebook[ROOT]
    starts = range(root + NODE, root + NODE + notebook[root + SIZE] * BRANCH, BRANCH) if root else ()
    return [Branch(*notebook[start : start + FIRST_NODE]) for start in starts]
