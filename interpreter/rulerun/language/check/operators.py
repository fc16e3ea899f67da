"""Checks the operators for numbers, lists and comparing."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.language.check import tree as t
from rulerun.language.check.conversions import as_list, convert, cure_of_type
from rulerun.language.check.scope import Scope
from rulerun.language.syntax.tree import Word
from rulerun.language.types import NONE, NUMBER, SPACE, SWITCH, TEXT, TRACK, common, list_of

_ON_NUMBERS = {
    "+": ("add_up", NUMBER),
    "-": ("subtract", NUMBER),
    "*": ("times", NUMBER),
    "/": ("divided", NUMBER),
    "%": ("remainder", NUMBER),
    "<": ("less", SWITCH),
    ">": ("greater", SWITCH),
    "<=": ("at_most", SWITCH),
    ">=": ("at_least", SWITCH),
    "..": ("range", list_of(NUMBER)),
}


def negation(test: t.Expr) -> t.Expr:
    return t.Operation("negation", [test], SWITCH)


def operate(scope: Scope, operator: Word, operands: Sequence[t.Expr]) -> t.Expr:
    types = [operand.type for operand in operands]
    if any(type.unknown for type in types):
        return t.INVALID
    if types == [NUMBER]:
        return t.Operation("negative", operands, NUMBER)
    if len(operands) == 2 and (found := _binary(scope, operator, *operands)):
        return found
    hint = ""
    if operator.text == "+" and TEXT in types:
        hint = '; build text with placeholders, as in "{a} and {b}"'
    elif operator.text == "in" and types[0].name == "kind":
        hint = "; to ask whether it holds one of a kind, write any(x in LIST where x is KIND)"
    elif types[0] == NUMBER and types[-1].name == "kind":
        hint = "; a rank in words is a tag, so write 'card is NAME'"
    elif types[-1].name == "kind":
        hint = "; to ask what sort of thing something is, use 'is'" if operator.text != "is" else ""
    elif len(operands) == 2:
        hint = cure_of_type(scope, operands[0], types[1]) or cure_of_type(scope, operands[1], types[0])
    message = f"'{operator.text}' does not work on {' and '.join(type.spoken for type in types)}" + hint
    return scope.fault(operator, "wrong-type", message)


def _binary(scope: Scope, word: Word, left: t.Expr, right: t.Expr) -> t.Expr | None:
    operator = word.text
    if operator == "is" and right.type.name == "kind" and right.type.item == left.type:
        return t.Operation("is_of", [right, left], SWITCH)
    if operator in ("==", "!=", "is"):
        equal = _equal(scope, word, left, right)
        return negation(equal) if equal and operator == "!=" else equal
    if operator == "in":
        return _contains(scope, word, left, right)
    if operator in ("+", "-") and (items := as_list(left)):
        return _changed_list(scope, word, items, right)
    if left.type == right.type == NUMBER:
        name, type = _ON_NUMBERS[operator]
        return t.Operation(name, [left, right], type)
    return None


def _equal(scope: Scope, word: Word, left: t.Expr, right: t.Expr) -> t.Expr | None:
    if "list" in (left.type.name, right.type.name):
        left, right = as_list(left) or left, as_list(right) or right
    if (shared := common(left.type, right.type)) is None:
        return None
    if shared.name != "list":
        return t.Operation("equal", [left, right], SWITCH)
    return t.Operation("same", [convert(scope, word, side, shared) for side in (left, right)], SWITCH)


def _contains(scope: Scope, word: Word, item: t.Expr, within: t.Expr) -> t.Expr | None:
    if within.type == TRACK and common(item.type, SPACE):
        return t.Operation("is_on", [item, within], SWITCH)
    if (items := as_list(within)) is None or items.type.item is None:
        return None
    if (shared := item.type if items.type.item == NONE else common(item.type, items.type.item)) is None:
        return None
    both = [convert(scope, word, item, shared), convert(scope, word, items, list_of(shared))]
    return t.Operation("is_in", both, SWITCH)


def _changed_list(scope: Scope, word: Word, items: t.Expr, change: t.Expr) -> t.Expr | None:
    """Adds or takes away another list, or else one item."""
    if (more := as_list(change)) and (shared := common(items.type, more.type)):
        both = [convert(scope, word, side, shared) for side in (items, more)]
        return t.Operation("joined" if word.text == "+" else "without_all", both, shared)
    if change.type == NONE or (shared := common(items.type, list_of(change.type))) is None or shared.item is None:
        return None
    items, change = convert(scope, word, items, shared), convert(scope, word, change, shared.item)
    if word.text == "+":
        return t.Operation("joined", [items, t.ListOf([change], shared)], shared)
    return t.Operation("without", [items, change], shared)
