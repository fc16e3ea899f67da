"""Finds what a call names, and says why when nothing fits."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rulerun.language.builtins.table import BUILTINS, FORMS, HELPERS, Form
from rulerun.language.check import tree as t
from rulerun.language.check.conversions import converted, cure_of_type, fitted, wanted_types, warn_of_none
from rulerun.language.check.scope import Context, Scope
from rulerun.language.declare.symbol_table import CALLEES, Lookup
from rulerun.language.symbols import Callee
from rulerun.language.syntax import tree as s
from rulerun.language.types import NONE, NUMBER, Type, list_of
from rulerun.ruleset.diagnostics import Place

ANY_SORT = ("action", "value", "formula", "chance")
_OTHER_CALLS = {
    "range": "the numbers from 1 to 3 are written 1..3",
    **dict.fromkeys(("random", "randint", "rand"), "write pick(1..6) for a number, or pick(LIST)"),
}


def own_callee(lookup: Lookup) -> Callee | None:
    return found if isinstance(found := lookup.find(CALLEES), Callee) else None


def found_by(context: Context, lookup: Lookup) -> list[Callee]:
    """The ruleset's own comes before the built-ins."""
    own = own_callee(lookup)
    helpers = HELPERS.get(lookup.name, ()) if context.prelude else ()
    return [*([own] if own else []), *helpers, *FORMS.get(lookup.name, ())]


def candidates(context: Context, name: str, place: Place) -> list[Callee]:
    lookups = context.symbols.lookups(name, place)
    return list(dict.fromkeys(callee for lookup in lookups for callee in found_by(context, lookup)))


def callee_names(context: Context, *sorts: str) -> list[str]:
    own = [one.name for one in context.symbols.within(CALLEES) if isinstance(one, Callee) and one.sort in sorts]
    return own + [name for name, entries in BUILTINS.items() if any(one.sort in sorts for one in entries)]


def resolve_call(
    scope: Scope, tree: s.Call, given: Sequence[t.Expr], sorts: Sequence[str] = ANY_SORT, leading: bool = False
) -> tuple[Callee, list[t.Expr]] | None:
    """The first thing of this name, and of one of these sorts, that the arguments fit; and those arguments."""
    word, unknown = tree.word, any(value.type.unknown for value in given)
    found = [one for one in candidates(scope.context, word.text, scope.place(word)) if one.sort in sorts]
    if not found:
        what = "there is no action" if len(sorts) == 1 else "there is no action or value"
        if word.text in _OTHER_CALLS:
            scope.missing(word, "unknown-action", what, [], _OTHER_CALLS[word.text])
        elif word.text not in scope.excused:
            known = [] if scope.context.report.is_full else callee_names(scope.context, *sorts)
            scope.missing(word, "unknown-action", what, known)
        return None
    if found[0].broken:
        return None
    fitting = ((callee, arguments) for callee in found if (arguments := fitted(callee, given, leading)) is not None)
    if (first := next(fitting, None)) is None:
        if not unknown:
            _report_misfit(scope, tree, found, given)
        return None
    if unknown and next(fitting, None):
        return None
    scope.refer(word, first[0])
    for written, argument in zip(tree.arguments, first[1], strict=False):
        warn_of_none(scope, written.word, argument)
    return first


def _report_misfit(scope: Scope, tree: s.Call, found: Sequence[Callee], given: Sequence[t.Expr]) -> None:
    word, sized = tree.word, [callee for callee in found if len(callee.takes) == len(given)]
    if not sized:
        counted = f"{len(given)} argument{'s' * (len(given) != 1)}"
        forms = " or ".join(dict.fromkeys(callee.signature for callee in found))
        if isinstance(found[0], Form) and [one.name for one in found[0].takes[1:]] == ["by"]:
            forms = f"{word.text}(x in LIST by NUMBER), such as {word.text}(who in players by count(who.hand))"
        scope.fault(word, "wrong-arguments", f"this gives '{word.text}' {counted}; write {forms}")
        return

    def misfits(callee: Callee) -> list[tuple[int, Type]]:
        wanted = enumerate(wanted_types(callee, given)[0])
        return [(index, type) for index, type in wanted if converted(given[index], type) is None]

    callee = min(sized, key=lambda one: len(misfits(one))) if isinstance(sized[0], Form) else sized[0]
    index, wanted = misfits(callee)[0]
    need = f"a {wanted.name}" if wanted.item == NONE else wanted.spoken
    message = f"this is {given[index].type.spoken}, but '{callee.takes[index].name}' of '{word.text}' must be {need}"
    swapped = len(given) == 2 and fitted(callee, given[::-1]) is not None
    cure = f"; the order is {callee.signature}" if swapped else cure_of_type(scope, given[index], wanted)
    scope.fault(tree.arguments[index].word, "wrong-type", message + cure)


def call_for_sentence(scope: Scope, text: str, fault: s.SyntaxFault) -> str:
    """For a line of plain words, such as "who draws 2 cards", a message with the call that comes nearest."""
    start = text.rfind("\n", 0, fault.word.at) + 1
    line = text[start:].partition("\n")[0].strip()
    if "was not expected" not in fault.message or not re.fullmatch(r"\w+(?: +\w+){1,8}\.?", line):
        return ""
    said = line.rstrip(".").split()
    stems = {stem for word in said for stem in (word, word.removesuffix("s"), word.removesuffix("es"), f"{word}s")}
    names = [name for name in callee_names(scope.context, "action") if set(name.split("_")) <= stems]
    if not names:
        advice = "call an action with brackets, or set state with '='; `rulerun rules RULESET --names` lists both"
        return f"a rule cannot be written as a sentence; {advice}" if said[0] in scope.local else ""
    name = max(names, key=lambda one: one.count("_"))
    callee = next(one for one in candidates(scope.context, name, scope.place(fault.word)) if one.sort == "action")
    left = {word: scope.local[word].value.type for word in said if word in scope.local}
    left |= {word: NUMBER for word in said if word.isdecimal()}
    arguments = []
    for parameter in (one for one in callee.takes if not one.optional):
        word = next((word for word, type in left.items() if parameter.type in (type, list_of(type))), "")
        left.pop(word, None)
        arguments.append(word or parameter.name.upper())
    return f"an action is called by its name, with brackets; write {name}({', '.join(arguments)})"
