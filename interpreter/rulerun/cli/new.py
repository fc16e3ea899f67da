"""`rulerun new`: writes a starter file."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path

import click

from rulerun import data
from rulerun.cli.shared.flags import FilePath, ruleset_flags
from rulerun.cli.shared.writing import write_whole
from rulerun.ruleset.diagnostics import UsageError, printable
from rulerun.ruleset.messages import listed


@click.command("new", short_help="Write a starter for a game or a house rule.")
@click.argument("file", type=FilePath(path_type=Path))
@click.option("--extends", metavar="RULESET", help="Start a house rule for this game, not a game of its own.")
@ruleset_flags
def command(file: Path, extends: str | None, house_rules: tuple[str, ...], options: dict[str, str]) -> None:
    """Write a commented starter to FILE, which must not exist yet. It is valid and playable as it stands."""
    from rulerun.rulebook.starters import SCHEMA_FILE, game_starter, house_rule_starter
    from rulerun.rules import load
    from rulerun.ruleset.resolvers import SUFFIXES

    if file.suffix.lower() not in SUFFIXES:
        raise UsageError(f"a rule file's name ends in .yaml, as in '{file.stem or 'mine'}.yaml'")
    name = re.sub(r"[-_\s]+", " ", printable(file.stem)).strip().capitalize() or "Untitled"
    references = []
    if extends is not None:
        rules = load(extends, house_rules, options)
        references = [_reference(one, file) for one in (extends, *house_rules)]
        _create(file, house_rule_starter(name, rules, references[0], references[1:]))
    elif house_rules or options:
        raise UsageError("--with and --set need --extends, which names the game that they apply to")
    else:
        _create(file, game_starter(name))
    click.echo(printable(f"Wrote {file}. Edit it, check it with `rulerun validate`, and try it with `rulerun play`."))
    with suppress(UsageError):  # It is there already, or else the starter says how to get it.
        _create(file.with_name(SCHEMA_FILE), (data.SCHEMAS / SCHEMA_FILE).read_text(encoding="utf-8"))
        click.echo(f"Beside it is {SCHEMA_FILE}, with which an editor completes keys and explains them.")
    if needed := [one for one in references if one.lower().endswith(SUFFIXES)]:
        click.echo(printable(f"Whoever you send it to also needs {listed(needed, 'and')}."))


def _reference(ruleset: str, file: Path) -> str:
    """How the new file must name a ruleset that the command line named so, in words that hold on any computer."""
    from rulerun.ruleset.loader import classify
    from rulerun.ruleset.resolvers import SUFFIXES, bundled_paths

    real = os.path.realpath(ruleset)
    if not ruleset.lower().endswith(SUFFIXES):
        if ruleset.lower() not in bundled_paths():
            raise UsageError(f"the name of '{ruleset}' must end in .yaml before another file can name it")
        return ruleset.lower()
    if classify(ruleset) == "part":
        raise UsageError(f"'{ruleset}' is a part; name the ruleset that it belongs to")
    if name := next((name for name, path in bundled_paths().items() if os.path.realpath(path) == real), None):
        return name
    folder = os.path.realpath(file.parent)
    with suppress(ValueError):  # On Windows there is no relative path between two drives.
        # The way that was typed comes first, since a link in it may lead far off.
        for way in (os.path.relpath(ruleset, file.parent), os.path.relpath(real, folder)):
            if os.path.realpath(os.path.join(folder, way)) == real and not _names_home(Path(folder), Path(way)):
                return Path(way).as_posix()
    raise UsageError(
        f"the path from '{file}' to '{ruleset}' would hold on this computer alone; write the new file beside that one"
    )


def _names_home(folder: Path, way: Path) -> bool:
    """Whether a relative path goes down into the home folder, and so shows whose it is."""
    home = os.path.realpath(os.path.expanduser("~"))
    return any(step.name not in ("", "..") and os.path.normpath(folder / step) == home for step in way.parents)


def _create(file: Path, text: str) -> None:
    if os.path.lexists(file):
        raise UsageError(f"'{file}' already exists, and was left as it is; choose another name")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"'{file}' could not be written: {error.strerror}") from None
    write_whole(file, text)
