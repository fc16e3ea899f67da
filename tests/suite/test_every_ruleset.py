"""What holds for every bundled game, expansion and house rule, at the fewest and the most players."""

import json
import os
import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

import rulerun
from rulerun.bots.matches import play_match
from rulerun.bots.seating import Bots
from rulerun.engine.game import TurnRecord, Watcher
from rulerun.engine.things import LAID, ZONE
from rulerun.ruleset.loader import bundled
from rulerun.saves import begin, recording, resume, save_reader
from rulerun.saves.states import changes
from suite.digests import digest
from suite.driving import BEGIN, NAMES, make, moves_of, next_move, play, position, rules_of, seats_for
from suite.playthroughs import FOLDER, playthrough
from suite.secrets_kept import told_in_both, with_other_secrets

EXAMPLE_HOUSE_RULES = {one.name for one in bundled() if one.example and one.extends}


@pytest.fixture(params=NAMES)
def name(request):
    return request.param


@pytest.fixture
def rules(name):
    return rules_of(name)


@pytest.fixture(params=["fewest", "most"])
def players(request, rules):
    return rules.min_players if request.param == "fewest" else rules.max_players


@pytest.fixture
def turns(name):
    """How far the slowest checks play. An example house rule is mostly its game, which gets the longer run."""
    return 5 if name in EXAMPLE_HOUSE_RULES else 14


def test_the_suite_covers_something():
    assert {"jumanji", "kuhn-poker"} <= set(NAMES)


@pytest.mark.parametrize(("kind", "seed"), [("random", 1), ("random", 2), ("hinted", 3)])
def test_watched_and_unwatched_play_are_the_same_game(rules, players, kind, seed):
    turns = 40
    match = play_match(rules, [kind] * players, seed, turns)
    game = rules.start(players, seed, stepwise=True)
    bots = Bots(dict.fromkeys(game.seats, kind), seed)
    while game.result is None and game.turn <= turns:
        game.begin_turn() if game.between_turns else bots.move(game)
    differences = changes(rules.world, match.runtime.state, game.runtime.state)
    if game.result:
        assert (match.finished, match.reason) == (True, game.result.reason)
        assert [game.seats[index] for index in match.winners] == list(game.result.winners)
        assert not differences
    else:
        assert not match.finished
        # The watched game has passed the turn on.
        assert set(differences) <= {"game/(turn)", "game/(active)", "game/(round)", "game/(had a turn)"}


class Stocktaker(Watcher):
    """Counts the cards, tiles and pieces at the start of each turn."""

    def __init__(self):
        self.counts, self.gone = 0, set()

    def turn_began(self, game, record):
        world, state = game.setting.program.world, record.state
        places = [(one, zone) for zone in world.zones for one in state[zone.at]]
        places += [(placing.tile, None) for placing in state[LAID]]
        places += [(piece, space) for space in world.spaces for piece in state[space.at]]
        assert [one for one, count in Counter(one for one, _ in places).items() if count > 1] == []
        where = dict(places)
        assert [
            one for one in (*world.cards, *world.tiles, *world.pieces) if state[one.at + ZONE] != where.get(one)
        ] == []
        self.gone |= set(world.starts_in) - set(where)
        self.counts += 1

    def ended(self, game, result):
        self.turn_began(game, TurnRecord(game.runtime.state))


BOXING = """
rulerun: 1
name: Boxing
extends: {name}
triggers:
  tell_of_boxing:
    about: Says what the rules put back in the box.
    after: put
    if: to == none
    do: say "Boxed {{thing}}"
"""


def test_no_card_tile_or_piece_is_lost_or_doubled(name, rules, players, tmp_path):
    stocktaker = Stocktaker()
    game = play(rules.start(players, 4, [stocktaker], stepwise=True), 60)
    assert stocktaker.counts == len(game.history) + bool(game.result)
    if stocktaker.gone:
        (path := tmp_path / "boxing.yaml").write_text(BOXING.format(name=name))
        said = Counter(entry.text for entry in play(rulerun.load(path).start(players, 4, stepwise=True), 60).log())
        assert Counter(f"Boxed {one.title}" for one in stocktaker.gone) <= said


def test_a_clone_is_equal_and_independent(rules, players):
    game, untouched = (rules.start(players, 5, stepwise=True) for _ in range(2))
    for number, move in enumerate(islice(moves_of(game, 20), 60)):
        if number % 3 == 0:
            twin = game.clone()
            assert position(twin) == position(game)
            list(islice(moves_of(twin, 20, salt=1), 5))
            if twin.can_undo():
                twin.undo()
        assert position(game) == position(untouched)
        make(untouched, move)
    twin = game.clone()
    before = position(twin)
    play(game, game.turn + 2)
    assert position(twin) == before
    assert position(play(twin, before["turn"] + 2)) == position(game)


def test_undo_goes_back_through_every_input(rules, players):
    game = rules.start(players, 6, stepwise=True)
    before = [position(game) for move in moves_of(game, 8) if move != BEGIN]
    end = position(game)
    while before:
        game.undo()
        assert position(game) == before.pop()
    assert not game.can_undo()
    assert position(play(game, 8)) == end


@pytest.fixture
def rules_read_once(monkeypatch):
    """Nearly all the time of a resume goes on compiling the rules, so only the first one here does."""
    read, known = save_reader._rules, []

    def once(path, header):
        known[:] = known or [read(path, header)]
        assert header.bundle == known[0].document.bundle
        return known[0]

    monkeypatch.setattr(save_reader, "_rules", once)
    monkeypatch.setattr(os, "fsync", lambda handle: None)


def test_resuming_at_any_question_equals_unbroken_play(rules, players, turns, rules_read_once):
    with begin(rules, seats_for(rules, players), 7, stepwise=True) as unbroken:
        broken = begin(rules, seats_for(rules, players), 7, stepwise=True)
        for number, move in enumerate(moves_of(unbroken.game, turns)):
            if number < 3 * turns or number % 15 == 0:
                broken.close()
                broken = resume(broken.path, stepwise=True)
                assert broken.take_notices() == []
                assert position(broken.game) == position(unbroken.game)
            assert next_move(broken.game) == move
            make(broken.game, move)
        broken.close()
    assert broken.path.read_bytes() == unbroken.path.read_bytes()
    shown = recording(broken.path)
    for seat in (None, *unbroken.seats):
        assert shown.log(seat) == unbroken.game.log(seat)
        assert shown.last_view(seat) == unbroken.game.view(seat)


def test_a_view_is_the_same_whatever_was_viewed_before(rules, players, turns):
    game = rules.start(players, 9, stepwise=True)
    for number, _ in enumerate(moves_of(game, turns)):
        seat = (None, *game.seats)[number % (players + 1)]
        seen, kept = game.view(seat), game.runtime.views
        game.runtime.views = {}
        assert game.view(seat) == seen
        game.runtime.views = kept


def leaks(rules, players, turns):
    """For each turn and a seat: what it is told with the true cards, and with others in the places it cannot see."""
    game = rules.start(players, 8, stepwise=True)
    for move in moves_of(game, turns):
        if move == BEGIN:
            for seat in dict.fromkeys([game.active, game.seats[game.turn * 7 // 3 % players]]):
                yield game.turn, seat, [game.view(seat)], [with_other_secrets(game, seat).view(seat)]
                if told := told_in_both(game, seat, game.turn):
                    yield game.turn, seat, *told


def test_what_a_seat_cannot_see_changes_nothing_that_it_is_told(rules, players, turns):
    found = list(leaks(rules, players, turns))
    assert found
    for turn, seat, true, other in found:
        assert true and true == other, f"turn {turn}, seen by {seat}"


@pytest.mark.parametrize(
    "leak",
    [
        'say "The rank is {who.held.rank + who.rival.held.rank}."',
        "who.stake = who.held.rank + who.rival.held.rank",
        'who chooses:\n        asking "Beat {who.rival.held.rank}?"\n'
        '        "Yes":\n          stop\n        "No":\n          stop',
    ],
    ids=["log", "view", "prompt"],
)
def test_a_ruleset_that_leaks_is_caught(tmp_path, leak):
    path = tmp_path / "leaky.yaml"
    path.write_text(
        "rulerun: 1\nname: Leaky\nextends: kuhn-poker\n"
        f"triggers:\n  leak:\n    about: Tells too much.\n    before: turn\n    do: |\n      {leak}\n"
    )
    assert any(true != other for _, _, true, other in leaks(rulerun.load(path), 2, 3))


@pytest.fixture(scope="module")
def digests_elsewhere():
    """From a process whose hash seed differs from this one's, which is random unless it has been set."""
    seed = "1" if os.environ.get("PYTHONHASHSEED") == "0" else "0"
    script = Path(__file__).with_name("digests.py")
    return json.loads(subprocess.check_output([sys.executable, script], env=os.environ | {"PYTHONHASHSEED": seed}))


def test_another_process_with_another_hash_seed_plays_the_same_game(name, players, digests_elsewhere):
    assert isinstance(digests_elsewhere[name], dict), digests_elsewhere[name]
    assert digests_elsewhere[name][str(players)] == digest(name, players)


def test_the_golden_playthrough(name):
    path = FOLDER / f"{name}.txt"
    advice = "if the rules were meant to change, run: python tests/suite/playthroughs.py"
    assert path.exists(), advice
    assert playthrough(name).splitlines() == path.read_text(encoding="utf-8").splitlines(), advice
