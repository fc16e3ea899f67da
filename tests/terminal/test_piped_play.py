"""`play`, `resume` and `replay` through pipes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import rulerun
from rulerun import saves
from rulerun.bots.matches import play_match
from rulerun.cli import main

NOUGHTS = str(Path(__file__).parents[2] / "examples" / "games" / "tic-tac-toe.yaml")
SECRETS = str(Path(__file__).parents[1] / "session" / "secrets.yaml")


def run(*arguments, typed="", status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    assert "\x1b" not in result.output
    return result.output


def seats():
    return [(seat.name, seat.bot) for seat in saves.listing()[0].seats.values()]


def test_bots_play_the_same_game_as_in_a_match():
    output = run("play", "jumanji", "--players", 3, "--bots", "all", "--seed", 4)
    match = play_match(rulerun.load("jumanji"), ["hinted"] * 3, 4, 2000)
    assert output.count("\nTurn ") == match.turns
    assert match.reason in output.splitlines()[-2]


@pytest.mark.parametrize(
    ("flags", "bots"),
    [
        (["--players", 3], [None, None, None]),
        (["--players", 3, "--bots", 1], [None, None, "hinted"]),
        (["--bots", 2, "--bot", "random"], [None, "random", "random"]),
        (["--bots", 0], [None, None]),
        (["--bots", "all"], ["hinted", "hinted"]),
    ],
)
def test_the_last_seats_are_the_bots(flags, bots):
    run("play", "jumanji", *flags, "--max-turns", 1)
    assert [bot for _, bot in seats()] == bots


@pytest.mark.parametrize(
    ("flags", "table"),
    [
        ("--seats yellow,blue", "yellow blue"),
        ("--seats yellow,blue --bots 1", "yellow blue:hinted"),
        ("--seats yellow,blue --bots 2", "yellow:hinted blue:hinted"),
        ("--seats yellow --bots 2", "yellow red:hinted green:hinted"),
        ("--seats blue --players 3", "blue red green"),
        ("--seats blue,red,green --bots green,blue --bot random,search:2", "blue:search:2 red green:random"),
        ("--seats blue,red,green --bots all", "blue:hinted red:hinted green:hinted"),
        ("--bots red", "red:hinted green"),
    ],
)
def test_flags_choose_the_seats_and_which_are_bots(flags, table):
    output = run("play", "jumanji", *flags.split(), "--max-turns", 1)
    (save,) = saves.listing()
    assert [":".join(filter(None, [seat, one.bot])) for seat, one in save.seats.items()] == table.split()
    assert f"Turn 1: {table.split()[0].partition(':')[0].title()}" in output


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--seats red,red", "'red' is chosen twice"),
        ("--seats yelow", "did you mean 'yellow'?"),
        ("--seats ,", "at least one seat"),
        ("--seats red,green,blue --players 2", "3 seats are chosen for a game of 2"),
        ("--seats yellow,blue --bots red", "not 'red'; choose from blue, yellow"),
        ("--bots red,red", "'red' twice"),
    ],
)
def test_wrong_seats_start_no_game(flags, message):
    assert message in run("play", "jumanji", *flags.split(), status=2)
    assert not saves.listing()


def test_seats_can_be_chosen_at_any_question_of_the_set_up():
    output = run("play", "jumanji", "--seed", 1, typed="seats blue blue\n3\nZed\nSeats Yellow, blue\nAnn\nBob\n\n")
    assert "That cannot be: the seat 'blue' is chosen twice." in output
    assert seats() == [("Ann", None), ("Bob", None), ("Red", "hinted")]
    (save,) = saves.listing()
    assert list(save.seats) == ["yellow", "blue", "red"]
    assert run("resume", typed="\n").startswith("Jumanji: Ann, Bob, Red (hinted bot)")
    assert "Turn 1: Ann" in run("replay", save.path, "--seat", "blue")


@pytest.mark.parametrize(
    "flags", [["--players", 9], ["--players", 2, "--bots", 3], ["--bots", "some"], ["--bots", -1], ["--bot", "clever"]]
)
def test_wrong_flags_start_no_game(flags):
    assert "Error" in run("play", "jumanji", *flags, status=2)
    assert not saves.listing()


def test_without_flags_it_asks_who_is_playing():
    output = run("play", SECRETS, typed="9\n3\nAnn\nbot\nAnn\n")
    assert output.count("How many players") == 2
    assert seats() == [("Ann 1", None), ("East", "hinted"), ("Ann 2", None)]


def test_without_input_the_defaults_stand_and_the_game_is_saved():
    output = run("play", NOUGHTS)
    assert seats() == [("Crosses", None), ("Noughts", "hinted")]
    assert f"rulerun resume {saves.listing()[0].path}" in output


def test_wrong_input_asks_again_and_look_ups_cost_nothing():
    output = run("play", NOUGHTS, "--players", 2, typed=b"99\n\xff\x1b[2J\nhelp\nrules\nlog\nspace\ncards\nboard\nB2\n")
    assert output.count("is not one of the answers") == 2
    assert output.count("Crosses: Which square") == 9
    assert "Crosses marks b2." in output


def test_a_game_goes_on_from_its_save_and_can_be_seen_again():
    run("play", NOUGHTS, "--players", 2, typed="a1\nb1\na2\nquit\n")
    assert "Crosses wins" in run("resume", typed="b2\na3\n")
    again = run("replay", saves.listing()[0].path)
    assert again.count(" marks ") == 5 and "Crosses wins" in again
    assert "no unfinished game" in run("resume", status=2)


def test_a_stopped_game_resumes_to_the_same_end(tmp_path):
    flags = ["jumanji", "--bots", "all", "--seed", 1, "--with", tmp_path / "calm.yaml"]
    flags[-1].write_text("rulerun: 1\nname: Calm\nextends: jumanji\nchange:\n  spaces.rhino_space: {land: null}\n")
    run("play", *flags, "--save", tmp_path / "whole.jsonl")
    stopped = run("play", *flags, "--save", tmp_path / "broken.jsonl", "--max-turns", 3)
    assert "Stopped after 3 turns" in stopped and "Turn 3:" in stopped and "Turn 4:" not in stopped
    assert "not finished" in run("replay", tmp_path / "broken.jsonl")
    run("resume", tmp_path / "broken.jsonl")
    assert run("replay", tmp_path / "broken.jsonl") == run("replay", tmp_path / "whole.jsonl")


def test_undo_stops_at_a_roll_unless_it_is_free():
    assert "no choice to take back" in run("play", SECRETS, "--players", 2, typed="undo\n")
    assert "is taken back" in run("play", SECRETS, "--players", 2, typed="wait\nundo\n")
    assert "Too late to undo" in run("play", SECRETS, "--players", 2, typed="toss\nundo\n")
    assert "is taken back" in run("play", SECRETS, "--players", 2, "--free-undo", typed="toss\nundo\n")


def test_a_bots_hand_is_in_neither_the_game_nor_its_replay():
    assert "Whistle" not in run("play", SECRETS, "--bots", 1, typed="cards\nlog\n")
    path = saves.listing()[0].path
    assert "Whistle" not in run("replay", path)
    assert "Whistle" in run("replay", path, "--seat", "east")
    assert "no seat" in run("replay", path, "--seat", "up", status=2)


def test_a_fault_in_the_rules_is_shown_and_the_save_is_kept():
    output = run("play", SECRETS, "--players", 2, typed="wait\ndivide\n", status=1)
    assert "secrets.yaml:" in output and "error[divide-by-zero]" in output and "rulerun resume" in output
    assert "East: What now?" in run("resume")


def test_trace_names_each_rule_and_its_line():
    assert "actions.toss(North)" in run("play", SECRETS, "--players", 2, "--trace", typed="toss\n")


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_a_file_that_is_no_save_is_refused(command):
    assert "not-a-save" in run(command, SECRETS, status=1)


@pytest.mark.skipif(os.name != "posix", reason="the C locale is POSIX's")
def test_the_c_locale_gets_ascii():
    command = [sys.executable, "-m", "rulerun", "play", NOUGHTS]
    environment = {**os.environ, "LC_ALL": "C"}
    environment.pop("PYTHONIOENCODING", None)
    done = subprocess.run(command, input="Zoë\n".encode(), capture_output=True, env=environment, check=True)
    assert done.stdout.isascii() and b"+---+---+---+" in done.stdout and b"Zoe" in done.stdout


def test_a_race_shows_its_dice_and_leaves_the_outcome_to_the_rules():
    output = run("play", "jumanji", "--players", 3, "--bots", "all", "--seed", 2)
    assert "Roll the die symbol or the hourglass! Last rolls: " in output
    assert "Rescued by" in output
    assert [line for line in output.splitlines() if "In time" in line] == ["  Shout JUMANJI! In time: Blue."]


@pytest.mark.skipif(os.name != "posix", reason="the C locale is POSIX's")
@pytest.mark.parametrize("name", ["Zoë's 李.jsonl".encode(), b"-\xe9\x1b %s.jsonl"])
def test_the_command_to_go_on_works_in_the_c_locale(name, tmp_path):
    environment = {**os.environ, "LC_ALL": "C"}
    environment.pop("PYTHONIOENCODING", None)
    settings = {"input": b"", "capture_output": True, "env": environment, "cwd": tmp_path, "check": True}
    played = subprocess.run([sys.executable, "-m", "rulerun", "play", NOUGHTS, b"--save=" + name], **settings)
    words = played.stdout.splitlines()[-1].partition(b"To go on: rulerun resume ")[2]
    found = subprocess.run(b"cat " + words, shell=True, **settings)
    assert b"\x1b" not in words and found.stdout == (tmp_path / os.fsdecode(name)).read_bytes()


def test_every_sort_of_question_is_answered_and_a_common_pause_once():
    typed = "1\n1 2\n\n50001\n1,234\n7\n1 3\n" + "\n" * 200
    output = run("play", Path(SECRETS).parents[1] / "questions" / "parlour.yaml", "--players", 2, typed=typed)
    assert "This takes 2 of the answers" in output and "'50001' is not a number from 0 to 50,000" in output
    assert output.index("Green: What do you bid?") < output.index("Red bids 1234.")
    assert output.count("That was turn 1.") == 1 and saves.listing()[0].finished
    assert "Green bids 7." in run("replay", saves.listing()[0].path)
