"""What the word at a spot of a file means."""

from __future__ import annotations

from dataclasses import dataclass

from rulerun.authoring.analysis import Analysis
from rulerun.language.symbols import Callee


@dataclass(frozen=True)
class Hover:
    start: int
    end: int
    signature: str
    about: str


def hover(analysis: Analysis, offset: int) -> Hover | None:
    for place, symbol, _ in analysis.checked.declared.report.references if analysis.checked else ():
        if place.source == analysis.source:
            start, end = analysis.places.span(place)
            if start <= offset <= end:
                signature = symbol.signature if isinstance(symbol, Callee) else f"{symbol.name}: {symbol.type}"
                return Hover(start, end, signature, "")
    return None
