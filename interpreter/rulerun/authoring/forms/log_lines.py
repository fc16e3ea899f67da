"""Words the line that a new step writes in the log, which names its rule and follows it when that is renamed."""

from __future__ import annotations

import re

from rulerun.authoring.forms.entries import Entries
from rulerun.authoring.yaml_edits import Keys
from rulerun.language.declare.declarations import title_of
from rulerun.ruleset.structure import entry_depth


def name_at(entries: Entries, path: Keys) -> str:
    """Of the entry that a path lies in. The `title` of one of the game's rules is a heading, which others may share."""
    entry = path[: entry_depth(path)]
    title = entries.get((*entry, "title")) if entry[0] == "cards" or entries.is_own(entry) else None
    return str(title or title_of(entry[-1].partition("@")[0]))


def uses(name: str) -> str:
    """What the line says of its player, without the signs that a text in quotes takes for code."""
    plain = " ".join(re.sub(r'["{}\\]', "", name).split()) or "a house rule"
    return f"uses {plain}."


def follow_name(entries: Entries, entry: Keys, old: str, new: str) -> None:
    for path in ((*entry, key) for key in ("do", "effect", "land")):
        text, before = entries.get(path), f'}} {uses(old)}"'
        if isinstance(text, str) and before in text:
            entries.set(path, text.replace(before, f'}} {uses(new)}"'))
