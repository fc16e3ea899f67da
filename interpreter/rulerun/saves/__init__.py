"""Saved games: a journal that is written as things happen, and read back to resume or replay."""

from rulerun.saves.folder import SaveInfo, listing, saves_folder
from rulerun.saves.records import SaveError, Seat
from rulerun.saves.replaying import Recording, recording
from rulerun.saves.sittings import Sitting, begin, resume

__all__ = [
    "Recording",
    "SaveError",
    "SaveInfo",
    "Seat",
    "Sitting",
    "begin",
    "listing",
    "recording",
    "resume",
    "saves_folder",
]
