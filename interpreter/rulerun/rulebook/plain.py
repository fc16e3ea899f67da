"""Writes a rulebook as plain text and as Markdown."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest

from rulerun.rulebook.book import BookEntry, Outline
from rulerun.ruleset.diagnostics import printable

WIDTH = 100
_LONG_RUN = 6
_SIGNS = {"added": "+", "changed": "~", "removed": "-"}


def as_text(book: Outline, full: bool = False, width: int = WIDTH) -> str:
    lines = [book.title, "=" * len(book.title)]
    for paragraph in book.opening:
        lines += ["", *_wrapped(paragraph, "", width)]
    for section in book.printed(full):
        lines += ["", section.title, "-" * len(section.title), *_wrapped(section.about, "", width)]
        lines += _text_entries(section.entries, full, width)
    return _joined(lines)


def as_markdown(book: Outline, full: bool = False) -> str:
    lines = [f"# {_inert(book.title)}"]
    for paragraph in book.opening:
        lines += ["", _inert(paragraph)]
    for section in book.printed(full):
        about = section.about if book.has_code else _inert(section.about)
        lines += ["", f"## {_inert(section.title)}", "", *([about, ""] if about else [])]
        for entry, nested in _nested(section.entries, full):
            lines += (f"{'  ' * nested}{line}".rstrip() for line in _markdown_entry(entry, full))
    return _joined(lines)


def _blocks(entry: BookEntry, full: bool) -> list[str]:
    """What is shown in a fixed-width font."""
    heading = f"# {entry.path}, {entry.source}\n" if entry.source and full else ""
    text = heading + entry.text if full and entry.text and not entry.removed else ""
    return [block for block in (entry.diagram, text) if block]


def _nested(entries: Sequence[BookEntry], full: bool) -> Iterator[tuple[BookEntry, bool]]:
    """Each entry, and whether it stands under the heading of an earlier one."""
    under = False
    for entry in entries:
        under = under or entry.headed
        yield entry, under and not (entry.headed or full)


def _text_entries(entries: Sequence[BookEntry], full: bool, width: int) -> Iterator[str]:
    """A long run of short entries, such as plain cards, is set in two columns."""
    half = width // 2

    def is_short(item: tuple[BookEntry, list[str]]) -> bool:
        entry, lines = item
        return not (entry.about or entry.marks or full) and all(len(one) < half and one.isascii() for one in lines)

    written = ((entry, list(_text_entry(entry, full, nested, width))) for entry, nested in _nested(entries, full))
    for short, run in groupby(written, is_short):
        blocks = [lines for _, lines in run]
        if not short or len(blocks) < _LONG_RUN:
            yield from (line for lines in blocks for line in lines)
            continue
        for left, right in zip_longest(blocks[::2], blocks[1::2], fillvalue=()):
            yield from (f"{one:{half}}{other}".rstrip() for one, other in zip_longest(left, right, fillvalue=""))


def _text_entry(entry: BookEntry, full: bool, nested: bool, width: int) -> Iterator[str]:
    if not (entry.headed or full):
        yield from _wrapped(entry.running_text, " " * (6 if nested else 2), width)
        return
    sign = _SIGNS[entry.marks[-1].verb] if entry.marks else " "
    head = " ".join([entry.title, *([f"({'; '.join(entry.facts)})"] if entry.facts else [])])
    yield from textwrap.wrap(head, width, initial_indent=f"{sign} ", subsequent_indent=" " * 6, break_on_hyphens=False)
    yield from _wrapped(entry.about, " " * 6, width)
    for mark in entry.marks:
        yield from _wrapped(f"[{mark}]", " " * 6, width)
    for block in _blocks(entry, full):
        yield from (f"      | {line}".rstrip() for line in block.split("\n"))


def _markdown_entry(entry: BookEntry, full: bool) -> Iterator[str]:
    if not (entry.headed or full):
        yield f"- {_inert(entry.running_text)}"
        return
    parts = [f"**{_inert(entry.title)}**", f"({_inert('; '.join(entry.facts))})" if entry.facts else ""]
    said = " ".join(filter(None, parts)) + (f": {_inert(entry.about)}" if entry.about else "")
    yield " ".join(["-", f"~~{said}~~" if entry.removed else said, *(f"*({_inert(str(one))})*" for one in entry.marks)])
    for block in _blocks(entry, full):
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block))])
        yield from (f"  {line}".rstrip() for line in ("", fence, *block.split("\n"), fence, ""))


def _wrapped(text: str, indent: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)


def _inert(text: str) -> str:
    """Text from a rule file, in which nothing counts as Markdown or HTML."""
    text = re.sub(
        r"[\\`*\[\]~|#]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=:)/|(?<=www)\.", r"\\\g<0>", " ".join(text.split())
    )
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _joined(lines: Iterable[str]) -> str:
    return "\n".join(map(printable, lines)).rstrip() + "\n"
