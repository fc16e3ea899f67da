"""Says how near a rule came to acting, in games in which it never did."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rulerun.engine.program import Rule
from rulerun.explaining.tallies import RuleCounter
from rulerun.language.check import tree as t
from rulerun.language.lower.parts import Part, compared_numbers, parts_of
from rulerun.rulebook.wording import condition_in_words, noun_in_words
from rulerun.rules import Rules
from rulerun.ruleset.messages import counted, listed


def triggers_of(rules: Rules, rule: Rule) -> list[t.Trigger]:
    """One for each type that it holds for. A card's `until` shares the card's rule, and is left out."""
    return [one for one in rules.checked.all_triggers() if one.rule is rule and not one.timing.startswith("until")]


def part_in_words(rules: Rules, trigger: t.Trigger, part: Part, names: Mapping[str, str] | None = None) -> str:
    """What must be so."""
    if part.test is not None:
        if part.sort == "target" and isinstance(trigger.body, t.Play):
            return f"there is any {trigger.body.targets[0][1].variable.name.replace('_', ' ')} that can be chosen"
        return condition_in_words(rules, part.test, names=names)
    if part.sort != "place":
        return "the card works" if part.sort == "works" else "no rule forbids playing the card"
    card = trigger.card
    assert card is not None
    zones = [f"in a player's {zone.name}" if zone.owner else f"in the {zone.name}" for zone in (card.zones or ())[:1]]
    return f"the card is {' or '.join(['in force'] * bool(card.way) + zones).replace('_', ' ') or 'out of the box'}"


def failure_in_words(rules: Rules, trigger: t.Trigger, part: Part) -> str:
    """What is so instead."""
    if part.sort == "test" and part.test:
        return condition_in_words(rules, part.test, negated=True)
    return f"it is not so that {part_in_words(rules, trigger, part)}"


def near_miss(rules: Rules, rule: Rule, counter: RuleCounter) -> list[str]:
    triggers = triggers_of(rules, rule)
    if not triggers:
        return [_never_reached(rule, counter)]
    trigger, parts = triggers[0], parts_of(triggers[0])
    if opened := counter.total(rule, "open"):
        return [f"All that it needs was so {counted(opened, 'time')}, but no bot took it."]
    misses = [counter.total(rule, number) for number in range(len(parts))]
    if not any(misses):
        if trigger.card and not trigger.card.copies:
            return ["There is no copy of the card."]
        return [_no_moment(rules, trigger)]
    last = max(number for number, missed in enumerate(misses) if missed)
    held = [part_in_words(rules, trigger, part) for part in parts[:last] if part.sort != "works"]
    lines = [f"Its moment came {counted(sum(misses), 'time')}."] if not trigger.card else []
    if held:
        lines.append(f"{counted(misses[last], 'time')} it was so that {listed(held, 'and')}.")
    lines.append(f"But it was never {'also ' * bool(held)}so that {part_in_words(rules, trigger, parts[last])}.")
    return [*lines, *_ranges(rules, rule, counter, last, parts[last])]


def _ranges(rules: Rules, rule: Rule, counter: RuleCounter, number: int, part: Part) -> Iterator[str]:
    for at, side in enumerate(compared_numbers(part)):
        if not isinstance(side, t.Constant) and (extremes := counter.extremes(rule, number, at)):
            low, high = extremes
            span = f"always {low:,}" if low == high else f"from {low:,} to {high:,}"
            yield f"The figure for {noun_in_words(rules, side)} was then {span}."


def _no_moment(rules: Rules, trigger: t.Trigger) -> str:
    callee = next((callee for callee, found in rules.checked.context.triggers.items() if trigger in found), None)
    if callee is None:
        return "Its moment never came: the question that it adjusts was never reached."
    if trigger.timing == "during":
        return f"Its moment never came: nobody was asked anything during '{callee.name}', and only then is it offered."
    what = "was never looked up" if trigger.timing == "adjust" else "never ran"
    return f"Its moment never came: '{callee.name}' {what}."


def _never_reached(rule: Rule, counter: RuleCounter) -> str:
    if rule in counter.probes.kinds.values():
        return "No copy of it ever changed place."
    return {
        "cards": "No rule ever played it. To have it offered, give it a 'when'.",
        "spaces": "Nobody ever landed on such a space.",
        "values": "No rule ever looked it up.",
    }.get(rule.path.partition(".")[0], "No rule ever called it, or it was forbidden each time.")
