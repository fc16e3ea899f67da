"""Finds what the checker knows at one spot of a half-written effect or formula.

A stand-in name is put at the spot, the line is finished in the first way that parses, and the checker is run until it
meets that name.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from itertools import accumulate, islice
from typing import Any

from rulerun.authoring.reading.code import LETTER, Code, Token
from rulerun.language.check.expressions import check
from rulerun.language.check.scope import Scope
from rulerun.language.check.statements import block
from rulerun.language.syntax import tree as s
from rulerun.language.syntax.parser import parse_formula
from rulerun.language.syntax.recovery import parse_with_recovery
from rulerun.ruleset import limits
from rulerun.ruleset.nodes import Node

PROBE = "\u02ad"  # a letter that nobody types

# A line that nothing mends is tried in every way, which must not hold up an editor.
_MOST_PARSED = 60_000  # characters
_LONGEST_LINE = 1000
_CLOSERS = {"(": ")", "[": "]"}
# What a line may lack after the spot. A tab stands for its indent.
_ENDINGS = (
    "",
    ":",
    " else x",
    " else x:",
    " from x:",
    " chooses:",
    ' ""',
    '\n\t"x"',
    ':\n\t "x"',
    "\n\ttry x",
    ":\n\t try x",
    "\nx",
)


@dataclass(frozen=True)
class Probed:
    """`trail` leads from the whole effect or formula down to the stand-in, which is a Name or a Field."""

    scope: Scope
    trail: list[Any]


class _Reached(Exception):
    def __init__(self, scope: Scope) -> None:
        self.scope = scope


def probe(scope: Scope, code: Code, node: Node, word: Token, is_effect: bool) -> Probed | None:
    """None where no name can stand. `node` gives the places of the variables that the text makes."""
    scope, tries = replace(scope, node=node), _MOST_PARSED // max(1, len(code.text))
    if len(code.text) > limits.TEXT or word.start - code.text.rfind("\n", 0, word.start) > _LONGEST_LINE:
        return None
    for text in (*islice(dict.fromkeys(_finished(code, word)), tries), _alone(code, word, is_effect)):
        try:
            tree = parse_with_recovery(text).block if is_effect else parse_formula(text)
        except s.SyntaxFault:
            continue
        if (trail := _trail(tree)) and (reached := _scope_at_probe(scope, tree)):
            return Probed(reached, trail)
    return None


def _finished(code: Code, word: Token) -> Iterator[str]:
    """First with all that follows the spot, which may be what names a variable: `p.life for p in players`."""
    text, tokens = code.text, code.tokens()
    stand_in = PROBE.ljust(len(word.text), "_")
    before, after = text[: word.start] + stand_in, text[word.end :]
    if word.inside is not None:
        yield from _finished_placeholder(code, word, tokens, before)
        return
    later = [one for one in tokens if one.start >= word.end and one.sort != "comment"]
    if after.startswith("("):  # The stand-in is no call, so the arguments go.
        depths = accumulate((one.text == "(") - (one.text == ")") for one in later)
        if closer := next((one for one, depth in zip(later, depths, strict=True) if depth == 0), None):
            yield before + " " * (closer.end - word.end) + text[closer.end :]
    rest = after.partition("\n")[0]
    rest = rest[: max((one.end - word.end for one in later if one.end <= word.end + len(rest)), default=0)]
    yield before + after
    for head in (before + rest, before):
        yield from _ended(head, _still_open([one for one in tokens if one.end <= len(head)]))
    closers = _still_open([one for one in tokens if one.end <= len(before)])
    for count in range(min(len(closers), 4)):
        yield from _ended(f"{before}{closers[:count]} else x", closers[count:])


def _alone(code: Code, word: Token, is_effect: bool) -> str:
    """For when the line has a fault before the spot: only the names and dots that lead up to it."""
    above, line_end, line = code.text[: word.start].rpartition("\n")
    dotted = re.split(rf"(?!{LETTER})[^.]|\.\.", line)[-1] + PROBE
    return f"{above}{line_end}{' ' * (len(line) - len(line.lstrip()))}say {dotted}" if is_effect else dotted


def _finished_placeholder(code: Code, word: Token, tokens: list[Token], before: str) -> Iterator[str]:
    inner = [one for one in tokens if one.inside == word.inside]
    start = word.inside or 0
    outer = [one for one in tokens if one.inside is None and one.end <= start]
    quote = next((one.text[0] for one in reversed(outer) if one.sort == "text" and one.text[0] != "}"), '"')
    for end in (max(one.end for one in (word, *inner)), word.end):
        head = before + code.text[word.end : end]
        for ending in ("", " else x"):
            placeholder = head + ending + _still_open([one for one in inner if one.end <= end])
            if code.is_label:
                yield " " * start + placeholder[start:]
            else:
                yield from _ended(placeholder + "}" + quote, _still_open(outer))


def _still_open(tokens: list[Token]) -> str:
    """The brackets that close those which are open."""
    closers: list[str] = []
    for token in (one for one in tokens if one.sort == "mark"):
        if token.text in _CLOSERS:
            closers.append(_CLOSERS[token.text])
        elif token.text in closers[-1:]:
            closers.pop()
    return "".join(reversed(closers))


def _ended(head: str, closers: str) -> Iterator[str]:
    line = head[head.rfind("\n") + 1 :]
    indent = " " * (len(line) - len(line.lstrip()))
    yield from (head + closers + ending.replace("\t", indent) for ending in _ENDINGS)
    if "\n" in head:  # A bracket that an earlier line left open is that line's fault, so fewer closers may do.
        yield from (head + closers[:count] + ending for count in range(len(closers))[:3] for ending in _ENDINGS[:2])


def _trail(tree: Any) -> list[Any]:
    if isinstance(tree, s.Name | s.Field) and tree.word.text.startswith(PROBE):
        return [tree]
    if type(tree) is tuple:
        return next(filter(None, map(_trail, tree)), [])
    if isinstance(tree, s.Syntax | s.ItemSource | s.Deed):
        below = _trail(tuple(getattr(tree, one.name) for one in fields(tree)))
        return [tree, *below] if below else []
    return []


def _scope_at_probe(scope: Scope, tree: Any) -> Scope | None:
    def watch(here: Scope, word: s.Word) -> None:
        if word.text.startswith(PROBE):
            raise _Reached(here)

    scope.context.on_name = watch
    try:
        block(scope, tree) if isinstance(tree, tuple) else check(scope, tree)
    except _Reached as reached:
        return reached.scope
    finally:
        scope.context.on_name = None
    return None
