"""Wires triggers into the actions and values that they name. What nothing hooks stays a plain call."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from rulerun.engine import asking
from rulerun.engine.faults import Stop
from rulerun.engine.program import Offer
from rulerun.language import tree as t
from rulerun.language.names import Callee, Hook
from rulerun.language.tree import Routine, Var


def each_time(hook: Hook, body: Sequence[t.Statement], copies: t.Expr | None = None) -> list[t.Statement]:
    """Runs the body if the hook's condition holds; for a rule on a card, once for each copy of which it does."""
    tested = t.when(hook.test, body, hook.origin)
    if hook.copies is None:
        return [tested]
    return [t.Block(t.py("for {0} in {1}", hook.this, copies or t.Const(hook.copies)), [tested], hook.origin)]


def _hooks(callee: Callee, timing: str) -> list[Hook]:
    return sorted((hook for hook in callee.hooks if hook.timing == timing), key=lambda hook: hook.order)


def _lines(hooks: Sequence[Hook]) -> list[t.Statement]:
    return [line for hook in hooks for line in each_time(hook, hook.body)]


def offers(hooks: Sequence[Hook]) -> tuple[Offer, ...]:
    return tuple(hook.offer for hook in hooks if hook.offer)


def during_offers(callee: Callee) -> tuple[Offer, ...]:
    return offers(_hooks(callee, "during"))


def wire_value(callee: Callee) -> None:
    if hooks := _hooks(callee, "adjust"):
        start = t.assign(callee.result, t.Call(callee.core, callee.variables))
        callee.entry.body = [start, *_lines(hooks), t.give(callee.result)]
    else:
        callee.entry.stands_for(callee.core)


def wire_action(callee: Callee, stops_exist: bool, needs: t.Expr | None, afterwards: Sequence[t.Statement]) -> None:
    """`needs` and `afterwards` are a built-in's own condition and last word."""
    variables, result = callee.variables, callee.result
    forbids = _hooks(callee, "forbid")
    callee.can.body = [*_lines(forbids), t.give(needs or t.Const(True))]
    if not forbids and not needs:
        callee.can.expand = lambda arguments: (
            t.listed([*arguments, t.Const(True)], "({},)[-1]") if arguments else t.Const(True)
        )
    inner = _instead_chain(callee)
    tracked = callee.stoppable or bool(during_offers(callee))
    if not (tracked or needs or afterwards or any(hook.timing != "instead" or hook.offer for hook in callee.hooks)):
        callee.entry.stands_for(inner)
        return

    blank = t.Const(callee.gives.blank if callee.gives else None)
    opening: list[t.Statement] = [t.assign(result, blank)]
    if forbids or needs:
        opening.append(t.when(t.py("not {0}", t.Call(callee.can, variables)), [t.give(result)]))
    opening += _lines(_hooks(callee, "until before"))
    closing = [*_in_stages(callee, "after"), *afterwards, *_lines(_hooks(callee, "until end_of"))]
    for hook in _hooks(callee, "until after"):
        opening.append(t.assign(armed := Var(), t.run(asking.in_force, t.Const(hook.copies), t.Const(hook.way))))
        closing += each_time(hook, hook.body, armed)

    core: list[t.Statement] = [t.assign(result, t.Call(inner, variables))]
    for hooks in reversed(_stages(_hooks(callee, "instead"))):
        if offers(hooks):
            asked = t.assign(t.py("{0}, {1}", replaced := Var(), result), _round(callee, hooks, once=True))
            core = [asked, t.when(t.py("not {0}", replaced), core)]
    middle = [*_in_stages(callee, "before"), *core]
    if tracked or (stops_exist and closing):
        middle, closing = _guarded(callee, middle, closing, tracked)
    callee.entry.body = [*opening, *middle, *closing, t.give(result)]


def _instead_chain(callee: Callee) -> Routine:
    inner = callee.core
    hooks = _hooks(callee, "instead")
    for hook in hooks:
        if hook.inner and not hook.offer:
            hook.inner.stands_for(inner)
            blank = t.assign(callee.result, t.Const(callee.gives.blank if callee.gives else None))
            inner = Routine(callee.variables, [blank, *_lines([hook]), t.give(t.Call(inner, callee.variables))])
    for hook in hooks:
        if hook.inner and hook.offer:
            hook.inner.stands_for(inner)
    return inner


def _stages(hooks: Sequence[Hook]) -> list[list[Hook]]:
    return [list(stage) for _, stage in groupby(hooks, key=lambda hook: hook.order[0])]


def _round(callee: Callee, hooks: Sequence[Hook], once: bool) -> t.Expr:
    moment = t.tuple_of([*callee.variables, callee.result])
    return t.Wait(t.run(asking.offer_round, t.Const(offers(hooks)), moment, t.Const(once)))


def _in_stages(callee: Callee, timing: str) -> Iterator[t.Statement]:
    for hooks in _stages(_hooks(callee, timing)):
        yield from _lines([hook for hook in hooks if not hook.offer])
        if offers(hooks):
            yield t.assign(callee.result, t.py("{0}[1]", _round(callee, hooks, once=False)))


def _guarded(
    callee: Callee, middle: list[t.Statement], closing: list[t.Statement], tracked: bool
) -> tuple[list[t.Statement], list[t.Statement]]:
    """Lets a `stop` pass through the action, but only once its `after` triggers have run."""
    depth, stopped, caught = Var(), Var(), Var()
    guarded: list[t.Statement] = [
        t.assign(stopped, t.NOTHING),
        t.Block(t.py("try"), middle),
        t.Block(t.py("except {0} as {1}", t.Const(Stop), caught), [t.assign(stopped, t.py("{0}.depth", caught))]),
    ]
    onward = t.py("{0} is not None", stopped)
    if tracked:
        running = t.tuple_of([t.Const(callee.key), *callee.variables])
        entered = [t.assign(depth, t.py("len(g.running)")), t.Line(t.py("g.running.append({0})", running))]
        guarded = [*entered, *guarded, t.Block(t.py("finally"), [t.Line(t.py("del g.running[{0}:]", depth))])]
        onward = t.py("{0} and {1} < {2}", onward, stopped, depth)
    return guarded, [*closing, t.when(onward, [t.Line(t.py("raise {0}({1})", t.Const(Stop), stopped))])]
