"""Carries out what a page asks of its table."""

from __future__ import annotations

from typing import Protocol

from rulerun.rulebook import outline
from rulerun.saves import AutosavedGame
from rulerun.session.screens import Screen
from rulerun.session.session import Session
from rulerun.web.client_messages import ClientMessage
from rulerun.web.limits import Refused
from rulerun.web.tables.screens import BrowserScreen
from rulerun.web.view_json import to_json

PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.4, "instant": 0.0}
FOR_ANYONE = ("rulebook", "earlier", "look away")
FOR_PLAYERS = ("answer", "head for", "undo", "pause", "bot")
FOR_THE_SHARED_SCREEN = ("look", "sit", "pace", "again")


class Commanded(Protocol):
    autosaved: AutosavedGame
    session: Session
    browsers: list[BrowserScreen]
    fault: str
    pace: str

    def play_again(self) -> None: ...


def carry_out(table: Commanded, browser: BrowserScreen, message: ClientMessage) -> None:
    kind, screen = message.need("type", str), browser.screen
    if kind not in (known := (*FOR_ANYONE, *FOR_PLAYERS, *FOR_THE_SHARED_SCREEN)):
        raise Refused("malformed", f"'type' must be one of {', '.join(known)}.")
    if kind in FOR_THE_SHARED_SCREEN and not screen.shared:
        raise Refused("not-yours", "Only the shared screen can do that.")
    if kind in FOR_PLAYERS and not (screen.shared or screen.own):
        raise Refused("not-yours", "This link is for watching.")
    if kind == "rulebook":
        browser.send({"type": "rulebook", "book": to_json(outline(table.autosaved.rules))})
    elif kind == "earlier":
        browser.send_earlier(message.need("before", int))
    elif table.fault:
        if kind != "look away":
            raise Refused("stopped", "This game has stopped at a fault in its rules.")
    else:
        _play(table, browser, kind, message)


def _answer(session: Session, screen: Screen, prompt: str, message: ClientMessage) -> None:
    match [key for key in ("choice", "choices", "number") if message.has(key)]:
        case ["choices"]:
            session.answer(screen, prompt, message.numbers("choices"))
        case ["number"]:
            session.answer_number(screen, prompt, message.need("number", int))
        case [] | ["choice"]:
            session.answer(screen, prompt, message.need("choice", int))
        case _:
            raise Refused("malformed", "An answer has only one of 'choice', 'choices' and 'number'.")


def _play(table: Commanded, browser: BrowserScreen, kind: str, message: ClientMessage) -> None:
    session, screen = table.session, browser.screen
    match kind:
        case "answer":
            _answer(session, screen, prompt := message.need("prompt", str), message)
            browser.accepted(prompt)
        case "head for":
            session.head_for(screen, message.need("prompt", str), message.maybe("space", str))
        case "undo":
            undone = session.undo(screen)
            for other in table.browsers if not undone.silent else ():
                if other is not browser:
                    other.send(
                        {"type": "notice", "message": f"{session.seating.name(undone.seat)} took a choice back."}
                    )
        case "pause":
            session.pause(message.need("paused", bool))
        case "look away":
            session.look_away(screen)
        case "look":
            session.look(screen, message.maybe("seat", str))
        case "bot":
            if not screen.shared and any(other.shared for other in session.screens):
                raise Refused("not-yours", "That is done on the shared screen, while there is one.")
            session.give_to_bot(message.need("seat", str))
        case "sit":
            if not (seats := set(message.names("seats"))) <= set(session.seating.people):
                raise Refused("not-yours", "Only people's seats can be played here.")
            session.share(seats)
        case "pace":
            if (pace := message.need("pace", str)) not in PACES:
                raise Refused("malformed", f"'pace' must be one of {', '.join(PACES)}.")
            table.pace, session.pace = pace, PACES[pace]
        case "again":
            if not session.game.result:
                raise Refused("not-over", "This game is not over.")
            table.play_again()
