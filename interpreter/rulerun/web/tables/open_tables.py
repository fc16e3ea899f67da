"""Keeps track of the open tables, and reopens one from its save when somebody comes to it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock

from rulerun import saves
from rulerun.engine.game import Watcher
from rulerun.rules import Rules
from rulerun.saves.folder import SUFFIX
from rulerun.web import limits
from rulerun.web.limits import Refused
from rulerun.web.tables.table import Table
from rulerun.web.tokens import Tokens, table_id

CLOSING_SECONDS = 3


class OpenTables:
    """Its methods read files and run rules, so they are called off the event loop."""

    def __init__(self, phone_url: str | None = None) -> None:
        self.tokens = Tokens(saves.saves_folder())
        self.phone_url = phone_url
        self._tables: dict[str, Table] = {}
        self._opening = 0
        self._lock = Lock()
        self._save_locks: dict[str, Lock] = defaultdict(Lock)  # so that phones arriving together open a save once

    def begin(self, rules: Rules, seats: Mapping[str, saves.Seat], seed: int | None = None) -> Table:
        return self._open(lambda watchers: saves.begin(rules, seats, seed, watchers=watchers, stepwise=True))

    def find(self, id: str, reopen: bool = False) -> Table:
        """With `reopen`, a table that stopped at a fault is opened again, which takes back the move that led there."""
        with self._lock:
            table = self._tables.get(id)
        if table is None:
            self._save(id)
        with self._lock:
            save_lock = self._save_locks[id]
        with save_lock:
            if table := self._tables.get(id):
                if not table.closed and not (reopen and table.fault):
                    return table
                table.close()
                table.wait(CLOSING_SECONDS)
            path = self._save(id)
            return self._open(lambda watchers: saves.resume(path, watchers, stepwise=True))

    def close(self) -> None:
        with self._lock:
            tables = list(self._tables.values())
        for table in tables:
            table.close()
        for table in tables:
            table.wait(CLOSING_SECONDS)

    def _save(self, id: str) -> Path:
        with suppress(OSError):
            for path in saves.saves_folder().iterdir():
                if path.suffix.lower() == SUFFIX and table_id(path) == id:
                    return path
        raise Refused("no-such-table", "The save of that game is no longer there.", 404)

    def _open(self, open_game: Callable[[list[Watcher]], saves.AutosavedGame]) -> Table:
        with self._lock:
            self._tables = {id: table for id, table in self._tables.items() if not table.closed}
            if len(self._tables) + self._opening >= limits.TABLES:
                why = f"{limits.TABLES} tables are open, which is the most. One closes soon after everybody leaves it."
                raise Refused("full", why, 503)
            self._opening += 1
        try:
            table = Table(open_game, self.tokens, self.phone_url)
            with self._lock:
                self._tables[table.id] = table
            return table
        finally:
            with self._lock:
                self._opening -= 1
