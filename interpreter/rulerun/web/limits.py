"""Limits the size and rate of what clients send, and words the reply that refuses it."""

from __future__ import annotations

from time import monotonic

from rulerun.ruleset.diagnostics import RulerunError

TABLES = 64
SOCKETS = 512
SCREENS_AT_A_TABLE = 24
MESSAGE_BYTES = 4_096
SOCKET_BYTES = 65_536  # a message beyond this is not read at all, and its socket is closed
REQUEST_BYTES = 16_384
MESSAGE_RATE, MESSAGE_BURST = 30, 60
REQUEST_RATE, REQUEST_BURST = 20, 200
UNSENT_MESSAGES = 1_000
REQUEST_SECONDS = 10  # for a whole request to arrive
HELLO_SECONDS = 10
IDLE_SECONDS = 60
BEAT_SECONDS = 1.0
SILENT_BEATS, LOST_BEATS = 2, 5  # unanswered in a row, before a race waits for a screen, and before it has left
NAME_LETTERS = 24
LOCAL_FILES = 200
LISTED_SAVES = 100
LOG_LINES = 300
DRAFT_CHARACTERS = 200_000
WORKSHOP_BYTES = 1_500_000  # of a request, which has room for the longest draft however it is encoded
WORKSHOP_RATE, WORKSHOP_BURST = 40, 200
CHECK_SECONDS = 10
WAITING_CHECKS = 8
FILE_NAME_BYTES = 120


class Refused(RulerunError):
    """A request or a message that changes nothing. `status` is for HTTP."""

    def __init__(self, code: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.code, self.status = code, status

    def reply(self) -> dict[str, str]:
        return {"type": "refused", "code": self.code, "message": str(self)}


class RateLimiter:
    """A token bucket: `burst` at once, and `rate` a second after that."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._then = burst, monotonic()

    def spend(self) -> None:
        now = monotonic()
        self._left, self._then = min(self._burst, self._left + (now - self._then) * self._rate), now
        if self._left < 1:
            raise Refused("too-fast", "That was too much at once. Wait a moment and try again.", 429)
        self._left -= 1
