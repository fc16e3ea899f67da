"""`rulerun schema`: the JSON Schema that gives completion and hover help in editors."""

from __future__ import annotations

import click

from rulerun import data


@click.command("schema", short_help="Print the JSON Schema of rule files.")
@click.argument("kind", type=click.Choice(["ruleset", "scenarios"]), default="ruleset")
def command(kind: str) -> None:
    """Print the JSON Schema of rulesets, which covers house rules and parts, or that of scenarios."""
    click.echo((data.SCHEMAS / f"{kind}.schema.json").read_bytes(), nl=False)
