"""A reader who has only the public log can keep each player's life, bullets, zombies and place."""

import re
from collections import defaultdict
from itertools import groupby, pairwise

import pytest

import rulerun
from rulerun.bots.seating import Bots
from rulerun.engine.game import Watcher

# Each group after `who` is named for what it tells of that player.
TELLING = [
    r"(?P<who>\w+) loses \d life, and has (?P<life>\d+) left",
    r"(?P<who>\w+) gains life, and now has (?P<life>\d+)",
    r"(?P<who>\w+) is back on (?P<place>.+), with (?P<life>\d+) life and (?P<bullets>\d+) bullet",
    r"(?P<who>\w+) (spends|drops) \d+ bullets?\. That leaves (?P<bullets>\d+)",
    r"(?P<who>\w+) (picks up a bullet|gains 3 bullets)\. That makes (?P<bullets>\d+)",
    r"takes a bullet from \w+\. (?P<who>\w+) now has (?P<bullets>\d+)",
    r"takes a bullet from .*, and (?P<who>\w+) has (?P<bullets>\d+)",
    r"(?P<who>\w+) (takes a zombie, and now has|dies, and starts again with|is down to) (?P<kills>\d+)",
    r"(?P<who>\w+) moves (\d+ squares?\. Now on|on to|back to) (?P<place>.+)\.$",
    r"It sends (?P<who>\w+) back to (?P<place>.+), and costs",
    r"They change places: (?P<who>\w+) goes to (?P<place>.+), and",
    r"They change places: .*, and (?P<who>\w+) to (?P<place>.+)\.$",
]
COUNTS = ("life", "bullets", "kills")


class Reader(Watcher):
    """Keeps two books, one from the log and one from the state as it is at each line."""

    def __init__(self, game):
        self.told, self.true, self.moved = defaultdict(list), defaultdict(list), set()
        self.look(game)
        self.told.update({key: values[:] for key, values in self.true.items()})
        self.places = self.spaces(game)
        self.told.update({(who, "place"): [space.title] for who, space in self.places.items()})

    def look(self, game):
        fields = {field.name: number for number, field in enumerate(game.setting.program.world.fields["player"])}
        for player in game.runtime.players:
            for name in fields.keys() & COUNTS:
                self.true[player.title, name].append(str(game.runtime.state[player.at + fields[name]]))

    def spaces(self, game):
        view = game.view()
        spaces = {space.id: space for board in view.boards for space in board.spaces}
        return {piece.seat.title(): spaces[piece.space] for piece in view.pieces if piece.seat}

    def said(self, game, line):
        self.look(game)
        for found in filter(None, (re.search(pattern, line.text or "") for pattern in TELLING)):
            told = found.groupdict()
            who = told.pop("who")
            self.moved |= {who} if "place" in told else set()
            for name, value in told.items():
                self.told[who, name].append(value)

    def check_places(self, game):
        """Squares of one tile share their names, so a pawn that has moved must also have been spoken of."""
        before, self.places = self.places, self.spaces(game)
        for who, space in self.places.items():
            assert self.told[who, "place"][-1] == space.title
            assert space.id == before[who].id or who in self.moved
        self.moved.clear()


def changes(values):
    return [value for value, _ in groupby(values)]


@pytest.mark.parametrize(
    ("name", "house_rules", "options", "seeds"),
    [
        ("jumanji", [], {}, 6),
        ("zombies", ["free-hand"], {"hand_size": 6}, 3),
        ("jailbreak", ["free-hand"], {"hand_size": 6, "jail_length": 3}, 3),
        ("jailbreak-town", ["free-hand"], {"hand_size": 10, "jail_length": 1}, 2),
    ],
)
@pytest.mark.parametrize("kind", ["hinted", "random"])
def test_no_change_goes_untold(name, house_rules, options, seeds, kind):
    rules = rulerun.load(name, house_rules, options)
    for seed in range(seeds):
        game = rules.start(3, seed, stepwise=True)
        game.watchers.append(reader := Reader(game))
        bots = Bots(dict.fromkeys(game.seats, kind), seed)
        while not game.result and game.turn <= 40:
            reader.check_places(game)
            game.begin_turn() if game.between_turns else bots.move(game)
        for key, values in reader.true.items():
            assert changes(reader.told[key]) == changes(values), key
        assert sum(len(values) > 1 for values in reader.told.values()) >= 3
        lines = [entry.text for entry in game.log()]
        assert [line for line in lines if re.search(r"[!?]\.", line)] == []
        assert [line for line, after in pairwise(lines) if line == after and "Get Out of Jail" in line] == []


def test_the_winning_move_is_told_before_the_win(tmp_path):
    (path := tmp_path / "near.yaml").write_text(
        """
rulerun: 1
name: Near
extends: zombies
set: {hand_size: 0}
change: {zones.stack: {starts_with: null}}
triggers:
  near:
    after: setup
    do: |
      lay(first(placings(the(helipad), 0, -1)))
      space_at(map, 0, -1).bullet = true
      put(the(keys_are_still_in_it), red.hand)
"""
    )
    game = rulerun.load(path, options={"helipad_last": True}).new_game(2, 1)
    game.answer("red", "keys_are_still_in_it")
    game.answer("red", "helipad.b2")
    assert [entry.text for entry in game.log()][-3:] == [
        "Red moves 3 squares. Now on Helipad open ground.",
        "Red picks up a bullet. That makes 4.",
        "Red wins: flown out from the Helipad",
    ]
