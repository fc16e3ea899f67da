"""The nodes of the IR. Every expression has a type, and nothing happens that is not written here.

The parts of an expression are worked out from left to right. A list never changes; an array or a dictionary does, and
lasts no longer than the turn unless a cached function gives it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulerun.engine.program import Origin
from rulerun.language.frozen import frozen
from rulerun.language.types import NOTHING, Type


@frozen(slots=True)
class Const:
    """A number, a switch, text, none, a thing, or a tuple of those."""

    value: object
    type: Type


@frozen(slots=True)
class Local:
    """A variable of a function. It is known by its identity; the name is only for printing."""

    name: str
    type: Type


@frozen(slots=True)
class Bind:
    """Sets a local, and gives its value."""

    local: Local
    value: Expr
    type: Type


@frozen(slots=True)
class Load:
    """Reads a slot of state, `offset` from the owner's first, or with no owner from the game's."""

    owner: Expr | None
    offset: int
    name: str
    type: Type


@frozen(slots=True)
class Attribute:
    """Reads something that never changes about a thing or a record, which is not none."""

    owner: Expr
    name: str
    type: Type


@frozen(slots=True)
class Global:
    """Reads a variable of the game in progress that is no part of its state."""

    name: str
    type: Type


@frozen(slots=True)
class New:
    """Makes a list, a record or a packed value."""

    parts: Sequence[Expr]
    type: Type


@frozen(slots=True)
class Op:
    """Runs one of the primitives that `primitives.rules` lists."""

    name: str
    arguments: Sequence[Expr]
    type: Type


@frozen(slots=True)
class Call:
    function: Function
    arguments: Sequence[Expr]
    type: Type


@frozen(slots=True)
class Closure:
    """A function with its first arguments filled in."""

    function: Function
    arguments: Sequence[Expr]
    type: Type


@frozen(slots=True)
class Invoke:
    """Calls a closure. One whose type is an `effect` may ask questions or unwind; a `formula` does neither."""

    closure: Expr
    arguments: Sequence[Expr]
    type: Type


@frozen(slots=True)
class Cond:
    """Works out the test, and then only one of the other two."""

    test: Expr
    then: Expr
    otherwise: Expr
    type: Type


Expr = Const | Local | Bind | Load | Attribute | Global | New | Op | Call | Closure | Invoke | Cond


@frozen(slots=True)
class Assign:
    local: Local
    value: Expr
    origin: Origin | None = None


@frozen(slots=True)
class Store:
    """Sets a slot or a global. The value is worked out before the slot's owner."""

    value: Expr
    target: Load | Global
    origin: Origin | None = None


@frozen(slots=True)
class Do:
    value: Expr
    origin: Origin | None = None


@frozen(slots=True)
class Return:
    value: Expr
    origin: Origin | None = None


@frozen(slots=True)
class Branch:
    test: Expr
    body: Block
    origin: Origin | None = None


@frozen(slots=True)
class If:
    """Runs the first branch whose test holds."""

    branches: Sequence[Branch]
    otherwise: Block = ()


@frozen(slots=True)
class For:
    local: Local
    items: Expr
    body: Block
    origin: Origin | None = None


@frozen(slots=True)
class While:
    test: Expr
    body: Block
    origin: Origin | None = None


@frozen(slots=True)
class Break:
    """Leaves the innermost loop of its function."""

    origin: Origin | None = None


@frozen(slots=True)
class Catch:
    """Runs the body. If the primitive `unwind` cuts that short, from however deep, `local` is set to its argument."""

    local: Local
    body: Block
    origin: Origin | None = None


Statement = Assign | Store | Do | Return | If | For | While | Break | Catch
Block = Sequence[Statement]
Node = Expr | Statement | Branch
NO_VALUE = Const(None, NOTHING)


@dataclass(eq=False)
class Function:
    """Nothing in the prelude has an `origin`, so that a fault there is blamed on the rule that called it."""

    name: str
    takes: Sequence[Local]
    gives: Type
    body: Block = ()
    origin: Origin | None = None
    in_prelude: bool = False
    cached: bool = False  # what it gives follows from its arguments, the laid tiles and the walls, and costs no steps
    may_ask: bool = False  # it is called as an effect, by a closure or by the engine


def children(node: Node) -> Sequence[Node]:
    """The parts of a node, in the order in which they run."""
    match node:
        case Const() | Local() | Global() | Break():
            return ()
        case Op() | Call() | Closure():
            return node.arguments
        case Attribute():
            return (node.owner,)
        case Load():
            return (node.owner,) if node.owner else ()
        case Assign() | Do() | Return() | Bind():
            return (node.value,)
        case If():
            return (*node.branches, *node.otherwise)
        case Cond():
            return (node.test, node.then, node.otherwise)
        case New():
            return node.parts
        case Store():
            return (node.value, node.target)
        case For():
            return (node.items, *node.body)
        case While() | Branch():
            return (node.test, *node.body)
        case Invoke():
            return (node.closure, *node.arguments)
        case Catch():
            return node.body


def walk(roots: Sequence[Node]) -> Iterator[Node]:
    """Every node within these, each before its parts. It does not enter the functions that they call."""
    todo = list(reversed(roots))
    while todo:
        yield (node := todo.pop())
        todo += reversed(children(node))
