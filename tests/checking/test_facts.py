"""The playtest warns of a declared fact that stops being true."""

import shlex

import pytest

from rulerun.checking import playtest

SWAP = """
    triggers:
      swap:
        after: movement_roll
        if: result == 8
        do: |
          let mine = who.pawn.space
          move(who.pawn, first(others(who)).pawn.space)
          move(first(others(who)).pawn, mine)
    """
END = "who.points += 1\nif who.points > 5: win(who)\n"


@pytest.fixture(autouse=True)
def fewer_games(monkeypatch):
    monkeypatch.setattr(playtest, "MOST_GAMES", 10)


def test_a_house_rule_that_puts_a_pawn_on_another_path(desk):
    [found] = desk.found(desk.rule(SWAP))
    assert (found["code"], found["severity"]) == ("broken-fact", "warning")
    assert "'triggers.swap' breaks the fact 'on_own_path': A pawn is on its own path." in found["message"]
    assert (found["file"], found["line"]) == ("rule.yaml", 10)
    assert "it is false for Red: who.pawn.space is " in found["message"]
    again = desk.run(*shlex.split(found["message"].partition("see it again: rulerun ")[2]))
    assert "rolls 8." in again.output.rpartition("\nTurn ")[2]
    assert desk.run("validate", "rule.yaml").exit_code == 0
    assert desk.found(desk.rule(f"{SWAP}remove: [facts.on_own_path]")) == []


def test_a_house_rule_that_takes_life_with_no_death(desk):
    [found] = desk.found(desk.rule("triggers: {slip: {after: turn, do: who.life -= 5}}", extends="zombies"))
    assert "Nobody lives on with no life. `lose_life(who, 1)`" in found["message"]
    assert "it is false for Red: who.life is 0" in found["message"]
    assert "found at the end of turn 1 " in found["message"]


def test_a_house_rule_that_breaks_a_fact_by_what_it_prevents(desk):
    turn = "who.points = -1\nif turn_number > 1: move(token, none)\nif turn_number == 1: who.points = 0"
    more = "pieces: {token: }\ntriggers: {mend: {after: move, do: active.points = 0}}\n"
    desk.game(f"{turn}\nif turn_number > 5: win(who)", more + "facts: {modest: {is: active.points >= 0}}")
    rule = "triggers:\n  idle: {after: turn, if: turn_number == 1, do: say 'Go.'}\n  unmended: {forbid: move}"
    [found] = desk.found(desk.rule(rule, extends="game.yaml"))
    assert "it stopped being true in actions.turn (game.yaml:10" in found["message"]
    assert "a house rule added triggers.unmended" in found["message"]
    assert "triggers.idle" not in found["message"]


def test_the_native_engine_finds_a_rare_breach(desk):
    more = "dice: {die: {sides: 100, count: 2}}\nfacts: {modest: {is: all(who.points >= 0 for who in players)}}"
    desk.game(f"if roll(die) == 2: who.points = -9\n{END}", more)
    assert desk.found("--engine", "python", "game.yaml") == []
    assert desk.places("--engine", "native", "game.yaml") == [("game.yaml", 10, "broken-fact")]
    assert desk.run("simulate", "game.yaml", "--games", "2000", "--engine", "native", "--jobs", "1").exit_code == 0


@pytest.mark.parametrize("engine", ["python", "native"])
@pytest.mark.parametrize(
    ("fact", "words"),
    [
        ("turn_number > 0", "found at the end of the set-up"),
        ("turn_number < 3", "found at the end of turn 3 "),
        ("6 / (turn_number - 2) != 99", "cannot always be worked out"),
    ],
)
def test_a_fact_is_checked_after_the_set_up_and_each_turn(desk, engine, fact, words):
    [found] = desk.found("--engine", engine, desk.game(END, f"facts: {{mine: {{is: {fact}}}}}"))
    assert (found["code"], found["severity"]) == ("broken-fact", "warning")
    assert words in found["message"]
    assert "remove" not in found["message"]


def test_a_fact_may_be_untrue_within_a_turn(desk):
    turn = f"who.points -= 100\nwho chooses n from 1..2:\n  who.points += 100\n{END}"
    assert desk.found(desk.game(turn, "facts: {modest: {is: active.points >= 0}}")) == []


def test_a_broken_fact_hides_no_error(desk):
    desk.game(f"who.points += 6 / (4 - turn_number)\n{END.replace('5', '50')}", "facts: {early: {is: turn_number < 2}}")
    assert sorted(code for _, _, code in desk.places("game.yaml")) == ["broken-fact", "divide-by-zero"]


@pytest.mark.parametrize(("fact", "code"), [("3", "wrong-type"), ("pick([1, 2]) == 1", "not-pure")])
def test_a_fact_is_a_formula_that_is_true_or_false(desk, fact, code):
    [found] = desk.found(desk.game(END, f"facts:\n  mine:\n    is: {fact}"))
    assert found["code"] == code
