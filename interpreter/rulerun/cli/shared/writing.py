"""Writes a small file whole or not at all."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

from rulerun.ruleset.diagnostics import UsageError


def write_whole(path: Path, text: str, replace: bool = False) -> None:
    from rulerun.lab.reports.output_files import OutputFile

    with closing(OutputFile(path, replace)) as output:
        output.write(text)
        output.keep()
    if output.problem:
        raise UsageError(output.problem)
