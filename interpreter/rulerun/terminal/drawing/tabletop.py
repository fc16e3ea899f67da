"""Lays out the table of a game that has no board: the seats, what lies between them, and the viewer's own hand."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from rulerun.engine.views import PlayerView, View, ZoneView
from rulerun.terminal.drawing import cards, panels
from rulerun.terminal.drawing.dice import dice_rows, large_dice, small_dice
from rulerun.terminal.drawing.highlights import Highlights, centred
from rulerun.terminal.drawing.looks import Symbols, field_words, is_number
from rulerun.terminal.drawing.shapes.sketch import Sketch
from rulerun.terminal.drawing.text import BOLD, FAINT, PLAIN, Row, Span, at_most, beside, clip, flow, width

TRICK_HEIGHT = 11
SEAT_WIDTH = 11
MOST_SPREAD = 6  # A zone with no style and more cards than this is a pile.


def has_tabletop(view: View) -> bool:
    return not view.boards and bool(view.zones or view.dice or any(player.zones for player in view.players))


class Tabletop:
    """`room` is the width of the table. The hand may be wider."""

    def __init__(self, symbols: Symbols, highlights: Highlights, room: int) -> None:
        self.symbols, self.view, self.room = symbols, symbols.view, room
        players = self.view.players
        self.own = symbols.players.get(self.view.seat or "")
        first = players.index(self.own) if self.own else 0
        self.seats = [*players[first:], *players[:first]]
        held = {card.id for zone in panels.own_zones(self.view) for card in zone.cards}
        barred = held - highlights.offered.keys() if held & highlights.offered.keys() else set()
        self.highlights = replace(highlights, barred=frozenset(barred))

    def hand(self, playable: Collection[str], widest: int, height: int) -> list[Row]:
        """The viewer's dice and cards. Cards with rules of their own are listed, so that those can be read."""
        rows: list[Row] = []
        for dice in dice_rows(die for die in self.view.dice if self.own and die.seat == self.own.seat):
            title, large = [Span(f"Your {dice[0].title.lower()} ", FAINT)], large_dice(dice, self.highlights, self.room)
            roomy = large and (not panels.own_zones(self.view) or height > 12) and len(rows) + 5 <= height
            rows += self._centred([title, *large] if large and roomy else [title + small_dice(dice, self.highlights)])
        zones = panels.own_zones(self.view)
        if zones and _is_pictured(zones[0]):
            fans = (cards.fan(zones[0].cards, self.highlights, room) for room in (self.room, widest))
            rest = [row for zone in zones[1:] for row in flow(panels.zone_items(zone, self.symbols), self.room)]
            if (fan := next(filter(None, fans), None)) and len(rows) + len(fan) <= height + 2 * (height > 5):
                if not zones[0].secret and not self.highlights.ticked:
                    fan[0] = [Span(f"Your {zones[0].title.lower()}", FAINT)]
                return rows + self._centred(fan) + at_most(rest, 2, self.room)
        return rows + panels.hand_rows(self.view, playable, self.room, height - len(rows), self.highlights)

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
        facts = [
            [Span(f"{one.title} ", FAINT), Span(str(one.value), BOLD)]
            if one.value is not True
            else [Span(field_words(one), BOLD)]
            for one in view.fields
            if one.value or is_number(one)
        ]
        for large_seats, large_middle in ((True, True), (False, True), (False, False)):
            parts = [
                self._rivals(large_seats),
                self._middle(large_middle),
                self._centred(flow(facts, self.room, "   ")),
            ]
            rows = [row for part in parts for row in part]
            if len(rows) <= height:
                break
        if len(rows) < height and parts[0]:
            rows.insert(len(parts[0]), [])
        players = [replace(one, zones=()) for one in view.players]
        return at_most(rows, height, self.room), replace(view, players=tuple(players), zones=(), dice=(), fields=())

    def _centred(self, rows: Sequence[Row]) -> list[Row]:
        return [centred(row, self.room, PLAIN)[:-1] for row in rows]

    def _name(self, player: PlayerView, room: int) -> Row:
        active = player.seat == self.view.active and not self.view.result
        name = Span(f" {player.name}", FAINT if player.out else BOLD if active else PLAIN)
        return clip([Span("▶" * active, BOLD), self.symbols.seat(player.seat), name], room)

    def _hidden_hand(self, player: PlayerView) -> ZoneView | None:
        """The zone that is drawn as the backs of cards."""
        hidden = [zone for zone in player.zones if zone.secret and zone.look.style != "pile"]
        return next((zone for zone in hidden if zone.count and not zone.cards), None)

    def _holdings(self, player: PlayerView, but: ZoneView | None = None, dice: bool = True) -> list[Row]:
        items = [[Span(player.out, FAINT)]] if player.out else []
        for row in dice_rows(die for die in self.view.dice if dice and die.seat == player.seat):
            items.append(small_dice(row, self.highlights))
        zones = [zone for zone in player.zones if zone.count and zone is not but]
        return items + [item for zone in zones for item in panels.zone_items(zone, self.symbols)]

    def _seat(self, player: PlayerView, room: int, dice: bool = True) -> list[Row]:
        hand = self._hidden_hand(player)
        rows = [self._name(player, room), *(cards.backs(hand.count, room) if hand else [])]
        rows += flow(self._holdings(player, hand, dice), room, " ")
        return [centred(row, room, PLAIN) for row in rows]

    def _rivals(self, large: bool) -> list[Row]:
        rivals = [player for player in self.seats if player is not self.own]
        rivals = [one for one in rivals if one.zones or any(die.seat == one.seat for die in self.view.dice)]
        if large and rivals:
            needed = max([SEAT_WIDTH, *(width(item) for one in rivals for item in self._holdings(one))])
            if (room := (self.room + 1) // len(rivals) - 1) >= needed:
                return beside([self._seat(player, room) for player in rivals], 1)
        names = max((width(self._name(player, 14)) + (player.seat != self.view.active) for player in rivals), default=0)
        rows = []
        for player in rivals:
            name = [Span(" " * (player.seat != self.view.active or bool(self.view.result))), *self._name(player, 14)]
            held = at_most(
                flow(self._holdings(player), self.room - names - 2, " "), 4 if large else 1, self.room - names - 2
            )
            rows += beside([[[*name, Span(" " * (names - width(name)))]], held or [[]]], 2)
        return self._centred(beside([rows], 0))

    def _middle(self, large: bool) -> list[Row]:
        """Shared zones and dice, side by side where they fit. What is too wide to draw is told in words."""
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
        return self._centred([*(row for shelf in shelves for row in shelf), *flow(words, self.room, " ")])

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


def _is_pictured(zone: ZoneView) -> bool:
    return zone.look.style in ("fan", "spread") or all(card.look.corner or not card.about for card in zone.cards)
