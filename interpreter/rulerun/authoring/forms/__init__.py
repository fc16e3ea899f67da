"""The workshop's forms: what they show of a rule file, and the small edits that they make to its text."""

from __future__ import annotations

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.forms.choices import choices
from rulerun.authoring.forms.editing import carry_out
from rulerun.authoring.forms.entries import Entries
from rulerun.authoring.forms.messages import Message
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.views.entry import entry_form
from rulerun.authoring.forms.views.overview import overview
from rulerun.authoring.forms.vocabulary import Vocabulary
from rulerun.authoring.text_edits import TextEdit
from rulerun.ruleset.diagnostics import UsageError

__all__ = ["choices_for", "edits_for", "form_of", "form_of_entry"]


def form_of(analysis: Analysis) -> Json:
    """What the file does, and all that it could change. Or, under `unreadable`, why there is no form."""
    try:
        return overview(_entries(analysis), Vocabulary(analysis))
    except UsageError as error:
        return {"unreadable": str(error)}


def form_of_entry(analysis: Analysis, path: str) -> Json:
    """The rows of one rule, card or other entry, which may be another file's."""
    try:
        return entry_form(_entries(analysis), Vocabulary(analysis), Message({"path": path}).path())
    except UsageError as error:
        return {"path": path, "unreadable": str(error)}


def choices_for(analysis: Analysis, asks: object) -> Json:
    """The list for a blank. `asks` is that blank's `pick`."""
    return {"choices": choices(Vocabulary(analysis), Message(asks))}


def edits_for(analysis: Analysis, edit: object) -> list[TextEdit]:
    """Raises UsageError, with words for the person, if the edit cannot be made."""
    entries = _entries(analysis)
    Vocabulary(analysis)  # There are no forms while the game is not known, so nothing is edited either.
    carry_out(entries, Message(edit))
    return entries.file.edits()


def _entries(analysis: Analysis) -> Entries:
    """YAML may read a text that has one of its traps, but not as it was meant, so that gets no form either."""
    for fault in analysis.faults:
        if fault.severity == "error" and fault.code.startswith("yaml-"):
            raise UsageError(f"line {analysis.text.count(chr(10), 0, fault.start) + 1}: {fault.message}")
    return Entries(analysis)
