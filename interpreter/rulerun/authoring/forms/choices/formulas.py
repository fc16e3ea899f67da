"""What can go in a blank that wants a number, a player, a condition or any other formula."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.authoring.forms import parts as p
from rulerun.authoring.forms.choices.terms import GAME, GENERAL, GROUPS, HERE, RARE, Term, Terms
from rulerun.authoring.forms.code import stretches as st
from rulerun.authoring.forms.code.blanks import OPERATORS
from rulerun.authoring.forms.parts import Json
from rulerun.language.check import tree as t
from rulerun.language.declare import declarations as d
from rulerun.language.declare.symbol_table import WORDS
from rulerun.language.syntax import tree as s
from rulerun.language.types import NUMBER, PLAYER, SWITCH, TEXT, UNKNOWN, Type, item_of, list_of
from rulerun.rulebook.wording import english as e

_FAMILIES = (
    ("==", "!=", ">=", ">", "<=", "<"),
    ("+", "-", "*", "/"),
    ("and", "or"),
    ("in", "not in"),
    ("is", "is not"),
)
_REWORDED, _EXTENDED = "Say it differently", "Build on it"


def formula_choices(terms: Terms, wanted: Type, current: str, beside: str) -> list[Json]:
    if beside == "(assigned)":
        found = [one for term in terms.all if term.is_assignable for one in _plain(terms, term)]
    else:
        extended = list(_extensions(terms, wanted, current))
        found = [*_rewordings(terms, current), *(extended if wanted == SWITCH else ())]
        likely = list(_conditions(terms) if wanted == SWITCH else _values(terms, wanted, beside))
        likely.sort(key=lambda one: GROUPS.index(one["group"]))
        near = sum(one["group"] == GROUPS[HERE] for one in likely)
        found += [*likely[:near], *(() if wanted == SWITCH else extended), *likely[near:]]
    return _once(one for one in found if one["edit"]["value"] != current)


def _once(found: Iterator[Json]) -> list[Json]:
    unique: dict[str, Json] = {}
    for one in found:
        unique.setdefault(one["edit"]["value"], one)
    return list(unique.values())


def _plain(terms: Terms, term: Term) -> Iterator[Json]:
    is_kind = term.type.name == "kind" and isinstance(term.value, t.Constant)
    return terms.choice(term.text, GROUPS[term.tier], term.about, e.spoken(term.text) if is_kind else "")


def _rewordings(terms: Terms, current: str) -> Iterator[Json]:
    if not isinstance(tree := st.parsed(current), s.Operation | s.Either):
        return
    formula, type = st.Formula(current, tree), terms.game.type_of(tree, terms.names)
    inner = tree.operands[0] if isinstance(tree, s.Operation) and st.is_negated(tree) else tree
    parts = list(st.children(inner))
    for family in _FAMILIES if len(parts) > 1 and isinstance(inner, s.Operation) else ():
        for operator in family if inner.word.text in family else ():
            level = st.level_of(st.parsed(f"a {operator} b") or tree)
            sides = (st.bracketed(formula.written(one), level + bool(n)) for n, one in enumerate(parts))
            yield from terms.choice(f" {operator} ".join(sides), _REWORDED, label=f"… {OPERATORS[operator]} …")
    for part in parts:
        if (value := terms.game.typed(part, terms.names)) and value.type == type:
            yield from terms.choice(formula.written(part), _REWORDED, label=f"Just: {terms.game.said(value)}")


def _extensions(terms: Terms, wanted: Type, current: str) -> Iterator[Json]:
    if not current:
        return
    other = next((one["edit"]["value"] for one in _conditions(terms) if one["edit"]["value"] != current), "true")
    ways = {}
    if wanted == SWITCH:
        is_denial = current.startswith("not ")
        ways = {} if is_denial else {"The opposite of this": f"not {st.bracketed(current, st.NOT)}"}
        ways["This, or something else"] = f"{st.bracketed(current, st.OR)} or {other}"
        ways["This, and something else"] = f"{st.bracketed(current, st.AND)} and {other}"
    elif wanted == NUMBER:
        ways = {
            "This plus …": f"{st.bracketed(current, st.SUM)} + 1",
            "This minus …": f"{st.bracketed(current, st.SUM)} - 1",
            "This times … (double it)": f"{st.bracketed(current, st.PRODUCT)} * 2",
            "This divided by … (halve it)": f"{st.bracketed(current, st.PRODUCT)} / 2",
            "This, but at most …": f"min({current}, 3)",
            "This, but at least …": f"max({current}, 1)",
            "This if …, or else another number": f"{st.bracketed(current, st.OR)} if {other} else 0",
        }
    elif (item := item_of(terms.game.type_of(current, terms.names))) and not isinstance(st.parsed(current), s.Each):
        name = terms.fresh("rival" if item == PLAYER else item.name)
        inner = Terms(terms.game, {**terms.names, name: item})
        tests = (one["edit"]["value"] for one in _conditions(inner))
        if test := next((one for one in tests if one.startswith(name)), None):
            ways["Only those of them where …"] = f"{name} in {st.bracketed(current, st.RANGE)} where {test}"
    for label, text in ways.items():
        yield from terms.choice(text, _EXTENDED, label=label)


def _values(terms: Terms, wanted: Type, beside: str) -> Iterator[Json]:
    if wanted == TEXT:
        for word in _words_for(terms, beside):
            yield from terms.choice(word, GROUPS[HERE], label=e.spoken(word))
        yield p.choice("Words of your own", '"…"', group=GROUPS[GENERAL])
    if wanted == NUMBER:
        yield p.choice("A plain number", "1", group=GROUPS[HERE])
    for term in terms.all:
        if term.fits(wanted) and (wanted != UNKNOWN or term.type.name != "kind") and term.text != beside:
            yield from _plain(terms, term)
    name, measure = terms.fresh("player"), terms.measure()
    if measure and wanted in (PLAYER, list_of(PLAYER)):
        for extreme, end in (("most", "highest"), ("least", "lowest")):
            text = f"{extreme}({name} in players by {name}.{measure})"
            label = f"{'the leader' if extreme == 'most' else 'the last'}: whoever has the {end} {e.spoken(measure)}"
            about = "You can then pick another number to go by."
            yield from terms.choice(f"first({text})" if wanted == PLAYER else text, GROUPS[HERE], about, label)
    if wanted in (NUMBER, list_of(NUMBER)):
        if wanted != NUMBER or terms.may_act:
            yield from terms.choice("pick(1..6)" if wanted == NUMBER else "1..3", GROUPS[GENERAL])
        for extreme in ("max", "min", "sum") if measure and wanted == NUMBER else ():
            yield from terms.choice(f"{extreme}({name}.{measure} for {name} in players)", GROUPS[GENERAL])
    if wanted.may_be_none and wanted != UNKNOWN:
        yield p.choice("nothing", "none", "For a piece, off the board. For a card, back in the box.", GROUPS[GENERAL])


def _words_for(terms: Terms, beside: str) -> list[str]:
    """Those that the other side can hold, where that is known."""
    value, ruleset = terms.game.typed(beside, terms.names) if beside else None, terms.game.ruleset
    path = value.state.path if isinstance(value, t.StateOf) else value.callee.path if isinstance(value, t.Call) else ""
    entry = terms.game.entries.get(path)
    rolled = entry.type.written if isinstance(entry, d.State) and entry.type else ""
    if die := ruleset.dice.get(rolled) or terms.game.die_read_by(value):
        return [str(face) for face in die.faces]
    if isinstance(entry, d.Option) and entry.choices:
        return [one.written for one in entry.choices]
    return list(dict.fromkeys(one.name for one in terms.game.symbols.within(WORDS)))


def _conditions(terms: Terms) -> Iterator[Json]:
    everything = terms.all
    for term in sorted(everything, key=lambda one: (one.tier, one.tier == HERE and one.type != NUMBER)):
        group, text = GROUPS[term.tier], term.text
        tests = []
        if term.type == SWITCH:
            tests = [text, f"not {text}"]
        elif term.type == NUMBER and term.sort != "chance":
            tests = [f"{text} {'==' if term.tier == HERE else '>='} {1 if term.tier == HERE else 2}"]
            tests += [f"even({text})"] * (term.tier == HERE)
        elif term.type == TEXT and not _is_wording(term):
            tests = [f"{text} == {word}" for word in _words_for(terms, text)[:1]]
        elif term.type.name in ("zone", "list") and term.tier < RARE:
            tests = [f"any({text})", f"not any({text})"]
        elif term.type.may_be_none and not isinstance(term.value, t.Constant) and term.tier <= GAME:
            tests = list(_tests_of_a_thing(term, everything))
        for test in tests:
            yield from terms.choice(test, group, term.about)
    name, measure, who = terms.fresh("rival"), terms.measure(), terms.player
    if measure:
        said = terms.game.said(terms.game.typed(who, terms.names) or t.INVALID)
        about = f"By {e.spoken(measure)}, or a number that you pick."

        def any_rival(sign: str) -> str:
            return f"any({name} in others({who}) where {name}.{measure} {sign} {who}.{measure})"

        for label, text in {
            "is in the lead, or tied for it": f"{who} in most({name} in players by {name}.{measure})",
            "is last, or tied for it": f"{who} in least({name} in players by {name}.{measure})",
            "is alone in the lead": f"not {any_rival('>=')}",
            "is alone in last place": f"not {any_rival('<=')}",
            "has a rival who …": any_rival(">"),
        }.items():
            yield from terms.choice(text, GROUPS[HERE], about, f"{said} {label}")


def _is_wording(term: Term) -> bool:
    """A built-in that makes a text out of another is for the log, and gives none of the game's own words."""
    return term.builtin is not None and any(one.type == TEXT for one in term.builtin.takes)


def _tests_of_a_thing(term: Term, everything: list[Term]) -> Iterator[str]:
    is_here = term.tier == HERE
    if term.type == PLAYER and is_here:
        others = [one.text for one in everything if one.type == PLAYER and one.tier == HERE and one is not term]
        for other in (*others[:2], "active"):
            yield from (f"{term.text} == {other}", f"{term.text} != {other}")
        seats = (one.text for one in everything if one.type == PLAYER and isinstance(one.value, t.Constant))
        yield from (f"{term.text} == {seat}" for seat in [*seats][:1])
    elif is_here or term.type.name != "piece":
        kinds = [one for one in everything if one.type == Type("kind", term.type)]
        yield from (f"{term.text} is {kind.text}" for kind in kinds[: 8 if is_here or term.type.name == "space" else 1])
        alike = [one.text for one in everything if one.type == term.type and one is not term and is_here]
        yield from (f"{term.text} == {other}" for other in alike[:1])
    lists = [one for one in everything if item_of(one.type) == term.type and one.tier <= GAME and is_here]
    yield from [f"{term.text} in {one.text}" for one in lists if f"({term.text})" not in one.text][:2]


def placeholder_choices(terms: Terms) -> list[Json]:
    """What a line of the log can name."""
    nameable = (term for term in terms.all if term.type != SWITCH and term.type.name != "kind")
    return [one for term in nameable for one in _plain(terms, term)]


def target_choices(terms: Terms) -> list[Json]:
    """The lists that the player of a card can be asked to choose from."""
    lists = [term for term in terms.all if (item := item_of(term.type)) and item.may_be_none]
    lists.sort(key=lambda term: (item_of(term.type) != PLAYER or term.tier >= RARE, "(" not in term.text))
    found = [one for term in lists for one in _plain(terms, term)]
    return [one | {"label": f"one of {one['label']}", "group": ""} for one in found]
