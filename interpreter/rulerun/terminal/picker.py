"""Moves the cursor of a question: on the board for answers that have a place, and in a list for the rest."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from rulerun.engine.views import Choice, Question
from rulerun.session.shortcuts import END_TURN
from rulerun.terminal.drawing.highlights import Cell, Highlights
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.text import BOLD, CURSOR, FAINT, KEY, PLAIN, Row, Span, at_most, clip, flow, wrap

T = TypeVar("T")
LETTERS = "abdfjknovwxy"  # those that have no other meaning in a game
ARROWS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def step(cells: Mapping[T, Cell], start: Cell, arrow: str) -> T | None:
    """The nearest in the arrow's direction. Straight ahead counts as nearer than off to the side."""
    dx, dy = ARROWS[arrow]
    # Where no two share a column, left and right go through them in order, however high they stand.
    weight = 0 if len({x * dx + y * dy for x, y in cells.values()}) == len(cells) and dx else 2
    costs = {}
    for name, (x, y) in cells.items():
        ahead, aside = (x - start[0]) * dx + (y - start[1]) * dy, abs((x - start[0]) * dy + (y - start[1]) * dx)
        if ahead > 0:
            costs[name] = (ahead + weight * aside, aside)
    return min(costs, key=costs.__getitem__, default=None)


def default_choice(question: Question) -> Choice:
    """Passing spends nothing, so it is the safe answer to a key pressed in haste."""
    return next((choice for choice in question.choices if choice.kind == "pass"), question.choices[0])


def playable(question: Question) -> set[str]:
    """The cards that are offered for play, or if none is, those that the question chooses among."""
    cards = [choice for choice in question.choices if choice.card]
    offers = [choice for choice in cards if choice.kind == "offer"]
    return {choice.card for choice in offers or cards if choice.card}


class Picker:
    def __init__(
        self, question: Question, symbols: Symbols, near: str | None = None, suggested: str | None = None
    ) -> None:
        """`near` is a space for the cursor to start by, and `suggested` an answer for it to start on."""
        self.question, self.symbols = question, symbols
        squares = {space.id for board in symbols.view.boards if board.shape != "tracks" for space in board.spaces}
        self.spots: dict[Cell, list[Choice]] = {}
        self.listed: list[Choice] = []
        for choice in question.choices:
            if choice.preview:
                self.spots.setdefault((choice.preview.tile.column, choice.preview.tile.row), []).append(choice)
            elif choice.space in squares:
                self.spots.setdefault(self._cell(choice.space), []).append(choice)
            else:
                self.listed.append(choice)
        self.placed = [choice for choices in self.spots.values() for choice in choices]
        self.keys = self._keys()
        self.anchor = self._anchor(near)
        self.current = default_choice(question)
        if self.placed and self.current.kind != "pass":
            self.current = self.spots[self._nearest()][0]
        self.current = next((choice for choice in question.choices if choice.id == suggested), self.current)

    def press(self, key: str) -> Choice | None:
        """Gives the answer, if this key settles one."""
        if key == "enter":
            return self.current
        if key in self.keys.values():
            return next(choice for choice in self.listed if self.keys.get(choice.id) == key)
        here = self._spot()
        if key in ARROWS and self.spots:
            goal = step({cell: cell for cell in self.spots}, here or self.anchor, key) or here or self._nearest()
            self.current = self.current if goal == here else self.spots[goal][0]
        elif key.removeprefix("s-") in ARROWS and self.spots:
            (x, y), (dx, dy) = here or self.anchor, ARROWS[key.removeprefix("s-")]
            far = max(self.spots, key=lambda at: (at[0] * dx + at[1] * dy, -abs(at[0] - x) - abs(at[1] - y)))
            self.current = self.spots[far][0]
        elif key in (" ", "t") and here:
            self._cycle(self.spots[here], 1)
        elif key in ARROWS:
            self._cycle(self.listed, 1 if key in ("down", "right") else -1)
        elif key in ("tab", "backtab"):
            self._cycle([*self.listed, *self.placed], 1 if key == "tab" else -1)
        return None

    @property
    def highlights(self) -> Highlights:
        legal = frozenset(choice.space for choice in self.question.choices if choice.space)
        places = frozenset(cell for cell, choices in self.spots.items() if choices[0].preview)
        return Highlights(legal, self.current.space, self.current.space, places, self.current.preview)

    @property
    def hints(self) -> list[tuple[str, str]]:
        hints = [("arrows", "move"), ("enter", "choose")]
        if (here := self._spot()) and len(self.spots[here]) > 1:
            hints.insert(1, ("space", "turn" if self.current.preview else "next here"))
        return hints

    def rows(self, room: int, height: int) -> list[Row]:
        rows = at_most(wrap([Span(self.question.prompt, BOLD)], room), max(1, min(3, height - 2)), room)
        if self.spots:
            rows.append(clip(self._caption(), room))
        items = [self._item(choice) for choice in self.listed]
        offers = [index for index, choice in enumerate(self.listed) if choice.kind == "offer"]
        if offers and any(choice.kind == "option" for choice in self.listed):
            items[offers[0]] = [Span(" Or first: ", FAINT), *items[offers[0]]]
        about = self.current.about.strip() if not self._spot() and not self._in_hand() else ""
        notes = at_most(wrap([Span(about, FAINT)], room), 2, room) if about else []
        left = max(1, height - len(rows))
        if not self.spots and len(items) + len(notes) <= left:
            return rows + [clip(item, room) for item in items] + notes
        lines = flow((clip(item, room) for item in items), room, " ")
        if len(lines) > left:
            at = next((n for n, line in enumerate(lines) if any(span.style == CURSOR for span in line)), 0)
            shown = max(1, left - 1)
            more = [Span(f"  {'tab' if self.spots else 'arrows'} for more: {len(items)} in all", FAINT)]
            lines = [*lines[at // shown * shown :][:shown], more]
        return (rows + lines + notes)[: max(height, len(rows) + 1)]

    def _caption(self) -> Row:
        if (here := self._spot()) is None:
            return [Span("  Arrows pick one of the places marked •", FAINT)]
        choice, choices = self.current, self.spots[here]
        words = choice.label
        if choice.preview:
            words = choice.preview.tile.title
        elif choice.space and not choice.card:  # A laid tile is pointed at by its centre, but goes by its own name.
            words = self.symbols.whereabouts(self.symbols.spaces[choice.space])
            words = words if choice.id == choice.space or len(choices) == 1 else f"{choice.label}: {words}"
        count = f"  way {choices.index(choice) + 1} of {len(choices)}" if len(choices) > 1 else ""
        return [Span("▶ ", KEY), Span(words), Span(count, FAINT)]

    def _item(self, choice: Choice) -> Row:
        chosen, key = choice is self.current, self.keys.get(choice.id, " ")
        label = [Span(choice.label, CURSOR if chosen else PLAIN)]
        if choice.seat in self.symbols.players:
            label = [self.symbols.seat(choice.seat), Span(" "), *label]
        return [Span("▶" if chosen else " ", KEY), Span(f"{key} " * (key != choice.label), KEY), *label]

    def _keys(self) -> dict[str, str]:
        """Digits answer the question, and 0 passes. Letters take offers, such as to play a card, in any question.

        An answer that is itself a digit has that key, and others never take a number's place.
        """
        keys = {choice.id: choice.label for choice in self.listed if choice.label in list("0123456789")}
        numeric = any(choice.label.isdecimal() for choice in self.listed)
        digits, letters = [] if numeric else list("123456789"), list(LETTERS)
        for choice in sorted(self.listed, key=lambda choice: choice.kind != "offer"):
            free = letters if choice.kind == "offer" else digits or letters
            if choice == END_TURN:
                keys[choice.id] = "e"
            elif choice.kind == "pass" and "0" not in keys.values():
                keys[choice.id] = "0"
            elif free and not choice.label.isdecimal():
                keys[choice.id] = free.pop(0)
        return keys

    def _in_hand(self) -> bool:
        view = self.symbols.view
        zones = [zone for player in view.players if player.seat == view.seat for zone in player.zones]
        return any(card.id == self.current.card for zone in zones for card in zone.cards)

    def _cell(self, name: str) -> Cell:
        return self.symbols.spaces[name].column, self.symbols.spaces[name].row

    def _anchor(self, near: str | None) -> Cell:
        """The cursor starts by the space last picked, or else the player's own piece, or else in the middle."""
        start = self.symbols.spaces.get(near or "") or self.symbols.home(self.question.seat)
        if start is None or not self.spots:
            count = max(1, len(self.spots))
            return round(sum(x for x, _ in self.spots) / count), round(sum(y for _, y in self.spots) / count)
        size = max(board.tile_size for board in self.symbols.view.boards) if self.placed[0].preview else 1
        return round(start.column / size), round(start.row / size)

    def _nearest(self) -> Cell:
        return min(self.spots, key=lambda cell: abs(cell[0] - self.anchor[0]) + abs(cell[1] - self.anchor[1]))

    def _spot(self) -> Cell | None:
        return next((cell for cell, choices in self.spots.items() if any(c is self.current for c in choices)), None)

    def _cycle(self, choices: list[Choice], by: int) -> None:
        self.current = choices[(choices.index(self.current) + by) % len(choices)]
