"""Cuts a study into batches, hands them to workers, and adds up what comes back in the order of the games."""

from __future__ import annotations

import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from rulerun.lab.batches import Batch, PlayedGame
from rulerun.lab.studies import Study
from rulerun.lab.tallies import Tally
from rulerun.ruleset.diagnostics import RulerunError

BATCH_SECONDS = 0.25  # long enough to dwarf the cost of sending it, short enough for the progress bar and Ctrl-C
MOST_IN_BATCH = 20_000  # games, of all variants together
BATCHES_PER_WORKER = 4  # in flight, so that one slow batch does not leave the other workers idle


class WorkersLost(RulerunError):
    """The workers cannot play on, through no fault of the rules."""


class Workers(Protocol):
    @property
    def count(self) -> int:
        """How many batches can be played at once, just now."""

    def send(self, study: Study, numbers: range, rows: bool) -> Callable[[], Batch | None]:
        """Gives a function that waits a moment for the batch, and gives None if it is not ready by then."""


@dataclass
class Run:
    """The first `tally.games` games of a study. That is all of them, unless it was interrupted or met a fault."""

    study: Study
    tally: Tally
    fault: str = ""
    workers_lost: bool = False

    @property
    def complete(self) -> bool:
        return self.tally.games == self.study.games


def run_study(
    study: Study,
    workers: Workers,
    progress: Callable[[int], None] = lambda games: None,
    rows: Callable[[range, list[list[PlayedGame]]], None] | None = None,
    look: Callable[[Run], None] = lambda run: None,
) -> Run:
    """`look` is shown the run as it stands after each batch."""
    run = Run(study, Tally.empty(len(study.variants), len(study.pairs)))
    tally, sent, seconds = run.tally, 0, 0.0
    in_flight: deque[Callable[[], Batch | None]] = deque()
    try:
        while tally.games < study.games and not run.fault:
            count = max(1, workers.count)
            while sent < study.games and len(in_flight) < (BATCHES_PER_WORKER * count if count > 1 else 1):
                numbers = range(sent, sent + _size(study, study.games - sent, count, tally.games, seconds))
                with uninterrupted():
                    in_flight.append(workers.send(study, numbers, rows is not None))
                sent = numbers.stop
            if batch := in_flight[0]():
                in_flight.popleft()
                with uninterrupted():
                    tally.add(batch.tally)
                    if rows:
                        rows(range(tally.games - batch.tally.games, tally.games), batch.rows)
                    seconds, run.fault = seconds + batch.seconds, batch.fault
                look(run)
            progress(tally.games)
    except KeyboardInterrupt:
        pass  # The tally holds the games so far.
    except WorkersLost as error:
        run.fault, run.workers_lost = str(error), True
    return run


def _size(study: Study, left: int, workers: int, done: int, seconds: float) -> int:
    """Batches grow as the pace becomes known, and shrink towards the end so that the workers finish together."""
    paced = int(BATCH_SECONDS * done / seconds) if seconds else 1
    share = left // (2 * workers) if workers > 1 else left
    return max(1, min(paced, 16 * done, share, MOST_IN_BATCH // len(study.variants)))


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back until the block is done, so that no batch is half counted."""
    in_main = threading.current_thread() is threading.main_thread()
    if not in_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    held: list[int] = []
    signal.signal(signal.SIGINT, lambda number, frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if held:
        raise KeyboardInterrupt
