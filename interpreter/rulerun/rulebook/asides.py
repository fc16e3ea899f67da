"""Works out which entries a player need not read: book-keeping, bots' hints, and rules that cannot act in this game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rulerun.language.check import tree as t
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Callee
from rulerun.rulebook.calls import Calls
from rulerun.rules import Rules

Reason = Literal["book-keeping", "for bots or the log", "not in play"]


def asides(rules: Rules, calls: Calls) -> dict[str, Reason]:
    """By path. An entry with `shown: true` is never taken for book-keeping."""
    ruleset = rules.declarations
    hidden = {state.path for state in d.members(ruleset.state) if not state.shown}
    found: dict[str, Reason] = dict.fromkeys(hidden, "book-keeping")
    possible, acting = _Reach(rules, calls, None).paths, _acting(rules, calls)
    entries: list[d.Routine | d.Trigger] = [*ruleset.actions.values(), *ruleset.values.values()]
    for entry in (*entries, *ruleset.triggers.values()):
        if entry.path not in possible:
            found[entry.path] = "for bots or the log"
        elif entry.shown is False or (entry.shown is None and only_keeps_books(calls, entry.path, hidden)):
            found[entry.path] = "book-keeping"
        elif entry.path not in acting:
            found[entry.path] = "not in play"
    return found


def only_keeps_books(calls: Calls, path: str, hidden: set[str]) -> bool:
    """Whether a trigger does no more than write to the log and set state that is not shown."""
    trigger = calls.triggers.get(path)
    if trigger is None or trigger.offer or trigger.timing not in ("before", "after"):
        return False
    for node in calls.nodes[path]:
        match node:
            case t.Assign(t.StateOf(state)) if state.path and state.path not in hidden:
                return False
            case t.Assign(t.Read(variable)) if variable.name == "result":
                return False
            case t.Call(Callee(sort="action")) | t.Stop([_, *_]) | t.Choose() | t.Menu() | t.Race():
                return False
    return True


def _acting(rules: Rules, calls: Calls) -> set[str]:
    """A switch of the game keeps its default unless a rule that can act sets it, which may let more rules act."""
    switches = rules.declarations.state.get("game")
    defaults = {one.path: one.default.value for one in (switches.members.values() if switches else ()) if one.default}
    known = {path: value for path, value in defaults.items() if isinstance(value, bool)}
    adjusted = {callee.path for callee, found in rules.checked.context.triggers.items() if found}
    options = {f"options.{id}": value for id, value in rules.options.items() if isinstance(value, bool)}
    known |= {path: value for path, value in options.items() if path not in adjusted}
    while True:
        reach = _Reach(rules, calls, known)
        targets = (
            node.target for path in reach.paths for node in calls.nodes.get(path, ()) if isinstance(node, t.Assign)
        )
        changing = {target.state.path for target in targets if isinstance(target, t.StateOf)}
        if changing.isdisjoint(known):
            return reach.paths
        known = {path: value for path, value in known.items() if path not in changing}


class _Reach:
    """The entries that play leads to. With `known` switches, those that they rule out are left aside."""

    def __init__(self, rules: Rules, calls: Calls, known: dict[str, bool] | None) -> None:
        self._calls, self._known = calls, known
        checked = rules.checked
        todo = [one.path for one in (*checked.setups, checked.turn) if one]
        scores = (one for one in rules.declarations.values.values() if checked.score and one.path == checked.score.path)
        todo += [one.path for one in scores if one.shown is not False]
        todo += [path for path in calls.nodes if path.startswith(("cards.", "spaces."))]
        todo += [path for path in calls.on_builtins() if self._holds(calls.triggers[path].test) is not False]
        self.paths: set[str] = set()
        seen = set(todo)
        for path in todo:
            more = [one for one in dict.fromkeys(self._leads(path)) if one not in seen]
            todo += more
            seen.update(more)

    def _leads(self, path: str) -> Iterator[str]:
        triggers = [one for one in self._calls.on(path) if self._holds(one.test) is not False]
        certain = [one for one in triggers if self._holds(one.test) and not one.offer]
        if any(one.timing == "forbid" for one in certain):
            yield from (one.rule.path for one in certain if one.timing == "forbid")
            return
        yield from (one.rule.path for one in triggers)
        if not any(one.timing == "instead" and not self._calls_through(one) for one in certain):
            self.paths.add(path)
            yield from (callee.path for callee in self._calls.callees(path) if callee.path)

    def _calls_through(self, trigger: t.Trigger) -> bool:
        return any(isinstance(node, t.Call) and node.replaced for node in self._calls.nodes[trigger.rule.path])

    def _holds(self, test: t.Expr | None) -> bool | None:
        """None if it depends on the game."""
        match test:
            case _ if self._known is None:
                return None
            case None:
                return True
            case t.Call(named) | t.StateOf(named) if self._known:
                return self._known.get(named.path)
            case t.Operation("negation", [inner]):
                return None if (holds := self._holds(inner)) is None else not holds
            case t.Logic(operator, parts):
                found, deciding = {self._holds(part) for part in parts}, operator == "or"
                return deciding if deciding in found else None if None in found else not deciding
        return None
