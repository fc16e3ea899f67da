"""Gives a YAML scalar its type, the YAML 1.2 way, and maps its text back to the file."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rulerun.ruleset.nodes import Node, Scalar

Runs = tuple[tuple[int, int, int], ...]

_WORDS: dict[str, Scalar] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# A longer row of digits stays text: it is far past every limit, and Python refuses to convert a very long one.
_WHOLE = re.compile(r"[-+]?[0-9]{1,100}")
_BASED = re.compile(r"0o[0-7]{1,100}|0x[0-9a-fA-F]{1,100}")
_DECIMAL = re.compile(r"[-+]?(\.[0-9]{1,100}|[0-9]{1,100}(\.[0-9]{0,100})?)([eE][-+]?[0-9]{1,2})?")
_STRETCHES = {
    '"': re.compile(r"\\(?:x..|u....|U........|.|$)|[^ \\]+"),
    "'": re.compile(r"''|[^ ']+"),
}
_WORD = re.compile("[^ ]+")


def typed(text: str) -> Scalar:
    """The value of a scalar that has no quotes."""
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "+-.0123456789":
        if _WHOLE.fullmatch(text):
            return int(text)
        if _BASED.fullmatch(text):
            return int(text, 0)
        if _DECIMAL.fullmatch(text):
            return float(text)
    return text


def as_number(value: object) -> int | None:
    """The whole number that a value plainly means, if any."""
    if isinstance(value, str):
        value = typed(value.strip())
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def as_switch(value: object) -> bool | None:
    """The switch that a value plainly means, if any."""
    if isinstance(value, str):
        return SWITCHES.get(value.strip().lower())
    return value if isinstance(value, bool) else None


def as_text(node: Node) -> str:
    """A scalar as it was written, for where `007` or `True` is meant as text."""
    return node.written if isinstance(node.value, str) or node.spelling is None else node.spelling


def find_runs(text: str, style: str, lines: Sequence[str], start: tuple[int, int], end: tuple[int, int]) -> Runs:
    """`Node.runs` for the scalar that stands between two (line, column) marks, which count from 0."""
    (first, column), (last, last_column) = start, end
    if style == "|":
        rows = text.removesuffix("\n").split("\n")
        runs, offset = [], 0
        for number, (row, line) in enumerate(zip(rows, lines[first + 1 : last + 1], strict=False), first + 2):
            runs.append((offset, number, len(line) - len(row) + 1))
            offset += len(row) + 1
        return tuple(runs) if text else ()
    if style == ">":
        first, column = first + 1, 0
    elif style:
        column, last_column = column + 1, last_column - 1
    if first == last and last_column - column == len(text):
        return ((0, first + 1, column + 1),)
    return _follow(text, style, lines, (first, column), (last, last_column))


def _follow(text: str, style: str, lines: Sequence[str], start: tuple[int, int], end: tuple[int, int]) -> Runs:
    """Walks the file and the text together. Folding changes only white space, and an escape is one character."""
    pattern = _STRETCHES.get(style, _WORD)
    runs: list[tuple[int, int, int]] = []
    offset = 0
    for number, line in enumerate(lines[start[0] : end[0] + 1], start[0]):
        left, right = start[1] if number == start[0] else 0, end[1] if number == end[0] else len(line)
        for found in pattern.finditer(line, left, right):
            escaped = (style == '"' and found[0][0] == "\\") or (style == "'" and found[0] == "''")
            if escaped and _is_blank_escape(found[0]):
                continue
            while offset < len(text) and text[offset] in " \t\n":
                offset += 1
            column = found.start() + 1
            if not runs or runs[-1][1] != number + 1 or runs[-1][2] - runs[-1][0] != column - offset:
                runs.append((offset, number + 1, column))
            offset += 1 if escaped else len(found[0])
    return tuple(runs)


def _is_blank_escape(escape: str) -> bool:
    return int(escape[2:], 16) in (9, 10, 32) if len(escape) > 2 else escape[1:] in ("", " ", "n", "t")
