"""Lowers expressions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulerun.engine.program import Reading
from rulerun.language.builtins.table import HELPERS, Form
from rulerun.language.check import tree as t
from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir
from rulerun.language.lower.lowering import Job, Spot, Stream, free_locals, instance_for
from rulerun.language.syntax.tree import Name
from rulerun.language.types import CARD, NONE, PACKED, TEXT, Type, list_of


def expression(spot: Spot, node: t.Expr) -> ir.Expr:
    lowering = spot.lowering
    match node:
        case t.Constant(value, type):
            return ir.Const(value, type)
        case t.Read(variable):
            return lowering.local(variable)
        case t.Operation(name, arguments, type):
            return lowering.prelude(name, *expressions(spot, arguments), type=type)
        case t.Call(Form() as form, [t.Each(source, value, Type("stream"))], type):
            items, test = _ordered(spot, source)
            return _fused(spot, form, source, items, test, expression(spot, value), type)
        case t.Call(type=type) if node in spot.kept:
            cell, value = spot.kept[node], expression(replace(spot, kept={}), node)
            known = build.first(cell)
            return ir.Cond(build.has_any(known), build.first(known), lowering.prelude("keep", cell, value), type)
        case t.Call(callee, arguments, type, replaced):
            if replaced and spot.replaced:
                return build.call(spot.replaced, expressions(spot, arguments))
            return lowering.call(callee, expressions(spot, arguments), type)
        case t.StateOf():
            return slot(spot, node)
        case t.Attribute(owner, name, type):
            return ir.Attribute(build.not_none(expression(spot, owner)), name, type)
        case t.Logic(operator, arguments):
            return (build.all_of if operator == "and" else build.any_of)(expressions(spot, arguments))
        case t.Either(test, then, otherwise, type):
            if isinstance(tested := expression(spot, test), ir.Const):
                return expression(spot, then if tested.value else otherwise)
            return ir.Cond(tested, expression(spot, then), expression(spot, otherwise), type)
        case t.ListOf(items, type):
            return _limited(spot, ir.New(expressions(spot, items), type))
        case t.Text(parts, type):
            return build.packed(expressions(spot, parts)) if type == PACKED else _text(spot, expressions(spot, parts))
        case t.Each(source, t.Read(variable)) if variable is source.variable and (source.test or source.key):
            return selection(spot, source)
        case t.Each(source, value):
            return _collected(spot, source, *_ordered(spot, source), expression(spot, value))
        case t.WithLets(lets, value, type):
            body = [ir.Assign(lowering.local(variable), expression(spot, named)) for variable, named in lets]
            return build.call(*spot.lifted("let", [], type, [*body, ir.Return(expression(spot, value))]))
        case t.Can(callee, arguments):
            return build.call(lowering.function(callee, "can"), expressions(spot, arguments))
        case t.Global(name, type):
            return ir.Global(name, type)
        case t.Lazy(value):
            return spot.formula("lazy", expression(spot, value), None)
        case t.Invoke(function, arguments, type):
            return ir.Invoke(expression(spot, function), expressions(spot, arguments), type)


def expressions(spot: Spot, nodes: Sequence[t.Expr]) -> list[ir.Expr]:
    return [_noted(spot, node, expression(spot, node)) for node in nodes]


def _noted(spot: Spot, node: t.Expr, lowered: ir.Expr) -> ir.Expr:
    """Keeps the words for a value, in case it turns out to be none. All uses of a name share what it is lowered to."""
    checked = spot.lowering.checked
    if node.type.may_be_none and node in checked.context.written and not isinstance(lowered, ir.Const):
        tree, place = checked.context.written[node]
        shared = isinstance(lowered, ir.Local) or (isinstance(tree, Name) and isinstance(node, t.StateOf))
        spot.lowering.readings[lowered] = Reading(checked.quote(node), None if shared else place)
    return lowered


def _text(spot: Spot, parts: Sequence[ir.Expr]) -> ir.Expr:
    held = [ir.Bind(ir.Local("nothing", CARD), part, CARD) if part.type == NONE else part for part in parts]
    pieces = [spot.lowering.prelude("spelt", part) for part in held]
    text = pieces[0] if len(pieces) == 1 else ir.Op("join_text", [ir.New(pieces, list_of(TEXT))], TEXT)
    return text if spot.in_prelude else spot.lowering.prelude("limited_text", text)


def slot(spot: Spot, node: t.StateOf) -> ir.Load:
    owner = _noted(spot, node.owner, build.not_none(expression(spot, node.owner))) if node.owner else None
    return ir.Load(owner, node.state.offset, node.state.name, node.type)


def selection(spot: Spot, source: t.ItemSource) -> ir.Expr:
    """The list of the items that pass a source's test, in the order of its key."""
    items = expression(spot, source.items)
    if source.test:
        items = _collected(spot, source, items, expression(spot, source.test), spot.lowering.local(source.variable))
    if source.key is None:
        return items
    held = ir.Local("items", items.type)
    keys = _collected(spot, source, held, None, expression(spot, source.key))
    return ir.Op("sorted_by", [ir.Bind(held, items, items.type), keys], items.type)


def _ordered(spot: Spot, source: t.ItemSource) -> tuple[ir.Expr, ir.Expr | None]:
    """What to loop over, and what is left to test in the loop."""
    if source.key:
        return selection(spot, source), None
    return expression(spot, source.items), expression(spot, source.test) if source.test else None


def _collected(spot: Spot, source: t.ItemSource, items: ir.Expr, test: ir.Expr | None, value: ir.Expr) -> ir.Expr:
    return _limited(spot, _fused(spot, HELPERS["collect"][0], source, items, test, value, Type("list", value.type)))


def _limited(spot: Spot, made: ir.Expr) -> ir.Expr:
    """A new list of lists is held to the limit on all that it holds."""
    nested = made.type.item is not None and made.type.item.name == "list"
    return spot.lowering.prelude("limited", made, type=made.type) if nested and not spot.in_prelude else made


def _fused(
    spot: Spot, form: Form, source: t.ItemSource, items: ir.Expr, test: ir.Expr | None, value: ir.Expr, gives: Type
) -> ir.Expr:
    """Calls a copy of a fused built-in, in whose loop the test and the value stand."""
    lowering, form = spot.lowering, instance_for(form, (Type("stream", value.type),))
    stream = Stream(
        lowering.local(source.variable), ir.Local("items", items.type), test, value, spot.origin(source.place)
    )
    captured = free_locals([test or value, value], [stream.local])
    name = lowering.unique(f"{spot.name}/{form.name}")
    function = ir.Function(name, [stream.items, *captured], gives, in_prelude=spot.in_prelude)
    lowering.jobs.append(Job(function, form, "core", stream))
    return build.call(function, [items, *captured])
