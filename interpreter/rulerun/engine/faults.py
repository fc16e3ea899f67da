"""The ways that a game stops short, and how a fault is traced back to its YAML line."""

from __future__ import annotations

from rulerun.engine.program import Program
from rulerun.engine.things import Player
from rulerun.ruleset.diagnostics import Diagnostic, RuleFault


class Fault(Exception):
    """A rule did something impossible. It gets its place from `explain`."""

    def __init__(self, code: str, message: str) -> None:
        self.code, self.message = code, message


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
    return RuleFault(Diagnostic(place, fault.code, fault.message, notes=tuple(chain[:8])))
