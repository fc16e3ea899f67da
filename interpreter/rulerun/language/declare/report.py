"""What reading and checking a ruleset finds: its faults and warnings, and what each name at each place refers to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

from rulerun.language.symbols import Symbol
from rulerun.language.syntax.comments import folded_comments, unfolded
from rulerun.language.syntax.parser import parse_label, parse_type
from rulerun.language.syntax.tree import SyntaxFault
from rulerun.language.types import UNKNOWN, Type, resolve
from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import Diagnostic, Place, suggestion
from rulerun.ruleset.document import Document, Edit
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import plain

T = TypeVar("T")


class Reference(NamedTuple):
    """A name as it stands in a file. One that is only mentioned, as by a trigger on it, is not thereby `used`."""

    place: Place
    symbol: Symbol
    used: bool = True


@dataclass
class Report:
    """`faulty_at` is where each error was met, which differs from its place if a house rule is to blame."""

    document: Document | None = None  # None for the prelude
    diagnostics: list[Diagnostic] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    faulty_at: list[Place] = field(default_factory=list)
    unfolded: set[Node] = field(default_factory=set)  # the texts in which a comment was ended at its own line
    left_folded: Collection[Node] = ()  # those in which it is to run on

    @property
    def whole(self) -> bool:
        """False when a file or section could not be read, so that names may be missing."""
        return self.document is None or self.document.whole

    @property
    def is_full(self) -> bool:
        """Whether there are more errors than are listed, so that no time need go on the wording of further ones."""
        return len(self.faulty_at) > limits.FAULTS

    def listed(self) -> list[Diagnostic]:
        """Each once, up to as many errors as anyone would read, and as many warnings of each code.

        The cards of a deck share their places, so the same fault may come again when the report is full.
        """
        found: dict[Diagnostic, None] = {}
        counts, seen = Counter[str](), set[tuple[Place, str]]()
        for index, one in enumerate(self.diagnostics):
            if one not in found and (index < limits.FAULTS or (one.place, one.code) not in seen):
                seen.add((one.place, one.code))
                counts[sort := "error" if one.severity == "error" else one.code] += 1
                if counts[sort] <= limits.FAULTS:
                    found[one] = None
                elif sort == "error":
                    return [*found, limits.too_many_faults(one.place).diagnostic]
        return list(found)

    def error(self, place: Place, code: str, message: str) -> None:
        self.diagnostics.append(Diagnostic(place, code, message))
        self.faulty_at.append(place)

    def warn(self, place: Place, code: str, message: str) -> None:
        self.diagnostics.append(Diagnostic(place, code, message, "warning"))

    def missing(self, place: Place, code: str, what: str, name: str, known: Iterable[str], cure: str = "") -> None:
        """Reports a name that stands for nothing, at the house rule that removed it if one did.

        `cure` is said when no name is near.
        """
        for edit in self._removals.get(name, ()):
            if place.source != edit.place.source:
                if not any(one.place == edit.place for one in self.diagnostics):
                    message = f"'{edit.path}' cannot be removed: it is still used at {place}"
                    self.diagnostics.append(Diagnostic(edit.place, "still-used", message))
                self.faulty_at.append(place)
                return
        if self.whole:
            tail = "" if self.is_full else suggestion(name, known)
            self.error(place, code, f"{what} '{name}'" + ("; " + cure if cure and not tail.endswith("?") else tail))

    @cached_property
    def _removals(self) -> dict[str, list[Edit]]:
        """By the name that each took away. No rule can use that of a trigger."""
        found: dict[str, list[Edit]] = {}
        for edit in self.document.edits if self.document else ():
            if edit.verb == "removed" and not edit.path.startswith("triggers."):
                found.setdefault(plain(edit.path).rpartition(".")[2], []).append(edit)
        return found

    def refer(self, place: Place, symbol: Symbol, used: bool = True) -> None:
        self.references.append(Reference(place, symbol, used))

    def order(self, place: Place) -> tuple[int, int]:
        """Sorts places by file, in the order in which the files apply, and then by line."""
        sources = [layer.source for layer in self.document.layers] if self.document else []
        return sources.index(place.source) if place.source in sources else 0, place.line

    def syntax_error(self, node: Node, fault: SyntaxFault) -> None:
        self.error(node.place_of(fault.word.at, len(fault.word.text)), fault.code, fault.message)

    def code(self, node: Node, is_effect: bool = False) -> str:
        """The text to parse for an effect, a formula or a type."""
        ends_at_line = self.document and self.document.bundle.comments_end_at_line
        if not ends_at_line or node in self.left_folded or not folded_comments(node):
            return node.written
        self.unfolded.add(node)
        return unfolded(node, is_effect)

    def parsed(self, node: Node, parse: Callable[[str], T]) -> T | None:
        try:
            return None if node.broken else parse(node.written if parse is parse_label else self.code(node))
        except SyntaxFault as fault:
            self.syntax_error(node, fault)
            return None

    def type_at(self, node: Node) -> Type:
        return self.parsed(node, lambda text: resolve(parse_type(text))) or UNKNOWN
