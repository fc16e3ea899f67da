"""Saved games: a journal that is written as things happen, and read back to resume or replay."""

from rulerun.saves.autosave import AutosavedGame, begin, resume
from rulerun.saves.folder import SaveInfo, listing, saves_folder
from rulerun.saves.playback import Recording, recording
from rulerun.saves.records import SaveError, SaveInUse, Seat

__all__ = [
    "AutosavedGame",
    "Recording",
    "SaveError",
    "SaveInUse",
    "SaveInfo",
    "Seat",
    "begin",
    "listing",
    "recording",
    "resume",
    "saves_folder",
]
