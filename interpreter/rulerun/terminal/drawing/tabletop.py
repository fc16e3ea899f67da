"""Lays out the table of a game that has no board: the seats, what lies between them, and the viewer's own hand."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from rulerun.engine.views import PlayerView, View, ZoneView
from rulerun.terminal.drawing import cards, panels
from rulerun.terminal.drawing.dice import dice_rows, large_dice, small_dice
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import Symbols, field_words, is_number
from rulerun.terminal.drawing.shapes.sketch import Sketch
from rulerun.terminal.drawing.text import (
    BOLD,
    FAINT,
    PLAIN,
    Row,
    Span,
    at_most,
    beside,
    centred,
    clip,
    filled,
    flow,
    width,
)

TRICK_HEIGHT = 11
SEAT_WIDTH = 11
MOST_SPREAD = 6  # A zone with no style and more cards than this is a pile.

SeatForm = Literal["seats", "rows", "tight", "brief"]
# How rivals are drawn, and whether the middle is large. The middle gives up its room before any open card is cut.
FORMS: tuple[tuple[SeatForm, bool], ...] = (
    ("seats", True),
    ("rows", True),
    ("tight", True),
    ("rows", False),
    ("tight", False),
    ("brief", False),
)


def has_tabletop(view: View) -> bool:
    return not view.boards and bool(view.zones or view.dice or any(player.zones for player in view.players))


def pictured_hand(view: View) -> ZoneView | None:
    """The viewer's zone that is drawn as a row of cards, along which the cursor goes, and without their rules."""
    zones = panels.own_zones(view)
    return zones[0] if zones and has_tabletop(view) and _is_pictured(zones[0]) else None


class Tabletop:
    """`room` is the width of the table. The hand may be wider. `waiting` are the seats that owe a sealed answer."""

    def __init__(self, symbols: Symbols, highlights: Highlights, room: int, waiting: Collection[str] = ()) -> None:
        self.symbols, self.view, self.room = symbols, symbols.view, room
        self.marked = dict.fromkeys(waiting, "…") or {self.view.on_turn or "": "▶"}
        players = self.view.players
        self.own = symbols.players.get(self.view.seat or "")
        first = players.index(self.own) if self.own else 0
        self.seats = [*players[first:], *players[:first]]
        held = {card.id for zone in panels.own_zones(self.view) for card in zone.cards}
        barred = held - highlights.offered.keys() if held & highlights.offered.keys() else set()
        self.highlights = replace(highlights, barred=frozenset(barred))

    def hand(self, playable: Collection[str], widest: int, height: int, large_cards: bool = True) -> list[Row]:
        """The viewer's dice and cards. Cards with rules of their own are listed, so that those can be read."""
        rows: list[Row] = []
        for dice in dice_rows(die for die in self.view.dice if self.own and die.seat == self.own.seat):
            title, large = [Span(f"Your {dice[0].title.lower()} ", FAINT)], large_dice(dice, self.highlights, self.room)
            roomy = large and (not panels.own_zones(self.view) or height > 12) and len(rows) + 5 <= height
            rows += self._centred([title, *large] if large and roomy else [title + small_dice(dice, self.highlights)])
        if hand := pictured_hand(self.view):
            fans = (cards.fan(hand.cards, self.highlights, room) for room in (self.room, widest) if large_cards)
            rest = [row for zone in panels.own_zones(self.view)[1:] for row in self._own_zone(zone)]
            title = [Span(f"Your {hand.title.lower()}", FAINT)]
            if (fan := next(filter(None, fans), None)) and len(rows) + len(fan) <= height + 2 * (height > 5):
                if not hand.secret and not self.highlights.ticked:
                    fan[0] = title
                return rows + self._centred(fan) + at_most(rest, 3, self.room)
            if not all(card.look.corner for card in hand.cards):
                items = [title, *cards.in_words(hand.cards, self.highlights)]
                named = flow(items, self.room, " ")
                named = named if len(rows) + len(named) <= height else flow(items, widest, " ")
                return rows + at_most(named + rest, height + 2 - len(rows), self.room)
        return rows + panels.hand_rows(self.view, playable, self.room, height - len(rows), self.highlights)

    def least_height(self) -> int:
        """The rows that the table needs to name every card that lies open."""
        return min(sum(map(len, self._parts(*form))) for form in FORMS)

    def table(self, height: int) -> tuple[list[Row] | Sketch, View]:
        """The largest drawing that fits, and the view of all that it leaves out."""
        view = self.view
        tricks = [zone for zone in view.zones if zone.look.style == "trick"]
        seats_fit = self.room >= 42 and 2 <= len(self.seats) <= 3 + self.room // SEAT_WIDTH
        if (
            len(tricks) == 1
            and height >= TRICK_HEIGHT
            and seats_fit
            and all(one.seat and one.look.corner for one in tricks[0].cards)
        ):
            players = [replace(one, zones=tuple(z for z in one.zones if not z.secret)) for one in view.players]
            zones = tuple(zone for zone in view.zones if zone is not tricks[0])
            dice = tuple(die for die in view.dice if not self.own or die.seat != self.own.seat)
            return self._round_trick(tricks[0]), replace(view, players=tuple(players), zones=zones, dice=dice)
        for seats, large_middle in FORMS:
            rivals, middle = self._parts(seats, large_middle)
            if len(rivals) + len(middle) <= height:
                break
        else:
            rivals = self._rivals(seats, max(1, (height - len(middle)) // max(1, len(self.seats) - bool(self.own))))
        rows = [*rivals, *[[]] * (0 < len(rivals) < height - len(middle)), *middle]
        tight = seats in ("tight", "brief")
        players = [replace(one, zones=tuple(z for z in one.zones if tight and z.secret)) for one in view.players]
        return at_most(rows, height, self.room), replace(view, players=tuple(players), zones=(), dice=(), fields=())

    def _parts(self, seats: SeatForm, large_middle: bool) -> tuple[list[Row], list[Row]]:
        return self._rivals(seats), self._middle(large_middle)

    def _own_zone(self, zone: ZoneView) -> list[Row]:
        rows = flow(panels.zone_items(zone, self.symbols), self.room, " ")
        return rows if len(rows) <= 2 else flow(panels.zone_items(zone, self.symbols, True), self.room, " ")

    def _centred(self, rows: Sequence[Row]) -> list[Row]:
        return [centred(row, self.room, PLAIN)[:-1] for row in rows]

    def _name(self, player: PlayerView, room: int) -> Row:
        mark = self.marked.get(player.seat, "")
        name = Span(f" {player.name}", FAINT if player.out else BOLD if mark else PLAIN)
        return clip([Span(mark, BOLD), self.symbols.seat(player.seat), name], room)

    def _hidden_hand(self, player: PlayerView) -> ZoneView | None:
        """The zone that is drawn as the backs of cards."""
        hidden = [zone for zone in player.zones if zone.secret and zone.look.style != "pile"]
        return next((zone for zone in hidden if zone.count and not zone.cards), None)

    def _holdings(
        self, player: PlayerView, but: ZoneView | None = None, dice: bool = True, brief: bool = False
    ) -> list[Row]:
        items = [[Span(player.out, FAINT)]] if player.out else []
        for row in dice_rows(die for die in self.view.dice if dice and die.seat == player.seat):
            items.append(small_dice(row, self.highlights))
        zones = [zone for zone in player.zones if zone.count and zone is not but]
        return items + [item for zone in zones for item in panels.zone_items(zone, self.symbols, brief)]

    def _seat(self, player: PlayerView, room: int, dice: bool = True) -> list[Row]:
        hand = self._hidden_hand(player)
        rows = [self._name(player, room), *(cards.backs(hand.count, room) if hand else [])]
        rows += flow(self._holdings(player, hand, dice), room, " ")
        return [centred(row, room, PLAIN) for row in rows]

    def _rivals(self, form: SeatForm, most: int = 99) -> list[Row]:
        """Each has at `most` so many rows. In the two smallest forms, hidden cards are left to be counted elsewhere."""
        rivals = [player for player in self.seats if player is not self.own]
        rivals = [one for one in rivals if one.zones or any(die.seat == one.seat for die in self.view.dice)]
        if form == "seats" and rivals:
            needed = max([SEAT_WIDTH, *(width(item) for one in rivals for item in self._holdings(one))])
            if (room := (self.room + 1) // len(rivals) - 1) >= needed:
                return beside([self._seat(player, room) for player in rivals], 1)
        names = [[Span(" " * (one.seat not in self.marked)), *self._name(one, 14)] for one in rivals]
        lead, rows = max(map(width, names), default=0), []
        for player, name in zip(rivals, names, strict=True):
            if form in ("seats", "rows"):
                held = flow(self._holdings(player), self.room - lead - 2, " ")
                rows += beside([[filled(name, lead)], held or [[]]], 2)
            else:
                seen = replace(player, zones=tuple(zone for zone in player.zones if zone.cards or not zone.secret))
                items = [filled(name, lead), *self._holdings(seen, brief=form == "brief")]
                rows += at_most(_hanging(items, self.room), most, self.room)
        return self._centred(beside([rows], 0))

    def _middle(self, large: bool) -> list[Row]:
        """Shared zones, dice and state, side by side where they fit. What is too wide to draw is told in words."""
        blocks: list[list[Row]] = []
        words: list[Row] = []
        for zone in self.view.zones:
            if large and (block := self._zone(zone)):
                blocks.append(block)
            else:
                words += panels.zone_items(zone, self.symbols)
        for dice in dice_rows(die for die in self.view.dice if not die.seat):
            if large and (block := large_dice(dice, self.highlights, self.room)):
                blocks.append(block)
            else:
                words.append([Span(f"{dice[0].title} ", FAINT), *small_dice(dice, self.highlights)])
        shelves: list[list[Row]] = []
        for block in blocks:
            if shelves and width(shelves[-1][0]) + 3 + width(block[0]) <= self.room:
                shelves[-1] = beside([shelves[-1], block], 3)
            else:
                shelves.append(beside([block], 0))
        facts = [
            [Span(f"{one.title} ", FAINT), Span(str(one.value), BOLD)]
            if one.value is not True
            else [Span(field_words(one), BOLD)]
            for one in self.view.fields
            if one.value or is_number(one)
        ]
        below = [*flow(words, self.room, " "), *flow(facts, self.room, "   ")]
        return self._centred([*(row for shelf in shelves for row in shelf), *flow(below, self.room, "   ")])

    def _zone(self, zone: ZoneView) -> list[Row] | None:
        offered = any(card.id in self.highlights.offered for card in zone.cards)
        few = not zone.look.style and (offered or zone.count <= MOST_SPREAD)
        title = clip([Span(zone.title, FAINT)], 16)
        if not zone.cards or not (few or zone.look.style in ("spread", "fan", "trick")):
            return cards.labelled(
                cards.pile(zone, self.highlights), title + [Span(f" {zone.count}")] * bool(zone.cards)
            )
        if zone.look.style == "trick":
            played = [
                (cards.face(card, self.highlights), self.symbols.players.get(card.seat or "")) for card in zone.cards
            ]
            rows = beside([cards.labelled(face, [self.symbols.seat(by.seat)] if by else []) for face, by in played], 1)
            return rows if width(rows[0]) <= self.room else None
        if (fan := cards.fan(zone.cards, self.highlights, self.room)) is None:
            return None
        title += [Span(f" and {zone.count - len(zone.cards)} face down", FAINT)] * (zone.count > len(zone.cards))
        return cards.labelled(fan[not self.highlights.ticked : None if offered else -1], title)

    def _round_trick(self, trick: ZoneView) -> Sketch:
        """The viewer sits at the bottom, and play goes clockwise. Each card lies before whoever played it."""
        drawing, room, (first, *rest) = Sketch(), self.room, self.seats
        sides, across = ([rest[0], rest[-1]], rest[1:-1]) if len(rest) > 1 else ([], rest)
        middle, reach = room // 2, min(14, room // 2 - SEAT_WIDTH - 4)
        drawing.put(0, 0, [Span(" " * room)])

        def play(player: PlayerView, x: int, y: int) -> None:
            played = [card for card in trick.cards if card.seat == player.seat][-3:]
            faces = [
                cards.face(card, self.highlights, 3 * (card is not played[-1]), "led" * (card is trick.cards[0]))
                for card in played
            ]
            rows = beside(faces, 0) if faces else cards.empty_place()
            drawing.put(x - width(rows[0]) // 2, y, *rows)

        def line(player: PlayerView, x: int, y: int, room: int) -> None:
            hand = self._hidden_hand(player)
            counts = [Span(" "), cards.small_backs(hand.count, room // 8)] if hand else []
            row = [*self._name(player, min(16, room - width(counts))), *counts]
            for zone in (zone for zone in player.zones if zone.secret and zone.count and not zone.cards):
                more = [Span("  "), *panels.zone_items(zone, self.symbols)[0]]
                row += more if zone is not hand and width(row + more) <= room else []
            drawing.put(x - min(room, width(row)) // 2, y, clip(row, room))

        for index, player in enumerate(across):
            x = room * (2 * index + 1) // (2 * len(across))
            line(player, x, 0, room // len(across) - 1)
            play(player, x, 1)
        top = 5 if len(across) > 1 else 3
        for player, x, way in zip(sides, (0, room - SEAT_WIDTH), (-1, 1), strict=False):
            seat = self._seat(replace(player, zones=tuple(z for z in player.zones if z.secret)), SEAT_WIDTH, False)
            drawing.put(x, top, *seat[: TRICK_HEIGHT - 1 - top])
            play(player, middle + way * reach, top + (top == 3))
        play(first, middle, TRICK_HEIGHT - 5)
        line(first, middle, TRICK_HEIGHT - 1, room)
        return drawing


def _hanging(items: Sequence[Row], room: int) -> list[Row]:
    """Sets items a space apart, and indents the rows after the first."""
    rows = [clip(items[0], room)]
    for item in items[1:]:
        if width(rows[-1]) + 1 + width(item) <= room:
            rows[-1] += [Span(" "), *item]
        else:
            rows.append(clip([Span("   "), *item], room))
    return rows


def _is_pictured(zone: ZoneView) -> bool:
    return zone.look.style in ("fan", "spread") or all(card.look.corner or not card.about for card in zone.cards)
