"""Edits of plain values: the file's name, options, numbers and words."""

from __future__ import annotations

import re

from rulerun.authoring.forms.editing.abouts import follow_number, mentions
from rulerun.authoring.forms.entries import Entries
from rulerun.authoring.forms.log_lines import follow_name, name_at
from rulerun.authoring.forms.messages import Message
from rulerun.authoring.yaml_edits import Data, Keys
from rulerun.language.declare.declarations import title_of
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.parsing.scalars import as_number
from rulerun.ruleset.structure import entry_depth

_COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "pink", "brown", "teal", "grey", "black", "white")


def set_header(entries: Entries, edit: Message) -> None:
    key, words = edit.one_of("key", "name", "about"), edit.typed()
    if words:
        entries.write((key,), " ".join(words.split()) if key == "name" else words)
    elif key == "about":
        entries.file.delete((key,))


def _value(edit: Message) -> Data:
    """None for a field that has been emptied."""
    sort = edit.one_of("as", "number", "switch", "text", "list", "word")
    if sort == "switch":
        return edit.switch("value")
    if not (text := edit.typed()):
        return None
    if sort == "list":
        items = [one for one in re.split(r"[,;\s]+", text) if one]
        return [one if as_number(one) is None else as_number(one) for one in items] or None
    if sort == "word" and as_number(text) is not None:
        return as_number(text)
    return edit.number("value") if sort == "number" else text


def set_option(entries: Entries, edit: Message) -> None:
    path, value = edit.path(), _value(edit)
    if len(path) != 2 or entries.node(path) is None or value is None:
        raise UsageError("there is no such option, or no value for it")
    spot = ("set", path[1])
    if entries.is_own(path) and not entries.file.has(spot):
        entries.set((*path, "default"), value)
    elif value == game_default(entries, path):
        entries.file.delete(spot)
    else:
        entries.write(spot, value)


def game_default(entries: Entries, path: Keys) -> Data:
    """What an option is without this file's `set`."""
    document, name = entries.analysis.document, path[1]
    if document is None or not entries.file.has(("set", name)):
        return document and document.defaults.get(name)
    own = (one for one in document.edits if one.verb == "set" and one.place.source == entries.analysis.source)
    old = next((one.old for one in own if one.path == f"options.{name}"), None)
    return old.plain() if old else entries.get((*path, "default"))


def set_value(entries: Entries, edit: Message) -> None:
    path, value = (*edit.path(), *edit.keys()), _value(edit)
    if len(path) <= entry_depth(path):
        raise UsageError("say which key to change")
    old, usual = entries.get(path), edit.sent.get("usual")
    if value == usual and entries.was(path) is None and (old is None or not entries.is_own(path)):
        value = None if old is None or entries.file.has(entries.in_file(path)) else value
    if path == ("players", "max") and isinstance(value, int):
        _seat(entries, value)
    if path[entry_depth(path) :] == ("title",):
        follow_name(entries, path[:-1], name_at(entries, path), str(value or title_of(path[-2])))
    entries.set(path, value)
    if path[0] == "dice" and path[2:] in (("sides",), ("faces",)) and value:
        faces = value if isinstance(value, list) else range(1, min(value, 1000) + 1) if isinstance(value, int) else ()
        _drop_looks(entries, path[:2], {str(face) for face in faces})
    if path[-1] not in ("about", "title", "copies") and old is not None and old != value:
        _reword(entries, path, old, value)


def _seat(entries: Entries, most: int) -> None:
    """Names further seats, where the game names its seats."""
    seats = entries.get(("players", "seats"))
    if isinstance(seats, list) and len(seats) < most <= len(_COLOURS):
        tracks = {name for _, board in entries.section("boards") for name in board.section("tracks")}
        if tracks.issuperset(seats):
            raise UsageError(f"each player needs a track of their own, and the board has only {len(seats)}")
        more = [colour for colour in _COLOURS if colour not in seats]
        entries.set(("players", "seats"), [*seats, *more][:most])


def _drop_looks(entries: Entries, die: Keys, faces: set[str]) -> None:
    """A face that is gone can have no look. One that is back gets the game's again."""
    dropped = entries.file.get(("change", ".".join((*die, "looks"))))
    for face in [one for one, look in dropped.items() if look is None] if isinstance(dropped, dict) else ():
        if face in faces:
            entries.file.delete(("change", ".".join((*die, "looks")), face))
    for face in entries.mapping((*die, "looks")).keys() - faces if not entries.is_own(die) else ():
        entries.set((*die, "looks", face), None)


def _reword(entries: Entries, path: Keys, old: Data, new: Data) -> None:
    about = (*path[: entry_depth(path)], "about")
    lost = [one for one in (old if isinstance(old, list) else [old]) if not isinstance(new, list) or one not in new]
    is_stale = any(mentions(str(entries.get(about, "")), one) for one in lost)
    if is_stale and not follow_number(entries, path, old, new) and not entries.file.has(entries.in_file(about)):
        entries.set(about, None)
