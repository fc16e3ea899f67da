"""Works out the stretch of text to replace for one edit. Where there are several ways, the smallest comes first."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from os.path import commonprefix

from rulerun.authoring.text_edits import TextEdit
from rulerun.authoring.yaml_edits import spelling
from rulerun.authoring.yaml_edits.outline import Data, Span


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    return found if (found := text.find("\n", at)) >= 0 else len(text)


def column(text: str, at: int) -> int:
    return at - line_start(text, at)


def replacing(text: str, parent: Span, old: Span, value: Data, step: int) -> Iterator[TextEdit]:
    in_flow, indent = parent.style == "flow", column(text, old.key_start)
    if isinstance(value, str) and isinstance(old.value, str) and value and old.style != "alias":
        if old.style or spelling.is_plain(value, in_flow):
            yield from _within_scalar(text, old, value)
        if old.style == "|" and (first := re.compile(r"\n( +)\S").search(text, old.start, old.end)):
            yield TextEdit(line_end(text, old.start), old.end, spelling.block_lines(value, len(first[1])))
        if old.style in ("'", '"') and "\n" not in value:
            yield TextEdit(old.start, old.end, spelling.quoted(value, old.style))
    in_braces = in_flow or (old.style == "flow" and bool(old.value) and not spelling.needs_lines(value))
    tail = ": " + spelling.on_one_line(value, in_flow) if in_braces else spelling.after_key(value, indent, step)
    head, line_break, rest = tail.partition("\n")
    if old.style in ("block", "|", ">"):
        comment = re.search(r" +#.*", text[old.key_end : line_end(text, old.key_end)])
        yield TextEdit(old.key_end, line_end(text, old.end), head + (comment[0] if comment else "") + line_break + rest)
    elif line_break:  # A comment after the old value stays on the line of the key.
        end = line_end(text, old.end)
        yield TextEdit(old.key_end, end, head + text[old.end : end] + line_break + rest)
    else:
        yield TextEdit(old.start, old.end, tail[2:]) if old.end > old.start else TextEdit(old.key_end, old.end, tail)


def _within_scalar(text: str, old: Span, value: str) -> Iterator[TextEdit]:
    """Changes only the words that differ, so that a text which is folded over several lines keeps its breaks."""
    before, value = old.value.rstrip("\n"), value.rstrip("\n")
    left = len(commonprefix([before, value]))
    right = len(commonprefix([before[left:][::-1], value[left:][::-1]]))
    for _ in range(2):
        new = value[left : len(value) - right]
        if "\n" not in new:
            start = old.offset_of(text, left)
            yield TextEdit(start, max(start, old.offset_of(text, len(before) - right)), new)
        # Beside white space an offset is unsure, so the second try takes in a letter on each side.
        left = max(0, len(before[:left].rstrip()) - 1)
        right = max(0, len(before[len(before) - right :].lstrip()) - 1)


def inserting(text: str, parent: Span, key: str, value: Data, order: Sequence[str], step: int, top: bool) -> TextEdit:
    """A key that `order` lists goes after the last one that is not listed later."""
    later = order[order.index(key) + 1 :] if key in order else ()
    entries = list(parent.entries.values())
    above = next((span for name, span in reversed(parent.entries.items()) if name not in later), None)
    if parent.style == "flow":
        pair = f"{spelling.on_one_line(key, True)}: {spelling.on_one_line(value, True)}"
        if above:
            return TextEdit(above.end, above.end, f", {pair}")
        at = entries[0].key_start if entries else parent.start + 1
        return TextEdit(at, at, pair + ", " * bool(entries))
    written = spelling.entry(key, value, column(text, entries[0].key_start), step)
    if above is None:
        at = line_start(text, entries[0].key_start)
        return TextEdit(at, at, written + "\n")
    is_large = isinstance(value, dict | list) if top else isinstance(value, dict) and "\n" in written
    is_second = len(entries) == 1 and above.style == "block"
    spaced = top or is_second or any(text.endswith("\n\n", 0, line_start(text, one.key_start)) for one in entries[1:])
    at = _past_comments(text, line_end(text, above.end), column(text, above.key_start))
    return TextEdit(at, at, "\n" * (1 + (is_large and spaced)) + written)


def _past_comments(text: str, at: int, indent: int) -> int:
    """Comments that are indented under an entry belong to it."""
    found = re.compile(rf"(?:\s*\n {{{indent + 1},}}#.*)*").match(text, at)
    return found.end() if found else at


def appending(text: str, items: Span, value: Data) -> TextEdit:
    if items.style == "flow":
        at = items.items[-1].end if items.items else items.start + 1
        return TextEdit(at, at, ", " * bool(items.items) + spelling.on_one_line(value, True))
    last = items.items[-1]
    at = line_end(text, last.end)
    return TextEdit(at, at, "\n" + text[line_start(text, last.start) : last.start] + spelling.on_one_line(value))


def deleting(text: str, parent: Span, old: Span) -> TextEdit:
    """Takes an entry out of a mapping, or an item out of a list."""
    start = old.start if parent.items else old.key_start
    if parent.style == "flow":
        comma = re.compile(r" *, *").match(text, old.end)
        end = comma.end() if comma else old.end
        if not text[line_start(text, start) : start].strip() and not text[end : line_end(text, end)].strip():
            return TextEdit(line_start(text, start), line_end(text, end) + 1, "")
        before = None if comma else re.search(r", *\Z", text[parent.start : start])
        return TextEdit(start - (len(before[0]) if before else 0), end, "")
    start, end = line_start(text, start), min(len(text), line_end(text, old.end) + 1)
    above = text[:start]
    if above.endswith("\n\n") and text[end : end + 1] in ("", "\n"):
        start -= 1
    elif not parent.items and old is next(iter(parent.entries.values())) and text[end : end + 1] == "\n":
        end += len(parent.entries) > 1
    return TextEdit(start - (not text[:end].endswith("\n") and start > 0), end, "")


def unfolding(text: str, span: Span, step: int) -> TextEdit | None:
    """Gives each entry of a mapping in braces a line of its own, if it is all on one line."""
    if "\n" in text[span.key_start : span.end] or text[span.key_end : span.start].strip() != ":":
        return None
    margin, end = "\n" + " " * (column(text, span.key_start) + step), line_end(text, span.end)
    lines = "".join(margin + text[one.key_start : one.end] for one in span.entries.values())
    return TextEdit(span.key_end, end, ":" + text[span.end : end] + lines)
