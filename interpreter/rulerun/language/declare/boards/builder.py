"""Declares each board, and has the module for its shape lay it out."""

from __future__ import annotations

from rulerun.engine.things import Board
from rulerun.language.declare import declarations as d
from rulerun.language.declare.boards.grids import build_grid
from rulerun.language.declare.boards.points import build_points
from rulerun.language.declare.boards.space_kinds import SpaceKinds
from rulerun.language.declare.boards.tiles import build_tile
from rulerun.language.declare.boards.tracks import build_tracks
from rulerun.language.declare.context import Declared
from rulerun.language.types import BOARD


def build_boards(kinds: SpaceKinds) -> None:
    declared = kinds.declared
    for entry in declared.sound(declared.ruleset.boards):
        board = Board(entry.id, entry.title, entry.about, entry.look)
        declared.world.boards.append(board)
        declared.name_thing(entry, board, BOARD)
        if entry.grid:
            build_grid(kinds, board, entry, *entry.grid)
        elif entry.points:
            build_points(kinds, board, entry)
        elif entry.tile_size:
            board.shape, board.tile_size = "tiles", entry.tile_size
        else:
            build_tracks(kinds, board, entry)
    _check_homes(kinds)
    _check_seats_in_looks(declared)
    tracks = {track.id: track for board in declared.world.boards for track in board.tracks}
    older = [tracks[id] for board in kinds.older_boards for id in board.tracks if id in tracks]
    for seat in declared.world.seats:
        seat.track = tracks.get(seat.id) or (older[0] if len(set(older)) == 1 else None)
    _build_tiles(kinds)


def _check_homes(kinds: SpaceKinds) -> None:
    """The board and the tracks that each kind of space names must exist."""
    declared, boards = kinds.declared, kinds.declared.ruleset.boards
    for space in kinds.entries:
        named = declared.entry_for(space.board, boards) if space.board else None
        if space.board and not named:
            declared.report.missing(space.board.place, "unknown-name", "there is no board", space.board.written, boards)
        elif not _any_board_is_broken(declared):
            known = [id for board in ([named] if named else boards.values()) for id in board.tracks]
            what = f"'{named.name}' has no track" if named else "there is no track"
            for track in space.tracks:
                if track.written not in known:
                    declared.report.missing(track.place, "unknown-name", what, track.written, known)


def _check_seats_in_looks(declared: Declared) -> None:
    """A bundled board may name a seat that a house rule has done away with, and is then drawn without it."""
    seats = [seat.id for seat in declared.world.seats]
    for board in declared.ruleset.boards.values():
        for seat in board.seats_in_look:
            if seat.written not in seats and not declared.symbols.ages.is_bundled(seat.place):
                declared.report.missing(seat.place, "unknown-name", "there is no seat", seat.written, seats)


def _build_tiles(kinds: SpaceKinds) -> None:
    declared = kinds.declared
    tiled = next((board for board in declared.world.boards if board.shape == "tiles"), None)
    for tile in (one for one in d.members(declared.ruleset.tiles) if one.path in declared.kinds):
        if tiled:
            build_tile(kinds, tiled, tile)
        elif not _any_board_is_broken(declared) and declared.report.whole:
            message = "tiles need a board of them, as in 'boards: {map: {tiles: {size: 3}}}'"
            declared.report.error(tile.place, "bad-layout", message)
            return


def _any_board_is_broken(declared: Declared) -> bool:
    return any(board.broken for board in declared.ruleset.boards.values())
