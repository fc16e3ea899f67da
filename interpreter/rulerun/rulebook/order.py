"""Puts a game's rules in the order in which players meet them, under the headings that their titles give."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from rulerun.language.declare import declarations as d
from rulerun.rulebook.calls import Calls
from rulerun.rules import Rules

SETUP, TURN, SPACES, OTHER, END = "Setting up", "A turn", "The spaces", "Other rules", "The end of the game"


@dataclass(eq=False)
class Topic:
    """The rules under one heading. A chapter opens with a topic that has none."""

    heading: str
    entries: list[d.Declaration] = field(default_factory=list)


def chapters_of_play(rules: Rules, calls: Calls, aside: Container[str]) -> dict[str, list[Topic]]:
    """Every action, value, trigger and kind of space that is not `aside`, once."""
    ruleset, checked = rules.declarations, rules.checked
    sections: list[Mapping[str, d.Declaration]] = [ruleset.actions, ruleset.triggers, ruleset.values, ruleset.spaces]
    order = _Order({one.path: one for section in sections for one in section.values()}, calls, aside)
    turn, spaces = [checked.turn.path] if checked.turn else [], [one.path for one in ruleset.spaces.values()]
    shared = order.headed_from([*turn, *spaces])
    order.add(SETUP, [one.path for one in checked.setups], leaving=shared)
    order.add(TURN, turn)
    order.add(SPACES, spaces)
    order.add(SETUP, shared)  # those that a turn reaches only by setting up again
    order.add(END, [checked.score.path] if checked.score else [])
    order.add(OTHER, [*calls.on_builtins(), *order.entries])
    return order.finished()


class _Order:
    def __init__(self, entries: dict[str, d.Declaration], calls: Calls, aside: Container[str]) -> None:
        self.entries, self._calls, self._aside = entries, calls, aside
        self.chapters = {name: [Topic("")] for name in (SETUP, TURN, SPACES, OTHER, END)}
        self._topics: dict[str, Topic] = {}
        self._seen: set[str] = set()

    def _next(self, path: str) -> Iterator[str]:
        """What comes before an action, then the actions and values that it uses, then what comes after it."""
        triggers = self._calls.on(path)
        callees = sorted(self._calls.callees(path), key=lambda callee: callee.sort != "action")
        yield from (one.rule.path for one in triggers if one.timing in ("forbid", "before"))
        yield from (callee.path for callee in callees if callee.path)
        yield from (one.rule.path for one in triggers if one.timing not in ("forbid", "before"))

    def headed_from(self, paths: list[str]) -> list[str]:
        """The rules with a heading of their own that these lead to."""
        reached = dict.fromkeys(paths)
        todo = list(paths)
        for path in todo:
            todo += [one for one in dict.fromkeys(self._next(path)) if one not in reached]
            reached.update(dict.fromkeys(self._next(path)))
        return [path for path in reached if path in self.entries and self.entries[path].given_title]

    def add(self, chapter: str, paths: Iterable[str], leaving: Container[str] = ()) -> None:
        todo = [(path, self.chapters[chapter][0]) for path in reversed(list(paths))]
        while todo:
            path, topic = todo.pop()
            if path in self._seen or path in leaving:
                continue
            self._seen.add(path)
            if (entry := self.entries.get(path)) and path not in self._aside:
                topic = self._topic(entry, chapter, topic)
                topic.entries.append(entry)
            todo += [(one, topic) for one in reversed(list(self._next(path)))]

    def finished(self) -> dict[str, list[Topic]]:
        """A topic that tells how to win moves to the end, and kinds of space come before the rules that they use."""
        for name in self.chapters:
            opening, *topics = self.chapters[name]
            ending = [topic for topic in topics if name != END and any(map(self._ends, topic.entries))]
            others = sorted(topics, key=lambda topic: not isinstance(topic.entries[0], d.Space))
            self.chapters[name][:] = [opening, *(topic for topic in others if topic not in ending)]
            self.chapters[END] += ending
        return self.chapters

    def _ends(self, entry: d.Declaration) -> bool:
        """An action with no heading is a step of the rule that calls it, and stays there."""
        apart = isinstance(entry, d.Trigger) or (isinstance(entry, d.Routine) and entry.given_title != "")
        return apart and entry.name != "turn" and self._calls.ends_the_game(entry.path)

    def _topic(self, entry: d.Declaration, chapter: str, caller: Topic) -> Topic:
        heading, key = (entry.title, entry.path) if isinstance(entry, d.Space) else (entry.given_title,) * 2
        if not heading:
            return self.chapters[END][0] if self._ends(entry) else caller
        if key not in self._topics:
            self._topics[key] = Topic(heading)
            self.chapters[chapter].append(self._topics[key])
        return self._topics[key]
