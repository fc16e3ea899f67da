"""Runs one session for its browsers, on a thread of its own so that it can hold up no other table."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from math import inf
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import monotonic

from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RulerunError
from rulerun.ruleset.loader import titles_of_roots
from rulerun.saves import AutosavedGame, Seat
from rulerun.session.races import race_keys
from rulerun.session.screens import NotNow
from rulerun.session.session import Session
from rulerun.web import limits
from rulerun.web.client_messages import ClientMessage
from rulerun.web.limits import Refused
from rulerun.web.tables.commands import PACES, carry_out
from rulerun.web.tables.invitations import Invitations
from rulerun.web.tables.notes import TableNotes
from rulerun.web.tables.screens import BrowserScreen
from rulerun.web.tokens import SHARED, WATCHING, Role, table_id
from rulerun.web.view_json import Json, ViewEncoder, to_json

Job = tuple[BrowserScreen | None, Callable[[], None]]
Begin = Callable[[Rules, Mapping[str, Seat], "Table"], "Table"]


class Table:
    """Other threads call only the methods down to `wait`, which queue work for this one."""

    def __init__(self, autosaved: AutosavedGame, invitations: Invitations, begin: Begin) -> None:
        self.autosaved, self._invitations, self._begin = autosaved, invitations, begin
        try:
            self.session = Session(autosaved)
        except RulerunError:
            autosaved.close()
            raise
        self.id = table_id(autosaved.path)
        self.browsers: list[BrowserScreen] = []
        self.fault = ""
        self.closed = False
        self._notes = self._written = notes = TableNotes.read(self.id)
        self.pace = notes.pace if notes.pace in PACES else "normal"
        self.session.pace, seating = PACES[self.pace], self.session.seating
        seating.elsewhere.update(seat for seat in notes.phones if seat in seating.people)
        for seat in set(seating.people) & set(notes.stand_ins):
            seating.give_to_bot(seat)
        self._house_rules = titles_of_roots(autosaved.rules.document.bundle)[1:]
        self._again = ""  # the table that "Play again" has opened
        self._encoder = ViewEncoder()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._lock = Lock()
        self._thread = Thread(target=self._work, name=f"table {self.id}", daemon=True)
        self._thread.start()

    def join(self, browser: BrowserScreen, away: list[str]) -> bool:
        """False if the table has closed. A shared screen may name seats that it knows to be `away` on phones."""
        return self._post((browser, lambda: self._join(browser, away)))

    def receive(self, browser: BrowserScreen, message: ClientMessage) -> None:
        self._post((browser, lambda: carry_out(self, browser, message) if browser in self.browsers else None))

    def fall_silent(self, browser: BrowserScreen, since: float) -> None:
        self._post((None, lambda: self.session.look_away(browser.screen, since)))

    def leave(self, browser: BrowserScreen, since: float) -> None:
        self._post((None, lambda: self._leave(browser, since)))

    def move_on(self, table: Table) -> None:
        """Sends each phone to the seat of the same name at that table, now or when it next comes here."""
        indexes = {seat.name: index for index, seat in enumerate(table.autosaved.seats.values()) if not seat.bot}
        names = {seat: self.autosaved.seats[seat].name for seat in self._notes.phones}
        moving = {seat: indexes[name] for seat, name in names.items() if name in indexes}
        table.welcome(moving, self.pace)
        self._post((None, lambda: self._move_on(table.id, moving)))

    def welcome(self, moving: Mapping[str, int], pace: str | None = None) -> None:
        """Makes this the table to be at, and keeps the seats with these indexes for their phones."""

        def welcome() -> None:
            self._notes = replace(self._notes, next=None, next_seats={})
            self.pace = pace or self.pace
            self.session.pace, seating = PACES[self.pace], self.session.seating
            phones = seating.elsewhere | {self.session.game.seats[index] for index in moving.values()}
            self.session.share(set(seating.people) - phones)

        self._post((None, welcome))

    def close(self) -> None:
        with self._lock:
            self.closed = True
            self._jobs.put(None)

    def wait(self, seconds: float) -> None:
        """Waits for a closed table to let go of its save."""
        self._thread.join(seconds)

    def play_again(self) -> None:
        """A second press, on any shared screen, leads to the same new game."""
        self._again = self._again or self._begin(self.autosaved.rules, self.autosaved.seats, self).id
        for browser in self.browsers:
            if browser.role == SHARED:
                self._send_on(browser, self._again, SHARED)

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
                self._tell_browsers()
                self._keep_notes()
        for browser in self.browsers:
            browser.write(None)

    def _next_job(self) -> Job | None:
        if self.browsers:
            self._last_seen = monotonic()
        elif monotonic() > self._last_seen + limits.IDLE_SECONDS:
            self.close()
        try:
            return self._jobs.get(timeout=max(0.0, min(self._next - monotonic(), limits.IDLE_SECONDS)))
        except Empty:
            return None, lambda: None

    def _advance(self) -> None:
        self._next = self.session.advance()

    def _attempt(self, browser: BrowserScreen | None, work: Callable[[], None]) -> None:
        try:
            work()
        except (Refused, NotNow) as refusal:
            if browser:
                browser.send(Refused(refusal.code, str(refusal)).reply())
        except RulerunError as error:
            self.fault = self.fault or str(error)
        except Exception:
            logging.getLogger(__name__).exception("A table stopped.")
            self.fault = self.fault or "rulerun itself went wrong; the terminal that runs it says more."

    def _join(self, browser: BrowserScreen, away: list[str]) -> None:
        for old in [
            old for old in self.browsers if browser.page and (old.page, old.role) == (browser.page, browser.role)
        ]:
            self._leave(old, monotonic())  # The page has given that connection up.
            old.write(None)
        if len(self.browsers) >= limits.SCREENS_AT_A_TABLE:
            browser.send(Refused("full", f"A table has room for {limits.SCREENS_AT_A_TABLE} screens.").reply())
            browser.write(None)
            return
        screen, seating = browser.screen, self.session.seating
        screen.shared = browser.role == SHARED
        screen.own = self.session.game.seats[browser.role] if isinstance(browser.role, int) else None
        seating.elsewhere.update(seat for seat in away if screen.shared and seat in seating.people)
        self.browsers.append(browser)
        self._follow(browser)
        if not self.fault:
            self.session.join(screen)

    def _leave(self, browser: BrowserScreen, since: float) -> None:
        if browser in self.browsers:
            self.browsers.remove(browser)
        if browser.screen in self.session.screens:
            self.session.leave(browser.screen, since)

    def _move_on(self, table: str, seats: dict[str, int]) -> None:
        self._notes = replace(self._notes, next=table, next_seats=seats)
        for browser in self.browsers:
            self._follow(browser)

    def _follow(self, browser: BrowserScreen) -> None:
        role = WATCHING if browser.role == WATCHING else self._notes.next_seats.get(browser.screen.own or "")
        if self._notes.next and role is not None:
            self._send_on(browser, self._notes.next, role)

    def _send_on(self, browser: BrowserScreen, table: str, role: Role) -> None:
        browser.send({"type": "moved", "token": self._invitations.tokens.token(table, role)})

    def _keep_notes(self) -> None:
        seating = self.session.seating
        self._notes = replace(
            self._notes, phones=sorted(seating.elsewhere), stand_ins=seating.stand_ins, pace=self.pace
        )
        if self._notes != self._written:
            self._notes.write(self.id)
            self._written = self._notes

    def _tell_browsers(self) -> None:
        """A notice may name a path on this computer, so phones get it only when there is no shared screen."""
        for browser in self.browsers:
            browser.tell_of_table(self._about(browser))
            if not self.fault:
                browser.send_frame(self._encoder)
        hosts = [one for one in self.browsers if one.screen.shared] or [one for one in self.browsers if one.screen.own]
        for notice in self.autosaved.take_notices() if hosts else ():
            for browser in hosts:
                browser.send({"type": "notice", "message": notice})

    def _about(self, browser: BrowserScreen) -> Json:
        session, seating, screen, seats = self.session, self.session.seating, browser.screen, self.session.game.seats
        about: Json = {
            "title": self.autosaved.rules.name,
            "house_rules": self._house_rules,
            "seats": {seat.id: to_json(seat.look) for seat in self.autosaved.rules.world.seats},
            "shared": screen.shared,
            "here": list(screen.seats),
            "bots": [seat for seat in seats if seating.is_bot(seat)],
            "stand_ins": seating.stand_ins,
            "phones": [seat for seat in seats if any(other.own == seat for other in session.screens)],
            "away": session.away,
            "hosted": any(other.shared for other in session.screens),
            "paused": session.paused,
            "keys": race_keys(seating.people if len(screen.seats) > 1 else screen.seats),
            "fault": self.fault,
        }
        if screen.shared:
            about |= {
                "secrets": session.covers(screen),
                "pace": self.pace,
                "paces": list(PACES),
                "invitations": {seat: self._invitations.to(self.id, seats.index(seat)) for seat in seating.people},
                "watching": self._invitations.to(self.id, WATCHING),
            }
        return about
