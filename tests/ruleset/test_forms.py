"""Files as people save them give the same game as a clean file, with every place intact."""

import json
import re
import unicodedata

import pytest
import yaml

from rulerun.checking.scenarios import run_file
from rulerun.ruleset.loader import classify, read_file
from rulerun.ruleset.parsing import yaml_parser

FORMS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 from PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "document marks": lambda text: f"---\n{text}...\n",
    "a closing ---": lambda text: f"{text}---\n",
    "trailing spaces": lambda text: text.replace("\n", " \t \n"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "zero-width spaces": lambda text: text.replace(":", "\u200b:"),
    "a tab after a colon": lambda text: text.replace("do: ", "do:\t"),
    "all indented": lambda text: re.sub("(?m)^", "   ", text),
    "wider indents": lambda text: re.sub(r"(?m)^( {2,4})(?=\S)|^( {6,})", lambda m: m[0] + "  ", text),
    "separate accents": lambda text: unicodedata.normalize("NFD", text),
    "quoted numbers": lambda text: re.sub(r"(?<!is:)(?<!=)(?<!\+)([ \[])([0-9.]+)(?=[,}\]\n])", r'\1"\2"', text),
    "yes and no": lambda text: text.replace("true", "yes").replace("false", "No"),
    "True and off": lambda text: text.replace("true", "True").replace("false", "off"),
    "JSON": lambda text: json.dumps(yaml.safe_load(text), indent=1),
}


@pytest.fixture(params=["C", "Python"])
def either_parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.setattr(yaml_parser, "LOADER", yaml_parser.PythonLoader)


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_game(folder, form, either_parser):
    saved = FORMS[form](folder.game)
    assert saved != folder.game
    path = folder.write("Spiel für 二人/GAME.YML", saved)
    assert json.dumps(folder.clean(path).root.plain()) == json.dumps(folder.clean("game.yaml").root.plain())
    assert classify(path) == "ruleset"


SCENARIOS = """rulerun: 1
ruleset: pig
players: 3
set: {goal: 4}
scenarios:
  café:
    about: Zoë’s game.
    turns: 1
    bots: true
    rolls: {die: [2, 2]}
    given: |
      player2.banked = 1
      player3.banked = 2
    winners: [player1]
    expect: count(players) == 3
"""


@pytest.mark.parametrize("form", [form for form in FORMS if FORMS[form](SCENARIOS) != SCENARIOS])
def test_each_form_gives_the_same_scenarios(folder, form):
    report = run_file(folder.write("Prüfung/TESTS.YML", FORMS[form](SCENARIOS)))
    assert ([result.name for result in report.results], report.failures) == (["café"], [])


def test_mixed_encodings_are_named(folder):
    fault = folder.fault(folder.write("a.yaml", folder.game.encode() + "# naïve\n".encode("cp1252")))
    assert (fault.code, fault.place.line, fault.place.column) == ("bad-encoding", folder.game.count("\n") + 1, 5)


@pytest.mark.parametrize("code", ["\x1b", "\x07", "\x00", "\x7f", "\x9b", "\u202e"])
def test_control_codes_are_refused_and_never_shown(folder, code):
    fault = folder.fault(folder.rule(f"about: a{code}b"))
    assert (fault.code, fault.place.line, fault.place.column) == ("control-code", 4, 9)
    assert code not in str(fault)


def test_scalars_are_read_the_yaml_1_2_way(folder):
    body = "about: 1:30\ndice:\n  answer: {faces: [no, on, y], title: 007}\n  ten: {sides: 010, title: True}"
    root = folder.clean(folder.rule(body)).root
    assert root.text("about") == "1:30"
    assert root.section("dice")["answer"].plain() == {"faces": ["no", "on", "y"], "title": "007"}
    assert root.section("dice")["ten"].plain() == {"sides": 10, "title": "True"}


@pytest.mark.parametrize(
    ("written", "entry"),
    [
        ("{title: Ready?}", {"title": "Ready?"}),
        ("{title: Who? Me ?, about: a?b}", {"title": "Who? Me ?", "about": "a?b"}),
        ("{? title: Ready}", {"title": "Ready"}),
        ("\n    about: |# why\n      Ready?", {"about": "Ready?\n"}),
    ],
)
def test_libyaml_makes_no_difference(folder, written, entry, either_parser):
    assert folder.clean(folder.rule(f"pieces:\n  hat: {written}")).root.section("pieces")["hat"].plain() == entry


def test_names_and_paths_in_any_script(folder):
    folder.write(
        unicodedata.normalize("NFD", "règles/пешки.yaml"), "rulerun: 1\npart_of: ../rule.yaml\npieces: {車: , गोटी: }"
    )
    assert list(folder.clean(folder.rule(r"include: règles\пешки.yaml")).root.section("pieces")) == [
        "pawn",
        "車",
        "गोटी",
    ]


def test_anchors_and_merge_keys_make_separate_entries(folder):
    folder.rule("dice:\n  a: &a {sides: 4, count: 2}\n  b: *a\n  c: {count: 3, <<: *a}", "first")
    dice = folder.clean(folder.rule("change: {dice.a: {sides: 6}}", extends="first.yaml")).root.section("dice")
    assert [(dice[name].number("sides"), dice[name].number("count")) for name in "abc"] == [(6, 2), (4, 2), (4, 3)]
    assert [dice[name].name_place.line for name in "abc"] == [5, 6, 7]


def test_values_in_change_and_set_are_read_as_their_keys_expect(folder):
    body = """set: {lead: "2", gentle: yes}
change:
  dice.number: {sides: "6"}
  zones.deck: {shuffled: no}
  state.player.tired: {default: yes}
state:
  game:
    vote: {default: no, choices: [yes, no]}
    code: {default: 007, type: text}"""
    document = folder.clean(folder.rule(body))
    root = document.root.plain()
    assert document.options == {"lead": 2, "gentle": True, "pace": "slow"}
    assert root["dice"]["number"]["sides"] == 6
    assert root["zones"]["deck"]["shuffled"] is False
    assert root["state"]["player"]["tired"]["default"] is True
    assert [entry["default"] for entry in root["state"]["game"].values()] == ["no", "007"]


@pytest.mark.parametrize(
    "written",
    [
        "one(two) + three",
        "one(two)   +\n      three\n\n        + four",
        "\n      one(two) + three",
        "|\n      one\n\n        two # three\n      four",
        "|+ # note\n\n      one\n      two\n\n",
        "|2-\n        one\n      two",
        ">\n      one\n      two\n\n        three\n      four",
        "'say(''one'', \"two\") + three'",
        "'one\n      two''s three'",
        r'"say(\"one\")\ntwo \u00e9 \x20three \\ four"',
        '"one \\\n      two\\\n      \\ three"',
        "&kept one + two",
        "&kept |\n      one\n      two",
        "&kept\n      'one two'",
        '"é😀 one" # two',
    ],
)
def test_each_word_of_an_effect_maps_to_its_place(folder, written, either_parser):
    node = folder.clean(folder.rule(f"actions:\n  go:\n    do: {written}")).root.section("actions")["go"].get("do")
    words = list(re.finditer("one|two|three|four", node.value))
    assert words
    for word in words:
        place = node.place_of(word.start())
        assert place.source.text.split("\n")[place.line - 1][place.column - 1 :].startswith(word[0])


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("rulerun: 1\nname: A\n", "ruleset"),
        ("rulerun: 1\npart_of: a.yaml\n", "part"),
        ("rulerun: 1\nscenarios: {}\n", "scenarios"),
        ("rulerun: 1\nscenarios:\n\ta: {\n", "scenarios"),
        ("rulerun: 1\nname: [\n", "ruleset"),
        ("rulerun:1\nname: A\n", "ruleset"),
        ("rulrun: 1\n", "ruleset"),
        ("rulerun: 1\nabout: \x1b\n", "ruleset"),
        ("name: A\nextends: b\n", "ruleset"),
        ("name: A\nplayers: {min: 1, max: 2}\n", "ruleset"),
        ("name: A\ntriggers:\n  a: {\n", "ruleset"),
        ("name: CI\non: push\njobs: {}\n", "other"),
        ("repos:\n  - repo: local\n", "other"),
        ("extends: default\nrules: {}\n", "other"),
        ("- id: rulerun\n", "other"),
        ("{{ template }}: [\n", "other"),
        ("", "other"),
    ],
)
def test_classify(folder, text, kind):
    assert classify(folder.write("a.yaml", text)) == kind


def test_read_file_checks_one_file_and_follows_nothing(folder):
    diagnostics = []
    root = read_file(folder.rule("dice: {big: {sids: '4'}}", extends="none.yaml"), "ruleset", diagnostics)
    assert root.section("dice")["big"].plain() == {"sides": 4}
    assert read_file("none.yaml", "ruleset", diagnostics) is None
    assert [one.code for one in diagnostics] == ["unknown-key", "unreadable-file"]
