"""Makes up the start of the present turn from what one seat knows: all that it cannot see is dealt afresh."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from rulerun.bots.card_tracking import CardGuess, Pile
from rulerun.bots.policies import Rng, hinted_policy
from rulerun.engine.chance import Chance
from rulerun.engine.faults import FAULTS, explain
from rulerun.engine.game import Game
from rulerun.engine.runtime import Policy, Runtime
from rulerun.engine.seats.narration import Narrator
from rulerun.engine.seats.observations import Held, observed
from rulerun.engine.seats.visibility import face_up, hides_from
from rulerun.engine.things import LAID, OWNER, SHOWN, TURN, ZONE, Card, Die, Kind, Placing, Player, Tile, Zone
from rulerun.engine.turns import play_on
from rulerun.engine.world import State, World, owner_of

SECRET_TURNS = 30  # the longest game that is played only to supply values for hidden state
_FACE_DOWN: dict[str, Held] = {"card": Card("", "", kind=Kind("", "")), "tile": Tile("", "", kind=Kind("", ""))}


class Dealer:
    """Only `__init__` reads the true game. `work` is the steps of the games that were played to borrow from."""

    def __init__(self, game: Game, seat: Player, rng: Rng) -> None:
        self._setting, self._seat, self._rng = game.setting, seat, rng
        self._world = world = game.setting.program.world
        self._chance, self.work = Chance(0), 0
        self._chance.next = rng
        state = self._known = game.history[-1].state[:]
        self._face_up = in_sight(game, state, seat)
        self.hidden = {thing: None for thing in world.held() if thing not in self._face_up}  # an ordered set
        self._sizes = Counter[Pile]((state[thing.at + ZONE], thing.type) for thing in world.held())
        self._past = (
            [
                one
                for record in game.history[1:-1]
                for one in observed(record.events, seat.id)
                if one.cards or one.kind == "move"
            ]
            if self.hidden
            else []
        )
        self._dice = hidden_dice(world, state, seat)
        self._forget()
        self._secret = list(secret_slots(world, state, seat)) if state[TURN] else []
        self._naming = [
            slot for slot in world.naming_slots if any(one is _FACE_DOWN[one.type] for one in _named(state[slot]))
        ]
        if world.cards_change:
            self._secret += [thing.at + offset for thing in self.hidden for offset in _shared_state(world, thing)]

    @property
    def is_certain(self) -> bool:
        return not self.hidden and not self._secret and not self._dice

    @property
    def has_secrets(self) -> bool:
        return bool(self._secret)

    def deal(self, retraced: State | None = None) -> State:
        """Hidden state is taken from `retraced`, or else from any other game. Raises RuleFault if that has one."""
        state = self._known[:]
        for die in self._dice:
            state[die.at] = tuple(self._chance.roll(die) for _ in state[die.at])
        if not self.hidden and not self._secret:
            return state
        assert self._setting.program.lookahead
        other = Runtime(self._setting.program.lookahead.unwatched, self._setting.players, self._chance)
        other.policies = list[Policy]([hinted_policy(self._rng)] * self._setting.players)
        over = play_on(other, 0)
        self.work += other.steps
        if self.hidden:
            self._deal_cards(state, other.state)
        if ((self._secret and not retraced) or self._naming) and not over and state[TURN] > 1:
            try:
                other.program.exports.pass_turn(other)
            except FAULTS as error:
                raise explain(error, other.program) from None
            play_on(other, min(state[TURN] - 1, SECRET_TURNS))
            self.work += other.steps * other.state[TURN]
        for slot in self._naming:
            state[slot] = self._with_stand_ins(
                state[slot], state, [other.state[one.at + ZONE] for one in _named(other.state[slot])]
            )
        for slot in self._secret:
            state[slot] = (retraced or other.state)[slot]
        return state

    def swapped(self, state: State, one: Held, other: Held) -> State:
        """A deal in which two hidden things have changed places."""
        state, names = state[:], {one: other, other: one}
        zones = {state[thing.at + ZONE] for thing in names} - {None}
        for slot in (*(zone.at for zone in zones), *self._world.naming_slots):
            state[slot] = _replaced(state[slot], lambda thing: names.get(thing, thing))
        for offset in (ZONE, OWNER):
            state[one.at + offset], state[other.at + offset] = state[other.at + offset], state[one.at + offset]
        return state

    def _forget(self) -> None:
        """Rubs out all that tells one hidden thing from another."""
        state, world = self._known, self._world
        for thing in self.hidden:
            slots = slice(thing.at, thing.at + len(world.fields_of(thing)))
            state[slots] = world.start[slots]
        for thing in self._face_up if state[TURN] else ():
            state[thing.at + SHOWN] = (self._seat,) if self._seat in state[thing.at + SHOWN] else ()
        for slot in (*(zone.at for zone in world.zones), *world.naming_slots) if self.hidden else ():
            state[slot] = _replaced(
                state[slot], lambda thing: _FACE_DOWN[thing.type] if thing in self.hidden else thing
            )

    def _deal_cards(self, state: State, after_set_up: State) -> None:
        guess = CardGuess(self._world, after_set_up, self._rng)
        guess.follow(self._past)
        guess.fit(self._sizes, self._face_up)
        for (zone, _), things in guess.piles.items():
            loose = [thing for thing in things if thing in self.hidden]
            for thing in loose:
                state[thing.at + ZONE], state[thing.at + OWNER] = zone, zone and zone.owner
            if zone and loose:
                # A card that was shown in a deck is known by its place there. A hand has no places.
                order = iter(self._chance.shuffle(loose))
                dealt = [next(order) if one is _FACE_DOWN[one.type] else one for one in state[zone.at]]
                state[zone.at] = tuple(dealt) if zone.seen_by == "nobody" else self._chance.shuffle(things)

    def _with_stand_ins(self, value: Any, state: State, likely: list[Zone | None]) -> Any:
        """Where state names a face-down card, it names any one: if it can, from a zone that another game suggests."""

        def stand_in(thing: Held) -> Held:
            if thing is not _FACE_DOWN[thing.type]:
                return thing
            alike = [one for one in self.hidden if one.type == thing.type]
            return self._chance.pick([one for one in alike if state[one.at + ZONE] in likely] or alike)

        return _replaced(value, stand_in)


def open_state(world: World, state: State, seat: Player) -> dict[int, object]:
    """The ruleset's state that the seat may read, by slot, but for what has to do with cards and tiles."""
    closed = {*secret_slots(world, state, seat), *world.naming_slots}
    slots = (slot for slot, thing, _ in world.declared_slots if not isinstance(thing, Card | Tile))
    return {slot: state[slot] for slot in slots if slot not in closed}


def in_sight(game: Game, state: State, seat: Player) -> dict[Held, Zone | None]:
    """What the seat can see, and where. Before the set-up that is everything, and in the box what open state names."""
    program, world = game.setting.program, game.setting.program.world
    if not state[TURN]:
        return {thing: state[thing.at + ZONE] for thing in world.held()}
    runtime = Runtime(program, game.setting.players, Chance(0))
    runtime.state, runtime.narrator = state, Narrator({}, lambda line: None, lambda race: None)
    seen = {thing for zone in world.zones for thing in face_up(runtime, seat, zone)} | set(_named(state[LAID]))
    secret = set(secret_slots(world, state, seat))
    owners = (
        {thing.at + offset: thing for thing in world.held() for offset in range(len(world.fields_of(thing)))}
        if world.naming_slots
        else {}
    )
    for slot in world.naming_slots:
        if slot not in secret and (slot not in owners or owners[slot] in seen):
            seen |= {thing for thing in _named(state[slot]) if state[thing.at + ZONE] is None}
    return {thing: state[thing.at + ZONE] for thing in world.held() if thing in seen}


def hidden_dice(world: World, state: State, seat: Player) -> list[Die]:
    return [die for die in world.secret_dice.values() if hides_from(state, seat, die)]


def secret_slots(world: World, state: State, seat: Player) -> Iterator[int]:
    """The slots of state whose `seen_by` leaves this seat out."""
    for slot, thing, field in world.declared_slots:
        if field.seen_by == "nobody" or (field.seen_by == "owner" and owner_of(state, thing) is not seat):
            yield slot


def _shared_state(world: World, thing: Held) -> list[int]:
    return [offset for offset, field in enumerate(world.fields[thing.type]) if field.type]


def _named(value: object) -> Iterator[Held]:
    if isinstance(value, tuple):
        for one in value:
            yield from _named(one)
    elif isinstance(thing := value.tile if isinstance(value, Placing) else value, Card | Tile):
        yield thing


def _replaced(value: Any, stand_in: Callable[[Held], Any]) -> Any:
    if isinstance(value, tuple):
        return tuple([_replaced(one, stand_in) for one in value])
    if isinstance(value, Placing):
        return Placing(stand_in(value.tile), value.column, value.row, value.turn)
    return stand_in(value) if isinstance(value, Card | Tile) else value
