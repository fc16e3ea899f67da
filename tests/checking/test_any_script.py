"""Text in any script is shown as it was written, and control codes never are."""

from pathlib import Path

import pytest
from click.testing import CliRunner

import rulerun
from rulerun import saves
from rulerun.cli import main
from rulerun.ruleset.diagnostics import printable

PERSIAN, FLAG = "بازی\u200cها", "🏴\u200d☠\ufe0f"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
NAME = f"{FLAG} \U0001fa77 {PERSIAN} {WALES} שלום\u200f 山田\u3000太郎"


@pytest.fixture(autouse=True)
def terminal_with_every_letter(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")


@pytest.mark.parametrize(
    "words",
    [
        ["rules"],
        ["rules", "--format", "html"],
        ["play", "--bots", "all"],
        ["simulate", "--games", 2, "--jobs", 1, "--engine", "python"],
    ],
)
def test_a_games_name(desk, words):
    desk.write("a.yaml", f"rulerun: 1\nname: {NAME}\nextends: pig\nset: {{goal: 5}}\n")
    assert NAME in desk.run(*words, "a.yaml").stdout


def test_the_reason_for_a_win_in_a_csv(desk):
    desk.run("simulate", desk.game(f'win(who, "{NAME}")'), "--games", 1, "--engine", "python", "--csv", "a.csv")
    assert NAME in Path("a.csv").read_text(encoding="utf-8")


def test_a_players_name_in_play_in_the_save_and_in_the_replay(desk):
    name = f"{PERSIAN} {FLAG}\U0001fa77"
    played = CliRunner().invoke(main, ["play", desk.game("win(who)")], input=f"2\n{name}\nB\x1b\u202eb\n")
    [save] = saves.listing()
    assert [seat.name for seat in save.seats.values()] == [name, "B??b"]
    assert f"{name} wins" in played.stdout and f"{name} wins" in desk.run("replay", save.path).stdout


def test_a_files_name_leads_to_the_file(desk):
    assert desk.run("new", f"{PERSIAN} {FLAG}.yaml").exit_code == 0
    assert rulerun.load(f"{PERSIAN} {FLAG}.yaml").name == f"{PERSIAN} {FLAG}"
    bad = desk.rule("set: {nothing: 1}", f"{PERSIAN}.yaml")
    assert desk.places(bad) == [(bad, 4, "unknown-option")]


@pytest.mark.parametrize("name", [PERSIAN, "سَلام", "שָׁלוֹם", "ශ්\u200dරී"])
def test_a_name_in_the_rules(desk, name):
    desk.game(f'win(who, "{{{name}}}")', f"options:\n  {name}: {{default: 7}}")
    assert rulerun.load("game.yaml").new_game().result.reason == "7"


def test_carets_stand_under_wide_and_joined_letters(desk):
    desk.game('win(who, "日本 a\u200cb {無い}")')
    carets = desk.run("validate", "game.yaml").stdout.split("\n")[2]
    assert carets == "      | " + " " * len('      win(who, "1234 ab {') + "^^^^"


def test_a_character_that_cannot_be_seen_is_named_by_its_number(desk):
    [fault] = desk.found(desk.game("win(\u200ewho)"))
    assert "U+200E cannot stand here" in fault["message"]


def test_what_could_steer_a_terminal_or_turn_a_line_round_is_replaced():
    assert printable("\x00\x1b\x7f\x9b\u202a\u202e\u2066\u2069\udc80\uffff") == "?" * 10
    assert printable("a\n\r\t\x85\u2028\u2029b") == "a      b"
