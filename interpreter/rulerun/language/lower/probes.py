"""Adds to chosen rules the counts and reports from which `explain` works. The game that is played stays the same."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from rulerun.engine.program import Rule
from rulerun.engine.things import TURN, Kind
from rulerun.language.ir import build
from rulerun.language.ir import nodes as ir
from rulerun.language.types import NOTHING, NUMBER, SWITCH, Type

RULE = Type("rule")
EVENTS = ("open", "refused")  # what is counted by the turn, beside a rule's acting
TURNS = 10_000  # more than a probed game may have, so that one count can hold a number and a turn
MIDDLE = 2**42  # A count only rises, so the highest number is kept above this, and the lowest is kept turned over.


@dataclass
class Probes:
    """`rules` are probed where they act, and the cards and tiles of `kinds` as they change place.

    An unwatched game keeps further counts beside those of the rules' firings. A watched one tells its `Probe`.
    """

    first_free: int  # the number of the game's own rules
    rules: frozenset[Rule] = frozenset()
    kinds: dict[Kind, Rule] = field(default_factory=dict)  # each with a rule that stands for it
    counts: dict[tuple[Hashable, ...], int] = field(default_factory=dict)  # the position of each further count
    names: dict[Rule, list[str]] = field(default_factory=dict)  # of the values that a rule's report begins with
    names_when_missed: dict[Rule, list[str]] = field(default_factory=dict)
    forbid_turns: set[Rule] = field(default_factory=set)
    formulas: set[Rule] = field(default_factory=set)  # those that only look

    def count(self, *key: Hashable) -> ir.Const:
        return build.number(self.counts.setdefault(key, self.first_free + len(self.counts)))

    def add_one(self, *key: Hashable) -> ir.Statement:
        return build.do("count_firing", self.count(*key))

    def note_number(self, number: ir.Expr, *key: Hashable) -> list[ir.Statement]:
        return [
            build.do("raise_count", self.count(*key, end), _op(name, build.number(MIDDLE), number))
            for end, name in (("highest", "add_up"), ("lowest", "subtract"))
        ]

    def began(self, rule: Rule, values: Sequence[ir.Expr]) -> ir.Statement:
        self.names[rule] = [value.name if isinstance(value, ir.Local) else "" for value in values]
        return build.do("probe_began", ir.Const(rule, RULE), build.packed(values))

    def ended(self, rule: Rule, results: Sequence[ir.Expr] = (), stopped: ir.Expr = build.FALSE) -> ir.Statement:
        return build.do("probe_ended", ir.Const(rule, RULE), build.packed(results), stopped)

    def after_a_turn(self) -> Iterable[ir.Statement]:
        """For what is counted, keeps the total so far, the first turn in which it rose, and the most in one turn."""
        watched: list[tuple[Hashable, ir.Const]] = [
            *((rule, build.number(rule.index)) for rule in sorted(self.rules, key=lambda rule: rule.index)),
            *((rule, self.count(rule, "moves")) for rule in self.kinds.values()),
            *((key, build.number(at)) for key, at in self.counts.items() if key[-1] in EVENTS),
        ]
        turns_left = _op("subtract", build.number(TURNS), ir.Load(None, TURN, "turns_begun", NUMBER))
        for key, counted in watched:
            now, before = _op("count_so_far", counted), self.count(key, "before")
            more = _op("subtract", now, _op("count_so_far", before))
            most = _op("add_up", _op("multiply", more, build.number(TURNS)), turns_left)
            keeping = [
                build.do("raise_count", self.count(key, "first"), turns_left),
                build.do("raise_count", self.count(key, "most"), most),
                build.do("raise_count", before, now),
            ]
            yield build.when(ir.Op("greater", [more, build.number(0)], SWITCH), keeping)


def _op(name: str, *arguments: ir.Expr) -> ir.Op:
    return ir.Op(name, arguments, NUMBER)


def bracketed(
    function: ir.Function,
    name: str,
    opening: ir.Statement,
    closing: Callable[[Sequence[ir.Expr], ir.Expr], ir.Statement],
) -> ir.Function:
    """The function between two statements. The second gets any result, and whether a `stop` is passing through."""
    call, target = build.call(function, function.takes), ir.Local("stop_at", NUMBER)
    result = ir.Local("result", function.gives) if function.gives != NOTHING else None
    stopped = ir.Op("less", [build.number(-1), target], SWITCH)
    body: list[ir.Statement] = [ir.Assign(result, build.blank(result.type))] if result else []
    body += [
        opening,
        ir.Assign(target, build.number(-1)),
        ir.Catch(target, [ir.Assign(result, call) if result else ir.Do(call)]),
        closing([result] if result else [], stopped),
        build.when(stopped, [build.do("unwind", target)]),
        ir.Return(result or ir.NO_VALUE),
    ]
    return ir.Function(name, function.takes, function.gives, body)
