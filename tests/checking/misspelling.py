"""Misspells one word at a time in the bundled rulesets. Run it with a number to try that many, and see the misses."""

import dataclasses
import random
import re
import sys
from collections import Counter
from functools import cache
from typing import NamedTuple

from rulerun.language.check.checker import check_ruleset
from rulerun.language.syntax import tree as syntax
from rulerun.language.syntax.parser import parse_effect, parse_formula, parse_label
from rulerun.ruleset.files import from_text
from rulerun.ruleset.loader import read_bundle, read_ruleset
from rulerun.ruleset.parsing.yaml_parser import SizeBudget
from rulerun.ruleset.schema import below, load_schema

RULESETS = ("jumanji", "zombies", "dodge", "jailbreak", "jailbreak-town")
SORTS = ("name", "key", "field")
# The keys whose values use a name. Declarations are left alone: a name may be spelt as its author likes.
NAMING = {
    "before",
    "instead",
    "after",
    "during",
    "forbid",
    "adjust",
    "end_of",
    "stage",
    "played_from",
    "while_in",
    "extends",
}
NAMING |= {"type", "gives", "of", "holds", "seen_by", "starts_with", "refills_from", "joins", "fill", "board", "remove"}


class Site(NamedTuple):
    ruleset: str
    file: str
    line: int
    column: int
    word: str
    sort: str


@cache
def bundle_of(ruleset):
    return read_ruleset(ruleset).bundle


def words_of_tree(tree):
    if isinstance(tree, syntax.Name | syntax.Call | syntax.Field):
        yield tree.word, "field" if isinstance(tree, syntax.Field) else "name"
    if dataclasses.is_dataclass(tree):
        tree = tuple(getattr(tree, field.name) for field in dataclasses.fields(tree))
    for inner in tree if isinstance(tree, tuple) else ():
        yield from words_of_tree(inner)


def words_of_text(place, text, sort):
    start = place.source.text.split("\n")[place.line - 1].index(text, place.column - 1)
    for found in re.finditer(r"[a-z_]+", text):
        if found[0] != "of":
            yield place.line, start + found.start() + 1, found[0], sort


def words_of(node, schema, path):
    """Each word that refers to something, as (line, column, word, sort)."""
    key = path[-1] if path else ""
    if isinstance(node.value, list):
        for item in node.value:
            yield from words_of(item, below(schema, 0) or schema, path)
    elif isinstance(node.value, dict):
        for name, inner in node.entries.items():
            inside = below(schema, name)
            if path == ("change",):
                inside = load_schema("ruleset")
                for step in name.split("."):
                    inside = below(inside, step)
            if name in schema.get("properties", {}):
                yield from words_of_text(inner.key, name, "key")
            elif key == "has" or path in (("change",), ("set",)):
                yield from words_of_text(inner.key, name, "field" if key == "has" else "name")
            yield from words_of(inner, inside, (*path, name))
    elif isinstance(node.value, str):
        parse = {"effect": parse_effect, "formula": parse_formula}.get(schema.get("x-kind"))
        if parse := parse or (parse_label if key in ("label", "asking") else None):
            for word, sort in words_of_tree(parse(node.value)):
                place = node.place_of(word.at)
                yield place.line, place.column, word.text, sort
        elif key in NAMING or path[-2:-1] == ("takes",):
            yield from words_of_text(node.place, node.value, "name")


@cache
def sites():
    """Every site once, each with the smallest ruleset that reads its file."""
    found, seen = [], set()
    for ruleset in RULESETS:
        for name, text in bundle_of(ruleset).files.items():
            if name not in seen:
                seen.add(name)
                root = from_text(text, name, "ruleset", SizeBudget()).root
                found += [Site(ruleset, name, *word) for word in words_of(root, load_schema("ruleset"), ())]
    return found


def slip(word, rng, taken):
    """The word with a letter dropped, doubled, swapped or mistyped, so that it is no other word of the files."""
    while True:
        at = rng.randrange(len(word))
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        typed = rng.choice("abcdefghijklmnopqrstuvwxyz")
        wrong = head + rng.choice([tail, letter * 2 + tail, tail[:1] + letter + tail[1:], typed + tail])
        if wrong.isidentifier() and wrong not in taken:
            return wrong


def mistakes(count, seed):
    """Sites with their misspellings: as many names as keys as fields."""
    rng = random.Random(seed)
    taken = {site.word for site in sites()} | {
        "or",
        "as",
        "by",
        "on",
        "no",
        "in",
        "is",
        "if",
        "of",
        "for",
        "not",
        "and",
    }
    pools = [[site for site in sites() if site.sort == sort] for sort in SORTS]
    for pool in pools:
        rng.shuffle(pool)
    chosen = [pools[number % 3][number // 3 % len(pools[number % 3])] for number in range(count)]
    return [(site, slip(site.word, rng, taken)) for site in chosen]


def messages(site, wrong):
    """What the static checks say of the ruleset with this one mistake."""
    bundle = bundle_of(site.ruleset)
    lines = bundle.files[site.file].split("\n")
    head, tail = lines[site.line - 1][: site.column - 1], lines[site.line - 1][site.column - 1 :]
    assert tail.startswith(site.word), site
    lines[site.line - 1] = head + wrong + tail.removeprefix(site.word)
    files = bundle.files | {site.file: "\n".join(lines)}
    return check_ruleset(read_bundle(dataclasses.replace(bundle, files=files))).diagnostics


def on_its_line(site, said):
    return [one for one in said if (one.place.source.name, one.place.line, one.severity) == (*site[1:3], "error")]


if __name__ == "__main__":
    tally = Counter()
    for site, wrong in mistakes(int(sys.argv[1]), seed=1):
        said = messages(site, wrong)
        here = on_its_line(site, said)
        near = any(site.word in one.message.partition("did you mean")[2] for one in here)
        tally.update({"tried": 1, "on its line": bool(here), "one message": len(said) == 1, "right suggestion": near})
        if not here or len(said) != 1 or not near:
            print(f"{site.file}:{site.line}: {site.word} -> {wrong}, {len(said)} messages")
            print("".join(f"    {str(one).splitlines()[0][:200]}\n" for one in said[:3]), end="")
    print(dict(tally), f"of {len(sites())} sites")
