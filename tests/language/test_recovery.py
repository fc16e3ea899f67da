"""A half-written line is reported once, and hides no fault on another line."""

import random
import re
import textwrap

import pytest

from language.inventing import FAIR, Inventor, Spot
from language.writing import rules_of, written
from rulerun import RulesetError
from rulerun.language.syntax.parser import parse_effect
from rulerun.language.syntax.tree import SyntaxFault


def faults_of(effect, game=FAIR):
    """Each error as its line within the effect, its code, and the text under its carets."""
    head = written({key: value for key, value in game.items() if key != "actions"})
    head += "actions:\n  turn:\n    takes: {who: player}\n    do: |\n"
    with pytest.raises(RulesetError) as refused:
        rules_of(head + textwrap.indent(effect, " " * 6) + "\n")
    errors = [one for one in refused.value.diagnostics if one.severity == "error"]
    rows, above = errors[0].place.source.text.split("\n"), head.count("\n")
    return [
        (one.place.line - above, one.code, rows[one.place.line - 1][one.place.column - 1 :][: one.place.length].strip())
        for one in errors
    ]


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("pot = \nwho.coinz += 1", [(1, "syntax", ""), (2, "unknown-field", "coinz")]),
        ("who.coinz += 1\nmove(bull,", [(1, "unknown-field", "coinz"), (2, "syntax", "(")]),
        ("put(the(hex, deck\npot = flag", [(1, "syntax", "("), (2, "wrong-type", "flag")]),
        ("let n = 1 +\npot = n\npot = m", [(1, "syntax", ""), (3, "unknown-name", "m")]),
        ("lett n = 1\npot = n", [(1, "syntax", "lett")]),
        (
            "if pot = 1:\n  pot = flag\nelse:\n  tie(1)",
            [(1, "equals-for-compare", "="), (2, "wrong-type", "flag"), (4, "wrong-type", "1")],
        ),
        ("for p in\n  p.coins += 1\n  tie(1)", [(1, "syntax", ""), (3, "wrong-type", "1")]),
        (
            "if flag:\n  pot +=\n  pot = motto\nelif pot >:\n  nope()",
            [(2, "syntax", ""), (3, "wrong-type", "motto"), (4, "syntax", ":"), (5, "unknown-action", "nope")],
        ),
        (
            "who chooses n from 1..:\n  prefer n +\n  pot = flag",
            [(1, "syntax", ":"), (2, "syntax", ""), (3, "wrong-type", "flag")],
        ),
        (
            'who chooses:\n  "A" if:\n    pot = flag\n  "B {nope}":\n    tie()',
            [(2, "syntax", ":"), (3, "wrong-type", "flag"), (4, "unknown-name", "nope")],
        ),
        ("let q = race p in:\n  try pot\nwin(q)", [(1, "syntax", ":"), (2, "wrong-type", "pot")]),
        ("for p in players:\np.coins += 1\npot = flag", [(2, "syntax", "p"), (3, "wrong-type", "flag")]),
        ("pot = 1\n  pot = 2\npot = flag", [(2, "syntax", "p"), (3, "wrong-type", "flag")]),
        ("pot = (1 +\n  2)\npot +\npot = (motto\n  )", [(3, "syntax", "+"), (4, "wrong-type", "motto")]),
        ("if flag:\npot = 1\nelif flagg:\n  pot = 2", [(2, "syntax", "p"), (3, "unknown-name", "flagg")]),
        ("pot = 1\n  pot = 2\npot = 3\nif flag:\npot = 4", [(2, "syntax", "p"), (5, "syntax", "p")]),
        ("if flag:\n  pot = 1\nelse\n  pot = flag", [(3, "syntax", ""), (4, "wrong-type", "flag")]),
        ("let a = [1, 2\npot = nope\ntie())", [(1, "syntax", "["), (2, "unknown-name", "nope"), (3, "syntax", ")")]),
        ("draw(deck, who.hand", [(1, "syntax", "(")]),
        ('say "open\nsay "{nope}"', [(1, "syntax", '"'), (2, "unknown-name", "nope")]),
    ],
)
def test_each_fault_is_found_at_its_place(effect, expected):
    assert faults_of(effect) == expected


def parses(text):
    try:
        parse_effect(text)
    except SyntaxFault:
        return False
    return True


@pytest.mark.parametrize("seed", range(60))
def test_any_line_cut_short_is_one_fault_and_hides_no_other(seed):
    chance = random.Random(seed)
    game = {**FAIR, "state": Inventor(chance).ruleset()["state"]}
    lines = Inventor(chance).effect(Spot((("who", "player", False),)), 4).splitlines()
    for _ in range(50):
        number = chance.randrange(len(lines))
        # The name that a line makes is kept: nothing could tell a use of it from a misspelling.
        named = re.match(r" *(let \w+( = race \w+)?|for \w+|.* chooses? \w+)?", lines[number]).end()
        ends = [found.end() for found in re.finditer(r"\w+|\S", lines[number]) if found.end() >= named]
        cut = [*lines[:number], lines[number][: chance.choice(ends)], *lines[number + 1 :]]
        if not cut[number].endswith(":") and not parses(cut[number].strip()) and not parses("\n".join(cut)):
            break
    found = faults_of("\n".join(["pot = nope_before", *cut, "pot = nope_after"]), game)
    assert [line for line, _, _ in found] == [1, number + 2, len(cut) + 2], "\n".join(cut)


def test_the_deeds_under_a_broken_heading_are_still_a_menu():
    found = faults_of('(who\n  "Rest": pot += 1\n  "Wait" if flag\n  "Go"\npot = nope')
    assert [line for line, _, _ in found] == [1, 5]
