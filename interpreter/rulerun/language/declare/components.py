"""Declares a ruleset's dice and pieces: the table's, and each player's own."""

from __future__ import annotations

from dataclasses import replace

from rulerun.engine.things import Die, Look, Piece, Player
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.kinds import copy_ids, declare_kind, enrol, make_room
from rulerun.language.declare.symbol_table import NOUNS
from rulerun.language.symbols import Copies, Named, Supply
from rulerun.language.types import PIECE, Type, list_of, type_of_value


def declare_dice(declared: Declared) -> None:
    for entry in declared.sound(declared.ruleset.dice):
        for face in entry.listed:
            if isinstance(face.value, str):
                declared.add_word(face)
        type = Type("die", type_of_value(entry.faces[0]))
        if entry.seen_by == "owner" and not entry.per_player:
            declared.report.error(entry.place, "wrong-key", f"'{entry.name}' has no owner to see it; add `of: player`")
        if entry.per_player:
            sets = [_dice(declared, entry, seat) for seat in declared.world.seats]
            if entry.copies is None:
                declared.give_each(entry, [dice[0] for dice in sets], type)
            else:
                declared.give_each(entry, sets, list_of(type))
        elif entry.copies is None:
            declared.name_thing(entry, _dice(declared, entry, None)[0], type)
        else:
            dice = _dice(declared, entry, None)
            declared.declare(
                NOUNS, Copies(entry.name, list_of(type), entry.path, entry.place, age=entry.age, things=dice)
            )


def _dice(declared: Declared, entry: d.Die, owner: Player | None) -> tuple[Die, ...]:
    id, faces = f"{owner.id}.{entry.id}" if owner else entry.id, entry.faces
    ids = [id] if entry.copies is None else [f"{id}#{n + 1}" for n in range(entry.copies)]
    in_set = owner is not None or entry.copies is not None
    if in_set:
        make_room(declared, entry, len(ids))
        declared.dice_in_sets += len(ids)
    dice = tuple(
        Die(
            id,
            entry.title,
            entry.about,
            faces=faces,
            count=entry.count,
            looks=entry.looks,
            name=entry.id,
            owner=owner,
            seen_by=entry.seen_by,
            in_set=in_set,
        )
        for id in ids
    )
    declared.world.dice += dice
    return dice


def declare_pieces(declared: Declared) -> None:
    for entry in declared.sound(declared.ruleset.pieces):
        _declare_piece(declared, entry)


def _declare_piece(declared: Declared, entry: d.Piece) -> None:
    world = declared.world
    kind, kinds = declare_kind(declared, "piece", entry)

    def piece(id: str, title: str, look: Look, owner: Player | None = None) -> Piece:
        world.pieces.append(made := Piece(id, title, kind.about, look, kind=kind, kinds=kinds, owner=owner))
        enrol(made)
        if owner:
            owner.pieces.append(made)
        return made

    def own(seat: Player, number: int = 0) -> Piece:
        id, title = f"{seat.id}.{kind.id}", f"{seat.title} {kind.title.lower()}"
        look = replace(seat.look, icon=kind.look.icon or seat.look.icon)
        return piece(f"{id}#{number}", f"{title} {number}", look, seat) if number else piece(id, title, look, seat)

    if entry.per_player and entry.copies:
        make_room(declared, entry, entry.count * len(world.seats))
        sets = [tuple(own(seat, n + 1) for n in range(entry.count)) for seat in world.seats]
        declared.give_each(entry, sets, list_of(PIECE))
    elif entry.per_player:
        declared.give_each(entry, [own(seat) for seat in world.seats], PIECE)
    else:
        look = replace(kind.look, symbol=kind.look.symbol or kind.title[:1])
        pieces = [piece(id, kind.title, look) for id in copy_ids(declared, entry)]
        if entry.copies:
            declared.declare("space.", Supply(entry.name, PIECE, entry.path, entry.place, age=entry.age, kind=kind))
        elif isinstance(symbol := declared.by_path[entry.path], Named):
            symbol.thing, symbol.type = pieces[0], PIECE  # The name of a lone piece is that piece, and not its kind.
