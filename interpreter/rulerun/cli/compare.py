"""`rulerun compare`: measures what a house rule changes."""

from __future__ import annotations

from typing import Any

import click

from rulerun.cli.shared.measuring import measure, measuring_flags


@click.command()
@measuring_flags
def command(**flags: Any) -> None:
    """Measure what a house rule changes.

    Bots play RULESET by itself and with the --with files, from the same seeds. A difference is called clear only
    when chance is unlikely to explain it. For an offer that the house rule adds, more games say what it is worth.
    --set applies to both sides, and --require to the house rule's.
    """
    from rulerun.lab.studies import comparison

    measure(comparison, **flags)
