"""Settles who plays, in which seats and order: from the flags, from plain questions, or from a form."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulerun.bots.seating import one_each
from rulerun.engine.things import Player
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import UsageError, printable, suggestion
from rulerun.saves import Seat
from rulerun.terminal.drawing.canvas import Canvas
from rulerun.terminal.drawing.looks import chip, symbol
from rulerun.terminal.drawing.scene import draw_bars
from rulerun.terminal.drawing.text import BOLD, CURSOR, FAINT, KEY, PLAIN, Row, Span, head, pad, wrap
from rulerun.terminal.plain_mode import print_line, read

if TYPE_CHECKING:
    from rulerun.terminal.fullscreen.console import Console

LONGEST_NAME = 16
LABEL = LONGEST_NAME + 10  # columns


def from_flags(
    rules: Rules,
    players: int | None,
    bots: int | str | tuple[str, ...] | None,
    kinds: tuple[str, ...],
    chosen: Sequence[str] = (),
) -> dict[str, Seat]:
    """The seats in playing order. `bots` names those that are bots, or says how many of the last ones are.

    Without `players`, one person joins the bots if one can.
    """
    if len(kinds) > 1 and bots is None:
        bots = len(kinds)
    if players is None and isinstance(bots, int | tuple):
        wanted = (bots if isinstance(bots, int) else len(bots)) + 1
        # Two or more chosen seats are the whole table, unless they are too few for the game or for its bots.
        wanted = max(len(chosen), wanted - 1) if len(chosen) > 1 else wanted
        players = max(rules.min_players, min(wanted, rules.max_players), len(chosen))
    count = rules.count(len(kinds) if players is None and len(kinds) > max(1, len(chosen)) else players, chosen)
    table = rules.seat_order.table(chosen, count)
    if isinstance(bots, int) and bots > count:
        raise UsageError(f"--bots {bots} is more than the {count} seats of this game")
    robots = bots if isinstance(bots, tuple) else table[count - bots :] if isinstance(bots, int) else table * bool(bots)
    for index, seat in enumerate(robots):
        if seat not in table:
            message = f"--bots takes a number, 'all' or seats of this game, and not '{seat}'{suggestion(seat, table)}"
            raise UsageError(printable(message))
        if seat in robots[:index]:
            raise UsageError(f"--bots names '{seat}' twice")
    occupants = dict(zip(robots, one_each(kinds, len(robots)), strict=True))
    titles = {seat.id: seat.title for seat in rules.world.seats}
    return {seat: Seat(titles[seat], occupants.get(seat)) for seat in table}


def from_questions(rules: Rules, kind: str) -> dict[str, Seat]:
    """At the end of input the defaults stand: the fewest players, of whom the first is a person."""
    questions = _Questions(rules, kind)
    with suppress(EOFError):
        questions.ask()
    return _told_apart(questions.seats)


class _Questions:
    """Seats are chosen by a word in place of any answer, so that answers piped in need not allow for a question."""

    def __init__(self, rules: Rules, kind: str) -> None:
        self.rules, self.kind = rules, kind
        self._seat(rules.min_players)

    def ask(self) -> None:
        fewest, most = self.rules.min_players, self.rules.max_players
        if len(offered := [seat.id for seat in self.rules.seat_order.offered]) > 1:
            example = " ".join(offered[::-1][:fewest])
            print_line(f"The seats are {', '.join(offered)}.")
            print_line(f"To choose seats and who starts, answer with them in playing order, as in: seats {example}")
        while fewest < most:
            typed = read(f"How many players, {fewest} to {most}? [{fewest}]: ") or str(fewest)
            if typed in map(str, range(fewest, most + 1)):
                self._seat(int(typed))
                break
            if self._chose(typed):
                break
        asked = 0
        while asked < len(self.seats):
            seat, usual = list(self.seats.items())[asked]
            typed = read(f"Who plays {usual.name}? A name, or bot [{'bot' if usual.bot else usual.name}]: ")
            if (chose := self._chose(typed)) is not None:
                asked = 0 if chose else asked
                continue
            if typed:
                self.seats[seat] = Seat(usual.name, self.kind) if typed.lower() == "bot" else Seat(_tidy(typed))
            asked += 1

    def _seat(self, players: int, chosen: Sequence[str] = ()) -> None:
        self.seats = from_flags(self.rules, players, players - 1, (self.kind,), chosen)

    def _chose(self, typed: str) -> bool | None:
        """Whether this choice of seats was a good one, or None if it is no such choice."""
        word, *names = typed.replace(",", " ").split() or [""]
        if word.lower() != "seats" or not names:
            return None
        known = {seat.id.lower(): seat.id for seat in self.rules.seat_order.offered}
        try:
            self._seat(max(len(self.seats), len(names)), [known.get(name.lower(), name) for name in names])
        except UsageError as error:
            print_line(f"That cannot be: {error}.")
            return False
        return True


def _tidy(name: str) -> str:
    return head(printable(name), LONGEST_NAME)


def _told_apart(seats: dict[str, Seat]) -> dict[str, Seat]:
    names = [seat.name for seat in seats.values()]
    return {
        seat: Seat(f"{one.name} {names[: index + 1].count(one.name)}", one.bot) if names.count(one.name) > 1 else one
        for index, (seat, one) in enumerate(seats.items())
    }


@dataclass
class _Sitter:
    seat: Player
    person: bool = False
    typed: str = ""

    @property
    def name(self) -> str:
        return (self.typed.strip() if self.person else "") or self.seat.title


class SeatForm:
    """Its rows are the number of players, each player, who starts, and each player's seat.

    `sitters` has one for every seat. The first `count` of them play, in that order from the one who `starts`.
    """

    def __init__(self, rules: Rules, kind: str) -> None:
        self.rules, self.kind = rules, kind
        self.offered = rules.seat_order.offered
        self.sitters = [_Sitter(seat, person=not index) for index, seat in enumerate(self.offered)]
        self.count = max(rules.min_players, min(2, rules.max_players))
        self.row = self.starts = 0
        self._held = list(self.offered)  # each one's seat, as the cursor came to this row

    @property
    def in_order(self) -> list[_Sitter]:
        return self.sitters[self.starts : self.count] + self.sitters[: self.starts]

    @property
    def problem(self) -> str:
        try:
            self.rules.seat_order.table([sitter.seat.id for sitter in self.in_order], self.count)
        except UsageError as error:
            return f"That cannot be: {error}."
        return ""

    async def fill(self, console: Console) -> dict[str, Seat] | None:
        """Gives None if the people leave."""
        console.show(self.draw)
        while (key := await console.key()) != "enter" or self.problem:
            if key == "escape" or (key == "q" and not 1 <= self.row <= self.count):
                return None
            self.press(key or "")
            console.show(self.draw)
        return _told_apart({one.seat.id: Seat(one.name, None if one.person else self.kind) for one in self.in_order})

    def press(self, key: str) -> None:
        step = {"left": -1, "right": 1}.get(key, 0)
        if key in ("up", "backtab", "down", "tab"):
            self.row = (self.row + (1 if key in ("down", "tab") else -1)) % len(self._lines())
            self._held = [sitter.seat for sitter in self.sitters]
        elif not self.row:
            wanted = int(key) if key.isdecimal() else self.count + step
            self.count = max(self.rules.min_players, min(wanted, self.rules.max_players))
            self.starts = self.starts if self.starts < self.count else 0
        elif self.row <= self.count:
            self._edit(self.sitters[self.row - 1], key)
        elif self.row == self.count + 1:
            self.starts = (self.starts + step) % self.count
        elif step:
            self._change_seat(self.row - self.count - 2, step)

    def _edit(self, sitter: _Sitter, key: str) -> None:
        if key in ("left", "right"):
            sitter.person = not sitter.person
        elif key == "backspace":
            sitter.typed = sitter.typed[:-1]
        elif len(key) == 1 and printable(key) == key:
            sitter.typed, sitter.person = _tidy(sitter.typed + key), True

    def _change_seat(self, index: int, step: int) -> None:
        """Whoever has the seat takes this player's in exchange, and gets theirs back if this one moves on."""
        wanted = self.offered[(self.offered.index(self.sitters[index].seat) + step) % len(self.offered)]
        exchange = {self._held[index]: wanted, wanted: self._held[index]}
        for sitter, seat in zip(self.sitters, self._held, strict=True):
            sitter.seat = exchange.get(seat, seat)

    def draw(self, canvas: Canvas) -> None:
        width, room, lines = canvas.width - 4, canvas.height - 2, self._lines()
        people, choices = lines[: self.count + 1], lines[self.count + 1 :]
        order = f"Playing order: {', '.join(sitter.name for sitter in self.in_order)}."
        words = [self.problem] if self.problem else [order, *self.rules.seat_order.notes()]
        foot = [[], *(row for text in words for row in wrap(text, width))][: room // 3]
        rows = [[Span("Who is playing?", BOLD)], [], *people, [], *choices]
        about = wrap(self.rules.declarations.about.strip(), width)
        if len(about) + len(rows) + len(foot) + 2 <= room:
            rows = [[], *about, [], *rows]
        else:
            rows = rows[max(0, self.row + 4 + len(foot) - room) :][: room - len(foot)]
        canvas.write_rows(2, 1, rows + foot)
        keys = [("enter", "start"), ("up down", "move"), ("left right", "change"), ("esc", "quit")]
        draw_bars(canvas, self.rules.name, keys)

    def _lines(self) -> list[Row]:
        playing = self.sitters[: self.count]
        lines = [self._line(0, [Span(pad("Players", LABEL))], str(self.count))]
        for row, sitter in enumerate(playing, 1):
            label = [self._chip(sitter), Span(" " + pad(sitter.seat.title, LABEL - 2))]
            lines.append(self._line(row, label, "person" if sitter.person else "bot"))
            if sitter.person:
                typing = self.row == row
                hint = Span(" type a name" * (typing and not sitter.typed), FAINT)
                lines[-1] += [Span(f"  {sitter.typed}", BOLD), Span("_" * typing), hint]
        if len(self.offered) > 1:
            lines.append(self._line(len(lines), [Span(pad("Who starts", LABEL))], playing[self.starts].name))
            for number, sitter in enumerate(playing, 1):
                kind, whose = ("Person", sitter.typed.strip()) if sitter.person else ("Bot", "")
                label = [Span(pad(f"{whose or f'{kind} {number}'} plays as", LABEL))]
                lines.append([*self._line(len(lines), label, sitter.seat.title), Span(" "), self._chip(sitter)])
        return lines

    def _chip(self, sitter: _Sitter) -> Span:
        return symbol(sitter.seat.look, str(sitter.seat.listed + 1), chip(sitter.seat.look))

    def _line(self, row: int, label: Row, value: str) -> Row:
        here = row == self.row
        return [Span("▶ " if here else "  ", KEY), *label, Span(f"◀ {value:^8} ▶", CURSOR if here else PLAIN)]
