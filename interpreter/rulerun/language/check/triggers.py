"""Checks triggers, and files each under the action, value or question that it names."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rulerun.engine.program import Rule
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.calls import callee_names, candidates
from rulerun.language.check.expressions import formula, label
from rulerun.language.check.limits import limited_trigger
from rulerun.language.check.scope import Binding, Context, Scope, binding, bindings, read
from rulerun.language.check.statements import effect
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Callee, Variable
from rulerun.language.types import NOTHING, NUMBER, PACKED, PLAYER, SWITCH, TEXT
from rulerun.ruleset.diagnostics import Diagnostic

STAGES = ("first", "add", "scale", "last")


@dataclass(frozen=True)
class Holder:
    """Where a rule is written: on a card, with the names that this brings, or else by itself."""

    card: t.OnCard | None = None
    local: dict[str, Binding] = field(default_factory=dict)


@dataclass(frozen=True)
class Unchecked:
    entry: d.Trigger
    moment: d.Moment
    rule: Rule
    holder: Holder


def unchecked(context: Context, entries: Mapping[str, d.Trigger], holder: Holder) -> list[Unchecked]:
    return [Unchecked(one, one.moment, context.rule_of(one), holder) for one in entries.values() if one.moment]


def named_by(context: Context, ruleset: d.Ruleset, moment: d.Moment) -> list[Callee]:
    """What a moment names: several only for a built-in that works on several types."""
    sort, name, place = "value" if moment.timing == "adjust" else "action", moment.target.written, moment.target.place
    everything = candidates(context, name, place)
    if everything:
        first = everything[0]
        everything = [one for one in everything if isinstance(one, Form)] if isinstance(first, Form) else [first]
    if found := [callee for callee in everything if callee.sort == sort]:
        context.report.refer(place, found[0], used=False)
        return [callee for callee in found if not callee.broken]
    if everything:
        cure = {"action": "an action: use 'before', 'instead' or 'after'", "value": "a value: use 'adjust'"}
        what = cure.get(everything[0].sort, "a fixed built-in, which takes no triggers")
        if everything[0].sort == "action" and everything[0].type != NOTHING:
            what = "an action: to change what it gives, write 'after', and set 'result' in 'do'"
        context.report.error(place, "wrong-target", f"'{moment.timing}' cannot name '{name}', which is {what}")
    else:
        what = "there is no value or option" if sort == "value" else "there is no action"
        known, advice = callee_names(context, sort), "`rulerun rules RULESET --names` lists them"
        if sort == "action" and name in ruleset.spaces:
            known, advice = [], f"for this kind of space, name 'land' and add `if: space is {name}`"
        elif state := next((one for one in d.members(ruleset.state) if one.name == name), None):
            known, advice = [], f"it is state, so set it in a 'do', or `change` the default of {state.path}"
        context.report.missing(place, "unknown-action", what, name, known, advice)
    return []


def moment_scope(context: Context, rule: Rule, holder: Holder, callee: Callee, timing: str) -> Scope:
    local = holder.local | bindings(callee.takes)
    if timing == "adjust":
        local["it"] = Binding(callee.result, read(callee.result))
    elif timing in ("after", "instead") and callee.type != NOTHING:
        local["result"] = binding(callee.result)
    return Scope(context, rule, local=local, replaced=callee if timing == "instead" else None)


def condition(scope: Scope, card: t.OnCard | None, moment: d.Moment) -> t.Trigger:
    """A trigger that has the moment's condition, and does nothing yet."""
    report, rule, written = scope.context.report, scope.rule, moment.test
    assert rule is not None
    test = formula(scope, written, SWITCH, "'if'") if written else None
    if written and written.value is False:
        report.warn(written.place, "never-happens", "this is never true, so the rule never holds")
    order = (STAGES.index(moment.stage), *report.order(rule.place))
    return t.Trigger(rule, moment.timing, order, written.place_of(0) if written else rule.place, card, test)


def offer(scope: Scope, entry: d.Trigger | d.Way, name: str, about: str, to: t.Expr, plain_label: str) -> t.Offer:
    prefer = formula(scope, entry.prefer, NUMBER, "'prefer'") if entry.prefer else t.Constant(1, NUMBER)
    text = label(scope, entry.label) if entry.label else t.Text([t.Constant(plain_label, TEXT)], PACKED)
    places = [(node or entry.node).place for node in (entry.label, entry.prefer)]
    return t.Offer(name, about, to, t.Formula(text, places[0]), t.Formula(prefer, places[1]))


def where_it_fits(context: Context, callees: Sequence[Callee], check: Callable[[Callee], t.Trigger]) -> None:
    """Files a rule under each form of a built-in that it makes sense for. If none, the fewest faults are reported."""
    if len(callees) == 1:
        context.triggers.setdefault(callees[0], []).append(check(callees[0]))
        return
    failures: dict[Callee, int] = {}
    for callee in callees:
        with context.trial(_is_sound) as found:
            trigger = check(callee)
        if _is_sound(found):
            context.triggers.setdefault(callee, []).append(trigger)
        else:
            failures[callee] = len(found)
    if failures and len(failures) == len(callees):
        check(min(failures, key=failures.__getitem__))


def _is_sound(found: Sequence[Diagnostic]) -> bool:
    return not any(one.severity == "error" for one in found)


def _adjustment(scope: Scope, trigger: Unchecked, it: Variable) -> t.Trigger:
    checked, written = condition(scope, trigger.holder.card, trigger.moment), trigger.entry.body
    assert written is not None
    return replace(checked, body=t.Formula(formula(scope, written, it.type, "'to'"), written.place_of(0)))


def check_trigger(context: Context, ruleset: d.Ruleset, trigger: Unchecked) -> None:
    entry, moment, holder = trigger.entry, trigger.moment, trigger.holder

    def check(callee: Callee) -> t.Trigger:
        scope = moment_scope(context, trigger.rule, holder, callee, moment.timing)
        if moment.timing == "adjust":
            return _adjustment(scope, trigger, callee.result)
        checked = replace(condition(scope, holder.card, moment), body=effect(scope, entry.body))
        if entry.may:
            name, to = f"*.{entry.id}" if holder.card else entry.id, formula(scope, entry.may, PLAYER, "'may'")
            plain_label = entry.name.replace("_", " ").capitalize()
            checked = replace(checked, offer=offer(scope, entry, name, entry.about, to, plain_label))
        return limited_trigger(scope, entry.limit, checked) if entry.limit else checked

    where_it_fits(context, named_by(context, ruleset, moment), check)


@dataclass
class QuestionTriggers:
    """Triggers on questions. A question's types are known only inside its rule, so they wait until it is reached."""

    context: Context
    rule_ids: set[str]  # of all that can ask a question
    waiting: dict[str, list[Unchecked]] = field(default_factory=dict)

    def takes(self, trigger: Unchecked) -> bool:
        target = trigger.moment.target
        rule, dot, rest = target.written.partition(".")
        if trigger.moment.timing != "adjust" or not dot:
            return False
        rule = self.context.symbols.ages.id_for(rule, target.place, self.rule_ids)
        self.waiting.setdefault(f"{rule}.{rest}", []).append(trigger)
        return True

    def adjust(self, scope: Scope, part: str, plain: t.Adjusted, more: Mapping[str, Binding]) -> t.Adjusted:
        known, triggers = {**scope.parameters, **more}, []
        self.context.question_parts[part] = known | {"it": binding(plain.it)}
        if part not in self.waiting:
            return plain
        for trigger in self.waiting[part]:
            local = trigger.holder.local | known | {"it": binding(plain.it)}
            triggers.append(_adjustment(Scope(self.context, trigger.rule, local=local), trigger, plain.it))
        self.context.question_triggers += triggers
        variables = [bound.symbol for bound in known.values() if isinstance(bound.symbol, Variable)]
        return replace(plain, known=variables, triggers=sorted(triggers, key=lambda one: one.order))

    def report_strays(self) -> None:
        """A line that could not be parsed may hold the question, so nothing is said while there is one."""
        report, offered = self.context.report, self.context.question_parts
        if any(one.code in ("syntax", "equals-for-compare", "curly-quotes") for one in report.diagnostics):
            return
        for part, triggers in self.waiting.items():
            for trigger in triggers if part not in offered else ():
                place = trigger.moment.target.place
                report.missing(place, "unknown-question", "no question has", part, sorted(offered))
