"""Turns a save's bytes into lines, however an editor has re-saved it and wherever a crash has cut it."""

from __future__ import annotations

import codecs
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader, TextIOWrapper
from pathlib import Path

from rulerun.ruleset.diagnostics import UsageError, printable
from rulerun.saves import limits
from rulerun.saves.records import DamagedLine, SaveError, damaged

BLOCK = 2**16  # bytes that are read at once
# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)


class SaveText:
    """Gives a save's lines one at a time, so that the file is never in memory whole.

    When all have been given, the attributes say where the last of them ends.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        with _opened(path) as (file, encodings):
            self.encoding = _fitting(path, file, encodings)
        self.size = self.line_count = 0
        self.open_ended = False  # the last line lacks its line end
        self.truncated = False  # part of another line follows it

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each whole line that is not blank, with its number. An empty file has one empty line."""
        with _opened(self.path) as (file, _):
            found = _lines(self.path, file, self.encoding)
            held = first = next(found, (1, "", 0))
            for coming in found:
                yield held[0], held[1].strip()
                self._ends_with(*held)
                held = coming
        self.truncated = held is not first and not _is_json(held[1].strip())
        if not self.truncated:
            yield held[0], held[1].strip()
            self._ends_with(*held)

    def _ends_with(self, number: int, line: str, end: int) -> None:
        self.line_count, self.size, self.open_ended = number, end, not line.endswith(("\n", "\r"))


def first_line(path: Path) -> tuple[int, str]:
    """Reads no further."""
    with _opened(path) as (file, encodings):
        start = file.tell()
        encoding = _fitting(path, file, encodings, only_first_line=True)
        file.seek(start)
        number, line, _ = next(_lines(path, file, encoding), (1, "", 0))
    return number, line.strip()


def lines_backwards(path: Path) -> Iterator[str]:
    """All but the first, from the end of the file. Letters outside ASCII may be misread."""
    with _opened(path) as (file, encodings):
        later: list[str] = []  # the parts of a line whose beginning has not been reached
        for start in reversed(range(file.tell(), file.seek(0, os.SEEK_END), BLOCK)):
            file.seek(start)
            part, *lines = file.read(BLOCK).decode(encodings[0], "ignore").replace("\r", "\n").split("\n")
            if lines:
                lines[-1], later = "".join([lines[-1], *reversed(later)]), []
                yield from filter(None, map(str.strip, reversed(lines)))
            later.append(part)
            _keep_within(path, 1, limits.excess(line_length=(len(later) - 2) * len(part)))


def require_file(path: Path) -> None:
    try:
        if not path.is_file():
            why = "it is not an ordinary file" if path.exists() else "there is no such file"
            raise UsageError(printable(f"cannot read the save '{path}': {why}"))
    except OSError as error:
        raise _unreadable(path, error) from None


def _unreadable(path: Path, error: OSError) -> SaveError:
    return SaveError(printable(f"cannot read the save '{path}': {error.strerror}"))


def _keep_within(path: Path, number: int, excess: str) -> None:
    if excess:
        raise SaveError(printable(f"{path}:{number}: error[too-large]: {excess}"))


@contextmanager
def _opened(path: Path) -> Iterator[tuple[BufferedReader, list[str]]]:
    """The file, just past any byte-order mark, and the encodings that it may be in."""
    require_file(path)
    try:
        with path.open("rb") as file:
            _keep_within(path, 1, limits.excess(size=os.fstat(file.fileno()).st_size))
            start = file.read(4)
            unmarked = {b"{\0": ["utf-16-le"], b"\0{": ["utf-16-be"]}.get(start[:2], ["utf-8", "cp1252"])
            marked = ((mark, [name]) for mark, name in _MARKS if start.startswith(mark))
            mark, encodings = next(marked, (b"", unmarked))
            file.seek(len(mark))
            yield file, encodings
    except OSError as error:
        raise _unreadable(path, error) from None


def _fitting(path: Path, file: BufferedReader, encodings: list[str], only_first_line: bool = False) -> str:
    """The first encoding in which the file is text. Too many lines are refused here, before any is parsed."""
    start, feeds = file.tell(), 0
    for encoding in encodings:
        file.seek(start)
        # An incremental decoder holds back a last character that was cut in two.
        decoder, feeds, returns = codecs.getincrementaldecoder(encoding)(), 0, 0
        try:
            while not (only_first_line and feeds + returns) and (block := file.read(BLOCK)):
                text = decoder.decode(block)
                feeds, returns = feeds + text.count("\n"), returns + text.count("\r")
                _keep_within(path, limits.MOST_LINES + 1, limits.excess(lines=max(feeds, returns)))
            return encoding
        except UnicodeDecodeError as error:
            feeds += error.object[: error.start].decode(encoding, "replace").count("\n")
    raise damaged(path, feeds + 1, DamagedLine("this is not text"))


def _lines(path: Path, file: BufferedReader, encoding: str) -> Iterator[tuple[int, str, int]]:
    """Each line that is not blank, with its number and the offset of its end."""
    end, number, longest = file.tell(), 0, limits.LONGEST_LINE
    with TextIOWrapper(file, encoding, "ignore", newline="") as text:
        while line := text.readline(longest + 1):
            end, number = end + len(line.encode(encoding)), number + 1
            if len(line) > longest:
                _keep_within(path, number, limits.excess(line_length=len(line)))
            if not line.isspace():
                yield number, line, end


def _is_json(line: str) -> bool:
    with suppress(ValueError, RecursionError):
        json.loads(line)
        return True
    return False
