"""Ends each comment at its own line of the file, where YAML has folded several lines into one.

The text keeps its length, so every word keeps its place.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator

from rulerun.language.syntax.parser import parse_effect
from rulerun.language.syntax.tree import SyntaxFault
from rulerun.ruleset.nodes import Node

_TEXT_OR_COMMENT = re.compile(r""""[^"\n]*"|'[^'\n]*'|#""")


def folded_comments(node: Node) -> list[range]:
    """The offsets of each comment that YAML has joined to a further line of code, up to the start of that line."""
    return [comment for comment in _joined_comments(node) if node.written[comment.stop] != "#"]


def _joined_comments(node: Node) -> Iterator[range]:
    text, at = node.written, 0
    if "#" not in text:
        return
    starts = [run[0] for above, run in zip(node.runs, node.runs[1:], strict=False) if run[1] != above[1]]
    starts.append(len(text))
    while found := _TEXT_OR_COMMENT.search(text, at):
        at = found.end()
        if found[0] == "#":
            at = starts[bisect_right(starts, found.start())]
            if (line_end := text.find("\n", found.start(), at)) >= 0:
                at = line_end
            elif at < len(text):
                yield range(found.start(), at)


def unfolded(node: Node, is_effect: bool) -> str:
    """The line after a comment is the next statement of an effect, or if it cannot be, more of the same one."""
    apart = together = node.written
    for comment in _joined_comments(node):
        start, end = comment.start, comment.stop
        apart = f"{apart[: end - 1]}\n{apart[end:]}"
        follows_code = together[together.rfind("\n", 0, start) + 1 : start].strip()
        together = together[:start] + (" " * len(comment) if follows_code else apart[start:end]) + together[end:]
    return together if is_effect and not _parses(apart) and _parses(together) else apart


def _parses(effect: str) -> bool:
    try:
        parse_effect(effect)
    except SyntaxFault:
        return False
    return True
