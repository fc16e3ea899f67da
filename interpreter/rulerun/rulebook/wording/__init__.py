"""Puts checked rules into plain English. The words come from what a rule really says, and never from its `about`."""

from __future__ import annotations

from collections.abc import Mapping

from rulerun.language.check import tree as t
from rulerun.language.symbols import Callee
from rulerun.rulebook.wording.edits import edit_in_words
from rulerun.rulebook.wording.entries import entry_in_words
from rulerun.rulebook.wording.expressions import Words
from rulerun.rulebook.wording.triggers import Moment
from rulerun.rules import Rules

__all__ = ["condition_in_words", "edit_in_words", "moment_in_words", "noun_in_words", "rule_in_words"]


def rule_in_words(rules: Rules, path: str) -> str:
    """Sentences for a trigger, a card or one of its ways or triggers, an action, a value or a space's `land`.

    Only lines of the log and bots' hints are left out. It is empty for an entry that holds no rule.
    """
    return entry_in_words(rules.checked, path)


def moment_in_words(rules: Rules, callee: Callee, trigger: t.Trigger, with_condition: bool = False) -> str:
    """When a card is offered, as in "during your turn"."""
    moment = Moment(Words(rules.checked, {"owner": "you"}), callee, trigger, trigger.test)
    return moment.when().replace("at every question ", "", 1) + (moment.provided() if with_condition else "")


def noun_in_words(rules: Rules, expr: t.Expr) -> str:
    return Words(rules.checked).noun(expr)


def condition_in_words(
    rules: Rules, expr: t.Expr, negated: bool = False, names: Mapping[str, str] | None = None
) -> str:
    """A clause with no capital and no full stop. `names` has the words for variables, as in {"owner": "you"}."""
    return Words(rules.checked, dict(names or {})).condition(expr, negated)
