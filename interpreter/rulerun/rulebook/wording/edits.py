"""Puts what a house rule did into words: an addition, a change, a removal or a setting, with what was there before."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import lru_cache
from itertools import dropwhile
from os.path import commonprefix

from rulerun.language.check.checked import Checked
from rulerun.language.check.checker import check_ruleset
from rulerun.language.declare.declarations import title_of
from rulerun.rulebook.wording import english as e
from rulerun.rulebook.wording.entries import entry_in_words, parts_in_words
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import Source
from rulerun.ruleset.document import Edit
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.structure import entry_depth

FEWEST_LEFT_OUT = 2
_SORTS = {"dice": "die", "state": "record", "triggers": "rule", "actions": "rule", "values": "term", "zones": "pile"}
_KEYS = {
    "sides": "the number of sides",
    "copies": "the number of copies",
    "count": "the number of dice",
    "default": "the starting value",
    "min": "the fewest",
    "max": "the most",
    "size": "the most that it holds",
    "about": "its description",
    "starts_with": "what it starts with",
    "refills_from": "what it is refilled from",
    "seen_by": "who can see it",
    "has": "what it has",
    "prefer": "the bots' hint",
    "do": "what it does",
    "is": "its formula",
    "if": "its condition",
}
_BRIEFLY = {"default": "starts at", "min": "at least", "max": "at most", "of": "one for each"}
_RULE_KEYS = {
    *("do", "is", "to", "if", "land", "effect", "when", "until", "targets", "triggers", "also", "while_in", "may"),
    *("before", "after", "instead", "during", "forbid", "adjust", "stage", "limit", "against", "played_from"),
}


def entry_path(path: str) -> str:
    """Of the entry that a path falls in."""
    steps = path.split(".")
    return ".".join(steps[: entry_depth(steps)])


def keys_of(edit: Edit) -> list[str]:
    """The keys that lead from its entry to what it changed."""
    return edit.path.removeprefix(entry_path(edit.path)).split(".")[1:]


def changes_a_rule(edit: Edit) -> bool:
    """Whether it changes what an entry does, and not only a number, a hint or a description."""
    keys = keys_of(edit)
    return (
        bool(keys)
        and keys[0] in _RULE_KEYS
        and keys[-1] not in ("prefer", "about", "shown", "label", "asking", "title")
    )


def edit_in_words(rules: Rules, edit: Edit) -> str:
    path = entry_path(edit.path)
    node = node_at(rules.document.root, path) or (edit.old if edit.path == path else None)
    section = path.partition(".")[0]
    titled = node and section not in ("actions", "values", "triggers")  # a rule's title is a heading that it may share
    title = (node and titled and node.text("title")) or title_of(path.rpartition(".")[2])
    sort = _SORTS.get(section, section.removesuffix("s"))
    if edit.verb == "added":
        said = entry_in_words(rules.checked, path) or e.sentence(_keys_in_words(node))
        owner = path.split(".")[1] if section == "state" else "game"
        return f'There is a new {sort}{f" for each {owner}" * (owner != "game")}, "{title}". {said}'.strip()
    if edit.verb == "removed" and edit.path == path:
        before = rule_before(rules, edit)
        return f'The {sort} "{title}" is taken out.' + (f" It said: {before}" if before else "")
    if changes_a_rule(edit) and (checked := _checked_before(rules, edit.place.source)).sound:
        new, old = parts_in_words(rules.checked, path), parts_in_words(checked, path)
        now, before = (" ".join(part for part in one if part not in other) for one, other in ((new, old), (old, new)))
        if now and before:
            now, before = _without_common_steps(now, before)
            return f"{title} now says: {now} Before, it said: {before}"
        if now or before:
            return f"{title} now {'also ' * bool(old)}says: {now}" if now else f"{title} no longer says: {before}"
    elif changes_a_rule(edit) and (now := entry_in_words(rules.checked, path)):
        return f"{title}: {key_in_words(rules, edit)}. It now says: {now}"
    return f"{title}: {key_in_words(rules, edit)}."


def _without_common_steps(now: str, before: str) -> tuple[str, str]:
    """In a long rule, the steps at either end that have not changed would hide those that have."""
    new, old = (re.split(r"(?<=\.) (?=[A-Z])", one) for one in (now, before))
    spare = min(len(new), len(old)) - 1
    head = min(len(commonprefix([new, old])), spare)
    tail = min(len(commonprefix([new[::-1], old[::-1]])), spare - head)
    if head + tail < FEWEST_LEFT_OUT:
        return now, before
    same = "[the rest as before]"
    now, before = ("... " * bool(head) + " ".join(one[head : len(one) - tail]) for one in (new, old))
    return f"{now} {same}" if tail else now, before + " ..." * bool(tail)


def key_in_words(rules: Rules, edit: Edit) -> str:
    """Such as "the number of sides is now 6, not 8"."""
    keys = keys_of(edit)
    new, old = _new_value(rules, edit), edit.old
    if edit.verb == "set" or (edit.path.startswith("options.") and keys == ["default"]):
        return f"now {_value(new, True)}, not {_value(old, True)}"
    if "look" in keys or "looks" in keys:
        return "it is drawn differently"
    if new and old and new.plain() == old.plain():
        return f"{_KEYS.get(keys[-1], e.spoken(keys[-1]))} is as it was"
    if keys == ["at"] and new and old:
        return f"now at {_value(new)} (it was at {_value(old)})"
    what = _KEYS.get(keys[-1], f'"{e.spoken(keys[-1])}"') if keys else "it"
    if edit.path.startswith("players.") and keys[-1] in ("min", "max"):
        what += " who can play"
    if keys == ["has"] and new and old:
        names = [name for name in {**old.entries, **new.entries} if _value(old.get(name)) != _value(new.get(name))]
        changed = (f"{e.spoken(one)} is now {_value(new.get(one))} (it was {_value(old.get(one))})" for one in names)
        return "; ".join(changed) or "it is as before"
    what += "".join(f' of "{e.spoken(key)}"' for key in keys[-2::-1] if key != "has")
    if new is None:
        return f"{what} is taken away" + (f" (it was {_value(old)})" if old else "")
    return f"{what} is now {_value(new)}" + (f" (it was {_value(old)})" if old else "")


def _new_value(rules: Rules, edit: Edit) -> Node | None:
    """What this edit wrote, which a later one may have replaced."""
    later = list(dropwhile(lambda one: one is not edit, rules.document.edits))[1:]
    if following := next((one for one in later if one.path == edit.path), None):
        return following.old
    if edit.verb == "set":
        return Node(rules.document.defaults.get(edit.path.partition(".")[2]), edit.place)
    return node_at(rules.document.root, edit.path)


def _value(node: Node | None, is_option: bool = False) -> str:
    if node is None or node.value is None:
        return "nothing"
    if isinstance(node.value, dict):
        return _keys_in_words(node) or "nothing"
    if isinstance(node.value, list):
        return e.listed(map(_value, node.value)) or "nothing"
    if isinstance(node.value, bool):
        return ("off", "on")[node.value] if is_option else ("no", "yes")[node.value]
    text = " ".join(node.written.split()) or "nothing"
    return f'"{text}"' if " " in text else e.spoken(text)


def _keys_in_words(node: Node | None) -> str:
    entries = node.entries.items() if node else ()
    return ", ".join(
        f"{_BRIEFLY.get(key, e.spoken(key))} {_value(one)}"
        for key, one in entries
        if key not in ("about", "title", "look")
    )


def node_at(root: Node, path: str) -> Node | None:
    node: Node | None = root
    for key in path.split("."):
        node = node and node.get(key)
    return node


def rule_before(rules: Rules, edit: Edit) -> str:
    """What the edit's entry said before its file was applied."""
    path = entry_path(edit.path)
    if path.partition(".")[0] not in ("actions", "values", "triggers", "cards", "spaces", "facts", "figures"):
        return ""
    checked = _checked_before(rules, edit.place.source)
    return entry_in_words(checked, path) if checked.sound else ""


@lru_cache(4)
def _checked_before(rules: Rules, source: Source) -> Checked:
    """The rules with the edits of this file, and all later ones, undone."""
    document = rules.document
    root, options = document.root, dict(document.options)
    for edit in reversed(list(dropwhile(lambda one: one.place.source != source, document.edits))):
        if edit.verb != "set":
            root = _with(root, edit.path.split("."), edit.old)
        if edit.path.startswith("options.") and edit.path.count(".") == 1 and edit.old:
            value = (edit.old.get("default") or edit.old).value
            if isinstance(value, int | str):
                options[edit.path.partition(".")[2]] = value
    return check_ruleset(replace(document, root=root, options=options))


def _with(node: Node, keys: list[str], value: Node | None) -> Node:
    """A copy in which this key has the value, or is gone."""
    entries, key = dict(node.entries), keys[0]
    if keys[1:]:
        entries[key] = _with(entries.get(key) or Node({}, node.place), keys[1:], value)
    elif value is None:
        entries.pop(key, None)
    else:
        entries[key] = value
    return replace(node, value=entries)
