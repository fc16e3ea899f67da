"""Listens on an address and serves the app until it is stopped."""

from __future__ import annotations

import asyncio
import errno
import gc
import socket
import sys

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from rulerun.ruleset.diagnostics import UsageError, printable
from rulerun.web import limits
from rulerun.web.addresses import Address
from rulerun.web.app import make_app
from rulerun.web.catalogue import Catalogue
from rulerun.web.tables.open_tables import OpenTables
from rulerun.web.workshop.requests import Workshop

PORT = 8642
SPARE_PORTS = 20
SWITCH_SECONDS = 0.001  # how long a busy table may keep the others from the interpreter
COLLECTING = (2000, 10, 100)  # A full collection stops every table, and by default would come every few seconds.


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port, the usual one or the next that is free: links in phones then outlive a restart."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = family == socket.AF_INET6 and Address(host, 0).everywhere and socket.has_dualstack_ipv6()
    for number in range(PORT, PORT + SPARE_PORTS) if port is None else [port]:
        try:
            listener = socket.create_server((host, number), family=family, backlog=limits.SOCKETS, dualstack_ipv6=both)
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                why = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
                raise UsageError(printable(f"cannot listen on '{host}', port {number}: {why}")) from None
        else:
            # Connections inherit this. Without it a frame waits for the reply before it to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise UsageError(f"port {port or PORT} is in use; choose another with --port")


class _TimedProtocol(H11Protocol):
    """Closes a connection on which no whole request comes. uvicorn times only the silence after a reply."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request()

    def on_response_complete(self) -> None:
        self._await_request()
        super().on_response_complete()

    def _await_request(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(limits.REQUEST_SECONDS, self._close_if_waiting)

    def _close_if_waiting(self) -> None:
        being_answered = self.cycle and not self.cycle.more_body and not self.cycle.response_complete
        if self in self.connections and not being_answered:  # One that became a WebSocket is no longer among them.
            self.transport.close()


class Server:
    """Listens from the moment that it is made, so a browser may be sent to it before `run`."""

    def __init__(self, catalogue: Catalogue, host: str = "127.0.0.1", port: int | None = None) -> None:
        self._listener = _listen(host, port)
        self.address = Address(host, self._listener.getsockname()[1])
        self.open_tables = OpenTables(self.address.phone_url, catalogue.folder)
        self._workshop = Workshop(self.open_tables, catalogue)
        config = uvicorn.Config(
            make_app(self.open_tables, catalogue, self._workshop, self.address),
            http=_TimedProtocol,
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            ws_max_size=limits.SOCKET_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        self._uvicorn = uvicorn.Server(config)

    @property
    def host_link(self) -> str:
        return f"{self.address.own_url}/#host={self.open_tables.tokens.host}"

    def run(self) -> None:
        usual, collecting = sys.getswitchinterval(), gc.get_threshold()
        gc.set_threshold(*COLLECTING)
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            self._uvicorn.run([self._listener])
        finally:
            sys.setswitchinterval(usual)
            gc.set_threshold(*collecting)
            self._workshop.close()
            self.open_tables.close()

    def stop(self) -> None:
        self._uvicorn.should_exit = True
