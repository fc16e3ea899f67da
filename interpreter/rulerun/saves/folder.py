"""Finds the saves folder, names a new save, lists the saves that are there, and removes one."""

from __future__ import annotations

import os
import re
import shutil
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from itertools import count, islice
from pathlib import Path

from platformdirs import user_data_path

from rulerun.ruleset.diagnostics import RulerunError, printable
from rulerun.ruleset.document import OptionValue
from rulerun.ruleset.loader import titles_of_roots
from rulerun.saves.journal import open_locked
from rulerun.saves.limits import MOST_LINES
from rulerun.saves.records import DamagedLine, SaveError, Seat, parse, read_header
from rulerun.saves.save_text import first_line, lines_backwards

SUFFIX = ".jsonl"
REMOVED = "removed"


@dataclass(frozen=True)
class SaveInfo:
    """`modified` is in seconds since the epoch."""

    path: Path
    title: str
    seats: dict[str, Seat]
    turn: int
    finished: bool
    modified: float
    house_rules: tuple[str, ...] = ()
    options: dict[str, OptionValue] = field(default_factory=dict)


def saves_folder() -> Path:
    chosen = os.environ.get("RULERUN_SAVES")
    return Path(chosen) if chosen else user_data_path("rulerun", appauthor=False) / "saves"


def fresh_path(title: str) -> Path:
    """The name is in ASCII, so that it can be typed and stored in any locale."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", plain[:40])) or "game"
    return saves_folder() / f"{stem}-{datetime.now():%Y%m%d-%H%M%S}{SUFFIX}"


def save_files(folder: Path | None = None) -> list[Path]:
    with suppress(OSError):
        return [path for path in (folder or saves_folder()).iterdir() if path.suffix.lower() == SUFFIX]
    return []


def listing(folder: Path | None = None) -> list[SaveInfo]:
    """The saves in a folder, by default the saves folder, newest first. Files that are no saves are left out."""
    found = []
    for path in save_files(folder):
        with suppress(RulerunError, OSError):
            found.append(_read_info(path, (status := path.stat()).st_mtime, status.st_size))
    return sorted(found, key=lambda info: (info.modified, info.path.stem), reverse=True)


def remove(path: Path) -> Path:
    """Moves a save into the folder REMOVED among the saves, from which it can still be resumed, and gives its path."""
    if file := open_locked(path):  # Raises SaveError if it is being played.
        file.close()
    folder = saves_folder() / REMOVED
    names = (path.name if number == 1 else f"{path.stem}-{number}{path.suffix}" for number in count(1))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return Path(shutil.move(path, next(folder / name for name in names if not os.path.lexists(folder / name))))
    except OSError as error:
        raise SaveError(printable(f"cannot remove the save '{path}': {error.strerror}")) from None


@lru_cache(1_000)
def _read_info(path: Path, modified: float, _size: int) -> SaveInfo:
    """Looks only at the header and the last turn, and does not load the rules."""
    header, turn, finished = read_header(path, *first_line(path)), 0, False
    for line in islice(lines_backwards(path), MOST_LINES):
        # A line that is damaged or cut short is left for whoever opens the save to speak of.
        if '"turn"' in line or '"undo"' in line or '"result"' in line:
            with suppress(DamagedLine):
                record = parse(line)
                finished = finished or "result" in record.entries
                if key := next((key for key in ("turn", "undo") if key in record.entries), None):
                    turn = record.count(key)
                    break
    house_rules = titles_of_roots(header.bundle)[1:]
    return SaveInfo(path, header.title, header.seats, turn, finished, modified, house_rules, header.bundle.options)
