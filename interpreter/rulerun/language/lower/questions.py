"""Lowers choices, menus and races to calls of the prelude, with closures for the parts that are worked out later."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulerun.engine.program import Origin, Site
from rulerun.language.check import tree as t
from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir
from rulerun.language.lower.conditions import adjustment
from rulerun.language.lower.expressions import expression, expressions
from rulerun.language.lower.lowering import Spot
from rulerun.language.symbols import Variable
from rulerun.language.types import NUMBER, PLAYER, SWITCH, Type, list_of


def site_of(site: Site) -> ir.Const:
    return ir.Const(site, Type("site"))


def ask(spot: Spot, question: t.Question) -> ir.Expr:
    """The call that asks. It gives a list of the one answer, or of none."""
    origin, variable = spot.origin(question.place), spot.lowering.local(question.variable)
    calls = _same_for_all(spot, question.prefer.value, {question.variable}) if question.prefer else ()
    cells = {call: ir.Local("kept", Type("array", list_of(call.type))) for call in calls}
    # The options are listed anew whenever an offer may have changed the game.
    forgetting = [
        build.do("set_at", cell, build.number(0), build.blank(list_of(one.type))) for one, cell in cells.items()
    ]
    options: ir.Block = [*forgetting, ir.Return(_adjusted(spot, question.choices), origin)]
    choices = spot.closure("choices", "formula", list_of(variable.type), options)
    made: dict[ir.Expr, ir.Expr] = {
        cell: ir.Bind(cell, spot.lowering.prelude("new_cell", build.blank(list_of(one.type))), cell.type)
        for one, cell in cells.items()
    }
    choices = ir.Closure(choices.function, [made.get(one, one) for one in choices.arguments], choices.type)
    hint: ir.Expr = build.NULL
    if question.prefer:
        worth = _adjusted(replace(spot, kept=cells), question.prefer)
        hint = spot.formula("prefer", worth, _origin_of(spot, question.prefer.value) or origin, variable)
    label: ir.Expr = build.NULL
    if question.label and spot.lowering.watched:
        label = spot.formula("label", expression(spot, question.label), origin, variable)
    parts = _parts(spot, question, choices, hint, label, origin)
    if question.bounds is None:
        return spot.lowering.prelude("choose", site_of(question.site), *parts)
    sites = (site_of(replace(question.site, optional=may_end)) for may_end in (False, True))
    may = ir.Const(question.site.optional, SWITCH)
    return spot.lowering.prelude("choose_several", *sites, *parts, *expressions(spot, question.bounds), may)


def _origin_of(spot: Spot, part: t.Expr) -> Origin | None:
    """For a part of a question that has a line of its own."""
    written = spot.lowering.checked.context.written.get(part)
    return spot.origin(written[1]) if written else None


def _same_for_all(spot: Spot, node: t.Expr, varying: set[Variable]) -> Iterator[t.Call]:
    """The calls of the ruleset's values in a hint that give the same for every option, and so are made once."""
    if isinstance(node, t.Each):
        varying = varying | {node.source.variable}
    elif isinstance(node, t.WithLets):
        varying = varying | {variable for variable, _ in node.lets}
    is_value = isinstance(node, t.Call) and node.callee in spot.lowering.checked.context.definitions
    varies = any(isinstance(part, t.Read) and part.variable in varying for part in t.walk(node))
    if isinstance(node, t.Call) and is_value and not varies and "none" not in str(node.type):
        yield node
    else:
        for part in t.within(node):
            yield from _same_for_all(spot, part, varying)


def choice(spot: Spot, node: t.Choose, body: ir.Block, otherwise: ir.Block) -> ir.Block:
    """To choose none, where that is among the options, is to pass."""
    asking, variable = ask(spot, node.question), spot.lowering.local(node.chosen)
    chosen = ir.Local("chosen", asking.type)
    tests = [build.has_any(chosen)]
    if variable.type.may_be_none:
        tests.append(build.negation(build.equal(build.first(chosen), build.NULL)))
    acting = build.when(build.all_of(tests), [ir.Assign(variable, build.first(chosen)), *body], otherwise)
    return _answered(spot, node, asking, chosen, [acting])


def _answered(spot: Spot, node: t.Choose | t.Menu, asking: ir.Expr, chosen: ir.Local, acting: ir.Block) -> ir.Block:
    """Asks, and acts on what is `chosen`. Of those who choose at once, all answer before anything is done."""
    lowering, origin = spot.lowering, spot.origin(node.place)
    if node.everyone is None:
        return [ir.Assign(chosen, asking, origin), *acting]
    who, players = lowering.local(node.everyone.who), ir.Local("choosers", list_of(PLAYER))
    answers, position = ir.Local("answers", list_of(chosen.type)), ir.Local("position", NUMBER)
    each = spot.closure("sealed", "effect", asking.type, [ir.Return(asking, origin)], who)
    taking = [
        ir.Assign(who, ir.Op("at", [players, position], PLAYER)),
        ir.Assign(chosen, ir.Op("at", [answers, position], chosen.type)),
    ]
    positions = ir.Op("numbers", [build.number(0), build.length(players)], list_of(NUMBER))
    return [
        ir.Assign(players, lowering.prelude("choosers_among", expression(spot, node.everyone.players)), origin),
        ir.Assign(answers, lowering.prelude("choose_at_once", players, each), origin),
        ir.For(position, positions, [*taking, *acting], origin),
    ]


def menu(spot: Spot, node: t.Menu, bodies: Sequence[ir.Block], otherwise: ir.Block) -> ir.Block:
    """A menu is a choice among the numbers of its deeds."""
    origin, deed, numbers = spot.origin(node.place), ir.Local("deed", NUMBER), list_of(NUMBER)

    def by_deed(name: str, values: Sequence[t.Expr]) -> ir.Expr:
        *most, last = [[ir.Return(expression(spot, value), _origin_of(spot, value) or origin)] for value in values]
        return spot.closure(name, "formula", values[0].type, [_switch(deed, most, last)] if most else last, deed)

    found = ir.Local("found", numbers)
    lines: list[ir.Statement] = [ir.Assign(found, build.blank(numbers))]
    for number, one in enumerate(node.deeds):
        adding = ir.Assign(found, ir.Op("concat", [found, ir.Const((number,), numbers)], numbers))
        lines.append(build.when(expression(spot, one.test), [adding], origin=_origin_of(spot, one.test) or origin))
    choices = spot.closure("deeds", "formula", numbers, [*lines, ir.Return(found)])
    hint = by_deed("prefer", [one.prefer for one in node.deeds])
    labels = [one.label for one in node.deeds] if spot.lowering.watched else None
    parts = _parts(spot, node, choices, hint, by_deed("label", labels) if labels else build.NULL, origin)
    asking, chosen = spot.lowering.prelude("choose", site_of(node.site), *parts), ir.Local("chosen", numbers)
    picked = ir.Cond(build.has_any(chosen), build.first(chosen), build.number(-1), NUMBER)
    return _answered(spot, node, asking, chosen, [ir.Assign(deed, picked), _switch(deed, bodies, otherwise)])


def race(spot: Spot, node: t.Race) -> ir.Statement:
    lowering, origin = spot.lowering, spot.origin(node.place)
    racers, tries, seconds = expressions(spot, [node.racers, node.tries, node.seconds])
    trying = [ir.Return(expression(spot, node.attempt), origin)]
    attempt = spot.closure("try", "effect", SWITCH, trying, lowering.local(node.racer))
    prompt = _prompt(spot, node.prompt, origin)
    run = lowering.prelude("run_race", build.text(node.name), racers, tries, seconds, prompt, attempt)
    return ir.Assign(lowering.local(node.result), run, origin)


def _parts(
    spot: Spot, node: t.Question | t.Menu, choices: ir.Closure, hint: ir.Expr, label: ir.Expr, origin: Origin | None
) -> list[ir.Expr]:
    return [_adjusted(spot, node.chooser), choices, hint, _wording(spot, node, origin), label]


def _wording(spot: Spot, node: t.Question | t.Menu, origin: Origin | None) -> ir.Expr:
    """Gives the words of the question and those of passing, each with no parts if the rule has none."""
    if not spot.lowering.watched or not (node.prompt or node.passing):
        return build.NULL
    both = [expression(spot, words) if words else build.packed([]) for words in (node.prompt, node.passing)]
    return spot.formula("asking", build.packed(both), origin)


def _prompt(spot: Spot, words: t.Expr | None, origin: Origin | None) -> ir.Expr:
    return spot.formula("asking", expression(spot, words), origin) if words and spot.lowering.watched else build.NULL


def _switch(number: ir.Local, bodies: Sequence[ir.Block], otherwise: ir.Block) -> ir.If:
    return ir.If([ir.Branch(build.equal(number, build.number(n)), body) for n, body in enumerate(bodies)], otherwise)


def _adjusted(spot: Spot, part: t.Adjusted) -> ir.Expr:
    value, it = expression(spot, part.value), spot.lowering.local(part.it)
    if not part.triggers:
        return value
    body = [adjustment(spot, trigger, it, spot.lowering.locals(part.known)) for trigger in part.triggers]
    function, captured = spot.lifted("adjusted", [it], it.type, [*body, ir.Return(it)])
    return build.call(function, [*captured, value])
