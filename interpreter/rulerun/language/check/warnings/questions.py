"""Warns of questions that nobody is asked, and of offers that bots cannot refuse."""

from __future__ import annotations

from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.check.warnings.registry import Found, warning
from rulerun.language.declare import declarations as d


@warning("never-asked", "A question has only one answer, which is taken without asking. `must choose` always asks.")
def questions_with_one_answer(checked: Checked) -> Found:
    cure = "so it is taken without asking; write 'must choose' to wait for a press, or 'may choose' to allow a pass"
    for node, place, _ in checked.own_uses:
        match node:
            case t.Menu(site, deeds=[_]) if site.unasked == 1:
                yield place, f"this menu has only one deed, {cure}"
            case t.Choose(t.Question(site, choices=t.Adjusted(t.ListOf([_]), triggers=()), bounds=None)):
                if site.unasked == 1:
                    yield place, f"this question has only one answer, {cure}"


@warning("no-prefer", "An `instead` offer has no `prefer`, so bots always take it, and never do what it replaces.")
def replacements_without_hints(checked: Checked) -> Found:
    """One that runs out, or that goes on to do what it replaces, does not keep bots from that for good."""
    ruleset = checked.declared.ruleset
    ways = (way for card in d.members(ruleset.cards) for way in (card.main, *card.also.values()))
    on_cards = [trigger for way in ways if not way.until for trigger in way.triggers.values()]
    for entry in (*ruleset.triggers.values(), *on_cards):
        if not (entry.may and entry.moment and entry.moment.timing == "instead") or entry.prefer:
            continue
        runs_out = entry.limit is not None and "game" in entry.limit.times
        if not runs_out and not any(_is_harmless(one) for one in checked.all_triggers() if one.rule.path == entry.path):
            what = f"with no 'prefer', bots take this offer every time, in place of '{entry.moment.target.written}'"
            cure = "say when it is worth taking, as in `prefer: 1 if ... else -1`"
            yield entry.may.name_place, f"{what}; {cure}"


def _is_harmless(trigger: t.Trigger) -> bool:
    """Whether a line that always runs calls what it replaces, or hands its own card to an action."""
    lines = () if isinstance(trigger.body, t.Formula | t.Play) else trigger.body
    parts = (part for line in lines if isinstance(line, t.Do | t.Assign) for part in t.within(line))
    for call in (node for part in parts for node in t.walk(part) if isinstance(node, t.Call)):
        given = [one.variable for one in call.arguments if isinstance(one, t.Read)]
        if call.replaced or (trigger.card and call.callee.sort == "action" and trigger.card.this in given):
            return True
    return False
