"""Tracks one browser at a table: whose view it shows, which seats it answers for, and what it has been sent."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from rulerun.engine.seats.narration import Line
from rulerun.web import limits
from rulerun.web.view_json import Json, patch, to_json


@dataclass(eq=False)
class Screen:
    """A phone plays one seat. A `shared` screen shows what everyone may see, unless a seat is its `viewer`."""

    write: Callable[[str | None], None]  # None hangs up
    shared: bool = False
    seats: set[str] = field(default_factory=set)
    viewer: str | None = None
    _view: Json = field(default_factory=dict)
    _prompts: Json = field(default_factory=dict)
    _lines: int = 0

    def send(self, message: Mapping[str, object]) -> None:
        self.write(json.dumps(message, separators=(",", ":")))

    def start_afresh(self, viewer: str | None) -> None:
        self.viewer, self._view, self._lines = viewer, {}, 0

    def answered(self, seat: str) -> None:
        self._prompts.pop(seat, None)

    def show(self, view: Json, lines: Sequence[Line], upto: int, prompts: Mapping[str, Json], extras: Json) -> None:
        """Sends what is new to this screen, and if nothing is, nothing: an empty frame would betray a private move."""
        changed = patch(self._view, view)
        log = [entry for line in lines[self._lines : upto] if (entry := line.seen_by(self.viewer))]
        own = {seat: prompt for seat, prompt in prompts.items() if seat in self.seats}
        if changed or log or extras or own != self._prompts:
            frame = {"view": changed, "log": to_json(log[-limits.LOG_LINES :]), "prompts": own, "whole": not self._view}
            self.send({"type": "frame", **frame, **extras})
        self._view, self._prompts, self._lines = view, own, max(upto, self._lines)
