"""Declares the kinds of card, tile, space and piece, with their tags."""

from __future__ import annotations

from rulerun.engine.limits import MOST_THINGS
from rulerun.engine.things import Kind, Sorted
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.state import read_has
from rulerun.language.declare.symbol_table import NOUNS
from rulerun.language.symbols import Tag
from rulerun.language.types import Type
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.releases import alias


class TooManyThings(Exception):
    def __init__(self, place: Place) -> None:
        self.place = place


def make_room(declared: Declared, entry: d.Declaration, more: int) -> None:
    world = declared.world
    made = len(world.spaces) + len(world.pieces) + len(world.cards) + len(world.tiles) + declared.dice_in_sets
    if made + more > MOST_THINGS:
        raise TooManyThings(entry.place)


def declare_kind(declared: Declared, of: str, entry: d.Kind, group: Kind | None = None) -> tuple[Kind, frozenset[Kind]]:
    """Gives the kind, and all that `is` answers to for its members."""
    tags = [tag for written in entry.tags if (tag := declare_tag(declared, of, written.written, written.name_place))]
    kind = declared.kinds[entry.path] = Kind(entry.id, entry.title, entry.about, entry.look, of=of)
    declared.world.kinds.append(kind)
    declared.name_thing(entry, kind, Type("kind", Type(of)))
    kind.has = read_has(declared, of, entry.has)
    return kind, frozenset([kind, *tags, *([group] if group else [])])


def declare_tag(declared: Declared, of: str, name: str, place: Place, written: bool = True) -> Kind | None:
    """The tag of this name, which is new if nothing has carried it so far."""
    age, type = declared.symbols.ages.of_word(name, place), Type("kind", Type(of))
    if isinstance(tag := declared.symbols.rival(NOUNS, name, age), Tag) and tag.type == type:
        if written:
            declared.report.refer(place, tag, used=False)
        return tag.thing if isinstance(tag.thing, Kind) else None
    kind = Kind(alias(name) if age == "later" else name, d.title_of(name), of=of)
    if not declared.declare(NOUNS, Tag(name, type, f"the {of} tag '{kind.id}'", place, age=age, thing=kind)):
        return None
    declared.world.kinds.append(kind)
    return kind


def copy_ids(declared: Declared, entry: d.Kind) -> list[str]:
    make_room(declared, entry, entry.count)
    return [entry.id] if entry.count == 1 else [f"{entry.id}#{n + 1}" for n in range(entry.count)]


def enrol(thing: Sorted) -> None:
    for kind in thing.kinds:
        assert isinstance(kind.members, list)
        kind.members.append(thing)
