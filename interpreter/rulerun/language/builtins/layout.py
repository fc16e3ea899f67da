"""What the prelude can read of the engine's things and state, which rulesets cannot. T is a thing's item type."""

from __future__ import annotations

from rulerun.engine import search
from rulerun.engine.limits import LARGEST_NUMBER, LONGEST, MOST_CHOSEN, QUESTION_STEPS
from rulerun.engine.things import (
    ACTIVE,
    AGAINST,
    CLEARED,
    FACES,
    HAD_TURN,
    LAID,
    OWNER,
    ROLE,
    ROUND,
    SHOWN,
    SIDES,
    TURN,
    WALLS,
    WAY,
    ZONE,
)

# Fixed when the ruleset is loaded. Each is the attribute of that name in `engine.things` or `engine.program`.
ATTRIBUTES = {
    "player": {
        "index": "number",
        "track": "track",
        "pieces": "list of piece",
        "circles": "list of list of player",
        "others": "list of list of player",
    },
    "die": {"count": "number", "owner": "player", "seen_by": "text", "in_set": "switch"},
    "kind": {"id": "text", "members": "list of T", "fixed": "switch"},
    "zone": {"name": "text", "owner": "player", "seen_by": "text", "capacity": "number", "refills_from": "zone of T"},
    "card": {"kind": "kind of card", "suit": "kind of card", "rank": "number"},
    "piece": {"kind": "kind of piece", "owner": "player"},
    "tile": {
        "kind": "kind of tile",
        "spaces": "list of space",
        "centre": "space",
        "edges": "list of space",
        "exits": "list of space",
        "turns": "list of number",
    },
    "space": {
        "id": "text",
        "kind": "kind of space",
        "board": "board",
        "tile": "tile",
        "number": "number",
        "column": "number",
        "row": "number",
        "next_to": "list of space",
        "is_exit": "switch",
    },
    "track": {"id": "text", "first": "number", "spaces": "list of space", "loop": "switch"},
    "board": {
        "spaces": "list of space",
        "columns": "number",
        "rows": "number",
        "tile_size": "number",
        "hexagons": "switch",
        "lines": "list of list of space",
    },
}
for _attributes in ATTRIBUTES.values():
    _attributes |= {"title": "text", "serial": "number"}
ATTRIBUTES["site"] = {"name": "text", "optional": "switch", "has_else": "switch", "is_target": "switch"}
ATTRIBUTES["site"] |= {"must": "switch", "sealed": "switch", "unasked": "number"}
ATTRIBUTES["offer"] = {"name": "text", "path": "text"}

# Values that the prelude makes, with `new_NAME(...)`, and that never change.
RECORDS = {
    "placing": {"tile": "tile", "column": "number", "row": "number", "turn": "number"},
    "frame": {"action": "text", "arguments": "packed", "offers": "formula of list of opening"},
    "opening": {
        "offer": "offer",
        "card": "card",
        "player": "player",
        "label": "formula of packed",
        "prefer": "formula of number",
        "take": "effect of switch",
    },
    "card_play": {"card": "card", "effect": "effect of nothing", "done": "array of switch"},
}

# The engine's own slots of state, by their owner: the offset and type of each.
_HELD = {"lies_in": (ZONE, "zone of T"), "shown_to": (SHOWN, "list of player"), "holder": (OWNER, "player")}
SLOTS = {
    "game": {
        "turns_begun": (TURN, "number"),
        "on_turn": (ACTIVE, "player"),
        "laid": (LAID, "list of placing"),
        "walls": (WALLS, "list of space"),
        "rounds_begun": (ROUND, "number"),
        "had_a_turn": (HAD_TURN, "list of player"),
        "cleared": (CLEARED, "list of piece"),
    },
    "player": {"out_as": (ROLE, "text")},
    "die": {"faces_up": (FACES, "list of T"), "shown_to": (SHOWN, "list of player")},
    "zone": {"contents": (0, "list of T")},
    "space": {"occupants": (0, "list of piece")},
    "piece": {"stands_on": (0, "space")},
    "tile": _HELD,
    "card": _HELD | {"way": (WAY, "text"), "played_against": (AGAINST, "list of player")},
}

# Kept for a game in progress, outside its state. Those of the turn are put back as they were when a `stop` is caught.
TURN_GLOBALS = {
    "running": "list of frame",  # the actions that `stop` or `during` can name, outermost first
    "being_played": "list of card_play",
    "offers_under_way": "number",
}
STANCE_GLOBALS = {"stance_seat": "player", "stance_offer": "text", "stance_takes": "switch"}  # see `asking.Stance`
GLOBALS = {"seated": "list of player", **STANCE_GLOBALS, **TURN_GLOBALS}

CONSTANTS = {
    "LARGEST_NUMBER": (LARGEST_NUMBER, "number"),
    "LONGEST": (LONGEST, "number"),
    "MOST_CHOSEN": (MOST_CHOSEN, "number"),
    "QUESTION_STEPS": (QUESTION_STEPS, "number"),
    "SIDES": (SIDES, "list of text"),
    **{name: (value, "number") for name, value in vars(search).items() if name.isupper()},
}
