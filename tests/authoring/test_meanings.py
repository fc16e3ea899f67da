"""Hover, definitions and colours."""

import pytest

from authoring.drafts import CARD, HEADER, SCENARIO, TRIGGER, draft
from rulerun import data
from rulerun.authoring.colours import colours
from rulerun.authoring.definition import definition
from rulerun.authoring.hover import hover
from rulerun.authoring.names.keywords import keyword
from rulerun.authoring.reading.code import node_of
from rulerun.authoring.workspace import Workspace
from rulerun.language.syntax.keywords import KEYWORDS
from rulerun.ruleset.limits import Faults
from rulerun.ruleset.parsing.decoding import clean
from rulerun.ruleset.parsing.yaml_parser import SizeBudget, parse

EARN = "earn(who: player, amount: number)"


@pytest.mark.parametrize(
    ("text", "signature", "about"),
    [
        (TRIGGER + "    do: ea‸rn(who, 1)", EARN, "Takes coins from the bank."),
        (TRIGGER + "    do: ea‸rn(who, \ntrig", EARN, "Takes coins"),
        (TRIGGER + "    if: who.co‸ins >", "coins: number", "What you can spend."),
        (TRIGGER + "    if: who.ri‸ch\n    do: stop", "rich(who: player) -> switch", "Has enough"),
        (TRIGGER + "    if: go‸al > 1\nset: {goal: 4}", "goal: number = 4", "The coins that win."),
        (TRIGGER + "    do: earn(who, amo‸unt)", "amount: number", ""),
        (TRIGGER + "    if: ev‸en(amount)", "even(number: number) -> switch", "Whether it divides by 2."),
        (TRIGGER + "    do: say hea‸ds", "heads: text", "A face of the die 'coin'."),
        (TRIGGER + "    do: st‸op turn", "stop ACTION", "Ends this running action."),
        (TRIGGER + "    sta‸ge: last", "stage: first, add, scale or last", "Triggers run by stage"),
        (HEADER + "triggers:\n  mine:\n    after: ea‸rn", EARN, "Takes coins"),
        (HEADER + "change:\n  dice.d‸6: {sides: 8}", "d6: die of number", "The plain die."),
        (HEADER + "remove: [triggers.t‸ip]", "triggers.tip", "A coin more."),
        (CARD + "      effect: earn(own‸er, 1)", "owner: player", "Who holds this card"),
        (SCENARIO + "    expect: ann.co‸ins == 1", "coins: number", "What you can spend."),
    ],
)
def test_hover(tmp_path, text, signature, about):
    analysis, offset = draft(tmp_path, text)
    found = hover(analysis, offset)
    assert found.signature == signature and found.about.startswith(about) and found.start < offset < found.end


def test_every_keyword_has_a_sentence():
    assert [word for word in KEYWORDS if not keyword(word)] == []


@pytest.mark.parametrize(
    ("text", "name", "there"),
    [
        (TRIGGER + "    do: ea‸rn(who, 1)", "stalls.yaml", "earn:"),
        (TRIGGER + "    do: ea‸rn(", "stalls.yaml", "earn:"),
        (TRIGGER + "    do: earn(who, amo‸unt)", "stalls.yaml", "amount: number"),
        (TRIGGER + "    do: who.co‸ins += 1", "fair.yaml", "coins: {about"),
        (TRIGGER + "    do: say tai‸ls", "fair.yaml", "tails]"),
        (TRIGGER + "    do: |\n      let more = 2\n      earn(who, mo‸re)", "mine.yaml", "more = 2"),
        (TRIGGER + "    do: |\n      let more = 2\n      earn(who, mo‸re +", "mine.yaml", "more = 2"),
        (HEADER + "change:\n  values.ri‸ch: {is: true}", "stalls.yaml", "rich:"),
        (HEADER + "change:\n  dice.d6: {si‸des: 8}", "fair.yaml", "sides: 6"),
        (HEADER + "change:\n  cards.so‸ft: {copies: 2}", "fair.yaml", "soft]"),
        (HEADER + "remove: [triggers.t‸ip]", "fair.yaml", "tip:"),
        (HEADER + "set: {go‸al: 3}", "fair.yaml", "goal:"),
        ("rulerun: 1\nextends: fa‸ir.yaml", "fair.yaml", "rulerun: 1"),
        ("rulerun: 1\nname: x\nextends: pig\ntriggers: {x: {after: ho‸ld}}", "pig.yaml", "hold:"),
        (SCENARIO + "    do: ea‸rn(ann, 1)", "stalls.yaml", "earn:"),
        (SCENARIO + "    rolls: {co‸in: heads}", "fair.yaml", "coin:"),
    ],
)
def test_definition(tmp_path, text, name, there):
    found = definition(*draft(tmp_path, text))
    assert found.path.name == name and found.text.startswith(there, found.start)


@pytest.mark.parametrize("rest", ["    if: ev‸en(1)", "    about: ea‸rn", "    do: nothi‸ng(1)"])
def test_what_is_declared_nowhere_has_no_definition(tmp_path, rest):
    assert definition(*draft(tmp_path, TRIGGER + rest)) is None


@pytest.mark.parametrize("ending", ["", " +\ntrig"], ids=["whole", "half-written"])
def test_colours(tmp_path, ending):
    effect = 'if who.rich or weather == wet:  # 😀\n        say "Hi {who}"\n      earn(ann, who.coins) '
    analysis, _ = draft(tmp_path, TRIGGER + "    about: if who\n    do: |\n      " + effect + ending)
    assert [f"{analysis.text[one.start : one.end]}={one.sort}" for one in colours(analysis)][:17] == [
        *("if=keyword", "who=variable", "rich=value", "or=keyword", "weather=option", "===operator", "wet=word"),
        *("# 😀=comment", "say=keyword", '"Hi {=text', "who=variable", '}"=text'),
        *("earn=action", "ann=thing", "who=variable", "coins=state", *["+=operator"] * bool(ending)),
    ]


def leaves(node, path=()):
    if not isinstance(node.value, dict | list):
        return {path: node.written.split()}
    inner = node.value.items() if isinstance(node.value, dict) else enumerate(node.value)
    return {where: words for step, one in inner for where, words in leaves(one, (*path, step)).items()}


def test_the_outline_of_every_bundled_file_is_what_yaml_reads():
    paths = [*data.RULESETS.rglob("*.yaml"), *(data.EXAMPLES / "games").rglob("*.yaml")]
    assert len(paths) > 50
    for analysis in map(Workspace().analyse, paths):
        source = clean("", analysis.text)
        outlined = node_of(analysis.outline, analysis.outline.root, analysis.places, source)
        assert leaves(outlined) == leaves(parse(source, Faults(), SizeBudget())), analysis.path
