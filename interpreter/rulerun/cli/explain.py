"""`rulerun explain`: shows the rules of a file at work."""

from __future__ import annotations

import gc
import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulerun.cli.shared.flags import FilePath, engine_flag, ruleset_flags
from rulerun.cli.shared.writing import write_whole
from rulerun.engine.program import Engine
from rulerun.ruleset.diagnostics import UsageError, printable
from rulerun.shell import ci_safe, ci_safe_json, command_line

if TYPE_CHECKING:
    from rulerun.explaining.explanation import Explanation


@click.command(short_help="Show a file's rules at work.")
@click.argument("ruleset", metavar="FILE")
@ruleset_flags
@click.option("--rule", "only", metavar="NAME", help="Only this trigger, card or change.")
@click.option("--players", type=int, metavar="N", help="Players in a game.  [default: 4, or as near as allowed]")
@click.option("--bot", type=click.Choice(["hinted", "random"]), default="hinted", show_default=True)
@click.option("--games", type=click.IntRange(1, 100_000), metavar="N", help="Games to count.  [default: up to 1,000]")
@click.option("--seed", type=click.IntRange(0, 10**12), default=1, metavar="S", help="Another gives other moments.")
@click.option("--moments", type=click.IntRange(1, 20), metavar="N", help="The most for each rule.  [default: 3]")
@click.option("--scenario", type=click.IntRange(1), metavar="NUMBER", help="Write this moment as a scenario.")
@click.option("--output", type=FilePath(dir_okay=False, path_type=Path), metavar="FILE", help="Where to write it.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True)
@engine_flag
def command(
    ruleset: str,
    house_rules: tuple[str, ...],
    options: dict[str, str],
    only: str | None,
    players: int | None,
    bot: str,
    games: int | None,
    seed: int,
    moments: int | None,
    scenario: int | None,
    output: Path | None,
    form: str,
    engine: Engine,
) -> None:
    """Show what each trigger, card and change in FILE really says, how often it acts, and moments from games.

    FILE is a house rule or a game, as a path or a bundled name. With --with, it is those house rules that are shown.
    """
    from rulerun.explaining import report
    from rulerun.explaining.explanation import Request, Source, explain

    if output and not scenario:
        raise UsageError("--output goes with --scenario NUMBER")
    gc.set_threshold(200_000)
    explanation = explain(
        Source(ruleset, house_rules, options), Request(players, bot, games, seed, only, moments, engine)
    )
    if scenario:
        _write_scenario(explanation, scenario, output)
    elif form == "json":
        click.echo(ci_safe_json(json.dumps(report.as_json(explanation), indent=2)))
    else:
        click.echo(ci_safe(report.as_text(explanation)), nl=False)


def _write_scenario(explanation: Explanation, number: int, output: Path | None) -> None:
    from rulerun.explaining.scenario_writer import scenario_text

    moments = list(explanation.numbered())
    if number > len(moments):
        known = f"the last is {len(moments)}" if moments else "no rule of this file was seen to act"
        raise UsageError(f"there is no moment {number}; {known}")
    _, finding, moment = moments[number - 1]
    source = explanation.source
    stem = Path((source.house_rules or (source.ruleset,))[-1]).stem
    names = (Path(f"{stem}-moment-{number}{f'-{more}' * (more > 1)}.yaml") for more in range(1, 10**6))
    path = output or next(name for name in names if not name.exists())
    write_whole(path, scenario_text(finding, moment, path.parent))
    click.echo(ci_safe(printable(f"Wrote {path}. Run it with: {command_line('rulerun', 'test', str(path))}")))
