"""Lets bundled rulesets gain names without breaking a person's file that already uses them.

Every name has an age. One in a person's file is `own`. One in a bundled file is `released` if `rulesets/released.json`
lists it, and otherwise `later`. An own name and a later one never clash: each side's files find their own first.
"""

from __future__ import annotations

import json
import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from rulerun import data
from rulerun.ruleset.diagnostics import Place

Age = Literal["own", "released", "later"]

_MARK = "~game"  # no name can hold a ~


@cache
def released() -> dict[str, tuple[frozenset[str], frozenset[str]]]:
    """For each bundled ruleset: the paths that it had in format 1, and all the names in it when it was first released.

    A file that somebody puts among the bundled ones is not listed, and so stays their own.
    """
    listed = json.loads(data.RELEASED_NAMES.read_text(encoding="utf-8"))
    return {name: (frozenset(one["paths"].split()), frozenset(one["names"].split())) for name, one in listed.items()}


def alias(name: str) -> str:
    """The id of a later entry, in a ruleset that has an own entry of the same name."""
    return name + _MARK


def plain(id: str) -> str:
    """An id or a path as its own file writes it."""
    return id.replace(_MARK, "")


def bundled_ruleset(source: str) -> str:
    """The bundled name that a file such as `rulesets/NAME/map.yaml` or `examples/games/NAME.yaml` belongs to."""
    steps = re.sub(r"^(\./)+", "", source).split("/")
    return steps[min(len(steps) - 1, 1 if steps[0] == "rulesets" else 2)].removesuffix(".yaml")


@dataclass(frozen=True)
class Ages:
    """Tells the age of a name. `bundled` are the names of those of a ruleset's files that came with rulerun."""

    bundled: frozenset[str] = frozenset()

    def is_bundled(self, place: Place) -> bool:
        return place.source.name in self.bundled

    def of_entry(self, path: str, place: Place) -> Age:
        if not self.is_bundled(place):
            return "own"
        paths, _ = released().get(bundled_ruleset(place.source.name), ((), ()))
        return "released" if path in paths else "later"

    def of_word(self, word: str, place: Place) -> Age:
        """Tags, faces and choices are shared by all who write them, unless a game gained them after its release."""
        if not self.is_bundled(place):
            return "own"
        return "released" if word in self.names else "later"

    @cached_property
    def names(self) -> frozenset[str]:
        """All that these files declared or used when they were first released."""
        rulesets = {bundled_ruleset(source) for source in self.bundled} & released().keys()
        return frozenset().union(*(released()[name][1] for name in rulesets))

    def id_for(self, name: str, place: Place, ids: Container[str]) -> str:
        """Which of these ids a name means, when it is written at this place."""
        if alias(name) in ids and (self.is_bundled(place) or name not in ids):
            return alias(name)
        return name
