"""The prelude is sound, and rests on a closed set of primitives."""

import re

import pytest

from compiler.verifying import PRIMITIVES
from language.inventing import FAIR
from language.writing import rules_of, unwatched
from rulerun import RulesetError
from rulerun.backends.python.primitives import TEMPLATES
from rulerun.language.builtins import table
from rulerun.language.check.prelude import check_builtin, instance
from rulerun.language.ir import nodes as ir
from rulerun.language.ir.call_graph import CallGraph
from rulerun.language.lower.generated import GENERATED
from rulerun.language.types import ANY, CARD, NUMBER, list_of
from rulerun.ruleset.diagnostics import Source

FORMS = [form for known in (table.FORMS, table.FUSED, table.HELPERS) for forms in known.values() for form in forms]
DEFINITIONS = list(dict.fromkeys(form.builtin for form in FORMS))


def of_sort(sort):
    return {one.name for one in DEFINITIONS if one.sort == sort}


def test_every_built_in_has_a_sentence_and_a_body():
    assert [one.name for one in DEFINITIONS if one.sort in table.PUBLIC and not (one.about and one.body)] == []


def test_every_definition_passes_the_checker():
    for form in FORMS:
        if form.each != ANY or not re.search(r"\bT\b", form.builtin.signature):
            check_builtin(form)
        else:
            needs_a_thing = re.search(r"(zone|kind) of T", form.builtin.signature) or form.name in (
                "exists",
                "at_place",
                "fingerprint",
                "spelt",
            )
            for each in [CARD] if needs_a_thing else [CARD, NUMBER, list_of(NUMBER)]:
                check_builtin(instance(form.builtin, each))
    assert len(FORMS) > 200


def test_a_backend_has_just_the_primitives_and_the_compiler_writes_just_what_is_declared():
    assert set(TEMPLATES) == PRIMITIVES
    constants = {
        "watched",
        "searching",
        "has_score",
        "anyone_sits_out",
        "counts_rounds",
        "has_own_rounds",
        "clears_anything",
        "hides_dice",
    }
    assert {*GENERATED, *constants} == of_sort("generated")
    assert not PRIMITIVES & set(table.BUILTINS)


def test_a_cached_function_costs_no_steps_and_reads_no_state_but_the_map():
    """Or else a game would go differently when something is found in the cache."""
    on_grids = "{lines(yard[1], 2)} {rays(yard[1])} {connected(yard[1])}"
    module = rules_of(game(f'tie("{on_grids} {{number(lane[1], lane)}} {{placings(the(bend))}}")', FAIR)).lowered(
        "watched"
    )
    cached = [function for function in module.functions if function.cached]
    assert {function.name for function in cached} == of_sort("cached")
    for function in CallGraph(cached):
        for node in ir.walk(function.body):
            assert not isinstance(node, ir.Store | ir.Global | ir.Invoke), function.name
            assert not isinstance(node, ir.Load) or node.name in ("laid", "walls"), function.name
            assert not isinstance(node, ir.Op) or node.name not in ("charge", "roll_once", "pick_one", "random_order")


@pytest.fixture
def added(monkeypatch):
    """Adds definitions to the prelude, as if they stood in one of its files."""

    def add(text):
        for name in ("BUILTINS", "FORMS", "HELPERS"):
            for builtin in table.read_prelude(Source("prelude/new.rules", text)):
                monkeypatch.setitem(getattr(table, name), builtin.name, [])
        for builtin in table.read_prelude(Source("prelude/new.rules", text)):
            table.register(builtin)

    return add


def game(turn, base=None):
    return {
        "rulerun": 1,
        "name": "A",
        "players": {"min": 2, "max": 2},
        **(base or {}),
        "actions": {"turn": {"takes": {"who": "player"}, "do": turn}},
    }


def test_a_built_in_is_added_by_one_definition(added):
    added('formula middle(items: list of T) -> T:\n  "The middle one."\n  result = items[count(items) / 2 + 1]\n')
    assert unwatched(rules_of(game('win(players.middle, "{middle([4, 5, 6])}")')), ["random"] * 2, 1, 1)[1:] == (
        ("player2",),
        "5",
    )


def test_a_fault_in_the_prelude_has_its_place(added):
    added('# New\n\nformula double(n: number) -> number:\n  "Twice."\n  let m = n\n  result = m + nn\n')
    with pytest.raises(RulesetError, match=r"prelude/new.rules:6:16: error\[unknown-name\]"):
        rules_of(game('tie("{double(2)}")')).new_game()


@pytest.mark.parametrize("heading", ["formula f(n: number) -> number", "formla f():", "action f(one: peice):"])
def test_a_faulty_heading_has_its_place(added, heading):
    with pytest.raises(RulesetError, match="prelude/new.rules:3:1: error"):
        added(f"# New\n\n{heading}\n  stop\n")
