"""Declares a ruleset's seats, cards and tiles."""

from __future__ import annotations

from dataclasses import replace

from rulerun.engine.things import Card, Kind, Look, Player, Tile
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.kinds import declare_kind, declare_tag, enrol
from rulerun.language.declare.suits import Suits
from rulerun.language.declare.symbol_table import NOUNS
from rulerun.language.declare.zones import ZoneSets
from rulerun.language.symbols import Named
from rulerun.language.types import PLAYER
from rulerun.ruleset.nodes import Node

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "teal", "pink", "brown", "grey", "white", "black")


def declare_seats(declared: Declared) -> None:
    players, world, report = declared.ruleset.players, declared.world, declared.report
    world.title, world.fewest, world.most = declared.ruleset.title, players.fewest, players.most
    seats = players.seats or tuple(Node(f"player{n + 1}", players.place) for n in range(world.most))
    if world.fewest > world.most or len(seats) < world.most:
        report.error(players.place, "out-of-range", "'max' must be at least 'min', with that many 'seats'")
    names, looks = [seat.written for seat in seats], {seat.written: look for seat, look in players.looks}
    free = [colour for colour in COLOURS if colour not in names]
    initials = [name[0].upper() for name in names]
    for index, (name, seat) in enumerate(zip(names, seats, strict=True)):
        look = looks.get(name, Look())
        symbol = look.symbol or (initials[index] if len(set(initials)) == len(seats) else str(index + 1))
        colour = look.colour or (name if name in COLOURS else free[index % len(free)])
        title = d.title_of(name) if players.seats else f"Player {index + 1}"
        world.seats.append(
            player := Player(name, title, look=replace(look, symbol=symbol, colour=colour), listed=index)
        )
        age = declared.symbols.ages.of_word(name, seat.place)
        declared.declare(NOUNS, Named(name, PLAYER, f"players.seats.{index + 1}", seat.place, age=age, thing=player))
    chosen = declared.document.seats
    world.seats.sort(key=lambda player: chosen.index(player.id) if player.id in chosen else len(chosen))
    for index, player in enumerate(world.seats):
        player.index = index
    for seat, _ in players.looks:
        if seat.written not in names:
            report.missing(seat.place, "unknown-name", "there is no seat", seat.written, names)


def declare_cards_and_tiles(declared: Declared) -> None:
    suits, sets, first_fault = Suits(declared), ZoneSets(declared), len(declared.report.diagnostics)
    for group in declared.sound(declared.ruleset.cards):
        tag = declare_tag(declared, "card", group.name, group.place)
        for card in declared.sound({id: suits.completed(card) for id, card in group.members.items()}):
            kind, kinds = _declare_member(declared, "card", card, group if tag else None)
            suit, rank = suits.suit_and_rank(card, kind)
            for id, home in sets.copies(card, kinds):
                made = Card(id, kind.title, kind.about, kind.look, kind=kind, kinds=kinds, suit=suit, rank=rank)
                declared.world.cards.append(made)
                declared.made_for[made] = home
                enrol(made)
    _keep_one_fault_a_place(declared, first_fault)
    for stack in declared.sound(declared.ruleset.tiles):
        tag = declare_tag(declared, "tile", stack.name, stack.place)
        for tile in declared.sound(stack.members):
            kind, kinds = _declare_member(declared, "tile", tile, stack if tag else None)
            for id, home in sets.copies(tile, kinds):
                declared.world.tiles.append(laid := Tile(id, kind.title, kind.about, kind.look, kind=kind, kinds=kinds))
                declared.made_for[laid] = home
                enrol(laid)


def _declare_member(
    declared: Declared, of: str, entry: d.Kind, group: d.Declaration | None
) -> tuple[Kind, frozenset[Kind]]:
    # A person's group and a later one of the game's are two tags, though the document has them as one.
    tag = declare_tag(declared, of, group.name, entry.place, written=False) if group else None
    return declare_kind(declared, of, entry, tag)


def _keep_one_fault_a_place(declared: Declared, first: int) -> None:
    """The cards of a deck share their places, so a fault of the deck is found for each."""
    found = declared.report.diagnostics
    kept = {(one.place, one.code): one for one in reversed(found[first:])}
    found[first:] = reversed(kept.values())
