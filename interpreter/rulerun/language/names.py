"""What the names of a ruleset stand for, and the scope in which one rule is checked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from rulerun.engine.program import Offer, Rule
from rulerun.engine.things import Card
from rulerun.engine.world import World
from rulerun.language import tree as t
from rulerun.language.builtins import Builtin, Sort
from rulerun.language.parser import parse_type
from rulerun.language.slips import OTHER_WORDS, RESERVED
from rulerun.language.syntax import SyntaxFault, Word
from rulerun.language.tree import Origin, Routine, Typed, Var
from rulerun.language.types import UNKNOWN, Type, resolve
from rulerun.ruleset.diagnostics import Diagnostic, Place, suggestion
from rulerun.ruleset.document import Document
from rulerun.ruleset.nodes import Node

T = TypeVar("T")
Bound = int | str | None  # a number, or the name of an option
STAGES = ("first", "add", "scale", "last")
SPOILT = Typed(t.NOTHING, UNKNOWN)


@dataclass(frozen=True)
class Meaning:
    """What a name stands for. One that can be assigned is kept within `bounds`. `path` is where it was declared."""

    code: t.Expr
    type: Type
    assignable: bool = False
    bounds: tuple[Bound, Bound] = (None, None)
    path: str = ""


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    variable: Var = field(default_factory=Var)
    default: t.Expr | None = None


@dataclass
class Hook:
    """A checked trigger, or a card's `when` or `until`. Its code is in terms of the parameters of what it hooks."""

    timing: str
    order: tuple[int, int, int]  # stage, file, line
    origin: Origin
    test: t.Expr
    this: Var = field(default_factory=Var)
    copies: tuple[Card, ...] | None = None
    body: Sequence[t.Statement] = ()
    offer: Offer | None = None
    inner: Routine | None = None  # of an `instead`: what its own call of the action runs
    way: str = ""  # of an `until`


@dataclass(eq=False)
class Callee:
    """An action, a value, an option or a built-in. Calls go to `entry`, which is `core` with its hooks wired in."""

    name: str
    sort: Sort
    takes: list[Parameter]
    gives: Type | None  # None until it has been inferred
    path: str = ""
    node: Node | None = None
    builtin: Builtin | None = None
    checked: bool = False
    stoppable: bool = False
    hooks: list[Hook] = field(default_factory=list)
    result: Var = field(default_factory=Var)

    def __post_init__(self) -> None:
        self.variables = [parameter.variable for parameter in self.takes]
        self.entry, self.core, self.can = Routine(self.variables), Routine(self.variables), Routine(self.variables)

    @property
    def key(self) -> str:
        return self.path or self.name

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(f'{one.name}: {one.type}' for one in self.takes)})"


@dataclass
class Names:
    """All that is known of one ruleset while it is checked."""

    document: Document
    world: World = field(default_factory=World)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    nouns: dict[str, Meaning] = field(default_factory=dict)
    words: set[str] = field(default_factory=set)  # faces and choices, which stand for their own text
    fields: dict[tuple[str, str], Callable[[t.Expr], Meaning]] = field(default_factory=dict)  # by type and name
    callees: dict[str, Callee] = field(default_factory=dict)
    builtins: dict[str, list[Callee]] = field(default_factory=dict)  # those that have been asked for
    declared: dict[str, tuple[str, Place]] = field(default_factory=dict)  # the path and place that took each name
    used: set[str] = field(default_factory=set)  # paths
    rules: dict[str, Rule] = field(default_factory=dict)
    exports: list[Routine] = field(default_factory=list)  # the routines that the engine calls by number
    questions: dict[str, Place] = field(default_factory=dict)
    adjust_question: Callable[[Scope, str, Typed, dict[str, Meaning]], t.Expr] | None = None
    has_during: bool = False

    def error(self, place: Place, code: str, message: str) -> None:
        self.diagnostics.append(Diagnostic(place, code, message))

    def warn(self, place: Place, code: str, message: str) -> None:
        self.diagnostics.append(Diagnostic(place, code, message, "warning"))

    def missing(self, place: Place, code: str, what: str, name: str, known: Sequence[str], cure: str = "") -> None:
        """Reports a name that stands for nothing, at the house rule that removed it if one did.

        `cure` is said when no name is near.
        """
        for edit in self.document.edits:
            section, *_, last = ["", *edit.path.split(".")][-max(2, edit.path.count(".") + 1) :]
            if edit.verb == "removed" and last == name and section != "triggers" and place.source != edit.place.source:
                if not any(one.place == edit.place for one in self.diagnostics):
                    self.error(
                        edit.place, "still-used", f"'{edit.path}' cannot be removed: it is still used at {place}"
                    )
                return
        if self.document.whole:
            self.error(place, code, f"{what} '{name}'{_advice(name, known, cure)}")

    def claim(self, name: str, path: str, place: Place, among: str = "") -> bool:
        """Takes a name, unless it is a keyword or something else in the same namespace has it."""
        if name in RESERVED:
            self.error(place, "reserved-name", f"'{name}' is a keyword of the effect language; choose another name")
            return False
        other, there = self.declared.setdefault(among + name, (path, place))
        if other != path:
            here, there = sorted((place, there), key=self.order, reverse=True)
            self.error(here, "name-clash", f"'{name}' names both {other} and {path}; the other is at {there}")
        return other == path

    def all_callees(self) -> list[Callee]:
        """The ruleset's own, and the built-ins that have been asked for so far."""
        return [*self.callees.values(), *(callee for forms in self.builtins.values() for callee in forms)]

    def order(self, place: Place) -> tuple[int, int]:
        sources = [layer.source for layer in self.document.layers]
        return sources.index(place.source) if place.source in sources else 0, place.line

    def rule(self, path: str, node: Node) -> Rule:
        return self.rules.setdefault(path, Rule(len(self.rules), path, node.text("about"), node.name_place))

    def export(self, routine: Routine) -> int:
        self.exports.append(routine)
        return len(self.exports) - 1

    def parsed(self, node: Node, parse: Callable[[str], T]) -> T | None:
        try:
            return None if node.broken else parse(node.written)
        except SyntaxFault as fault:
            self.error(node.place_of(fault.word.at, len(fault.word.text)), fault.code, fault.message)
            return None

    def type_at(self, node: Node) -> Type:
        return self.parsed(node, lambda text: resolve(parse_type(text))) or UNKNOWN


@dataclass(frozen=True)
class Scope:
    """One spot in one rule. `pure` names what is being checked if that may only look; `node` holds the text."""

    names: Names
    rule: Rule | None
    node: Node | None = None
    local: dict[str, Meaning] = field(default_factory=dict)
    pure: str = ""
    leaving: t.Expr = t.NOTHING  # what a bare `stop` returns
    replaced: tuple[Callee, Routine] | None = None  # within an `instead`
    parameters: dict[str, Meaning] = field(default_factory=dict)  # what a trigger on one of its questions may use
    builtin: bool = False

    def within(self, more: dict[str, Meaning] | None = None) -> Scope:
        return replace(self, local=self.local | (more or {}))

    def looking(self, what: str) -> Scope:
        return self if self.pure else replace(self, pure=what)

    def place(self, word: Word) -> Place:
        assert self.node is not None, f"a built-in is wrong at {word}"
        return self.node.place_of(word.at, len(word.text))

    def origin(self, word: Word) -> Origin | None:
        return Origin(self.place(word), self.rule) if self.node else None

    def fault(self, word: Word, code: str, message: str) -> Typed:
        self.names.error(self.place(word), code, message)
        return SPOILT

    def missing(self, word: Word, code: str, what: str, known: Sequence[str], cure: str = "") -> Typed:
        if word.text in OTHER_WORDS:
            cure = f"write '{OTHER_WORDS[word.text]}'"
        self.names.missing(self.place(word), code, what, word.text, known, cure)
        return SPOILT

    def bind(self, word: Word, type: Type, how: Literal["let", "each"] = "each") -> Var:
        """Adds a variable to this very scope."""
        if word.text in RESERVED:
            self.fault(word, "reserved-name", f"'{word.text}' is a keyword; choose another name")
        elif how == "let" and word.text in self.local:
            self.fault(word, "name-clash", f"'{word.text}' is already in use here; leave out 'let' to change it")
        variable = Var()
        self.local[word.text] = Meaning(variable, type, assignable=how == "let")
        return variable


def _advice(name: str, known: Sequence[str], cure: str) -> str:
    tail = suggestion(name, known)
    return f"; {cure}" if cure and not tail.endswith("?") else tail


def meanings(takes: Sequence[Parameter]) -> dict[str, Meaning]:
    return {one.name: Meaning(one.variable, one.type) for one in takes}
