"""Plays a game in plain lines, for pipes and screen readers: no timer, no pauses and no control codes."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from rulerun.engine.game import Game, Watcher
from rulerun.engine.seats.narration import Line
from rulerun.engine.views import BoardView, Question, RaceView, View
from rulerun.explaining.unplayable import Unplayable
from rulerun.ruleset.messages import listed
from rulerun.session.undo import take_back
from rulerun.shell import command_line
from rulerun.terminal.drawing import info_pages, panels
from rulerun.terminal.drawing.boards import board_legend, board_size, draw_board
from rulerun.terminal.drawing.canvas import Canvas, encodable, output_encoding
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.shapes.routes import has_routes
from rulerun.terminal.drawing.text import Row, Span, flow
from rulerun.terminal.local_game import LocalGame
from rulerun.terminal.picker import playable, target
from rulerun.terminal.plain_answers import PlainAnswers

WIDTH = 80
TALLEST = 10_000
COMMANDS = (
    ("an answer", "Its number or its words. An empty line takes the one in brackets."),
    ("several", "Their numbers with spaces between, or their words with commas."),
    ("board", "The board and the players."),
    ("space", "The rules of the space that you are on."),
    ("cards", "The players in full, and every card that you may see."),
    ("log", "The whole log."),
    ("rules", "The rulebook."),
    ("undo", "Take back the last choice."),
    ("quit", "Stop. The game is saved as it goes."),
)


def print_line(text: str, end: str = "\n") -> None:
    print(encodable(Span(text), output_encoding()), end=end, flush=end != "\n")


def print_command(purpose: str, verb: str, path: Path) -> None:
    """The path keeps the letters that the locale lacks, since with stand-ins it would lead to no file."""
    command = command_line("rulerun", verb, f"./{path}" if str(path).startswith("-") else str(path))
    print_line(f"{purpose}: ", end="")
    click.echo(os.fsencode(command) if os.name == "posix" else command)


def print_rows(rows: Iterable[Row]) -> None:
    encoding = output_encoding()
    for row in rows:
        print("".join(encodable(span, encoding) for span in row).rstrip())


def read(prompt: str) -> str:
    """Raises EOFError at the end of input."""
    print_line(prompt, end="")
    line = sys.stdin.readline() if sys.stdin else ""
    if not (line and sys.stdin.isatty() and sys.stdout.isatty()):
        print_line(line.strip())
    if not line:
        raise EOFError
    return line.strip()


def position(view: View, bots: Collection[str], question: Question | None = None) -> list[Row]:
    """The boards, the players and the cards, with the question's places marked."""
    symbols, rows = Symbols(view), []
    choices = question.choices if question else ()
    places = frozenset((choice.preview.tile.column, choice.preview.tile.row) for choice in choices if choice.preview)
    highlights = Highlights(frozenset(choice.space for choice in choices if choice.space), places=places, axes=True)
    highlights = replace(highlights, offered={target(choice): choice.label for choice in choices if not choice.die})
    for board in view.boards:
        wide, tall = board_size(board, symbols, highlights, WIDTH, _tallest(board))
        canvas = Canvas(wide, tall, output_encoding())
        draw_board(canvas, board, symbols, highlights)
        rows += [[Span(line)] for line in "\n".join(canvas.lines()).strip("\n").split("\n")]
        rows += flow(board_legend(board, symbols), WIDTH)
    rows += panels.player_rows(symbols, bots, WIDTH) + panels.table_rows(view, WIDTH)
    return rows + panels.hand_rows(view, playable(question) if question else (), WIDTH, TALLEST, highlights)


def _tallest(board: BoardView) -> int:
    """The rows that a board may take before it is drawn smaller."""
    if board.shape == "tiles" or (board.shape == "grid" and not board.hexagons):
        return TALLEST
    return 12 if board.tracks and not has_routes(board) else 20


def print_scores(view: View) -> None:
    if panels.score_rows(view, WIDTH, TALLEST):
        print_rows(panels.ending_rows(view, WIDTH, TALLEST))


class LogPrinter(Watcher):
    """Prints the log as it grows."""

    def __init__(self, seat: str | None) -> None:
        self.seat = seat

    def said(self, game: Game, line: Line) -> None:
        if entry := line.seen_by(self.seat):
            print_rows(panels.log_rows([entry], 10**6))

    def race_ended(self, game: Game, race: RaceView) -> None:
        """The rules say what comes of a race with dice, so this adds only what the log lacks."""
        names = game.setting.names
        if rolled := [racer for racer in race.racers if racer.faces]:
            faces = (
                f"{names.get(one.seat, one.seat)} {' '.join(str(face.value) for face in one.faces)}" for one in rolled
            )
            print_line(f"  {race.prompt} Last rolls: {', '.join(faces)}.")
            return
        placed = sorted((racer for racer in race.racers if racer.place), key=lambda racer: racer.place or 0)
        through = listed([names.get(racer.seat, racer.seat) for racer in placed], "and") or "nobody"
        print_line(f"  {race.prompt} In time: {through}.")


class PlainLoop:
    def __init__(self, local: LocalGame) -> None:
        self.local, self.game, self.seating = local, local.autosaved.game, local.seating
        self.told = dict.fromkeys(self.seating.people, 0)  # how many lines each has had the private ones of

    def play(self) -> None:
        """Returns when the game ends or the people stop."""
        game, local = self.game, self.local
        while not game.result and not local.session.out_of_turns:
            for notice in local.autosaved.take_notices():
                print_line(notice)
            question = next(iter(game.pending.values()), None)
            if question is None:
                game.begin_turn()
            elif question.race:
                game.hurry()
            elif self.seating.bots.may_move(game):
                self.seating.move_bot()
            elif not self._ask(question):
                return

    def _ask(self, question: Question) -> bool:
        seat, together = question.seat, self._pausing_with(question)
        view = self.game.view(None if together else seat)
        answers = PlainAnswers(question, Symbols(view))
        print_line("")
        print_rows(position(view, self.seating.bots.kinds, question))
        if not self.seating.sole and not together:
            for line in self.game.lines[self.told[seat] :]:
                if seat in line.private:
                    print_line(f"  {line.private[seat]}")
            self.told[seat] = len(self.game.lines)
        while True:
            print_line(question.prompt if together else f"{self.seating.name(seat)}: {question.prompt}")
            print_rows(answers.rows(WIDTH))
            typed = read(f"Answer, or help [{answers.default}]: ") or answers.default
            if (answer := answers.read(typed)) is not None:
                for one in (seat, *together):
                    self.game.answer(one, answer)
                return True
            if typed.lower() in ("q", "quit"):
                return False
            if typed.lower() in ("u", "undo"):
                done, words = self.local.undo(partial(take_back, self.game, self.seating, self.seating.people))
                print_line(words)
                if done:
                    self.told = {one: min(told, len(self.game.lines)) for one, told in self.told.items()}
                    return True
            else:
                print_rows(self._look_up(typed, view, question) or [[Span(answers.complaint(typed))]])

    def _pausing_with(self, question: Question) -> list[str]:
        """The other seats, if all are held by the same pause. One answer does for them all."""
        others = [one for one in self.game.pending.values() if one.seat != question.seat]
        alike = all((one.prompt, one.choices) == (question.prompt, question.choices) for one in others)
        return [one.seat for one in others] if alike and len(question.choices) == 1 else []

    def _look_up(self, typed: str, view: View, question: Question) -> list[Row]:
        symbols, rules = Symbols(view), self.local.autosaved.rules
        match typed.lower():
            case "?" | "h" | "help":
                return info_pages.help_page(COMMANDS, rules.declarations.about, WIDTH)
            case "b" | "board":
                return position(view, self.seating.bots.kinds, question)
            case "s" | "space":
                return info_pages.space_page(symbols, symbols.home(view.seat), WIDTH)
            case "c" | "cards":
                return info_pages.cards_page(Unplayable(rules).told(view, self.game.asks.get(view.seat or "")), WIDTH)
            case "l" | "log":
                return panels.log_rows(self.game.log(view.seat), WIDTH) or [[Span("Nothing has happened yet.")]]
            case "r" | "rules":
                return info_pages.rulebook_page(rules, WIDTH)
        return []
