"""Rewords the terminal's reports for the page, which has titles and controls where they have paths and flags."""

from __future__ import annotations

import re

from rulerun.language.declare.declarations import title_of
from rulerun.rules import Rules
from rulerun.ruleset.releases import plain

_CONTROLS = {
    "more --games": "more games",
    "To see why, use rulerun explain.": "“At work” says how near it came.",
    ", or needs a higher --max-turns. To watch one:": ".",
    ", which --json has": "",
    "Give it a 'prefer' that is above 0 only when taking it is wise.": "Its form can say when bots should.",
    "Give it a 'prefer' that is above 0 when taking it is wise.": "Its form can say when bots should.",
    "Give each a 'prefer' that is above 0 only when taking it is wise.": "Their forms can say when bots should.",
    "Give each a 'prefer' that is above 0 when taking it is wise.": "Their forms can say when bots should.",
    "a 'prefer'": "a hint for bots",
    "its 'prefer'": "its hint for bots",
    "the 'prefer' hints": "their hints",
    "hinted bots": "sensible bots",
}
_PATH = re.compile(r"\b(?:actions|values|triggers|cards|spaces|tiles)(?:\.[\w~@]*\w)+")


def title_at(rules: Rules, path: str) -> str:
    """A rule's own `title` is a heading that it may share with others, so it goes by its name."""
    entry = next((one for one in rules.declarations.entries() if one.path == path), None)
    if entry and not path.startswith(("triggers.", "actions.", "values.")):
        return entry.title
    return title_of(plain(path).rpartition(".")[2])


def for_the_page(rules: Rules, sentence: str) -> str:
    for theirs, ours in _CONTROLS.items():
        sentence = sentence.replace(theirs, ours)
    return _PATH.sub(lambda path: f"“{title_at(rules, path[0])}”", sentence)


def callers_for_the_page(rules: Rules, sentence: str) -> str:
    """Rewords `callers_of`, whose names are those of rules or kinds of space."""
    paths = {plain(rule.name): rule.path for rule in rules.checked.rules.values()}
    target, said, users = sentence.partition(" is used by ")
    users = re.sub(r"\w+", lambda name: f"“{title_at(rules, paths[name[0]])}”" if name[0] in paths else name[0], users)
    return f"“{title_of(target.strip(chr(39)))}”{said}{users}"
