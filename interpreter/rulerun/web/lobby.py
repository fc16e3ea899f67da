"""Answers the host's requests: to list the games, to preview one, to open a table, and to remove a save."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import suppress

from rulerun import saves
from rulerun.bots.seating import KINDS, check_kind
from rulerun.engine.things import Look
from rulerun.language.declare.declarations import Option
from rulerun.rulebook import outline
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RulesetError, printable
from rulerun.web import limits
from rulerun.web.catalogue import Catalogue, Selection
from rulerun.web.client_messages import ClientMessage
from rulerun.web.limits import Refused
from rulerun.web.tables.open_tables import OpenTables
from rulerun.web.tokens import table_id
from rulerun.web.view_json import Json, to_json


class Lobby:
    def __init__(self, open_tables: OpenTables, catalogue: Catalogue) -> None:
        self._open_tables, self._catalogue = open_tables, catalogue
        self._run = secrets.token_hex(4)  # tells the page that the server has been started again
        self.requests: dict[str, Callable[[ClientMessage], Json]] = {
            "edition": lambda _: {"edition": catalogue.edition(), "saves": self._saves_edition()},
            "shelf": self._listing,
            "preview": self._preview,
            "rulebook": lambda message: {"book": to_json(outline(self._rules(message)))},
            "begin": self._begin,
            "resume": self._resume,
            "saves": lambda _: {"saves": self._saves()},
            "remove": lambda message: {"path": str(open_tables.remove(message.need("table", str)))},
        }

    def _saves(self) -> list[Json]:
        """Games of bots alone come late, and finished ones last, so that they cannot crowd the others out."""
        found = [save for folder in self._open_tables.folders for save in saves.listing(folder)]
        found.sort(key=lambda save: (save.finished, all(seat.bot for seat in save.seats.values()), -save.modified))
        return [
            {
                "table": table_id(save.path),
                "title": save.title,
                "names": [seat.name for seat in save.seats.values()],
                "bots": [seat.name for seat in save.seats.values() if seat.bot],
                "house_rules": save.house_rules,
                "options": save.options,
                "turn": save.turn,
                "finished": save.finished,
                "modified": save.modified,
            }
            for save in found[: limits.LISTED_SAVES]
        ]

    def _saves_edition(self) -> str:
        stamps = []
        for path in self._open_tables.save_files():
            with suppress(OSError):
                stamps.append((path, path.stat().st_mtime_ns))
        return str(hash(frozenset(stamps)))

    def _listing(self, _: ClientMessage) -> Json:
        chosen = self._catalogue.chosen
        return {
            "edition": self._catalogue.edition(),
            "run": self._run,
            "folder": self._catalogue.folder_id,
            "offers": self._catalogue.listing(),
            "chosen": to_json(chosen) | {"options": dict(chosen.options)} if chosen else None,
            "saves": self._saves(),
            "bots": KINDS,
            "name_letters": limits.NAME_LETTERS,
        }

    def _rules(self, message: ClientMessage) -> Rules:
        options = message.maybe("options", dict) or {}
        if not all(isinstance(value, int | str) for value in options.values()):
            raise Refused("malformed", "An option is a whole number, true, false or a word.")
        selection = Selection(
            message.need("game", str), tuple(message.names("house_rules")), tuple(sorted(options.items()))
        )
        return self._catalogue.rules(selection)

    def _preview(self, message: ClientMessage) -> Json:
        try:
            rules = self._rules(message)
        except RulesetError as error:
            faults = [one for one in error.diagnostics if one.severity == "error"]
            faulty = self._catalogue.keys_of({one.place.source.name for one in faults})
            return {"faults": list(map(str, faults)), "faulty": faulty}
        declared = rules.declarations.options
        seats = [{"seat": one.id, "title": one.title, "look": to_json(one.look)} for one in rules.seat_order.offered]
        return {
            "faults": [],
            "warnings": [str(one) for one in rules.warnings],
            "fewest": rules.min_players,
            "seats": seats[: rules.max_players],
            "spare_seats": seats[rules.max_players :],
            "seat_notes": rules.seat_order.notes(),
            "options": [_option(declared[name], value) for name, value in rules.options.items()],
            "cover": _cover(rules),
        }

    def _begin(self, message: ClientMessage) -> Json:
        rules, occupants = self._rules(message), [ClientMessage(one) for one in message.need("seats", list)]
        rules, seats = _seated(rules, [occupant.maybe("seat", str) for occupant in occupants]), {}
        for player, occupant in zip(rules.world.seats, occupants, strict=False):
            name, bot = printable(occupant.maybe("name", str) or "").strip(), occupant.maybe("bot", str)
            if len(name) > limits.NAME_LETTERS:
                raise Refused("too-large", f"A name may have at most {limits.NAME_LETTERS} letters.")
            seats[player.id] = saves.Seat(name or player.title, None if bot is None else check_kind(bot))
        if len({seat.name.casefold() for seat in seats.values()}) < len(seats):
            raise Refused("same-name", "Two players have the same name, so the log could not tell them apart.")
        table = self._open_tables.begin(rules, seats, self._open_tables.previous(message.maybe("after", str)))
        return {"token": self._open_tables.tokens.token(table.id)}

    def _resume(self, message: ClientMessage) -> Json:
        table = self._open_tables.find(message.need("table", str), reopen=True)
        table.welcome({})
        if (previous := self._open_tables.previous(message.maybe("after", str))) and previous is not table:
            previous.move_on(table)
        return {"token": self._open_tables.tokens.token(table.id)}


def _seated(rules: Rules, wishes: list[str | None]) -> Rules:
    """Whoever names no seat has the first that nobody has named."""
    rules.count(len(wishes))
    free = (seat.id for seat in rules.seat_order.offered if seat.id not in wishes)
    return rules.seated([next(free) if seat is None else seat for seat in wishes])


def _option(option: Option, value: object) -> Json:
    bounds = {key: node.value for key, node in (("min", option.least), ("max", option.most)) if node}
    choices = [choice.written for choice in option.choices]
    return {"name": option.id, "title": option.title, "about": option.about, "value": value} | (
        {"choices": choices} if choices else bounds
    )


def _cover(rules: Rules) -> Json:
    """A colour and a few looks of the game's things, for the game's picture in the lobby."""
    world = rules.world
    looks = [
        *(piece.look for piece in world.pieces if not piece.owner),
        *(look for die in world.dice for look in (die.look, *die.looks.values())),
        *(card.look for card in reversed(world.starts_in) if card.type == "card"),
        *(kind.look for kind in world.kinds),
    ]
    drawn = list({(look.icon, look.symbol, look.colour): look for look in looks if look.icon or look.symbol}.values())
    if not drawn and any(die.in_set and tuple(die.faces) == (1, 2, 3, 4, 5, 6) for die in world.dice):
        drawn = [Look(symbol=face) for face in "⚄⚁⚅"]
    drawn += [seat.look for seat in world.seats] if len(drawn) < 3 else []
    colour = next((board.look.colour for board in world.boards if board.look.colour), "")
    return {"colour": colour, "looks": to_json(drawn[:4])}
