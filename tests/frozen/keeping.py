"""What freezing a release and testing it have in common."""

import json
import os
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch

from rulerun import data

PARENT = Path(os.environ.get("RULERUN_FROZEN", Path(__file__).parent)).resolve()
FOLDERS = sorted(path.parent for path in PARENT.glob("*/names.txt"))  # the oldest first


def lines(folder, name):
    return (folder / name).read_text(encoding="utf-8").splitlines()


class Written:
    """What a save says, read with no help from rulerun."""

    def __init__(self, path):
        header, *records = map(json.loads, path.read_text(encoding="utf-8").splitlines())
        self.title, self.seats = header["title"], header["seats"]
        self.result = records[-1].get("result")
        self.turn = [one["turn"] for one in records if "turn" in one][-1]
        self.first_line = next(one["line"] for one in records if one.get("line"))


@contextmanager
def bundled_from(folder):
    """Makes bundled names lead to the frozen copies, which can thus stay just as they were written."""
    with patch.object(data, "RULESETS", folder / "rulesets"), patch.object(data, "EXAMPLES", folder / "examples"):
        yield


def standing(game):
    """Where a game stands, in terms that no change of wording or of the order of answers can alter."""
    view, result = game.view(), game.result
    owners = {"table": view, **{seat: game.view(seat).players[index] for index, seat in enumerate(game.seats)}}
    return {
        "turn": game.turn,
        "result": result and {"winners": list(result.winners), "reason": result.reason, "scores": result.scores},
        "asked": {seat: sorted(choice.id for choice in one.choices) for seat, one in game.pending.items()},
        "numbers": {
            f"{name}.{field.name}": field.value
            for name, owner in owners.items()
            for field in owner.fields
            if isinstance(field.value, int)
        },
        "zones": {
            zone.id: [zone.count, *(card.id for card in zone.cards)] for one in owners.values() for zone in one.zones
        },
        "pieces": {piece.id: piece.space for piece in view.pieces if piece.seat},
    }


def log_digest(entries):
    return sha256("\n".join(entry.text for entry in entries).encode()).hexdigest()


def give(game, answers):
    """Each is `SEAT ANSWER`, or `hurry` for a race, or a list of a seat and what it chooses at one go."""
    for answer in answers:
        seat, choice = (answer[0], answer[1:]) if isinstance(answer, list) else answer.partition(" ")[::2]
        game.answer(seat, choice) if choice else game.hurry()
    return game
