"""Writes the checked tree as Python, and compiles it.

No text from a ruleset becomes code: identifiers are generated, templates are our own, and every value but a number
reaches the code as a global constant. The code gets no Python built-ins beyond the few named here.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal

from rulerun.engine.program import CODE_FILE
from rulerun.engine.things import Thing
from rulerun.language import tree as t
from rulerun.language.tree import Origin, Routine
from rulerun.language.tuning import tuned

Form = Literal["watched", "unwatched", "tuned"]

_ALLOWED = {function.__name__: function for function in (len, min, max, abs, sum, tuple, any, all)}


class Writer:
    """Writes the routines that the roots can reach. If watched, those that can ask a question are generators."""

    def __init__(self, roots: Sequence[Routine], form: Form) -> None:
        self._roots, self._watched, self._tuned = roots, form == "watched", form == "tuned"
        self._names: dict[int, str] = {}
        self._globals: dict[str, Any] = {"__builtins__": _ALLOWED}
        self._calls: dict[Routine, list[Routine]] = {}
        self._asking: set[Routine] = set()
        self.lines: list[str] = []
        self.origins: dict[int, Origin] = {}
        self._survey()
        self._todo: list[Routine] = []
        for root in roots:
            self._routine_name(root)
        while self._todo:
            self._routine(self._todo.pop())

    def functions(self) -> tuple[Callable[..., Any], ...]:
        source, roots = "\n".join(self.lines), [self._names[id(root)] for root in self._roots]
        exec(compile(tuned(source, roots, self._globals) if self._tuned else source, CODE_FILE, "exec"), self._globals)
        return tuple(self._globals[root] for root in roots)

    def _survey(self) -> None:
        callers: dict[Routine, list[Routine]] = {}
        todo, waiting = list(self._roots), []
        while todo:
            routine = todo.pop()
            if routine in self._calls:
                continue
            calls = self._calls[routine] = []
            for node in t.walk(routine.body):
                if isinstance(node, t.Call | t.Ref):
                    calls.append(node.routine)
                    callers.setdefault(node.routine, []).append(routine)
                elif isinstance(node, t.Wait):
                    waiting.append(routine)
            todo += calls
        while waiting:
            if (routine := waiting.pop()) not in self._asking:
                self._asking.add(routine)
                waiting += callers.get(routine, ())

    def _branches(self, routine: Routine) -> bool:
        """Only a routine with two calls that lead to more calls can make the work grow without a loop."""
        return sum(bool(self._calls[callee]) or callee in self._asking for callee in self._calls[routine]) > 1

    def _name(self, thing: object, prefix: str) -> str:
        return self._names.setdefault(id(thing), f"{prefix}{len(self._names)}")

    def _routine_name(self, routine: Routine) -> str:
        if id(routine) not in self._names:
            self._todo.append(routine)
        return self._name(routine, "f")

    def _routine(self, routine: Routine) -> None:
        takes = "".join(f", {self._name(variable, 'v')}" for variable in routine.takes)
        self._write(f"def {self._name(routine, 'f')}(g{takes}):", routine.origin)
        if self._tuned:  # Tuning adds the state and the toll, once it knows which calls are left.
            return self._block(routine.body, " ")
        first = len(self.lines)
        self._write(" S = g.S", routine.origin)
        toll = t.spend(t.Const(len(self._calls[routine])), routine.origin) if self._branches(routine) else []
        self._block([*toll, *routine.body], " ")
        if not any("S[" in line for line in self.lines[first + 1 :]):
            self.lines[first] = ""

    def _write(self, line: str, origin: Origin | None) -> None:
        self.lines.append(line)
        if origin:
            self.origins[len(self.lines)] = origin

    def _block(self, body: Sequence[t.Statement], indent: str) -> None:
        start = len(self.lines)
        for statement in body:
            if isinstance(statement, t.Block):
                self._write(f"{indent}{self._code(statement.heading)}:", statement.origin)
                self._block(statement.body, indent + " ")
            elif (code := self._code(statement.code)) != "None":
                self._write(indent + code, statement.origin)
        if len(self.lines) == start:
            self._write(indent + "pass", None)

    def _code(self, node: t.Expr) -> str:
        match node:
            case t.Var():
                return self._name(node, "v")
            case t.Py(template, parts):
                return template.format(*map(self._code, parts))
            case t.Const(value):
                if value is None or type(value) in (int, bool):
                    return repr(value) if type(value) is not int or value >= 0 else f"({value})"
                name = self._name(value, "k")
                self._globals[name] = value
                return name
            case t.Slot(owner, offset):
                if owner is None:
                    return f"S[{offset}]"
                if isinstance(owner, t.Const) and isinstance(owner.value, Thing):
                    return f"S[{owner.value.at + offset}]"
                return f"S[{self._code(owner)}.at + {offset}]" if offset else f"S[{self._code(owner)}.at]"
            case t.Call(routine, arguments):
                if routine.expand:
                    return self._code(routine.expand(arguments))
                call = f"{self._routine_name(routine)}({', '.join(['g', *map(self._code, arguments)])})"
                return f"(yield from {call})" if self._watched and routine in self._asking else call
            case t.Ref(routine):
                return self._routine_name(routine)
            case t.Lambda(takes, value):
                return f"(lambda {', '.join(map(self._code, takes))}: {self._code(value)})"
            case t.Wait(asking):
                return f"(yield from {self._code(asking)})" if self._watched else f"g.drive({self._code(asking)})"
            case t.Watched(watched, unwatched):
                return self._code(watched if self._watched else unwatched)
