"""Reads the merged document into typed declarations. No later stage looks anything up by its YAML key."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from typing import Any, TypeVar, cast, get_args

from rulerun.engine.things import Look, SeenBy
from rulerun.language.declare import declarations as d
from rulerun.ruleset.document import Document
from rulerun.ruleset.layouts import rows_of
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import Ages, plain
from rulerun.ruleset.sizes import Size, fill_entry, fill_sizes

E = TypeVar("E", bound=d.Declaration)

_WAY_KEYS = ("when", "targets", "effect", "until")
_RULE_KEYS = {
    *get_args(d.Timing),
    *_WAY_KEYS,
    *("takes", "gives", "is", "do", "land", "against", "while_in", "if", "stage", "may", "label", "prefer", "to"),
    *("played_from", "state", "triggers", "also", "limit"),
}


def read_declarations(document: Document, left_out: Container[str] = ()) -> d.Ruleset:
    """`left_out` are the paths of entries to skip."""
    return _Reader(document.ages, left_out).ruleset(*fill_sizes(document))


def read_entry(document: Document, path: str, node: Node) -> d.Declaration:
    """One entry that the document need not hold, such as one that a house rule removed."""
    reader = _Reader(document.ages, ())
    readers: dict[str, Callable[[str, Node], d.Declaration]] = {
        "options": reader.option,
        "state": reader.state,
        "dice": reader.die,
        "boards": reader.board,
        "spaces": reader.space,
        "tiles": reader.tile,
        "cards": reader.card,
        "pieces": reader.piece,
        "zones": reader.zone,
        "triggers": reader.trigger,
    }
    return readers.get(path.partition(".")[0], reader.routine)(path, fill_entry(document, path, node))


def rule_text(entry: d.Declaration) -> str:
    """The keys that hold an entry's rules, as YAML. Empty if it only declares parameters."""
    kept = {key: inner for key, inner in entry.node.entries.items() if key in _RULE_KEYS}
    return "\n".join(_lines(kept)) if kept.keys() - {"takes", "gives"} else ""


def _lines(entries: dict[str, Node]) -> Iterator[str]:
    for key, node in entries.items():
        if key == "takes":
            yield f"takes: {{{', '.join(f'{name}: {one.written}' for name, one in node.entries.items())}}}"
        elif isinstance(node.value, dict):
            yield f"{key}:"
            yield from (f"  {line}" for line in _lines(node.value))
        elif isinstance(node.value, list):
            yield f"{key}: [{', '.join(item.written for item in node.value)}]"
        elif _needs_block(text := node.written.strip()):
            yield f"{key}: |"
            yield from (f"  {line}".rstrip() for line in text.split("\n"))
        else:
            yield f"{key}: {node.option or text}"


def _needs_block(text: str) -> bool:
    return any(trap in text for trap in ("\n", ": ", " #")) or text.startswith(("[", "{", '"', "'"))


def _look(node: Node | None) -> Look:
    if node is None:
        return Look()
    route = sorted(
        (int(number), float(point.items[0].written), float(point.items[1].written))
        for number, point in node.section("route").items()
    )
    drawn = node.text("symbol"), node.text("colour"), node.text("icon")
    edges = tuple((side, seat.written) for side, seat in node.section("edges").items())
    reserves = tuple(
        (seat, float(point.items[0].written), float(point.items[1].written))
        for seat, point in node.section("reserves").items()
    )
    style, corner = node.text("style"), node.text("corner")
    return Look(*drawn, tuple(route), node.switch("arrow"), node.switch("landmark"), style, corner, edges, reserves)


def _seats_in(look: Node) -> tuple[Node, ...]:
    waiting = (Node(seat, point.name_place) for seat, point in look.section("reserves").items())
    return (*look.section("edges").values(), *waiting)


def _columns_and_rows(grid: Node) -> tuple[int, int]:
    if rows := rows_of(grid.text("layout")):
        return len(rows[0]), len(rows)
    return grid.number("columns", 1), grid.number("rows", 1)


def _column_and_row(point: Node) -> tuple[int, int]:
    """Only a broken board has a point that lacks them."""
    column, row, *_ = (*(one.value for one in point.items if isinstance(one.value, int)), 0, 0)
    return column, row


def _limit(node: Node | None) -> d.Limit | None:
    if node is None:
        return None
    times = {span: node.number(span, 1) for span in ("turn", "round", "game") if node.get(span)}
    return d.Limit(times, node.get("each"), node.name_place)


def _shown(node: Node) -> bool | None:
    return node.switch("shown") if node.get("shown") else None


def _seen_by(node: Node) -> SeenBy:
    return cast(SeenBy, node.text("seen_by", "everyone"))


def _moment(node: Node | None) -> d.Moment | None:
    for timing in get_args(d.Timing) if node and not node.broken else ():
        if node and (target := node.get(timing)):
            return d.Moment(timing, target, node.get("if"), node.text("stage", "add"), node.place)
    return None


class _Reader:
    """One method for each sort of entry, which takes its path and its node."""

    def __init__(self, ages: Ages, left_out: Container[str]) -> None:
        self._ages, self._left_out = ages, left_out

    def ruleset(self, root: Node, sizes: list[Size]) -> d.Ruleset:
        return d.Ruleset(
            title=root.text("name"),
            about=root.text("about"),
            place=root.name_place,
            section_places={key: node.name_place for key, node in root.entries.items()},
            players=self._players(root.get("players") or Node({}, root.place)),
            options=self._all("", root, "options", self.option),
            state=self._groups(root, "state", self.state),
            dice=self._all("", root, "dice", self.die),
            boards=self._all("", root, "boards", self.board),
            spaces=self._all("", root, "spaces", self.space),
            tiles=self._groups(root, "tiles", self.tile),
            cards=self._groups(root, "cards", self.card),
            pieces=self._all("", root, "pieces", self.piece),
            zones=self._all("", root, "zones", self.zone),
            values=self._all("", root, "values", self.routine),
            actions=self._all("", root, "actions", self.routine),
            triggers=self._all("", root, "triggers", self.trigger),
            figures=self._all("", root, "figures", self.formula),
            facts=self._all("", root, "facts", self.formula),
            sizes=tuple(size for size in sizes if size.entry not in self._left_out),
        )

    def _all(self, path: str, node: Node, key: str, read: Callable[[str, Node], E]) -> dict[str, E]:
        prefix = f"{path}.{key}." if path else f"{key}."
        kept = ((id, inner) for id, inner in node.section(key).items() if prefix + id not in self._left_out)
        return {id: read(prefix + id, inner) for id, inner in kept}

    def _groups(self, root: Node, key: str, read: Callable[[str, Node], E]) -> dict[str, d.Group[E]]:
        return {
            name: d.Group(
                **self._entry(f"{key}.{name}", Node({}, group.place, group.key, broken=group.broken)),
                members=self._all(key, root.entries[key], name, read),
            )
            for name, group in root.section(key).items()
        }

    def _entry(self, path: str, node: Node) -> dict[str, Any]:
        id = path.rpartition(".")[2]
        return {
            "name": plain(id),
            "id": id,
            "path": path,
            "place": node.name_place,
            "given_title": node.text("title"),
            "about": node.text("about"),
            "broken": node.broken,
            "age": self._ages.of_entry(plain(path), node.name_place),
            "node": node,
        }

    def _players(self, node: Node) -> d.Players:
        fewest = node.number("min", 1)
        looks = tuple((Node(seat, look.name_place), _look(look)) for seat, look in node.section("looks").items())
        return d.Players(node.name_place, fewest, node.number("max", fewest), tuple(node.each("seats")), looks, node)

    def _range(self, node: Node) -> dict[str, Any]:
        choices = tuple(node.each("choices"))
        return {"default": node.get("default"), "least": node.get("min"), "most": node.get("max"), "choices": choices}

    def option(self, path: str, node: Node) -> d.Option:
        return d.Option(**self._entry(path, node), **self._range(node))

    def state(self, path: str, node: Node) -> d.State:
        return d.State(
            **self._entry(path, node),
            **self._range(node),
            type=node.get("type"),
            seen_by=_seen_by(node),
            shown=_shown(node) is not False,
            look=_look(node.get("look")) if node.get("look") else None,
        )

    def die(self, path: str, node: Node) -> d.Die:
        return d.Die(
            **self._entry(path, node),
            sides=node.number("sides"),
            listed=tuple(node.each("faces")),
            count=node.number("count", 1),
            looks={face: _look(look) for face, look in node.section("looks").items()},
            per_player=bool(node.get("of")),
            copies=node.number("copies", 1) if node.get("copies") else None,
            seen_by=_seen_by(node),
        )

    def _track(self, path: str, node: Node) -> d.Track:
        first, last, loop = node.number("first", 1), node.number("last", 1), node.switch("loop")
        return d.Track(**self._entry(path, node), first=first, last=last, loop=loop, look=_look(node.get("look")))

    def board(self, path: str, node: Node) -> d.Board:
        grid, tiles = node.get("grid"), node.get("tiles")
        return d.Board(
            **self._entry(path, node),
            tracks=self._all(path, node, "tracks", self._track),
            crossings={name: crossing.entries for name, crossing in node.section("crossings").items()},
            grid=_columns_and_rows(grid) if grid else None,
            hexagons=grid is not None and grid.text("cells") == "hexagons",
            layout=grid.get("layout") if grid else None,
            points={name: _column_and_row(point) for name, point in node.section("points").items()},
            lines=tuple(tuple(point.written for point in line.items) for line in node.each("lines")),
            titles=node.section("titles"),
            seats_in_look=_seats_in(look) if (look := node.get("look")) else (),
            tile_size=tiles.number("size", 3) if tiles else 0,
            fill=node.get("fill"),
            look=_look(node.get("look")),
        )

    def _kind(self, path: str, node: Node) -> dict[str, Any]:
        own = {"copies": node.get("copies"), "tags": tuple(node.each("tags")), "has": node.section("has")}
        return self._entry(path, node) | own | {"look": _look(node.get("look"))}

    def space(self, path: str, node: Node) -> d.Space:
        with_state = tuple((Node(place, has.name_place), has.entries) for place, has in node.section("at").items())
        return d.Space(
            **self._kind(path, node),
            at=with_state or tuple((at, None) for at in node.each("at") if at.value != {}),
            board=node.get("board"),
            tracks=tuple(node.each("track")),
            letter=node.get("letter"),
            joins=tuple(node.each("joins")) if node.get("joins") else None,
            exit=node.switch("exit"),
            land=node.get("land"),
        )

    def tile(self, path: str, node: Node) -> d.Tile:
        return d.Tile(**self._kind(path, node), layout=node.get("layout"))

    def piece(self, path: str, node: Node) -> d.Piece:
        return d.Piece(**self._kind(path, node), per_player=bool(node.get("of")))

    def zone(self, path: str, node: Node) -> d.Zone:
        counted = node.section("starts_with")
        named = tuple(Node(name, count.name_place) for name, count in counted.items())
        return d.Zone(
            **self._entry(path, node),
            per_player=bool(node.get("of")),
            holds=node.text("holds"),
            starts_with=named or tuple(one for one in node.each("starts_with") if one.value != {}),
            counts={name: count.value for name, count in counted.items() if isinstance(count.value, int)},
            shuffled=node.switch("shuffled"),
            seen_by=_seen_by(node),
            size=node.number("size") if node.get("size") else None,
            refills_from=node.get("refills_from"),
            look=_look(node.get("look")),
        )

    def routine(self, path: str, node: Node) -> d.Routine:
        body = node.get("is") or node.get("do")
        return d.Routine(
            **self._entry(path, node),
            takes=node.section("takes"),
            gives=node.get("gives"),
            body=body,
            limit=_limit(node.get("limit")),
            phrase=node.text("phrase"),
            shown=_shown(node),
        )

    def formula(self, path: str, node: Node) -> d.Formula:
        return d.Formula(**self._entry(path, node), body=node.get("is"))

    def trigger(self, path: str, node: Node) -> d.Trigger:
        return d.Trigger(
            **self._entry(path, node),
            moment=_moment(node),
            may=node.get("may"),
            label=node.get("label"),
            prefer=node.get("prefer"),
            body=node.get("do") or node.get("to"),
            limit=_limit(node.get("limit")),
            shown=_shown(node),
        )

    def _target(self, path: str, node: Node) -> d.Target:
        choices = node.get("from") or node
        return d.Target(
            **self._entry(path, node), choices=choices, asking=node.get("asking"), prefer=node.get("prefer")
        )

    def _way(self, path: str, node: Node) -> d.Way:
        return d.Way(
            **self._entry(path, node),
            when=_moment(node.get("when")),
            played_from=node.get("played_from"),
            label=node.get("label"),
            prefer=node.get("prefer"),
            targets=self._all(path, node, "targets", self._target),
            against=node.get("against"),
            effect=node.get("effect"),
            until=_moment(node.get("until")),
            triggers=self._all(path, node, "triggers", self.trigger),
            playable=any(node.get(key) for key in _WAY_KEYS),
        )

    def card(self, path: str, node: Node) -> d.Card:
        return d.Card(
            **self._kind(path, node),
            main=self._way(path, node),
            also=self._all(path, node, "also", self._way),
            while_in=node.get("while_in"),
            suit=node.get("suit"),
            rank=node.get("rank"),
            state=self._all(path, node, "state", self.state),
        )
