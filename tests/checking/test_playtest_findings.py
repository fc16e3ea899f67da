import shlex

import pytest

from rulerun.checking import playtest

END = "who.points += 1\nif who.points > 5: win(who)\n"


@pytest.fixture(autouse=True)
def fewer_games(monkeypatch):
    monkeypatch.setattr(playtest, "MOST_GAMES", 10)


def shown_again(desk, found):
    return desk.run(*shlex.split(found["message"].partition("see it again: rulerun ")[2]))


@pytest.mark.parametrize(
    ("turn", "code"),
    [
        ("who.points += 6 / (3 - count(players))", "divide-by-zero"),
        ("who.points += 6 / (count(players) - 2)", "divide-by-zero"),
        ('say "{6 / who.points}"', "divide-by-zero"),
        ("who chooses rival from players where rival.points > 99:\n  rival.points = 0", "no-answer"),
        ("while true: who.points = 1", "rule-loop"),
    ],
)
def test_a_fault_has_its_line_and_a_command_that_shows_it_again(desk, turn, code):
    assert desk.found("--static", desk.game(f"{turn}\n{END}")) == []
    [found] = desk.found("game.yaml")
    assert (found["line"], found["code"], found["severity"]) == (10, code, "error")
    assert "rulerun play game.yaml" in found["message"]
    again = shown_again(desk, found)
    assert again.exit_code == 1
    assert f"error[{code}]" in again.output


@pytest.mark.parametrize(
    ("turn", "more", "line"),
    [
        (f'who chooses n from 1..2:\n  asking "{{1 / 0}}"\n  who.points += n\n{END}', "", 10),
        (END, "figures:\n  odd: {is: 1 / (count(players) - count(players))}", 13),
    ],
)
def test_a_fault_that_bots_alone_would_not_meet(desk, turn, more, line):
    [found] = desk.found(desk.game(turn, more))
    assert (found["line"], found["code"]) == (line, "divide-by-zero")
    assert "divide-by-zero" in shown_again(desk, found).output


def test_triggers_that_set_each_other_off(desk):
    [found] = desk.found(desk.game(END, "triggers:\n  again:\n    before: turn\n    do: turn(who)"))
    assert found["code"] == "rule-loop"
    assert "in triggers.again (game.yaml:15" in found["message"]
    assert "rule-loop" in shown_again(desk, found).output


def test_a_fault_that_only_a_random_bot_meets(desk):
    [found] = desk.found(desk.game(f"who chooses n from 0..3:\n  prefer n\n  who.points += 3 / n\n{END}"))
    assert "--bot random" in found["message"]
    assert shown_again(desk, found).exit_code == 1


def test_the_command_keeps_house_rules_and_options(desk):
    desk.rule("triggers:\n  t: {after: turn, if: 1 / (doom_start - 2) > 5, do: tie()}", "my rule.yaml")
    [found] = desk.found("jumanji", "--with", "my rule.yaml", "--set", "doom_start=2")
    assert (found["file"], found["line"]) == ("my rule.yaml", 5)
    assert "my rule.yaml:5" in shown_again(desk, found).output


@pytest.mark.parametrize(
    "turn",
    [
        "who.points += 1\nif who.points < 0: win(who)",
        "who chooses n from 1..2:\n  who.points += n",
        "who chooses n from 1..2:\n  if n == 3: win(who)\n  who.points = 0",
        "who chooses n from 1..2:\n  prefer n\n  who.points += n\nif who.points < 0: win(who)",
        "who.points += 1\nif count(players) == 2: win(who)",
        "if turn_number == 1 and pick(1..3) > 1: win(who)\nwho.points += 1",
    ],
)
def test_a_game_that_does_not_end(desk, turn):
    [found] = desk.found(desk.game(turn))
    assert (found["line"], found["code"], found["severity"]) == (7, "endless-game", "error")
    assert "see it again: rulerun play game.yaml" in found["message"]


@pytest.mark.parametrize(("hint", "said"), [("  prefer n\n", []), ("", [("slow-game", "warning")])])
def test_a_game_is_not_endless_because_random_bots_are_bad_at_it(desk, hint, said):
    desk.game(f"who chooses n from [-9, 1]:\n{hint}  who.points += n\nif who.points > 50: win(who)")
    assert [(one["code"], one["severity"]) for one in desk.found("game.yaml")] == said


def test_a_long_game_is_not_endless(desk):
    assert desk.found(desk.game("who chooses n from 1..2:\n  who.points += n\nif turn_number > 6000: win(who)")) == []


def test_a_trigger_that_never_fires(desk):
    desk.rule("""
        triggers:
          common: {after: retreat, do: say "Ouch."}
          never: {after: retreat, if: steps > 99, do: say "Ouch!"}
        """)
    assert desk.places("rule.yaml") == [("rule.yaml", 6, "never-fired")]
    assert desk.run("validate", "rule.yaml").exit_code == 0


def test_a_trigger_behind_a_switch_is_played_with_it_on(desk):
    body = (
        "options:\n  harsh: {default: false}\ntriggers:\n  t: {after: doom, if: harsh, do: 'retreat(active, 1 / %d)'}"
    )
    assert desk.found(desk.rule(body % 1)) == []
    [found] = desk.found(desk.rule(body % 0))
    assert "--set harsh=true" in found["message"]


def test_the_same_games_are_played_each_time(desk):
    desk.game(f"who.points += 1 / pick(0..400)\n{END}")
    assert desk.run("validate", "game.yaml").stdout == desk.run("validate", "game.yaml").stdout


def test_a_fault_in_the_game_names_the_house_rule_that_led_to_it(desk):
    [found, *_] = desk.found(desk.rule("triggers:\n  longer: {adjust: finish_line, to: 60}"))
    assert (found["code"], found["file"].endswith("jumanji.yaml")) == ("is-none", True)
    assert "a house rule added triggers.longer (rule.yaml:5:3)" in found["message"]


def test_a_playtest_that_slow_turns_cut_short_names_the_slow_line(desk, monkeypatch):
    monkeypatch.setattr(playtest, "ENDLESS_WORK", 500_000)
    monkeypatch.setattr(playtest, "FAST_WORK", 100_000)
    monkeypatch.setattr(playtest, "WATCHED_WORK", 1)
    monkeypatch.setattr(playtest, "GAME_WORK", 1)
    desk.game("who chooses n from 1..2:\n  prefer n\n  who.points += n\nif who.points > 500: win(who)")
    rule = "triggers:\n  ponder:\n    after: turn\n    do: |\n      let n = 0\n      for a in 1..100:\n"
    rule += "        for b in 1..900: n += 1\n  quick: {after: turn, do: say 'Next.'}"
    [found] = desk.found("--engine", "python", desk.rule(rule, extends="game.yaml"))
    assert (found["code"], found["line"]) == ("slow-game", 10)
    assert "'triggers.ponder' does" in found["message"] and "hints" not in found["message"]


def test_a_trigger_that_fires_only_for_the_score_has_fired(desk, monkeypatch):
    monkeypatch.setattr(playtest, "WATCHED_WORK", 1)
    desk.game(END, "values: {score: {takes: {who: player}, is: who.points}}")
    rule = desk.rule("triggers: {bonus: {adjust: score, to: it + 1}}", extends="game.yaml")
    assert desk.found("--engine", "native", rule) == []
