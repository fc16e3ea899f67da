"""Plays batches on this machine: in this process, or in a pool of processes."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from queue import SimpleQueue

from rulerun.lab.batches import Batch, play_batch
from rulerun.lab.runner import Workers, WorkersLost, uninterrupted
from rulerun.lab.studies import Study

_LOST = "A worker process was ended from outside, perhaps for want of memory. Try fewer --jobs."


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def will_fork() -> bool:
    """Whether workers will start with all that this process has compiled."""
    return multiprocessing.get_context().get_start_method() == "fork"


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield ThisProcess()
        return
    pool = ProcessPool(jobs)
    try:
        yield pool
    finally:
        with uninterrupted():
            pool.close()


class ThisProcess:
    count = 1

    def send(self, study: Study, numbers: range, rows: bool) -> Callable[[], Batch | None]:
        return partial(play_batch, study, numbers, rows)


class ProcessPool:
    """Each worker has a pipe of its own, which ends when the worker does.

    The workers of a `ProcessPoolExecutor` share one, so it waits for ever if one is ended halfway through an answer.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self._workers: dict[multiprocessing.Process, Connection] = {}
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        self._waiters = ThreadPoolExecutor(count)

    def send(self, study: Study, numbers: range, rows: bool) -> Callable[[], Batch | None]:
        try:
            with _sigint_blocked():
                while len(self._workers) < self.count:  # All before the first thread, which a fork would not copy.
                    self._add_worker()
                future = self._waiters.submit(self._play, study, numbers, rows)
        except OSError as error:
            raise WorkersLost(f"Cannot start {self.count} jobs: {error.strerror}. Try fewer --jobs.") from None

        def wait() -> Batch | None:
            try:
                return future.result(timeout=0.2)
            except TimeoutError:
                return None

        return wait

    def close(self) -> None:
        """Does not wait for the batches in play, since a search bot's can take minutes."""
        for process in self._workers:
            process.kill()
        self._waiters.shutdown(cancel_futures=True)
        for process, pipe in self._workers.items():
            process.join()
            pipe.close()

    def _add_worker(self) -> None:
        ours, theirs = multiprocessing.Pipe()
        with theirs:
            process = multiprocessing.Process(target=_work, args=[theirs], daemon=True)
            process.start()
        self._workers[process] = ours
        self._idle.put(ours)

    def _play(self, study: Study, numbers: range, rows: bool) -> Batch:
        pipe = self._idle.get()
        try:
            pipe.send((study, numbers, rows))
            answer: Batch | Exception = pipe.recv()
        except (EOFError, OSError):
            raise WorkersLost(_LOST) from None
        finally:
            self._idle.put(pipe)
        if isinstance(answer, Exception):
            raise answer
        return answer


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """A process started here inherits the blocked Ctrl-C, which covers the time before `_work` runs."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Connection) -> None:
    """Ctrl-C reaches every process on the terminal, but is the parent's to deal with."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A handler of the parent's would have to wait for native code.
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            pipe.send(_answer(*pipe.recv()))


def _answer(study: Study, numbers: range, rows: bool) -> Batch | Exception:
    try:
        return play_batch(study, numbers, rows)
    except Exception as error:
        error.add_note("In a worker:\n" + "".join(traceback.format_tb(error.__traceback__)))  # Pickling drops it.
        return error


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
