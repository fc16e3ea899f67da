"""Copies the bodies of small functions into their callers. In Python a call costs more than most rules do."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from operator import attrgetter
from typing import Any

from rulerun.engine.inlined import INLINED
from rulerun.language.folding import Folder

LARGEST_COPY = 160  # nodes in a generated function that is still copied
MOST_GROWTH = 8_000  # nodes copied into one function
MOST_GROWTH_IN_ALL = 150_000
DEEPEST = 12  # copies within copies
MOST_LOOPS = 5  # around a copy: with a rule's own blocks this stays below the 20 that Python allows


def within(nodes: Sequence[ast.AST]) -> Iterator[ast.AST]:
    return (inner for node in nodes for inner in ast.walk(node))


@dataclass(frozen=True)
class Body:
    """A function that can be copied. It ends by setting `RESULT`, unless it is one `value`."""

    takes: list[str]
    value: ast.expr | None
    statements: list[ast.stmt]
    assigned: frozenset[str]
    outer: dict[str, object]  # the globals of an engine function


RESULT = "(result)"


def _returns(node: ast.AST) -> bool:
    return any(isinstance(inner, ast.Return) for inner in ast.walk(node))


def _without_returns(body: list[ast.stmt], in_loop: bool = False) -> list[ast.stmt]:
    """Raises NotImplementedError where that would take a flag, or a second copy of what follows."""
    for index, node in enumerate(body):
        if not _returns(node):
            continue
        rest = body[index + 1 :]
        line: dict[str, Any] = {"lineno": node.lineno}
        match node:
            case ast.Return(value):
                result = ast.Assign([ast.Name(RESULT, ast.Store())], value or ast.Constant(None), **line)
                return [*body[:index], result, *([ast.Break(**line)] if in_loop else [])]
            case ast.If(test, then, otherwise) if in_loop:
                branches = _without_returns(then, True), _without_returns(otherwise, True)
                return [*body[:index], ast.If(test, *branches, **line), *_without_returns(rest, True)]
            case ast.If(test, then, otherwise) if any(
                one and isinstance(one[-1], ast.Return) for one in (then, otherwise)
            ):
                return [
                    *body[:index],
                    ast.If(test, _without_returns(then + rest), _without_returns(otherwise + rest), **line),
                ]
            case ast.For(target, items, inner, []) if not in_loop:
                return [
                    *body[:index],
                    ast.For(target, items, _without_returns(inner, True), _without_returns(rest), **line),
                ]
        raise NotImplementedError
    return body


def _body(function: ast.FunctionDef, outer: dict[str, object]) -> Body | None:
    takes = [one.arg for one in function.args.args]
    statements = [
        one for one in function.body if not (isinstance(one, ast.Expr) and isinstance(one.value, ast.Constant))
    ]
    stored = {one.id for one in within(statements) if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)}
    assigned = frozenset(stored | {one.arg for one in within(statements) if isinstance(one, ast.arg)})
    if any(isinstance(one, ast.Try) for one in within(statements)):
        return None
    match statements:
        case [ast.Return(value)] if value:
            return Body(takes, value, [], assigned, outer)
    try:
        ending = ast.Return(None, lineno=function.lineno)
        return Body(takes, None, _without_returns([*statements, ending]), assigned, outer)
    except NotImplementedError:
        return None


@cache
def _engine_body(function: Any) -> Body | None:
    try:
        tree = ast.parse(inspect.getsource(function)).body[0]
    except OSError:  # installed without its source
        return None
    assert isinstance(tree, ast.FunctionDef)
    seen = inspect.getclosurevars(function)
    return _body(tree, {**seen.builtins, **seen.globals})


class Inliner:
    def __init__(self, functions: dict[str, ast.FunctionDef], folder: Folder) -> None:
        self._functions, self._folder = functions, folder
        self._bodies: dict[str, Body | None] = {}
        self._numbers = count()
        self._open: list[object] = []
        self._loops = self._limit = self._line = 0

    def expanded(self, name: str) -> list[ast.stmt]:
        self._open, self._limit = [name], min(self._folder.copied + MOST_GROWTH, MOST_GROWTH_IN_ALL)
        return self._block(self._folder.block(self._functions[name].body, {}, None))

    def _block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        done: list[ast.stmt] = []
        for node in body:
            self._line = node.lineno
            self._statement(node, done)
        return done

    def _statement(self, node: ast.stmt, done: list[ast.stmt]) -> None:
        match node:
            case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.Return() if node.value:
                node.value = self._value(node.value, done)
                if isinstance(node, ast.Expr) and isinstance(node.value, ast.Name | ast.Constant):
                    return
            case ast.If():
                node.test = self._value(node.test, done)
                node.body, node.orelse = self._block(node.body), self._block(node.orelse)
            case ast.For():
                node.iter = self._value(node.iter, done)
                self._loops += 1
                node.body, node.orelse = self._block(node.body), self._block(node.orelse)
                self._loops -= 1
            case ast.While():
                self._loops += 1
                first: list[ast.stmt] = []
                test = self._value(node.test, first)
                leave = ast.If(ast.UnaryOp(ast.Not(), test), [ast.Break(lineno=node.lineno)], [], lineno=node.lineno)
                node.test = ast.Constant(True) if first else test
                node.body = [*first, *([leave] if first else []), *self._block(node.body)]
                self._loops -= 1
        done.append(node)

    def _fresh(self) -> ast.Name:
        return ast.Name(f"t{next(self._numbers)}", ast.Load())

    def _set(self, name: ast.Name, value: ast.expr) -> ast.stmt:
        return ast.Assign([ast.Name(name.id, ast.Store())], value, lineno=self._line)

    def _held(self, value: ast.expr, before: list[ast.stmt]) -> ast.expr:
        """The value as something that is free to use later, and more than once."""
        match value:
            case ast.Name() | ast.Constant() | ast.Lambda() | ast.Attribute(ast.Name("g"), "players"):
                return value
        if isinstance(value, ast.Starred):
            return ast.Starred(self._held(value.value, before), ast.Load())
        before.append(self._set(name := self._fresh(), value))
        return name

    def _in_order(self, values: list[ast.expr], before: list[ast.stmt]) -> list[ast.expr]:
        done: list[ast.expr] = []
        for value in values:
            first: list[ast.stmt] = []
            value = self._value(value, first)
            if first:
                done = [self._held(one, before) for one in done]
                before += first
            done.append(value)
        return done

    def _value(self, node: ast.expr, before: list[ast.stmt]) -> ast.expr:
        """Gives what is left of the expression. What has to run first is added to `before`."""
        first: list[ast.stmt] = []
        second: list[ast.stmt] = []
        match node:
            case ast.Call() if (body := self._copyable(node)) is not None:
                return self._copied(node, body, before)
            case ast.Call():
                node.func, *node.args = self._in_order([node.func, *node.args], before)
                for keyword in node.keywords:
                    if isinstance(keyword.value, ast.Lambda):
                        keyword.value = self._value(keyword.value, before)
            case ast.BoolOp(how, [left, *rest]):
                left = self._value(left, before)
                right = self._value(ast.BoolOp(how, rest) if rest[1:] else rest[0], first)
                if not first:
                    return ast.BoolOp(how, [left, right])
                name = self._fresh()
                test: ast.expr = name if isinstance(how, ast.And) else ast.UnaryOp(ast.Not(), name)
                before += [self._set(name, left), ast.If(test, [*first, self._set(name, right)], [], lineno=self._line)]
                return name
            case ast.IfExp():
                test = self._value(node.test, before)
                then, other = self._value(node.body, first), self._value(node.orelse, second)
                if not first and not second:
                    return ast.IfExp(test, then, other)
                name = self._fresh()
                before.append(
                    ast.If(test, [*first, self._set(name, then)], [*second, self._set(name, other)], lineno=self._line)
                )
                return name
            case ast.BinOp():
                node.left, node.right = self._in_order([node.left, node.right], before)
            case ast.Compare(left, [_], [right]):
                node.left, *node.comparators = self._in_order([left, right], before)
            case ast.Subscript(items, index) if not isinstance(index, ast.Slice):
                node.value, node.slice = self._in_order([items, index], before)
            case ast.Tuple():
                node.elts = self._in_order(node.elts, before)
            case ast.Attribute() | ast.Starred():
                node.value = self._value(node.value, before)
            case ast.Lambda():
                value = self._value(self._folder.copy(node.body, {}, self._line), first)
                node.body = node.body if first else value
                match node:
                    case ast.Lambda(ast.arguments(args=[ast.arg(item)]), ast.Attribute(ast.Name(owner), attribute)):
                        return self._folder.constant(attrgetter(attribute)) if item == owner else node
            case ast.UnaryOp():
                node.operand = self._value(node.operand, before)
        return node

    def _copyable(self, call: ast.Call) -> Body | None:
        if isinstance(call.func, ast.Lambda):
            return Body([one.arg for one in call.func.args.args], call.func.body, [], frozenset(), {})
        if not isinstance(call.func, ast.Name) or (name := call.func.id) in self._open:
            return None
        if self._folder.copied > self._limit or len(self._open) > DEEPEST or self._loops > MOST_LOOPS:
            return None
        if name not in self._bodies:
            function, known = self._functions.get(name), self._folder.known(call.func)
            if function:
                small = sum(1 for one in ast.walk(function) if one._fields) <= LARGEST_COPY
                self._bodies[name] = _body(function, {}) if small else None
            else:
                self._bodies[name] = _engine_body(known) if callable(known) and known in INLINED else None
        return self._bodies[name]

    def _copied(self, call: ast.Call, body: Body, before: list[ast.stmt]) -> ast.expr:
        folder, line = self._folder, self._line
        names = {name: folder.constant(value) for name, value in body.outer.items()}
        names |= {name: self._fresh() for name in (*sorted(body.assigned), RESULT)}
        for name, argument in zip(body.takes, self._in_order(call.args, before), strict=True):
            fresh = names.get(name) if name in body.assigned else None
            if isinstance(fresh, ast.Name):
                before.append(self._set(fresh, argument))
            else:
                names[name] = self._held(argument, before)
        self._open.append(call.func.id if isinstance(call.func, ast.Name) else None)
        if body.value:
            result = self._value(folder.copy(body.value, names, line), before)
        else:
            generated = isinstance(call.func, ast.Name) and call.func.id in self._functions
            before += self._block(folder.block(body.statements, names, None if generated else line))
            result = names[RESULT]
            match before[-1:]:
                case [ast.Assign([ast.Name(name)], value)] if isinstance(result, ast.Name) and name == result.id:
                    before.pop()
                    result = value
        self._open.pop()
        self._line = line
        return result
