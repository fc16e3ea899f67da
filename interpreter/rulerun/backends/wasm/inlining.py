"""Decides which calls are replaced by the body of what they call. wasmtime does none of that itself."""

from __future__ import annotations

from collections.abc import Container

from rulerun.language.ir import nodes as ir
from rulerun.language.ir.call_graph import CallGraph

# In nodes of IR.
SMALL = 40  # is copied anywhere
IN_A_LOOP = 160
LARGE_MODULE = 6_000  # in one of these, a loop earns no more copying than any other place
CALLED_ONCE = 300
MOST_ADDED = 1_500  # to one function
DEEPEST = 6  # copies within copies


class Inlining:
    def __init__(self, graph: CallGraph, kept: Container[ir.Function]) -> None:
        self._graph, self._kept = graph, kept
        self._sizes = {function: sum(1 for _ in ir.walk(function.body)) for function in graph}
        self._in_a_loop = IN_A_LOOP if sum(self._sizes.values()) < LARGE_MODULE else SMALL

    def size(self, function: ir.Function) -> int:
        return self._sizes[function]

    def is_worth_it(self, function: ir.Function, in_loop: bool) -> bool:
        most = CALLED_ONCE if len(self._graph[function].callers) == 1 else self._in_a_loop if in_loop else SMALL
        return function not in self._kept and self.size(function) <= most
