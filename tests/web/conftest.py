"""A server of the test's own on loopback, and a browser to look at it with."""

import os
import shutil
import threading
from contextlib import ExitStack
from functools import cache

import pytest

from rulerun import data
from rulerun.ruleset.resolvers import bundled_paths
from rulerun.web.catalogue import Catalogue, Selection
from rulerun.web.server import Server
from web.relay import Relay
from web.visiting import Host


@cache
def bundled_game(key):
    return Catalogue(data.RULESETS.parent / "docs").rules(Selection(key))


class SharingCatalogue(Catalogue):
    """Each lobby previews every game, which takes seconds. So all the servers of a process share the bundled ones."""

    def rules(self, selection):
        plain = selection == Selection(selection.game) and selection.game in bundled_paths()
        return bundled_game(selection.game) if plain else super().rules(selection)


@pytest.fixture
def host(tmp_path, monkeypatch, private_saves):
    """The server runs in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    server = Server(SharingCatalogue(tmp_path), port=0)
    thread = threading.Thread(target=server.run)
    thread.start()
    with Host(server.host_link) as host:
        yield host
    server.stop()
    thread.join()


@pytest.fixture
def relay(host):
    """Makes a way to the server that can be cut or left hanging."""
    with ExitStack() as relays:
        yield lambda: relays.enter_context(Relay(host.address))


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the browser tests need `chromium` on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        yield browser
        browser.close()


@pytest.fixture
def window(chromium, host):
    """Opens a link in a browser of its own. No page may meet an error, or ask any other server for anything."""
    contexts, trouble = [], []

    def open_window(link, phone=False, **settings):
        """`link` may be just a table's token."""
        link = link if link.startswith("http") else f"{host.url}/#table={link}"
        size, origin = {"width": 390, "height": 720} if phone else {"width": 1280, "height": 800}, link.split("/#")[0]
        contexts.append(chromium.new_context(viewport=size, has_touch=phone, is_mobile=phone, **settings))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and trouble.append(said.text))
        page.on("request", lambda request: request.url.startswith(origin) or trouble.append(request.url))
        page.goto(link)
        return page

    yield open_window
    for context in contexts:
        context.close()
    assert trouble == []
