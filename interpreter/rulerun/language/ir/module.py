"""A whole ruleset as IR."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rulerun.engine.program import Reading, Rule
from rulerun.engine.world import World
from rulerun.language.ir.call_graph import CallGraph
from rulerun.language.ir.nodes import Expr, Function

# A watched game keeps a log and waits for answers. In an unwatched one bots answer at once; in a search, the tree.
Purpose = Literal["watched", "unwatched", "search"]


@dataclass(eq=False)
class Module:
    """`exports` are the functions of the prelude that an engine calls, and the ruleset's `score`."""

    world: World
    rules: tuple[Rule, ...]
    purpose: Purpose
    exports: dict[str, Function] = field(default_factory=dict)
    figures: dict[str, Function] = field(default_factory=dict)
    facts: dict[str, Function] = field(default_factory=dict)
    snippets: dict[str, Function] = field(default_factory=dict)
    readings: dict[Expr, Reading] = field(default_factory=dict)  # the words for values that may be none

    @property
    def watched(self) -> bool:
        return self.purpose == "watched"

    @property
    def roots(self) -> list[Function]:
        return [*self.exports.values(), *self.figures.values(), *self.facts.values(), *self.snippets.values()]

    @cached_property
    def functions(self) -> CallGraph:
        """Is asked for only once no call will be added or taken away."""
        return CallGraph(self.roots)
