"""Tells a person who takes up a game at a moment which answers lead to it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from rulerun.engine.game import Game, Setting
from rulerun.engine.views import Choice, Question, View
from rulerun.explaining.moments import Moment
from rulerun.ruleset.messages import listed

# The last is where the piece stands that the answer before this one picked, if it did.
ChoiceWords = Callable[[Choice, Question, View, str | None], str]


@dataclass(frozen=True)
class Step:
    """One answer on the way. With no `prompt`, it is a race or another seat's choice, which cannot be steered."""

    prompt: str = ""
    label: str = ""
    is_one_of_several: bool = False


def with_coordinates(choice: Choice, question: Question, view: View, origin: str | None = None) -> str:
    """A place on a map goes by the column and row that the terminal prints beside it."""
    if choice.preview:
        tile, size = choice.preview.tile, max(board.tile_size for board in view.boards)
        return f"{tile.title} at ({tile.column * size},{tile.row * size}), turned {tile.turn * 90}"
    space = next((one for board in view.boards for one in board.spaces if one.id == choice.space), None)
    if space is None:
        return choice.label
    at = f" at {space.title}" if choice.space != choice.id and space.title not in choice.label else ""
    return choice.label + at + (f" ({space.column},{space.row})" if space.tile else "")


def directions(moment: Moment, words_for: ChoiceWords = with_coordinates, quotes: str = '""') -> str:
    """`words_for` names an answer as the front end does."""
    (turn, answers), steps = moment.at, list(_steps(moment, words_for))
    starts = turn and not answers and moment.seat == moment.active.id and not moment.program.world.simultaneous
    said = ["Start your turn."] if starts else []
    # The picks of a question for several are told together, and every other answer by itself.
    for _, group in groupby(enumerate(steps), lambda one: one[1].prompt if one[1].is_one_of_several else one[0]):
        together = [step for _, step in group]
        if prompt := together[0].prompt:
            labels = listed([step.label.join(quotes) for step in together], "and")
            said.append(f"At {prompt.join(quotes)}, choose {labels}.")
    if not any(step.prompt for step in steps):
        said.append("The moment comes by itself." if turn else "The moment comes in the set-up.")
    if not all(step.prompt for step in steps):
        said.append("A race or a bot's choice comes first, so it may go otherwise.")
    return " ".join(said)


def _steps(moment: Moment, words_for: ChoiceWords) -> Iterator[Step]:
    """Plays the moment's turn again, since only the answers that are shown are worth putting into words."""
    record, first = moment.record, moment.at[1]
    if not (inputs := record.inputs[first : moment.inputs_given]):
        return
    setting = Setting(moment.program, moment.lineup.players, moment.seed, stepwise=True)
    game = Game(setting, (), [replace(record, inputs=record.inputs[:first], outcomes=record.outcomes[:])])
    if game.between_turns:
        game.begin_turn()
    origin = None
    for given in inputs:
        if given.seat is None:
            yield Step()
            game.hurry()
            continue
        question = game.pending[given.seat]
        if len(question.choices) > 1 and given.seat != moment.seat:
            yield Step()
        elif len(question.choices) > 1:
            # Of a range of numbers, only the ends are among the choices.
            choice = next((one for one in question.choices if one.id == given.answer), None)
            label = words_for(choice, question, game.view(given.seat), origin) if choice else given.answer
            yield Step(question.prompt, label, question.several is not None)
            origin = choice.space if choice and choice.piece else None
        if given is not inputs[-1]:
            game.answer(given.seat, given.answer)
