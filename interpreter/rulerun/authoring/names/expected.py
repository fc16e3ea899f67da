"""Says which types would fit at a probed spot, from what stands around it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from rulerun.authoring.names.meanings import node_at, words_of
from rulerun.authoring.names.probing import Probed
from rulerun.language.check import tree as t
from rulerun.language.check.calls import candidates
from rulerun.language.check.checked import Checked
from rulerun.language.check.conversions import fitted, wanted_types
from rulerun.language.check.expressions import check
from rulerun.language.check.scope import Scope
from rulerun.language.syntax import tree as s
from rulerun.language.types import (
    ANY,
    NONE,
    NUMBER,
    PLAYER,
    SWITCH,
    TEXT,
    UNKNOWN,
    Type,
    fill_any,
    fits,
    item_of,
    list_of,
    resolve,
)

_ANY_LIST = list_of(UNKNOWN)
_CLAUSES = {"prefer": NUMBER, "tries": NUMBER, "seconds": NUMBER}


@dataclass(frozen=True)
class Expected:
    """With no `types`, anything will do. `words` are those that the other side of a comparison can be."""

    types: list[Type] = field(default_factory=list)
    words: list[str] = field(default_factory=list)

    def takes(self, given: Type) -> bool:
        if given in (UNKNOWN, ANY):
            return False
        given = fill_any(given, UNKNOWN)
        item = item_of(given)
        alone = given.name in ("player", "card", "tile", "die")
        forms = [given, *([list_of(item)] if item else [])]
        return any(
            any(fits(form, wanted) for form in forms) or (alone and wanted == list_of(given)) for wanted in self.types
        )


def expected_at(game: Checked, probed: Probed, whole: Type | None) -> Expected:
    """`whole` is the type of the formula, if its key has one."""
    scope, trail = probed.scope, probed.trail
    while len(trail) > 1 and _passes_on(trail[-2], trail[-1]):
        trail = trail[:-1]
    if len(trail) == 1:
        return Expected([whole] if whole else [])
    parent, child = trail[-2:]
    match parent:
        case s.Call():
            return Expected(_parameter_types(scope, parent, child))
        case s.Assign(target=target, value=value) if value is child:
            return _like(game, check(scope, target))
        case s.Operation(s.Word("and" | "or" | "not")):
            return Expected([SWITCH])
        case s.Operation(operands=(left, right)) if right is child:
            return _after_operator(game, parent.word.text, check(scope, left))
        case s.ItemSource():
            return Expected([_ANY_LIST if child is parent.items else SWITCH if child is parent.where else NUMBER])
        case s.Let(type=s.TypeName() as written):
            try:
                return Expected([resolve(written)])
            except s.SyntaxFault:
                return Expected()
        case s.If() | s.While() | s.Either():
            return Expected([SWITCH])
        case s.Deed():
            return Expected([NUMBER if child is parent.prefer else SWITCH])
        case s.Item():
            return Expected([NUMBER if child is parent.number else _ANY_LIST])
        case s.Say() if child is parent.only:
            return Expected([list_of(PLAYER)])
        case s.Choose() | s.Menu() | s.Race():
            clause = next((word.text for word, value in parent.clauses if value is child), "")
            plain = SWITCH if isinstance(parent, s.Race) else PLAYER if child is parent.chooser else NUMBER
            return Expected([_CLAUSES.get(clause, TEXT) if clause else plain])
    return Expected()


def _passes_on(parent: Any, child: Any) -> bool:
    """Whether the parent's value is the child's."""
    return (isinstance(parent, s.Either) and child is not parent.test) or isinstance(parent, s.WithLets)


def _parameter_types(scope: Scope, call: s.Call, child: s.Expr) -> list[Type]:
    index = next(index for index, argument in enumerate(call.arguments) if argument is child)
    given = [check(scope, argument) for argument in call.arguments[:index]]
    types = []
    for callee in candidates(scope.context, call.word.text, scope.place(call.word)):
        if index < len(callee.takes) and fitted(callee, given, leading=True) is not None:
            wanted = wanted_types(callee, given)[0][index]
            if NONE in (wanted, wanted.item):  # Nothing so far says what T is.
                wanted = fill_any(callee.takes[index].type, UNKNOWN)
            types += [wanted] * (wanted != UNKNOWN)
            if callee.path:
                break
    return types


def _after_operator(game: Checked, operator: str, left: t.Expr) -> Expected:
    if left.type.unknown:
        return Expected()
    if operator == "in":
        return Expected([list_of(left.type)])
    if operator == "is" and left.type.name in ("card", "tile", "space", "piece"):
        return Expected([Type("kind", left.type)])
    if operator in ("+", "-") and (item := item_of(left.type)):
        return Expected([list_of(item), item])
    return _like(game, left) if operator in ("==", "!=", "is") else Expected([NUMBER])


def _like(game: Checked, value: t.Expr) -> Expected:
    root, path = game.declared.document.root, ""
    match value:
        case t.StateOf(state):
            path = state.path
        case t.Call(arguments=[t.Constant(die, Type("die"))]):
            path = f"dice.{getattr(die, 'name', '')}"
        case t.Call(callee):
            path = callee.path
    words = words_of(game, node_at(root, path.split("."))) if value.type == TEXT else []
    return Expected([] if value.type.unknown else [value.type], words)
