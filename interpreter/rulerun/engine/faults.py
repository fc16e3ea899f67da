"""The ways that a running rule ends early, and how a fault is traced back to its YAML line."""

from __future__ import annotations

import traceback
from typing import TYPE_CHECKING

from rulerun.engine.program import CODE_FILE, Program
from rulerun.ruleset.diagnostics import Diagnostic, RuleFault

if TYPE_CHECKING:
    from rulerun.engine.things import Player


class Fault(Exception):
    """A rule did something impossible. It gets its place from `explain`."""

    def __init__(self, code: str, message: str) -> None:
        self.code, self.message = code, message


class GameOver(Exception):
    """Raised with the winners and the reason."""

    args: tuple[tuple[Player, ...], str]


class Stop(Exception):
    """Unwinds to the running action at this depth."""

    def __init__(self, depth: int) -> None:
        self.depth = depth


# Generated code tests for neither none nor zero nor depth: Python does that for free, and these are what it raises.
FAULTS = (Fault, AttributeError, ZeroDivisionError, RecursionError)
_IS_NONE = (
    "something in this line is none, such as the space of a piece that is off the board, or the top of an empty zone; "
    "test for that first, as in 'if x != none'"
)


def explain(error: BaseException, program: Program) -> BaseException:
    """The RuleFault that a person should see for one of FAULTS, or the error itself if the rules are not to blame."""
    match error:
        case Fault():
            code, message = error.code, error.message
        case AttributeError(obj=None, name=str()):
            code, message = "is-none", _IS_NONE
        case ZeroDivisionError():
            code, message = "divide-by-zero", "this divides by zero"
        case RecursionError():
            code, message = "rule-loop", "these rules call each other without end"
        case _:
            return error
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == CODE_FILE]
    origins = [program.origins[line] for line in reversed(lines) if line in program.origins]
    chain = list(dict.fromkeys(f"in {rule.path} ({place})" for place, rule in origins if rule))
    place = origins[0][0] if origins else next(r.place for r in program.rules if r.path == "actions.turn")
    return RuleFault(Diagnostic(place, code, message, notes=tuple(chain[:8])))
