"""Works out what is constant, and copies the prelude's one-line functions into their callers. No result changes."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from rulerun.engine.program import Reading
from rulerun.language.ir import nodes as ir
from rulerun.language.ir.module import Module

DEEPEST_INLINING = 14  # Each copy nests the expression deeper, and a target allows only so much of that.

_FOLDS: dict[str, Callable[..., Any]] = {
    "add_up": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "floor_divide": operator.floordiv,
    "modulo": operator.mod,
    "less": operator.lt,
    "greater": operator.gt,
    "equal": operator.eq,
    "negation": operator.not_,
    "length": len,
    "at": operator.getitem,
}

Bound = Mapping[ir.Local, ir.Expr]


def simplify(module: Module) -> None:
    simplifier = _Simplifier(module.readings)
    for function in module.roots:
        simplifier.reach(function)
    for function in simplifier.reached:
        simplifier.simplify(function)


class _Simplifier:
    def __init__(self, readings: dict[ir.Expr, Reading]) -> None:
        self._readings = readings
        self.reached: list[ir.Function] = []
        self._known: set[ir.Function] = set()
        self._done: set[ir.Function] = set()

    def reach(self, function: ir.Function) -> None:
        if function not in self._known:
            self._known.add(function)
            self.reached.append(function)

    def simplify(self, function: ir.Function) -> None:
        if function not in self._done:
            self._done.add(function)
            function.body = self._block(function.body)

    def _block(self, body: ir.Block) -> list[ir.Statement]:
        return [one for statement in body for one in self._statement(statement)]

    def _statement(self, node: ir.Statement) -> ir.Block:
        match node:
            case ir.Assign(local, value, origin):
                return [ir.Assign(local, self._expr(value, {}, 0), origin)]
            case ir.Do(value, origin):
                value = self._expr(value, {}, 0)
                return [] if isinstance(value, ir.Const) else [ir.Do(value, origin)]
            case ir.Return(value, origin):
                return [ir.Return(self._expr(value, {}, 0), origin)]
            case ir.If():
                return self._if(node)
            case ir.Store(value, target, origin):
                simple = self._expr(target, {}, 0)
                assert isinstance(simple, ir.Load | ir.Global)
                return [ir.Store(self._expr(value, {}, 0), simple, origin)]
            case ir.For(local, items, body, origin):
                return [ir.For(local, self._expr(items, {}, 0), self._block(body), origin)]
            case ir.While(test, body, origin):
                return [ir.While(self._expr(test, {}, 0), self._block(body), origin)]
            case ir.Break():
                return [node]
            case ir.Catch(local, body, origin):
                return [ir.Catch(local, self._block(body), origin)]

    def _if(self, node: ir.If) -> ir.Block:
        branches, otherwise = [], node.otherwise
        for branch in node.branches:
            test = self._expr(branch.test, {}, 0)
            if not isinstance(test, ir.Const):
                branches.append(ir.Branch(test, self._block(branch.body), branch.origin))
            elif test.value:
                otherwise = branch.body
                break
        return [ir.If(branches, self._block(otherwise))] if branches else self._block(otherwise)

    def _all(self, nodes: Sequence[ir.Expr], bound: Bound, depth: int) -> list[ir.Expr]:
        return [self._in_place_of(node, self._expr(node, bound, depth + 1)) for node in nodes]

    def _in_place_of(self, old: ir.Expr, new: ir.Expr) -> ir.Expr:
        if old in self._readings and not isinstance(new, ir.Local | ir.Const):
            self._readings[new] = self._readings[old]
        return new

    def _expr(self, node: ir.Expr, bound: Bound, depth: int) -> ir.Expr:
        """`bound` holds what stands for the locals of a function that is being copied."""
        match node:
            case ir.Local():
                return bound.get(node, node)
            case ir.Const() | ir.Global() | ir.Load(None):
                return node
            case ir.Op(name, arguments, type):
                return self._in_place_of(node, _folded(ir.Op(name, self._all(arguments, bound, depth), type)))
            case ir.Call(function, arguments, type):
                given = self._all(arguments, bound, depth)
                if depth <= DEEPEST_INLINING and (copy := self._inlined(function, given, depth)):
                    return copy
                self.reach(function)
                return ir.Call(function, given, type)
            case ir.Attribute(owner, name, type):
                owner = self._expr(owner, bound, depth + 1)
                if isinstance(owner, ir.Const):
                    value = getattr(owner.value, name)
                    return ir.Const(tuple(value) if isinstance(value, list) else value, type)
                return ir.Attribute(owner, name, type)
            case ir.Load(owner, offset, name, type):
                return ir.Load(owner and self._expr(owner, bound, depth + 1), offset, name, type)
            case ir.Cond(test, then, otherwise, type):
                if isinstance(test := self._expr(test, bound, depth + 1), ir.Const):
                    return self._expr(then if test.value else otherwise, bound, depth)
                then, otherwise = self._all((then, otherwise), bound, depth)
                return ir.Cond(test, then, otherwise, type)
            case ir.New(parts, type):
                parts = self._all(parts, bound, depth)
                values = tuple(part.value for part in parts if isinstance(part, ir.Const))
                return (
                    ir.Const(values, type) if type.name == "list" and len(values) == len(parts) else ir.New(parts, type)
                )
            case ir.Bind(local, value, type):
                value = self._expr(value, bound, depth + 1)
                renamed = bound.get(local, local)
                assert isinstance(renamed, ir.Local)
                return ir.Bind(renamed, value, type)
            case ir.Closure(function, arguments, type):
                self.reach(function)
                return ir.Closure(function, self._all(arguments, bound, depth), type)
            case ir.Invoke(closure, arguments, type):
                return ir.Invoke(self._expr(closure, bound, depth + 1), self._all(arguments, bound, depth), type)

    def _inlined(self, function: ir.Function, arguments: Sequence[ir.Expr], depth: int) -> ir.Expr | None:
        """A line with an origin stays where it is, so that a fault in it has its place."""
        if not function.in_prelude or function.cached:
            return None
        self.simplify(function)
        match function.body:
            case [ir.Return(body, None) | ir.Do(body, None)]:
                pass
            case []:
                body = ir.NO_VALUE
            case _:
                return None
        bound: dict[ir.Local, ir.Expr] = {}
        waiting: dict[ir.Local, ir.Expr] = {}
        for local, argument in zip(function.takes, arguments, strict=True):
            if isinstance(argument, ir.Const | ir.Local):
                bound[local] = argument
            else:
                bound[local] = held = ir.Local(local.name, local.type)
                waiting[held] = argument
        for node in ir.walk([body]):
            if isinstance(node, ir.Bind):
                bound[node.local] = ir.Local(node.local.name, node.local.type)
        copy = self._expr(body, bound, depth + 1)
        return _with_arguments(copy, waiting) if waiting else copy


def _folded(node: ir.Op) -> ir.Expr:
    first = node.arguments[0] if node.arguments else None
    if node.name == "not_none" and isinstance(first, ir.Const) and first.value is not None:
        return first
    if isinstance(first, ir.Op) and node.name == first.name and node.name in ("negation", "not_none"):
        return first.arguments[0] if node.name == "negation" else first
    if node.name in _FOLDS and isinstance(first, ir.Const):
        values = [one.value for one in node.arguments if isinstance(one, ir.Const)]
        if len(values) == len(node.arguments):
            try:
                return ir.Const(_FOLDS[node.name](*values), node.type)
            except (IndexError, ZeroDivisionError):  # It is in a branch that never runs.
                pass
    return node


def _with_arguments(body: ir.Expr, waiting: Mapping[ir.Local, ir.Expr]) -> ir.Expr | None:
    """Puts each argument where its local is first read, if they are then still worked out first and in order."""
    firsts = list(dict.fromkeys(one for one in _opening(body) if one is None or one in waiting))
    if firsts[: len(waiting)] != list(waiting):
        return None
    reads = [node for node in ir.walk([body]) if isinstance(node, ir.Local) and node in waiting]
    left = {one: value if reads.count(one) == 1 else ir.Bind(one, value, one.type) for one, value in waiting.items()}
    return _placed(body, left)


def _opening(node: ir.Expr) -> Iterator[ir.Local | None]:
    """The locals that an expression reads, in order, with None for each step that an argument could disturb."""
    if isinstance(node, ir.Local):
        yield node
    elif not isinstance(node, ir.Const):
        for part in (node.test,) if isinstance(node, ir.Cond) else ir.children(node):
            assert isinstance(part, ir.Expr)
            yield from _opening(part)
        if not (isinstance(node, ir.Attribute | ir.New | ir.Bind) or (isinstance(node, ir.Op) and _is_plain(node))):
            yield None


def _is_plain(node: ir.Op) -> bool:
    return node.name in _FOLDS and all(argument.type.name != "array" for argument in node.arguments)


def _placed(node: ir.Expr, left: dict[ir.Local, ir.Expr]) -> ir.Expr:
    if not left:
        return node
    match node:
        case ir.Local():
            return left.pop(node, node)
        case ir.Op(name, arguments, type):
            return _folded(ir.Op(name, [_placed(one, left) for one in arguments], type))
        case ir.Call(function, arguments, type):
            return ir.Call(function, [_placed(one, left) for one in arguments], type)
        case ir.Closure(function, arguments, type):
            return ir.Closure(function, [_placed(one, left) for one in arguments], type)
        case ir.Invoke(closure, arguments, type):
            return ir.Invoke(_placed(closure, left), [_placed(one, left) for one in arguments], type)
        case ir.Attribute(owner, name, type):
            return ir.Attribute(_placed(owner, left), name, type)
        case ir.Load(owner, offset, name, type):
            return ir.Load(owner and _placed(owner, left), offset, name, type)
        case ir.Cond(test, then, otherwise, type):
            return ir.Cond(_placed(test, left), then, otherwise, type)
        case ir.New(parts, type):
            return ir.New([_placed(one, left) for one in parts], type)
        case ir.Bind(local, value, type):
            return ir.Bind(local, _placed(value, left), type)
    return node
