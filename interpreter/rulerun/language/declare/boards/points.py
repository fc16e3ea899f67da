"""Lays out a board of named points, joined by lines."""

from __future__ import annotations

from itertools import pairwise

from rulerun.engine.things import Board, Space
from rulerun.language.declare import declarations as d
from rulerun.language.declare.boards.placement import Placement
from rulerun.language.declare.boards.space_kinds import SpaceKinds
from rulerun.language.declare.kinds import make_room


def build_points(kinds: SpaceKinds, board: Board, entry: d.Board) -> None:
    make_room(kinds.declared, entry, len(entry.points))
    placement = Placement(kinds, entry, {name: [name] for name in entry.points})
    spaces: dict[str, Space] = {}
    for name, (column, row) in entry.points.items():
        title = placement.titles.get(name, name if name[-1].isdigit() else d.title_of(name))
        space = spaces[name] = kinds.new_space(board, placement.kind_at(name), kinds.id_on(board, name), title)
        space.column, space.row = column, row
    board.shape, board.spaces = "points", tuple(spaces.values())
    board.lines = tuple(tuple(spaces[name] for name in line) for line in entry.lines)
    for line in board.lines:
        for one, other in pairwise(line):
            if other not in one.next_to and kinds.joined(one, other):
                one.next_to, other.next_to = (*one.next_to, other), (*other.next_to, one)
