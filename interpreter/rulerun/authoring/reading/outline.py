"""Finds the keys and values of a rule file by their indents and brackets, whatever faults its YAML has.

A YAML parser stops at the first fault, and a line that is being typed is nearly always one. This never stops. It knows
the schema, so that a colon in an effect is no key, and a word by itself under `triggers` is a key without its colon.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from rulerun.authoring.text_edits import Lines
from rulerun.ruleset import limits
from rulerun.ruleset.messages import Schema, types_of
from rulerun.ruleset.schema import Steps, below, load_schema

ANY_TAGGED = "*"  # stands in a path for the name of each card or tile that has a tag

_HEADER_CHARACTERS = 20_000
_GAP = re.compile(r"[^\S\r\n]*")
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'""", re.DOTALL)
_KEY = re.compile(r"""(?:"([^"]*)"|'([^']*)'|([^\s"'\[{#](?:[^\s:]|:(?=\S)|\s++(?![#:]))*+))\s*+:(?=\s|$)""")
_DASH = re.compile(r"-(?:\s+|$)")
_ANCHOR = re.compile(r"&\w+(?:\s+|$)")
_BLOCK = re.compile(r"[|>][-+0-9]{0,2}\s*(?:#.*)?$")
_COMMENT = re.compile(r"(?<!\S)#")
_BLANK_IN_BRACKETS = re.compile(r"(?:\s+|(?<!\S)#[^\r\n]*|&\w+)*+")
_PLAIN_IN_BRACKETS = re.compile(r"(?:[^\s,:\[\]{}]|:(?=[^\s,\]}])|[^\S\r\n]++(?=[^\s#,:\[\]{}]))*+")
_CODE_IN_BRACKETS = re.compile(r"(?:\([^)}\r\n]*+|[^\s,\[\]{}]|[^\S\r\n]++(?=[^\s#,\[\]{}]))*+")
_TOP_KEY = re.compile(r"""(?:^|(?<=[\r\n]))["']?(rulerun|name|extends|part_of|ruleset|scenarios)["']?[ \t]*:""")


@dataclass(eq=False)
class Item:
    """A key with its value, or an item of a list. `key` and `value` are stretches of the text, without any quotes.

    `path` is where it stands once the files are merged, so what is under `change` has the path that it changes.
    """

    parent: Item | None
    step: str | int
    path: Steps
    schema: Schema
    key: tuple[int, int] | None = None
    has_colon: bool = True
    value: tuple[int, int] | None = None  # only a scalar has one
    style: str = ""  # the quote or the bracket that its value starts with, or `|` or `>`
    children: list[Item] = field(default_factory=list)

    @property
    def is_code(self) -> bool:
        """Whether a scalar here is an effect or a formula."""
        return self.scalar_schema.get("x-kind") in ("effect", "formula")

    @property
    def is_label(self) -> bool:
        """Whether a scalar here is text with placeholders."""
        return self.step in ("label", "asking") and "string" in types_of(self.schema) and not self.is_code

    @property
    def names_a_file(self) -> bool:
        keys = [step for step in self.path if isinstance(step, str)]
        within = keys[2:] if keys[:1] == ["scenarios"] else keys
        return len(within) == 1 and within[0] in ("extends", "include", "part_of", "ruleset", "with")

    @property
    def scalar_schema(self) -> Schema:
        """One value will do where a list is expected."""
        return below(self.schema, 0) if self.schema.get("x-kind") == "list" else self.schema

    @property
    def is_change(self) -> bool:
        """Whether its key is a path under `change`."""
        return self.parent is not None and self.parent.path == ("change",) and isinstance(self.step, str)

    def child(self, key: str) -> Item | None:
        return next((one for one in self.children if one.step == key and one.has_colon), None)


class Outline:
    def __init__(self, text: str, schema_name: str | None = None) -> None:
        """Without the name of a schema, the keys at the top say whether it is a file of scenarios."""
        self.text = text
        self.lines = Lines(text)
        self.schema_name = schema_name or _schema_name(text)
        self.root = Item(None, "", (), load_schema(self.schema_name))
        self.items: list[Item] = []
        if len(text) <= limits.FILE_BYTES:
            _Scanner(self).scan()
        else:  # Its header still says whether it is a rule file, and so whether to report that it is too large.
            self.root = Outline(text[:_HEADER_CHARACTERS], self.schema_name).root

    def key_at(self, offset: int) -> Item | None:
        return next((one for one in self.items if one.key and one.key[0] <= offset <= one.key[1]), None)

    def value_at(self, offset: int) -> Item | None:
        return next((one for one in self.items if one.value and one.value[0] <= offset <= one.value[1]), None)

    def written(self, item: Item) -> str:
        return unicodedata.normalize("NFC", self.text[slice(*item.value)].strip()) if item.value else ""

    def scalars(self, key: str, within: Item | None = None) -> Iterator[Item]:
        """The value of a key, or each item of its list."""
        if found := (within or self.root).child(key):
            yield from (one for one in (found, *found.children) if one.value)

    @cached_property
    def is_rule_file(self) -> bool:
        """Whether it has `rulerun: 1` at the top. In other YAML, a job or a service may have that name."""
        header = self.root.child("rulerun")
        return header is not None and not header.children


def _schema_name(text: str) -> str:
    keys = set(_TOP_KEY.findall(text.lstrip("\ufeff")))
    if "rulerun" not in keys:  # All of it is indented, or in braces.
        keys = {str(item.step) for item in Outline(text, "ruleset").root.children}
    only_scenarios = "ruleset" in keys and not keys & {"name", "extends", "part_of"}
    return "scenarios" if "scenarios" in keys or only_scenarios else "ruleset"


def schema_at(path: Steps) -> Schema:
    schema = load_schema("ruleset")
    for step in path:
        schema = below(schema, step)
    return schema


def changed_path(written: str) -> tuple[str, ...]:
    """The path that a key of `change` leads to."""
    steps = tuple(written.split("."))
    if steps[0] in ("cards", "tiles") and len(steps) > 1:
        keys = schema_at((steps[0], "", ""))["properties"]
        if len(steps) == 2 or steps[2] in keys:
            return (*steps[:2], ANY_TAGGED, *steps[2:])
    return steps


def _holds_no_keys(item: Item) -> bool:
    return (item.is_code or item.is_label) and "object" not in types_of(item.schema)


class _Scanner:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.lines, self.text = outline, outline.lines, outline.text
        self.number = 0  # of the line to read next
        self.open: list[tuple[int, Item]] = [(-1, outline.root)]  # each with the column of its key or dash

    @property
    def has_room(self) -> bool:
        return len(self.outline.items) < limits.VALUES

    def scan(self) -> None:
        while self.number < len(self.lines) and self.has_room:
            at, end = self.content(self.number)
            column = self.indent(self.number)
            self.number += 1
            if at < end and not self.text.startswith(("#", "---", "...", "%"), at):
                self.line(at, end, column)

    def margin(self, number: int) -> int:
        return self.lines.starts[number] + (number == 0 and self.text.startswith("\ufeff"))

    def content(self, number: int) -> tuple[int, int]:
        gap = _GAP.match(self.text, self.margin(number))
        return gap.end() if gap else 0, self.lines.ends[number]

    def indent(self, number: int) -> int:
        return self.content(number)[0] - self.margin(number)

    def add(self, parent: Item, step: str | int, key: tuple[int, int] | None = None) -> Item:
        step = unicodedata.normalize("NFC", step) if isinstance(step, str) else step
        item = Item(parent, step, (*parent.path, step), below(parent.schema, step), key)
        if item.is_change and self.outline.schema_name == "ruleset":
            item.path = changed_path(str(step))[: limits.NESTING]
            item.schema = schema_at(item.path)
        parent.children.append(item)
        self.outline.items.append(item)
        return item

    def line(self, at: int, end: int, column: int) -> None:
        dash = _DASH.match(self.text, at, end)
        while self.open[-1][0] > column or (self.open[-1][0] == column and not (dash and self.may_list())):
            self.open.pop()
        while dash and len(self.open) < limits.NESTING:
            parent = self.open[-1][1]
            self.open.append((column, self.add(parent, len(parent.children))))
            column, at = column + dash.end() - at, dash.end()
            dash = _DASH.match(self.text, at, end)
        indent, parent = self.open[-1]
        is_empty = not (parent.children or parent.value or parent.style)
        if at == end or len(self.open) >= limits.NESTING:
            return
        if not (is_empty and _holds_no_keys(parent)) and (key := _KEY.match(self.text, at, end)):
            item = self.add(parent, key[key.lastindex or 0], key.span(key.lastindex or 0))
            self.open.append((column, item))
            gap = _GAP.match(self.text, key.end(), end)
            self.value(item, gap.end() if gap else end, end, column)
        elif is_empty and (self.text[at] in "[{" or not self.needs_keys(parent)):
            self.value(parent, at, end, indent)
        else:
            stop = self.before_comment(at, end)
            self.add(parent, self.text[at:stop], (at, stop)).has_colon = False

    def may_list(self) -> bool:
        """A list may be level with its key."""
        item = self.open[-1][1]
        return item.key is not None and not item.value and all(one.key is None for one in item.children[-1:])

    def needs_keys(self, item: Item) -> bool:
        types = types_of(item.schema)
        return "object" in types and "string" not in types

    def before_comment(self, at: int, end: int) -> int:
        comment = _COMMENT.search(self.text, at, end)
        return at + len(self.text[at : comment.start() if comment else end].rstrip())

    def hanging(self, indent: int, closers: bool = False) -> Iterator[int]:
        """The lines below that are not blank, for as long as they are indented further."""
        for number in range(self.number, len(self.lines)):
            at, end = self.content(number)
            if at < end:
                if self.indent(number) <= indent and not (closers and self.text[at] in "]}#"):
                    return
                yield number

    def go_past(self, offset: int) -> None:
        self.number = max(self.number, self.lines.position(offset)[0] + 1)

    def value(self, item: Item, at: int, end: int, indent: int) -> None:
        if anchor := _ANCHOR.match(self.text, at, end):
            at = anchor.end()
        if at == end or self.text[at] == "#":
            return
        first, types = self.text[at], types_of(item.schema)
        if first in "[{" and (not types or ("array" if first == "[" else "object") in types):
            limit = max((self.lines.ends[number] for number in self.hanging(indent, closers=True)), default=end)
            self.go_past(self.brackets(item, at, limit, 0))
            return
        below_it = list(self.hanging(indent))
        limit = self.lines.ends[below_it[-1]] if below_it else end
        if _BLOCK.match(self.text, at, end):
            item.style, item.value = first, (self.lines.starts[self.number], limit) if below_it else None
        elif first in "\"'" and not (quoted := _QUOTED.match(self.text, at, limit)):
            item.style, item.value = first, (at + 1, end)
        elif first in "\"'" and quoted and self.ends_its_line(quoted.end()):
            item.style, item.value = first, (at + 1, quoted.end() - 1)
        else:
            start = at
            for number in below_it:
                if not item.is_code and _KEY.match(self.text, *self.content(number)):
                    break
                if self.text[self.content(number)[0]] != "#":
                    at, end = self.content(number)
            item.value = start, self.before_comment(at, end)
        self.go_past(item.value[1] if item.value else at)

    def ends_its_line(self, offset: int) -> bool:
        return self.before_comment(offset, self.lines.ends[self.lines.position(offset)[0]]) == offset

    def brackets(self, item: Item, at: int, limit: int, depth: int) -> int:
        """Reads what starts with the bracket at `at`, and gives the offset after it."""
        item.style, at = self.text[at], at + 1
        while (at := self.skip(at, limit)) < limit and depth < limits.NESTING and self.has_room:
            if self.text[at] in "]}":
                return at + 1
            if self.text[at] in ",:":
                at += 1
            elif item.style == "{":
                at = self.pair(item, at, limit, depth)
            else:  # An item of a list may be one key with its value.
                inner, after = (
                    self.add(item, len(item.children)),
                    self.bracketed_scalar(at, limit, _PLAIN_IN_BRACKETS)[2],
                )
                is_pair = self.text[at] not in "[{" and self.text.startswith(":", self.skip(after, limit), limit)
                at = (self.pair if is_pair else self.bracketed_value)(inner, at, limit, depth)
        return limit

    def pair(self, holder: Item, at: int, limit: int, depth: int) -> int:
        key, _, after = self.bracketed_scalar(at, limit, _PLAIN_IN_BRACKETS)
        item, at = self.add(holder, self.text[slice(*key)], key), self.skip(after, limit)
        item.has_colon = self.text.startswith(":", at, limit)
        if item.has_colon and (at := self.skip(at + 1, limit)) < limit and self.text[at] not in ",]}":
            return self.bracketed_value(item, at, limit, depth + 1)
        return at

    def skip(self, at: int, limit: int) -> int:
        blank = _BLANK_IN_BRACKETS.match(self.text, at, limit)
        return max(at, blank.end()) if blank else at

    def bracketed_value(self, item: Item, at: int, limit: int, depth: int) -> int:
        if self.text[at] in "[{":
            return self.brackets(item, at, limit, depth + 1)
        plain = _CODE_IN_BRACKETS if item.is_code else _PLAIN_IN_BRACKETS
        item.value, item.style, after = self.bracketed_scalar(at, limit, plain)
        return after

    def bracketed_scalar(self, at: int, limit: int, plain: re.Pattern[str]) -> tuple[tuple[int, int], str, int]:
        """Its stretch, its quote, and the offset after it, which is always further on."""
        if quoted := _QUOTED.match(self.text, at, limit):
            return (at + 1, quoted.end() - 1), self.text[at], quoted.end()
        if self.text[at] in "\"'":
            end = self.lines.ends[self.lines.position(at)[0]]
            return (at + 1, end), self.text[at], end
        found = plain.match(self.text, at, limit)
        end = max(at + 1, found.end() if found else at)
        return (at, end), "", end
