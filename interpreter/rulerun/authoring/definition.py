"""Where the name at a spot of a file is declared, in that file or in one that it extends or includes."""

from __future__ import annotations

from rulerun.authoring.analysis import Analysis, Location
from rulerun.authoring.names.lookup import look_up
from rulerun.ruleset.diagnostics import Place


def definition(analysis: Analysis, offset: int) -> Location | None:
    """The name of a file leads to its top. A built-in has no definition to go to."""
    item = analysis.outline.value_at(offset)
    if item and item.names_a_file and (path := analysis.follow(analysis.outline.written(item))):
        return Location(path, analysis.files.text(path) or "", 0, 0)
    found = look_up(analysis, offset)
    place = found and (found.meaning.place or _replaced(analysis, found.start))
    return analysis.locate(place) if place else None


def _replaced(analysis: Analysis, start: int) -> Place | None:
    """A key under `change` leads to the one that it replaces."""
    game = None if analysis.is_scenarios else analysis.game()
    for edit in game.declared.document.edits if game else ():
        if edit.old and analysis.is_own(edit.place) and 0 <= start - analysis.places.span(edit.place)[0] <= 1:
            return edit.old.name_place
    return None
