"""Reads and writes the rule files in the served folder, and reads those that friends have sent."""

from __future__ import annotations

import hashlib
import os
import re
import secrets
import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from rulerun.ruleset.files import classify, classify_text
from rulerun.ruleset.limits import FILE_BYTES, FatalFault
from rulerun.ruleset.parsing.decoding import clean, decoded, encoding_of
from rulerun.ruleset.resolvers import SUFFIXES
from rulerun.web import limits
from rulerun.web.limits import Refused
from rulerun.web.workshop.file_names import check_name, folded, names_for
from rulerun.web.workshop.readable import is_bundled

_RULE_FILES = ("ruleset", "part")
_LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class OpenedFile:
    """`version` tells these bytes from any others. The text has no carriage returns."""

    name: str
    text: str
    version: str


def check_length(text: str) -> str:
    if len(text) > limits.DRAFT_CHARACTERS:
        raise Refused("too-large", f"The workshop takes at most {limits.DRAFT_CHARACTERS:,} characters in a file.", 413)
    return text


def decode(content: bytes, name: str) -> str:
    """The text of a rule file, however it was saved."""
    try:
        text = check_length(decoded(content, name))
    except FatalFault as fatal:
        fault = fatal.diagnostic
        raise Refused("not-rules", f"{name} cannot be read, at line {fault.place.line}: {fault.message}.") from None
    if (kind := classify_text(text)) not in _RULE_FILES:
        what = "holds scenarios, which test rules" if kind == "scenarios" else "is not a rule file"
        raise Refused("not-rules", f"{name} {what}. A rule file is plain text that starts with “rulerun: 1”.")
    return _LINE_END.sub("\n", text)


def tidied(text: str) -> str:
    """Without the odd spaces that mail and chat put in. A text that cannot be tidied is left for its fault to show."""
    try:
        return clean("", text).text
    except FatalFault:
        return text


def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


class RuleFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = Path(os.path.realpath(folder))
        self._writing = Lock()

    def open(self, name: str) -> OpenedFile:
        if (content := self._content(name)) is None:
            raise Refused("no-such-file", f"There is no {name} in the folder.", 404)
        return OpenedFile(name, decode(content, name), _version(content))

    def version(self, name: str) -> str | None:
        content = self._content(name)
        return None if content is None else _version(content)

    def free_name(self, title: str, text: str | None = None) -> str:
        """A file that holds this very `text` will do too, so that a save which is sent twice makes one file."""
        taken = {folded(name) for name in self._names()}
        return next(name for name in names_for(title) if folded(name) not in taken or self._holds(name, text))

    def save(self, name: str, text: str, version: str | None) -> str:
        """`version` is that of the file which the text was opened from, or None for a new file. Gives the new one."""
        if is_bundled(self.folder):
            why = "This folder holds rulerun's own games, so nothing is saved here. Download your rule, or run "
            raise Refused("bundled", why + "`rulerun serve` in a folder of your own.", 403)
        with self._writing:
            old = self._content(name)
            content = _encoded(text, old)
            if content == old:
                return _version(content)
            if old is None:
                self._check_room(name)
            elif version is None:
                raise _taken(name)
            elif version != _version(old):
                raise _changed(name)
            elif classify(self.folder / name) not in _RULE_FILES:
                raise Refused("not-rules", f"{name} is not a rule file, so it was left as it is.", 403)
            elif not os.access(self.folder / name, os.W_OK):
                raise Refused("name-taken", f"{name} is read-only. Choose another name.", 409)
            self._write(name, content, old)
        return _version(content)

    def _names(self) -> list[str]:
        try:
            return os.listdir(self.folder)
        except OSError as error:
            raise Refused("not-possible", f"The folder cannot be read: {error.strerror}.") from None

    def _holds(self, name: str, text: str | None) -> bool:
        with suppress(Refused):
            return text is not None and self._content(name) == _encoded(text, None)
        return False

    def _content(self, name: str) -> bytes | None:
        path = self.folder / check_name(name)
        if not os.path.lexists(path):
            return None
        if path.is_symlink() or not path.is_file():
            raise Refused("name-taken", f"{name} is a link or a folder, which the workshop leaves alone.", 409)
        try:
            with path.open("rb") as file:
                return file.read(FILE_BYTES + 1)
        except OSError as error:
            raise Refused("not-possible", f"{name} cannot be read: {error.strerror}.") from None

    def _check_room(self, name: str) -> None:
        names = self._names()
        if twin := next((other for other in names if folded(other) == folded(name)), None):
            raise _taken(twin)
        if sum(other.lower().endswith(SUFFIXES) for other in names) >= limits.LOCAL_FILES:
            why = f"The folder has {limits.LOCAL_FILES} YAML files, which is all that the lobby lists. Move some away."
            raise Refused("full", why, 409)

    def _write(self, name: str, content: bytes, old: bytes | None) -> None:
        """The file gets its name only once all of it is on the disk."""
        path, partial = self.folder / name, self.folder / f".rulerun-{secrets.token_hex(4)}.part"
        try:
            with partial.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if classify(partial) not in _RULE_FILES:
                raise Refused("not-rules", "Only rule files are saved, and they start with “rulerun: 1”.")
            if self._content(name) != old:
                raise _changed(name)
            if old is None:
                _name_new_file(partial, path)
            else:
                shutil.copymode(path, partial)
                partial.replace(path)
        except FileExistsError:
            raise _taken(name) from None
        except OSError as error:
            why = f"{name} could not be saved: {error.strerror}. Your typing is kept, and you can download it."
            raise Refused("not-possible", why) from None
        finally:
            with suppress(OSError):
                partial.unlink()


def _name_new_file(partial: Path, path: Path) -> None:
    """A link cannot replace a file that has just appeared. Memory sticks have no links."""
    try:
        os.link(partial, path)
    except FileExistsError:
        raise
    except OSError:
        partial.rename(path)


def _encoded(text: str, old: bytes | None) -> bytes:
    """In the encoding and with the line ends that the file had, or else in UTF-8.

    A file that was only taken for Windows-1252 would be garbled for good in any other encoding.
    """
    text = _LINE_END.sub("\n", text)
    if half := re.search("[\ud800-\udfff]", text):
        line = text.count("\n", 0, half.start()) + 1
        raise Refused("not-rules", f"Line {line} has half of a character, which cannot be saved. Delete it.")
    if old:
        with suppress(FatalFault, UnicodeEncodeError):
            before, (mark, encoding) = decoded(old, ""), encoding_of(old)
            if _LINE_END.sub("\n", before) == text:
                return old
            [(line_end, _)] = Counter(_LINE_END.findall(before) or "\n").most_common(1)
            text = text.replace("\n", line_end)
            if decoded(content := mark + text.encode(encoding), "") == text:
                return content
    return text.encode()


def _taken(name: str) -> Refused:
    return Refused("name-taken", f"There is a {name} already, and it was left as it is. Choose another name.", 409)


def _changed(name: str) -> Refused:
    why = (
        f"{name} has been changed outside this page, and was left as it is. Save yours under another name to keep both."
    )
    return Refused("changed-on-disk", why, 409)
