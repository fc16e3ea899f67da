"""Times the replies of `rulerun serve` on loopback, with one table and with many, all played at a human pace.

Each table has a shared screen and two phones, and starts a new game when one ends. A reply's time runs from sending a
move to its acknowledgement, which comes when the rules have run and the move is on the disk.
"""

from __future__ import annotations

import asyncio
import http.client
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from statistics import median, quantiles
from time import perf_counter
from typing import Any

import click
from websockets.asyncio.client import ClientConnection, connect

MOST_RATIO = 5
THINKING = (0.5, 2.5)  # seconds before a move
HAMMERING = (0.3, 0.8)  # and before a try in a race


@dataclass
class Night:
    address: str
    token: str
    ruleset: str
    replies: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def begin(self) -> str:
        with closing(http.client.HTTPConnection(self.address)) as connection:
            order = json.dumps({"game": self.ruleset, "seats": [{}, {}]})
            connection.request("POST", "/api/begin", order, {"Authorization": f"Bearer {self.token}"})
            return str(json.load(connection.getresponse())["token"])

    async def table(self, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            async with AsyncExitStack() as sockets:
                shared = await self.join(sockets, await asyncio.to_thread(self.begin))
                while (table := json.loads(await shared.recv()))["type"] != "table":
                    pass
                invitations = table["invitations"].values()
                phones = [await self.join(sockets, one["link"].partition("=")[2]) for one in invitations]
                await asyncio.gather(self.play(shared, False), *(self.play(phone, True) for phone in phones))

    async def join(self, sockets: AsyncExitStack, token: str) -> ClientConnection:
        socket = await sockets.enter_async_context(connect(f"ws://{self.address}/socket", max_size=None))
        await socket.send(json.dumps({"token": token, "beat": True}))
        return socket

    async def play(self, socket: ClientConnection, answers: bool) -> None:
        prompt: dict[str, Any] | None = None
        due = sent = None
        while True:
            try:
                async with asyncio.timeout(None if due is None else due - perf_counter()):
                    message = json.loads(await socket.recv())
            except TimeoutError:
                assert prompt
                move = {"type": "answer", "prompt": prompt["id"], "choice": random.randrange(len(prompt["choices"]))}
                prompt, due, sent = None, None, perf_counter()
                await socket.send(json.dumps(move))
                continue
            if message["type"] == "accepted" and sent:
                self.replies.append(perf_counter() - sent)
            elif message["type"] == "beat":
                await socket.send(json.dumps(message))
            elif message["type"] == "refused" or message.get("fault"):
                self.errors.append(str(message))
            elif message["type"] == "frame" and message["view"].get("result", [None]) != [None]:
                return
            elif message["type"] == "frame" and answers:
                asked = next(iter(message["prompts"].values()), None)
                if asked != prompt:
                    prompt = asked
                    due = asked and perf_counter() + random.uniform(*(HAMMERING if asked["race"] else THINKING))

    async def run(self, tables: int, seconds: float) -> None:
        """Tables arrive over the first tenth of the time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(*(self.table(number / tables * seconds / 10) for number in range(tables)))


@contextmanager
def server() -> Iterator[tuple[str, str]]:
    """Its address and the host's token."""
    with tempfile.TemporaryDirectory() as folder:
        words = [sys.executable, "-m", "rulerun", "serve", "--port", "0", "--no-browser"]
        environment = os.environ | {"RULERUN_SAVES": folder}
        with subprocess.Popen(words, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                address, _, token = process.stdout.readline().split("http://")[1].strip().partition("/#host=")
                yield address, token
            finally:
                process.kill()


@click.command(help=__doc__)
@click.argument("rulesets", nargs=-1)
@click.option("--tables", default=50, type=click.IntRange(2, 60), show_default=True)
@click.option("--seconds", default=100, type=click.IntRange(20, 3600), show_default=True, help="For each run.")
def main(rulesets: tuple[str, ...], tables: int, seconds: int) -> None:
    print("| Game | Tables | Moves | Errors | Median | 95th percentile | Ratio |\n|---|--:|--:|--:|--:|--:|--:|")
    missed = False
    for ruleset in rulesets or ("jumanji", "jailbreak-town"):
        alone = 0.0
        for count in (1, tables):
            with server() as (address, token):
                night = Night(address, token, ruleset)
                asyncio.run(night.run(count, seconds))
            slow = quantiles(night.replies, n=20, method="inclusive")[-1]
            alone = alone or slow
            missed |= bool(night.errors) or slow > MOST_RATIO * alone
            times = f"{median(night.replies) * 1000:.1f} ms | {slow * 1000:.1f} ms | {slow / alone:.1f}x"
            print(f"| {ruleset} | {count} | {len(night.replies):,} | {len(night.errors)} | {times} |", flush=True)
            for error in night.errors[:3]:
                click.echo(error, err=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
