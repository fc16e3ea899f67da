"""Checks triggers, and hangs each on the action, value or question that it names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from rulerun.engine.program import Offer, Rule
from rulerun.engine.things import Card
from rulerun.language import tree as t
from rulerun.language.callees import callee_names, hookable
from rulerun.language.expressions import formula, text_parts
from rulerun.language.names import STAGES, Callee, Hook, Meaning, Names, Scope, meanings
from rulerun.language.parser import parse_label
from rulerun.language.statements import effect
from rulerun.language.tree import Origin, Routine, Typed, Var
from rulerun.language.types import NOTHING, NUMBER, PLAYER, SWITCH, UNKNOWN, Type
from rulerun.language.wiring import each_time
from rulerun.ruleset.nodes import Node

TIMINGS = ("before", "instead", "after", "during", "forbid", "adjust", "end_of")


@dataclass(frozen=True)
class Holder:
    """The card that a rule is written on. Its rules hold for each copy, `this`, that passes the `guards`."""

    copies: tuple[Card, ...] | None = None
    this: Var = field(default_factory=Var)
    local: dict[str, Meaning] = field(default_factory=dict)
    guards: tuple[t.Expr, ...] = ()


@dataclass(frozen=True)
class Trigger:
    rule: Rule
    node: Node
    holder: Holder


def timing_of(node: Node) -> tuple[str, Node]:
    return next((timing, target) for timing in TIMINGS if (target := node.get(timing)))


def targets_of(names: Names, node: Node) -> list[Callee]:
    """What a moment names: several only for a built-in that works on several types."""
    timing, target = timing_of(node)
    sort, name = "value" if timing == "adjust" else "action", target.written
    everything = hookable(names, name)
    if found := [callee for callee in everything if callee.sort == sort]:
        return [callee for callee in found if not (callee.node and callee.node.broken)]
    if everything:
        cure = {"action": "an action: use 'before', 'instead' or 'after'", "value": "a value: use 'adjust'"}
        what = cure.get(everything[0].sort, "a fixed built-in, which takes no triggers")
        if everything[0].sort == "action" and everything[0].gives != NOTHING:
            what = "an action: to change what it gives, write 'after', and set 'result' in 'do'"
        names.error(target.place, "wrong-target", f"'{timing}' cannot name '{name}', which is {what}")
    else:
        what = "there is no value or option" if timing == "adjust" else "there is no action"
        known, advice = callee_names(names, sort), "`rulerun rules RULESET --names` lists them"
        if sort == "action" and name in names.document.root.section("spaces"):
            known, advice = [], f"for this kind of space, name 'land' and add `if: space is {name}`"
        names.missing(target.place, "unknown-action", what, name, known, advice)
    return []


def moment_scope(names: Names, trigger: Trigger, callee: Callee, timing: str) -> Scope:
    local = trigger.holder.local | meanings(callee.takes)
    gives = callee.gives or UNKNOWN
    if timing == "adjust":
        local["it"] = Meaning(callee.result, gives)
    elif timing in ("after", "instead") and gives != NOTHING:
        local["result"] = Meaning(callee.result, gives, assignable=True)
    replaced = (callee, Routine(callee.variables)) if timing == "instead" else None
    return Scope(names, trigger.rule, local=local, leaving=callee.result, replaced=replaced)


def hook_for(scope: Scope, trigger: Trigger, moment: Node) -> Hook:
    """A hook that has the moment's condition, and does nothing yet."""
    names, holder, condition = scope.names, trigger.holder, moment.get("if")
    tests = [formula(scope, condition, SWITCH, "'if'").code] if condition else []
    if condition and condition.value is False:
        names.warn(condition.place, "never-happens", "this is never true, so the rule never holds")
    place = trigger.rule.place
    return Hook(
        timing_of(moment)[0],
        (STAGES.index(moment.text("stage", "add")), *names.order(place)),
        Origin(condition.place_of(0) if condition else place, trigger.rule),
        t.all_of([*holder.guards, *tests]),
        holder.this,
        holder.copies,
        inner=scope.replaced[1] if scope.replaced else None,
    )


def label_parts(scope: Scope, node: Node) -> t.Expr:
    tree = scope.names.parsed(node, parse_label)
    return text_parts(replace(scope, node=node), tree) if tree else t.NOTHING


def offer_for(
    scope: Scope,
    trigger: Trigger,
    hook: Hook,
    callee: Callee,
    name: str,
    to: t.Expr,
    label: t.Expr,
    take: list[t.Statement],
) -> Offer:
    """Makes the routines of an offer. `take` must return whether it was carried out, and the result."""
    names, node, takes = scope.names, trigger.node, [hook.this, *callee.variables, callee.result]
    written, hint = node.get("label"), node.get("prefer")
    prefer = formula(scope, hint, NUMBER, "'prefer'").code if hint else t.Const(1)
    bodies = (
        [t.when(hook.test, [t.give(to, hook.origin)], hook.origin)],
        [t.give(label_parts(scope, written) if written else label, Origin((written or node).place, trigger.rule))],
        [t.give(prefer, Origin((hint or node).place, trigger.rule))],
        take,
    )
    routines = [names.export(Routine(takes, list(body))) for body in bodies]
    return Offer(name, hook.copies if hook.copies is not None else (None,), node.text("about"), *routines)


def where_it_fits(names: Names, callees: Sequence[Callee], check: Callable[[Callee], Hook]) -> None:
    """Hooks each form of a built-in that the rule makes sense for. If there is none, the fewest faults are reported."""
    failures = []
    for callee in callees:
        said, exported = len(names.diagnostics), len(names.exports)
        hook = check(callee)
        if any(one.severity == "error" for one in names.diagnostics[said:]):
            failures.append(names.diagnostics[said:])
            del names.diagnostics[said:], names.exports[exported:]
        else:
            callee.hooks.append(hook)
    if failures and len(failures) == len(callees):
        names.diagnostics.extend(min(failures, key=lambda faults: len(faults)))


def _adjustment(scope: Scope, trigger: Trigger, it: Var, type: Type, shown: Sequence[t.Expr]) -> Hook:
    hook, written = hook_for(scope, trigger, trigger.node), trigger.node.entries["to"]
    value = formula(scope, written, type, "'to'").code
    hook.body = [*t.firing(trigger.rule, shown), t.assign(it, value, Origin(written.place_of(0), trigger.rule))]
    return hook


def check_trigger(names: Names, trigger: Trigger) -> None:
    node, rule = trigger.node, trigger.rule
    timing, _ = timing_of(node)

    def check(callee: Callee) -> Hook:
        scope = moment_scope(names, trigger, callee, timing)
        if timing == "adjust":
            return _adjustment(scope, trigger, callee.result, callee.gives or UNKNOWN, callee.variables)
        hook, firing = hook_for(scope, trigger, node), t.firing(rule, callee.variables)
        if timing == "forbid":
            hook.body = [*firing, t.give(t.Const(False))]
            return hook
        takes = [*([hook.this] if hook.copies is not None else []), *callee.variables, callee.result]
        body = [*firing, *effect(scope, node.get("do")), t.give(callee.result)]
        call = t.Call(Routine(takes, body, origin=Origin(rule.place, rule)), takes)
        if (player := node.get("may")) is None:
            hook.body = [t.give(call) if timing == "instead" else t.assign(callee.result, call)]
            return hook
        last = rule.path.rpartition(".")[2]
        to, label = formula(scope, player, PLAYER, "'may'").code, t.Const((last.replace("_", " ").capitalize(),))
        name = last if hook.copies is None else f"*.{last}"
        hook.offer = offer_for(scope, trigger, hook, callee, name, to, label, [t.give(t.py("(True, {0})", call))])
        return hook

    where_it_fits(names, targets_of(names, node), check)


@dataclass
class QuestionTriggers:
    """Triggers on questions. A question's types are known only inside its rule, so they wait until it is reached."""

    names: Names
    waiting: dict[str, list[Trigger]] = field(default_factory=dict)
    offered: set[str] = field(default_factory=set)

    def takes(self, trigger: Trigger) -> bool:
        timing, target = timing_of(trigger.node)
        if timing == "adjust" and "." in target.written:
            self.waiting.setdefault(target.written, []).append(trigger)
            return True
        return False

    def adjust(self, scope: Scope, aspect: str, value: Typed, more: dict[str, Meaning]) -> t.Expr:
        self.offered.add(aspect)
        if aspect not in self.waiting:
            return value.code
        it, known = Var(), scope.parameters | more
        takes = [meant.code for meant in known.values() if isinstance(meant.code, Var)]
        hooks = []
        for trigger in self.waiting[aspect]:
            local = trigger.holder.local | known | {"it": Meaning(it, value.type)}
            hooks.append(_adjustment(Scope(self.names, trigger.rule, local=local), trigger, it, value.type, takes))
        body = [line for hook in sorted(hooks, key=lambda hook: hook.order) for line in each_time(hook, hook.body)]
        return t.Call(Routine([it, *takes], [*body, t.give(it)]), [value.code, *takes])

    def report_strays(self) -> None:
        """A rule that could not be checked may hold the question, so nothing is said while other faults stand."""
        if any(one.code in ("syntax", "equals-for-compare", "curly-quotes") for one in self.names.diagnostics):
            return
        for aspect, triggers in self.waiting.items():
            for trigger in triggers if aspect not in self.offered else ():
                place = timing_of(trigger.node)[1].place
                self.names.missing(place, "unknown-question", "no question has", aspect, sorted(self.offered))
