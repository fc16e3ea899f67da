"""The entries behind "misses a turn" and "takes another turn", which come and go with those steps."""

from __future__ import annotations

import re

from rulerun.authoring.forms.entries import Entries, dotted
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.yaml_edits import Inline, Keys


def _helpers(who: str) -> dict[str, dict[Keys, Json]]:
    """By the name of the action that a step calls."""
    return {
        "miss_next_turn": {
            ("state", "player", "turns_to_miss"): Inline(default=0, min=0),
            ("actions", "miss_next_turn"): {
                "shown": False,
                "phrase": "{who} misses their next turn",
                "takes": Inline(who="player"),
                "do": "who.turns_to_miss += 1",
            },
            ("triggers", "missed_turn"): {
                "about": "A player who has to miss a turn sits it out.",
                "instead": "turn",
                "if": f"{who}.turns_to_miss > 0",
                "do": f'{who}.turns_to_miss -= 1\nsay "{{{who}}} misses this turn."\n',
            },
        },
        "give_extra_turn": {
            ("state", "game", "goes_again"): Inline(default=False, shown=False),
            ("actions", "give_extra_turn"): {
                "shown": False,
                "phrase": "the player on turn takes another turn",
                "do": "goes_again = true",
            },
            ("triggers", "extra_turn"): {
                "about": "A player who has earned another turn takes it at once.",
                "adjust": "next_player",
                "if": "goes_again and not who.out",
                "to": "who",
            },
            ("triggers", "extra_turn_used"): {"before": "turn", "if": "goes_again", "do": "goes_again = false"},
        },
    }


HELPER_PATHS = {path for entries in _helpers("who").values() for path in entries}


def helpers_among(paths: set[str]) -> set[str]:
    """Those of these paths that make up a whole set of helpers."""
    sets = ({dotted(path) for path in entries} for entries in _helpers("who").values())
    return {path for some in sets if some <= paths for path in some}


def keep_helpers(entries: Entries) -> None:
    """Adds them with the first step that needs them, and takes them out, if unchanged, with the last."""
    file = entries.file
    who = next(iter(entries.mapping(("actions", "turn", "takes"))), "who")
    for name, helpers in _helpers(who).items():
        before, now = _mentions(entries.analysis.text, name), _mentions(file.text, name)
        if now > before and not any(entries.node(path) or file.has(path) for path in helpers):
            for path, entry in helpers.items():
                entries.write(path, entry)
        elif now < before and now == _mentions(repr(helpers), name):
            for path in helpers if all(file.get(path) == entry for path, entry in helpers.items()) else ():
                file.delete(path)


def _mentions(text: str, name: str) -> int:
    return len(re.findall(rf"\b{name}\b", text))
