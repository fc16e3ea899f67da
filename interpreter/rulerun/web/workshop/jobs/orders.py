"""What a job is given. Each kind of job is the module of that name, whose `work` takes an order and gives a result."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.document import Bundle
from rulerun.ruleset.loader import read_bundle
from rulerun.web.view_json import Json

USUAL_PLAYERS = 4


@dataclass
class Order:
    """`report` sends the page a result so far."""

    bundle: Bundle
    settings: dict[str, Any]
    report: Callable[[Json], None]

    @property
    def draft(self) -> str:
        return self.bundle.roots[0]

    @cached_property
    def rules(self) -> Rules:
        return Rules(read_bundle(self.bundle))

    @property
    def players(self) -> int:
        """As near to those asked for as the draft allows, since an edit may have changed that."""
        wanted: int = self.settings.get("players") or USUAL_PLAYERS
        return max(self.rules.min_players, min(self.rules.max_players, wanted))

    @property
    def table(self) -> Json:
        return {"players": self.players, "fewest": self.rules.min_players, "most": self.rules.max_players}

    def place(self, place: Place) -> Json:
        """`file` is given only for another than the draft."""
        return {"line": place.line} | ({} if place.source.name == self.draft else {"file": place.source.name})
