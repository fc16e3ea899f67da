"""Answers the host's requests: to list the games, to preview one, and to open a new table or a saved one."""

from __future__ import annotations

from collections.abc import Callable

from rulerun import saves
from rulerun.bots.seating import KINDS, check_kind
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
        self.requests: dict[str, Callable[[ClientMessage], Json]] = {
            "edition": lambda _: {"edition": catalogue.edition()},
            "shelf": self._listing,
            "preview": self._preview,
            "rulebook": lambda message: {"book": to_json(outline(self._rules(message)))},
            "begin": self._begin,
            "resume": self._resume,
        }

    def _listing(self, _: ClientMessage) -> Json:
        unfinished = [
            {
                "table": table_id(save.path),
                "title": save.title,
                "names": [seat.name for seat in save.seats.values()],
                "turn": save.turn,
                "modified": save.modified,
            }
            for save in saves.listing()
            if not save.finished
        ]
        chosen = self._catalogue.chosen
        return {
            "edition": self._catalogue.edition(),
            "offers": self._catalogue.listing(),
            "chosen": to_json(chosen) | {"options": dict(chosen.options)} if chosen else None,
            "saves": unfinished[: limits.LISTED_SAVES],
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
            return {"faults": [str(one) for one in error.diagnostics if one.severity == "error"]}
        declared = rules.declarations.options
        return {
            "faults": [],
            "warnings": [str(one) for one in rules.warnings],
            "fewest": rules.min_players,
            "seats": [
                {"seat": seat.id, "title": seat.title, "look": to_json(seat.look)}
                for seat in rules.world.seats[: rules.max_players]
            ],
            "options": [_option(declared[name], value) for name, value in rules.options.items()],
            "cover": _cover(rules),
        }

    def _begin(self, message: ClientMessage) -> Json:
        rules, occupants = self._rules(message), [ClientMessage(one) for one in message.need("seats", list)]
        seats = {}
        for player, occupant in zip(rules.world.seats[: rules.count(len(occupants))], occupants, strict=True):
            name, bot = printable(occupant.maybe("name", str) or "").strip(), occupant.maybe("bot", str)
            if len(name) > limits.NAME_LETTERS:
                raise Refused("too-large", f"A name may have at most {limits.NAME_LETTERS} letters.")
            seats[player.id] = saves.Seat(name or player.title, None if bot is None else check_kind(bot))
        if len({seat.name.casefold() for seat in seats.values()}) < len(seats):
            raise Refused("same-name", "Two players have the same name, so the log could not tell them apart.")
        return {"token": self._open_tables.tokens.token(self._open_tables.begin(rules, seats).id)}

    def _resume(self, message: ClientMessage) -> Json:
        return {
            "token": self._open_tables.tokens.token(self._open_tables.find(message.need("table", str), reopen=True).id)
        }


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
    drawn = [look for look in dict.fromkeys(looks) if look.icon or look.symbol]
    drawn += [seat.look for seat in world.seats] if len(drawn) < 3 else []
    colour = next((board.look.colour for board in world.boards if board.look.colour), "")
    return {"colour": colour, "looks": to_json(drawn[:4])}
