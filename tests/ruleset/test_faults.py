"""Bad house rules beside their messages. In faults/*.txt, `==` starts a case and `>>` marks what must be said."""

import re
from pathlib import Path

import pytest

from rulerun.ruleset.loader import read_ruleset


def cases():
    for path in sorted((Path(__file__).parent / "faults").glob("*.txt")):
        for case in re.split("^== ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            title, *lines = case.rstrip("\n").split("\n")
            body = "\n".join(line for line in lines if not line.startswith(">> "))
            yield pytest.param(body, [line[3:] for line in lines if line.startswith(">> ")], id=title)


@pytest.mark.parametrize(("body", "expected"), list(cases()))
def test_messages(folder, body, expected):
    assert [str(one).split("\n")[0] for one in read_ruleset(folder.rule(body)).diagnostics] == expected


def test_a_misspelt_key_is_taken_as_the_right_one(folder):
    document = read_ruleset(folder.rule("dcie:\n  big: {sidse: 20}"))
    big = document.root.section("dice")["big"]
    assert (big.plain(), big.broken, document.whole) == ({"sides": 20}, False, True)


def test_a_bad_key_that_can_be_spared_is_dropped(folder):
    document = read_ruleset(folder.rule("pieces:\n  hat: {of: player, look: {colour: mauve, symbol: H}}"))
    hat = document.root.section("pieces")["hat"]
    assert (hat.plain(), hat.broken, document.whole) == ({"of": "player", "look": {"symbol": "H"}}, False, True)


@pytest.mark.parametrize("entry", ["3", "{}", "{is: [1]}", "{is: 1, takes: 4}", "{is: f(a, b)}"])
def test_an_unusable_entry_keeps_its_name(folder, entry):
    document = read_ruleset(folder.rule(f"values:\n  bonus: {entry}"))
    assert len(document.diagnostics) == 1
    assert document.root.section("values")["bonus"].broken
    assert document.whole


def test_a_fault_deep_in_a_change_breaks_the_entry_once(folder):
    document = read_ruleset(folder.rule("change:\n  cards.luck.tip.triggers: {slow: {adjust: speed, to: [1]}}"))
    assert len(document.diagnostics) == 1
    assert document.root.section("cards")["luck"].entries["tip"].broken


@pytest.mark.parametrize("body", ["dice: 3", "gadgets: {a: 1}", "include: none.yaml", "dice: {", "dice: {a-b: {}}"])
def test_a_document_that_may_have_lost_names_is_not_whole(folder, body):
    document = read_ruleset(folder.rule(body))
    assert len(document.diagnostics) == 1
    assert not document.whole


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("", "bad-header", "is empty"),
        ("- a\n", "bad-header", "should start with `rulerun: 1`"),
        ("```yaml\nrulerun: 1\nname: A\nextends: game.yaml\n", "yaml-syntax", "delete this line"),
        ("rulerun: 1\nname: A\nextends: game.yaml\n```\n", "yaml-syntax", "delete this line"),
        ("name: A\nextends: game.yaml\n", "missing-key", "needs `rulerun: 1`"),
        ("rulrun: 1\nname: A\nextends: game.yaml\n", "unknown-key", "did you mean 'rulerun'?"),
        ("rulerun: 0\nname: A\nextends: game.yaml\n", "bad-choice", "must be 1"),
        ("rulerun: 2\nname: A\nnovelties: {}\n", "newer-format", "needs a newer rulerun"),
        ("rulerun: 1\nextends: game.yaml\n", "missing-key", "needs 'name'"),
        ("rulerun: 1\nname: A\nremove: dice.number\nset: {lead: 1}\n", "missing-key", "needs 'extends'"),
        ("rulerun: 1\nname: A\nextends: gmae.yaml\nset: {lead: 1}\n", "missing-file", "did you mean 'game.yaml'?"),
        ("rulerun: 1\nname: A\nextends: game\n", "missing-file", "did you mean 'game.yaml'?"),
        ("rulerun: 1\nname: A\nplayers: 4\n", "wrong-type", "{min: ..., max: ...}"),
        ("rulerun: 1\nname: A\nplayers: {min: 3, max: 2}\n", "out-of-range", "more than 'max'"),
    ],
)
def test_headers(folder, text, code, words):
    fault = folder.fault(folder.write("a.yaml", text))
    assert fault.code == code
    assert words in fault.message
