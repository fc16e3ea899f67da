"""Lowers statements, with a charge of steps for each round of a loop."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.engine.program import Origin
from rulerun.language.check import tree as t
from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir
from rulerun.language.lower import questions
from rulerun.language.lower.expressions import expression, expressions, selection, slot
from rulerun.language.lower.lowering import Spot, Stream
from rulerun.language.lower.probes import RULE
from rulerun.language.symbols import Callee
from rulerun.language.types import NUMBER, PACKED, PLAYER, list_of


def block(spot: Spot, statements: t.Block) -> list[ir.Statement]:
    return [line for statement in statements for line in _statement(spot, statement)]


def _statement(spot: Spot, node: t.Statement) -> ir.Block:
    origin = spot.origin(node.place)
    match node:
        case t.Assign():
            return [_assignment(spot, node, origin)]
        case t.Do(call):
            return [ir.Do(expression(spot, call), origin)]
        case t.Say():
            return [_say(spot, node, origin)] if spot.lowering.watched else []
        case t.Stop(actions):
            return _stop(spot, actions, origin) if actions else [ir.Return(spot.leaving, origin)]
        case t.Break():
            return [ir.Break(origin)]
        case t.If(branches, otherwise):
            return _if(spot, branches, otherwise)
        case t.For(source, body) if spot.stream and source.items.type.name == "stream":
            return _fused_loop(spot.stream, spot.lowering.local(source.variable), block(spot, body))
        case t.For(source, body):
            return _loop(spot.lowering.local(source.variable), selection(spot, source), block(spot, body), origin)
        case t.While(test, body):
            charge = [build.do("charge", build.number(1), origin=origin)] if origin else []
            return [ir.While(expression(spot, test), [*charge, *block(spot, body)], origin)]
        case t.Choose(body=body, otherwise=otherwise):
            return questions.choice(spot, node, block(spot, body), block(spot, otherwise))
        case t.Menu(deeds=deeds, otherwise=otherwise):
            return questions.menu(spot, node, [block(spot, deed.body) for deed in deeds], block(spot, otherwise))
        case t.Race():
            return [questions.race(spot, node)]


def _if(spot: Spot, branches: Sequence[tuple[t.Formula, t.Block]], otherwise: t.Block) -> ir.Block:
    """A branch that can never run is not lowered, so that neither is all that it would call."""
    lowered = []
    for test, body in branches:
        if not isinstance(tested := expression(spot, test.value), ir.Const):
            lowered.append(ir.Branch(tested, block(spot, body), spot.origin(test.place)))
        elif tested.value:
            otherwise = body
            break
    return [ir.If(lowered, block(spot, otherwise))] if lowered else block(spot, otherwise)


def _assignment(spot: Spot, node: t.Assign, origin: Origin | None) -> ir.Statement:
    lowering, target, value = spot.lowering, node.target, expression(spot, node.value)
    bounds = (target.state.least, target.state.most) if isinstance(target, t.StateOf) else (None, None)
    for keep, bound in zip(("max", "min"), bounds, strict=True):
        if bound is not None and target.type == NUMBER:
            limit = lowering.call(bound, []) if isinstance(bound, Callee) else build.number(bound)
            value = lowering.prelude(keep, value, limit)
    if node.limited and None in bounds:
        value = lowering.prelude("bounded", value)
    if isinstance(target, t.Read):
        return ir.Assign(lowering.local(target.variable), value, origin)
    place = slot(spot, target) if isinstance(target, t.StateOf) else ir.Global(target.name, target.type)
    return ir.Store(value, place, origin)


def _say(spot: Spot, node: t.Say, origin: Origin | None) -> ir.Statement:
    rule, place = ir.Const(spot.rule, RULE), build.text(f"{node.place.source.name}:{node.place.line}")
    readers = expression(spot, node.only) if node.only else ir.Const((), list_of(PLAYER))
    to_all = build.FALSE if node.only else build.TRUE
    return build.do("log_line", rule, place, expression(spot, node.text), readers, to_all, origin=origin)


def _loop(local: ir.Local, items: ir.Expr, body: ir.Block, origin: Origin | None) -> ir.Block:
    """A loop in the rules is charged for its rounds before it starts. The prelude charges for its own."""
    if origin is None:
        return [ir.For(local, items, body)]
    held = items if isinstance(items, ir.Local) else ir.Local("items", items.type)
    holding = [] if held is items else [ir.Assign(held, items, origin)]
    return [*holding, build.do("charge", build.length(held), origin=origin), ir.For(local, held, body, origin)]


def _fused_loop(stream: Stream, item: ir.Local, body: ir.Block) -> ir.Block:
    body = [ir.Assign(item, stream.value, stream.origin), *body]
    tested = [build.when(stream.test, body, origin=stream.origin)] if stream.test else body
    return _loop(stream.local, stream.items, tested, stream.origin)


def _stop(spot: Spot, actions: Sequence[tuple[Callee, Sequence[t.Expr]]], origin: Origin | None) -> ir.Block:
    """Unwinds to the outermost of the running actions that are named, if any is running."""
    lowering, lines, depths = spot.lowering, [], []
    for callee, arguments in actions:
        frame, tests = ir.Local("arguments", PACKED), []
        for number, value in enumerate(expressions(spot, arguments)):
            lines.append(ir.Assign(wanted := ir.Local("wanted", callee.takes[number].type), value, origin))
            tests.append(build.equal(ir.Op("unpack", [frame, build.number(number)], wanted.type), wanted))
        fits = spot.formula("stop", build.all_of(tests), origin, frame) if tests else build.NULL
        depths.append(lowering.prelude("depth_of", build.text(callee.key), fits))
    lines.append(ir.Assign(depth := ir.Local("depth", NUMBER), depths[0], origin))
    lines += [ir.Assign(depth, lowering.prelude("min", depth, other), origin) for other in depths[1:]]
    return [*lines, ir.Do(lowering.prelude("stop_at", depth), origin)]
