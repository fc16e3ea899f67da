"""The checked tree: every name is resolved, and what is left maps straight onto Python."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulerun.engine.program import Rule
from rulerun.language.types import Type
from rulerun.ruleset.diagnostics import Place


@dataclass(frozen=True, eq=False, slots=True)
class Const:
    value: object


@dataclass(frozen=True, eq=False, slots=True)
class Var:
    """A local variable. It is known by its identity, and named only when the code is written."""


@dataclass(frozen=True, eq=False, slots=True)
class Py:
    """A Python template of our own, in which `g` is the table, `S` its state, and {0}, {1}... the parts."""

    template: str
    parts: Sequence[Expr] = ()


@dataclass(frozen=True, eq=False, slots=True)
class Slot:
    """A piece of the state of a thing, or with no owner of the game."""

    owner: Expr | None
    offset: int


@dataclass(frozen=True, eq=False, slots=True)
class Call:
    routine: Routine
    arguments: Sequence[Expr] = ()


@dataclass(frozen=True, eq=False, slots=True)
class Ref:
    """A routine, as a function to hand to the engine, which will not wait for it to ask anything."""

    routine: Routine


@dataclass(frozen=True, eq=False, slots=True)
class Lambda:
    takes: Sequence[Var]
    value: Expr


@dataclass(frozen=True, eq=False, slots=True)
class Wait:
    """Runs one of the engine's generators of questions to its end."""

    asking: Expr


@dataclass(frozen=True, eq=False, slots=True)
class Watched:
    """One thing when people may watch and answer, and another when the game only has to be fast."""

    watched: Expr
    unwatched: Expr


Expr = Const | Var | Py | Slot | Call | Ref | Lambda | Wait | Watched
NOTHING = Const(None)


class Typed(NamedTuple):
    code: Expr
    type: Type


class Origin(NamedTuple):
    place: Place
    rule: Rule | None


@dataclass(frozen=True, eq=False, slots=True)
class Line:
    """One simple Python statement."""

    code: Expr
    origin: Origin | None = None


@dataclass(frozen=True, eq=False, slots=True)
class Block:
    """A Python heading, such as `if x` or `else`, and the statements under it."""

    heading: Expr
    body: Sequence[Statement]
    origin: Origin | None = None


Statement = Line | Block


@dataclass(eq=False)
class Routine:
    """One Python function. A call of it is replaced by `expand`, if that is set, which must match the body."""

    takes: Sequence[Var]
    body: list[Statement] = field(default_factory=list)
    expand: Callable[[Sequence[Expr]], Expr] | None = None
    origin: Origin | None = None

    def becomes(self, expand: Callable[[Sequence[Expr]], Expr]) -> None:
        self.body, self.expand = [give(expand(self.takes))], expand

    def stands_for(self, other: Routine) -> None:
        self.becomes(lambda arguments: Call(other, arguments))


def py(template: str, *parts: Expr) -> Py:
    return Py(template, parts)


def listed(parts: Sequence[Expr], template: str = "{}", between: str = ", ") -> Py:
    return Py(template.replace("{}", between.join(f"{{{n}}}" for n in range(len(parts)))), parts)


def tuple_of(items: Sequence[Expr]) -> Expr:
    if all(isinstance(item, Const) for item in items):
        return Const(tuple(item.value for item in items if isinstance(item, Const)))
    return listed(items, "({},)")


def all_of(tests: Sequence[Expr]) -> Expr:
    return listed(tests, "({})", " and ") if tests else Const(True)


def run(function: Callable[..., object], *arguments: Expr) -> Py:
    """A call of one of the engine's functions, which all take the table first."""
    return py("{0}(g, {1})", Const(function), listed(arguments))


def assign(target: Expr, value: Expr, origin: Origin | None = None) -> Line:
    return Line(py("{0} = {1}", target, value), origin)


def give(value: Expr, origin: Origin | None = None) -> Line:
    return Line(py("return {0}", value), origin)


def when(test: Expr, body: Sequence[Statement], origin: Origin | None = None) -> Block:
    return Block(py("if {0}", test), body, origin)


def otherwise(body: Sequence[Statement]) -> Block:
    return Block(py("else"), body)


def spend(steps: Expr, origin: Origin | None) -> list[Statement]:
    return [Line(py("g.spend({0})", steps), origin)]


def loop(variable: Var, items: Expr, body: Sequence[Statement], origin: Origin | None) -> list[Statement]:
    """A loop that pays for its rounds before it starts."""
    held = items if isinstance(items, Py) and not items.parts else Var()
    return [
        *([] if held is items else [assign(held, items, origin)]),
        *spend(py("len({0})", held), origin),
        Block(py("for {0} in {1}", variable, held), body, origin),
    ]


def firing(rule: Rule, arguments: Sequence[Expr]) -> list[Statement]:
    """Counts a rule, and tells the trace of it."""
    trace = py("g.narrator.trace(g, {0}, {1})", Const(rule), tuple_of(arguments))
    return [Line(py(f"g.fired[{rule.index}] += 1")), Line(Watched(trace, NOTHING))]


def walk(roots: Sequence[Statement | Expr]) -> Iterator[Expr]:
    """Every expression within these."""
    todo = list(roots)
    while todo:
        match node := todo.pop():
            case Line():
                todo.append(node.code)
                continue
            case Block():
                todo += (node.heading, *node.body)
                continue
            case Py():
                todo += node.parts
            case Call():
                todo += node.arguments
            case Slot() if node.owner:
                todo.append(node.owner)
            case Lambda():
                todo.append(node.value)
            case Wait():
                todo.append(node.asking)
            case Watched():
                todo += (node.watched, node.unwatched)
        yield node
