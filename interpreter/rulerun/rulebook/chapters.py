"""Arranges a ruleset as a rulebook: what is in the box, the set-up, a turn, the end, and then the cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulerun.language.declare import declarations as d
from rulerun.language.declare.reader import read_entry, rule_text
from rulerun.rulebook.asides import asides
from rulerun.rulebook.book import BookEntry, Outline, Section
from rulerun.rulebook.calls import Calls
from rulerun.rulebook.changes import house_rule_sections
from rulerun.rulebook.decks import with_decks_joined
from rulerun.rulebook.facts import diagram_of, facts, sentence, setting, source_of
from rulerun.rulebook.marks import Marks
from rulerun.rulebook.order import OTHER, SPACES, Topic, chapters_of_play
from rulerun.rulebook.unused import unused_paths
from rulerun.rulebook.wording.english import listed, spoken
from rulerun.rules import Rules

_NO_CHANGE = "It changes nothing that players need to do."
_RULES = ("actions", "values", "triggers")


def outline(rules: Rules, full: bool = False) -> Outline:
    """The rulebook as plain data. With `full`, a bundled expansion is marked against its game as a house rule is."""
    writer = _Writer(rules, Marks(rules, expansions=full))
    play = chapters_of_play(rules, writer.calls, writer.aside)
    sections = [
        Section("House rules", tuple(_house_rules(rules, writer.marks, full))),
        Section("In the box", writer.items("boards", "pieces", "dice", "zones")),
        Section("Numbers and markers", writer.items("state")),
        *(Section(title, writer.chapter(title, topics)) for title, topics in play.items()),
        *writer.groups("cards"),
        *writer.groups("tiles"),
        Section("Options", writer.items("options")),
        Section("Details, book-keeping and bots' hints", writer.set_aside(), aside=True),
    ]
    about, players = _about(writer.marks), _players(rules, writer.marks)
    return Outline(_title(rules, writer.marks), about, players, tuple(one for one in sections if one.entries))


def _title(rules: Rules, marks: Marks) -> str:
    game = marks.games[-1].name
    return f"{game}, with {rules.name}" if any(layer.name == rules.name for layer in marks.layers) else rules.name


def _about(marks: Marks) -> str:
    """An expansion speaks for the game beneath it, whose aim it may have changed."""
    *beneath, top = marks.games
    built_on = f"It is built on {listed(layer.name for layer in beneath)}, and all the rules are here."
    return "\n\n".join(filter(None, [" ".join(top.about.split()), built_on if beneath else ""]))


def _players(rules: Rules, marks: Marks) -> str:
    fewest, most = rules.min_players, rules.max_players
    count = f"{fewest} to {most} players" if fewest < most else "1 player" if most == 1 else f"{most} players"
    return f"For {count}" + "".join(f" ({mark})" for mark in marks.of("players")) + "."


def _house_rules(rules: Rules, marks: Marks, full: bool) -> Iterator[BookEntry]:
    """Each name, and under it what the sheet says. The full book gives every line a heading."""
    layers, sections = [one for one in marks.layers if one.role == "house rule"], house_rule_sections(rules)
    for layer in layers:
        if all(section.title != layer.name for section in sections):  # an expansion, in the full book
            yield BookEntry("", layer.name, " ".join(layer.about.split()))
    for section in sections:
        yield BookEntry("", section.title, section.about or ("" if section.entries else _NO_CHANGE))
        for item in section.entries:
            is_named = full or (item.about and item.title.casefold() == section.title.casefold())
            gap = ". " if ":" in item.title else ": "
            about = item.about if is_named else gap.join(filter(None, (item.title, item.about)))
            yield BookEntry("", item.title, about, item.facts, headed=False)


class _Writer:
    def __init__(self, rules: Rules, marks: Marks) -> None:
        self._rules, self.marks, self.calls = rules, marks, Calls(rules.checked)
        self._unused = unused_paths(rules)
        # What a house rule does is printed even where the game's own rule would not be, unless it is for bots.
        self.aside = {
            path: reason
            for path, reason in asides(rules, self.calls).items()
            if reason == "for bots or the log" or not marks.rewrites(path)
        }
        self._removed = [read_entry(rules.document, path, node) for path, node in marks.removed()]
        self._entries = [*rules.declarations.entries(), *self._removed]

    def items(self, *groups: str) -> tuple[BookEntry, ...]:
        found = (one for group in groups for one in self._entries if one.path.startswith(f"{group}."))
        items = ((entry, self._item(entry)) for entry in found if entry.path not in self.aside)
        return tuple(with_decks_joined((entry, item) for entry, item in items if item))

    def groups(self, section: str) -> Iterator[Section]:
        paths = (one.path.rpartition(".")[0] for one in self._entries if one.path.startswith(f"{section}."))
        for group in dict.fromkeys(paths):
            yield Section(f"{section.capitalize()}: {spoken(group.partition('.')[2])}", self.items(group))

    def chapter(self, title: str, topics: Iterable[Topic]) -> tuple[BookEntry, ...]:
        """The first rule of a topic bears its heading. One that a house rule touched goes by its own name."""
        found = []
        for topic in topics:
            items = [item for entry in topic.entries if (item := self._item(entry))]
            items = [replace(item, headed=bool(item.marks)) for item in items if item.about or item.facts or item.marks]
            if items and topic.heading:
                items[0] = replace(items[0], title=topic.heading, headed=True)
            found += sorted(items, key=lambda item: item is not items[0] and item.headed)
        gone = {SPACES: ("spaces",), OTHER: _RULES}.get(title, ())
        return (*found, *filter(None, (self._item(one) for one in self._removed if one.path.startswith(gone))))

    def set_aside(self) -> tuple[BookEntry, ...]:
        items = (item for entry in self._entries if entry.path in self.aside and (item := self._item(entry)))
        notes = {path: (reason,) for path, reason in self.aside.items() if reason != "book-keeping"}
        return tuple(replace(item, facts=(*notes.get(item.path, ()), *item.facts)) for item in items)

    def _item(self, entry: d.Declaration) -> BookEntry | None:
        rules, marked = self._rules, self.marks.of(entry.path)
        diagram = diagram_of(entry)
        title = d.title_of(entry.name) if entry.path.startswith(_RULES) else entry.title
        phrases = facts(entry, self.aside)
        item = BookEntry(
            entry.path, title, sentence(entry), phrases, diagram, rule_text(entry), source_of(entry), marked
        )
        if item.removed:
            return item
        item = replace(item, about=self.marks.words_for(entry))
        if entry.path in self._unused:
            changed = any(mark.verb == "changed" for mark in item.marks)
            return replace(item, facts=("not in use", *item.facts)) if changed else None
        if entry.path.startswith("options."):
            return replace(item, title=f"{item.title}: {setting(rules.options[entry.id])}")
        return item
