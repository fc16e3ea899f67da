"""Checks and runs scenarios: small tests of a ruleset, written in YAML."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rulerun.checking.scenarios.reader import read_scenarios
from rulerun.checking.scenarios.runner import ScenarioResult, run_scenario
from rulerun.ruleset.diagnostics import Diagnostic

__all__ = ["FileReport", "ScenarioResult", "check_file", "run_file"]


@dataclass(frozen=True)
class FileReport:
    """What came of one file. If it or its ruleset has `faults`, no scenario was run."""

    path: Path
    faults: tuple[Diagnostic, ...]
    results: tuple[ScenarioResult, ...]

    @property
    def failures(self) -> list[Diagnostic]:
        return [*self.faults, *(failure for result in self.results for failure in result.failures)]


def check_file(path: str | Path) -> list[Diagnostic]:
    """All that can be found wrong with a file of scenarios without playing, the errors of its ruleset included."""
    return read_scenarios(Path(path))[1]


def run_file(
    path: str | Path, house_rules: Sequence[str | Path] = (), options: Mapping[str, object] | None = None
) -> FileReport:
    """Raises UsageError if one of `house_rules` or `options` does not exist."""
    scenarios, diagnostics = read_scenarios(Path(path), house_rules, options)
    faults = tuple(one for one in diagnostics if one.severity == "error")
    return FileReport(Path(path), faults, tuple(map(run_scenario, scenarios)))
