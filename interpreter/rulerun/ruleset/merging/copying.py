"""Copies what is written once for many cards, within limits, since a short file could ask for a great deal."""

from __future__ import annotations

from dataclasses import replace

from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.limits import FatalFault
from rulerun.ruleset.nodes import Node


class Copier:
    """Each card needs nodes of its own, since a later `change` edits them in place."""

    def __init__(self) -> None:
        self._values = self._characters = 0

    def copy(self, node: Node, blamed: Place) -> Node:
        self._values += 1
        self._characters += len(node.value) if isinstance(node.value, str) else 0
        if self._values > limits.COPIED_VALUES or self._characters > limits.COPIED_CHARACTERS:
            size = f"{limits.COPIED_CHARACTERS:,} characters or {limits.COPIED_VALUES:,} values"
            message = f"written out for each card or tile, this would pass {size}; put long rules in an action"
            raise FatalFault(blamed, "too-large", message)
        if isinstance(node.value, dict):
            return replace(node, value={key: self.copy(inner, blamed) for key, inner in node.value.items()})
        if isinstance(node.value, list):
            return replace(node, value=[self.copy(item, blamed) for item in node.value])
        return replace(node)
