"""Begins a game that is saved as it goes, and takes one up again from its save."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulerun.engine.game import Game, Setting, Watcher
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RuleFault, UsageError, printable
from rulerun.saves.folder import fresh_path
from rulerun.saves.journal import Journal, claim
from rulerun.saves.records import Header, Seat, spell
from rulerun.saves.save_reader import Story
from rulerun.saves.save_text import Page, read_page, require_file
from rulerun.saves.save_writer import Scribe


@dataclass
class Sitting:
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

    def __enter__(self) -> Sitting:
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
) -> Sitting:
    """Starts a game, saved to `path` or else in the saves folder."""
    order = rules.seats[: rules.count(len(seats))]
    if set(seats) != set(order):
        raise UsageError(f"the seats for {len(order)} players are {', '.join(order)}")
    seated = {seat: replace(seats[seat], name=printable(seats[seat].name)) for seat in order}
    seed = secrets.randbits(63) if seed is None else seed
    header = Header(rules.name, seated, seed, rules.document.bundle)
    journal = Journal(fresh_path(rules.name), numbered=True) if path is None else Journal.new(Path(path))
    journal.add(spell(header.entries()))
    with ExitStack() as on_failure:
        on_failure.callback(journal.close)
        game = rules.start(len(order), seed, [Scribe(journal), *watchers], header.names, trace, stepwise)
        journal.write(firmly=True)
        on_failure.pop_all()
    return Sitting(game, rules, seated, journal)


def resume(path: str | Path, watchers: Iterable[Watcher] = (), trace: bool = False, stepwise: bool = False) -> Sitting:
    """Goes on from where the save ends. The watchers are told only of what happens from then on."""
    path = Path(path)
    require_file(path)
    file = claim(path)
    with ExitStack() as on_failure:
        if file:
            on_failure.callback(file.close)
        page = read_page(path)
        story = Story(page)
        header, rules = story.header, story.rules
        game, notices = _take_up(
            story, Setting(rules.watched, len(story.seats), header.seed, header.names, trace, stepwise)
        )
        journal = Journal.after(page, file) if file else _copy(page, rules.name)
        scribe = Scribe(journal, story.turns, story.lines, story.result)
        scribe.follow(game, firmly=True)
        on_failure.pop_all()
    if not file and journal.saved:
        notices.append(printable(f"{path} cannot be written to, so the game goes on in {journal.path}."))
    if page.torn:
        notices.insert(0, "The last line of the save was cut short; the game goes on from the line before it.")
    journal.notices[:0] = notices
    game.watchers = [scribe, *watchers]
    return Sitting(game, rules, story.seats, journal)


def _copy(page: Page, title: str) -> Journal:
    journal = Journal(fresh_path(title), numbered=True)
    journal.add("".join(f"{line}\n" for _, line in page.lines))
    return journal


def _take_up(story: Story, setting: Setting) -> tuple[Game, list[str]]:
    if not story.turns:
        return Game(setting), []
    last = len(story.turns) - 1
    try:
        if game := _replayed(story, setting, last, len(story.turns[last].inputs)):
            return game, []
        game = _replayed(story, setting, last, 0)
        notice = f"The saved moves of turn {last} no longer fit the rules, so that turn starts again."
    except RuleFault as fault:
        # The same answers would meet the same fault at every resume, so the last one is taken back.
        turn = max((turn for turn, record in enumerate(story.turns) if record.inputs), default=None)
        if turn is None or not (game := _replayed(story, setting, turn, len(story.turns[turn].inputs) - 1)):
            raise
        where, what = fault.diagnostic.place, fault.diagnostic.message
        notice = printable(f"The last move was taken back, since it led to a fault in the rules ({where}: {what}).")
    assert game is not None
    return game, [notice]


def _replayed(story: Story, setting: Setting, turn: int, inputs: int) -> Game | None:
    """The game after the first inputs of this turn, or None if they are not answers to the questions that come."""
    record = replace(story.turns[turn], inputs=story.turns[turn].inputs[:inputs])
    try:
        game = Game(setting, (), [*story.turns[:turn], record], story.lines)
    except UsageError:
        return None
    if game.history[turn].inputs != record.inputs:
        return None
    if game.between_turns and game.turn == turn and len(story.lines) > record.lines:
        game.begin_turn()
    game.chance.script.clear()
    return game
