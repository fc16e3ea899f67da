"""Makes and checks the tokens of the host, the shared screens and the seats.

Each is signed with one secret that is kept beside the saves. So tokens outlive the server, a game begun in the terminal
has them too, and a save that is passed on holds none.
"""

from __future__ import annotations

import hashlib
import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from pathlib import Path

from rulerun.web.limits import Refused

KEY_FILE = "browser.key"
_SECRET_BYTES = 32
_SHARED = "all"


def table_id(save: Path) -> str:
    return hashlib.sha256(os.fsencode(save.name)).hexdigest()[:12]


class Tokens:
    """`lasting` is false if the secret could not be kept, so that tokens end with this process."""

    def __init__(self, folder: Path) -> None:
        try:
            self._secret, self.lasting = _kept_secret(folder / KEY_FILE), True
        except OSError:
            self._secret, self.lasting = secrets.token_bytes(_SECRET_BYTES), False
        self.host = self._sign("host")

    def token(self, table: str, seat: int | None = None) -> str:
        """For the seat with this index, or with none for the shared screen."""
        payload = f"{table}.{_SHARED if seat is None else seat}"
        return f"{payload}.{self._sign(payload)}"

    def check(self, token: str) -> tuple[str, int | None]:
        """The table and the seat that `token` was made for."""
        payload, _, signature = token.rpartition(".")
        if "." not in payload or not payload.isascii() or not _same(signature, self._sign(payload)):
            raise Refused("bad-token", "This link does not belong to any table here. Scan your code again.", 403)
        table, _, seat = payload.partition(".")
        return table, None if seat == _SHARED else int(seat)

    def check_host(self, token: str) -> None:
        if not _same(token, self.host):
            raise Refused("bad-token", "Only the host can do that. Open the link that `rulerun serve` printed.", 403)

    def _sign(self, payload: str) -> str:
        return urlsafe_b64encode(hmac.digest(self._secret, payload.encode(), "sha256")[:18]).decode()


def _same(given: str, wanted: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, wanted)


def _kept_secret(path: Path) -> bytes:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if path.exists() and len(secret := path.read_bytes()) == _SECRET_BYTES:
        return secret
    secret = secrets.token_bytes(_SECRET_BYTES)
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(secret)
        file.flush()
        os.fsync(file.fileno())
    return secret
