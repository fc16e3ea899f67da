"""Hands the rolls and answers of one step of a scenario to the game, as it calls for them."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from rulerun.bots.seating import Bots
from rulerun.checking.scenarios.reader import seats_named
from rulerun.engine.asking import HURRY, TIME_UP, TRY
from rulerun.engine.chance import PICK, SHUFFLE
from rulerun.engine.game import Game
from rulerun.engine.seats.answers import Answer, in_words
from rulerun.engine.seats.questions import reply_for
from rulerun.engine.things import Sorted
from rulerun.engine.views import Choice, Question
from rulerun.ruleset.diagnostics import Diagnostic, Place, UsageError
from rulerun.ruleset.nodes import Node

_MOST_LISTED = 40


class StepFailed(Exception):
    """The game has not gone as the scenario says, and cannot be played on."""

    def __init__(self, place: Place, code: str, message: str, *notes: str) -> None:
        self.diagnostic = Diagnostic(place, code, message, notes=notes)


class StepScript:
    """The rolls and answers still to come. With `free_dice`, a die that the step does not list is rolled by seed."""

    def __init__(self, step: Node, free_dice: bool, bots: Bots) -> None:
        self.step, self.free_dice = step, free_dice
        self.bots = bots if step.switch("bots") else None
        self.rolls = {die: deque(faces.items) for die, faces in step.section("rolls").items()}
        self.answers = deque(step.each("answers"))
        self.passed: list[str] = []  # the offers that went by since the last answer

    def load_dice(self, game: Game) -> None:
        faces = {(die.name, str(face)): face for die in game.setting.program.world.dice for face in die.faces}
        game.chance.add_script((die, faces[die, one.written]) for die, rolls in self.rolls.items() for one in rolls)

    def rolled(self, die: str) -> None:
        if self.rolls.get(die):
            self.rolls[die].popleft()
        elif self.bots:
            return
        elif die in self.rolls:
            listed = self.step.section("rolls")[die]
            message = f"'{die}' is rolled again after the {len(listed.items)} listed here"
            raise StepFailed(listed.name_place, "roll-missing", message)
        elif die not in (SHUFFLE, PICK) and not self.free_dice:
            message = f"'{die}' is rolled, but 'rolls' has no face for it; add one, or write 'bots: true'"
            raise StepFailed(self.place_of("rolls"), "roll-missing", message)

    def answer_all(self, game: Game) -> None:
        while pending := game.pending:
            named = _read(self.answers[0])[0] if self.answers else None
            question = pending.get(named or "") or next(iter(pending.values()))
            self.race(game) if question.race else self.answer(game, question)

    def finish(self) -> None:
        if self.answers:
            message = f"no question took the answer '{_spelt(_read(self.answers[0])[1])}'"
            raise StepFailed(self.answers[0].place, "answer-unused", message, *self.passed[-5:])
        for die, rolls in self.rolls.items():
            if rolls:
                raise StepFailed(rolls[0].place, "roll-unused", f"this roll of '{die}' was never made")

    def place_of(self, key: str) -> Place:
        return (self.step.get(key) or self.step).name_place

    def race(self, game: Game) -> None:
        seat, answer = _read(self.answers[0]) if self.answers else (None, None)
        order = answer.written.casefold() if answer else None
        if order not in (TRY, TIME_UP, HURRY):
            return game.hurry()
        written = self.answers.popleft()
        if order != TRY:
            return game.time_up() if order == TIME_UP else game.hurry()
        if seat and seat not in game.pending:
            message = f"{seat} has no try to make; still in the race: {', '.join(game.pending)}"
            raise StepFailed(written.place, "wrong-answer", message)
        return game.answer(seat or next(iter(game.pending)), TRY)

    def answer(self, game: Game, question: Question) -> None:
        _check_not_offered(game, question, self.step.each("not_offered"))
        seat, answer = _read(self.answers[0]) if self.answers else (None, None)
        meant = answer is not None and seat in (None, question.seat)
        if answer and meant and question.several and (picks := _picks(game, question, answer)) is not None:
            return self.answer_several(game, question, picks)
        fitting = _fitting(game, question, answer) if answer and meant else []
        if len(question.choices) == 1 and not fitting:
            return game.answer(question.seat, question.choices[0])
        if question.private and not fitting:
            self.passed.append(f"passed by: {_described(question)}")
            return game.answer(question.seat, question.choices[-1])
        if self.bots and not fitting:
            self.passed.append(f"left to a bot: {_described(question)}")
            return self.bots.move(game, question.seat)
        if answer is None:
            message = "a question is asked that 'answers' does not answer; add the answer, or write 'bots: true'"
            raise StepFailed(self.place_of("answers"), "answer-missing", message, _described(question))
        written = self.answers.popleft()
        if not fitting:
            wrong_seat = seat not in (None, question.seat)
            what = f"{question.seat} is asked, not {seat}" if wrong_seat else _misfit(game, question, answer)
            raise StepFailed(answer.place, "wrong-answer", what, *self.passed[-5:], _described(question))
        if len({choice.label for choice in fitting}) > 1:
            message = f"'{answer.written}' fits several answers: {_listed(fitting)}"
            raise StepFailed(answer.place, "wrong-answer", message)
        _check_offered(game, question, written)
        self.passed.clear()
        return game.answer(question.seat, fitting[0])

    def answer_several(self, game: Game, question: Question, picks: list[Answer]) -> None:
        _check_offered(game, question, written := self.answers.popleft())
        self.passed.clear()
        try:
            game.answer(question.seat, picks)
        except UsageError as error:
            raise StepFailed(_read(written)[1].place, "wrong-answer", str(error), _described(question)) from None


def _read(answer: Node) -> tuple[str | None, Node]:
    """The seat, if one is named, and what it answers."""
    return next(iter(seats_named(answer).items()), (None, answer))


def _fitting(game: Game, question: Question, answer: Node) -> list[Choice]:
    """By name; or else by label; or else by the kind of the thing that is chosen or played."""
    ask = game.asks[question.seat]
    text, things = _spelt(answer).casefold(), (*ask.options, *(one.card for one in ask.openings))
    if question.numbers and type(answer.value) is int and reply_for(ask, text) is not None:
        return [Choice(text, text)]
    return (
        [choice for choice in question.choices if choice.id.casefold() == text]
        or [choice for choice in question.choices if choice.label.casefold() == text]
        or [
            choice
            for choice, thing in zip(question.choices, things, strict=False)
            if isinstance(thing, Sorted) and thing.kind.id.casefold() == text
        ]
    )


def _picks(game: Game, question: Question, answer: Node) -> list[Answer] | None:
    """Each item takes the first option that fits it and is still free. None if one finds none."""
    picks: list[Answer] = []
    for item in answer.items:
        free = (one for one in _fitting(game, question, item) if one.kind == "option" and one not in picks)
        if (found := next(free, None) or _twin(question, item, picks)) is None:
            return None
        picks.append(found)
    return picks


def _twin(question: Question, item: Node, picks: Sequence[Answer]) -> Choice | None:
    alike = (one for one in question.choices if one.label.casefold() == item.written.casefold())
    return next((one for one in alike if one.kind == "option" and one not in picks), None)


def _spelt(answer: Node) -> str:
    return f"[{', '.join(one.written for one in answer.items)}]" if isinstance(answer.value, list) else answer.written


def _misfit(game: Game, question: Question, answer: Node) -> str:
    if not question.several or not isinstance(answer.value, list):
        return f"'{_spelt(answer)}' is not offered"
    missing = next((one for one in answer.items if not _fitting(game, question, one)), None)
    return f"'{missing.written}' is not offered" if missing else f"not all of {_spelt(answer)} can be chosen together"


def _check_offered(game: Game, question: Question, written: Node) -> None:
    _check_not_offered(game, question, written.each("not_offered"))
    for wanted in written.each("offered"):
        if not _fitting(game, question, wanted):
            raise StepFailed(wanted.place, "wrong-offer", f"'{wanted.written}' is not offered", _described(question))


def _check_not_offered(game: Game, question: Question, unwanted: Sequence[Node]) -> None:
    for answer in unwanted:
        if _fitting(game, question, answer):
            raise StepFailed(answer.place, "wrong-offer", f"'{answer.written}' is offered", _described(question))


def _listed(choices: Sequence[Choice]) -> str:
    names = [one.label if one.label.casefold() == one.id.casefold() else f"{one.label} [{one.id}]" for one in choices]
    more = f" | and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return " | ".join(names[:_MOST_LISTED]) + more


def _described(question: Question) -> str:
    asked = f'{question.seat} is asked "{question.prompt}"'
    if question.numbers and len(question.choices) > _MOST_LISTED:
        return f"{asked}: a number {in_words(question.numbers)}"
    return f"{asked}: {f'{in_words(question.several)} of ' if question.several else ''}{_listed(question.choices)}"
