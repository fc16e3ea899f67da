"""Checks a tree against a JSON Schema, and leaves it in a state that obeys the schema.

A first walk reads each value as its schema expects and mends misspelt keys. jsonschema then judges the values. What
it rejects is dropped, and the entries that depended on it are marked broken.
"""

from __future__ import annotations

import json
import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from typing import Any

from rulerun import data
from rulerun.ruleset.diagnostics import Place, advice, meant
from rulerun.ruleset.letters import graphemes, is_name
from rulerun.ruleset.limits import FatalFault, Faults
from rulerun.ruleset.messages import (
    Schema,
    could_hold,
    cure_of_key,
    cure_of_value,
    describe_violation,
    did_you_mean,
    expected,
    intended_word,
    listed,
    types_of,
)
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing.decoding import quoted
from rulerun.ruleset.parsing.scalars import as_number, as_switch, as_text, typed
from rulerun.ruleset.structure import HOOKS

Steps = tuple[str | int, ...]

_ANYTHING: Schema = {}
_MOST_VIOLATIONS = 5000
_CURLY = re.compile("[“”„‘’].*[“”‘’]", re.DOTALL)


@cache
def load_schema(name: str) -> Schema:
    """schemas/NAME.schema.json with each $ref written out, which jsonschema checks several times faster.

    The file allows what an editor sees, such as `"6"` for a number. `x-once-read` narrows that to what `fit` makes.
    """
    whole = json.loads((data.SCHEMAS / f"{name}.schema.json").read_text(encoding="utf-8"))
    parts: list[dict[str, Any]] = []
    pending = [whole]
    while pending:
        part = pending.pop()
        if isinstance(part, dict):
            parts.append(part)
            pending += part.values()
        elif isinstance(part, list):
            pending += part
    for part in parts:
        while "$ref" in part:
            target = whole
            for step in part.pop("$ref").split("/")[1:]:
                target = target[step]
            part.update({key: value for key, value in target.items() if key not in part})
    for part in parts:
        if stricter := part.pop("x-once-read", None):
            part.update(stricter)
            for keyword in ("pattern", "patternErrorMessage", "enum") if stricter["type"] != "string" else ():
                part.pop(keyword, None)
    return {key: value for key, value in whole.items() if key not in ("$defs", "$schema", "$id")}


def below(schema: Schema, step: str | int) -> Schema:
    """The schema of one key or item."""
    if isinstance(step, int):
        found = schema.get("items")
    elif (found := schema.get("properties", {}).get(step)) is None:
        matching = (inner for pattern, inner in schema.get("patternProperties", {}).items() if re.search(pattern, step))
        found = next(matching, schema.get("additionalProperties"))
    return found if isinstance(found, dict) else _ANYTHING


def check(root: Node, schema: Schema, faults: Faults, entry: str | None = None) -> bool:
    """Reports the faults of a file, or of keys for the named `entry`. False if names may have been lost."""
    return _SchemaCheck(root, schema, faults, entry).run()


class _SchemaCheck:
    def __init__(self, root: Node, schema: Schema, faults: Faults, entry: str | None) -> None:
        self.root = root
        self.schema = schema
        self.faults = faults
        self.entry = entry
        self.whole = True
        self.rejected: dict[Steps, None] = {}
        self.marked: set[Steps] = set()

    def run(self) -> bool:
        self.fit(self.root, self.schema, ())
        for steps, keyword, schema in self.violations():
            if self.is_rejected(steps):
                continue
            node = self.trail(steps)[-1][0]
            if keyword == "required":
                self.report_missing(node, schema, steps)
            elif steps not in self.marked or keyword == "type":
                place = node.name_place if node.value is None or keyword == "maxProperties" else node.place
                self.report_violation(place, keyword, schema, node, steps)
        self.drop_rejected()
        return self.whole

    def report_violation(self, place: Place, keyword: str, schema: Schema, node: Node, steps: Steps) -> None:
        code, message = describe_violation(keyword, schema, node, self.label(steps))
        keys = [step for step in steps if isinstance(step, str)]
        if keys and keyword in ("type", "pattern") and "; " not in message:
            if _is_no_entry(schema, node) and keys[-1] in schema.get("properties", {}):
                message += "; or indent it under the entry that it belongs to"
            else:
                message += cure_of_value(keys[-1], node)
        self.faults.error(place, code, message)
        self.reject(steps)

    def violations(self) -> list[tuple[Steps, str, Schema]]:
        """What jsonschema finds, in file order, since its own order differs from run to run."""
        from jsonschema import Draft202012Validator

        found: list[tuple[Steps, str, Schema]] = []
        for error in Draft202012Validator(self.schema).iter_errors(self.root.plain()):
            if not self.is_rejected(steps := tuple(error.absolute_path)):
                found.append(
                    (steps, str(error.validator), error.schema if isinstance(error.schema, dict) else _ANYTHING)
                )
            if len(found) > _MOST_VIOLATIONS:
                place = self.trail(steps)[-1][0].name_place
                raise FatalFault(
                    place, "too-many-faults", "thousands of values are wrong, this among them; is this a rule file?"
                )
        places = {steps: self.trail(steps)[-1][0].name_place for steps, _, _ in found}
        return sorted(found, key=lambda one: (places[one[0]].line, places[one[0]].column, len(one[0])))

    def is_rejected(self, steps: Steps) -> bool:
        return any(steps[:count] in self.rejected for count in range(1, len(steps) + 1))

    def label(self, steps: Steps) -> str:
        keys = [step for step in steps if isinstance(step, str)]
        name = quoted(keys[-1]) if keys else quoted(self.entry) if self.entry else "this file"
        return f"an item of {name}" if steps and isinstance(steps[-1], int) else name

    def trail(self, steps: Steps) -> list[tuple[Node, Schema]]:
        trail = [(self.root, self.schema)]
        for step in steps:
            node, schema = trail[-1]
            trail.append((node.items[step] if isinstance(step, int) else node.entries[step], below(schema, step)))
        return trail

    def report_missing(self, node: Node, schema: Schema, steps: Steps) -> None:
        if steps not in self.marked:
            fixed = {key: below(schema, key).get("const") for key in schema["required"] if key not in node.entries}
            missing = listed((f"`{key}: {only}`" if only else f"'{key}'" for key, only in fixed.items()), "and")
            self.faults.error(node.name_place, "missing-key", f"{self.label(steps)} needs {missing}")
            self.mark_broken(steps)
            node.broken = bool(steps) or node.broken

    def reject(self, steps: Steps) -> None:
        if steps:
            self.rejected[steps] = None
        self.mark_broken(steps, lost=True)

    def mark_broken(self, steps: Steps, lost: bool = False) -> None:
        """Marks the entries around a fault as broken, unless the schema marks its key `x-spare`: not needed."""
        self.marked.add(steps)
        trail = self.trail(steps)
        if any(schema.get("x-spare") for _, schema in trail):
            return
        entries = [node for node, schema in trail[1:] if _is_entry(schema)] + [self.root] * bool(self.entry)
        for entry in entries:
            entry.broken = True
        if not entries and (lost or steps):
            self.whole = False

    def drop_rejected(self) -> None:
        lists: dict[Node, set[Node]] = {}
        for steps, trail in [(steps, self.trail(steps)) for steps in self.rejected]:
            (parent, outer), (node, schema) = trail[-2:]
            if isinstance(steps[-1], int):
                if "minItems" in outer and len(trail) > 2 and isinstance(steps[-2], str):
                    trail[-3][0].entries.pop(steps[-2], None)
                lists.setdefault(parent, set()).add(node)
            elif _is_entry(schema) and node.broken:
                node.value = node.entries
            else:
                parent.entries.pop(steps[-1], None)
        for parent, dropped in lists.items():
            parent.value = [item for item in parent.items if item not in dropped]

    def fit(self, node: Node, schema: Schema, steps: Steps) -> None:
        if schema is _ANYTHING or schema.keys() <= {"description"}:
            return
        types = types_of(schema)
        if node.broken:
            if not isinstance(node.value, dict) or (types and "object" not in types):
                self.reject(steps)
                return
            node.broken = False
            self.mark_broken(steps, lost=True)
        if node.value is None:
            if "object" in types and "string" not in types:
                node.value = {}
            elif schema.get("x-kind") == "list":
                node.value = []
        elif schema.get("x-kind") == "list" and not isinstance(node.value, dict | list):
            node.value = [replace(node, key=None)]
        if isinstance(node.value, dict):
            self.indent_strays(node, schema)
            if _lacks_group(node, schema):
                message = f"{self.label(steps)} must be inside a group; put a name for the group on a line above it"
                self.faults.error(node.name_place, "missing-group", message)
                self.reject(steps)
            elif not types or "object" in types:
                self.fit_keys(node, schema, steps)
                for key, child in node.entries.items():
                    self.fit(child, below(schema, key), (*steps, key))
        elif isinstance(node.value, list):
            for index, item in enumerate(node.value):
                self.fit(item, below(schema, index), (*steps, index))
        elif node.value is not None:
            self.fit_scalar(node, schema, steps)

    def indent_strays(self, node: Node, schema: Schema) -> None:
        """Puts keys under the empty one above them, if they can stand there and not where they are."""
        kept: dict[str, Node] = {}
        heading, strays = "", dict[str, Node]()
        faulty = any(_is_no_entry(below(schema, key), child) for key, child in node.entries.items())
        for key, child in node.entries.items():
            if heading and _belongs_under(below(schema, heading), schema, key, child, faulty):
                if not strays:
                    message = f"{quoted(key)} is level with {quoted(heading)}; indent it, and all that goes with it"
                    self.faults.error(child.name_place, "yaml-indent", message)
                    kept[heading].value = strays
                strays[key] = child
            else:
                kept[key] = child
                heading, strays = key if child.value is None and not child.broken else "", {}
        node.value = kept

    def fit_keys(self, node: Node, schema: Schema, steps: Steps) -> None:
        known, names = schema.get("properties", {}), schema.get("propertyNames")
        closed = schema.get("additionalProperties") is False
        fitted: dict[str, Node] = {}
        lost = False
        for key, child in node.entries.items():
            if closed and key not in known and below(schema, key) is _ANYTHING:
                free = [name for name in known if name not in node.entries and name not in fitted]
                if key == "when" and not node.entries.keys().isdisjoint(HOOKS):
                    free = [name for name in free if name not in HOOKS]
                fitting = [name for name in free if could_hold(known[name], child)]
                near = None if ":" in key else intended_word(key, fitting)
                self.report_unknown(key, child, near, schema, steps)
                lost |= near is None
                if near:
                    fitted[near] = child
            elif names and not _is_key(key, names):
                self.report_bad_key(key, child, names)
                lost = True
            else:
                fitted[key] = child
        node.value = fitted
        if lost:
            self.mark_broken(steps, lost=True)

    def report_unknown(self, key: str, child: Node, near: str | None, schema: Schema, steps: Steps) -> None:
        known = schema.get("properties", {})
        if ":" in key and key.split(":")[0] in known:
            message = advice(f"the colon in {quoted(key)} needs a space after it", key, key.replace(":", ": ", 1))
            self.faults.error(child.name_place, "yaml-syntax", message)
            return
        if _CURLY.fullmatch(key):
            self.report_curly(child.name_place)
            return
        tail = meant(key, near) if near else did_you_mean(key, known)
        if not near and (steps or self.entry):
            tail = cure_of_key(key, child, schema) or tail
        if not near and steps and schema.get("x-kind") == "groups":
            tail = f"; put each entry inside one of the groups {listed(known)}"
        if not near and steps and key in self.trail(steps[:-1])[-1][1].get("properties", {}):
            tail = "; is it indented too far?"
        self.faults.error(child.name_place, "unknown-key", f"{self.label(steps)} has no key {quoted(key)}" + tail)

    def report_bad_key(self, key: str, child: Node, names: Schema) -> None:
        if _CURLY.fullmatch(key):
            self.report_curly(child.name_place)
        elif len(key) > names.get("maxLength", len(key)):
            self.faults.error(child.name_place, "too-long", f"a name may have at most {names['maxLength']} characters")
        else:
            mended = re.sub("[ -]+", "_", key)
            mended = mended.lower() if mended != key else mended
            tail = advice(f"; write {quoted(mended)}", key, mended) if _is_key(mended, names) else ""
            tail = did_you_mean(key, names["enum"]) if "enum" in names else tail
            self.faults.error(child.name_place, "bad-name", f"{quoted(key)} is not {expected(names)}" + tail)

    def report_curly(self, place: Place) -> None:
        self.faults.error(place, "curly-quotes", "YAML does not know curly quotes; type straight ones, \" or '")

    def fit_scalar(self, node: Node, schema: Schema, steps: Steps) -> None:
        types, kind = types_of(schema), schema.get("x-kind")
        free_text = "string" in types and "pattern" not in schema and "enum" not in schema
        if node.spelling and kind not in ("effect", "formula") and _CURLY.fullmatch(node.spelling):
            if not free_text or len(types) > 1:
                self.report_curly(node.place)
                self.reject(steps)
                return
            message = "YAML keeps curly quotes as part of the text; type straight ones, or none"
            self.faults.warn(node.place, "curly-quotes", message)
        if isinstance(node.value, str):
            if not free_text:
                node.value = _from_text(node.value.strip() or node.value, types)
        elif "string" in types and _type_of(node.value) not in types:
            if "number" not in types or isinstance(node.value, bool):
                whole = as_number(node.value) if "integer" in types and not free_text else None
                node.value = as_text(node) if whole is None else whole
        elif isinstance(node.value, float) and "integer" in types and node.value.is_integer():
            node.value = int(node.value)
        if kind == "name" and isinstance(node.value, str) and not is_name(node.value):
            self.report_violation(node.place, "pattern", schema, node, steps)
        elif (most := schema.get("x-most-letters")) and len(node.written) > most < len(graphemes(node.written)):
            self.faults.error(
                node.place, *describe_violation("maxLength", {"maxLength": most}, node, self.label(steps))
            )
            self.reject(steps)


def _from_text(text: str, types: Collection[str]) -> str | int | float | bool:
    if "integer" in types and (number := as_number(text)) is not None:
        return number
    if "number" in types and type(amount := typed(text)) in (int, float) and amount is not None:
        return amount
    return switch if "boolean" in types and (switch := as_switch(text)) is not None else text


def _type_of(value: object) -> str:
    return "boolean" if isinstance(value, bool) else "integer" if isinstance(value, int) else "number"


def _belongs_under(inner: Schema, outer: Schema, key: str, child: Node, faulty: bool) -> bool:
    """An entry may have any name, so a key among entries is moved only if they are `faulty` as they stand."""
    if "object" not in types_of(inner):
        return False
    known = outer.get("properties", {})
    if below(outer, key) is _ANYTHING and outer.get("additionalProperties") is False:
        named = "properties" not in inner and isinstance(child.value, dict) and not intended_word(key, known)
        return named or key in inner.get("properties", {})
    return faulty and key in inner.get("properties", {}) and key not in known


def _is_no_entry(schema: Schema, node: Node) -> bool:
    return set(types_of(schema)) - {"null"} == {"object"} and not isinstance(node.value, dict | None)


def _lacks_group(node: Node, schema: Schema) -> bool:
    """Whether what stands in the place of a group is written as one of its members."""
    if schema.get("x-kind") != "group":
        return False
    keys = below(schema, "").get("properties", {})
    return any(key in keys and not isinstance(child.value, dict | None) for key, child in node.entries.items())


def _is_entry(schema: Schema) -> bool:
    return "properties" in schema and schema.get("x-kind") != "groups"


def _is_key(key: str, names: Schema) -> bool:
    if len(key) > names.get("maxLength", len(key)) or key not in names.get("enum", (key,)):
        return False
    if names.get("x-kind") == "name" and not key.isascii() and not is_name(key):
        return False
    return not key.endswith("\n") and re.search(names.get("pattern", ""), key) is not None
