"""Carries out what the forms ask for, as edits of the file's text."""

from __future__ import annotations

from collections.abc import Callable

from rulerun.authoring.forms.editing import adding, rules, settings, switching
from rulerun.authoring.forms.editing.helpers import keep_helpers
from rulerun.authoring.forms.entries import Entries
from rulerun.authoring.forms.messages import Message

_EDITS: dict[str, Callable[[Entries, Message], None]] = {
    "header": settings.set_header,
    "option": settings.set_option,
    "set": settings.set_value,
    "code": rules.edit_code,
    "timing": rules.set_timing,
    "target": rules.set_target,
    "offer": rules.set_offer,
    "limit": rules.set_limit,
    "lasts": rules.set_lasting,
    "add_rule": adding.add_rule,
    "add_recipe": adding.add_recipe,
    "add_card": adding.add_card,
    "add_target": adding.add_target,
    "turn": switching.turn,
    "delete": switching.delete,
    "put_back": switching.put_back,
    "change_rule": lambda entries, edit: None,  # It only opens the rule: the file changes once something in it does.
}


def carry_out(entries: Entries, edit: Message) -> None:
    _EDITS[edit.one_of("do", *_EDITS)](entries, edit)
    keep_helpers(entries)
