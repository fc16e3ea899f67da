"""Turns a file, however it was saved, into clean text."""

from __future__ import annotations

import codecs
import re
import unicodedata
from pathlib import Path

from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import Place, Source, printable
from rulerun.ruleset.limits import FatalFault

# Besides the terminal's codes: the marks that reverse the direction of text, and what Unicode does not allow.
CONTROL_CODE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u2028\u2029\u202f\u205f]")
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")
_UTF8_LETTER = re.compile(rb"[\xc3-\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_text(path: Path, name: str) -> str:
    """The decoded text of the file that is shown as `name`."""
    top = Place(Source(name, ""))
    try:
        if not path.is_file():
            why = "it is not an ordinary file" if path.exists() else "there is no such file"
            raise FatalFault(top, "unreadable-file", f"cannot read this: {why}")
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise FatalFault(top, "unreadable-file", f"cannot read this file: {error.strerror}") from None
    return decoded(data, name)


def check_size(size: int, name: str) -> None:
    if size > limits.FILE_BYTES:
        raise FatalFault(Place(Source(name, "")), "too-large", f"a file may have at most {limits.FILE_BYTES:,} bytes")


def decoded(data: bytes, name: str) -> str:
    """Without its byte-order mark, which no editor counts as a column."""
    check_size(len(data), name)
    mark, encoding = encoding_of(data)
    data = data.removeprefix(mark)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        shown = Source(name, data.decode(encoding, "replace"))
        message = "the text is damaged here, or mixes two encodings; type this character again and save as UTF-8"
        raise FatalFault(place_at(shown, len(before)), "bad-encoding", message) from None


def encoding_of(data: bytes) -> tuple[bytes, str]:
    """The byte-order mark, which may be empty, and the encoding of what follows it."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return mark, encoding
    if data[:4].count(0) == 2:
        return b"", "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return b"", "utf-8" if _UTF8_LETTER.search(data) else "cp1252"
    return b"", "utf-8"


def clean(name: str, text: str) -> Source:
    """The text with one kind of line end, space and accent, and nothing that could steer a terminal."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = _compose(name, _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))
    source = Source(name, "\n".join(line.rstrip(" \t") for line in text.split("\n")))
    if found := CONTROL_CODE.search(source.text):
        raise FatalFault(place_at(source, found.start()), "control-code", control_code_message(found[0]))
    return source


def cleaned_columns(line: str) -> list[int] | None:
    """The column in `clean`'s text of each character of a line, and of its end. None if they are the same."""
    if line.isascii() or (not _INVISIBLE.search(line) and unicodedata.is_normalized("NFC", line)):
        return None
    columns, done, letter = [0], 0, ""
    for character in line:
        if not _INVISIBLE.match(character):
            joined = unicodedata.normalize("NFC", letter + character)
            done, letter = done + len(joined) - len(letter), joined[-32:]
        columns.append(done)
    return columns


def _compose(name: str, text: str) -> str:
    # Normalising takes quadratic time in the length of a pile of accents.
    accents = "".join(c for c in set(text) if unicodedata.combining(unicodedata.normalize("NFD", c)[0]))
    if accents and (pile := re.search(f"[{accents}]{{31}}", text)):
        raise FatalFault(
            place_at(Source(name, text), pile.start()), "too-long", "a letter may carry at most 30 accents"
        )
    return unicodedata.normalize("NFC", text)


def control_code_message(code: str) -> str:
    return f"there is a control code here (U+{ord(code):04X}), which text may not hold; delete it"


def place_at(source: Source, offset: int) -> Place:
    return Place(source, source.text.count("\n", 0, offset) + 1, offset - source.text.rfind("\n", 0, offset))


def quoted(text: str) -> str:
    """A value in quotes, short enough for a message."""
    return f"'{printable(text if len(text) <= 60 else text[:57] + '...')}'"
