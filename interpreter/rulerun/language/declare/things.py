"""Declares a ruleset's seats, cards, tiles and zones."""

from __future__ import annotations

from dataclasses import replace

from rulerun.engine.things import Card, Kind, Look, Player, Tile, Zone
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.kinds import copy_ids, declare_kind, declare_tag, enrol
from rulerun.language.declare.suits import Suits
from rulerun.language.declare.symbol_table import NOUNS
from rulerun.language.symbols import Named
from rulerun.language.types import PLAYER, UNKNOWN, Type
from rulerun.ruleset.nodes import Node

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "teal", "pink", "brown", "grey", "white", "black")


def declare_seats(declared: Declared) -> None:
    players, world, report = declared.ruleset.players, declared.world, declared.report
    world.title, world.fewest, world.most = declared.ruleset.title, players.fewest, players.most
    seats = players.seats or tuple(Node(f"player{n + 1}", players.place) for n in range(world.most))
    if world.fewest > world.most or len(seats) < world.most:
        report.error(players.place, "out-of-range", "'max' must be at least 'min', with that many 'seats'")
    names, looks = [seat.written for seat in seats], {seat.written: look for seat, look in players.looks}
    free = [colour for colour in COLOURS if colour not in names]
    initials = [name[0].upper() for name in names]
    for index, (name, seat) in enumerate(zip(names, seats, strict=True)):
        look = looks.get(name, Look())
        symbol = look.symbol or (initials[index] if len(set(initials)) == len(seats) else str(index + 1))
        colour = look.colour or (name if name in COLOURS else free[index % len(free)])
        title = d.title_of(name) if players.seats else f"Player {index + 1}"
        world.seats.append(
            player := Player(name, title, look=replace(look, symbol=symbol, colour=colour), listed=index)
        )
        age = declared.symbols.ages.of_word(name, seat.place)
        declared.declare(NOUNS, Named(name, PLAYER, f"players.seats.{index + 1}", seat.place, age=age, thing=player))
    chosen = declared.document.seats
    world.seats.sort(key=lambda player: chosen.index(player.id) if player.id in chosen else len(chosen))
    for index, player in enumerate(world.seats):
        player.index = index
    for seat, _ in players.looks:
        if seat.written not in names:
            report.missing(seat.place, "unknown-name", "there is no seat", seat.written, names)


def declare_cards_and_tiles(declared: Declared) -> None:
    suits, first_fault = Suits(declared), len(declared.report.diagnostics)
    for group in declared.sound(declared.ruleset.cards):
        tag = declare_tag(declared, "card", group.name, group.place)
        for card in declared.sound({id: suits.completed(card) for id, card in group.members.items()}):
            kind, kinds = _declare_member(declared, "card", card, group if tag else None)
            suit, rank = suits.suit_and_rank(card, kind)
            for id in copy_ids(declared, card):
                made = Card(id, kind.title, kind.about, kind.look, kind=kind, kinds=kinds, suit=suit, rank=rank)
                declared.world.cards.append(made)
                enrol(made)
    _keep_one_fault_a_place(declared, first_fault)
    for stack in declared.sound(declared.ruleset.tiles):
        tag = declare_tag(declared, "tile", stack.name, stack.place)
        for tile in declared.sound(stack.members):
            kind, kinds = _declare_member(declared, "tile", tile, stack if tag else None)
            for id in copy_ids(declared, tile):
                declared.world.tiles.append(laid := Tile(id, kind.title, kind.about, kind.look, kind=kind, kinds=kinds))
                enrol(laid)


def _declare_member(
    declared: Declared, of: str, entry: d.Kind, group: d.Declaration | None
) -> tuple[Kind, frozenset[Kind]]:
    # A person's group and a later one of the game's are two tags, though the document has them as one.
    tag = declare_tag(declared, of, group.name, entry.place, written=False) if group else None
    return declare_kind(declared, of, entry, tag)


def _keep_one_fault_a_place(declared: Declared, first: int) -> None:
    """The cards of a deck share their places, so a fault of the deck is found for each."""
    found = declared.report.diagnostics
    kept = {(one.place, one.code): one for one in reversed(found[first:])}
    found[first:] = reversed(kept.values())


def declare_zones(declared: Declared) -> None:
    world, entries = declared.world, declared.ruleset.zones
    made: dict[str, list[Zone]] = {}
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
        _fill(declared, zones[0], starts)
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


def _fill(declared: Declared, zone: Zone, starts: list[tuple[Node, Kind]]) -> None:
    starts_in, error = declared.world.starts_in, declared.report.error
    for written, kind in starts:
        members = [thing for thing in kind.members if isinstance(thing, Card | Tile)]
        elsewhere = next((starts_in[thing] for thing in members if starts_in.get(thing, zone) is not zone), None)
        if kind.of != zone.holds:
            error(written.place, "wrong-type", f"'{zone.name}' holds {zone.holds}s, but these are {kind.of}s")
        elif zone.owner:
            error(written.place, "wrong-key", "a player's zone starts empty; deal to it in 'setup'")
        elif elsewhere:
            error(written.place, "name-clash", f"some of '{kind.id}' already start in '{elsewhere.name}'")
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
