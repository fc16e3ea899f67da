"""Answers the host's requests to see a saved game again, one turn at a time, as everybody saw it."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from rulerun import saves
from rulerun.rulebook import outline
from rulerun.web import limits
from rulerun.web.catalogue import stamp_of
from rulerun.web.client_messages import ClientMessage
from rulerun.web.tables.open_tables import OpenTables
from rulerun.web.view_json import Json, ViewEncoder, to_json


@lru_cache(maxsize=2)
def _read(path: Path, stamp: object) -> saves.Recording:
    return saves.recording(path)


class Replays:
    def __init__(self, open_tables: OpenTables) -> None:
        self._open_tables = open_tables
        self.requests: dict[str, Callable[[ClientMessage], Json]] = {
            "replay": self._turn,
            "replay-rulebook": lambda message: {"book": to_json(outline(self._recording(message).rules))},
        }

    def _recording(self, message: ClientMessage) -> saves.Recording:
        path = self._open_tables.save_path(message.need("table", str))
        return _read(path, stamp_of(path))

    def _turn(self, message: ClientMessage) -> Json:
        recording = self._recording(message)
        last = recording.last_played()
        turn = max(0, min(message.need("turn", int), last))
        log = [entry for entry in recording.log() if entry.turn <= turn]
        return {
            "turn": turn,
            "last": last,
            "view": ViewEncoder().view(recording.view_after(turn)),
            "log": to_json(log[-limits.LOG_LINES :]),
            "seats": {seat.id: to_json(seat.look) for seat in recording.rules.world.seats},
            "bots": [seat for seat, occupant in recording.seats.items() if occupant.bot],
        }
