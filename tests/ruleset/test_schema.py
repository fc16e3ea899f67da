"""The published schema stands by itself, as an editor uses it."""

import json

import yaml
from jsonschema import Draft202012Validator

from rulerun import data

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
