"""Questions for several, for a number and for all at once, as a program answers them."""

from pathlib import Path

import pytest

import rulerun
from engines.comparing import compared
from language.writing import rules_of, unwatched, watched
from rulerun import Span, UsageError
from rulerun.bots.search import Search
from rulerun.bots.seating import Bots
from rulerun.checking.scenarios import run_file
from rulerun.engine.seats.observations import observed
from rulerun.saves import begin, resume
from suite.driving import moves_of, position, seats_for

HERE = Path(__file__).parent
RULES = rulerun.load(HERE / "parlour.yaml")


def at(name, players=3, seed=1):
    game = RULES.new_game(players, seed)
    bots = Bots(dict.fromkeys(game.seats, "hinted"), seed)
    while next(iter(game.pending.values())).name != name:
        bots.move(game)
    return game


def known_to(game, seat):
    return game.view(seat), game.log(seat), observed(game.history[-1].events, seat)


def test_the_scenarios():
    report = run_file(HERE / "scenarios.yaml")
    assert len(report.results) > 15 and not report.failures, "\n".join(map(str, report.failures))


def test_all_are_asked_and_nobody_learns_an_answer_before_all_are_in():
    game = at("auction.offer")
    assert [(seat, question.sealed) for seat, question in game.pending.items()] == [(one, True) for one in game.seats]
    before = known_to(game, "green")
    game.answer("blue", 777)
    game.answer("red", "31234")
    assert list(game.pending) == ["green"] and known_to(game, "green") == before
    game.answer("green", 0)
    assert [entry.text for entry in game.log()[-3:]] == ["Red bids 31234.", "Green bids 0.", "Blue bids 777."]


@pytest.mark.parametrize("answer", [50001, -1, "1.5", "007", "1e3", "", 10**5000, True], ids=lambda one: type(one))
def test_a_number_must_be_in_its_range(answer):
    game = at("auction.offer")
    assert game.pending["red"].numbers == Span(0, 50000) and len(game.pending["red"].choices) == 101
    before = position(game)
    with pytest.raises(UsageError, match="from 0 to 50,000|too large"):
        game.answer("red", answer)
    assert position(game) == before


def test_several_at_one_go_or_one_by_one_are_the_same():
    together, apart = at("swap.cards"), at("swap.cards")
    cards = together.pending["green"].choices
    assert together.pending["green"].several == Span(2, 2)
    together.answer("green", [cards[3], cards[0].id])
    apart.answer("green", cards[3])
    assert apart.pending["green"].several == Span(1, 1) and cards[3] not in apart.pending["green"].choices
    apart.answer("green", cards[0])
    assert position(together) == position(apart)


@pytest.mark.parametrize(
    ("picks", "message"),
    [([0], "takes 2 of its answers, not 1"), ([], "not 0"), ([0, 1, 2], "not 3"), ([1, 1], "chosen twice")],
)
def test_a_wrong_list_changes_nothing(picks, message):
    game = at("swap.cards")
    before = position(game)
    with pytest.raises(UsageError, match=message):
        game.answer("red", [game.pending["red"].choices[n] for n in picks])
    assert position(game) == before


def test_a_list_is_only_for_several_and_holds_only_options():
    with pytest.raises(UsageError, match="one answer"):
        at("auction.offer").answer("red", [1])
    with pytest.raises(UsageError, match="together"):
        at("gamble.again").answer("red", ["pool#1", "pass"])


def test_fewer_than_the_most_end_with_done():
    game = at("gamble.again")
    assert [choice.die for choice in game.pending["red"].choices] == ["pool#1", "pool#2", "pool#3", None]
    game.answer("red", "pool#2")
    assert (game.pending["red"].several, game.pending["red"].choices[-1].label) == (Span(0, 1), "Done")
    game.undo()
    game.answer("red", ["pool#2"])
    assert game.pending["red"].name == "guess.claim"


def test_an_undo_takes_back_a_whole_list_and_leaves_the_others_sealed_answers():
    game = at("swap.cards")
    first = game.pending["red"]
    game.answer("red", first.choices[:2])
    game.answer("blue", game.pending["blue"].choices[:2])
    assert game.can_undo("red", fairly=True)
    game.undo("red")
    assert list(game.pending) == ["red", "green"] and game.pending["red"] == first
    game.undo()
    assert position(game) == position(at("swap.cards"))


def test_no_undo_is_fair_once_all_answers_are_in():
    game = at("duel.menu", players=2)
    game.answer("red", "pass")
    game.answer("green", "pass")
    assert game.can_undo("green") and not game.can_undo("green", fairly=True)


def test_a_label_changes_no_id():
    claim = at("guess.claim").pending["red"].choices[1]
    assert (claim.id, claim.label) == ("[2, 6]", "2 × 6")


def test_hidden_dice_show_only_to_their_owner():
    game = at("swap.cards")
    cups = [(die.seat, die.hidden, len(die.showing)) for die in game.view("green").dice if die.set == "cup"]
    assert cups == [("red", True, 0)] * 2 + [("green", False, 1)] * 2 + [("blue", True, 0)] * 2
    assert game.log("green")[0].text == "Red shakes a hidden die and a hidden die."
    assert game.log("red")[0].text == "Red shakes {} and {}.".format(
        *(d.showing[0].value for d in game.view("red").dice[3:5])
    )
    rolls = [one.facts for one in observed(game.history[0].events, "green") if one.kind == "roll"]
    assert [face is None for _, face in rolls] == [True, True, False, False, True, True]


def test_a_save_resumes_amid_sealed_answers_and_knows_their_lists():
    with begin(RULES, seats_for(RULES, 3), 1) as saved:
        game = saved.game
        for seat in ("blue", "red"):
            game.answer(seat, game.pending[seat].choices[1:3])
        game.undo("blue")
    with resume(saved.path) as again:
        assert position(again.game) == position(game) and list(again.game.pending) == ["green", "blue"]
        again.game.undo("red")
        assert again.game.pending["red"].several == Span(2, 2)


def test_a_clone_and_an_undo_hold_at_every_input():
    game, before = RULES.start(3, 2, stepwise=True), []
    for move in moves_of(game, 2):
        assert position(game.clone()) == position(game)
        before += [position(game)] * bool(move[0])
    while before:
        game.undo()
        assert position(game) == before.pop()


@pytest.mark.parametrize("kind", ["random", "hinted"])
def test_every_engine_plays_the_same_game(kind):
    state, winners, _ = unwatched(RULES, [kind] * 3, 5, 99)
    game = watched(RULES.start(3, 5, stepwise=True), [kind] * 3, 5, 99)
    assert (game.runtime.state, game.result.winners) == (state, winners)
    assert compared(RULES, [kind] * 3, 5, 99) == "same"


def test_the_search_bot_finds_samples_at_every_question_and_both_engines_agree():
    game, names = RULES.start(2, 3, stepwise=True), set()
    for _ in moves_of(game, 1):
        for ask in game.asks.values():
            if ask.size > 1 and ask.site.name in ("swap.cards", "auction.offer") and ask.site.name not in names:
                branches = Search(game, 1, "native", ask).branches(30)
                assert branches and branches == Search(game, 1, "python", ask).branches(30)
                names.add(ask.site.name)
    assert len(names) == 2


def test_the_search_bot_knows_neither_a_sealed_answer_nor_a_hidden_die():
    found = []
    for bid, face in ((0, 1), (40000, 6)):
        game = at("auction.offer", players=2)
        game.answer("red", bid)
        for state in (game.runtime.state, game.history[-1].state):
            state[RULES.world.slot_names.index("die red.cup#1/(showing)")] = (face,)
        found.append(Search(game, 1, "auto", game.asks["green"]).branches(60))
    assert found[0] and found[0] == found[1]


PLANNING = """
rulerun: 1
name: Planning
players: {min: 1, max: 1}
state: {game: {aim: {default: 100}, got: {default: 0}}}
values:
  plan: {takes: {extra: number}, is: "aim + extra + 0 * sum(n for n in 1..9000)"}
triggers:
  rethink: {during: turn, may: who, do: aim = 300}
actions:
  turn:
    takes: {who: player}
    do: |
      who chooses n from 1..500:
        prefer -abs(n - plan(0) - sum(plan(k) - aim for k in [n % 1] where n == 300))
        tie("{n}")
"""


def test_what_a_hint_needs_for_every_answer_is_worked_out_once_and_again_after_an_offer():
    """Once for each answer would pass the limit on steps."""
    rules = rules_of(PLANNING)
    assert unwatched(rules, ["hinted"], 1, 1)[2] == "300"
    assert compared(rules, ["hinted"], 1, 1) == "same"


CLAIMS = """
rulerun: 1
name: Claims
players: {min: 2, max: 2}
dice: {die: {sides: 6, of: player, seen_by: owner}}
actions:
  setup: {do: "for who in players: roll(who.die)"}
  turn:
    takes: {who: player}
    do: |
      who chooses claim from 1..6:
        prefer 1 if claim == who.die.face else 0
        say "{who} claims {claim}."
        if turn_number == 2: win(who if claim == next_player(who).die.face else next_player(who))
"""


@pytest.mark.parametrize("claim", [2, 5])
def test_the_search_bot_mostly_believes_what_a_rival_says_of_a_hidden_die(claim):
    """The true face is the same for both claims, and must play no part."""
    game = rules_of(CLAIMS).new_game(seed=1)
    game.answer("player1", claim)
    slot = game.setting.program.world.dice[0].at
    faces = [replay.start[slot][0] for seed in range(10) for replay in Search(game, seed).samples()]
    assert len(faces) == 1000 and 640 < faces.count(claim) < 770  # A trust of 12 makes it 12 in 17.


@pytest.mark.parametrize(("most", "typed"), [(6, False), (500, True)])
def test_many_numbers_are_typed_even_if_each_has_a_label(most, typed):
    text = CLAIMS.replace("from 1..6:", f'from 1..{most}:\n        label "Say {{claim}}"')
    question = rules_of(text).new_game(seed=1).pending["player1"]
    assert (question.numbers is not None, question.choices[0].label) == (typed, "Say 1")


@pytest.mark.parametrize(("game", "shown"), [("pig", True), ("zombies", False)])
def test_a_score_that_is_only_for_bots_is_not_shown(game, shown):
    assert (rulerun.load(game).new_game(seed=1).view().scoring is not None) == shown
