"""The search bot plays well, in any game, and knows only what its seat may."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import rulerun
from rulerun.bots.dealing import SECRET_TURNS
from rulerun.bots.matches import play_match
from rulerun.bots.search import Search
from rulerun.bots.seating import Bots
from rulerun.engine.game import Game
from rulerun.engine.seats.visibility import can_see
from rulerun.engine.things import OWNER, SHOWN, ZONE

GAMES = Path(__file__).parents[2] / "examples" / "games"

# In each of these the second player must guess a secret. A bot that peeked would always win.
GUESSING = """
rulerun: 1
name: Guessing
players: {min: 2, max: 2}
cards:
  coins: {one: {has: {worth: 1}}, two: {has: {worth: 2}}, three: {has: {worth: 3}}, four: {has: {worth: 4}}}
zones:
  deck: {starts_with: coins, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner}
  pile: {}
state:
  card: {worth: {default: 0}}
  game: {secret: {default: 0, seen_by: nobody}, marked: {type: card}}
  player: {own: {default: 0, seen_by: owner}}
actions:
  moment: {}
  setup:
    do: |
      SETUP
  turn:
    takes: {who: player}
    do: |
      TURN
      next_player(who) chooses guess from 1..4:
        win(next_player(who) if guess == answer else who)
"""
OFFER = """
triggers:
  hide: {after: moment, may: first_player, do: secret = 2}
"""
SECRETS = {
    "a hand": ("draw(deck, first_player.hand)", "let answer = first(who.hand).worth"),
    "a card drawn in this turn": ("stop", "let answer = draw(deck, who.hand).worth"),
    "a card that state names": ("marked = last(deck)", "let answer = marked.worth"),
    "a shuffle in this turn": ("stop", "shuffle(deck)\nlet answer = last(deck).worth"),
    "cards that were face up before the shuffle": (
        "for card in deck by card.worth: put(card, pile)",
        "for card in pile: put(card, deck)\nshuffle(deck)\nlet answer = last(deck).worth",
    ),
    "state that nobody sees": ("secret = pick(1..4)", "let answer = secret"),
    "state that its owner sees": ("first_player.own = pick(1..4)", "let answer = who.own"),
    "a pick in this turn": ("stop", "let answer = pick(1..4)"),
    "a shuffled list": ("stop", "let answer = first(shuffled(1..4))"),
    "a hidden choice": ("stop", 'let answer = 0\nwho chooses n from 1..4:\n  answer = n\n  say "{who} has chosen."'),
    "a card chosen face down": (
        "while any(deck): draw(deck, first_player.hand)",
        "who chooses card from who.hand:\n  put(card, deck)\nlet answer = last(deck).worth",
    ),
    "an offer taken in silence": ("secret = 1", "moment()\nlet answer = secret"),
}


def guessing(tmp_path, setup, turn, more=""):
    text = GUESSING.replace("SETUP", setup.replace("\n", "\n      ")).replace("TURN", turn.replace("\n", "\n      "))
    (tmp_path / "game.yaml").write_text(text + (OFFER if "moment()" in turn else "") + more)
    return rulerun.load(tmp_path / "game.yaml")


def at_the_guess(rules, seed):
    game, bots = rules.new_game(2, seed), Bots({"player1": "random"}, seed)
    while "player2" not in game.pending:
        bots.move(game)
    return game


def thinking(game, playouts=40):
    """The choice, with every state that was imagined on the way to it."""
    samples = [sample.runtime.state for sample in islice(Search(game, 7).samples(), 5)]
    assert samples
    return Bots(dict.fromkeys(game.seats, f"search:{playouts}"), 7).choose(game), samples


@pytest.mark.parametrize("secret", SECRETS)
def test_the_choice_does_not_depend_on_a_secret(tmp_path, secret):
    rules = guessing(tmp_path, *SECRETS[secret])
    games = [at_the_guess(rules, seed) for seed in range(12)]
    thoughts = [thinking(game) for game in games]
    assert all(thought == thoughts[0] for thought in thoughts)
    for game in games:
        game.answer("player2", "2")
    assert len({game.result.winners for game in games}) == 2, "the secret must differ from game to game"


@pytest.mark.parametrize(
    "turn",
    [
        'let answer = pick(1..4)\ntell next_player(who) "It is {answer}."',
        'let answer = 0\nwho chooses n from 1..4:\n  answer = n\n  say "{who} takes {n}."',
        "shuffle(deck)\nshow(last(deck), next_player(who))\nlet answer = last(deck).worth",
        'let answer = draw(deck, pile).worth\nsay "{last(pile)}"\nput(last(pile), who.hand)',
        "for n in 1..3: draw(deck, next_player(who).hand)\nlet answer = last(deck).worth",
    ],
    ids=["told", "announced", "shown", "seen in passing", "the only card left"],
)
def test_what_the_seat_has_learnt_is_used(tmp_path, turn):
    rules = guessing(tmp_path, "stop", turn)
    assert [play_match(rules, ["random", "search:60"], seed, 5).winners for seed in range(8)] == [(1,)] * 8


def test_the_future_is_not_read_from_the_seed(tmp_path):
    rules = guessing(
        tmp_path, "stop", "next_player(who) chooses n from 1..4:\n  if n == pick(1..4): tie()\nwin(who)\nlet answer = 0"
    )
    assert 3 <= sum(not play_match(rules, ["random", "search:30"], seed, 5).winners for seed in range(40)) <= 20


def test_with_no_sample_that_fits_it_plays_as_hinted(tmp_path):
    turn = 'say "{secret}"\nnext_player(who) chooses n from 1..9:\n  prefer 1 if n == 6 else 0\n  tie()\nlet answer = 0'
    game = guessing(tmp_path, "secret = pick(1..10000) * 10000 + pick(1..10000)", turn).new_game(2, 1)
    assert list(Search(game, 1).samples()) == []
    assert Bots({"player2": "search"}, 1).choose(game) == "6"


def test_a_fault_in_an_imagined_game_does_not_stop_the_real_one(tmp_path):
    turn = "next_player(who) chooses n from 1..2:\n  prefer n\n  secret = 1 / (n - 1)\nlet answer = 0"
    assert Bots({"player2": "search:200"}, 1).choose(guessing(tmp_path, "stop", turn).new_game(2, 1)) == "2"


def with_unseen_swapped(game):
    """A twin of the game in which the cards that the chooser cannot see, and that have not moved, lie elsewhere."""
    record, now = game.history[-1], game.runtime.state
    state, seat = record.state[:], game.asked.chooser
    zones = [zone for zone in game.runtime.program.world.zones if zone.holds == "card"]
    cards = [card for zone in zones for card in state[zone.at] if now[card.at + ZONE] is zone]
    cards = [card for card in cards if not can_see(game.runtime, seat, card)]
    swaps = dict(zip(cards, reversed(cards), strict=True))
    for zone in zones:
        state[zone.at] = tuple(swaps.get(card, card) for card in state[zone.at])
    for old, new in swaps.items():
        for slot in (ZONE, SHOWN, OWNER):
            state[new.at + slot] = record.state[old.at + slot]
    twin = Game(game.setting, (), [*game.history[:-1], replace(record, state=state, inputs=[])], game.lines)
    inputs = [given for given in record.inputs if given.seat == seat.id]
    while inputs or twin.asked.chooser is not seat:
        asked = twin.asked.chooser
        twin.answer(asked.id, inputs.pop(0).answer if asked is seat else "pass")
    return twin


def questions(rules):
    for seed in range(20):
        game = rules.new_game(3, seed)
        bots = Bots(dict.fromkeys(game.seats, "hinted"), seed)
        while game.result is None and game.turn < 30:
            yield game
            bots.move(game)


@pytest.mark.parametrize("own_turn", [True, False], ids=["on its own turn", "offered a card on another's turn"])
def test_the_choice_in_zombies_does_not_depend_on_other_hands_or_the_deck(own_turn):
    def suits(game):
        seat = game.asked.chooser.id
        others_passed = all(given.seat == seat or given.answer == "pass" for given in game.history[-1].inputs)
        wanted = seat == game.active if own_turn else seat != game.active and game.pending[seat].private
        return game.turn > 3 and others_passed and wanted

    compared = 0
    for game in islice(filter(suits, questions(rulerun.load("jailbreak-town"))), 3):
        twin, seat = with_unseen_swapped(game), game.asked.chooser.id
        assert twin.view(seat) == game.view(seat) and twin.runtime.state != game.runtime.state
        assert thinking(twin, 4) == thinking(game, 4)
        compared += 1
    assert compared == 3


@pytest.mark.parametrize("ruleset", ["jumanji", "zombies", "jailbreak", "jailbreak-town", GAMES / "pig.yaml"])
def test_thinking_finds_samples_and_leaves_the_game_alone(ruleset):
    game, found = rulerun.load(ruleset).new_game(3, 2), []
    bots = Bots(dict.fromkeys(game.seats, "search:2"), 2)
    while game.result is None and len(found) < 15:
        if game.pending[next(iter(game.pending))].race:
            game.answer(next(iter(game.pending)), "try")
            continue
        before = game.runtime.state[:], game.runtime.fired[:], game.chance.position, len(game.lines)
        found.append(next(Search(game, 2).samples(), None) is not None)
        choice = bots.choose(game)
        assert before == (game.runtime.state, game.runtime.fired, game.chance.position, len(game.lines))
        game.answer(game.asked.chooser.id, choice)
    assert found and all(found)


def test_in_kuhn_poker_the_size_of_the_loss_counts():
    rules, answers = rulerun.load(GAMES / "kuhn-poker.yaml"), set()
    for seed in range(12):
        game = rules.new_game(2, seed)
        game.answer("player1", "Bet")
        answers.add(
            (game.view("player2").players[1].zones[0].cards[0].title, Bots({"player2": "search"}, 1).choose(game))
        )
    assert answers == {("Jack", "Fold"), ("Queen", "Call"), ("King", "Call")}


def without_hints(tmp_path, name):
    lines = (GAMES / name).read_text().splitlines()
    (tmp_path / name).write_text("\n".join(line for line in lines if not line.strip().startswith("prefer ")))
    return rulerun.load(tmp_path / name)


@pytest.mark.parametrize(("name", "games", "wins"), [("tic-tac-toe.yaml", 20, 16), ("connect-four.yaml", 6, 6)])
def test_it_beats_a_random_bot_even_without_hints(tmp_path, name, games, wins):
    rules, tally = without_hints(tmp_path, name), Counter()
    for seed in range(games):
        seat = seed % 2
        winners = play_match(rules, ["random", "search:1000"] if seat else ["search:1000", "random"], seed, 99).winners
        tally["won" if seat in winners else "lost" if winners else "tied"] += 1
    assert tally["lost"] == 0 and tally["won"] >= wins


RISKY_PASSING = """
rulerun: 1
name: Risky passing
players: {min: 2, max: 2}
state: {game: {secret: {default: 0, seen_by: nobody}}}
triggers:
  risky: {adjust: %s, to: it if 6 / secret > 0 else none}
actions:
  setup: {do: "secret = pick([0, 1])"}
  turn:
    takes: {who: player}
    do: |
      who chooses guess from 0..1:
        if turn_number == %d: win(who if guess == secret else next_player(who))
"""


@pytest.mark.parametrize("value", ["first_player", "next_player"])
@pytest.mark.parametrize("turns", [3, SECRET_TURNS + 3])
def test_a_fault_in_passing_an_imagined_turn_is_no_fault_of_the_true_game(value, turns, tmp_path):
    (path := tmp_path / "risky.yaml").write_text(RISKY_PASSING % (value, turns))
    rules = rulerun.load(path)
    sound = []
    for seed in range(4):
        with suppress(rulerun.RuleFault):
            play_match(rules, ["hinted"] * 2, seed, 100)
            sound.append(seed)
    assert sound and all(play_match(rules, ["search:4"] * 2, seed, 100).finished for seed in sound)
