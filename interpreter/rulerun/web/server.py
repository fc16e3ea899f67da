"""Listens on an address and serves the app until it is stopped."""

from __future__ import annotations

import errno
import gc
import socket
import sys

import uvicorn

from rulerun.ruleset.diagnostics import UsageError, printable
from rulerun.web import limits
from rulerun.web.addresses import Address
from rulerun.web.app import make_app
from rulerun.web.catalogue import Catalogue
from rulerun.web.tables.open_tables import OpenTables

PORT = 8642
SPARE_PORTS = 20
SWITCH_SECONDS = 0.001  # how long a busy table may keep the others from the interpreter
COLLECTING = (2000, 10, 100)  # A full collection stops every table, and by default would come every few seconds.


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port, the usual one or the next that is free: links in phones then outlive a restart."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for number in range(PORT, PORT + SPARE_PORTS) if port is None else [port]:
        try:
            listener = socket.create_server((host, number), family=family, backlog=limits.SOCKETS)
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                why = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
                raise UsageError(printable(f"cannot listen on '{host}', port {number}: {why}")) from None
        else:
            # Connections inherit this. Without it a frame waits for the reply before it to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise UsageError(f"port {port or PORT} is in use; choose another with --port")


class Server:
    """Listens from the moment that it is made, so a browser may be sent to it before `run`."""

    def __init__(self, catalogue: Catalogue, host: str = "127.0.0.1", port: int | None = None) -> None:
        self._listener = _listen(host, port)
        self.address = Address(host, self._listener.getsockname()[1])
        self.open_tables = OpenTables(self.address.phone_url, catalogue.folder)
        config = uvicorn.Config(
            make_app(self.open_tables, catalogue, self.address),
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
            self.open_tables.close()

    def stop(self) -> None:
        self._uvicorn.should_exit = True
