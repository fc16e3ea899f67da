"""Prints a digest of one random game of each bundled ruleset, at the fewest and the most players."""

import json
import sys
from hashlib import sha256
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from suite.driving import NAMES, play, position, rules_of


def digest(name, players):
    game = play(rules_of(name).start(players, 11, stepwise=True), 25)
    views = [game.view(seat) for seat in (None, *game.seats)]
    return sha256(repr((position(game), views, [turn.inputs for turn in game.history])).encode()).hexdigest()


def digests(name):
    rules = rules_of(name)
    return {players: digest(name, players) for players in sorted({rules.min_players, rules.max_players})}


if __name__ == "__main__":
    found = {}
    for name in NAMES:
        try:
            found[name] = digests(name)
        except Exception as error:  # One ruleset's fault must fail its own test alone.
            found[name] = repr(error)
    print(json.dumps(found))
