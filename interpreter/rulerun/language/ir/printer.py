"""Prints the IR as text, for people and for tests."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulerun.engine.chance import name_of
from rulerun.engine.program import Offer, Origin, Rule, Site
from rulerun.language.ir import nodes as ir
from rulerun.language.ir.module import Module
from rulerun.language.types import NOTHING, PACKED


def print_module(module: Module, prelude: bool = False) -> str:
    """The ruleset's own functions, and if asked those of the prelude that it uses."""
    return "\n\n".join(print_function(one) for one in module.functions if prelude or not one.in_prelude)


def print_function(function: ir.Function) -> str:
    return "\n".join(_Printer().function(function))


class _Printer:
    def __init__(self) -> None:
        self._names: dict[ir.Local, str] = {}

    def function(self, function: ir.Function) -> Iterator[str]:
        gives = "" if function.gives == NOTHING else f" -> {function.gives}"
        takes = ", ".join(map(self._set, function.takes))
        yield f"{'cached' if function.cached else 'function'} {function.name}({takes}){gives}:"
        yield from self._block(function.body, "  ")

    def _block(self, body: ir.Block, indent: str) -> Iterator[str]:
        if not body:
            yield f"{indent}pass"
        for statement in body:
            if not isinstance(statement, ir.If):
                yield from self._lines(indent, statement.origin, *self._statement(statement))
                continue
            for number, branch in enumerate(statement.branches):
                heading = f"{'elif' if number else 'if'} {self._expr(branch.test)}:"
                yield from self._lines(indent, branch.origin, heading, branch.body)
            if statement.otherwise:
                yield from self._lines(indent, None, "else:", statement.otherwise)

    def _lines(self, indent: str, origin: Origin | None, heading: str, inner: ir.Block | None) -> Iterator[str]:
        yield indent + heading + (f"  # line {origin.place.line}" if origin else "")
        if inner is not None:
            yield from self._block(inner, indent + "  ")

    def _statement(
        self, node: ir.Assign | ir.Store | ir.Do | ir.Return | ir.For | ir.While | ir.Break | ir.Catch
    ) -> tuple[str, ir.Block | None]:
        match node:
            case ir.Assign(local, value):
                return f"{self._set(local)} = {self._expr(value)}", None
            case ir.Store(value, target):
                stored = self._expr(value)
                return f"{self._expr(target)} = {stored}", None
            case ir.Do(value):
                return self._expr(value), None
            case ir.Return(value):
                return "return" if value is ir.NO_VALUE else f"return {self._expr(value)}", None
            case ir.For(local, items, body):
                return f"for {self._set(local)} in {self._expr(items)}:", body
            case ir.While(test, body):
                return f"while {self._expr(test)}:", body
            case ir.Break():
                return "break", None
            case ir.Catch(local, body):
                return f"catch {self._set(local)}:", body

    def _set(self, local: ir.Local) -> str:
        """A local has its type beside it the first time. Namesakes are numbered."""
        if local in self._names:
            return self._names[local]
        twins = sum(other.name == local.name for other in self._names)
        self._names[local] = f"{local.name}'{twins + 1}" if twins else local.name
        return f"{self._names[local]}: {local.type}"

    def _all(self, nodes: Sequence[ir.Expr]) -> str:
        return ", ".join(map(self._expr, nodes))

    def _expr(self, node: ir.Expr) -> str:
        match node:
            case ir.Const(value):
                return _constant(value)
            case ir.Local():
                return self._names[node]
            case ir.Bind(local, value):
                return f"({self._set(local)} := {self._expr(value)})"
            case ir.Load(owner, _, name):
                return f"state[{self._expr(owner)}.{name}]" if owner else f"state[{name}]"
            case ir.Attribute(owner, name):
                return f"{self._expr(owner)}.{name}"
            case ir.Global(name):
                return f"global.{name}"
            case ir.New(parts, type):
                if type.name == "list":
                    return f"[{self._all(parts)}]"
                return f"<{self._all(parts)}>" if type == PACKED else f"new {type}({self._all(parts)})"
            case ir.Op(name, arguments):
                return f"{name}({self._all(arguments)})"
            case ir.Call(function, arguments):
                return f"call {function.name}({self._all(arguments)})"
            case ir.Closure(function, arguments):
                return f"closure {function.name}({self._all(arguments)})"
            case ir.Invoke(closure, arguments):
                return f"invoke {self._expr(closure)}({self._all(arguments)})"
            case ir.Cond(test, then, otherwise):
                return f"(if {self._expr(test)} then {self._expr(then)} else {self._expr(otherwise)})"


def _constant(value: object) -> str:
    match value:
        case str():
            return f'"{value}"'
        case tuple():
            return f"[{', '.join(map(_constant, value))}]"
        case Rule():
            return value.path
        case Site() | Offer():
            return value.name
    return name_of(value)
