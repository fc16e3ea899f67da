"""Wires triggers into the actions and values that they name. What has none stays a plain call."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulerun.engine.program import OFFERS, Origin
from rulerun.language.builtins.layout import TURN_GLOBALS
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.prelude import check_builtin
from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir
from rulerun.language.lower.conditions import adjustment, copies, each_time, firing, glimpse, refusing
from rulerun.language.lower.expressions import expression
from rulerun.language.lower.lowering import Spot
from rulerun.language.lower.offers import finder, result_in, run_trigger
from rulerun.language.lower.questions import site_of
from rulerun.language.lower.statements import block
from rulerun.language.symbols import Callee
from rulerun.language.types import CARD, NOTHING, NUMBER, SWITCH, Type, list_of, prelude_type


class Wiring:
    """Writes the bodies of one callee's `entry` and `can`."""

    def __init__(self, spot: Spot, callee: Callee) -> None:
        self._spot, self._callee, self._lowering = spot, callee, spot.lowering
        self._arguments = spot.lowering.locals(callee.takes)
        self._result = spot.lowering.local(callee.result) if callee.type != NOTHING else None
        self._builtin = check_builtin(callee) if isinstance(callee, Form) else None
        self._needs = self._builtin.needs if self._builtin else None

    def can(self) -> ir.Block:
        spot, forbidding = self._spot, []
        for one in self._triggers("forbid"):
            if self._callee is self._lowering.checked.turn:
                self._lowering.probes.forbid_turns.add(one.rule)
            noting = [*firing(spot, one.rule, self._arguments), *glimpse(spot, one.rule, self._arguments)]
            forbidding.append(each_time(spot, one, [*noting, ir.Return(build.FALSE)]))
        needs = expression(replace(self._spot, in_prelude=True), self._needs) if self._needs else build.TRUE
        return [*forbidding, ir.Return(needs)]

    def value(self) -> ir.Block:
        assert self._result is not None
        adjusting = [adjustment(self._spot, one, self._result, self._arguments) for one in self._triggers("adjust")]
        return [self._keep(self._run(self._lowering.function(self._callee, "core"))), *adjusting, self._leave()]

    def action(self) -> ir.Block:
        """The order is: `forbid`, `before`, `instead` offers, `instead`, the action, `after`."""
        spot, lowering = self._spot, self._lowering
        opening = self._blank_result()
        if self._triggers("forbid") or self._needs:
            asking, refusal = refusing(spot, self._triggers("forbid"), self._arguments)
            forbidden = build.negation(self._run(lowering.function(self._callee, "can")))
            opening += [*asking, build.when(forbidden, [*refusal, self._leave()])]
        opening += [self._expiry(one) for one in self._triggers("until before")]
        closing = list(self._in_stages("after"))
        closing += block(replace(spot, in_prelude=True), self._builtin.afterwards) if self._builtin else []
        closing += [self._expiry(one) for one in self._triggers("until end_of")]
        for one in self._triggers("until after"):  # Only a card that was in force before the action began ends with it.
            assert one.card and one.card.way
            waiting = lowering.prelude("in_force_as", copies(one.card), build.text(one.card.way))
            opening.append(ir.Assign(armed := ir.Local("in_force", list_of(CARD)), waiting))
            closing.append(self._expiry(one, armed))

        inner = self._replacements()
        core: list[ir.Statement] = [self._keep(self._run(inner))]
        for stage in reversed(self._stages("instead")):
            if offers := [one for one in stage if one.offer]:
                taken = ir.Local("replaced", SWITCH)
                core = [
                    *self._round(replace(spot, replaced=inner), offers, taken),
                    build.when(build.negation(taken), core),
                ]
        middle = [*self._in_stages("before"), *core]
        stopped = lowering.checked.context.stopped
        tracked = self._callee.key in stopped or bool(self._triggers("during"))
        if tracked or (stopped and closing):
            return [*opening, *self._guarded(middle, closing, tracked), self._leave()]
        return [*opening, *middle, *closing, self._leave()]

    def _triggers(self, timing: str) -> list[t.Trigger]:
        found = self._lowering.checked.context.triggers.get(self._callee, ())
        return sorted((one for one in found if one.timing == timing), key=lambda one: one.order)

    def _stages(self, timing: str) -> list[list[t.Trigger]]:
        return [list(stage) for _, stage in groupby(self._triggers(timing), key=lambda one: one.order[0])]

    def _run(self, function: ir.Function) -> ir.Expr:
        return build.call(function, self._arguments)

    def _keep(self, call: ir.Expr) -> ir.Statement:
        return ir.Assign(self._result, call) if self._result and call.type != NOTHING else ir.Do(call)

    def _leave(self) -> ir.Statement:
        return ir.Return(self._result or ir.NO_VALUE)

    def _blank_result(self) -> list[ir.Statement]:
        return [ir.Assign(self._result, build.blank(self._result.type))] if self._result else []

    def _expiry(self, until: t.Trigger, among: ir.Expr | None = None) -> ir.Statement:
        assert until.card is not None
        expire = self._lowering.prelude("expire", self._lowering.local(until.card.this))
        return each_time(self._spot, until, [ir.Do(expire, Origin(until.place, until.rule))], among=among)

    def _replacements(self) -> ir.Function:
        """The action as its `instead` triggers leave it. The last is the outermost."""
        lowering, callee = self._lowering, self._callee
        inner = lowering.function(callee, "core")
        for one in self._triggers("instead"):
            if not one.offer:
                replacing = self._keep(run_trigger(replace(self._spot, replaced=inner), callee, one))
                body = [*self._blank_result(), each_time(self._spot, one, [replacing, self._leave()])]
                body += [self._keep(self._run(inner)), self._leave()]
                inner = ir.Function(lowering.unique(f"{callee.key}/instead"), self._arguments, callee.type, body)
        return inner

    def _in_stages(self, timing: str) -> Iterator[ir.Statement]:
        for stage in self._stages(timing):
            for one in stage:
                if not one.offer:
                    yield each_time(self._spot, one, [self._keep(run_trigger(self._spot, self._callee, one))])
            if offers := [one for one in stage if one.offer]:
                yield from self._round(self._spot, offers, None)

    def _round(self, spot: Spot, offers: Sequence[t.Trigger], taken: ir.Local | None) -> ir.Block:
        """With `taken` the round ends at the first offer that is carried out, and that says whether one was."""
        result = result_in(spot, self._callee, offers[0].timing)
        cell = ir.Local("cell", Type("array", result.type)) if result else None
        once = build.TRUE if taken else build.FALSE
        run = spot.lowering.prelude("offer_round", site_of(OFFERS), finder(spot, self._callee, offers, cell), once)
        running = ir.Assign(taken, run) if taken else ir.Do(run)
        if result is None or cell is None:
            return [running]
        making = ir.Assign(cell, ir.Op("new_array", [build.blank(list_of(result.type))], cell.type))
        return [making, build.do("push", cell, result), running, ir.Assign(result, build.first(cell))]

    def _guarded(self, middle: ir.Block, closing: ir.Block, tracked: bool) -> ir.Block:
        """Lets a `stop` pass through the action, but only once its `after` triggers have run.

        One that is `tracked` is among the running actions meanwhile, where `stop` and questions can find it.
        """
        variables = {name: ir.Global(name, prelude_type(type)) for name, type in TURN_GLOBALS.items()}
        saved = {name: ir.Local(name, variable.type) for name, variable in variables.items()}
        depth, target = build.length(saved["running"]), ir.Local("stop_at", NUMBER)
        entering: list[ir.Statement] = [ir.Assign(saved[name], variable) for name, variable in variables.items()]
        if tracked:
            offers = self._triggers("during")
            find = finder(self._spot, self._callee, offers) if offers else build.NULL
            frame = build.text(self._callee.key), build.packed(self._arguments), find
            entering.append(ir.Do(self._lowering.prelude("enter", *frame)))
        leaving = [ir.Store(saved[name], variable) for name, variable in variables.items()]
        onward = build.when(ir.Op("less", [target, depth], SWITCH), [build.do("unwind", target)])
        return [*entering, ir.Assign(target, depth), ir.Catch(target, middle), *leaving, *closing, onward]
