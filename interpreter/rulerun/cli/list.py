"""`rulerun list`: the games and house rules that come with rulerun, and those in the current folder."""

from __future__ import annotations

import os
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

import click

from rulerun.ruleset.diagnostics import Diagnostic, printable
from rulerun.ruleset.loader import Bundled, bundled, classify, read_file
from rulerun.ruleset.resolvers import SUFFIXES


@click.command("list", short_help="List the bundled games and house rules, and those in this folder.")
def command() -> None:
    """List the bundled games and house rules, and the rule files in the current folder.

    Any of these names can stand for a RULESET or a HOUSE_RULE.
    """
    everything = bundled()
    groups: dict[str, list[tuple[str, str]]] = {}
    for one in sorted(everything, key=lambda one: (one.example, one.extends is not None)):
        groups.setdefault(_heading(one), []).append((one.name, _summary(one.title, one.about)))
    if own := list(_in_this_folder()):
        groups["In this folder"] = own
    width = max(len(one.name) for one in everything)
    for heading, members in groups.items():
        click.secho(heading, bold=True)
        for name, text in members:
            start, indent = f"  {printable(name):{width}}  ", " " * (width + 4)
            click.echo(textwrap.fill(printable(text), 100, initial_indent=start, subsequent_indent=indent))
        click.echo()
    click.echo("Read one with `rulerun rules NAME`, or play it with `rulerun play NAME`.")


def _heading(one: Bundled) -> str:
    if not one.example:
        return "Expansions" if one.extends else "Games"
    return f"House rules for {one.extends}" if one.extends else "Example games"


def _summary(title: str, about: str) -> str:
    opening = re.split(r"(?<=[.!?])\s", " ".join(about.split()))[0]
    return f"{title}: {opening}" if opening else title


def _in_this_folder() -> Iterator[tuple[str, str]]:
    """Games and house rules, and not their parts, their scenarios or other YAML files."""
    try:
        names = sorted(name for name in os.listdir() if name.lower().endswith(SUFFIXES) and os.path.isfile(name))
    except OSError:
        return
    for name in names:
        if classify(name) == "ruleset":
            faults: list[Diagnostic] = []
            root = read_file(name, "ruleset", faults)
            if root is None or any(one.severity == "error" for one in faults):
                yield name, "Has faults, which `rulerun validate` shows."
            else:
                game = f" (for {root.text('extends')})" if root.text("extends") else ""
                yield name, _summary(root.text("name", Path(name).stem) + game, root.text("about"))
