"""Lays out a board of numbered tracks, which may cross and loop."""

from __future__ import annotations

from itertools import pairwise

from rulerun.engine.things import Board, Space, Track
from rulerun.language.declare import declarations as d
from rulerun.language.declare.boards.placement import Names, Placement
from rulerun.language.declare.boards.space_kinds import SpaceKinds
from rulerun.language.declare.kinds import make_room
from rulerun.language.declare.report import Report
from rulerun.language.types import TRACK

Spot = tuple[str, int]  # a track, and a number on it


def build_tracks(kinds: SpaceKinds, board: Board, entry: d.Board) -> None:
    declared = kinds.declared
    numbers = {id: range(track.first, track.last + 1) for id, track in entry.tracks.items()}
    make_room(declared, entry, sum(map(len, numbers.values())))
    crossings = _crossings(declared.report, entry, numbers)
    names = {
        (id, number): crossings.get((id, number), f"{id}.{number}" if len(numbers) > 1 else str(number))
        for id, span in numbers.items()
        for number in span
    }
    placement, spaces = Placement(kinds, entry, _ways_to_write(names)), dict[str, Space]()
    for (id, number), name in names.items():
        if name not in spaces:
            title = _title(entry, placement, name, id, number)
            spaces[name] = kinds.new_space(board, placement.kind_at(name, id), kinds.id_on(board, name), title)
            spaces[name].number = number
    for id, one in entry.tracks.items():
        along = tuple(spaces[names[id, number]] for number in numbers[id])
        track = Track(id, one.title, one.about, one.look, spaces=along, first=one.first, loop=one.loop)
        for behind, ahead in pairwise(along + along[:1] if one.loop and len(along) > 2 else along):
            behind.next_to += (ahead,) * (ahead not in behind.next_to)
            ahead.next_to += (behind,) * (behind not in ahead.next_to)
        board.tracks += (track,)
        if id not in [seat.id for seat in declared.world.seats]:
            declared.name_thing(one, track, TRACK)
    board.shape, board.spaces = "tracks", tuple(spaces.values())


def _ways_to_write(names: dict[Spot, str]) -> Names:
    """A bare number means that space of every track, but a crossing has only the number of its first track."""
    ways: dict[str, list[str]] = {}
    by_number: dict[str, list[str]] = {}
    for (id, number), name in names.items():
        by_number.setdefault(str(number), []).extend([] if name in ways else [name])
        ways[f"{id}.{number}"] = ways[name] = [name]
    return ways | by_number


def _title(board: d.Board, placement: Placement, name: str, track: str, number: int) -> str:
    if name in placement.titles:
        return placement.titles[name]
    title = placement.kind_at(name, track).kind.title
    if name not in placement.placed:
        title = board.tracks[track].given_title or title
    elif board.look.style == "sheet":
        return title
    return f"{title} (space {number})" if title[-1:].isdigit() else f"{title} {number}"


def _crossings(report: Report, entry: d.Board, numbers: dict[str, range]) -> dict[Spot, str]:
    found: dict[Spot, str] = {}
    for name, crossing in entry.crossings.items():
        for track, at in crossing.items():
            number = at.value if isinstance(at.value, int) else 0
            if track not in numbers:
                report.missing(at.name_place, "unknown-name", "there is no track", track, numbers)
            elif number not in numbers[track] or found.setdefault((track, number), name) != name:
                report.error(at.place, "bad-layout", f"'{track}' has no space {number} that is free to cross")
    return found
