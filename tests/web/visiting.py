"""Talks to a server as the page does."""

import http.client
import json
import re
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager

from websockets.sync.client import connect

import rulerun
from rulerun import saves
from rulerun.web.tokens import table_id

PATIENCE = 60  # seconds; only a test that has gone wrong waits so long


def patched(old, patch):
    if isinstance(patch, list):
        return patch[0]
    if isinstance(old, list):
        padded = (old + [None] * len(patch))[: patch.get("length", [len(old)])[0]]
        return [patched(item, patch[str(n)]) if str(n) in patch else item for n, item in enumerate(padded)]
    kept = {key: value for key, value in old.items() if key not in patch}
    return kept | {key: patched(old.get(key), part) for key, part in patch.items() if part != []}


class Host(ExitStack):
    """Whoever has the link that `rulerun serve` prints."""

    def __init__(self, link):
        super().__init__()
        self.link = link
        self.url, self.address, self.token = re.fullmatch(r"(http://(.*))/#host=(.*)", link).groups()

    def fetch(self, method, path, body=None, **headers):
        with closing(http.client.HTTPConnection(self.address, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, headers)
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read().decode()

    def ask(self, name, /, token=None, **body):
        bearer = f"Bearer {self.token if token is None else token}"
        return json.loads(self.fetch("POST", f"/api/{name}", json.dumps(body), Authorization=bearer)[2])

    def begin(self, game, *bots):
        """A seat is None for a person. Gives the shared screen's token."""
        return self.ask("begin", game=game, seats=[{"bot": bot} for bot in bots])["token"]

    def seeded(self, game, *bots, seed=1, options=None, prepare=lambda game: None):
        """The lobby takes no seed, so this begins the game as the terminal does, and resumes it."""
        rules = rulerun.load(game, options=options)
        seats = {seat: saves.Seat(seat.title(), bot) for seat, bot in zip(rules.seats, bots, strict=False)}
        with saves.begin(rules, seats, seed, stepwise=True) as autosaved:
            prepare(autosaved.game)
        self.save = autosaved.path
        return self.ask("resume", table=table_id(autosaved.path))["token"]

    def socket(self, **settings):
        return self.enter_context(connect(f"ws://{self.address}/socket", **settings))

    def join(self, token):
        return Visitor(self.socket(max_queue=None), token)

    def table(self, token):
        """The shared screen, with no pauses, and the token of each person's seat."""
        shared = self.join(token)
        shared.send(type="pace", pace="instant")
        shared.until(lambda message: message.get("pace") == "instant")
        return shared, {seat: one["link"].partition("=")[2] for seat, one in shared.table["invitations"].items()}


class Visitor:
    """A screen. `heard` is the text of every message that it has read."""

    def __init__(self, socket, token):
        self.socket, self.heard, self.view, self.prompts, self.log, self.table = socket, [], {}, {}, [], {}
        self.send(token=token)
        self.greeting = self.until(lambda message: message["type"] in ("frame", "refused") or message.get("fault"))

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def read(self, seconds=PATIENCE):
        self.heard.append(self.socket.recv(seconds))
        message = json.loads(self.heard[-1])
        if message["type"] == "table":
            self.table = message
        elif message["type"] == "frame":
            self.view, self.prompts = (
                patched({} if message["whole"] else self.view, message["view"]),
                message["prompts"],
            )
            self.log = ([] if message["whole"] else self.log) + [entry["text"] for entry in message["log"]]
        elif message["type"] == "accepted":
            self.prompts = {seat: one for seat, one in self.prompts.items() if one["id"] != message["prompt"]}
        return message

    def until(self, wanted):
        while not wanted(message := self.read()):
            pass
        return message

    def reply(self):
        return self.until(lambda message: message["type"] in ("accepted", "refused"))

    def prompt(self):
        """The next question for this screen, or None when the game is over."""
        while not self.prompts and not self.view["result"]:
            self.read()
        return next(iter(self.prompts.values()), None)

    def answer(self, choice=0):
        self.send(type="answer", prompt=self.prompt()["id"], choice=choice)
        return self.reply()


@contextmanager
def serving(folder, command=(sys.executable, "-m", "rulerun")):
    """`rulerun serve` in a process of its own, which is killed at the end."""
    words = [*command, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            with Host(process.stdout.readline().split()[-1]) as host:
                host.process = process
                yield host
        finally:
            process.kill()
