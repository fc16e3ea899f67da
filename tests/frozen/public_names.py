"""Lists every name that people's files, scripts and commands may rely on, one to a line."""

import dataclasses
import inspect
import json
import re

import click
from click.testing import CliRunner

import rulerun
from rulerun import data
from rulerun.checking.error_codes import MEANINGS
from rulerun.cli import main
from rulerun.engine import views
from rulerun.engine.things import Look
from rulerun.language.builtins.table import BUILTINS
from rulerun.language.syntax.keywords import RESERVED
from rulerun.language.types import TYPE_NAMES
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.loader import bundled

MEMBERS = {
    "Rules": "new_game name seats options min_players max_players warnings",
    "Game": "pending answer view log clone undo result seats turn active time_up hurry",
}
PRIVATE_FIELDS = {"Diagnostic.fix"}
STUDY = "--games 20 --seed 1 --players 2 --bot random --engine python"
JSON_COMMANDS = (
    f"simulate jumanji {STUDY} --jobs 1 --json",
    f"compare jumanji --with pick-one {STUDY} --jobs 1 --json",
    f"explain pick-one {STUDY} --format json",
)


def _parameters(label, function):
    """Their order is part of the promise, and so is that one may be left out."""
    parameters = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    for number, parameter in enumerate(parameters, 1):
        yield f"api {label} parameter {number} {parameter.name}"
        if parameter.default is not parameter.empty:
            yield f"api {label} optional {parameter.name}"


def api():
    yield from (f"api {name}" for name in rulerun.__all__ if hasattr(rulerun, name))
    yield from _parameters("load", rulerun.load)
    rules = rulerun.load(bundled()[0].path)
    for owner, instance in (("Rules", rules), ("Game", rules.new_game(seed=1))):
        for name in MEMBERS[owner].split():
            if hasattr(instance, name):
                yield f"api {owner}.{name}"
                if callable(member := getattr(instance, name)):
                    yield from _parameters(f"{owner}.{name}", member)
    shapes = {rulerun.Entry, rulerun.Result, rulerun.Diagnostic, Look, Place}
    shapes |= {one for one in vars(views).values() if inspect.isclass(one) and dataclasses.is_dataclass(one)}
    fields = {f"{shape.__name__}.{field.name}" for shape in shapes for field in dataclasses.fields(shape)}
    yield from (f"api {field}" for field in fields - PRIVATE_FIELDS)


def commands():
    context = click.Context(main)
    for name in main.list_commands(context):
        yield f"command {name}"
        for parameter in main.get_command(context, name).params:
            if isinstance(parameter, click.Option) and not parameter.hidden:
                for flag in (*parameter.opts, *parameter.secondary_opts):
                    yield f"command {name} {flag}"
                    yield from (f"command {name} {flag} {one}" for one in getattr(parameter.type, "choices", ()))


def _json_keys(value, path):
    """Keys with a dot or a blank are the game's own paths and words."""
    for item in value if isinstance(value, list) else ():
        yield from _json_keys(item, path)
    for key, part in value.items() if isinstance(value, dict) else ():
        if re.fullmatch(r"\w+", key):
            yield ".".join([*path, key])
            yield from _json_keys(part, [*path, key])


def json_output():
    for command in map(str.split, JSON_COMMANDS):
        printed = CliRunner().invoke(main, command, catch_exceptions=False).stdout
        yield from (f"json {command[0]} {key}" for key in _json_keys(json.loads(printed), []))


def _keys(schema, root, path, within):
    """By their path in a file, so that the schema's own parts may be renamed."""
    if not isinstance(schema, dict):
        return
    if (reference := schema.get("$ref", "")).startswith("#/") and reference not in within:
        target = root
        for step in reference.split("/")[1:]:
            target = target[step]
        yield from _keys(target, root, path, {*within, reference})
    for key, part in schema.get("properties", {}).items():
        yield ".".join([*path, key])
        yield from _keys(part, root, [*path, key], within)
    yield from (f"{'.'.join(path)} = {word}" for word in schema.get("enum", ()))
    for part in (schema.get("additionalProperties"), *schema.get("patternProperties", {}).values()):
        yield from _keys(part, root, [*path, "*"], within)
    parts = [schema.get(key) for key in ("items", "then", "else")]
    for part in parts + [part for key in ("anyOf", "oneOf", "allOf") for part in schema.get(key, ())]:
        yield from _keys(part, root, path, within)


def schema_keys():
    for path in data.SCHEMAS.glob("*.schema.json"):
        schema = json.loads(path.read_text(encoding="utf-8"))
        yield from (f"key {path.name.partition('.')[0]} {key}" for key in _keys(schema, schema, [], set()))


def language():
    grammar = re.sub(r"(?m)^//.*", "", (data.GRAMMAR / "effects.lark").read_text(encoding="utf-8"))
    yield from (f"keyword {word}" for word in re.findall(r'"([a-z]+)"', grammar))
    yield from (f"reserved {word}" for word in RESERVED)
    yield from (f"type {name}" for name in TYPE_NAMES)
    yield from (f"builtin {form.sort} {form.signature}" for forms in BUILTINS.values() for form in forms)


def rule_paths(ruleset):
    """All that a house rule can name in this ruleset: its entries, rules, questions, and what each action takes."""
    names = rulerun.load(ruleset).checked
    paths = {one.path for one in names.declared.symbols.declared() if " " not in one.path} | set(names.rules)
    paths = {path for path in paths if not path.startswith("players.seats.")} | {
        f"seat {seat.id}" for seat in names.declared.world.seats
    }
    paths |= {f"question {name}" for name in names.context.questions}
    for callee in names.declared.callees.values():
        paths |= {f"{callee.path} takes {n} {one.name}" for n, one in enumerate(callee.takes, 1) if callee.path}
    return paths


def rulesets(inherited):
    paths = {one.name: rule_paths(one.path) for one in bundled()}
    for one in bundled():
        yield f"ruleset {one.name}"
        own = paths[one.name] - (set() if inherited else paths.get(one.extends, set()))
        yield from (f"ruleset {one.name} {path}" for path in own)


def public_names(inherited=False):
    """With `inherited`, a house rule is also listed with the names that it has from its game."""
    codes = (f"code {code}" for code in MEANINGS)
    return sorted({*api(), *commands(), *json_output(), *codes, *schema_keys(), *language(), *rulesets(inherited)})
