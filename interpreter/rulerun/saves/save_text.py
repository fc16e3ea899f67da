"""Turns a save's bytes into lines, however an editor has re-saved it and wherever a crash has cut it."""

from __future__ import annotations

import codecs
import json
import re
from dataclasses import dataclass
from pathlib import Path

from rulerun.ruleset.diagnostics import UsageError, printable
from rulerun.saves.records import DamagedLine, SaveError, at_line

MOST_BYTES = 100_000_000
# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


@dataclass(frozen=True)
class SaveText:
    """The whole lines of a save, with their numbers. They take up its first `size` bytes."""

    path: Path
    lines: list[tuple[int, str]]
    encoding: str
    size: int
    open_ended: bool  # the last of them lacks its line end
    truncated: bool  # part of another line follows them


def require_file(path: Path) -> None:
    try:
        if not path.is_file():
            why = "it is not an ordinary file" if path.exists() else "there is no such file"
            raise UsageError(printable(f"cannot read the save '{path}': {why}"))
    except OSError as error:
        raise _unreadable(path, error) from None


def _unreadable(path: Path, error: OSError) -> SaveError:
    return SaveError(printable(f"cannot read the save '{path}': {error.strerror}"))


def read_save_text(path: Path) -> SaveText:
    require_file(path)
    try:
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, MOST_BYTES) + 1)
    except OSError as error:
        raise _unreadable(path, error) from None
    if len(data) > MOST_BYTES:
        raise SaveError(printable(f"{path}:1: error[too-large]: a save may have at most {MOST_BYTES:,} bytes"))
    mark, encoding, text = _decode(path, data)
    lines: list[tuple[int, str]] = []
    ends = [0]
    for number, found in enumerate(_LINE.finditer(text), 1):
        if line := found[0].strip():
            lines.append((number, line))
            ends.append(found.end())
    if truncated := len(lines) > 1 and not _is_json(lines[-1][1]):
        del lines[-1], ends[-1]
    whole = text[: ends[-1]]
    size = len(mark) + len(whole.encode(encoding))
    return SaveText(path, lines or [(1, "")], encoding, size, not whole.endswith(("\n", "\r")), truncated)


def _decode(path: Path, data: bytes) -> tuple[bytes, str, str]:
    unmarked = {b"{\0": ["utf-16-le"], b"\0{": ["utf-16-be"]}.get(data[:2], ["utf-8", "cp1252"])
    mark, encodings = next(((mark, [name]) for mark, name in _MARKS if data.startswith(mark)), (b"", unmarked))
    body, before = data[len(mark) :], ""
    for encoding in encodings:
        try:
            # An incremental decoder holds back a last character that was cut in two.
            return mark, encoding, codecs.getincrementaldecoder(encoding)().decode(body)
        except UnicodeDecodeError as error:
            before = body[: error.start].decode(encoding, "replace")
    with at_line(path, before.count("\n") + 1):
        raise DamagedLine("this is not text")


def _is_json(line: str) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True
