"""What the compiler hands to the engine: a ruleset's things, its named rules, and functions that run them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulerun.engine.world import World
from rulerun.ruleset.diagnostics import Place

Compiled = Callable[..., Any]  # takes the Runtime first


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


class Origin(NamedTuple):
    """The YAML that a piece of compiled code came from."""

    place: Place
    rule: Rule | None


@dataclass(frozen=True, eq=False)
class Site:
    """One place at which the rules ask a question, with what is the same each time."""

    name: str
    optional: bool = False
    has_else: bool = False
    hinted: bool = False  # it has a `prefer`
    may_be_hidden: bool = False  # it offers cards or tiles
    private: bool = False  # nobody else may learn that it was asked
    passing: str = "Pass"  # the label of the answer that chooses nothing


OFFERS = Site("offers", optional=True, private=True)


@dataclass(frozen=True, eq=False)
class Offer:
    """Something that a player may do at a moment. A `*` in its name stands for the card that it is written on."""

    name: str
    about: str


@dataclass(frozen=True)
class Exports:
    """The functions of the prelude that the engine calls, and the ruleset's `score` if it has one.

    In a watched program `play_turn` gives a generator, which yields each question and is sent its answer.
    """

    play_turn: Compiled
    pass_turn: Compiled
    play_until: Compiled
    sees_cards: Compiled
    sees_tiles: Compiled
    card_is_face_up: Compiled
    tile_is_face_up: Compiled
    spaces_of: Compiled
    neighbours: Compiled
    placing: Compiled
    exit_at: Compiled
    column_if_laid: Compiled
    row_if_laid: Compiled
    score: Compiled | None = None


@dataclass(frozen=True)
class Program:
    """`origins` gives the lines that were running when an error was raised, innermost first."""

    world: World
    rules: tuple[Rule, ...]
    exports: Exports
    figures: dict[str, Compiled]
    snippets: dict[str, Compiled]
    origins: Callable[[BaseException], Sequence[Origin]]
    unwatched: Callable[[], Program] | None = None  # gives a watched program's fast twin, for bots that look ahead
