"""Puts in the value of each option that is named as a size, such as `columns: size`.

The document keeps the names, since one document serves for several settings of its options.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce

from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.document import Document
from rulerun.ruleset.messages import Schema
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.schema import below, load_schema
from rulerun.ruleset.structure import entry_depth, fault_of


@dataclass(frozen=True)
class Size:
    """One place where a name stands for a size. `option` is its id, or empty if there is no such option."""

    entry: str  # the path of the entry that holds it
    key: str
    written: Node
    option: str
    fault: tuple[Place, str, str] | None = None  # a place, a code and a message


def fill_sizes(document: Document) -> tuple[Node, list[Size]]:
    """A root with numbers for all sizes. An entry whose size will not do is broken there."""
    filler = _Filler(document)
    return filler.filled(document.root, load_schema("ruleset"), ()), filler.sizes


def fill_entry(document: Document, path: str, entry: Node) -> Node:
    """The same for one entry, which the document need not hold."""
    steps = tuple(path.split("."))
    return _Filler(document).filled(entry, reduce(below, steps, load_schema("ruleset")), steps)


class _Filler:
    def __init__(self, document: Document) -> None:
        self._document, self._options = document, document.root.section("options")
        self.sizes: list[Size] = []

    def filled(self, node: Node, schema: Schema, path: tuple[str, ...]) -> Node:
        """The node itself, or a copy if there is a name to replace in it."""
        if isinstance(node.value, str) and schema.get("x-kind") == "size":
            return self._number(node, schema, path)
        before = len(self.sizes)
        inner = {key: self.filled(one, below(schema, key), (*path, key)) for key, one in node.entries.items()}
        if len(self.sizes) == before:
            return node
        copy = replace(node, value=inner)
        if path and len(path) == entry_depth(path) and not node.broken:
            copy.broken = not self._holds_together(copy, path, before)
        return copy

    def _number(self, written: Node, schema: Schema, path: tuple[str, ...]) -> Node:
        name, key = written.written, path[-1]
        id = self._document.ages.id_for(name, written.place, self._options)
        option, value = self._options.get(id), self._document.options.get(id)
        size = Size(".".join(path[: entry_depth(path)]), key, written, id if option else "")
        if option and not option.broken:
            if type(value) is not int:
                message = f"'{key}' needs a whole number, and the option '{name}' is not one"
                size = replace(size, fault=(written.place, "wrong-type", message))
            elif not schema["minimum"] <= value <= schema["maximum"]:
                side, bound = ("least", schema["minimum"]) if value < schema["minimum"] else ("most", schema["maximum"])
                size = self._with_fault(size, "out-of-range", f"'{key}' must be at {side} {bound:,}")
        self.sizes.append(size)
        return replace(written, value=value if self._is_sound(size) else 1, option=name)

    def _is_sound(self, size: Size) -> bool:
        return bool(size.option) and not size.fault and not self._options[size.option].broken

    def _holds_together(self, entry: Node, path: tuple[str, ...], first: int) -> bool:
        """Judges what could not be judged of an entry while its sizes, from the `first` on, were names."""
        if not all(map(self._is_sound, self.sizes[first:])):
            return False
        if (fault := fault_of(path, entry)) is None:
            return True
        blamed = {node.place for node in fault.nodes}
        at = next((n for n in range(first, len(self.sizes)) if self.sizes[n].written.place in blamed), first)
        self.sizes[at] = self._with_fault(self.sizes[at], fault.code, str(fault))
        return False

    def _with_fault(self, size: Size, code: str, what: str) -> Size:
        """The fault is shown at the house rule that gave the option its value, if one did."""
        document, name, place = self._document, size.written.written, size.written.place
        value, path = document.options[size.option], f"options.{size.option}"
        if value != document.defaults[size.option]:
            return replace(size, fault=(place, code, f"{what}; the option '{name}' is set to {value:,}"))
        edits = [one for one in document.edits if one.verb != "added" and one.path in (path, f"{path}.default")]
        if edits:
            message = f"the option '{name}' cannot be {value:,}: at {place}, {what}"
            return replace(size, fault=(edits[-1].place, code, message))
        return replace(size, fault=(place, code, f"{what}; the option '{name}' is {value:,}"))
