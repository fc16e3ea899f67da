"""However effect text is mangled, there is a diagnostic or a ruleset that runs, and never a traceback."""

import copy
import random
import re
from functools import cache
from pathlib import Path

import yaml
from hypothesis import event, given, note
from hypothesis import strategies as st

from language.inventing import Inventor
from language.writing import ending, fuzzed, places_in, rules_of, steers_a_terminal, unwatched, watched, written
from rulerun import Rules, RulesetError
from rulerun.checking.scenarios import run_file
from rulerun.language.builtins.table import BUILTINS
from rulerun.language.syntax.keywords import KEYWORDS
from rulerun.ruleset.document import Bundle
from rulerun.ruleset.loader import bundled, read_bundle, read_ruleset

MARKS = [*"()[]{}:,.=<>+-*/%#\"'\\\t\r\n “é\u0301²\u2028", "..", "==", "+=", "\n  ", "\n    ", "[]", "9" * 13, "{{"]
WORDS = [*KEYWORDS, *BUILTINS, "it", "result", "this", "owner", "list of", "who", "0"]
SAMPLES = Path(__file__).parents[1] / "ruleset"
TOKEN = re.compile(r"\w+|\s+|.")


def mangled(luck, text, others):
    parts = TOKEN.findall(text) if luck.random() < 0.8 else text.splitlines(keepends=True)
    at = luck.randrange(len(parts) + 1)
    borrowed = TOKEN.findall(luck.choice(others)) or [""]
    new = luck.choice([luck.choice(MARKS), luck.choice(WORDS), luck.choice(borrowed), luck.choice(parts or [""]), ""])
    parts[at : at + luck.choice([0, 1, 1, 1, 3])] = [new]
    return "".join(parts)


def mangle(luck, tree):
    """Slips in text, and entries that are lost, renamed, or put in the place of another."""
    for _ in range(luck.choice([1, 1, 2, 4])):
        places = places_in(tree)
        texts = [(part, key) for part, key in places if isinstance(part[key], str)]
        if not texts:
            return
        (part, key), (other, other_key), how = luck.choice(places), luck.choice(places), luck.random()
        if how < 0.65:
            part, key = luck.choices(texts, [len(part[key]) + 1 for part, key in texts])[0]
            part[key] = mangled(luck, part[key], [one[name] for one, name in texts])
        elif how < 0.75:
            del part[key]
        elif how < 0.85:
            twins = [one[name] for one, name in places if name == key]
            part[key] = copy.deepcopy(luck.choice([other[other_key], luck.choice(twins), 0, -1, None]))
        elif isinstance(part, dict):
            if how < 0.92:
                part[luck.choice([other_key, luck.choice(WORDS)])] = part.pop(key)
            else:
                part[other_key] = copy.deepcopy(other[other_key])


def is_well_placed(fault):
    is_safe = not any(map(steers_a_terminal, str(fault).replace("\n", "")))
    return is_safe and fault.place.line >= 1 and fault.place.column >= 1


def holds(load, seed, event):
    try:
        rules = load()
    except RulesetError as error:
        assert any(one.severity == "error" for one in error.diagnostics)
        assert all(map(is_well_placed, error.diagnostics))
        return event("refused")
    kinds = ["hinted"] * rules.min_players
    ending(unwatched, rules, kinds, seed, 3)
    ending(lambda: watched(rules.start(None, seed, stepwise=True), kinds, seed, 3).view())
    return event("played")


def invented(seed, note, event):
    luck = random.Random(seed)
    tree = Inventor(luck).ruleset()
    mangle(luck, tree)
    note(text := written(tree))
    holds(lambda: rules_of(text), seed, event)


@cache
def bundles():
    return [read_ruleset(one.name).bundle for one in bundled()]


@cache
def tree_of(text):
    return yaml.safe_load(text)


def shipped(seed, note, event):
    luck = random.Random(seed)
    bundle = luck.choice(bundles())
    name = luck.choice(list(bundle.files))
    tree = copy.deepcopy(tree_of(bundle.files[name]))
    mangle(luck, tree)
    note(text := written(tree))
    holds(lambda: Rules(read_bundle(Bundle(bundle.roots, bundle.files | {name: text}, bundle.links, {}))), seed, event)


@fuzzed(45)
@given(st.integers(0, 2**48))
def test_mangled_inventions(seed):
    invented(seed, note, event)


@fuzzed(12)
@given(st.integers(0, 2**48))
def test_mangled_bundled_rulesets(seed):
    shipped(seed, note, event)


@fuzzed(15)
@given(st.integers(0, 2**48))
def test_mangled_scenarios(tmp_path_factory, seed):
    tree = copy.deepcopy(tree_of((SAMPLES / "bazaar-scenarios.yaml").read_text(encoding="utf-8")))
    mangle(random.Random(seed), tree)
    note(text := written(tree | {"ruleset": str(SAMPLES / "bazaar.yaml")}))
    (path := tmp_path_factory.getbasetemp() / "scenarios.yaml").write_text(text, encoding="utf-8")
    report = run_file(path)
    assert all(map(is_well_placed, report.failures)) and not (report.faults and report.results)
    event("refused" if report.faults else "played")
