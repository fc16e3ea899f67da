"""`rulerun validate`: checks rule files and folders."""

from __future__ import annotations

import atexit
import gc

import click

from rulerun.checking.output_formats import FORMATS
from rulerun.checking.validation import Validation
from rulerun.cli.shared.flags import FilePath, engine_flag, ruleset_flags
from rulerun.engine.program import Engine
from rulerun.ruleset.diagnostics import printable
from rulerun.ruleset.messages import counted
from rulerun.shell import command_line, ruleset_words


@click.command("validate", short_help="Check rule files for faults.")
@click.argument("paths", nargs=-1, metavar="PATH...", type=FilePath(readable=False))
@ruleset_flags
@click.option("--static", is_flag=True, help="Only read the files; do not playtest them.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--skip-other", is_flag=True, help="Skip YAML that is no rule file, even when it is named.")
@click.option("--dependents", is_flag=True, help="Also check the files in git that build on a PATH or on a lost file.")
@click.option("--format", "form", type=click.Choice(list(FORMATS)), default="text", show_default=True)
@engine_flag
@click.pass_context
def command(
    ctx: click.Context,
    paths: tuple[str, ...],
    house_rules: tuple[str, ...],
    options: dict[str, str],
    static: bool,
    strict: bool,
    skip_other: bool,
    dependents: bool,
    form: str,
    engine: Engine,
) -> None:
    """Check games, house rules and scenarios, and playtest the rules with bots.

    Each PATH is a file, a folder or a bundled name. The exit status is 1 if there is a fault.
    """
    if not paths and not dependents:
        raise click.MissingParameter(param_type="argument", param_hint="'PATH...'")
    # Nearly all that is made here stays to the end. Looking it over, and freeing it on exit, took a tenth of the run.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    run = Validation(house_rules, options, static, skip_other, engine)
    (run.check_with_dependents if dependents else run.check)(paths)
    click.echo(FORMATS[form](run.diagnostics), nl=False)
    if form in ("text", "github"):
        click.echo(_summary(run) + (_next_step(run) if form == "text" else ""))
    ctx.exit(1 if run.count("error") or (strict and run.diagnostics) else 0)


def _summary(run: Validation) -> str:
    skipped = f" Skipped {counted(run.skipped, 'other YAML file')}." if run.skipped else ""
    if not run.files and not run.diagnostics:
        return f"Found no rule files.{skipped}"
    played = f" and played {counted(run.games, 'game')}" if run.games else ""
    found = [counted(run.count(severity), severity) for severity in ("error", "warning") if run.count(severity)]
    return f"Checked {counted(run.files, 'file')}{played}: {' and '.join(found) or 'no faults'}.{skipped}"


def _next_step(run: Validation) -> str:
    """It goes on the line of the summary, which stays the last."""
    if run.count("error") or not run.loaded:
        return ""
    file = run.loaded[0] if len(run.loaded) == 1 else "FILE"
    command = command_line("rulerun", "explain", file, *ruleset_words(run.house_rules, run.options))
    return printable(f" See the rules at work: {command}")
