"""`rulerun resume`: goes on with a saved game."""

from __future__ import annotations

from pathlib import Path

import click

from rulerun.cli.play import play_flags
from rulerun.cli.shared.flags import FilePath
from rulerun.ruleset.diagnostics import UsageError


@click.command()
@click.argument("save", required=False, type=FilePath(path_type=Path))
@play_flags
def command(save: Path | None, trace: bool, max_turns: int | None, free_undo: bool) -> None:
    """Go on with a saved game.

    Without SAVE it takes the latest unfinished game in the saves folder.
    """
    from rulerun import saves
    from rulerun.terminal.play import play

    path = save or next((info.path for info in saves.listing() if not info.finished), None)
    if path is None:
        raise UsageError(f"there is no unfinished game in {saves.saves_folder()}; start one with 'rulerun play'")
    play(lambda: saves.resume(path, trace=trace, stepwise=True), max_turns, free_undo)
