"""The names that a ruleset declares, and which of them a name means at a place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulerun.language.declare.report import Report
from rulerun.language.symbols import Symbol
from rulerun.language.syntax.keywords import RESERVED
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.releases import Age, Ages

# The namespaces. The fields of each type have one too, such as "player.".
NOUNS, CALLEES, WORDS = "", "()", '""'


@dataclass(frozen=True)
class Lookup:
    """One try at a name, among the symbols of these ages. The earlier age wins."""

    symbols: dict[tuple[str, str], list[Symbol]]
    name: str
    ages: tuple[Age, ...]

    def find(self, namespace: str) -> Symbol | None:
        found = self.symbols.get((namespace, self.name), ())
        return next((one for age in self.ages for one in found if one.age == age), None) if found else None


class SymbolTable:
    def __init__(self, report: Report, ages: Ages) -> None:
        self._report, self.ages = report, ages
        self._symbols: dict[tuple[str, str], list[Symbol]] = {}
        self._name_ages: dict[str, set[Age]] = {}

    def declare(self, namespace: str, symbol: Symbol) -> bool:
        """Gives a symbol its name, unless that is a keyword or something else in the namespace has it."""
        name, place = symbol.name, symbol.place
        assert place is not None
        if name in RESERVED:
            message = f"'{name}' is a keyword of the effect language; choose another name"
            self._report.error(place, "reserved-name", message)
            return False
        if (other := self.rival(namespace, name, symbol.age)) and other.place:
            here, there = sorted((place, other.place), key=self._report.order, reverse=True)
            message = f"'{name}' names both {other.path} and {symbol.path}; the other is at {there}"
            self._report.error(here, "name-clash", message)
            return False
        self.add(namespace, symbol)
        return True

    def add(self, namespace: str, symbol: Symbol) -> None:
        found = self._symbols.setdefault((namespace, symbol.name), [])
        found.insert(0 if symbol.place else len(found), symbol)  # One that only stands for a broken entry comes last.
        self._name_ages.setdefault(symbol.name, set()).add(symbol.age)

    def rival(self, namespace: str, name: str, age: Age) -> Symbol | None:
        """What has this name already, unless one of the two gives way to the other."""
        found = self._symbols.get((namespace, name), ())
        return next((other for other in found if other.place and {other.age, age} != {"own", "later"}), None)

    def lookups(self, name: str, place: Place | None) -> list[Lookup]:
        """The tries at a name that is written at a place, or with no place one that the engine looks for.

        Built-ins and words count in each, so a name that belongs to the other side hides none of them.
        """
        present = self._name_ages.get(name, ())
        tries: list[tuple[Age, ...]]
        if place and self.ages.is_bundled(place):
            # A house rule may replace what its game already had or used, and the game's rules then mean the new one.
            replaceable = name in self.ages.names and "later" not in present
            tries = [("later", "released", "own")]
            tries[:0] = [("later", "released")] if "own" in present and not replaceable else []
        else:
            tries = [("own", "released", "later")]
            tries[:0] = [("own", "released")] if "later" in present else []
        return [Lookup(self._symbols, name, ages) for ages in tries]

    def find(self, namespace: str, name: str, place: Place | None = None) -> Symbol | None:
        return next((found for lookup in self.lookups(name, place) if (found := lookup.find(namespace))), None)

    def within(self, namespace: str) -> Iterator[Symbol]:
        return (one for (space, _), found in self._symbols.items() if space == namespace for one in found)

    def declared(self) -> list[Symbol]:
        """Each symbol that has a declaration, once."""
        return list(dict.fromkeys(one for found in self._symbols.values() for one in found if one.place))
