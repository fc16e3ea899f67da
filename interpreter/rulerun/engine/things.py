"""The things in a game's box. They never change; what changes about one is in the state, from slot `at` on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

SeenBy = Literal["everyone", "owner", "nobody"]

# The engine's own slots. A ruleset's state follows them.
TURN, ACTIVE, LAID, WALLS, ROUND, HAD_TURN, CLEARED = range(7)  # of the game
ZONE, SHOWN, OWNER = range(3)  # of a card or a tile
WAY, AGAINST = 3, 4  # of a card
FACES = 0  # of a die, which also has SHOWN
ROLE = 0  # of a player

SIDES = ("north", "east", "south", "west")
SIDE_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # columns and rows, towards each of SIDES


@dataclass(frozen=True)
class Look:
    symbol: str = ""
    colour: str = ""
    icon: str = ""
    route: tuple[tuple[int, float, float], ...] = ()  # a space's number, x, y
    arrow: bool = False
    landmark: bool = False
    style: str = ""
    corner: str = ""  # what a playing card has in its corners, above its symbol
    edges: tuple[tuple[str, str], ...] = ()  # a side of a board, and the seat whose colour it has
    reserves: tuple[tuple[str, float, float], ...] = ()  # a seat, and the x and y at which its pieces wait


@dataclass(frozen=True)
class Field:
    """One named piece of state, kept for the game or for each thing of a type."""

    name: str
    default: object
    title: str = ""
    about: str = ""
    seen_by: SeenBy = "everyone"
    shown: bool = False
    look: Look | None = None
    least: int | None = None
    most: int | None = None
    type: str = ""  # as a ruleset writes it; the engine's own fields have none


@dataclass(eq=False, repr=False, slots=True)
class Thing:
    type: ClassVar[str]

    id: str
    title: str
    about: str = ""
    look: Look = Look()
    at: int = 0
    serial: int = 0  # tells it from every other thing of its game; from 1

    def __repr__(self) -> str:
        return f"<{self.type} {self.id}>"


@dataclass(eq=False, repr=False, slots=True)
class Kind(Thing):
    """A named sort of card, tile, space or piece, or a tag that several sorts carry."""

    type = "kind"
    of: str = ""
    members: Sequence[Sorted] = field(default_factory=list)  # a tuple once the world is laid out
    has: dict[str, object] = field(default_factory=dict)
    own_fields: list[Field] = field(default_factory=list)  # state that only this kind of card has
    fixed: bool = False  # its members are in play throughout, unlike pieces and the spaces of tiles


@dataclass(eq=False, repr=False, slots=True)
class Sorted(Thing):
    """A thing that is of some kind. `kinds` holds that kind and its tags."""

    kind: Kind = field(kw_only=True)
    kinds: frozenset[Kind] = frozenset()


@dataclass(eq=False, repr=False, slots=True)
class Player(Thing):
    type = "player"
    index: int = 0  # in playing order
    listed: int = 0  # in the ruleset's own order
    own: list[Zone | Piece | Die | tuple[Piece | Die, ...]] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    track: Track | None = None
    circles: list[tuple[Player, ...]] = field(default_factory=list)  # all from this one on, by how many play
    others: list[tuple[Player, ...]] = field(default_factory=list)  # the same without this one


@dataclass(eq=False, repr=False, slots=True)
class Die(Thing):
    type = "die"
    faces: tuple[int | str, ...] = ()
    count: int = 1
    looks: dict[str, Look] = field(default_factory=dict)
    name: str = ""  # of its entry, which its copies share
    owner: Player | None = None
    seen_by: SeenBy = "everyone"
    in_set: bool = False  # it has `copies` or an owner, and so goes by its face


@dataclass(eq=False, repr=False, slots=True)
class Zone(Thing):
    type = "zone"
    name: str = ""
    holds: str = "card"
    owner: Player | None = None
    seen_by: SeenBy = "everyone"
    size: int | None = None
    shuffled: bool = False
    refills_from: Zone | None = None

    @property
    def capacity(self) -> int:
        """Its `size`, or 0 if it has none."""
        return self.size or 0


@dataclass(eq=False, repr=False, slots=True)
class Card(Sorted):
    type = "card"
    suit: Kind | None = None
    rank: int = 0


@dataclass(eq=False, repr=False, slots=True)
class Piece(Sorted):
    type = "piece"
    owner: Player | None = None


@dataclass(eq=False, repr=False, slots=True)
class Space(Sorted):
    """On a tile, `column` and `row` count from its centre as it is printed, and `next_to` stays within it."""

    type = "space"
    board: Board = field(kw_only=True)
    has: dict[str, object] = field(default_factory=dict)  # starting state, over that of its kind
    number: int = 0
    column: int = 0
    row: int = 0
    tile: Tile | None = None
    next_to: tuple[Space, ...] = ()
    is_exit: bool = False  # it is among the exits of its tile


@dataclass(eq=False, repr=False, slots=True)
class Tile(Sorted):
    type = "tile"
    spaces: tuple[Space, ...] = ()
    centre: Space | None = None
    edges: tuple[Space | None, ...] = ()  # the middle of each side, as printed
    exits: tuple[Space | None, ...] = ()  # those edges that lead on
    turns: tuple[int, ...] = ()  # the quarter turns that look different


@dataclass(eq=False, repr=False, slots=True)
class Track(Thing):
    type = "track"
    spaces: tuple[Space, ...] = ()
    first: int = 1  # the number of the first of them
    loop: bool = False


@dataclass(eq=False, repr=False, slots=True)
class Board(Thing):
    type = "board"
    shape: Literal["tracks", "grid", "tiles", "points"] = "grid"
    spaces: tuple[Space, ...] = ()
    tracks: tuple[Track, ...] = ()
    columns: int = 0  # of a grid, whose spaces go row by row from the bottom left
    rows: int = 0
    tile_size: int = 0
    hexagons: bool = False  # each row of its grid lies half a space further east than the one below
    lines: tuple[tuple[Space, ...], ...] = ()  # of a board of points


@dataclass(frozen=True, slots=True)
class Placing:
    """One way to lay a tile: where, and with how many quarter turns clockwise. Rows count northward."""

    type: ClassVar[str] = "placing"

    tile: Tile
    column: int
    row: int
    turn: int

    @property
    def id(self) -> str:
        return f"{self.tile.id}@{self.column},{self.row},{self.turn}"

    @property
    def title(self) -> str:
        return f"{self.tile.title} at {self.column},{self.row}, top to the {SIDES[self.turn]}"
