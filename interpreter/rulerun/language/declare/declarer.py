"""Declares everything in a ruleset, section by section."""

from __future__ import annotations

from rulerun.engine.things import SIDES
from rulerun.language.declare import things, zones
from rulerun.language.declare.boards.builder import build_boards
from rulerun.language.declare.boards.space_kinds import SpaceKinds
from rulerun.language.declare.callees import check_sizes, declare_callees, make_options
from rulerun.language.declare.components import declare_dice, declare_pieces
from rulerun.language.declare.context import Declared
from rulerun.language.declare.state import declare_state, settle_names
from rulerun.language.declare.symbol_table import WORDS
from rulerun.language.symbols import Face
from rulerun.language.types import TEXT


def declare_all(declared: Declared) -> None:
    """Fills its world and its symbols. Raises TooManyThings."""
    things.declare_seats(declared)
    for side in SIDES:
        declared.symbols.add(WORDS, Face(side, TEXT))
    make_options(declared)
    check_sizes(declared)
    declare_dice(declared)
    declare_state(declared)
    space_kinds = SpaceKinds(declared)
    things.declare_cards_and_tiles(declared)
    build_boards(space_kinds)
    declare_pieces(declared)
    zones.declare_zones(declared)
    settle_names(declared)
    declare_callees(declared)
