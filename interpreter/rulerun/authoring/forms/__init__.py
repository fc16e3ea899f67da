"""The workshop's forms: what they show of a rule file, and the small edits that they make to its text."""

from __future__ import annotations

from typing import Any

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.text_edits import TextEdit
from rulerun.authoring.yaml_edits import Unreadable, YamlText
from rulerun.ruleset.diagnostics import UsageError

Json = dict[str, Any]


def form_of(analysis: Analysis) -> Json:
    try:
        file = YamlText(analysis.text)
    except Unreadable as error:
        return {"unreadable": str(error)}
    return {"name": str(file.get(("name",), ""))}


def edits_for(analysis: Analysis, edit: Json) -> list[TextEdit]:
    file = YamlText(analysis.text)
    if edit.get("do") == "name":
        file.set(("name",), str(edit.get("value")))
    elif edit.get("do") != "change_rule":
        raise UsageError("the forms have no such edit")
    return file.edits()
