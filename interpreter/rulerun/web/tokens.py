"""Makes and checks the tokens of the host, the shared screens, the seats and those who watch.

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

from rulerun.saves import saves_folder
from rulerun.web.limits import Refused

KEY_FILE = "browser.key"
_SECRET_BYTES = 32
SHARED, WATCHING = "all", "watch"
Role = int | str  # the index of a seat, or SHARED or WATCHING


def table_id(save: Path) -> str:
    """A save in the saves folder goes by its name, so that its links outlive a move of the folder."""
    name = save.name if os.path.realpath(save.parent) == os.path.realpath(saves_folder()) else os.path.realpath(save)
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:12]


class Tokens:
    """`lasting` is false if the secret could not be kept, so that tokens end with this process."""

    def __init__(self, folder: Path) -> None:
        try:
            self._secret, self.lasting = _kept_secret(folder / KEY_FILE), True
        except OSError:
            self._secret, self.lasting = secrets.token_bytes(_SECRET_BYTES), False
        self.host = self._sign("host")

    def token(self, table: str, role: Role = SHARED) -> str:
        payload = f"{table}.{role}"
        return f"{payload}.{self._sign(payload)}"

    def check(self, token: str) -> tuple[str, Role]:
        """The table and the role that `token` was made for."""
        payload, _, signature = token.rpartition(".")
        if "." not in payload or not payload.isascii() or not _same(signature, self._sign(payload)):
            raise Refused("bad-token", "This link does not belong to any table here. Scan your code again.", 403)
        table, _, role = payload.partition(".")
        return table, int(role) if role.isdecimal() else role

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
