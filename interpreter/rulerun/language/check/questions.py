"""Checks the statements that ask players: a choice, a menu of deeds, and the race."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from rulerun.engine.program import Site
from rulerun.language.check import tree as t
from rulerun.language.check.conversions import convert
from rulerun.language.check.expressions import check, check_source, expect, selected, words
from rulerun.language.check.scope import Binding, Scope, binding, read
from rulerun.language.symbols import Variable
from rulerun.language.syntax import tree as s
from rulerun.language.syntax.keywords import ARTICLES
from rulerun.language.types import CARD, NONE, NUMBER, PLAYER, SWITCH, TILE, Type, list_of
from rulerun.ruleset.diagnostics import Place

CheckBlock = Callable[[Scope, Sequence[s.Statement]], t.Block]

_NO_PREFERENCE = t.Constant(0, NUMBER)


def question_name(scope: Scope, last: str, place: Place) -> str:
    name = f"{scope.rule.name}.{last}" if scope.rule else last
    scope.context.questions.setdefault(name, place)
    return name


def question(
    scope: Scope,
    site: Site,
    variable: Variable,
    chooser: t.Expr,
    choices: t.Expr,
    prefer: t.Expr | None,
    prompt: t.Expr | None,
    place: Place,
) -> t.Question:
    """A question with the triggers that adjust it."""
    asked = _chooser(scope, site, chooser)
    hint = _adjusted(scope, f"{site.name}.prefer", prefer or _NO_PREFERENCE, NUMBER, {variable.name: binding(variable)})
    options = _adjusted(scope, f"{site.name}.choices", choices, list_of(variable.type))
    site = replace(site, may_be_hidden=variable.type in (CARD, TILE), hinted=bool(prefer or hint.triggers))
    return t.Question(site, variable, asked, options, hint if site.hinted else None, prompt, place)


def _adjusted(
    scope: Scope, part: str, value: t.Expr, type: Type, more: Mapping[str, Binding] | None = None
) -> t.Adjusted:
    assert scope.context.adjust_question is not None
    return scope.context.adjust_question(scope, part, t.Adjusted(value, Variable("it", type)), more or {})


def _chooser(scope: Scope, site: Site, chooser: t.Expr) -> t.Adjusted:
    """No trigger changes who answers a sealed question, or one seat could be asked twice at once."""
    if site.sealed:
        return t.Adjusted(chooser, Variable("it", PLAYER))
    return _adjusted(scope, f"{site.name}.chooser", chooser, PLAYER)


def _asked(scope: Scope, tree: s.Expr | s.Everyone) -> tuple[t.Expr, t.Everyone | None, Scope]:
    """Who chooses, and the scope of the rest of the statement."""
    if not isinstance(tree, s.Everyone):
        if (one := check(scope, tree)).type == list_of(PLAYER):
            cure = "to ask them all at once, write 'each who in players chooses ...'"
            one = scope.fault(tree.word, "wrong-type", f"this is {one.type.spoken}; {cure}")
        return convert(scope, tree.word, one, PLAYER), None, scope
    source, inner = check_source(scope, tree.word, tree.source)
    players, who = convert(scope, tree.source.items.word, selected(source), list_of(PLAYER)), source.variable
    inner = replace(inner, in_loop=False, parameters=scope.parameters | {who.name: binding(who)})
    return read(who), t.Everyone(who, players), inner


def _clauses(scope: Scope, clauses: s.Clauses) -> dict[str, s.Expr]:
    found: dict[str, s.Expr] = {}
    for word, value in clauses:
        if found.setdefault(word.text, value) is not value:
            scope.fault(word, "syntax", f"'{word.text}' is given twice")
    return found


def _site(scope: Scope, tree: s.Choose | s.Menu, name: str, passing: s.Expr | None) -> Site:
    """With `passing`, a question that must be answered can be answered by a pass."""
    sealed, several = isinstance(tree.chooser, s.Everyone), isinstance(tree, s.Choose) and tree.amount is not None
    optional = tree.verb == "may" or (tree.verb == "must" and passing is not None)
    site = Site(question_name(scope, name, scope.place(tree.word)), optional, tree.otherwise is not None)
    if tree.verb == "may" and not sealed and not several:
        scope.context.optional_questions.add(site.name)
    if passing and not optional and not several:
        scope.fault(passing.word, "syntax", "'passing' gives the words of the answer that 'may choose' adds")
    if sealed:
        scope.context.sealed_questions.add(site.name)
    return replace(site, must=sealed or tree.verb == "must", sealed=sealed, is_menu=isinstance(tree, s.Menu))


def _words(scope: Scope, clauses: Mapping[str, s.Expr], keyword: str) -> t.Expr | None:
    return words(scope, clauses[keyword]) if keyword in clauses else None


def check_choice(scope: Scope, tree: s.Choose, block: CheckBlock) -> t.Choose:
    clauses, place = _clauses(scope, tree.clauses), scope.place(tree.word)
    chooser, everyone, scope = _asked(scope, tree.chooser)
    if isinstance(tree.amount, s.Name) and tree.amount.word.text in ARTICLES and not scope.knows(tree.amount.word):
        filler = tree.amount.word
        cure = f"write '{tree.verb} choose'" if filler.text == "s" else f"leave out '{filler.text}'"
        scope.fault(filler, "unknown-name", f"{cure}; only the name of the answer comes before 'from'")
        tree = replace(tree, amount=None)
    bounds = _bounds(scope.looking("the number to choose"), tree.amount) if tree.amount else None
    source, looking = check_source(scope.looking("the list of choices"), tree.word, tree.source)
    if source.variable.type == NONE:
        scope.fault(tree.word, "no-answer", "there is never anything to choose from")
    prefer = expect(looking, clauses["prefer"], NUMBER) if "prefer" in clauses else None
    prompt = _words(scope, clauses, "asking")
    site = _site(scope, tree, tree.word.text, clauses.get("passing"))
    asked = question(scope, site, source.variable, chooser, selected(source), prefer, prompt, place)
    asked = replace(
        asked, passing=_words(scope, clauses, "passing"), label=_words(looking, clauses, "label"), bounds=bounds
    )
    chosen, inner = source.variable, replace(looking, pure="")
    if bounds:
        chosen = Variable(chosen.name, list_of(chosen.type), place=chosen.place)
        inner = inner.within({chosen.name: binding(chosen)})
    body, otherwise = block(inner, tree.body), block(scope, tree.otherwise or ())
    return t.Choose(asked if bounds else _of_any_size(asked), chosen, body, otherwise, place, everyone)


def _bounds(scope: Scope, amount: s.Expr) -> tuple[t.Expr, t.Expr]:
    ends = amount.operands if isinstance(amount, s.Operation) and amount.word.text == ".." else (amount,)
    numbers = [expect(scope, end, NUMBER) for end in ends]
    return numbers[0], numbers[-1]


def _of_any_size(asked: t.Question) -> t.Question:
    """A plain range to choose from need not fit in a list."""
    match asked.choices:
        case t.Adjusted(t.Operation("range", ends, type), triggers=()) if not asked.label:
            sampled = replace(asked.choices, value=t.Operation("some_of_range", ends, type))
            return replace(asked, site=replace(asked.site, ranged=True), choices=sampled)
    return asked


def check_menu(scope: Scope, tree: s.Menu, block: CheckBlock) -> t.Menu:
    who, everyone, scope = _asked(scope, tree.chooser)
    clauses, looking = _clauses(scope, tree.clauses), scope.looking("a menu's 'if' or 'prefer'")
    if "label" in clauses:
        scope.fault(clauses["label"].word, "syntax", "in a menu, each deed's own text is its label")
    if "prefer" in clauses:
        scope.fault(clauses["prefer"].word, "syntax", "in a menu, 'prefer' is the first line under a deed")
    site = replace(_site(scope, tree, "menu", clauses.get("passing")), hinted=True)
    chooser = _chooser(scope, site, who)
    prompt = _words(scope, clauses, "asking")
    deeds = [
        t.Deed(
            words(scope, deed.label),
            expect(looking, deed.test, SWITCH) if deed.test else t.Constant(True, SWITCH),
            expect(looking, deed.prefer, NUMBER) if deed.prefer else _NO_PREFERENCE,
            block(scope, deed.body),
        )
        for deed in tree.deeds
    ]
    passing, otherwise = _words(scope, clauses, "passing"), block(scope, tree.otherwise or ())
    return t.Menu(site, chooser, prompt, passing, deeds, otherwise, scope.place(tree.word), everyone)


def check_race(scope: Scope, tree: s.Race) -> t.Race:
    clauses, looking = _clauses(scope, tree.clauses), scope.looking("the terms of a race")
    source, inner = check_source(scope, tree.racer, tree.source)
    racers = convert(scope, tree.source.items.word, selected(source), list_of(PLAYER))
    tries, seconds = (
        expect(looking, clauses[term], NUMBER) if term in clauses else t.Constant(default, NUMBER)
        for term, default in (("tries", 1), ("seconds", 10))
    )
    prompt = _words(scope, clauses, "asking")
    attempt = expect(inner, tree.attempt, SWITCH)
    name = f"{scope.rule.name}.{tree.word.text}" if scope.rule else tree.word.text
    result = scope.bind(tree.word, list_of(PLAYER), assignable=True)
    return t.Race(
        name, result, source.variable, racers, tries, seconds, prompt, attempt, scope.place(tree.attempt.word)
    )
