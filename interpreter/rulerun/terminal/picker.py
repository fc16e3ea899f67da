"""Moves the cursor of a question: on the board, along a hand or a row of dice, and in a list for the rest."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TypeVar

from rulerun.engine.views import Choice, Question
from rulerun.terminal.answer_keys import DIGITS, in_drawn_order, keys_for, numerals, place_names
from rulerun.terminal.drawing.highlights import Cell, Highlights
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.tabletop import pictured_hand
from rulerun.terminal.drawing.text import BAD, BOLD, CURSOR, FAINT, KEY, PLAIN, Row, Span, at_most, clip, flow, wrap

T = TypeVar("T")
Picked = Choice | list[Choice] | int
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


def target(choice: Choice) -> str:
    """The id of what the answer points at, if anything."""
    return choice.card or choice.die or choice.piece or choice.space or ""


class Picker:
    """An answer is at one of the `spots` of a board, in the `row` of cards or dice, or else `listed`."""

    def __init__(
        self, question: Question, symbols: Symbols, near: str | None = None, suggested: str | None = None
    ) -> None:
        """`near` is a space for the cursor to start by, and `suggested` an answer for it to start on."""
        question = in_drawn_order(question, symbols.view)
        self.question, self.symbols = question, symbols
        self.spots: dict[Cell, list[Choice]] = {}
        self.row = self._in_a_row()
        self.listed: list[Choice] = []
        for choice in question.choices:
            if choice.preview:
                self.spots.setdefault((choice.preview.tile.column, choice.preview.tile.row), []).append(choice)
            elif choice.space in symbols.cells:
                self.spots.setdefault(symbols.cells[choice.space], []).append(choice)
            elif choice not in self.row:
                self.listed.append(choice)
        self.placed = [choice for choices in self.spots.values() for choice in choices]
        numbers = {} if self.placed or self.row else numerals(self.listed, symbols)
        one_key = all(len(number) == 1 for number in numbers)
        self.names = place_names(self.placed, symbols) if one_key else numbers
        self.name_of = {choice.id: name for name, choice in self.names.items()}
        hand = pictured_hand(symbols.view)
        named = {card.id for card in hand.cards if not card.look.corner} if hand else set()
        keyed = [choice for choice in self.row if choice.die or (named and choice.card)]
        keyed += [choice for choice in self.listed if choice.id not in self.name_of]
        self.keys = keys_for(keyed, numbers if one_key else {}, self.names)
        self.typed = self.complaint = ""
        self.anchor = self._anchor(near)
        self.current = default_choice(question)
        if self.row or (self.placed and self.current.kind != "pass"):
            self.current = self._first_option() or self.current
        self.current = next((choice for choice in question.choices if choice.id == suggested), self.current)

    @property
    def typing(self) -> frozenset[str]:
        """The keys that go to spell a name now, whatever else they mean."""
        return frozenset(name[0] for name in self.names) | (DIGITS if self.typed else frozenset())

    def press(self, key: str) -> Picked | None:
        """Gives the answer, if this key settles one."""
        if key in self.typing or key == "backspace":
            self._type(self.typed[:-1] if key == "backspace" else self.typed + key if key in DIGITS else key)
            return None
        if key == "enter" or (key == " " and len(self.question.choices) == 1):
            return None if self._mistyped else self.current
        self.typed = ""
        if key in self.keys.values():
            return next(choice for choice in self.question.choices if self.keys.get(choice.id) == key)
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
        elif key in ("s-left", "s-right", "home", "end") and self.row:
            self.current = self.row[-1 if key in ("s-right", "end") else 0]
        elif key in ("left", "right") and self.row:
            self._cycle(self.row, 1 if key == "right" else -1)
        elif key in ARROWS:
            start = [self.current] if self.current in self.row else self.row[:1]
            self._cycle([*start, *self.listed], 1 if key in ("down", "right") else -1)
        elif key in ("tab", "backtab"):
            self._cycle([*self.row, *self.listed, *self.placed], 1 if key == "tab" else -1)
        return None

    @property
    def highlights(self) -> Highlights:
        choices, current = self.question.choices, self.current
        legal = frozenset(choice.space for choice in choices if choice.space)
        places = frozenset(cell for cell, choices in self.spots.items() if choices[0].preview)
        return Highlights(
            legal,
            current.space,
            current.space,
            places,
            current.preview,
            offered={target(choice): choice.label for choice in choices if target(choice)},
            pointed=target(current),
            keys={target(choice): self.keys[choice.id] for choice in choices if choice.id in self.keys},
            named=self.symbols.named_in(current.label) - legal if current.piece else frozenset(),
        )

    @property
    def hints(self) -> list[tuple[str, str]]:
        if len(self.question.choices) == 1:
            return [("enter", "go on" if self.listed else "choose")]
        hints = [("arrows", "move"), ("enter", "choose")]
        if (here := self._spot()) and len(self.spots[here]) > 1:
            hints.insert(1, ("space", "turn" if self.current.preview else "next here"))
        return hints

    def rows(self, room: int, height: int) -> list[Row]:
        rows = at_most(wrap([Span(self.question.prompt, BOLD)], room), max(1, min(3, height - 2)), room)
        progress = [clip(row, room) for row in self._progress()]
        if self.current in self.row:
            spare = height - len(rows) - len(progress) - bool(self.listed)
            rows += at_most(wrap(self._caption(), room, 2), max(1, spare), room)
        elif self.spots or self.row or self.names:
            rows.append(clip(self._caption(), room))
        rows += progress
        items = [self._item(choice) for choice in self.listed]
        offers = [index for index, choice in enumerate(self.listed) if choice.kind == "offer"]
        if offers and any(choice.kind == "option" for choice in self.listed):
            items[offers[0]] = [Span(" Or first: ", FAINT), *items[offers[0]]]
        about = self.current.about.strip() if self.current in self.listed and not self._is_read_in_hand() else ""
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

    def _progress(self) -> list[Row]:
        """How far the answer has come, if it takes several steps."""
        return []

    def _box(self, choice: Choice) -> Row:
        """What stands before the answer's label to show that it is ticked, if it can be."""
        return []

    @property
    def _mistyped(self) -> bool:
        """A letter alone stands for the place in its column that the cursor has gone to."""
        return self.typed not in self.names and not DIGITS.isdisjoint(self.typed)

    def _type(self, text: str) -> None:
        self.typed = text[:8]
        if self.typed in self.names:
            self.current = self.names[self.typed]
        elif self.typed.isalpha():
            _, row = self._spot() or self.anchor
            column = [choice for name, choice in self.names.items() if name.startswith(self.typed)]
            self.current = min(column, key=lambda choice: abs(self.symbols.cells[choice.space or ""][1] - row))

    def _caption(self) -> Row:
        choice, here = self.current, self._spot()
        if self._mistyped:
            begun = any(name.startswith(self.typed) for name in self.names)
            fault = Span("" if begun else "  cannot be picked. Backspace rubs it out.", BAD)
            return [Span("▶ ", KEY), Span(f"{self.typed}_", BOLD), fault]
        if choice in self.row:
            about = f"  {' '.join(choice.about.split())}"
            label = f"Die {self.row.index(choice) + 1}: {choice.label}" if choice.die else choice.label
            return [Span("▶ ", KEY), *self._box(choice), Span(label), Span(about, FAINT)]
        if self.row:
            return [Span(f"  Left and right pick {'a die' if self.row[0].die else 'a card'}", FAINT)]
        if not self.spots:
            return [Span(f"  Type its number and press Enter: {self.typed}_", FAINT)]
        if here is None:
            return [Span("  Arrows pick one of the places marked •", FAINT)]
        choices, words, note = self.spots[here], choice.label, ""
        if choice.preview:
            words = choice.preview.tile.title
        elif choice.space and not choice.card:  # A laid tile is pointed at by its centre, but goes by its own name.
            space = self.symbols.spaces[choice.space]
            words = self.symbols.whereabouts(space)
            if choice.id == choice.space and not space.tile and choice.label.lower() != space.title.lower():
                words, note = choice.label, f"  {' '.join(choice.about.split())}"
            elif choice.id != choice.space and len(choices) > 1:
                words = f"{choice.label}: {words}"
        if len(choices) > 1:
            note = f"  way {choices.index(choice) + 1} of {len(choices)}"
        elif len(self.names) > 1 and not note:
            note = "  Move with the arrows, or type a name."
        return [Span("▶ ", KEY), *self._box(choice), Span(words), Span(note, FAINT)]

    def _item(self, choice: Choice) -> Row:
        chosen = choice is self.current
        key = self.keys.get(choice.id) or self.name_of.get(choice.id, " ")
        label = [Span(choice.label, CURSOR if chosen else PLAIN)]
        if key == choice.label:
            key = ""
        elif key.isdecimal() and re.match(f"{key} ", choice.label):  # "3 fives" need not say its key twice.
            label = [Span(choice.label[len(key) + 1 :], label[0].style)]
        if choice.seat in self.symbols.players:
            label = [self.symbols.seat(choice.seat), Span(" "), *label]
        return [Span("▶" if chosen else " ", KEY), *self._box(choice), Span(f"{key} " * bool(key), KEY), *label]

    def _in_a_row(self) -> list[Choice]:
        """The options in the order in which they are drawn, if each is a die or a pictured card of the chooser's."""
        view = self.symbols.view
        zones = [zone for player in view.players if player.seat == view.seat for zone in player.zones]
        hand = pictured_hand(view)
        drawn = [card.id for zone in zones for card in zone.cards if card.look.corner or zone is hand]
        drawn += [die.id for die in view.dice if die.showing]
        options = [choice for choice in self.question.choices if choice.kind == "option"]
        if any(target(choice) not in drawn for choice in options):
            return []
        return sorted(options, key=lambda choice: drawn.index(target(choice)))

    def _first_option(self) -> Choice | None:
        if self.placed:
            return self.spots[self._nearest()][0]
        return next((choice for choice in (*self.row, *self.listed) if choice.kind == "option"), None)

    def _is_read_in_hand(self) -> bool:
        """Whether the answer is a card whose rules stand in the list of the chooser's own."""
        view = self.symbols.view
        zones = [zone for player in view.players if player.seat == view.seat for zone in player.zones]
        cards = [card for zone in zones for card in zone.cards if not card.look.corner]
        return not pictured_hand(view) and any(card.id == self.current.card for card in cards)

    def _anchor(self, near: str | None) -> Cell:
        """The cursor starts by the space last picked, or else the player's own piece, or else in the middle."""
        cells, home = self.symbols.cells, self.symbols.home(self.question.seat)
        start = cells.get(near or "") or cells.get(home.id if home else "")
        if any(choice.space in self.symbols.boxes for choice in self.placed):
            return max(self.spots, key=lambda cell: cell[1])
        if start is None or not self.spots:
            count = max(1, len(self.spots))
            return round(sum(x for x, _ in self.spots) / count), round(sum(y for _, y in self.spots) / count)
        size = max(board.tile_size for board in self.symbols.view.boards) if self.placed[0].preview else 1
        return round(start[0] / size), round(start[1] / size)

    def _nearest(self) -> Cell:
        return min(self.spots, key=lambda cell: abs(cell[0] - self.anchor[0]) + abs(cell[1] - self.anchor[1]))

    def _spot(self) -> Cell | None:
        return next((cell for cell, choices in self.spots.items() if any(c is self.current for c in choices)), None)

    def _cycle(self, choices: list[Choice], by: int) -> None:
        self.current = choices[(choices.index(self.current) + by) % len(choices) if self.current in choices else 0]
