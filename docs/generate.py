"""Writes the reference pages that are made from tables in the source: `python docs/generate.py`."""

from __future__ import annotations

from pathlib import Path

from rulerun.checking.error_codes import CODES
from rulerun.language.builtins.table import TABLE, Builtin

_NOTICE = "<!-- Made by `python docs/generate.py` from {}. Edit that, not this. -->"
_BUILTINS = """\
# Built-ins

What every ruleset can call from the [effect language](language.md). A built-in with no parameters needs no brackets, as
in `players`, unless it is an action. One with a single parameter that only looks can be read as a field: `space.tile`
is `tile(space)`. `T` stands for any type, or for those listed. A name that a ruleset defines comes before a built-in.

| Sort | In a formula | Triggers |
|---|---|---|
| formula | yes | none |
| value | yes | `adjust` |
| chance | no | none |
| action | no | `before`, `instead`, `after`, `during`, `forbid` |"""
_ERRORS = """\
# Error codes

Every message has a code in brackets, as in `error[unknown-field]`. Codes are kept for good; the wording may improve.
[Files](files.md) has examples of YAML's traps, and the limits. [Validating](validating.md) explains the playtest."""


def builtins_page() -> str:
    lines = [_NOTICE.format("interpreter/rulerun/language/builtins/prelude/"), _BUILTINS]
    for title, group in TABLE.items():
        lines += ["", f"## {title}", "", "| Built-in | Sort | Meaning |", "|---|---|---|", *map(_row, group)]
    return "\n".join(lines) + "\n"


def _row(builtin: Builtin) -> str:
    each = f" `T` is {', '.join(builtin.each[:-1])} or {builtin.each[-1]}." if builtin.each else ""
    return f"| `{builtin.signature}` | {builtin.sort} | {builtin.about}{each} |"


def errors_page() -> str:
    lines = [_NOTICE.format("interpreter/rulerun/checking/error_codes.py"), _ERRORS]
    for title, group in CODES.items():
        lines += ["", f"## {title}", "", "| Code | Meaning |", "|---|---|"]
        lines += [f"| `{code}` | {meaning} |" for code, meaning in group.items()]
    return "\n".join(lines) + "\n"


PAGES = {"builtins.md": builtins_page, "errors.md": errors_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        Path(__file__).with_name(name).write_text(page(), encoding="utf-8", newline="\n")
