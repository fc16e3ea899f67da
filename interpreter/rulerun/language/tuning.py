"""Tunes generated code for simulation: copies small functions in, and then pays for steps only where they can add up.

A tuned program rolls and shuffles straight from the chance stream, so it cannot follow a script. A fault in it is
placed on the right rule, but may miss links of the chain.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import Any

from rulerun.engine.chance import BY_BYTE, ORDERS
from rulerun.engine.things import Die
from rulerun.language.folding import Folder
from rulerun.language.inlining import Inliner, within

SHORT_LIST = 16
_HOISTED = {"S": "g.S", "fired": "g.fired", "luck": "g.chance.numbers", "players": "g.players"}


def tuned(source: str, roots: Iterable[str], constants: dict[str, Any]) -> ast.Module:
    functions = {one.name: one for one in ast.parse(source).body if isinstance(one, ast.FunctionDef)}
    constants.update(constants["__builtins__"], next=next)
    folder = Folder(constants)
    inliner = Inliner(functions, folder)
    done: dict[str, ast.FunctionDef] = {}
    todo = list(roots)
    while todo:
        if (name := todo.pop()) in done:
            continue
        plain, finisher = functions[name], _Finisher(functions, folder)
        body = finisher.block(inliner.expanded(name))
        first = [f"{local} = {_HOISTED[local]}" for local in sorted(finisher.hoisted)]
        first += _toll(str(len(finisher.called))) if len(finisher.called) > 1 else []
        done[name] = ast.parse(f"def {name}({ast.unparse(plain.args)}): pass").body[0]  # type: ignore[assignment]
        done[name].body = [*_statements(first, plain.lineno), *body]
        done[name].lineno = plain.lineno
        todo += finisher.called
    module = ast.Module(list(done.values()), [])
    _place(module, 1)
    return module


def _toll(steps: str) -> list[str]:
    return [f"g.fuel -= {steps}", "if g.fuel < 0: g.refuel()"]


def _statements(lines: list[str], line: int) -> list[ast.stmt]:
    body = ast.parse("\n".join(lines)).body
    for node in within(body):
        if isinstance(node, ast.stmt):
            node.lineno = line
    return body


def _loops(body: list[ast.stmt]) -> list[ast.AST]:
    return [node for node in within(body) if isinstance(node, ast.For | ast.While)]


def _without_flags(body: list[ast.stmt]) -> list[ast.stmt]:
    """An `all(...)` that has been copied in sets a flag for the `if` after it. The loop's `else` can do that job."""
    done: list[ast.stmt] = []
    for node in body:
        match done[-1:], node:
            case (
                [
                    ast.For(
                        body=[ast.If(body=[ast.Assign(value=ast.Constant(False)), ast.Break()] as leave, orelse=[])],
                        orelse=[ast.Assign([ast.Name(flag)], ast.Constant(True))],
                    ) as loop
                ],
                ast.If(ast.Name(tested), then, []),
            ) if flag == tested and flag.startswith("t") and isinstance(then[-1] if then else None, ast.Break):
                del leave[0]
                loop.orelse = then
            case _:
                done.append(node)
    return done


def _place(node: Any, line: int) -> None:
    """Puts every expression on the line of its statement, and fills the blocks that folding has emptied."""
    if isinstance(node, ast.stmt):
        line = getattr(node, "lineno", line)
    if "lineno" in node._attributes:
        node.lineno = node.end_lineno = line
        node.col_offset = node.end_col_offset = 0
    if getattr(node, "body", None) == [] or (isinstance(node, ast.Try) and not node.handlers and not node.finalbody):
        (node.body if not node.body else node.finalbody).append(ast.Pass())
    for child in ast.iter_child_nodes(node):
        _place(child, line)


class _Finisher(ast.NodeTransformer):
    """Writes out the tolls of one function, and keeps the table's busiest attributes in local variables."""

    def __init__(self, functions: dict[str, ast.FunctionDef], folder: Folder) -> None:
        self._functions, self._folder = functions, folder
        self.hoisted: set[str] = set()
        self.called: list[str] = []

    def block(self, body: list[ast.stmt], paid: bool = False) -> list[ast.stmt]:
        """A block is `paid` for when it is that of a loop with at most one loop in it."""
        done: list[ast.stmt] = []
        body, tolled = _without_flags(body), False
        for node, following in zip(body, [*body[1:], None], strict=False):
            match node:
                case ast.Expr(ast.Call(ast.Attribute(ast.Name("g"), "spend"), [ast.Constant() | ast.Call() as steps])):
                    done += _statements(self._toll(ast.unparse(steps), following, paid), node.lineno)
                    tolled = True
                    continue
            lone = tolled and isinstance(node, ast.For) and len(_loops(node.body)) == 1
            tolled = False
            inner = {name: getattr(node, name) for name in ("body", "orelse", "finalbody") if hasattr(node, name)}
            for name in inner:
                setattr(node, name, [])
            done.append(self.visit(node))
            for name, statements in inner.items():
                setattr(node, name, self.block(statements, paid=lone and name == "body"))
        return done

    def _toll(self, steps: str, loop: ast.stmt | None, paid: bool) -> list[str]:
        """A loop with no loop or call in it is cheap: it goes free if it is short, or the loop around it has paid."""
        if not isinstance(loop, ast.For) or _loops(loop.body):
            return _toll(steps)
        if any(isinstance(one, ast.Name) and one.id in self._functions for one in within(loop.body)):
            return _toll(steps)
        return [] if paid or steps == "len(g.players)" else [f"if {steps} > {SHORT_LIST}: g.spend({steps})"]

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self._functions:
            self.called.append(node.id)
        elif node.id == "S":
            self.hoisted.add("S")
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        match node:
            case ast.Attribute(ast.Name("g"), "S" | "fired" | "players" as local):
                self.hoisted.add(local)
                return ast.Name(local, ast.Load())
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Attribute(ast.Attribute(ast.Name("g"), "chance"), "roll"), [ast.Name(name) as named]):
                if isinstance(die := self._folder.known(named), Die) and len(die.faces) <= 256:
                    self.hoisted.add("luck")
                    faces = tuple(None if index is None else die.faces[index] for index in BY_BYTE[len(die.faces)])
                    roll = f"{ast.unparse(self._folder.constant(faces))}[next(luck)]"
                    if None in faces:
                        roll = f"face if (face := {roll}) is not None else g.chance.roll({name})"
                    return ast.parse(roll, mode="eval").body
            case ast.Call(ast.Attribute(ast.Attribute(ast.Name("g"), "chance"), "shuffle"), [ast.Name(name)]):
                self.hoisted.add("luck")
                orders = ast.unparse(self._folder.constant(ORDERS))
                few = f"(order := {orders}.get(len({name}))) and (order := order[next(luck)])"
                return ast.parse(f"order({name}) if {few} else g.chance.shuffle({name})", mode="eval").body
        return self.generic_visit(node)
