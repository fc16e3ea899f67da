"""Writes to a journal whatever has happened in a game and is not yet there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict

from rulerun.engine.chance import Outcome
from rulerun.engine.game import Game, Input, TurnRecord, Watcher
from rulerun.engine.seats.narration import Line
from rulerun.engine.turns import Result
from rulerun.saves.journal import Journal
from rulerun.saves.records import json_line
from rulerun.saves.states import changes


def _shared(one: Sequence[object], other: Sequence[object]) -> int:
    """How many items the two have in common at the start."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (left, right) in pairs if left != right), min(len(one), len(other)))


class SaveWriter(Watcher):
    """Compares the game with what is written, since a turn that is replayed sends watchers no events."""

    def __init__(
        self,
        journal: Journal,
        turns: Sequence[TurnRecord] = (),
        lines: Sequence[Line] = (),
        result: Result | None = None,
    ) -> None:
        self.journal = journal
        self.turns, self.lines, self.result = list(turns), list(lines), result
        self.inputs, self.outcomes = (len(turns[-1].inputs), len(turns[-1].outcomes)) if turns else (0, 0)

    def turn_began(self, game: Game, record: TurnRecord) -> None:
        self.follow(game)

    def said(self, game: Game, line: Line) -> None:
        self.follow(game)

    def chanced(self, game: Game, outcome: Outcome) -> None:
        self.follow(game)

    def answered(self, game: Game, given: Input) -> None:
        self.follow(game, sync=True)

    def undone(self, game: Game) -> None:
        self.follow(game, sync=True)

    def ended(self, game: Game, result: Result) -> None:
        self.follow(game, sync=True)

    def follow(self, game: Game, sync: bool = False) -> None:
        self._go_back(game)
        world, history = game.setting.program.world, game.history
        for turn in range(max(0, len(self.turns) - 1), len(history)):
            record = history[turn]
            if turn == len(self.turns):
                state = changes(world, history[turn - 1].state if turn else world.start, record.state)
                self._add(turn=turn, position=record.position, reveals=record.reveals, state=state)
                self.turns.append(record)
                self.inputs = self.outcomes = 0
            self._add_events(record)
            end = history[turn + 1].lines if turn + 1 < len(history) else None
            for line in game.lines[len(self.lines) : end]:
                details: dict[str, object] = {"rule": line.rule, "place": line.place, "private": line.private}
                details = {key: value for key, value in details.items() if value}
                details |= {} if line.rule_seen_by is None else {"rule_seen_by": line.rule_seen_by}
                self._add(line=line.text, kind=line.kind, **details)
                self.lines.append(line)
        if game.result and not self.result:
            self._add(result=asdict(game.result), state=changes(world, history[-1].state, game.runtime.state))
            self.result = game.result
        self.journal.write(sync)

    def _add_events(self, record: TurnRecord) -> None:
        for given in record.inputs[self.inputs :]:
            position, reveals = given.progress
            more = {"position": position, "reveals": reveals, **({"follows": True} if given.follows else {})}
            self._add(input=given.answer, seat=given.seat, question=given.question, **more)
            self.inputs += 1
        for source, outcome in record.outcomes[self.outcomes :]:
            self._add(chance=source, outcome=outcome)
            self.outcomes += 1

    def _go_back(self, game: Game) -> None:
        """A turn that was replayed has a new record. Whatever of the old one did not come out the same is undone."""
        history, turn = game.history, len(self.turns)
        while turn and (turn > len(history) or history[turn - 1] is not self.turns[turn - 1]):
            turn -= 1
        if turn == len(self.turns):
            return
        old, new = self.turns[turn], history[turn]
        end = history[turn + 1].lines if turn + 1 < len(history) else None
        old_end = self.turns[turn + 1].lines if turn + 1 < len(self.turns) else None
        lines = _shared(self.lines[old.lines : old_end], game.lines[old.lines : end])
        self.inputs, self.outcomes = _shared(old.inputs, new.inputs), _shared(old.outcomes, new.outcomes)
        written = (len(self.turns), len(old.inputs), len(old.outcomes), len(self.lines))
        kept = (turn + 1, self.inputs, self.outcomes, old.lines + lines)
        if kept != written or (self.result and self.result != game.result):
            self._add(undo=turn, inputs=self.inputs, outcomes=self.outcomes, lines=lines)
            self.result = None
        self.turns[turn:] = [new]
        del self.lines[old.lines + lines :]

    def _add(self, **entries: object) -> None:
        try:
            self.journal.add(json_line(entries))
        except ValueError:  # Python neither writes nor reads a number of thousands of digits.
            self.journal.give_up("a number in it has too many digits")
