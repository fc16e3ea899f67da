"""Writes a module of IR as Python source.

No text from a ruleset becomes code: identifiers are generated, templates are our own, and every value but a number
reaches the code as a global constant.
"""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.backends.python.primitives import GLOBALS, TEMPLATES, WAITING, WATCHED_ASK
from rulerun.engine.program import Origin, Reading
from rulerun.engine.things import Thing
from rulerun.language.ir import nodes as ir
from rulerun.language.ir.module import Module
from rulerun.language.types import NONE, PACKED

Passed = list[tuple[str, Reading]]  # of one call: each parameter that is given a value which may be none


class Writer:
    """In a watched module, each function that can lead to a question is a generator."""

    def __init__(self, module: Module) -> None:
        self.lines: list[str] = []
        self.origins: dict[int, Origin] = {}  # by line number
        self.constants: dict[str, object] = {}
        self.passed: dict[tuple[int, str], list[Passed]] = {}  # by line number and the function that it calls
        self._readings = dict(module.readings)
        self._watched = module.watched
        self._generators = _generators(module) if module.watched else set()
        self._names: dict[int, str] = {}
        self._reads_state = False
        for function in module.functions:
            self._function(function)

    def name_of(self, named: object) -> str:
        prefix = "f" if isinstance(named, ir.Function) else "v" if isinstance(named, ir.Local) else "k"
        return self._names.setdefault(id(named), f"{prefix}{len(self._names)}")

    def _function(self, function: ir.Function) -> None:
        self._write("", f"def {self.name_of(function)}({self._arguments(function.takes)}):", function.origin)
        self._write(" ", "S = g.state", function.origin)
        first, self._reads_state = len(self.lines) - 1, False
        self._block(function.body, " ")
        if function.may_ask and self._watched:
            self._write(" ", "return\nyield", None)
        if not self._reads_state:
            self.lines[first] = ""

    def _write(self, indent: str, text: str, origin: Origin | None) -> None:
        for line in text.split("\n"):
            self.lines.append(indent + line)
            if origin:
                self.origins[len(self.lines)] = origin

    def _block(self, body: ir.Block, indent: str) -> None:
        if not body:
            self._write(indent, "pass", None)
        for statement in body:
            self._statement(statement, indent)

    def _nested(self, indent: str, heading: str, body: ir.Block, origin: Origin | None = None) -> None:
        self._write(indent, heading + ":", origin)
        self._block(body, indent + " ")

    def _statement(self, node: ir.Statement, indent: str) -> None:
        match node:
            case ir.Assign(target, value, origin) | ir.Store(value, target, origin):
                self._write(indent, f"{self._expr(target)} = {self._expr(value)}", origin)
            case ir.Do(value, origin):
                self._write(indent, self._expr(value), origin)
            case ir.Return(value, origin):
                self._write(indent, f"return {self._expr(value)}", origin)
            case ir.If(branches, otherwise):
                for number, branch in enumerate(branches):
                    heading = f"{'elif' if number else 'if'} {self._expr(branch.test)}"
                    self._nested(indent, heading, branch.body, branch.origin)
                if otherwise:
                    self._nested(indent, "else", otherwise)
            case ir.For(local, items, body, origin):
                self._nested(indent, f"for {self.name_of(local)} in {self._expr(items)}", body, origin)
            case ir.While(test, body, origin):
                self._nested(indent, f"while {self._expr(test)}", body, origin)
            case ir.Break(origin):
                self._write(indent, "break", origin)
            case ir.Catch(local, body):
                self._nested(indent, "try", body)
                self._write(indent, f"except Unwind as unwind: {self.name_of(local)} = unwind.args[0]", None)

    def _arguments(self, nodes: Sequence[ir.Expr]) -> str:
        return ", ".join(["g", *map(self._expr, nodes)])

    def _expr(self, node: ir.Expr) -> str:
        match node:
            case ir.Local():
                return self.name_of(node)
            case ir.Op("not_none", [thing]) if reading := self._readings.get(node) or self._reading_of(thing):
                self.constants[self.name_of(reading)] = reading
                return f"({self._expr(thing)} or is_none({self.name_of(reading)}))"
            case ir.Op():
                return self._template(node).format(*map(self._expr, node.arguments))
            case ir.Const(value):
                if value is None or type(value) in (int, bool):
                    return repr(value) if type(value) is not int or value >= 0 else f"({value})"
                self.constants[self.name_of(value)] = value
                return self.name_of(value)
            case ir.Call(function, arguments):
                call = f"{self.name_of(function)}({self._arguments(arguments)})"
                given = zip(function.takes, map(self._reading_of, arguments), strict=False)
                if passed := [(self.name_of(local), reading) for local, reading in given if reading]:
                    self.passed.setdefault((len(self.lines) + 1, self.name_of(function)), []).append(passed)
                return f"(yield from {call})" if function in self._generators else call
            case ir.Load(owner, offset):
                self._reads_state = True
                if owner is None or (isinstance(owner, ir.Const) and isinstance(owner.value, Thing)):
                    return f"S[{offset + (owner.value.at if owner and isinstance(owner.value, Thing) else 0)}]"
                return f"S[{self._expr(owner)}.at + {offset}]" if offset else f"S[{self._expr(owner)}.at]"
            case ir.Attribute(owner, name):
                return f"{self._expr(owner)}.{name}"
            case ir.Cond(test, then, ir.Const(False)):
                return f"({self._expr(test)} and {self._expr(then)})"
            case ir.Cond(test, ir.Const(True), otherwise):
                return f"({self._expr(test)} or {self._expr(otherwise)})"
            case ir.Cond(test, then, otherwise):
                return f"({self._expr(then)} if {self._expr(test)} else {self._expr(otherwise)})"
            case ir.Bind(local, value):
                if held := self._reading_of(value):
                    self._readings[local] = held
                return f"({self.name_of(local)} := {self._expr(value)})"
            case ir.New(parts, made):
                listed = "".join(f"{self._expr(part)}, " for part in parts)
                return f"({listed})" if made.name == "list" or made == PACKED else f"new_{made.name}({listed})"
            case ir.Global(name):
                return f"g.{GLOBALS.get(name, name)}"
            case ir.Closure(function, arguments):
                return f"partial({self.name_of(function)}, {self._arguments(arguments)})"
            case ir.Invoke(closure, arguments):
                call = f"{self._expr(closure)}({', '.join(map(self._expr, arguments))})"
                return f"(yield from {call})" if self._watched and closure.type.name == "effect" else call

    def _reading_of(self, node: ir.Expr) -> Reading | None:
        return self._reading_of(node.value) if isinstance(node, ir.Bind) else self._readings.get(node)

    def _template(self, node: ir.Op) -> str:
        if node.name == "equal" and _by_identity(*node.arguments):
            return "({0} is {1})"
        return WATCHED_ASK if node.name == "ask" and self._watched else TEMPLATES[node.name]


def _by_identity(one: ir.Expr, other: ir.Expr) -> bool:
    return NONE in (one.type, other.type) or (one.type.may_be_none and one.type.name != "placing")


def _generators(module: Module) -> set[ir.Function]:
    graph = module.functions
    return graph.leading_to(
        one for one, does in graph.items() if one.may_ask or "effect" in does.invokes or does.primitives & WAITING
    )
