"""Checks a position against the facts that its ruleset declares."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.engine.faults import FAULTS, explain
from rulerun.engine.runtime import Runtime
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import Diagnostic


def broken_facts(rules: Rules, runtime: Runtime) -> Iterator[tuple[str, Diagnostic]]:
    """The id of each fact that does not hold, with a warning. One that cannot be worked out is no error either."""
    for id, holds in runtime.program.facts.items():
        with runtime.uncharged():
            try:
                verdict = "" if holds(runtime) else "does not always hold"
            except FAULTS as error:
                verdict = f"cannot always be worked out ({explain(error, runtime.program).diagnostic.message})"
        if verdict:
            fact = rules.declarations.facts[id]
            message = f"the fact '{fact.name}' {verdict}" + (f": {' '.join(fact.about.split())}" if fact.about else "")
            way_out = f"only if your rules mean to change that, add `remove: [facts.{fact.name}]`"
            notes = () if fact.place.source in rules.document.own_sources else (way_out,)
            yield id, Diagnostic(fact.place, "broken-fact", message, "warning", notes=notes)
