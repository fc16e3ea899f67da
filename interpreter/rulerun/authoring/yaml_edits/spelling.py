"""Writes values as a careful person would: plain where that is safe, and else in quotes or in a block."""

from __future__ import annotations

import json
import re

from rulerun.authoring.yaml_edits.outline import Data
from rulerun.ruleset.parsing.scalars import SWITCHES, typed

WIDTH = 120

_UNSAFE = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`\s=<]|:\s|:$|\s#|\s$|\n""")
_UNSAFE_IN_FLOW = re.compile(r"[,\[\]{}?:]")


class Inline(dict[str, Data]):
    """A mapping to be written in braces, on one line."""


def is_plain(text: str, in_flow: bool = False) -> bool:
    """Whether it is read as this very text when it has no quotes."""
    if typed(text) != text or text.lower() in SWITCHES:
        return False
    return not (_UNSAFE.search(text) or (in_flow and _UNSAFE_IN_FLOW.search(text)))


def quoted(text: str, quote: str = "") -> str:
    if "\n" not in text and (quote == "'" or (not quote and re.search(r'["\\]', text))):
        return "'" + text.replace("'", "''") + "'"
    return json.dumps(text, ensure_ascii=False)


def on_one_line(value: Data, in_flow: bool = False) -> str:
    if isinstance(value, dict):
        pairs = (f"{on_one_line(key, True)}: {on_one_line(one, True)}" for key, one in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(on_one_line(one, True) for one in value) + "]"
    if isinstance(value, str):
        return value if is_plain(value, in_flow) else quoted(value)
    return json.dumps(value)


def needs_lines(value: Data) -> bool:
    if isinstance(value, dict):
        return any(map(needs_lines, value.values()))
    return isinstance(value, str) and "\n" in value


def block_lines(text: str, indent: int) -> str:
    """What follows a `|`."""
    return "".join("\n" + " " * indent * bool(line) + line for line in text.removesuffix("\n").split("\n"))


def after_key(value: Data, indent: int, step: int) -> str:
    """All that follows a key which stands at this indent in a block, from the colon on."""
    if isinstance(value, dict) and value and (needs_lines(value) or not isinstance(value, Inline)):
        return ":" + "".join("\n" + entry(key, one, indent + step, step) for key, one in value.items())
    if isinstance(value, str) and "\n" in value and value[0].strip() and not value.endswith("\n\n"):
        return (": |" if value.endswith("\n") else ": |-") + block_lines(value, indent + step)
    return ": " + on_one_line(value)


def entry(key: str, value: Data, indent: int, step: int) -> str:
    return " " * indent + on_one_line(key) + after_key(value, indent, step)
