"""Says which spaces, pieces, cards and dice are highlighted."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulerun.engine.views import Preview

Cell = tuple[int, int]


@dataclass(frozen=True)
class Highlights:
    """`legal`, `cursor` and `focus`, which is kept in sight, are spaces. `places` are where a tile could go.

    `subject` is the space of the piece that is being moved, and `heading` where a walk is to lead. `named` are the
    spaces that the answer under the cursor speaks of.

    The rest hold the ids of things of any type. `offered` has the label of each answer, and `keys` its key.
    `barred` are the cards of a hand that cannot be picked, while others can.
    """

    legal: frozenset[str] = frozenset()
    cursor: str | None = None
    focus: str | None = None
    places: frozenset[Cell] = frozenset()
    preview: Preview | None = None
    axes: bool = False  # number a map's columns and rows
    subject: str | None = None
    heading: str | None = None
    named: frozenset[str] = frozenset()
    offered: Mapping[str, str] = field(default_factory=dict)
    barred: frozenset[str] = frozenset()
    pointed: str = ""
    ticked: frozenset[str] = frozenset()
    keys: Mapping[str, str] = field(default_factory=dict)
