"""The steps that can be added to an effect."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulerun.authoring.forms import parts as p
from rulerun.authoring.forms.choices.formulas import formula_choices
from rulerun.authoring.forms.choices.terms import BOOK_KEEPING, GAME, GENERAL, GROUPS, RARE, Term, Terms
from rulerun.authoring.forms.code import stretches as st
from rulerun.authoring.forms.code.rows import STOP
from rulerun.authoring.forms.log_lines import uses
from rulerun.authoring.forms.parts import Json
from rulerun.language.builtins.table import Form
from rulerun.language.symbols import Callee, Variable
from rulerun.language.syntax import tree as s
from rulerun.language.types import CARD, NOTHING, NUMBER, PLAYER, SWITCH, Type
from rulerun.rulebook.wording import english as e
from rulerun.rulebook.wording.phrases import EVERYDAY_STEPS, SEARCH_WORDS

_OFTEN, _ACTIONS, _SHAPES = "Often wanted", "What happens in this game", "Questions, conditions and repeats"
_ORDER = (_OFTEN, _ACTIONS, _SHAPES, *GROUPS)
_ON_STOP = "Do nothing, stay or skip it: the rule stops here."
# Words that a search finds these steps by, though their labels lack them.
_WAYS = {"up": ("+=", "add gain get earn more extra"), "down": ("-=", "lose pay spend cost take away less fewer")}


def step_choices(terms: Terms, within: str, usual: str, title: str) -> list[Json]:
    """`within` is the head of the block that gets the step, or "(one line)" where only one line will fit.

    `usual` is the step that does what an `instead` rule replaces, and `title` is the rule's own.
    """
    if re.search(r"\bchooses?:", within):
        return [p.choice("Another answer", '"Something else":', group=_OFTEN), *_clauses(within)[1:]]
    found = [*_in_place(usual), *_changes(terms), *_everyday(terms, title), *_calls(terms)]
    if within != "(one line)":
        found += [*_blocks(terms), *_clauses(within)]
    found = list({one["edit"]["value"]: one for one in reversed(found)}.values())[::-1]
    return sorted(found, key=lambda one: _ORDER.index(one["group"]))


def _in_place(usual: str) -> Iterator[Json]:
    if usual:
        yield p.choice(STOP, "stop", _ON_STOP, _OFTEN)
        yield p.choice("What would have happened happens, as usual", usual, "As normal, after all.", _OFTEN)


def _who(terms: Terms) -> str:
    value = terms.game.typed(terms.player, terms.names)
    return terms.game.said(value) if value else terms.player


def _everyday(terms: Terms, title: str) -> Iterator[Json]:
    who, said = terms.player, e.capital(_who(terms))
    yield p.choice("Write a line in the log", f'say "{{{who}}} {uses(title)}"', "Tells the table why.", _OFTEN)
    yield p.choice(f"{said} misses their next turn", f"miss_next_turn({who})", "Skip or lose a turn.", _OFTEN)
    yield p.choice("The player on turn takes another turn", "give_extra_turn()", "An extra turn: go again.", _OFTEN)
    about = "Coins, lives, tokens, points: each player starts with none, and it goes up by 1 here."
    yield p.choice("A new counter for each player…", "", about, _OFTEN, counter=who) | {"asks": "What is it called?"}
    yield p.choice("End the turn at once", "stop turn", group=GROUPS[GENERAL])
    yield p.choice(STOP, "stop", _ON_STOP, GROUPS[GENERAL])
    yield p.choice("Tell one player a secret", f'tell {who} "Only you read this."', group=GROUPS[GENERAL])


def _changes(terms: Terms) -> Iterator[Json]:
    for term in (one for one in terms.all if one.is_assignable):
        group, said = _OFTEN if term.tier <= GAME else GROUPS[term.tier], e.capital(terms.game.said(term.value))
        if term.type == NUMBER:
            is_likely = term.text == "result" or term.text.startswith(f"{terms.player}.") or "." not in term.text
            group = group if is_likely or group != _OFTEN else GROUPS[GAME]
            for way, (sign, also) in _WAYS.items():
                label = e.clause(said, f"goes {way}", many=e.is_plural(said))
                yield p.choice(label, f"{term.text} {sign} 1", term.about, group) | {"also": also}
            yield p.choice(f"{said} becomes …", f"{term.text} = 1", term.about, GROUPS[max(GAME, term.tier)])
        else:
            yield from _settings(terms, term, said)


def _settings(terms: Terms, term: Term, said: str) -> Iterator[Json]:
    group = _OFTEN if term.text == "result" else GROUPS[max(GAME, term.tier)]
    if term.type == SWITCH:
        yield p.choice(f"Make it so: {terms.game.said(term.value)}", f"{term.text} = true", term.about, group)
        opposite = terms.game.words.condition(term.value, negated=True)
        yield p.choice(f"Make it so: {opposite}", f"{term.text} = false", term.about, group)
    elif value := terms.default(Variable("", term.type), [term.text]):
        yield p.choice(f"{said} becomes …", f"{term.text} = {value}", term.about, group)


def _calls(terms: Terms) -> Iterator[Json]:
    game, seen = terms.game, set[str]()
    zones = " ".join(zone.title for zone in game.ruleset.zones.values())
    for callee in sorted(
        game.callees("action"),
        key=lambda one: (not _is_simple(one), -len(one.takes) * _is_simple(one), -game.uses(one)),
    ):
        if callee.name in seen or callee.name in ("setup", "turn") or not (call := terms.call(callee)):
            continue
        seen.add(callee.name)
        tier = terms.tier(callee)
        if isinstance(callee, Form):
            tier = GENERAL if callee.name in EVERYDAY_STEPS else RARE
        group = _ACTIONS if tier == GAME else GROUPS[min(tier, BOOK_KEEPING)]
        also = SEARCH_WORDS.get(callee.name, "").format(zones=zones).strip()
        yield p.choice(_said(terms, callee, call), call, game.about(callee), group) | {"also": also}
    for hand in terms.hands()[:1]:
        for pile in (one for one in game.draw_piles() if game.type_of(one.name, {}) == hand.type):
            label = f"{e.capital(_who(terms))} draws a card from the {pile.title.lower()}"
            yield p.choice(label, f"draw({pile.name}, {hand.text})", group=_OFTEN)


def _is_simple(action: Callee) -> bool:
    """Whether it is something that just happens to a player, perhaps by an amount."""
    return [one.type for one in action.takes] in ([PLAYER], [PLAYER, NUMBER]) and action.type == NOTHING


def _said(terms: Terms, callee: Callee, call: str) -> str:
    tree = st.parsed(call)
    given = [terms.game.typed(one, terms.names) or "" for one in tree.arguments] if isinstance(tree, s.Call) else []
    return e.capital(terms.game.words.filled(callee, given))


def _blocks(terms: Terms) -> Iterator[Json]:
    who, said, rival = terms.player, e.capital(_who(terms)), terms.fresh("rival")
    test = next((one["edit"]["value"] for one in formula_choices(terms, SWITCH, "", "")), "true")
    found = {
        "If …, then …": f"if {test}:",
        "For each other player …": f"for {rival} in others({who}):",
        "For each player …": f"for {terms.fresh('player' if 'who' in terms.names else 'who')} in players:",
        "Repeat several times …": f"for {terms.fresh('time')} in 1..2:",
        f"{said} chooses another player": f'{who} chooses {rival} from others({who}):\n  asking "Whom do you choose?"',
        f"{said} chooses a number": f'{who} chooses {terms.fresh("amount")} from 1..3:\n  asking "How many?"',
        f"{said} chooses what to do": f'{who} chooses:\n  asking "What do you do?"\n  "One thing":\n  "Another":',
    }
    for zone in (terms.hands() or terms.of(Type("zone", CARD)))[:1]:
        found[f"{said} chooses a card"] = (
            f'{who} chooses {terms.fresh("chosen")} from {zone.text}:\n  asking "Which card?"'
        )
    for die in filter(_is_a_roll, terms.all):
        name, rolled = terms.fresh("number rolled" if die.type == NUMBER else "face rolled"), terms.game.said(die.value)
        note = f"let {name} = {die.text}"
        if sides := terms.game.die_read_by(die.value):
            test = f'{note}\nsay "{{{who}}} rolls {{{name}}}."\nif {name} == {sides.faces[-1]}:'
            found[f"Roll {rolled.removeprefix('a roll of ')}, and if it shows …, then …"] = test
        found[f"Note {rolled}, to use below"] = note
    found["Note a number, to use below"] = f"let {terms.fresh('amount')} = 1"
    return (p.choice(label, text, group=_SHAPES) for label, text in found.items())


def _is_a_roll(term: Term) -> bool:
    builtin = term.builtin
    return builtin is not None and builtin.sort == "action" and [one.type.name for one in builtin.takes] == ["die"]


def _clauses(within: str) -> list[Json]:
    found = []
    if re.search(r"\bchooses?\b", within):
        found += [p.choice("A hint for bots: which answer is best", "prefer 1", group=_SHAPES)]
        found += [p.choice("The words for passing", 'passing "No, thanks"', group=_SHAPES)] * ("may choose" in within)
    if within.endswith("(no else)") and re.match(r"(el)?if\b|.*\bchooses?\b", within):
        found.append(p.choice("Otherwise …", "else:", "Or else: when it is not so, or after a pass.", _SHAPES))
    return found
