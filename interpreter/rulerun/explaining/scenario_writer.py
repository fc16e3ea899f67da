"""Writes a moment as a scenario: the game's seed, its answers up to that turn, and what came of the turn."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from rulerun.engine.seats.questions import PASS
from rulerun.engine.things import Card, Kind, Piece, Player, Space, Tile, Zone
from rulerun.explaining.changes import Differ
from rulerun.explaining.explanation import Finding
from rulerun.explaining.moments import Answered, Moment, texts_of
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.releases import plain

MOST_EXPECTED = 8


def scenario_text(finding: Finding, moment: Moment, folder: Path) -> str:
    """`folder` is where the file will lie, from which it names its ruleset."""
    source, turn = finding.source, moment.at[0]
    log = texts_of(moment.said) or moment.lead_in
    checks = {"expect": list(_expectations(finding, moment))[:MOST_EXPECTED], "log": log}
    last = {key: found for key, found in checks.items() if found}
    if not last and not moment.ending:
        raise UsageError("this moment leaves no mark in the log or on the table for a scenario to check; take another")
    last |= {"winners": list(moment.ending.winners)} if moment.ending else {}
    steps = [{"turns": turn - 1, **_answers(moment, range(1, turn))}] if turn > 1 else []
    steps += [{"turns": 1, **_answers(moment, [turn]), **last}] if turn else []
    name = plain(moment.rule.path).rpartition(".")[2]
    verb = "acts" if moment.missed is None else "does not act"
    when = f"turn {turn}" if turn else "the set-up"
    scenario = {
        "about": f"{name} {verb} in {when}. The seed and the answers lead up to it.",
        "players": moment.lineup.players,
        "seed": moment.seed,
        **_answers(moment, [0]),
        **({"then": steps} if steps else last),
    }
    header = {
        "ruleset": _named_from(folder, source.ruleset),
        "with": [_named_from(folder, one) for one in source.house_rules],
    }
    document = {
        "rulerun": 1,
        **header,
        "set": dict(source.options),
        "scenarios": {f"{name}_{verb.replace(' ', '_')}": scenario},
    }
    kept = {key: value for key, value in document.items() if value}
    return yaml.safe_dump(kept, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def _named_from(folder: Path, ruleset: str) -> str:
    return Path(os.path.relpath(ruleset, folder)).as_posix() if Path(ruleset).is_file() else ruleset


def _answers(moment: Moment, turns: Sequence[int]) -> dict[str, object]:
    """Those to one question for several are written as a list."""
    groups: list[list[Answered]] = []
    for one in moment.answers:
        if one.turn in turns:
            groups[-1].append(one) if one.picked else groups.append([one])
    written = [
        first.answer
        if first.picked is None or first.answer == PASS
        else [one.answer for one in group if one.answer != PASS]
        for group in groups
        for first in group[:1]
    ]
    return {"answers": written} if written else {}


def _expectations(finding: Finding, moment: Moment) -> Iterator[str]:
    """What the moment changed and then what else its turn did, as that stands when the turn is over."""
    state, world, found = moment.state_at_end, finding.rules.world, dict[str, None]()
    for change in (*moment.changes, *Differ(world).changes(moment.state_at_start, state)):
        thing, value = change.owner, state[change.slot]
        if isinstance(thing, Card | Tile) and isinstance(zone := state[thing.at], Zone):
            found[f"count({_zone(zone)}) == {len(state[zone.at])}"] = None
        elif isinstance(thing, Piece) and thing.owner and change.slot == thing.at and "#" not in thing.id:
            where = value.title if value else "none"
            found |= {f'"{{{plain(thing.id)}.space}}" == "{where}"': None} if _is_plain(where) else {}
        elif isinstance(thing, Space) and (written := _written(value)) and "~" not in thing.board.id:
            offset = change.slot - thing.at
            alike = sum(state[one.at + offset] == value for one in thing.board.spaces)
            if not thing.tile and "~" not in (name := world.fields["space"][offset].name):
                found[f"count(one in {thing.board.id} where one.{name} == {written}) == {alike}"] = None
        elif thing is None or isinstance(thing, Player):
            field = world.fields["player" if thing else "game"][change.slot - (thing.at if thing else 0)]
            name = f"{thing.id}.{field.name}" if thing else field.name
            if field.type and "~" not in name and "(" not in name and (written := _written(value)):
                found[f"{name} == {written}"] = None
            elif field.type and "~" not in name and isinstance(value, tuple):
                found[f"count({name}) == {len(value)}"] = None
            elif thing and field.name == "(out as)":
                found[f"{'' if value else 'not '}{thing.id}.out"] = None
    return iter(found)


def _zone(zone: Zone) -> str:
    return plain(f"{zone.owner.id}.{zone.name}" if zone.owner else zone.name)


def _is_plain(text: str) -> bool:
    return text.isprintable() and not set(text) & set('"{}\\')


def _written(value: object) -> str | None:
    match value:
        case None | bool():
            return str(value).lower()
        case int():
            return str(value)
        case str() if _is_plain(value):
            return f'"{value}"'
        case Player() | Kind() if "~" not in value.id:
            return value.id
    return None
