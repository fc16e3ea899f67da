"""Sends one browser what its screen is to show, leaving out all that it has been sent already."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import replace

from rulerun.session.screens import Prompt, Screen, Showing
from rulerun.web import limits
from rulerun.web.tokens import WATCHING, Role
from rulerun.web.view_json import Json, ViewEncoder, patch, to_json


class BrowserScreen:
    """`write` sends text, or hangs up for None. `page` stays the same when a page connects again."""

    def __init__(self, write: Callable[[str | None], None]) -> None:
        self.write = write
        self.role: Role = WATCHING
        self.page: str | None = None
        self.screen = Screen(self._hear)
        self._showing: Showing | None = None
        self._sent: Showing | None = None
        self._view: Json = {}
        self._table: Json = {}

    def send(self, message: Mapping[str, object]) -> None:
        self.write(json.dumps(message, separators=(",", ":")))

    def accepted(self, prompt: str) -> None:
        """The page drops that prompt, and its undo. A frame to say only that would betray who is asked next."""
        if sent := self._sent:
            prompts = tuple(one for one in sent.prompts if one.id != prompt)
            self._sent = replace(sent, prompts=prompts, picture=replace(sent.picture, can_undo=False))
        self.send({"type": "accepted", "prompt": prompt})

    def tell_of_table(self, table: Json) -> None:
        if table != self._table:
            self.send({"type": "table", **table})
        self._table = table

    def send_earlier(self, before: int) -> None:
        """The entries of the log that come before this one."""
        if self._sent:
            end = max(0, min(before, self._sent.logged))
            first = max(0, end - limits.LOG_LINES)
            self.send({"type": "earlier", "first": first, "log": to_json(self._sent.log[first:end])})

    def send_frame(self, encoder: ViewEncoder) -> None:
        """If nothing is new to this screen, it is sent nothing: an empty frame would betray a private move."""
        now, sent = self._showing, self._sent
        if now is None:
            return
        whole = sent is None or sent.log is not now.log or sent.logged > now.logged
        fresh = sent is None or sent.picture.view is not now.picture.view
        view = encoder.view(now.picture.view) if fresh else self._view
        changed = patch({} if whole else self._view, view) if fresh or whole else {}
        first = max(0 if whole or sent is None else sent.logged, now.logged - limits.LOG_LINES)
        rolled = now.picture.rolled if fresh else ()
        stands = sent is not None and _standing(now) == _standing(sent)
        if changed or first < now.logged or rolled or not stands:
            frame: Json = {"type": "frame", "view": changed, "whole": whole, "undo": now.picture.can_undo}
            frame |= {"first": first, "log": to_json(now.log[first : now.logged]), "rolled": rolled}
            frame["prompts"] = {prompt.question.seat: _prompt(prompt) for prompt in now.prompts}
            if now.picture.waiting:
                frame["waiting"] = now.picture.waiting
            if now.race:
                frame["clock"] = to_json(now.race) | {"left": round(now.race.left, 2)}
            self.send(frame)
        self._sent, self._view = now, view

    def _hear(self, showing: Showing) -> None:
        self._showing = showing


def _standing(showing: Showing) -> object:
    race = showing.race and (showing.race.phase, showing.race.unready)
    return showing.prompts, showing.picture.can_undo, showing.picture.waiting, race


def _prompt(prompt: Prompt) -> Json:
    own: Json = to_json(prompt)
    question: Json = own.pop("question")
    return own | question
