"""Compiles one ruleset for each purpose when it is first needed, and chooses between the two engines."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING

from rulerun.backends.python import search as python_search
from rulerun.backends.python.compiler import compile_module
from rulerun.engine.program import Engine, Program
from rulerun.engine.search import Branch, SearchTask
from rulerun.language.ir.module import Module, Purpose
from rulerun.ruleset.diagnostics import UsageError

if TYPE_CHECKING:
    from rulerun.backends.wasm.linker import Linked
    from rulerun.backends.wasm.machine import Compiled


@cache
def _native_problem() -> str:
    try:
        from rulerun.backends.wasm.machine import try_out

        try_out()
    except Exception as error:  # A library that does not suit the machine fails in ways of its own.
        return f"wasmtime cannot be loaded ({str(error).strip().partition(chr(10))[0] or type(error).__name__})"
    return ""


@cache
def _say_once(notice: str) -> None:
    print(notice, file=sys.stderr)


def available(engine: Engine) -> Engine:
    """Turns "auto" into "python" where the native engine cannot be loaded, and says so once."""
    if engine == "python" or not (problem := _native_problem()):
        return engine
    if engine == "native":
        raise UsageError(f"{problem}, so there is no native engine; leave out --engine")
    _say_once(f"{problem}, so bots play on the slower Python engine.")
    return "python"


class Engines:
    def __init__(self, lower: Callable[[Purpose], Module]) -> None:
        self.lowered = cache(lower)
        self._linked: dict[Purpose, Linked] = {}
        self._native: dict[Purpose, Compiled | None] = {}

    @cached_property
    def watched(self) -> Program:
        return replace(compile_module(self.lowered("watched")), lookahead=self)

    @cached_property
    def unwatched(self) -> Program:
        return compile_module(self.lowered("unwatched"))

    @cached_property
    def _searching(self) -> Program:
        return compile_module(self.lowered("search"))

    def linked(self, purpose: Purpose) -> Linked:
        """All that Python does towards `native`. The rest is wasmtime's work, which holds up no other thread."""
        if purpose not in self._linked:
            from rulerun.backends.wasm.linker import Linked

            self._linked[purpose] = Linked(self.lowered(purpose))
        return self._linked[purpose]

    def native(self, purpose: Purpose, engine: Engine) -> Compiled | None:
        """Gives None where Python is to play."""
        if available(engine) == "python":
            return None
        if purpose not in self._native:
            from rulerun.backends.wasm.machine import compiled

            self._native[purpose] = compiled(self.linked(purpose))
        return self._native[purpose]

    def search(self, task: SearchTask, engine: Engine) -> list[Branch]:
        if native := self.native("search", engine):
            from rulerun.backends.wasm.search import search

            if (branches := search(native, task)) is not None:
                return branches
        return python_search.search(self._searching, task)
