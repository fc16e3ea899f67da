"""Recognises common mistakes in YAML, and says how to mend each."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import yaml

from rulerun.ruleset.diagnostics import Place, Source, advice
from rulerun.ruleset.limits import NESTING, FatalFault, Faults

QUOTE_IT = "put the whole value in 'single quotes', or write | after the key and the value on the lines below"
TOO_DEEP = f"lists and mappings may be nested at most {NESTING} deep"
_KEYED = re.compile(r" *(?:- +)*[\w.]+: +(?=[^ #])")
_COLON = re.compile(r":(?: |$)")
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'""")
_HEX_COLOUR = re.compile(r" +#[0-9a-fA-F]{6}\b")
_LOOSE_END = re.compile(r"(?:[=<>+*(]| -| /)$")


@dataclass(frozen=True)
class YamlFault:
    """A fault in the YAML itself. `mask` is the line and columns, from 0, to write over so as to read the rest."""

    place: Place
    code: str
    message: str
    mask: tuple[int, int, int] | None = None


def is_open(text: str) -> bool:
    """Whether the text stops inside brackets or double quotes."""
    return text.count('"') % 2 == 1 or text.count("(") > text.count(")") or text.count("[") > text.count("]")


def refuse_tabs(source: Source) -> None:
    for number, line in enumerate(source.text.split("\n"), 1):
        rest = line.lstrip(" \t")
        if "\t" in line[: len(line) - len(rest)] and not rest.startswith("#"):
            message = "this line is indented with a tab, which YAML does not allow; indent with spaces throughout"
            raise FatalFault(Place(source, number, line.index("\t") + 1), "yaml-tab", message)


def is_cut_by_comment(text: str, after: str, end: Place, faults: Faults) -> bool:
    """Reports a `#` that was meant as part of an unquoted value. `after` is what follows the value on its line."""
    gap = len(after) - len(after.lstrip(" "))
    if not after.startswith("#", gap):
        return False
    place = Place(end.source, end.line, end.column + gap)
    if not text and (colour := _HEX_COLOUR.match(after)):
        message = f'YAML reads # as the start of a comment; put the colour in quotes: "{colour[0].strip()}"'
        message = advice(message, colour[0].strip(), f'"{colour[0].strip()}"')
    elif is_open(text) or (" " in text and _LOOSE_END.search(text)):
        message = f"YAML reads this # as the start of a comment, which cuts the value short; {QUOTE_IT}"
    else:
        if text and gap == 1 and after[2:3].isdigit():
            faults.warn(place, "yaml-comment", f"YAML drops all from this # on; if it belongs to the text, {QUOTE_IT}")
        return False
    faults.error(place, "yaml-comment", message)
    return True


def explain(error: yaml.MarkedYAMLError, source: Source, lines: Sequence[str]) -> YamlFault:
    """What a person did to bring about PyYAML's complaint."""
    mark = error.problem_mark or error.context_mark
    number, column = (mark.line, mark.column) if mark else (0, 0)
    if number >= len(lines):
        number, column = len(lines) - 1, len(lines[-1])
    here = Place(source, number + 1, column + 1)
    begun = error.context_mark or mark
    start = Place(source, min(begun.line + 1, len(lines)), begun.column + 1) if begun else here
    problem, during = error.problem or "", error.context or ""
    line = lines[number]
    if line.startswith("```"):
        message = "these backticks belong to the page that the text was copied from; delete this line"
        return YamlFault(Place(source, number + 1, 1), "yaml-syntax", message)
    if "nesting" in problem:
        # The C parser looks ahead, and may reach a limit of its own before it gives out the events that we count.
        return YamlFault(here, "too-deep", TOO_DEEP)
    if "escape" in problem or "hexdecimal" in problem or "hexadecimal" in problem:
        return YamlFault(
            here, "yaml-syntax", "inside double quotes \\ starts a special code; use 'single quotes', or /"
        )
    if "quoted scalar" in during:
        return YamlFault(start, "yaml-syntax", "this quote is never closed")
    if "simple key" in during and (heading := _heading_of_effect(lines, start.line - 1)):
        return YamlFault(start, "yaml-syntax", heading)
    if "simple key" in during:
        return YamlFault(start, "yaml-syntax", "this line needs a key, a colon and a space, as in `key: value`")
    if unclosed := _unclosed_quote(source, lines, number, column):
        return unclosed
    if "flow" in during and (hidden := _hidden_bracket(source, lines, number)):
        return hidden
    if cut := _comment_amid_value(source, lines, number, column):
        return cut
    if fault := _in_value(source, line, number, column, inside_brackets="flow" in during, opened=start):
        return fault
    if "flow" in during:
        if during.endswith("node"):
            return YamlFault(here, "yaml-syntax", "a value or a closing bracket is missing here")
        closer = "}" if "mapping" in during else "]"
        return YamlFault(
            start, "yaml-syntax", f"this is not closed; a comma or {closer} is missing by line {here.line}"
        )
    if "mapping values" in problem:
        return _run_on(source, lines, number, column)
    if ("block" in during or "document start" in problem) and not line[:column].strip():
        return YamlFault(here, "yaml-indent", "this line does not line up with those above it; check its indent")
    return YamlFault(here, "yaml-syntax", f"YAML cannot read this; if it is text, {QUOTE_IT}")


def _in_value(
    source: Source, line: str, number: int, column: int, inside_brackets: bool, opened: Place
) -> YamlFault | None:
    """The mistakes in a value that starts on its key's line."""
    keyed = _KEYED.match(line)
    if not keyed or column < keyed.end() or (inside_brackets and opened.line != number + 1):
        return None
    left = keyed.end()
    value, mask = line[left:], (number, left, len(line))
    first = Place(source, number + 1, left + 1)
    if value[0] in "“‘„":
        return YamlFault(first, "curly-quotes", "YAML does not know curly quotes; type straight ones, \" or '", mask)
    if value[0] in "\"'":
        return YamlFault(
            first, "yaml-start", f"YAML ends a value that starts with a quote at the next one; {QUOTE_IT}", mask
        )
    if value[0] in "{[" and inside_brackets:
        if line[column : column + 1] in ("{", "[", ":", "?"):
            message = f"inside braces or brackets YAML gives {line[column]} its own meaning; put this value in quotes"
            return YamlFault(Place(source, number + 1, column + 1), "yaml-brackets", message, mask)
        return None
    if value[0] in "{[":
        kind = "a mapping" if value[0] == "{" else "a list"
        return YamlFault(
            first, "yaml-start", f"YAML reads a value that starts with {value[0]} as {kind}; {QUOTE_IT}", mask
        )
    if value[0] in "|>" and len(value) > 1:
        message = f"after {value[0]} the text starts on the next line; move it down, or put it all in quotes"
        return YamlFault(first, "yaml-start", message, mask)
    if value[0] in "@`%*&!,]}" or value[:2] in ("- ", "? ", "-", "?"):
        return YamlFault(first, "yaml-start", f"YAML does not let a value start with {value[0]}; {QUOTE_IT}", mask)
    if colon := _COLON.search(value):
        message = f"YAML reads a colon before a space or a line's end as the end of a key; {QUOTE_IT}"
        return YamlFault(Place(source, number + 1, left + colon.start() + 1), "yaml-colon", message, mask)
    return None


def _run_on(source: Source, lines: Sequence[str], number: int, column: int) -> YamlFault:
    """A colon in a value that began on an earlier line."""
    line = lines[number]
    above = next((n for n in range(number - 1, -1, -1) if lines[n].strip() and lines[n].strip()[0] != "#"), 0)
    if tight := re.match(r" *[\w.]+:(?=[^ ])", lines[above]):
        message: str = advice("this colon needs a space after it", ":", ": ")
        return YamlFault(Place(source, above + 1, tight.end()), "yaml-syntax", message)
    if not line[:column].strip().isidentifier() or column == len(line) - 1 and " " in line.strip():
        message = "YAML reads this colon as the end of a key; write | after the key that this text belongs to"
        return YamlFault(Place(source, number + 1, column + 1), "yaml-colon", message)
    if ":" not in lines[above] and above != number:
        place = Place(source, above + 1, len(lines[above]) + 1)
        return YamlFault(place, "yaml-syntax", "a colon is missing on this line, as in `key: value`")
    place = Place(source, number + 1, len(line) - len(line.lstrip()) + 1)
    return YamlFault(place, "yaml-indent", "this line is indented further than the key above it; line them up")


def _hidden_bracket(source: Source, lines: Sequence[str], number: int) -> YamlFault | None:
    """A line, at or a little above the fault, whose closing bracket has become part of a comment."""
    for above in range(max(0, number - 20), number + 1):
        bare = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), lines[above][:1000])
        kept, _, comment = bare.partition(" #")
        if any(kept.count(left) > kept.count(right) and right in comment for left, right in ("{}", "[]")):
            message = "YAML reads this # as the start of a comment, which hides the rest; put the value in quotes"
            keyed = _KEYED.match(kept)
            mask = (above, keyed.end(), len(lines[above])) if keyed else None
            return YamlFault(Place(source, above + 1, len(kept) + 2), "yaml-comment", message, mask)
    return None


def _comment_amid_value(source: Source, lines: Sequence[str], number: int, column: int) -> YamlFault | None:
    """A value with no quotes that goes on below a comment, where YAML has ended it."""
    if lines[number][:column].strip() or re.match(r"- |[^ ]+:(?: |$)|[]}]", lines[number][column:]):
        return None
    comment = None
    for above in range(number - 1, max(-1, number - 20), -1):
        code, mark, _ = f" {lines[above]}".partition(" #")
        comment = Place(source, above + 1, len(code) + 1) if mark else comment
        if code.strip():
            hangs_below = len(code) - len(code.lstrip()) - 1 < column or not _KEYED.match(code)
            if comment and hangs_below and not code.rstrip().endswith((":", "}", ",")):
                message = f"YAML ends the value at this comment, though it goes on below; {QUOTE_IT}"
                return YamlFault(comment, "yaml-comment", message)
            break
    return None


def _unclosed_quote(source: Source, lines: Sequence[str], number: int, column: int) -> YamlFault | None:
    """A quote that ran on to the next one, some lines down."""
    quote = lines[number][column - 1 : column] if column else ""
    if quote not in ('"', "'") or lines[number][:column].count(quote) > 1:
        return None
    for above in range(number - 1, -1, -1):
        if quote in lines[above]:
            return YamlFault(
                Place(source, above + 1, lines[above].rindex(quote) + 1), "yaml-syntax", "this quote is never closed"
            )
    return None


def _heading_of_effect(lines: Sequence[str], number: int) -> str:
    """The cure for a line that follows `do: |`, or a heading such as `if x:`, and is not indented."""
    above = next((line for line in reversed(lines[:number]) if line.strip()), "")
    if opening := re.fullmatch(r" *(?:- +)*([\w.]+): +[|>][-+]? *", above):
        return f"the text of '{opening[1]}' must be indented further than that key; put more spaces before this line"
    if not re.fullmatch(r" +(?:(?:if|elif|for|while) .*|else|.* chooses?\b.*): *", above):
        return ""
    key = next((line for line in reversed(lines[:number]) if re.match(r" *(?:do|effect|land):", line)), "")
    cure = "" if "|" in key else ", and write | after the key above them and its colon"
    return f"the line after a ':' must be indented further than that line{cure}"
