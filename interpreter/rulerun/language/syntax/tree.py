"""The syntax tree of the effect language. Every node has the word that a message about it points at."""

from __future__ import annotations

from typing import NamedTuple

from rulerun.language.frozen import frozen


class Word(NamedTuple):
    """A stretch of an effect's text, `at` this offset."""

    text: str
    at: int


@frozen(eq=True, slots=True)
class Syntax:
    word: Word


@frozen(eq=True, slots=True)
class TypeName(Syntax):
    item: TypeName | None


@frozen(eq=True, slots=True)
class Literal(Syntax):
    value: int | bool | None


@frozen(eq=True, slots=True)
class Text(Syntax):
    parts: tuple[str | Expr, ...]


@frozen(eq=True, slots=True)
class Name(Syntax):
    pass


@frozen(eq=True, slots=True)
class Field(Syntax):
    owner: Expr


@frozen(eq=True, slots=True)
class Call(Syntax):
    arguments: tuple[Expr, ...]


@frozen(eq=True, slots=True)
class Can(Syntax):
    call: Expr


@frozen(eq=True, slots=True)
class Item(Syntax):
    items: Expr
    number: Expr


@frozen(eq=True, slots=True)
class ListOf(Syntax):
    items: tuple[Expr, ...]


@frozen(eq=True, slots=True)
class Operation(Syntax):
    """The word is the operator."""

    operands: tuple[Expr, ...]


@frozen(eq=True, slots=True)
class Either(Syntax):
    then: Expr
    test: Expr
    otherwise: Expr


@frozen(eq=True, slots=True)
class ItemSource:
    items: Expr
    where: Expr | None
    by: Expr | None


@frozen(eq=True, slots=True)
class Each(Syntax):
    """A list made from another. The word is the variable."""

    source: ItemSource
    value: Expr | None = None


@frozen(eq=True, slots=True)
class Unparsed(Syntax):
    """Stands for text that has a syntax error."""


@frozen(eq=True, slots=True)
class WithLets(Syntax):
    """A formula that first gives names to its parts."""

    lets: tuple[Let, ...]
    value: Expr


Expr = Unparsed | Literal | Text | Name | Field | Call | Can | Item | ListOf | Operation | Either | Each | WithLets
Clauses = tuple[tuple[Word, Expr], ...]


@frozen(eq=True, slots=True)
class Let(Syntax):
    type: TypeName | None
    value: Expr


@frozen(eq=True, slots=True)
class Assign(Syntax):
    target: Expr
    value: Expr


@frozen(eq=True, slots=True)
class Do(Syntax):
    call: Expr


@frozen(eq=True, slots=True)
class Say(Syntax):
    text: Expr
    only: Expr | None = None


@frozen(eq=True, slots=True)
class Stop(Syntax):
    actions: tuple[Expr, ...]


@frozen(eq=True, slots=True)
class If(Syntax):
    branches: tuple[tuple[Expr, Block], ...]
    otherwise: Block


@frozen(eq=True, slots=True)
class For(Syntax):
    source: ItemSource
    body: Block


@frozen(eq=True, slots=True)
class While(Syntax):
    test: Expr
    body: Block


@frozen(eq=True, slots=True)
class Everyone(Syntax):
    """Those who choose at once. The word is the variable."""

    source: ItemSource


@frozen(eq=True, slots=True)
class Choose(Syntax):
    """`verb` is "chooses", "may" or "must". `amount` is a number or a range, if several are chosen."""

    chooser: Expr | Everyone
    verb: str
    amount: Expr | None
    source: ItemSource
    clauses: Clauses
    body: Block
    otherwise: Block | None


@frozen(eq=True, slots=True)
class Deed:
    label: Text
    test: Expr | None
    prefer: Expr | None
    body: Block


@frozen(eq=True, slots=True)
class Menu(Syntax):
    chooser: Expr | Everyone
    verb: str
    clauses: Clauses
    deeds: tuple[Deed, ...]
    otherwise: Block | None


@frozen(eq=True, slots=True)
class Race(Syntax):
    """The word names the result."""

    racer: Word
    source: ItemSource
    clauses: Clauses
    attempt: Expr


Statement = Let | Assign | Do | Say | Stop | If | For | While | Choose | Menu | Race
Block = tuple[Statement, ...]


class SyntaxFault(Exception):
    def __init__(self, word: Word, message: str, code: str = "syntax") -> None:
        self.word, self.message, self.code = word, message, code
