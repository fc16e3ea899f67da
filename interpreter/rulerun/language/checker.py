"""Checks a whole ruleset, section by section, and compiles it to a program."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from rulerun.engine.limits import MOST_SLOTS, MOST_THINGS
from rulerun.engine.program import Offer, Program
from rulerun.engine.things import WAY, Kind
from rulerun.engine.turns import take_turns
from rulerun.language import components
from rulerun.language import syntax as s
from rulerun.language import tree as t
from rulerun.language.callees import builtin_callees
from rulerun.language.cards import check_way, prepare_card
from rulerun.language.codegen import Form, Writer
from rulerun.language.doubts import warn_of_unused
from rulerun.language.expressions import check, check_value, expect, formula
from rulerun.language.layouts import Surveyor
from rulerun.language.names import Callee, Meaning, Names, Parameter, Scope, meanings
from rulerun.language.parser import parse_effect, parse_formula
from rulerun.language.slips import RESERVED
from rulerun.language.state import declare_state
from rulerun.language.statements import block, effect
from rulerun.language.tree import Origin, Routine
from rulerun.language.triggers import Holder, QuestionTriggers, Trigger, check_trigger
from rulerun.language.types import NOTHING, NUMBER, PLAYER, SWITCH, UNKNOWN, Type, type_of_value
from rulerun.language.wiring import during_offers, wire_action, wire_value
from rulerun.ruleset.diagnostics import Diagnostic
from rulerun.ruleset.document import Document
from rulerun.ruleset.nodes import Node


@dataclass(frozen=True)
class Snippet:
    """Text from outside the ruleset, checked as if it stood there.

    A "claim" gives whether it is true, and the values of the two sides if it is a comparison.
    """

    node: Node
    sort: Literal["effect", "claim"]


class Checked:
    """A ruleset after checking. If `diagnostics` hold no error, it can be compiled."""

    def __init__(self, document: Document, snippets: Mapping[str, Snippet] | None = None) -> None:
        self.names = names = Names(document)
        self._root = document.root
        self._lands: dict[Kind, Routine] = {}
        self._figures: dict[str, int] = {}
        self._snippets: dict[str, int] = {}
        try:
            self._check(snippets or {})
        except components.TooManyThings as excess:
            message = f"a game may have at most {MOST_THINGS:,} spaces, pieces, cards and tiles"
            names.error(excess.node.name_place, "too-large", message)
        except RecursionError:
            place = (self._root.get("values") or self._root).name_place
            names.error(place, "too-large", "these values are built on each other too deeply")
        found = dict.fromkeys([*document.diagnostics, *names.diagnostics])
        self.diagnostics: list[Diagnostic] = sorted(found, key=lambda one: (*names.order(one.place), one.place.column))

    @property
    def sound(self) -> bool:
        return not any(one.severity == "error" for one in (*self.names.document.diagnostics, *self.names.diagnostics))

    def writer(self, form: Form) -> Writer:
        assert self.sound
        return Writer(self.names.exports, form)

    def compile(self, form: Form) -> Program:
        """A watched program waits for answers and tells what happens. The others only have to be fast."""
        writer = self.writer(form)
        return replace(self._program, code=writer.functions(), origins=dict(writer.origins))

    def _check(self, snippets: Mapping[str, Snippet]) -> None:
        names, root = self.names, self._root
        components.declare_seats(names)
        components.declare_words(names)
        components.declare_dice(names)
        declare_state(names)
        surveyor = Surveyor(names)
        cards = components.declare_held(names, "card")
        surveyor.survey(components.declare_held(names, "tile"))
        components.declare_pieces(names)
        components.declare_zones(names)
        self._declare_callees()
        for callee in names.callees.values():
            if callee.sort == "value":
                check_value(names, callee)

        ways, triggers = [], []
        for path, node, kind in cards:
            more_ways, more_triggers = prepare_card(names, path, node, kind)
            ways += more_ways
            triggers += more_triggers
        sound = ((name, node) for name, node in root.section("triggers").items() if not node.broken)
        triggers += [Trigger(names.rule(f"triggers.{name}", node), node, Holder()) for name, node in sound]
        moments = [*(one.node for one in triggers), *(way.trigger.node.get("when") for way in ways)]
        names.has_during = any(moment and moment.get("during") for moment in moments)
        on_questions = QuestionTriggers(names)
        names.adjust_question = on_questions.adjust
        triggers = [trigger for trigger in triggers if not on_questions.takes(trigger)]

        for callee in names.callees.values():
            if callee.sort == "action" and callee.node and not callee.node.broken:
                self._check_action(callee, callee.node)
        for sort in surveyor.sorts.values():
            self._check_land(sort.kind, sort.node)
        for way in ways:
            check_way(names, way)
        for trigger in triggers:
            check_trigger(names, trigger)
        on_questions.report_strays()
        for name, node in root.section("figures").items():
            self._check_figure(name, node)
        self._snippets = {name: names.export(self._snippet(snippet)) for name, snippet in snippets.items()}
        self._check_engine_calls()
        if self.sound:
            self._finish()
        if self.sound:
            warn_of_unused(names)

    def _declare_callees(self) -> None:
        names = self.names
        for name, node in self._root.section("options").items():
            value = names.document.options.get(name)
            if names.claim(name, f"options.{name}", node.name_place):
                gives = UNKNOWN if value is None else type_of_value(value)
                option = names.callees[name] = Callee(name, "value", [], gives, f"options.{name}", node, checked=True)
                option.core.becomes(lambda _, value=value: t.Const(value))  # type: ignore[misc]
                names.claim(name, option.path, node.name_place, among="()")
        for section in ("values", "actions"):
            for name, node in self._root.section(section).items():
                self._declare_callee(section, name, node)

    def _declare_callee(self, section: str, name: str, node: Node) -> None:
        names, path, is_value = self.names, f"{section}.{name}", section == "values"
        takes = [Parameter(one, names.type_at(written)) for one, written in node.section("takes").items()]
        for one, written in node.section("takes").items():
            if one in RESERVED or one in ("it", "result"):
                names.error(
                    written.name_place, "reserved-name", f"'{one}' cannot name a parameter; choose another name"
                )
        gives: Type | None = None if is_value else NOTHING
        if node.broken:
            takes, gives = [], UNKNOWN
        elif declared := node.get("gives"):
            gives = names.type_at(declared)
        if not names.claim(name, path, node.name_place, among="()"):
            return
        if is_value and len(takes) < 2:
            names.claim(name, path, node.name_place, among=f"{takes[0].type.name}." if takes else "")
        names.callees[name] = Callee(
            name, "value" if is_value else "action", takes, gives, path, node, checked=node.broken
        )

    def _action_scope(self, callee: Callee, scope: Scope) -> Scope:
        known = meanings(callee.takes)
        result = (
            {"result": Meaning(callee.result, callee.gives, True)} if callee.gives and callee.gives != NOTHING else {}
        )
        return replace(scope, local=known | result, parameters=known, leaving=callee.result if result else t.NOTHING)

    def _action_body(self, callee: Callee, lines: list[t.Statement]) -> list[t.Statement]:
        if callee.gives is None or callee.gives == NOTHING:
            return lines
        return [t.assign(callee.result, t.Const(callee.gives.blank)), *lines, t.give(callee.result)]

    def _check_action(self, callee: Callee, node: Node) -> None:
        rule = self.names.rule(callee.path, node)
        lines = effect(self._action_scope(callee, Scope(self.names, rule)), node.get("do"))
        callee.core.body = self._action_body(callee, [*t.firing(rule, callee.variables), *lines])
        callee.core.origin = callee.entry.origin = Origin(rule.place, rule)

    def _check_land(self, kind: Kind, node: Node) -> None:
        if written := node.get("land"):
            land, rule = builtin_callees(self.names, "land")[0], self.names.rule(f"spaces.{kind.id}", node)
            lines = effect(self._action_scope(land, Scope(self.names, rule)), written)
            body = [*t.firing(rule, land.variables), *lines]
            self._lands[kind] = Routine(land.variables, body, origin=Origin(rule.place, rule))

    def _check_figure(self, name: str, node: Node) -> None:
        if not node.broken and (written := node.get("is")):
            scope = Scope(self.names, None)
            code, type = formula(scope, written, what="a figure")
            if type not in (NUMBER, SWITCH) and not type.unknown:
                self.names.error(
                    written.place, "wrong-type", f"a figure is a number or true or false, not {type.spoken}"
                )
            self._figures[name] = self.names.export(Routine([], [t.give(code, Origin(written.place, None))]))

    def _snippet(self, snippet: Snippet) -> Routine:
        scope = Scope(self.names, self.names.rule("scenarios.scenario", snippet.node), snippet.node)
        if snippet.sort == "effect":
            return Routine([], effect(scope, snippet.node))
        if (tree := self.names.parsed(snippet.node, parse_formula)) is None:
            return Routine([])
        scope = scope.looking("an expectation")
        compared = isinstance(tree, s.Operation) and tree.word.text in ("==", "!=", "<", ">", "<=", ">=", "in", "is")
        sides = (
            [check(scope, side).code for side in tree.operands] if compared and isinstance(tree, s.Operation) else []
        )
        claim = t.py("({0}, {1})", expect(scope, tree, SWITCH), t.tuple_of(sides))
        return Routine([], [t.give(claim, Origin(snippet.node.place, None))])

    def _check_engine_calls(self) -> None:
        names = self.names
        for name, takes, example in (("setup", [], "no parameters"), ("turn", [PLAYER], "'takes: {who: player}'")):
            callee = names.callees.get(name)
            if callee is None or callee.sort != "action":
                if name == "turn" and names.document.whole:
                    place = (self._root.get("actions") or self._root).name_place
                    names.missing(place, "no-turn", "every game needs an action called", name, [])
            elif callee.node and not callee.node.broken:
                types = [parameter.type for parameter in callee.takes]
                if types != takes and UNKNOWN not in types:
                    names.error(callee.node.name_place, "wrong-arguments", f"'{name}' must have {example}")

    def _wire_builtin(self, callee: Callee, stops_exist: bool) -> None:
        builtin, names, variables = callee.builtin, self.names, callee.variables
        assert builtin is not None
        scope = self._action_scope(callee, Scope(names, None, builtin=True))
        if builtin.how:
            callee.core.becomes(builtin.code)
        elif builtin.does:
            callee.core.body = self._action_body(callee, block(scope, parse_effect(builtin.does)))
        else:
            callee.core.body = [t.assign(kind := t.Var(), t.py("{0}.kind", variables[1]))] + [
                t.when(t.py("{0} is {1}", kind, t.Const(one)), [t.give(t.Call(routine, variables))])
                for one, routine in self._lands.items()
            ]
        if callee.sort == "value":
            return wire_value(callee)
        needs = expect(scope, parse_formula(builtin.needs), SWITCH) if builtin.needs else None
        afterwards = []
        if callee.name == "play":
            expire = t.Call(builtin_callees(names, "expire")[0].entry, variables[1:])
            afterwards = [t.when(t.py("not {0}", t.Slot(variables[1], WAY)), [t.Line(expire)])]
        return wire_action(callee, stops_exist, needs, afterwards)

    def _finish(self) -> None:
        names, world = self.names, self.names.world
        if sum(len(world.fields_of(thing)) for thing in world.things()) > MOST_SLOTS:
            declared = [place for path, place in names.declared.values() if "state." in path]
            place = max(declared, key=names.order)
            return names.error(place, "too-large", f"a game may keep at most {MOST_SLOTS:,} pieces of state in all")
        world.lay_out()
        first, following, sees = (builtin_callees(names, name) for name in ("first_player", "next_player", "sees"))

        stops_exist = any(callee.stoppable for callee in names.all_callees())
        wired: set[Callee] = set()
        # One built-in may call another.
        while todo := [callee for callee in names.all_callees() if callee not in wired]:
            for callee in todo:
                wired.add(callee)
                if callee.builtin is None:
                    wire_value(callee) if callee.sort == "value" else wire_action(callee, stops_exist, None, [])
                elif callee.sort in ("action", "value"):
                    self._wire_builtin(callee, stops_exist)

        setup, score = names.callees.get("setup"), names.callees.get("score")
        scores = score and score.sort == "value" and score.gives == NUMBER and [p.type for p in score.takes] == [PLAYER]
        turn, last = names.callees["turn"], t.Var()
        course = [t.Ref(callee.entry) for callee in (first[0], following[0], turn)]
        during: dict[str, tuple[Offer, ...]] = {}
        for callee in names.all_callees():
            during[callee.key] = during.get(callee.key) or during_offers(callee)
        self._program = Program(
            world,
            code=(),
            rules=tuple(names.rules.values()),
            origins={},
            setup=names.export(setup.entry) if setup and setup.sort == "action" else None,
            turn=names.export(turn.entry),
            turns=names.export(Routine([last], [t.Line(t.Watched(t.NOTHING, t.run(take_turns, last, *course)))])),
            first_player=names.export(first[0].entry),
            next_player=names.export(following[0].entry),
            sees={str(form.takes[1].type.item): names.export(form.entry) for form in sees},
            score=names.export(score.entry) if score and scores else None,
            during=during,
            figures=self._figures,
            snippets=self._snippets,
        )
        return None
