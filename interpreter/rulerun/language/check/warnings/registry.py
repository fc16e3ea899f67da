"""Lists the warnings, and runs them.

What a ruleset inherits is not its author's doing, so a warning in a file that it only extends is dropped.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rulerun.language.check.checked import Checked
from rulerun.ruleset.diagnostics import Place

Found = Iterator[tuple[Place, str]]  # each with its message
Check = Callable[[Checked], Found]

MEANINGS: dict[str, str] = {}  # by code, for the table of error codes
_CHECKS: list[tuple[str, Check]] = []


def warning(code: str, meaning: str = "") -> Callable[[Check], Check]:
    """Only the first check with a code gives its meaning."""

    def register(check: Check) -> Check:
        MEANINGS.setdefault(code, meaning)
        _CHECKS.append((code, check))
        return check

    return register


def add_warnings(checked: Checked) -> None:
    own = checked.declared.document.own_sources
    for code, check in _CHECKS:
        for place, message in check(checked):
            if place.source in own:
                checked.declared.report.warn(place, code, message)
