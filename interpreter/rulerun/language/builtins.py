"""The one table of built-ins. It feeds the type checker, the compiler and the reference page.

A built-in with one parameter can be read as a field: `space.tile` is `tile(space)`. A name that a ruleset defines
comes before a built-in of that name, so adding to this table breaks no ruleset.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from rulerun.engine import asking, boards, lists, tiles, zones
from rulerun.engine.things import ACTIVE, AGAINST, OWNER, TURN, WAY, ZONE
from rulerun.language import tree as t

Sort = Literal["formula", "value", "chance", "action"]


@dataclass(frozen=True)
class Builtin:
    """A "value" can be adjusted, and an "action" takes triggers; "chance" and "action" are not for formulas.

    `how` is a Python template that uses each part once, a function of the engine, or None with `does` in the language.
    """

    signature: str
    about: str
    how: str | Callable[..., object] | None = None
    sort: Sort = "formula"
    does: str = ""
    each: tuple[str, ...] = ()  # the types that T stands for, where that is not any type
    needs: str = ""  # a condition that `can` also tests
    steps: bool = False  # it takes the test of `can step` first
    asks: bool = False
    scans: bool = False  # it passes over its one list, and counts no steps itself

    @property
    def name(self) -> str:
        return self.signature.partition("(")[0]

    def code(self, arguments: Sequence[t.Expr]) -> t.Expr:
        assert self.how is not None
        code = t.Py(self.how, arguments) if isinstance(self.how, str) else t.run(self.how, *arguments)
        return t.Wait(code) if self.asks else code


B = Builtin
_HELD = ("card", "tile")
_SORTED = ("card", "tile", "space", "piece")

TABLE: dict[str, tuple[Builtin, ...]] = {
    "Players and the end": (
        B("players() -> list of player", "Those who are playing, in seat order.", "g.players"),
        B("active() -> player", "The player whose turn it is.", f"S[{ACTIVE}]"),
        B("turn_number() -> number", "Turns begun so far, all players together; 0 during set-up.", f"S[{TURN}]"),
        B("seat_number(who: player) -> number", "1 for the first seat.", "({0}.index + 1)"),
        B("clockwise(who: player) -> list of player", "All players, starting with this one.", lists.clockwise),
        B("others(who: player) -> list of player", "The other players, clockwise from this one's left.", lists.others),
        B("first_player() -> player", "Who takes the first turn.", "g.players[0]", "value"),
        B(
            "next_player(who: player) -> player",
            "Whose turn follows this player's.",
            "g.players[({0}.index + 1) % len(g.players)]",
            "value",
        ),
        B("win(winners: list of player, reason: text = '')", "Ends the game with these winners.", lists.win, "action"),
        B(
            "lose(losers: list of player, reason: text = '')",
            "Ends the game; all the others win.",
            lists.lose,
            "action",
        ),
        B("tie(reason: text = '')", "Ends the game with no winner.", sort="action", does="win([], reason)"),
    ),
    "Numbers, lists and text": (
        B("count(items: list of T) -> number", "How many there are.", "len({0})"),
        B(
            "any(items: list of T) -> switch",
            "Whether any is true, or for other lists whether there is any.",
            "(not not {0})",
        ),
        B("all(items: list of switch) -> switch", "Whether all are true.", "all({0})", scans=True),
        B("sum(numbers: list of number) -> number", "Their total.", "sum({0})", scans=True),
        B(
            "min(numbers: list of number) -> number",
            "The lowest. The list must not be empty.",
            lists.lowest,
            scans=True,
        ),
        B("min(one: number, other: number) -> number", "The lower of two.", lists.lower),
        B(
            "max(numbers: list of number) -> number",
            "The highest. The list must not be empty.",
            lists.highest,
            scans=True,
        ),
        B("max(one: number, other: number) -> number", "The higher of two.", lists.higher),
        B("abs(number: number) -> number", "The number without its sign.", "abs({0})"),
        B("even(number: number) -> switch", "Whether it divides by 2.", "({0} % 2 == 0)"),
        B("first(items: list of T) -> T", "The same as `items[1]`.", lists.item),
        B("last(items: list of T) -> T", "The same as `items[-1]`.", lists.item),
        B("reversed(items: list of T) -> list of T", "The list from back to front.", "{0}[::-1]", scans=True),
        B("distinct(items: list of T) -> list of T", "The list without repeats.", lists.distinct, scans=True),
        B("flatten(lists: list of list of T) -> list of T", "The lists as one.", lists.flatten),
        B(
            "plural(number: number, one: text, many: text = '') -> text",
            "The number with its word: '1 space', '3 spaces'.",
            lists.plural,
        ),
    ),
    "Chance": (
        B(
            "roll(die: die of T) -> T",
            "Rolls it. Several dice are added up.",
            lists.roll,
            "action",
            each=("number", "text"),
        ),
        B("showing(die: die of T) -> list of T", "The faces of its last roll.", "S[{0}.at]"),
        B("pick(items: list of T) -> T", "One at random. The list must not be empty.", lists.pick, "chance"),
        B("shuffled(items: list of T) -> list of T", "The list in a random order.", lists.shuffled, "chance"),
    ),
    "Kinds": (
        B("kind(thing: T) -> kind of T", "What sort of thing it is.", "{0}.kind", each=_SORTED),
        B(
            "every(kind: kind of T) -> list of T",
            "All of a kind or tag. Pieces and spaces count only while they are on a board.",
            boards.every,
        ),
        B("the(kind: kind of T) -> T", "The first of `every(kind)`, or none.", boards.the),
    ),
    "Cards, tiles and zones": (
        B(
            "draw(from: zone of T, to: zone of T) -> T",
            "Moves the top one to another zone, and gives it. An empty zone is refilled, or else gives none.",
            sort="action",
            each=_HELD,
            does="if not any(from): refill(from)\nresult = top(from)\nif result: put(result, to)",
        ),
        B(
            "put(thing: T, to: zone of T)",
            "Puts it on top of a zone, or with none back in the box.",
            zones.put,
            "action",
            each=_HELD,
        ),
        B(
            "bury(thing: T, depth: number)",
            "Slides it under this many others of its zone.",
            zones.bury,
            "action",
            each=_HELD,
        ),
        B("shuffle(zone: zone of T)", "Shuffles it.", zones.shuffle, "action", each=_HELD),
        B(
            "refill(zone: zone of T)",
            "Shuffles the zone that it `refills_from` into it.",
            zones.refill,
            "action",
            each=_HELD,
        ),
        B(
            "show(things: list of T, to: list of player)",
            "Lets them see these until they move or are shuffled.",
            zones.show,
            "action",
            each=_HELD,
        ),
        B(
            "sees(who: player, zone: zone of T) -> switch",
            "Whether the player sees into the zone; at first, its `seen_by`.",
            zones.declared_sight,
            "value",
            each=_HELD,
        ),
        B("top(zone: zone of T) -> T", "The top one, or none. As a list, a zone has it last.", zones.top),
        B("full(zone: zone of T) -> switch", "Whether it holds its `size`.", zones.full),
        B("zone(thing: T) -> zone of T", "Where it is, or none.", f"S[{{0}}.at + {ZONE}]", each=_HELD),
        B(
            "owner(thing: T) -> player",
            "Who holds it, or last held or played it.",
            f"S[{{0}}.at + {OWNER}]",
            each=_HELD,
        ),
        B("owner(zone: zone of T) -> player", "Whose zone it is, or none.", "{0}.owner"),
        B(
            "play(who: player, card: card)",
            "Runs the card's `effect`. It does not move the card.",
            asking.card_effect,
            "action",
            asks=True,
        ),
        B(
            "expire(card: card)",
            "Ends a played card's time in force and resets its state. It does not move the card.",
            asking.expire,
            "action",
        ),
        B(
            "in_force(card: card) -> switch",
            "Whether it has been played and waits for its `until`.",
            f"(not not S[{{0}}.at + {WAY}])",
        ),
        B("against(card: card) -> list of player", "Who it is being played against.", f"S[{{0}}.at + {AGAINST}]"),
        B(
            "works(card: card) -> switch",
            "Whether the card's triggers hold; true unless adjusted.",
            "(not not {0}.id)",
            "value",
        ),
    ),
    "Pieces and spaces": (
        B(
            "move(piece: piece, to: space)",
            "Puts it on a space by any means, or with none off the board.",
            boards.move,
            "action",
        ),
        B(
            "step(piece: piece, from: space, to: space)",
            "Moves it to the next space. `reach` and `path` use only steps that it can make.",
            sort="action",
            does="move(piece, to)",
            needs="can move(piece, to)",
        ),
        B(
            "add(kind: kind of piece, to: space) -> piece",
            "Brings one on from the supply; gives none if that is empty.",
            sort="action",
            does="result = spare(kind)\nif result: move(result, to)",
        ),
        B("spare(kind: kind of piece) -> piece", "One that is off the board, or none.", boards.spare),
        B("land(who: player, space: space)", "Runs the `land` effect of the space's kind.", sort="action"),
        B("space(piece: piece) -> space", "Where it stands, or none.", "S[{0}.at]"),
        B("owner(piece: piece) -> player", "Whose piece it is, or none.", "{0}.owner"),
        B("pieces(space: space) -> list of piece", "What stands on it.", "S[{0}.at]"),
        B("neighbours(space: space) -> list of space", "The spaces one step away.", boards.neighbours),
        B(
            "distance(from: space, to: space) -> number",
            "The fewest steps between them, or 9999 if there is no way.",
            boards.distance,
        ),
        B(
            "connected(from: space) -> list of space",
            "Every space that a way leads to, nearest first.",
            boards.connected,
        ),
        B(
            "reach(piece: piece, steps: number) -> list of space",
            "The other spaces that it can get to within so many steps, nearest first.",
            boards.reach,
            steps=True,
        ),
        B(
            "path(piece: piece, to: space) -> list of space",
            "The steps of a shortest way that it can take; empty if none.",
            boards.path,
            steps=True,
        ),
    ),
    "Tracks and grids": (
        B("track(who: player) -> track", "The track named after the player's seat, or the only one.", "{0}.track"),
        B("number(space: space) -> number", "Its number on its track; at a crossing, on the first.", "{0}.number"),
        B("number(space: space, track: track) -> number", "Its number on this track.", boards.position),
        B(
            "space_at(track: track, number: number) -> space",
            "The space with this number, or none.",
            "{0}.by_number.get({1})",
        ),
        B("space_at(board: board, column: number, row: number) -> space", "The space there, or none.", boards.space_at),
        B("column(space: space) -> number", "Counted eastward: from 1 on a grid.", boards.column),
        B("row(space: space) -> number", "Counted northward: from 1 on a grid.", boards.row),
        B(
            "lines(through: space, length: number) -> list of list of space",
            "Each straight or diagonal run of this length that includes the space.",
            boards.lines,
        ),
    ),
    "Laying tiles": (
        B(
            "placings(tile: tile) -> list of placing",
            "Every place and turn in which it joins an open exit.",
            tiles.placings,
        ),
        B(
            "placings(tile: tile, column: number, row: number) -> list of placing",
            "Its different turns at one place, counted in tiles.",
            tiles.placings_at,
        ),
        B("lay(placing: placing)", "Lays the tile so. `put` takes it up again.", tiles.lay, "action"),
        B("joins(placing: placing) -> list of space", "The exits of other tiles that it would join.", tiles.joins),
        B(
            "clashes(placing: placing) -> number",
            "The sides at which an exit would meet a side without one.",
            tiles.clashes,
        ),
        B("exits_left(placing: placing) -> number", "How many open exits the map would have.", tiles.exits_left),
        B("open_exits() -> list of space", "The exits that face no tile.", tiles.open_exits),
        B("tile(placing: placing) -> tile", "The tile that it is for.", "{0}.tile"),
        B("column(placing: placing) -> number", "Counted in tiles, eastward.", "{0}.column"),
        B("row(placing: placing) -> number", "Counted in tiles, northward.", "{0}.row"),
        B(
            "facing(placing: placing) -> text",
            "The side that the top of its layout faces: north, east, south or west.",
            tiles.facing,
        ),
        B("placing(tile: tile) -> placing", "How it lies, or none.", tiles.placing_of),
        B("tile(space: space) -> tile", "The tile that it is on, or none.", "{0}.tile"),
        B("spaces(tile: tile) -> list of space", "Its spaces.", "{0}.spaces"),
        B("centre(tile: tile) -> space", "Its middle space, or none.", "{0}.centre"),
        B("exits(tile: tile) -> list of space", "Its spaces that can lead to another tile.", tiles.exits),
        B(
            "edge(tile: tile, side: text) -> space",
            "The middle of its north, east, south or west side as it lies.",
            tiles.edge,
        ),
        B("wall(space: space)", "Walls up an exit of a laid tile.", tiles.wall, "action"),
    ),
}

BUILTINS: dict[str, list[Builtin]] = {}
for _group in TABLE.values():
    for _builtin in _group:
        BUILTINS.setdefault(_builtin.name, []).append(_builtin)
