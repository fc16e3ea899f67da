"""The job behind "Play from here": bots play a game up to a moment, and leave a save that a table can take up."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from rulerun import saves
from rulerun.bots.seating import Bots
from rulerun.explaining.explanation import Source, extended_by
from rulerun.ruleset.diagnostics import RulerunError, UsageError
from rulerun.saves.folder import fresh_path, save_files
from rulerun.web.tables.open_tables import trials_folder
from rulerun.web.tokens import table_id
from rulerun.web.view_json import Json
from rulerun.web.workshop.jobs import limits
from rulerun.web.workshop.jobs.orders import Order


def work(order: Order) -> Json:
    """The person has the seat that is to answer."""
    moment, rules = order.settings, order.rules
    if moment["without"] and (base := extended_by(rules)):
        rules = Source(base, bundle=order.bundle).load()
    players = rules.world.seats[: rules.count(moment["players"])]
    if (person := next((one for one in players if one.id == moment["seat"]), None)) is None:
        raise UsageError("That moment is of a seat that this game does not have.")
    seats = {one.id: saves.Seat(one.title, None if one is person else moment["bot"]) for one in players}
    with saves.begin(rules, seats, moment["seed"], _new_path(rules.name), stepwise=True) as begun:
        Bots(dict.fromkeys(seats, moment["bot"]), begun.seed).play_to(begun.game, moment["turn"], moment["answers"])
    if not begun.saved:
        raise RulerunError(f"The game could not be saved in {trials_folder()}, so no table can take it up.")
    return {"table": table_id(begun.path), "name": person.title}


def _new_path(title: str) -> Path:
    """Makes room for it among the latest few."""
    folder = trials_folder()
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for old in sorted(save_files(folder), key=lambda path: -path.stat().st_mtime)[limits.TRIALS - 1 :]:
            old.unlink()
    usual = fresh_path(title)
    return folder / usual.with_stem(f"{usual.stem}-{token_hex(3)}").name
