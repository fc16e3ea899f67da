"""The typed tree: rules with every name resolved and every type known. It says what they mean, not how they run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Literal, cast

from rulerun.engine.program import Rule, Site
from rulerun.engine.things import Card, Kind, Zone
from rulerun.language.frozen import frozen
from rulerun.language.symbols import Callee, State, Variable
from rulerun.language.types import UNKNOWN, Type
from rulerun.ruleset.diagnostics import Place


@frozen(slots=True)
class Constant:
    value: object
    type: Type


@frozen(slots=True)
class Read:
    variable: Variable
    type: Type


@frozen(slots=True)
class StateOf:
    """A piece of the state of a thing, or with no owner of the game."""

    state: State
    owner: Expr | None
    type: Type


@frozen(slots=True)
class Call:
    """In an `instead` trigger, a call of the action itself runs what the trigger `replaced`."""

    callee: Callee
    arguments: Sequence[Expr]
    type: Type
    replaced: bool = False


@frozen(slots=True)
class Can:
    callee: Callee
    arguments: Sequence[Expr]
    type: Type


@frozen(slots=True)
class Operation:
    """An operator or a conversion, by the name of the prelude's helper or primitive that does it."""

    name: str
    arguments: Sequence[Expr]
    type: Type


@frozen(slots=True)
class Logic:
    operator: Literal["and", "or"]
    arguments: Sequence[Expr]
    type: Type


@frozen(slots=True)
class Either:
    test: Expr
    then: Expr
    otherwise: Expr
    type: Type


@frozen(slots=True)
class ListOf:
    arguments: Sequence[Expr]
    type: Type


@frozen(slots=True)
class Text:
    """Text with placeholders. If its type is `packed`, it is put into words only once its reader is known."""

    arguments: Sequence[Expr]
    type: Type


@frozen(slots=True)
class ItemSource:
    """`variable in items where test by key`."""

    variable: Variable
    items: Expr
    test: Expr | None
    key: Expr | None
    place: Place


@frozen(slots=True)
class Each:
    """`value for source`. If its type is a `stream`, it is the argument of a fused built-in, and no list is made."""

    source: ItemSource
    value: Expr
    type: Type


@frozen(slots=True)
class WithLets:
    lets: Sequence[tuple[Variable, Expr]]
    value: Expr
    type: Type


# Only the prelude has the next four.


@frozen(slots=True)
class Attribute:
    owner: Expr
    name: str
    type: Type


@frozen(slots=True)
class Global:
    name: str
    type: Type


@frozen(slots=True)
class Lazy:
    """An argument for a `formula`, which is worked out each time that it is called."""

    value: Expr
    type: Type


@frozen(slots=True)
class Invoke:
    function: Read
    arguments: Sequence[Expr]
    type: Type


Expr = (
    Constant | Read | StateOf | Call | Can | Operation | Logic | Either | ListOf | Text | Each | WithLets
    | Attribute | Global | Lazy | Invoke
)  # fmt: skip
INVALID = Constant(None, UNKNOWN)  # stands for an expression whose fault has been reported


def within(node: object) -> Iterator[Expr]:
    """The outermost expressions in any part of the tree, leaving out those of the statements in it."""
    if isinstance(node, Constant):
        return
    values = [getattr(node, one.name) for one in fields(node)] if is_dataclass(node) else cast(Sequence[object], node)
    for value in values:
        if isinstance(value, Expr):
            yield value
        elif isinstance(value, list | tuple | ItemSource | Formula | Question | Adjusted | Deed | Everyone):
            yield from within(value)


def walk(node: Expr) -> Iterator[Expr]:
    yield node
    for part in within(node):
        yield from walk(part)


@frozen(slots=True)
class Formula:
    """An expression with the place that a fault in it is shown at."""

    value: Expr
    place: Place


@frozen(slots=True)
class Assign:
    """Also a `let`. A number that is `limited` may not grow past the largest."""

    target: Read | StateOf | Global
    value: Expr
    place: Place
    limited: bool = False


@frozen(slots=True)
class Do:
    call: Expr
    place: Place


@frozen(slots=True)
class Say:
    text: Expr
    only: Expr | None
    place: Place


@frozen(slots=True)
class Stop:
    """Ends these running actions, each with the arguments that must match; with none, leaves the rule."""

    actions: Sequence[tuple[Callee, Sequence[Expr]]]
    place: Place


@frozen(slots=True)
class Break:
    place: Place


@frozen(slots=True)
class If:
    branches: Sequence[tuple[Formula, Block]]
    otherwise: Block
    place: Place


@frozen(slots=True)
class For:
    source: ItemSource
    body: Block
    place: Place


@frozen(slots=True)
class While:
    test: Expr
    body: Block
    place: Place


@frozen(slots=True)
class Adjusted:
    """A part of a question, with the triggers that adjust it as `it`. They are traced with `known`."""

    value: Expr
    it: Variable
    known: Sequence[Variable] = ()
    triggers: Sequence[Trigger] = ()


@frozen(slots=True)
class Question:
    """`prefer` and `label` are in terms of `variable`, one option. `bounds` say how many, if several are chosen."""

    site: Site
    variable: Variable
    chooser: Adjusted
    choices: Adjusted
    prefer: Adjusted | None
    prompt: Expr | None
    place: Place
    passing: Expr | None = None
    label: Expr | None = None
    bounds: tuple[Expr, Expr] | None = None


@frozen(slots=True)
class Everyone:
    """A question is put to each of these at once, as `who`."""

    who: Variable
    players: Expr


@frozen(slots=True)
class Choose:
    """Its body knows the answer as `chosen`."""

    question: Question
    chosen: Variable
    body: Block
    otherwise: Block
    place: Place
    everyone: Everyone | None


@frozen(slots=True)
class Deed:
    label: Expr
    test: Expr
    prefer: Expr
    body: Block


@frozen(slots=True)
class Menu:
    site: Site
    chooser: Adjusted
    prompt: Expr | None
    passing: Expr | None
    deeds: Sequence[Deed]
    otherwise: Block
    place: Place
    everyone: Everyone | None


@frozen(slots=True)
class Race:
    """`attempt` is in terms of `racer`."""

    name: str
    result: Variable
    racer: Variable
    racers: Expr
    tries: Expr
    seconds: Expr
    prompt: Expr | None
    attempt: Expr
    place: Place


Statement = Assign | Do | Say | Stop | Break | If | For | While | Choose | Menu | Race
Block = Sequence[Statement]


@frozen()
class Definition:
    """What an action, a value or the `land` of a kind of space does."""

    rule: Rule
    takes: Sequence[Variable]
    body: Block | Formula


@frozen()
class OnCard:
    """A rule on a card holds for each copy, `this`, that is in force as `way` or lies in one of `zones`.

    With neither, any zone will do. One that `needs_to_work` also asks the built-in `works`.
    """

    this: Variable
    copies: tuple[Card, ...]
    way: str | None = None
    zones: tuple[Zone, ...] | None = None
    needs_to_work: bool = False


@frozen()
class Offer:
    name: str
    about: str
    to: Expr
    label: Formula
    prefer: Formula


@frozen()
class Play:
    """One way to play a card. Its targets are kept in the card's state. It `lasts` if it has an `until`."""

    rule: Rule
    kind: Kind
    this: Variable
    way: str
    lasts: bool
    targets: Sequence[tuple[StateOf, Question]]
    against: Formula
    effect: Block


@frozen()
class Trigger:
    """A trigger, or the `when` or `until` of a card. It is in terms of the parameters and result of what it names.

    `timing` is its key, with "until " before that of an `until`. `place` is that of its condition.
    """

    rule: Rule
    timing: str
    order: tuple[int, int, int]  # stage, file, line
    place: Place
    card: OnCard | None
    test: Expr | None
    body: Block | Formula | Play = ()
    offer: Offer | None = None
