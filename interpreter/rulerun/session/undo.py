"""Finds the choice that an undo would take back, and judges whether that is fair.

It is fair if the chooser has learned nothing since. Chance and cards are in the game's record. For the rest, such as a
"higher" or a "go fish", the same moves are made in games whose secrets differ, and must look the same to the chooser.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from rulerun.bots.dealing import hidden_dice, in_sight, secret_slots
from rulerun.engine.asking import HURRY, TRY
from rulerun.engine.chance import PICK, SHUFFLE
from rulerun.engine.game import Game, Input
from rulerun.engine.program import OFFERS
from rulerun.engine.runtime import Ask
from rulerun.engine.seats.observations import Held, observed
from rulerun.engine.seats.questions import PASS
from rulerun.engine.things import ACTIVE, OWNER, SHOWN, ZONE
from rulerun.ruleset.diagnostics import RulerunError, UsageError
from rulerun.session.screens import NotNow
from rulerun.session.seating import Seating

TWINS = 16  # games with other secrets, of each of two kinds


class Undoable(NamedTuple):
    turn: int
    place: int  # among that turn's inputs
    seat: str
    silent: bool  # nobody else knows that it was asked


def is_silent(given: Input) -> bool:
    return given.question == OFFERS.name and given.answer == PASS


def last_choice(game: Game, seats: Collection[str], turns: int | None = None) -> Undoable | None:
    """Among several seats a silent pass is skipped, since to take it back would show who had been asked."""
    for turn in islice(reversed(range(len(game.history))), turns):
        for place, given in reversed(list(enumerate(game.history[turn].inputs))):
            if given.follows or given.answer == TRY:
                continue
            if given.seat in seats and not (is_silent(given) and len(seats) > 1):
                return Undoable(turn, place, given.seat or "", is_silent(given))
    return None


def seems_fair(game: Game, seating: Seating, seats: Collection[str]) -> bool:
    """Whether to offer an undo. It goes by what these seats have observed, so that the offer tells them nothing."""
    found = last_choice(game, seats, len(game.seats) + 1) if seats else None
    if found is None or (events := game.events_since(found.turn, found.place)) is None:
        return False
    turns = range(found.turn + 1, len(game.history) - (not game.result))
    if any((seat := _active(game, turn)) not in seats and not seating.is_bot(seat) for turn in turns):
        return False
    return not any(
        seen.kind == "roll" or found.seat in event.unknown_to
        for event in events
        if (seen := event.observed_by(found.seat))
    )


def take_back(game: Game, seating: Seating, seats: Collection[str], freely: bool) -> Undoable:
    """Undoes the last choice of these seats. Unless `freely`, raises NotNow if that would not be fair."""
    if (found := last_choice(game, seats)) is None:
        raise NotNow("no-undo", "There is no choice to take back.")
    if not freely and (why := _unfair(game, seating, found)):
        raise NotNow("too-late", f"Too late to undo: {why}.")
    game.back_to(found.turn, found.place)
    return found


def _unfair(game: Game, seating: Seating, found: Undoable) -> str | None:
    if game.is_sealed(found.turn, found.place):
        return None
    events = game.events_since(found.turn, found.place) or ()
    if any(event.public and event.public.kind == "unsealed" for event in events):
        return "everyone's answers are in"
    if game.revealed_since(found.turn, found.place):
        return "there has been a roll or a revealed card since"
    since = [given for record in game.history[found.turn :] for given in record.inputs][found.place :]
    others = [given.seat for given in since if given.seat and given.seat != found.seat and not is_silent(given)]
    for seat in others:
        # What a bot does with secrets of its own is a clue to them.
        if not seating.is_bot(seat) or _holds_secrets(game, seat):
            return f"{seating.name(seat)} has moved since"
    if _taught_something(game, found, [given for given in since if given.seat == found.seat or not is_silent(given)]):
        return "what came of that choice gave a secret away"
    return None


def _holds_secrets(game: Game, seat: str) -> bool:
    own, public = game.view(seat), game.view(None)
    return (own.players, own.dice) != (public.players, public.dice)


def _active(game: Game, turn: int) -> str:
    return game.seats[0] if not turn else str(game.history[turn].state[ACTIVE].id)


def _taught_something(game: Game, found: Undoable, moves: Sequence[Input]) -> bool:
    try:
        true = _before(game, found)
        twins = list(_twins(game, found, true))
        seen = _outcome(true, found.seat, moves, game) if twins else None
    except RulerunError:
        return True
    for twin in twins:
        try:
            if _outcome(twin, found.seat, moves, game) != seen:
                return True
        except UsageError:  # With those secrets, the same moves could not have been made.
            return True
        except RulerunError:  # Those secrets are not ones that the rules can have.
            continue
    return False


def _before(game: Game, found: Undoable, seed: int | None = None) -> Game:
    """The game just before the choice. With another seed the dice fall as they did, but not picks and shuffles."""
    record, setting = game.history[found.turn], replace(game.setting, stepwise=True, trace=False)
    outcomes = [one for one in record.outcomes if seed is None or one[0] not in (PICK, SHUFFLE)]
    record = replace(record, inputs=record.inputs[: found.place], outcomes=outcomes)
    twin = Game(setting if seed is None else replace(setting, seed=seed), (), [record])
    if twin.between_turns:
        twin.begin_turn()
    return twin


def _twins(game: Game, found: Undoable, true: Game) -> Iterator[Game]:
    """Games that the chooser could not tell from the true one when they chose."""
    known = _knowledge(true, found.seat)
    for seed in range(TWINS) if any(source in (PICK, SHUFFLE) for source, _ in true.history[0].outcomes) else ():
        with suppress(RulerunError):
            if _knowledge(twin := _before(game, found, seed), found.seat) == known:
                yield twin
    for seed in range(TWINS):
        twin = _before(game, found)
        if not _change_secrets(twin, found.seat, game, Random(seed)):
            return
        with suppress(RulerunError):
            if _knowledge(twin, found.seat) == known:
                yield twin


def _change_secrets(twin: Game, seat: str, game: Game, rng: Random) -> bool:
    """Gives False if nothing is hidden from the seat."""
    world, state, player = twin.setting.program.world, twin.runtime.state, twin.player(seat)
    slots, seen = list(secret_slots(world, state, player)), in_sight(twin, state, player)
    hidden = [thing for thing in world.held() if thing not in seen]
    fields = {slot: field for slot, _, field in world.declared_slots} if slots else {}
    for slot in slots:
        if isinstance(value := state[slot], bool):
            state[slot] = rng.random() < 0.5
        elif isinstance(value, int):
            state[slot] += rng.choice((-1, 1)) * rng.choice((1, 2, 3, 10, 100, 10_000))
        elif not fields[slot].type.endswith(("card", "tile", "placing")):
            alike = [other for other in slots if fields[other] is fields[slot]]
            others = [state[rng.choice(alike)], rng.choice(game.history).state[slot], world.start[slot]]
            state[slot] = rng.choice(twin.runtime.players if fields[slot].type == "player" else others)
    for die in (dice := hidden_dice(world, state, player)):
        state[die.at] = tuple(rng.choice(die.faces) for _ in state[die.at])
    before = state[:]
    swaps: dict[Held, Held] = {}
    for kind in ("card", "tile"):
        pack = [thing for thing in hidden if thing.type == kind]
        swaps |= dict(zip(pack, rng.sample(pack, len(pack)), strict=True))
    for old, new in swaps.items():
        for offset in (ZONE, SHOWN, OWNER):
            state[new.at + offset] = before[old.at + offset]
    for zone in world.zones:
        state[zone.at] = tuple(swaps.get(thing, thing) for thing in before[zone.at])
    return bool(slots or dice or len(hidden) > 1)


def _outcome(twin: Game, seat: str, moves: Sequence[Input], game: Game) -> object:
    """What the seat knows after these moves, when the game has come as far as the true one."""
    turns = len(game.history) - twin.turn - game.between_turns
    for given in (*moves, None):
        while twin.between_turns or _is_offered(twin, seat, given):
            if not twin.between_turns:
                twin.answer(next(iter(twin.pending)), PASS)
            elif len(twin.history) < turns:
                twin.begin_turn()
            else:
                break
        if given and given.seat:
            twin.answer(given.seat, given.answer)
        elif given:
            (twin.hurry if given.answer == HURRY else twin.time_up)()
    return _knowledge(twin, seat)


def _is_offered(twin: Game, seat: str, coming: Input | None) -> bool:
    """Whether another seat has an offer that it is not about to take."""
    ask = twin.asked
    if not isinstance(ask, Ask) or ask.site is not OFFERS or ask.chooser.id == seat:
        return False
    return not (coming and coming.seat == ask.chooser.id and coming.question == OFFERS.name)


def _knowledge(twin: Game, seat: str) -> object:
    return [observed(record.events, seat) for record in twin.history], twin.view(seat)
