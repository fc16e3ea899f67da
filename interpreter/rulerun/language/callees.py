"""Finds what a call names, and fits its arguments to the parameters."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rulerun.engine import boards
from rulerun.language import tree as t
from rulerun.language.builtins import BUILTINS, Builtin
from rulerun.language.names import Callee, Names, Parameter
from rulerun.language.parser import parse_type
from rulerun.language.tree import Typed
from rulerun.language.types import (
    ANY,
    BOARD,
    CARD,
    NONE,
    NOTHING,
    PLAYER,
    TILE,
    TRACK,
    UNKNOWN,
    Type,
    fill_any,
    find_any,
    fits,
    item_of,
    list_of,
    resolve,
)

_SIGNATURE = re.compile(r"\w+\((.*)\)(?: -> (.*))?")
_PARAMETER = re.compile(r"(\w+): ([\w ]+?)( = '')?(?:, |$)")


def builtin_callees(names: Names, name: str) -> list[Callee]:
    """One for each entry of the table, and for each type that it is listed for."""
    if name not in names.builtins:
        entries = BUILTINS.get(name, ())
        names.builtins[name] = [_callee(one, Type(each)) for one in entries for each in one.each or (ANY.name,)]
    return names.builtins[name]


def _callee(builtin: Builtin, each: Type) -> Callee:
    def typed(text: str) -> Type:
        return fill_any(resolve(parse_type(text), generic=True), each)

    signature = _SIGNATURE.fullmatch(builtin.signature)
    assert signature, builtin.signature
    takes = [
        Parameter(name, typed(type_text), default=t.Const("") if default else None)
        for name, type_text, default in _PARAMETER.findall(signature[1])
    ]
    return Callee(builtin.name, builtin.sort, takes, typed(signature[2]) if signature[2] else NOTHING, builtin=builtin)


def candidates(names: Names, name: str, only_builtins: bool = False) -> list[Callee]:
    own = None if only_builtins else names.callees.get(name)
    return [*([own] if own else []), *builtin_callees(names, name)]


def hookable(names: Names, name: str) -> list[Callee]:
    return [names.callees[name]] if name in names.callees else builtin_callees(names, name)


def callee_names(names: Names, *sorts: str) -> list[str]:
    own = [name for name, callee in names.callees.items() if callee.sort in sorts]
    return own + [name for name, entries in BUILTINS.items() if any(one.sort in sorts for one in entries)]


def as_list(value: Typed) -> Typed | None:
    """A zone, a board and a track can each be used as the list of what is in it."""
    item = item_of(value.type)
    if item is None:
        return None
    if value.type.name == "zone":
        return Typed(t.Slot(value.code, 0), list_of(item))
    if value.type == BOARD:
        return Typed(t.run(boards.spaces_of, value.code), list_of(item))
    return Typed(t.py("{0}.spaces", value.code) if value.type == TRACK else value.code, list_of(item))


def converted(value: Typed, wanted: Type) -> t.Expr | None:
    """The code for this value where `wanted` is needed, or None if it will not do."""
    if value.type == NOTHING:
        return None
    if fits(value.type, wanted):
        return value.code
    if wanted.name == "list":
        if (items := as_list(value)) and fits(items.type, wanted):
            return items.code
        if value.type == wanted.item and value.type in (PLAYER, CARD, TILE):
            return t.tuple_of([value.code])
    return None


def wanted_types(callee: Callee, given: Sequence[Typed]) -> tuple[list[Type], Type]:
    """The types of the parameters for these arguments, and what T stands for."""
    found = (find_any(parameter.type, value.type) for parameter, value in zip(callee.takes, given, strict=False))
    each = next((one for one in found if one), NONE if given else UNKNOWN)
    if not callee.builtin:
        return [parameter.type for parameter in callee.takes], each
    return [fill_any(parameter.type, each) for parameter in callee.takes], each


def fitted(callee: Callee, given: Sequence[Typed], leading: bool = False) -> list[t.Expr] | None:
    """The arguments of the call, or None if they do not fit. With `leading`, the first few will do."""
    rest = [] if leading else [parameter.default for parameter in callee.takes[len(given) :]]
    if len(given) > len(callee.takes):
        return None
    wanted, _ = wanted_types(callee, given)
    codes = [*(converted(value, type) for value, type in zip(given, wanted, strict=False)), *rest]
    return None if None in codes else [code for code in codes if code]
