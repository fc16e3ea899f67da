"""A YAML text that is edited by path. Each edit is read back, and refused if it changed any other value."""

from __future__ import annotations

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from rulerun.authoring.text_edits import Lines, TextEdit, apply
from rulerun.authoring.yaml_edits import spelling, splices
from rulerun.authoring.yaml_edits.outline import Data, Keys, Span, Unreadable, outline
from rulerun.ruleset.diagnostics import UsageError

_UNSEEN = re.compile("\r(?=\n)|[\xad\u200b\u2060\ufeff]")
_GONE = object()
_OFF = "# off: "
_OFF_LINE = re.compile(rf"(?m)^( *){_OFF.strip()} ?(.*)")


class YamlText:
    """`written` is the text as it is saved. Spans count in `text`, which has LF line ends and no invisible marks."""

    def __init__(self, written: str) -> None:
        self.original = written
        self._line_end = Lines(written).line_end
        self._take(written)

    def _take(self, written: str) -> None:
        text = _UNSEEN.sub("", written).replace("\r", "\n")
        self.root, self.text, self.written = outline(text), text, written
        self._skipped = [found.start() - count for count, found in enumerate(_UNSEEN.finditer(written))]

    def written_offset(self, offset: int) -> int:
        """The same spot in `written`. At the end of a line it is before the CR."""
        before = bisect_right if offset == 0 and self.text[:1] != "\n" else bisect_left
        return offset + before(self._skipped, offset)

    def edits(self) -> list[TextEdit]:
        """All that has been done, as edits of whole lines of the text that was given."""
        old, new = self.original.splitlines(keepends=True), self.written.splitlines(keepends=True)
        starts = [0, *accumulate(map(len, old))]
        changes = (one for one in SequenceMatcher(None, old, new).get_opcodes() if one[0] != "equal")
        return [TextEdit(starts[first], starts[last], "".join(new[a:b])) for _, first, last, a, b in changes]

    def has(self, path: Keys) -> bool:
        return self.get(path, _GONE) is not _GONE

    def get(self, path: Keys, default: Data = None) -> Data:
        value = self.root.value
        for key in path:
            if not isinstance(value, dict) or key not in value:
                return default
            value = value[key]
        return value

    def set(self, path: Keys, value: Data, order: Sequence[str] = ()) -> None:
        """Makes any mappings on the way. `order` says where a new key goes among its neighbours."""
        if _same(self.get(path, _GONE), value):
            return
        expected = _with(self.root.value, path, value)
        while len(path) > 1 and not ((parent := self.root.at(path[:-1])) and isinstance(parent.value, dict)):
            path, value = path[:-1], {path[-1]: value}
        if len(path) > 1 and not self.get(path[:-1]) and not self._in_braces(path[:-2]):
            path, value = path[:-1], {path[-1]: value}
        if spelling.needs_lines(value) or (not self.has(path) and self._would_be_long(path, value)):
            self._unfold(path[:-1])
        parent = self._span(path[:-1])
        if old := parent.entries.get(path[-1]):
            self._try(path, splices.replacing(self.text, parent, old, value, self._step), expected)
        else:
            edit = splices.inserting(self.text, parent, path[-1], value, order, self._step, len(path) == 1)
            self._try(path, [edit], expected)

    def delete(self, path: Keys, keep: int = 0) -> None:
        """Also takes out each mapping that this leaves empty, but for those of the first `keep` keys."""
        if not self.has(path):
            return
        if len(path) > 1 and len(self.get(path[:-1])) == 1:
            if len(path) - 1 > keep and not self._holds_comments(path):
                self.delete(path[:-1], keep)
                return
            if self._span(path[:-1]).style == "block":
                edit = splices.deleting(self.text, self._span(path[:-1]), self._span(path))
                if len(path) > 2:
                    at = self.text.index(":", self._span(path[:-1]).key_end) + 1
                    edit = TextEdit(at, edit.end, " {}" + self.text[at : edit.start])
                self._try(path, [edit], _with(self.root.value, path[:-1], {} if len(path) > 2 else None))
                return
        edit = splices.deleting(self.text, self._span(path[:-1]), self._span(path))
        self._try(path, [edit], _with(self.root.value, path, _GONE))

    def rename(self, path: Keys, key: str) -> None:
        span, value = self._span(path), self.get(path)
        expected = _with(_with(self.root.value, path, _GONE), (*path[:-1], key), value)
        self._try(path, [TextEdit(span.key_start, span.key_end, spelling.on_one_line(key, True))], expected)

    def items(self, path: Keys) -> list[Data]:
        """A lone value counts as a list of one."""
        found = self.get(path)
        return found if isinstance(found, list) else [] if found is None else [found]

    def append(self, path: Keys, item: Data, order: Sequence[str] = ()) -> None:
        items, span = [*self.items(path), item], self.root.at(path)
        if span and span.items:
            self._try(path, [splices.appending(self.text, span, item)], _with(self.root.value, path, items))
        else:
            self.set(path, items, order)

    def discard(self, path: Keys, item: Data) -> None:
        """Takes an item out of a list, and the list too if that was its last."""
        items = list(self.items(path))
        if items == [item]:
            self.delete(path)
        elif item in items:
            span, index = self._span(path), items.index(item)
            del items[index]
            edits = [splices.deleting(self.text, span, span.items[index])] if span.items else []
            self._try(path, edits, _with(self.root.value, path, items))

    def comment_out(self, path: Keys) -> None:
        """Turns an entry of a section into marked comments, which `restore` turns back."""
        self._unfold(path[:1])
        span, alone = self._span(path), len(self.get(path[:1])) == 1
        start, end = splices.line_start(self.text, span.key_start), splices.line_end(self.text, span.end)
        indent = span.key_start - start
        parts = ((line[:indent].ljust(indent), line[indent:]) for line in self.text[start:end].split("\n"))
        lines = (margin + (_OFF + rest if rest.strip() else _OFF.strip()) for margin, rest in parts)
        expected = _with(self.root.value, path[:1], None) if alone else _with(self.root.value, path, _GONE)
        self._try(path, [TextEdit(start, end, "\n".join(lines))], expected)

    def commented_out(self) -> dict[Keys, Span]:
        """The entries that `comment_out` has hidden, each with the stretch of its lines."""
        found: dict[Keys, Span] = {}
        for block in re.finditer(rf"(?m)^ +{_OFF}\S.*(?:\n +{_OFF.strip()}(?:  .*|$))*", self.text):
            above = [key for key, span in self.root.entries.items() if span.key_start < block.start()]
            try:
                entry = outline(_restored(block[0]) + "\n").value
            except Unreadable:
                continue
            for key, value in entry.items() if above and len(entry) == 1 else ():
                found[above[-1], key] = Span(block.start(), block.end(), "block", value)
        return found

    def restore(self, path: Keys) -> None:
        if span := self.commented_out().get(path):
            if self.has(path):
                raise UsageError(f"the file has another '{path[-1]}' by now; delete one of the two")
            edit = TextEdit(span.start, span.end, _restored(self.text[span.start : span.end]))
            self._try(path, [edit], _with(self.root.value, path, span.value))

    @property
    def _step(self) -> int:
        """The indent that this file uses."""
        blocks = (span for span in self.root.entries.values() if span.style == "block" and span.entries)
        inner = (one.key_start for span in blocks for one in span.entries.values())
        margin = splices.column(self.text, next((one.key_start for one in self.root.entries.values()), 0))
        return next((splices.column(self.text, at) - margin for at in inner), 2)

    def _span(self, path: Keys) -> Span:
        if (span := self.root.at(path)) is None or span.style == "alias":
            raise _refusal(path)
        return span

    def _in_braces(self, path: Keys) -> bool:
        return (span := self.root.at(path)) is not None and span.style == "flow"

    def _holds_comments(self, path: Keys) -> bool:
        """Whether the mapping that holds only this entry has a comment of its own."""
        parent, span = self._span(path[:-1]), self._span(path)
        below = re.compile(r"\s*\n +#").match(self.text, splices.line_end(self.text, span.end))
        return parent.style == "block" and bool(below or "#" in self.text[parent.key_end : span.key_start])

    def _would_be_long(self, path: Keys, value: Data) -> bool:
        end = splices.line_end(self.text, self._span(path[:-1]).end)
        length = splices.column(self.text, end) + len(spelling.on_one_line({path[-1]: value}))
        return self._in_braces(path[:-1]) and length > spelling.WIDTH

    def _unfold(self, path: Keys) -> None:
        for count in range(1, len(path) + 1):
            span, can = self._span(path[:count]), not self._in_braces(path[: count - 1])
            if can and span.style == "flow" and (edit := splices.unfolding(self.text, span, self._step)):
                self._try(path, [edit], self.root.value)

    def _try(self, path: Keys, edits: Iterable[TextEdit], expected: Data) -> None:
        before = self.written
        for edit in edits:
            start, end = self.written_offset(edit.start), self.written_offset(edit.end)
            ends_block = edit.end == len(self.text) and "\n" in edit.text.strip("\n")
            new = (edit.text.rstrip("\n") + "\n" if ends_block else edit.text).replace("\n", self._line_end)
            try:
                self._take(apply(before, [TextEdit(start, end, new)]))
            except Unreadable:
                continue
            if _same(self.root.value, expected):
                return
            self._take(before)
        raise _refusal(path)


def _refusal(path: Keys) -> UsageError:
    why = "shares its text with another part of the file, or is written in a way that the forms cannot edit safely"
    return UsageError(f"'{'.'.join(path)}' {why}; change it in the YAML")


def _restored(lines: str) -> str:
    return _OFF_LINE.sub(lambda found: found[1] + found[2] if found[2] else "", lines)


def _same(one: Data, other: Data) -> bool:
    """Tells 1 from true, as `==` does not. The line end that a block gives to a text makes no difference."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, str) and isinstance(other, str):
        return one.rstrip("\n") == other.rstrip("\n")
    return one is not _GONE and json.dumps(one) == json.dumps(other)


def _with(data: Data, path: Keys, value: Data) -> Data:
    if not path:
        return value
    copy = dict(data) if isinstance(data, dict) else {}
    copy[path[0]] = _with(copy.get(path[0]), path[1:], value)
    return {key: one for key, one in copy.items() if one is not _GONE}
