"""Checks what a seat gives as its answer, and says what is wrong with it."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.engine.runtime import Ask
from rulerun.engine.seats.questions import answer_names, numbers_of, reply_for, still_wanted
from rulerun.engine.views import Choice, Span
from rulerun.ruleset.diagnostics import UsageError, suggestion

Answer = Choice | str | int


def name_of_answer(answer: Answer) -> str:
    if isinstance(answer, int) and answer.bit_length() > 64:
        raise UsageError("this number is too large to be an answer")
    return answer.id if isinstance(answer, Choice) else str(answer)


def checked_reply(ask: Ask, name: str) -> int:
    if (reply := reply_for(ask, name)) is not None:
        return reply
    span = numbers_of(ask)
    tail = f"; it takes a number {in_words(span)}" if span else suggestion(name, answer_names(ask))
    raise UsageError(f"'{name}' is not an answer to this question{tail}")


def picks_for(ask: Ask, answers: Sequence[Answer]) -> list[int]:
    """The position of each among the answers that are left by then, and -1 at the end if the rest must be passed."""
    if (wanted := still_wanted(ask)) is None:
        raise UsageError("this question takes one answer, not a list")
    left, positions = list(range(len(ask.options))), []
    for name in map(name_of_answer, answers):
        if (option := checked_reply(ask, name)) not in left:
            why = "is chosen twice" if option < len(ask.options) else "cannot be chosen together with others"
            raise UsageError(f"'{name}' {why}")
        positions.append(left.index(option))
        left.remove(option)
    if not wanted.least <= len(positions) <= wanted.most and (positions or not ask.site.optional):
        raise UsageError(f"this question takes {in_words(wanted)} of its answers, not {len(positions)}")
    return positions + [-1] * (len(positions) < max(1, wanted.most))


def in_words(span: Span) -> str:
    if span.least == span.most:
        return f"{span.least:,}"
    return f"from {span.least:,} to {span.most:,}" + (f", in steps of {span.step:,}" if span.step > 1 else "")
