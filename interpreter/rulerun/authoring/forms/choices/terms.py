"""The short formulas that can be said at one spot in a rule, with the likely ones first."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rulerun.authoring.forms import parts as p
from rulerun.authoring.forms.code.rewriting import in_quotes
from rulerun.authoring.forms.entries import name_for
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.vocabulary import Names, Vocabulary, player_in
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.conversions import converted
from rulerun.language.declare.symbol_table import NOUNS, WORDS
from rulerun.language.symbols import Callee, Symbol, Variable
from rulerun.language.types import ANY, CARD, NOTHING, NUMBER, PLAYER, SWITCH, TEXT, Type, item_of
from rulerun.rulebook.wording.phrases import EVERYDAY_TERMS

HERE, GAME, GENERAL, RARE, BOOK_KEEPING = range(5)
GROUPS = ("In this rule", "Of this game", "Of any game", "Seldom needed", "Book-keeping")


@dataclass(frozen=True)
class Term:
    text: str
    value: t.Expr
    tier: int
    uses: int = 0
    about: str = ""

    @property
    def type(self) -> Type:
        return self.value.type

    @property
    def is_assignable(self) -> bool:
        return self.text == "result" or (isinstance(self.value, t.StateOf) and self.value.state.assignable)

    @property
    def builtin(self) -> Form | None:
        """The one that it is a call of."""
        return self.value.callee if isinstance(self.value, t.Call) and isinstance(self.value.callee, Form) else None

    @property
    def sort(self) -> str:
        """That of its built-in. Any other term counts as a formula."""
        return self.builtin.sort if self.builtin else "formula"

    def fits(self, wanted: Type) -> bool:
        return converted(self.value, wanted) is not None


class Terms:
    def __init__(self, game: Vocabulary, names: Names, may_act: bool = False) -> None:
        self.game, self.names, self.may_act, self.player = game, names, may_act, player_in(names)
        self._known: dict[str, Term] = {}
        for name in [self.player] * (self.player in names) + list(names)[::-1]:
            self._add(name, HERE)
        for symbol in game.symbols.within(NOUNS):
            self._add_for(symbol.name, symbol)
        looking = [one for one in game.callees("value", "formula") if not _is_generic(one)]
        for callee in (one for one in looking if not one.takes):
            self._add_for(callee.name, callee)
        owners = [term for term in self._known.values() if term.tier == HERE or term.text == self.player]
        owners += [term for term in self._known.values() if term.type.name in ("piece", "die") and term.tier == GAME]
        for owner in owners:
            self._add_fields(owner, looking)
        for piece in [term for term in self._known.values() if term.type.name == "piece" and "." in term.text]:
            self._derive(f"{piece.text}.space", piece)
        for term in list(self._known.values()):
            self._add_derived(term)
        self._simple = self._ranked()
        self._fitting: dict[Type, list[Term]] = {}

    def _ranked(self) -> list[Term]:
        return sorted(self._known.values(), key=lambda term: (term.tier, -term.uses))

    @cached_property
    def all(self) -> list[Term]:
        """The simple terms, and the calls that take some of those."""
        sorts = ("value", "formula", "action") if self.may_act else ("value", "formula")
        for callee in self.game.callees(*sorts):
            is_new = len(callee.takes) > 1 or callee.sort == "action"
            if is_new and callee.type != NOTHING and not _is_generic(callee) and (call := self.call(callee)):
                self._add_for(call, callee)
        return self._ranked()

    def _add(self, text: str, tier: int, uses: int = 0, about: str = "") -> None:
        if text not in self._known and (value := self.game.typed(text, self.names)):
            self._known[text] = Term(text, value, tier, uses, about)

    def _add_for(self, text: str, symbol: Symbol) -> None:
        self._add(text, self.tier(symbol), self.game.uses(symbol), self.game.about(symbol))

    def _derive(self, text: str, of: Term) -> None:
        self._add(text, max(of.tier, GAME), of.uses // 4, of.about)

    def tier(self, symbol: Symbol) -> int:
        if isinstance(symbol, Form):
            return GENERAL if symbol.name in EVERYDAY_TERMS or self.game.uses(symbol) > 2 else RARE
        return BOOK_KEEPING if symbol.path in self.game.book_keeping else GAME

    def _add_fields(self, owner: Term, looking: list[Callee]) -> None:
        for symbol in self.game.symbols.within(f"{owner.type.name}."):
            if not isinstance(symbol, Callee):
                self._add_for(f"{owner.text}.{symbol.name}", symbol)
        for callee in looking:
            if [one.type for one in callee.takes] == [owner.type]:
                as_call = callee.type in (PLAYER, Type("list", PLAYER)) and owner.type == PLAYER
                as_call = as_call or not owner.type.may_be_none
                self._add_for(f"{callee.name}({owner.text})" if as_call else f"{owner.text}.{callee.name}", callee)

    def _add_derived(self, term: Term) -> None:
        if term.type.name in ("zone", "list") and term.tier < RARE:
            self._derive(f"count({term.text})", term)
            if term.type.name == "zone":
                self._derive(f"top({term.text})", term)
            else:
                self._add(f"first({term.text})", RARE)
            self._derive(f"pick({term.text})", term) if self.may_act else None
        elif term.type.name == "kind" and term.tier < RARE:
            self._add(f"the({term.text})", GENERAL, term.uses, term.about)
            self._add(f"every({term.text})", RARE, term.uses, term.about)
        elif term.type.name == "die" and self.may_act:
            self._add(f"roll({term.text})", GAME, 1000, term.about)

    def of(self, wanted: Type) -> list[Term]:
        return [term for term in self._simple if term.type == wanted]

    def own(self, wanted: Type) -> list[Term]:
        """What this rule's player has of a type."""
        return [term for term in self.of(wanted) if term.text.startswith(f"{self.player}.")]

    def hands(self) -> list[Term]:
        return self.own(Type("zone", CARD))

    def counters(self) -> list[Term]:
        """The numbers that this rule's player has, and that players know of."""
        return [term for term in self.own(NUMBER) if term.tier == GAME and term.is_assignable]

    def measure(self) -> str:
        """The name of the number that most likely says how well a player is doing; empty if there is none."""
        names = [term.text.partition(".")[2] for term in self.own(NUMBER) if term.tier == GAME]
        score = self.game.entries.get("values.score")
        scored = (word for word in re.findall(r"\w+", score.node.text("is") if score else "") if word in names)
        return next(scored, names[0] if names else "")

    def fresh(self, name: str) -> str:
        return name_for(name, [*self.names, *(one.name for one in self.game.symbols.within(NOUNS))], "one")

    def default(self, parameter: Variable, taken: Iterable[str] = ()) -> str | None:
        """What a blank first holds. None if nothing here fits it."""
        wanted, used = parameter.type, set(taken)
        if wanted == PLAYER and self.player not in used:
            return self.player
        if self.names.get(parameter.name) == wanted and parameter.name not in used and wanted != NUMBER:
            return parameter.name
        if wanted in (NUMBER, SWITCH):
            return "1" if wanted == NUMBER else "true"
        if wanted == TEXT:
            words = (one.name for one in self.game.symbols.within(WORDS))
            return next((word for word in words if self.game.type_of(word, self.names) == TEXT), '""')
        if wanted not in self._fitting:
            found = (term for term in self._simple if term.fits(wanted) and term.sort not in ("action", "chance"))
            self._fitting[wanted] = sorted(
                found, key=lambda term: isinstance(term.value, t.Constant) and term.type == PLAYER
            )
        fitting = self._fitting[wanted]
        return next((term.text for term in fitting if term.text not in used), fitting[0].text if fitting else None)

    def call(self, callee: Callee) -> str | None:
        given: list[str] = []
        for parameter in (one for one in callee.takes if not one.optional):
            words = self.game.usual_words(callee, parameter) if parameter.type == TEXT else ""
            argument = in_quotes(words) if words and "{" not in words else self.default(parameter, given)
            if argument is None:
                return None
            given.append(argument)
        return f"{callee.name}({', '.join(given)})"

    def choice(self, text: str, group: str, about: str = "", label: str = "") -> Iterator[Json]:
        """Nothing, if it has a fault here."""
        if value := self.game.typed(text, self.names):
            yield p.choice(label or self.game.said(value), text, about, group)


def _is_generic(callee: Callee) -> bool:
    return any(ANY in (one.type, item_of(one.type)) for one in callee.takes)
