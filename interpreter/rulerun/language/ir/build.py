"""Short ways to make common pieces of IR."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.engine.program import Origin
from rulerun.language.ir import nodes as ir
from rulerun.language.types import NONE, NOTHING, NUMBER, PACKED, SWITCH, TEXT, Type

TRUE, FALSE, NULL = ir.Const(True, SWITCH), ir.Const(False, SWITCH), ir.Const(None, NONE)


def number(value: int) -> ir.Const:
    return ir.Const(value, NUMBER)


def text(value: str) -> ir.Const:
    return ir.Const(value, TEXT)


def blank(type: Type) -> ir.Const:
    return ir.NO_VALUE if type == NOTHING else ir.Const(type.blank, type)


def packed(parts: Sequence[ir.Expr]) -> ir.New:
    return ir.New(parts, PACKED)


def call(function: ir.Function, arguments: Sequence[ir.Expr]) -> ir.Call:
    return ir.Call(function, arguments, function.gives)


def do(primitive: str, *arguments: ir.Expr, origin: Origin | None = None) -> ir.Do:
    return ir.Do(ir.Op(primitive, arguments, NOTHING), origin)


def when(test: ir.Expr, body: ir.Block, otherwise: ir.Block = (), origin: Origin | None = None) -> ir.If:
    return ir.If([ir.Branch(test, body, origin)], otherwise)


def equal(one: ir.Expr, other: ir.Expr) -> ir.Op:
    return ir.Op("equal", (one, other), SWITCH)


def negation(test: ir.Expr) -> ir.Op:
    return ir.Op("negation", (test,), SWITCH)


def not_none(thing: ir.Expr) -> ir.Op:
    return ir.Op("not_none", (thing,), thing.type)


def length(items: ir.Expr) -> ir.Op:
    return ir.Op("length", (items,), NUMBER)


def has_any(items: ir.Expr) -> ir.Op:
    return ir.Op("greater", (length(items), number(0)), SWITCH)


def first(items: ir.Expr) -> ir.Op:
    """Of a list or an array that is not empty."""
    assert items.type.item is not None
    return ir.Op("at", (items, number(0)), items.type.item)


def all_of(tests: Sequence[ir.Expr]) -> ir.Expr:
    """The tree is balanced, so that hundreds of tests do not make it deep."""
    if len(tests) < 2:
        return tests[0] if tests else TRUE
    return ir.Cond(all_of(tests[: len(tests) // 2]), all_of(tests[len(tests) // 2 :]), FALSE, SWITCH)


def any_of(tests: Sequence[ir.Expr]) -> ir.Expr:
    if len(tests) < 2:
        return tests[0] if tests else FALSE
    return ir.Cond(any_of(tests[: len(tests) // 2]), TRUE, any_of(tests[len(tests) // 2 :]), SWITCH)
