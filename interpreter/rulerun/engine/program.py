"""What the compiler hands to the engine: a ruleset's things, its named rules, and functions that run them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from rulerun.engine.search import Branch, SearchTask
from rulerun.engine.world import World
from rulerun.ruleset.diagnostics import Place

Compiled = Callable[..., Any]  # takes the Runtime first
Engine = Literal["auto", "native", "python"]  # what plays unwatched games; "auto" is the native one if it can be loaded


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


class Reading(NamedTuple):
    """A value that may be none, as its rule writes it. A bare name may lack a place, and then has that of its line."""

    text: str
    place: Place | None


@dataclass(frozen=True, eq=False)
class Site:
    """One place at which the rules ask a question, with what is the same each time."""

    name: str
    optional: bool = False
    has_else: bool = False
    hinted: bool = False  # it has a `prefer`
    may_be_hidden: bool = False  # it offers cards or tiles
    private: bool = False  # nobody else may learn that it was asked
    is_target: bool = False  # it asks for a card's target
    is_menu: bool = False
    must: bool = False  # it is asked even when it has one answer
    sealed: bool = False  # it is put to several at once
    ranged: bool = False  # its options are a range, or a sample of a long one

    @property
    def unasked(self) -> int:
        """With so few options it is not asked."""
        return 1 - self.optional - self.must


OFFERS = Site("offers", optional=True, private=True)


@dataclass(frozen=True, eq=False)
class Offer:
    """Something that a player may do at a moment. A `*` in its name stands for the card that it is written on."""

    name: str
    about: str
    path: str  # of its rule


def _no_readings(_: BaseException) -> Sequence[Reading]:
    return ()


def _absent(*_: object) -> Any:
    raise NotImplementedError("this program was compiled for another purpose")


@dataclass(frozen=True)
class Exports:
    """The functions of the prelude that the engine calls, and the ruleset's `score` if it has one.

    In a watched program `play_turn` gives a generator, which yields each question and is sent its answer.
    """

    play_turn: Compiled
    pass_turn: Compiled
    score: Compiled | None = None
    # Of a watched program:
    sees_cards: Compiled = _absent
    sees_tiles: Compiled = _absent
    card_is_face_up: Compiled = _absent
    tile_is_face_up: Compiled = _absent
    spaces_of: Compiled = _absent
    neighbours: Compiled = _absent
    placing: Compiled = _absent
    exit_at: Compiled = _absent
    column_if_laid: Compiled = _absent
    row_if_laid: Compiled = _absent
    # Of an unwatched one:
    play_until: Compiled = _absent
    simple_answer: Compiled = _absent
    # Of one for searching:
    begin_playout: Compiled = _absent
    learn: Compiled = _absent


class Lookahead(Protocol):
    """What a bot that looks ahead needs beside the watched program."""

    @property
    def unwatched(self) -> Program: ...

    def search(self, task: SearchTask, engine: Engine) -> list[Branch]: ...


@dataclass(frozen=True)
class Program:
    """`origins` gives the lines that were running when an error was raised, innermost first.

    `nones_passed` gives those arguments that were none, of the built-in that the innermost of them was calling.
    """

    world: World
    rules: tuple[Rule, ...]
    exports: Exports
    figures: dict[str, Compiled]
    facts: dict[str, Compiled]
    snippets: dict[str, Compiled]
    origins: Callable[[BaseException], Sequence[Origin]]
    lookahead: Lookahead | None = None
    nones_passed: Callable[[BaseException], Sequence[Reading]] = _no_readings
