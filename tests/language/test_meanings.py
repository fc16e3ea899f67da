"""Runs the tests that are written in the language itself."""

from pathlib import Path

from rulerun.checking.scenarios import run_file


def test_the_language_means_what_the_manual_says():
    report = run_file(Path(__file__).with_name("meanings.yaml"))
    assert not report.failures, "\n".join(map(str, report.failures))
    assert len(report.results) > 20


def test_the_keys_that_no_bundled_game_needs():
    report = run_file(Path(__file__).with_name("harbour-scenarios.yaml"))
    assert not report.failures, "\n".join(map(str, report.failures))
    assert len(report.results) == 8
