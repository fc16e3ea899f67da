"""What one seat sees of a game. Front ends and bots get nothing else. All of it fits in JSON by `asdict`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rulerun.engine.things import Look
from rulerun.engine.turns import Result


@dataclass(frozen=True)
class FieldView:
    """`value` is a number or a switch as it is, and anything else in words. `seat` is set when it is a player."""

    name: str
    title: str
    value: int | bool | str | None
    look: Look | None = None
    seat: str | None = None


@dataclass(frozen=True)
class CardView:
    """A card or a tile that is face up for this seat. In a zone whose style is `trick`, `seat` is who played it."""

    id: str
    title: str
    about: str
    look: Look
    fields: tuple[FieldView, ...]
    in_force: bool = False
    seat: str | None = None
    why_not: str = ""  # At a table: why its holder, who is being asked something, is not offered it.
    suit: str | None = None
    rank: int | None = None


@dataclass(frozen=True)
class ZoneView:
    """`cards` are those that this seat can see, the top one last, or in a `fan` sorted; `count` includes the rest."""

    id: str
    title: str
    look: Look
    holds: str
    count: int
    size: int | None
    secret: bool  # not everyone can see into it
    cards: tuple[CardView, ...]


@dataclass(frozen=True)
class PieceView:
    id: str
    kind: str
    title: str
    look: Look
    seat: str | None
    space: str | None
    fields: tuple[FieldView, ...] = ()


@dataclass(frozen=True)
class SpaceView:
    """`column` counts eastward and `row` northward, on all but tracks. `links` are the spaces one step away."""

    id: str
    title: str
    kind: str
    about: str
    look: Look
    number: int
    column: int
    row: int
    tile: str | None
    links: tuple[str, ...]
    marks: tuple[FieldView, ...] = ()  # its shown state that is not 0, false or none
    pieces: tuple[str, ...] = ()


@dataclass(frozen=True)
class TrackView:
    id: str
    title: str
    look: Look
    first: int
    spaces: tuple[str, ...]
    loop: bool = False


@dataclass(frozen=True)
class TileView:
    """`column` and `row` count tiles: its centre is the space at `tile_size` times each."""

    id: str
    title: str
    about: str
    look: Look
    column: int
    row: int
    turn: int
    exits: tuple[str, ...]  # the sides that lead on


@dataclass(frozen=True)
class BoardView:
    """With `hexagons`, each row lies half a space further east than the one below. `lines` join points."""

    id: str
    title: str
    look: Look
    shape: Literal["tracks", "grid", "tiles", "points"]
    spaces: tuple[SpaceView, ...]
    tracks: tuple[TrackView, ...]
    tiles: tuple[TileView, ...]
    tile_size: int
    hexagons: bool = False
    lines: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class FaceView:
    value: int | str
    look: Look


@dataclass(frozen=True)
class DieView:
    """Dice with one `set` and `seat` lie in one row. A `hidden` one shows a face that this seat cannot see."""

    id: str
    title: str
    look: Look
    faces: tuple[FaceView, ...]
    showing: tuple[FaceView, ...]
    set: str | None = None
    seat: str | None = None
    hidden: bool = False
    fields: tuple[FieldView, ...] = ()


@dataclass(frozen=True)
class PlayerView:
    """`out` is empty, or says what a player who sits out is: "Out", or their role.

    `hidden` are the titles of the numbers that only they can see, and so are not among the `fields`.
    """

    seat: str
    name: str
    look: Look
    fields: tuple[FieldView, ...]
    zones: tuple[ZoneView, ...]
    out: str = ""
    hidden: tuple[str, ...] = ()


@dataclass(frozen=True)
class Preview:
    """A tile as it would lie."""

    tile: TileView
    spaces: tuple[SpaceView, ...]


@dataclass(frozen=True)
class Choice:
    """One answer. `space`, `card`, `seat`, `piece` and `die` say what to point at for it, if anything."""

    id: str
    label: str
    kind: Literal["option", "offer", "pass", "try"] = "option"
    about: str = ""
    space: str | None = None
    card: str | None = None
    seat: str | None = None
    preview: Preview | None = None
    piece: str | None = None
    die: str | None = None


@dataclass(frozen=True)
class Span:
    """The whole numbers from `least` to `most`, so far apart."""

    least: int
    most: int
    step: int = 1


@dataclass(frozen=True)
class Question:
    """A `private` question is one that other seats must not learn of, such as the offer of a card.

    With `several`, so many of its options are still to be chosen. With `numbers`, its options are those, though of a
    great many only some are listed. A `sealed` one is put to several seats at once, who answer in secret.
    """

    seat: str
    name: str
    prompt: str
    choices: tuple[Choice, ...]
    private: bool = False
    race: bool = False
    several: Span | None = None
    numbers: Span | None = None
    sealed: bool = False


@dataclass(frozen=True)
class RacerView:
    seat: str
    tries_left: int
    place: int | None  # 1 for the first to succeed
    faces: tuple[FaceView, ...]  # of the last try


@dataclass(frozen=True)
class RaceView:
    name: str
    prompt: str
    seconds: int
    tries: int
    racers: tuple[RacerView, ...]


@dataclass(frozen=True)
class View:
    """With no `seat` it holds what everyone can see. It never says who else is being asked.

    In a `simultaneous` game a turn is nobody's, and `active` means nothing. If the ruleset has a `score` of its own,
    `scoring` is what it says about that, and the result's scores are for people to read.
    """

    seat: str | None
    title: str
    turn: int
    active: str
    players: tuple[PlayerView, ...]
    fields: tuple[FieldView, ...]
    zones: tuple[ZoneView, ...]
    dice: tuple[DieView, ...]
    boards: tuple[BoardView, ...]
    pieces: tuple[PieceView, ...]
    question: Question | None
    race: RaceView | None
    result: Result | None
    simultaneous: bool = False
    scoring: str | None = None

    @property
    def on_turn(self) -> str | None:
        """The seat to mark as having the turn, if any."""
        return None if self.simultaneous or self.result else self.active
