"""Begins a game that is saved as it goes, or resumes one from its save."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path

from rulerun.engine.game import Game, Input, Setting, Watcher
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RuleFault, UsageError, printable
from rulerun.saves.folder import fresh_path
from rulerun.saves.journal import Journal, open_locked
from rulerun.saves.records import Header, Seat, json_line
from rulerun.saves.save_reader import ParsedSave
from rulerun.saves.save_text import SaveText, require_file
from rulerun.saves.save_writer import SaveWriter


@dataclass
class AutosavedGame:
    """A game and the save that it is written to. No other can write that save until this one is closed."""

    game: Game
    rules: Rules
    seats: dict[str, Seat]
    _journal: Journal = field(repr=False)

    @property
    def path(self) -> Path:
        return self._journal.path

    @property
    def seed(self) -> int:
        return self.game.setting.seed

    @property
    def saved(self) -> bool:
        """False while part of the game could not be written."""
        return self._journal.saved

    def take_notices(self) -> list[str]:
        """What the players should be told about the save. Each notice is given once."""
        notices, self._journal.notices = self._journal.notices, []
        return notices

    def close(self) -> None:
        self._journal.close()

    def __enter__(self) -> AutosavedGame:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def begin(
    rules: Rules,
    seats: Mapping[str, Seat],
    seed: int | None = None,
    path: str | Path | None = None,
    watchers: Iterable[Watcher] = (),
    trace: bool = False,
    stepwise: bool = False,
) -> AutosavedGame:
    """Starts a game, saved to `path` or else in the saves folder. Chosen seats need `Rules.seated`."""
    order = rules.seats[: rules.count(len(seats))]
    if set(seats) != set(order):
        raise UsageError(f"the seats for {len(order)} players are {', '.join(order)}")
    seated = {seat: replace(seats[seat], name=printable(seats[seat].name)) for seat in order}
    seed = secrets.randbits(63) if seed is None else seed
    header = Header(rules.name, seated, seed, rules.document.bundle, order if rules.document.seats else ())
    journal = Journal(fresh_path(rules.name), numbered=True) if path is None else Journal.new(Path(path))
    journal.add(json_line(header.entries()))
    with ExitStack() as on_failure:
        on_failure.callback(journal.discard)
        game = rules.start(len(order), seed, [SaveWriter(journal), *watchers], header.names, trace, stepwise)
        journal.write(sync=True)
        on_failure.pop_all()
    journal.notices += rules.seat_order.notes() if header.order else []
    return AutosavedGame(game, rules, seated, journal)


def resume(
    path: str | Path, watchers: Iterable[Watcher] = (), trace: bool = False, stepwise: bool = False
) -> AutosavedGame:
    """Goes on from where the save ends. The watchers are told only of what happens from then on."""
    path = Path(path)
    require_file(path)
    file = open_locked(path)
    with ExitStack() as on_failure:
        if file:
            on_failure.callback(file.close)
        text = SaveText(path)
        parsed = ParsedSave(text)
        header, rules = parsed.header, parsed.rules
        game, notices = _restore(
            parsed, Setting(rules.watched, len(parsed.seats), header.seed, header.names, trace, stepwise)
        )
        journal = Journal.after(text, file) if file else _copy(text, rules.name)
        writer = SaveWriter(journal, parsed.turns, parsed.lines, parsed.result)
        writer.follow(game, sync=True)
        on_failure.pop_all()
    if not file and journal.saved:
        notices.append(printable(f"{path} cannot be written to, so the game goes on in {journal.path}."))
    if text.truncated:
        notices.insert(0, "The last line of the save was cut short; the game goes on from the line before it.")
    journal.notices[:0] = notices
    game.watchers = [writer, *watchers]
    return AutosavedGame(game, rules, parsed.seats, journal)


def _copy(text: SaveText, title: str) -> Journal:
    """Leaves out any line that has been added since `text` was read."""
    journal, last = Journal(fresh_path(title), numbered=True), text.line_count
    for _, line in takewhile(lambda one: one[0] <= last, SaveText(text.path).lines()):
        journal.add(f"{line}\n")
    return journal


def _restore(parsed: ParsedSave, setting: Setting) -> tuple[Game, list[str]]:
    if not parsed.turns:
        return Game(setting), []
    last = len(parsed.turns) - 1
    try:
        if game := _replayed(parsed, setting, last, len(parsed.turns[last].inputs)):
            return game, []
        game = _replayed(parsed, setting, last, 0)
        notice = f"The saved moves of turn {last} no longer fit the rules, so that turn starts again."
    except RuleFault as fault:
        # The same answers would meet the same fault at every resume, so the last one is taken back.
        turn = max((turn for turn, record in enumerate(parsed.turns) if record.inputs), default=None)
        if turn is None or not (game := _replayed(parsed, setting, turn, _last_move(parsed.turns[turn].inputs))):
            raise
        where, what = fault.diagnostic.place, fault.diagnostic.message
        notice = printable(f"The last move was taken back, since it led to a fault in the rules ({where}: {what}).")
    assert game is not None
    return game, [notice]


def _last_move(inputs: Sequence[Input]) -> int:
    return max((place for place, given in enumerate(inputs) if not given.follows), default=0)


def _replayed(parsed: ParsedSave, setting: Setting, turn: int, inputs: int) -> Game | None:
    """The game after the first inputs of this turn, or None if they are not answers to the questions that come."""
    record = replace(parsed.turns[turn], inputs=parsed.turns[turn].inputs[:inputs])
    try:
        game = Game(setting, [Watcher()], [*parsed.turns[:turn], record], parsed.lines)
    except UsageError:
        return None
    if game.history[turn].inputs != record.inputs:
        return None
    if game.between_turns and game.turn == turn and len(parsed.lines) > record.lines:
        game.begin_turn()
    game.chance.script.clear()
    return game
