"""A ruleset after checking: its typed trees, and what they say about the use of each name."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from rulerun.engine.program import Rule
from rulerun.engine.things import Kind
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.prelude import reached_from
from rulerun.language.check.scope import Context, Use
from rulerun.language.declare.context import Declared
from rulerun.language.symbols import Callee
from rulerun.language.syntax.printer import quote
from rulerun.language.types import CARD, PLAYER, TILE
from rulerun.ruleset.diagnostics import Diagnostic, Place
from rulerun.ruleset.nodes import Node

N = TypeVar("N")

_ALWAYS_RUN = ("play_until", "sees", "works")  # of the prelude: by the engine, or for any trigger on a card


@dataclass(frozen=True)
class Snippet:
    """Text from outside the ruleset, checked as if it stood there."""

    node: Node
    sort: Literal["effect", "expectation"]


class Expectation(NamedTuple):
    """A formula that should be true, with its two sides if it is a comparison."""

    test: t.Formula
    sides: tuple[t.Expr, ...]


@dataclass(eq=False)
class Checked:
    """If `diagnostics` hold no error, it can be lowered."""

    declared: Declared
    context: Context
    setups: list[Callee] = field(default_factory=list)
    turn: Callee | None = None
    score: Callee | None = None
    figures: dict[str, t.Formula] = field(default_factory=dict)
    facts: dict[str, t.Formula] = field(default_factory=dict)
    snippets: dict[str, t.Definition | Expectation] = field(default_factory=dict)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        report = self.declared.report
        found = dict.fromkeys([*self.declared.document.diagnostics, *report.listed()])
        return sorted(found, key=lambda one: (*report.order(one.place), one.place.column))

    @property
    def sound(self) -> bool:
        found = (*self.declared.document.diagnostics, *self.declared.report.diagnostics)
        return not any(one.severity == "error" for one in found)

    @property
    def rules(self) -> dict[str, Rule]:
        """By path."""
        return self.context.rules

    def all_triggers(self) -> Iterator[t.Trigger]:
        """Those on actions and values, and those on questions."""
        yield from (trigger for found in self.context.triggers.values() for trigger in found)
        yield from self.context.question_triggers

    def find(self, sort: type[N]) -> Iterator[tuple[N, Place]]:
        """Each expression or statement of one class of the typed tree, with its place."""
        return ((node, place) for node, place in self._places.items() if isinstance(node, sort))

    @cached_property
    def _places(self) -> dict[t.Expr | t.Statement, Place]:
        """A node that stands for no text of its own, such as the `==` within `!=`, has the place of what holds it."""
        places = {node: place for node, place, _ in reversed(self.context.uses)}
        todo = list(places)
        for node in todo:
            for part in t.within(node):
                if part not in places:
                    places[part] = places[node]
                    todo.append(part)
        return places

    def quote(self, node: t.Expr) -> str:
        """An expression as its rule writes it; empty for one that stands for no text."""
        return quote(found[0]) if (found := self.context.written.get(node)) else ""

    @cached_property
    def own_uses(self) -> list[Use]:
        """Those in the rules of the files that were asked for."""
        own = {source.name for source in self.declared.document.own_sources}
        return [use for use in self.context.uses if use.rule and use.place.source.name in own]

    @cached_property
    def used(self) -> set[str]:
        """The path of each entry that a rule or the engine uses."""
        symbols = [one.symbol for one in self.declared.report.references if one.used]
        return {symbol.path for symbol in (*symbols, *self.setups, self.turn, self.score) if symbol}

    def calls(self, builtin: str) -> bool:
        """Whether a rule itself names this built-in."""
        references = self.declared.report.references
        return any(one.used and isinstance(one.symbol, Form) and one.symbol.name == builtin for one in references)

    def runs(self, builtin: str) -> bool:
        """Whether a rule or the engine leads to this name of the prelude."""
        called = [
            one.symbol.name for one in self.declared.report.references if one.used and isinstance(one.symbol, Form)
        ]
        offered = ["play_at_moment"] if any(isinstance(trigger.body, t.Play) for trigger in self.all_triggers()) else []
        return builtin in reached_from([*called, *offered, *_ALWAYS_RUN])

    def scored_state(self) -> frozenset[str]:
        """The names of the players' state that `score` reads, itself or through other values."""
        names: set[str] = set()
        todo = [self.score] if self.score else []
        for callee in todo:
            definition = self.context.definitions.get(callee)
            for node in t.walk(definition.body.value) if definition and isinstance(definition.body, t.Formula) else ():
                if isinstance(node, t.StateOf) and node.owner and node.owner.type == PLAYER:
                    names.add(node.state.name)
                elif isinstance(node, t.Call) and node.callee not in todo:
                    todo.append(node.callee)
        return frozenset(names)

    def fetched_kinds(self) -> Iterator[tuple[Kind, Place]]:
        """Each kind whose cards or tiles a rule gets hold of, to do more with them than look at or compare them."""
        looked_at: set[t.Expr] = set()
        for node, _ in self.find(object):
            match node:
                case t.StateOf() | t.Operation("equal" | "is_in" | "is_of" | "exists") | t.Text():
                    looked_at.update(t.within(node))
                case t.Call(callee, arguments, type) if callee.sort in ("formula", "value"):
                    looked_at.update(arguments if type not in (CARD, TILE) and type.name != "list" else ())
        for call, place in self.find(t.Call):
            if call not in looked_at and {call.type, call.type.item} & {CARD, TILE}:
                kinds = (argument.value for argument in call.arguments if isinstance(argument, t.Constant))
                yield from ((kind, place) for kind in kinds if isinstance(kind, Kind))
