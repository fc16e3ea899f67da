"""Reads a save into its rules, turns, log and result."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import get_args

from rulerun.engine.game import Input, Snapshot, TurnRecord
from rulerun.engine.seats.narration import Line, LineKind
from rulerun.engine.turns import Result
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RulesetError, UsageError, printable
from rulerun.ruleset.loader import read_bundle
from rulerun.ruleset.parsing.decoding import quoted
from rulerun.saves.records import DamagedLine, Header, JsonRecord, SaveError, at_line, damaged, parse, read_header
from rulerun.saves.save_text import SaveText
from rulerun.saves.states import StateReader

_LINE_KINDS = {kind: kind for kind in get_args(LineKind)}


def _rules(path: Path, header: Header) -> Rules:
    with at_line(path, header.line):
        try:
            rules = Rules(replace(read_bundle(header.bundle), seats=header.order))
            players = rules.count(len(header.seats))
        except UsageError as error:
            raise DamagedLine(error) from None
        except RulesetError as error:
            place = printable(f"{path}:{header.line}")
            raise SaveError(f"{place}: error[damaged-save]: the rules in this save have faults\n{error}") from None
        if set(header.seats) != set(rules.seats[:players]):
            raise DamagedLine(f"the seats must be {', '.join(rules.seats[:players])}")
    return rules


class ParsedSave:
    """The game that a save holds, without the moves that were undone."""

    def __init__(self, text: SaveText) -> None:
        self.path = text.path
        lines = text.lines()
        self.header = read_header(text.path, *next(lines))
        self.rules = _rules(text.path, self.header)
        self.seats = {seat: self.header.seats[seat] for seat in self.rules.seats[: len(self.header.seats)]}
        self.turns: list[TurnRecord] = []
        self.lines: list[Line] = []
        self.result: Result | None = None
        self.last_state: Snapshot | None = None  # of a finished game
        self._states = StateReader(self.rules.world, len(self.seats))
        for number, line in lines:
            try:
                self._take(parse(line))
            except DamagedLine as damage:
                raise damaged(text.path, number, damage) from None

    def _take(self, record: JsonRecord) -> None:
        keys = record.entries
        if self.result and "undo" not in keys:
            raise DamagedLine("the game is over, and only an undo can follow")
        if "turn" in keys:
            self._turn(record)
        elif not self.turns:
            raise DamagedLine("the first turn must begin here")
        elif "input" in keys:
            seat, luck = record.text_or_none("seat"), (record.count("position"), record.count("reveals"))
            answer, question = record.get("input", str), record.get("question", str)
            follows = "follows" in keys and record.get("follows", bool)
            given = Input(None if seat is None else self._seat(seat), answer, question, luck, follows)
            self.turns[-1].inputs.append(given)
        elif "chance" in keys:
            outcome = keys.get("outcome")
            if type(outcome) not in (int, str):
                outcome = record.list_of("outcome", str)
            self.turns[-1].outcomes.append((record.get("chance", str), outcome))
        elif "line" in keys:
            self._line(record)
        elif "undo" in keys:
            self._undo(record)
        elif "result" in keys:
            self._result(record)
        else:
            raise DamagedLine("this line is not a turn, input, chance, line, undo or result")

    def _turn(self, record: JsonRecord) -> None:
        if (turn := len(self.turns)) != record.get("turn", int):
            raise DamagedLine(f"turn {turn} must come next")
        state = self._states.read(record.get("state", dict), turn)
        self.turns.append(TurnRecord(state, record.count("position"), len(self.lines), reveals=record.count("reveals")))

    def _line(self, record: JsonRecord) -> None:
        if (kind := _LINE_KINDS.get(record.get("kind", str))) is None:
            raise DamagedLine(f"'kind' must be one of {', '.join(_LINE_KINDS)}")
        private = {self._seat(seat): text for seat, text in record.mapping_of("private", str).items()}
        text, rule, place = record.text_or_none("line"), record.get("rule", str, ""), record.get("place", str, "")
        seeing = (
            tuple(map(self._seat, record.list_of("rule_seen_by", str))) if "rule_seen_by" in record.entries else None
        )
        self.lines.append(Line(len(self.turns) - 1, kind, text, rule, place, private, seeing))

    def _undo(self, record: JsonRecord) -> None:
        turn = record.count("undo", len(self.turns) - 1)
        kept = self.turns[turn]
        end = self.turns[turn + 1].lines if turn + 1 < len(self.turns) else len(self.lines)
        del self.lines[kept.lines + record.count("lines", end - kept.lines) :]
        del kept.inputs[record.count("inputs", len(kept.inputs)) :]
        del kept.outcomes[record.count("outcomes", len(kept.outcomes)) :]
        del self.turns[turn + 1 :]
        self._states.keep(turn + 1)
        self.result = self.last_state = None

    def _result(self, record: JsonRecord) -> None:
        result = record.part("result")
        winners = tuple(map(self._seat, result.list_of("winners", str)))
        scores = {self._seat(seat): score for seat, score in result.mapping_of("scores", int).items()}
        if len(scores) != len(self.seats):
            raise DamagedLine("'scores' must have one for each seat")
        self.result = Result(winners, result.get("reason", str), scores)
        self.last_state = self._states.read(record.get("state", dict), len(self.turns) - 1)

    def _seat(self, seat: str) -> str:
        if seat not in self.seats:
            raise DamagedLine(f"there is no seat {quoted(seat)} in this game")
        return seat
