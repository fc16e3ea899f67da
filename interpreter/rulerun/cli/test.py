"""`rulerun test`: runs scenarios."""

from __future__ import annotations

from itertools import chain
from pathlib import Path

import click

from rulerun.cli.shared.flags import FilePath, ruleset_flags
from rulerun.shell import ci_safe


@click.command("test")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=FilePath(path_type=Path))
@click.option("--junit", type=FilePath(dir_okay=False, path_type=Path), help="Also write a JUnit XML report.")
@ruleset_flags
def command(paths: tuple[Path, ...], junit: Path | None, house_rules: tuple[str, ...], options: dict[str, str]) -> None:
    """Run the scenarios in these files and folders."""
    from rulerun.checking.discovery import scenario_files
    from rulerun.checking.scenarios import FileReport, run_file
    from rulerun.checking.scenarios.junit import check_target, write_junit
    from rulerun.ruleset.diagnostics import printable

    if junit:
        check_target(junit)
    found, reports = scenario_files(paths), []
    unreadable = [FileReport(folder, (fault,), ()) for folder, fault in found.unreadable.items()]
    for report in chain(unreadable, (run_file(path, house_rules, options) for path in found.files)):
        reports.append(report)
        for fault in report.faults:
            _say(str(fault))
        failed = [result for result in report.results if result.failures]
        for result in failed:
            _say("\n".join([f"FAILED {printable(result.name)}", *map(str, result.failures), ""]))
        outcome = "not run" if report.faults else _tally(len(report.results), len(failed))
        _say(f"{printable(report.path.as_posix())}: {outcome}")
    if len(reports) > 1:
        results = [result for report in reports for result in report.results]
        tally = _tally(len(results), sum(bool(result.failures) for result in results))
        unread = sum(bool(report.faults) for report in reports)
        _say(f"In all: {tally}" + (f"; {unread} of {len(reports)} files not run" if unread else ""))
    if junit:
        write_junit(junit, reports)
    if any(report.failures for report in reports):
        raise click.exceptions.Exit(1)


def _say(text: str) -> None:
    click.echo(ci_safe(text))


def _tally(run: int, failed: int) -> str:
    return f"{run - failed} passed" + (f", {failed} failed" if failed else "")
