"""Adds a charge of steps to each function whose calls could make the work grow without a loop."""

from __future__ import annotations

from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir


def charge_for_calls(module: ir.Module) -> None:
    """That takes two calls that each lead to more calls. Calls that stay within the prelude are free."""
    calls: dict[ir.Function, list[ir.Function]] = {}
    callers: dict[ir.Function, list[ir.Function]] = {}
    todo = []
    for function in module.functions():
        calls[function] = []
        for node in ir.walk(function.body):
            if type(node) is ir.Call:
                calls[function].append(node.function)
                callers.setdefault(node.function, []).append(function)
            elif type(node) is ir.Invoke:
                todo.append(function)
        if not function.in_prelude:
            todo.append(function)
    invoking = {function for function in todo if function.in_prelude}
    lead_to_rules: set[ir.Function] = set()
    while todo:
        if (function := todo.pop()) not in lead_to_rules:
            lead_to_rules.add(function)
            todo += callers.get(function, ())
    counted = {function: [one for one in called if one in lead_to_rules] for function, called in calls.items()}
    for function, called in counted.items():
        if sum(bool(counted[one]) or one in invoking for one in called) > 1:
            function.body = [build.do("charge", build.number(len(called)), origin=function.origin), *function.body]
