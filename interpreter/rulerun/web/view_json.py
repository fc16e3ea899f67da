"""Turns views into the JSON that the page draws from, and changes to them into patches.

Empty text and none are left out.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any

from rulerun.engine.things import Look
from rulerun.engine.views import BoardView, CardView, DieView, PieceView, Preview, SpaceView, View

Json = dict[str, Any]
_SCALARS = {type(None), str, int, bool, float}
_LASTING = {SpaceView, PieceView, CardView, DieView}
_OF_ITS_KIND = ("look", "about", "pieces")


def to_json(value: Any) -> Any:
    return ViewEncoder().to_json(value)


class ViewEncoder:
    """The engine hands out the very same object for a part of a view that has not changed, so its JSON is kept."""

    def __init__(self) -> None:
        self._latest: dict[object, tuple[object, Any]] = {}

    def view(self, view: View) -> Json:
        return {name: self._again(name, part) for name, part in vars(view).items() if name != "question"}

    def to_json(self, value: Any) -> Any:
        kind = type(value)
        if kind in _SCALARS:
            return value
        if kind in _LASTING:
            return self._again((kind, value.id), value)
        return self._make(value)

    def _again(self, key: object, value: Any) -> Any:
        if (latest := self._latest.get(key)) is None or latest[0] is not value:
            latest = self._latest[key] = value, self._make(value)
        return latest[1]

    def _make(self, value: Any) -> Any:
        if type(value) in _SCALARS:
            return value
        if isinstance(value, (tuple, list)):
            return [self.to_json(item) for item in value]
        if isinstance(value, Look):
            return {name: part for name, part in vars(value).items() if part}
        if isinstance(value, SpaceView):
            return self._entries(value, _OF_ITS_KIND)
        if isinstance(value, (BoardView, Preview)):
            return self._entries(value) | {"kinds": self._kinds(value.spaces)}
        return self._entries(value) if is_dataclass(value) else {key: self.to_json(item) for key, item in value.items()}

    def _entries(self, thing: object, without: tuple[str, ...] = ()) -> Json:
        return {
            name: self.to_json(value)
            for name, value in vars(thing).items()
            if value is not None and value != "" and name not in without
        }

    def _kinds(self, spaces: Iterable[SpaceView]) -> Json:
        """A look is sent once for each kind of space, and pieces say for themselves where they are."""
        samples = {space.kind: space for space in spaces}
        return {kind: {"look": self.to_json(space.look), "about": space.about} for kind, space in samples.items()}


def _differ(old: object, new: object) -> bool:
    return old is not new and (type(old) is not type(new) or old != new)  # True equals 1, but is drawn otherwise.


def patch(old: Any, new: Any) -> Any:
    """`[new]` replaces it whole. Otherwise there is a patch for each key that differs, and `[]` if it is gone."""
    if isinstance(old, dict) and isinstance(new, dict):
        changes: Json = {key: [] for key in old if key not in new}
        differing = (key for key in new if key not in old or _differ(old[key], new[key]))
        return changes | {key: patch(old.get(key), new[key]) for key in differing}
    if isinstance(old, list) and isinstance(new, list):
        pairs = enumerate(zip([*old, *[None] * (len(new) - len(old))], new, strict=False))
        changes = {str(index): patch(was, now) for index, (was, now) in pairs if _differ(was, now)}
        return changes | ({"length": [len(new)]} if len(new) != len(old) else {})
    return [new]
