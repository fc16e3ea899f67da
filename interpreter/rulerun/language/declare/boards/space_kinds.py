"""Declares the kinds of space, and makes and joins spaces of them."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulerun.engine.things import Board, Kind, Space
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.kinds import declare_kind, enrol
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import alias


@dataclass
class SpaceKind:
    kind: Kind
    kinds: frozenset[Kind]
    entry: d.Space | None = None
    joins: set[Kind] | None = None
    has: dict[str, object] = field(default_factory=dict)  # of one place


class SpaceKinds:
    """All of a ruleset's kinds of space, which are declared when this is made."""

    def __init__(self, declared: Declared) -> None:
        self.declared, ages = declared, declared.symbols.ages
        self.entries = list(declared.sound(declared.ruleset.spaces))
        self.by_id = {one.id: SpaceKind(*declare_kind(declared, "space", one), one) for one in self.entries}
        for entry in self.entries:
            if entry.joins is not None:
                self.by_id[entry.id].joins = {other.kind for name in entry.joins if (other := self.named(name))}
        # What a game gains later changes neither the board that `at` means nor the ids of the spaces that it had.
        boards = declared.ruleset.boards.values()
        self.older_boards = [one for one in boards if ages.of_word(one.name, one.place) != "later"]
        plain = Kind("(plain)", "Space", of="space")
        self.plain = SpaceKind(plain, frozenset([plain]))
        declared.world.kinds.append(plain)
        self._letters = self._by_letter()

    def named(self, written: Node) -> SpaceKind | None:
        if entry := self.declared.entry_for(written, self.declared.ruleset.spaces):
            return self.by_id.get(entry.id)
        what = "there is no kind of space"
        self.declared.report.missing(written.place, "unknown-name", what, written.written, self.by_id)
        return None

    def in_layout(self, layout: Node, others: str, cure: str = "") -> dict[str, SpaceKind] | None:
        """The kind for each letter of a layout. None if one stands for no kind, and is not among the `others`."""
        found, declared = {}, self.declared
        for offset, letter in enumerate(layout.written):
            if of := self._letters.get(declared.symbols.ages.id_for(letter, layout.place, self._letters)):
                found[letter] = of
            elif letter not in others and not letter.isspace():
                if not any(entry.broken for entry in declared.ruleset.spaces.values()):
                    what = "no kind of space has the letter"
                    declared.report.missing(layout.place_of(offset), "bad-layout", what, letter, self._letters, cure)
                return None
        return found

    def new_space(self, board: Board, of: SpaceKind, id: str, title: str) -> Space:
        space = Space(id, title, of.kind.about, of.kind.look, kind=of.kind, kinds=of.kinds, board=board, has=of.has)
        self.declared.world.spaces.append(space)
        enrol(space)
        return space

    def id_on(self, board: Board, name: str) -> str:
        return name if [one.id for one in self.older_boards] == [board.id] else f"{board.id}.{name}"

    def joined(self, one: Space, other: Space) -> bool:
        first, second = (self.by_id.get(space.kind.id, self.plain).joins for space in (one, other))
        return (first is None and second is None) or other.kind in (first or ()) or one.kind in (second or ())

    def _by_letter(self) -> dict[str, SpaceKind]:
        """A letter is a name too: that of a later kind gives way to a person's own."""
        letters: dict[str, SpaceKind] = {}
        own = {one.letter.written for one in self.entries if one.letter and one.age == "own"}
        for entry in self.entries:
            if letter := entry.letter:
                key = alias(letter.written) if entry.age == "later" and letter.written in own else letter.written
                if (other := letters.setdefault(key, self.by_id[entry.id])).entry is not entry:
                    message = f"the letter '{letter.written}' already stands for '{other.kind.id}'"
                    self.declared.report.error(letter.place, "name-clash", message)
        return letters
