"""Lists the answers to a question in plain lines, and reads what is typed for them."""

from __future__ import annotations

import re

from rulerun.engine.seats.answers import Answer, in_words
from rulerun.engine.views import Choice, Question
from rulerun.ruleset.diagnostics import printable
from rulerun.ruleset.messages import listed
from rulerun.terminal.answer_keys import in_drawn_order, numerals, place_names
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.text import Row, Span, flow
from rulerun.terminal.number_picker import number_in, typed_numbers
from rulerun.terminal.picker import default_choice

MANY_PLACES = 20  # More than this are not listed, if the board gives their names.


class PlainAnswers:
    def __init__(self, question: Question, symbols: Symbols) -> None:
        question = in_drawn_order(question, symbols.view)
        self.question, self.symbols = question, symbols
        self.options = [choice for choice in question.choices if choice.kind == "option"]
        self.by_name = self._numbered()
        places = place_names(self.options, symbols) if len(self.options) > MANY_PLACES else {}
        self.places = {} if any(map(str.isdecimal, places)) else places

    @property
    def default(self) -> str:
        """What an empty line stands for."""
        choice, several = default_choice(self.question), self.question.several
        wanted = self.options[: several.least] if several and choice.kind == "option" else [choice]
        names = self.places if self.places and choice.kind == "option" else self.by_name
        return " ".join(name for name, one in names.items() if one in wanted)

    def rows(self, room: int) -> list[Row]:
        span, several, notes = typed_numbers(self.question), self.question.several, []
        if span:
            notes.append(f"A number {in_words(span)}")
        elif places := self.places:
            notes.append(f"The name of a place that can be picked, such as {list(places)[len(places) // 2]}")
        shown = {name: one for name, one in self.by_name.items() if not notes or one.kind != "option"}
        items = [[Span(f"  {text}")] for text in [*notes, *(self._item(name, one) for name, one in shown.items())]]
        last = [[Span(f"  Give {in_words(several)} of them, with spaces between.")]] if several else []
        return (items if len(items) <= 12 else flow(items, room, "")) + last

    def read(self, typed: str) -> Answer | list[Answer] | None:
        span, several = self.question.numbers, self.question.several
        if span and (number := number_in(typed, span)) is not None:
            return number
        if (choice := self._named(typed)) and (not several or choice.kind != "option"):
            return choice
        picked = [choice] if choice else self._each_named(typed)
        if several and picked and several.least <= len(set(picked)) == len(picked) <= several.most:
            return list(picked)
        return None

    def complaint(self, typed: str) -> str:
        span, several, quoted = typed_numbers(self.question), self.question.several, f"'{printable(typed[:40])}'"
        if span:
            return f"{quoted} is not a number {in_words(span)}. Try again, or type help."
        if several and self._each_named(typed):
            return f"This takes {in_words(several)} of the answers, all different. Try again, or type help."
        return f"{quoted} is not one of the answers. Try again, or type help."

    def _numbered(self) -> dict[str, Choice]:
        """What to type for each answer. Where some answers are numbers, none is given another number."""
        choices = self.question.choices
        if any(choice.label.lstrip("-").isdecimal() and not choice.die for choice in choices):
            names = [choice.label for choice in choices]
            names = names if len(set(names)) == len(names) else [choice.id for choice in choices]
            return dict(zip(names, choices, strict=True))
        own = numerals(choices, self.symbols)
        rest = [choice for choice in choices if not own or choice.kind != "option"]
        return own | {str(number): one for number, one in enumerate(rest, max(map(int, own), default=0) + 1)}

    def _named(self, typed: str) -> Choice | None:
        if choice := self.places.get(typed.lower()) or self.by_name.get(typed):
            return choice
        choices, text = self.question.choices, typed.lower()
        found = [one for one in choices if text in (one.id.lower(), one.label.lower() if not one.die else None)]
        found = found or [one for one in choices if text and text == self.symbols.short_name(one.space)]
        return found[0] if len(found) == 1 else next((choice for choice in found if choice.id == typed), None)

    def _each_named(self, typed: str) -> list[Choice]:
        """The options that a list names, or none if any part of it names none."""
        for between in (" *, *", "[ ,]+"):
            found = [self._named(part) for part in re.split(between, typed.strip(", "))]
            if all(choice and choice.kind == "option" for choice in found):
                return [choice for choice in found if choice]
        return []

    def _item(self, name: str, choice: Choice) -> str:
        """A place on a map goes by the column and row that are printed beside the map."""
        label, space = choice.label, self.symbols.spaces.get(choice.space or "")
        if space and choice.space != choice.id and space.title not in label:
            label += f" at {space.title}"
        if space and space.tile:
            label += f" ({space.column},{space.row})"
        if choice.die and label.isdecimal():
            label = f"[{label}]"
        if choice.preview:
            tile, size = choice.preview.tile, max(board.tile_size for board in self.symbols.view.boards)
            label = f"{tile.title} at ({tile.column * size},{tile.row * size}), turned {tile.turn * 90}"
            label += f", open to the {listed(tile.exits, 'and')}" if tile.exits else ""
        return label if name == label else f"{name}) {label}"
