"""Plays batches on this machine: in this process, or in a pool of processes."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial

from rulerun.lab.batches import Batch, play_batch
from rulerun.lab.runner import Workers, WorkersLost, uninterrupted
from rulerun.lab.studies import Study

_MOST_ON_WINDOWS = 61  # the limit of ProcessPoolExecutor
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
    others = set(multiprocessing.active_children())
    pool = ProcessPool(min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs)
    try:
        yield pool
    finally:
        with uninterrupted():
            # A shutdown alone would wait for the batches in play, and a search bot's can take minutes.
            for process in set(multiprocessing.active_children()) - others if pool.awaited else ():
                process.terminate()
            pool.executor.shutdown(wait=not pool.awaited)


class ThisProcess:
    count = 1

    def send(self, study: Study, numbers: range, rows: bool) -> Callable[[], Batch | None]:
        return partial(play_batch, study, numbers, rows)


class ProcessPool:
    def __init__(self, count: int) -> None:
        self.count = count
        self.awaited = 0
        self.executor = ProcessPoolExecutor(count, initializer=_start_worker)

    def send(self, study: Study, numbers: range, rows: bool) -> Callable[[], Batch | None]:
        try:
            with _sigint_blocked():
                future = self.executor.submit(play_batch, study, numbers, rows)
        except BrokenExecutor:
            raise WorkersLost(_LOST) from None
        except OSError as error:
            raise WorkersLost(f"Cannot start {self.count} jobs: {error.strerror}. Try fewer --jobs.") from None
        self.awaited += 1

        def wait() -> Batch | None:
            try:
                batch = future.result(timeout=0.2)
            except TimeoutError:
                return None
            except BrokenExecutor:
                raise WorkersLost(_LOST) from None
            self.awaited -= 1
            return batch

        return wait


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """A process started here inherits the blocked Ctrl-C, which covers the time before `_start_worker` runs."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """Ctrl-C reaches every process on the terminal, but is the parent's to deal with."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A handler of the parent's would have to wait for native code.
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
