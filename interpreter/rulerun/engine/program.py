"""What the compiler hands to the engine: routines as Python functions, and where each line of them came from."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rulerun.engine.things import Card
from rulerun.engine.world import World
from rulerun.ruleset.diagnostics import Place

CODE_FILE = "<rules>"  # the file name that generated code runs under


@dataclass(frozen=True, eq=False)
class Rule:
    """A named rule. `path` is what a house rule calls it, such as `actions.turn`."""

    index: int
    path: str
    about: str
    place: Place

    @property
    def name(self) -> str:
        section, _, rest = self.path.partition(".")
        return rest.split(".")[1] if section == "cards" else rest


@dataclass(frozen=True, eq=False)
class Offer:
    """What a player may do at a moment. The numbers are routines, which take a copy and the moment's names."""

    name: str
    copies: tuple[Card | None, ...]
    about: str
    open_to: int
    label: int
    prefer: int
    take: int


@dataclass(frozen=True)
class Program:
    """The numbers are indexes into `code`. A routine takes the table first, and may return a generator of questions."""

    world: World
    code: tuple[Callable[..., Any], ...]
    rules: tuple[Rule, ...]
    origins: dict[int, tuple[Place, Rule | None]]  # by line of the generated code
    setup: int | None
    turn: int
    turns: int  # plays an unwatched table on, up to a given turn
    first_player: int
    next_player: int
    sees: dict[str, int]  # by what the zone holds
    score: int | None
    during: dict[str, tuple[Offer, ...]]  # by action
    figures: dict[str, int]
    snippets: dict[str, int]
    unwatched: Callable[[], Program] | None = None  # gives a watched program's fast twin, for bots that look ahead
