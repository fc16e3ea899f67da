"""A workshop on a server of the test's own, whose folder is `tmp_path`."""

import os
from contextlib import closing
from types import SimpleNamespace

import pytest

from rulerun.web.app import STATIC
from rulerun.web.limits import Refused
from rulerun.web.workshop.drafts import Drafts
from rulerun.web.workshop.jobs import limits, processes
from rulerun.web.workshop.worker import Worker
from web.conftest import chromium, host, window
from workshop.pages import draft_text

__all__ = ["chromium", "host", "window"]


@pytest.fixture(scope="module")
def lasting_worker():
    with closing(Worker()) as worker:
        yield SimpleNamespace(call=worker.call, close=lambda: None)


@pytest.fixture(autouse=True)
def shared_worker(lasting_worker, monkeypatch):
    """The servers of a module share one checking process, since each new one takes a second to start."""
    monkeypatch.setattr("rulerun.web.workshop.drafts.Worker", lambda: lasting_worker)


@pytest.fixture
def codemirror():
    if not (path := STATIC / "bundled/codemirror.js").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this test needs `make editor`, which needs `npm`")
    return path


@pytest.fixture
def no_jobs(monkeypatch):
    """No bots play the draft, which saves time where results are not looked at. It must come before `host`."""

    def refuse(drafts, message):
        raise Refused("not-possible", "This test starts no jobs.")

    monkeypatch.setattr(Drafts, "bundle", refuse)


@pytest.fixture
def workshop(host, window, tmp_path):
    """Opens a new house rule for a game, or else mine.yaml with this text in it, and waits until it is checked."""

    def open_workshop(text=None, game="jumanji", size=(1366, 768), **settings):
        if text is not None:
            (tmp_path / "mine.yaml").write_bytes(text.encode())
        place = f"workshop&game={game}" if text is None else "workshop=mine.yaml"
        page = window(f"{host.link}&{place}", **settings)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        draft_text(page)
        return page

    return open_workshop


@pytest.fixture
def jobs(monkeypatch):
    """The processes of the jobs started so far. They keep the test's priority, or other tests would starve them."""
    started, spawn = [], processes._spawn
    monkeypatch.setattr(limits, "NICENESS", 0)
    monkeypatch.setattr(processes, "_spawn", lambda: started.append(spawn()) or started[-1])
    return started
