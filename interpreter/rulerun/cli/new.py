"""`rulerun new`: writes a starter file."""

from __future__ import annotations

import os
import re
from pathlib import Path

import click

from rulerun.cli.shared.flags import ruleset_flags
from rulerun.ruleset.diagnostics import UsageError, printable


@click.command("new", short_help="Write a starter for a game or a house rule.")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--extends", metavar="RULESET", help="Start a house rule for this game, not a game of its own.")
@ruleset_flags
def command(file: Path, extends: str | None, house_rules: tuple[str, ...], options: dict[str, str]) -> None:
    """Write a commented starter to FILE, which must not exist yet. It is valid and playable as it stands."""
    from rulerun.rulebook.starters import game_starter, house_rule_starter
    from rulerun.rules import load
    from rulerun.ruleset.resolvers import SUFFIXES

    if file.suffix.lower() not in SUFFIXES:
        raise UsageError(f"a rule file's name ends in .yaml, as in '{file.stem or 'mine'}.yaml'")
    name = re.sub(r"[-_\s]+", " ", printable(file.stem)).strip().capitalize() or "Untitled"
    if extends:
        rules = load(extends, house_rules, options)
        includes = [_reference(one, file) for one in house_rules]
        _create(file, house_rule_starter(name, rules, _reference(extends, file), includes))
    elif house_rules or options:
        raise UsageError("--with and --set need --extends, which names the game that they apply to")
    else:
        _create(file, game_starter(name))
    click.echo(printable(f"Wrote {file}. Edit it, check it with `rulerun validate`, and try it with `rulerun play`."))


def _reference(ruleset: str, file: Path) -> str:
    """How the new file must name a ruleset that the command line named so."""
    from rulerun.ruleset.loader import classify
    from rulerun.ruleset.resolvers import SUFFIXES, bundled_paths

    if not ruleset.lower().endswith(SUFFIXES):
        if ruleset.lower() not in bundled_paths():
            raise UsageError(f"the name of '{ruleset}' must end in .yaml before another file can name it")
        return ruleset.lower()
    if classify(ruleset) == "part":
        raise UsageError(f"'{ruleset}' is a part; name the ruleset that it belongs to")
    try:
        return Path(os.path.relpath(os.path.realpath(ruleset), os.path.realpath(file.parent))).as_posix()
    except ValueError:  # On Windows there is no relative path between two drives.
        return Path(ruleset).resolve().as_posix()


def _create(file: Path, text: str) -> None:
    if os.path.lexists(file):
        raise UsageError(f"'{file}' already exists, and was left as it is; choose another name")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as written:
            written.write(text)
    except OSError as error:
        raise UsageError(f"'{file}' could not be written: {error.strerror}") from None
