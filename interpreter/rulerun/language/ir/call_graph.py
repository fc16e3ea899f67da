"""Which functions of a module can run, and what each leads to."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulerun.language.ir import nodes as ir


@dataclass
class Summary:
    """What one function does itself. `invokes` are the sorts of closure that it calls: "formula" and "effect"."""

    calls: list[ir.Function] = field(default_factory=list)  # once for each call
    primitives: set[str] = field(default_factory=set)
    invokes: set[str] = field(default_factory=set)
    stores: bool = False
    callers: list[ir.Function] = field(default_factory=list)


class CallGraph(dict[ir.Function, Summary]):
    """Holds every function that the roots can reach, by a call or through a closure."""

    def __init__(self, roots: Iterable[ir.Function]) -> None:
        super().__init__((root, Summary()) for root in roots)
        todo = list(self)
        for function in todo:
            summary = self[function]
            for node in ir.walk(function.body):
                if type(node) is ir.Op:
                    summary.primitives.add(node.name)
                elif type(node) is ir.Call or type(node) is ir.Closure:
                    if node.function not in self:
                        self[node.function] = Summary()
                        todo.append(node.function)
                    if type(node) is ir.Call:
                        summary.calls.append(node.function)
                        self[node.function].callers.append(function)
                elif type(node) is ir.Store:
                    summary.stores = True
                elif type(node) is ir.Invoke:
                    summary.invokes.add(node.closure.type.name)

    def leading_to(self, functions: Iterable[ir.Function]) -> set[ir.Function]:
        """These, and all that can call them, however indirectly."""
        found: set[ir.Function] = set()
        todo = list(functions)
        while todo:
            if (function := todo.pop()) not in found:
                found.add(function)
                todo += self[function].callers
        return found
