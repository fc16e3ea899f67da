"""Keeps track of the open tables, and reopens one from its save when somebody comes to it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock

from rulerun import saves
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RulerunError
from rulerun.saves.folder import remove, save_files
from rulerun.web import limits
from rulerun.web.limits import Refused
from rulerun.web.tables.invitations import Invitations
from rulerun.web.tables.notes import TableNotes
from rulerun.web.tables.table import Table
from rulerun.web.tokens import Tokens, table_id

CLOSING_SECONDS = 3


def trials_folder() -> Path:
    """Holds the saves of games that try a rule out from one of its moments. The lobby does not list them."""
    return saves.saves_folder() / "trials"


class OpenTables:
    """Its methods read files and run rules, so they are called off the event loop.

    Saves are looked for in the saves folder, and in `folder`.
    """

    def __init__(self, phone_url: str | None = None, folder: Path | None = None) -> None:
        self.folder = folder
        self.tokens = Tokens(saves.saves_folder())
        self.phone_url = phone_url
        self._tables: dict[str, Table] = {}
        self._opening = 0
        self._lock = Lock()
        self._save_locks: dict[str, Lock] = defaultdict(Lock)  # so that phones arriving together open a save once

    def begin(self, rules: Rules, seats: Mapping[str, saves.Seat], after: Table | None = None) -> Table:
        """The phones of the table that it comes `after` follow their people to it."""
        return self._open(lambda: saves.begin(rules, seats, stepwise=True), after)

    def previous(self, id: str | None) -> Table | None:
        with suppress(RulerunError):
            return self.find(id) if id and TableNotes.read(id).phones else None
        return None

    def save_files(self) -> list[Path]:
        return [path for folder in self.folders for path in save_files(folder)]

    @property
    def folders(self) -> list[Path]:
        usual = saves.saves_folder()
        return [usual, self.folder] if self.folder and self.folder.resolve() != usual.resolve() else [usual]

    def remove(self, id: str) -> Path:
        path = self.save_path(id)
        with self._lock:
            table, save_lock = self._tables.get(id), self._save_locks[id]
        with save_lock:
            if table:
                table.close()
                table.wait(CLOSING_SECONDS)
            return remove(path)

    def find(self, id: str, reopen: bool = False) -> Table:
        """With `reopen`, a table that stopped at a fault is opened again, which takes back the move that led there."""
        with self._lock:
            table = self._tables.get(id)
        if table is None:
            self.save_path(id)
        with self._lock:
            save_lock = self._save_locks[id]
        with save_lock:
            if table := self._tables.get(id):
                if not table.closed and not (reopen and table.fault):
                    return table
                table.close()
                table.wait(CLOSING_SECONDS)
            path = self.save_path(id)
            return self._open(lambda: saves.resume(path, stepwise=True))

    def close(self) -> None:
        with self._lock:
            tables = list(self._tables.values())
        for table in tables:
            table.close()
        for table in tables:
            table.wait(CLOSING_SECONDS)

    def save_path(self, id: str) -> Path:
        for path in [*self.save_files(), *save_files(trials_folder())]:
            if table_id(path) == id:
                return path
        raise Refused("no-such-table", "The save of that game is no longer there.", 404)

    def _open(self, open_game: Callable[[], saves.AutosavedGame], after: Table | None = None) -> Table:
        with self._lock:
            self._tables = {id: table for id, table in self._tables.items() if not table.closed}
            if len(self._tables) + self._opening >= limits.TABLES:
                why = f"{limits.TABLES} tables are open, which is the most. One closes soon after everybody leaves it."
                raise Refused("full", why, 503)
            self._opening += 1
        try:
            table = Table(open_game(), Invitations(self.tokens, self.phone_url), self.begin)
            with self._lock:
                self._tables[table.id] = table
            if after:
                after.move_on(table)
            return table
        finally:
            with self._lock:
                self._opening -= 1
