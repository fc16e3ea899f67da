"""Finds where the lines of an effect and the parts of a formula start and end, which syntax trees do not say."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rulerun.language.syntax import tree as s
from rulerun.language.syntax.keywords import KEYWORDS
from rulerun.language.syntax.parser import parse_formula

TOKEN = re.compile(r""""[^"\n]*"|'[^'\n]*'|#[^\n]*|[-+*/=!<>]=|\.\.|[^\s!-/:-@\[-^`{-~]+|\S""")

# How tightly each form of formula holds together. One that is looser than its place needs brackets.
ANY, EITHER, OR, AND, NOT, COMPARISON, RANGE, SUM, PRODUCT, SIGNED, ATOM = range(11)
_LEVELS = {"or": OR, "and": AND, "..": RANGE, "+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "%": PRODUCT}


class Token(NamedTuple):
    text: str
    start: int
    end: int
    depth: int  # of the brackets around it


def tokens(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """Without comments."""
    found, depth = [], 0
    for one in TOKEN.finditer(text, start, len(text) if end is None else end):
        depth -= one[0] in ")]" and depth > 0
        if not one[0].startswith("#"):
            found.append(Token(one[0], one.start(), one.end(), depth))
        depth += one[0] in "(["
    return found


@dataclass(frozen=True)
class Line:
    """One statement, or the head of a block. It ends before any comment; `block_end` is past all that is under it."""

    start: int
    end: int
    indent: int
    block_end: int


def lines_of(effect: str) -> list[Line]:
    spans: list[list[int]] = []
    for token in tokens(effect):
        goes_on = spans and (token.depth or token.text in ")]" or "\n" not in effect[spans[-1][1] : token.start])
        if goes_on:
            spans[-1][1] = token.end
        else:
            spans.append([token.start, token.end, token.start - effect.rfind("\n", 0, token.start) - 1])
    lines = []
    for index, (start, end, indent) in enumerate(spans):
        last = index
        while last + 1 < len(spans) and spans[last + 1][2] > indent:
            last += 1
        line_end = effect.find("\n", spans[last][1])
        lines.append(Line(start, end, indent, len(effect) if line_end < 0 else line_end))
    return lines


def is_negated(tree: s.Expr) -> bool:
    """Whether it is written `x not in y` or `x is not y`."""
    match tree:
        case s.Operation(s.Word("not", at), (s.Operation(s.Word("in" | "is"), (left, _)),)):
            return at > left.word.at
    return False


def level_of(tree: s.Expr) -> int:
    match tree:
        case s.Each() | s.WithLets():
            return ANY
        case s.Either():
            return EITHER
        case s.Operation(word, (_,)):
            return COMPARISON if is_negated(tree) else NOT if word.text == "not" else SIGNED
        case s.Operation(word):
            return _LEVELS.get(word.text, COMPARISON)
    return SIGNED if isinstance(tree, s.Can) else ATOM


def parsed(text: str) -> s.Expr | None:
    try:
        return parse_formula(text)
    except s.SyntaxFault:
        return None


def bracketed(text: str, level: int) -> str:
    """A formula, made fit to stand in a place of this level."""
    tree = parsed(text)
    if tree is None or level_of(tree) >= level or Formula(text, tree).has_brackets(tree):
        return text
    return f"({text})"


def children(tree: s.Expr) -> Iterator[s.Expr]:
    match tree:
        case s.Field(_, inner) | s.Can(_, inner):
            yield inner
        case s.Call(_, parts) | s.ListOf(_, parts) | s.Operation(_, parts):
            yield from parts
        case s.Item(_, items, number):
            yield from (items, number)
        case s.Either(_, then, test, otherwise):
            yield from (then, test, otherwise)
        case s.Each(_, source, value):
            yield from (one for one in (value, source.items, source.where, source.by) if one)


class Formula:
    """A parsed formula. `offset` is where it starts in the text of its key, and all stretches count from there."""

    def __init__(self, text: str, tree: s.Expr, offset: int = 0) -> None:
        self.text, self.tree, self.offset = text, tree, offset
        self._tokens = tokens(text)
        self._starts = [token.start for token in self._tokens]

    def stretch(self, tree: s.Expr) -> tuple[int, int]:
        """With any brackets around it."""
        first, last = self._outer(tree)
        return self._tokens[first].start + self.offset, self._tokens[last].end + self.offset

    def written(self, tree: s.Expr) -> str:
        """Without them."""
        first, last = self._inner(tree)
        return self.text[self._tokens[first].start : self._tokens[last].end]

    def has_brackets(self, tree: s.Expr) -> bool:
        return self._outer(tree) != self._inner(tree)

    def _inner(self, tree: s.Expr) -> tuple[int, int]:
        own = bisect_right(self._starts, tree.word.at) - 1
        ends = [own, *(index for child in children(tree) for index in self._outer(child))]
        if isinstance(tree, s.Call | s.Item | s.ListOf):
            ends.append(self._closing(own + isinstance(tree, s.Call)))
        return min(ends), max(ends)

    def _outer(self, tree: s.Expr) -> tuple[int, int]:
        first, last = self._inner(tree)
        while first and self._tokens[first - 1].text == "(" and self._closing(first - 1) == last + 1:
            before = self._tokens[first - 2].text if first > 1 else ""
            if before[:1].isidentifier() and before not in KEYWORDS:
                break
            first, last = first - 1, last + 1
        return first, last

    def _closing(self, opening: int) -> int:
        depth, later = self._tokens[opening].depth, range(opening + 1, len(self._tokens))
        return next((index for index in later if self._tokens[index].depth == depth), len(self._tokens) - 1)


def conjuncts(formula: Formula) -> tuple[s.Expr, ...]:
    """The conditions that must all hold."""
    tree = formula.tree
    joined = isinstance(tree, s.Operation) and tree.word.text == "and" and not formula.has_brackets(tree)
    return tree.operands if joined and isinstance(tree, s.Operation) else (tree,)
