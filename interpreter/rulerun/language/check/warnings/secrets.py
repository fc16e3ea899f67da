"""Warns of rules that show everyone what a `seen_by` is there to hide."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rulerun.engine.things import Die, Zone
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.check.warnings.flows import DEEPEST, builtin, flows_of, item_from
from rulerun.language.check.warnings.registry import Found, warning
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Callee, Variable
from rulerun.language.types import CARD, TILE
from rulerun.ruleset.diagnostics import Place

_ARITHMETIC = ("add_up", "subtract", "times", "negative")


@warning("secret-shown", "A roll that all can see goes into hidden state, or the log gives away a face-down card.")
def public_rolls_kept_secret(checked: Checked) -> Found:
    """Adding a roll to a hidden total gives nothing more away, and is left alone."""
    ruleset, own = checked.declared.ruleset, checked.declared.document.own_sources
    on_cards = (state for card in d.members(ruleset.cards) for state in card.state.values())
    hidden = {one.path: one for one in (*d.members(ruleset.state), *on_cards) if one.seen_by != "everyone"}
    for node, place, _ in checked.context.uses if hidden else ():
        match node:
            case t.Assign(t.StateOf(state), value) if state.path in hidden:
                if dice := _public_dice(checked, value):
                    what = f"'{state.name}' is hidden, but everyone sees the roll of '{dice[0].name}' that it is set to"
                    cure = "use pick(...), or a die with `seen_by: nobody`"
                    yield place if place.source in own else _hidden_at(hidden[state.path]), f"{what}; {cure}"


def _hidden_at(entry: d.Declaration) -> Place:
    return seen_by.name_place if (seen_by := entry.node.get("seen_by")) else entry.place


def _results(checked: Checked, result: Variable) -> list[t.Expr]:
    """What an action's result is set to, leaving out what only builds on it."""
    given = flows_of(checked).given.get(result, [])[:10]
    return [
        one for one in given if not any(isinstance(part, t.Read) and part.variable is result for part in t.walk(one))
    ]


def _public_dice(checked: Checked, node: t.Expr, depth: int = DEEPEST) -> list[Die] | None:
    """The dice that decide a value, if all can work it out from them."""
    match node := flows_of(checked).source(node):
        case t.Constant():
            return []
        case t.Call(arguments=[rolled]) if builtin(node) in ("roll", "face", "showing"):
            dice = [die for die in flows_of(checked).things(rolled) if isinstance(die, Die)]
            return dice if dice and all(die.seen_by == "everyone" for die in dice) else None
        case t.Call(callee) if callee.sort == "action" and not builtin(node):
            parts = _results(checked, callee.result)
        case t.Read(variable) if variable.name == "result":
            parts = _results(checked, variable)
        case t.Operation(name, arguments) if name in _ARITHMETIC:
            parts = list(arguments)
        case t.Call(arguments=arguments) if builtin(node) in ("sum", "min", "max"):
            parts = list(arguments)
        case t.ListOf(arguments):
            parts = list(arguments[:10])
        case t.Each(value=value):
            parts = [value]
        case _:
            return None
    found: list[Die] = []
    for part in parts:
        if not depth or (more := _public_dice(checked, part, depth - 1)) is None:
            return None
        found += more
    return found


@warning("secret-shown")
def fields_of_face_down_cards(checked: Checked) -> Found:
    context, declared = checked.context, checked.declared
    hiding = {zone.name for zone in declared.world.zones if zone.seen_by != "everyone"}
    own_hiding = any(_hidden_at(declared.ruleset.zones[id]).source in declared.document.own_sources for id in hiding)
    said = (node.text for node, _, _ in (context.uses if own_hiding else checked.own_uses) if isinstance(node, t.Say))
    if not hiding or not any(_card_with_field(part) for text in said for part in _printed(text)):
        return
    tracker = _FaceDown(checked)
    if tracker.cannot_tell():
        return
    for callee in sorted(context.definitions, key=lambda one: one.type not in (CARD, TILE)):
        tracker.after(callee)
    for land in context.lands.values():
        tracker.run(land.body, {})
    for play in filter(None, context.plays.values()):
        tracker.run(play.effect, {})
    for callee, triggers in context.triggers.items():
        known = dict(tracker.after(callee))
        for trigger in sorted(triggers, key=lambda one: one.order):
            body = trigger.body.effect if isinstance(trigger.body, t.Play) else trigger.body
            tracker.run(body, known if trigger.timing == "after" else {})
    blamed: set[Zone] = set()
    for place, field, zone in tracker.leaks:
        what = f"tells everyone '{checked.quote(field)}' of a card that lies face down in '{zone.name}'"
        if place.source in declared.document.own_sources:
            yield place, f"this line {what}; show(...) it first, or write 'tell' and who may know"
        elif zone not in blamed:
            blamed.add(zone)
            yield _hidden_at(declared.ruleset.zones[zone.name]), f"the log line at {place} {what}; change that rule too"


class _Lies(NamedTuple):
    """Where a card is. One that a player or a loop has `picked` out is often named on purpose, as a clue."""

    zone: Zone
    picked: bool = False


_Known = dict[Variable, _Lies]


class _FaceDown:
    """Goes through rules line by line, and keeps track of the variables that hold a card in a hidden zone."""

    def __init__(self, checked: Checked) -> None:
        self._checked = checked
        self._ends: dict[Callee, _Known] = {}
        self._shown = False  # whether the rule so far may have shown a card
        self._showing = {rule for call, rule in flows_of(checked).calls.items() if builtin(call) == "show"}
        self.leaks: list[tuple[Place, t.Expr, Zone]] = []

    def cannot_tell(self) -> bool:
        """Whether a standing rule lets players see more than `seen_by` says."""
        return any(
            callee.name == "sees" or (callee.name in ("draw", "put") and trigger.rule in self._showing)
            for callee, triggers in self._checked.context.triggers.items()
            for trigger in triggers
            if not trigger.card
        )

    def after(self, callee: Callee) -> _Known:
        """What is known when an action's own lines have run."""
        if callee not in self._ends:
            self._ends[callee] = {}
            if definition := self._checked.context.definitions.get(callee):
                self._ends[callee] = self.run(definition.body, {})
        return self._ends[callee]

    def run(self, body: t.Block | t.Formula, known: _Known) -> _Known:
        self._shown = False
        self._block(() if isinstance(body, t.Formula) else body, known)
        return known

    def _block(self, body: t.Block, known: _Known) -> None:
        for line in body:
            match line:
                case t.Say(text, None):
                    self._say(text, line.place, known)
                case t.Assign(target, value):
                    self._act(value, known)
                    if isinstance(target, t.Read):
                        self._set(target.variable, self._where(value, known), known)
                case t.Do(call):
                    self._act(call, known)
                case t.For(source, inner):
                    self._pick(source.variable, source.items, known)
                    self._branches([inner], known)
                case t.Choose(question, chosen, inner, otherwise):
                    self._pick(chosen, question.choices.value, known)
                    self._branches([inner, otherwise], known)
                case t.If(branches, otherwise):
                    self._branches([*(block for _, block in branches), otherwise], known)
                case t.Menu(deeds=deeds, otherwise=otherwise):
                    self._branches([*(deed.body for deed in deeds), otherwise], known)
                case t.While(_, inner):
                    self._branches([inner], known)

    def _branches(self, blocks: list[t.Block], known: _Known) -> None:
        ends = [dict(known) for _ in blocks]
        for block, end in zip(blocks, ends, strict=True):
            self._block(block, end)
        for variable in [one for one in known if any(end.get(one) != known[one] for end in ends)]:
            del known[variable]

    def _set(self, variable: Variable, lies: _Lies | None, known: _Known) -> None:
        known.pop(variable, None)
        if lies and variable.type in (CARD, TILE):
            known[variable] = lies

    def _pick(self, variable: Variable, items: t.Expr, known: _Known) -> None:
        lies = self._where(item_from(items.source.items if isinstance(items, t.Each) else items, variable), known)
        self._set(variable, lies and _Lies(lies.zone, picked=True), known)

    def _act(self, node: t.Expr, known: _Known) -> None:
        """Any action but these few may move or show any card."""
        for call in t.walk(node):
            if isinstance(call, t.Call) and call.callee.sort == "action" and builtin(call) not in ("roll", "move"):
                match builtin(call), call.arguments:
                    case "put", [t.Read(variable), zone]:
                        self._set(variable, self._hidden(zone), known)
                    case "draw", [source, _]:
                        left = self._hidden(source)
                        for variable in [one for one, lies in known.items() if left and lies.zone is left.zone]:
                            del known[variable]
                    case name, _:
                        self._shown |= name == "show"
                        known.clear()

    def _where(self, node: t.Expr, known: _Known) -> _Lies | None:
        match node:
            case t.Read(variable):
                return known.get(variable)
            case t.Call(arguments=[_, zone]) if builtin(node) == "draw":
                return self._hidden(zone)
            case t.Call(arguments=[zone]) if builtin(node) in ("top", "first", "last", "pick"):
                return None if self._shown else self._hidden(zone)
            case t.Operation("item", [zone, *_]):
                return None if self._shown else self._hidden(zone)
            case t.Call(callee) if callee in self._ends and not self._checked.context.triggers.get(callee):
                return self._ends[callee].get(callee.result)
        return None

    def _hidden(self, node: t.Expr) -> _Lies | None:
        node = node.arguments[0] if isinstance(node, t.Operation) and node.name == "listed" else node
        zones = flows_of(self._checked).things(node) if node.type.name == "zone" else []
        return _Lies(zones[0]) if zones and isinstance(zones[0], Zone) and zones[0].seen_by != "everyone" else None

    def _say(self, text: t.Expr, place: Place, known: _Known) -> None:
        parts = list(_printed(text))
        named = {part.variable for part in parts if isinstance(part, t.Read)}
        for part in parts:
            card = _card_with_field(part)
            lies = self._where(card, known) if card else None
            if lies and (not lies.picked or (isinstance(card, t.Read) and card.variable in named)):
                self.leaks.append((place, part, lies.zone))
                return


def _printed(node: t.Expr) -> Iterator[t.Expr]:
    """The values that a line puts into words."""
    match node:
        case t.Either(_, then, otherwise):
            parts = [then, otherwise]
        case t.Text(arguments):
            parts = list(arguments)
        case t.Call(arguments=arguments) if builtin(node) == "plural":
            parts = [arguments[0]]
        case _:
            parts = []
            yield node
    for part in parts:
        yield from _printed(part)


def _card_with_field(node: t.Expr) -> t.Expr | None:
    """The card or tile of which this is a field."""
    owner = node.owner if isinstance(node, t.StateOf) and node.state.path else None
    if isinstance(node, t.Call) and builtin(node) in ("rank", "suit", "kind"):
        owner = node.arguments[0]
    return owner if owner and owner.type in (CARD, TILE) else None
