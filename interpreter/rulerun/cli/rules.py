"""`rulerun rules`: prints a rulebook."""

from __future__ import annotations

import click

from rulerun.cli.shared.flags import ruleset_flags


@click.command("rules", short_help="Print the rulebook, with house rules marked.")
@click.argument("ruleset")
@ruleset_flags
@click.option("--format", "form", type=click.Choice(["text", "markdown", "html"]), default="text", show_default=True)
@click.option("--full", is_flag=True, help="Show the exact text of every rule.")
@click.option("--names", is_flag=True, help="What can I change? List every name that a house rule can use.")
def command(
    ruleset: str, house_rules: tuple[str, ...], options: dict[str, str], form: str, full: bool, names: bool
) -> None:
    """Print the rulebook of RULESET, a path or a bundled name, with added, changed and removed rules marked."""
    from rulerun.rulebook import WRITERS, index, outline
    from rulerun.rules import load

    rules = load(ruleset, house_rules, options)
    written = WRITERS[form](index(rules) if names else outline(rules), full)
    # Markdown and HTML go to files, which must be UTF-8 in any locale.
    click.echo(written if form == "text" else written.encode("utf-8", "replace"), nl=False)
