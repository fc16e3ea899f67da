"""Games a second on the native engine and on the Python one, for the large games, Hex and those in `games/`.

The latter are written with no thought for speed: recursive values, flood fills, lists built in loops, text as a key.
"""

from __future__ import annotations

from pathlib import Path
from statistics import median

import click
from speed import measure, ratios, simulated

import rulerun

LARGE = ("zombies", "jailbreak", "jailbreak-town")


@click.command(help=__doc__)
@click.option("--rounds", default=5, type=click.IntRange(1), show_default=True)
@click.option("--seconds", default=1.0, type=click.FloatRange(0.01), show_default=True, help="For each, in a round.")
def main(rounds: int, seconds: float) -> None:
    naive = sorted(map(str, Path(__file__).with_name("games").glob("*.yaml")))
    print("| Game | Bots | Python | Native | Ratio |\n|---|---|--:|--:|--:|")
    runs = [(one, 4, "hinted") for one in LARGE] + [(one, 2, "random") for one in ("hex", *naive)]
    for ruleset, players, kind in runs:
        rules = rulerun.load(ruleset)
        plays = [simulated(rules, players, "python", kind), simulated(rules, players, "native", kind)]
        slow, fast = measure(plays, rounds, seconds)
        figures = f"{median(slow):,.1f} | {median(fast):,.0f} | {median(ratios(fast, slow)):.0f}x"
        print(f"| {rules.name} | {players} {kind} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
