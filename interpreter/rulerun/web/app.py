"""Routes requests: for the page's files, the lobby, the workshop, and the socket between a screen and its table."""

from __future__ import annotations

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from rulerun.ruleset.diagnostics import RulerunError
from rulerun.saves import SaveInUse
from rulerun.web import limits
from rulerun.web.addresses import Address
from rulerun.web.catalogue import Catalogue
from rulerun.web.client_messages import ClientMessage
from rulerun.web.guard import OriginGuard
from rulerun.web.limits import RateLimiter, Refused
from rulerun.web.lobby import Lobby
from rulerun.web.replays import Replays
from rulerun.web.tables.open_tables import OpenTables
from rulerun.web.tables.screens import BrowserScreen
from rulerun.web.tables.table import Table
from rulerun.web.view_json import Json
from rulerun.web.workshop.requests import Workshop

Handler = Callable[[ClientMessage], Json]
STATIC = Path(__file__).parent / "static"
# The system's own table of types is not to be trusted with modules: on Windows it may call them plain text.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(open_tables: OpenTables, catalogue: Catalogue, workshop: Workshop, address: Address) -> ASGIApp:
    routes, lobby = _Routes(open_tables), Lobby(open_tables, catalogue)
    for_lobby = _Requests(
        open_tables,
        lobby.requests | Replays(open_tables).requests,
        limits.REQUEST_BYTES,
        lambda: RateLimiter(limits.REQUEST_RATE, limits.REQUEST_BURST),
    )
    for_workshop = _Requests(
        open_tables,
        workshop.requests,
        limits.WORKSHOP_BYTES,
        lambda: RateLimiter(limits.WORKSHOP_RATE, limits.WORKSHOP_BURST),
    )
    app = Starlette(
        routes=[
            Route("/", routes.file),
            Route("/static/{name:path}", routes.file),
            Route("/api/{name}", for_lobby.answer, methods=["POST"]),
            Route("/api/workshop/{name}", for_workshop.answer, methods=["POST"]),
            Route("/sheet/{job}/{name}", workshop.jobs.sheet),
            WebSocketRoute("/socket", routes.socket),
        ]
    )
    return OriginGuard(app, address)


def _as_refusal(error: RulerunError) -> Refused:
    if isinstance(error, SaveInUse):
        return Refused("in-use", "This game is open in a terminal or on another server. Leave it there to go on here.")
    return error if isinstance(error, Refused) else Refused("not-possible", str(error))


class _Requests:
    """Answers one set of the host's requests, within its limits of size and rate."""

    def __init__(
        self,
        open_tables: OpenTables,
        handlers: Mapping[str, Handler],
        most_bytes: int,
        limiter: Callable[[], RateLimiter],
    ) -> None:
        self._tokens, self._handlers, self._most_bytes = open_tables.tokens, handlers, most_bytes
        self._limiters: dict[str, RateLimiter] = defaultdict(limiter)

    async def answer(self, request: Request) -> Response:
        try:
            self._tokens.check_host(request.headers.get("authorization", "").removeprefix("Bearer "))
            self._limiters[request.client.host if request.client else ""].spend()
            if (handle := self._handlers.get(request.path_params["name"])) is None:
                raise Refused("malformed", f"The requests are {', '.join(self._handlers)}.", 404)
            body = b""
            async for chunk in request.stream():
                if len(body := body + chunk) > self._most_bytes:
                    break
            reply, status = await run_in_threadpool(handle, ClientMessage.read(body, self._most_bytes)), 200
        except RulerunError as error:
            reply, status = _as_refusal(error).reply(), _as_refusal(error).status
        except ClientDisconnect:
            return Response(status_code=400)
        return Response(json.dumps(reply), status, media_type="application/json")


class _Routes:
    def __init__(self, open_tables: OpenTables) -> None:
        self._open_tables = open_tables
        self._files = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in _TYPES}
        self._sockets = 0

    def file(self, request: Request) -> Response:
        if path := self._files.get(request.path_params.get("name", "index.html")):
            return Response(path.read_bytes(), media_type=_TYPES[path.suffix])
        return PlainTextResponse("There is no such file.", 404)

    async def socket(self, socket: WebSocket) -> None:
        if self._sockets >= limits.SOCKETS:
            await socket.close()
            return
        self._sockets += 1
        try:
            await socket.accept()
            await _Connection(socket, self._open_tables).run()
        finally:
            self._sockets -= 1


class _Connection:
    """Carries messages between a socket on the event loop and a table on its thread."""

    def __init__(self, socket: WebSocket, open_tables: OpenTables) -> None:
        self._socket, self._open_tables = socket, open_tables
        self._loop = asyncio.get_running_loop()
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self._overrun, self._beating = asyncio.Event(), asyncio.Event()
        self._screen = BrowserScreen(self._write)
        self._heard, self._unanswered = monotonic(), 0
        self._table: Table | None = None

    async def run(self) -> None:
        loops = self._receive_loop(), self._send_loop(), self._beat_loop(), self._wait_for_overrun()
        tasks = [asyncio.create_task(work) for work in loops]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                with suppress(WebSocketDisconnect):
                    task.result()
        finally:
            for task in tasks:
                task.cancel()
            if self._table:
                self._table.leave(self._screen, self._heard if self._unanswered else monotonic())

    def _write(self, text: str | None) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._queue, text)

    def _queue(self, text: str | None) -> None:
        if self._unsent.qsize() < limits.UNSENT_MESSAGES:
            self._unsent.put_nowait(text)
        else:
            self._overrun.set()

    async def _wait_for_overrun(self) -> None:
        await self._overrun.wait()

    async def _beat_loop(self) -> None:
        """Ends when a page has stopped answering. Beats are counted, not timed, so a busy server loses nobody."""
        await self._beating.wait()
        while self._unanswered < limits.LOST_BEATS:
            if self._unanswered == limits.SILENT_BEATS and self._table:
                self._table.fall_silent(self._screen, self._heard)
            self._unanswered += 1
            self._queue('{"type":"beat"}')
            await asyncio.sleep(limits.BEAT_SECONDS)

    async def _send_loop(self) -> None:
        with suppress(RuntimeError):  # The socket has closed.
            while (text := await self._unsent.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()

    async def _read(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data: str | bytes = event.get("text") or event.get("bytes") or ""
        return data

    async def _receive_loop(self) -> None:
        try:
            table = await self._authenticate()
        except RulerunError as error:
            self._screen.send(_as_refusal(error).reply())
            self._write(None)
            await self._overrun.wait()  # The refusal is still to be sent, which ends the connection.
            return
        limiter = RateLimiter(limits.MESSAGE_RATE, limits.MESSAGE_BURST)
        while True:
            data = await self._read()
            self._heard, self._unanswered = monotonic(), 0
            try:
                limiter.spend()
                if (message := ClientMessage.read(data, limits.MESSAGE_BYTES)).need("type", str) != "beat":
                    table.receive(self._screen, message)
            except Refused as refusal:
                self._screen.send(refusal.reply())

    async def _authenticate(self) -> Table:
        """The token comes in the first message, since addresses end up in logs."""
        try:
            hello = ClientMessage.read(await asyncio.wait_for(self._read(), limits.HELLO_SECONDS), limits.MESSAGE_BYTES)
        except TimeoutError:
            raise Refused("malformed", "The first message must bring a token, and soon.") from None
        id, self._screen.role = self._open_tables.tokens.check(hello.need("token", str))
        self._screen.page, away = hello.maybe("page", str), hello.names("away")
        if hello.maybe("beat", bool):
            self._beating.set()
        while True:
            table = self._table = await run_in_threadpool(self._open_tables.find, id)
            if table.join(self._screen, away):
                return table
