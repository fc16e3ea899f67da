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
FAULTS = 100


class FatalFault(Exception):
    """A fault after which reading cannot go on."""

    def __init__(self, place: Place, code: str, message: str) -> None:
        super().__init__(message)
        self.diagnostic = Diagnostic(place, code, message)


class Faults:
    """The diagnostics of one stage of reading, which gives up when there are more than anyone would read."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []

    def error(self, place: Place, code: str, message: str) -> None:
        if len(self.found) >= FAULTS:
            raise FatalFault(place, "too-many-faults", f"stopped here after {FAULTS} faults; mend those first")
        self.found.append(Diagnostic(place, code, message))

    def warn(self, place: Place, code: str, message: str) -> None:
        if len(self.found) < FAULTS // 2:
            self.found.append(Diagnostic(place, code, message, "warning"))
