"""Makes the links and QR codes by which people come to a table."""

from __future__ import annotations

from dataclasses import dataclass, field

import segno

from rulerun.web.tokens import Role, Tokens
from rulerun.web.view_json import Json


@dataclass
class Invitations:
    """Of one table. With no `phone_url`, only this computer can come, and there are no codes."""

    tokens: Tokens
    phone_url: str | None
    _made: dict[Role, Json] = field(default_factory=dict)

    def to(self, table: str, role: Role) -> Json:
        """The link, and its code as rows of 0 and 1."""
        if role not in self._made:
            link = f"{self.phone_url or ''}/#table={self.tokens.token(table, role)}"
            rows = segno.make_qr(link, error="m").matrix if self.phone_url else ()
            self._made[role] = {"link": link, "code": ["".join(map(str, row)) for row in rows]}
        return self._made[role]
