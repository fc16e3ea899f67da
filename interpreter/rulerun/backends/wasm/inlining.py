"""Decides which calls are replaced by the body of what they call. wasmtime does none of that itself."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence

from rulerun.language.ir import nodes as ir
from rulerun.language.ir.call_graph import CallGraph

# In nodes of IR.
SMALL = 40  # is copied anywhere
WHERE_IT_GAINS_MUCH = 160  # in a loop, or where it is given a closure
LARGE_MODULE = 6_000  # in one of these, such a place earns no more copying than any other
CALLED_ONCE = 300
MOST_ADDED = 1_500  # to one function
DEEPEST = 9  # copies within copies

Closures = Mapping[ir.Expr, ir.Closure]  # the locals that are known to hold one


def closures_passed(function: ir.Function, arguments: Sequence[ir.Expr], known: Closures) -> Closures:
    """What this call puts in those parameters that keep their closure throughout."""
    passed: dict[ir.Expr, ir.Closure] = {
        local: made
        for local, argument in zip(function.takes, arguments, strict=True)
        if (made := argument if isinstance(argument, ir.Closure) else known.get(argument))
    }
    for node in ir.walk(function.body) if passed else ():
        if isinstance(node, ir.Assign | ir.Bind):
            passed.pop(node.local, None)
    return passed


class Inlining:
    def __init__(self, graph: CallGraph, kept: Container[ir.Function]) -> None:
        self._graph, self._kept = graph, kept
        self._sizes = {function: sum(1 for _ in ir.walk(function.body)) for function in graph}
        self._generous = WHERE_IT_GAINS_MUCH if sum(self._sizes.values()) < LARGE_MODULE else SMALL

    def size(self, function: ir.Function) -> int:
        return self._sizes[function]

    def is_worth_it(self, function: ir.Function, gains_much: bool) -> bool:
        most = CALLED_ONCE if len(self._graph[function].callers) == 1 else self._generous if gains_much else SMALL
        return function not in self._kept and self.size(function) <= most
