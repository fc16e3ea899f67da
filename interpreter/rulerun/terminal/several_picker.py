"""Lets a person tick several answers, and confirm them at once."""

from __future__ import annotations

from dataclasses import replace

from rulerun.engine.seats.answers import in_words
from rulerun.engine.views import Choice, Question
from rulerun.engine.views import Span as Bounds
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.text import BAD, FAINT, GOOD, Row, Span
from rulerun.terminal.picker import Picked, Picker, target

NOUNS = {
    "card": ("card", "cards"),
    "die": ("die", "dice"),
    "piece": ("piece", "pieces"),
    "space": ("place", "places"),
    "seat": ("player", "players"),
}


class SeveralPicker(Picker):
    """Enter never ticks. Where one answer is enough and none is ticked, it takes the one under the cursor."""

    def __init__(self, question: Question, symbols: Symbols, wanted: Bounds, near: str | None = None) -> None:
        super().__init__(question, symbols, near)
        self.wanted = wanted
        self.ticked: list[Choice] = []
        self.current = self._first_option() or self.current

    def press(self, key: str) -> Picked | None:
        self.complaint = ""
        if key == "enter" and self.current.kind == "option":
            return self._confirm()
        answer = super().press("enter" if key == " " and self.current.kind == "option" else key)
        if not isinstance(answer, Choice) or answer.kind != "option":
            return answer
        self.current, self.typed = answer, ""
        if answer in self.ticked:
            self.ticked.remove(answer)
        elif len(self.ticked) < self.wanted.most:
            self.ticked.append(answer)
        elif self.wanted.most == 1:
            self.ticked = [answer]
        else:
            self.complaint = f"No more than {self.wanted.most}. Untick one first."
        return None

    @property
    def highlights(self) -> Highlights:
        return replace(super().highlights, ticked=frozenset(map(target, self.ticked)))

    @property
    def hints(self) -> list[tuple[str, str]]:
        return [("arrows", "move"), ("space", "tick"), ("enter", "choose" if self._takes_one else "confirm")]

    @property
    def _takes_one(self) -> bool:
        """Dice are asked about after every roll, when an Enter in haste is likely."""
        return self.wanted.least == 1 and not self.ticked and not self.current.die and self.current.kind == "option"

    def _counted(self, count: str) -> str:
        options = [choice for choice in self.question.choices if choice.kind == "option"]
        sorts = (nouns for sort, nouns in NOUNS.items() if all(getattr(choice, sort) for choice in options))
        return f"{count} {next(sorts, ('answer', 'answers'))[count != '1']}"

    def _confirm(self) -> Picked | None:
        if self._takes_one:
            return None if self._mistyped else [self.current]
        if len(self.ticked) >= self.wanted.least:
            return list(self.ticked)
        lacking = str(self.wanted.least - len(self.ticked))
        self.complaint = f"Tick {f'{lacking} more' if self.ticked else self._counted(lacking)} with Space first."
        return None

    def _progress(self) -> list[Row]:
        count = len(self.ticked)
        if self.complaint:
            return [[Span(f"  {self.complaint}", BAD)]]
        if count >= max(1, self.wanted.least):
            labels = ", ".join(choice.label for choice in self.ticked)
            return [[Span(f"  Enter confirms {count}: ", GOOD), Span(labels)]]
        if self._takes_one:
            most = self._counted(str(self.wanted.most))
            return [[Span(f"  Enter takes just this one. Or tick up to {most} with Space.", FAINT)]]
        return [[Span(f"  Tick {self._counted(in_words(self.wanted))} with Space. {count} ticked.", FAINT)]]

    def _box(self, choice: Choice) -> Row:
        if choice.kind != "option":
            return []
        return [Span("[x] ", GOOD) if choice in self.ticked else Span("[ ] ", FAINT)]
