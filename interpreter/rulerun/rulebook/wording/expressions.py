"""Puts an expression into words: a clause for what is true or false, and a noun for anything else."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rulerun.engine.things import Kind, Player, Thing
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.symbols import Callee, Owned, Variable
from rulerun.language.types import NUMBER, PLAYER, SPACE, SWITCH
from rulerun.rulebook.wording import english as e
from rulerun.rulebook.wording.phrases import BRACKETED, PLACEHOLDER, phrase_of, predicate

_UNSEEN = ("listed", "not_none", "without_nones", "bounded")  # conversions that the checker adds
_COMPARISONS = {  # each with its opposite
    "less": ("less than", "at least"),
    "greater": ("more than", "at most"),
    "at_most": ("at most", "more than"),
    "at_least": ("at least", "less than"),
}
_OPERATORS = {
    "add_up": "{0} plus {1}",
    "subtract": "{0} minus {1}",
    "times": "{0} times {1}",
    "divided": "{0} divided by {1}, rounded down",
    "remainder": "the remainder of {0} divided by {1}",
    "negative": "minus {0}",
    "range": "the numbers {0} to {1}",
    "some_of_range": "the numbers {0} to {1}",
    "joined": "{0} together with {1}",
    "without": "{0} without {1}",
    "without_all": "{0} without {1}",
    "item": "entry {1} of {0}",
    "with_item": "{0} with entry {1} changed to {2}",
}
_VARIABLES = {
    "who": "the player",
    "this": "this card",
    "it": "what it would be",
    "from": "the starting {type}",
    "to": "the new {type}",
}
_WRITTEN_ONLY = ("reason", "many")  # parameters of built-ins that only go into the log


def bare(expr: t.Expr) -> t.Expr:
    while isinstance(expr, t.Operation) and expr.name in _UNSEEN:
        expr = expr.arguments[0]
    return bare(expr.arguments[0]) if isinstance(expr, t.ListOf) and len(expr.arguments) == 1 else expr


def is_tally(expr: t.Expr) -> bool:
    """Whether this is one of the counts that the checker keeps for a `limit`."""
    return isinstance(expr, t.StateOf) and expr.state.name.startswith("(")


def noun_for(variable: Variable) -> str:
    """What a variable is called, with no article."""
    return e.spoken(variable.name) if len(variable.name) > 2 and variable.name not in _VARIABLES else variable.type.name


@dataclass(frozen=True)
class Words:
    """`names` has the words for variables by name, and `bound` for those that a loop or a list has brought in."""

    checked: Checked
    names: Mapping[str, str] = field(default_factory=dict)
    bound: Mapping[Variable, str] = field(default_factory=dict)

    def knowing(self, variable: Variable, words: str) -> Words:
        return replace(self, bound={**self.bound, variable: words})

    def introduce(self, variable: Variable) -> tuple[str, Words]:
        """A noun for a new variable that no other has."""
        noun = noun_for(variable)
        rivals = [words for other, words in self.bound.items() if other.name != variable.name]
        rivals += [words for name, words in self.names.items() if name != variable.name]
        if f"the {noun}" in rivals or (noun == "player" and variable.name != "who") or noun == "number":
            letter = variable.name.upper() if len(variable.name) < 3 else f"{noun[0].upper()}{len(rivals) or ''}"
            return f"{noun} {letter}", self.knowing(variable, f"{noun} {letter}")
        return noun, self.knowing(variable, f"the {noun}")

    def variable(self, variable: Variable) -> str:
        if found := self.bound.get(variable) or self.names.get(variable.name):
            return found
        if variable.name in ("from", "to") and variable.type != SPACE:
            return f"the {'giving' if variable.name == 'from' else 'receiving'} {variable.type.name}"
        if variable.name in _VARIABLES:
            return _VARIABLES[variable.name].format(type=variable.type.name)
        return f"the {e.spoken(variable.name)}" if len(variable.name) > 2 else variable.name.upper()

    def counted(self, number: str, noun: str) -> str:
        names = {one.name for one in self.checked.declared.symbols.declared()} if number == "1" else ()
        return e.counted(number, noun, names)

    # Nouns

    def noun(self, expr: t.Expr) -> str:
        expr = bare(expr)
        if expr.type == SWITCH and not isinstance(expr, t.Constant | t.Either | t.WithLets):
            return f"whether {self.condition(expr)}"
        match expr:
            case t.Constant(value):
                return _constant(value)
            case t.Read(variable):
                return self.variable(variable)
            case t.StateOf():
                return self.state(expr)
            case t.Call():
                return self._called(expr)
            case t.Operation():
                return self._operation(expr)
            case t.Either(test, then, otherwise):
                return f"{self.part(then)} if {self.condition(test)}, or else {self.noun(otherwise)}"
            case t.ListOf(items):
                return e.listed(map(self.part, items)) or "nothing"
            case t.Text(parts):
                return '"' + "".join(_literal(one) or f"[{self.noun(one)}]" for one in parts) + '"'
            case t.Each(source, value):
                among, inner = self.source(source)
                if isinstance(value, t.Read) and value.variable is source.variable:
                    return f"each {among}"
                return f"{inner.part(value)} for each {among}"
            case t.WithLets() if extreme_of := self._extreme(expr):
                return f"those with {extreme_of}"
            case t.WithLets([(held, items)], t.Call(callee, [t.Read(read), t.Each(source, key)])) if read is held:
                noun, inner = self.introduce(source.variable)
                extreme = "highest" if callee.name == "most" else "lowest"
                return f"each {noun} among {self.part(items)} for which {inner.part(key)} is {extreme}"
            case t.WithLets(lets, value):
                return f"{self.noun(value)}, {self._lets(lets)}"
        raise TypeError(f"only the prelude has a {type(expr).__name__}")

    def _extreme(self, expr: t.Expr) -> str:
        """For `most` or `least` by something that each has, such as "the lowest life of all the players"."""
        match expr:
            case t.WithLets([(held, items)], t.Call(callee, [t.Read(read), t.Each(source, key)])) if read is held:
                owner, _, measure = self.knowing(source.variable, "\1").noun(key).partition("'s ")
                if owner == "\1" and "\1" not in measure and not isinstance(bare(key), t.Operation | t.Either):
                    among = re.sub("^the ", "all the ", self.part(items))
                    return f"the {'highest' if callee.name == 'most' else 'lowest'} {measure} of {among}"
        return ""

    def part(self, expr: t.Expr) -> str:
        """A noun to stand within another, in brackets if its own words could run into those around it."""
        expr = bare(expr)
        match expr:
            case t.Operation("negative", [t.Constant()]) | t.Operation("item", [_, t.Constant()]):
                loose = False
            case t.Operation(name):
                loose = name not in ("owned", "piece_on", "range", "some_of_range")
            case t.Call(Form() as callee) if callee.name in BRACKETED:
                loose = True
            case _:
                loose = isinstance(expr, t.Either | t.Each | t.WithLets)
        loose = loose or (expr.type == SWITCH and not isinstance(expr, t.Constant))
        return f"({self.noun(expr)})" if loose else self.noun(expr)

    def source(self, source: t.ItemSource) -> tuple[str, Words]:
        """Such as "rival among the players for whom ...", to follow "each" or "a"."""
        noun, inner = self.introduce(source.variable)
        within = "in" if bare(source.items).type.name in ("zone", "board", "track") else "among"
        words = f"{noun} {within} {self.part(source.items)}"
        if words == "player among the players" or re.fullmatch(r"player \w+ among the players", words):
            words = noun
        if source.test:
            words += f" where {inner.grouped(source.test)}"
        return words + (f", in rising order of {inner.part(source.key)}" if source.key else ""), inner

    def state(self, expr: t.StateOf) -> str:
        state, name = expr.state, e.spoken(expr.state.name)
        if state.name == "holder" and not state.path:
            return self.names.get("owner", "the card's owner")
        if expr.owner is None or not (state.assignable or state.path):
            return self.names.get(state.name, f"the {name}")
        return self._of(expr.owner, name)

    def _of(self, owner: t.Expr, name: str) -> str:
        return e.belonging(self.part(owner), name)

    def _lets(self, lets: Sequence[tuple[Variable, t.Expr]]) -> str:
        return "where " + "; and ".join(self.meaning(variable, value) for variable, value in lets)

    def meaning(self, variable: Variable, value: t.Expr) -> str:
        if variable.type == SWITCH and not isinstance(value, t.Constant):
            return f'"{e.spoken(variable.name)}" means that {self.condition(value)}'
        words = self.variable(variable)
        return e.clause(words, f"is {self.noun(value)}", many=e.is_plural(words))

    def _operation(self, expr: t.Operation) -> str:
        match expr.name, expr.arguments:
            case "owned", [who, t.Constant(index)]:
                owned = (one for one in self.checked.declared.symbols.declared() if isinstance(one, Owned))
                return self._of(who, next(e.spoken(one.name) for one in owned if one.index == index))
            case "piece_on", [space, t.Constant(Kind() as kind)]:
                return f"the {kind.title.lower()} on {self.part(space)}"
            case "add_up", [t.Operation("add_up") as first, last]:
                return f"{self.noun(first)} plus {self.part(last)}"
            case "negative", [t.Constant(value)]:
                return f"-{value}"
            case "item", [items, t.Constant(1)]:
                return f"the first of {self.part(items)}"
            case "item", [items, t.Operation("negative", [t.Constant(1)])]:
                return f"the last of {self.part(items)}"
        return _OPERATORS[expr.name].format(*map(self.part, expr.arguments))

    def _called(self, call: t.Call) -> str:
        callee, given = call.callee, [bare(one) for one in call.arguments]
        if callee.path.startswith("options."):
            value = self.checked.declared.document.options.get(callee.path.partition(".")[2])
            return f"the {e.spoken(callee.name)} setting ({value})"
        match callee.name if isinstance(callee, Form) else "", given:
            case "the", [t.Constant(Kind() as kind)]:
                return e.definite(("first " if len(kind.members) > 1 else "") + _kind(kind))
            case "every", [t.Constant(Kind() as kind)]:
                return f"all the {e.plural(_kind(kind))}"
            case "the", [kind]:
                return f"the first one of {self.part(kind)}"
            case "every", [kind]:
                return f"all of {self.part(kind)}"
            case "pick" | "top" as name, [items] if items.type.name == "zone":
                return f"{'a random' if name == 'pick' else 'the top'} {call.type} of {self.part(items)}"
            case "count", [t.Each(source, t.Read(variable))] if variable is source.variable:
                return f"the count of (each {self.source(source)[0]})"
            case "count", [items] if items.type.name == "zone" and items.type.item:
                return f"the number of {items.type.item}s in {self.part(items)}"
            case "count", [items]:
                words = self.part(items)
                return f"the number of {re.sub('^(all )?the ', '', words) if e.is_plural(words) else words}"
        return self.filled(callee, call.arguments, as_result=True)

    def filled(
        self,
        callee: Callee,
        arguments: Sequence[t.Expr | str],
        as_result: bool = False,
        negated: bool = False,
        modal: str = "",
    ) -> str:
        """A callee's phrase with its arguments. One given as text stands for any; an empty text leaves it unsaid."""
        phrase, given = phrase_of(self.checked, callee, as_result), dict(zip(callee.takes, arguments, strict=False))
        by_name = {one.name: given.get(one, "") for one in callee.takes}

        def fill(found: re.Match[str]) -> str:
            argument = by_name[found[1]]
            words = argument if isinstance(argument, str) else self.part(argument)
            words = words or ("some" if found.string[found.end() :].strip() else "\0")
            return e.possessive(words) if found[2] else words

        def filling(text: str) -> str:
            if owned := re.fullmatch(r"(\{\w+\})'s ([^{]*)", text):
                return e.belonging(PLACEHOLDER.sub(fill, owned[1]), owned[2])
            for name, argument in by_name.items():
                if isinstance(argument, t.Constant) and argument.type == NUMBER and argument.value == 1:
                    text = re.sub(rf"(?<= )\{{{name}\}} (\w+)", lambda found: self.counted("1", found[1]), text)
            text = re.sub(r"( (by|to|of|for|with|on|from|at))* ?\0$", "", PLACEHOLDER.sub(fill, text))
            return e.agreeing(text.replace("up to some ", "some ").replace("a new a kind", "a new piece"))

        split = re.match(r"(\{\w+\}) (.*)", phrase) or re.match(r"(.+?) ((?:is|has|happens|ends|can)\b.*)", phrase)
        is_clause = callee.type == SWITCH or (callee.sort == "action" and not as_result)
        if is_clause and split and e.is_verb(split[2].partition(" ")[0]):
            subject = by_name.get(split[1].strip("{}"), "")
            who = filling(split[1])
            many = e.is_plural(subject) if isinstance(subject, str) else _is_many(subject, who)
            words = e.clause(who, filling(split[2]), negated, many, modal)
        else:
            opening = {"": "", "would": "it would happen that "}.get(modal, f"it {modal} happen that ")
            words = "it is not so that " * negated + opening + filling(phrase)
        named = {found[1] for found in PLACEHOLDER.finditer(phrase)}
        rest = [
            f"{noun_for(one)}: {self.noun(argument)}"
            for one, argument in given.items()
            if not isinstance(argument, str) and one.name not in named and not _is_aside(callee, one, argument)
        ]
        return words + (f" ({'; '.join(rest)})" if rest else "")

    # Clauses

    def grouped(self, expr: t.Expr, negated: bool = False) -> str:
        """A clause to stand within another."""
        inner = bare(expr)
        while isinstance(inner, t.Operation) and inner.name == "negation":
            inner = bare(inner.arguments[0])
        words = self.condition(expr, negated)
        over_list = isinstance(inner, t.Call) and any(isinstance(bare(one), t.Each) for one in inner.arguments)
        return f"({words})" if over_list or isinstance(inner, t.Logic | t.Either | t.WithLets) else words

    def condition(self, expr: t.Expr, negated: bool = False) -> str:
        expr = bare(expr)
        match expr:
            case _ if expr.type != SWITCH:
                return self._exists(expr, negated) if expr.type.may_be_none else self.noun(expr)
            case t.Constant(value):
                return "always" if bool(value) != negated else "never"
            case t.Logic(operator, parts):
                joiner = " and " if (operator == "and") != negated else " or "
                return joiner.join(self.grouped(one, negated) for one in _flat(operator, parts))
            case t.Operation("negation", [test]):
                return self.condition(test, not negated)
            case t.Operation():
                return self._comparison(expr, negated)
            case t.Either(test, then, otherwise):
                first, second = self.grouped(then, negated), self.grouped(otherwise, negated)
                return f"{first} if {self.grouped(test)}, and otherwise {second}"
            case t.WithLets(lets, value):
                return f"{self.condition(value, negated)}, {self._lets(lets)}"
            case t.Can(callee, arguments):
                return self.filled(callee, arguments, modal="cannot" if negated else "can")
            case t.Call():
                return self._holds(expr, negated)
            case t.StateOf(state, owner) if owner and owner.type == SPACE and not e.is_participle(state.name):
                return self._says(owner, f"has {e.indefinite(e.spoken(state.name))}", negated)
            case t.StateOf(state, owner) if owner:
                return self._says(owner, predicate(state.name), negated)
            case t.Read(Variable(name="result")):
                return "it fails" if negated else "it succeeds"
            case t.Read(Variable(name="it")):
                return f"it would {'not ' * negated}be so anyway"
            case t.StateOf(named) | t.Read(named):
                return e.clause(f'"{e.spoken(named.name)}"', "is true", negated)
        raise TypeError(f"only the prelude has a {type(expr).__name__}")

    def _says(self, subject: t.Expr, said: str, negated: bool) -> str:
        words = self.part(subject)
        return e.clause(words, said, negated, _is_many(subject, words))

    def _exists(self, thing: t.Expr, negated: bool) -> str:
        article = (lambda noun: f"no {noun}") if negated else e.indefinite
        match bare(thing):
            case t.Operation("piece_on", [space, t.Constant(Kind() as kind)]):
                return f"there is {article(kind.title.lower())} on {self.part(space)}"
            case t.Call(Form(name="the"), [t.Constant(Kind() as kind)]):
                return f"there is {article(_kind(kind))} anywhere in the game"
            case t.Call(Form(name="space"), [piece]):
                return self._says(piece, "is on the board", negated)
            case t.Call(Form(name="placing"), [tile]):
                return self._says(tile, "is laid", negated)
        if isinstance(read := bare(thing), t.Read) and (words := self.noun(read)).startswith("the "):
            return f"there is {'no such' if negated else 'such'} {words[4:] if negated else e.indefinite(words[4:])}"
        return self._says(thing, "exists", negated)

    def _holds(self, call: t.Call, negated: bool) -> str:
        callee = call.callee
        if callee.path.startswith("options."):
            return f'the option "{e.spoken(callee.name)}" is {"off" if negated else "on"}'
        if callee.sort == "action":
            return f"{self.filled(callee, call.arguments)}, {'without' if negated else 'with'} success"
        if not isinstance(callee, Form) or callee.name not in ("any", "all"):
            return self.filled(callee, call.arguments, negated=negated)
        items = call.arguments[0]
        if isinstance(each := bare(items), t.Each):
            among, inner = self.source(each.source)
            if each.value.type != SWITCH:
                return f"there is {'no' if negated else 'at least one'} {among}"
            some = (callee.name == "any") != negated
            return f"for {'at least one' if some else 'every'} {among}, {inner.grouped(each.value, negated)}"
        if items.type.item == SWITCH:
            some = (callee.name == "any") != negated
            return e.clause(f"{'at least one' if some else 'each'} of {self.part(items)}", "is true", negated)
        if each.type.name == "zone":
            return e.clause(self.part(items), "is empty", not negated)
        return f"there is {'none' if negated else 'at least one'} of {self.part(items)}"

    def _comparison(self, expr: t.Operation, negated: bool) -> str:
        match expr.name, [bare(one) for one in expr.arguments]:
            case "less", [used, t.Constant(times)] if tally := next(filter(is_tally, t.walk(used)), None):
                assert isinstance(tally, t.StateOf)
                span = tally.state.name.strip(")").rpartition(" ")[2]
                return e.clause(f"the limit of {times} a {span}", "is used up", not negated)
            case name, [t.StateOf(state, owner), t.Constant(number)] if (
                name in _COMPARISONS and owner and owner.type == PLAYER
            ):
                amount = self.counted(str(number), e.spoken(state.name))
                return self._says(owner, f"has {_COMPARISONS[name][negated]} {amount}", False)
            case name, [left, right] if name in _COMPARISONS:
                return self._says(left, f"is {_COMPARISONS[name][negated]} {self.part(right)}", False)
            case "exists", [thing]:
                return self._exists(thing, negated)
            case "equal", [thing, t.Constant(None)]:
                return self._exists(thing, not negated)
            case "equal", [test, t.Constant(bool() as wanted)]:
                return self.grouped(test, negated == wanted)
            case "is_of", [t.Constant(Kind() as kind), thing]:
                return self._says(thing, f"is {e.indefinite(_kind(kind))}", negated)
            case "is_of", [kind, thing]:
                return self._says(thing, f"is of {self.part(kind)}", negated)
            case "is_on", [space, track]:
                return self._says(space, f"is on {self.part(track)}", negated)
            case "is_in", [item, t.ListOf(items)] if items:
                return self._says(item, f"is {e.listed(map(self.part, items), 'or')}", negated)
            case "is_in", [item, items] if extreme_of := self._extreme(items):
                return self._says(item, f"has {extreme_of} (a tie counts)", negated)
            case "is_in", [item, items]:
                within = "in" if items.type.name == "zone" else "among"
                return self._says(item, f"is {within} {self.part(items)}", negated)
        left, right = expr.arguments
        if (other := self.part(right)) == "you":
            return e.clause(other, f"is {self.part(left)}", negated)
        return self._says(left, f"is {other}", negated)


def _flat(operator: str, parts: Sequence[t.Expr]) -> list[t.Expr]:
    found: list[t.Expr] = []
    for one in parts:
        found += _flat(operator, one.arguments) if isinstance(one, t.Logic) and one.operator == operator else [one]
    return found


def conjuncts(test: t.Expr | None) -> list[t.Expr]:
    return _flat("and", [test]) if test else []


def _is_many(expr: t.Expr, words: str) -> bool:
    expr = bare(expr)
    if expr.type.name == "list":
        return not words.startswith(("every", "(each"))
    return expr.type == NUMBER and isinstance(expr, t.Read | t.StateOf) and e.is_plural(words)


def _is_aside(callee: Callee, parameter: Variable, argument: t.Expr) -> bool:
    left_out = parameter.optional and isinstance(argument, t.Constant) and argument.value == parameter.type.blank
    return left_out or (isinstance(callee, Form) and parameter.name in _WRITTEN_ONLY)


def _literal(expr: t.Expr) -> str:
    return expr.value if isinstance(expr, t.Constant) and isinstance(expr.value, str) else ""


def _kind(kind: Kind) -> str:
    if kind.of == "piece":
        return kind.title.lower()
    return kind.title if kind.title.lower().endswith(kind.of) else f"{kind.title} {kind.of}"


def _constant(value: object) -> str:
    match value:
        case None:
            return "none"
        case bool():
            return "yes" if value else "no"
        case str():
            return f'"{value}"'
        case Kind(of="piece"):
            return value.title.lower()
        case Player() | Kind():
            return value.title
        case Thing():
            return e.definite(value.title)
        case tuple([first, *_]):
            return f"the {e.spoken(first.name)} dice".replace("dice dice", "dice")
        case tuple():
            return "nothing"
    return str(value)
