"""Edits the text of one effect or formula: fills a blank, and adds, moves or takes out a row."""

from __future__ import annotations

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import accumulate

from rulerun.authoring.forms.code import stretches
from rulerun.authoring.forms.code.stretches import TOKEN, Formula, Line, bracketed, conjuncts, lines_of, parsed

_PIECE = re.compile(rf"-\d+|\s+|{TOKEN.pattern}")
_BRACES = re.compile(r"\{([^{}]+)\}|[{}]")
CLAUSE = re.compile(r"(asking|prefer|passing|label)\b")
_SEQUEL = re.compile(r"(elif|else)\b")


def followed(base: str, text: str, start: int, end: int) -> tuple[int, int] | None:
    """Where a stretch of `base` is in `text`, which other edits have made of it. None if it is there no more.

    A form is drawn from one text, and a quick hand makes several edits before it is drawn again.
    """
    if base == text:
        return (start, end) if 0 <= start <= end <= len(text) else None
    old, new = _PIECE.findall(base), _PIECE.findall(text)
    olds, news = [0, *accumulate(map(len, old))], [0, *accumulate(map(len, new))]
    first = last = None
    for verb, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if olds[a] <= start < olds[b] and (verb == "equal" or (verb == "replace" and start == olds[a])):
            first = news[c] + start - olds[a]
        if olds[a] < end <= olds[b] and (verb == "equal" or (verb == "replace" and end == olds[b])):
            last = news[d] - (olds[b] - end)
    return None if first is None or last is None else (first, last)


def as_label(words: str, is_formula: Callable[[str], bool]) -> str:
    """A person's words, in which braces are a placeholder only if they hold something that the rule knows."""

    def escaped(found: re.Match[str]) -> str:
        return found[0] if found[1] and is_formula(found[1]) else found[0].replace("{", "{{").replace("}", "}}")

    return _BRACES.sub(escaped, " ".join(words.splitlines()))


def as_words(label: str) -> str:
    return re.sub(r"\{\{|\}\}|\{[^{}]*\}", lambda found: found[0][0] if found[0] in ("{{", "}}") else found[0], label)


def in_quotes(label: str) -> str:
    """The language has no escapes, so in a text with both sorts of quote the double ones become typographic."""
    if '"' in label and "'" not in label:
        return f"'{label}'"
    return '"' + re.sub(r'(^|[\s(])"', r"\1“", label).replace('"', "”") + '"'


def with_condition(test: str, new: str) -> str:
    words = stretches.tokens(test)
    if not words:
        return new
    old, comment = test[: words[-1].end], test[words[-1].end :]
    return f"{bracketed(old, stretches.AND)} and {bracketed(new, stretches.AND)}{comment}"


def without_condition(test: str, start: int) -> str:
    if (tree := parsed(test)) is None:
        return ""
    formula = Formula(test, tree)
    spans = [formula.stretch(one) for one in conjuncts(formula)]
    index = next((index for index, span in enumerate(spans) if span[0] == start), None)
    if index is None or len(spans) == 1:
        return test if index is None else ""
    left, right = (spans[index - 1][1], spans[index][1]) if index else (spans[0][0], spans[1][0])
    return test[:left] + test[right:]


def _indented(lines: str, indent: int) -> str:
    return lines.replace("\n", "\n" + " " * indent)


def with_line(effect: str, start: int, end: int, new: str) -> str:
    return effect[:start] + _indented(new, start - effect.rfind("\n", 0, start) - 1) + effect[end:]


def with_step(effect: str, under: int | None, new: str) -> str:
    """Adds a step at the end of the block whose head starts at `under`, or with None at the very end."""
    lines = lines_of(effect)
    head = next((line for line in lines if line.start == under), None)
    if head is None:
        return f"{effect}\n{new}" if effect.strip() else new
    inner = (line.indent for line in lines if head.start < line.start < head.block_end)
    indent = next(inner, head.indent + 2)
    if CLAUSE.match(new):
        at = effect.find("\n", head.end) if "\n" in effect[head.end :] else len(effect)
        return effect[:at] + _indented(f"\n{new}", indent) + effect[at:]
    if _SEQUEL.match(new):
        head, indent = _statement(effect, lines, head)[-1], head.indent
    return effect[: head.block_end] + _indented(f"\n{new}", indent) + effect[head.block_end :]


def _statement(effect: str, lines: list[Line], head: Line) -> list[Line]:
    """A line, with each `elif` and `else` that belongs to it."""
    found = [head]
    for line in lines:
        if line.start > found[-1].block_end:
            if line.indent != head.indent or not _SEQUEL.match(effect, line.start):
                break
            found.append(line)
    return found


def _whole(effect: str, lines: list[Line], head: Line) -> tuple[int, int]:
    last = head if _SEQUEL.match(effect, head.start) else _statement(effect, lines, head)[-1]
    return head.start - head.indent, last.block_end


def without_step(effect: str, start: int) -> str:
    lines = lines_of(effect)
    for head in (line for line in lines if line.start == start):
        first, last = _whole(effect, lines, head)
        return (effect[:first] + effect[last + 1 :]).rstrip()
    return effect


def step_above(effect: str, lines: list[Line], head: Line) -> Line | None:
    """The statement before this one in its block."""
    for line in reversed([one for one in lines if one.start < head.start and one.indent <= head.indent]):
        if line.indent < head.indent or _SEQUEL.match(effect, head.start):
            break
        if not _SEQUEL.match(effect, line.start):
            return None if CLAUSE.match(effect, line.start) else line
    return None


def with_step_raised(effect: str, start: int) -> str:
    lines = lines_of(effect)
    for head in (line for line in lines if line.start == start):
        if above := step_above(effect, lines, head):
            (a, b), (c, d) = _whole(effect, lines, above), _whole(effect, lines, head)
            return f"{effect[:a]}{effect[b + 1 : d]}\n{effect[a:b]}{effect[d:]}" if b < c else effect
    return effect
