"""Checks expressions: resolves their names, works out their types, and gives their checked trees."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulerun.engine import lists
from rulerun.engine.narration import text_value
from rulerun.engine.things import SIDES, Kind, Sorted, Space
from rulerun.language import syntax as s
from rulerun.language import tree as t
from rulerun.language.builtins import BUILTINS
from rulerun.language.callees import (
    as_list,
    builtin_callees,
    callee_names,
    candidates,
    converted,
    fitted,
    wanted_types,
)
from rulerun.language.loops import FUSED, Rounds, folded, made, paid_for
from rulerun.language.names import SPOILT, Callee, Meaning, Names, Scope, meanings
from rulerun.language.operators import operate
from rulerun.language.parser import parse_formula
from rulerun.language.tree import Origin, Typed
from rulerun.language.types import (
    NONE,
    NOTHING,
    NUMBER,
    SPACE,
    SWITCH,
    TEXT,
    UNKNOWN,
    Type,
    common,
    fill_any,
    list_of,
    type_of_value,
)
from rulerun.ruleset.diagnostics import nearest
from rulerun.ruleset.nodes import Node

DEEPEST_LIST = 4


def formula(scope: Scope, node: Node, wanted: Type | None = None, what: str = "a formula") -> Typed:
    """Checks a key that holds a formula."""
    scope = replace(scope, node=node, pure=what)
    if (tree := scope.names.parsed(node, parse_formula)) is None:
        return SPOILT
    return Typed(expect(scope, tree, wanted), wanted) if wanted else check(scope, tree)


def check_value(names: Names, callee: Callee) -> Type:
    """Checks a value's formula when it is first needed, and gives its type."""
    if not callee.checked and callee.node and (written := callee.node.get("is")):
        callee.checked = True
        rule = names.rule(callee.path, callee.node)
        code, callee.gives = formula(Scope(names, rule, local=meanings(callee.takes)), written, callee.gives, "a value")
        callee.core.origin = Origin(written.place, rule)
        callee.core.body = [t.give(code, Origin(written.place_of(0), rule))]
    elif callee.gives is None and callee.node:
        message = f"'{callee.name}' uses itself, so say what type it gives, as in 'gives: number'"
        names.error(callee.node.name_place, "needs-type", message)
        callee.gives = UNKNOWN
    return callee.gives or UNKNOWN


def expect(scope: Scope, tree: s.Expr, wanted: Type) -> t.Expr:
    return convert(scope, tree.word, check(scope, tree), wanted)


def convert(scope: Scope, word: s.Word, value: Typed, wanted: Type) -> t.Expr:
    """Where true or false is wanted a thing will do: it is true unless it is none."""
    if wanted == SWITCH and value.type.may_be_none:
        return t.py("({0} is not None)", value.code)
    if (code := converted(value, wanted)) is not None:
        return code
    cure = {"number": "; compare it, as in 'x > 0'", "list": "; try any(...)", "zone": "; try any(...)"}
    hint = cure.get(value.type.name, "") if wanted == SWITCH else ""
    return scope.fault(word, "wrong-type", f"this is {value.type.spoken}, but {wanted.spoken} is needed{hint}").code


def items(scope: Scope, tree: s.Expr) -> tuple[t.Expr, Type]:
    """The code of a list, and the type of its items."""
    return items_of(scope, tree.word, check(scope, tree))


def items_of(scope: Scope, word: s.Word, value: Typed) -> tuple[t.Expr, Type]:
    if (listed := as_list(value)) and listed.type.item:
        return listed.code, listed.type.item
    hint = "; try every(...)" if value.type.name == "kind" else ""
    return scope.fault(word, "wrong-type", f"this is {value.type.spoken}, but a list is needed{hint}")


def text_parts(scope: Scope, tree: s.Expr) -> t.Expr:
    """Text that is put into words only once its reader is known."""
    scope = scope.looking("text")
    match tree:
        case s.Text(parts=parts):
            return t.tuple_of([t.Const(part) if isinstance(part, str) else check(scope, part).code for part in parts])
        case s.Either():
            then, other = text_parts(scope, tree.then), text_parts(scope, tree.otherwise)
            return t.py("({0} if {1} else {2})", then, expect(scope, tree.test, SWITCH), other)
    return t.tuple_of([check(scope, tree).code])


def rounds(scope: Scope, name: s.Word, source: s.Source) -> tuple[Rounds, Scope]:
    """Checks `name in source`, and gives the scope in which the name is known."""
    code, item = items(scope, source.items)
    inner = scope.within()
    variable = inner.bind(name, item)
    test = expect(inner.looking("'where'"), source.where, SWITCH) if source.where else None
    key = expect(inner.looking("'by'"), source.by, NUMBER) if source.by else None
    return Rounds(variable, item, code, test, key, scope.origin(name)), inner


def check(scope: Scope, tree: s.Expr) -> Typed:
    value = check_call(scope, tree) if isinstance(tree, s.Call) else _check(scope, tree)
    if value.type == NOTHING:
        return scope.fault(tree.word, "wrong-type", f"'{tree.word.text}' gives no result; it needs a line of its own")
    if str(value.type).count("list") > DEEPEST_LIST:
        return scope.fault(tree.word, "too-large", f"lists may be nested at most {DEEPEST_LIST} deep")
    return value


def _check(scope: Scope, tree: s.Expr) -> Typed:
    match tree:
        case s.Name() | s.Field():
            meant = meaning(scope, tree)
            return Typed(meant.code, meant.type)
        case s.Literal(value=value):
            return Typed(t.Const(value), NONE if value is None else type_of_value(value))
        case s.Text(parts=parts):
            if all(isinstance(part, str) for part in parts):
                return Typed(t.Const("".join(map(str, parts))), TEXT)
            return Typed(t.run(text_value, text_parts(scope, tree)), TEXT)
        case s.Operation(word, operands) if word.text in ("and", "or", "not"):
            tests = [expect(scope, operand, SWITCH) for operand in operands]
            return Typed(t.listed(tests, "(not {})" if word.text == "not" else "({})", f" {word.text} "), SWITCH)
        case s.Operation(word, operands):
            _doubt_words(scope, tree)
            return operate(scope, word, [check(scope, operand) for operand in operands])
        case s.Either():
            (then, other), shared = _alike(scope, [tree.then, tree.otherwise])
            return Typed(t.py("({0} if {1} else {2})", then, expect(scope, tree.test, SWITCH), other), shared)
        case s.ListOf():
            codes, shared = _alike(scope, tree.items)
            return made(Typed(t.tuple_of(codes), list_of(shared)))
        case s.Item():
            return _item(*items(scope, tree.items), expect(scope, tree.number, NUMBER))
        case s.Each():
            return _each(scope, tree, "list")
        case s.Can(call=s.Call() as call):
            found = resolve_call(scope, call, ("action",))
            return Typed(t.Call(found[0].can, found[1]), SWITCH) if found else SPOILT
    return scope.fault(tree.word, "syntax", "'can' is followed by a call of an action, as in 'can move(piece, to)'")


def _doubt_words(scope: Scope, tree: s.Operation) -> None:
    """Quotes keep a face or a choice from being checked as a name, so a slip in one would go unnoticed."""
    for side in tree.operands if tree.word.text in ("==", "!=") else ():
        match side:
            case s.Text(parts=(str() as text,)) if text not in scope.names.words:
                if near := nearest(text, scope.names.words - set(SIDES)):
                    message = f"no face or choice is '{text}'; did you mean '{near}'?"
                    scope.names.warn(scope.place(side.word), "never-happens", message)


def _alike(scope: Scope, trees: Sequence[s.Expr]) -> tuple[list[t.Expr], Type]:
    values = [check(scope, tree) for tree in trees]
    shared = values[0].type if values else NONE
    for tree, value in zip(trees, values, strict=True):
        if (both := common(shared, value.type)) is None:
            scope.fault(
                tree.word, "wrong-type", f"this is {value.type.spoken}, but what comes before is {shared.spoken}"
            )
        shared = both or UNKNOWN
    if shared == NONE and values and len(trees) != 2:
        shared = scope.fault(trees[0].word, "needs-type", "a list of nothing but none has no type").type
    return [value.code for value in values], shared


def _item(code: t.Expr, item: Type, number: t.Expr) -> Typed:
    return Typed(t.run(lists.item, code, number, t.Const(item.may_be_none)), item)


def _each(scope: Scope, tree: s.Each, fold: str) -> Typed:
    each, inner = rounds(scope, tree.word, tree.source)
    value = check(inner, tree.value) if tree.value else Typed(each.variable, each.item)
    word = tree.value.word if tree.value else tree.word
    if value.type == NONE:
        return scope.fault(word, "needs-type", "a list of nothing but none has no type")
    if wanted := {"all": SWITCH, "sum": NUMBER}.get(fold):
        value = Typed(convert(inner, word, value, wanted), wanted)
    return folded(each, value, fold)


def meaning(scope: Scope, tree: s.Name | s.Field) -> Meaning:
    meant = _name(scope, tree.word) if isinstance(tree, s.Name) else _field(scope, tree)
    if isinstance(meant, Typed):
        return Meaning(meant.code, meant.type)
    scope.names.used.add(meant.path)
    return meant


def _name(scope: Scope, word: s.Word) -> Meaning | Typed:
    names, name = scope.names, word.text
    if name in scope.local:
        return scope.local[name]
    if name in names.nouns and not scope.builtin:
        return names.nouns[name]
    found = candidates(names, name, scope.builtin)
    bare = next((one for one in found if not one.takes and one.sort in ("value", "formula")), None)
    if bare and not (bare.builtin and name in names.words):
        return _called(scope, word, bare, [], [])
    if name in names.words:
        return Typed(t.Const(name), TEXT)
    if found and found[0].gives == UNKNOWN:
        return SPOILT
    if name in names.callees or (found and found[0].sort == "action"):
        return scope.fault(word, "wrong-arguments", f"'{name}' is called with brackets: {found[0].signature}")
    nouns = [other for other, entries in BUILTINS.items() if "()" in entries[0].signature]
    nouns += [other for other, callee in names.callees.items() if not callee.takes and callee.sort == "value"]
    known = [*scope.local, *names.nouns, *names.words, *nouns, "true", "false", "none"]
    if of_that_type := [other for other, meant in scope.local.items() if meant.type.name == name]:
        return scope.missing(word, "unknown-name", "nothing here is called", [], f"did you mean '{of_that_type[0]}'?")
    cure = f"this rule knows {', '.join(scope.local)}" if scope.local else ""
    if name == "result":
        cure = "only an action that 'gives' has one, and its 'instead' and 'after' triggers"
    elif name == "who":
        cure += f"{', and ' if cure else ''}'active' is the player on turn"
    return scope.missing(word, "unknown-name", "nothing here is called", known, cure)


def _field(scope: Scope, tree: s.Field) -> Meaning | Typed:
    names, name, owner = scope.names, tree.word.text, check(scope, tree.owner)
    if owner.type.unknown:
        return SPOILT
    if owner.type == NONE:
        return scope.fault(tree.word, "is-none", f"none has no '{name}'")
    if (owner.type.name, name) in names.fields and not scope.builtin:
        return names.fields[owner.type.name, name](owner.code)

    def reads(callee: Callee) -> bool:
        takes_one = len(callee.takes) == 1 and callee.sort in ("value", "formula")
        whole = takes_one and (callee.takes[0].type.name != "list" or as_list(owner) is not None)
        return whole and fitted(callee, [owner]) is not None

    for callee in filter(reads, candidates(names, name, scope.builtin)):
        return _called(scope, tree.word, callee, [owner], fitted(callee, [owner]) or [])
    known = [field for type_name, field in names.fields if type_name == owner.type.name]
    known += [other for other in callee_names(names, "value", "formula") if any(map(reads, candidates(names, other)))]
    return scope.missing(tree.word, "unknown-field", f"{owner.type.spoken} has no", known)


def check_call(scope: Scope, tree: s.Call) -> Typed:
    name, own = tree.word.text, tree.word.text in scope.names.callees and not scope.builtin
    match tree.arguments:
        case (s.Each() as each,) if name in FUSED and not own:
            return _each(scope, each, name)
    given = [check(scope, argument) for argument in tree.arguments]
    if (found := resolve_call(scope, tree, given=given)) is None:
        return SPOILT
    return _called(scope, tree.word, found[0], given, found[1])


def resolve_call(
    scope: Scope, tree: s.Call, sorts: Sequence[str] = (), given: Sequence[Typed] | None = None, leading: bool = False
) -> tuple[Callee, list[t.Expr]] | None:
    """The first thing of this name, and of one of these sorts, that the arguments fit."""
    names, word = scope.names, tree.word
    given = [check(scope, argument) for argument in tree.arguments] if given is None else given
    sorts = sorts or ("action", "value", "formula", "chance")
    found = [callee for callee in candidates(names, word.text, scope.builtin) if callee.sort in sorts]
    if not found:
        what = "there is no action" if len(sorts) == 1 else "there is no action or value"
        scope.missing(word, "unknown-action", what, callee_names(names, *sorts))
        return None
    if found[0].node and found[0].node.broken:
        return None
    fitting = [(callee, codes) for callee in found if (codes := fitted(callee, given, leading)) is not None]
    if len(fitting) > 1 and any(value.type.unknown for value in given):
        return None
    if fitting:
        names.used.add(fitting[0][0].key)
        return fitting[0]
    if any(value.type.unknown for value in given):
        return None
    sized = [callee for callee in found if len(callee.takes) == len(given)]
    if not sized:
        counted = f"{len(given)} argument{'s' * (len(given) != 1)}"
        forms = " or ".join(dict.fromkeys(callee.signature for callee in found))
        scope.fault(word, "wrong-arguments", f"this gives '{word.text}' {counted}; write {forms}")
        return None

    def misfits(callee: Callee) -> list[tuple[int, Type]]:
        wanted = enumerate(wanted_types(callee, given)[0])
        return [(index, type) for index, type in wanted if converted(given[index], type) is None]

    callee = min(sized, key=lambda one: len(misfits(one))) if sized[0].builtin else sized[0]
    index, wanted = misfits(callee)[0]
    need = f"a {wanted.name}" if wanted.item == NONE else wanted.spoken
    message = f"this is {given[index].type.spoken}, but '{callee.takes[index].name}' of '{word.text}' must be {need}"
    scope.fault(tree.arguments[index].word, "wrong-type", message)
    return None


def _called(scope: Scope, word: s.Word, callee: Callee, given: Sequence[Typed], codes: list[t.Expr]) -> Typed:
    names, builtin = scope.names, callee.builtin
    names.used.add(callee.key)
    if scope.pure and callee.sort in ("action", "chance"):
        return scope.fault(word, "not-pure", f"{scope.pure} may only look at the game, but '{callee.name}' acts on it")
    if builtin is None:
        gives = check_value(names, callee) if callee.sort == "value" else callee.gives or UNKNOWN
    else:
        each = wanted_types(callee, given)[1]
        gives = fill_any(callee.gives or NOTHING, each)
        if callee.name in ("first", "last"):
            return _item(codes[0], each, t.Const(1 if callee.name == "first" else -1))
        if callee.name in ("every", "the") and (members := _fixed_members(codes[0])) is not None:
            return Typed(t.Const(members if callee.name == "every" else next(iter(members), None)), gives)
        if callee.name in ("column", "row") and given[0].type == SPACE and not names.world.tiles:
            return Typed(t.py(f"{{0}}.{callee.name}", codes[0]), gives)
        if builtin.scans or (callee.name == "any" and each == SWITCH):
            codes = [paid_for(Typed(codes[0], list_of(each)))]
        if callee.name == "any" and each == SWITCH:
            return Typed(t.py("any({0})", codes[0]), SWITCH)
        if builtin.steps:
            names.used.add("step")
            codes = [t.Ref(builtin_callees(names, "step")[0].can), *codes]
        if callee.sort in ("formula", "chance"):
            return Typed(builtin.code(codes), gives)
    inner = scope.replaced[1] if scope.replaced and scope.replaced[0] is callee else callee.entry
    return Typed(t.Call(inner, codes), gives)


def _fixed_members(code: t.Expr) -> tuple[Sorted, ...] | None:
    """All of a kind, if that is the same throughout the game."""
    match code:
        case t.Const(Kind() as kind) if kind.of != "piece":
            if not any(isinstance(one, Space) and one.tile for one in kind.members):
                return tuple(kind.members)
    return None
