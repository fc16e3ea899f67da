"""Puts the keys of an entry into short plain phrases."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from rulerun.language.declare import declarations as d
from rulerun.rulebook.wording.english import capital, listed, spoken, times
from rulerun.ruleset.merging.decks import DeckCard
from rulerun.ruleset.nodes import Node

_MOMENTS = {"instead": "instead of", "forbid": "rules out", "adjust": "adjusts", "end_of": "the end of"}
_SEEN_BY = {"owner": "seen only by its owner", "nobody": "hidden from everyone"}


def setting(value: object) -> str:
    """The value of an option."""
    return ("off", "on")[value] if isinstance(value, bool) else spoken(str(value))


def sentence(entry: d.Declaration) -> str:
    return " ".join(entry.about.split())


def diagram_of(entry: d.Declaration) -> str:
    return entry.layout.written.strip() if isinstance(entry, d.Tile | d.Board) and entry.layout else ""


def source_of(entry: d.Declaration) -> str:
    return f"{entry.place.source.name}:{entry.place.line}"


def moment(trigger: d.Trigger) -> str:
    when = trigger.moment
    return f"{_MOMENTS.get(when.timing, when.timing)} {when.target.written}" if when else ""


def span(entry: d.Option) -> str:
    """The values that an option or a piece of state can take."""
    if entry.choices:
        return f"one of {_listed(entry.choices)}"
    if entry.least and entry.most:
        return f"from {spoken(entry.least.written)} to {spoken(entry.most.written)}"
    return f"at least {entry.least.written}" if entry.least else f"at most {entry.most.written}" if entry.most else ""


def facts(entry: d.Declaration, aside: Container[str] = ()) -> tuple[str, ...]:
    """`aside` has the paths of state to leave unsaid."""
    return tuple(filter(None, _facts(_without(entry, aside) if isinstance(entry, d.Kind) else entry)))


def printed_on(card: d.Card, aside: Container[str]) -> tuple[str, ...]:
    """The lines of a card's face, such as "Steps: 3"."""
    has = {"suit": card.suit, "rank": card.rank, **_without(card, aside).has}
    lines = [
        f"{capital(spoken(name))}: {_listed(value.items)}" for name, value in has.items() if value and value.written
    ]
    return (*lines, capital(_listed(card.tags))) if card.tags and not isinstance(card.node, DeckCard) else tuple(lines)


def _without(entry: d.Kind, aside: Container[str]) -> d.Kind:
    sort = type(entry).__name__.lower()
    return replace(entry, has={name: one for name, one in entry.has.items() if f"state.{sort}.{name}" not in aside})


def _facts(entry: d.Declaration) -> Iterator[str]:
    match entry:
        case d.State(default=default):
            owner = entry.path.split(".")[1]
            yield f"for each {owner}" if entry.path.startswith("state.") and owner != "game" else ""
            if default and isinstance(default.value, bool):
                yield "from the start" * default.value
            elif default and default.written and owner in ("game", "player"):
                yield f"starts at {default.written}"
            yield from (span(entry), _SEEN_BY.get(entry.seen_by, ""))
        case d.Option():
            yield span(entry)
        case d.Routine(limit=d.Limit() as limit):
            yield _limit(limit, each=limit.each is not None)
        case d.Trigger(limit=d.Limit() as limit):
            yield _limit(limit, each=limit.each is not None or entry.may is not None)
        case d.Die():
            yield _how_many(entry.copies or 1, entry.per_player)
            yield f"{entry.count} dice, added up" if entry.count > 1 else ""
            yield f"{entry.sides} sides" if entry.sides else f"faces {_listed(entry.listed)}"
            yield _SEEN_BY.get(entry.seen_by, "")
        case d.Board():
            yield from _board(entry)
        case d.Zone():
            yield from _zone(entry)
        case d.Space():
            yield from (*_space(entry), *_kind(entry))
        case d.Piece(per_player=True):
            yield from (_how_many(entry.count, each=True), _listed(entry.tags), *_has(entry.has))
        case d.Piece() | d.Tile():
            yield from _kind(entry)
        case d.Card():
            if not isinstance(entry.node, DeckCard):
                yield f"suit {_listed(entry.suit.items)}" if entry.suit else ""
                yield f"rank {_listed(entry.rank.items)}" if entry.rank else ""
            yield from _kind(entry)
            for way in entry.also.values():
                yield f"or {spoken(way.name)}: {sentence(way).removesuffix('.')}" if sentence(way) else ""


def _listed(items: Iterable[Node]) -> str:
    return ", ".join(spoken(item.written) for item in items)


def _how_many(count: int, each: bool) -> str:
    if each:
        return f"{'one' if count == 1 else count} for each player"
    return f"{count} of them" if count > 1 else ""


def _limit(limit: d.Limit, each: bool) -> str:
    spans = (f"{times(str(count))} a {span}" for span, count in limit.times.items())
    return f"at most {' and '.join(spans)}" + (" for each player" if each else "")


def _kind(entry: d.Kind) -> Iterator[str]:
    yield f"{entry.count} copies" if entry.count != 1 else ""
    yield _listed(entry.tags)
    yield from _has(entry.has)


def _has(has: d.Has) -> Iterator[str]:
    return (f"{spoken(name)} {_listed(value.items)}" for name, value in has.items() if value.written)


def _board(entry: d.Board) -> Iterator[str]:
    if entry.grid:
        yield f"a grid of {entry.grid[0]} columns and {entry.grid[1]} rows" + " of hexagons" * entry.hexagons
    if entry.points:
        yield f"{len(entry.points)} points"
        yield f"joined by the lines {', '.join('-'.join(line) for line in entry.lines)}" if entry.lines else ""
    if entry.tile_size:
        yield f"laid during play from tiles of {entry.tile_size} by {entry.tile_size} spaces"
    alike: dict[str, list[str]] = {}
    for track in entry.tracks.values():
        numbers = f"from {track.first} to {track.last}" + " and round again" * track.loop
        alike.setdefault(numbers, []).append(spoken(track.name))
    yield from (f"{', '.join(names)}: {numbers}" for numbers, names in alike.items())
    for crossing in entry.crossings.values():
        if len(shared := {number.written for number in crossing.values()}) == 1:
            yield f"{listed(map(spoken, crossing))} share space {shared.pop()}"
        else:
            yield " = ".join(f"{spoken(track)} {number.written}" for track, number in crossing.items())
    yield from (f"{spoken(place)} is {title.written}" for place, title in entry.titles.items())
    yield f"other spaces are {spoken(entry.fill.written)}" if entry.fill else ""


def _space(entry: d.Space) -> Iterator[str]:
    yield from (f"at {place.written}: {', '.join(_has(has))}" for place, has in entry.at if has is not None)
    if plain := [place for place, has in entry.at if has is None]:
        yield f"at {_listed(plain)}"
    yield f"on {_listed(entry.tracks)}" if entry.tracks else ""
    yield f"{entry.letter.written} in layouts" if entry.letter else ""
    yield f"joins {_listed(entry.joins)}" if entry.joins else ""
    yield "leads to the next tile" if entry.exit else ""


def _zone(entry: d.Zone) -> Iterator[str]:
    yield "one for each player" if entry.per_player else ""
    counted = ", ".join(f"{count} {spoken(name)}" for name, count in entry.counts.items())
    yield f"starts with {counted or _listed(entry.starts_with)}" if entry.starts_with else ""
    yield "shuffled" if entry.shuffled else ""
    yield f"holds at most {entry.size}" if entry.size else ""
    yield _SEEN_BY.get(entry.seen_by, "")
    yield f"refills from {spoken(entry.refills_from.written)}" if entry.refills_from else ""
