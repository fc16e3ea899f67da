"""Compiles a module of IR to a program of Python functions."""

from __future__ import annotations

import traceback
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from rulerun.backends.python.cache import Cache, cached
from rulerun.backends.python.primitives import NAMESPACE
from rulerun.backends.python.writer import Writer
from rulerun.engine.program import Compiled, Exports, Origin, Program, Reading
from rulerun.language.ir import nodes as ir
from rulerun.language.ir.module import Module

CODE_FILE = "<rules>"  # the file name that generated code runs under


def compile_module(module: Module) -> Program:
    writer, untiled = Writer(module), Cache()
    namespace: dict[str, Any] = NAMESPACE | writer.constants
    exec(compile("\n".join(writer.lines), CODE_FILE, "exec"), namespace)
    for name in [writer.name_of(function) for function in module.functions if function.cached]:
        namespace[name] = cached(namespace[name], untiled)
    by_line, passed = writer.origins, writer.passed

    def compiled(functions: Mapping[str, ir.Function]) -> dict[str, Compiled]:
        return {name: namespace[writer.name_of(function)] for name, function in functions.items()}

    def origins(error: BaseException) -> list[Origin]:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == CODE_FILE]
        return [by_line[line] for line in reversed(lines) if line in by_line]

    def nones_passed(error: BaseException) -> list[Reading]:
        frames = [one for one in traceback.walk_tb(error.__traceback__) if one[0].f_code.co_filename == CODE_FILE]
        for (_, line), (called, _) in reversed(list(pairwise(frames))):
            if line in by_line:
                calls, values = passed.get((line, called.f_code.co_name), ()), called.f_locals
                nones = ([reading for name, reading in call if values.get(name, 0) is None] for call in calls)
                return [found[0] for found in nones if found]
        return []

    exports = Exports(**compiled(module.exports))
    figures, facts, snippets = map(compiled, (module.figures, module.facts, module.snippets))
    return Program(module.world, module.rules, exports, figures, facts, snippets, origins, nones_passed=nones_passed)
