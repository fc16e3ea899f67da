"""How the search bot fares against another bot in two-player games, with the seats alternating."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import click

import rulerun
from rulerun.bots.matches import play_match

GAMES = Path(__file__).resolve().parent.parent / "examples" / "games"
MAX_TURNS = 2_000


def duel(rules: rulerun.Rules, bot: str, against: str, games: int) -> Counter[str]:
    """Game N has the seed N, and the bot starts the even ones."""
    tally: Counter[str] = Counter()
    for seed in range(games):
        seat = seed % 2
        winners = play_match(rules, [against, bot] if seat else [bot, against], seed, MAX_TURNS).winners
        tally["won" if seat in winners else "lost" if winners else "tied"] += 1
    return tally


@click.command(help=__doc__)
@click.argument("rulesets", nargs=-1)
@click.option("--bot", default="search:1000", show_default=True)
@click.option("--against", default="random", show_default=True)
@click.option("--games", default=100, type=click.IntRange(1), show_default=True)
def main(rulesets: tuple[str, ...], bot: str, against: str, games: int) -> None:
    print("| Game | Bot | Against | Won | Tied | Lost |\n|---|---|---|--:|--:|--:|")
    for ruleset in rulesets or (GAMES / "tic-tac-toe.yaml", GAMES / "connect-four.yaml"):
        rules = rulerun.load(ruleset)
        tally = duel(rules, bot, against, games)
        print(f"| {rules.name} | {bot} | {against} | {tally['won']} | {tally['tied']} | {tally['lost']} |", flush=True)


if __name__ == "__main__":
    main()
