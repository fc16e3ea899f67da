"""Lists what a file adds and changes, each with the rules that would show it at work."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rulerun.engine.program import Rule
from rulerun.engine.things import Kind
from rulerun.language.check import tree as t
from rulerun.language.declare import declarations as d
from rulerun.rulebook.wording.edits import entry_path
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import Place, Source
from rulerun.ruleset.document import Edit
from rulerun.ruleset.releases import plain

MOST_USERS = 2
_ACTING = ("triggers", "actions", "cards", "spaces")


@dataclass(frozen=True, eq=False)
class Subject:
    """An entry of the file, or one line of its `change`, `remove` or `set`, which may reach several `entries`.

    What has no rule of its own is shown by its `users`, and a plain card or tile by the moves of its `kinds`.
    """

    name: str
    verb: str
    place: Place
    entries: tuple[str, ...]
    edits: tuple[Edit, ...]
    rules: tuple[Rule, ...] = ()
    users: tuple[Rule, ...] = ()
    kinds: tuple[Kind, ...] = ()


class Callers(NamedTuple):
    """The rules that use the action or value of this name. One stands for all that share its name."""

    callee: str
    rules: tuple[Rule, ...]


def subjects_of(rules: Rules) -> list[Subject]:
    """Those of the house rules that were asked for; with none, all the rules and cards of the ruleset itself."""
    finder, sources = _Finder(rules), _sources(rules)
    groups: dict[object, list[Edit]] = {}
    edits = [edit for edit in rules.document.edits if edit.place.source in sources]
    if not edits:
        own = (entry for entry in rules.declarations.entries() if entry.place.source in sources)
        edits = [Edit("added", entry.path, entry.place) for entry in own if entry.path.startswith(_ACTING)]
    added = {edit.path for edit in edits if edit.verb == "added"}
    for edit in edits:
        if edit.verb != "removed" or edit.path not in added:  # What is taken out and put back has just been replaced.
            groups.setdefault(edit.place, []).append(edit)
    joined: dict[object, list[Edit]] = {}
    for found in groups.values():
        joined.setdefault(frozenset(entry_path(edit.path) for edit in found), []).extend(found)
    order = {layer.source: index for index, layer in enumerate(rules.document.layers)}
    subjects = [finder.subject(found) for found in joined.values()]
    return sorted(subjects, key=lambda one: (order.get(one.place.source, 0), one.place.line))


def rules_within(rules: Rules, path: str) -> Iterator[Rule]:
    """An entry's own rule, and those written on it."""
    inside = (rule for rule in rules.checked.rules.values() if f"{rule.path}.".startswith(f"{path}."))
    return (rule for rule in inside if not (rule.path.startswith("actions.") and rule.path.endswith(".limit")))


def callers_of(rules: Rules, rule: Rule) -> Callers | None:
    """All that lead to a trigger's action or value, or to an action, if there are several."""
    context = rules.checked.context
    named = (callee for callee, found in context.triggers.items() if any(one.rule is rule for one in found))
    if (callee := next(named, None) or rules.checked.declared.callees.get(rule.path)) is None:
        return None
    nodes = ((node.call if isinstance(node, t.Do) else node, user) for node, _, user in context.uses)
    users = (
        user for node, user in nodes if isinstance(node, t.Call) and node.callee.key == callee.key and not node.replaced
    )
    by_name = {plain(user.name): user for user in users if user and user is not rule}
    return Callers(callee.name, tuple(by_name.values())) if len(by_name) > 1 else None


def _sources(rules: Rules) -> set[Source]:
    first, *house_rules = rules.document.bundle.roots
    return {layer.source for layer in rules.document.layers if layer.owner in (house_rules or [first])}


class _Finder:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        checked = rules.checked
        self._declared = {entry.path: entry for entry in rules.declarations.entries()}
        on_line = {(place.source, place.line): rule for _, place, rule in checked.context.uses if rule}
        self._users: dict[str, dict[Rule, None]] = {}
        for place, symbol, used in checked.declared.report.references:
            if used and (rule := on_line.get((place.source, place.line))):
                self._users.setdefault(symbol.path, {})[rule] = None

    def subject(self, edits: list[Edit]) -> Subject:
        entries = tuple(dict.fromkeys(entry_path(edit.path) for edit in edits))
        verbs = {"removed" if edit.verb == "removed" and edit.path in entries else edit.verb for edit in edits}
        verb = (
            "added"
            if "added" in verbs
            else "changed"
            if any(edit.path not in entries for edit in edits)
            else min(verbs)
        )
        own = tuple(dict.fromkeys(rule for edit in edits for rule in self._touched(edit)))
        idle = (path for path in entries if not self._has_own_rule(path))
        kinds = tuple(kind for path in idle if (kind := self._rules.checked.declared.kinds.get(path)))
        kinds = tuple(kind for kind in kinds if kind.of in ("card", "tile"))
        users = () if own or kinds or verb == "added" else self._acting_users(entries)
        if verb == "added" and entries[0].startswith("values."):
            own = ()  # It shows in the rules that use it.
        return Subject(_name(entries), verb, edits[0].place, entries, tuple(edits), own, users, kinds)

    def _touched(self, edit: Edit) -> list[Rule]:
        """The rules that an edit brings in, or else the innermost one that it falls in."""
        around = (
            rule for rule in rules_within(self._rules, entry_path(edit.path)) if edit.path.startswith(f"{rule.path}.")
        )
        return list(rules_within(self._rules, edit.path)) or sorted(around, key=lambda rule: len(rule.path))[-1:]

    def _has_own_rule(self, path: str) -> bool:
        """A card with only triggers is also shown as it comes up."""
        return not isinstance(self._declared.get(path), d.Card | d.Tile) or path in self._rules.checked.rules

    def _acting_users(self, paths: Iterable[str]) -> tuple[Rule, ...]:
        """The nearest rules that name these and do something, looking past values that only pass them on."""
        found: dict[Rule, None] = {}
        names = list(paths)
        for name in names:
            for rule in self._users.get(name, ()):
                if not rule.path.startswith("values."):
                    found[rule] = None
                elif rule.path not in names:
                    names.append(rule.path)
        broad = ("actions.turn", "actions.setup")
        return tuple(sorted(found, key=lambda rule: rule.path in broad)[:MOST_USERS])


def _name(entries: tuple[str, ...]) -> str:
    more = f" and {len(entries) - 1} more" if len(entries) > 1 else ""
    return plain(entries[0]) + more
