"""Rules that pass the checker raise nothing but RuleFault, and play alike whether watched or not."""

import random
import re
from contextlib import suppress

import pytest
from hypothesis import event, given, note
from hypothesis import strategies as st
from lark import Lark

from language.inventing import FAIR, FORMS, Inventor
from language.writing import ending, fuzzed, keys_missed, places_in, rules_of, unwatched, watched, written
from rulerun import RuleFault, RulesetError, saves
from rulerun.bots.matches import play_match
from rulerun.checking.facts import broken_facts
from rulerun.data import GRAMMAR
from rulerun.engine.runtime import Ask
from rulerun.engine.things import ACTIVE, HAD_TURN, ROUND, TURN
from rulerun.language.builtins.table import TABLE
from rulerun.language.syntax import parser
from rulerun.rulebook import WRITERS, outline
from rulerun.terminal.plain_mode import position
from rulerun.web.view_json import to_json

TURNS = 4
SPENT = "rule-loop"  # The forms count steps differently, so they need not run out of them at one place.


def look_at_everything(game):
    """Words and hints are worked out only for those who look, so a fault in them does not end the game."""
    for seat in (None, *game.seats):
        with suppress(RuleFault):
            to_json(game.view(seat))
        game.log(seat)
    if isinstance(game.asked, Ask):
        with suppress(RuleFault), game.explained():
            game.asked.hints()


def saved(rules, kinds, seed, path):
    seats = {seat: saves.Seat(seat, kind) for seat, kind in zip(rules.seats, kinds, strict=False)}
    with saves.begin(rules, seats, seed, path, trace=seed % 2 == 0, stepwise=True) as autosaved:
        steps = iter(range(10**6))
        game = watched(autosaved.game, kinds, seed, TURNS, lambda game: next(steps) < 6 and look_at_everything(game))
    look_at_everything(game)
    with suppress(RuleFault):
        view = game.view(game.seats[0])
        assert position(view, (), view.question)
    assert game.clone().runtime.state == game.runtime.state
    with saves.resume(path, stepwise=True) as again:
        assert again.take_notices() == []
        assert repr(again.game.runtime.state) == repr(game.runtime.state) and again.game.result == game.result
    return (
        (game.runtime.state, game.result.winners, game.result.reason) if game.result else (game.runtime.state, (), "")
    )


def but_whose_turn(end):
    """A watched game stops at the start of the next turn, and the others at the end of the last."""
    return [value for slot, value in enumerate(end[0]) if slot not in (TURN, ACTIVE, ROUND, HAD_TURN)], *end[1:]


@pytest.fixture(scope="module")
def inventions():
    return [(inventor := Inventor(random.Random(seed)), inventor.ruleset()) for seed in range(400)]


def test_the_inventor_reaches_every_built_in(inventions):
    signatures = {builtin.signature for group in TABLE.values() for builtin in group}
    assert {form.signature for form in FORMS} == signatures
    assert signatures <= {one for inventor, _ in inventions for one in inventor.called}


def test_the_inventor_reaches_every_key(inventions):
    between_files = ["change", "extends", "include", "part_of", "remove", "set"]
    assert keys_missed(tree for _, tree in inventions[:150]) == between_files


def test_the_inventor_reaches_every_rule_and_word_of_the_grammar(inventions):
    grammar = (GRAMMAR / "effects.lark").read_text(encoding="utf-8")
    lark = Lark(grammar, start=["effect", "formula"], parser="lalr", postlex=parser._Fresh(), keep_all_tokens=True)
    missed = set(re.findall(r'(?m)^(?!typename|naming)[a-z_]+(?=:)|(?<=-> )\w+|(?<=")[a-z]+(?=")', grammar))
    texts = ((key, part[key]) for _, tree in inventions for part, key in places_in(tree) if key in ("do", "is"))
    missed.remove("none")  # Only a careless inventor writes it.
    for key, text in texts:
        for node in lark.parse(text, start="effect" if key == "do" else "formula").iter_subtrees():
            missed -= {node.data, *(one for one in node.children if isinstance(one, str))}
        if not missed:
            break
    assert not missed


@pytest.mark.parametrize("careless", [False, True])
@fuzzed(22)
@given(st.integers(0, 2**48))
def test_rules_that_pass_the_checker(tmp_path_factory, careless, seed):
    holds(seed, careless, tmp_path_factory.getbasetemp() / "invented.save", note, event)


def test_telling_an_empty_seat_leaves_the_save_whole(tmp_path):
    rules = rules_of({**FAIR, "actions": {"turn": {"takes": {"who": "player"}, "do": 'tell [blue, red] "Hello."'}}})
    assert saved(rules, ["random"] * 2, 1, tmp_path / "save.jsonl")[1:] == ((), "")
    assert [entry.text for entry in saves.recording(tmp_path / "save.jsonl").log("red")].count("Hello.") == TURNS


def holds(seed, careless, path, note, event):
    luck = random.Random(seed)
    text = written(Inventor(luck, careless).ruleset())
    note(text)
    try:
        rules = rules_of(text)
    except RulesetError:
        if not careless:
            raise
        return event("refused")
    kinds = [luck.choice(["random", "hinted"]) for _ in range(luck.choice([2, 3]))]
    assert rules.name in WRITERS[luck.choice(sorted(WRITERS))](outline(rules, full := luck.random() < 0.5), full)
    with suppress(RuleFault):
        runtime = play_match(rules, kinds, seed, 1).runtime
        before = runtime.state[:]
        assert broken_facts(rules, runtime)[0].keys() <= {"so"} and runtime.state == before
    path.unlink(missing_ok=True)
    plain = ending(unwatched, rules, kinds, seed, TURNS)
    shown = ending(saved, rules, kinds, seed, path)
    event(plain if isinstance(plain, str) else "played")
    if SPENT not in (plain, shown):
        assert isinstance(shown, str) or but_whose_turn(shown) == but_whose_turn(plain)
