"""Puts each diagnostic at a stretch of the text that is being edited, with the edits that would cure it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rulerun.authoring.places import Places
from rulerun.authoring.reading.outline import Outline
from rulerun.authoring.text_edits import TextEdit
from rulerun.ruleset.diagnostics import Diagnostic, Fix

_CURED_BY_QUOTES = ("yaml-colon", "yaml-start", "yaml-comment", "yaml-alias")
_BEFORE_COMMENT = re.compile(r"""(?:"[^"]*"|'[^']*'|[^#])*+""")
_STRAIGHT = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'"}


@dataclass(frozen=True)
class Cure:
    title: str
    edits: tuple[TextEdit, ...]


@dataclass(frozen=True)
class Location:
    """A stretch of some file, whose `text` the offsets count in."""

    path: Path
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Fault:
    """An error or a warning. One that lies in another file has its `origin` there, and stands at that file's name."""

    start: int
    end: int
    code: str
    message: str
    severity: Literal["error", "warning"] = "error"
    notes: tuple[str, ...] = ()
    cures: tuple[Cure, ...] = ()
    origin: Location | None = None


def visible(places: Places, start: int, end: int) -> tuple[int, int]:
    """An empty stretch, as at the end of a line that stops short, takes in the letter before it."""
    return (start - 1, end) if start == end and places.lines.position(start)[1] else (start, end)


def cures_of(diagnostic: Diagnostic, places: Places, outline: Outline) -> tuple[Cure, ...]:
    start, end = places.span(diagnostic.place)
    if diagnostic.fix and diagnostic.fix.old != diagnostic.fix.new:
        return tuple(_fixed(diagnostic.fix, outline, start, end))
    if diagnostic.code in _CURED_BY_QUOTES:
        return tuple(_quoted(outline, start, diagnostic.code == "yaml-comment"))
    if diagnostic.code == "curly-quotes":
        return tuple(_straightened(outline, start))
    if diagnostic.code == "yaml-tab":
        return (Cure("Indent with spaces", tuple(_untabbed(outline.text))),)
    return ()


def _untabbed(text: str) -> Iterator[TextEdit]:
    """A tab is two spaces. But a step that would then fall out of its effect lines up with the step above."""
    block, above = None, 0  # the indents of the key of the `|` that is open, and of the last line within it
    for line in re.finditer(r"(?<![^\r\n])([ \t]*)([^\r\n]*)", text):
        indent = len(line[1].expandtabs(2))
        if block is not None and "\t" in line[1] and indent <= block and not re.match(r"[\w.]+:(\s|$)|#", line[2]):
            indent = above
        if "\t" in line[1]:
            yield TextEdit(*line.span(1), " " * indent)
        if not line[2]:
            continue
        if block is None or indent <= block:
            block = indent if re.search(r":\s+[|>][-+]?\s*$", line[2]) else None
        above = indent + 2 * (indent == block)


def _line_around(outline: Outline, offset: int) -> tuple[int, int]:
    number = outline.lines.position(offset)[0]
    return outline.lines.starts[number], outline.lines.ends[number]


def _escaped(outline: Outline, offset: int, text: str) -> str:
    """A quote within YAML's own must not end them."""
    item = outline.value_at(offset)
    escape = {"'": "''", '"': '\\"'}.get(item.style) if item else None
    return text.replace(item.style, escape) if item and escape else text


def _fixed(fix: Fix, outline: Outline, start: int, end: int) -> Iterator[Cure]:
    left, right = _line_around(outline, start)
    if not fix.old:
        code = _BEFORE_COMMENT.match(outline.text, left, start)
        at = left + len(code[0].rstrip()) if code else start
        yield Cure(f"Add '{fix.new}'", (TextEdit(at, at, fix.new),))
        return
    edges = [r"\b" * letter.isalnum() for letter in (fix.old[0], fix.old[-1])]
    found = re.compile(re.escape(fix.old).join(edges)).finditer(outline.text, left, right)
    if near := min(found, key=lambda one: max(one.start() - end + 1, start - one.end() + 1, 0), default=None):
        edit = TextEdit(*near.span(), _escaped(outline, near.start(), fix.new))
        yield Cure(f"Change '{fix.old.strip()}' to '{fix.new.strip()}'", (edit,))


def _quoted(outline: Outline, offset: int, with_comment: bool) -> Iterator[Cure]:
    """Only for a value that has a line to itself, since nothing else tells where it was meant to end."""
    left, right = _line_around(outline, offset)
    for item in outline.items:
        if item.value and left <= item.value[0] and item.value[1] <= right and item.parent and not item.parent.style:
            start, end = item.value[0], left + len(outline.text[left:right].rstrip()) if with_comment else item.value[1]
            if not item.style and start <= offset <= end:
                quoted = "'" + outline.text[start:end].replace("'", "''") + "'"
                yield Cure("Put the value in quotes", (TextEdit(start, end, quoted),))


def _straightened(outline: Outline, offset: int) -> Iterator[Cure]:
    """A curly mark within a word is an apostrophe, and stays."""
    marks = re.compile(r"[“”„‘]|’(?!\w)").finditer(outline.text, *_line_around(outline, offset))
    if edits := tuple(TextEdit(*one.span(), _escaped(outline, one.start(), _STRAIGHT[one[0]])) for one in marks):
        yield Cure("Make the quotes straight", edits)
