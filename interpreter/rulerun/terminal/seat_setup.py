"""Settles who is playing: from the flags, from plain questions, or from a form on the full screen."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulerun.bots.seating import one_each
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import UsageError, printable
from rulerun.saves import Seat
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.looks import chip, symbol
from rulerun.terminal.drawing.scene import draw_bars
from rulerun.terminal.drawing.text import BOLD, CURSOR, FAINT, KEY, PLAIN, Row, Span, head, pad, wrap
from rulerun.terminal.plain_mode import read

if TYPE_CHECKING:
    from rulerun.terminal.fullscreen.console import Console

LONGEST_NAME = 16


def from_flags(rules: Rules, players: int | None, bots: int | str | None, kinds: tuple[str, ...]) -> dict[str, Seat]:
    """`bots` is how many of the seats, the last ones, are bots. Without `players` one person joins them if one can."""
    if len(kinds) > 1 and bots is None:
        bots = len(kinds)
    if players is None and isinstance(bots, int):
        players = max(rules.min_players, min(bots + 1, rules.max_players))
    count = rules.count(len(kinds) if players is None and len(kinds) > 1 else players)
    robots = bots if isinstance(bots, int) else count if bots else 0
    if robots > count:
        raise UsageError(f"--bots {robots} is more than the {count} seats of this game")
    occupants = [None] * (count - robots) + list(one_each(kinds, robots))
    return {seat.id: Seat(seat.title, kind) for seat, kind in zip(rules.world.seats, occupants, strict=False)}


def from_questions(rules: Rules, kind: str) -> dict[str, Seat]:
    """At the end of input the defaults stand: the fewest players, of whom the first is a person."""
    fewest, most = rules.min_players, rules.max_players
    seats = from_flags(rules, fewest, fewest - 1, (kind,))
    with suppress(EOFError):
        typed = "" if fewest < most else str(most)
        while typed not in map(str, range(fewest, most + 1)):
            typed = read(f"How many players, {fewest} to {most}? [{fewest}]: ") or str(fewest)
        seats = from_flags(rules, int(typed), int(typed) - 1, (kind,))
        for seat, usual in seats.items():
            typed = read(f"Who plays {usual.name}? A name, or bot [{'bot' if usual.bot else usual.name}]: ")
            if typed:
                seats[seat] = Seat(usual.name, kind) if typed.lower() == "bot" else Seat(_tidy(typed))
    return _told_apart(seats)


def _tidy(name: str) -> str:
    return head(printable(name), LONGEST_NAME)


def _told_apart(seats: dict[str, Seat]) -> dict[str, Seat]:
    names = [seat.name for seat in seats.values()]
    return {
        seat: Seat(f"{one.name} {names[: index + 1].count(one.name)}", one.bot) if names.count(one.name) > 1 else one
        for index, (seat, one) in enumerate(seats.items())
    }


@dataclass
class SeatForm:
    """Row 0 is the number of players, and each seat has a row below it."""

    rules: Rules
    kind: str
    row: int = 0

    def __post_init__(self) -> None:
        self.seats = self.rules.world.seats[: self.rules.max_players]
        self.count = max(self.rules.min_players, min(2, len(self.seats)))
        self.names = [""] * len(self.seats)
        self.people = {0}

    async def fill(self, console: Console) -> dict[str, Seat] | None:
        """Gives None if the people leave."""
        console.show(self.draw)
        while (key := await console.key()) != "enter":
            if key == "escape" or (key == "q" and not self.row):
                return None
            self.press(key or "")
            console.show(self.draw)
        return _told_apart(
            {
                seat.id: Seat(name.strip() or seat.title) if index in self.people else Seat(seat.title, self.kind)
                for index, (seat, name) in enumerate(zip(self.seats[: self.count], self.names, strict=False))
            }
        )

    def press(self, key: str) -> None:
        index = self.row - 1
        if key in ("up", "backtab", "down", "tab"):
            self.row = (self.row + (1 if key in ("down", "tab") else -1)) % (self.count + 1)
        elif not self.row:
            wanted = int(key) if key.isdecimal() else self.count + {"left": -1, "right": 1}.get(key, 0)
            self.count = max(self.rules.min_players, min(wanted, self.rules.max_players))
        elif key in ("left", "right"):
            self.people ^= {index}
        elif key == "backspace":
            self.names[index] = self.names[index][:-1]
        elif len(key) == 1 and key.isprintable():
            self.names[index] = _tidy(self.names[index] + key)
            self.people.add(index)

    def draw(self, canvas: Canvas) -> None:
        about = wrap(self.rules.declarations.about.strip(), canvas.width - 4)
        rows = [[Span("Who is playing?", BOLD)], [], self._line(0, [Span(pad("Players", 14))], str(self.count))]
        for index, seat in enumerate(self.seats[: self.count]):
            label = [symbol(seat.look, str(index + 1), chip(seat.look)), Span(" " + pad(seat.title, 12))]
            line = self._line(index + 1, label, "person" if index in self.people else "bot")
            if index in self.people:
                name, typing = self.names[index], self.row == index + 1
                line += [
                    Span(f"  {name}", BOLD),
                    Span("_" * typing),
                    Span(" type a name" * (typing and not name), FAINT),
                ]
            rows.append(line)
        room = canvas.height - 2
        rows = [[], *about, [], *rows] if len(about) + len(rows) + 2 <= room else rows[max(0, self.row + 3 - room) :]
        canvas.write_rows(2, 1, rows[:room])
        keys = [("enter", "start"), ("up down", "move"), ("left right", "change"), ("esc", "quit")]
        draw_bars(canvas, self.rules.name, keys)

    def _line(self, row: int, label: Row, value: str) -> Row:
        here = row == self.row
        return [Span("▶ " if here else "  ", KEY), *label, Span(f"◀ {value:^6} ▶", CURSOR if here else PLAIN)]
