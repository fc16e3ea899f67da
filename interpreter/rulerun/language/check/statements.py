"""Checks statements, and gives their typed trees."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulerun.language.check import tree as t
from rulerun.language.check.calls import call_for_sentence, candidates, resolve_call
from rulerun.language.check.conversions import convert
from rulerun.language.check.expressions import check, check_call, check_let, check_source, expect, meaning, words
from rulerun.language.check.names import dice_of_the_game
from rulerun.language.check.operators import operate
from rulerun.language.check.questions import check_choice, check_menu, check_race
from rulerun.language.check.scope import Scope, Use, read
from rulerun.language.declare.symbol_table import CALLEES
from rulerun.language.symbols import Callee, Variable
from rulerun.language.syntax import tree as s
from rulerun.language.syntax.habits import DICE_BY_NAME
from rulerun.language.syntax.recovery import parse_with_recovery
from rulerun.language.types import NOTHING, NUMBER, PLAYER, SWITCH, UNKNOWN, list_of
from rulerun.ruleset.diagnostics import advice
from rulerun.ruleset.nodes import Node

SMALL_STEP = 1_000  # Adding less than this cannot reach the largest number within a game.


def effect(scope: Scope, node: Node | None) -> t.Block:
    """Checks a key that holds an effect. A line that does not parse is reported, and the others are still checked."""
    if node is None or node.broken:
        return ()
    parsed = parse_with_recovery(text := scope.context.report.code(node, is_effect=True))
    scope = replace(scope, node=node, pure="", excused=parsed.excused)
    for fault in parsed.faults:
        if fault.code == "syntax" and (cure := _cure_of_folding(node, fault) or call_for_sentence(scope, text, fault)):
            fault = s.SyntaxFault(fault.word, cure)
        elif fault.message == DICE_BY_NAME:
            fault = s.SyntaxFault(fault.word, f"{fault.message}; {dice_of_the_game(scope)}")
        scope.context.report.syntax_error(node, fault)
    return block(scope, parsed.block)


def _cure_of_folding(node: Node, fault: s.SyntaxFault) -> str:
    """Without a `|`, YAML joins the lines, and the trouble shows at the start of the second."""
    for (_, above, _), (start, line, _) in zip(node.runs, node.runs[1:], strict=False):
        if line != above and start == fault.word.at and "\n" not in node.written[:start]:
            return "two statements have run together, since YAML joins these lines; write | after the key and its colon"
    return ""


def block(scope: Scope, statements: Sequence[s.Statement]) -> t.Block:
    scope = scope.within()
    for statement, following in zip(statements, statements[1:], strict=False):
        if isinstance(statement, s.Stop) and not statement.actions and not scope.excused:
            scope.warn(following.word, "never-happens", "this never runs: it follows 'stop'")
    checked = [one for statement in statements for one in _statement(scope, statement)]
    scope.context.uses += [Use(one, one.place, scope.rule) for one in checked]
    return checked


def _statement(scope: Scope, tree: s.Statement) -> t.Block:
    place = scope.place(tree.word)
    match tree:
        case s.Let():
            value, type = check_let(scope, tree)
            return [t.Assign(read(scope.bind(tree.word, type, assignable=True)), value, place)]
        case s.Assign():
            return _assignment(scope, tree)
        case s.Do(call=s.Call() as call):
            return [t.Do(_deed(scope, call), place)]
        case s.Do(call=s.Name(s.Word("break"))):
            if not scope.in_loop:
                scope.fault(
                    tree.word, "no-effect", "there is no 'for' or 'while' here to leave; 'stop' leaves the rule"
                )
            return [t.Break(place)]
        case s.Do(call=s.Name(s.Word("end" | "endif" | "done" | "fi") as word)) if not scope.knows(word):
            scope.fault(word, "unknown-name", f"take '{word.text}' out; a block ends where its indent does")
            return []
        case s.Do():
            if not check(scope, tree.call).type.unknown:
                scope.fault(tree.word, "no-effect", "this line does nothing; call an action, or set something with '='")
            return []
        case s.Say(text=s.Name(word)) if word.text[0].isupper() and not scope.knows(word):
            said = f'"{word.text}"'
            scope.fault(word, "unknown-name", advice(f"text goes in quotes, as in: say {said}", word.text, said))
            return []
        case s.Say():
            only = expect(scope.looking("'tell'"), tree.only, list_of(PLAYER)) if tree.only else None
            return [t.Say(words(scope, tree.text), only, place)]
        case s.Stop():
            return [t.Stop([found for action in tree.actions if (found := _stopped(scope, action))], place)]
        case s.If():
            branches = [
                (t.Formula(expect(scope, test, SWITCH), scope.place(test.word)), block(scope, body))
                for test, body in tree.branches
            ]
            return [t.If(branches, block(scope, tree.otherwise), place)]
        case s.For():
            source, inner = check_source(scope, tree.word, tree.source)
            return [t.For(source, block(replace(inner, in_loop=True), tree.body), place)]
        case s.While():
            return [t.While(expect(scope, tree.test, SWITCH), block(replace(scope, in_loop=True), tree.body), place)]
        case s.Choose():
            return [check_choice(scope, tree, block)]
        case s.Menu():
            return [check_menu(scope, tree, block)]
        case s.Race():
            return [check_race(scope, tree)]


def _deed(scope: Scope, tree: s.Call) -> t.Expr:
    call = check_call(scope, tree)
    if isinstance(call, t.Call) and call.callee.sort != "action" and call.type not in (UNKNOWN, NOTHING):
        message = f"'{tree.word.text}' only gives a result, and this line does not use it"
        # Format 1 let these two through, so they cannot be errors: a loop over actions, and an action's namesake.
        fused = any(argument.type.name == "stream" for argument in call.arguments)
        if fused or candidates(scope.context, tree.word.text, scope.place(tree.word))[0].sort == "action":
            scope.warn(tree.word, "no-effect", message)
        else:
            scope.fault(tree.word, "no-effect", message)
    return call


def _assignment(scope: Scope, tree: s.Assign) -> t.Block:
    written, numbers = tree.target, list[s.Expr]()
    while isinstance(written, s.Item):
        numbers.insert(0, written.number)
        written = written.items
    place, said = scope.place(written.word), len(scope.context.report.diagnostics)
    bound = meaning(scope, written) if isinstance(written, s.Name | s.Field) else None
    if isinstance(tree.target, s.Name) and tree.word.text == "=" and scope.context.report.diagnostics[said:]:
        _suggest_let(scope, tree.target.word)
    value = check(scope, tree.value)
    if not bound or not bound.assignable or not isinstance(target := bound.value, t.Read | t.StateOf | t.Global):
        if not bound or not bound.value.type.unknown:
            _report_read_only(scope, written.word, f"'{written.word.text}'" if bound else "this")
        return []
    if bound.symbol.path.startswith(("state.card.", "state.tile.")):
        scope.context.cards_change = True
    first: list[t.Statement] = []

    def once(name: str, part: t.Expr) -> t.Expr:
        """For a part of the target, which is both read and set."""
        if isinstance(part, t.Read | t.Constant):
            return part
        first.append(t.Assign(held := read(Variable(name, part.type)), part, place))
        if part in scope.context.written:
            scope.context.written[held] = scope.context.written[part]
        return held

    if (tree.word.text != "=" or numbers) and isinstance(target, t.StateOf) and target.owner:
        target = replace(target, owner=once("owner", target.owner))
    if numbers:
        positions = [once("number", expect(scope, number, NUMBER)) for number in numbers]
        changed = _with_item(scope, tree, target, positions, once("item", value))
        return [*first, t.Assign(target, changed, place)]
    if tree.word.text != "=":
        value = operate(scope, s.Word(tree.word.text[0], tree.word.at), [target, value])
    small = isinstance(tree.value, s.Literal) and abs(tree.value.value or 0) < SMALL_STEP
    limited = target.type == NUMBER and not small and not scope.context.prelude
    return [*first, t.Assign(target, convert(scope, tree.value.word, value, target.type), place, limited)]


def _with_item(scope: Scope, tree: s.Assign, old: t.Expr, numbers: Sequence[t.Expr], value: t.Expr) -> t.Expr:
    """What `old` becomes when its item at these numbers, one for each depth of list, is set."""
    if not numbers:
        value = (
            value if tree.word.text == "=" else operate(scope, s.Word(tree.word.text[0], tree.word.at), [old, value])
        )
        value = convert(scope, tree.value.word, value, old.type)
        return t.Operation("bounded", [value], NUMBER) if old.type == NUMBER else value
    if old.type.name != "list" or old.type.item is None:
        message = f"this is {old.type.spoken}, but only a list has items to set"
        return t.INVALID if old.type.unknown else scope.fault(tree.target.word, "wrong-type", message)
    item = _with_item(scope, tree, t.Operation("item", [old, numbers[0]], old.type.item), numbers[1:], value)
    return t.Operation("with_item", [old, numbers[0], item], old.type)


def _report_read_only(scope: Scope, word: s.Word, what: str) -> None:
    cure = "only state, 'result' and a 'let' can"
    if (own := scope.context.symbols.find(CALLEES, word.text)) and own.path.startswith(("values.", "options.")):
        cure = f"write a trigger with `adjust: {word.text}`"
        cure += ", or call an action that changes what it is worked out from" * own.path.startswith("values.")
    if scope.replaced and word.text in (one.name for one in scope.replaced.takes):
        cure = f"call {scope.replaced.name}(...) with the value that you want"
    scope.fault(word, "read-only", f"{what} cannot be set; {cure}")


def _suggest_let(scope: Scope, word: s.Word) -> None:
    """An unknown name that is being set, and is near no other, most likely lacks its `let`."""
    diagnostics = scope.context.report.diagnostics
    if diagnostics[-1].code == "unknown-name" and word.text != "result" and not diagnostics[-1].message.endswith("?"):
        message = f"nothing here is called '{word.text}'; to make a variable, write 'let {word.text} = ...'"
        diagnostics[-1] = replace(diagnostics[-1], message=advice(message, word.text, f"let {word.text}"))
        scope.bind(word, UNKNOWN, assignable=True)


def _stopped(scope: Scope, tree: s.Expr) -> tuple[Callee, list[t.Expr]] | None:
    if not isinstance(tree, s.Name | s.Call):
        scope.fault(tree.word, "syntax", "'stop' is followed by the names of actions")
        return None
    call = tree if isinstance(tree, s.Call) else s.Call(tree.word, ())
    given = [check(scope, argument) for argument in call.arguments]
    if found := resolve_call(scope, call, given, ("action",), leading=True):
        scope.context.stopped.add(found[0].key)
    return found
