"""Works out the variables that an effect or a formula starts with, from the keys around it.

The checker passes over an entry that has a fault, and one that is being written has. So this reads the keys as they
stand, and of an entry that is under `change`, the rest from the game.
"""

from __future__ import annotations

from dataclasses import replace

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.names.meanings import node_at
from rulerun.authoring.reading.code import node_of
from rulerun.authoring.reading.outline import ANY_TAGGED, Item, Outline
from rulerun.language.check import tree as t
from rulerun.language.check.calls import candidates
from rulerun.language.check.checked import Checked
from rulerun.language.check.expressions import formula
from rulerun.language.check.scope import Binding, Scope, binding
from rulerun.language.check.triggers import Holder, moment_scope
from rulerun.language.declare.report import Report
from rulerun.language.symbols import Symbol, Variable
from rulerun.language.types import CARD, NUMBER, PLAYER, SPACE, SWITCH, TEXT, UNKNOWN, Type, item_of, list_of
from rulerun.language.types import type_of_value as type_of
from rulerun.ruleset.merging.tagged import tags_in
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.schema import Steps
from rulerun.ruleset.structure import HOOKS

TIMINGS = (*HOOKS, "end_of")

_WANTED = {"if": SWITCH, "expect": SWITCH, "may": PLAYER, "each": PLAYER, "prefer": NUMBER, "against": list_of(PLAYER)}


class Surroundings:
    """The entries around one item. Checking in its scopes leaves the game as it was."""

    def __init__(self, analysis: Analysis, game: Checked, outline: Outline, item: Item) -> None:
        self.analysis, self.game, self.outline, self.item = analysis, game, outline, item
        self.context = replace(
            game.context,
            report=Report(),
            rules={},
            uses=[],
            written={},
            made=set(),
            stopped=set(),
            questions={},
            sealed_questions=set(),
            optional_questions=set(),
            unchecked_values={},
            adjust_question=lambda scope, part, plain, more: plain,
        )
        self.rule = self.context.rule(".".join(map(str, item.path[:-1])), "", game.declared.ruleset.place)

    def entry(self, path: Steps) -> Node:
        """The keys of what is at a path: those that are written around the item, and the game's for the rest."""
        root, item = self.game.declared.document.root, self.item.parent
        if path[2:3] == (ANY_TAGGED,):
            tagged = (where for where, tag in tags_in(root, str(path[0])) if tag.written == path[1])
            merged = next((found for where in tagged if (found := node_at(root, (*where, *path[3:])))), None)
        else:
            merged = node_at(root, path)
        keys = dict(merged.entries) if merged else {}
        while item and item.path != path:
            item = item.parent
        if item:
            written = node_of(self.outline, item, self.analysis.places, self.analysis.source).entries
            keys |= {key: node for key, node in written.items() if not node.written.startswith("*")}
        return Node({key: node for key, node in keys.items() if node.value is not None}, root.place)

    def wanted(self, scope: Scope) -> Type | None:
        """The type that a formula here must have."""
        path = self.item.path
        key = next((step for step in reversed(path) if isinstance(step, str)), "")
        if "targets" in path[-3:-1] and key != "prefer":
            return list_of(UNKNOWN)
        if key == "to" and "it" in scope.local:
            return scope.local["it"].value.type
        if key == "is" and (gives := self.entry(path[:2]).get("gives")):
            return self.context.report.type_at(gives)
        return SWITCH if path[0] == "facts" else _WANTED.get(key)

    def scopes(self) -> list[Scope]:
        """Several only under a built-in that works on several types."""
        path = self.item.path
        if self.analysis.is_scenarios:
            return [self._scope({})]
        match path:
            case ("actions" | "values", _, *_):
                entry = self.entry(path[:2])
                local = {
                    name: self._variable(name, self._type(node), node) for name, node in entry.section("takes").items()
                }
                if path[0] == "actions" and (gives := entry.get("gives")):
                    local["result"] = binding(Variable("result", self._type(gives), assignable=True))
                return [self._scope(local)]
            case ("spaces", *_):
                return [
                    self._scope({"who": binding(Variable("who", PLAYER)), "space": binding(Variable("space", SPACE))})
                ]
            case ("triggers", _, *_):
                return self._at_moment(self.entry(path[:2]), {})
            case ("cards", _, _, *_):
                return self._on_card(path)
        return [self._scope({})]

    def _scope(self, local: dict[str, Binding]) -> Scope:
        return Scope(self.context, self.rule, local=local)

    def _variable(self, name: str, type: Type, node: Node) -> Binding:
        return binding(Variable(name, type, place=node.name_place))

    def _type(self, node: Node) -> Type:
        dice = self.game.declared.document.root.section("dice")
        return TEXT if node.written in dice else self.context.report.type_at(node)

    def _at_moment(self, moment: Node, local: dict[str, Binding], until: bool = False) -> list[Scope]:
        timing, target = next(((key, node) for key, node in moment.entries.items() if key in TIMINGS), ("", moment))
        if part := self.context.question_parts.get(target.written):
            return [self._scope({**local, **part})]
        sort = "value" if timing == "adjust" else "action"
        found = [one for one in candidates(self.context, target.written, target.place) if one.sort == sort]
        forms = found[:1] if found and found[0].path else found
        timing = "before" if until else timing
        scopes = [moment_scope(self.context, self.rule, Holder(None, local), form, timing) for form in forms]
        return scopes or [self._scope(dict(local))]

    def _on_card(self, path: Steps) -> list[Scope]:
        card = self.entry(path[:3])
        local = {"this": binding(Variable("this", CARD)), "owner": binding(Variable("owner", PLAYER))}
        for name, state in card.section("state").items():
            type = self._type(typed) if (typed := state.get("type")) else type_of((state.get("default") or state).value)
            symbol = Symbol(name, type, ".".join(map(str, (*path[:3], "state", name))), state.name_place)
            declared = self.game.declared.by_path.get(symbol.path)
            local[name] = Binding(declared or symbol, t.Read(Variable(name, type), type), assignable=True)
        depth = 5 if path[3:4] == ("also",) else 3
        way, rest = self.entry(path[:depth]), path[depth:]
        when = self.entry((*path[:depth], "when"))
        scopes = self._at_moment(when, local)
        if rest[:1] in (("when",), ("label",), ("prefer",)):
            return scopes
        for name, target in way.section("targets").items():
            is_own = rest[:2] == ("targets", name)
            if is_own and rest[2:] != ("prefer",):
                break
            choices = target.get("from") or target
            listed = formula(scopes[0], choices).type if isinstance(choices.value, str) else UNKNOWN
            known = {name: self._variable(name, item_of(listed) or UNKNOWN, target)}
            scopes, local = [scope.within(known) for scope in scopes], local | known
            if is_own:
                break
        if rest[:1] == ("until",):
            return self._at_moment(self.entry(path[: depth + 1]), local, until=True)
        return self._at_moment(self.entry(path[: depth + 2]), local) if rest[:1] == ("triggers",) else scopes
