"""Spares people presses, and leaves the rules' questions as they are: it heads walks on, and ends turns."""

from __future__ import annotations

from dataclasses import replace

from rulerun.engine.game import Game, Input, Watcher
from rulerun.engine.runtime import Ask
from rulerun.engine.seats.narration import Line
from rulerun.engine.seats.questions import PASS
from rulerun.engine.views import Choice, Question
from rulerun.session.screens import Prompt
from rulerun.session.undo import is_silent
from rulerun.session.walks import Ground, Headings, told_apart

END_TURN = Choice("(end turn)", "End turn", "pass", "Passes this, and whatever else you may pass this turn.")


class Shortcuts(Watcher):
    """With `can_end_turns`, the rules have several questions that may be passed."""

    def __init__(self, game: Game, can_end_turns: bool) -> None:
        self.headings = Headings()
        self._game, self._can_end_turns = game, can_end_turns
        self._ending: int | None = None  # the turn that its player is done with
        self._picked: tuple[str, str] | None = None  # a seat, and the space of the piece that it has just chosen

    def prompt(self, id: str, question: Question) -> Prompt:
        game, subject = self._game, None
        prompt = Prompt(id, "question", question)
        if any(choice.space for choice in question.choices):
            if self._picked and self._picked[0] == question.seat and not any(map(_is_piece, question.choices)):
                subject = self._picked[1]
            ground = Ground(view := game.view(question.seat), question.seat)
            prompt = Prompt(id, "question", told_apart(question, view, ground, subject), subject=subject)
            if not subject and not question.several and ground.is_walk(question):
                heading, suggested = self.headings.lead(question, game.turn, ground)
                prompt = replace(prompt, walk=True, heading=heading, suggested=suggested)
        own_turn = question.seat == game.active and not (question.private or question.sealed or question.several)
        own_turn &= not game.setting.program.world.simultaneous
        if self._can_end_turns and own_turn and any(choice.kind == "pass" for choice in question.choices):
            prompt = replace(prompt, question=replace(prompt.question, choices=(*prompt.question.choices, END_TURN)))
        return prompt

    def answer(self, prompt: Prompt, choice: Choice) -> None:
        game, seat = self._game, prompt.question.seat
        if prompt.walk and choice.space and choice.id != prompt.suggested:
            self.headings.chose(prompt.question, game.turn, choice.space)
        picked = _is_piece(choice) or (choice.space and self._asks_which_piece(prompt.question))
        self._picked = (seat, choice.space or "") if picked else None
        if choice == END_TURN:
            self._ending = game.turn
        game.answer(seat, PASS if choice == END_TURN else choice.id)

    def _asks_which_piece(self, question: Question) -> bool:
        """Whether its answers are all spaces on which the player has one of a set of pieces."""
        held = Ground(self._game.view(question.seat), question.seat).held
        return all(choice.space in held for choice in question.choices if choice.kind == "option")

    def pass_if_ending(self) -> bool:
        ask, game = self._game.asked, self._game
        if self._ending != game.turn or not isinstance(ask, Ask) or ask.chooser.id != game.active:
            return False
        if not ask.site.optional or ask.site.sealed or ask.several:
            return False
        game.answer(game.active, PASS)
        return True

    def answered(self, game: Game, given: Input) -> None:
        if given.seat != game.active and not is_silent(given):  # The player may want to reply to that.
            self._ending = None

    def said(self, game: Game, line: Line) -> None:
        if line.text is not None and line.kind != "trace":
            self._picked = None

    def undone(self, game: Game) -> None:
        self._ending = self._picked = None
        self.headings.forget_goals()


def _is_piece(choice: Choice) -> bool:
    return choice.space is not None and choice.space != choice.id and not choice.card
