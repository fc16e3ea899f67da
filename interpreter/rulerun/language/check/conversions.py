"""Fits a value to the type that its place needs, and the arguments of a call to its parameters."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.scope import Context, Scope
from rulerun.language.declare.symbol_table import NOUNS
from rulerun.language.symbols import Callee, Owned, Symbol
from rulerun.language.syntax.printer import quote
from rulerun.language.syntax.tree import Word
from rulerun.language.types import (
    NONE,
    NOTHING,
    NUMBER,
    PIECE,
    PLAYER,
    SPACE,
    SWITCH,
    TEXT,
    UNKNOWN,
    Type,
    fill_any,
    find_any,
    fits,
    item_of,
    list_of,
)
from rulerun.ruleset.diagnostics import advice
from rulerun.ruleset.messages import listed


def as_list(value: t.Expr) -> t.Expr | None:
    """A zone, a board and a track can each be used as the list of what is in it."""
    if (item := item_of(value.type)) is None:
        return None
    return value if value.type.name in ("list", "stream") else t.Operation("listed", [value], list_of(item))


def converted(value: t.Expr, wanted: Type) -> t.Expr | None:
    """The value as one of the wanted type, or None if it will not do."""
    if value.type == NOTHING:
        return None
    if fits(value.type, wanted):
        return t.Operation("without_nones", [value], wanted) if _is_hole(value, wanted) else value
    if wanted.name == "list":
        if (items := as_list(value)) and fits(items.type, wanted):
            return items
        if value.type == wanted.item and value.type.name in ("player", "card", "tile", "die"):
            return t.ListOf([value], wanted)
    elif wanted.name in ("array", "dictionary") and wanted.item and value.type == list_of(NONE):
        return t.Operation(f"new_{wanted.name}", [t.Constant((), list_of(wanted.item))], wanted)
    elif wanted.name == "formula" and wanted.item and not wanted.takes and fits(value.type, wanted.item):
        return t.Lazy(value, wanted)
    return None


def convert(scope: Scope, word: Word, value: t.Expr, wanted: Type) -> t.Expr:
    """`converted`, with a fault if it will not do. Where true or false is wanted, a thing is true unless it is none."""
    if wanted == SWITCH and value.type.may_be_none:
        return t.Operation("exists", [value], SWITCH)
    if (result := converted(value, wanted)) is not None:
        return warn_of_none(scope, word, result)
    cure = {"number": "; compare it, as in 'x > 0'", "list": "; try any(...)", "zone": "; try any(...)"}
    hint = cure.get(value.type.name, "") if wanted == SWITCH else cure_of_type(scope, value, wanted)
    if wanted == SWITCH and isinstance(value, t.Constant) and value.type in (NUMBER, TEXT):
        hint = f"; each side of 'or' and 'and' needs a comparison of its own, as in 'x == {word.text}'"
    scope.fault(word, "wrong-type", f"this is {value.type.spoken}, but {wanted.spoken} is needed" + hint)
    return t.Constant(None, wanted)


def cure_of_type(scope: Scope, value: t.Expr, wanted: Type) -> str:
    """The tail of a message: how to get what is wanted from a value that is often taken for it."""
    given, symbols = value.type, scope.context.symbols
    name = quote(found[0]) if (found := scope.context.written.get(value)) else "..."
    if given.name == "kind" and given.item in (wanted, wanted.item):
        return _write(name, f"every({name})" if wanted.name == "list" else f"the({name})")
    if item_of(given) == wanted:
        return f"; take them one at a time, as in 'for one in {name}:', or take first({name})"
    if item_of(given) and wanted == NUMBER:
        return _write(name, f"count({name})", "for how many there are, ")
    if isinstance(value, t.Constant) and isinstance(value.value, str):
        named = symbols.find(NOUNS, value.value.lower().replace(" ", "_"))
        return f"; write {named.name}, with no quotes" if named else ""
    if given == PLAYER and (owned := [one for one in symbols.within("player.") if _is_owned(one, wanted)]):
        return f"; write {listed(f'{name}.{one.name}' for one in owned[:4])}"
    cures = {
        (NUMBER, SPACE): f"; write space_at(TRACK, {name})",
        (SPACE, NUMBER): _write(name, f"{name}.number", "on a track, "),
        (PIECE, SPACE): _write(name, f"{name}.space"),
        (SWITCH, PLAYER): "; name one, such as 'who' or 'active'",
    }
    return cures.get((given, wanted), "")


def _write(old: str, new: str, when: str = "") -> str:
    return advice(f"; {when}write {new}", old, new)


def _is_owned(symbol: Symbol, type: Type) -> bool:
    return isinstance(symbol, Owned) and symbol.type == type


def _is_hole(value: t.Expr, wanted: Type) -> bool:
    """`[]` and `[none, none]` have one type, which fits any list, though only a list of things can hold none."""
    given = value.type
    while given.name == "list" and given.item and wanted.item:
        given, wanted = given.item, wanted.item
    return given == NONE and not wanted.may_be_none and not _is_empty(value)


def _is_empty(value: t.Expr) -> bool:
    return isinstance(value, t.ListOf) and all(map(_is_empty, value.arguments))


def warn_of_none(scope: Scope, word: Word, value: t.Expr) -> t.Expr:
    """Takes what `converted` gave."""
    match value:
        case t.Operation("without_nones", [items], wanted) if _holds_none(scope.context, items):
            scope.warn(word, "is-none", f"this holds none, but {wanted.spoken} is needed; it is a fault if this runs")
    return value


def _holds_none(context: Context, value: t.Expr) -> bool:
    for node in t.walk(value):
        match node:
            case t.ListOf(items, type) if items and type.item == NONE:
                return True
            case t.Read(type=type) if str(type).endswith("list of none"):
                return True
            case t.Call(callee, type=type) if str(type).endswith("list of none") and callee in context.definitions:
                if isinstance(body := context.definitions[callee].body, t.Formula) and _holds_none(context, body.value):
                    return True
    return False


def wanted_types(callee: Callee, given: Sequence[t.Expr]) -> tuple[list[Type], Type]:
    """The types of the parameters for these arguments, and that of the result."""
    if not isinstance(callee, Form):
        return [parameter.type for parameter in callee.takes], callee.type
    found = (find_any(parameter.type, value.type) for parameter, value in zip(callee.takes, given, strict=False))
    each = next((one for one in found if one), NONE if given else UNKNOWN)
    return [fill_any(parameter.type, each) for parameter in callee.takes], fill_any(callee.type, each)


def fitted(callee: Callee, given: Sequence[t.Expr], leading: bool = False) -> list[t.Expr] | None:
    """The arguments of the call, or None if they do not fit. With `leading`, the first few will do."""
    rest = () if leading else callee.takes[len(given) :]
    if len(given) > len(callee.takes) or not all(parameter.optional for parameter in rest):
        return None
    arguments = []
    for value, wanted in zip(given, wanted_types(callee, given)[0], strict=False):
        if (argument := converted(value, wanted)) is None:
            return None
        arguments.append(argument)
    return arguments + [t.Constant(parameter.type.blank, parameter.type) for parameter in rest]
