"""Checks the statements that ask players: a choice, a menu of deeds, and the race."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rulerun.engine import asking, racing
from rulerun.engine.asking import Site
from rulerun.language import syntax as s
from rulerun.language import tree as t
from rulerun.language.expressions import convert, expect, rounds, text_parts
from rulerun.language.names import Meaning, Scope
from rulerun.language.tree import Typed, Var
from rulerun.language.types import NONE, NUMBER, PLAYER, SWITCH, Type, list_of
from rulerun.ruleset.diagnostics import Place

CheckBlock = Callable[[Scope, Sequence[s.Statement]], list[t.Statement]]


@dataclass(frozen=True)
class Put:
    """The checked parts of a question. `hint` and `label` are in terms of `variable`."""

    site: Site
    chooser: t.Expr
    variable: Var
    choices: t.Expr
    hint: t.Expr | None
    prompt: t.Expr | None
    label: t.Expr | None = None

    def code(self, scope: Scope) -> t.Expr:
        """Gives the answer, or none."""
        site, choices = t.Const(self.site), t.Lambda([], self.choices)
        hint, label = (t.Lambda([self.variable], one) if one else t.NOTHING for one in (self.hint, self.label))
        prompt = t.Lambda([], self.prompt) if self.prompt else t.NOTHING
        full = t.Wait(t.run(asking.choose, site, self.chooser, choices, hint, prompt, label))
        if scope.names.has_during:
            return full
        return t.Watched(full, t.run(asking.decide, site, self.chooser, self.choices, hint))


def question_name(scope: Scope, last: str, place: Place) -> str:
    name = f"{scope.rule.name}.{last}" if scope.rule else last
    scope.names.questions.setdefault(name, place)
    return name


def adjusted(scope: Scope, put: Put, name: str, item: Type | None) -> Put:
    """The question with the triggers that adjust it. Of a menu, which has no `item`, only the chooser can be."""
    adjust, prefix = scope.names.adjust_question, put.site.name
    assert adjust is not None
    put = replace(put, chooser=adjust(scope, f"{prefix}.chooser", Typed(put.chooser, PLAYER), {}))
    if item is None:
        return put
    plain = put.hint or t.Const(0)
    hint = adjust(scope, f"{prefix}.prefer", Typed(plain, NUMBER), {name: Meaning(put.variable, item)})
    choices = adjust(scope, f"{prefix}.choices", Typed(put.choices, list_of(item)), {})
    hidden = item.name in ("card", "tile")
    site = replace(put.site, may_be_hidden=hidden)
    return replace(put, site=site, choices=choices, hint=put.hint if hint is plain else hint)


def _clauses(scope: Scope, clauses: s.Clauses) -> dict[str, s.Expr]:
    found: dict[str, s.Expr] = {}
    for word, value in clauses:
        if found.setdefault(word.text, value) is not value:
            scope.fault(word, "syntax", f"'{word.text}' is given twice")
    return found


def _site(scope: Scope, tree: s.Choose | s.Menu, name: str, passing: s.Expr | None) -> Site:
    site = Site(question_name(scope, name, scope.place(tree.word)), tree.optional, tree.otherwise is not None)
    match passing:
        case None:
            return site
        case s.Text(parts=(str(label),)) if tree.optional:
            return replace(site, passing=label)
    scope.fault(passing.word, "syntax", "'passing' gives plain text for the answer that a 'may choose' adds")
    return site


def choice(scope: Scope, tree: s.Choose, block: CheckBlock) -> list[t.Statement]:
    clauses, origin = _clauses(scope, tree.clauses), scope.origin(tree.word)
    chooser = expect(scope, tree.chooser, PLAYER)
    each, looking = rounds(scope.looking("the list of choices"), tree.word, tree.source)
    if each.item == NONE:
        scope.fault(tree.word, "no-answer", "there is never anything to choose from")
    hint = expect(looking, clauses["prefer"], NUMBER) if "prefer" in clauses else None
    prompt = text_parts(scope, clauses["asking"]) if "asking" in clauses else None
    site = _site(scope, tree, tree.word.text, clauses.get("passing"))
    put = adjusted(scope, Put(site, chooser, each.variable, each.chosen(), hint, prompt), tree.word.text, each.item)
    body = block(replace(looking, pure=""), tree.body)
    return [
        t.assign(each.variable, put.code(scope), origin),
        t.when(t.py("{0} is not None", each.variable), body),
        *([t.otherwise(block(scope, tree.otherwise))] if tree.otherwise else []),
    ]


def menu(scope: Scope, tree: s.Menu, block: CheckBlock) -> list[t.Statement]:
    clauses, looking, picked = _clauses(scope, tree.clauses), scope.looking("a menu's 'if' or 'prefer'"), Var()
    if "prefer" in clauses:
        scope.fault(clauses["prefer"].word, "syntax", "in a menu, 'prefer' is the first line under a deed")

    def by_deed(codes: Sequence[t.Expr]) -> t.Expr:
        return t.py("{0}[{1}]()", t.tuple_of([t.Lambda([], code) for code in codes]), picked)

    tests = [expect(looking, deed.test, SWITCH) if deed.test else t.Const(True) for deed in tree.deeds]
    hints = [expect(looking, deed.prefer, NUMBER) if deed.prefer else t.Const(0) for deed in tree.deeds]
    put = Put(
        _site(scope, tree, "menu", clauses.get("passing")),
        expect(scope, tree.chooser, PLAYER),
        picked,
        t.listed([t.py(f"*(({n},) if {{0}} else ())", test) for n, test in enumerate(tests)], "({},)"),
        by_deed(hints),
        text_parts(scope, clauses["asking"]) if "asking" in clauses else None,
        by_deed([text_parts(scope, deed.label) for deed in tree.deeds]),
    )
    return [
        t.assign(picked, adjusted(scope, put, "", None).code(scope), scope.origin(tree.word)),
        *(
            t.Block(t.py(f"{'elif' if n else 'if'} {{0}} == {n}", picked), block(scope, deed.body))
            for n, deed in enumerate(tree.deeds)
        ),
        *([t.otherwise(block(scope, tree.otherwise))] if tree.otherwise else []),
    ]


def race(scope: Scope, tree: s.Race) -> list[t.Statement]:
    clauses, looking = _clauses(scope, tree.clauses), scope.looking("the terms of a race")
    each, inner = rounds(scope, tree.racer, tree.source)
    racers = convert(scope, tree.source.items.word, Typed(each.chosen(), list_of(each.item)), list_of(PLAYER))
    tries, seconds = (
        expect(looking, clauses[term], NUMBER) if term in clauses else t.Const(default)
        for term, default in (("tries", 1), ("seconds", 10))
    )
    prompt = t.Lambda([], text_parts(scope, clauses["asking"])) if "asking" in clauses else t.NOTHING
    attempt = t.Lambda([each.variable], expect(inner, tree.attempt, SWITCH))
    name = t.Const(f"{scope.rule.name}.{tree.word.text}" if scope.rule else tree.word.text)
    code = t.Watched(
        t.Wait(t.run(racing.race, name, racers, tries, seconds, prompt, attempt)),
        t.run(racing.hurried, racers, tries, attempt),
    )
    return [t.assign(scope.bind(tree.word, list_of(PLAYER), "let"), code, scope.origin(tree.attempt.word))]
