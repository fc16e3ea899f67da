"""Keeps the results of functions: the prelude's `cached` ones, and rules that would work out the same thing again."""

from __future__ import annotations

from math import inf

from rulerun.language.ir import nodes as ir
from rulerun.language.ir.call_graph import CallGraph

BITS = 10
SIZE = 64 << BITS  # bytes, for each function
MOST_KEPT = 200  # rules
NEW_VERSION = "global.get $version i64.const 1 i64.add global.set $version"  # outdates the rules' kept results
_HIGHEST = 50  # calls within calls that a kept result may save, so that a game too deep for Python is too deep here
_EFFECTS = {
    *("count_firing", "pick_one", "random_order", "roll_once", "ask", "bot_random", "recall", "retain"),
    *("unwind", "end_game", "reset_steps", "count_so_far", "raise_count"),
}


def worth_keeping(graph: CallGraph) -> list[ir.Function]:
    """The ruleset's own functions that only read the state, and do so in a loop within a loop."""
    impure = graph.leading_to(
        one for one, does in graph.items() if does.invokes or does.stores or does.primitives & _EFFECTS
    )
    heights: dict[ir.Function, float] = {}
    nesting: dict[ir.Function, int] = {}

    def measure(function: ir.Function, depth: int) -> float:
        if function not in heights and depth <= _HIGHEST:
            heights[function] = inf  # as it stays for one that calls itself
            heights[function] = 1 + max((measure(one, depth + 1) for one in graph[function].calls), default=0)
            nesting[function] = 0 if function.cached else _loops_within(function.body, nesting)
        return heights.get(function, inf)

    named = [one for one in graph if one.origin and not one.in_prelude and one not in impure and _has_simple_key(one)]
    return [one for one in named if measure(one, 0) <= _HIGHEST and nesting[one] > 1][:MOST_KEPT]


def _has_simple_key(function: ir.Function) -> bool:
    types = [local.type.name for local in function.takes]
    return len(types) <= 2 and all(
        one in ("number", "switch", "player", "space", "piece", "card", "tile") for one in types
    )


def _loops_within(body: ir.Block, nesting: dict[ir.Function, int]) -> int:
    found = 0
    for node in ir.walk(body):
        if isinstance(node, ir.For | ir.While):
            found = max(found, 1 + _loops_within(node.body, nesting))
        elif isinstance(node, ir.Call):
            found = max(found, nesting.get(node.function, 0))
    return found


def look_up(function: ir.Function, name: str, start: int) -> str:
    """The function `name`, which calls `name`_anew for what it does not find in its table at `start`.

    Each pair of arguments has one place. A rule's result holds until the state changes, and costs its steps again.
    """
    count, era = len(function.takes), "$generation" if function.cached else "$version"
    assert count <= 2 and not any(one.type.name in ("list", "text", "placing") for one in function.takes)
    declared = [f"(param $a{n} i64)" for n in range(count)] + ["(result i64)"]
    declared += [f"(local $a{n} i64)" for n in range(count, 2)]
    charging = f"(call $charge (i64.load offset={start + 32} (local.get $at)))"
    return f"""
        (func {name} (param $depth i32) {" ".join(declared)} (local $at i32) (local $result i64) (local $before i64)
          (local.set $at (i32.shl (i32.wrap_i64 (i64.shr_u
            (i64.mul (i64.add (local.get $a0) (i64.mul (local.get $a1) (i64.const 7919)))
                     (i64.const 0x9E3779B97F4A7C15))
            (i64.const {64 - BITS}))) (i32.const 6)))
          (if (i32.and (i64.eq (i64.load offset={start} (local.get $at)) (global.get {era}))
                (i32.and (i64.eq (i64.load offset={start + 8} (local.get $at)) (local.get $a0))
                         (i64.eq (i64.load offset={start + 16} (local.get $at)) (local.get $a1))))
            (then {"" if function.cached else charging} (return (i64.load offset={start + 24} (local.get $at)))))
          (local.set $before (global.get $steps))
          (local.set $result (call {name}_anew (i32.add (local.get $depth) (i32.const 1))
            {" ".join(f"(local.get $a{n})" for n in range(count))}))
          (i64.store offset={start} (local.get $at) (global.get {era}))
          (i64.store offset={start + 8} (local.get $at) (local.get $a0))
          (i64.store offset={start + 16} (local.get $at) (local.get $a1))
          (i64.store offset={start + 24} (local.get $at) (local.get $result))
          (i64.store offset={start + 32} (local.get $at) (i64.sub (global.get $steps) (local.get $before)))
          (local.get $result))"""
