"""Writes the files of `--csv` and `--report`, without harming what is there or stopping the run."""

from __future__ import annotations

import os
import secrets
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from rulerun.ruleset.diagnostics import UsageError


class OutputFile:
    """Opened before the games are played, so that a bad path costs no time.

    A file that is there is replaced only with `force`, and only by a whole new one. A full disk does not stop the
    games: it shows in `problem`.
    """

    def __init__(self, path: Path, force: bool) -> None:
        self._path, self._kept, self.problem = path, False, ""
        try:
            self._is_stream = path.exists() and not path.is_file()  # a pipe or a device, which cannot be replaced
            self._target = self._draft = path
            if force and not self._is_stream:
                self._target = Path(os.path.realpath(path))
                self._draft = self._target.with_name(f".rulerun-{secrets.token_hex(4)}.part")
            self._file = self._draft.open("w" if self._is_stream else "x", encoding="utf-8", newline="")
        except FileExistsError:
            raise UsageError(f"{path} already exists; choose another name, or replace it with --force") from None
        except OSError as error:
            raise UsageError(f"cannot write {path}: {error.strerror}") from None

    def write(self, text: str) -> None:
        if not self.problem:
            try:
                self._file.write(text)
            except OSError as error:
                self._fail(error)

    def keep(self) -> None:
        try:
            self._file.close()
            if not self.problem and self._draft != self._target:
                self._draft.replace(self._target)
        except OSError as error:
            self._fail(error)
        self._kept = not self.problem

    def close(self) -> None:
        """Takes the file away again, unless it was kept."""
        with suppress(OSError, RuntimeError):  # The second comes from a signal in the midst of a write.
            self._file.close()
        if not self._kept and not self._is_stream:
            with suppress(OSError):
                self._draft.unlink()

    def _fail(self, error: OSError) -> None:
        self.problem = f"Could not write {self._path}: {error.strerror}."


@contextmanager
def removed_if_terminated(outputs: Sequence[OutputFile]) -> Iterator[None]:
    """A request to end, or a closed terminal, still ends the process at once, but leaves no unfinished file."""
    own = os.getpid()

    def end(number: int, frame: object) -> None:
        for output in outputs if os.getpid() == own else ():  # Forked workers inherit this handler.
            output.close()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        os._exit(128 + number)  # The first process of a container outlives that signal.

    asked = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")]
    can_handle = outputs and threading.current_thread() is threading.main_thread()
    handled = [number for number in asked if can_handle and signal.getsignal(number) == signal.SIG_DFL]
    for number in handled:
        signal.signal(number, end)
    try:
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
