"""Puts the keys of an entry into short plain phrases, and its rules into their exact text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from rulerun.ruleset.nodes import Node

_MOMENTS = {
    "before": "before",
    "instead": "instead of",
    "after": "after",
    "during": "during",
    "forbid": "rules out",
    "adjust": "adjusts",
    "end_of": "the end of",
}
_RULE_KEYS = ("takes", "gives", "is", "do", "land", "when", "targets", "against", "effect", "until", "while_in")
_TEXT_KEYS = {
    *_RULE_KEYS,
    *_MOMENTS,
    "if",
    "stage",
    "may",
    "label",
    "prefer",
    "to",
    "played_from",
    "state",
    "triggers",
    "also",
}
_SEEN_BY = {"owner": "seen only by its owner", "nobody": "seen by nobody"}


def spoken(name: str) -> str:
    return name.replace("_", " ")


def title_of(name: str, node: Node) -> str:
    return node.text("title") or spoken(name)[:1].upper() + spoken(name)[1:]


def sentence(node: Node) -> str:
    return " ".join(node.text("about").split())


def moment(node: Node) -> str:
    return next((f"{words} {node.text(key)}" for key, words in _MOMENTS.items() if node.get(key)), "")


def span(node: Node) -> str:
    """The values that an option or a piece of state can take."""
    if node.get("choices"):
        return f"one of {_listed(node.each('choices'))}"
    if node.get("min") and node.get("max"):
        return f"from {node.text('min')} to {node.text('max')}"
    return next(
        (f"{word} {node.text(key)}" for key, word in (("min", "at least"), ("max", "at most")) if node.get(key)), ""
    )


def facts(section: str, node: Node) -> tuple[str, ...]:
    return tuple(filter(None, _FACTS[section](node))) if section in _FACTS else ()


def exact_text(node: Node) -> str:
    """The keys that hold an entry's rules, as they would be written. Empty if it only declares parameters."""
    kept = {key: inner for key, inner in node.entries.items() if key in _TEXT_KEYS}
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
            yield f"{key}: {text}"


def _needs_block(text: str) -> bool:
    return any(trap in text for trap in ("\n", ": ", " #")) or text.startswith(("[", "{", '"', "'"))


def _listed(items: Iterable[Node]) -> str:
    return ", ".join(spoken(item.written) for item in items)


def _sorted_thing(node: Node) -> Iterator[str]:
    if (copies := node.number("copies", 1)) != 1:
        yield f"{copies} copies"
    yield _listed(node.each("tags"))
    yield from _has(node.section("has"))


def _has(entries: dict[str, Node]) -> Iterator[str]:
    return (f"{spoken(name)} {_listed(value.items)}" for name, value in entries.items())


def _state(node: Node) -> Iterator[str]:
    yield f"starts at {node.text('default')}" if node.text("default") else ""
    yield span(node)
    yield _SEEN_BY.get(node.text("seen_by"), "")


def _die(node: Node) -> Iterator[str]:
    yield f"{node.number('count')} dice, added up" if node.number("count", 1) > 1 else ""
    yield f"{node.number('sides')} sides" if node.get("sides") else f"faces {_listed(node.each('faces'))}"


def _board(node: Node) -> Iterator[str]:
    if grid := node.get("grid"):
        yield f"a grid of {grid.text('columns')} columns and {grid.text('rows')} rows"
    if tiles := node.get("tiles"):
        yield f"laid during play from tiles of {tiles.text('size')} by {tiles.text('size')} spaces"
    alike: dict[str, list[str]] = {}
    for name, track in node.section("tracks").items():
        alike.setdefault(f"from {track.number('first', 1)} to {track.text('last')}", []).append(spoken(name))
    yield from (f"{', '.join(names)}: {numbers}" for numbers, names in alike.items())
    for crossing in node.section("crossings").values():
        yield " = ".join(f"{spoken(track)} {number.written}" for track, number in crossing.entries.items())
    yield f"other spaces are {spoken(node.text('fill'))}" if node.get("fill") else ""


def _space(node: Node) -> Iterator[str]:
    if isinstance((at := node.get("at")) and at.value, dict):
        yield from (f"at {place}: {', '.join(_has(has.entries))}" for place, has in node.section("at").items())
    elif node.each("at"):
        yield f"at {_listed(node.each('at'))}"
    yield f"{node.text('letter')} on tiles" if node.get("letter") else ""
    yield f"joins {_listed(node.each('joins'))}" if node.each("joins") else ""
    yield "leads to the next tile" if node.switch("exit") else ""
    yield from _sorted_thing(node)


def _owned(node: Node) -> Iterator[str]:
    yield "one for each player" if node.get("of") else ""
    yield from _sorted_thing(node)


def _zone(node: Node) -> Iterator[str]:
    yield from _owned(node)
    yield f"starts with {_listed(node.each('starts_with'))}" if node.each("starts_with") else ""
    yield "shuffled" if node.switch("shuffled") else ""
    yield f"holds at most {node.text('size')}" if node.get("size") else ""
    yield _SEEN_BY.get(node.text("seen_by"), "")
    yield f"refills from {spoken(node.text('refills_from'))}" if node.get("refills_from") else ""


def _card(node: Node) -> Iterator[str]:
    yield from _sorted_thing(node)
    for name, way in node.section("also").items():
        yield f"or {spoken(name)}" + (f": {sentence(way).removesuffix('.')}" if sentence(way) else "")


_FACTS: dict[str, Callable[[Node], Iterable[str]]] = {
    "options": lambda node: [span(node)],
    "state": _state,
    "dice": _die,
    "boards": _board,
    "spaces": _space,
    "tiles": _sorted_thing,
    "pieces": _owned,
    "zones": _zone,
    "cards": _card,
}
