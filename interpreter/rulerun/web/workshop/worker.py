"""Calls functions in a process of their own, which is killed and replaced if one takes too long."""

from __future__ import annotations

import faulthandler
import logging
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import BoundedSemaphore, Event, Lock, Thread, Timer
from typing import Any, TypeVar, cast

from rulerun.ruleset.diagnostics import RulerunError
from rulerun.web import limits
from rulerun.web.limits import Refused

T = TypeVar("T")
# The server's folder is full of other people's files, so -P keeps it off the path of imports.
_COMMAND = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
_STARTING_SECONDS = 25
_GRACE_SECONDS = 2
_UNEXPECTED = "rulerun met a fault of its own in this text, and has printed it in the terminal. Your typing is kept."


class Worker:
    """Makes one call at a time. The process starts with the first, and ends when its input does, as with the server."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._turn, self._queue = Lock(), BoundedSemaphore(limits.WAITING_CHECKS)
        self._closed = False

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        # Each caller holds one of the threads that the tables need too.
        if not self._queue.acquire(blocking=False):
            raise Refused("too-fast", "The workshop is busy. Wait a moment and try again.", 429)
        try:
            with self._turn:
                if self._start():
                    # Unpickling the call imports what it needs, which must not count against its time.
                    self._exchange(pickle.dumps((bool, [(function, arguments)])), _STARTING_SECONDS)
                outcome, value = self._exchange(pickle.dumps((function, arguments)), limits.CHECK_SECONDS)
        finally:
            self._queue.release()
        if outcome == "refused":
            raise Refused(*value)
        if outcome == "failed":
            logging.getLogger(__name__).error("In the workshop's worker:\n%s", value)
            raise Refused("failed", _UNEXPECTED, 500)
        return cast(T, value)

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()
        with self._turn:
            self._discard()

    def _exchange(self, call: bytes, seconds: float) -> tuple[str, Any]:
        process, overran = self._process, Event()
        assert process and process.stdin and process.stdout

        def cut_off() -> None:
            overran.set()
            process.kill()

        timer = Timer(seconds, cut_off)
        timer.start()
        try:
            pickle.dump((call, seconds + _GRACE_SECONDS), process.stdin)
            process.stdin.flush()
            return cast(tuple[str, Any], pickle.load(process.stdout))
        except (OSError, EOFError, pickle.UnpicklingError):
            self._discard()
            if overran.is_set():
                why = f"Checking took more than {seconds} seconds, and was stopped. Undo the last change."
                raise Refused("too-slow", why, 503) from None
            raise Refused("interrupted", "Checking was cut short. Try again.", 503) from None
        finally:
            timer.cancel()

    def _start(self) -> bool:
        """Gives whether a new process was needed."""
        if self._closed:
            raise Refused("away", "The server is stopping.", 503)
        if self._process and self._process.poll() is None:
            return False
        self._discard()
        try:
            # In a session of its own it does not hear Ctrl-C, which is the server's to deal with.
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, start_new_session=True)
        except OSError as error:
            raise Refused("not-possible", f"Checking cannot start: {error.strerror}.", 503) from None
        return True

    def _discard(self) -> None:
        if self._process:
            with suppress(OSError), self._process as process:
                process.kill()
            self._process = None


def serve() -> None:
    """The worker's side."""
    calls: SimpleQueue[tuple[bytes, float]] = SimpleQueue()
    Thread(target=_listen, args=[calls], daemon=True).start()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    with open(os.devnull, "w") as nowhere, suppress(OSError, KeyboardInterrupt):
        while True:
            call, seconds = calls.get()
            # This ends the process even if the server has gone while a call keeps `_listen` from the interpreter.
            faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
            reply = _answer(call)
            faulthandler.cancel_dump_traceback_later()
            replies.write(reply)
            replies.flush()
    os._exit(0)


def _listen(calls: SimpleQueue[tuple[bytes, float]]) -> None:
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _answer(call: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(call)
        return pickle.dumps(("done", function(*arguments)))
    except Refused as refusal:
        return pickle.dumps(("refused", (refusal.code, str(refusal), refusal.status)))
    except RulerunError as error:
        return pickle.dumps(("refused", ("not-possible", str(error))))
    except Exception:
        return pickle.dumps(("failed", traceback.format_exc()))
