"""What people who do not program are likely to write, and the cure that they are told."""

import pytest

CASES = [
    ("turn", "who chooses n from 1..2: advance(who, n)", "on indented lines below"),
    ("turn", "advance who 1", "write advance(who, 1)"),
    ("turn", "say Hello there", "text goes in quotes"),
    ("turn", 'print("Hello")', "write 'say'"),
    ("turn", "advance(who, len(players))", "write 'count'"),
    ("turn", "move(rhino, null)", "write 'none'"),
    ("turn", "return", "write 'stop'"),
    ("turn", "advance(player, 1)", "did you mean 'who'?"),
    ("turn", "advance(hwo, 1)", "did you mean 'who'?"),
    ("turn", "if who.home: tie()\nelse if who.blocked: tie()", "write 'elif'"),
    ("turn", "if who.home then tie()", "write ':' here"),
    ("turn", "x = roll(number)\nadvance(who, x)", "write 'let x = ...'"),
    ("turn", "var x = 1", "made with 'let'"),
    ("turn", "who.advance(1)", "as in advance(who, ...)"),
    ("turn", "for each p in players: tie()", "leave out 'each'"),
    ("turn", "let n = 1\nn++", "write '+= 1'"),
    ("turn", "advance(who, 1) retreat(who, 1)", "two statements have run together"),
    ("turn", "advance(who)", "this gives 'advance' 1 argument; write advance(who: player, steps: number)"),
    ("turn", "win", "is called with brackets"),
    ("doom", "advance(who, 1)", "this rule knows card, and 'active' is the player on turn"),
    ("retreat", "steps = 2", "call retreat(...) with the value that you want"),
    ("retreat(who, steps)", "tie()", "write just 'retreat'"),
    ("actions.retreat", "tie()", "write just 'retreat'"),
    ("jungle", "tie()", "`if: space is jungle`"),
    ("doom", 'if card.symbol == "axxe": tie()', "did you mean 'axe'?"),
    ("movement_roll", "movement_roll(who)", "never sets 'result'"),
]


@pytest.mark.parametrize(("action", "effect", "cure"), CASES)
def test_one_message_names_the_cure(desk, action, effect, cure):
    lines = effect.replace("\n", "\n      ")
    [found] = desk.found("--static", desk.rule(f"triggers:\n  t:\n    instead: {action}\n    do: |\n      {lines}\n"))
    assert cure in found["message"]
