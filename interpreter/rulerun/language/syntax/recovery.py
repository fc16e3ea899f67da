"""Parses an effect that has syntax errors, so that one half-written line hides no fault in another.

Each line is parsed by itself. One that fits nowhere is reported, and a stand-in of the same shape takes its place.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from typing import Any

from rulerun.language.syntax import tree as s
from rulerun.language.syntax.errors import NEEDS_COLON
from rulerun.language.syntax.keywords import KEYWORDS, RESERVED
from rulerun.language.syntax.parser import parse_effect, rebuilt
from rulerun.language.syntax.tree import SyntaxFault, Word

MOST_FAULTS = 40  # in one effect; the lines after so many are not checked

_GAP = "\u02ac"  # a letter that nobody types, so that the grammar takes it for a name
_TEXT_OR_COMMENT = re.compile(r""""[^"\n]*"|'[^'\n]*'|#.*""")
# All that a line may need above and below it in order to parse.
_SETTINGS = (
    ("", ""),
    ("", "\n x"),
    ("", '\n "x":\n  x'),
    ("", "\n try x"),
    ("if x: x\n", ""),
    ("if x: x\n", "\n x"),
    ("x chooses x from x:\n ", ""),
    ("x chooses:\n ", "\n  x"),
    ("x chooses:\n ", ""),
    ("let x = race x in x:\n ", ""),
    ("let x = race x in x:\n ", "\n try x"),
)
# How a line starts, and its stand-in. The groups are kept, since later lines may use them.
_SHAPES = (
    (r"let +(\w+) *= *race\b(?: +(\w+))?", "let {0} = race {1} in ?:"),
    (r"let +(\w+)", "let {0} = ?"),
    (r"(?:elif|else +if)\b", "elif ?:"),
    (r"else\b", "else:"),
    (r"(?:if|while)\b", "if ?:"),
    (r"for +(?:(?:each|every|all) +)?(\w+)", "for {0} in ?:"),
    (r"each +(\w+) [^\"']*\bchooses?\b[^\"']*?(\w+) +from\b", "each {0} in ? may choose {1} from ?:"),
    (r"each +(\w+) [^\"']*\bchooses?\b", "each {0} in ? may choose:"),
    (r"[^\"']*\bchooses?\b[^\"']*?(\w+) +from\b", "? may choose {0} from ?:"),
    (r"[^\"']*\bchooses? +(\w+)", "? may choose {0} from ?:"),
    (r"[^\"']*\bchooses?\b", "? may choose:"),
    *((rf"{keyword} ", f"{keyword} ?") for keyword in ("asking", "prefer", "tries", "seconds", "try")),
    (r"passing\b", 'passing "?"'),
    (r"label +[^=+*/-]", 'label "?"'),
    (r"[\"']", '"?":'),
)


@dataclass(frozen=True)
class Recovered:
    """`excused` are the names that may seem unknown only because of the faults."""

    block: s.Block
    faults: tuple[SyntaxFault, ...] = ()
    excused: frozenset[str] = frozenset()


@dataclass(eq=False)
class _Line:
    """One statement or heading, which brackets may carry over several lines of text. `at` is its first letter."""

    text: str
    at: int
    indent: int
    children: list[_Line] = field(default_factory=list)
    repairs: int = 0

    @property
    def code(self) -> str:
        return _TEXT_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else '""', self.text).rstrip()

    @property
    def depth(self) -> int:
        return sum((letter in "([") - (letter in ")]") for letter in self.code)


def parse_with_recovery(text: str) -> Recovered:
    try:
        return Recovered(parse_effect(text))
    except SyntaxFault as fault:
        return Recovered((), (fault,)) if fault.code == "too-large" else _Recovery(text, fault).recovered()


def _split(text: str) -> Iterator[_Line]:
    rows = [_Line(row[2], row.start(2), len(row[1])) for row in re.finditer(r"(?m)^( *)[ \t\xa0]*([^\s#].*)", text)]
    start = 0
    while start < len(rows):
        end = start + _rows_until_closed(rows[start:])
        last = rows[end - 1]
        yield _Line(text[rows[start].at : last.at + len(last.text)], rows[start].at, rows[start].indent)
        start = end


def _rows_until_closed(rows: list[_Line]) -> int:
    """How many rows it takes to close the brackets of the first. It stands alone if they are never rightly closed."""
    closers: list[str] = []
    for count, row in enumerate(rows, 1):
        for letter in row.code:
            if letter in "([":
                closers.append(")" if letter == "(" else "]")
            elif letter in ")]" and (not closers or closers.pop() != letter):
                return 1
        if not closers:
            return count
    return 1


def _own_fault(line: _Line) -> SyntaxFault | None:
    """Why a line would not parse wherever it stood. Of all the tries, the one that came furthest says it best."""
    faults = []
    for above, below in _SETTINGS:
        try:
            parse_effect(above + line.text + below)
            return None
        except SyntaxFault as fault:
            offset = min(max(0, fault.word.at - len(above)), len(line.text))
            if not line.depth or not below:
                faults.append(SyntaxFault(Word(fault.word.text, line.at + offset), fault.message, fault.code))
    unclosed = [fault for fault in faults if line.depth > 0 and fault.word.text in "(["]
    return unclosed[0] if unclosed else max(faults, key=lambda fault: fault.word.at)


class _Recovery:
    def __init__(self, text: str, first: SyntaxFault) -> None:
        self._first, self._text = first, text
        self._faults: dict[_Line, SyntaxFault] = {}
        self._excused: set[str] = set()
        self._root = _Line("", 0, -1)

    def recovered(self) -> Recovered:
        lines = []
        for line in _split(self._text):
            if len(self._faults) < MOST_FAULTS:
                lines.append(line)
                if fault := _own_fault(line):
                    is_first = line.at <= self._first.word.at <= line.at + len(line.text)
                    self._faults[line] = self._first if is_first else fault
        self._nest(lines)
        for line in list(self._faults):
            self._repair(line)
        block = self._parse_all()
        faults = sorted(self._faults.values(), key=lambda fault: fault.word.at) or [self._first]
        return Recovered(block, tuple(faults), frozenset({*self._excused, *KEYWORDS}))

    def _nest(self, lines: list[_Line]) -> None:
        """Puts each line under its heading, as its indent most likely meant."""
        opened = [(self._root, 0)]  # each heading, with the indent of the lines under it
        indents = []
        for above, line in zip([_Line("", 0, 0), *lines], lines, strict=False):
            faulty, heading = above in self._faults, above.code.endswith(":")
            if line.indent > above.indent and (heading or faulty):
                opened.append((above, line.indent))
            elif line.indent > above.indent and above.text and not _own_fault(_Line(f"{above.code}:", 0, 0)):
                end = Word(" ", above.at + len(above.text))
                self._faults[above] = SyntaxFault(end, "this line ends too soon; " + NEEDS_COLON)
                opened.append((above, line.indent))
            elif line.indent > above.indent:
                indents.append((above, line, "this line is indented, but the one above does not end with ':'"))
            elif heading:
                blamed = line if line.indent == above.indent else above
                indents.append((above, blamed, "the line after a ':' must be indented"))
            while len(opened) > 1 and line.indent <= opened[-1][0].indent:
                opened.pop()
            if line.indent < above.indent and line.indent != opened[-1][1]:
                indents.append((above, line, "this line is not lined up with any above it"))
            opened[-1][0].children.append(line)
        if lines and lines[-1].code.endswith(":"):
            indents.append((lines[-1], lines[-1], "the line after a ':' must be indented"))
        blamed_already = set(self._faults)
        for above, line, message in indents:  # One line in the wrong place makes the next seem so too.
            self._note_misplaced(not {above, line} & blamed_already, SyntaxFault(Word(" ", line.at), message))
            blamed_already.add(line)

    def _note_misplaced(self, to_blame: bool, fault: SyntaxFault) -> None:
        """A line in the wrong place takes variables away from their uses."""
        self._excused.update(re.findall(r"\b(?:let|for|chooses?|race) +(\w+)", self._text))
        if to_blame:
            self._faults[_Line("", fault.word.at, 0)] = fault

    def _parse_all(self) -> s.Block:
        for _ in range(MOST_FAULTS):
            written = list(_written(self._root.children, 0))
            starts = [0, *accumulate(indent + len(text) + 1 for _, indent, text in written)][:-1]
            try:
                parsed = parse_effect("\n".join(" " * indent + text for _, indent, text in written))
            except SyntaxFault as fault:
                self._note_misplaced(not self._faults, self._first)
                self._repair(written[bisect_right(starts, fault.word.at) - 1][0])
            else:
                block: s.Block = rebuilt(parsed, partial(_restored, written, starts))
                return block
        return ()

    def _repair(self, line: _Line) -> None:
        """Tries a stand-in of the line's own shape, then a plain one, and at last leaves it out with its block."""
        if line not in self._faults and not line.repairs and re.match(r"elif\b", line.text):
            line.text = "if  " + line.text.removeprefix("elif")  # It has lost its `if`, but its test can be checked.
            return
        self._excused.update(re.findall(r"\w+", line.code))
        is_menu = any(re.match("[\"']", child.text) for child in line.children)
        plain = "? may choose:" if is_menu else "if ?:" if line.children else "?"
        line.text = ((_same_shape(line) or plain), plain, "")[min(line.repairs, 2)].replace("?", _GAP)
        line.repairs += 1


def _restored(written: list[tuple[_Line, int, str]], starts: list[int], node: Any) -> Any:
    """Puts a word back at its offset in the author's text."""
    if isinstance(node, Word):
        line, indent, _ = written[index := bisect_right(starts, node.at) - 1]
        return Word(node.text, line.at + (0 if line.repairs else max(0, node.at - starts[index] - indent)))
    return s.Unparsed(node.word) if isinstance(node, s.Name) and node.word.text == _GAP else node


def _same_shape(line: _Line) -> str | None:
    for start, stand_in in _SHAPES:
        if (found := re.match(start, line.text)) and (stand_in.endswith(":") or not line.children):
            is_name = (name and name.isidentifier() and name not in RESERVED for name in found.groups())
            return stand_in.format(*(name if fit else "?" for name, fit in zip(found.groups(), is_name, strict=True)))
    return None


def _written(lines: list[_Line], indent: int) -> Iterator[tuple[_Line, int, str]]:
    """Each line with its indent and text. A heading with nothing under it is given a stand-in for a block."""
    for line in lines:
        if line.text:
            yield line, indent, line.text
            inner = list(_written(line.children, indent + 1))
            yield from inner or [(line, indent + 1, _GAP)] * line.code.endswith(":")
