"""Appends to a save's file under a lock. A failure to write never stops the game."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import FileIO
from itertools import count
from pathlib import Path

from rulerun.ruleset.diagnostics import UsageError, printable
from rulerun.saves import limits
from rulerun.saves.records import SaveInUse
from rulerun.saves.save_text import SaveText

if sys.platform == "win32":
    import msvcrt

    def _lock(file: FileIO) -> None:
        # Windows keeps readers out of a locked stretch, so this one lies far beyond the end of any save.
        file.seek(2**31 - 2)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: FileIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _locked(file: FileIO, path: Path) -> FileIO:
    """The lock is the system's own, on the save itself, so it ends with the process however that ends."""
    try:
        _lock(file)
    except OSError as error:
        # Any other error is from a file system with no locks, where saving unguarded beats not saving.
        if error.errno in (errno.EAGAIN, errno.EACCES, errno.EDEADLK):
            file.close()
            raise SaveInUse(printable(f"the save '{path}' is open in another game; leave that one first")) from None
    return file


def open_locked(path: Path) -> FileIO | None:
    """The save, open and locked for writing, or None if it can only be read."""
    try:
        return _locked(FileIO(path, "r+"), path)
    except OSError:
        return None


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


class Journal:
    """What cannot be written waits in memory, and is tried again with the next input.

    With `numbered`, a file that is in the way makes this one take the next free number.
    """

    def __init__(self, path: Path, numbered: bool = False) -> None:
        self.path = path
        self.notices: list[str] = []
        self._numbered = numbered
        self._file: FileIO | None = None
        self._encoding = "utf-8"
        self._size = self._line_count = 0
        self._buffer = bytearray()
        self._partial_line = False  # the file may end in part of a line
        self._failing = False
        self._warned = self._full = False
        self._closed = False

    @classmethod
    def new(cls, path: Path) -> Journal:
        if os.path.lexists(path):
            message = f"'{path}' already exists; name another file, or go on with that game with `rulerun resume`"
            raise UsageError(printable(message))
        return cls(path)

    @classmethod
    def after(cls, text: SaveText, file: FileIO) -> Journal:
        """Goes on after the last whole line, in the encoding that the file has."""
        journal = cls(text.path)
        journal._file, journal._encoding, journal._size, journal._partial_line = file, text.encoding, text.size, True
        journal._line_count = text.line_count - text.open_ended
        if text.open_ended:
            journal.add("\n")
        return journal

    @property
    def saved(self) -> bool:
        return not self._failing and not self._full

    def add(self, line: str) -> None:
        """Nothing is added that would make the save too large to be opened."""
        if self._closed or self._full:
            return
        data = line.encode(self._encoding)
        size, lines = self._size + len(self._buffer) + len(data), self._line_count + 1
        if excess := limits.excess(size, lines, len(line)):
            self.give_up(excess)
            return
        self._buffer += data
        self._line_count = lines
        if not self._warned and (excess := limits.excess(size * 4 // 3, lines * 4 // 3)):
            self._warned = True
            self.notices.append(f"The save is three quarters full: {excess}. Play beyond that will not be saved.")

    def give_up(self, why: str) -> None:
        """Ends the save at its last line, from which it can be resumed."""
        if not self._full:
            self._full = True
            self.notices.append(printable(f"No more of the game can be saved: {why}. {self.path} has all until now."))

    def write(self, sync: bool = False) -> None:
        """Writes the buffer out, so that it survives a crash; with `sync`, a power cut too."""
        if self._closed or (self._failing and not sync):
            return
        try:
            file = self._file or self._create()
            if self._buffer:
                self._append(file)
            if sync:
                os.fsync(file.fileno())
        except OSError as error:
            if not self._failing:
                why = f"The game cannot be saved to {self.path}: {error.strerror or error}."
                self.notices.append(printable(f"{why} Play goes on, and saving is tried again after each move."))
            self._failing = True
        else:
            if self._failing and not self._full:
                self.notices.append(printable(f"The game is being saved again, to {self.path}; nothing was lost."))
            self._failing = False

    def close(self) -> None:
        self.write(sync=True)
        self._closed = True
        if self._file:
            with suppress(OSError):
                self._file.close()

    def discard(self) -> None:
        """Removes the file that this journal made, for a game that could not be set up."""
        self.close()
        if self._file:
            with suppress(OSError):
                self.path.unlink()

    def _append(self, file: FileIO) -> None:
        if self._partial_line:
            file.truncate(self._size)
        self._partial_line = True
        file.seek(self._size)
        data, done = bytes(self._buffer), 0
        while done < len(data):
            done += file.write(data[done:])
        self._size, self._buffer, self._partial_line = self._size + done, bytearray(), False

    def _create(self) -> FileIO:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        for path in self._paths():
            with suppress(FileExistsError):
                self._file, self.path = _locked(FileIO(str(path), "x", opener=_private), path), path
                _sync_folder(path.parent)
                return self._file
        raise FileExistsError(errno.EEXIST, "another file has taken that name")

    def _paths(self) -> Iterator[Path]:
        yield self.path
        if self._numbered:
            yield from (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(2))


def _sync_folder(folder: Path) -> None:
    """Puts a new file's name on the disk. Windows cannot open a folder for this."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
