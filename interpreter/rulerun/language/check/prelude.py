"""Checks the body of a built-in, once for each type that T stands for. It depends on no ruleset, so it is kept."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from rulerun.language.builtins.table import FORMS, FUSED, HELPERS, Builtin, Form
from rulerun.language.check import tree as t
from rulerun.language.check.expressions import formula
from rulerun.language.check.scope import Context, Scope, binding, bindings
from rulerun.language.check.statements import effect
from rulerun.language.declare.report import Report
from rulerun.language.declare.symbol_table import SymbolTable
from rulerun.language.syntax import tree as s
from rulerun.language.syntax.parser import parse_effect, parse_formula, rebuilt
from rulerun.language.types import NOTHING, SWITCH, Type
from rulerun.ruleset.diagnostics import RulesetError
from rulerun.ruleset.releases import Ages


@dataclass(frozen=True)
class CheckedBuiltin:
    body: t.Block
    needs: t.Expr | None
    afterwards: t.Block


@cache
def instance(builtin: Builtin, each: Type) -> Form:
    return builtin.form(each)


@cache
def check_builtin(form: Form) -> CheckedBuiltin:
    """Raises RulesetError, with places in the prelude, if it has a fault."""
    report, builtin = Report(), form.builtin
    scope = Scope(Context(report, SymbolTable(report, Ages()), form.each), None, local=bindings(form.takes))
    if form.type != NOTHING:
        scope = replace(scope, local=scope.local | {"result": binding(form.result)})
    needs = formula(scope, builtin.needs, SWITCH) if builtin.needs else None
    checked = CheckedBuiltin(effect(scope, builtin.body), needs, effect(scope, builtin.afterwards))
    if any(one.severity == "error" for one in report.diagnostics):
        raise RulesetError(report.diagnostics)
    return checked


def reached_from(names: Iterable[str]) -> Iterator[str]:
    """These names of the prelude, and all that their definitions lead to. Bodies are parsed only as far as needed."""
    todo = list(dict.fromkeys(names))
    yield from todo
    for name in todo:
        for form in (*FORMS.get(name, ()), *HELPERS.get(name, ()), *FUSED.get(name, ())):
            for called in _names_in(form.builtin):
                if called not in todo:
                    todo.append(called)
                    yield called


@cache
def _names_in(builtin: Builtin) -> tuple[str, ...]:
    found: dict[str, None] = {}

    def note(node: object) -> object:
        if isinstance(node, s.Name | s.Call | s.Field) and (node.word.text in FORMS or node.word.text in HELPERS):
            found[node.word.text] = None
        return node

    rebuilt(tuple(parse_effect(node.written) for node in (builtin.body, builtin.afterwards) if node), note)
    if builtin.needs:
        rebuilt(parse_formula(builtin.needs.written), note)
    return tuple(found)
