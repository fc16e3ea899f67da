"""Checks which keys of one entry go together, after all house rules have been applied."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import Place, suggestion
from rulerun.ruleset.layouts import HOLE, PLAIN, rows_of
from rulerun.ruleset.limits import Faults
from rulerun.ruleset.messages import counted, did_you_mean, listed
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.options import BadValue, allowed_value, coerce_default

GROUPED = ("state", "cards", "tiles")
HOOKS = ("before", "after", "instead", "during", "forbid", "adjust")


class EntryFault(Exception):
    """The first fault of an entry, with the nodes to blame. Without a `place`, it is shown at the first of them."""

    def __init__(self, code: str, message: str, *nodes: Node, place: Place | None = None) -> None:
        super().__init__(message)
        self.code, self.nodes, self.place = code, nodes, place


def entry_depth(path: Sequence[str]) -> int:
    """How many steps of a path name the entry that it falls in."""
    return 1 if path[0] == "players" else 3 if path[0] in GROUPED else 2


def named_entries(root: Node, section: str) -> Iterator[tuple[tuple[str, ...], Node]]:
    """Each entry of a section, with its path."""
    for name, node in root.section(section).items():
        if section in GROUPED:
            yield from (((section, name, member), entry) for member, entry in node.entries.items())
        else:
            yield (section, name), node


def check_structure(root: Node, changed: Mapping[Node, Place], faults: Faults) -> None:
    """`changed` holds each value that a house rule put in and each mapping that it took a key from, with the place."""
    entries = [(path, node) for section in _CHECKS for path, node in named_entries(root, section)]
    if players := root.get("players"):
        entries.insert(0, (("players",), players))
    for path, entry in entries:
        if not entry.broken and (fault := fault_of(path, entry)):
            blamed = next((changed[node] for node in (*fault.nodes, entry) if node in changed), None)
            faults.error(blamed or fault.place or fault.nodes[0].name_place, fault.code, fault.args[0])
            entry.broken = True
    maps = [board for board in root.section("boards").values() if board.get("tiles") and not board.broken]
    for board in maps[1:]:
        message = f"a game has at most one board of tiles, and there is one at {maps[0].name_place}"
        faults.error(board.entries["tiles"].name_place, "clashing-keys", message)
        board.broken = True


def fault_of(path: Sequence[str], entry: Node) -> EntryFault | None:
    try:
        if check := _players if path[0] == "players" else _CHECKS.get(path[0]):
            check(f"'{path[-1]}'", entry)
    except EntryFault as fault:
        return fault
    return None


def _waits_for_option(entry: Node, *keys: str) -> bool:
    """Whether one of these sizes is still the name of an option. `sizes` has the entry checked again."""
    return any((size := entry.get(key)) and isinstance(size.value, str) for key in keys)


def _one_of(name: str, entry: Node, keys: Sequence[str]) -> str:
    found = [key for key in entry.entries if key in keys]
    choices = listed(f"'{key}'" for key in keys)
    if not found:
        raise EntryFault("missing-key", f"{name} needs one of {choices}", entry)
    if len(found) > 1:
        message = f"{name} has both '{found[0]}' and '{found[1]}'; keep one (in `change`, null takes a key away)"
        raise EntryFault("clashing-keys", message, entry.entries[found[1]], entry.entries[found[0]])
    return found[0]


def _needs(name: str, entry: Node, key: str, why: str, beside: str) -> None:
    if key not in entry.entries:
        raise EntryFault("missing-key", f"{name} needs '{key}', {why}", entry, entry.entries[beside])


def _without(entry: Node, keys: Sequence[str], why: str, *causes: Node) -> None:
    for key in keys:
        if node := entry.get(key):
            raise EntryFault("clashing-keys", f"'{key}' {why}", node, *causes)


def _in_order(entry: Node, low: str, high: str) -> None:
    if entry.number(low, -limits.NUMBER) > entry.number(high, limits.NUMBER):
        message = f"'{low}' is {entry.number(low)}, which is more than '{high}', {entry.number(high)}"
        raise EntryFault("out-of-range", message, entry.entries[low], entry.entries[high])


def _distinct(entry: Node, key: str) -> None:
    seen = set()
    for item in entry.each(key):
        if item.value in seen:
            raise EntryFault("duplicate-item", f"'{item.written}' is in '{key}' twice", item)
        seen.add(item.value)


def _looks_fit(entry: Node, known: Sequence[str], what: str, *causes: Node) -> None:
    names = set(known)
    for key, look in entry.section("looks").items():
        if key not in names:
            raise EntryFault(
                "unknown-name", f"there is no {what} '{key}' to have a look" + did_you_mean(key, known), look, *causes
            )


def _players(name: str, players: Node) -> None:
    _in_order(players, "min", "max")
    _distinct(players, "seats")
    most, seats = players.number("max"), players.get("seats")
    if seats and len(seats.items) < most:
        message = f"{most} can play, but 'seats' names only {len(seats.items)}"
        raise EntryFault("too-short", message, seats, players.entries["max"])
    if seats:
        _looks_fit(players, [seat.written for seat in seats.items], "seat", seats)
    else:
        _looks_fit(players, [f"player{number + 1}" for number in range(12)], "seat")


def _default_fits(name: str, entry: Node) -> None:
    default = entry.entries["default"]
    try:
        allowed_value(entry, default)
    except BadValue as error:
        causes = [entry.entries[key] for key in ("min", "max", "choices") if key in entry.entries]
        raise EntryFault(
            "bad-default", f"the default of {name} {error}", default, *causes, place=default.place
        ) from None


def _option(name: str, option: Node) -> None:
    default = option.entries["default"]
    coerce_default(option)
    if isinstance(default.value, str) and not option.get("choices"):
        message = f"the default of {name} must be a whole number, true or false, or a word listed under 'choices'"
        raise EntryFault("bad-default", message, default, place=default.place)
    _state(name, option)


def _state(name: str, state: Node) -> None:
    if not any(key in state.entries for key in ("default", "type", "choices")):
        raise EntryFault("missing-key", f"{name} needs 'default', 'type' or 'choices'", state)
    coerce_default(state)
    _distinct(state, "choices")
    _in_order(state, "min", "max")
    default, choices = state.get("default"), state.get("choices")
    is_number = state.text("type") == "number" or (default and type(default.value) is int)
    if other := choices or (None if is_number else default):
        _without(state, ("min", "max"), f"is for numbers, and {name} is not one", other)
    if default and (choices or type(default.value) is int):
        _default_fits(name, state)


def _die(name: str, die: Node) -> None:
    if _one_of(name, die, ("sides", "faces")) == "sides":
        # Where an option gives the sides, a look may be for a face that only some of its values have.
        if die.get("looks") and not _waits_for_option(die, "sides") and not die.entries["sides"].option:
            _looks_fit(die, [str(face + 1) for face in range(die.number("sides"))], "face", die.entries["sides"])
        return
    faces = die.entries["faces"]
    _looks_fit(die, [face.written for face in faces.items], "face", faces)
    if odd := next((face for face in faces.items if type(face.value) is not type(faces.items[0].value)), None):
        raise EntryFault("bad-value", f"the faces of {name} must be all numbers or all words", odd)
    if isinstance(faces.items[0].value, str):
        _without(die, ("count",), f"adds up numbered dice, and the faces of {name} are words", faces)


def _board(name: str, board: Node) -> None:
    form = _one_of(name, board, ("tracks", "grid", "points", "tiles"))
    shape = board.entries[form]
    if form != "tracks":
        _without(board, ("crossings",), f"joins tracks, and {name} has none", shape)
    elif not shape.entries:
        raise EntryFault("too-short", f"{name} needs at least one track", shape)
    if form == "points":
        _points(name, board)
    else:
        _without(board, ("lines",), f"joins points, and {name} has none", shape)
    if form == "grid":
        _grid(shape)
    if form == "tiles":
        _without(board, ("titles",), "is for spaces that have a fixed place; give the tile or the kind a title", shape)
    if form == "tiles" and not _waits_for_option(shape, "size") and shape.number("size") % 2 == 0:
        raise EntryFault("bad-value", "'size' must be odd, so that each side has a middle", shape.entries["size"])
    for track in board.section("tracks").values():
        first, last = track.number("first", 1), track.number("last")
        if not _waits_for_option(track, "first", "last") and not 0 <= last - first < limits.TRACK_SPACES:
            message = f"a track has from 1 to {limits.TRACK_SPACES:,} spaces, so it cannot run from {first} to {last}"
            raise EntryFault("out-of-range", message, track.entries["last"], *track.entries.values())
    for key, crossing in board.section("crossings").items():
        if len(crossing.entries) < 2:
            raise EntryFault("too-short", f"the crossing '{key}' needs at least two tracks", crossing)


def _grid(grid: Node) -> None:
    if (layout := grid.get("layout")) is None:
        if missing := [f"'{key}'" for key in ("columns", "rows") if key not in grid.entries]:
            tail = ", or a 'layout'" if len(missing) > 1 else ""
            raise EntryFault("missing-key", f"'grid' needs {listed(missing, 'and')}{tail}", grid)
        return
    why = "does not go with 'layout', which shows the size (in `change`, null takes a key away)"
    _without(grid, ("columns", "rows"), why, layout)
    rows = rows_of(layout.written)
    if not "".join(rows).strip(HOLE):
        raise EntryFault("bad-layout", f"this layout has no space; write {PLAIN} for a plain one", layout)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            message = f"row {number} from the top has {counted(len(row), 'letter')}, but the first has {len(rows[0])}"
            raise EntryFault("bad-layout", f"{message}; write {HOLE} where there is no space", layout)
    if max(len(rows), len(rows[0])) > limits.GRID_SIDE:
        raise EntryFault("out-of-range", f"a grid has at most {limits.GRID_SIDE} columns and as many rows", layout)


def _points(name: str, board: Node) -> None:
    points = board.entries["points"]
    if not points.entries:
        raise EntryFault("too-short", f"{name} needs at least one point", points)
    taken: dict[tuple[str, ...], str] = {}
    for key, point in points.entries.items():
        if (other := taken.setdefault(tuple(one.written for one in point.items), key)) != key:
            raise EntryFault("bad-layout", f"'{key}' is in the same place as '{other}'", point, points.entries[other])
    if sum(len(line.items) for line in board.each("lines")) > limits.LINE_POINTS:
        message = f"the lines of a board may list at most {limits.LINE_POINTS:,} points in all"
        raise EntryFault("too-large", message, board.entries["lines"])
    lines_through = Counter[str]()
    for line in board.each("lines"):
        names = [point.written for point in line.items]
        is_ring = len(names) > 3 and names[0] == names[-1]
        seen = set()
        for point in line.items[: -1 if is_ring else None]:
            if point.written not in points.entries:
                message = f"a line goes through '{point.written}', and there is no such point"
                raise EntryFault("unknown-name", message + suggestion(point.written, points.entries), point, points)
            if point.written in seen:
                message = f"'{point.written}' is on this line twice; only a ring may end where it starts"
                raise EntryFault("duplicate-item", message, point)
            seen.add(point.written)
            lines_through[point.written] += 1
            if lines_through[point.written] > limits.POINT_LINES:
                message = f"at most {limits.POINT_LINES} lines may go through a point, and '{point.written}' has more"
                raise EntryFault("too-large", message, point)


def _limit(name: str, rule: Node) -> None:
    if (limit := rule.get("limit")) and not limit.entries.keys() - {"each"}:
        message = f"the 'limit' of {name} needs 'turn', 'round' or 'game', as in `limit: {{turn: 1}}`"
        raise EntryFault("missing-key", message, limit)


def _trigger(name: str, trigger: Node) -> None:
    hook = _one_of(name, trigger, HOOKS)
    cause = trigger.entries[hook]
    if hook == "adjust":
        _without(trigger, ("do",), "does not go with 'adjust'; give the new value under 'to'", cause)
        _needs(name, trigger, "to", "the new value", hook)
    elif hook == "forbid":
        _without(trigger, ("do", "to"), "does not go with 'forbid', which only rules an action out", cause)
    else:
        _without(trigger, ("to",), f"goes with 'adjust'; with '{hook}', say what happens under 'do'", cause)
        _needs(name, trigger, "do", "which says what happens", hook)
    if hook in ("adjust", "forbid"):
        _without(trigger, ("may",), f"does not go with '{hook}', which never asks anyone", cause)
        _without(trigger, ("limit",), f"does not go with '{hook}', which holds whenever its 'if' is true", cause)
    _limit(name, trigger)
    if hook == "during":
        _needs(name, trigger, "may", "the player who gets the offer", hook)
    if not trigger.get("may"):
        _without(trigger, ("label", "prefer"), "belongs to an offer, so it needs 'may' beside it", trigger)


def _way(card: Node) -> None:
    if when := card.get("when"):
        _one_of("'when'", when, ("before", "instead", "after", "during"))
    if until := card.get("until"):
        _one_of("'until'", until, ("before", "after", "end_of"))
    for key, trigger in card.section("triggers").items():
        _trigger(f"'{key}'", trigger)


def _card(name: str, card: Node) -> None:
    for way in (card, *card.section("also").values()):
        _way(way)
    for key, state in card.section("state").items():
        _state(f"'{key}'", state)


_CHECKS: dict[str, Callable[[str, Node], None]] = {
    "options": _option,
    "state": _state,
    "dice": _die,
    "boards": _board,
    "cards": _card,
    "actions": _limit,
    "triggers": _trigger,
}
