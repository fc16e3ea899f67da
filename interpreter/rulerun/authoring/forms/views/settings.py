"""The rows for plain values: options, player counts, dice, starting values, copies and sizes."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.authoring.forms import parts as p
from rulerun.authoring.forms.editing.settings import game_default
from rulerun.authoring.forms.entries import Entries, dotted
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.vocabulary import Vocabulary
from rulerun.authoring.yaml_edits import Data, Keys
from rulerun.language.declare import declarations as d
from rulerun.rulebook.wording import english as e
from rulerun.ruleset.parsing.scalars import as_switch

_SIZES = ("first", "last", "columns", "rows", "size")
_STARTS = {"game": "Starts at", "player": "Each player starts with"}


def value_field(entries: Entries, path: Keys, keys: Keys, label: str, sort: str = "", usual: Data = None) -> Json:
    """Its sort follows its value, unless one is given. `usual` is what the value is when the key is not there."""
    value = entries.get((*path, *keys), usual)
    if sort == "list" or isinstance(value, list):
        sort, value = "list", ", ".join(map(str, value if isinstance(value, list) else [value] * (value is not None)))
    elif not sort or (sort == "number" and isinstance(value, str)):
        sort = "switch" if isinstance(value, bool) else "number" if isinstance(value, int) else "word"
    edit = {"do": "set", "path": dotted(path), "keys": keys, "as": "text" if sort == "long" else sort, "usual": usual}
    shown = value if isinstance(value, int) else "" if value is None else str(value).strip()
    return p.field("text" if sort in ("list", "word") else sort, label, shown, edit)


def value_row(entries: Entries, path: Keys, keys: Keys, lead: str, sort: str = "", usual: Data = None) -> Json:
    was = entries.was((*path, *keys))
    note = [{"note": f"was {spoken_value(was)}"}] if was is not None and sort not in ("long", "text") else []
    return p.row(lead, value_field(entries, path, keys, lead, sort, usual), *note, keys=keys)


def spoken_value(value: Data) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return ", ".join(map(spoken_value, value)) if isinstance(value, list) else str(value)


def choice_row(entries: Entries, path: Keys, keys: Keys, lead: str, words: list[str], usual: Data = None) -> Json:
    edit = {"do": "set", "path": dotted(path), "keys": keys, "as": "word"}
    value = str(entries.get((*path, *keys), "" if usual is None else usual))
    return p.row(lead, p.select(lead, value, {one: e.spoken(one) for one in words}, edit), keys=keys)


def words_of(game: Vocabulary, state: d.State) -> list[str]:
    """Those that it can hold, if they are listed."""
    die = game.ruleset.dice.get(state.type.written) if state.type else None
    return [str(face) for face in die.faces] if die else [one.written for one in state.choices]


def _option(entries: Entries, path: Keys, option: d.Option) -> Json:
    usual = game_default(entries, path)
    value = entries.file.get(("set", path[1]), usual)
    edit = {"do": "option", "path": dotted(path)}
    if option.choices:
        choices = {one.written: e.spoken(one.written) for one in option.choices}
        shown = p.select(option.title, str(value), choices, edit | {"as": "word"})
    elif isinstance(usual, bool):
        shown = p.field("switch", option.title, bool(as_switch(value)), edit | {"as": "switch"})
    else:
        bounds = {key: node.value for key, node in (("min", option.least), ("max", option.most)) if node}
        shown = p.field("number", option.title, value, edit | {"as": "number"}, **bounds)
    return p.row(shown, *([{"note": f"usually {spoken_value(usual)}"}] if value != usual else []))


def setting_rows(entries: Entries, game: Vocabulary, path: Keys) -> Iterator[Json]:
    entry, keys = game.entries.get(dotted(path)), entries.mapping(path)
    if path == ("players",):
        yield value_row(entries, path, ("min",), "Fewest players", "number")
        yield value_row(entries, path, ("max",), "Most players", "number")
    elif isinstance(entry, d.State):
        yield from _state(entries, game, path, entry)
    elif isinstance(entry, d.Option):
        yield _option(entries, path, entry)
    elif isinstance(entry, d.Die):
        if "faces" in keys:
            yield value_row(entries, path, ("faces",), "Faces", "list")
        else:
            yield value_row(entries, path, ("sides",), "Sides", "number")
        if entry.copies is not None:
            yield value_row(entries, path, ("copies",), "How many dice", "number")
        elif isinstance(entry.faces[0], int):
            yield value_row(entries, path, ("count",), "Dice rolled and added up", "number", 1)
    elif isinstance(entry, d.Zone) and "size" in keys:
        yield value_row(entries, path, ("size",), "Holds at most", "number")
    elif isinstance(entry, d.Card | d.Tile) or (isinstance(entry, d.Piece) and "copies" in keys):
        yield value_row(entries, path, ("copies",), "Copies", "number", 1)
    elif isinstance(entry, d.Space) and isinstance(at := keys.get("at"), list):
        if all(isinstance(one, int) for one in at):
            yield value_row(entries, path, ("at",), "On the spaces numbered", "list")
    elif isinstance(entry, d.Board):
        for inner in _sizes(keys, ()):
            yield value_row(entries, path, inner, e.capital(" ".join(map(e.spoken, inner[-2:]))), "number")


def _state(entries: Entries, game: Vocabulary, path: Keys, state: d.State) -> Iterator[Json]:
    default, lead = entries.get((*path, "default")), _STARTS.get(path[1], f"Each {path[1]} starts with")
    if words := words_of(game, state):
        yield choice_row(entries, path, ("default",), lead, words) if default is not None else p.row("Any of its words")
    elif isinstance(default, int):
        yield value_row(entries, path, ("default",), lead)
    for key, bound in (("min", "Never less than"), ("max", "Never more than")):
        if type(entries.get((*path, key))) is int and (key == "max" or entries.get((*path, key))):
            yield value_row(entries, path, (key,), bound, "number")


def _sizes(data: dict[str, Data], keys: Keys) -> Iterator[Keys]:
    for key, value in data.items():
        if isinstance(value, dict) and key not in ("look", "crossings", "points", "titles"):
            yield from _sizes(value, (*keys, key))
        elif key in _SIZES and type(value) is int:
            yield (*keys, key)
