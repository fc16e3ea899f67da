"""Checks the arithmetic and comparing operators."""

from __future__ import annotations

from collections.abc import Sequence
from types import SimpleNamespace

from rulerun.engine import lists
from rulerun.engine.limits import bounded
from rulerun.language import tree as t
from rulerun.language.callees import as_list
from rulerun.language.loops import made, paid_for
from rulerun.language.names import SPOILT, Scope
from rulerun.language.syntax import Word
from rulerun.language.tree import Typed
from rulerun.language.types import NONE, NUMBER, SPACE, SWITCH, TEXT, TRACK, common, list_of

_NO_KINDS = t.Const(SimpleNamespace(kinds=frozenset()))
_ARITHMETIC = {"+": "+", "-": "-", "*": "*", "/": "//", "%": "%"}


def operate(scope: Scope, operator: Word, operands: Sequence[Typed]) -> Typed:
    if any(operand.type.unknown for operand in operands):
        return SPOILT
    found = _negated(operands[0]) if len(operands) == 1 else _binary(operator.text, *operands)
    if found:
        return found
    types = [operand.type for operand in operands]
    hint = ""
    if operator.text == "+" and TEXT in types:
        hint = '; build text with placeholders, as in "{a} and {b}"'
    elif types[-1].name == "kind":
        hint = "; to ask what sort of thing something is, use 'is'" if operator.text != "is" else ""
    message = f"'{operator.text}' does not work on {' and '.join(type.spoken for type in types)}{hint}"
    return scope.fault(operator, "wrong-type", message)


def _negated(value: Typed) -> Typed | None:
    if value.type != NUMBER:
        return None
    if isinstance(value.code, t.Const) and isinstance(value.code.value, int):
        return Typed(t.Const(-value.code.value), NUMBER)
    return Typed(t.py("(-{0})", value.code), NUMBER)


def _binary(operator: str, left: Typed, right: Typed) -> Typed | None:
    both = left.code, right.code
    if operator == "is" and right.type.name == "kind" and right.type.item == left.type:
        return Typed(t.py("({1} in ({0} or {2}).kinds)", *both, _NO_KINDS), SWITCH)
    if operator in ("==", "!=", "is"):
        return _equal(operator != "!=", left, right)
    if operator == "in" and right.type == TRACK and common(left.type, SPACE):
        return Typed(t.py("({0} in {1}.numbers)", *both), SWITCH)
    if operator == "in":
        items = as_list(right)
        fitting = items and items.type.item and (items.type.item == NONE or common(left.type, items.type.item))
        return Typed(t.py("({0} in {1})", left.code, paid_for(items)), SWITCH) if items and fitting else None
    if operator in "+-" and (items := as_list(left)):
        return _changed_list(operator, items, right)
    if left.type != NUMBER or right.type != NUMBER:
        return None
    if operator == "..":
        return Typed(t.run(lists.span, *both), list_of(NUMBER))
    if operator not in _ARITHMETIC:
        return Typed(t.py(f"({{0}} {operator} {{1}})", *both), SWITCH)
    code = t.py(f"({{0}} {_ARITHMETIC[operator]} {{1}})", *both)
    return Typed(t.py("{0}({1})", t.Const(bounded), code) if operator == "*" else code, NUMBER)


def _equal(same: bool, left: Typed, right: Typed) -> Typed | None:
    if "list" in (left.type.name, right.type.name):
        left, right = as_list(left) or left, as_list(right) or right
    if (shared := common(left.type, right.type)) is None:
        return None
    by_identity = shared.may_be_none and (shared.name != "placing" or NONE in (left.type, right.type))
    operator = ("is" if same else "is not") if by_identity else "==" if same else "!="
    return Typed(
        t.py(f"({{0}} {operator} {{1}})", paid_for(left) if left.type.name == "list" else left.code, right.code), SWITCH
    )


def _changed_list(operator: str, items: Typed, change: Typed) -> Typed | None:
    """Adds or takes away another list, or else one item."""
    one = None if change.type == NONE else Typed(t.tuple_of([change.code]), list_of(change.type))
    for other in (as_list(change), one):
        if other and (shared := common(items.type, other.type)):
            if other is one and operator == "-":
                return Typed(t.run(lists.without_one, made(items).code, change.code), shared)
            if operator == "-":
                return Typed(t.run(lists.without, made(items).code, made(other).code), shared)
            return made(Typed(t.run(lists.joined, items.code, other.code), shared))
    return None
