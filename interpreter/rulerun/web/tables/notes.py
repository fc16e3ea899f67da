"""Keeps what a table must remember and its save does not hold: who is on a phone, and where the phones went next."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from rulerun.saves import saves_folder
from rulerun.web.client_messages import ClientMessage
from rulerun.web.limits import Refused

FOLDER = "tables"
MOST_BYTES = 65_536


@dataclass
class TableNotes:
    """`phones` and `stand_ins` are seats. `next_seats` gives each one's index at the table `next`.

    Notes that are lost or damaged cost only this, that the shared screen plays every seat until its phone is back.
    """

    phones: list[str] = field(default_factory=list)
    stand_ins: list[str] = field(default_factory=list)
    pace: str = "normal"
    next: str | None = None
    next_seats: dict[str, int] = field(default_factory=dict)

    @classmethod
    def read(cls, table: str) -> TableNotes:
        with suppress(OSError, ValueError, Refused):
            kept = ClientMessage.read(_path(table).read_bytes(), MOST_BYTES)
            seats = {seat: index for seat, index in kept.need("next_seats", dict).items() if type(index) is int}
            pace, following = kept.need("pace", str), kept.maybe("next", str)
            return cls(kept.names("phones"), kept.names("stand_ins"), pace, following, seats)
        return cls()

    def write(self, table: str) -> None:
        with suppress(OSError):
            (path := _path(table)).parent.mkdir(mode=0o700, exist_ok=True)
            path.write_text(json.dumps(asdict(self)))


def _path(table: str) -> Path:
    if not table.isalnum():
        raise ValueError("a table's id has only letters and digits")
    return saves_folder() / FOLDER / f"{table}.json"
