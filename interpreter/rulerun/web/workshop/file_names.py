"""Judges the name of a rule file, and makes one up from a title. A name must do on every system."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator
from itertools import count

from rulerun.ruleset.resolvers import SUFFIXES
from rulerun.web import limits
from rulerun.web.limits import Refused

_FORBIDDEN = '<>:"/\\|?*'
_IN_WORDS = dict.fromkeys(map(ord, "\u200c\u200d\u3000"))  # the joiners of scripts and emoji, and the wide space
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def check_name(name: str) -> str:
    if problem := _problem(name):
        raise Refused("bad-name", problem)
    return name


def _problem(name: str) -> str | None:
    if any(letter in _FORBIDDEN for letter in name) or not name.translate(_IN_WORDS).isprintable():
        return f"A file's name cannot hold any of {' '.join(_FORBIDDEN)}, or anything invisible."
    if not name.lower().endswith(SUFFIXES):
        return "A rule file's name ends in .yaml."
    if name.startswith((".", " ")) or ".." in name:
        return "A file's name cannot start with a dot or a space, or have two dots in a row."
    if not _system_can_spell(name):
        return "This computer's language settings cannot spell that name. Choose another."
    if len(name.encode()) > limits.FILE_NAME_BYTES:
        return "That name is too long for a file."
    if _DEVICE.match(name):
        return "Windows keeps that name for itself. Choose another."
    return None


def _system_can_spell(name: str) -> bool:
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return False
    return True


def is_good_name(name: str) -> bool:
    return _problem(name) is None


def folded(name: str) -> str:
    """Names that fold alike are one file on macOS or Windows."""
    return unicodedata.normalize("NFC", name).casefold()


def names_for(title: str) -> Iterator[str]:
    """Names without end, the best first."""
    spelt = filter(_system_can_spell, folded(title).replace("'", ""))
    letters = (one if unicodedata.category(one)[0] in "LMN" else " " for one in spelt)
    stem = "-".join("".join(letters).split()).encode()[:60].decode(errors="ignore").strip("-") or "house-rule"
    names = (f"{stem}.yaml" if number == 1 else f"{stem}-{number}.yaml" for number in count(1))
    return filter(is_good_name, names)
