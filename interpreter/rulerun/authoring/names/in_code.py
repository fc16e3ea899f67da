"""The names that can stand at a spot of an effect, a formula or a label, with the likeliest first."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.names import keywords as k
from rulerun.authoring.names.expected import Expected, expected_at
from rulerun.authoring.names.meanings import Meaning, meaning_of
from rulerun.authoring.names.probing import Probed, probe
from rulerun.authoring.names.scopes import Surroundings
from rulerun.authoring.reading.code import Code, Token
from rulerun.authoring.reading.outline import Item, Outline
from rulerun.language.builtins.table import BUILTINS
from rulerun.language.check import tree as t
from rulerun.language.check.calls import candidates
from rulerun.language.check.checked import Checked
from rulerun.language.check.conversions import as_list, fitted, wanted_types
from rulerun.language.check.expressions import check
from rulerun.language.check.scope import Context, Scope
from rulerun.language.declare.symbol_table import CALLEES, NOUNS, WORDS
from rulerun.language.symbols import Callee
from rulerun.language.syntax import tree as s
from rulerun.language.syntax.keywords import KEYWORDS, RESERVED
from rulerun.language.types import NOTHING, SWITCH, TYPE_NAMES, UNKNOWN
from rulerun.ruleset.diagnostics import Place

_BEFORE_A_TYPE = re.compile(r"\blet +\w+ +as +(?:\w+ +of +)*$")
_BEFORE_AN_ACTION = re.compile(r"(?:\bcan|\bstop(?: +\w+(?:\(.*\))? *,)*) +$")
_BEFORE_A_NEW_NAME = re.compile(r"(?:\b(?:let|for|race|chooses?)|^ *each) +$")


def types() -> list[Meaning]:
    return [Meaning(name, "type", name, "A type.", built_in=True) for name in TYPE_NAMES]


def callees(context: Context, place: Place) -> Iterator[Callee]:
    """The game's own, and then the built-ins."""
    for name in dict.fromkeys([*(one.name for one in context.symbols.within(CALLEES)), *BUILTINS]):
        yield from candidates(context, name, place)


def names_in_code(analysis: Analysis, outline: Outline, item: Item, code: Code, word: Token) -> list[Meaning]:
    """What could take the place of a word. A name comes once for each of its meanings."""
    before = code.text[max(code.text.rfind("\n", 0, word.start) + 1, word.inside or 0, word.start - 500) : word.start]
    if _BEFORE_A_TYPE.search(before):
        return types()
    if _BEFORE_A_NEW_NAME.search(before):
        return []
    is_effect = item.scalar_schema.get("x-kind") == "effect"
    if joining := _joining(code, word, before, is_effect):
        return joining
    if (game := analysis.game(item)) is None:
        return []
    node, around = code.node(analysis.places, analysis.source), Surroundings(analysis, game, outline, item)
    if _BEFORE_AN_ACTION.search(before):
        actions = [meaning_of(game, one) for one in callees(game.context, node.place) if one.sort == "action"]
        return actions if before.rstrip().endswith("can") else [replace(one, parameters=None) for one in actions]
    found: list[Meaning] = []
    for scope in around.scopes():
        scope = scope if is_effect else scope.looking("a formula")
        if probed := probe(scope, code, node, word, is_effect):
            expected = expected_at(game, probed, None if is_effect or code.is_label else around.wanted(scope))
            found += _names_at(game, probed, expected)
    return _starting(code, word) + found if is_effect and not before.strip() and word.inside is None else found


def _joining(code: Code, word: Token, before: str, is_effect: bool) -> list[Meaning]:
    """After a whole value, only a keyword can follow."""
    earlier = [one for one in code.tokens() if one.end <= word.start and one.inside == word.inside]
    earlier = [one for one in earlier if one.sort != "comment"]
    if not earlier or (is_effect and not before.strip()):
        return []
    if not before.strip() and code.text[: earlier[-1].end].rpartition("\n")[2].startswith("let "):
        return []
    last = earlier[-1]
    is_field = len(earlier) > 1 and earlier[-2].text == "."
    is_keyword = (last.text in KEYWORDS or before.split() == ["label"]) and last.text not in ("true", "false", "none")
    if last.text in ("may", "must") and not is_field:
        return k.keywords("choose")
    if last.sort == "operator" or (last.sort == "mark" and last.text not in ")]") or (is_keyword and not is_field):
        return []
    if re.search(r"\blet +\w+ +$", before):
        return k.keywords("as")
    if re.search(r"\bchooses? +(?:\S+ +){1,2}$", before) and " from " not in before:
        return k.keywords("from")
    if re.search(r"(?:\bfor|\brace|^ *each) +\w+ +$", before):
        return k.keywords("in")
    if is_effect and word.inside is None and re.fullmatch(r" *(?:each \w+ in .*|[\w.]+(?:\(.*\))?) +", before):
        return k.keywords(*k.ASKING)
    return k.keywords(*k.JOINING)


def _starting(code: Code, word: Token) -> list[Meaning]:
    """The keywords that only the lines above make possible."""
    *above, indent = code.text[: word.start].split("\n")
    depths = [(len(line) - len(line.lstrip()), line.strip()) for line in reversed(above) if line.strip()]
    heading = next((line for depth, line in depths if depth < len(indent)), "")
    level = next((line for depth, line in depths if depth <= len(indent)), "")
    found: list[str] = []
    if level != heading:
        found += ["elif", "else"] if re.match(r"(?:el)?if\b", level) else ["else"] * bool(re.search(r"\bchoose", level))
    if re.search(r"\brace\b", heading):
        found += k.TERMS
    elif level == heading or level.startswith(k.CLAUSES):
        found += k.CLAUSES if re.search(r"\bchooses?\b", heading) else ["prefer"] * heading.startswith(('"', "'"))
    return k.keywords(*found)


def _names_at(game: Checked, probed: Probed, expected: Expected) -> list[Meaning]:
    scope, (*above, spot) = probed.scope, probed.trail
    if isinstance(spot, s.Field):
        found = list(_fields(game, scope, check(scope, spot.owner), scope.place(spot.word)))
        if above and isinstance(above[-1], s.Do | s.Assign) and spot is not getattr(above[-1], "value", None):
            return sorted(found, key=lambda one: one.sort != "state")
    else:
        found = list(_bare_names(game, scope, scope.place(spot.word)))
        if above and isinstance(above[-1], s.Do):
            return _statements(found, scope)
        found = [one for one in found if one.type != NOTHING and not (scope.pure and one.sort == "action")]
        found += k.keywords(*k.VALUES)
        if expected.types == [SWITCH]:  # A test most often starts with a variable, to compare it or ask of it.
            return sorted(found, key=lambda one: (one.sort != "variable", not expected.takes(one.type)))
    return sorted(found, key=lambda one: (one.label not in expected.words, not expected.takes(one.type)))


def _statements(names: list[Meaning], scope: Scope) -> list[Meaning]:
    """A line starts with an action, with what it sets or asks, or with a keyword."""
    starts = [one for one in names if one.sort in ("variable", "state")]
    starts += [one for one in names if one.sort == "action" and not one.built_in]
    starts += k.keywords(*k.STARTING, *["break"] * scope.in_loop)
    starts += [one for one in names if one.sort == "action" and one.built_in]
    has_fields = (one for one in names if one.type.may_be_none or one.type == UNKNOWN)
    return starts + [one for one in has_fields if one.sort in ("thing", "value")]


def _bare_names(game: Checked, scope: Scope, place: Place) -> Iterator[Meaning]:
    symbols = scope.context.symbols
    for name, bound in reversed(scope.local.items()):
        yield replace(meaning_of(game, bound.symbol), label=name, type=bound.value.type)
    nouns = (symbols.find(NOUNS, one.name, place) for one in symbols.within(NOUNS))
    things = [meaning_of(game, one) for one in nouns if one and not isinstance(one, Callee)]
    yield from (one for one in things if one.sort == "state")
    called = [_as_called(game, one) for one in callees(scope.context, place)]
    yield from (one for one in called if not one.built_in)
    yield from (one for one in called if one.built_in and one.parameters is None)
    yield from (one for one in things if one.sort != "state")
    yield from (one for one in called if one.built_in and one.parameters is not None)
    words = {one.name: one for one in symbols.within(WORDS) if one.name.isidentifier() and one.name not in RESERVED}
    yield from (meaning_of(game, one) for one in words.values())


def _as_called(game: Checked, callee: Callee) -> Meaning:
    """What only looks, and takes nothing, needs no brackets."""
    meaning = meaning_of(game, callee)
    return replace(meaning, parameters=None) if not callee.takes and callee.sort in ("value", "formula") else meaning


def _fields(game: Checked, scope: Scope, owner: t.Expr, place: Place) -> Iterator[Meaning]:
    if owner.type.unknown:
        return
    symbols, namespace = scope.context.symbols, f"{owner.type.name}."
    for name in dict.fromkeys(one.name for one in symbols.within(namespace)):
        if (field := symbols.find(namespace, name, place)) and field.place and not isinstance(field, Callee):
            yield meaning_of(game, field)
    for callee in callees(scope.context, place):
        takes_it = len(callee.takes) == 1 and (callee.takes[0].type.name != "list" or as_list(owner) is not None)
        if takes_it and callee.sort in ("value", "formula") and fitted(callee, [owner]) is not None:
            yield replace(meaning_of(game, callee), type=wanted_types(callee, [owner])[1], parameters=None)
