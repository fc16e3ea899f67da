"""`rulerun simulate`: measures a game."""

from __future__ import annotations

from typing import Any

import click

from rulerun.cli.shared.measuring import measure, measuring_flags


@click.command()
@measuring_flags
def command(**flags: Any) -> None:
    """Measure a game by letting bots play it many times.

    Shows who wins, the scores, how games end, how long they take and how often each rule fires, with 95% intervals.
    """
    from rulerun.lab.studies import simulation

    measure(simulation, **flags)
