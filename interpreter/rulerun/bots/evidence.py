"""Cuts the record of the present turn down to what one seat can know of it.

The engine does not say which answers and outcomes are public, so that is found by trial: if the turn would have looked
the same to the seat with another answer, pick or order, the true one is forgotten.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from rulerun.bots.turn_replay import AskedAt, Mismatch, Observation, TurnReplay, TurnScript
from rulerun.engine.asking import Race
from rulerun.engine.chance import PICK, SHUFFLE, Outcome, name_of
from rulerun.engine.game import Setting, TurnRecord
from rulerun.engine.narration import Line
from rulerun.engine.program import OFFERS
from rulerun.engine.questions import PASS, answer_names
from rulerun.engine.runtime import Ask
from rulerun.engine.things import SHOWN, ZONE, Card, Placing, Player, Tile
from rulerun.engine.visibility import sees

FEW = 12  # An answer counts as public once this many others would each have been noticed.
MANY = 100  # One that is not public is narrowed down by trial only among this many.


@dataclass(frozen=True)
class Evidence:
    """`unseen` are the cards and tiles that stayed face down all turn. A `certain` script leaves nothing open."""

    script: TurnScript
    seen: Observation
    unseen: frozenset[Card | Tile]
    certain: bool


class Answered(NamedTuple):
    """Somebody else's answer. `among` has, for each answer that they had, the thing that it was about."""

    moment: AskedAt
    answer: str
    among: dict[str, object]
    offer: bool


class TrueReplay(TurnReplay):
    """Replays the turn as it truly went, and notes when each card was last face up."""

    def __init__(self, setting: Setting, seat: Player, record: TurnRecord) -> None:
        self.outcomes = tuple((source, (value,) if source == PICK else value) for source, value in record.outcomes)
        super().__init__(setting, seat, record.state, TurnScript(outcomes=self.outcomes), count().__next__, None)
        self.inputs = iter(record.inputs)
        self.own: list[str] = []
        self.races: list[Player | str] = []
        self.answered: list[Answered] = []
        self.last_seen: dict[Card | Tile, int] = {}  # by how many outcomes there had been
        self._look()

    def on_line(self, line: Line) -> None:
        super().on_line(line)
        self._look()

    def reply(self, asked: Ask | Race) -> int | Player | str | None:
        self._look()
        if (given := next(self.inputs, None)) is None:
            if isinstance(asked, Race) or asked.chooser is not self.seat:
                raise Mismatch
            return None
        if isinstance(asked, Race):
            self.races.append(next((one for one in asked.racing if one.id == given.seat), given.answer))
            return self.races[-1]
        if given.answer not in (names := answer_names(asked)):
            raise Mismatch
        if asked.chooser is self.seat:
            self.own.append(given.answer)
            self.answers_given += 1
        elif asked.site is not OFFERS or given.answer != PASS:
            about = [*asked.options, *(opening.card for opening in asked.openings), None]
            among = dict(zip(names, about, strict=False))
            self.answered.append(Answered(self.moment(asked), given.answer, among, asked.site is OFFERS))
        return names.index(given.answer)

    def _look(self) -> None:
        runtime, world, now = self.runtime, self.runtime.program.world, len(self.chance.given)
        with runtime.uncharged():
            seen_into = [zone for zone in world.zones if runtime.state[zone.at] and sees(runtime, self.seat, zone)]
        open_zones = {None, *seen_into}
        for things in (world.cards, world.tiles):
            for thing in things:
                if runtime.state[thing.at + ZONE] in open_zones or self.seat in runtime.state[thing.at + SHOWN]:
                    self.last_seen[thing] = now


class EvidenceFinder:
    """Tries other versions of the turn on its true start, to learn which the seat could tell apart."""

    def __init__(self, setting: Setting, seat: Player, record: TurnRecord) -> None:
        """Raises Mismatch if the record does not lead to a question for this seat."""
        self.setting, self.seat, self.record = setting, seat, record
        true_replay = self.true_replay = TrueReplay(setting, seat, record)
        self.seen = true_replay.run()
        if len(true_replay.chance.given) != len(true_replay.outcomes):
            raise Mismatch
        world = setting.program.world
        held: list[Card | Tile] = [*world.cards, *world.tiles]
        self.unseen = frozenset(thing for thing in held if thing not in true_replay.last_seen)
        others = tuple((one.moment, (one.answer,)) for one in true_replay.answered)
        self.truth = TurnScript(tuple(true_replay.own), others, tuple(true_replay.races), true_replay.outcomes)

    def evidence(self) -> Evidence:
        answers = [(one.moment, self._answers(index, one)) for index, one in enumerate(self.true_replay.answered)]
        script = replace(
            self.truth,
            others=tuple((moment, possible) for moment, possible in answers if possible is not None),
            outcomes=tuple(self._outcomes()),
        )
        return Evidence(script, self.seen, self.unseen, script == self.truth and not self.unseen)

    def _unnoticed(self, script: TurnScript) -> bool:
        return TurnReplay(self.setting, self.seat, self.record.state, script, count().__next__, self.seen).fits()

    def _is_unseen(self, thing: object) -> bool:
        if isinstance(thing, tuple):
            return any(map(self._is_unseen, thing))
        return (thing.tile if isinstance(thing, Placing) else thing) in self.unseen

    def _narrowed(self, true: str, among: dict[str, object], unnoticed: Callable[[str], bool]) -> tuple[str, ...]:
        """The names that it may have been, or none to allow any. A list never names an unseen card."""
        if self._is_unseen(among[true]):
            return ()
        rivals = [name for name in among if name != true]
        if not any(map(unnoticed, rivals[:: 1 + len(rivals) // (FEW + 1)])):
            return (true,)
        found = tuple(name for name in among if name == true or len(among) > MANY or unnoticed(name))
        return () if len(found) == len(among) or any(self._is_unseen(among[name]) for name in found) else found

    def _answers(self, index: int, given: Answered) -> tuple[str, ...] | None:
        """What they may have answered; None for an offer that may as well have been passed."""
        before, after = self.truth.others[:index], self.truth.others[index + 1 :]

        def unnoticed(name: str) -> bool:
            return self._unnoticed(replace(self.truth, others=(*before, (given.moment, (name,)), *after)))

        return None if given.offer and unnoticed(PASS) else self._narrowed(given.answer, given.among, unnoticed)

    def _outcomes(self) -> Iterator[Outcome]:
        """Dice are rolled in the open."""
        for index, (source, value) in enumerate(self.truth.outcomes):
            if source == PICK:
                yield source, self._picks(index, *value)
            else:
                yield source, self._known_order(index) if source == SHUFFLE else value

    def _unnoticed_outcome(self, index: int, value: object) -> bool:
        outcomes = list(self.truth.outcomes)
        outcomes[index] = outcomes[index][0], value
        return self._unnoticed(replace(self.truth, outcomes=tuple(outcomes)))

    def _picks(self, index: int, picked: str) -> tuple[str, ...]:
        among = {name_of(item): item for item in self.true_replay.chance.picked_from[index]}
        return self._narrowed(picked, among, lambda name: self._unnoticed_outcome(index, (name,)))

    def _known_order(self, index: int) -> list[str | None]:
        """An item keeps its place only if it has been seen since, and a swap with another would have been noticed."""
        pile = self.true_replay.chance.given[index]
        names = [name_of(item) for item in pile]
        free = [
            place
            for place, item in enumerate(pile)
            if isinstance(item, Card | Tile) and self.true_replay.last_seen.get(item, 0) <= index
        ]
        for place in (place for place in range(len(pile)) if place not in free):
            near = range(len(pile)) if len(pile) <= FEW else (*free[-1:], (place + 1) % len(pile), place - 1)
            for other in near:
                swapped = names[:]
                swapped[place], swapped[other] = names[other], names[place]
                if swapped != names and self._unnoticed_outcome(index, swapped):
                    free.append(place)
                    break
        return [None if place in free else name for place, name in enumerate(names)]
