"""Words what `authoring` finds in a draft for the page, which counts offsets in UTF-16. This runs in the worker."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any
from zlib import crc32

from rulerun.authoring.analysis import Analysis, Fault
from rulerun.authoring.colours import colours
from rulerun.authoring.completion import complete
from rulerun.authoring.forms import edits_for, form_of
from rulerun.authoring.hover import hover
from rulerun.authoring.text_edits import apply, from_utf16
from rulerun.web.view_json import Json


def check(analysis: Analysis) -> Json:
    for_page = _in_utf16(analysis.text)
    return {
        "title": analysis.document.root.text("name") if analysis.document and analysis.document.whole else "",
        "sound": analysis.sound,
        "faults": [_fault(fault, for_page) for fault in analysis.faults],
        "colours": list(map(for_page, colours(analysis))),
        "form": form_of(analysis),
        "beneath": _stamp_of_other_files(analysis),
    }


def _stamp_of_other_files(analysis: Analysis) -> int | None:
    """Results are out of date when this changes, though the draft has not."""
    if analysis.document is None:
        return None
    bundle = analysis.document.bundle
    return crc32(ascii([text for name, text in bundle.files.items() if name != bundle.roots[0]]).encode())


def edited(analysis: Analysis, edit: Json) -> str:
    return apply(analysis.text, edits_for(analysis, edit))


def completions(analysis: Analysis, offset: int) -> Json:
    return {"completions": list(map(_in_utf16(analysis.text), complete(analysis, from_utf16(analysis.text, offset))))}


def hovering(analysis: Analysis, offset: int) -> Json:
    found = hover(analysis, from_utf16(analysis.text, offset))
    return {"hover": found and _in_utf16(analysis.text)(found)}


def _fault(fault: Fault, for_page: Callable[[Any], Json]) -> Json:
    """Its `origin` is left out, since that holds the whole text of another file."""
    cures = [{"title": cure.title, "edits": list(map(for_page, cure.edits))} for cure in fault.cures]
    return for_page(replace(fault, origin=None)) | {"cures": cures}


def _in_utf16(text: str) -> Callable[[Any], Json]:
    """Gives a function for any dataclass with a `start` and an `end`. The text is read once, however many there are."""
    wide = [found.start() for found in re.finditer("[\U00010000-\U0010ffff]", text)]
    return lambda one: (
        asdict(one)
        | {
            "start": one.start + bisect_left(wide, one.start),
            "end": one.end + bisect_left(wide, one.end),
        }
    )
