"""Stands between a browser and the test's own server on loopback, as a network that comes and goes."""

import socket
from contextlib import suppress
from threading import Thread


class Relay:
    def __init__(self, address):
        host, _, port = address.rpartition(":")
        self.server, self.listener = (host, int(port)), socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.down, self.ends, self.websockets, self.hanging = False, [], [], set()
        Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.cut()
        _close(self.listener)

    def cut(self):
        """Closes every connection, and refuses new ones until `mend`."""
        self.down = True
        for end in self.ends[:]:
            _close(end)

    def mend(self):
        self.down = False

    def hang(self):
        """The WebSockets that are open now pass nothing more, not even that they have closed. New ones work."""
        self.hanging.update(self.websockets)

    def _accept(self):
        with suppress(OSError):
            while near := self.listener.accept()[0]:
                if self.down:
                    _close(near)
                else:
                    Thread(target=self._connect, args=[near], daemon=True).start()

    def _connect(self, near):
        with suppress(OSError), near, socket.create_connection(self.server) as far:
            for end in (near, far):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.ends.append(near)
            back = Thread(target=self._pass, args=[far, near, near], daemon=True)
            back.start()
            self._pass(near, far, near)
            back.join()

    def _pass(self, source, sink, near):
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"GET /socket"):
                    self.websockets.append(near)
                if near not in self.hanging:
                    sink.sendall(data)
        if near not in self.hanging or self.down:
            _close(sink)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
