"""Finds the saves folder, names a new save, and lists the saves that are there."""

from __future__ import annotations

import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from rulerun.ruleset.diagnostics import RulerunError
from rulerun.saves.records import Seat, at_line, parse, read_header
from rulerun.saves.save_text import read_save_text

SUFFIX = ".jsonl"


@dataclass(frozen=True)
class SaveInfo:
    """`modified` is in seconds since the epoch."""

    path: Path
    title: str
    seats: dict[str, Seat]
    turn: int
    finished: bool
    modified: float


def saves_folder() -> Path:
    chosen = os.environ.get("RULERUN_SAVES")
    return Path(chosen) if chosen else user_data_path("rulerun", appauthor=False) / "saves"


def fresh_path(title: str) -> Path:
    """The name is in ASCII, so that it can be typed and stored in any locale."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", plain[:40])) or "game"
    return saves_folder() / f"{stem}-{datetime.now():%Y%m%d-%H%M%S}{SUFFIX}"


def listing() -> list[SaveInfo]:
    """The saves in the saves folder, newest first. Files that cannot be read as saves are left out."""
    found = []
    with suppress(OSError):
        for path in saves_folder().iterdir():
            if path.suffix.lower() == SUFFIX:
                with suppress(RulerunError, OSError):
                    found.append(_read_info(path))
    return sorted(found, key=lambda info: (info.modified, info.path.stem), reverse=True)


def _read_info(path: Path) -> SaveInfo:
    """Looks only at the header and the last turn, and does not load the rules."""
    text = read_save_text(path)
    header, turn, finished = read_header(path, *text.lines[0]), 0, False
    for number, line in reversed(text.lines[1:]):
        with at_line(path, number):
            record = parse(line)
            finished = finished or "result" in record.entries
            if key := next((key for key in ("turn", "undo") if key in record.entries), None):
                turn = record.count(key)
                break
    return SaveInfo(path, header.title, header.seats, turn, finished, path.stat().st_mtime)
