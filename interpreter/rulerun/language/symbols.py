"""Symbols: what a name can stand for."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from rulerun.engine.things import Kind, Thing
from rulerun.language.types import UNKNOWN, Type
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.releases import Age

Sort = Literal["formula", "value", "chance", "action"]


@dataclass(eq=False, repr=False)
class Symbol:
    """`path` is what a house rule calls its declaration. A plain Symbol stands for an entry that has a fault."""

    name: str
    type: Type = UNKNOWN
    path: str = ""
    place: Place | None = None
    age: Age = field(default="released", kw_only=True)

    def __repr__(self) -> str:
        return self.name


@dataclass(eq=False, repr=False)
class Variable(Symbol):
    """A parameter, or a name that `let`, `for` or a question makes."""

    assignable: bool = field(default=False, kw_only=True)
    optional: bool = field(default=False, kw_only=True)  # a call may leave it out, and it is then blank


@dataclass(eq=False, repr=False)
class Named(Symbol):
    """One thing of the game, such as a die, a seat or a kind of card."""

    thing: Thing = field(kw_only=True)


@dataclass(eq=False, repr=False)
class Tag(Named):
    """A tag or a group, which is declared by being written."""


@dataclass(eq=False, repr=False)
class Copies(Symbol):
    """The list of the table's dice of one name."""

    things: tuple[Thing, ...] = field(kw_only=True)


@dataclass(eq=False, repr=False)
class Face(Symbol):
    """A face of a die or a listed choice, which stands for its own text."""


@dataclass(eq=False, repr=False)
class State(Symbol):
    """A piece of state, `offset` slots into its owner's. A bound is a number, or the option that holds one."""

    offset: int = field(kw_only=True)
    least: int | Callee | None = field(default=None, kw_only=True)
    most: int | Callee | None = field(default=None, kw_only=True)
    assignable: bool = field(default=True, kw_only=True)


@dataclass(eq=False, repr=False)
class Owned(Symbol):
    """A zone, dice or pieces that each player has, as in `who.hand`. It is this far down the list of their `own`."""

    index: int = field(kw_only=True)


@dataclass(eq=False, repr=False)
class Supply(Symbol):
    """A piece of this kind on a space, as in `space.guard`."""

    kind: Kind = field(kw_only=True)


@dataclass(eq=False, repr=False)
class Callee(Symbol):
    """An action, a value, an option or a built-in. `type` is what it gives."""

    sort: Sort = field(kw_only=True)
    takes: tuple[Variable, ...] = field(default=(), kw_only=True)
    broken: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        self.result = Variable("result", self.type, assignable=True)

    @property
    def key(self) -> str:
        """Tells it from every other, except that the forms of one built-in share theirs."""
        return self.path or self.name

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(f'{one.name}: {one.type}' for one in self.takes)})"
