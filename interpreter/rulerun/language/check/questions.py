"""Checks the statements that ask players: a choice, a menu of deeds, and the race."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from rulerun.engine.program import Site
from rulerun.language.check import tree as t
from rulerun.language.check.conversions import convert
from rulerun.language.check.expressions import check_source, expect, selected, words
from rulerun.language.check.scope import Binding, Scope, binding
from rulerun.language.symbols import Variable
from rulerun.language.syntax import tree as s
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
    asked = _adjusted(scope, f"{site.name}.chooser", chooser, PLAYER)
    hint = _adjusted(scope, f"{site.name}.prefer", prefer or _NO_PREFERENCE, NUMBER, {variable.name: binding(variable)})
    options = _adjusted(scope, f"{site.name}.choices", choices, list_of(variable.type))
    site = replace(site, may_be_hidden=variable.type in (CARD, TILE), hinted=bool(prefer or hint.triggers))
    return t.Question(site, variable, asked, options, hint if site.hinted else None, prompt, place)


def _adjusted(
    scope: Scope, part: str, value: t.Expr, type: Type, more: Mapping[str, Binding] | None = None
) -> t.Adjusted:
    assert scope.context.adjust_question is not None
    return scope.context.adjust_question(scope, part, t.Adjusted(value, Variable("it", type)), more or {})


def _clauses(scope: Scope, clauses: s.Clauses) -> dict[str, s.Expr]:
    found: dict[str, s.Expr] = {}
    for word, value in clauses:
        if found.setdefault(word.text, value) is not value:
            scope.fault(word, "syntax", f"'{word.text}' is given twice")
    return found


def _site(scope: Scope, tree: s.Choose | s.Menu, name: str, passing: s.Expr | None) -> Site:
    site = Site(question_name(scope, name, scope.place(tree.word)), tree.optional, tree.otherwise is not None)
    if site.optional:
        scope.context.optional_questions.add(site.name)
    match passing:
        case None:
            return site
        case s.Text(parts=(str(label),)) if tree.optional:
            return replace(site, passing=label)
    scope.fault(passing.word, "syntax", "'passing' gives plain text for the answer that a 'may choose' adds")
    return site


def check_choice(scope: Scope, tree: s.Choose, block: CheckBlock) -> t.Choose:
    clauses, place = _clauses(scope, tree.clauses), scope.place(tree.word)
    chooser = expect(scope, tree.chooser, PLAYER)
    source, looking = check_source(scope.looking("the list of choices"), tree.word, tree.source)
    if source.variable.type == NONE:
        scope.fault(tree.word, "no-answer", "there is never anything to choose from")
    prefer = expect(looking, clauses["prefer"], NUMBER) if "prefer" in clauses else None
    prompt = words(scope, clauses["asking"]) if "asking" in clauses else None
    site = _site(scope, tree, tree.word.text, clauses.get("passing"))
    asked = question(scope, site, source.variable, chooser, selected(source), prefer, prompt, place)
    return t.Choose(asked, block(replace(looking, pure=""), tree.body), block(scope, tree.otherwise or ()), place)


def check_menu(scope: Scope, tree: s.Menu, block: CheckBlock) -> t.Menu:
    clauses, looking = _clauses(scope, tree.clauses), scope.looking("a menu's 'if' or 'prefer'")
    if "prefer" in clauses:
        scope.fault(clauses["prefer"].word, "syntax", "in a menu, 'prefer' is the first line under a deed")
    site = replace(_site(scope, tree, "menu", clauses.get("passing")), hinted=True)
    chooser = _adjusted(scope, f"{site.name}.chooser", expect(scope, tree.chooser, PLAYER), PLAYER)
    prompt = words(scope, clauses["asking"]) if "asking" in clauses else None
    deeds = [
        t.Deed(
            words(scope, deed.label),
            expect(looking, deed.test, SWITCH) if deed.test else t.Constant(True, SWITCH),
            expect(looking, deed.prefer, NUMBER) if deed.prefer else _NO_PREFERENCE,
            block(scope, deed.body),
        )
        for deed in tree.deeds
    ]
    return t.Menu(site, chooser, prompt, deeds, block(scope, tree.otherwise or ()), scope.place(tree.word))


def check_race(scope: Scope, tree: s.Race) -> t.Race:
    clauses, looking = _clauses(scope, tree.clauses), scope.looking("the terms of a race")
    source, inner = check_source(scope, tree.racer, tree.source)
    racers = convert(scope, tree.source.items.word, selected(source), list_of(PLAYER))
    tries, seconds = (
        expect(looking, clauses[term], NUMBER) if term in clauses else t.Constant(default, NUMBER)
        for term, default in (("tries", 1), ("seconds", 10))
    )
    prompt = words(scope, clauses["asking"]) if "asking" in clauses else None
    attempt = expect(inner, tree.attempt, SWITCH)
    name = f"{scope.rule.name}.{tree.word.text}" if scope.rule else tree.word.text
    result = scope.bind(tree.word, list_of(PLAYER), assignable=True)
    return t.Race(
        name, result, source.variable, racers, tries, seconds, prompt, attempt, scope.place(tree.attempt.word)
    )
