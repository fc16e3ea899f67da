"""Checks expressions, and gives their typed trees."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulerun.engine.things import SIDES
from rulerun.language.builtins.table import FUSED, Form
from rulerun.language.check import tree as t
from rulerun.language.check.calls import candidates, resolve_call
from rulerun.language.check.conversions import as_list, convert, fitted, wanted_types, warn_of_none
from rulerun.language.check.names import resolve_field, resolve_name
from rulerun.language.check.operators import negation, operate
from rulerun.language.check.scope import Binding, Context, Scope, Use, bindings, read
from rulerun.language.declare.symbol_table import WORDS
from rulerun.language.symbols import Callee, Variable
from rulerun.language.syntax import tree as s
from rulerun.language.syntax.parser import parse_formula, parse_label
from rulerun.language.types import (
    ANY,
    NONE,
    NOTHING,
    NUMBER,
    PACKED,
    SWITCH,
    TEXT,
    UNKNOWN,
    Type,
    common,
    fill_any,
    list_of,
    resolve,
    type_of_value,
)
from rulerun.ruleset.diagnostics import meant, nearest
from rulerun.ruleset.nodes import Node

DEEPEST_LIST = 4


def formula(scope: Scope, node: Node, wanted: Type | None = None, what: str = "a formula") -> t.Expr:
    """Checks a key that holds a formula."""
    scope = replace(scope, node=node, pure=what)
    if (tree := scope.context.report.parsed(node, parse_formula)) is None:
        return t.INVALID
    value = check(scope, tree)
    if wanted:
        value = convert(scope, tree.word, value, wanted)
        scope.context.uses.append(Use(value, scope.place(tree.word), scope.rule))
    return value


def label(scope: Scope, node: Node) -> t.Expr:
    """Checks a key that holds text with placeholders."""
    tree = scope.context.report.parsed(node, parse_label)
    return words(replace(scope, node=node), tree) if tree else t.INVALID


def check_value(context: Context, callee: Callee) -> Type:
    """Checks a value's formula when it is first needed, and gives its type."""
    if (entry := context.unchecked_values.pop(callee, None)) and entry.body:
        rule, declared = context.rule_of(entry), callee.type if entry.gives else None
        if declared is None:
            context.being_inferred.add(callee)
        value = formula(Scope(context, rule, local=bindings(callee.takes)), entry.body, declared, "a value")
        context.being_inferred.discard(callee)
        callee.type = callee.result.type = declared or value.type
        context.definitions[callee] = t.Definition(rule, callee.takes, t.Formula(value, entry.body.place_of(0)))
    elif callee in context.being_inferred and callee.place:
        context.being_inferred.discard(callee)
        message = f"'{callee.name}' uses itself, so say what type it gives, as in 'gives: number'"
        context.report.error(callee.place, "needs-type", message)
    return callee.type


def expect(scope: Scope, tree: s.Expr, wanted: Type) -> t.Expr:
    return convert(scope, tree.word, check(scope, tree), wanted)


def items_of(scope: Scope, word: s.Word, value: t.Expr) -> tuple[t.Expr, Type]:
    """A value as a list, and the type of its items."""
    if (listed := as_list(value)) and listed.type.item:
        return listed, listed.type.item
    hint = "; try every(...)" if value.type.name == "kind" else ""
    return scope.fault(word, "wrong-type", f"this is {value.type.spoken}, but a list is needed{hint}"), UNKNOWN


def words(scope: Scope, tree: s.Expr) -> t.Expr:
    """Text that is put into words only once its reader is known."""
    scope = scope.looking("text")
    match tree:
        case s.Text():
            return t.Text(_text_parts(scope, tree), PACKED)
        case s.Either():
            then, otherwise = words(scope, tree.then), words(scope, tree.otherwise)
            return t.Either(expect(scope, tree.test, SWITCH), then, otherwise, PACKED)
    return t.Text([check(scope, tree)], PACKED)


def check_source(scope: Scope, name: s.Word, source: s.ItemSource) -> tuple[t.ItemSource, Scope]:
    """Checks `name in source`, and gives the scope in which the name is known."""
    items, item = items_of(scope, source.items.word, check(scope, source.items))
    inner = scope.within()
    variable = inner.bind(name, item)
    test = expect(inner.looking("'where'"), source.where, SWITCH) if source.where else None
    key = expect(inner.looking("'by'"), source.by, NUMBER) if source.by else None
    return t.ItemSource(variable, items, test, key, scope.place(name)), inner


def selected(source: t.ItemSource) -> t.Expr:
    """The list of the items that a source goes through."""
    if source.test is None and source.key is None:
        return source.items
    return t.Each(source, read(source.variable), list_of(source.variable.type))


def check_let(scope: Scope, tree: s.Let) -> tuple[t.Expr, Type]:
    """The value of a `let`, and the type of its variable."""
    if tree.type is None:
        value = check(scope, tree.value)
        if "none" not in str(value.type):
            return value, value.type
        example = "player = none" if value.type == NONE else "list of card = []"
        message = f"say what it will hold, as in 'let {tree.word.text} as {example}'"
        return scope.fault(tree.word, "needs-type", message), UNKNOWN
    try:
        wanted = fill_any(_as_written(tree.type), each) if (each := scope.context.prelude) else resolve(tree.type)
    except s.SyntaxFault as fault:
        return scope.fault(fault.word, fault.code, fault.message), UNKNOWN
    return expect(scope, tree.value, wanted), wanted


def _as_written(name: s.TypeName) -> Type:
    return Type(name.word.text, _as_written(name.item) if name.item else None)


def check(scope: Scope, tree: s.Expr) -> t.Expr:
    value = check_call(scope, tree) if isinstance(tree, s.Call) else _check(scope, tree)
    if value.type == NOTHING:
        return scope.fault(tree.word, "wrong-type", f"'{tree.word.text}' gives no result; it needs a line of its own")
    if str(value.type).count("list") > DEEPEST_LIST and not scope.context.prelude:
        return scope.fault(tree.word, "too-large", f"lists may be nested at most {DEEPEST_LIST} deep")
    place = scope.place(tree.word)
    scope.context.uses.append(Use(value, place, scope.rule))
    scope.context.written[value] = tree, place
    return value


def _check(scope: Scope, tree: s.Expr) -> t.Expr:
    match tree:
        case s.Name() | s.Field():
            meant = meaning(scope, tree).value
            return read(meant.variable) if isinstance(meant, t.Read) else meant  # so that each has a place of its own
        case s.Literal(value=value):
            return t.Constant(value, NONE if value is None else type_of_value(value))
        case s.Text(parts=parts) if all(isinstance(part, str) for part in parts):
            return t.Constant("".join(map(str, parts)), TEXT)
        case s.Text():
            return t.Text(_text_parts(scope.looking("text"), tree), TEXT)
        case s.Operation(s.Word("not"), (operand,)):
            return negation(expect(scope, operand, SWITCH))
        case s.Operation(s.Word("and" | "or" as operator), operands):
            return t.Logic(operator, [expect(scope, operand, SWITCH) for operand in operands], SWITCH)
        case s.Operation(word, operands):
            _warn_of_misspelt_words(scope, tree)
            return operate(scope, word, [check(scope, operand) for operand in operands])
        case s.Either():
            (then, otherwise), shared = _alike(scope, [tree.then, tree.otherwise])
            return t.Either(expect(scope, tree.test, SWITCH), then, otherwise, shared)
        case s.ListOf():
            values, shared = _alike(scope, tree.items)
            return t.ListOf(values, list_of(shared))
        case s.Item():
            items, item = items_of(scope, tree.items.word, check(scope, tree.items))
            return t.Operation("item", [items, expect(scope, tree.number, NUMBER)], item)
        case s.Each():
            return _each(scope, tree, list_of(ANY))
        case s.Can(call=s.Call() as call):
            found = resolve_call(scope, call, [check(scope, argument) for argument in call.arguments], ("action",))
            return t.Can(*found, SWITCH) if found else t.INVALID
        case s.WithLets():
            inner, lets = scope.within(), []
            for let in tree.lets:
                named, type = check_let(inner, let)
                lets.append((inner.bind(let.word, type, assignable=True), named))
            result = check(inner, tree.value)
            return t.WithLets(lets, result, result.type)
        case s.Unparsed():
            return t.INVALID
    return scope.fault(tree.word, "syntax", "'can' is followed by a call of an action, as in 'can move(piece, to)'")


def _text_parts(scope: Scope, tree: s.Text) -> list[t.Expr]:
    return [t.Constant(part, TEXT) if isinstance(part, str) else check(scope, part) for part in tree.parts]


def _warn_of_misspelt_words(scope: Scope, tree: s.Operation) -> None:
    """Quotes keep a face or a choice from being checked as a name, so a slip in one would go unnoticed."""
    for side in tree.operands if tree.word.text in ("==", "!=") else ():
        match side:
            case s.Text(parts=(str() as text,)) if not scope.context.symbols.find(WORDS, text):
                faces = (face for face in scope.context.symbols.within(WORDS) if face.age != "later")
                if near := nearest(text, {face.name for face in faces} - set(SIDES)):
                    scope.warn(side.word, "never-happens", f"no face or choice is '{text}'" + meant(text, near))


def _alike(scope: Scope, trees: Sequence[s.Expr]) -> tuple[list[t.Expr], Type]:
    values = [check(scope, tree) for tree in trees]
    if any(value.type.name == "list" for value in values):
        values = [as_list(value) or value for value in values]
    shared = values[0].type if values else NONE
    for tree, value in zip(trees, values, strict=True):
        if (both := common(shared, value.type)) is None:
            message = f"this is {value.type.spoken}, but what comes before is {shared.spoken}"
            scope.fault(tree.word, "wrong-type", message)
        shared = both or UNKNOWN
    if shared == NONE and values and len(trees) != 2:
        shared = scope.fault(trees[0].word, "needs-type", "a list of nothing but none has no type").type
    return [convert(scope, tree.word, value, shared) for tree, value in zip(trees, values, strict=True)], shared


def _each(scope: Scope, tree: s.Each, wanted: Type) -> t.Expr:
    """`wanted` is a list or a stream, of T or of the type that each item must be."""
    source, inner = check_source(scope, tree.word, tree.source)
    value = check(inner, tree.value) if tree.value else read(source.variable)
    word = tree.value.word if tree.value else tree.word
    if value.type == NONE:
        return scope.fault(word, "needs-type", "a list of nothing but none has no type")
    if wanted.item and wanted.item != ANY:
        value = convert(inner, word, value, wanted.item)
    return t.Each(source, value, Type(wanted.name, value.type))


def meaning(scope: Scope, tree: s.Name | s.Field) -> Binding:
    given = [check(scope, tree.owner)] if isinstance(tree, s.Field) else []
    if scope.context.on_name:
        scope.context.on_name(scope, tree.word)
    found = resolve_field(scope, tree.word, given[0]) if given else resolve_name(scope, tree.word)
    if isinstance(found, Callee):
        arguments = [warn_of_none(scope, tree.word, argument) for argument in fitted(found, given) or ()]
        found = Binding(found, _called(scope, tree.word, found, given, arguments))
    if found.symbol.name:
        scope.refer(tree.word, found.symbol)
    return found


def check_call(scope: Scope, tree: s.Call) -> t.Expr:
    word, context = tree.word, scope.context
    if context.prelude and (bound := scope.local.get(word.text)) and bound.value.type.name in ("formula", "effect"):
        assert isinstance(bound.value, t.Read) and bound.value.type.item
        return t.Invoke(bound.value, [check(scope, argument) for argument in tree.arguments], bound.value.type.item)
    match tree.arguments, FUSED.get(word.text):
        case (s.Each() as each,), [fused] if isinstance(
            found := candidates(context, word.text, scope.place(word))[0], Form
        ):
            scope.refer(word, found)
            stream = _each(scope, each, fused.takes[0].type)
            return stream if stream is t.INVALID else t.Call(fused, [stream], wanted_types(fused, [stream])[1])
        case (s.Each(source=s.ItemSource(by=by), value=None) as each,), _ if by and _ranks(scope, word):
            return _ranked(scope, tree, each)
    given = [check(scope, argument) for argument in tree.arguments]
    if (resolved := resolve_call(scope, tree, given)) is None:
        return t.INVALID
    return _called(scope, word, resolved[0], given, resolved[1])


def _ranks(scope: Scope, word: s.Word) -> bool:
    """Whether this names a built-in whose last parameter, `by`, is filled from the `by` of its first."""
    found = candidates(scope.context, word.text, scope.place(word))[:1]
    return any(isinstance(one, Form) and [taken.name for taken in one.takes[1:]] == ["by"] for one in found)


def _ranked(scope: Scope, tree: s.Call, each: s.Each) -> t.Expr:
    source, _ = check_source(scope, each.word, each.source)
    assert source.key is not None
    items = selected(replace(source, key=None))
    held = Variable("items", items.type)
    keys = t.Each(replace(source, items=read(held), test=None, key=None), source.key, list_of(NUMBER))
    given: list[t.Expr] = [read(held), keys]
    if items.type.unknown or (resolved := resolve_call(scope, tree, given)) is None:
        return t.INVALID
    call = _called(scope, tree.word, resolved[0], given, resolved[1])
    return t.WithLets([(held, items)], call, call.type)


def _called(scope: Scope, word: s.Word, callee: Callee, given: Sequence[t.Expr], arguments: list[t.Expr]) -> t.Expr:
    if scope.pure and callee.sort in ("action", "chance"):
        message = f"{scope.pure} may only look at the game, but '{callee.name}' acts on it"
        if scope.pure == "'if'" and callee.type != NOTHING:
            key = "do" if scope.rule and "triggers." in scope.rule.path else "effect"
            message += f"; test it inside '{key}', with a line 'if ...:'"
            message += ", or write 'result' for what the action gave" * ("result" in scope.local)
        return scope.fault(word, "not-pure", message)
    gives = wanted_types(callee, given)[1] if isinstance(callee, Form) else check_value(scope.context, callee)
    return t.Call(callee, arguments, gives, replaced=scope.replaced is callee)
