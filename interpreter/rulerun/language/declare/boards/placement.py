"""Works out which kind and title each space of a board has, from `at`, `track`, `fill` and `titles`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulerun.language.declare import declarations as d
from rulerun.language.declare.boards.space_kinds import SpaceKind, SpaceKinds
from rulerun.language.declare.state import read_has
from rulerun.ruleset.diagnostics import meant, nearest
from rulerun.ruleset.nodes import Node

Names = Mapping[str, Sequence[str]]  # each way to write a place, such as `9` or `ring.9`, with the spaces that it means


class Placement:
    """`placed` and `titles` are by the name of a space, and have only those that something singles out."""

    def __init__(self, kinds: SpaceKinds, board: d.Board, names: Names) -> None:
        self._kinds, self._board, self._names, self._report = kinds, board, names, kinds.declared.report
        self._fill = (board.fill and kinds.named(board.fill)) or kinds.plain
        self._track_fills: dict[str, SpaceKind] = {}
        self._taken_at: dict[str, Node] = {}
        self.placed: dict[str, SpaceKind] = {}
        self.titles: dict[str, str] = {}
        for space in sorted(kinds.entries, key=lambda one: one.age == "later"):
            if space.tracks and not space.at:
                self._fill_tracks(space)
            for written, at, has in self._places_of(space):
                if self._report.is_full:  # There may be a fault for each track of each place.
                    break
                self._place(space, written, at, has)
        for written, title in sorted(board.titles.items(), key=lambda one: not one[0].lstrip("-").isdecimal()):
            self.titles |= dict.fromkeys(self._spaces(written, Node(written, title.name_place)), title.written)

    def kind_at(self, name: str, track: str = "") -> SpaceKind:
        return self.placed.get(name) or self._track_fills.get(track) or self._fill

    def put_by_letter(self, name: str, of: SpaceKind) -> None:
        """A layout's letter, which `at` may repeat in order to give that space its own state."""
        other = self.placed.setdefault(name, of)
        if _gives_way(other, of):
            self.placed[name] = of
        elif other.kind is not of.kind and not _gives_way(of, other):
            message = f"space {name} is already a '{of.kind.id}', by its letter in the layout"
            self._report.error(self._taken_at[name].place, "bad-layout", message)

    def _is_home_of(self, space: d.Space) -> bool:
        boards, ages = self._kinds.declared.ruleset.boards, self._kinds.declared.symbols.ages
        if space.board:
            return ages.id_for(space.board.written, space.board.place, boards) == self._board.id
        first = next(other for other in (*self._kinds.older_boards, *boards.values()) if not other.tile_size)
        return bool(space.tracks) or first is self._board

    def _tracks_of(self, space: d.Space) -> list[Node]:
        return [track for track in space.tracks if track.written in self._board.tracks and self._is_home_of(space)]

    def _fill_tracks(self, space: d.Space) -> None:
        of = self._kinds.by_id[space.id]
        for track in self._tracks_of(space):
            if (other := self._track_fills.setdefault(track.written, of)) is not of and not _gives_way(of, other):
                message = f"'{other.kind.id}' already fills the track '{track.written}'; say where this is with 'at'"
                self._report.error(track.place, "bad-layout", message)

    def _places_of(self, space: d.Space) -> Iterator[tuple[str, Node, d.Has | None]]:
        prefixes = dict.fromkeys(f"{track.written}." for track in self._tracks_of(space))
        for prefix in prefixes if space.tracks else [""] * self._is_home_of(space):
            yield from ((prefix + at.written, at, has) for at, has in space.at)

    def _place(self, space: d.Space, written: str, at: Node, has: d.Has | None) -> None:
        of = replace(self._kinds.by_id[space.id], has=read_has(self._kinds.declared, "space", has or {}))
        for name in self._spaces(written, at):
            if (other := self._taken_at.setdefault(name, at)) is at:
                self.placed[name] = of
            elif not _gives_way(of, self.placed[name]):
                message = f"space {at.written} is already a '{self.placed[name].kind.id}' at {other.place}"
                self._report.error(at.place, "bad-layout", message)
                return

    def _spaces(self, written: str, at: Node) -> Sequence[str]:
        if written not in self._names:
            track, _, number = written.rpartition(".")
            near = nearest(written, self._names) if self._board.points and not self._report.is_full else None
            owner = track if track in self._board.tracks else self._board.name
            message = f"'{owner}' has no space {number if owner == track else written}"
            self._report.error(at.place, "bad-layout", message + (meant(written, near) if near else ""))
        return self._names.get(written, ())


def _gives_way(one: SpaceKind, other: SpaceKind) -> bool:
    """A kind that the game gained later leaves a person's own where it is."""
    return bool(one.entry and other.entry and (one.entry.age, other.entry.age) == ("later", "own"))
