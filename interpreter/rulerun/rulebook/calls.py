"""Works out what calls what in play, leaving aside what only the log, a question's words or a bot's hint looks at."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.symbols import Callee
from rulerun.rulebook.wording.edits import entry_path

_NOT_PLAY = ("prefer", "prompt", "label", "passing", "triggers")  # fields of the typed tree
_TIMINGS = ("forbid", "before", "instead", "during", "adjust", "after")


def in_play(node: object) -> Iterator[object]:
    """Each node within this one that bears on the game, in the order in which they run."""
    if isinstance(node, list | tuple):
        for part in node:
            yield from in_play(part)
    elif is_dataclass(node) and type(node).__module__ == t.__name__ and not isinstance(node, t.Say):
        for one in fields(node):
            if one.name not in _NOT_PLAY and not isinstance(node, t.Constant):
                yield from in_play(getattr(node, one.name))
        yield node


class Calls:
    """By the path of an entry. All the rules on a card count as the card's."""

    def __init__(self, checked: Checked) -> None:
        context, ruleset = checked.context, checked.declared.ruleset
        self.nodes: dict[str, list[object]] = {}
        self.triggers: dict[str, t.Trigger] = {}  # those that are on no card
        self._on: dict[str, dict[str, t.Trigger]] = {}
        plays = (play for play in context.plays.values() if play)
        rules: list[t.Definition | t.Play] = [*context.definitions.values(), *context.lands.values(), *plays]
        for rule in rules:
            self._note(rule)
        for callee, found in context.triggers.items():
            for trigger in found:
                self._note(trigger, callee.key)
        askers = {rule.name: entry_path(rule.path) for rule in checked.rules.values()}
        for trigger in context.question_triggers:
            entry = ruleset.triggers.get(trigger.rule.path.removeprefix("triggers."))
            if entry and entry.moment and not entry.is_hint:
                self._note(trigger, askers.get(entry.moment.target.written.partition(".")[0], ""))

    def _note(self, rule: t.Definition | t.Play | t.Trigger, on: str = "") -> None:
        path = entry_path(rule.rule.path)
        self.nodes.setdefault(path, []).extend(in_play(rule))
        if isinstance(rule, t.Trigger) and path.startswith("triggers."):
            self.triggers[path] = self._on.setdefault(on, {})[path] = rule

    def callees(self, path: str) -> list[Callee]:
        """The actions, values, options and built-ins that it calls."""
        calls = (node for node in self.nodes.get(path, ()) if isinstance(node, t.Call) and not node.replaced)
        return list({call.callee.key: call.callee for call in calls}.values())

    def on(self, key: str) -> list[t.Trigger]:
        """The triggers on an entry's path, or on a built-in's name."""
        return sorted(self._on.get(key, {}).values(), key=lambda one: (_TIMINGS.index(one.timing), one.order))

    def on_builtins(self) -> list[str]:
        return [path for key, found in self._on.items() if "." not in key for path in found]

    def ends_the_game(self, path: str) -> bool:
        return any(isinstance(one, Form) and one.name in ("win", "lose", "tie") for one in self.callees(path))
