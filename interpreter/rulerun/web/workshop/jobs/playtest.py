"""The job that looks for the faults which show only in play, as `rulerun validate` does."""

from __future__ import annotations

from rulerun.checking.playtest import playtest
from rulerun.ruleset.diagnostics import Diagnostic
from rulerun.web.view_json import Json
from rulerun.web.workshop.jobs.orders import Order

LONGEST_LINE = 200


def work(order: Order) -> Json:
    """That a rule never acts is left to `at_work`, which also says how near it came."""
    tried = playtest(order.rules, [order.draft])
    faults = [_fault(order, one) for one in tried.diagnostics if one.code != "never-fired"]
    return {"games": tried.games, "faults": faults}


def _fault(order: Order, fault: Diagnostic) -> Json:
    lines = fault.place.source.text.split("\n")
    return order.place(fault.place) | {
        "code": fault.code,
        "severity": fault.severity,
        "message": fault.message,
        "text": "".join(lines[fault.place.line - 1 : fault.place.line]).strip()[:LONGEST_LINE],
        "notes": [note for note in fault.notes if not note.startswith("see it again:")],
    }
