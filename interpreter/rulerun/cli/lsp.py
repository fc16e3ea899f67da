"""`rulerun lsp`: the language server, which an editor starts."""

from __future__ import annotations

import sys

import click


@click.command("lsp", short_help="Run the language server, for an editor.")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Many editors pass it unasked.
def command() -> None:
    """Run the language server on standard input and output. It is for an editor to start: see docs/editors.md."""
    from rulerun.lsp.server import serve  # pygls is slow to import, and `rulerun --help` loads this module.

    if sys.stdin.isatty():
        click.echo("This is for an editor to start, and waits for one to speak. Press Ctrl-D to leave.", err=True)
    sys.exit(serve())
