"""Who can see a card, a tile or the face of a die."""

from __future__ import annotations

from rulerun.engine.runtime import Runtime
from rulerun.engine.things import SHOWN, Card, Die, Player, Tile, Zone
from rulerun.engine.world import State


def sees(runtime: Runtime, who: Player, zone: Zone) -> bool:
    exports = runtime.program.exports
    return bool((exports.sees_cards if zone.holds == "card" else exports.sees_tiles)(runtime, who, zone))


def face_up(runtime: Runtime, who: Player | None, zone: Zone) -> list[Card | Tile]:
    """All in the zone that `can_see` holds of."""
    blind = [player for player in (runtime.players if who is None else (who,)) if not sees(runtime, player, zone)]
    holds = runtime.state[zone.at]
    for player in blind:
        holds = [thing for thing in holds if player in runtime.state[thing.at + SHOWN]]
    return list(holds)


def can_see(runtime: Runtime, who: Player | None, thing: object) -> bool:
    """Whether it is face up for a seat. With no seat: whether it is face up for all."""
    if not isinstance(thing, Card | Tile):
        return True
    exports = runtime.program.exports
    is_face_up = exports.card_is_face_up if isinstance(thing, Card) else exports.tile_is_face_up
    return all(is_face_up(runtime, player, thing) for player in (runtime.players if who is None else (who,)))


def sees_die(runtime: Runtime, who: Player | None, die: Die) -> bool:
    """With no seat: whether all do."""
    return not any(hides_from(runtime.state, player, die) for player in (runtime.players if who is None else (who,)))


def hides_from(state: State, who: Player, die: Die) -> bool:
    """A die that shows no face hides nothing."""
    if die.seen_by == "everyone" or (die.seen_by == "owner" and die.owner is who):
        return False
    return bool(state[die.at]) and who not in state[die.at + SHOWN]
