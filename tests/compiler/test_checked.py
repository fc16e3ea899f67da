"""What the checker tells later stages and tools: the meaning of each name, and the holes in what has always loaded."""

import pytest

from language.inventing import FAIR
from language.writing import ending, rules_of, unwatched
from rulerun import RuleFault, RulesetError
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree
from rulerun.language.symbols import Callee, Face, Named, Owned, State, Tag, Variable

RULE = """\
rulerun: 1
name: Names
extends: game.yaml
values:
  rich: {takes: {p: player}, is: p.coins > stake}
zones:
  crate: {refills_from: discard}
triggers:
  look:
    after: turn
    do: |
      let coins = count(who.hand)
      if who.rich and top(crate) is fruit and motto == sun: who.coins = coins
"""


def symbol_at(line, column):
    for place, symbol, _ in rules_of(FAIR, RULE).checked.declared.report.references:
        if (place.source.name, place.line) == ("rule1.yaml", line) and 0 <= column - place.column < place.length:
            return symbol
    return None


@pytest.mark.parametrize(
    ("line", "before", "sort", "path", "type"),
    [
        (5, "is: p.", State, "state.player.coins", "number"),
        (5, "coins > ", Callee, "options.stake", "number"),
        (7, "refills_from: ", Named, "zones.discard", "zone of card"),
        (10, "after: ", Callee, "actions.turn", "nothing"),
        (12, "= ", Form, "", "number"),
        (12, "count(", Variable, "", "player"),
        (12, "(who.", Owned, "zones.hand", "zone of card"),
        (13, "if who.", Callee, "values.rich", "switch"),
        (13, " is ", Tag, "the card tag 'fruit'", "kind of card"),
        (13, "== ", Face, "", "text"),
        (13, ": who.", State, "state.player.coins", "number"),
        (13, "coins = ", Variable, "", "number"),
    ],
)
def test_each_name_at_each_place_refers_to_its_symbol(line, before, sort, path, type):
    column = RULE.splitlines()[line - 1].index(before) + len(before) + 1
    symbol = symbol_at(line, column)
    assert (symbol.__class__, symbol.path, str(symbol.type)) == (sort, path, type)


def test_a_variable_leads_to_where_it_is_made():
    assert str(symbol_at(13, 73).place) == "rule1.yaml:12:11"


def playing(turn, **sections):
    return rules_of({**FAIR, **sections, "actions": {"turn": {"takes": {"who": "player"}, "do": turn + "\n"}}})


def warnings(rules, code):
    return [one for one in rules.warnings if one.code == code]


@pytest.mark.parametrize(
    "line",
    [
        "pot = sum([none, none])",
        "pot = max(reversed([none, none]))",
        "flag = all([none, none])",
        "notes = [none, none]",
        "notes += [none, none]",
        "notes = [none, none] + 1",
        "notes = [1] if flag else [none, none]",
        "pot = [[none, none], [1]][1][1]",
        "pot = count(flatten([none, none]))",
        "pot = [[none, none]][1].sum",
        "pot = sum(pair_of_nones)",
        "for pair in [[none, none]]: pot = sum(pair)",
        "flag = 0 in [none, none]",
        "flag = [0, 0] == [none, none]",
    ],
)
def test_a_list_of_none_where_none_cannot_be_still_loads_with_a_warning_and_is_a_placed_fault(line):
    rules = playing(f"if turn_number == 2:\n  {line}", values={"pair_of_nones": {"is": "[none, none]"}})
    [warning] = warnings(rules, "is-none")
    assert ending(unwatched, rules, ["random"] * 2, 1, 1)[1:] == ((), "")
    with pytest.raises(RuleFault) as fault:
        unwatched(rules, ["random"] * 2, 1, 2)
    assert (fault.value.diagnostic.code, fault.value.diagnostic.place.line) == ("is-none", warning.place.line)


@pytest.mark.parametrize(
    "formula",
    [
        "sum([]) == 0 and sum(reversed([])) == 0",
        "count([none, none]) == 2 and any([none, none])",
        "[none, none] + red == [none, none, red]",
        "flatten([[], []]) == [] and [[], [1]][2] == [1]",
    ],
)
def test_empty_lists_and_lists_of_things_are_no_holes(formula):
    rules = playing(f"if {formula}: win(who)")
    assert not warnings(rules, "is-none")
    assert unwatched(rules, ["random"] * 2, 1, 1)[1] == ("red",)


@pytest.mark.parametrize(
    ("start", "wrapping", "times"),
    [("pot", "[X, 1][1]", 20), ("pot", "abs(X)", 40), ("pot", "max(X, pot)", 40), ("who", "others(X)[1]", 20),
     ("who", "first(others(X))", 20), ("pot", "(X / stake)", 40), ("pot", "sum(X for n in [1])", 19)],
)  # fmt: skip
def test_the_deepest_formula_that_loads_also_runs(start, wrapping, times):
    formula = start
    for _ in range(times):
        formula = wrapping.replace("X", formula)
    assert unwatched(playing(f"let x = {formula}\nwin(who)"), ["random"] * 2, 1, 1)[1] == ("red",)
    with pytest.raises(RulesetError, match="nested too deeply"):
        playing(f"let x = {wrapping.replace('X', wrapping.replace('X', wrapping.replace('X', formula)))}")


def test_the_deepest_blocks_with_the_most_branches_run():
    lines = ["win(who)"]
    for depth in range(5):
        branches = [f"{'elif' if n else 'if'} pot == {n + 1}: tie()" for n in range(99)]
        lines = [
            f"for p{depth} in players:",
            *(f" {line}" for line in (*branches, "else:", *(f" {one}" for one in lines))),
        ]
    assert unwatched(playing("\n".join(lines)), ["random"] * 2, 1, 1)[1] == ("red",)


def test_find_gives_each_node_once_even_those_that_no_text_stands_for():
    checked = playing("if who != red or not (who == green): pot += count(deck)").checked
    names = sorted(node.name for node, _ in checked.find(tree.Operation))
    assert names == ["add_up", "equal", "equal", "listed", "negation", "negation"]
