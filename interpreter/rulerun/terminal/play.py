"""Runs a game from its first screen to its last words, on the full screen or in plain lines."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress

from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RuleFault
from rulerun.saves import Seat, Sitting
from rulerun.shell import command_line
from rulerun.terminal import seat_setup
from rulerun.terminal.drawing import panels
from rulerun.terminal.fullscreen.frames import Frames
from rulerun.terminal.local_game import Party
from rulerun.terminal.plain_mode import WIDTH, Plain, Teller, position, tell, tell_rows

RECALLED = 12  # lines of the log that are printed when a game is taken up or left


def full_screen() -> bool:
    at_terminal = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return at_terminal and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def ask_seats(rules: Rules, kind: str) -> dict[str, Seat] | None:
    """Gives None if the people leave instead."""
    with suppress(KeyboardInterrupt):
        if not full_screen():
            _forgive_input()
            return seat_setup.from_questions(rules, kind)
        from rulerun.terminal.fullscreen.console import Console, Quit

        console = Console()
        with suppress(Quit):
            return console.run(lambda: seat_setup.Form(rules, kind).fill(console))
    return None


def play(sit: Callable[[], Sitting], max_turns: int | None, free_undo: bool) -> None:
    """`sit` begins or resumes a stepwise game. A fault in the rules is raised again after the last words."""
    with sit() as sitting:
        party = Party(sitting, max_turns, free_undo)
        try:
            with suppress(KeyboardInterrupt, EOFError):
                (_on_screen if full_screen() else _in_lines)(party)
        except RuleFault:
            _last_words(party, "A fault in the rules stopped the game.")
            raise
        _last_words(party, f"Stopped after {max_turns} turns." if party.out_of_turns else "")


def _on_screen(party: Party) -> None:
    from rulerun.terminal.fullscreen.console import Console, Quit
    from rulerun.terminal.fullscreen.game_loop import Live

    console, frames, game = Console(), Frames(party.sole), party.sitting.game
    game.watchers.append(frames)
    try:
        with suppress(Quit):
            console.run(Live(party, frames, console).play)
    finally:
        if game.result:
            tell_rows(position(game.view(party.sole), party.bots.kinds))
        tell_rows(panels.log_rows(game.log(party.sole)[-RECALLED // 2 :], WIDTH))


def _in_lines(party: Party) -> None:
    game = party.sitting.game
    _forgive_input()
    tell(f"{party.sitting.rules.name}: {who_plays(party.sitting.seats)}")
    log = game.log(party.sole)
    tell_rows(panels.log_rows(log[-RECALLED:] if game.turn > 1 else log, 10**6))
    game.watchers.append(Teller(party.sole))
    Plain(party).play()


def who_plays(seats: Mapping[str, Seat]) -> str:
    return ", ".join(f"{seat.name} ({seat.bot} bot)" if seat.bot else seat.name for seat in seats.values())


def _forgive_input() -> None:
    """Bytes that are no text are a wrong answer like any other."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")


def _last_words(party: Party, why: str) -> None:
    sitting = party.sitting
    sitting.close()
    for line in filter(None, [why, *sitting.take_notices()]):
        tell(line)
    if not sitting.saved:
        tell("The game could not be saved in full.")
    elif sitting.game.result:
        tell(f"To see it again: {command_line('rulerun', 'replay', str(sitting.path))}")
    else:
        tell(f"The game is saved. To go on: {command_line('rulerun', 'resume', str(sitting.path))}")
