"""A whole ruleset as IR."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from rulerun.engine.program import Rule
from rulerun.engine.world import World
from rulerun.language.ir.call_graph import CallGraph
from rulerun.language.ir.nodes import Function


@dataclass(eq=False)
class Module:
    """One that is not `watched` keeps no log, and has its questions answered on the spot."""

    world: World
    rules: tuple[Rule, ...]
    watched: bool
    exports: dict[str, Function] = field(default_factory=dict)  # by the names in `engine.program.Exports`
    figures: dict[str, Function] = field(default_factory=dict)
    snippets: dict[str, Function] = field(default_factory=dict)

    @property
    def roots(self) -> list[Function]:
        return [*self.exports.values(), *self.figures.values(), *self.snippets.values()]

    @cached_property
    def functions(self) -> CallGraph:
        """Is asked for only once no call will be added or taken away."""
        return CallGraph(self.roots)
