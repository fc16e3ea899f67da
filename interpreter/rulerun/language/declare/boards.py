"""Builds boards as graphs of spaces, from tracks, grids and the layouts of tiles."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import pairwise

from rulerun.engine.things import SIDE_STEPS, Board, Kind, Space, Tile, Track
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.kinds import declare_kind, enrol, make_room
from rulerun.language.declare.state import read_has
from rulerun.language.types import BOARD, TRACK
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import alias

Cell = tuple[int, int]


@dataclass
class _SpaceKind:
    kind: Kind
    kinds: frozenset[Kind]
    entry: d.Space | None = None
    joins: set[Kind] | None = None
    has: dict[str, object] = field(default_factory=dict)  # of one place


def _numbered(title: str, number: int) -> str:
    return f"{title} (space {number})" if title[-1:].isdigit() else f"{title} {number}"


def _column_name(column: int) -> str:
    return (_column_name((column - 1) // 26) if column > 26 else "") + chr(ord("a") + (column - 1) % 26)


class BoardBuilder:
    """Declares the kinds of space when it is made, and lays out every board in `build`."""

    def __init__(self, declared: Declared) -> None:
        self._declared, self._ruleset, self._report = declared, declared.ruleset, declared.report
        self._entries = list(declared.sound(self._ruleset.spaces))
        self._kinds = {one.id: _SpaceKind(*declare_kind(declared, "space", one), one) for one in self._entries}
        for entry in self._entries:
            if entry.joins is not None:
                self._kinds[entry.id].joins = {other.kind for name in entry.joins if (other := self._kind_for(name))}
        # What a game gains later changes neither the board that `at` means nor the ids of the spaces that it had.
        self._boards = [one for one in self._ruleset.boards.values() if not self._is_later(one)]
        plain = Kind("(plain)", "Space", of="space")
        self._plain = _SpaceKind(plain, frozenset([plain]))
        declared.world.kinds.append(plain)

    def build(self) -> None:
        declared, boards = self._declared, self._ruleset.boards
        tiled: Board | None = None
        for entry in declared.sound(boards):
            board = Board(entry.id, entry.title, entry.about, entry.look)
            declared.world.boards.append(board)
            declared.name_thing(entry, board, BOARD)
            if entry.grid:
                self._grid(board, entry, *entry.grid)
            elif entry.tile_size:
                tiled, board.shape, board.tile_size = board, "tiles", entry.tile_size
            else:
                self._tracks(board, entry)
        for space in self._entries:
            if space.board and not declared.entry_for(space.board, boards):
                self._report.missing(
                    space.board.place, "unknown-name", "there is no board", space.board.written, boards
                )
        tracks = {track.id: track for board in declared.world.boards for track in board.tracks}
        older = [tracks[id] for board in self._boards for id in board.tracks if id in tracks]
        for seat in declared.world.seats:
            seat.track = tracks.get(seat.id) or (older[0] if len(set(older)) == 1 else None)
        letters = self._letters()
        for tile in (one for one in d.members(self._ruleset.tiles) if one.path in declared.kinds):
            if tiled:
                self._tiles(tiled, tile, letters)
            elif not any(board.broken for board in boards.values()) and self._report.whole:
                message = "tiles need a board of them, as in 'boards: {map: {tiles: {size: 3}}}'"
                self._report.error(tile.place, "bad-layout", message)
                return

    def _is_later(self, entry: d.Declaration) -> bool:
        return self._declared.symbols.ages.of_word(entry.name, entry.place) == "later"

    def _kind_for(self, written: Node) -> _SpaceKind | None:
        if entry := self._declared.entry_for(written, self._ruleset.spaces):
            return self._kinds.get(entry.id)
        self._report.missing(written.place, "unknown-name", "there is no kind of space", written.written, self._kinds)
        return None

    def _kinds_by_place(self, entry: d.Board, places: set[str]) -> dict[str, _SpaceKind]:
        """The kind of each place of a board, by its number or name."""
        kinds = dict.fromkeys(places, (entry.fill and self._kind_for(entry.fill)) or self._plain)
        taken: dict[str, Node] = {}
        boards, ages = self._ruleset.boards, self._declared.symbols.ages
        first = next(other.id for other in (*self._boards, *boards.values()) if not other.tile_size)
        own: set[str] = set()  # A later kind gives way to a person's own at these places.
        for space in sorted(self._entries, key=lambda one: one.age == "later"):
            home = ages.id_for(space.board.written, space.board.place, boards) if space.board else first
            for at, has in space.at if home == entry.id else ():
                if at.written not in places:
                    self._report.error(at.place, "bad-layout", f"'{entry.name}' has no space {at.written}")
                elif space.age == "later" and at.written in own:
                    continue
                elif (other := taken.setdefault(at.written, at)) is not at:
                    message = f"space {at.written} is already a '{kinds[at.written].kind.id}' at {other.place}"
                    self._report.error(at.place, "bad-layout", message)
                else:
                    own |= {at.written} if space.age == "own" else set()
                    kinds[at.written] = replace(self._kinds[space.id], has=read_has(self._declared, "space", has or {}))
        return kinds

    def _space(self, board: Board, of: _SpaceKind, id: str, title: str) -> Space:
        space = Space(id, title, of.kind.about, of.kind.look, kind=of.kind, kinds=of.kinds, board=board, has=of.has)
        self._declared.world.spaces.append(space)
        enrol(space)
        return space

    def _id(self, board: Board, name: str) -> str:
        return name if [one.id for one in self._boards] == [board.id] else f"{board.id}.{name}"

    def _joined(self, one: Space, other: Space) -> bool:
        first, second = (self._kinds.get(space.kind.id, self._plain).joins for space in (one, other))
        return (first is None and second is None) or other.kind in (first or ()) or one.kind in (second or ())

    def _link(self, cells: dict[Cell, Space]) -> None:
        for (column, row), space in cells.items():
            space.column, space.row = column, row
            beside = (cells.get((column + across, row + up)) for across, up in SIDE_STEPS)
            space.next_to = tuple(other for other in beside if other and self._joined(space, other))

    def _grid(self, board: Board, entry: d.Board, columns: int, rows: int) -> None:
        names = {(x, y): f"{_column_name(x)}{y}" for y in range(1, rows + 1) for x in range(1, columns + 1)}
        make_room(self._declared, entry, len(names))
        kinds = self._kinds_by_place(entry, set(names.values()))
        cells = {cell: self._space(board, kinds[name], self._id(board, name), name) for cell, name in names.items()}
        board.spaces, board.columns, board.rows = tuple(cells.values()), columns, rows
        self._link(cells)

    def _tracks(self, board: Board, entry: d.Board) -> None:
        numbers = {id: range(track.first, track.last + 1) for id, track in entry.tracks.items()}
        make_room(self._declared, entry, sum(map(len, numbers.values())))
        kinds = self._kinds_by_place(entry, {str(number) for span in numbers.values() for number in span})
        crossings = self._crossings(entry, numbers)
        spaces: dict[str, Space] = {}
        for name, one in entry.tracks.items():
            track = Track(name, one.title, one.about, one.look, first=one.first)
            along = []
            for number in numbers[name]:
                own = f"{name}.{number}" if len(numbers) > 1 else str(number)
                id, of = self._id(board, crossings.get((name, number), own)), kinds[str(number)]
                if id not in spaces:
                    spaces[id] = self._space(board, of, id, _numbered(of.kind.title, number))
                    spaces[id].number = number
                along.append(spaces[id])
            track.spaces = tuple(along)
            for behind, ahead in pairwise(along):
                behind.next_to += (ahead,) * (ahead not in behind.next_to)
                ahead.next_to += (behind,) * (behind not in ahead.next_to)
            board.tracks += (track,)
            if name not in [seat.id for seat in self._declared.world.seats]:
                self._declared.name_thing(one, track, TRACK)
        board.shape, board.spaces = "tracks", tuple(spaces.values())

    def _crossings(self, entry: d.Board, numbers: dict[str, range]) -> dict[tuple[str, int], str]:
        found: dict[tuple[str, int], str] = {}
        for name, crossing in entry.crossings.items():
            for track, at in crossing.items():
                number = at.value if isinstance(at.value, int) else 0
                if track not in numbers:
                    self._report.missing(at.name_place, "unknown-name", "there is no track", track, numbers)
                elif number not in numbers[track] or found.setdefault((track, number), name) != name:
                    self._report.error(at.place, "bad-layout", f"'{track}' has no space {number} that is free to cross")
        return found

    def _letters(self) -> dict[str, _SpaceKind]:
        """A letter is a name too: that of a later kind gives way to a person's own."""
        letters: dict[str, _SpaceKind] = {}
        own = {one.letter.written for one in self._entries if one.letter and one.age == "own"}
        for entry in self._entries:
            if letter := entry.letter:
                key = alias(letter.written) if entry.age == "later" and letter.written in own else letter.written
                if (other := letters.setdefault(key, self._kinds[entry.id])).entry is not entry:
                    message = f"the letter '{letter.written}' already stands for '{other.kind.id}'"
                    self._report.error(letter.place, "name-clash", message)
        return letters

    def _layout(self, size: int, layout: Node, letters: dict[str, _SpaceKind]) -> dict[Cell, _SpaceKind]:
        rows, half, ages = layout.written.split(), size // 2, self._declared.symbols.ages
        if len(rows) != size or any(len(row) != size for row in rows):
            self._report.error(layout.place, "bad-layout", f"a layout is {size} lines of {size} letters")
            return {}
        for offset, letter in enumerate(layout.written):
            if letter not in letters and letter != "." and not letter.isspace():
                if not any(entry.broken for entry in self._ruleset.spaces.values()):
                    what = "no kind of space has the letter"
                    self._report.missing(layout.place_of(offset), "bad-layout", what, letter, letters)
                return {}
        return {
            (x - half, half - y): letters[ages.id_for(letter, layout.place, letters)]
            for y, row in enumerate(rows)
            for x, letter in enumerate(row)
            if letter != "."
        }

    def _tiles(self, board: Board, entry: d.Tile, letters: dict[str, _SpaceKind]) -> None:
        half, tiles = board.tile_size // 2, self._declared.kinds[entry.path].members
        layout = self._layout(board.tile_size, entry.layout or Node("", entry.place), letters)
        middles = ((0, half), (half, 0), (0, -half), (-half, 0))
        exits = {at for at in middles if at in layout and (space := layout[at].entry) and space.exit}
        looks: dict[frozenset[tuple[int, int, str]], int] = {}
        turned = [(x, y, of.kind.id) for (x, y), of in layout.items()]
        for turn in range(4):
            looks.setdefault(frozenset(turned), turn)
            turned = [(y, -x, name) for x, y, name in turned]
        make_room(self._declared, entry, len(layout) * len(tiles))
        for tile in tiles:
            assert isinstance(tile, Tile)
            cells = {}
            for (x, y), of in layout.items():
                id = f"{tile.id}.{_column_name(x + half + 1)}{y + half + 1}"
                cells[x, y] = self._space(board, of, id, f"{tile.title} {of.kind.title.lower()}")
                cells[x, y].tile, cells[x, y].is_exit = tile, (x, y) in exits
            self._link(cells)
            tile.spaces, tile.centre, tile.turns = tuple(cells.values()), cells.get((0, 0)), tuple(looks.values())
            tile.edges = tuple(cells.get(middle) for middle in middles)
            tile.exits = tuple(cells[at] if at in exits else None for at in middles)
