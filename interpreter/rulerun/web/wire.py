"""Turns views into the JSON that the page draws from. Empty text and none are left out."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any

from rulerun.engine.things import Look
from rulerun.engine.views import BoardView, Preview, SpaceView, View

Json = dict[str, Any]
_OF_ITS_KIND = ("look", "about", "pieces")


def plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, Look):
        return {name: part for name, part in vars(value).items() if part}
    if isinstance(value, BoardView | Preview):
        return _entries(value, ("spaces",)) | _spaces(value.spaces)
    return _entries(value) if is_dataclass(value) else {key: plain(item) for key, item in value.items()}


def view_parts(view: View) -> Json:
    """Every part is there, even when empty, so that a page can be sent only those that change."""
    return {name: plain(part) for name, part in vars(view).items() if name != "question"}


def _entries(thing: object, without: tuple[str, ...] = ()) -> Json:
    return {
        name: plain(value)
        for name, value in vars(thing).items()
        if value is not None and value != "" and name not in without
    }


def _spaces(spaces: Iterable[SpaceView]) -> Json:
    """A look is sent once for each kind of space, and pieces say for themselves where they are."""
    kinds: Json = {}
    listed = []
    for space in spaces:
        if space.kind not in kinds:
            kinds[space.kind] = {"look": plain(space.look), "about": space.about}
        listed.append(_entries(space, _OF_ITS_KIND))
    return {"kinds": kinds, "spaces": listed}
