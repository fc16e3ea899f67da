"""Limits how much the files of a ruleset may hold. The limits on single values are in the schema."""

from rulerun.ruleset.diagnostics import Diagnostic, Place

FORMAT = 1
FILE_BYTES = 2_000_000
TOTAL_CHARACTERS = 4_000_000
FILES = 200
FILE_DEPTH = 30
NESTING = 40
VALUES = 100_000
TEXT = 20_000
NUMBER = 10**12
TRACK_SPACES = 2000
GRID_SIDE = 50
LINE_POINTS = 5000  # on all the lines of one board, each counted as often as it is listed
POINT_LINES = 50  # through one point
DECK_CARDS = 1000  # that all suits and ranks together stand for, not counting `copies`
COPIED_VALUES = 50_000  # written out for each card of a deck, and for each entry that a change by tag reaches
COPIED_CHARACTERS = 300_000
TAG_SEARCHES = 200_000  # entries looked through, for all the paths that name a tag
FAULTS = 100


class FatalFault(Exception):
    """A fault after which reading cannot go on."""

    def __init__(self, place: Place, code: str, message: str) -> None:
        super().__init__(message)
        self.diagnostic = Diagnostic(place, code, message)


def too_many_faults(place: Place) -> FatalFault:
    return FatalFault(place, "too-many-faults", f"stopped here after {FAULTS} faults; mend those first")


class Faults:
    """The diagnostics of one stage of reading, which gives up when there are more than anyone would read."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []

    def error(self, place: Place, code: str, message: str) -> None:
        if len(self.found) >= FAULTS:
            raise too_many_faults(place)
        self.found.append(Diagnostic(place, code, message))

    def warn(self, place: Place, code: str, message: str) -> None:
        if len(self.found) < FAULTS // 2:
            self.found.append(Diagnostic(place, code, message, "warning"))
