"""Writes the text of a new game or house rule, which is valid as it stands."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence

from rulerun import data
from rulerun.language.declare.declarations import Ruleset
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import printable
from rulerun.ruleset.parsing.scalars import SWITCHES

SCHEMA_FILE = "ruleset.schema.json"
_SCHEMA_LINES = (
    f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
    f"# Only editors read that file. If it is missing, run `rulerun schema --output {SCHEMA_FILE}`."
)
_MOST_OPTIONS = 8


def game_starter(name: str) -> str:
    _, text = (data.EXAMPLES / "starters" / "game.yaml").read_text(encoding="utf-8").split("\n", 1)
    return _SCHEMA_LINES + "\n" + re.sub("(?m)^name: .*", lambda _: f"name: {_scalar(name)}", text)


def house_rule_starter(name: str, rules: Rules, extends: str, includes: Sequence[str] = ()) -> str:
    """`extends` and `includes` lead to `rules` from the new file. The comments show examples from that very game."""
    ruleset = rules.declarations
    who = next(iter(ruleset.actions["turn"].takes))
    trigger = "my_rule"
    while trigger in ruleset.triggers:
        trigger += "_too"
    lines = [
        *_SCHEMA_LINES.split("\n"),
        "rulerun: 1",
        f"name: {_scalar(name)}",
        "about: Say in a sentence what this house rule does.",
        f"extends: {_scalar(extends)}",
        *([f"include: [{', '.join(map(_scalar, includes))}]"] if includes else []),
        "",
        "# `rulerun rules THIS_FILE --names` lists every name that you can use below.",
        "# To use an example, take the # and one space off the start of its lines.",
        *_settings(rules),
        *_edits(ruleset),
        "",
        "# A trigger runs before, instead of or after an action, and knows its parameters.",
        "triggers:",
        f"  {trigger}:",
        "    about: The end of each turn is announced.",
        "    after: turn",
        "    do: |",
        f'      say "{{{who}}} has finished."',
    ]
    return "\n".join(map(printable, lines)) + "\n"


def _settings(rules: Rules) -> Iterator[str]:
    declared, given = rules.declarations.options, rules.document.bundle.options
    if declared:
        yield from ("", "# `set` gives options other values.", "set:" if given else "# set:")
    for name in dict.fromkeys([*given, *list(declared)[:_MOST_OPTIONS]]):
        value, about = rules.options[name], " ".join(declared[name].about.split())
        written = _scalar(value) if isinstance(value, str) else json.dumps(value)
        yield f"{'' if name in given else '# '}  {name}: {written}" + (f"  # {about}" if about else "")


def _edits(ruleset: Ruleset) -> Iterator[str]:
    for name, die in [(name, die) for name, die in ruleset.dice.items() if die.sides][:1]:
        yield from ("", "# `change` replaces keys of something that exists.", "# change:")
        yield f"#   dice.{name}: {{sides: {die.sides + 2}}}"
    for name in list(ruleset.triggers)[:1]:
        yield from ("", "# `remove` takes something out.", f"# remove: [triggers.{name}]")


def _scalar(text: str) -> str:
    """In quotes unless every reader of YAML takes it for text, and not for a number, a date or a switch."""
    plain = re.fullmatch(r"(?:[^\W\d]|\.\./)[\w./ -]*(?<! )", text) and text.lower() not in ("null", *SWITCHES)
    return text if plain else json.dumps(text, ensure_ascii=False)
