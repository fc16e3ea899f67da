"""Runs each job in a process that can be killed, and keeps what it has reported until its page asks."""

from __future__ import annotations

import json
import os
import secrets
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Condition, Lock, Thread
from time import monotonic

from rulerun.web.limits import Refused
from rulerun.web.view_json import Json
from rulerun.web.workshop.jobs import limits

_WORKER = "rulerun.web.workshop.jobs.worker"
_HOME = str(Path(__file__).parents[4])  # the folder that holds the package
_LOOK_SECONDS = 0.25  # between looks at a job's time and its page


def _spawn() -> subprocess.Popen[bytes]:
    """The worker imports from where this process does, and never from the served folder. Ctrl-C does not reach it."""
    command, pipe = [sys.executable, "-P", "-m", _WORKER], subprocess.PIPE
    places = (one for one in sys.path if one == _HOME or one not in ("", os.getcwd()))
    env = os.environ | {"PYTHONPATH": os.pathsep.join(places)}
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, creationflags=flags)
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, process_group=0)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + limits.NICENESS)
    return process


class Job:
    """`result` is the worker's latest report, each of which stands for all before it.

    `status` is running, done, failed or stopped, and `problem` has the words for the last two.
    """

    def __init__(self, order: Json, seconds: float) -> None:
        self.id = secrets.token_urlsafe(18)
        self.status, self.problem = "running", ""
        self.result: Json | None = None
        self.heard = self._began = monotonic()
        self._seconds, self._reports = seconds, 0
        self._changed = Condition()
        self.process = _spawn()
        Thread(target=self._listen, args=[order], daemon=True).start()
        Thread(target=self._supervise, daemon=True).start()

    def news(self, after: int) -> Json:
        """Waits a moment for a report later than the one with this number."""
        with self._changed:
            self.heard = monotonic()
            self._changed.wait_for(lambda: self._reports > after or self.status != "running", limits.NEWS_SECONDS)
            news = {"status": self.status, "problem": self.problem, "number": self._reports}
            return news | ({"result": self.result} if self._reports > after else {})

    def end(self, status: str, problem: str = "") -> None:
        with self._changed:
            if self.status == "running":
                self.status, self.problem = status, problem
                self._changed.notify_all()
        self.process.kill()

    def _listen(self, order: Json) -> None:
        """The worker's input stays open, since it leaves when that closes: so it cannot outlive the server."""
        with suppress(OSError, ValueError), self.process as process:
            assert process.stdin and process.stdout
            process.stdin.write(json.dumps(order).encode() + b"\n")
            process.stdin.flush()
            for line in process.stdout:
                self._hear(json.loads(line))
        self.end("failed", "It was ended from outside, perhaps for want of memory.")

    def _hear(self, report: Json) -> None:
        with self._changed:
            if self.status == "running" and "result" in report:
                self.result, self._reports = report["result"], self._reports + 1
                self._changed.notify_all()
            if "status" in report:
                self.end(report["status"], report.get("problem", ""))

    def _supervise(self) -> None:
        with self._changed:
            while not self._changed.wait_for(lambda: self.status != "running", _LOOK_SECONDS):
                if monotonic() > self._began + self._seconds:
                    self.end("failed", f"It was stopped after {self._seconds / 60:g} minutes, which is the most.")
                elif monotonic() > self.heard + limits.UNATTENDED_SECONDS:
                    self.end("stopped", "It was stopped while this page was away.")


class Jobs:
    """A page has one job of each kind, which the next replaces."""

    def __init__(self) -> None:
        self._jobs: dict[tuple[str, str], Job] = {}
        self._lock = Lock()
        self._closed = False

    def start(self, page: str, order: Json, seconds: float) -> Job:
        with self._lock:
            if self._closed:
                raise Refused("stopped", "The server is stopping.", 503)
            if old := self._jobs.pop((page, order["kind"]), None):
                old.end("stopped", "A newer one has taken its place.")
            if len(running := self._running()) >= limits.RUNNING:
                why = f"It made way for another, as at most {limits.RUNNING} run at once. Close a workshop's tab."
                min(running, key=lambda job: job.heard).end("stopped", why)
            ended = [key for key, job in self._jobs.items() if job.status != "running"]
            for key in ended[: max(0, len(self._jobs) + 1 - limits.KEPT)]:
                del self._jobs[key]
            try:
                job = self._jobs[page, order["kind"]] = Job(order, seconds)
            except OSError as error:
                raise Refused("full", f"This computer could not start a process: {error.strerror}.", 503) from None
            return job

    def find(self, id: str) -> Job | None:
        with self._lock:
            return next((job for job in self._jobs.values() if secrets.compare_digest(job.id, ascii(id)[1:-1])), None)

    def stop(self, page: str, kind: str | None = None) -> None:
        with self._lock:
            for (its_page, its_kind), job in self._jobs.items():
                if its_page == page and kind in (None, its_kind):
                    job.end("stopped")

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for job in self._running():
                job.end("stopped", "The server has stopped.")
                job.process.wait()

    def _running(self) -> list[Job]:
        return [job for job in self._jobs.values() if job.status == "running"]
