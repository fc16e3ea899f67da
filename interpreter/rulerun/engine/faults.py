"""The ways that a game stops short, and how a fault is traced back to its YAML line."""

from __future__ import annotations

from rulerun.engine.program import Program, Reading
from rulerun.engine.things import Player
from rulerun.ruleset.diagnostics import Diagnostic, RuleFault


class Fault(Exception):
    """A rule did something impossible. It gets its place from `explain`."""

    def __init__(self, code: str, message: str) -> None:
        self.code, self.message = code, message


class NoneFault(Fault):
    """A rule looked into none. Within a built-in, it is not yet known which value that was."""

    def __init__(self, reading: Reading | None) -> None:
        what = "such as the space of a piece that is off the board, or the top of an empty zone"
        cure = "test for that first, as in 'if x != none'"
        super().__init__("is-none", f"something in this line is none, {what}; {cure}")
        self.reading = reading


class GameOver(Exception):
    """Raised with the winners and the reason."""

    args: tuple[tuple[Player, ...], str]


FAULTS = (Fault, RecursionError)


def explain(error: Fault | RecursionError, program: Program) -> RuleFault:
    """The fault as a person should see it, with its line and the chain of rules that led there."""
    fault = error if isinstance(error, Fault) else Fault("rule-loop", "these rules call each other without end")
    origins = program.origins(error)
    chain = list(dict.fromkeys(f"in {rule.path} ({place})" for place, rule in origins if rule))
    place = origins[0].place if origins else next(r.place for r in program.rules if r.path == "actions.turn")
    message = fault.message
    if isinstance(fault, NoneFault) and (nones := [fault.reading] if fault.reading else program.nones_passed(error)):
        names = " or ".join(dict.fromkeys(f"'{one.text}'" for one in nones))
        message = f"{names} is none here; test for that first, as in 'if {nones[0].text} != none'"
        place = nones[0].place or place
    return RuleFault(Diagnostic(place, fault.code, message, notes=tuple(chain[:8])))
