"""Reads YAML text into values that know where they start and end, and in which style they are written."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.parsing.scalars import typed
from rulerun.ruleset.parsing.yaml_parser import LOADER

Data = Any  # what JSON could hold
Keys = tuple[str, ...]

_ANCHOR = re.compile(r"&\S+\s*")
_ODD_SPACE = re.compile("[\t\xa0\u2000-\u200a\u2028\u2029\u202f\u205f]")


class Unreadable(UsageError):
    """The text is not YAML, or not such that an edit of it could be trusted."""


@dataclass
class Span:
    """One value. `style` is a scalar's quote or block sign, empty for a plain one, or "flow", "block" or "alias"."""

    start: int
    end: int
    style: str
    value: Data
    key_start: int = 0
    key_end: int = 0
    entries: dict[str, Span] = field(default_factory=dict)
    items: list[Span] = field(default_factory=list)

    def at(self, path: Keys) -> Span | None:
        span: Span | None = self
        for key in path:
            span = span.entries.get(key) if span else None
        return span

    def offset_of(self, text: str, offset: int) -> int:
        """Where a character of this scalar stands in the text. Folding and indents change only white space."""
        at = text.find("\n", self.start) if self.style in ("|", ">") else self.start + len(self.style)
        for letter in str(self.value)[:offset]:
            if not letter.isspace():
                while at < self.end and text[at].isspace():
                    at += 1
                at += 2 if (self.style, text[at : at + 1]) in (("'", "'"), ('"', "\\")) else 1
        if not str(self.value)[offset : offset + 1].isspace():
            while at < self.end and text[at].isspace() and offset < len(str(self.value)):
                at += 1
        return min(at, self.end)


def outline(text: str) -> Span:
    """`text` has only LF for line ends."""
    try:
        return _Reader(_ODD_SPACE.sub(" ", text)).read()
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        if isinstance(error, Unreadable):
            raise
        mark = getattr(error, "problem_mark", None)
        raise Unreadable(f"the YAML cannot be read{f' near line {mark.line + 1}' if mark else ''}") from None


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = [0, *(found.end() for found in re.finditer("\n", text)), len(text)]
        self.events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self.anchors: dict[str, tuple[Data, int]] = {}
        self.count = 0

    def read(self) -> Span:
        roots = [self.span(next(self.events), 0) for one in self.events if isinstance(one, yaml.DocumentStartEvent)]
        roots = [root for root in roots if root.value is not None]
        if len(roots) != 1 or not isinstance(roots[0].value, dict):
            raise Unreadable("the YAML is not one set of keys with values")
        return roots[0]

    def offset(self, mark: Any) -> int:
        return min(len(self.text), self.line_starts[min(mark.line, len(self.line_starts) - 1)] + int(mark.column))

    def span(self, event: Any, depth: int) -> Span:
        start, end, before = self.offset(event.start_mark), self.offset(event.end_mark), self.count
        self.count += 1
        if depth > limits.NESTING or self.count > limits.VALUES:
            raise Unreadable("the YAML is too large, or nested too deeply")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Unreadable(f"the YAML uses *{event.anchor}, which stands for nothing")
            value, size = self.anchors[event.anchor]
            self.count += size
            return Span(start, end, "alias", value)
        if event.anchor and (anchor := _ANCHOR.match(self.text, start, end)):
            start = anchor.end()
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(self.text[start:end].rstrip())
            span = Span(start, end, event.style or "", event.value if event.style else typed(event.value))
        else:
            span = self.collection(event, start, depth)
        if event.anchor:
            self.anchors[event.anchor] = span.value, self.count - before
        return span

    def collection(self, opening: Any, start: int, depth: int) -> Span:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self.span(event, depth + 1))
        end = self.offset(event.end_mark) if opening.flow_style else children[-1].end
        span = Span(start, end, "flow" if opening.flow_style else "block", [one.value for one in children])
        if isinstance(opening, yaml.SequenceStartEvent):
            span.items = children
            return span
        span.value = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            name = key.value if isinstance(key.value, str) else self.text[key.start : key.end]
            name = unicodedata.normalize("NFC", name)
            if name in span.entries:
                raise Unreadable(f"the YAML gives '{name}' twice")
            value.key_start, value.key_end = key.start, key.end
            span.entries[name] = value
            if name != "<<":
                span.value[name] = value.value
                continue
            for merged in value.value if isinstance(value.value, list) else [value.value]:
                span.value = (merged if isinstance(merged, dict) else {}) | span.value
        return span
