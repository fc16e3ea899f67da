"""Turns rules off and on, and takes back what the file adds or changes."""

from __future__ import annotations

from rulerun.authoring.forms.editing.abouts import rewording
from rulerun.authoring.forms.entries import FILE_ORDER, Entries, dotted, name_for
from rulerun.authoring.forms.messages import Message
from rulerun.authoring.yaml_edits import Inline, Keys
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.structure import entry_depth


def _ban(entries: Entries, action: Keys) -> Keys | None:
    """The trigger of this file that does nothing but forbid an action."""
    for name, rule in entries.mapping(("triggers",)).items() if entries.file.has(("triggers",)) else ():
        if isinstance(rule, dict) and rule.get("forbid") == action[1] and "if" not in rule:
            return "triggers", name
    return None


def is_on(entries: Entries, path: Keys) -> bool | None:
    """None for what has no switch."""
    if len(path) != 2:
        return None
    if path[0] in ("triggers", "facts"):
        return entries.node(path) is not None
    if path[0] == "actions" and path[1] not in ("setup", "turn") and not entries.get((*path, "gives")):
        return _ban(entries, path) is None
    if (
        path[0] == "spaces"
        and not entries.is_own(path)
        and (entries.get((*path, "land")) or entries.was((*path, "land")))
    ):
        return bool(entries.get((*path, "land")))
    return None


def turn(entries: Entries, edit: Message) -> None:
    """What this file says of a rule that is off stays in it as comments, so that turning it on loses nothing."""
    path, wanted, file = edit.path(), edit.switch("value"), entries.file
    if (now := is_on(entries, path)) is None:
        raise UsageError(f"'{dotted(path)}' cannot be turned off")
    if now == wanted:
        return
    if path[0] == "actions":
        if ban := _ban(entries, path):
            file.delete(ban)
        else:
            entries.write(("triggers", name_for(f"no {path[1]}", _triggers(entries), "rule")), Inline(forbid=path[1]))
    elif path[0] == "spaces":
        with rewording(entries, path):
            entries.set((*path, "land"), entries.was((*path, "land")))
    elif wanted:
        file.discard(("remove",), dotted(path))
        for hidden in list(file.commented_out()):
            if hidden == path or (hidden[0] == "change" and f"{hidden[1]}.".startswith(f"{dotted(path)}.")):
                file.restore(hidden)
    else:
        for spot in entries.changes_within(path):
            file.comment_out(spot)
        if entries.is_own(path):
            file.comment_out(path)
        else:
            file.append(("remove",), dotted(path), FILE_ORDER)


def _triggers(entries: Entries) -> list[str]:
    return [path[-1] for path, _ in entries.section("triggers")]


def delete(entries: Entries, edit: Message) -> None:
    """An entry of this file, or a part of any entry, such as a card's trigger."""
    path, file = (*edit.path(), *edit.keys()), entries.file
    if len(path) > entry_depth(path):
        if entries.get(path) is not None:
            with rewording(entries, path[:-2]):
                entries.set(path, None)
        return
    file.restore(path)
    for spot in (*entries.changes_within(path), path) if len(path) == entry_depth(path) else ():
        file.delete(spot)


def put_back(entries: Entries, edit: Message) -> None:
    """Takes out all that this file sets, changes or removes of something that another file has."""
    path, file = edit.path(), entries.file
    for spot in entries.changes_within(path):
        file.delete(spot)
    if path[0] == "options" and len(path) == 2:
        file.delete(("set", path[1]))
    file.discard(("remove",), dotted(path))
