"""Deals afresh the cards and tiles that one seat cannot see, giving a state that the search bot can play from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from rulerun.engine.chance import SHUFFLE, Chance
from rulerun.engine.game import TurnRecord
from rulerun.engine.things import OWNER, SHOWN, WAY, ZONE, Card, Placing, Player, Thing, Tile, Zone
from rulerun.engine.world import State, World, owner_of

Held = Card | Tile


def backs(world: World, history: Iterable[TurnRecord]) -> dict[Held, int]:
    """What can be told of a face-down card or tile: the pile that it began in, unless piles were shuffled together."""
    held: list[Held] = [*world.cards, *world.tiles]
    piles: dict[tuple[str, Zone | None], int] = {}
    back = {thing.id: piles.setdefault((thing.type, world.starts_in.get(thing)), len(piles)) for thing in held}
    for record in history if len(piles) > 1 else ():
        for source, names in record.outcomes:
            if source == SHUFFLE and len(mixed := {back[name] for name in names if name in back}) > 1:
                back = {name: min(mixed) if pile in mixed else pile for name, pile in back.items()}
    return {thing: 2 * back[thing.id] + isinstance(thing, Tile) for thing in held}


def secret_slots(world: World, state: State, seat: Player) -> Iterator[int]:
    """The slots of state whose `seen_by` leaves this seat out."""
    things: list[Thing | None] = [None, *world.things()]
    for thing in things:
        for offset, field in enumerate(world.fields_of(thing) if thing else world.fields["game"]):
            if field.seen_by == "nobody" or (field.seen_by == "owner" and owner_of(state, thing) is not seat):
                yield (thing.at if thing else 0) + offset


class Dealer:
    """Swaps unseen cards and tiles about. Each zone keeps its number of each back, and the others keep their places.

    The deals depend on the chance that is given, and not on where the unseen truly lie.
    """

    def __init__(self, world: World, state: State, unseen: Iterable[Held], back: dict[Held, int]) -> None:
        self.world, self.state = world, state
        # A card in force was played in the open, wherever it lies now.
        loose = {thing for thing in unseen if not (isinstance(thing, Card) and state[thing.at + WAY])}
        self.pools: dict[int, list[Held]] = {}
        for thing in sorted(loose, key=lambda thing: thing.at):
            self.pools.setdefault(back[thing], []).append(thing)
        self.piles = [
            (lying, sorted(back[thing] for thing in lying))
            for zone in world.zones
            if (lying := [thing for thing in state[zone.at] if thing in loose])
        ]
        self.naming = [slot for slot, value in enumerate(state) if value and _names_any(value, loose)]

    def deal(self, chance: Chance) -> State:
        pools = {back: list(chance.shuffle(pool)) for back, pool in self.pools.items()}
        stand_ins = {
            old: pools[back].pop()
            for lying, pile_backs in self.piles
            for old, back in zip(lying, chance.shuffle(pile_backs), strict=True)
        }
        source = self.state[:]
        for slot in self.naming:
            source[slot] = _replaced(source[slot], stand_ins)
        dealt, start = source[:], self.world.start
        for old, new in stand_ins.items():
            shared = len(self.world.fields[new.type])
            for offset in range(len(self.world.fields_of(new))):
                # What happened to a card stays with its place. What is printed on it goes with the card.
                happened = offset < shared and source[old.at + offset] != start[old.at + offset]
                stays = happened or offset in (ZONE, SHOWN, OWNER)
                dealt[new.at + offset] = source[old.at + offset] if stays else start[new.at + offset]
        return dealt


def _names_any(value: object, things: set[Held]) -> bool:
    if isinstance(value, tuple):
        return any(_names_any(one, things) for one in value)
    return (value.tile if isinstance(value, Placing) else value) in things


def _replaced(value: Any, stand_ins: dict[Held, Held]) -> Any:
    if isinstance(value, tuple):
        return tuple([_replaced(one, stand_ins) for one in value])
    if isinstance(value, Placing) and isinstance(tile := stand_ins.get(value.tile), Tile):
        return Placing(tile, value.column, value.row, value.turn)
    return stand_ins.get(value, value)
