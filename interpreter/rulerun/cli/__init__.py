"""The `rulerun` command. Each subcommand is the function `command` of the module named after it."""

from __future__ import annotations

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from rulerun.ruleset.diagnostics import RulerunError, UsageError, printable
from rulerun.shell import ci_safe

COMMANDS = (
    "play",
    "resume",
    "replay",
    "serve",
    "validate",
    "explain",
    "test",
    "simulate",
    "compare",
    "rules",
    "new",
    "list",
    "schema",
    "lsp",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS]  # Here `list` is the subcommand's module, once that has been imported.

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        found: click.Command | None = import_module(f"rulerun.cli.{cmd_name}").command if cmd_name in COMMANDS else None
        return found

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")  # A ruleset may use letters that the locale lacks.
        gc.set_threshold(20_000)  # Compiling makes many objects that all stay, and 700 has them looked over too often.
        try:
            return super().invoke(ctx)
        except RulerunError as error:
            text = ci_safe("\n".join(map(printable, str(error).split("\n"))))
            click.echo(f"Error: {text}" if isinstance(error, UsageError) else text, err=True)
            ctx.exit(2 if isinstance(error, UsageError) else 1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="rulerun")
def main() -> None:
    """Play, check and measure board games written as YAML rulesets."""
