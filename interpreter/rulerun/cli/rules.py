"""`rulerun rules`: prints a rulebook."""

from __future__ import annotations

import os
from pathlib import Path

import click

from rulerun.cli.shared.flags import FilePath, ruleset_flags
from rulerun.cli.shared.writing import write_whole
from rulerun.ruleset.diagnostics import UsageError, printable

_FORMS = {".html": "html", ".htm": "html", ".md": "markdown"}
_SIGNATURE = "Written by rulerun rules."  # the last line of a file, by which a later run knows that it may replace it
_LAST_LINES = {"text": _SIGNATURE, "markdown": f"<!-- {_SIGNATURE} -->", "html": f"<!-- {_SIGNATURE} -->"}


@click.command("rules", short_help="Print the rulebook, or only what house rules change.")
@click.argument("ruleset", required=False, metavar="RULESET")
@ruleset_flags
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "html"]),
    help="By default text, or what the name of the --output file ends in.",
)
@click.option(
    "--output",
    type=FilePath(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write it to this file, in UTF-8 whatever the shell. Only one that was written this way is replaced.",
)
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
    form: str | None,
    output: Path | None,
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
    form = form or _FORMS.get(output.suffix.lower() if output else "", "text")
    written = WRITERS[form](book, full)
    encoded = written.encode("utf-8", "replace")
    if output is None:
        # Markdown and HTML go to files, which must be UTF-8 in any locale.
        click.echo(written if form == "text" else encoded, nl=False)
    elif os.path.isfile(output) and _last_line_of(output) not in _LAST_LINES.values():
        raise UsageError(f"'{output}' exists and was not written by `rules --output`; give --output another name")
    else:
        write_whole(output, f"{encoded.decode()}\n{_LAST_LINES[form]}\n", replace=True)
        click.echo(printable(f"Wrote {output}."))


def _last_line_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - 100))
            return file.read().decode("utf-8", "replace").rstrip().rpartition("\n")[2]
    except OSError:
        return ""
