"""Saved games: a journal that is written as things happen, and read back to resume or replay."""

from rulerun.saves.autosave import Sitting, begin, resume
from rulerun.saves.folder import SaveInfo, listing, saves_folder
from rulerun.saves.playback import Recording, recording
from rulerun.saves.records import SaveError, Seat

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
