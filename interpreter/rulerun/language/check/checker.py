"""Checks a whole ruleset, section by section."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from rulerun.engine.limits import MOST_SLOTS, MOST_THINGS
from rulerun.language.check import tree as t
from rulerun.language.check.cards import CardChecker
from rulerun.language.check.checked import Checked, Expectation, Snippet
from rulerun.language.check.expressions import check, check_value, expect, formula
from rulerun.language.check.limits import limit_action
from rulerun.language.check.scope import Context, Scope, binding, bindings
from rulerun.language.check.statements import effect
from rulerun.language.check.triggers import Holder, QuestionTriggers, check_trigger, unchecked
from rulerun.language.check.warnings import add_warnings
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.declarer import declare_all
from rulerun.language.declare.kinds import TooManyThings
from rulerun.language.declare.reader import read_declarations
from rulerun.language.declare.report import Report
from rulerun.language.declare.symbol_table import CALLEES, SymbolTable
from rulerun.language.symbols import Callee, State, Variable
from rulerun.language.syntax import tree as s
from rulerun.language.syntax.comments import folded_comments
from rulerun.language.syntax.parser import parse_formula
from rulerun.language.types import NOTHING, NUMBER, PLAYER, SPACE, SWITCH, UNKNOWN
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.document import Document
from rulerun.ruleset.nodes import Node

_COMPARISONS = ("==", "!=", "<", ">", "<=", ">=", "in", "is")


def check_ruleset(document: Document, snippets: Mapping[str, Snippet] | None = None) -> Checked:
    """What a game gained after format 1 is left out if it cannot work with a person's changes, and all else can."""
    left_out: set[str] = set()
    first = checked = _check_with_comments(document, snippets or {}, left_out)
    while not checked.sound and (faulty := set(_later_entries_at_fault(checked))):
        checked = _check_with_comments(document, snippets or {}, left_out := left_out | faulty)
    return checked if checked.sound else first


def _check_with_comments(document: Document, snippets: Mapping[str, Snippet], left_out: set[str]) -> Checked:
    """Format 1 lets a comment run on over folded lines. Where the rules need that to load, it does, with a warning."""
    checked = _check(document, snippets, left_out, set())
    report = checked.declared.report
    for folded in (_with_faults(report.unfolded, report), report.unfolded):
        if folded and checked.declared.report.faulty_at:
            again = _check(document, snippets, left_out, folded)
            if no_better := _with_faults(folded, again.declared.report):
                again = _check(document, snippets, left_out, folded - no_better)
            if len(again.declared.report.faulty_at) < len(checked.declared.report.faulty_at):
                checked = again
    for place in sorted(_hiding_comments(checked.declared.report.left_folded), key=report.order):
        message = "this comment hides the lines below it, which have a fault; write | after the key to have them read"
        checked.declared.report.warn(place, "hidden-lines", f"{message}, or start each with #")
    return checked


def _hiding_comments(nodes: Iterable[Node]) -> set[Place]:
    return {node.place_of(folded_comments(node)[0].start) for node in nodes}


def _with_faults(nodes: Iterable[Node], report: Report) -> set[Node]:
    faulty = {(place.source, place.line) for place in report.faulty_at}
    return {node for node in nodes if any((node.place.source, line) in faulty for line in _lines_of(node))}


def _lines_of(node: Node) -> range:
    return range(node.place.line, _last_line(node) + 1)


def _later_entries_at_fault(checked: Checked) -> Iterator[str]:
    declared = checked.declared
    if all(layer.source.name in declared.document.ages.bundled for layer in declared.document.layers):
        return
    entries = sorted(declared.ruleset.entries(), key=lambda entry: (entry.place.line, entry.place.column))
    sources = {entry.place.source for entry in entries if entry.age == "later"}
    for place in (place for place in declared.report.faulty_at if place.source in sources):
        above = [one for one in entries if one.place.source == place.source and _is_before(one.place, place)]
        if above and above[-1].age == "later" and place.line <= _last_line(above[-1].node):
            yield above[-1].path


def _is_before(one: Place, other: Place) -> bool:
    return (one.line, one.column) <= (other.line, other.column)


def _last_line(node: Node) -> int:
    inner = node.entries.values() or (node.value if isinstance(node.value, list) else ())
    return max([node.place_of(len(node.written)).line if node.runs else node.place.line, *map(_last_line, inner)])


def _check(document: Document, snippets: Mapping[str, Snippet], left_out: set[str], folded: set[Node]) -> Checked:
    report, ruleset = Report(document, left_folded=folded), read_declarations(document, left_out)
    symbols = SymbolTable(report, document.ages)
    checked = Checked(Declared(document, ruleset, report, symbols), Context(report, symbols))
    try:
        declare_all(checked.declared)
        _check_rules(checked)
        checked.snippets = {name: _check_snippet(checked.context, snippet) for name, snippet in snippets.items()}
    except TooManyThings as excess:
        message = f"a game may have at most {MOST_THINGS:,} spaces, pieces, cards, tiles and dice"
        report.error(excess.place, "too-large", message)
        return checked
    except RecursionError:
        place = ruleset.section_places.get("values", ruleset.place)
        report.error(place, "too-large", "these values are built on each other too deeply")
        return checked
    _find_engine_calls(checked)
    if checked.sound:
        world, score = checked.declared.world, checked.score and checked.context.definitions.get(checked.score)
        world.cards_change = checked.context.cards_change
        entries = checked.declared.ruleset.values.values()
        if score and any(entry.path == score.rule.path and entry.shown is not False for entry in entries):
            world.scoring, world.scored_state = score.rule.about, checked.scored_state()
        _lay_out(checked.declared)
    if checked.sound:
        add_warnings(checked)
    return checked


def _check_rules(checked: Checked) -> None:
    declared, context, ruleset = checked.declared, checked.context, checked.declared.ruleset
    context.fields = declared.world.fields
    values = {declared.callees[one.path]: one for one in ruleset.values.values() if one.path in declared.callees}
    context.unchecked_values = {callee: entry for callee, entry in values.items() if not entry.broken}
    for value in values:
        check_value(context, value)

    cards = [CardChecker(context, declared, one) for one in d.members(ruleset.cards) if one.path in declared.kinds]
    triggers = [*(one for card in cards for one in card.triggers), *unchecked(context, ruleset.triggers, Holder())]
    askers = {*ruleset.actions, *ruleset.triggers, *ruleset.spaces, *(card.id for card in d.members(ruleset.cards))}
    on_questions = QuestionTriggers(context, askers)
    context.adjust_question = on_questions.adjust
    triggers = [trigger for trigger in triggers if not on_questions.takes(trigger)]

    for action in ruleset.actions.values():
        if (callee := declared.callees.get(action.path)) and not action.broken:
            result = callee.result if callee.type != NOTHING else None
            context.definitions[callee] = _check_effect(context, action, callee.takes, result, action.body)
            if action.limit:
                limit_action(context, action, action.limit, callee)
    for space in ruleset.spaces.values():
        if space.land and not space.broken:
            takes = Variable("who", PLAYER), Variable("space", SPACE)
            context.lands[declared.kinds[space.path]] = _check_effect(context, space, takes, None, space.land)
    for card in cards:
        card.check()
    for trigger in triggers:
        check_trigger(context, ruleset, trigger)
    on_questions.report_strays()
    for figure in ruleset.figures.values():
        if figure.body and not figure.broken:
            checked.figures[figure.id] = _check_figure(context, figure.body)
    for fact in ruleset.facts.values():
        if fact.body and not fact.broken:
            checked.facts[fact.id] = t.Formula(
                formula(Scope(context, None), fact.body, SWITCH, "a fact"), fact.body.place
            )


def _check_effect(
    context: Context, entry: d.Declaration, takes: tuple[Variable, ...], result: Variable | None, body: Node | None
) -> t.Definition:
    rule, parameters = context.rule_of(entry), bindings(takes)
    local = parameters | ({"result": binding(result)} if result else {})
    return t.Definition(rule, takes, effect(Scope(context, rule, local=local, parameters=parameters), body))


def _check_figure(context: Context, written: Node) -> t.Formula:
    value = formula(Scope(context, None), written, what="a figure")
    if value.type not in (NUMBER, SWITCH) and not value.type.unknown:
        context.report.error(
            written.place, "wrong-type", f"a figure is a number or true or false, not {value.type.spoken}"
        )
    return t.Formula(value, written.place)


def _check_snippet(context: Context, snippet: Snippet) -> t.Definition | Expectation:
    node = snippet.node
    scope = Scope(context, rule := context.rule("scenarios.scenario", "", node.name_place), node)
    if snippet.sort == "effect":
        return t.Definition(rule, (), effect(scope, node))
    if (tree := context.report.parsed(node, parse_formula)) is None:
        return Expectation(t.Formula(t.INVALID, node.place), ())
    scope = scope.looking("an expectation")
    operands = tree.operands if isinstance(tree, s.Operation) and tree.word.text in _COMPARISONS else ()
    sides = tuple(check(scope, side) for side in operands)
    return Expectation(t.Formula(expect(scope, tree, SWITCH), node.place), sides)


def _find_engine_calls(checked: Checked) -> None:
    """Finds `setup`, `turn` and `score`. If a game gains a `setup` beside a person's own, both run."""
    symbols, report, ruleset = checked.declared.symbols, checked.declared.report, checked.declared.ruleset

    def named(name: str, sort: str) -> list[Callee]:
        found = (one for one in symbols.within(CALLEES) if one.name == name and isinstance(one, Callee))
        return sorted((one for one in found if one.sort == sort), key=lambda one: one.age == "later")

    checked.setups, turns = named("setup", "action")[::-1], named("turn", "action")[:1]
    checked.turn = turns[0] if turns else None
    scores = (one for one in named("score", "value") if (one.type, *(p.type for p in one.takes)) == (NUMBER, PLAYER))
    checked.score = next(scores, None)
    if not turns and report.whole:
        place = ruleset.section_places.get("actions", ruleset.place)
        report.missing(place, "no-turn", "every game needs an action called", "turn", [])
    for callees, takes, example in ((checked.setups, [], "no parameters"), (turns, [PLAYER], "'takes: {who: player}'")):
        for callee in callees:
            types = [parameter.type for parameter in callee.takes]
            if callee.place and not callee.broken and types != takes and UNKNOWN not in types:
                report.error(callee.place, "wrong-arguments", f"'{callee.name}' must have {example}")


def _lay_out(declared: Declared) -> None:
    world, report = declared.world, declared.report
    if sum(len(world.fields_of(thing)) for thing in world.things()) <= MOST_SLOTS:
        world.lay_out()
        return
    places = [one.place for one in declared.symbols.declared() if isinstance(one, State) and one.place]
    message = f"a game may keep at most {MOST_SLOTS:,} pieces of state in all"
    report.error(max(places, key=report.order, default=declared.ruleset.place), "too-large", message)
