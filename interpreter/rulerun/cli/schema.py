"""`rulerun schema`: the JSON Schema that gives completion and hover help in editors."""

from __future__ import annotations

import json
import os
from pathlib import Path

import click

from rulerun import data
from rulerun.cli.shared.flags import FilePath
from rulerun.cli.shared.writing import write_whole
from rulerun.ruleset.diagnostics import UsageError


@click.command("schema", short_help="Print the JSON Schema of rule files.")
@click.argument("kind", type=click.Choice(["ruleset", "scenarios"]), default="ruleset")
@click.option(
    "--output",
    type=FilePath(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write it to this file, in UTF-8 whatever the shell. Only an earlier copy is replaced.",
)
def command(kind: str, output: Path | None) -> None:
    """Print the JSON Schema of rulesets, which covers house rules and parts, or that of scenarios."""
    schema = (data.SCHEMAS / f"{kind}.schema.json").read_bytes()
    if output is None:
        click.echo(schema, nl=False)
    elif os.path.isfile(output) and _title_in(output) != json.loads(schema)["title"]:
        raise UsageError(f"'{output}' exists and is not this schema; give --output another name")
    else:
        write_whole(output, schema.decode(), replace=True)


def _title_in(path: Path) -> object:
    try:
        return json.loads(path.read_bytes())["title"]
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None
