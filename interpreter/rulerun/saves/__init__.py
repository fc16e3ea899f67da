"""Saved games: a journal that is written as things happen, and read back to resume or replay."""

from rulerun.saves.autosave import AutosavedGame, begin, resume
from rulerun.saves.folder import SaveInfo, listing, saves_folder
from rulerun.saves.playback import Recording, recording
from rulerun.saves.records import SaveError, Seat

__all__ = [
    "AutosavedGame",
    "Recording",
    "SaveError",
    "SaveInfo",
    "Seat",
    "begin",
    "listing",
    "recording",
    "resume",
    "saves_folder",
]
