"""Builds boards as graphs of spaces, from tracks, grids and the layouts of tiles."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rulerun.engine.things import SIDE_STEPS, Board, Kind, Space, Tile, Track
from rulerun.language.components import declare_kind, enrol, make_room, name_thing, sound
from rulerun.language.names import Names
from rulerun.language.state import look_of, read_has, title_of
from rulerun.language.types import BOARD, TRACK
from rulerun.ruleset.nodes import Node


@dataclass
class SpaceKind:
    kind: Kind
    kinds: frozenset[Kind]
    node: Node
    joins: set[str] = field(default_factory=set)
    has: dict[str, object] = field(default_factory=dict)  # of one place


def _places(node: Node) -> list[tuple[Node, dict[str, Node]]]:
    """Each place in `at`, with its own starting state."""
    if own := node.section("at"):
        return [(Node(place, has.name_place), has.entries) for place, has in own.items()]
    return [(at, {}) for at in node.each("at") if at.value != {}]


def _numbered(title: str, number: int) -> str:
    return f"{title} (space {number})" if title[-1:].isdigit() else f"{title} {number}"


def _column_name(column: int) -> str:
    return (_column_name((column - 1) // 26) if column > 26 else "") + chr(ord("a") + (column - 1) % 26)


class Surveyor:
    """Lays out every board of one ruleset."""

    def __init__(self, names: Names) -> None:
        self.names, self.root = names, names.document.root
        self.sorts: dict[str, SpaceKind] = {}
        for name, node in sound(names, "spaces", self.root.section("spaces")):
            kinds = declare_kind(names, "space", f"spaces.{name}", node)
            self.sorts[name] = SpaceKind(names.world.kinds[-1], kinds, node)
        for sort in self.sorts.values():
            sort.joins = {other.written for other in sort.node.each("joins") if self._sort(other)}
        plain = Kind("(plain)", "Space", of="space")
        self.plain = SpaceKind(plain, frozenset([plain]), Node({}, self.root.place))
        names.world.kinds.append(plain)

    def survey(self, tiles: Iterable[tuple[str, Node, Kind]]) -> None:
        names, entries = self.names, self.root.section("boards")
        for sort in self.sorts.values():
            if (named := sort.node.get("board")) and named.written not in entries:
                names.missing(named.place, "unknown-name", "there is no board", named.written, list(entries))
        tiled: Board | None = None
        for name, node in sound(names, "boards", entries):
            board = Board(name, title_of(name, node), node.text("about"), look_of(node.get("look")))
            names.world.boards.append(board)
            name_thing(names, name, f"boards.{name}", node, board, BOARD)
            if grid := node.get("grid"):
                self._grid(board, node, grid)
            elif size := node.get("tiles"):
                tiled, board.shape, board.tile_size = board, "tiles", size.number("size", 3)
            else:
                self._tracks(board, node)
        tracks = {track.id: track for board in names.world.boards for track in board.tracks}
        for seat in names.world.seats:
            seat.track = tracks.get(seat.id) or (next(iter(tracks.values())) if len(tracks) == 1 else None)
        letters = self._letters()
        for _, node, kind in tiles:
            if tiled:
                self._tiles(tiled, node, kind, letters)
            elif not any(board.broken for board in entries.values()) and names.document.whole:
                names.error(
                    node.name_place,
                    "bad-layout",
                    "tiles need a board of them, as in 'boards: {map: {tiles: {size: 3}}}'",
                )
                return

    def _sort(self, written: Node) -> SpaceKind | None:
        if written.written not in self.root.section("spaces"):
            self.names.missing(
                written.place, "unknown-name", "there is no kind of space", written.written, list(self.sorts)
            )
        return self.sorts.get(written.written)

    def _claims(self, board: Board, node: Node, places: set[str]) -> dict[str, SpaceKind]:
        """The kind of each place of a board, by its number or name."""
        fill = node.get("fill")
        claims = dict.fromkeys(places, (fill and self._sort(fill)) or self.plain)
        claimed: dict[str, Node] = {}
        first = next(name for name, other in self.root.section("boards").items() if not other.get("tiles"))
        for sort in self.sorts.values():
            for at, has in _places(sort.node) if sort.node.text("board", first) == board.id else ():
                if at.written not in places:
                    self.names.error(at.place, "bad-layout", f"'{board.id}' has no space {at.written}")
                elif (other := claimed.setdefault(at.written, at)) is not at:
                    message = f"space {at.written} is already a '{claims[at.written].kind.id}' at {other.place}"
                    self.names.error(at.place, "bad-layout", message)
                else:
                    claims[at.written] = replace(sort, has=read_has(self.names, "space", has))
        return claims

    def _space(self, board: Board, sort: SpaceKind, id: str, title: str) -> Space:
        kind = sort.kind
        space = Space(id, title, kind.about, kind.look, kind=kind, kinds=sort.kinds, board=board, has=sort.has)
        self.names.world.spaces.append(space)
        enrol(space)
        return space

    def _id(self, board: Board, name: str) -> str:
        return name if len(self.root.section("boards")) == 1 else f"{board.id}.{name}"

    def _joined(self, one: Space, other: Space) -> bool:
        first, second = (self.sorts.get(space.kind.id, self.plain) for space in (one, other))
        if not first.node.get("joins") and not second.node.get("joins"):
            return True
        return other.kind.id in first.joins or one.kind.id in second.joins

    def _link(self, cells: dict[tuple[int, int], Space]) -> None:
        for (column, row), space in cells.items():
            space.column, space.row = column, row
            beside = (cells.get((column + across, row + up)) for across, up in SIDE_STEPS)
            space.next_to = tuple(other for other in beside if other and self._joined(space, other))

    def _grid(self, board: Board, node: Node, grid: Node) -> None:
        columns, rows = (range(1, grid.number(key, 1) + 1) for key in ("columns", "rows"))
        cells = {(column, row): f"{_column_name(column)}{row}" for row in rows for column in columns}
        make_room(self.names, node, len(cells))
        claims = self._claims(board, node, set(cells.values()))
        board.cells = {
            cell: self._space(board, claims[name], self._id(board, name), name) for cell, name in cells.items()
        }
        board.spaces = tuple(board.cells.values())
        self._link(board.cells)

    def _tracks(self, board: Board, node: Node) -> None:
        names, entries = self.names, node.section("tracks")
        numbers = {name: range(one.number("first", 1), one.number("last", 1) + 1) for name, one in entries.items()}
        make_room(names, node, sum(map(len, numbers.values())))
        claims = self._claims(board, node, {str(number) for span in numbers.values() for number in span})
        crossings = self._crossings(node, numbers)
        spaces: dict[str, Space] = {}
        for name, one in entries.items():
            track = Track(name, title_of(name, one), one.text("about"), look_of(one.get("look")))
            for number in numbers[name]:
                own = f"{name}.{number}" if len(entries) > 1 else str(number)
                id, sort = self._id(board, crossings.get((name, number), own)), claims[str(number)]
                if id not in spaces:
                    spaces[id] = self._space(board, sort, id, _numbered(sort.kind.title, number))
                    spaces[id].number = number
                track.by_number[number], track.numbers[spaces[id]] = spaces[id], number
            track.spaces = tuple(track.by_number.values())
            for behind, ahead in pairwise(track.spaces):
                behind.next_to += (ahead,) * (ahead not in behind.next_to)
                ahead.next_to += (behind,) * (behind not in ahead.next_to)
            board.tracks += (track,)
            if name not in [seat.id for seat in names.world.seats]:
                name_thing(names, name, f"boards.{board.id}.tracks.{name}", one, track, TRACK)
        board.shape, board.spaces = "tracks", tuple(spaces.values())

    def _crossings(self, node: Node, numbers: dict[str, range]) -> dict[tuple[str, int], str]:
        found: dict[tuple[str, int], str] = {}
        for name, crossing in node.section("crossings").items():
            for track, at in crossing.entries.items():
                number = crossing.number(track)
                if track not in numbers:
                    self.names.missing(at.name_place, "unknown-name", "there is no track", track, list(numbers))
                elif number not in numbers[track] or found.setdefault((track, number), name) != name:
                    self.names.error(at.place, "bad-layout", f"'{track}' has no space {number} that is free to cross")
        return found

    def _letters(self) -> dict[str, SpaceKind]:
        letters: dict[str, SpaceKind] = {}
        for sort in self.sorts.values():
            if (letter := sort.node.get("letter")) and letters.setdefault(letter.written, sort) is not sort:
                message = f"the letter '{letter.written}' already stands for '{letters[letter.written].kind.id}'"
                self.names.error(letter.place, "name-clash", message)
        return letters

    def _layout(self, size: int, layout: Node, letters: dict[str, SpaceKind]) -> dict[tuple[int, int], SpaceKind]:
        rows, half = layout.written.split(), size // 2
        if len(rows) != size or any(len(row) != size for row in rows):
            self.names.error(layout.place, "bad-layout", f"a layout is {size} lines of {size} letters")
            return {}
        for offset, letter in enumerate(layout.written):
            if letter not in letters and letter != "." and not letter.isspace():
                if not any(node.broken for node in self.root.section("spaces").values()):
                    place = layout.place_of(offset)
                    self.names.missing(place, "bad-layout", "no kind of space has the letter", letter, list(letters))
                return {}
        return {
            (x - half, half - y): letters[letter]
            for y, row in enumerate(rows)
            for x, letter in enumerate(row)
            if letter != "."
        }

    def _tiles(self, board: Board, node: Node, kind: Kind, letters: dict[str, SpaceKind]) -> None:
        half = board.tile_size // 2
        layout = self._layout(board.tile_size, node.get("layout") or Node("", node.name_place), letters)
        middles = ((0, half), (half, 0), (0, -half), (-half, 0))
        looks: dict[frozenset[tuple[int, int, str]], int] = {}
        turned = [(x, y, sort.kind.id) for (x, y), sort in layout.items()]
        for turn in range(4):
            looks.setdefault(frozenset(turned), turn)
            turned = [(y, -x, name) for x, y, name in turned]
        make_room(self.names, node, len(layout) * len(kind.members))
        for tile in kind.members:
            assert isinstance(tile, Tile)
            cells = {}
            for (x, y), sort in layout.items():
                id = f"{tile.id}.{_column_name(x + half + 1)}{y + half + 1}"
                cells[x, y] = self._space(board, sort, id, f"{tile.title} {sort.kind.title.lower()}")
                cells[x, y].tile = tile
            self._link(cells)
            tile.spaces, tile.centre, tile.turns = tuple(cells.values()), cells.get((0, 0)), tuple(looks.values())
            tile.edges = tuple(cells.get(middle) for middle in middles)
            tile.exits = tuple(cells[at] if at in cells and layout[at].node.switch("exit") else None for at in middles)
