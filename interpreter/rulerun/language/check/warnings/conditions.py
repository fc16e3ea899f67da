"""Warns of conditions that come out the same whatever happens in the game."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

from rulerun.engine.things import Die, Kind, Sorted
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.check.warnings.flows import builtin, flows_of
from rulerun.language.check.warnings.registry import Found, warning
from rulerun.language.symbols import State
from rulerun.language.types import NUMBER, SWITCH

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "equal": operator.eq,
    "less": operator.lt,
    "greater": operator.gt,
    "at_most": operator.le,
    "at_least": operator.ge,
}
_ANYTHING_ELSE = object()
_MOST_CASES = 2_000


class _Verdict(NamedTuple):
    holds: bool
    reason: str = ""


class _Test(NamedTuple):
    """A condition on one `subject`. Its `cases` are values of that, on each side of every point at which it turns."""

    subject: t.Expr
    passes: Callable[[Any], bool]
    cases: Sequence[object]


@warning("constant-condition", "A condition, or a part of one, is always true or never true.")
def constant_conditions(checked: Checked) -> Found:
    written = checked.context.written
    said = {one.place for one in checked.declared.report.diagnostics}
    for node in dict.fromkeys(_conditions(checked)):
        shown = node.arguments[0] if isinstance(node, t.Operation) and node.name == "exists" else node
        if shown in written and (verdict := _verdict(checked, node)) and written[shown][1] not in said:
            how = "always" if verdict.holds else "never"
            yield written[shown][1], f"'{checked.quote(shown)}' is {how} true{verdict.reason}"


@warning("constant-condition")
def branches_that_come_too_late(checked: Checked) -> Found:
    """Such as `elif n > 5` below `if n > 3`."""
    for node, _, _ in checked.own_uses:
        above: dict[Hashable, list[_Test]] = {}
        for branch, _ in node.branches if isinstance(node, t.If) and len(node.branches) > 1 else ():
            if (test := _test(branch.value)) is None:
                continue
            earlier = above.setdefault(_key(test.subject), [])
            cases = [case for one in (*earlier, test) for case in one.cases]
            left = (case for case in cases if not any(one.passes(case) for one in earlier))
            if earlier and len(cases) * len(earlier) <= _MOST_CASES and not any(map(test.passes, left)):
                what = f"'{checked.quote(branch.value)}' is never true here"
                yield branch.place, f"{what}, since a branch above takes those cases; put the narrower test first"
            earlier.append(test)


def _conditions(checked: Checked) -> Iterator[t.Expr]:
    """`while true` is left out, since that is how a loop is written that ends with `break`."""
    own = checked.declared.document.own_sources
    yield from (one.test for one in checked.all_triggers() if one.test and one.place.source in own)
    for node, _, _ in checked.own_uses:
        match node:
            case t.Logic(_, parts):
                yield from (node, *parts)
            case t.Operation("negation", [part]):
                yield from (node, part)
            case t.Operation() if node.type == SWITCH:
                yield node
            case t.If(branches):
                yield from (test.value for test, _ in branches)
            case t.While(t.Constant(True)):
                pass
            case t.While(test) | t.Either(test):
                yield test
            case t.Each(source) | t.For(source) | t.Choose(t.Question(choices=t.Adjusted(t.Each(source)))):
                yield from [source.test] if source.test else []
            case t.Menu(deeds=deeds):
                yield from (deed.test for deed in deeds)


def _verdict(checked: Checked, node: t.Expr) -> _Verdict | None:
    """Only for the smallest part that is constant, and not for all that is built on it."""
    match node:
        case t.Constant(bool() as value):
            return _Verdict(value, "; take it out" if value else "")
        case t.Operation("negation", [t.Operation("equal" | "is_of" | "is_in") as part]):
            found = None if part in checked.context.written else _verdict(checked, part)
            return found and _Verdict(not found.holds, found.reason)
        case t.Operation("exists", [thing]) if _is_always_there(checked, thing):
            quoted = checked.quote(thing)
            cure = {"zone": f"for whether it holds anything, write any({quoted})", "kind": f"write 'x is {quoted}'"}
            plain = f"each side of 'or' and 'and' needs a comparison of its own, as in 'x == {quoted}'"
            if thing.type.name == "piece":
                plain = f"for whether it is on the board, write {quoted}.space"
            return _Verdict(True, f", since it is never none; {cure.get(thing.type.name, plain)}")
        case t.Operation("equal", [thing, t.Constant(None)]) if _is_always_there(checked, thing):
            return _Verdict(False, f", since '{checked.quote(thing)}' is never none")
        case t.Operation(name, [t.Constant(left), t.Constant(right)]) if name in _COMPARISONS:
            return _Verdict(_COMPARISONS[name](left, right), ", since neither side can change")
        case t.Operation(name, [left, right]) if name in _COMPARISONS and _key(left) == _key(right):
            return _Verdict(_COMPARISONS[name](0, 0), ", since both sides are the same")
        case t.Operation(name) if name in _COMPARISONS and (test := _test(node)) and test.subject.type == NUMBER:
            least, most = _range(checked, test.subject)
            cases = [one for one in (*test.cases, least, most) if isinstance(one, int) and least <= one <= most]
            if len(outcomes := set(map(test.passes, cases))) == 1:
                span = f"at least {least}" if most == inf else f"from {least} to {most}"
                span = f"at most {most}" if least == -inf else span
                return _Verdict(outcomes.pop(), f", since '{checked.quote(test.subject)}' is {span}")
        case t.Logic():
            return _clash(checked, node)
    return None


def _clash(checked: Checked, node: t.Logic) -> _Verdict | None:
    """Such as `n == 1 and n == 2`, or `card is not a or card is not b`."""
    by_subject: dict[Hashable, list[_Test]] = {}
    for test in filter(None, map(_test, node.arguments)):
        by_subject.setdefault(_key(test.subject), []).append(test)
    joined, other = (all, "or") if node.operator == "and" else (any, "and")
    for tests in by_subject.values():
        cases = [case for test in tests for case in test.cases]
        if len(tests) > 1 and len(cases) <= _MOST_CASES:
            outcomes = {joined(test.passes(case) for test in tests) for case in cases}
            if outcomes == {node.operator == "or"}:
                subject = checked.quote(tests[0].subject)
                return _Verdict(outcomes.pop(), f", whatever '{subject}' is; did you mean '{other}'?")
    return None


def _test(node: t.Expr) -> _Test | None:
    match node:
        case t.Operation("negation", [part]):
            inner = _test(part)
            return inner and _Test(inner.subject, lambda case: not inner.passes(case), inner.cases)
        case t.Operation("is_of", [t.Constant(Kind() as kind), subject]) if kind.members:
            members = [*kind.members, _ANYTHING_ELSE]
            return _Test(subject, lambda case: isinstance(case, Sorted) and kind in case.kinds, members)
        case t.Operation(name, [subject, t.Constant(value)]) if name in _COMPARISONS:
            return _Test(subject, lambda case: _COMPARISONS[name](case, value), _around(value))
        case t.Operation(name, [t.Constant(value), subject]) if name in _COMPARISONS:
            return _Test(subject, lambda case: _COMPARISONS[name](value, case), _around(value))
    return _Test(node, bool, (True, False)) if node.type == SWITCH and not isinstance(node, t.Constant) else None


def _around(value: object) -> Sequence[object]:
    if isinstance(value, bool):
        return True, False
    return (value - 1, value, value + 1) if isinstance(value, int) else (value, _ANYTHING_ELSE)


def _key(node: t.Expr) -> Hashable:
    """Is equal for two expressions that must give the same. Two rolls of one die need not."""
    match node:
        case t.Constant(value):
            return "constant", value
        case t.Read(variable):
            return variable
        case t.StateOf(state, owner):
            return state, owner and _key(owner)
        case t.Call(callee, arguments) if callee.sort in ("formula", "value"):
            return callee, *map(_key, arguments)
        case t.Operation(name, arguments):
            return name, *map(_key, arguments)
    return node


def _range(checked: Checked, node: t.Expr) -> tuple[float, float]:
    """The least and the most that a number can be, whatever the options are set to."""
    match source := flows_of(checked).source(node):
        case t.StateOf(State(least=least, most=most)):
            return least if isinstance(least, int) else -inf, most if isinstance(most, int) else inf
        case t.Call() if builtin(source) in ("count", "abs"):
            return 0, inf
        case t.Call(callee, [rolled]) if builtin(source) == "roll":
            changed = any(
                one.timing in ("after", "instead", "forbid") for one in checked.context.triggers.get(callee, ())
            )
            dice = [die for die in flows_of(checked).things(rolled) if isinstance(die, Die)]
            if dice and not changed and not _is_sized(checked, "dice", dice[0].name):
                totals = [int(face) * die.count for die in dice for face in die.faces]
                return min(totals), max(totals)
    return -inf, inf


def _is_always_there(checked: Checked, node: t.Expr) -> bool:
    match node:
        case t.Constant(value):
            return value is not None
        case t.Operation("owned"):
            return node.type.may_be_none
        case t.Call(arguments=[t.Constant(Kind(fixed=True) as kind)]) if builtin(node) == "the":
            return any(not _is_sized(checked, f"{kind.of}s", one.kind.id) for one in kind.members)
    return False


def _is_sized(checked: Checked, section: str, name: str) -> bool:
    """Whether an option gives the entry a size, so that other games have more or fewer."""
    entries = (one for one in checked.declared.ruleset.entries() if one.id == name and one.path.startswith(section))
    return any(value.option for entry in entries for value in entry.node.entries.values())
