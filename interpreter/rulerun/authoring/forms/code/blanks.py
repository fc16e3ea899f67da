"""Shows a formula as words with blanks. Each word can be pressed, to put something else in the place of its part."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from rulerun.authoring.forms import parts as p
from rulerun.authoring.forms.code import stretches as st
from rulerun.authoring.forms.code.rewriting import as_words
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.vocabulary import Names, Vocabulary
from rulerun.language.check import tree as t
from rulerun.language.check.conversions import fitted, wanted_types
from rulerun.language.symbols import Callee
from rulerun.language.syntax import tree as s
from rulerun.language.types import NUMBER, SWITCH, UNKNOWN, Type, item_of, list_of
from rulerun.rulebook.wording import english as e
from rulerun.rulebook.wording.phrases import FORM_LEADS, predicate

OPERATORS = {
    "==": "is",
    "!=": "is not",
    ">=": "is at least",
    ">": "is more than",
    "<=": "is at most",
    "<": "is less than",
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "divided by",
    "%": "left over when divided by",
    "..": "up to",
    "in": "is among",
    "not in": "is not among",
    "is": "is of the kind",
    "is not": "is not of the kind",
    "and": "and",
    "or": "or",
}
SOME_LIST = list_of(UNKNOWN)
Head = Callable[[str], Json]  # makes the part for a word of a call


@dataclass(frozen=True)
class Spot:
    """A place for a formula in the text of a key. `beside` is what it is compared with, or given to."""

    keys: tuple[str, ...]
    names: Names
    wanted: Type = UNKNOWN
    level: int = st.ANY
    may_act: bool = False  # whether it may roll, draw or pick
    label: str = "value"
    beside: str = ""
    usual: str = ""  # in an `instead` rule, the step that does what it replaces
    title: str = ""  # of the rule or card that it is in

    def asks(self, sort: str, current: str = "") -> Json:
        about = {"wanted": str(self.wanted), "may_act": self.may_act, "beside": self.beside, "current": current}
        about |= {"title": self.title} if sort == "step" else {}
        return {"sort": sort, "names": p.listed_names(self.names), "usual": self.usual, **about}

    def edit(self, how: str, start: int = 0, end: int = 0) -> Json:
        more = {"names": p.listed_names(self.names)} if how in ("words", "label") else {"level": self.level}
        return {"do": "code", "keys": self.keys, "how": how, "start": start, "end": end, **more}

    def of(self, wanted: Type, level: int = st.ANY, label: str = "", beside: str = "") -> Spot:
        return replace(self, wanted=wanted, level=level, label=label or self.label, beside=beside)


def blanks(game: Vocabulary, text: str, start: int, end: int, spot: Spot) -> list[Json]:
    """The parts for a stretch of a text. What has a fault of syntax, or `let` lines, stays text."""
    tree = st.parsed(text[start:end])
    if tree is None or isinstance(tree, s.WithLets):
        return [p.field("code", spot.label, text[start:end], spot.edit("text", start, end))]
    return Blanks(game, st.Formula(text[start:end], tree, start)).parts(tree, spot)


def words_field(label: str, value: str, spot: Spot, edit: Json) -> Json:
    """For a line of the log or the words of a question, with the names that can be put into it."""
    field = p.field("text", label, as_words(value), edit, inserts=spot.asks("placeholder"))
    if unknown := re.search(r"\{(\{[^{}]+\})\}", value):
        field["advice"] = f"{unknown[1]} will be shown just so. To put in a name or a number, press {{…}}."
    return field


class Blanks:
    def __init__(self, game: Vocabulary, formula: st.Formula) -> None:
        self.game, self.formula = game, formula

    def parts(self, tree: s.Expr, spot: Spot) -> list[Json]:
        found = self._parts(tree, spot)
        in_brackets = self.formula.has_brackets(tree) and st.level_of(tree) < spot.level
        return [p.words("("), *found, p.words(")")] if in_brackets else found

    def _head(self, text: str, tree: s.Expr, spot: Spot) -> Json:
        asks, edit = spot.asks("formula", self.formula.written(tree)), spot.edit("formula", *self.formula.stretch(tree))
        return p.pick(text, spot.label, asks, edit)

    def _parts(self, tree: s.Expr, spot: Spot) -> list[Json]:
        written, stretch = self.formula.written(tree), self.formula.stretch(tree)
        if re.fullmatch(r"-?\d+", written):
            digits = p.field("number", spot.label, int(written), spot.edit("formula", *stretch))
            return [digits, self._head("", tree, spot.of(NUMBER, spot.level, f"something else for {spot.label}"))]
        match tree:
            case s.Literal(_, value):
                return [self._head({True: "yes", False: "no", None: "nothing"}[value], tree, spot)]  # type: ignore[index]
            case s.Text():
                return [words_field(spot.label, written[1:-1], spot, spot.edit("words", *stretch))]
            case s.Name():
                return [self._head(self._name(tree, spot), tree, spot)]
            case s.Field():
                return self._field(tree, spot)
            case s.Call():
                return self.call(tree, spot, lambda text: self._head(text, tree, spot))
            case s.Can(_, s.Call() as call):
                return [self._head("it is allowed that", tree, spot), *self.call(call, spot, p.words, False)]
            case s.Operation():
                return self._operation(tree, spot)
            case s.Either(_, then, test, otherwise):
                return [
                    *self.parts(then, spot.of(spot.wanted, st.OR)),
                    self._head("if", tree, spot),
                    *self.parts(test, spot.of(SWITCH, st.OR, "condition")),
                    p.words("or else"),
                    *self.parts(otherwise, spot.of(spot.wanted, st.EITHER)),
                ]
            case s.ListOf(_, items):
                inner = spot.of(item_of(self.game.type_of(tree, spot.names)) or UNKNOWN)
                listed = [part for item in items for part in (p.words(","), *self.parts(item, inner))]
                return [self._head("the list" if items else "an empty list", tree, spot), *listed[1:]]
            case s.Item(_, items, number):
                among = self.parts(items, spot.of(self.game.type_of(items, spot.names), st.ATOM, "list"))
                position = self.parts(number, spot.of(NUMBER, label="position"))
                return [self._head("entry", tree, spot), *position, p.words("of"), *among]
            case s.Each():
                return self._each(tree, spot)
        return [p.field("code", spot.label, written, spot.edit("text", *stretch))]

    def _name(self, tree: s.Name, spot: Spot) -> str:
        value = self.game.typed(tree, spot.names)
        if value is None or (isinstance(value, t.Constant) and value.type.name in ("text", "kind")):
            return e.spoken(tree.word.text)
        return self.game.words.variable(value.variable) if isinstance(value, t.Read) else self.game.said(value)

    def _field(self, tree: s.Field, spot: Spot) -> list[Json]:
        value, name = self.game.typed(tree, spot.names), e.spoken(tree.word.text)
        type = self.game.type_of(tree.owner, spot.names)
        owner = self.parts(tree.owner, spot.of(type, st.ATOM, f"whose {name}"))
        pieces: list[str | int] = [0, predicate(tree.word.text) if value and value.type == SWITCH else f"'s {name}"]
        if isinstance(value, t.Call) and len(value.callee.takes) == 1:
            pieces = self.game.phrase(value.callee, True)
        return [part for one in pieces for part in ([self._head(one, tree, spot)] if isinstance(one, str) else owner)]

    def call(self, tree: s.Call, spot: Spot, head: Head, as_result: bool = True) -> list[Json]:
        callee, wanted = self._callee(tree, spot.names)
        if short := self._short_call(tree, callee.key if callee else "", spot, head):
            return short
        count = len(tree.arguments)
        pieces: list[str | int] = [e.spoken(tree.word.text), *range(count)]
        if callee and (callee.key in FORM_LEADS or len(wanted) >= count):
            pieces = self.game.phrase(callee, as_result)
        found = []
        for index, piece in enumerate(pieces):
            if isinstance(piece, int) and piece < count:
                label = e.spoken(callee.takes[piece].name) if callee and piece < len(wanted) else "value"
                inner = spot.of(wanted[piece] if piece < len(wanted) else UNKNOWN, label=label)
                found += self.parts(tree.arguments[piece], inner)
            elif isinstance(piece, str) and (piece == ")" or piece.endswith(":") and piece.startswith("(")):
                argument = pieces[index + (-1 if piece == ")" else 1)]
                found += [p.words(piece)] if isinstance(argument, int) and argument < count else []
            elif isinstance(piece, str):
                found.append(head(self._agreeing(piece, pieces[index - 1] if index else "", tree)))
        return found

    def _agreeing(self, words: str, before: str | int, tree: s.Call) -> str:
        """A noun that follows the number 1 is in the singular."""
        is_one = isinstance(before, int) and before < len(tree.arguments) and self._is_one(tree.arguments[before])
        noun, gap, rest = words.partition(" ")
        return self.game.words.counted("1", noun).removeprefix("1 ") + gap + rest if is_one else words

    def _is_one(self, tree: s.Expr) -> bool:
        value = self.game.typed(tree, {})
        return isinstance(value, t.Constant) and value.type == NUMBER and value.value == 1

    def _short_call(self, tree: s.Call, key: str, spot: Spot, head: Head) -> list[Json]:
        """Those that people say in fewer words than the language does. Empty for any other."""
        if len(tree.arguments) != 1:
            return []
        (given,) = tree.arguments
        if key == "any" and (type := self.game.type_of(given, spot.names)).name == "zone":
            return [*self.parts(given, spot.of(type, label="pile")), head("is not empty")]
        if key not in ("most", "least") or not isinstance(given, s.Each) or given.value or given.source.where:
            return []
        by, items, name = given.source.by, given.source.items, given.word.text
        if not isinstance(by, s.Field) or self.formula.written(by.owner) != name:
            return []
        type = self.game.type_of(items, spot.names)
        inner = replace(spot, names={**spot.names, name: item_of(type) or UNKNOWN}, may_act=False)
        measure = self.game.said(value) if (value := self.game.typed(by, inner.names)) else ""
        return [
            head(f"those with the {'highest' if key == 'most' else 'lowest'}"),
            self._head(measure.partition("'s ")[2] or e.spoken(by.word.text), by, inner.of(NUMBER, st.EITHER, "order")),
            p.words("of"),
            *self.parts(items, spot.of(type, st.RANGE, "list")),
        ]

    def _callee(self, tree: s.Call, names: Names) -> tuple[Callee | None, list[Type]]:
        given = [self.game.typed(one, names) or t.INVALID for one in tree.arguments]
        found = self.game.named(tree.word.text)
        callee = next((one for one in found if fitted(one, given) is not None), found[0] if found else None)
        return callee, wanted_types(callee, given)[0] if callee else []

    def _operation(self, tree: s.Operation, spot: Spot) -> list[Json]:
        operator, operands, level = tree.word.text, tree.operands, st.level_of(tree)
        if st.is_negated(tree) and isinstance(inner := operands[0], s.Operation):
            operator, operands = "not in" if inner.word.text == "in" else "is not", inner.operands
        if len(operands) == 1:
            said, wanted = ("it is not so that", SWITCH) if operator == "not" else ("minus", NUMBER)
            return [self._head(said, tree, spot), *self.parts(operands[0], spot.of(wanted, level))]
        left, right = (self.game.type_of(one, spot.names) for one in operands[:2])
        if operator in ("and", "or"):
            left = right = SWITCH
        elif operator in ("is", "is not"):
            right = Type("kind", left)
        elif operator in ("in", "not in"):
            right = list_of(left)
        elif operator in ("==", "!=") and left != UNKNOWN:
            right = left
        found = self.parts(operands[0], spot.of(left, level + (level in (st.COMPARISON, st.RANGE))))
        for operand in operands[1:]:
            beside = self.formula.written(operands[0])
            later = spot.of(right, level + 1, "number" if right == NUMBER else "", beside)
            found += [self._head(OPERATORS[operator], tree, spot), *self.parts(operand, later)]
        return found

    def _each(self, tree: s.Each, spot: Spot) -> list[Json]:
        source, name = tree.source, e.spoken(tree.word.text)
        item = item_of(self.game.type_of(source.items, spot.names)) or UNKNOWN
        inner = replace(spot, names={**spot.names, tree.word.text: item}, may_act=False)
        found = (
            self.parts(tree.value, inner.of(self.game.type_of(tree.value, inner.names), st.EITHER))
            if tree.value
            else []
        )
        found += [self._head(f"{'for each ' * bool(tree.value)}{name} among", tree, spot)]
        found += self.parts(source.items, spot.of(list_of(item), st.RANGE, "list"))
        if source.where:
            found += [p.words("where"), *self.parts(source.where, inner.of(SWITCH, st.OR, "condition"))]
        if source.by:
            found += [p.words("in rising order of"), *self.parts(source.by, inner.of(NUMBER, st.EITHER, "order"))]
        return found
