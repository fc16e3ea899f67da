"""What is known while the rules of one ruleset are checked, and at one spot in one of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rulerun.engine.program import Rule
from rulerun.engine.things import Field, Kind
from rulerun.language.check import tree as t
from rulerun.language.declare import declarations as d
from rulerun.language.declare.report import Report
from rulerun.language.declare.symbol_table import CALLEES, NOUNS, WORDS, SymbolTable
from rulerun.language.symbols import Callee, Symbol, Variable
from rulerun.language.syntax.keywords import OTHER_WORDS, RESERVED
from rulerun.language.syntax.tree import Expr, Word
from rulerun.language.types import Type
from rulerun.ruleset.diagnostics import Diagnostic, Place, advice
from rulerun.ruleset.nodes import Node


class Binding(NamedTuple):
    """What a name means within one rule."""

    symbol: Symbol
    value: t.Expr
    assignable: bool = False


class Use(NamedTuple):
    """An expression or a statement, with where it stands."""

    node: t.Expr | t.Statement
    place: Place
    rule: Rule | None


Adjuster = Callable[["Scope", str, t.Adjusted, Mapping[str, Binding]], t.Adjusted]


@dataclass
class Context:
    """`prelude` is what T stands for, if it is a definition of the prelude that is checked."""

    report: Report
    symbols: SymbolTable
    prelude: Type | None = None
    rules: dict[str, Rule] = field(default_factory=dict)
    definitions: dict[Callee, t.Definition] = field(default_factory=dict)
    unchecked_values: dict[Callee, d.Routine] = field(default_factory=dict)
    being_inferred: set[Callee] = field(default_factory=set)
    triggers: dict[Callee, list[t.Trigger]] = field(default_factory=dict)
    question_triggers: list[t.Trigger] = field(default_factory=list)
    lands: dict[Kind, t.Definition] = field(default_factory=dict)
    plays: dict[Kind, t.Play | None] = field(default_factory=dict)  # what `play` runs; None if it needs its moment
    stopped: set[str] = field(default_factory=set)  # the keys of the actions that a `stop` names
    questions: dict[str, Place] = field(default_factory=dict)
    tallies: dict[tuple[str, bool], int] = field(default_factory=dict)  # the offsets of the state that limits keep
    sealed_questions: set[str] = field(default_factory=set)
    optional_questions: set[str] = field(default_factory=set)
    uses: list[Use] = field(default_factory=list)
    written: dict[t.Expr, tuple[Expr, Place]] = field(default_factory=dict)  # the syntax of each expression
    made: set[tuple[Rule | None, str]] = field(default_factory=set)  # the variables that each rule has had so far
    cards_change: bool = False  # whether any rule sets the state that all cards or tiles have
    counts_rounds: bool = False  # whether any rule has a limit for each round
    fields: dict[str, list[Field]] = field(default_factory=dict)  # the world's, to which limits add their counts
    adjust_question: Adjuster | None = None
    question_parts: dict[str, Mapping[str, Binding]] = field(default_factory=dict)  # what a trigger on each knows
    on_name: Callable[[Scope, Word], None] | None = None  # for an editor: told of each bare name and each field

    def rule(self, path: str, about: str, place: Place) -> Rule:
        return self.rules.setdefault(path, Rule(len(self.rules), path, about, place))

    def rule_of(self, entry: d.Declaration) -> Rule:
        return self.rule(entry.path, entry.about, entry.place)

    @contextmanager
    def trial(self, keep: Callable[[Sequence[Diagnostic]], bool]) -> Iterator[list[Diagnostic]]:
        """Gives the diagnostics of a block, and forgets all that it found unless `keep` holds of them."""
        found: list[Diagnostic] = []
        lists: list[list[Any]] = [self.report.diagnostics, self.report.references, self.report.faulty_at, self.uses]
        lengths = [len(one) for one in lists]
        yield found
        found += self.report.diagnostics[lengths[0] :]
        if not keep(found):
            for one, length in zip(lists, lengths, strict=True):
                del one[length:]


@dataclass(frozen=True)
class Scope:
    """One spot in one rule. `node` holds the text, and `pure` names what is being checked if that may only look."""

    context: Context
    rule: Rule | None
    node: Node | None = None
    local: dict[str, Binding] = field(default_factory=dict)
    pure: str = ""
    in_loop: bool = False
    replaced: Callee | None = None  # within an `instead`
    parameters: dict[str, Binding] = field(default_factory=dict)  # what a trigger on one of its questions may use
    excused: frozenset[str] = frozenset()  # names that may seem unknown only because some line did not parse

    def within(self, more: Mapping[str, Binding] | None = None) -> Scope:
        return replace(self, local={**self.local, **(more or {})})

    def looking(self, what: str) -> Scope:
        return self if self.pure else replace(self, pure=what)

    def place(self, word: Word) -> Place:
        assert self.node is not None
        return self.node.place_of(word.at, len(word.text))

    def knows(self, word: Word) -> bool:
        """Whether it is a variable here, or any name of the ruleset's own."""
        symbols = self.context.symbols
        return word.text in self.local or any(symbols.find(one, word.text) for one in (NOUNS, CALLEES, WORDS))

    def refer(self, word: Word, symbol: Symbol) -> None:
        self.context.report.refer(self.place(word), symbol)

    def fault(self, word: Word, code: str, message: str) -> t.Expr:
        self.context.report.error(self.place(word), code, message)
        return t.INVALID

    def warn(self, word: Word, code: str, message: str) -> None:
        self.context.report.warn(self.place(word), code, message)

    def missing(self, word: Word, code: str, what: str, known: Iterable[str], cure: str = "") -> t.Expr:
        if word.text in OTHER_WORDS:
            cure = advice(f"write '{OTHER_WORDS[word.text]}'", word.text, OTHER_WORDS[word.text])
        self.context.report.missing(self.place(word), code, what, word.text, known, cure)
        return t.INVALID

    def bind(self, word: Word, type: Type, assignable: bool = False) -> Variable:
        """Adds a variable to this very scope. Only a `let` is assignable, and it may hide no other."""
        if word.text in RESERVED:
            self.fault(word, "reserved-name", f"'{word.text}' is a keyword; choose another name")
        elif assignable and word.text in self.local:
            self.fault(word, "name-clash", f"'{word.text}' is already in use here; leave out 'let' to change it")
        variable = Variable(word.text, type, place=self.place(word), assignable=assignable)
        self.local[word.text] = binding(variable)
        self.context.made.add((self.rule, word.text))
        return variable


def read(variable: Variable) -> t.Read:
    return t.Read(variable, variable.type)


def binding(variable: Variable) -> Binding:
    return Binding(variable, read(variable), variable.assignable)


def bindings(variables: Iterable[Variable]) -> dict[str, Binding]:
    return {one.name: binding(one) for one in variables}
