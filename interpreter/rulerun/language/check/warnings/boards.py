"""Warns of spaces that no step leads to, and of tiles that fit nowhere."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rulerun.engine.things import Board, Space, Tile
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.check.warnings.flows import builtin, flows_of
from rulerun.language.check.warnings.registry import Found, warning
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Named
from rulerun.ruleset.messages import counted, listed

_WALKING = ("reach", "path", "neighbours", "step")


@warning("unreachable", "No step leads to these spaces, or this tile has no exit and so can never be laid.")
def tiles_that_are_cut_off(checked: Checked) -> Found:
    """A kind of space that no tile leads to is scenery. A tile that a rule names may be laid by that rule."""
    declared = checked.declared
    tiles = {entry: tile for entry in d.members(declared.ruleset.tiles) for tile in _first_copy(checked, entry)}
    reached = {tile: _joined_to(filter(None, tile.exits)) for tile in tiles.values()}
    walked = {space.kind for spaces in reached.values() for space in spaces}
    if not walked:
        return
    named = {one.thing for one in declared.symbols.declared() if isinstance(one, Named) and one.path in checked.used}
    by_exits = any(builtin(call) == "placings" and len(call.arguments) == 1 for call in flows_of(checked).calls)
    exit_letters = [space.letter.written for space in declared.ruleset.spaces.values() if space.exit and space.letter]
    for entry, tile in tiles.items():
        place = entry.layout.name_place if entry.layout else entry.place
        lost = [space for space in tile.spaces if space not in reached[tile] and space.kind in walked]
        if not reached[tile]:
            zone = declared.world.starts_in.get(tile)
            among_others = any(reached[other] and declared.world.starts_in.get(other) is zone for other in reached)
            if by_exits and zone and among_others and tile.kind not in named:
                cure = f"put {listed(exit_letters)} in the middle of a side"
                yield place, f"'{entry.name}' has no exit, so it can never be laid; {cure}"
        elif lost and any(map(checked.calls, _WALKING)):
            what = f"{counted(len(lost), 'space')} of '{entry.name}'"
            yield place, f"nobody can reach {what} from its exits{_how_to_join(checked, lost[0], reached[tile])}"


def _first_copy(checked: Checked, entry: d.Tile) -> list[Tile]:
    return [tile for tile in checked.declared.kinds[entry.path].members[:1] if isinstance(tile, Tile)]


def _how_to_join(checked: Checked, lost: Space, reached: set[Space]) -> str:
    spaces = checked.declared.ruleset.spaces

    def joins(one: str, other: str) -> bool:
        return any(name.written == b for a, b in ((one, other), (other, one)) for name in spaces[a].joins or ())

    near = {space.kind.id for space in reached}
    if lost.kind.id not in near:
        for id, entry in spaces.items():
            if entry.letter and joins(id, lost.kind.id) and any(joins(id, other) for other in near):
                return f"; a '{entry.name}' ({entry.letter.written}) would lead to the '{lost.kind.id}'"
    return "; spaces join side by side, not across a corner"


@warning("unreachable")
def islands(checked: Checked) -> Found:
    """A part is likely meant to lie apart if it is large, has a kind of space of its own, or a rule points at it."""
    for board in checked.declared.world.boards:
        entry = checked.declared.ruleset.boards[board.id]
        drawn = entry.layout or entry.node.get("lines")
        if not drawn or not any(map(checked.calls, _WALKING)):
            continue
        main, *others = sorted(_parts(board), key=len, reverse=True)
        kinds, pointed_at = {space.kind for space in main}, _pointed_at(checked)
        for part in others:
            plain = all(space.kind in kinds and (space.column, space.row) not in pointed_at for space in part)
            if plain and 2 * len(part) < len(main):
                names = [space.id.rpartition(".")[2] for space in board.spaces if space in part]
                shown = listed([*names[:4], f"{len(names) - 4} more"] if len(names) > 5 else names, "and")
                yield drawn.name_place, f"nobody can reach {shown} from the rest of '{entry.name}'"


def _pointed_at(checked: Checked) -> set[tuple[object, ...]]:
    places = (call.arguments[1:] for call in flows_of(checked).calls if builtin(call) == "space_at")
    return {tuple(one.value for one in place if isinstance(one, t.Constant)) for place in places}


def _parts(board: Board) -> Iterator[set[Space]]:
    seen: set[Space] = set()
    for space in board.spaces:
        if space not in seen:
            seen |= (part := _joined_to([space]))
            yield part


def _joined_to(starts: Iterable[Space]) -> set[Space]:
    todo = list(starts)
    found = set(todo)
    for space in todo:
        todo += [other for other in space.next_to if other not in found]
        found.update(space.next_to)
    return found
