"""Whatever a file holds, loading gives diagnostics or a document that obeys the schema, never a traceback."""

import copy
import os
import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from language.writing import places_in, steers_a_terminal, written
from rulerun.language.check.checker import check_ruleset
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
BAZAAR = (Path(__file__).parent / "bazaar.yaml").read_text(encoding="utf-8")
BAZAAR_RULE = """rulerun: 1
name: Rule
extends: game.yaml
set: {size: 3}
remove: [facts.solvent, cards.two]
change:
  cards.hearts: {copies: 2}
  cards.queen.look: {corner: D}
  boards.web: {lines: [[hub, gate]]}
  boards.hive.grid: {cells: squares}
  actions.haggle.limit: {game: null, turn: 2}
  zones.hand: {starts_with: {pip: size}}
cards:
  pack:
    extra: {suit: moons, rank: queen}
"""
SAMPLES = [(GAME, RULE), (BAZAAR, BAZAAR_RULE)]
EXAMPLES = int(os.environ.get("RULERUN_FUZZ_EXAMPLES", 150))
quick = settings(max_examples=EXAMPLES * 2 // 3, derandomize=EXAMPLES == 150, deadline=None, database=None)

WORDS = sorted(set(re.findall(r"[\w.]+", GAME + RULE + BAZAAR + " include part_of columns rows type also until")))
MARKS = [*"{}[]:,#&*!|>'\"\\-?%@~\t\n “”\x00é", ": ", " #", "\n  ", "<<: ", "&a ", "*a", "---\n", "\\U0011", "|9\n"]
tree_of = cache(yaml.safe_load)
words = st.sampled_from(WORDS)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.integers() | st.floats() | words | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=5,
)


def holds(document):
    errors = [one for one in document.diagnostics if one.severity == "error"]
    assert document.whole or errors
    for one in check_ruleset(document).diagnostics:
        assert one.place.line >= 1 and one.place.column >= 1
        assert not any(map(steers_a_terminal, str(one).replace("\n", "")))
    validator = Draft202012Validator(load_schema("ruleset"))
    for error in validator.iter_errors({"rulerun": 1, **document.root.plain()}):
        node, broken = document.root, False
        for step in error.absolute_path:
            node = node.value[step]
            broken |= node.broken
        assert errors and broken, error


def read(sample, game, rule):
    files = {"game.yaml": game, "rule.yaml": rule, "again.yaml": sample[1] + "about: Again."}
    return read_bundle(Bundle(("game.yaml", "rule.yaml", "again.yaml"), files, {}, {}))


@pytest.mark.parametrize("sample", SAMPLES, ids=["game", "bazaar"])
def test_the_starting_point_is_clean(sample):
    assert read(sample, *sample).diagnostics == []


@quick
@given(st.randoms(), st.lists(st.sampled_from(MARKS) | words, min_size=1, max_size=4))
def test_slips_of_the_keyboard(random, slips):
    texts = list(sample := random.choice(SAMPLES))
    for slip in slips:
        which = random.randrange(2)
        at = random.randrange(len(texts[which]))
        texts[which] = texts[which][:at] + slip + texts[which][at + random.choice([0, 0, 1, 5]) :]
    holds(read(sample, *texts))


@quick
@given(st.randoms(), st.lists(st.tuples(st.none() | words, values), min_size=1, max_size=3))
def test_any_value_in_any_place(random, edits):
    sample = random.choice(SAMPLES)
    trees = [copy.deepcopy(tree_of(text)) for text in sample]
    for new_key, value in edits:
        part, key = random.choice(places_in(random.choice(trees)))
        part[new_key if new_key and isinstance(part, dict) else key] = value
    holds(read(sample, *map(written, trees)))


@quick
@given(st.binary(max_size=40) | st.lists(st.sampled_from(MARKS) | words).map(lambda parts: "".join(parts).encode()))
def test_any_bytes(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_bytes(content)
    assert classify(path) in ("ruleset", "part", "scenarios", "other")
    holds(read_ruleset(path))
