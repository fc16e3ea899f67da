"""Keeps track of the functions of one module while it is lowered, and of the spot that is being lowered."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from typing import Literal, NamedTuple

from rulerun.engine.program import Origin, Reading, Rule
from rulerun.language.builtins.table import FORMS, HELPERS, Form
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.check.prelude import instance
from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir
from rulerun.language.ir.module import Purpose
from rulerun.language.lower.probes import Probes, bracketed
from rulerun.language.symbols import Callee, Variable
from rulerun.language.types import ANY, CARD, NONE, SWITCH, Type, common, fill_any, find_any, fits
from rulerun.ruleset.diagnostics import Place

# A callee's `core` is its own body. Its `entry` is that with its triggers, and `can` is whether none forbids it.
Part = Literal["core", "entry", "can"]


class Stream(NamedTuple):
    """`value for local in items where test`, as a fused built-in loops over it."""

    local: ir.Local
    items: ir.Local
    test: ir.Expr | None
    value: ir.Expr
    origin: Origin | None


class Job(NamedTuple):
    """A function that has been called, and whose body is still to be written."""

    function: ir.Function
    callee: Callee
    part: Part
    stream: Stream | None = None


class Lowering:
    """Functions are written from a queue, so only what can run is lowered, and a long chain of calls is no trouble."""

    def __init__(self, checked: Checked, purpose: Purpose, probes: Probes | None = None) -> None:
        self.probes = probes or Probes(len(checked.rules))
        self.checked, self.watched = checked, purpose == "watched"
        # What is `generated` as a constant.
        self._facts = {
            "watched": self.watched,
            "searching": purpose == "search",
            "has_score": bool(checked.score),
            "anyone_sits_out": checked.calls("sit_out"),
            "counts_rounds": checked.calls("round_number") or checked.context.counts_rounds,
            "has_own_rounds": checked.calls("begin_round"),
            "clears_anything": checked.calls("clear"),
            "hides_dice": any(die.seen_by != "everyone" for die in checked.declared.world.dice),
        }
        self.jobs: list[Job] = []
        self.readings: dict[ir.Expr, Reading] = {}
        self._functions: dict[tuple[Callee, Part], ir.Function] = {}
        self._locals: dict[Variable, ir.Local] = {}
        self._names: dict[str, int] = {}

    def local(self, variable: Variable) -> ir.Local:
        if variable not in self._locals:
            self._locals[variable] = ir.Local(variable.name, variable.type)
        return self._locals[variable]

    def locals(self, variables: Sequence[Variable]) -> list[ir.Local]:
        return [self.local(variable) for variable in variables]

    def unique(self, name: str) -> str:
        self._names[name] = self._names.get(name, 0) + 1
        return name if self._names[name] == 1 else f"{name}'{self._names[name]}"

    def function(self, callee: Callee, part: Part) -> ir.Function:
        if part == "entry" and not self._is_wired(callee):
            part = "core"
        if (callee, part) not in self._functions:
            name = callee.key + (f"[{callee.each}]" if isinstance(callee, Form) and callee.each != ANY else "")
            function = self._functions[callee, part] = ir.Function(
                self.unique(name if part == "core" else f"{name}/{part}"),
                self.locals(callee.takes),
                SWITCH if part == "can" else callee.type,
            )
            self.jobs.append(Job(function, callee, part))
        return self._functions[callee, part]

    def call(self, callee: Callee, arguments: Sequence[ir.Expr], type: Type | None = None) -> ir.Expr:
        """`type` is needed where the arguments of a primitive do not show what it gives."""
        if not isinstance(callee, Form):
            return build.call(self.function(callee, "entry"), arguments)
        form = instance_for(callee, tuple(argument.type for argument in arguments))
        if form.builtin.sort == "primitive":
            return ir.Op(form.name, arguments, type or form.type)
        if form.builtin.sort == "generated" and form.name in self._facts:
            return ir.Const(self._facts[form.name], SWITCH)
        if form.builtin.sort == "record":
            return ir.New(arguments, form.type)
        return ir.Call(self.function(form, "entry"), arguments, type or form.type)

    def prelude(self, name: str, *arguments: ir.Expr, type: Type | None = None) -> ir.Expr:
        """A call of the prelude by name."""
        return self.call(prelude_form(name, tuple(argument.type for argument in arguments)), arguments, type)

    def reported(self, rule: Rule, function: ir.Function) -> ir.Function:
        """What a rule does, with a report of its start and its end if it is probed."""
        if not self.watched or rule not in self.probes.rules:
            return function
        name, opening = self.unique(f"{function.name}/probed"), self.probes.began(rule, function.takes)
        return bracketed(function, name, opening, lambda results, stopped: self.probes.ended(rule, results, stopped))

    def _is_wired(self, callee: Callee) -> bool:
        context = self.checked.context
        if isinstance(callee, Form) and (callee.builtin.needs or callee.builtin.afterwards):
            return True
        return bool(context.triggers.get(callee)) or (callee.sort == "action" and callee.key in context.stopped)


def _found_any(form: Form, types: Sequence[Type]) -> Type | None:
    found = [one for takes, type in zip(form.takes, types, strict=True) if (one := find_any(takes.type, type))]
    return reduce(lambda one, other: common(one, other) or one, found) if found else None


def _is_generic(form: Form) -> bool:
    return any(fill_any(parameter.type, NONE) != parameter.type for parameter in form.takes)


def _without_none(type: Type) -> Type:
    """Nothing can be done with a value that is always none, so the instance for any thing will do for it."""
    return CARD if type == NONE else Type(type.name, type.item and _without_none(type.item), type.takes)


@cache
def instance_for(form: Form, types: tuple[Type, ...]) -> Form:
    """The form with T filled in to suit arguments of these types."""
    return instance(form.builtin, _without_none(_found_any(form, types) or NONE)) if _is_generic(form) else form


@cache
def prelude_form(name: str, types: tuple[Type, ...]) -> Form:
    for form in HELPERS.get(name, []) + FORMS.get(name, []):
        if len(form.takes) != len(types) or (not (each := _found_any(form, types)) and _is_generic(form)):
            continue
        if all(fits(type, fill_any(one.type, each or NONE)) for one, type in zip(form.takes, types, strict=True)):
            return form
    raise LookupError(f"the prelude has no {name}({', '.join(map(str, types))})")


@dataclass(frozen=True)
class Spot:
    """Where in the rules some code is. `leaving` is what a bare `stop` returns."""

    lowering: Lowering
    name: str  # of the function
    rule: Rule | None = None
    leaving: ir.Expr = ir.NO_VALUE
    replaced: ir.Function | None = None  # what an `instead` trigger's own call of its action runs
    in_prelude: bool = False
    stream: Stream | None = None
    kept: Mapping[t.Call, ir.Local] = field(default_factory=dict)  # calls that are made once, each with its cell

    def origin(self, place: Place) -> Origin | None:
        if self.stream:
            return self.stream.origin
        return None if self.in_prelude else Origin(place, self.rule)

    def lifted(
        self, name: str, takes: Sequence[ir.Local], gives: Type, body: ir.Block
    ) -> tuple[ir.Function, list[ir.Local]]:
        """Makes a function of some code. It takes the locals that it needs from here first, and those are given too."""
        captured = free_locals(body, takes)
        name = self.lowering.unique(f"{self.name}/{name}")
        return ir.Function(name, [*captured, *takes], gives, body, in_prelude=self.in_prelude), captured

    def closure(
        self, name: str, sort: Literal["formula", "effect"], gives: Type, body: ir.Block, takes: ir.Local | None = None
    ) -> ir.Closure:
        function, captured = self.lifted(name, [takes] if takes else [], gives, body)
        function.may_ask = sort == "effect"
        return ir.Closure(function, captured, Type(sort, gives, takes.type if takes else None))

    def formula(self, name: str, value: ir.Expr, origin: Origin | None, takes: ir.Local | None = None) -> ir.Closure:
        return self.closure(name, "formula", value.type, [ir.Return(value, origin)], takes)


def free_locals(code: Sequence[ir.Node], bound: Sequence[ir.Local]) -> list[ir.Local]:
    """The locals that some code reads and does not set."""
    read: dict[ir.Local, None] = {}
    written = set(bound)
    for node in ir.walk(code):
        if isinstance(node, ir.Local):
            read[node] = None
        elif isinstance(node, ir.Assign | ir.For | ir.Bind | ir.Catch):
            written.add(node.local)
    return [local for local in read if local not in written]
