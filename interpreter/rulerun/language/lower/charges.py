"""Adds a charge of steps to each function whose calls could make the work grow without a loop."""

from __future__ import annotations

from rulerun.language.ir import build
from rulerun.language.ir.module import Module


def charge_for_calls(module: Module) -> None:
    """That takes two calls that each lead to more calls. Calls that stay within the prelude are free."""
    graph = module.functions
    lead_to_rules = graph.leading_to(one for one, summary in graph.items() if summary.invokes or not one.in_prelude)
    counted = {one: [called for called in summary.calls if called in lead_to_rules] for one, summary in graph.items()}
    for function, calls in counted.items():
        if sum(bool(counted[called] or graph[called].invokes) for called in calls) > 1:
            function.body = [build.do("charge", build.number(len(calls)), origin=function.origin), *function.body]
