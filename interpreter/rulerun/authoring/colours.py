"""The sort of each word inside effects and formulas, for an editor to colour."""

from __future__ import annotations

from dataclasses import dataclass

from rulerun.authoring.analysis import Analysis
from rulerun.language.symbols import Callee

SORTS = (
    *("keyword", "operator", "number", "text", "comment", "type"),
    *("action", "value", "option", "state", "variable", "thing", "word"),
)


@dataclass(frozen=True)
class Span:
    """A stretch of one line. `sort` is one of SORTS."""

    start: int
    end: int
    sort: str


def colours(analysis: Analysis) -> list[Span]:
    """In the order of the text, and none overlaps another."""
    references = analysis.checked.declared.report.references if analysis.checked else []
    sorts = {
        analysis.places.span(place): "action" if isinstance(symbol, Callee) else "variable"
        for place, symbol, _ in references
        if place.source == analysis.source
    }
    return [Span(*span, sort) for span, sort in sorted(sorts.items())]
