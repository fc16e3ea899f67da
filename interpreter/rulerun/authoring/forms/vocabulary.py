"""What one game has to say rules with: its actions, values and state, their words, and how likely each is wanted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from rulerun.authoring.analysis import Analysis
from rulerun.engine.things import Die
from rulerun.language.builtins.table import FORMS, Form
from rulerun.language.check import tree as t
from rulerun.language.check.calls import candidates
from rulerun.language.check.expressions import check
from rulerun.language.check.scope import Scope, bindings
from rulerun.language.declare import declarations as d
from rulerun.language.declare.report import Report
from rulerun.language.declare.symbol_table import CALLEES
from rulerun.language.symbols import Callee, Symbol, Variable
from rulerun.language.syntax import tree as s
from rulerun.language.syntax.parser import parse_formula
from rulerun.language.types import NOTHING, NUMBER, PLAYER, SWITCH, UNKNOWN, Type
from rulerun.rulebook.asides import only_keeps_books
from rulerun.rulebook.calls import Calls
from rulerun.rulebook.wording import english as e
from rulerun.rulebook.wording.entries import entry_in_words
from rulerun.rulebook.wording.expressions import Words, noun_for
from rulerun.rulebook.wording.phrases import FORM_LEADS, PLACEHOLDER, phrase_of
from rulerun.ruleset.diagnostics import Place, UsageError
from rulerun.ruleset.nodes import Node

Names = Mapping[str, Type]  # the variables that are known at a spot in a rule, the latest last

_VARIABLES = {"owner": "the card's holder", "result": "the result"}


class Vocabulary:
    def __init__(self, analysis: Analysis) -> None:
        if analysis.checked is None or analysis.document is None or not analysis.document.whole:
            errors = (one.message for one in analysis.faults if one.severity == "error")
            raise UsageError(next(errors, "this is not a game or a house rule"))
        self.checked, self.ruleset = analysis.checked, analysis.checked.declared.ruleset
        self.symbols = self.checked.declared.symbols
        self.words = Words(self.checked, _VARIABLES)
        self.entries = {entry.path: entry for entry in self.ruleset.entries()}
        self._place = Place(analysis.source)
        self._context = replace(self.checked.context, uses=[], written={}, made=set(), report=Report())

    def typed(self, formula: str | s.Expr, names: Names) -> t.Expr | None:
        """None if it has a fault. The analysis is left as it was."""
        self._context.report = report = Report()
        local = bindings(Variable(name, type) for name, type in names.items())
        try:
            tree = parse_formula(formula) if isinstance(formula, str) else formula
        except s.SyntaxFault:
            return None
        value = check(Scope(self._context, None, Node("", self._place), local), tree)
        return None if report.faulty_at or any(one.type.unknown for one in t.walk(value)) else value

    def type_of(self, formula: str | s.Expr, names: Names) -> Type:
        return value.type if (value := self.typed(formula, names)) else UNKNOWN

    def said(self, value: t.Expr) -> str:
        return self.words.condition(value) if value.type == SWITCH else self.words.noun(value)

    def sentence(self, path: str) -> str:
        """What a rule really says. While any line has a fault, a rule may hold stand-ins that have no words."""
        return entry_in_words(self.checked, path) if self.checked.sound else ""

    def named(self, name: str) -> list[Callee]:
        return candidates(self._context, name, self._place)

    def callees(self, *sorts: str) -> Iterator[Callee]:
        """The game's own, and then the built-ins that they do not hide."""
        own = (one for one in self.symbols.within(CALLEES) if isinstance(one, Callee) and not one.broken)
        yield from (one for one in own if one.sort in sorts and self.named(one.name)[0] is one)
        for name, forms in FORMS.items():
            yield from (one for one in forms if one.sort in sorts and isinstance(self.named(name)[0], Form))

    def draw_piles(self) -> list[d.Zone]:
        return [one for one in self.ruleset.zones.values() if one.shuffled and not one.per_player]

    def die_read_by(self, value: t.Expr | None) -> d.Die | None:
        """The die, if this is a built-in that takes only a die of the table's."""
        match value:
            case t.Call(Form(), [t.Constant(Die() as die)]):
                return self.ruleset.dice.get(die.id)
        return None

    def about(self, symbol: Symbol) -> str:
        if isinstance(symbol, Form):
            return symbol.builtin.about.partition(" See [")[0].replace("`", "")
        if (entry := self.entries.get(symbol.path)) is None:
            return ""
        return " ".join([*entry.about.split(), self.limits_of(symbol)]).strip()

    def limits_of(self, symbol: Symbol) -> str:
        """For state: its bounds, and what the table calls it if that is not its name."""
        if not isinstance(entry := self.entries.get(symbol.path), d.State):
            return ""
        ends = [f"{way} {node.written}" for way, node in (("below", entry.least), ("above", entry.most)) if node]
        said = [f"The table shows it as “{entry.title}”."] * (entry.title.lower() != e.spoken(symbol.name).lower())
        return " ".join(said + [f"It never goes {' or '.join(e.spoken(end) for end in ends)}."] * bool(ends))

    def usual_words(self, callee: Callee, parameter: Variable) -> str:
        """A text that the game's own rules give for this parameter. Empty if they give none."""
        index = list(callee.takes).index(parameter)
        given = (call.arguments[index] for call, _ in self.checked.find(t.Call) if call.callee is callee)
        return next((one.value for one in given if isinstance(one, t.Constant) and isinstance(one.value, str)), "")

    def happening(self, callee: Callee) -> str:
        """An action or a value, said of anything: "a player goes back"."""
        if callee.name == "setup" and not callee.takes:
            return "the game is set up"
        if callee.path.startswith("options."):
            return f"the {e.spoken(callee.name)} setting"
        plain = (NUMBER, SWITCH, Type("text"))
        words = self.words.filled(callee, ["" if one.type in plain else _any(one) for one in callee.takes])
        return f"whether {words}" if callee.type == SWITCH and callee.sort != "action" else words

    def phrase(self, callee: Callee, as_result: bool) -> list[str | int]:
        """Its words, with the number of each parameter where that stands. One that they lack comes last."""
        if callee.key in FORM_LEADS:
            return [FORM_LEADS[callee.key], 0]
        names = [one.name for one in callee.takes]
        pieces: list[str | int] = []
        phrase, done = phrase_of(self.checked, callee, as_result), 0
        for found in PLACEHOLDER.finditer(phrase):
            if names.index(found[1]) not in pieces:
                pieces += [phrase[done : found.start()].strip(), names.index(found[1])]
                done = found.end(1) + 1
        pieces.append(PLACEHOLDER.sub("them", phrase[done:]).strip())
        for index, one in enumerate(callee.takes):
            pieces += [] if index in pieces else [f"({noun_for(one)}:", index, ")"]
        return [one for one in pieces if one != ""]

    def uses(self, symbol: Symbol) -> int:
        """How often the rules name it, which is the best guess at how likely a house rule is to."""
        return self._uses[symbol.path or symbol.name]

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(one.symbol.path or one.symbol.name for one in self.checked.declared.report.references)

    @cached_property
    def calls(self) -> Calls:
        return Calls(self.checked)

    @cached_property
    def book_keeping(self) -> set[str]:
        """The paths of what players need not know of: hidden state, and what is only for bots or the log."""
        hidden = {state.path for state in d.members(self.ruleset.state) if not state.shown}
        played = [path for path in self.calls.nodes if path.startswith(("actions.", "cards.", "spaces."))]
        played += [*self.calls.on_builtins(), "values.score"]
        for path in played:
            more = [*(one.path for one in self.calls.callees(path)), *(one.rule.path for one in self.calls.on(path))]
            played += [one for one in dict.fromkeys(more) if one and one not in played]
        unplayed = {one.path for one in (*self.ruleset.values.values(), *self.ruleset.triggers.values())} - {*played}
        quiet = (one.path for one in self.ruleset.triggers.values() if one.shown is None)
        return hidden | unplayed | {path for path in quiet if only_keeps_books(self.calls, path, hidden)}

    def names_at(self, timing: str, target: str) -> dict[str, Type]:
        """The variables that a trigger on this moment knows."""
        if "." in target:
            return self._names_at_question(target)
        callee = self.moment(timing, target)
        names = {one.name: one.type for one in callee.takes} if callee else {}
        if callee and callee.type != NOTHING and timing in ("adjust", "after", "instead"):
            names["it" if timing == "adjust" else "result"] = callee.type
        return names

    def moment(self, timing: str, target: str) -> Callee | None:
        """Of a built-in that works on several types, the form that the game uses."""
        found = [one for one in self.named(target) if one.sort == ("value" if timing == "adjust" else "action")]
        called = {one.symbol for one in self.checked.declared.report.references if one.used}
        return next((one for one in found if one in called or not isinstance(one, Form)), found[0] if found else None)

    def _names_at_question(self, target: str) -> dict[str, Type]:
        rule, _, rest = target.partition(".")
        names, (variable, _, part) = self.names_at("before", rule), rest.partition(".")
        asked = (one.variable for one, _ in self.checked.find(t.Question) if one.site.name == f"{rule}.{variable}")
        item = next((one.type for one in asked), UNKNOWN)
        if part == "prefer":
            return names | {variable: item, "it": NUMBER}
        return names | {"it": PLAYER if part == "chooser" else Type("list", item)}


def _any(variable: Variable) -> str:
    noun = "player" if variable.type == PLAYER else noun_for(variable)
    if variable.type.name == "list":
        return f"some {noun if e.is_plural(noun) else e.plural(str(variable.type.item))}"
    return e.indefinite(noun)


def player_in(names: Names) -> str:
    """Whom a new step is most likely about."""
    players = [name for name, type in names.items() if type == PLAYER and name not in ("it", "result")]
    fresh = [name for name in players if name not in ("who", "owner")]
    return fresh[-1] if fresh and len(players) > 1 else "owner" if "owner" in players else next(iter(players), "active")
