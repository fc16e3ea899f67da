"""Checks statements, and gives their checked trees."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulerun.engine import asking
from rulerun.engine.limits import LARGEST_NUMBER, bounded
from rulerun.language import syntax as s
from rulerun.language import tree as t
from rulerun.language.expressions import check, check_call, convert, expect, meaning, resolve_call, rounds, text_parts
from rulerun.language.names import Meaning, Scope
from rulerun.language.operators import operate
from rulerun.language.parser import parse_effect
from rulerun.language.questions import choice, menu, race
from rulerun.language.tree import Typed
from rulerun.language.types import NONE, NUMBER, PLAYER, SWITCH, UNKNOWN, list_of, resolve
from rulerun.ruleset.nodes import Node


def effect(scope: Scope, node: Node | None) -> list[t.Statement]:
    """Checks a key that holds an effect."""
    tree = node and scope.names.parsed(node, parse_effect)
    return block(replace(scope, node=node, pure=""), tree) if tree else []


def block(scope: Scope, statements: Sequence[s.Statement]) -> list[t.Statement]:
    scope = scope.within()
    for statement, following in zip(statements, statements[1:], strict=False):
        if isinstance(statement, s.Stop) and not statement.actions:
            scope.names.warn(scope.place(following.word), "never-happens", "this never runs: it follows 'stop'")
    return [line for statement in statements for line in _statement(scope, statement)]


def _statement(scope: Scope, tree: s.Statement) -> Sequence[t.Statement]:
    origin = scope.origin(tree.word)
    match tree:
        case s.Let():
            value = _declared(scope, tree)
            return [t.assign(scope.bind(tree.word, value.type, "let"), value.code, origin)]
        case s.Assign():
            return _assignment(scope, tree)
        case s.Do(call=s.Call() as call):
            return [t.Line(_deed(scope, call), origin)]
        case s.Do():
            if not check(scope, tree.call).type.unknown:
                scope.fault(tree.word, "no-effect", "this line does nothing; call an action, or set something with '='")
            return []
        case s.Say():
            only = expect(scope.looking("'tell'"), tree.only, list_of(PLAYER)) if tree.only else t.NOTHING
            where = t.Const(scope.rule), t.Const(scope.place(tree.word))
            said = t.py("g.narrator.say(g, {0}, {1}, {2}, {3})", *where, text_parts(scope, tree.text), only)
            return [t.Line(t.Watched(said, t.NOTHING), origin)]
        case s.Stop(actions=()):
            return [t.give(scope.leaving, origin)]
        case s.Stop():
            return [t.Line(t.run(asking.stop, t.tuple_of([_stopped(scope, one) for one in tree.actions])), origin)]
        case s.If():
            lines = [
                t.Block(
                    t.py("elif {0}" if index else "if {0}", expect(scope, test, SWITCH)),
                    block(scope, body),
                    scope.origin(test.word),
                )
                for index, (test, body) in enumerate(tree.branches)
            ]
            return [*lines, t.otherwise(block(scope, tree.otherwise))] if tree.otherwise else lines
        case s.For():
            each, inner = rounds(scope, tree.word, tree.source)
            return t.loop(each.variable, each.chosen(), block(inner, tree.body), origin)
        case s.While():
            heading = t.py("while {0}", expect(scope, tree.test, SWITCH))
            return [t.Block(heading, [*t.spend(t.Const(1), origin), *block(scope, tree.body)], origin)]
        case s.Choose():
            return choice(scope, tree, block)
        case s.Menu():
            return menu(scope, tree, block)
        case s.Race():
            return race(scope, tree)


def _declared(scope: Scope, tree: s.Let) -> Typed:
    if tree.type is None:
        value = check(scope, tree.value)
        if "none" not in str(value.type):
            return value
        example = "player = none" if value.type == NONE else "list of card = []"
        return scope.fault(tree.word, "needs-type", f"say what it will hold, as in 'let {tree.word.text} as {example}'")
    try:
        wanted = resolve(tree.type)
    except s.SyntaxFault as fault:
        return scope.fault(fault.word, fault.code, fault.message)
    return Typed(expect(scope, tree.value, wanted), wanted)


def _deed(scope: Scope, call: s.Call) -> t.Expr:
    code, gives = check_call(scope, call)
    own = scope.names.callees.get(call.word.text)
    known = [own] if own and not scope.builtin else scope.names.builtins.get(call.word.text, [])
    if gives != UNKNOWN and known and known[0].sort != "action" and gives.name != "nothing":
        scope.fault(call.word, "no-effect", f"'{call.word.text}' only gives a result, and this line does not use it")
    return code


def _assignment(scope: Scope, tree: s.Assign) -> list[t.Statement]:
    origin = scope.origin(tree.target.word)
    named, said = isinstance(tree.target, s.Name | s.Field), len(scope.names.diagnostics)
    target = meaning(scope, tree.target) if isinstance(tree.target, s.Name | s.Field) else Meaning(t.NOTHING, NONE)
    if isinstance(tree.target, s.Name) and tree.word.text == "=" and scope.names.diagnostics[said:]:
        _suggest_let(scope, tree.target.word)
    value = check(scope, tree.value)
    if not target.assignable:
        if not target.type.unknown:
            what = f"'{tree.target.word.text}'" if named else "this"
            cure = "only state, 'result' and a 'let' can"
            if scope.replaced and tree.target.word.text in (one.name for one in scope.replaced[0].takes):
                cure = f"call {scope.replaced[0].name}(...) with the value that you want"
            scope.fault(tree.target.word, "read-only", f"{what} cannot be set; {cure}")
        return []
    lines: list[t.Statement] = []
    place = target.code
    if tree.word.text != "=":
        if isinstance(place, t.Slot) and place.owner and not isinstance(place.owner, t.Var | t.Const):
            lines.append(t.assign(owner := t.Var(), place.owner, origin))
            place = t.Slot(owner, place.offset)
        value = operate(scope, s.Word(tree.word.text[0], tree.word.at), [Typed(place, target.type), value])
    code = _kept(scope, convert(scope, tree.value.word, value, target.type), target, tree.value)
    return [*lines, t.assign(place, code, origin)]


def _suggest_let(scope: Scope, word: s.Word) -> None:
    """An unknown name that is being set, and is near no other, most likely lacks its `let`."""
    fault = scope.names.diagnostics[-1]
    if fault.code == "unknown-name" and word.text != "result" and not fault.message.endswith("?"):
        message = f"nothing here is called '{word.text}'; to make a variable, write 'let {word.text} = ...'"
        scope.names.diagnostics[-1] = replace(fault, message=message)
        scope.bind(word, UNKNOWN, "let")


def _kept(scope: Scope, code: t.Expr, target: Meaning, written: s.Expr) -> t.Expr:
    """A number is held within its bounds. Small steps cannot reach the limit within a game, so they are not tested."""
    if target.type != NUMBER:
        return code
    for template, bound in zip(("max({0}, {1})", "min({0}, {1})"), target.bounds, strict=True):
        if bound is not None:
            option = scope.names.callees.get(bound) if isinstance(bound, str) else None
            code = t.py(template, code, t.Call(option.entry) if option else t.Const(bound))
    small = isinstance(written, s.Literal) and abs(written.value or 0) < LARGEST_NUMBER // 10**9
    return code if small or None not in target.bounds else t.py("{0}({1})", t.Const(bounded), code)


def _stopped(scope: Scope, tree: s.Expr) -> t.Expr:
    if not isinstance(tree, s.Name | s.Call):
        return scope.fault(tree.word, "syntax", "'stop' is followed by the names of actions").code
    call = tree if isinstance(tree, s.Call) else s.Call(tree.word, ())
    if (found := resolve_call(scope, call, ("action",), leading=True)) is None:
        return t.NOTHING
    for callee in scope.names.builtins[call.word.text] if found[0].builtin else [found[0]]:
        callee.stoppable = True
    return t.tuple_of([t.Const(found[0].key), *found[1]])
