"""Lowers a checked ruleset to one module of IR."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from rulerun.engine.program import Origin, Rule
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked, Expectation
from rulerun.language.check.prelude import check_builtin
from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir
from rulerun.language.ir.module import Module, Purpose
from rulerun.language.ir.simplify import simplify
from rulerun.language.lower.charges import charge_for_calls
from rulerun.language.lower.conditions import firing, glimpse
from rulerun.language.lower.expressions import expression, expressions
from rulerun.language.lower.generated import GENERATED
from rulerun.language.lower.lowering import Job, Lowering, Spot, instance_for, prelude_form
from rulerun.language.lower.probes import Probes
from rulerun.language.lower.statements import block
from rulerun.language.lower.wiring import Wiring
from rulerun.language.symbols import Callee
from rulerun.language.types import NOTHING, PACKED, Type, prelude_type

# Each export's name in the prelude, and what it takes.
_TURNS = {"play_turn": ("play_turn",), "pass_turn": ("pass_turn",)}
_VIEWS = {
    "sees_cards": ("sees", "player", "zone of card"),
    "sees_tiles": ("sees", "player", "zone of tile"),
    "card_is_face_up": ("is_face_up", "player", "card"),
    "tile_is_face_up": ("is_face_up", "player", "tile"),
    "spaces_of": ("listed", "board"),
    "neighbours": ("neighbours", "space"),
    "placing": ("placing", "tile"),
    "exit_at": ("exit_at", "placing", "number"),
    "column_if_laid": ("column_if_laid", "placing", "space"),
    "row_if_laid": ("row_if_laid", "placing", "space"),
}
_EXPORTS: dict[Purpose, Mapping[str, tuple[str, ...]]] = {
    "watched": {**_TURNS, **_VIEWS},
    "unwatched": {
        **_TURNS,
        "play_until": ("play_until", "number"),
        "simple_answer": ("simple_answer", "switch", "number", "formula of list of number"),
    },
    "search": {
        **_TURNS,
        "begin_playout": ("begin_playout", "number", "number"),
        "learn": ("learn", "list of player", "switch"),
    },
}


def lower(checked: Checked, purpose: Purpose, probes: Probes | None = None) -> Module:
    assert checked.sound
    lowering = Lowering(checked, purpose, probes)
    module = Module(checked.declared.world, tuple(checked.rules.values()), purpose, readings=lowering.readings)
    for export, (name, *takes) in _EXPORTS[purpose].items():
        types = tuple(map(prelude_type, takes))
        module.exports[export] = lowering.function(instance_for(prelude_form(name, types), types), "entry")
    module.exports["play_turn"].may_ask = True
    if checked.score:
        module.exports["score"] = lowering.function(checked.score, "entry")
    module.figures = {id: _formula(Spot(lowering, f"figures.{id}"), one) for id, one in checked.figures.items()}
    if purpose == "unwatched":
        module.facts = {id: _formula(Spot(lowering, f"facts.{id}"), one) for id, one in checked.facts.items()}
    module.snippets = {name: _snippet(lowering, snippet) for name, snippet in checked.snippets.items()}
    for job in lowering.jobs:
        job.function.body = _body(lowering, job)
    if probes and purpose == "unwatched":
        _keep_counts(module, probes)
    simplify(module)
    charge_for_calls(module)
    return module


def _keep_counts(module: Module, probes: Probes) -> None:
    """An engine makes room for one count for each rule, so each further count gets a rule that stands for nothing."""
    body = [ir.Do(build.call(module.exports["pass_turn"], [])), *probes.after_a_turn()]
    module.exports["pass_turn"] = ir.Function("pass_turn/probed", [], NOTHING, body, in_prelude=True)
    module.rules += tuple(Rule(index, "", "", module.rules[0].place) for index in probes.counts.values())
    module.figures = {}


def _formula(spot: Spot, formula: t.Formula) -> ir.Function:
    value = expression(spot, formula.value)
    return ir.Function(spot.name, [], value.type, [ir.Return(value, spot.origin(formula.place))])


def _snippet(lowering: Lowering, snippet: t.Definition | Expectation) -> ir.Function:
    spot = Spot(lowering, lowering.unique("scenario"))
    if isinstance(snippet, Expectation):
        outcome = build.packed([expression(spot, snippet.test.value), build.packed(expressions(spot, snippet.sides))])
        return ir.Function(spot.name, [], PACKED, [ir.Return(outcome, spot.origin(snippet.test.place))])
    assert not isinstance(snippet.body, t.Formula)
    body = [build.do("reset_steps"), *block(replace(spot, rule=snippet.rule), snippet.body)]
    return ir.Function(spot.name, [], NOTHING, body, may_ask=True)


def _body(lowering: Lowering, job: Job) -> ir.Block:
    function, callee, spot = job.function, job.callee, Spot(lowering, job.function.name)
    definition = lowering.checked.context.definitions.get(callee)
    if job.part == "can":
        body = Wiring(spot, callee).can()
        function.in_prelude = len(body) == 1  # No trigger forbids it.
        return body
    if job.part == "entry":
        function.origin = Origin(definition.rule.place, definition.rule) if definition else None
        return Wiring(spot, callee).action() if callee.sort == "action" else Wiring(spot, callee).value()
    if isinstance(callee, Form):
        return _builtin_body(replace(spot, in_prelude=True, stream=job.stream), function, callee)
    if definition is None:
        function.in_prelude = True  # An option is only a constant.
        return [
            ir.Return(ir.Const(lowering.checked.declared.document.options[callee.path.partition(".")[2]], callee.type))
        ]
    spot = replace(spot, rule=definition.rule)
    if isinstance(definition.body, t.Formula):
        function.origin = spot.origin(definition.body.place)
        value = expression(spot, definition.body.value)
        if definition.rule not in lowering.probes.rules:
            return [ir.Return(value, function.origin)]
        result, counting = (
            ir.Local("result", function.gives),
            build.do("count_firing", build.number(definition.rule.index)),
        )
        report = glimpse(spot, definition.rule, function.takes, [result])
        return [ir.Assign(result, value, function.origin), counting, *report, ir.Return(result)]
    function.origin = spot.origin(definition.rule.place)
    body = [*firing(spot, definition.rule, function.takes), *_with_result(spot, callee, definition.body)]
    if not lowering.watched or definition.rule not in lowering.probes.rules:
        return body
    inner = ir.Function(lowering.unique(function.name), function.takes, function.gives, body, function.origin)
    call = build.call(lowering.reported(definition.rule, inner), function.takes)
    return [ir.Do(call) if function.gives == NOTHING else ir.Return(call)]


def _probed_moves(lowering: Lowering, thing: ir.Local) -> ir.Block:
    lines, probes = [], lowering.probes
    for kind, rule in probes.kinds.items():
        if kind.of == thing.type.name:
            noting = probes.began(rule, [thing]) if lowering.watched else probes.add_one(rule, "moves")
            type = Type("kind", thing.type)
            lines.append(build.when(build.equal(ir.Attribute(thing, "kind", type), ir.Const(kind, type)), [noting]))
    return lines


def _builtin_body(spot: Spot, function: ir.Function, form: Form) -> ir.Block:
    if spot.stream is None:
        function.in_prelude, function.cached = True, form.builtin.sort == "cached"
    if form.builtin.sort == "generated":
        return GENERATED[form.name](spot, *function.takes)
    match body := check_builtin(form).body:
        case [t.Assign(t.Read(form.result), value)]:
            return [ir.Return(expression(spot, value))]
    moves = _probed_moves(spot.lowering, function.takes[0]) if form.name == "transfer" else []
    return [*moves, *_with_result(spot, form, body)]


def _with_result(spot: Spot, callee: Callee, body: t.Block) -> ir.Block:
    if callee.type == NOTHING:
        return block(spot, body)
    result = spot.lowering.local(callee.result)
    return [ir.Assign(result, build.blank(result.type)), *block(replace(spot, leaving=result), body), ir.Return(result)]
