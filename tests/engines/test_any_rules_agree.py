"""Both engines play every ruleset alike: the bundled ones, those of the benchmarks, and invented ones."""

import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import event, given, note
from hypothesis import strategies as st

import rulerun
from engines.comparing import compared
from language.inventing import Inventor
from language.writing import fuzzed, rules_of, written
from rulerun import RuleFault, RulesetError
from rulerun.bots.search import Search
from rulerun.bots.seating import Bots
from rulerun.bots.series import no_results, play_series
from rulerun.engine.runtime import Ask
from suite import driving

NAIVE = sorted((Path(__file__).parents[2] / "benchmarks" / "games").glob("*.yaml"))


def searches_agree(rules, players, seed, questions, playouts):
    """Gives how many searches it compared."""
    game, searches = rules.start(players, seed, stepwise=True), 0
    bots = Bots(dict.fromkeys(game.seats, "hinted"), seed)
    while game.result is None and game.turn < 30 and searches < questions:
        if isinstance(game.asked, Ask):
            assert Search(game, seed, "native").branches(playouts) == Search(game, seed, "python").branches(playouts)
            searches += 1
        game.begin_turn() if game.between_turns else bots.move(game)
    return searches


@pytest.mark.parametrize("name", [*driving.NAMES, *NAIVE], ids=lambda name: Path(name).stem)
def test_a_real_game(name):
    rules = rulerun.load(name) if isinstance(name, Path) else driving.rules_of(name)
    for seed, players in enumerate([rules.min_players, rules.max_players]):
        kinds = (["hinted", "random"] * players)[:players]
        assert compared(rules, kinds, seed, 60) == "same"


@pytest.mark.parametrize(("name", "games"), [("jumanji", 400), ("tic-tac-toe", 12_000), ("jailbreak", 4)])
def test_a_series_leaves_nothing_behind_for_the_next_game(name, games):
    rules = driving.rules_of(name)
    native, python = no_results(rules), no_results(rules)
    for results, engine in ((native, "native"), (python, "python")):
        play_series(rules, ["hinted", "random"], range(-2, games), 120, results, engine)
    assert native == python and len(native) == games + 2


@pytest.mark.parametrize("name", ["connect-four", "kuhn-poker", "pig", "jumanji", "jailbreak"])
def test_a_search(name):
    assert searches_agree(driving.rules_of(name), 2, 3, 3, 4 if name == "jailbreak" else 60)


@pytest.mark.parametrize("careless", [False, True])
@fuzzed(32)
@given(st.integers(0, 2**48))
def test_any_invented_rules(careless, seed):
    luck = random.Random(seed)
    note(text := written(Inventor(luck, careless).ruleset()))
    try:
        rules = rules_of(text)
    except RulesetError:
        return event("refused")
    if luck.random() < 0.2:
        rules = rules.seated(luck.sample(rules.seats, 3))
    for game in range(6):
        event(verdict := compared(rules, luck.choices(["random", "hinted"], k=luck.choice([2, 3])), game, 8))
        if verdict in ("rule-loop", "too-large"):
            return None
        assert verdict != "beyond" or "1000000000000" in text
    with suppress(RuleFault):
        event("searches", searches_agree(rules, 3, seed, 2, 10))
