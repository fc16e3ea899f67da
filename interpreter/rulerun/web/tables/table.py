"""Runs one saved game and its screens, on a thread of its own so that it can hold up no other table."""

from __future__ import annotations

import logging
from collections.abc import Callable
from math import inf
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import monotonic

import segno

from rulerun.engine.game import Watcher
from rulerun.rulebook import outline
from rulerun.ruleset.diagnostics import RulerunError
from rulerun.saves import AutosavedGame
from rulerun.web import limits
from rulerun.web.client_messages import ClientMessage
from rulerun.web.limits import Refused
from rulerun.web.tables.frames import BrowserRecorder
from rulerun.web.tables.game_loop import PACES, TableLoop
from rulerun.web.tables.screens import Screen
from rulerun.web.tokens import Tokens, table_id
from rulerun.web.view_json import Json, to_json

Job = tuple[Screen | None, Callable[[], None]]


class Table:
    """Other threads call `join`, `receive`, `leave` and `close`, which only queue work for this one."""

    def __init__(
        self, open_game: Callable[[list[Watcher]], AutosavedGame], tokens: Tokens, phone_url: str | None
    ) -> None:
        self._screens: list[Screen] = []
        recorder = BrowserRecorder(self._screens)
        self.autosaved = open_game([recorder])
        try:
            self._game_loop = TableLoop(self.autosaved, recorder, self._screens)
        except RulerunError:
            self.autosaved.close()
            raise
        recorder.frames.clear()
        self.id = table_id(self.autosaved.path)
        self.fault = ""
        self.closed = False
        self._tokens, self._phone_url = tokens, phone_url
        self._people = [seat for seat, occupant in self.autosaved.seats.items() if not occupant.bot]
        self._invitations: Json = {}
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._lock = Lock()
        self._thread = Thread(target=self._work, name=f"table {self.id}", daemon=True)
        self._thread.start()

    def join(self, screen: Screen, seat: int | None, away: list[str]) -> bool:
        """False if the table has closed. A shared screen plays every person's seat but those `away` on phones."""
        return self._post((screen, lambda: self._join(screen, seat, away)))

    def receive(self, screen: Screen, message: ClientMessage) -> None:
        self._post((screen, lambda: self._receive(screen, message)))

    def leave(self, screen: Screen) -> None:
        self._post((None, lambda: self._leave(screen)))

    def close(self) -> None:
        with self._lock:
            self.closed = True
            self._jobs.put(None)

    def wait(self, seconds: float) -> None:
        """Waits for a closed table to let go of its save."""
        self._thread.join(seconds)

    def _post(self, job: Job) -> bool:
        with self._lock:
            if not self.closed:
                self._jobs.put(job)
            return not self.closed

    def _work(self) -> None:
        self._next, self._last_seen = inf, monotonic()
        with self.autosaved:
            while job := self._next_job():
                self._attempt(*job)
                self._next = inf
                if not self.fault:
                    self._attempt(None, self._advance)
                if self._screens:
                    for notice in self.autosaved.take_notices():
                        self._tell_hosts(notice)
        for screen in self._screens:
            screen.write(None)

    def _next_job(self) -> Job | None:
        if self._screens:
            self._last_seen = monotonic()
        elif monotonic() > self._last_seen + limits.IDLE_SECONDS:
            self.close()
        try:
            return self._jobs.get(timeout=max(0.0, min(self._next - monotonic(), limits.IDLE_SECONDS)))
        except Empty:
            return None, lambda: None

    def _advance(self) -> None:
        self._next = self._game_loop.advance()

    def _attempt(self, screen: Screen | None, work: Callable[[], None]) -> None:
        try:
            work()
        except Refused as refusal:
            if screen:
                screen.send(refusal.reply())
        except RulerunError as error:
            self._stop(str(error))
        except Exception:
            logging.getLogger(__name__).exception("A table stopped.")
            self._stop("rulerun itself went wrong; the terminal that runs it says more.")

    def _stop(self, fault: str) -> None:
        self.fault = self.fault or fault
        for screen in self._screens:
            self._send_table_info(screen)

    def _tell_hosts(self, notice: str) -> None:
        """A notice may name a path on this computer, so phones get it only when there is no shared screen."""
        for screen in self._shared() or self._screens:
            screen.send({"type": "notice", "message": notice})

    def _shared(self) -> list[Screen]:
        return [screen for screen in self._screens if screen.shared]

    def _phones(self) -> set[str]:
        return {seat for screen in self._screens if not screen.shared for seat in screen.seats}

    def _join(self, screen: Screen, index: int | None, away: list[str]) -> None:
        if len(self._screens) >= limits.SCREENS_AT_A_TABLE:
            screen.send(Refused("full", f"A table has room for {limits.SCREENS_AT_A_TABLE} screens.").reply())
            screen.write(None)
            return
        if index is None:
            screen.shared, screen.seats = True, set(self._people) - set(away) - self._phones()
            screen.viewer = self._default_viewer(screen)
        else:
            screen.viewer = list(self.autosaved.seats)[index]
            screen.seats = {screen.viewer}
        self._screens.append(screen)
        if not screen.shared:
            for shared in self._shared():
                self._reseat(shared, shared.seats - screen.seats)
        self._send_table_info(screen)
        if not self.fault:
            self._game_loop.catch_up(screen)

    def _leave(self, screen: Screen) -> None:
        if screen in self._screens:
            self._screens.remove(screen)
            for shared in self._shared():
                self._send_table_info(shared)

    def _default_viewer(self, screen: Screen) -> str | None:
        """Someone who plays alone against bots has nobody to hide a hand from."""
        return self._people[0] if len(self._people) == 1 and screen.seats else None

    def _reseat(self, screen: Screen, seats: set[str]) -> None:
        changed, screen.seats = seats != screen.seats, seats
        self._send_table_info(screen)
        if changed:
            self._look(screen, screen.viewer if screen.viewer in seats else None)

    def _look(self, screen: Screen, seat: str | None) -> None:
        screen.start_afresh(seat or self._default_viewer(screen))
        if not self.fault:
            self._game_loop.catch_up(screen)

    def _receive(self, screen: Screen, message: ClientMessage) -> None:
        kind = message.need("type", str)
        if screen not in self._screens:
            return
        if kind == "answer":
            if self.fault:
                raise Refused("stopped", "This game has stopped at a fault in its rules.")
            self._game_loop.answer(screen, message.need("prompt", str), message.need("choice", int))
        elif kind == "rulebook":
            screen.send({"type": "rulebook", "book": to_json(outline(self.autosaved.rules))})
        elif kind not in ("look", "sit", "pace"):
            raise Refused("malformed", "'type' must be answer, rulebook, look, sit or pace.")
        elif not screen.shared:
            raise Refused("not-yours", "Only the shared screen can do that.")
        else:
            self._arrange(screen, kind, message)

    def _arrange(self, screen: Screen, kind: str, message: ClientMessage) -> None:
        if kind == "pace":
            if (pace := message.need("pace", str)) not in PACES:
                raise Refused("malformed", f"'pace' must be one of {', '.join(PACES)}.")
            self._game_loop.pace = pace
            for shared in self._shared():
                self._send_table_info(shared)
        elif kind == "sit":
            if not (seats := set(message.names("seats"))) <= set(self._people):
                raise Refused("not-yours", "Only people's seats can be played here.")
            self._reseat(screen, seats)
        elif (seat := message.maybe("seat", str)) is None or seat in screen.seats:
            self._look(screen, seat)
        else:
            raise Refused("not-yours", "That seat is not played on this screen.")

    def _send_table_info(self, screen: Screen) -> None:
        autosaved = self.autosaved
        about: Json = {
            "type": "table",
            "title": autosaved.rules.name,
            "shared": screen.shared,
            "here": [seat for seat in autosaved.seats if seat in screen.seats],
            "bots": [seat for seat in autosaved.seats if seat not in self._people],
            "fault": self.fault,
        }
        if screen.shared:
            world = autosaved.rules.world
            sights = [one.seen_by for one in world.zones] + [one.seen_by for of in world.fields.values() for one in of]
            self._invitations = self._invitations or {seat: self._invitation(seat) for seat in self._people}
            about |= {
                "secrets": "owner" in sights,
                "pace": self._game_loop.pace,
                "paces": list(PACES),
                "phones": sorted(self._phones()),
                "invitations": self._invitations,
            }
        screen.send(about)

    def _invitation(self, seat: str) -> Json:
        """A seat's link, and when phones can reach the server its QR code, as rows of 0 and 1."""
        link = f"{self._phone_url or ''}/#table={self._tokens.token(self.id, list(self.autosaved.seats).index(seat))}"
        rows = segno.make_qr(link, error="m").matrix if self._phone_url else ()
        return {"link": link, "code": ["".join(map(str, row)) for row in rows]}
