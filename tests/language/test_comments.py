"""A comment ends at its own line of the file, however YAML folds the lines."""

import json

import pytest

from language.writing import rules_of
from rulerun.checking.scenarios import run_file
from rulerun.ruleset.diagnostics import RulesetError
from rulerun.saves import Seat, begin, resume

GAME = """rulerun: 1
name: Sums
players: {min: 1, max: 1}
state:
  game: {n: {default: 0}}
values:
  total:
    is: TOTAL
actions:
  turn:
    takes: {who: player}
    do: |
      count_up()
      say "{total} {n}"
      who chooses more from [1, 2]:
        if more == 2: win(who)
  count_up:
    do: EFFECT
"""


def game_with(total="0", effect="n = 0"):
    return GAME.replace("TOTAL", total.replace("\n", "\n      ")).replace("EFFECT", effect.replace("\n", "\n      "))


def said(game):
    return [entry.text for entry in game.log() if entry.text[0].isdigit()]


def outcome(text):
    rules = rules_of(text)
    return said(rules.new_game())[0], [(one.code, one.place.line) for one in rules.warnings]


@pytest.mark.parametrize(
    "formula",
    [
        ">\n1  # one\n+ 2",
        ">-\n# the sum\n1  # it's one\n# and\n+ 2  # two",
        ">+\n(1 +  # one\n1) # two\n\n+ 1",
        ">\n1  # one\n  + 1  # indented\n+ 1",
        '>\ncount(["#", \'#\'])  # two "\n+ 1',
        "'1  # it''s one\n+ 2'",
        '"1  # one \\u00e9\n+ 2"',
        '"1  # one \\\n+ 2"',
        '"1  # one\\n + 1  # two\n+ 1"',
        "1# one\n+ 2",
        "&kept >\n1  # one\n+ 2",
        "|\n1  # one\n+ 2",
    ],
)
def test_in_a_formula(formula):
    assert outcome(game_with(total=formula)) == ("3 0", [])


@pytest.mark.parametrize(
    "effect",
    [
        ">\nn += 1  # one\nn += 2",
        ">\n# first\n# of all\nn = 3",
        ">\n# first\nn = 1  # one\n+ 2",
        ">\nn = max(1,  # one\n3)",
        ">\nif n == 0:  # always\n  n += 1\nn += 1  # more\nn += 1",
        "'n += 1  # one\nn += 2'",
        '"n += 1  # one\nn += 2"',
    ],
)
def test_in_an_effect(effect):
    assert outcome(game_with(effect=effect)) == ("0 3", [])


@pytest.mark.parametrize("rest", ["and so on", "score", "n = nowhere", "n += 1\nn += 1"])
def test_lines_that_have_a_fault_stay_in_the_comment_with_a_warning(rest):
    text = game_with(total=">\n1  # one\n+ 2", effect=f">\nn = 5  # for the\n{rest}")
    assert outcome(text) == ("3 5", [("hidden-lines", 21)])


def test_lines_that_cause_a_fault_elsewhere_stay_in_the_comment_too():
    assert outcome(game_with(total=">\n1  # at least\n> 0", effect="n = total")) == ("1 1", [("hidden-lines", 9)])


def test_another_fault_is_reported_alone_and_at_its_place():
    with pytest.raises(RulesetError) as raised:
        rules_of(game_with(total=">\n1  # the first\nnumber", effect=">\nn = (1  # one\n+ nowhere)"))
    found = [(one.code, one.place.line, one.place.column) for one in raised.value.diagnostics]
    assert sorted(found) == [("hidden-lines", 9, 10), ("unknown-name", 22, 9)]


def test_a_label_has_no_comments():
    offer = (
        "triggers:\n  t:\n    before: turn\n    may: who\n    label: >-\n      Room # 1\n      or 2\n    do: n = 1\n"
    )
    assert "Room # 1 or 2" in [
        choice.label for choice in rules_of(game_with() + offer).new_game().pending["player1"].choices
    ]


def test_in_a_scenario(tmp_path):
    path = tmp_path / "test.yaml"
    path.write_text("rulerun: 1\nruleset: pig\nscenarios:\n  one:\n    expect: >\n      true  # so\n      and false\n")
    assert [one.code for one in run_file(path).failures] == ["not-so"]


@pytest.mark.parametrize("marked", [True, False])
def test_a_save_keeps_the_reading_that_it_was_begun_with(tmp_path, marked):
    """One without the mark was played as if the second line were not there."""
    path, whole = tmp_path / "game.jsonl", game_with(total=">\n1  # one\n+ 2")
    with begin(rules_of(whole if marked else game_with(total="1")), {"player1": Seat("Ann")}, 1, path) as saved:
        saved.game.answer("player1", "1")
    first, *rest = path.read_text().splitlines(keepends=True)
    if not marked:
        header = json.loads(first)
        header["rules"]["files"]["game.yaml"] = whole
        del header["rules"]["comments_end_at_line"]
        path.write_text("".join([json.dumps(header), "\n", *rest]))
    with resume(path) as saved:
        saved.game.answer("player1", "1")
        assert (said(saved.game), saved.take_notices()) == (["3 0" if marked else "1 0"] * 3, [])
