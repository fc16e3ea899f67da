"""A save resumes to a position that the game really was in, and goes on as unbroken play would."""

import json
import os
import shutil
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

import rulerun
from rulerun.engine.game import Watcher
from rulerun.saves import SaveError, Seat, begin, listing, recording, resume, saves_folder
from suite.driving import BEGIN, make, moves_of, next_move, play, position

MARKET = Path(__file__).with_name("market.yaml")


def edit(path, change):
    """Lets `change` alter the list of records."""
    records = [json.loads(line) for line in path.read_text().splitlines()]
    change(records)
    path.write_text("".join(json.dumps(record) + "\n" for record in records))


def edit_rules(path, old, new):
    def change(records):
        files = records[0]["rules"]["files"]
        (name,) = files
        assert old in files[name]
        files[name] = files[name].replace(old, new)

    edit(path, change)


def advance(game, moves):
    for _ in range(moves):
        make(game, next_move(game))


@pytest.mark.parametrize("stepwise", [False, True])
def test_every_prefix_of_a_save_resumes_and_plays_on_to_the_same_end(start, tmp_path, quickly, stepwise):
    autosaved = start(stepwise=stepwise)
    real = [position(autosaved.game) for _ in moves_of(autosaved.game, 99)] + [position(autosaved.game)]
    data, cut, reached = autosaved.path.read_bytes(), tmp_path / "cut.jsonl", []
    for size in range(data.index(b"\n"), len(data) + 1):
        # Within a line all cuts are alike, so only some of those are tried.
        if b"\n" not in data[max(0, size - 2) : size + 2] and size % 97:
            continue
        cut.write_bytes(data[:size])
        with resume(cut, stepwise=stepwise) as again:
            reached.append(real.index(position(again.game)))
            assert position(play(again.game, 99)) == real[-1]
        assert recording(cut).log("north") == autosaved.game.log("north")
        assert sorted(cut.read_bytes().splitlines()) == sorted(data.splitlines())
    assert reached == sorted(reached)
    assert set(reached) == set(range(len(real)))


def test_every_prefix_of_a_save_with_undos_is_a_real_position(start, tmp_path, quickly):
    autosaved, real = start(), []
    game = autosaved.game
    for salt in range(6):
        real += [position(game) for _ in moves_of(game, 3 * salt + 2, salt)] + [position(game)]
        game.undo("north")
    real.append(position(game))
    lines, cut = autosaved.path.read_bytes().splitlines(keepends=True), tmp_path / "cut.jsonl"
    for count in range(1, len(lines) + 1):
        cut.write_bytes(b"".join(lines[:count]))
        with resume(cut) as again:
            assert position(again.game) in real
    assert position(again.game) == real[-1]
    assert recording(cut).log("east") == game.log("east")


def test_a_save_cut_within_its_first_line_says_so(start, tmp_path):
    data, cut = start().path.read_bytes(), tmp_path / "cut.jsonl"
    for size in (0, 5, 40, data.index(b"\n") - 1):
        cut.write_bytes(data[:size])
        with pytest.raises(SaveError, match=r"cut.jsonl:1: .*cut short"):
            resume(cut)
        assert cut.read_bytes() == data[:size]


def test_an_input_is_on_the_disk_before_the_answer_returns(start, monkeypatch):
    autosaved, synced = start(), []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(autosaved.path.read_text().count('{"input"')))
    advance(autosaved.game, 3)
    assert synced == [1, 2, 3]


PLAYER = """
import sys, rulerun
from rulerun.saves import Seat, begin
from suite.driving import moves_of
rules = rulerun.load(sys.argv[1], options={"goal": 999})
autosaved = begin(rules, dict.fromkeys(["north", "east"], Seat("A")), 3, sys.argv[2])
for made, move in enumerate(moves_of(autosaved.game, 9999)):
    print(made, flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("moves", [0, 7, 60])
def test_a_process_killed_in_full_flow_loses_no_answer_and_frees_its_save(tmp_path, moves):
    path = tmp_path / "killed.jsonl"
    command, env = [sys.executable, "-c", PLAYER, MARKET, path], os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            seen = list(islice(process.stdout, moves + 1))
            with pytest.raises(SaveError, match="open in another game"):
                resume(path)
        finally:
            process.kill()
        made = int((seen + process.stdout.readlines())[-1])
    with resume(path) as again:
        inputs = sum(len(turn.inputs) for turn in again.game.history)
        assert inputs in (made, made + 1)
        unbroken = again.rules.start(2, 3, names={"north": "A", "east": "A"})
        advance(unbroken, inputs)
        assert position(again.game) == position(unbroken)
        last = unbroken.turn + 3
        assert position(play(again.game, last)) == position(play(unbroken, last))


def test_undo_reaches_back_past_a_resume_and_is_saved(start):
    autosaved = start()
    before = [(position(autosaved.game), autosaved.game.can_undo(fairly=True)) for _ in moves_of(autosaved.game, 99)]
    autosaved.close()
    for expected in [*reversed(before)][:8]:
        with resume(autosaved.path) as again:
            again.game.undo()
            assert (position(again.game), again.game.can_undo(fairly=True)) == expected
        assert recording(autosaved.path).result is None


def test_a_resume_that_changes_nothing_writes_nothing_and_tells_no_watcher(start):
    class Ear(Watcher):
        heard = 0

        def said(self, game, line):
            self.heard += 1

    autosaved, ear = start(), Ear()
    advance(autosaved.game, 4)
    autosaved.close()
    data = autosaved.path.read_bytes()
    with resume(autosaved.path, [ear]) as again:
        assert (again.seats, again.seed) == (autosaved.seats, 3)
        assert (autosaved.path.read_bytes(), ear.heard) == (data, 0)
        play(again.game, 99)
        assert ear.heard


@pytest.mark.parametrize("flags", [{"trace": True}, {"stepwise": True}])
def test_a_game_may_be_resumed_in_another_manner(start, flags):
    autosaved = start()
    advance(autosaved.game, 5)
    autosaved.close()
    with resume(autosaved.path, **flags) as again:
        assert again.game.view("north") == autosaved.game.view("north")
        play(again.game, 99)
    assert again.game.result == play(autosaved.game, 99).result
    assert recording(autosaved.path).log() == again.game.log()


def test_a_save_outlives_its_rule_files(start, tmp_path):
    folder = tmp_path / "rules"
    folder.mkdir()
    shutil.copy(MARKET, folder)
    (folder / "long.yaml").write_text("rulerun: 1\nname: Long\nextends: market.yaml\nchange:\n  dice.d6: {sides: 8}\n")
    autosaved = start(rulerun.load(folder / "market.yaml", [folder / "long.yaml"], {"goal": 20}))
    advance(autosaved.game, 5)
    autosaved.close()
    (folder / "market.yaml").write_text("ruined")
    (folder / "long.yaml").unlink()
    with resume(autosaved.path) as again:
        assert again.rules.options == {"goal": 20}
        assert position(play(again.game, 99)) == position(play(autosaved.game, 99))


def test_a_save_does_not_depend_on_the_order_of_answers(start):
    autosaved = start()
    autosaved.game.answer("north", autosaved.game.pending["north"].choices[0])
    autosaved.close()
    edit_rules(autosaved.path, "from who.hand:", "from reversed(who.hand):")
    with resume(autosaved.path) as again:
        assert (again.take_notices(), position(again.game)) == ([], position(autosaved.game))
        again.game.undo()
        autosaved.game.undo()
        assert again.game.pending["north"].choices == autosaved.game.pending["north"].choices[::-1]


def test_a_turn_is_replayed_from_its_saved_outcomes_and_not_from_the_seed(start):
    autosaved = start()
    advance(autosaved.game, 1)
    autosaved.game.answer("north", "Call a race")
    autosaved.game.answer("north", "try")
    autosaved.close()
    for seed in range(4):
        edit(autosaved.path, lambda records, seed=seed: records[0].update(seed=seed))
        with resume(autosaved.path) as again:
            assert position(again.game) == position(autosaved.game)


@pytest.mark.parametrize(
    "misfit", [{"input": "no such card"}, {"seat": "south"}, {"question": "other"}, {"seat": None}]
)
def test_a_turn_whose_inputs_no_longer_fit_starts_again(market, misfit):
    with begin(market, dict.fromkeys(market.seats, Seat("A")), 3) as autosaved:
        play(autosaved.game, 3)
        at_start = position(autosaved.game)
        advance(autosaved.game, 1)
    edit(autosaved.path, lambda records: [one for one in records if "input" in one][-1].update(misfit))
    with resume(autosaved.path) as again:
        assert again.take_notices() == ["The saved moves of turn 4 no longer fit the rules, so that turn starts again."]
        assert position(again.game) == at_start
    with resume(autosaved.path) as again:
        assert (again.take_notices(), position(again.game)) == ([], at_start)


def test_an_undo_into_a_turn_whose_inputs_no_longer_fit_starts_that_turn_again(start):
    autosaved = start()
    at_start = position(autosaved.game)
    play(autosaved.game, 1)
    autosaved.close()
    edit(autosaved.path, lambda records: next(one for one in records if "input" in one).update(input="no such card"))
    with resume(autosaved.path) as again:
        again.game.undo()
        assert position(again.game) == at_start
    with resume(autosaved.path) as again:
        assert position(again.game) == at_start


def test_a_move_that_met_a_fault_in_the_rules_is_taken_back(start, tmp_path):
    faulty = tmp_path / "faulty.yaml"
    faulty.write_text(MARKET.read_text("utf-8").replace("= roll(d6)", "= 1 / (who.coins - who.coins)"), "utf-8")
    autosaved = start(rulerun.load(faulty))
    advance(autosaved.game, 1)
    before = position(autosaved.game)
    with pytest.raises(rulerun.RuleFault):
        autosaved.game.answer("north", "Rest")
    autosaved.close()
    with resume(autosaved.path) as again:
        assert "divides by zero" in again.take_notices()[0]
        assert position(again.game) == before


def test_a_recording_shows_each_seat_what_it_saw_without_playing(start):
    autosaved = start(stepwise=True)
    game, seats = autosaved.game, (None, "north", "east")
    views = [[game.view(seat) for seat in seats] for move in moves_of(game, 99) if move == BEGIN]
    edit_rules(autosaved.path, "let bought = draw", "win(who)\n      let bought = draw")
    shown = recording(autosaved.path)
    assert [[shown.view(turn, seat) for seat in seats] for turn in shown.turns[1:]] == views
    for seat in seats:
        assert shown.log(seat) == game.log(seat) == [one for turn in shown.turns for one in shown.log(seat, turn)]
        assert shown.last_view(seat) == game.view(seat)
    assert shown.log("north") != shown.log() != shown.log("east")
    assert (shown.result, shown.seats) == (game.result, autosaved.seats)
    assert shown.view(0).turn == 0
    for wrong in (lambda: shown.log("west"), lambda: shown.view(99)):
        with pytest.raises(rulerun.UsageError):
            wrong()


def test_the_listing_is_newest_first_and_leaves_out_other_files(start):
    assert listing() == []
    over, undone, fresh = (start(path=None) for _ in range(3))
    play(over.game, 99)
    play(undone.game, 99).undo()
    (saves_folder() / "junk.jsonl").write_text("[]")
    (saves_folder() / "folder.jsonl").mkdir()
    for age, autosaved in enumerate((over, undone, fresh)):
        os.utime(autosaved.path, (1000 - age, 1000 - age))
    assert [(one.path, one.title, one.seats, one.turn, one.finished) for one in listing()] == [
        (one.path, "Märket", one.seats, one.game.turn, one is over) for one in (over, undone, fresh)
    ]
    assert over.path.name.startswith("market-")


def test_wrong_seats_leave_no_file(market):
    for seats in (["north"], ["north", "south"]):
        with pytest.raises(rulerun.UsageError):
            begin(market, dict.fromkeys(seats, Seat("A")))
    assert list(saves_folder().iterdir()) == []
