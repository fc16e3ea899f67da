"""Whatever a file holds, the loader gives diagnostics or a document that obeys the schema, never a traceback."""

import json
import os
import re
from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from language.writing import steers_a_terminal
from rulerun.ruleset.document import Bundle
from rulerun.ruleset.loader import classify, read_bundle, read_ruleset
from rulerun.ruleset.schema import load_schema

GAME = (Path(__file__).parent / "game.yaml").read_text(encoding="utf-8")
RULE = """rulerun: 1
name: Rule
extends: game.yaml
set: {lead: 2, pace: fast}
remove: [triggers.rich]
change:
  dice.number: {sides: null, faces: [1, 2]}
  options.lead: {max: 3}
  players: {min: 1}
  boards.road.tracks.red: {last: 12}
  cards.luck.tip.triggers: {slow: {forbid: turn}}
triggers:
  rich: {during: turn, may: who, do: "win(who)"}
"""
EXAMPLES = int(os.environ.get("RULERUN_FUZZ_EXAMPLES", 150))
quick = settings(max_examples=EXAMPLES, derandomize=EXAMPLES == 150, deadline=None, database=None)

WORDS = sorted(set(re.findall(r"[\w.]+", GAME + RULE + " include part_of grid size type also until has")))
MARKS = [*"{}[]:,#&*!|>'\"\\-?%@~\t\n “”\x00é", ": ", " #", "\n  ", "<<: ", "&a ", "*a", "---\n", "\\U0011", "|9\n"]
words = st.sampled_from(WORDS)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=5,
)


def holds(document):
    errors = [one for one in document.diagnostics if one.severity == "error"]
    assert document.whole or errors
    for one in document.diagnostics:
        assert one.place.line >= 1 and one.place.column >= 1
        assert not any(map(steers_a_terminal, str(one).replace("\n", "")))
    validator = Draft202012Validator(load_schema("ruleset"))
    for error in validator.iter_errors({"rulerun": 1, **document.root.plain()}):
        node, broken = document.root, False
        for step in error.absolute_path:
            node = node.value[step]
            broken |= node.broken
        assert errors and broken, error


def read(game, rule):
    files = {"game.yaml": game, "rule.yaml": rule, "again.yaml": RULE + "about: Again."}
    return read_bundle(Bundle(("game.yaml", "rule.yaml", "again.yaml"), files, {}, {}))


def test_the_starting_point_is_clean():
    assert read(GAME, RULE).diagnostics == []


@quick
@given(st.randoms(), st.lists(st.sampled_from(MARKS) | words, min_size=1, max_size=4))
def test_slips_of_the_keyboard(random, slips):
    texts = [GAME, RULE]
    for slip in slips:
        which = random.randrange(2)
        at = random.randrange(len(texts[which]))
        texts[which] = texts[which][:at] + slip + texts[which][at + random.choice([0, 0, 1, 5]) :]
    holds(read(*texts))


@quick
@given(st.randoms(), st.lists(st.tuples(st.none() | words, values), min_size=1, max_size=3))
def test_any_value_in_any_place(random, edits):
    trees = [json.loads(json.dumps(yaml.safe_load(text))) for text in (GAME, RULE)]
    for new_key, value in edits:
        places, pending = [], [random.choice(trees)]
        while pending:
            part = pending.pop()
            for key in list(part) if isinstance(part, dict) else range(len(part)):
                places.append((part, key))
                pending += [part[key]] if isinstance(part[key], dict | list) else []
        part, key = random.choice(places)
        part[new_key if new_key and isinstance(part, dict) else key] = value
    holds(read(*(yaml.safe_dump(tree, sort_keys=False) for tree in trees)))


@quick
@given(st.binary(max_size=40) | st.lists(st.sampled_from(MARKS) | words).map(lambda parts: "".join(parts).encode()))
def test_any_bytes(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_bytes(content)
    assert classify(path) in ("ruleset", "part", "scenarios", "other")
    holds(read_ruleset(path))
