"""Builds the tree of nodes from PyYAML's events, within the limits."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import yaml

from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import Place, Source
from rulerun.ruleset.limits import FatalFault, Faults
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing import yaml_errors
from rulerun.ruleset.parsing.decoding import CONTROL_CODE, control_code_message, quoted
from rulerun.ruleset.parsing.scalars import as_text, find_runs, typed

_ANCHOR = re.compile(r"&[^ ]+ *")
_REREADINGS = 20
_REREAD_CHARACTERS = 400_000


class PythonLoader(yaml.BaseLoader):
    """For where PyYAML lacks libyaml. It takes two things that libyaml does and PyYAML's own scanner refuses."""

    _disguise = ("", "")  # a character, and what the scanner sees in its place

    def scan_plain(self) -> Any:
        """A `?` does not end a value in brackets."""
        return self._disguised("?", "_", super().scan_plain)

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        """A comment may touch the `|` or `>`."""
        return self._disguised("#", " ", super().scan_block_scalar_indicators, start_mark)

    def peek(self, index: int = 0) -> str:
        letter: str = self.buffer[self.pointer + index]  # A text is buffered whole.
        return self._disguise[1] if letter == self._disguise[0] else letter

    def _disguised(self, letter: str, seen_as: str, scan: Callable[..., Any], *arguments: Any) -> Any:
        self._disguise = letter, seen_as
        try:
            return scan(*arguments)
        finally:
            self._disguise = "", ""


LOADER = getattr(yaml, "CBaseLoader", PythonLoader)


class SizeBudget:
    """What the files of one ruleset may still hold, with every alias written out."""

    def __init__(self) -> None:
        self.values = limits.VALUES
        self.characters = limits.TOTAL_CHARACTERS

    def spend(self, place: Place, characters: int = 0) -> None:
        self.values -= 1
        self.characters -= characters
        if self.values < 0 or self.characters < 0:
            most = (
                f"{limits.VALUES:,} keys and values" if self.values < 0 else f"{limits.TOTAL_CHARACTERS:,} characters"
            )
            raise FatalFault(place, "too-large", f"there may be at most {most} in all, counting each use of an alias")


def parse(source: Source, faults: Faults, budget: SizeBudget) -> Node:
    """The tree of a file. A value that YAML cannot read is masked and the file read again, to find every fault."""
    if "\t" in source.text:
        yaml_errors.refuse_tabs(source)
    lines = source.text.replace("\t", " ").split("\n")
    masked: set[tuple[int, int]] = set()
    values, characters = budget.values, budget.characters
    while True:
        before = len(faults.found)
        try:
            return _TreeBuilder(source, lines, masked, faults, budget).read()
        except yaml.MarkedYAMLError as error:
            fault = yaml_errors.explain(error, source, lines)
        except (yaml.YAMLError, ValueError, OverflowError):
            # The parser that is written in Python lets some faults in escapes and directives out with no place.
            raise FatalFault(Place(source), "yaml-syntax", "YAML cannot read this file; check each \\ in it") from None
        del faults.found[before:]
        if fault.mask is None or len(masked) >= min(_REREADINGS, _REREAD_CHARACTERS // len(source.text)):
            raise FatalFault(fault.place, fault.code, fault.message)
        faults.error(fault.place, fault.code, fault.message)
        masked.add(_mask(lines, *fault.mask))
        budget.values, budget.characters = values, characters


def _mask(lines: list[str], number: int, left: int, right: int) -> tuple[int, int]:
    """Writes a harmless word over a value, and blanks the lines that hang below its key."""
    indent = len(lines[number]) - len(lines[number].lstrip(" -"))
    lines[number] = lines[number][:left] + "_" * (right - left)
    for below in range(number + 1, len(lines)):
        if lines[below][: indent + 1].strip():
            break
        lines[below] = ""
    return number + 1, left + 1


class _TreeBuilder:
    def __init__(
        self, source: Source, lines: list[str], masked: set[tuple[int, int]], faults: Faults, budget: SizeBudget
    ) -> None:
        self.source = source
        self.lines = lines
        self.masked = masked
        self.faults = faults
        self.budget = budget
        self.anchors: dict[str, Node] = {}
        self.events: Iterator[Any] = yaml.parse("\n".join(lines), Loader=LOADER)

    def read(self) -> Node:
        root = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 0)
                if node.value is not None and root is not None:
                    message = "a file holds one YAML document, and a second starts here; delete the ---"
                    raise FatalFault(self.place(event), "yaml-syntax", message)
                root = root if node.value is None else node
        return root or Node(None, Place(self.source))

    def place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        if start.line >= len(self.lines):
            return Place(self.source, len(self.lines))
        right = end.column if end.line == start.line else len(self.lines[start.line])
        return Place(self.source, start.line + 1, start.column + 1, max(1, right - start.column))

    def node(self, event: Any, depth: int) -> Node:
        place = self.place(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor in self.anchors:
                return self.copy(self.anchors[event.anchor], place, depth)
            message = f"YAML reads * as the use of an anchor, and no &{event.anchor} is complete above this line"
            self.faults.error(place, "yaml-alias", f"{message}; if this is text, put it in quotes")
            return Node("", place, broken=True)
        self.budget.spend(place)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place)
        else:
            _refuse_depth(place, depth)
            children = []
            while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
                children.append(self.node(child, depth + 1))
            build = self.mapping if isinstance(event, yaml.MappingStartEvent) else self.sequence
            node = build(children, place, bool(event.flow_style))
        if event.tag is not None:
            message = "YAML reads ! as a tag, which rule files do not use; in a formula write `not`, and quote text"
            self.faults.error(place, "yaml-tag", message)
            node = Node("", place, broken=True)
        if event.anchor is not None:
            self.anchors[event.anchor] = node
        return node

    def copy(self, node: Node, use: Place, depth: int) -> Node:
        """Each use of an anchor gets its own nodes, since a house rule may change one and not the others."""
        self.budget.spend(use, len(node.value) if isinstance(node.value, str) else 0)
        if not isinstance(node.value, dict | list):
            return replace(node)
        _refuse_depth(use, depth)
        if isinstance(node.value, list):
            return replace(node, value=[self.copy(item, use, depth + 1) for item in node.value])
        return replace(node, value={key: self.copy(item, use, depth + 1) for key, item in node.value.items()})

    def scalar(self, event: Any, place: Place) -> Node:
        text, style = event.value, event.style or ""
        start = (event.start_mark.line, event.start_mark.column)
        end = (event.end_mark.line, event.end_mark.column)
        if event.tag is not None or (place.line, place.column) in self.masked:
            return Node("", place, broken=True)
        if len(text) > limits.TEXT:
            self.faults.error(place, "too-long", f"a text may have at most {limits.TEXT:,} characters")
            return Node("", place, broken=True)
        if style == '"' and (code := CONTROL_CODE.search(text)):
            cure = ", or use 'single quotes' if the \\ is meant as it stands"
            self.faults.error(place, "control-code", control_code_message(code[0]) + cure)
            return Node("", place, broken=True)
        if event.anchor is not None and text:
            start = self.after_anchor(*start)
        node = Node(text, place, runs=find_runs(text, style, self.lines, start, end) if text else ())
        if not style:
            node.value, node.spelling = typed(text), text
            after = self.lines[end[0]][end[1] : end[1] + 100] if end[0] < len(self.lines) else ""
            if "#" in after:
                node.broken = yaml_errors.is_cut_by_comment(
                    text, after, Place(self.source, end[0] + 1, end[1] + 1), self.faults
                )
        return node

    def after_anchor(self, number: int, column: int) -> tuple[int, int]:
        if anchor := _ANCHOR.match(self.lines[number], column):
            column = anchor.end()
        while self.lines[number][column : column + 1] in ("", "#") and number + 1 < len(self.lines):
            number += 1
            column = len(self.lines[number]) - len(self.lines[number].lstrip(" "))
        return number, column

    def sequence(self, items: list[Node], place: Place, flow: bool) -> Node:
        kept: list[Node] = []
        split = False
        for item in items:
            if split:
                split = not (item.spelling or "").endswith((")", '"'))
                continue
            if flow and item is not items[-1] and not item.broken and yaml_errors.is_open(item.spelling or ""):
                self.report_split(item)
                split = True
            kept.append(item)
        return Node(kept, place)

    def mapping(self, children: list[Node], place: Place, flow: bool) -> Node:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        node = Node(entries, place)
        last: Node | None = None
        for key, value in zip(children[::2], children[1::2], strict=True):
            if flow and last and value.spelling == "" and self.is_rest_of(last, key):
                if not last.broken:
                    self.report_split(last)
                continue
            last = value
            if key.broken:
                node.broken = True
            elif isinstance(key.value, dict | list):
                self.faults.error(
                    key.place, "yaml-start", f"a key must be a plain word; if this is text, {yaml_errors.QUOTE_IT}"
                )
                node.broken = True
            elif key.spelling == "<<":
                node.broken |= not self.merge(value, merged)
            elif (name := as_text(key)) in entries:
                first = entries[name].name_place.line
                message = f"{quoted(name)} is given twice, first on line {first}; keep one, or join the two"
                self.faults.error(key.place, "duplicate-key", message)
                node.broken |= isinstance(value.value, dict)
            else:
                value.key = key.place
                entries[name] = value
        if merged:
            node.value = merged | entries
        return node

    def is_rest_of(self, value: Node, key: Node) -> bool:
        """Whether a key with no value, inside braces, is really more of the value before it."""
        end = key.place.column - 1 + key.place.length
        if self.lines[key.place.line - 1][end : end + 1] == ":" or not (
            value.spelling and isinstance(value.value, str)
        ):
            return False
        return (
            yaml_errors.is_open(value.spelling)
            or " " in value.spelling
            or (" " in as_text(key) and ":" not in as_text(key))
        )

    def report_split(self, node: Node) -> None:
        message = "inside braces or brackets YAML ends a value at a comma, which splits this one; put it in quotes"
        self.faults.error(node.place, "yaml-comma", f"{message}, or give it a line of its own")
        node.broken = True

    def merge(self, value: Node, merged: dict[str, Node]) -> bool:
        for item in value.items:
            if not isinstance(item.value, dict):
                if not item.broken:
                    self.faults.error(item.place, "yaml-alias", "<< takes the *alias of a mapping, or a list of them")
                return False
            for name, entry in item.value.items():
                merged.setdefault(name, entry)
        return True


def _refuse_depth(place: Place, depth: int) -> None:
    if depth >= limits.NESTING:
        raise FatalFault(place, "too-deep", yaml_errors.TOO_DEEP)
