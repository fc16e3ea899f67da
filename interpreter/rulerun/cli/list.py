"""`rulerun list`: the games and house rules that come with rulerun."""

from __future__ import annotations

import re
import textwrap

import click

from rulerun.ruleset.loader import Bundled, bundled


@click.command("list", short_help="List the bundled games and house rules.")
def command() -> None:
    """List the bundled games and house rules. Any of these names can stand for a RULESET or a HOUSE_RULE."""
    everything = bundled()
    groups: dict[str, list[Bundled]] = {}
    for one in sorted(everything, key=lambda one: (one.example, one.extends is not None)):
        groups.setdefault(_heading(one), []).append(one)
    width = max(len(one.name) for one in everything)
    for heading, members in groups.items():
        click.secho(heading, bold=True)
        for one in members:
            opening = re.split(r"(?<=[.!?])\s", " ".join(one.about.split()))[0]
            text = f"{one.title}: {opening}" if opening else one.title
            start = f"  {one.name:{width}}  "
            click.echo(textwrap.fill(text, 100, initial_indent=start, subsequent_indent=" " * len(start)))
        click.echo()
    click.echo("Read one with `rulerun rules NAME`, or play it with `rulerun play NAME`.")


def _heading(one: Bundled) -> str:
    if not one.example:
        return "Expansions" if one.extends else "Games"
    return f"House rules for {one.extends}" if one.extends else "Example games"
