"""Takes apart all that must be so for a trigger to hold, in the order in which it is tested."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rulerun.language.check import tree as t

ORDERINGS = ("less", "greater", "at_most", "at_least")


class Part(NamedTuple):
    """A card's `place`, and whether it `works`; one `test` of the `if`; that `play` is `allowed`; a first `target`."""

    sort: Literal["place", "works", "test", "allowed", "target"]
    test: t.Expr | None = None


def parts_of(trigger: t.Trigger) -> list[Part]:
    parts = []
    if trigger.card:
        parts += [Part("place"), *([Part("works")] if trigger.card.needs_to_work else [])]
    parts += [Part("test", test) for test in _joined_by_and(trigger.test)]
    if isinstance(trigger.body, t.Play):
        parts += [Part("allowed"), *(Part("target", asked.choices.value) for _, asked in trigger.body.targets[:1])]
    return parts


def _joined_by_and(test: t.Expr | None) -> Iterator[t.Expr]:
    if isinstance(test, t.Logic) and test.operator == "and":
        for argument in test.arguments:
            yield from _joined_by_and(argument)
    elif test is not None:
        yield test


def compared_numbers(part: Part) -> tuple[t.Expr, ...]:
    """The two sides of a part that compares numbers."""
    match part:
        case Part("test", t.Operation(name, [left, right])) if name in (*ORDERINGS, "equal"):
            return (left, right) if left.type.name == right.type.name == "number" else ()
    return ()
