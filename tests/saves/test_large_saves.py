"""Whatever rulerun saved, it opens, with less work than playing took. Work is counted, and never timed."""

import json
import sys
import tracemalloc
from itertools import count
from textwrap import indent

import pytest

import rulerun
from rulerun.bots.seating import Bots
from rulerun.saves import Seat, begin, limits, listing, recording, resume, save_reader, save_text
from suite.driving import moves_of, play, position

GAME = """
rulerun: 1
name: Large
players: {min: 2, max: 2}
dice:
  d6: {sides: 6}
cards:
  pack: {plain: {copies: %d}, odd: {copies: 2}}
zones:
  deck: {starts_with: pack, seen_by: nobody, refills_from: pile}
  pile: {}
state:
  game:
    numbers: {type: list of number, shown: false}
actions:
  turn:
    takes: {who: player}
    do: |
      who chooses:
        "Left":
          say "Left."
        "Right":
          say "Right."
"""


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """Begins a game whose turns end with this effect. Its rules are not compiled again to resume it."""
    monkeypatch.setattr("os.fsync", lambda handle: None)

    def saved(effect, cards=1):
        (tmp_path / "large.yaml").write_text(GAME % cards + indent(effect, " " * 6), "utf-8")
        rules = rulerun.load(tmp_path / "large.yaml")
        monkeypatch.setattr(save_reader, "_rules", lambda path, header: rules)
        return begin(rules, dict.fromkeys(rules.seats, Seat("A")), 1)

    return saved


def steps_of(work):
    """The lines of Python that it runs."""
    steps, before = count(), sys.gettrace()

    def step(frame, event, argument):
        next(steps)
        return step

    sys.settrace(step)
    try:
        work()
    finally:
        sys.settrace(before)
    return next(steps)


@pytest.mark.parametrize(
    ("effect", "cards"),
    [
        ("", 1),
        ("draw(deck, pile)", 200),
        ("shuffle(deck)", 200),
        ("numbers = turn_number..(turn_number + 500)", 1),
        ('for n in 1..20:\n  let face = roll(d6)\n  say "Zoë rolls {face}."', 1),
    ],
    ids=["short turns", "draws", "shuffles", "lists", "talk"],
)
def test_resuming_is_less_work_than_playing_was(saved, effect, cards):
    with saved(effect, cards) as autosaved:
        playing = steps_of(lambda: play(autosaved.game, 60))
    assert steps_of(lambda: resume(autosaved.path).close()) < 0.6 * playing
    with resume(autosaved.path) as again:
        assert position(again.game) == position(autosaved.game)


def test_a_line_costs_no_more_in_a_large_game_than_in_a_small_one(saved):
    def cost(cards, turns):
        with saved("", cards) as autosaved, autosaved.path.open("a") as file:
            ended = {"winners": [], "reason": "", "scores": dict.fromkeys(autosaved.seats, 0)}
            for turn in range(2, turns):
                for record in (
                    {"turn": turn, "position": 0, "reveals": 0, "state": {"game/(turn)": turn}},
                    {"result": ended, "state": {}},
                    {"undo": turn, "inputs": 0, "outcomes": 0, "lines": 0},
                ):
                    print(json.dumps(record), file=file)
        tracemalloc.start()
        steps = steps_of(lambda: resume(autosaved.path).close())
        memory = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return steps, memory

    small, large = ([b - a for a, b in zip(cost(cards, 9), cost(cards, 209), strict=True)] for cards in (1, 1000))
    assert large[0] < 1.2 * small[0]
    assert large[1] < 200 * 4000  # One copy of the large game's state takes 40,000 bytes.


def test_every_turn_of_a_save_has_the_state_that_it_had(saved):
    with saved("draw(deck, pile)\nif turn_number % 3 == 0: numbers += roll(d6)", 3) as autosaved:
        for last in (5, 9, 20):
            play(autosaved.game, last, last).back_to(last - 3, 0)
    with resume(autosaved.path) as again:
        for read, real in zip(again.game.history, autosaved.game.history, strict=True):
            assert read.state[:] == list(read.state) == [read.state[n] for n in range(len(real.state))] == real.state


@pytest.mark.parametrize(("limit", "most"), [("MOST_BYTES", 8000), ("MOST_LINES", 60), ("LONGEST_LINE", 1500)])
def test_a_save_stops_short_of_each_limit_and_says_so(saved, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    with saved("numbers = 1..(turn_number * 30)") as autosaved:
        told = [(notice, autosaved.saved) for _ in moves_of(autosaved.game, 30) for notice in autosaved.take_notices()]
    *warnings, (last, whole) = told
    assert [("three quarters" in text, whole) for text, whole in warnings] == [(True, True)] * limit.startswith("MOST")
    assert f"at most {most:,}" in last and not whole
    for _ in range(2):  # Playing on must not take it past the limit either.
        with resume(autosaved.path) as again:
            assert again.game.turn > 5 and again.game.log() == autosaved.game.log()[: len(again.game.log())]
            play(again.game, 30)
            assert not again.saved


def test_numbers_in_a_list_may_pass_the_limit_on_state(saved):
    with saved("numbers = [1]\nfor n in 1..70: numbers = [numbers[1] + numbers[1]]") as autosaved:
        play(autosaved.game, 2)
    with resume(autosaved.path) as again:
        assert position(again.game)["state"]["game/numbers"] == [2**70]
        assert Bots({again.game.active: "search:2"}, 1).choose(again.game) in ("Left", "Right")


def test_a_number_that_cannot_be_written_ends_the_save_and_not_the_game(saved):
    doubling = "for n in 1..5000: numbers = [numbers[1] + numbers[1]]"
    with saved(f"if turn_number == 1: numbers = [1]\n{doubling}") as autosaved:
        assert play(autosaved.game, 4).turn == 5
        assert ["too many digits" in notice for notice in autosaved.take_notices()] == [True]
    assert recording(autosaved.path).turns[-1] == 3


def test_a_slow_turn_that_could_be_played_can_be_resumed_and_undone(saved, monkeypatch):
    monkeypatch.setattr("rulerun.engine.runtime.thread_time", count(1).__next__)  # A second goes by at each look.
    effect = 'for n in 1..50: say "{n}"\nwho chooses again from [1, 2]:\n  say "{again}"\n' * 2
    with saved(effect) as autosaved:
        for answer in ("Left", "1"):
            autosaved.game.answer("player1", answer)
    with resume(autosaved.path) as again:
        assert (again.take_notices(), position(again.game)) == ([], position(autosaved.game))
        again.game.undo()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_the_listing_reads_only_the_ends_of_a_save(saved, monkeypatch, encoding):
    monkeypatch.setattr(save_text, "BLOCK", 64)
    steps = []
    for turns in (10, 100):
        with saved('say "Zoë"') as autosaved:
            play(autosaved.game, turns)
        autosaved.path.write_text(autosaved.path.read_text() + '{"turn":5', encoding)
        steps.append(steps_of(listing))
        assert [(info.turn, info.finished) for info in listing()] == [(turns + 1, False)]
        autosaved.path.unlink()
    assert steps[1] < 1.2 * steps[0]
