"""Arranges a ruleset in the order of a rulebook, leaving out what stays in the box."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from rulerun.engine.things import Card, Tile
from rulerun.rulebook.book import Entry, Outline, Section
from rulerun.rulebook.facts import exact_text, facts, sentence, spoken, title_of
from rulerun.rulebook.marks import Marks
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
_PRINTED_IF_USED = ("options", "actions", "values", "dice", "pieces", "zones", "state")


def outline(rules: Rules) -> Outline:
    """The rulebook as plain data."""
    marks, root = Marks(rules.document), rules.document.root
    idle = _idle(rules)
    sections = [Section("House rules", tuple(_house_rules(marks)))]
    for section, chapter in _CHAPTERS.items():
        for title, group, nodes in _groups(root, marks, section, chapter):
            found = [*((f"{group}.{name}", node) for name, node in nodes.items()), *marks.removed(group)]
            found.sort(key=lambda pair: _OPENING.index(pair[0]) if pair[0] in _OPENING else len(_OPENING))
            entries = (_entry(rules, marks, path, node, path in idle) for path, node in found)
            sections.append(Section(title, tuple(entry for entry in entries if entry)))
    games = (layer for layer in rules.document.layers if layer.role != "part" and layer not in marks.layers)
    about = "\n\n".join(" ".join(layer.about.split()) for layer in games if layer.about)
    return Outline(rules.name, about, _players(rules, marks), tuple(one for one in sections if one.entries))


def source_of(node: Node) -> str:
    return f"{node.name_place.source.name}:{node.name_place.line}"


def _players(rules: Rules, marks: Marks) -> str:
    fewest, most = rules.min_players, rules.max_players
    count = f"{fewest} to {most} players" if fewest < most else "1 player" if most == 1 else f"{most} players"
    return f"For {count}" + "".join(f" ({mark})" for mark in marks.of("players")) + "."


def _house_rules(marks: Marks) -> Iterator[Entry]:
    for layer in marks.layers:
        if layer.role == "house rule":
            yield Entry("", layer.name, " ".join(layer.about.split()), source=layer.source.name)


def _groups(root: Node, marks: Marks, section: str, chapter: str) -> Iterator[tuple[str, str, dict[str, Node]]]:
    """The title, path and entries of each part of a chapter."""
    if section not in GROUPED:
        yield chapter, section, root.section(section)
        return
    groups = root.section(section)
    for name in dict.fromkeys([*groups, *marks.groups(section)]):
        whose = "the game" if name == "game" else f"each {name}"
        title = f"{chapter}, for {whose}" if section == "state" else f"{chapter}: {spoken(name)}"
        yield title, f"{section}.{name}", groups[name].entries if name in groups else {}


def _entry(rules: Rules, marks: Marks, path: str, node: Node, idle: bool) -> Entry | None:
    section, name = path.partition(".")[0], path.rpartition(".")[2]
    entry = Entry(
        path,
        title_of(name, node),
        sentence(node),
        facts(section, node),
        node.text("layout").strip(),
        exact_text(node),
        source_of(node),
        marks.of(path),
    )
    if entry.removed:
        return entry
    if idle:
        changed = any(mark.verb == "changed" for mark in entry.marks)
        return replace(entry, facts=("not in use", *entry.facts)) if changed else None
    if section == "options":
        return replace(entry, title=f"{entry.title}: {Node(rules.options[name], node.place).written}")
    return entry


def _idle(rules: Rules) -> set[str]:
    """The paths of what plays no part in this game."""
    names, world = rules.checked.names, rules.world
    used = names.used | {*_OPENING, "values.score"}
    own = rules.document.own_sources
    idle = {
        path
        for path, place in names.declared.values()
        if path.partition(".")[0] in _PRINTED_IF_USED and path not in used and place.source not in own
    }
    held: list[Card | Tile] = [*world.cards, *world.tiles]
    boxed = [one for one in held if one not in world.starts_in]
    brought_in = {one for one in boxed if _is_brought_in(rules, one, used)} - _put_away(rules, boxed)
    in_play = {*world.starts_in, *brought_in}
    on_board = (space for space in world.spaces if space.tile is None or space.tile in in_play)
    present = {thing.kind.id for thing in (*in_play, *on_board)}
    kinds = (meaning.path for name, meaning in names.nouns.items() if name not in present)
    return idle | {path for path in kinds if path.partition(".")[0] in ("cards", "tiles", "spaces")}


def _is_brought_in(rules: Rules, thing: Card | Tile, used: set[str]) -> bool:
    """A rule that names a kind or a tag may fetch it from the box, unless a zone starts with others of that tag."""
    nouns, starts_in = rules.checked.names.nouns, rules.world.starts_in
    named = (kind for kind in thing.kinds if nouns[kind.id].path in used)
    return any(not any(member in starts_in for member in kind.members) for kind in named)


def _put_away(rules: Rules, things: list[Card | Tile]) -> set[Card | Tile]:
    """What a house rule took out of a zone's start and does not fetch. The game's own rules may go on naming it."""
    edits = [edit for edit in rules.document.edits if edit.path.endswith(".starts_with")]
    dropped = {item.written for edit in edits if edit.old for item in edit.old.items}
    games = {layer.owner for layer in rules.document.layers if layer.role == "game"}
    texts = (layer.source.text for layer in rules.document.layers if layer.owner not in games)
    fetched = {name for text in texts for name in re.findall(r"\b(?:every|put\(the|placings\(the)\((\w+)", text)}
    named = ((thing, {kind.id for kind in thing.kinds}) for thing in things)
    return {thing for thing, names in named if names & dropped and not names & fetched}
