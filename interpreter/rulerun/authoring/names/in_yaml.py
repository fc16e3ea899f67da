"""The keys, and the values other than effects and formulas, that can stand at a spot of a file."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.names.in_code import callees, types
from rulerun.authoring.names.meanings import Meaning, about_of, meaning_of, node_at, words_of
from rulerun.authoring.names.paths import paths
from rulerun.authoring.names.scopes import TIMINGS
from rulerun.authoring.reading.open_files import EditorResolver
from rulerun.authoring.reading.outline import Item, Outline
from rulerun.language.check.checked import Checked
from rulerun.language.declare.symbol_table import NOUNS
from rulerun.language.symbols import Named, Tag
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.messages import Schema, expected, types_of
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import plain
from rulerun.ruleset.resolvers import SUFFIXES, bundled

_ZONE_KEYS = ("played_from", "while_in", "refills_from")
_SEAT_KEYS = ("active", "winners", "north", "east", "south", "west")
_SWITCHES = [Meaning("true", "word"), Meaning("false", "word")]


def key_meaning(key: str, schema: Schema) -> Meaning:
    takes = {"adjust": "a value"}.get(key, "an action") if key in TIMINGS else expected(schema)
    return Meaning(key, "key", f"{key}: {takes}" if types_of(schema) else key, schema.get("description", ""))


def keys_at(analysis: Analysis, item: Item) -> list[Meaning]:
    """What the key of an item could be."""
    assert item.parent is not None
    holder = item.parent
    found = [key_meaning(key, schema) for key, schema in holder.schema.get("properties", {}).items()]
    if holder.schema.get("additionalProperties") is not False and (game := analysis.game(item)):
        found += paths(analysis, game, str(item.step), removing=False) if item.is_change else _named_keys(game, holder)
    return found


def _named_keys(game: Checked, holder: Item) -> Iterable[Meaning]:
    root = game.declared.document.root
    match holder.path:
        case (*_, "set"):
            return _entries(game, "options")
        case (*_, "rolls"):
            return _entries(game, "dice")
        case ("players", "looks") | (*_, "reserves") | (*_, "answers", int()):
            return _seats(game)
        case (("cards" | "tiles") as section,):
            groups = root.section(section).items()
            return (Meaning(name, "thing", name, "A group that the game has.", one.name_place) for name, one in groups)
        case ("zones", _, "starts_with"):
            return _kinds(game, "card", "tile")
        case ("dice", name, "looks"):
            return _words(game, node_at(root, ("dice", name)))
        case (str() as section, *_, "has") | (str() as section, _, "at", _):
            return _entries(game, "state", section.removesuffix("s"))
    return ()


def values_at(analysis: Analysis, outline: Outline, item: Item) -> list[Meaning]:
    """What the scalar of an item could be."""
    schema, path = item.scalar_schema, tuple(step for step in item.path if isinstance(step, str))
    if not path or not schema:
        return []
    if listed := schema.get("enum") or schema.get("examples") or ([schema["const"]] if "const" in schema else []):
        return [Meaning(str(one), "word", about=item.schema.get("description", "")) for one in listed]
    if types_of(schema) == ("boolean",):
        return _SWITCHES
    if item.names_a_file:
        return list(_files(analysis, path[-1], outline.written(item)))
    is_type = path[-1] in ("type", "gives") or path[-2:-1] == ("takes",)
    if (game := analysis.game(item)) is None:
        return types() * is_type
    if is_type:
        return [*types(), *(_entries(game, "dice") if path[-1] == "type" else ())]
    if path == ("remove",):
        return list(paths(analysis, game, outline.written(item), removing=True))
    if schema.get("x-kind") == "size" or (path[0] == "state" and path[-1] in ("min", "max")):
        return [one for one in _entries(game, "options") if one.type.name == "number"]
    return list(_named_values(analysis, game, path))


def _named_values(analysis: Analysis, game: Checked, path: tuple[str, ...]) -> Iterable[Meaning]:
    root = game.declared.document.root
    match path:
        case (*_, "set", name):
            return _words(game, node_at(root, ("options", name)))
        case (*_, "rolls", name):
            return _words(game, node_at(root, ("dice", name)))
        case (section, *_, "has", name):
            return _words(game, node_at(root, ("state", section.removesuffix("s"), name)))
        case (*entry, "default"):
            return _words(game, node_at(root, entry))
        case (*_, key) if key in TIMINGS:
            return _moments(game, key, Place(analysis.source))
        case (*_, key) if key in _ZONE_KEYS:
            return _entries(game, "zones")
        case (*_, key) if key in _SEAT_KEYS or (key == "seats" and analysis.is_scenarios):
            return _seats(game)
        case (*_, "starts_with"):
            return _kinds(game, "card", "tile")
        case (*_, "joins" | "fill"):
            return _kinds(game, "space")
        case (section, *_, "tags"):
            return _kinds(game, section.removesuffix("s"), only_tags=True)
        case (*_, "board"):
            return _entries(game, "boards")
        case (*_, "track"):
            return (one for board in root.section("boards") for one in _entries(game, "boards", board, "tracks"))
    return ()


def _moments(game: Checked, timing: str, place: Place) -> Iterator[Meaning]:
    sort = "value" if timing == "adjust" else "action"
    yield from (
        replace(meaning_of(game, one), parameters=None) for one in callees(game.context, place) if one.sort == sort
    )
    for part in game.context.question_parts if timing == "adjust" else ():
        question, _, what = part.rpartition(".")
        about = {"chooser": "Who is asked", "choices": "What can be chosen", "prefer": "What bots like"}[what]
        asked_at = game.context.questions.get(question)
        yield Meaning(plain(part), "value", plain(part), f"{about} in the question {plain(question)}.", asked_at)


def _entries(game: Checked, *path: str) -> Iterator[Meaning]:
    holder = node_at(game.declared.document.root, path)
    for name, node in holder.entries.items() if holder else ():
        symbol = game.declared.by_path.get(".".join((*path, name)))
        yield meaning_of(game, symbol) if symbol else Meaning(plain(name), "thing", "", about_of(node), node.name_place)


def _seats(game: Checked) -> Iterator[Meaning]:
    seats = (one for one in game.declared.symbols.within(NOUNS) if one.path.startswith("players.seats."))
    return (meaning_of(game, one) for one in seats)


def _kinds(game: Checked, *sorts: str, only_tags: bool = False) -> Iterator[Meaning]:
    for one in game.declared.symbols.within(NOUNS):
        if isinstance(one, Tag if only_tags else Named) and one.type.name == "kind" and str(one.type.item) in sorts:
            yield meaning_of(game, one)


def _words(game: Checked, entry: Node | None) -> list[Meaning]:
    if entry is None:
        return []
    if entry.text("type") == "switch" or entry.text("default") in ("true", "false"):
        return _SWITCHES
    if entry.text("type") == "player":
        return list(_seats(game))
    if entry.text("type").startswith("kind"):
        return list(_kinds(game, entry.text("type").partition(" of ")[2] or "card"))
    sides = [str(face) for face in range(1, min(entry.number("sides"), 20) + 1)]
    return [Meaning(word, "word", about=about_of(entry)) for word in words_of(game, entry) or sides]


def _files(analysis: Analysis, key: str, written: str) -> Iterator[Meaning]:
    """The bundled names, and what is in the folder that has been typed so far."""
    folder = written[: written.rfind("/") + 1]
    for one in bundled() if key != "part_of" and not folder else ():
        if one.role == "house rule" or key in ("extends", "ruleset"):
            signature = one.title + (f", a house rule for {one.extends}" if one.extends else "")
            yield Meaning(one.name, "file", signature, " ".join(one.about.split()))
    if folder.startswith("//") or "://" in folder or not folder.isprintable():
        return
    beside = analysis.path.parent / folder
    for name in EditorResolver(analysis.files).names_in(beside):
        if name.lower().endswith(SUFFIXES) and beside / name != analysis.path:
            yield Meaning(folder + name, "file")
        elif not name.startswith(".") and os.path.isdir(beside / name):
            yield Meaning(f"{folder}{name}/", "file")
