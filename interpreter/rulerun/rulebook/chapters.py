"""Arranges a ruleset in the order of a rulebook, leaving out what stays in the box."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulerun.language.declare import declarations as d
from rulerun.language.declare.reader import read_entry, rule_text
from rulerun.rulebook.book import BookEntry, Outline, Section
from rulerun.rulebook.decks import with_decks_joined
from rulerun.rulebook.facts import facts, sentence, spoken
from rulerun.rulebook.marks import Marks
from rulerun.rulebook.unused import unused_paths
from rulerun.rules import Rules
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.structure import GROUPED

_CHAPTERS = {
    "options": "Options",
    "actions": "How to play",
    "triggers": "Special rules",
    "spaces": "Spaces",
    "values": "Terms",
    "dice": "Dice",
    "pieces": "Pieces",
    "boards": "The board",
    "zones": "Decks and piles",
    "state": "Kept track of",
    "cards": "Cards",
    "tiles": "Tiles",
}
_OPENING = ("actions.setup", "actions.turn")


def outline(rules: Rules) -> Outline:
    """The rulebook as plain data."""
    marks, unused = Marks(rules), unused_paths(rules)
    groups: dict[str, list[d.Declaration]] = {}
    for entry in rules.declarations.entries():
        groups.setdefault(entry.path.rpartition(".")[0], []).append(entry)
    sections = [Section("House rules", tuple(_house_rules(marks)))]
    for section, chapter in _CHAPTERS.items():
        for title, group in _parts(list(groups), marks, section, chapter):
            removed = (read_entry(rules.document, path, node) for path, node in marks.removed(group))
            found = [*groups.get(group, ()), *removed]
            found.sort(key=lambda entry: _OPENING.index(entry.path) if entry.path in _OPENING else len(_OPENING))
            items = ((entry, _item(rules, marks, entry, entry.path in unused)) for entry in found)
            sections.append(Section(title, tuple(with_decks_joined((entry, item) for entry, item in items if item))))
    games = (layer for layer in rules.document.layers if layer.role != "part" and layer not in marks.layers)
    about = "\n\n".join(" ".join(layer.about.split()) for layer in games if layer.about)
    return Outline(rules.name, about, _players(rules, marks), tuple(one for one in sections if one.entries))


def source_of(entry: d.Declaration) -> str:
    return f"{entry.place.source.name}:{entry.place.line}"


def _players(rules: Rules, marks: Marks) -> str:
    fewest, most = rules.min_players, rules.max_players
    count = f"{fewest} to {most} players" if fewest < most else "1 player" if most == 1 else f"{most} players"
    return f"For {count}" + "".join(f" ({mark})" for mark in marks.of("players")) + "."


def _house_rules(marks: Marks) -> Iterator[BookEntry]:
    for layer in marks.layers:
        if layer.role == "house rule":
            yield BookEntry("", layer.name, " ".join(layer.about.split()), source=layer.source.name)


def _parts(groups: list[str], marks: Marks, section: str, chapter: str) -> Iterator[tuple[str, str]]:
    """The title and path of each part of a chapter."""
    if section not in GROUPED:
        yield chapter, section
        return
    present = [group.partition(".")[2] for group in groups if group.startswith(f"{section}.")]
    for name in dict.fromkeys([*present, *marks.groups(section)]):
        whose = "the game" if name == "game" else f"each {name}"
        yield f"{chapter}, for {whose}" if section == "state" else f"{chapter}: {spoken(name)}", f"{section}.{name}"


def _item(rules: Rules, marks: Marks, entry: d.Declaration, unused: bool) -> BookEntry | None:
    diagram = entry.layout.written.strip() if isinstance(entry, d.Tile | d.Board) and entry.layout else ""
    text, marked = rule_text(entry), marks.of(entry.path)
    item = BookEntry(entry.path, entry.title, sentence(entry), facts(entry), diagram, text, source_of(entry), marked)
    if item.removed:
        return item
    if unused:
        changed = any(mark.verb == "changed" for mark in item.marks)
        return replace(item, facts=("not in use", *item.facts)) if changed else None
    if entry.path.startswith("options."):
        return replace(item, title=f"{item.title}: {Node(rules.options[entry.id], entry.place).written}")
    return item
