"""Lets a person type a number, when there are too many to list."""

from __future__ import annotations

import re
from dataclasses import replace

from rulerun.engine.seats.answers import in_words
from rulerun.engine.views import Question
from rulerun.engine.views import Span as Bounds
from rulerun.terminal.answer_keys import DIGITS, keys_for
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.text import BAD, BOLD, CURSOR, FAINT, KEY, Row, Span, at_most, clip, flow, wrap
from rulerun.terminal.picker import Picked, Picker

LONGEST = 20  # a sign and the digits of the largest number
_STEPS = {"up": 1, "right": 1, "down": -1, "left": -1, "s-up": 10, "s-right": 10, "s-down": -10, "s-left": -10}


def typed_numbers(question: Question) -> Bounds | None:
    """The question's numbers, unless each of them is one key."""
    span = question.numbers
    return span if span and (span.least < 0 or span.most > 9) else None


def number_in(text: str, span: Bounds) -> int | None:
    """The number that was typed, if it is one of these. Thousands may be set off with commas."""
    if not re.fullmatch("-?([0-9]{1,19}|[0-9]{1,3}(,[0-9]{3}){1,6})", text):
        return None
    number = int(text.replace(",", ""))
    return number if number in range(span.least, span.most + 1, span.step) else None


class NumberPicker(Picker):
    """The box starts empty, so that Enter pressed in haste spends nothing. The cursor is in it while on an option.

    Where 0 is not one of the numbers, it passes while the box is empty.
    """

    def __init__(self, question: Question, symbols: Symbols, span: Bounds) -> None:
        others = tuple(choice for choice in question.choices if choice.kind != "option")
        self.span, self.box = span, next(choice for choice in question.choices if choice.kind == "option")
        super().__init__(replace(question, choices=(self.box, *others)), symbols)
        self.labels = {choice.id: choice.label for choice in question.choices if choice.label != choice.id}
        self.keys = keys_for(others, {}, DIGITS if span.least <= 0 <= span.most else DIGITS - {"0"})
        self.current = self.box

    @property
    def typing(self) -> frozenset[str]:
        return DIGITS | frozenset("-" * (self.span.least < 0))

    def press(self, key: str) -> Picked | None:
        span, number = self.span, number_in(self.typed, self.span)
        self.complaint = ""
        if key == "enter" and self.current is self.box:
            self.complaint = "" if number is not None else f"Type a number {in_words(span)}."
            return number
        if key == "0" and not self.typed and key in self.keys.values():
            return next(choice for choice in self.listed if self.keys.get(choice.id) == key)
        if key in self.typing:
            self.typed = (self.typed + key)[:LONGEST]
        elif key in ("backspace", "escape"):
            self.typed = self.typed[:-1] if key == "backspace" else ""
        elif key in _STEPS:
            number = span.least if number is None else number + _STEPS[key] * span.step
            self.typed = str(max(span.least, min(number, span.most)))
        elif key in ("home", "end"):
            self.typed = str(span.least if key == "home" else span.most)
        else:
            typed, answer = self.typed, super().press(key)
            self.typed = typed
            return answer
        self.current = self.box
        return None

    @property
    def hints(self) -> list[tuple[str, str]]:
        return [("0-9", "type"), ("arrows", "more, less"), ("enter", "choose")]

    def rows(self, room: int, height: int) -> list[Row]:
        others = flow((self._item(choice) for choice in self.listed if choice is not self.box), room, " ")
        rows = at_most(wrap([Span(self.question.prompt, BOLD)], room), max(1, min(3, height - 1 - len(others))), room)
        note = Span(self.complaint, BAD) if self.complaint else Span(f"a number {in_words(self.span)}", FAINT)
        label = self.labels.get(str(number_in(self.typed, self.span)), "")
        box = Span(f" {self.typed}_".ljust(len(str(self.span.most)) + 3), CURSOR)
        entry = [
            Span("▶ " if self.current is self.box else "  ", KEY),
            box,
            Span(f"  {label}" * bool(label)),
            Span("  "),
            note,
        ]
        return [*rows, clip(entry, room), *others][: max(height, 2)]
