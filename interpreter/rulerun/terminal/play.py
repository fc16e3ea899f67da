"""Runs a game from start to finish, on the full screen or in plain lines."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress

from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RuleFault
from rulerun.ruleset.messages import counted
from rulerun.saves import AutosavedGame, Seat
from rulerun.terminal import seat_setup
from rulerun.terminal.drawing import panels
from rulerun.terminal.local_game import LocalGame
from rulerun.terminal.plain_mode import (
    WIDTH,
    LogPrinter,
    PlainLoop,
    position,
    print_command,
    print_line,
    print_rows,
    print_scores,
)

RECALLED = 12  # lines of the log that are printed when a game is taken up or left


def full_screen() -> bool:
    at_terminal = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return at_terminal and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def ask_seats(rules: Rules, kind: str) -> dict[str, Seat] | None:
    """Gives None if the people leave instead."""
    with suppress(KeyboardInterrupt):
        if not full_screen():
            _replace_bad_bytes()
            return seat_setup.from_questions(rules, kind)
        from rulerun.terminal.fullscreen.console import Console, Quit

        console = Console()
        with suppress(Quit):
            return console.run(lambda: seat_setup.SeatForm(rules, kind).fill(console))
    return None


def play(open_game: Callable[[], AutosavedGame], max_turns: int | None, free_undo: bool) -> None:
    """`open_game` begins or resumes a stepwise game. A fault in the rules is raised again after the closing message."""
    with open_game() as autosaved:
        local = LocalGame(autosaved, max_turns, free_undo)
        try:
            with suppress(KeyboardInterrupt, EOFError):
                (_on_screen if full_screen() else _in_lines)(local)
        except RuleFault:
            _print_outcome(local, "A fault in the rules stopped the game.")
            raise
        stopped = local.session.out_of_turns
        _print_outcome(local, f"Stopped after {counted(max_turns or 0, 'turn')}." if stopped else "")


def _on_screen(local: LocalGame) -> None:
    from rulerun.terminal.fullscreen.console import Console, Quit
    from rulerun.terminal.fullscreen.game_loop import FullScreenLoop

    console, game = Console(), local.autosaved.game
    try:
        with suppress(Quit):
            console.run(FullScreenLoop(local, console).play)
    finally:
        if game.result:
            print_rows(position(game.view(local.seating.sole), local.seating.bots.kinds))
        print_rows(panels.log_rows(game.log(local.seating.sole)[-RECALLED // 2 :], WIDTH))
        if game.result:
            print_scores(game.view())


def _in_lines(local: LocalGame) -> None:
    game = local.autosaved.game
    _replace_bad_bytes()
    print_line(f"{local.autosaved.rules.name}: {who_plays(local.autosaved.seats)}")
    log = game.log(local.seating.sole)
    print_rows(panels.log_rows(log[-RECALLED:] if game.turn > 1 else log, 10**6))
    game.watchers.append(LogPrinter(local.seating.sole))
    PlainLoop(local).play()
    if game.result:
        print_scores(game.view())


def who_plays(seats: Mapping[str, Seat]) -> str:
    return ", ".join(f"{seat.name} ({seat.bot} bot)" if seat.bot else seat.name for seat in seats.values())


def _replace_bad_bytes() -> None:
    """Bytes that are no text are a wrong answer like any other."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")


def _print_outcome(local: LocalGame, why: str) -> None:
    autosaved = local.autosaved
    autosaved.close()
    for line in filter(None, [why, *autosaved.take_notices()]):
        print_line(line)
    if not autosaved.saved:
        print_line("The game could not be saved in full.")
    elif autosaved.game.result:
        print_command("To see it again", "replay", autosaved.path)
    else:
        print_command("The game is saved. To go on", "resume", autosaved.path)
