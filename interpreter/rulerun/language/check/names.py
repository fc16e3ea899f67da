"""Finds what a bare name or a field stands for, and says what was likely meant when that is nothing."""

from __future__ import annotations

import re

from rulerun.language.builtins import layout
from rulerun.language.builtins.table import BUILTINS, FORMS, Form
from rulerun.language.check import tree as t
from rulerun.language.check.calls import callee_names, candidates, found_by, own_callee
from rulerun.language.check.conversions import as_list, fitted
from rulerun.language.check.scope import Binding, Scope
from rulerun.language.declare.symbol_table import CALLEES, NOUNS, WORDS
from rulerun.language.symbols import Callee, Copies, Named, Owned, State, Supply, Symbol
from rulerun.language.syntax.tree import Word
from rulerun.language.types import NONE, NUMBER, TEXT, UNKNOWN, Type, fill_any, prelude_type
from rulerun.ruleset.diagnostics import advice
from rulerun.ruleset.messages import listed

UNRESOLVED = Binding(Symbol(""), t.INVALID)


def resolve_name(scope: Scope, word: Word) -> Binding | Callee:
    """A variable, then the ruleset's own names, then a built-in. A Callee is one to call with no arguments."""
    context, name = scope.context, word.text
    if found := scope.local.get(name) or (context.prelude and _engine_name(name)):
        return found
    for lookup in context.symbols.lookups(name, scope.place(word)):
        noun, face = lookup.find(NOUNS), lookup.find(WORDS)
        if noun and not isinstance(noun, Callee):
            return _binding(noun, None)
        bare = next((one for one in found_by(context, lookup) if not one.takes and _only_looks(one)), None)
        if bare and not (face and isinstance(bare, Form)):
            return bare
        if face:
            return Binding(face, t.Constant(name, TEXT))
    _report_name(scope, word)
    return UNRESOLVED


def resolve_field(scope: Scope, word: Word, owner: t.Expr) -> Binding | Callee:
    """State, then a value or built-in with one parameter. A Callee is one to call with the owner."""
    context, name, place = scope.context, word.text, scope.place(word)
    if owner.type.unknown:
        return UNRESOLVED
    if owner.type == NONE:
        scope.fault(word, "is-none", f"none has no '{name}'")
        return UNRESOLVED
    if context.prelude and (found := _engine_field(name, owner)):
        return found

    def reads(callee: Callee) -> bool:
        takes_one = len(callee.takes) == 1 and _only_looks(callee)
        whole = takes_one and (callee.takes[0].type.name != "list" or as_list(owner) is not None)
        return whole and fitted(callee, [owner]) is not None

    namespace = f"{owner.type.name}."
    for lookup in context.symbols.lookups(name, place):
        if (field := lookup.find(namespace)) and not isinstance(field, Callee):
            return _binding(field, owner)
        for callee in filter(reads, found_by(context, lookup)):
            return callee
    if (items := as_list(owner)) and items.type.item and context.symbols.find(f"{items.type.item.name}.", name):
        cure = f"each of its items has, so go through them, as in 'for one in ...:' and then 'one.{name}'"
        scope.missing(word, "unknown-field", f"{owner.type.spoken} has no", [], cure)
        return UNRESOLVED
    known = [one.name for one in context.symbols.within(namespace) if not isinstance(one, Callee)]
    others = [] if context.report.is_full else callee_names(context, "value", "formula")
    known += [other for other in others if any(map(reads, candidates(context, other, place)))]
    scope.missing(word, "unknown-field", f"{owner.type.spoken} has no", known)
    return UNRESOLVED


def _only_looks(callee: Callee) -> bool:
    return callee.sort in ("value", "formula")


def _binding(symbol: Symbol, owner: t.Expr | None) -> Binding:
    match symbol:
        case State():
            return Binding(symbol, t.StateOf(symbol, owner, symbol.type), symbol.assignable)
        case Named():
            return Binding(symbol, t.Constant(symbol.thing, symbol.type))
        case Copies():
            return Binding(symbol, t.Constant(symbol.things, symbol.type))
        case Owned() if owner:
            who = t.Operation("not_none", [owner], owner.type)
            return Binding(symbol, t.Operation("owned", [who, t.Constant(symbol.index, NUMBER)], symbol.type))
        case Supply() if owner:
            kind = t.Constant(symbol.kind, Type("kind", symbol.type))
            return Binding(symbol, t.Operation("piece_on", [owner, kind], symbol.type))
    return Binding(symbol, t.INVALID)


def engine_state(name: str, owner: t.Expr | None) -> t.StateOf:
    """One of the engine's own slots, as `builtins.layout` names them."""
    offset, written = layout.SLOTS[owner.type.name if owner else "game"][name]
    type = _typed(written, owner)
    return t.StateOf(State(name, type, offset=offset), owner, type)


def _typed(written: str, owner: t.Expr | None) -> Type:
    return fill_any(prelude_type(written), owner.type.item or owner.type if owner else UNKNOWN)


def _engine_name(name: str) -> Binding | None:
    value: t.Expr
    if name in layout.SLOTS["game"]:
        value = engine_state(name, None)
    elif name in layout.GLOBALS:
        value = t.Global(name, prelude_type(layout.GLOBALS[name]))
    elif name in layout.CONSTANTS:
        value = t.Constant(layout.CONSTANTS[name][0], prelude_type(layout.CONSTANTS[name][1]))
    else:
        return None
    return Binding(Symbol(name, value.type), value, not isinstance(value, t.Constant))


def _engine_field(name: str, owner: t.Expr) -> Binding | None:
    if name in layout.SLOTS.get(owner.type.name, ()):
        return _binding(engine_state(name, owner).state, owner)
    if written := (layout.ATTRIBUTES.get(owner.type.name) or layout.RECORDS.get(owner.type.name, {})).get(name):
        return Binding(Symbol(name), t.Attribute(owner, name, _typed(written, owner)))
    return None


def _report_name(scope: Scope, word: Word) -> None:
    context, name = scope.context, word.text
    lookups = context.symbols.lookups(name, scope.place(word))
    callee = own_callee(lookups[-1]) or next((one for one in FORMS.get(name, ())[:1] if one.sort == "action"), None)
    if name in scope.excused or (callee and callee.type == UNKNOWN and (callee.broken or callee.sort == "action")):
        return
    if callee:
        message = f"'{name}' is called with brackets: {callee.signature}"
        if callee.sort == "value" and len(callee.takes) == 1:
            message += f", or written {callee.takes[0].name}.{name}"
        elif "result" in scope.local and scope.pure and callee.sort == "action":
            message = f"'{name}' is an action; what the action of this rule gave is called 'result'"
        scope.fault(word, "wrong-arguments", message)
        return
    if (cure := _what_was_meant(scope, name)) or context.report.is_full:
        scope.missing(word, "unknown-name", "nothing here is called", [], cure)
        return
    if of_that_type := [other for other, bound in scope.local.items() if bound.value.type.name == name]:
        cure = advice(f"did you mean '{of_that_type[0]}'?", name, of_that_type[0])
        scope.missing(word, "unknown-name", "nothing here is called", [], cure)
        return
    known = [*scope.local, *(one.name for one in context.symbols.within(NOUNS) if not isinstance(one, Callee))]
    known += [one.name for one in context.symbols.within(WORDS)]
    known += [other for other, entries in BUILTINS.items() if "()" in entries[0].signature]
    callees = (one for one in context.symbols.within(CALLEES) if isinstance(one, Callee))
    known += [one.name for one in callees if not one.takes and one.sort == "value"]
    cure = f"this rule knows {', '.join(scope.local)}" if scope.local else ""
    if name == "result":
        cure = "only an action that 'gives' has one, and its 'instead' and 'after' triggers"
    elif name == "who":
        cure += f"{', and ' if cure else ''}'active' is the player on turn"
    scope.missing(word, "unknown-name", "nothing here is called", [*known, "true", "false", "none"], cure)


def _what_was_meant(scope: Scope, name: str) -> str:
    """For a name that is no slip of the pen."""
    symbols = scope.context.symbols
    if re.fullmatch(r"(?:player|seat|p)_?\d+", name):
        seats = [one.name for one in symbols.within(NOUNS) if isinstance(one, Named) and one.type.name == "player"]
        return f"the seats are {listed(seats, 'and')}"
    if re.fullmatch(r"d\d+|dice|die", name) and not any(one.value.type.name == "die" for one in scope.local.values()):
        return dice_of_the_game(scope)
    for variable, bound in scope.local.items():
        if symbols.find(f"{bound.value.type.name}.", name):
            return advice(f"say whose it is, as in {variable}.{name}", name, f"{variable}.{name}")
    if symbols.find("player.", name):
        return advice(f"say whose it is, as in active.{name}", name, f"active.{name}")
    if (scope.rule, name) in scope.context.made:
        return "it lasts only to the end of the block that makes it; indent this line too, or make it further up"
    if name == "empty":
        return "for an empty list or zone, write 'not any(...)'"
    return f"it is called with brackets: {FORMS[name][0].signature}" if name in FORMS else ""


def dice_of_the_game(scope: Scope) -> str:
    dice = [one.name for one in scope.context.symbols.within(NOUNS) if one.path.startswith("dice.")]
    return f"this game has {listed(dice, 'and')} to roll" if dice else "declare a die under 'dice'"
