"""Keeps the words that players read true to a rule that a form has changed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.forms.entries import Entries, dotted
from rulerun.authoring.reading.open_files import OpenFiles
from rulerun.authoring.yaml_edits import Keys
from rulerun.rulebook.wording.entries import entry_in_words
from rulerun.ruleset.structure import entry_depth

_NUMBERS = ("", "", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def mentions(about: str, value: object) -> list[re.Match[str]]:
    spellings = [str(value).replace("_", " "), *(word for n, word in enumerate(_NUMBERS) if word and n == value)]
    return list(re.finditer(rf"(?i)\b({'|'.join(map(re.escape, spellings))})\b", about)) if spellings[0] else []


def follow_number(entries: Entries, path: Keys, old: object, new: object) -> bool:
    """Puts a new number into an `about` that names the old one just once."""
    about = (*path[: entry_depth(path)], "about")
    text = str(entries.get(about, ""))
    found = mentions(text, old) if type(old) is int and type(new) is int else []
    if len(found) == 1:
        entries.set(about, f"{text[: found[0].start()]}{new}{text[found[0].end() :]}".strip())
    return len(found) == 1


def _sentence(analysis: Analysis, entry: Keys) -> str:
    return entry_in_words(analysis.checked, dotted(entry)) if analysis.checked and analysis.checked.sound else ""


def _after_the_edits(entries: Entries) -> Analysis:
    path, files = entries.analysis.path, entries.analysis.files
    return Analysis(path, OpenFiles({**files.unsaved, path: entries.file.written}, files.may_read))


@contextmanager
def rewording(entries: Entries, path: Keys) -> Iterator[None]:
    """Around a change of what a rule does. The person's own words are left alone.

    The game's old words are taken away, so that the rulebook makes new ones from the rule. A card has to show words of
    its own, so it is given those, and they follow the card until somebody writes others.
    """
    entry = path[: entry_depth(path)]
    about, before = (*entry, "about"), entries.file.written
    in_file, words = entries.file.has(entries.in_file(about)), str(entries.get(about, ""))
    is_theirs = in_file and words not in ("", _sentence(entries.analysis, entry))
    yield
    if is_theirs or entries.file.written == before:
        return
    changes = entries.changes_within(entry)
    if not entries.is_own(entry) and all(set(entries.file.get(one) or ()) <= {"about"} for one in changes):
        for change in changes:
            entries.file.delete(change)
        return
    new = _sentence(_after_the_edits(entries), entry) if entry[0] == "cards" else ""
    entries.set(about, new or None)
    for inner in (path[:count] for count in range(len(entry) + 1, len(path) + 1)):
        if entries.get((*inner, "about")) and not entries.file.has(entries.in_file((*inner, "about"))):
            entries.set((*inner, "about"), None)
