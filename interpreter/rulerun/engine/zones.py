"""Moving cards and tiles between zones, and who can see them there."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.engine.faults import Fault
from rulerun.engine.inlined import inlined
from rulerun.engine.table import Table
from rulerun.engine.things import LAID, OWNER, SHOWN, WALLS, ZONE, Card, Player, Tile, Zone


@inlined
def lift(g: Table, thing: Card | Tile) -> None:
    """Takes it from wherever it is, the map included."""
    zone = g.S[thing.at + ZONE]
    if zone is not None:
        holds = g.S[zone.at]
        g.S[zone.at] = holds[:-1] if holds[-1] is thing else _rest(holds, holds.index(thing))
        g.S[thing.at + SHOWN] = ()
        if zone.seen_by == "nobody":
            g.reveals += 1
    elif isinstance(thing, Tile):
        _take_off_map(g, thing)


def _rest(holds: tuple[Card | Tile, ...], index: int) -> tuple[Card | Tile, ...]:
    return holds[:index] + holds[index + 1 :]


def _take_off_map(g: Table, tile: Tile) -> None:
    S = g.S
    S[LAID] = tuple(placing for placing in S[LAID] if placing.tile is not tile)
    S[WALLS] = tuple(space for space in S[WALLS] if space.tile is not tile)
    for space in tile.spaces:
        for piece in S[space.at]:
            S[piece.at] = None
        S[space.at] = ()


@inlined
def put(g: Table, thing: Card | Tile, zone: Zone | None) -> None:
    lift(g, thing)
    g.S[thing.at + ZONE] = zone
    if zone is not None:
        if full(g, zone):
            raise Fault("zone-full", f"'{zone.name}' is full: it holds only {zone.size}")
        g.S[zone.at] += (thing,)
        if zone.owner is not None:
            g.S[thing.at + OWNER] = zone.owner


def bury(g: Table, thing: Card | Tile, depth: int) -> None:
    zone = g.S[thing.at + ZONE]
    g.spend(len(g.S[zone.at]))
    rest = tuple(other for other in g.S[zone.at] if other is not thing)
    index = min(len(rest), max(0, len(rest) - depth))
    g.S[zone.at] = (*rest[:index], thing, *rest[index:])


def shuffle(g: Table, zone: Zone) -> None:
    g.spend(len(g.S[zone.at]))
    g.S[zone.at] = g.chance.shuffle(g.S[zone.at])
    for thing in g.S[zone.at]:
        g.S[thing.at + SHOWN] = ()


def refill(g: Table, zone: Zone) -> None:
    if zone.refills_from is not None:
        for thing in reversed(g.S[zone.refills_from.at]):
            put(g, thing, zone)
        shuffle(g, zone)


@inlined
def top(g: Table, zone: Zone) -> Card | Tile | None:
    holds: tuple[Card | Tile, ...] = g.S[zone.at]
    return holds[-1] if holds else None


@inlined
def full(g: Table, zone: Zone) -> bool:
    return zone.size is not None and len(g.S[zone.at]) >= zone.size


def show(g: Table, things: Sequence[Card | Tile], players: Sequence[Player]) -> None:
    """They stay shown until they move or are shuffled."""
    g.spend(len(things) + len(players))
    viewers = sorted(set(players), key=lambda player: player.index)
    for thing in things:
        shown = g.S[thing.at + SHOWN]
        g.S[thing.at + SHOWN] = shown + tuple(player for player in viewers if player not in shown)
    g.reveals += 1


def declared_sight(g: Table, who: Player, zone: Zone) -> bool:
    return zone.seen_by == "everyone" or (zone.seen_by == "owner" and zone.owner is who)


def sees(g: Table, who: Player, zone: Zone) -> bool:
    return bool(g.code[g.program.sees[zone.holds]](g, who, zone))


def face_up(g: Table, who: Player | None, zone: Zone) -> list[Card | Tile]:
    """All in the zone that `can_see` holds of."""
    blind = [player for player in (g.players if who is None else (who,)) if not sees(g, player, zone)]
    holds = g.S[zone.at]
    for player in blind:
        holds = [thing for thing in holds if player in g.S[thing.at + SHOWN]]
    return list(holds)


def can_see(g: Table, who: Player | None, thing: object) -> bool:
    """Whether it is face up for a seat. With no seat: whether it is face up for all."""
    if not isinstance(thing, Card | Tile) or (zone := g.S[thing.at + ZONE]) is None:
        return True
    if who is None:
        return all(can_see(g, player, thing) for player in g.players)
    return who in g.S[thing.at + SHOWN] or sees(g, who, zone)
