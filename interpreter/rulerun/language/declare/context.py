"""All that the declarations of a ruleset add up to, which is what its rules are checked against."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from rulerun.engine.things import Die, Kind, Piece, Thing, Zone
from rulerun.engine.world import World
from rulerun.language.declare import declarations as d
from rulerun.language.declare.report import Report
from rulerun.language.declare.symbol_table import NOUNS, WORDS, SymbolTable
from rulerun.language.symbols import Callee, Face, Named, Owned, State, Symbol
from rulerun.language.types import TEXT, Type
from rulerun.ruleset.document import Document
from rulerun.ruleset.nodes import Node

E = TypeVar("E", bound=d.Declaration)


@dataclass
class Declared:
    """Each dict is by path."""

    document: Document
    ruleset: d.Ruleset
    report: Report
    symbols: SymbolTable
    world: World = field(default_factory=World)
    kinds: dict[str, Kind] = field(default_factory=dict)
    callees: dict[str, Callee] = field(default_factory=dict)
    state: dict[str, State] = field(default_factory=dict)
    by_path: dict[str, Symbol] = field(default_factory=dict)
    made_for: dict[Thing, str | None] = field(default_factory=dict)  # the zone whose own set a card or tile is of
    dice_in_sets: int = 0  # Lone dice do not count towards the limit on things.
    has_all_things: bool = False

    def declare(self, namespace: str, symbol: Symbol) -> bool:
        self.by_path.setdefault(symbol.path, symbol)
        return self.symbols.declare(namespace, symbol)

    def name_thing(self, entry: d.Declaration, thing: Thing, type: Type) -> bool:
        return self.declare(NOUNS, Named(entry.name, type, entry.path, entry.place, age=entry.age, thing=thing))

    def give_each(
        self, entry: d.Declaration, things: Sequence[Zone | Piece | Die | tuple[Piece | Die, ...]], type: Type
    ) -> None:
        """Makes `who.name` the player's own one, or their own list."""
        index = len(self.world.seats[0].own)
        for seat, thing in zip(self.world.seats, things, strict=True):
            seat.own.append(thing)
        self.declare("player.", Owned(entry.name, type, entry.path, entry.place, age=entry.age, index=index))

    def add_word(self, written: Node) -> None:
        age = self.symbols.ages.of_word(written.written, written.place)
        self.symbols.add(WORDS, Face(written.written, TEXT, age=age))

    def sound(self, entries: Mapping[str, E]) -> Iterator[E]:
        """The entries that can be used. The names of the rest are known, so that using them brings no more messages."""
        for entry in entries.values():
            if not entry.broken:
                yield entry
                continue
            for namespace in (NOUNS, "player.", "space."):
                self.symbols.add(namespace, Symbol(entry.name, path=entry.path, age=entry.age))
            for tag in entry.tags if isinstance(entry, d.Kind) else ():
                self.symbols.add(NOUNS, Symbol(tag.written, age=entry.age))

    def entry_for(self, written: Node, entries: Mapping[str, E], used: bool = False) -> E | None:
        """The entry of a section that a name means."""
        entry = entries.get(self.symbols.ages.id_for(written.written, written.place, entries))
        if entry and (symbol := self.by_path.get(entry.path)):
            self.report.refer(written.place, symbol, used)
        return entry
