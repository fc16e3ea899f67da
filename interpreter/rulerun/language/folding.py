"""Copies Python syntax trees, putting values in for names and working out what is then known."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

from rulerun.engine.asking import Site
from rulerun.engine.things import Thing

_UNKNOWN = object()
_OPERATORS: dict[type, Callable[[Any, Any], object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


class Folder:
    """`constants` are the globals of the generated code. Things never change, so their attributes are constants too."""

    def __init__(self, constants: dict[str, Any]) -> None:
        self.constants = constants
        self.copied = 0  # nodes, as a measure of how much the code has grown

    def constant(self, value: object) -> ast.expr:
        if value is None or isinstance(value, int | str):
            return ast.Constant(value)
        self.constants[name := f"c{id(value)}"] = value
        return ast.Name(name, ast.Load())

    def known(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Constant):
            return node.value
        return self.constants.get(node.id, _UNKNOWN) if isinstance(node, ast.Name) else _UNKNOWN

    def block(self, body: list[Any], names: Mapping[str, ast.expr], line: int | None) -> list[Any]:
        """With a `line`, the whole copy is put on it."""
        copies = []
        for node in body:
            copy = self.copy(node, names, line)
            copies += copy if isinstance(copy, list) else [copy]
            if copies and isinstance(copies[-1], ast.Return):
                break
        return copies

    def copy(self, node: Any, names: Mapping[str, ast.expr], line: int | None) -> Any:
        self.copied += 1
        match node:
            case ast.Name(name, context):
                new = names.get(name, node)
                return ast.Name(new.id, context) if isinstance(new, ast.Name) else self.copy(new, {}, line)
            case ast.arg(name):
                return ast.arg(renamed.id if isinstance(renamed := names.get(name), ast.Name) else name)
            case ast.AnnAssign(target, _, value) if value:
                return self.copy(ast.Assign([target], value, lineno=node.lineno), names, line)
            case list():
                return self.block(node, names, line)
            case ast.AST() if node._fields:
                copy = type(node)(*[self.copy(getattr(node, name, None), names, line) for name in node._fields])
                if isinstance(copy, ast.stmt):
                    copy.lineno = line or getattr(node, "lineno", 1)
                return self._folded(copy)
        return node

    def _folded(self, node: ast.AST) -> Any:
        known = self.known
        match node:
            case ast.Attribute(owner, name, ast.Load()) if isinstance(known(owner), Thing | Site):
                return self.constant(getattr(known(owner), name))
            case ast.BinOp(left, how, right) | ast.Compare(left, [how], [right]) if type(how) in _OPERATORS:
                if known(left) is not _UNKNOWN and known(right) is not _UNKNOWN:
                    return self.constant(_OPERATORS[type(how)](known(left), known(right)))
                if isinstance(how, ast.Add) and known(right) in (0,):
                    return left
            case ast.Call(function, [items]) if known(function) is len and isinstance(known(items), tuple):
                return self.constant(len(known(items)))
            case ast.Call(function, [ast.Constant(int(size))]) if known(function) is range and size <= 64:
                return self.constant(tuple(range(size)))
            case ast.UnaryOp(ast.Not(), value) if known(value) is not _UNKNOWN:
                return self.constant(not known(value))
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                return self.constant(-number)
            case ast.BoolOp(how, [first, *rest]) if known(first) is not _UNKNOWN:
                if bool(known(first)) == isinstance(how, ast.Or):
                    return first
                return self._folded(ast.BoolOp(how, rest)) if rest[1:] else rest[0]
            case ast.If(test, then, otherwise) | ast.IfExp(test, then, otherwise) if known(test) is not _UNKNOWN:
                return then if known(test) else otherwise
            case ast.Expr(ast.Constant() | ast.Name()) | ast.Pass():
                return []
        return node
