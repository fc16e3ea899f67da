"""`rulerun rules`: prints a rulebook."""

from __future__ import annotations

import click

from rulerun.cli.shared.flags import ruleset_flags


@click.command("rules", short_help="Print the rulebook, or only what house rules change.")
@click.argument("ruleset", required=False, metavar="RULESET")
@ruleset_flags
@click.option("--format", "form", type=click.Choice(["text", "markdown", "html"]), default="text", show_default=True)
@click.option(
    "--changes", "sheet", is_flag=True, help="Only what the house rules change. As html, with cards to cut out."
)
@click.option("--full", is_flag=True, help="Add book-keeping, bots' hints and the exact text of every rule.")
@click.option(
    "--names",
    "word",
    is_flag=False,
    flag_value="",
    metavar="[WORD]",
    help="What can I change? List the names that a house rule can use, or those that have a word.",
)
def command(
    ruleset: str | None,
    house_rules: tuple[str, ...],
    options: dict[str, str],
    form: str,
    sheet: bool,
    full: bool,
    word: str | None,
) -> None:
    """Print the rulebook of RULESET, a path or a bundled name, with added, changed and removed rules marked."""
    from rulerun.rulebook import WRITERS, changes, index, outline
    from rulerun.rules import load

    if ruleset is None and word:
        ruleset, word = word, ""  # as in `rules --names RULESET`
    if ruleset is None:
        raise click.UsageError("Missing argument 'RULESET'.")
    if sheet and word is not None:
        raise click.UsageError("give either --changes or --names, not both")
    rules = load(ruleset, house_rules, options)
    book = index(rules, word) if word is not None else changes(rules) if sheet else outline(rules, full)
    written = WRITERS[form](book, full)
    # Markdown and HTML go to files, which must be UTF-8 in any locale.
    click.echo(written if form == "text" else written.encode("utf-8", "replace"), nl=False)
