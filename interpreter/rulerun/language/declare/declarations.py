"""A ruleset as typed declarations. docs/format.md says what each key means.

A value that a message may need to point at, such as a name or the text of an effect, is kept as its Node.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Generic, Literal, TypeVar

from rulerun.engine.things import Look, SeenBy
from rulerun.language.frozen import frozen
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import Age
from rulerun.ruleset.sizes import Size

Timing = Literal["before", "instead", "after", "during", "forbid", "adjust", "end_of"]
Has = dict[str, Node]  # starting state, by name


def title_of(name: str) -> str:
    """What is shown for a name that has no `title`."""
    spoken = name.replace("_", " ").strip()
    return spoken[:1].upper() + spoken[1:]


@frozen()
class Declaration:
    """Anything with a name. `id` is the name too, unless that has to give way: see `ruleset.releases`.

    A `broken` entry has had a fault reported, and may lack any of its keys. `node` is only for printing it as written.
    """

    name: str
    id: str
    path: str
    place: Place
    given_title: str
    about: str
    broken: bool
    age: Age
    node: Node

    @property
    def title(self) -> str:
        return self.given_title or title_of(self.name)


E = TypeVar("E", bound=Declaration, covariant=True)


@frozen()
class Players:
    place: Place
    fewest: int
    most: int
    seats: tuple[Node, ...]
    looks: tuple[tuple[Node, Look], ...]  # each with the name of its seat
    node: Node


@frozen()
class Option(Declaration):
    default: Node | None
    least: Node | None
    most: Node | None
    choices: tuple[Node, ...]


@frozen()
class State(Option):
    type: Node | None
    seen_by: SeenBy
    shown: bool
    look: Look | None


@frozen()
class Die(Declaration):
    sides: int
    listed: tuple[Node, ...]
    count: int
    looks: dict[str, Look]
    per_player: bool
    copies: int | None
    seen_by: SeenBy

    @property
    def faces(self) -> tuple[int | str, ...]:
        listed = tuple(face.value if type(face.value) is int else face.written for face in self.listed)
        return listed or tuple(range(1, (self.sides or 6) + 1))


@frozen()
class Track(Declaration):
    first: int
    last: int
    loop: bool
    look: Look


@frozen()
class Board(Declaration):
    tracks: dict[str, Track]
    crossings: dict[str, dict[str, Node]]  # each one's number on each track
    grid: tuple[int, int] | None  # columns and rows
    hexagons: bool
    layout: Node | None  # of a grid
    points: dict[str, tuple[int, int]]  # the column and row of each
    lines: tuple[tuple[str, ...], ...]
    titles: dict[str, Node]  # by place
    seats_in_look: tuple[Node, ...]
    tile_size: int
    fill: Node | None
    look: Look


@frozen()
class Kind(Declaration):
    copies: Node | None
    tags: tuple[Node, ...]
    has: Has
    look: Look

    @property
    def count(self) -> int:
        return self.copies.value if self.copies and isinstance(self.copies.value, int) else 1


@frozen()
class Space(Kind):
    at: tuple[tuple[Node, Has | None], ...]  # each place, with its own starting state if they are listed so
    board: Node | None
    tracks: tuple[Node, ...]
    letter: Node | None
    joins: tuple[Node, ...] | None
    exit: bool
    land: Node | None


@frozen()
class Tile(Kind):
    layout: Node | None


@frozen()
class Piece(Kind):
    per_player: bool


@frozen()
class Zone(Declaration):
    per_player: bool
    holds: str
    starts_with: tuple[Node, ...]
    counts: dict[str, int]  # how many of each, where `starts_with` says
    shuffled: bool
    seen_by: SeenBy
    size: int | None
    refills_from: Node | None
    look: Look


@frozen()
class Limit:
    """How often a rule may act in each turn, round or game: in all, or for `each` player."""

    times: dict[str, int]
    each: Node | None
    place: Place


@frozen()
class Routine(Declaration):
    """An action, whose body is an effect, or a value, whose body is a formula."""

    takes: dict[str, Node]
    gives: Node | None
    body: Node | None
    limit: Limit | None
    phrase: str
    shown: bool | None  # None leaves it to the rulebook


@frozen()
class Formula(Declaration):
    """A figure or a fact: a named formula that no rule can use."""

    body: Node | None


@frozen()
class Moment:
    """When a trigger holds, or a card's `when` or `until`."""

    timing: Timing
    target: Node
    test: Node | None
    stage: str
    place: Place


@frozen()
class Trigger(Declaration):
    moment: Moment | None  # None only if it is broken
    may: Node | None
    label: Node | None
    prefer: Node | None
    body: Node | None  # its `do`, or its `to`
    limit: Limit | None
    shown: bool | None

    @property
    def is_hint(self) -> bool:
        return self.moment is not None and self.moment.target.written.endswith(".prefer")


@frozen()
class Target(Declaration):
    choices: Node
    asking: Node | None
    prefer: Node | None


@frozen()
class Way(Declaration):
    """One way to play a card: the one written on the card itself, or one under `also`."""

    when: Moment | None
    played_from: Node | None
    label: Node | None
    prefer: Node | None
    targets: dict[str, Target]
    against: Node | None
    effect: Node | None
    until: Moment | None
    triggers: dict[str, Trigger]
    playable: bool  # it has `when`, `targets`, `effect` or `until`


@frozen()
class Card(Kind):
    main: Way
    also: dict[str, Way]
    while_in: Node | None
    suit: Node | None
    rank: Node | None
    state: dict[str, State]


@frozen()
class Group(Declaration, Generic[E]):
    members: dict[str, E]


@frozen()
class Ruleset:
    """Each section maps ids to entries, in the order of the files."""

    title: str
    about: str
    place: Place
    section_places: dict[str, Place]
    players: Players
    options: dict[str, Option]
    state: dict[str, Group[State]]  # by what it is about
    dice: dict[str, Die]
    boards: dict[str, Board]
    spaces: dict[str, Space]
    tiles: dict[str, Group[Tile]]
    cards: dict[str, Group[Card]]
    pieces: dict[str, Piece]
    zones: dict[str, Zone]
    values: dict[str, Routine]
    actions: dict[str, Routine]
    triggers: dict[str, Trigger]
    figures: dict[str, Formula]
    facts: dict[str, Formula]
    sizes: tuple[Size, ...]  # each place where an option is named as a size

    def entries(self) -> Iterator[Declaration]:
        """Every entry that a house rule can add, change or remove."""
        for section in (self.options, self.dice, self.boards, self.spaces, self.pieces, self.zones):
            yield from section.values()
        for groups in (self.state, self.tiles, self.cards):
            for group in groups.values():
                yield from group.members.values()
        for rules in (self.values, self.actions, self.triggers, self.figures, self.facts):
            yield from rules.values()


def members(groups: dict[str, Group[E]]) -> Iterator[E]:
    return (member for group in groups.values() for member in group.members.values())
