"""A game in Firefox, which is driven by the WebDriver BiDi protocol that it speaks itself."""

import json
import os
import shutil
import subprocess
from itertools import count
from pathlib import Path

import pytest
from websockets.sync.client import connect

from rulerun import saves
from web.pages import NEAR_THE_END, play_until

FIND = """(() => {
  const found = [...document.querySelectorAll(%s)].find((one) => one.textContent.includes(%s));
  found?.scrollIntoView({ block: "center" });
  const box = found?.getBoundingClientRect();
  return JSON.stringify(box ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : null);
})()"""


class Firefox:
    def __init__(self, socket):
        self.socket, self.ids, self.errors = socket, count(1), []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.context = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": (id := next(self.ids)), "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(60))).get("id") != id:
            self.errors += [reply["params"]["text"]] if reply["params"]["level"] == "error" else []
        return reply.get("result", {})

    def find(self, selector, text=""):
        expression = FIND % (json.dumps(selector), json.dumps(text))
        reply = self.call(
            "script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=False
        )
        return json.loads(reply.get("result", {}).get("value", "null"))

    def click(self, selector, text=""):
        if point := self.find(selector, text):
            presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            actions = [{"type": "pointerMove", "x": point[0], "y": point[1]}, *presses]
            self.call(
                "input.performActions",
                context=self.context,
                actions=[{"type": "pointer", "id": "mouse", "actions": actions}],
            )
        return bool(point)


@pytest.fixture
def firefox(tmp_path_factory):
    if (path := shutil.which("firefox-esr") or shutil.which("firefox")) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this test needs `firefox` on the PATH")
    profile = tmp_path_factory.mktemp("firefox")
    words = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True, env=os.environ | {"HOME": str(profile)}) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
            with connect(f"{address}/session", max_size=None) as socket:
                yield Firefox(socket)
        finally:
            process.kill()


def test_a_game_from_the_lobby_to_its_result(firefox, host, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 5)
    monkeypatch.setattr("rulerun.web.tables.table.PACES", {"normal": 0.0})
    Path("short.yaml").write_text(NEAR_THE_END)
    firefox.call("browsingContext.navigate", context=firefox.context, url=host.link, wait="complete")
    play_until(lambda: firefox.find(".sitter"), lambda: None)  # The form is whole, and moves no more.
    for selector, text in ((".house-rules label", "Near the end"), (".actions .main:enabled", "Start the game")):
        play_until(lambda selector=selector, text=text: firefox.click(selector, text), lambda: None)
    play_until(lambda: firefox.find(".result"), lambda: firefox.click(".asking button[aria-disabled=false]"))
    [save] = saves.listing()
    assert save.finished and save.house_rules == ("Near the end",) and firefox.errors == []
    assert '"input":"try","seat":"red"' in save.path.read_text() and firefox.find(".piece")
