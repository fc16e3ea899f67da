"""Warns of looks that do not suit their thing."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.language.check.checked import Checked
from rulerun.language.check.warnings.registry import Found, warning
from rulerun.language.declare import declarations as d
from rulerun.language.types import PLAYER
from rulerun.ruleset.messages import listed
from rulerun.ruleset.nodes import Node

_STYLES = {
    **dict.fromkeys(("pile", "spread", "fan", "trick"), "a zone"),
    "sharp": "a track",
    "sheet": "a board of tracks",
    "tint": "a player that a space keeps",
}
_LOOK_KEYS = {"corner": "a card", "edges": "a grid", "reserves": "a board"}


@warning("wrong-look", "This `style`, or this key of a look, is for another sort of thing.")
def looks_that_do_not_suit(checked: Checked) -> Found:
    for look, sorts in _looks(checked):
        style = look.get("style")
        if style and _STYLES[style.written] not in sorts:
            fitting = listed(f"'{name}'" for name, sort in _STYLES.items() if sort in sorts)
            cure = f"; here it can be {fitting}" if fitting else ""
            yield (
                style.place,
                f"the style '{style.written}' does nothing here: it is for {_STYLES[style.written]}{cure}",
            )
        for key, sort in _LOOK_KEYS.items():
            if (found := look.get(key)) and sort not in sorts:
                yield found.name_place, f"'{key}' does nothing here: it is for {sort}"


def _looks(checked: Checked) -> Iterator[tuple[Node, set[str]]]:
    """Each look, with all that its thing is."""
    declared, ruleset = checked.declared, checked.declared.ruleset
    tracks = [track for board in ruleset.boards.values() for track in board.tracks.values()]
    for entry in (*ruleset.entries(), *tracks):
        yield from ((look, set()) for look in entry.node.section("looks").values())
        if look := entry.node.get("look"):
            state = declared.state.get(entry.path) if entry.path.startswith("state.space.") else None
            sorts = {
                "a zone": isinstance(entry, d.Zone),
                "a card": isinstance(entry, d.Card),
                "a track": isinstance(entry, d.Track),
                "a board": isinstance(entry, d.Board),
                "a board of tracks": isinstance(entry, d.Board) and entry.tracks,
                "a grid": isinstance(entry, d.Board) and entry.grid,
                "a player that a space keeps": state and state.type == PLAYER,
            }
            yield look, {sort for sort, is_one in sorts.items() if is_one}
    yield from ((look, set()) for look in ruleset.players.node.section("looks").values())
