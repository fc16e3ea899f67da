"""Plays batches on a Dask cluster. Each carries the rules with it, so a worker can join or leave at any time."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version
from time import monotonic, sleep
from typing import Any

from rulerun.lab.batches import Batch, play_batch
from rulerun.lab.runner import Workers, WorkersLost
from rulerun.lab.studies import Study
from rulerun.ruleset.diagnostics import UsageError

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2


@contextmanager
def _without_logs() -> Iterator[None]:
    """Dask and the libraries under it log a traceback for each fault that is put in a sentence here."""
    before = logging.root.manager.disable
    logging.disable()
    try:
        yield
    finally:
        logging.disable(before)


@contextmanager
def cluster_workers(address: str, notify: Callable[[str], None]) -> Iterator[Workers]:
    if not address.strip():
        raise UsageError("--cluster needs the address that `dask scheduler` prints, such as tcp://HOST:8786")
    try:
        import distributed
    except ImportError:
        raise UsageError("--cluster needs Dask; install rulerun with its 'cluster' extra") from None
    with _without_logs(), _connected(distributed.Client, address) as client:
        yield Cluster(client, notify)


def _connected(connect: Any, address: str) -> Any:
    try:
        return connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except ValueError:
        raise UsageError(f"'{address}' is not the address of a Dask scheduler, such as tcp://HOST:8786") from None
    except (OSError, RuntimeError, TypeError):
        raise UsageError(f"no Dask scheduler answers at {address}; start one with `dask scheduler`") from None


class Cluster:
    def __init__(self, client: Any, notify: Callable[[str], None]) -> None:
        self._client, self._notify = client, notify
        self._release = version("rulerun")
        self._count, self._recount_at = -1, 0.0

    @property
    def count(self) -> int:
        if monotonic() >= self._recount_at:
            with _explained():
                count = sum(self._client.nthreads().values())
            if count == 0 != self._count:
                self._notify("The cluster has no workers. Waiting for one; start it with `dask worker ADDRESS`.")
            self._count, self._recount_at = count, monotonic() + RECOUNT_SECONDS
        return self._count + 1  # One spare keeps batches queued behind those in play, which hides the network.

    def send(self, study: Study, numbers: range, rows: bool) -> Callable[[], Batch | None]:
        with _explained():
            future = self._client.submit(
                _play_remotely, self._release, study, numbers, rows, pure=False, priority=-numbers.start
            )

        def wait() -> Batch | None:
            if not future.done():  # A time limit on `result` would also cut short the fetching, on a slow network.
                sleep(0.02)
                return None
            with _explained():
                batch: Batch = future.result()
            return batch

        return wait


def _play_remotely(release: str, study: Study, numbers: range, rows: bool) -> Batch:
    if (here := version("rulerun")) != release:
        raise WorkersLost(f"A worker has rulerun {here}, not {release}. Install one release on all the machines.")
    return play_batch(study, numbers, rows)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except WorkersLost:
        raise
    except (OSError, CancelledError) as error:
        raise WorkersLost("The connection to the cluster's scheduler was lost.") from error
    except Exception as error:  # Dask passes on whatever went wrong on another machine, of any type.
        what = str(error).partition("\n")[0] or type(error).__name__
        advice = "The scheduler and every worker need the same releases of Python, Dask and rulerun as this machine."
        raise WorkersLost(f"The cluster could not play a batch: {what}\n{advice}") from error
