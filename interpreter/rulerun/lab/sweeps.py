"""Reads the values of `--sweep`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rulerun.ruleset.diagnostics import UsageError

MOST_VALUES = 50
PLAYERS = "players"  # can be swept like an option

_RANGE = re.compile(r"(-?[0-9]{1,15})\s*\.\.\s*(-?[0-9]{1,15})(?:\s*(?::|step|by)\s*(-?[0-9]{1,15}))?")


@dataclass(frozen=True)
class Sweep:
    option: str
    values: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> Sweep:
        option, _, span = (part.strip() for part in text.partition("="))
        values: Sequence[object] = list(dict.fromkeys(value.strip() for value in span.split(",")))
        if parts := _RANGE.fullmatch(span):
            values = _range(option, int(parts[1]), int(parts[2]), int(parts[3] or 1))
        elif ".." in span or not all(values):
            values = ()
        if not option or not values:
            forms = "OPTION=A..B or OPTION=A..B:STEP with whole numbers, or as OPTION=A,B,C"
            raise UsageError(f"write a sweep as {forms}; not '{text}'")
        if len(values) > MOST_VALUES:
            raise UsageError(f"a sweep takes at most {MOST_VALUES} values; list fewer, as in {option}=10,50,100")
        return cls(option, tuple(map(str, values)))


def _range(option: str, first: int, last: int, step: int) -> range:
    if first > last:
        raise UsageError(f"a sweep runs upwards; write {option}={last}..{first}")
    if step < 1:
        raise UsageError(f"the step of a sweep is 1 or more, not {step}")
    if len(values := range(first, last + 1, step)) > MOST_VALUES:
        wider = f"{option}={first}..{last}:{10 ** (len(str(last - first)) - 1)}"
        raise UsageError(f"a sweep takes at most {MOST_VALUES} values; give it a larger step, as in {wider}")
    return values
