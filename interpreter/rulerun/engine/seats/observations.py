"""Records who saw what: for each move, answer, outcome and line of the log, what each seat observed of it.

Two games that differ only in what a seat has not observed give that seat the same observations.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rulerun.engine.chance import PICK, SHUFFLE, Outcome
from rulerun.engine.runtime import Ask, Runtime
from rulerun.engine.seats.narration import Line
from rulerun.engine.seats.visibility import can_see, face_up, sees, sees_die
from rulerun.engine.things import SHOWN, ZONE, Card, Die, Piece, Placing, Player, Tile, Zone

Held = Card | Tile
Kind = Literal["move", "show", "place", "roll", "chance", "faces", "question", "answer", "unsealed", "line"]


class Observation(NamedTuple):
    """`cards` are the cards and tiles whose faces it shows, each with the zone that it is in or comes from.

    | kind | facts |
    |---|---|
    | move | the zones from and to, where None is the box or the map; whether it is a card or a tile |
    | place | a piece and its space, or a placing |
    | roll, chance | the die, or PICK or SHUFFLE; what came of it, or None for a hidden die |
    | faces | a die that is shown, and its faces |
    | question | its name, and how many answers it has. The cards are those that the chooser alone may see |
    | answer | the seat, or None for a race's own; the answer |
    | unsealed | none: all answers to a sealed question are in |
    | line | its text |
    """

    kind: Kind
    facts: tuple[Any, ...] = ()
    cards: tuple[tuple[Zone | None, Held], ...] = ()


class Event(NamedTuple):
    """`public` is what a seat observes unless `private` has more for it. It is None if that is nothing at all.

    If it brings a card or a tile into anybody's sight, `unknown_to` has the seats that could not see that before.
    """

    public: Observation | None
    private: Mapping[str, Observation]
    unknown_to: tuple[str, ...] = ()

    def observed_by(self, seat: str | None) -> Observation | None:
        return self.private.get(seat or "", self.public)

    @property
    def is_input(self) -> bool:
        return any(one and one.kind == "answer" for one in (self.public, *self.private.values()))


def observed(events: Iterable[Event], seat: str | None) -> list[Observation]:
    return [found for event in events if (found := event.observed_by(seat))]


class Recorder:
    """Makes an event of each thing that happens in a watched game. It works out only what `seats` observe."""

    def __init__(self, runtime: Runtime, seats: Sequence[Player], record: Callable[[Event], None]) -> None:
        self._runtime, self._seats, self._record = runtime, seats, record
        self._secret_zones = [zone for zone in runtime.program.world.zones if zone.seen_by != "everyone"]

    def moving(self, thing: Held, to: Zone | None) -> None:
        """All see that something moves. Those who see it where it lies, or where it goes, see what it is."""
        runtime = self._runtime
        left, shown = runtime.state[thing.at + ZONE], runtime.state[thing.at + SHOWN]
        facts, knew, sees_it = (left, to, thing.type), [], []
        with runtime.looking():
            on_map = left is None and isinstance(thing, Tile) and runtime.program.exports.placing(runtime, thing)
            for who in self._seats:
                if on_map or who in shown or (left and sees(runtime, who, left)):
                    knew.append(who.id)
                elif to and sees(runtime, who, to):
                    sees_it.append(who.id)
        known = Observation("move", facts, ((left, thing),))
        # Whatever is in no zone is face up, and the rules may name it.
        unknown_to = self._reveal(knew, sees_it if to else [who.id for who in self._seats]) if left else ()
        self._record(Event(Observation("move", facts), dict.fromkeys(knew + sees_it, known), unknown_to))

    def shown(self, thing: Held, to: Sequence[Player]) -> None:
        """Is called before it is shown."""
        runtime, seats, knew = self._runtime, [who.id for who in to], []
        with runtime.looking():
            knew += [who.id for who in self._seats if can_see(runtime, who, thing)]
        known = Observation("show", (), ((runtime.state[thing.at + ZONE], thing),))
        self._record(Event(None, dict.fromkeys(seats, known), self._reveal(knew, seats)))

    def placed(self, thing: Piece | Placing) -> None:
        if isinstance(thing, Piece):
            self._record(Event(Observation("place", (thing, self._runtime.state[thing.at])), {}))
        else:
            self._record(Event(Observation("place", (thing,), ((None, thing.tile),)), {}))

    def chanced(self, outcome: Outcome) -> None:
        """All see that a die is rolled. Nobody sees a pick or a shuffle but by what the rules then do."""
        if (die := self._runtime.program.world.secret_dice.get(outcome[0])) is None:
            self._record(Event(None if outcome[0] in (PICK, SHUFFLE) else Observation("roll", outcome), {}))
        else:
            owner = {die.owner.id: Observation("roll", outcome)} if die.owner and die.seen_by == "owner" else {}
            self._record(Event(Observation("roll", (die.id, None)), owner))

    def faces_shown(self, die: Die, to: Sequence[Player]) -> None:
        """Is called before it is shown, with those who do not see it yet."""
        if faces := self._runtime.state[die.at]:
            seats, knew = [who.id for who in to], [who.id for who in self._seats if sees_die(self._runtime, who, die)]
            known = Observation("faces", (die.id, faces))
            self._record(Event(None, dict.fromkeys(seats, known), self._reveal(knew, seats)))

    def unsealed(self) -> None:
        self._runtime.reveals += 1
        self._record(Event(Observation("unsealed"), {}, tuple(who.id for who in self._seats)))

    def asked(self, ask: Ask) -> None:
        if ask.chooser not in self._seats:
            return
        cards: list[tuple[Zone | None, Held]] = []
        with self._runtime.looking():
            for zone in self._secret_zones:
                cards += [(zone, one) for one in face_up(self._runtime, ask.chooser, zone)]
        self._record(Event(None, {ask.chooser.id: Observation("question", (ask.site.name, ask.size), tuple(cards))}))

    def answered(self, seat: str | None, answer: str, in_race: bool) -> None:
        """A race is run in the open. Any other answer is known to others only by what the rules then do."""
        known = Observation("answer", (seat, answer))
        self._record(Event(known, {}) if in_race or seat is None else Event(None, {seat: known}))

    def said(self, line: Line) -> None:
        if line.kind == "say":
            public = None if line.text is None else Observation("line", (line.text,))
            self._record(Event(public, {seat: Observation("line", (text,)) for seat, text in line.private.items()}))

    def _reveal(self, knew: Collection[str], knows: Collection[str]) -> tuple[str, ...]:
        """If a face has come into somebody's sight, gives the seats that could not see it before."""
        if all(seat in knew for seat in knows):
            return ()
        self._runtime.reveals += 1
        return tuple(who.id for who in self._seats if who.id not in knew)
