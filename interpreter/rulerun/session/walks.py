"""Remembers where each player's walk is heading, and words places so that they can be told apart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from rulerun.engine.views import BoardView, Choice, Question, SpaceView, View


def landmarks_of(board: BoardView) -> dict[SpaceView, str]:
    """The middle of each tile that is a landmark, with the tile's title."""
    size = board.tile_size
    titles = {(tile.column * size, tile.row * size): tile.title for tile in board.tiles if tile.look.landmark}
    return {space: titles[space.column, space.row] for space in board.spaces if (space.column, space.row) in titles}


class Ground:
    """The squares of a view's grids and maps, and the one on which a seat's piece stands, if it is not one of a set."""

    def __init__(self, view: View, seat: str) -> None:
        self.squares = {space.id: space for board in view.boards if board.shape != "tracks" for space in board.spaces}
        own = [piece for piece in view.pieces if piece.seat == seat]
        kinds = Counter(piece.kind for piece in own)
        self.home = next((piece.space for piece in own if piece.space and kinds[piece.kind] == 1), None)
        self.held = {piece.space for piece in own if piece.space and kinds[piece.kind] > 1}
        self.landmarks = [space.id for board in view.boards for space in landmarks_of(board)]

    def steps_from(self, start: str, within: Collection[str] | None = None) -> dict[str, int]:
        steps, queue = {start: 0}, [start]
        for here in queue:
            for link in self.squares[here].links:
                if link not in steps and link in (self.squares if within is None else within):
                    steps[link] = steps[here] + 1
                    queue.append(link)
        return steps

    def is_walk(self, question: Question) -> bool:
        """Whether the answers are squares that spread out from the player's own piece."""
        places = {choice.id for choice in question.choices if choice.kind == "option"}
        if not places or self.home not in self.squares or not places <= self.squares.keys():
            return False
        return places <= self.steps_from(self.home or "", places).keys()


class Headings:
    """A square that a player chose, but has not reached, is their goal for the turn. A destination outlasts it.

    Until a player has reached a destination or named one, theirs is the map's landmark, if it has just one.
    """

    def __init__(self) -> None:
        self._goals: dict[tuple[str, str], tuple[int, str]] = {}
        self._destinations: dict[tuple[str, str], str | None] = {}

    def chose(self, question: Question, turn: int, square: str) -> None:
        self._goals[question.seat, question.name] = turn, square

    def head_for(self, question: Question, square: str | None) -> None:
        key = question.seat, question.name
        self._goals.pop(key, None)
        self._destinations[key] = square

    def forget_goals(self) -> None:
        self._goals.clear()

    def lead(self, question: Question, turn: int, ground: Ground) -> tuple[str | None, str | None]:
        """Where the walk is heading, and the answer that comes nearest to it, if any comes nearer than staying."""
        key = question.seat, question.name
        destination = self._destinations.get(key, ground.landmarks[0] if len(ground.landmarks) == 1 else None)
        if destination == ground.home:
            destination = self._destinations[key] = None
        when, goal = self._goals.get(key, (turn, ""))
        if when != turn or goal == ground.home:
            del self._goals[key]
            goal = ""
        heading = goal or destination
        if heading is None or heading not in ground.squares:
            return None, None
        steps = ground.steps_from(heading)
        if ground.home not in steps:  # No way leads there yet, so go as the crow flies.
            steps = {name: _apart(square, ground.squares[heading]) for name, square in ground.squares.items()}
        nearer = [one.id for one in question.choices if steps.get(one.id, 10**9) < steps[ground.home or ""]]
        return heading, min(nearer, key=steps.__getitem__, default=None)


def told_apart(question: Question, view: View, ground: Ground, subject: str | None) -> Question:
    """Answers at different places that read the same are told where they are, from the piece that is to move."""
    spaces = {space.id: space for board in view.boards for space in board.spaces}
    counts = Counter(choice.label for choice in question.choices if choice.space)

    def worded(choice: Choice) -> Choice:
        if choice.space not in spaces or counts[choice.label] < 2:
            return choice
        where = _whereabouts(spaces[choice.space], subject or ground.home, ground.squares)
        return replace(choice, label=f"{choice.label}, {where}")

    return replace(question, choices=tuple(map(worded, question.choices)))


def _whereabouts(space: SpaceView, origin: str | None, squares: Mapping[str, SpaceView]) -> str:
    if space.tile is None:
        return f"at {space.title}"
    if origin is None or origin not in squares:
        return f"at column {space.column}, row {space.row}"
    up, across = space.row - squares[origin].row, space.column - squares[origin].column
    ways = [(abs(up), "north" if up > 0 else "south"), (abs(across), "east" if across > 0 else "west")]
    return " ".join(f"{steps} {way}" for steps, way in ways if steps) or "here"


def _apart(one: SpaceView, other: SpaceView) -> int:
    return abs(one.column - other.column) + abs(one.row - other.row)
