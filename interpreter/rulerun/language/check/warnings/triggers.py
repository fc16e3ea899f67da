"""Warns of triggers that cannot do what they seem to."""

from __future__ import annotations

from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.check.warnings.registry import Found, warning
from rulerun.language.declare import declarations as d
from rulerun.language.types import NUMBER


@warning("no-result", "An `instead` trigger replaces an action that gives a number, and does not set `result`.")
def replacements_without_result(checked: Checked) -> Found:
    settled = {
        rule
        for node, _, rule in checked.context.uses
        if isinstance(node, t.Stop) or (isinstance(node, t.Assign) and _is_result(node.target))
    }
    entries = {entry.path: entry for entry in checked.declared.ruleset.triggers.values()}
    for callee, triggers in checked.context.triggers.items():
        for trigger in triggers if callee.type == NUMBER and not isinstance(callee, Form) else ():
            entry = entries.get(trigger.rule.path)
            if trigger.timing == "instead" and entry and entry.moment and trigger.rule not in settled:
                message = f"this never sets 'result', so '{callee.name}' will give 0; write 'result = ...'"
                yield entry.moment.target.place, message


@warning("fixed-size", "A trigger adjusts an option that gives a size, and sizes are fixed before the game starts.")
def adjusted_sizes(checked: Checked) -> Found:
    sizes = {f"options.{size.option}": size for size in reversed(checked.declared.ruleset.sizes)}
    for callee, triggers in checked.context.triggers.items():
        if not isinstance(callee, Form) and (size := sizes.get(callee.path)):
            for trigger in triggers:
                what = f"'{size.key}' of '{size.entry}', which is fixed before the game starts"
                yield trigger.rule.place, f"adjusting '{callee.name}' does not change {what}; use `set`"


def _is_result(target: t.Expr) -> bool:
    return isinstance(target, t.Read) and target.variable.name == "result"


@warning("sets-not-adds", "`to: +1` makes the value 1. To add one, write `to: it + 1`.")
def adjustments_without_it(checked: Checked) -> Found:
    ruleset = checked.declared.ruleset
    ways = (way for card in d.members(ruleset.cards) for way in (card.main, *card.also.values()))
    for entry in (*ruleset.triggers.values(), *(one for way in ways for one in way.triggers.values())):
        if (to := entry.node.get("to")) and (to.spelling or "").startswith("+"):
            yield to.place, f"this makes the value {to.written}; to add to it, write `to: it + {to.written}`"
