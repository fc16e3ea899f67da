"""Draws the pages that people can open during a game: the help, a space's rules, the cards and the rulebook."""

from __future__ import annotations

from rulerun.engine.views import SpaceView, View, ZoneView
from rulerun.rules import Rules
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.panels import alike, card_rows, player_rows, table_rows
from rulerun.terminal.drawing.text import BOLD, FAINT, KEY, Row, Span, wrap

HELP = (
    ("enter", "Take the answer under the cursor, confirm your ticks, or begin your turn."),
    ("arrows, tab", "Move the cursor. Places that can be picked are marked •."),
    ("shift-arrow", "Jump to the furthest place that way."),
    ("f6, 25", "Type a place or a number. A command on its letter needs Shift."),
    ("1 2 3", "Take the answer with that key. 0 passes."),
    ("a b d", "Take the offer with that key, such as to play a card."),
    ("e", "End your turn: pass this, and whatever else you may pass."),
    ("g", "Choose where a walk is to lead. Enter then keeps to that way."),
    ("space", "Tick, or turn a tile. While others play, skip to your next move."),
    ("+ -", "Let the others play faster or slower."),
    ("p", "Pause."),
    ("s", "The rules of the space that you are on, or pointing at."),
    ("m", "Look around the whole board."),
    ("z", "Zoom a map in or out."),
    ("c", "The players, every card that you may see, and why it is not offered."),
    ("l", "The whole log."),
    ("r", "The rulebook."),
    ("u", "Undo the last choice."),
    ("q, ctrl-c", "Quit. The game is saved as it goes."),
)


def help_page(keys: tuple[tuple[str, str], ...], about: str, room: int) -> list[Row]:
    rows = [*wrap(about.strip(), room), []] if about.strip() else []
    return rows + [row for key, does in keys for row in wrap([Span(f"{key:13}", KEY), Span(does)], room, 13)]


def space_page(symbols: Symbols, space: SpaceView | None, room: int) -> list[Row]:
    if space is None:
        return wrap("No space is in play now.", room)
    rows = wrap([Span(symbols.whereabouts(space), BOLD)], room)
    tile = symbols.tiles.get(space.tile or "")
    for about in (space.about or "This space has no rule of its own.", tile.about if tile else ""):
        rows += wrap(about.strip(), room) if about else []
    return rows


def cards_page(view: View, room: int) -> list[Row]:
    players = sorted(view.players, key=lambda player: player.seat != view.seat)
    rows = [row for one in players for zone in one.zones for row in _zone(f"{one.name}: {zone.title}", zone, room)]
    rows += [row for zone in view.zones for row in _zone(zone.title, zone, room)]
    return [*player_rows(Symbols(view), (), room), *table_rows(view, room), [], *rows][:-1]


def rulebook_page(rules: Rules, room: int) -> list[Row]:
    from rulerun.rulebook import rulebook_text

    return [row for line in rulebook_text(rules, width=max(room, 20)).splitlines() for row in wrap(line, room, 4)]


def _zone(title: str, zone: ZoneView, room: int) -> list[Row]:
    if not zone.count:
        return []
    hidden = zone.count - len(zone.cards)
    rows = wrap([Span(title, BOLD), Span(f"  {hidden} face down" * bool(hidden), FAINT)], room)
    for copies in alike(reversed(zone.cards)):
        rows += card_rows(copies, room)
        rows += wrap([Span(f"  Not now. {copies[0].why_not}", FAINT)], room, 2) if copies[0].why_not else []
    return [*rows, []]
