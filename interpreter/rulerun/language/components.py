"""Fills the box: declares a ruleset's seats, dice, pieces, cards, tiles and zones, and gives them their names."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulerun.engine import boards
from rulerun.engine.limits import MOST_THINGS
from rulerun.engine.things import SIDES, Card, Die, Kind, Look, Piece, Player, Sorted, Tile, Zone
from rulerun.language import tree as t
from rulerun.language.names import Meaning, Names
from rulerun.language.state import look_of, read_has, seen_by, title_of
from rulerun.language.types import PIECE, PLAYER, UNKNOWN, Type, type_of_value
from rulerun.ruleset.nodes import Node

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "teal", "pink", "brown", "grey", "white", "black")


class TooManyThings(Exception):
    def __init__(self, node: Node) -> None:
        self.node = node


def name_thing(names: Names, name: str, path: str, node: Node, thing: object, type: Type) -> bool:
    if claimed := names.claim(name, path, node.name_place):
        names.nouns[name] = Meaning(t.Const(thing), type, path=path)
    return claimed


def sound(names: Names, path: str, entries: dict[str, Node]) -> Iterator[tuple[str, Node]]:
    """The entries that can be used. The names of the rest are known, so that using them brings no further message."""
    for name, node in entries.items():
        if not node.broken:
            yield name, node
            continue
        names.nouns.setdefault(name, Meaning(t.NOTHING, UNKNOWN, True, path=f"{path}.{name}"))
        for owner in ("player", "space"):
            names.fields.setdefault((owner, name), lambda _: Meaning(t.NOTHING, UNKNOWN, True))


def make_room(names: Names, node: Node, more: int) -> None:
    world = names.world
    if len(world.spaces) + len(world.pieces) + len(world.cards) + len(world.tiles) + more > MOST_THINGS:
        raise TooManyThings(node)


def declare_seats(names: Names) -> None:
    root, world = names.document.root, names.world
    players = root.get("players") or Node({}, root.place)
    world.title, world.fewest = root.text("name"), players.number("min", 1)
    world.most = players.number("max", world.fewest)
    seats = players.each("seats") or [Node(f"player{n + 1}", players.place) for n in range(world.most)]
    if world.fewest > world.most or len(seats) < world.most:
        names.error(players.name_place, "out-of-range", "'max' must be at least 'min', with that many 'seats'")
    looks = players.section("looks")
    free = [colour for colour in COLOURS if colour not in [seat.written for seat in seats]]
    initials = [seat.written[0].upper() for seat in seats]
    for index, seat in enumerate(seats):
        name, look = seat.written, look_of(looks.get(seat.written))
        symbol = look.symbol or (initials[index] if len(set(initials)) == len(seats) else str(index + 1))
        look = replace(
            look, symbol=symbol, colour=look.colour or (name if name in COLOURS else free[index % len(free)])
        )
        title = title_of(name) if players.get("seats") else f"Player {index + 1}"
        world.seats.append(Player(name, title, look=look, index=index))
        name_thing(names, name, f"players.seats.{index + 1}", seat, world.seats[-1], PLAYER)
    for name, node in looks.items():
        if name not in (known := [seat.id for seat in world.seats]):
            names.missing(node.name_place, "unknown-name", "there is no seat", name, known)


def declare_dice(names: Names) -> None:
    for name, node in sound(names, "dice", names.document.root.section("dice")):
        listed = [face.value if type(face.value) is int else face.written for face in node.each("faces")]
        faces = tuple(listed or range(1, node.number("sides", 6) + 1))
        looks = {face: look_of(look) for face, look in node.section("looks").items()}
        about, look_of_die = node.text("about"), look_of(node.get("look"))
        die = Die(
            name,
            title_of(name, node),
            about,
            look_of_die,
            faces=faces,
            count=node.number("count", 1),
            looks=looks,
        )
        names.words.update(face for face in faces if isinstance(face, str))
        names.world.dice.append(die)
        name_thing(names, name, f"dice.{name}", node, die, Type("die", type_of_value(faces[0])))


def declare_kind(names: Names, of: str, path: str, node: Node, group: Kind | None = None) -> frozenset[Kind]:
    """Declares the kind at this path. Gives it with its tags, and it is the last of `world.kinds`."""
    name = path.rpartition(".")[2]
    tags = [tag for written in node.each("tags") if (tag := _tag(names, of, written.written, written))]
    kind = Kind(name, title_of(name, node), node.text("about"), look_of(node.get("look")), of=of)
    names.world.kinds.append(kind)
    name_thing(names, name, path, node, kind, Type("kind", Type(of)))
    kind.has = read_has(names, of, node.section("has"))
    return frozenset([kind, *tags, *([group] if group else [])])


def _tag(names: Names, of: str, name: str, node: Node) -> Kind | None:
    path = f"the {of} tag '{name}'"
    if name not in names.nouns:
        names.world.kinds.append(Kind(name, title_of(name), of=of))
        name_thing(names, name, path, node, names.world.kinds[-1], Type("kind", Type(of)))
    elif not names.claim(name, path, node.name_place):
        return None
    return named_kind(names, name)


def named_kind(names: Names, name: str) -> Kind | None:
    match names.nouns.get(name):
        case Meaning(t.Const(Kind() as kind)):
            return kind
    return None


def enrol(thing: Sorted) -> None:
    for kind in thing.kinds:
        kind.members.append(thing)


def _copies(names: Names, kind: Kind, node: Node) -> list[str]:
    count = node.number("copies", 1)
    make_room(names, node, count)
    return [kind.id] if count == 1 else [f"{kind.id}#{n + 1}" for n in range(count)]


def declare_held(names: Names, of: str) -> list[tuple[str, Node, Kind]]:
    """Declares the cards or the tiles, and gives the path, the entry and the kind of each."""
    world, declared = names.world, []
    for group_name, group in sound(names, f"{of}s", names.document.root.section(f"{of}s")):
        tag = _tag(names, of, group_name, group)
        for name, node in sound(names, f"{of}s.{group_name}", group.entries):
            path = f"{of}s.{group_name}.{name}"
            kinds, kind = declare_kind(names, of, path, node, tag), world.kinds[-1]
            declared.append((path, node, kind))
            for copy in _copies(names, kind, node):
                thing = (Card if of == "card" else Tile)(
                    copy, kind.title, kind.about, kind.look, kind=kind, kinds=kinds
                )
                world.cards.append(thing) if isinstance(thing, Card) else world.tiles.append(thing)
                enrol(thing)
    return declared


def _give_each(names: Names, name: str, path: str, node: Node, things: list[Zone] | list[Piece], type: Type) -> None:
    """Makes `who.name` the player's own one."""
    index = len(names.world.seats[0].own)
    for seat, thing in zip(names.world.seats, things, strict=True):
        assert isinstance(thing, Zone | Piece)
        seat.own.append(thing)
    if names.claim(name, path, node.name_place, among="player."):
        names.fields["player", name] = lambda who: Meaning(t.py(f"{{0}}.own[{index}]", who), type, path=path)


def declare_pieces(names: Names) -> None:
    for name, node in sound(names, "pieces", names.document.root.section("pieces")):
        _declare_piece(names, name, node)


def _declare_piece(names: Names, name: str, node: Node) -> None:
    world, path = names.world, f"pieces.{name}"
    kinds, kind = declare_kind(names, "piece", path, node), world.kinds[-1]

    def piece(id: str, title: str, look: Look, owner: Player | None = None) -> Piece:
        world.pieces.append(Piece(id, title, kind.about, look, kind=kind, kinds=kinds, owner=owner))
        enrol(world.pieces[-1])
        return world.pieces[-1]

    if node.get("of"):
        if copies := node.get("copies"):
            names.error(
                copies.name_place, "wrong-key", "a piece is either one for each player, or a supply of 'copies'"
            )
        looks = [replace(seat.look, icon=kind.look.icon or seat.look.icon) for seat in world.seats]
        each = zip(world.seats, looks, strict=True)
        own = [piece(f"{seat.id}.{name}", f"{seat.title} {kind.title.lower()}", look, seat) for seat, look in each]
        _give_each(names, name, path, node, own, PIECE)
        return
    look = replace(kind.look, symbol=kind.look.symbol or kind.title[:1])
    made = [piece(copy, kind.title, look) for copy in _copies(names, kind, node)]
    if not node.get("copies"):
        if names.declared.get(name, ("",))[0] == path:
            names.nouns[name] = Meaning(t.Const(made[0]), PIECE, path=path)
    elif names.claim(name, path, node.name_place, among="space."):
        names.fields["space", name] = lambda on: Meaning(t.run(boards.piece_on, on, t.Const(kind)), PIECE, path=path)


def declare_zones(names: Names) -> None:
    world, entries = names.world, names.document.root.section("zones")
    made: dict[str, list[Zone]] = {}
    for name, node in sound(names, "zones", entries):
        path, starts = f"zones.{name}", _starting(names, node)
        holds = node.text("holds", starts[0][1].of if starts else "card")
        if node.each("starts_with") and not starts and not node.get("holds"):
            holds = UNKNOWN.name
        zones = made[name] = [
            Zone(
                f"{owner.id}.{name}" if owner else name,
                title_of(name, node),
                node.text("about"),
                look_of(node.get("look")),
                name=name,
                holds=holds,
                owner=owner,
                seen_by=seen_by(node),
                size=node.number("size") if node.get("size") else None,
                shuffled=node.switch("shuffled"),
            )
            for owner in (world.seats if node.get("of") else [None])
        ]
        world.zones += zones
        if node.get("of"):
            _give_each(names, name, path, node, zones, Type("zone", Type(holds)))
        else:
            name_thing(names, name, path, node, zones[0], Type("zone", Type(holds)))
        _fill(names, zones[0], starts)
    for name, zones in made.items():
        if source := entries[name].get("refills_from"):
            names.used.add(f"zones.{source.written}")
            _link_refill(names, zones, made, source)


def _starting(names: Names, node: Node) -> list[tuple[Node, Kind]]:
    found = []
    for written in node.each("starts_with"):
        if (kind := named_kind(names, written.written)) and kind.of in ("card", "tile"):
            found.append((written, kind))
        elif written.written not in names.nouns or names.nouns[written.written].type != UNKNOWN:
            known = [kind.id for kind in names.world.kinds if kind.of in ("card", "tile")]
            names.missing(written.place, "unknown-name", "there is no card, tile, group or tag", written.written, known)
    return found


def _fill(names: Names, zone: Zone, starts: list[tuple[Node, Kind]]) -> None:
    starts_in = names.world.starts_in
    for written, kind in starts:
        members = [thing for thing in kind.members if isinstance(thing, Card | Tile)]
        elsewhere = next((starts_in[thing] for thing in members if starts_in.get(thing, zone) is not zone), None)
        if kind.of != zone.holds:
            names.error(written.place, "wrong-type", f"'{zone.name}' holds {zone.holds}s, but these are {kind.of}s")
        elif zone.owner:
            names.error(written.place, "wrong-key", "a player's zone starts empty; deal to it in 'setup'")
        elif elsewhere:
            names.error(written.place, "name-clash", f"some of '{kind.id}' already start in '{elsewhere.name}'")
        else:
            starts_in.update(dict.fromkeys(members, zone))
    if starts and zone.size is not None and (count := list(starts_in.values()).count(zone)) > zone.size:
        names.error(
            starts[0][0].place, "out-of-range", f"'{zone.name}' holds only {zone.size}, but would start with {count}"
        )


def _link_refill(names: Names, zones: list[Zone], made: dict[str, list[Zone]], source: Node) -> None:
    sources = made.get(source.written)
    if sources is None:
        if source.written not in names.document.root.section("zones"):
            names.missing(source.place, "unknown-name", "there is no zone", source.written, list(made))
    elif sources is zones or len(sources) > len(zones) or len({sources[0].holds, zones[0].holds} - {UNKNOWN.name}) > 1:
        message = "a zone refills from another that holds the same sort of thing, and is the table's or its owner's"
        names.error(source.place, "wrong-type", message)
    else:
        for index, zone in enumerate(zones):
            zone.refills_from = sources[index % len(sources)]


def declare_words(names: Names) -> None:
    names.words.update(SIDES)
    for node in names.document.root.section("options").values():
        names.words.update(choice.written for choice in node.each("choices"))
