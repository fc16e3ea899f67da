"""`rulerun replay`: shows a saved game again."""

from __future__ import annotations

from pathlib import Path

import click

from rulerun.cli.shared.flags import FilePath


@click.command()
@click.argument("save", type=FilePath(path_type=Path))
@click.option("--seat", metavar="SEAT", help="Show what this seat saw. By default, only what everyone saw.")
def command(save: Path, seat: str | None) -> None:
    """Show a saved game again."""
    from rulerun.saves import recording
    from rulerun.terminal.replay import replay

    replay(recording(save), seat)
