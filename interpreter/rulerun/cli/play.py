"""`rulerun play`: a game in the terminal."""

from __future__ import annotations

import re
from contextlib import ExitStack
from pathlib import Path

import click

from rulerun.cli.shared.flags import F, FilePath, bot_flag, ruleset_flags


def play_flags(command: F) -> F:
    """The flags that `play` shares with `resume`."""
    for flag in (
        click.option("--free-undo", is_flag=True, help="Allow undo even after a roll or a revealed card."),
        click.option("--max-turns", type=click.IntRange(1), metavar="N", help="Save and stop after turn N."),
        click.option("--trace", is_flag=True, help="Log each rule as it acts. This can give secrets away."),
    ):
        command = flag(command)
    return command


def _seats(ctx: click.Context, param: click.Parameter, given: str | None) -> tuple[str, ...]:
    names = tuple((given or "").replace(",", " ").split())
    if given is not None and not names:
        raise click.BadParameter("name at least one seat")
    return names


def _bots(ctx: click.Context, param: click.Parameter, given: str | None) -> int | str | tuple[str, ...] | None:
    if given is None or given == "all":
        return given
    if given.isascii() and given.isdecimal() and len(given) < 10:
        return int(given)
    if given.isascii() and not any(map(str.isalpha, given)):
        raise click.BadParameter(f"write a number, 'all' or the names of seats, not '{given}'")
    return _seats(ctx, param, given)


def _moment(ctx: click.Context, param: click.Parameter, given: str | None) -> tuple[int, int] | None:
    if given is None:
        return None
    if not (found := re.fullmatch("([0-9]{1,6})(?:[.]([0-9]{1,6}))?", given)):
        raise click.BadParameter(f"write a turn such as 12, or 12.3 for after its first three answers, not '{given}'")
    return int(found[1]), int(found[2] or 0)


@click.command()
@click.argument("ruleset")
@click.option("--players", type=int, metavar="N", help="The number of seats, bots included.")
@click.option(
    "--seats",
    "chosen",
    metavar="SEAT,...",
    callback=_seats,
    help="The seats or colours that play, in playing order. The first starts.",
)
@click.option(
    "--bots",
    metavar="N|all|SEAT,...",
    callback=_bots,
    help="How many of the seats, the last ones, are bots; or which.",
)
@bot_flag
@click.option("--seed", type=int, metavar="S", help="The same seed and answers give the same game.")
@click.option(
    "--at",
    metavar="TURN[.ANSWERS]",
    callback=_moment,
    help="Have bots play every seat up to this moment, and go on from there.",
)
@click.option("--save", type=FilePath(dir_okay=False, path_type=Path), metavar="FILE", help="Where to save the game.")
@ruleset_flags
@play_flags
def command(
    ruleset: str,
    players: int | None,
    chosen: tuple[str, ...],
    bots: int | str | tuple[str, ...] | None,
    kinds: tuple[str, ...],
    seed: int | None,
    at: tuple[int, int] | None,
    save: Path | None,
    house_rules: tuple[str, ...],
    options: dict[str, str],
    trace: bool,
    max_turns: int | None,
    free_undo: bool,
) -> None:
    """Play a game in the terminal.

    RULESET is a path or a bundled name. Without --players, --seats or --bots it asks who is playing.
    """
    from rulerun import saves
    from rulerun.bots.seating import Bots, kinds_in
    from rulerun.rules import load
    from rulerun.terminal import seat_setup
    from rulerun.terminal.play import ask_seats, play

    kinds = kinds_in(kinds)
    rules = load(ruleset, house_rules, options)
    if players is None and bots is None and not chosen and len(kinds) == 1:
        seats = ask_seats(rules, kinds[0])
    else:
        seats = seat_setup.from_flags(rules, players, bots, kinds, chosen)
    if seats is None:
        return

    def begin() -> saves.AutosavedGame:
        with ExitStack() as on_failure:
            begun = saves.begin(rules.seated(list(seats)), seats, seed, save, trace=trace, stepwise=True)
            on_failure.enter_context(begun)
            if at:
                Bots({id: seat.bot or kinds[0] for id, seat in seats.items()}, begun.seed).play_to(begun.game, *at)
            on_failure.pop_all()
        return begun

    play(begin, max_turns, free_undo)
