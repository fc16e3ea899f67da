"""Writes the text of a new game or house rule, which is valid as it stands."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence

from rulerun import data
from rulerun.rulebook.asides import asides
from rulerun.rulebook.calls import Calls
from rulerun.rulebook.marks import nearest_first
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
    """`extends` and `includes` lead to `rules` from the new file. The comments show examples from that very game.

    All else is a comment, since friends would read a placeholder on the sheet and at the table.
    """
    ruleset = rules.declarations
    who = next(iter(ruleset.actions["turn"].takes))
    trigger = "_".join(re.findall("[a-z][a-z0-9]*", name.lower())) or "house_rule"
    while trigger in ruleset.triggers or trigger in SWITCHES or trigger == "null":
        trigger += "_too"
    lines = [
        *_SCHEMA_LINES.split("\n"),
        "rulerun: 1",
        f"name: {_scalar(name)}",
        "# For a sentence in the lobby and on the sheet, add a line that starts with `about:`.",
        f"extends: {_scalar(extends)}",
        *([f"include: [{', '.join(map(_scalar, includes))}]"] if includes else []),
        "",
        "# `rulerun rules THIS_FILE --names` lists every name that you can use below.",
        "# To use an example, take the # and one space off the start of its lines.",
        *_settings(rules),
        *_edits(rules),
        "",
        "# A trigger runs before, instead of or after an action, and knows its parameters.",
        "# Players see its name. Without an `about`, its sentence is made from what it does.",
        "# triggers:",
        f"#   {trigger}:",
        "#     after: turn",
        "#     do: |",
        f'#       say "{{{who}}} has finished."',
    ]
    return "\n".join(map(printable, lines)) + "\n"


def _settings(rules: Rules) -> Iterator[str]:
    declared, given = rules.declarations.options, rules.document.bundle.options
    if declared:
        yield from ("", "# `set` gives options other values.", "set:" if given else "# set:")
    nearest = [option.id for option in nearest_first(rules.document, declared.values())]
    for name in dict.fromkeys([*given, *nearest[:_MOST_OPTIONS]]):
        value, about = rules.options[name], " ".join(declared[name].about.split())
        written = _scalar(value) if isinstance(value, str) else json.dumps(value)
        yield f"{'' if name in given else '# '}  {name}: {written}" + (f"  # {about}" if about else "")


def _edits(rules: Rules) -> Iterator[str]:
    ruleset, aside = rules.declarations, asides(rules, Calls(rules.checked))
    for name, die in [(name, die) for name, die in ruleset.dice.items() if die.sides][:1]:
        yield from ("", "# `change` replaces keys of something that exists.", "# change:")
        yield f"#   dice.{name}: {{sides: {die.sides + 2}}}"
    for name in [name for name, one in ruleset.triggers.items() if one.path not in aside][:1]:
        yield from ("", "# `remove` takes something out.", f"# remove: [triggers.{name}]")


def _scalar(text: str) -> str:
    """In quotes unless every reader of YAML takes it for text, and not for a number, a date or a switch."""
    plain = re.fullmatch(r"(?:[^\W\d]|\.\./)[\w./ -]*(?<! )", text) and text.lower() not in ("null", *SWITCHES)
    return text if plain else json.dumps(text, ensure_ascii=False)
