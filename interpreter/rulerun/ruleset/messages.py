"""Words the messages about values that do not fit the schema, and suggests the key that a typo was meant to be."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from rulerun.ruleset.diagnostics import advice, meant, nearest, suggestion
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing.decoding import quoted
from rulerun.ruleset.parsing.scalars import as_text
from rulerun.ruleset.parsing.yaml_errors import QUOTE_IT

Schema = Mapping[str, Any]

_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
}
_KINDS = {"effect": "an effect", "formula": "a formula", "name": "a name"}
_MOST_COMPARED = 300
_OTHER_WORDS = {
    "description": ("about",),
    "text": ("about",),
    "condition": ("if",),
    "when": ("after", "if"),
    "rules": ("triggers",),
    "width": ("columns",),
    "height": ("rows",),
    "length": ("last",),
    "size": ("last",),
    "then": ("do",),
    "on": ("after",),
    "from": ("played_from",),
    "effect": ("do", "land"),
    "do": ("effect", "land"),
    "value": ("is", "default"),
    "params": ("takes",),
    "parameters": ("takes",),
    "returns": ("gives",),
    "count": ("copies",),
    "name": ("title",),
    "title": ("name",),
    "gray": ("grey",),
}
_MOMENT = "(before|after|instead|during|forbid)"
# A key with the everyday way that its value is written in, the cure, and if that is exact, what to write.
_VALUES: tuple[tuple[str, ...], ...] = (
    (r"(?:sides|faces): (\d+) *[dD](\d+)", r"write `sides: \2, count: \1`"),
    (r"sides: [dD](\d+)", r"write just \1", r"sides: \1"),
    (r"(?:at|rank|faces): (\d+) *(?:\.\.+|-|to) *(\d+)", r"list every number from \1 to \2, in [ ] and with commas"),
    (r"grid: (\d+) *(?:x|by) *(\d+)", r"write `grid: {columns: \1, rows: \2}`", r"grid: {columns: \1, rows: \2}"),
    (r"limit: .*\b(turn|round|game)\b.*", r"for once, write `limit: {\1: 1}`"),
    (r"limit: .*", "for once in each turn, write `limit: {turn: 1}`"),
    (r"until: .*", "for the rest of the turn, write `until: {end_of: turn}`"),
    (r"when: .*", "for its owner's turn, write `when: {during: turn, if: who == owner}`"),
    (r"takes: .*", "give each parameter its type, as in `takes: {who: player}`"),
    (r"points: .*", "give each point its column and row, as in `points: {gate: [1, 2], hub: [2, 2]}`"),
    (rf"{_MOMENT}: \[", "a trigger names one action, so write a trigger for each"),
    (rf"{_MOMENT}: (?:each|every|any|an?|the|my|your) +(\w+)", r"write `\1: \2`", r"\1: \2"),
    (r"(?:triggers|actions|values|options|zones): \[", "leave out the dashes, and put a name with a ':' above each"),
)
_KEYS = {
    "else": "write 'if ...:' and 'else:' inside 'do', or a second trigger",
    "hidden": "write `seen_by: nobody`, or `seen_by: owner`",
    "secret": "write `seen_by: nobody`, or `seen_by: owner`",
    "face_down": "write `seen_by: nobody`, or `seen_by: owner`",
}


def listed(words: Iterable[str], joint: str = "or") -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def intended_word(word: str, known: Collection[str]) -> str | None:
    """Like `nearest`, but it also knows everyday synonyms, and typos in words too short to look alike."""
    word = word.lower().strip("“”‘’ ")
    if word in known:
        return word
    if len(known) > _MOST_COMPARED:
        known = [name for name in known if name[:3] == word[:3] or name[-3:] == word[-3:]][:_MOST_COMPARED]
    for other in _OTHER_WORDS.get(word, ()):
        if other in known:
            return other
    swaps = [name for name in known if len(name) == len(word) and sorted(name) == sorted(word)]
    if near := (swaps[0] if len(swaps) == 1 else nearest(word, known)):
        return near
    slips = [name for name in known if len(name) <= 3 and _one_apart(word, name)]
    return slips[0] if len(slips) == 1 else None


def _one_apart(word: str, name: str) -> bool:
    if len(word) == len(name):
        return sum(a != b for a, b in zip(word, name, strict=True)) == 1
    return any(name[:at] + name[at + 1 :] == word for at in range(len(name)))


def did_you_mean(word: str, known: Collection[str]) -> str:
    """The tail of a message: the word that was meant, or the valid choices."""
    if near := intended_word(word, known):
        return meant(word, near)
    return suggestion(word, known) if len(known) <= _MOST_COMPARED else ""


def types_of(schema: Schema) -> Collection[str]:
    types = schema.get("type", ())
    return (types,) if isinstance(types, str) else types


def described(node: Node) -> str:
    if isinstance(node.value, dict | list):
        return _TYPES["object" if isinstance(node.value, dict) else "array"]
    return quoted(as_text(node))


def expected(schema: Schema) -> str:
    types = types_of(schema)
    if "enum" in schema:
        return listed(str(one) for one in schema["enum"])
    if "patternErrorMessage" in schema:
        return str(schema["patternErrorMessage"])
    if kind := _KINDS.get(schema.get("x-kind", "")):
        return kind
    if "x-example" in schema:
        return f"a list such as {schema['x-example']}"
    if schema.get("x-kind") == "list":
        return "a list"
    if "properties" in schema and "string" not in types:
        keys = schema.get("required") or [key for key in schema["properties"] if key not in ("about", "title")][:1]
        return f"keys with values, as in {{{', '.join(f'{key}: ...' for key in keys)}}}"
    return listed([_TYPES[one] for one in types if one in _TYPES] or ["something else"])


def describe_violation(keyword: str, schema: Schema, node: Node, label: str) -> tuple[str, str]:
    """The code and message for a value that fails one keyword of its schema."""
    bound = schema.get(keyword)
    if node.value is None or (keyword == "minLength" and not node.value):
        return "empty-value", f"{label} is empty; it needs {expected(schema)}{_hidden_by_comment(node)}"
    match keyword:
        case "type":
            return _wrong_type(schema, node, label)
        case "const":
            return "bad-choice", f"{label} must be {bound}, not {described(node)}"
        case "enum":
            choices = [str(one) for one in schema["enum"]]
            return "bad-choice", f"{label} cannot be {described(node)}" + did_you_mean(as_text(node), choices)
        case "pattern" if schema.get("x-kind") == "size":
            return _wrong_type(schema, node, label)
        case "pattern":
            tail = did_you_mean(as_text(node), schema["examples"]) if "examples" in schema else ""
            inner = re.fullmatch(r"(?:\w+\.)*(\w+)(\(.*)?", as_text(node)) if schema.get("x-kind") == "name" else None
            if inner and inner[1].isidentifier() and inner[1] != inner[0]:
                tail = advice(f"; write just '{inner[1]}'", inner[0], inner[1])
            code = "bad-name" if schema.get("x-kind") == "name" else "bad-value"
            return code, f"{described(node)} will not do for {label}, which needs {expected(schema)}" + tail
        case "minimum" | "maximum":
            side = "least" if keyword == "minimum" else "most"
            return "out-of-range", f"{label} must be at {side} {bound:,}, not {described(node)}"
        case "maxLength" | "maxItems" | "maxProperties":
            unit = "character" if keyword == "maxLength" else "item"
            return "too-long", f"{label} may have at most {counted(schema[keyword], unit)}"
        case "minLength" | "minItems" | "minProperties":
            unit = "character" if keyword == "minLength" else "item"
            return "too-short", f"{label} needs at least {counted(schema[keyword], unit)}"
        case "uniqueItems":
            return "duplicate-item", f"{label} lists something twice"
    return "bad-value", f"{label} cannot be written this way. {schema.get('description', '')}".strip()


def _wrong_type(schema: Schema, node: Node, label: str) -> tuple[str, str]:
    if isinstance(node.value, dict | list) and "string" in types_of(schema) and "pattern" not in schema:
        opener = _rest_of_line(node)[:1]
        if opener in ("{", "["):
            return "yaml-start", f"{label} needs {expected(schema)}, but YAML reads {opener} as its own; {QUOTE_IT}"
        if schema.get("x-kind") in ("effect", "formula") or "enum" not in schema and len(types_of(schema)) == 1:
            cause = "a dash starts a list" if isinstance(node.value, list) else "a colon ends a key"
            code = "wrong-type" if isinstance(node.value, list) else "yaml-colon"
            return code, f"{label} needs {expected(schema)}, but in YAML {cause}; write | after {label} and its colon"
    tail = ""
    if isinstance(node.value, str) and "object" in types_of(schema) and ":" in node.value:
        tail = "; a colon needs a space after it"
    return "wrong-type", f"{label} needs {expected(schema)}, not {described(node)}{tail}"


def _rest_of_line(node: Node) -> str:
    lines = node.place.source.text.split("\n", node.place.line)
    return lines[node.place.line - 1][node.place.column - 1 :] if node.place.line <= len(lines) else ""


def _hidden_by_comment(node: Node) -> str:
    hidden = node.value is None and _rest_of_line(node).lstrip().startswith("#")
    return " (YAML reads # as the start of a comment, unless it is in quotes)" if hidden else ""


def cure_of_value(key: str, node: Node) -> str:
    """The tail of a message about a value that its key cannot have."""
    written = "[" if isinstance(node.value, list) else "" if isinstance(node.value, dict) else node.written
    for pattern, cure, *exact in _VALUES if written else ():
        if found := re.fullmatch(pattern, f"{key}: {written[:100]}"):
            tail = f"; {found.expand(cure)}"
            return advice(tail, found[0], found.expand(exact[0])) if exact else tail
    return ""


def cure_of_key(key: str, node: Node, schema: Schema) -> str:
    """The tail of a message about a key that is near to none that belongs here."""
    known = schema.get("properties", {})
    if key in _KEYS and ("do" if key == "else" else "seen_by") in known:
        return f"; {_KEYS[key]}"
    home, near = _home_of_key(key, schema), intended_word(key, known)
    if "has" in known and not near and not isinstance(node.value, dict | list | None):
        return f"{home}; {'or ' * bool(home)}if it is starting state, write `has: {{{key}: {node.written}}}`"
    return home


def _home_of_key(key: str, schema: Schema) -> str:
    """The tail of a message about a key that belongs further in."""
    homes = [".".join(path) for path in _paths_to(key, schema, 2)]
    return f"; it belongs under '{homes[0]}'" if len(homes) == 1 else ""


def _paths_to(key: str, schema: Schema, depth: int) -> Iterator[tuple[str, ...]]:
    named = schema.get("additionalProperties")
    for step, inner in {**schema.get("properties", {}), **({"NAME": named} if isinstance(named, dict) else {})}.items():
        if key in inner.get("properties", {}):
            yield (step,)
        elif depth > 1:
            yield from ((step, *rest) for rest in _paths_to(key, inner, depth - 1))


def could_hold(schema: Schema, node: Node) -> bool:
    """Whether a value has the right shape for a key, which a misspelt key is then taken to be."""
    types = types_of(schema)
    if not types or node.value is None:
        return True
    if isinstance(node.value, dict | list):
        return ("object" if isinstance(node.value, dict) else "array") in types
    return set(types) - {"object", "null"} != set() and (schema.get("x-kind") != "name" or node.written.isidentifier())
