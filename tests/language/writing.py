"""Loads rulesets that a test writes, and plays them in each form of program."""

import os
import unicodedata

import yaml
from hypothesis import HealthCheck, Phase, settings

from rulerun.bots.matches import play_match
from rulerun.bots.seating import Bots
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RuleFault
from rulerun.ruleset.document import Bundle
from rulerun.ruleset.loader import read_bundle
from rulerun.ruleset.schema import below, load_schema


class Blocks(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):
    def ignore_aliases(self, data):
        return True


Blocks.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


def written(tree):
    return yaml.dump(tree, Dumper=Blocks, sort_keys=False, width=10**6, allow_unicode=True)


def rules_of(*files):
    """Each file is YAML text or a tree. The first is called game.yaml."""
    texts = [one if isinstance(one, str) else written(one) for one in files]
    named = {f"rule{n}.yaml" if n else "game.yaml": text for n, text in enumerate(texts)}
    return Rules(read_bundle(Bundle(tuple(named), named, {}, {})))


def fuzzed(examples):
    """Seeded, unless RULERUN_FUZZ_EXAMPLES asks for a longer run. An example is one seed, so there is no shrinking."""
    asked = os.environ.get("RULERUN_FUZZ_EXAMPLES")
    return settings(
        max_examples=int(asked or examples),
        derandomize=not asked,
        deadline=None,
        database=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def places_in(tree):
    """Each mapping or list in a tree, with each of its keys or positions."""
    pending, found = [tree], []
    while pending:
        part = pending.pop()
        for key in list(part) if isinstance(part, dict) else range(len(part)):
            found.append((part, key))
            pending += [part[key]] if isinstance(part[key], dict | list) else []
    return found


def keys_missed(trees):
    """The keys of the schema that none of the trees has. One that many entries share, as a look's are, counts once."""

    def keys(schema, tree):
        if tree is None:
            inner = [schema.get(key) for key in ("additionalProperties", "items")]
            steps = [(one, None) for one in (*schema.get("properties", {}).values(), *inner) if isinstance(one, dict)]
        else:
            pairs = tree.items() if isinstance(tree, dict) else enumerate(tree) if isinstance(tree, list) else ()
            steps = [(below(schema, key if isinstance(tree, list) else str(key)), one or ()) for key, one in pairs]
        listed = schema.get("properties", {})
        own = {(key, one["description"]) for key, one in listed.items() if tree is None or key in tree}
        return own.union(*(keys(*step) for step in steps))

    schema = load_schema("ruleset")
    return sorted(key for key, _ in keys(schema, None).difference(*(keys(schema, tree) for tree in trees)))


def steers_a_terminal(letter):
    turning = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    return unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or unicodedata.bidirectional(letter) in turning


def ending(play, *arguments):
    """The state, the winners and the reason; or the code of a fault."""
    try:
        return play(*arguments)
    except RuleFault as fault:
        assert fault.diagnostic.place.line >= 1 and str(fault)
        return fault.diagnostic.code


def unwatched(rules, kinds, seed, turns):
    match = play_match(rules, kinds, seed, turns)
    return match.runtime.state, tuple(rules.seats[index] for index in match.winners), match.reason


def watched(game, kinds, seed, turns, look=lambda game: None):
    """Plays a stepwise game on, calling `look` before each step."""
    bots = Bots(dict(zip(game.seats, kinds, strict=True)), seed)
    while game.result is None and game.turn <= turns:
        look(game)
        game.begin_turn() if game.between_turns else bots.move(game)
    return game
