"""A subcommand's module becomes a name in `rulerun.cli`, where it can hide a built-in."""

from click.testing import CliRunner

from rulerun.cli import main


def test_the_help_lists_the_commands_after_list_has_run():
    assert CliRunner().invoke(main, ["list"]).exit_code == 0
    shown = CliRunner().invoke(main, ["--help"])
    assert shown.exit_code == 0 and "validate" in shown.output
