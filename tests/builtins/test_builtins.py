"""An example for every form of every built-in, with values worked out from the manual.

Each group of docs/builtins.md has a file of scenarios here. A scenario's `about` is the signature that it shows,
followed by `, T is card` or the like where the manual lists the types.

Where the manual leaves a point open, such as the order of a list, an example holds what format 1 does, since seeded
games and saves rest on it.
"""

import csv
import re
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from rulerun.checking.scenarios import run_file
from rulerun.cli import main
from rulerun.language.builtins.table import BUILTINS

HERE = Path(__file__).parent
MANUAL = (HERE.parents[1] / "docs" / "builtins.md").read_text(encoding="utf-8")
GROUPS = {re.sub(r"\W+", "-", text.partition("\n")[0].lower()): text for text in MANUAL.split("\n## ")[1:]}
FILES = {group: yaml.safe_load((HERE / f"{group}.yaml").read_text(encoding="utf-8")) for group in GROUPS}
UNSCRIPTED = {"about", "with", "given", "do", "expect"}  # An example with no other keys can be made into a turn.


def forms_in(group):
    for signature, meaning in re.findall(r"^\| `(.+?)` \| \w+ \| (.*) \|$", GROUPS[group], re.MULTILINE):
        if types := re.search(r"`T` is (.*)\.$", meaning):
            yield from (f"{signature}, T is {one}" for one in re.split(", | or ", types[1]))
        else:
            yield signature


@pytest.mark.parametrize("group", GROUPS)
def test_the_examples_hold(group):
    report = run_file(HERE / f"{group}.yaml")
    assert not report.failures, "\n".join(map(str, report.failures))
    assert [verdict.name for verdict in report.results] == list(FILES[group]["scenarios"])


def test_the_manual_lists_every_form():
    listed = {form.partition(", T is ")[0] for group in GROUPS for form in forms_in(group)}
    assert listed == {form.signature for forms in BUILTINS.values() for form in forms}


@pytest.mark.parametrize("group", GROUPS)
def test_every_form_has_an_example(group):
    assert {example["about"] for example in FILES[group]["scenarios"].values()} == set(forms_in(group))


def names_its_built_in(example):
    name, _, rest = example["about"].partition("(")
    code = "\n".join([example.get("given", ""), example.get("do", ""), *example.get("expect", [])])
    return re.search(rf"\b{name}\b" if rest.startswith(")") else rf"\b{name}\(|\.{name}\b", code)


@pytest.mark.parametrize("group", GROUPS)
def test_every_example_names_its_built_in(group):
    assert [name for name, example in FILES[group]["scenarios"].items() if not names_its_built_in(example)] == []


def as_house_rule(base, examples):
    """A game of one turn, which runs an example at random. Its reason for ending says which, and what was not so."""
    actions, turn = {}, [f"let chosen = pick(1..{len(examples)})"]
    for number, (name, example) in enumerate(examples.items(), 1):
        lines = [example.get("given", "").rstrip(), example.get("do", "").rstrip()]
        lines += [f'if not ({claim}): tie("{name}: claim {n}")' for n, claim in enumerate(example["expect"], 1)]
        actions[name] = {"do": "\n".join([*filter(None, lines), f'tie("{name}")'])}
        turn.append(f"if chosen == {number}: {name}()")
    return {
        "rulerun": 1,
        "name": "Examples",
        "extends": str(HERE / base),
        "actions": actions,
        "change": {"actions.turn": {"do": "\n".join(turn)}},
    }


def batches():
    found = {}
    for group, file in FILES.items():
        for name, example in file["scenarios"].items():
            if set(example) <= UNSCRIPTED:
                found.setdefault((group, example.get("with", file["ruleset"])), {})[name] = example
    return [pytest.param(base, examples, id=f"{group} on {base}") for (group, base), examples in found.items()]


@pytest.mark.parametrize(("base", "examples"), batches())
def test_the_examples_hold_in_a_simulation(base, examples, tmp_path):
    """Scenarios run the code that keeps a log. `simulate` runs the unwatched form."""
    rule, rows = tmp_path / "examples.yaml", tmp_path / "games.csv"
    rule.write_text(yaml.safe_dump(as_house_rule(base, examples), sort_keys=False), encoding="utf-8")
    flags = f"--players 3 --games {12 * len(examples)} --seed 1 --jobs 1".split()
    result = CliRunner().invoke(main, ["simulate", str(rule), *flags, "--csv", str(rows)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    assert {row["reason"] for row in csv.DictReader(rows.read_text(encoding="utf-8").splitlines())} == set(examples)
