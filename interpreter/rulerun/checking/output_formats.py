"""Writes the diagnostics of `validate` as text, JSON, GitHub annotations or SARIF."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import quote

from rulerun.checking.error_codes import MEANINGS
from rulerun.checking.validation import FileDiagnostic
from rulerun.ruleset.diagnostics import printable

_SARIF_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"


def as_text(diagnostics: Sequence[FileDiagnostic]) -> str:
    """A CI runner reads plain output too, so a file's name or text must not look like one of its commands."""
    text = "".join(f"{one.diagnostic}\n\n" for one in diagnostics)
    return _defused(re.sub(r"(?m)^(?= *::)", "./", text))


def as_json(diagnostics: Sequence[FileDiagnostic]) -> str:
    listed = [
        {
            "file": one.path.as_posix(),
            "line": one.diagnostic.place.line,
            "column": one.diagnostic.place.column,
            "severity": one.diagnostic.severity,
            "code": one.diagnostic.code,
            "message": _whole_message(one),
        }
        for one in diagnostics
    ]
    return _dumped(listed)


def as_github(diagnostics: Sequence[FileDiagnostic]) -> str:
    """One workflow command a line. Nothing from a rule file can end the line or start another command."""
    lines = []
    for one in diagnostics:
        fault, place = one.diagnostic, one.diagnostic.place
        file = _escaped(printable(_in_repository(one.path).as_posix())).replace(":", "%3A").replace(",", "%2C")
        where = f"file={file},line={place.line},col={place.column},endColumn={place.column + place.length - 1}"
        lines.append(f"::{fault.severity} {where},title={fault.code}::{_escaped(_whole_message(one))}\n")
    return _defused("".join(lines))


def as_sarif(diagnostics: Sequence[FileDiagnostic]) -> str:
    from importlib.metadata import version

    codes = sorted({one.diagnostic.code for one in diagnostics})
    rules = [{"id": code, "shortDescription": {"text": MEANINGS.get(code, code)}} for code in codes]
    driver = {"name": "rulerun", "version": version("rulerun"), "rules": rules}
    results = [_sarif_result(one, codes.index(one.diagnostic.code)) for one in diagnostics]
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}
    return _dumped({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]})


FORMATS: dict[str, Callable[[Sequence[FileDiagnostic]], str]] = {
    "text": as_text,
    "json": as_json,
    "github": as_github,
    "sarif": as_sarif,
}


def _sarif_result(located: FileDiagnostic, rule: int) -> dict[str, object]:
    fault, place, path = located.diagnostic, located.diagnostic.place, _in_repository(located.path)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="replace")
    region = {"startLine": place.line, "startColumn": place.column, "endColumn": place.column + place.length}
    # SARIF reads `[text](target)` in a message as a link, so brackets from a rule file must not form one.
    text = _whole_message(located).replace("](", "] (")
    return {
        "ruleId": fault.code,
        "ruleIndex": rule,
        "level": fault.severity,
        "message": {"text": text},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }


def _whole_message(located: FileDiagnostic) -> str:
    return "\n".join(map(printable, (located.diagnostic.message, *located.diagnostic.notes)))


def _dumped(value: object) -> str:
    return json.dumps(value, indent=2).replace("##", "#\\u0023") + "\n"


def _in_repository(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _defused(text: str) -> str:
    """Runners also obey an older form of command, `##[name]` or `##vso[name]`, anywhere in a line."""
    return re.sub(r"##(?=(vso)?\[)", "# ", text)


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\n", "%0A")
