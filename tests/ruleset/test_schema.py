"""The published schema stands by itself, as an editor uses it."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from rulerun import data
from rulerun.ruleset.loader import read_ruleset
from rulerun.ruleset.parsing.scalars import typed

SCHEMA = json.loads((data.SCHEMAS / "ruleset.schema.json").read_text(encoding="utf-8"))


def test_it_is_a_schema_that_accepts_a_game_and_no_stray_key(folder):
    Draft202012Validator.check_schema(SCHEMA)
    game = json.loads(json.dumps(yaml.safe_load(folder.game)))
    assert Draft202012Validator(SCHEMA).is_valid(game)
    game["dice"]["number"]["colour"] = "red"
    assert not Draft202012Validator(SCHEMA).is_valid(game)


def test_every_key_is_described_and_every_pattern_is_put_in_words():
    pending = [SCHEMA]
    while pending:
        part = pending.pop()
        pending += [inner for inner in part.values() if isinstance(inner, dict)]
        assert "pattern" not in part or part["patternErrorMessage"]
        if "properties" in part:
            assert part["additionalProperties"] is False
            assert all(inner["description"] for inner in part["properties"].values())


def as_an_editor_reads(text):
    """By YAML 1.2, with keys that are numbers left as numbers, and lengths counted as JavaScript counts them."""

    def value_of(node):
        if isinstance(node, yaml.MappingNode):
            return {value_of(key): value_of(value) for key, value in node.value}
        if isinstance(node, yaml.SequenceNode):
            return [value_of(item) for item in node.value]
        return re.sub("[\U00010000-\U0010ffff]", "éé", node.value) if node.style else typed(node.value)

    return value_of(yaml.compose(text, yaml.BaseLoader))


@pytest.mark.parametrize(
    ("body", "sound"),
    [
        ("zones: {heap: {shuffled: yes, size: '3', starts_with: }}", True),
        ("dice: {big: {sides: '6', title: 2048, about: True}}", True),
        ("spaces: {wood: {letter: '🌲', exit: Off}, one: {letter: 1}}", True),
        ("pieces: {flag: {look: {symbol: '🏴\u200d☠\ufe0f🇫🇷'}}, seven: {look: {symbol: 7}}}", True),
        ("boards: {lane: {tracks: {a: {last: 3, look: {route: {1: [0, '0.5'], 3: [1, 1]}}}}}}", True),
        ("state: {game: {vote: {choices: [true, false]}}}", True),
        ("zones: {heap: {shuffled: maybe}}", False),
        ("dice: {big: {sides: 2d6}}", False),
        ("options: {six: {default: 6}}\ndice: {big: {sides: six}}", True),
        ("dice: {big: {sides: 0}}", False),
        ("dice: {big: {sides: 6, title: [a]}}", False),
        ("spaces: {wood: {letter: abc}}", False),
    ],
)
def test_an_editor_and_rulerun_agree(folder, body, sound):
    name = folder.rule(body)
    assert (read_ruleset(name).diagnostics == []) is sound
    assert Draft202012Validator(SCHEMA).is_valid(as_an_editor_reads(Path(name).read_text(encoding="utf-8"))) is sound


def test_an_editor_finds_nothing_in_a_bundled_game():
    text = (data.RULESETS / "jumanji.yaml").read_text(encoding="utf-8")
    assert list(Draft202012Validator(SCHEMA).iter_errors(as_an_editor_reads(text))) == []


@pytest.mark.parametrize("entry", ["{look: {symbol: abc}}", "{look: {symbol: 🌲🌲🌲}}", "{letter: ab}"])
def test_rulerun_counts_letters_more_closely_than_an_editor_can(folder, entry):
    assert folder.fault(folder.rule(f"spaces: {{wood: {entry}}}")).code == "too-long"
