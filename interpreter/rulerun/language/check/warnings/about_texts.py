"""Warns of words for players that do not fit their rule: an `about` from before a change, or a wrong `phrase`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulerun.language.check.checked import Checked
from rulerun.language.check.warnings.registry import Found, warning
from rulerun.ruleset.diagnostics import suggestion
from rulerun.ruleset.document import Document, Edit
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import plain

_RULE_KEYS = {
    *("do", "is", "to", "if", "land", "effect", "when", "until", "targets", "triggers", "also", "while_in", "limit"),
    *("before", "after", "instead", "during", "forbid", "adjust", "may", "played_from"),
}
_WORDING_KEYS = {"about", "title", "label", "asking", "prefer", "look", "looks", "stage"}
_WORDING_LINES = re.compile(r"(?m)^\s*(?:say|tell|asking|label|passing|prefer)\b.*|#[^\"'\n]*$")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


@warning("old-about", "A house rule changes a rule or a card, whose `about` still tells the old rule.")
def changes_under_old_words(checked: Checked) -> Found:
    """Nobody can reword all that a tag reaches, so there the house rule's own `about` has to tell the change."""
    document = checked.declared.document
    said: set[object] = set()
    for edit in document.edits:
        if edit.verb not in ("changed", "removed") or edit.place.source not in document.own_sources:
            continue
        abouts = dict(_abouts_along(document.root, edit.path))
        if not abouts or any(about.place.source in document.own_sources for about in abouts.values()):
            continue
        path, about = next(iter(abouts.items()))
        if not _makes_stale(document, edit, about.written) or (key := edit.place if edit.by_tag else path) in said:
            continue
        said.add(key)
        if not edit.by_tag:
            old = " ".join(about.written.split())
            yield edit.place, f"players still read the old rule, \"{old}\"; give '{plain(path)}' a new 'about' too"
        elif not any(layer.about for layer in document.layers if layer.source == edit.place.source):
            what = f"the 'about' of '{plain(path)}', and of any other with this tag, still tells the old rule"
            yield edit.place, f"{what}; tell players of the change in an 'about' at the top of this file"


def _abouts_along(root: Node, path: str) -> Iterator[tuple[str, Node]]:
    """The `about` of each entry that a key lies in, the outermost first."""
    node, steps = root, path.split(".")
    for count, step in enumerate(steps[:-1], 1):
        if (inner := node.get(step)) is None:
            return
        node = inner
        if (about := node.get("about")) and isinstance(about.value, str) and about.value.strip():
            yield ".".join(steps[:count]), about


def _makes_stale(document: Document, edit: Edit, about: str) -> bool:
    """A rule does if more than its wording or hints differ. Any other value does if the sentence names the old one."""
    steps = edit.path.split(".")
    keys = steps[3 if steps[0] in ("cards", "tiles", "state") else 2 :]
    new: Node | None = document.root
    for step in steps:
        new = new and new.get(step)
    if not keys or _WORDING_KEYS.intersection(keys):
        return False
    if keys[0] in _RULE_KEYS:
        return _gist(edit.old) != _gist(new)
    lost = set(_values(edit.old)) - set(_values(new))
    return keys != ["copies"] and any(_mentions(about, value) for value in lost)


def _gist(node: Node | None) -> object:
    if node and isinstance(node.value, dict):
        return {key: _gist(inner) for key, inner in node.entries.items() if key not in _WORDING_KEYS}
    return node and "".join(_WORDING_LINES.sub("", node.written).split())


def _values(node: Node | None) -> Iterator[tuple[str, str]]:
    """Each plain value in it, with its key."""
    if node and isinstance(node.value, dict):
        yield from ((key, value) for key, inner in node.entries.items() for _, value in _values(inner))
    elif node:
        yield from (("", item.written) for item in node.items if isinstance(item.value, int | str))


def _mentions(about: str, lost: tuple[str, str]) -> bool:
    value = lost[1]
    spellings = [value.replace("_", " "), *(word for n, word in enumerate(_NUMBERS) if str(n) == value and n > 1)]
    return any(word and re.search(rf"\b{re.escape(word)}\b", about, re.IGNORECASE) for word in spellings)


@warning("wrong-phrase", "A `phrase` names something that is not a parameter, and so is not used.")
def phrases_with_unknown_names(checked: Checked) -> Found:
    ruleset, own = checked.declared.ruleset, checked.declared.document.own_sources
    for entry in (*ruleset.actions.values(), *ruleset.values.values()):
        if (phrase := entry.node.get("phrase")) and phrase.place.source in own:
            for name in re.findall(r"\{([^{}]*)\}", entry.phrase):
                if name not in entry.takes:
                    cure = suggestion(name, entry.takes) or f"; it takes {', '.join(entry.takes) or 'none'}"
                    yield phrase.place, f"'{entry.name}' has no parameter '{name}', so this phrase is not used{cure}"
