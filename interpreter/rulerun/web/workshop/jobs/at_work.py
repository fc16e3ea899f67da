"""The job that shows a draft's rules at work: what `rulerun explain` says, with a picture of each moment."""

from __future__ import annotations

import json

from rulerun.authoring.forms.editing.helpers import helpers_among
from rulerun.engine.views import Choice, Question, View
from rulerun.explaining import report
from rulerun.explaining.directions import directions, with_coordinates
from rulerun.explaining.explanation import Finding, Request, Source, explain
from rulerun.explaining.moments import Moment, texts_of
from rulerun.explaining.positions import positions
from rulerun.explaining.subjects import subjects_of
from rulerun.session.walks import Ground, told_apart
from rulerun.web.view_json import Json, ViewEncoder, patch, to_json
from rulerun.web.workshop.jobs import limits
from rulerun.web.workshop.jobs.orders import Order
from rulerun.web.workshop.jobs.page_words import naming, title_at, with_titles

MOST_CHANGES = 10
MOST_FOLLOWING = 2


def work(order: Order) -> Json:
    if not subjects_of(order.rules):
        return order.table | {"rules": [], "notes": []}
    request = Request(order.players, seed=order.settings.get("seed") or 1)
    explanation, pictures = explain(Source(order.draft, bundle=order.bundle), request), _Pictures()
    helpers = helpers_among({path for one in explanation.findings for path in one.subject.entries})
    findings = [one for one in explanation.findings if not helpers.issuperset(one.subject.entries)]
    return order.table | {
        "played": report.games_played(explanation, naming(order.rules)),
        "notes": list(report.notes(explanation)),
        "seats": {seat.id: to_json(seat.look) for seat in explanation.rules.world.seats},
        "rules": [_rule(order, finding, explanation.faults > 0, pictures) for finding in findings],
    }


def _rule(order: Order, finding: Finding, faulty: bool, pictures: _Pictures) -> Json:
    """Games with a fault are not counted, so a rule that causes one would seem never to act."""
    subject = finding.subject
    path, more = subject.entries[0], len(subject.entries) - 1
    title = title_at(finding.rules, path)
    never = bool(finding.activities) and not any(one.tally.firsts for one in finding.activities)
    told = report.activity_rows(finding, naming(finding.rules))
    rows = [(label, with_titles(finding.rules, text)) for label, text in told]
    if never and faulty:
        rows, never = [("Acts", "Not in any game that was played without a fault.")], False
    elif left_out := len(finding.activities) - len(report.shown_activities(finding)):
        rows.append(("", f"And {left_out} more."))
    return order.place(subject.place) | {
        "key": subject.name,
        "title": title + (f" and {more} more" if more else ""),
        "verb": subject.verb if order.rules.document.edits else "",
        "about": finding.about,
        "says": finding.words,
        "rows": rows,
        "never": never,
        "without": finding.without,
        "moments": [_moment(finding, moment, pictures) for moment in finding.moments],
    }


def _moment(finding: Finding, moment: Moment, pictures: _Pictures) -> Json:
    """`trial` is what the page sends back for "Play from here"."""
    (players, bot), (turn, answers) = moment.lineup, moment.at
    where = {"players": players, "bot": bot, "seed": moment.seed, "turn": turn, "answers": answers}
    return {
        "heading": report.heading(finding, moment),
        "acts": moment.missed is None,
        "before": moment.lead_in,
        "said": report.said(finding, moment),
        "outcome": [*report.outcome(moment, MOST_CHANGES), *report.later(moment)],
        "next": [f"Then: {text}" for text in texts_of(moment.following)[:MOST_FOLLOWING]],
        "pictures": pictures.of(moment),
        "trial": where | {"seat": moment.seat, "without": finding.without},
        "directions": directions(moment, _as_at_a_table, "“”"),
    }


def _as_at_a_table(choice: Choice, question: Question, view: View, origin: str | None) -> str:
    """The page prints no columns and rows, so a square goes by where it lies from the piece that is to move."""
    if choice.preview:
        return with_coordinates(choice, question, view)
    worded = told_apart(question, view, Ground(view, question.seat), None if choice.piece else origin)
    return next(one.label for one in worded.choices if one.id == choice.id)


class _Pictures:
    """Each is a patch to the one before it, in the order of the rules and their moments."""

    def __init__(self) -> None:
        self._last: Json = {}
        self._bytes = 0

    def of(self, moment: Moment) -> list[Json]:
        encoder, found = ViewEncoder(), []
        for title, view in positions(moment) if self._bytes < limits.PICTURE_BYTES else ():
            encoded = encoder.view(view)
            found.append({"title": title, "patch": patch(self._last, encoded)})
            self._last = encoded
        self._bytes += len(json.dumps(found))
        return found
