"""Declares a ruleset's zones, and what each starts with."""

from __future__ import annotations

from rulerun.engine.things import Card, Kind, Tile, Zone
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.kinds import make_room
from rulerun.language.declare.symbol_table import NOUNS
from rulerun.language.symbols import Named
from rulerun.language.types import UNKNOWN, Type
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import plain


class ZoneSets:
    """Works out the copies of each card and tile.

    A player's zone, and one that says how many, gets a set of its own. The entry's `copies` are then made as well only
    if another zone starts with them, or if they are written out and no set goes by them.
    """

    def __init__(self, declared: Declared) -> None:
        self._declared = declared
        self._zones = [zone for zone in declared.ruleset.zones.values() if not zone.broken]
        self._mentions: dict[str, list[tuple[int, int]]] = {}  # the positions of a zone, and of the name in its list
        self._homes: dict[object, list[str | None]] = {}  # Most cards of a deck go to the same zones.
        for number, zone in enumerate(self._zones):
            for position, written in enumerate(zone.starts_with):
                self._mentions.setdefault(written.written, []).append((number, position))

    def copies(self, entry: d.Kind, kinds: frozenset[Kind]) -> list[tuple[str, str | None]]:
        """The id of each copy, and for one of a zone's own set, the id of that zone."""
        mentioned = frozenset(kind for kind in kinds if plain(kind.id) in self._mentions)
        if (homes := self._homes.get(key := (mentioned, entry.count, bool(entry.copies)))) is None:
            homes = self._homes[key] = self._find_homes(entry, mentioned)
        make_room(self._declared, entry, len(homes))
        return [(entry.id if len(homes) == 1 else f"{entry.id}#{n + 1}", home) for n, home in enumerate(homes)]

    def _find_homes(self, entry: d.Kind, kinds: frozenset[Kind]) -> list[str | None]:
        declared, last_names = self._declared, {}
        for number, position in sorted(one for kind in kinds for one in self._mentions[plain(kind.id)]):
            if _kind_named(declared, written := self._zones[number].starts_with[position]) in kinds:
                last_names[number] = written.written
        homes: list[str | None] = []
        shared = has_set = copies_used = False
        for number, name in last_names.items():
            zone = self._zones[number]
            if not zone.per_player and not zone.counts:
                shared = True
                continue
            count = zone.counts.get(name, entry.count)
            has_set, copies_used = True, copies_used or not zone.counts
            ids = [f"{seat.id}.{zone.id}" for seat in declared.world.seats] if zone.per_player else [zone.id]
            make_room(declared, entry, len(homes) + count * len(ids))
            homes += [id for id in ids for _ in range(count)]
        if shared or not has_set or (entry.copies and not copies_used):
            homes[:0] = [None] * entry.count
        return homes


def _kind_named(declared: Declared, written: Node) -> object:
    symbol = declared.symbols.find(NOUNS, written.written, written.place)
    return symbol.thing if isinstance(symbol, Named) else None


def declare_zones(declared: Declared) -> None:
    world, entries = declared.world, declared.ruleset.zones
    made: dict[str, list[Zone]] = {}
    sets: dict[str | None, list[Card | Tile]] = {}
    for thing in world.held():
        sets.setdefault(declared.made_for[thing], []).append(thing)
    for entry in declared.sound(entries):
        starts = _starting(declared, entry)
        holds = entry.holds or (starts[0][1].of if starts else UNKNOWN.name if entry.starts_with else "card")
        zones = made[entry.id] = [
            Zone(
                f"{owner.id}.{entry.id}" if owner else entry.id,
                entry.title,
                entry.about,
                entry.look,
                name=entry.id,
                holds=holds,
                owner=owner,
                seen_by=entry.seen_by,
                size=entry.size,
                shuffled=entry.shuffled,
            )
            for owner in (world.seats if entry.per_player else [None])
        ]
        world.zones += zones
        if entry.per_player:
            declared.give_each(entry, zones, Type("zone", Type(holds)))
        else:
            declared.name_thing(entry, zones[0], Type("zone", Type(holds)))
        for zone in zones:
            _fill(declared, zone, starts, sets.get(zone.id, []) if entry.per_player or entry.counts else None)
    for id, zones in made.items():
        if source := entries[id].refills_from:
            _link_refill(declared, zones, made, source)


def _starting(declared: Declared, entry: d.Zone) -> list[tuple[Node, Kind]]:
    found = []
    for written in entry.starts_with:
        match symbol := declared.symbols.find(NOUNS, written.written, written.place):
            case Named(thing=Kind(of="card" | "tile") as kind):
                declared.report.refer(written.place, symbol, used=False)
                found.append((written, kind))
            case _ if symbol is None or symbol.type != UNKNOWN:
                known = [kind.id for kind in declared.world.kinds if kind.of in ("card", "tile")]
                what = "there is no card, tile, group or tag"
                declared.report.missing(written.place, "unknown-name", what, written.written, known)
    return found


def _fill(declared: Declared, zone: Zone, starts: list[tuple[Node, Kind]], own_set: list[Card | Tile] | None) -> None:
    starts_in, error = declared.world.starts_in, declared.report.error
    for written, kind in starts:
        if own_set is None:
            members = [one for one in kind.members if isinstance(one, Card | Tile) and not declared.made_for[one]]
        else:
            members = [one for one in own_set if kind in one.kinds]
        elsewhere = next((starts_in[thing] for thing in members if starts_in.get(thing, zone) is not zone), None)
        if kind.of != zone.holds:
            error(written.place, "wrong-type", f"'{zone.name}' holds {zone.holds}s, but these are {kind.of}s")
        elif elsewhere:
            cure = f"for a set of its own, say how many, as in `starts_with: {{{kind.id}: 1}}`"
            error(written.place, "name-clash", f"some of '{kind.id}' already start in '{elsewhere.name}'; {cure}")
        else:
            starts_in.update(dict.fromkeys(members, zone))
    if starts and zone.size is not None and (count := list(starts_in.values()).count(zone)) > zone.size:
        error(starts[0][0].place, "out-of-range", f"'{zone.name}' holds only {zone.size}, but would start with {count}")


def _link_refill(declared: Declared, zones: list[Zone], made: dict[str, list[Zone]], source: Node) -> None:
    entry = declared.entry_for(source, declared.ruleset.zones, used=True)
    if entry is None:
        declared.report.missing(source.place, "unknown-name", "there is no zone", source.written, made)
    elif (sources := made.get(entry.id)) is None:
        return
    elif sources is zones or len(sources) > len(zones) or len({sources[0].holds, zones[0].holds} - {UNKNOWN.name}) > 1:
        message = "a zone refills from another that holds the same sort of thing, and is the table's or its owner's"
        declared.report.error(source.place, "wrong-type", message)
    else:
        for index, zone in enumerate(zones):
            zone.refills_from = sources[index % len(sources)]
