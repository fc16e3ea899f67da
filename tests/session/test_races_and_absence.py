"""No clock runs until its people are there and ready, and a game waits for whoever is away."""

import pytest

import rulerun
from rulerun.bots.search import Search
from rulerun.engine.seats.narration import Line
from rulerun.session.races import COUNTDOWN_SECONDS
from rulerun.session.screens import NotNow
from session.sitting import Sitting, written

DASH = """
dice: {die: {sides: 6}}
actions:
  turn:
    takes: {who: player}
    do: |
      let quick = race racer in players:
        seconds 10
        tries 50
        try roll(die) > 6
      who may choose n from 1..2:
        win(who)
"""
COUNTER = """
options: {armed: {default: true}}
cards:
  tricks:
    parry: {when: {after: lunge, if: who != owner}, prefer: -1, effect: lose(owner)}
    dud: {}
zones:
  deck: {starts_with: tricks, seen_by: nobody}
  hand: {of: player, seen_by: owner}
actions:
  setup: {do: "put(the(parry) if armed else the(dud), players[2].hand)"}
  lunge: {takes: {who: player}, do: 'say "{who} lunges."'}
  turn:
    takes: {who: player}
    do: |
      if who == first_player:
        who chooses n from 1..2:
          lunge(who)
      say "The turn ends."
"""


@pytest.fixture
def dash(tmp_path):
    sitting = Sitting(written(tmp_path, DASH, 3), None, None, "random")
    one, two = sitting.join("player1"), sitting.join("player2")
    one.press("Start your turn")
    return sitting, one, two


def running(dash, seconds):
    sitting, one, two = dash
    for sitter in (one, two):
        sitter.press("Ready", seconds=0)
    sitting.wait(COUNTDOWN_SECONDS + seconds)
    assert one.showing.race.phase == "running"


def test_a_race_waits_until_every_screen_is_ready(dash):
    sitting, one, two = dash
    one.press("Ready")
    sitting.wait(1000)
    assert (one.showing.race.phase, one.showing.race.left, one.showing.race.unready) == ("waiting", 10, ("player2",))
    assert one.kinds == [] and two.kinds == ["ready"]
    assert [racer.tries_left for racer in one.view.race.racers] == [50, 50, 50]
    two.press("Ready", seconds=COUNTDOWN_SECONDS / 2)
    assert one.showing.race.phase == "countdown" and one.kinds == []
    sitting.wait(COUNTDOWN_SECONDS)
    assert one.kinds == two.kinds == ["try"]


def test_one_prompt_serves_every_try_and_whoever_has_not_succeeded_misses(dash):
    sitting, one, two = dash
    running(dash, 0.1)
    first = one.prompt.id
    one.press(0, 0, 0, seconds=0.1)
    assert one.prompt.id == first and one.view.race.racers[0].tries_left == 47
    sitting.wait(9.7)
    assert two.showing.race.phase == "over"
    assert [racer.tries_left for racer in two.view.race.racers] == [47, 50, 0]
    with pytest.raises(NotNow, match="no longer open"):
        sitting.session.answer(one.screen, first, 0)


@pytest.mark.parametrize("how", ["leave", "look_away", "pause"])
def test_the_clock_stands_while_somebody_cannot_race(dash, how):
    sitting, one, two = dash
    running(dash, 4)
    sitting.session.pause(True) if how == "pause" else two.do(how, sitting.now - 1)
    sitting.wait(1000)
    assert one.showing.race.phase == "waiting" and one.kinds == []
    assert one.showing.race.left == pytest.approx(6 if how == "pause" else 7)
    assert sitting.session.away == ["player2"] * (how == "leave")
    sitting.session.pause(False)
    two = sitting.join("player2") if how == "leave" else two
    sitting.wait()
    for sitter in [sitter for sitter in (one, two) if sitter.kinds]:
        sitter.press("Ready", seconds=0)
    sitting.wait(COUNTDOWN_SECONDS + 1)
    assert two.kinds == ["try"] and two.showing.race.left == pytest.approx(5 if how == "pause" else 6)


def test_a_seat_that_is_away_goes_to_the_shared_screen_or_a_bot_and_comes_back(dash):
    sitting, one, two = dash
    shared, session = sitting.join(shared=True), sitting.session
    with pytest.raises(NotNow, match="away"):
        session.give_to_bot("player2")
    two.do("leave")
    assert shared.kinds == [] and session.away == ["player2"]
    session.share(["player2"])
    sitting.wait()
    assert shared.kinds == ["ready"] and session.away == []
    sitting.join("player2").do("leave")
    assert shared.kinds == []
    session.give_to_bot("player2")
    one.press("Ready")
    assert one.kinds == ["question"] and session.seating.stand_ins == ["player2"]
    two = sitting.join("player2")
    one.press("Pass")
    assert two.kinds == ["start"] and session.seating.stand_ins == []


def test_nothing_moves_while_the_game_is_paused_or_nobody_looks():
    sitting = Sitting("pig", "hinted", "hinted")
    sitting.wait(100)
    assert sitting.game.turn == 1
    watcher = sitting.join(seconds=10)
    sitting.session.pause(True)
    seen = watcher.log
    sitting.wait(100)
    assert watcher.log == seen and len(seen) > 3
    sitting.session.pause(False)
    sitting.wait()
    assert watcher.view.result and watcher.log == [entry.text for entry in sitting.game.log()]


def test_the_pace_scales_every_pause():
    times = []
    for pace in (1, 0.5):
        sitting = Sitting("tic-tac-toe", "hinted", "hinted")
        sitting.session.pace = pace
        sitting.join()
        times.append(sitting.now)
    assert times[1] == pytest.approx(times[0] / 2, rel=0.02) and times[0] > 5


def test_a_bot_that_has_an_offer_takes_no_time_and_no_thought(tmp_path, monkeypatch):
    monkeypatch.setattr(Search, "choose", lambda *_: pytest.fail("the time that this takes would tell"))
    written(tmp_path, COUNTER)
    heard, offers = [], []
    for armed in (True, False):
        sitting = Sitting(rulerun.load(tmp_path / "game.yaml", options={"armed": armed}), None, "search")
        person = sitting.join("player1")
        person.press("1", "2")
        heard.append(person.heard)
        offers.append(sum(given.question == "offers" for turn in sitting.game.history for given in turn.inputs))
    assert heard[0] == heard[1] and offers == [2, 0]


def test_each_line_of_the_log_is_worded_once_however_long_the_game(monkeypatch):
    worded, seen_by = [], Line.seen_by
    monkeypatch.setattr(Line, "seen_by", lambda line, seat: worded.append(line) or seen_by(line, seat))
    sitting = Sitting("pig", "hinted", "hinted")
    sitting.join(shared=True)
    assert len(worded) == len(sitting.game.lines) > 50
