"""Writes the diagnostics of `validate` as text, JSON, GitHub annotations or SARIF."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from rulerun.checking.error_codes import MEANINGS
from rulerun.checking.validation import FileDiagnostic
from rulerun.ruleset.diagnostics import printable
from rulerun.shell import ci_safe, ci_safe_json, without_older_commands

_SARIF_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"


def as_text(diagnostics: Sequence[FileDiagnostic]) -> str:
    return ci_safe("".join(f"{one.diagnostic}\n\n" for one in diagnostics))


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
    """One workflow command a line. Nothing from a rule file can end the line or start another command.

    Each message repeats its place: the log shows only the message, and only the first ten become annotations.
    """
    lines = []
    for one in diagnostics:
        fault, place = one.diagnostic, one.diagnostic.place
        path = printable(_in_repository(one.path).as_posix())
        file = _escaped(path).replace(":", "%3A").replace(",", "%2C")
        where = f"file={file},line={place.line},col={place.column},endColumn={place.column + place.length - 1}"
        message = _escaped(f"{path}:{place.line}:{place.column}: {_whole_message(one)}")
        lines.append(f"::{fault.severity} {where},title={fault.code}::{message}\n")
    return without_older_commands("".join(lines))


def as_sarif(diagnostics: Sequence[FileDiagnostic]) -> str:
    from importlib.metadata import version

    codes = sorted({one.diagnostic.code for one in diagnostics})
    driver = {"name": "rulerun", "version": version("rulerun"), "rules": [*map(_sarif_rule, codes)]}
    results = [
        _sarif_result(one, codes.index(one.diagnostic.code), fingerprint)
        for one, fingerprint in zip(diagnostics, _fingerprints(diagnostics), strict=True)
    ]
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}
    return _dumped({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]})


FORMATS: dict[str, Callable[[Sequence[FileDiagnostic]], str]] = {
    "text": as_text,
    "json": as_json,
    "github": as_github,
    "sarif": as_sarif,
}


def _sarif_rule(code: str) -> dict[str, object]:
    meaning = MEANINGS.get(code, code)
    advice = f"{meaning} `rulerun validate FILE` shows the line. Every code is listed in rulerun's docs/errors.md."
    return {
        "id": code,
        "shortDescription": _sarif_message(meaning),
        "fullDescription": _sarif_message(meaning),
        "help": _sarif_message(advice),
    }


def _sarif_result(located: FileDiagnostic, rule: int, fingerprint: str) -> dict[str, object]:
    fault, place, path = located.diagnostic, located.diagnostic.place, _in_repository(located.path)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="replace")
    start = {"startLine": place.line, "startColumn": place.column}
    region = start | {"endLine": place.line, "endColumn": place.column + place.length}
    return {
        "ruleId": fault.code,
        "ruleIndex": rule,
        "level": fault.severity,
        "message": _sarif_message(_whole_message(located)),
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
    }


def _sarif_message(text: str) -> dict[str, str]:
    """SARIF reads `{0}` as a placeholder and `[text](target)` as a link."""
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("](", "] (")}


def _fingerprints(diagnostics: Sequence[FileDiagnostic]) -> Iterator[str]:
    """Made from the text of the line and not its number, so that a fault keeps its identity when lines move."""
    from hashlib import sha256

    seen: Counter[str] = Counter()
    for one in diagnostics:
        place = one.diagnostic.place
        line = "".join(place.source.text.split("\n")[place.line - 1 : place.line]).strip()
        facts = json.dumps([_in_repository(one.path).as_posix(), one.diagnostic.code, line])
        digest = sha256(facts.encode()).hexdigest()[:16]
        seen[digest] += 1
        yield f"{digest}:{seen[digest]}"


def _whole_message(located: FileDiagnostic) -> str:
    return "\n".join(map(printable, (located.diagnostic.message, *located.diagnostic.notes)))


def _dumped(value: object) -> str:
    return ci_safe_json(json.dumps(value, indent=2)) + "\n"


def _in_repository(path: Path) -> Path:
    """The path from the root of the file's repository, where GitHub starts; or else from the working folder."""
    whole = Path(os.path.realpath(path.parent), path.name)
    # A checkout without git has no `.git`, and then the workspace is the root.
    workspace = [Path(os.path.realpath(named))] if (named := os.environ.get("GITHUB_WORKSPACE")) else []
    here = Path.cwd()
    # Of other repositories only those below count: one elsewhere, such as rulerun's own, is not being checked.
    near = (folder for folder in whole.parents if here.is_relative_to(folder) or folder.is_relative_to(here))
    for root in (*(folder for folder in near if os.path.exists(folder / ".git")), *workspace, here):
        if whole.is_relative_to(root):
            return whole.relative_to(root)
    return path


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\n", "%0A")
