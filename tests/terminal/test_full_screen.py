"""Games on the full screen, played through a pseudo-terminal."""

import json
import os
import re
import sys
import time
from pathlib import Path

import pytest

from rulerun import saves

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")

NOUGHTS = str(Path(__file__).parents[2] / "examples" / "games" / "tic-tac-toe.yaml")
SECRETS = str(Path(__file__).parents[1] / "session" / "secrets.yaml")
PARLOUR = str(Path(__file__).parents[1] / "questions" / "parlour.yaml")
UP, DOWN, RIGHT, LEFT, ENTER, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b"
FASTEST = "+++++"
SHOUT = """
rulerun: 1
name: Shout
players: {min: 2, max: 3}
options: {limit: {default: 30}}
actions:
  turn:
    about: Shout, and then choose.
    takes: {who: player}
    do: |
      let quick = race racer in players:
        asking "Shout!"
        seconds limit
        try true
      say "Order: {quick}."
      who chooses:
        asking "And now?"
        "Win":
          win(who, "chosen")
        "Lose":
          lose(players, "chosen")
"""


class Terminal:
    def __init__(self, *arguments, **environment):
        self.screen, self.raw = pyte.Screen(80, 24), b""
        self.stream = pyte.ByteStream(self.screen)
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        environment = {**inherited, "TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", **environment}
        command = ["-m", "rulerun", *map(str, arguments)]
        self.child = pexpect.spawn(sys.executable, command, env=environment, dimensions=(24, 80))
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self, seconds=0.05):
        """Reads until the screen has been still for this long. Gives False once the program has ended."""
        end = time.monotonic() + 0.3 + seconds
        try:
            while time.monotonic() < end:
                data = self.child.read_nonblocking(65536, seconds)
                self.raw += data
                self.stream.feed(data)
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            return False
        return True

    def wait(self, pattern, pressing=""):
        """Keys that come too soon after a pause are dropped on purpose, so `pressing` is repeated as a person would."""
        end, due = time.monotonic() + 60, 0
        while not (found := re.search(pattern, self.text)):
            if pressing and time.monotonic() > due:
                self.child.send(pressing)
                due = time.monotonic() + 2
            alive = self.read()
            assert (alive or re.search(pattern, self.text)) and time.monotonic() < end, f"no {pattern!r}:\n{self.text}"
        return found[0]

    def ask(self, pattern):
        found = self.wait(pattern)
        self.read(0.35)
        return found

    def finish(self):
        end = time.monotonic() + 60
        while self.read():
            assert time.monotonic() < end, self.text
        self.child.close()
        assert b"Traceback" not in self.raw
        assert self.raw.count(b"\x1b[?1049h") == self.raw.count(b"\x1b[?1049l")
        return self.child.exitstatus


@pytest.fixture
def start():
    started = []

    def start(*arguments, **environment):
        started.append(Terminal(*arguments, **environment))
        return started[-1]

    yield start
    for terminal in started:
        terminal.child.close(force=True)


def test_a_person_plays_a_whole_game_with_races(start):
    game = start("play", "jumanji", "--seed", 3)
    game.wait("Who is playing")
    game.child.send(DOWN + "Ann" + ENTER)
    game.ask("Ann, it is your turn")
    game.child.send(FASTEST)
    timers, end = 0, time.monotonic() + 240
    while (seen := game.wait(r"your turn|Ready\?|GO! █|Whose path|game is over")) != "game is over":
        assert time.monotonic() < end, game.text
        timers += seen.startswith("GO")
        game.child.send(" " * 8 if seen.startswith("GO") else ENTER)
        game.read()
    game.wait("rulerun replay", pressing=ENTER)
    assert game.finish() == 0
    recording = saves.recording(saves.listing()[0].path)
    assert recording.result and timers
    assert any(entry.text.startswith("Rescued by Ann") for entry in recording.log())


def test_the_form_chooses_seats_and_who_starts(start):
    game = start("play", "jumanji")
    game.wait("Who is playing")
    game.child.send("3" + DOWN + "Ann" + DOWN + "Bob" + DOWN * 2 + LEFT)
    game.wait("Playing order: Blue, Ann, Bob")
    game.child.send(UP * 4 + LEFT)
    game.wait(r"Playing order: Ann, Bob\.")
    game.child.send(DOWN * 3 + RIGHT + DOWN + RIGHT)  # Green is Bob's, so he gets red until Ann moves on.
    game.wait(r"Bob plays as +◀ +Red")
    game.child.send(RIGHT)
    game.wait(r"Bob plays as +◀ +Green")
    game.child.send(DOWN + RIGHT * 2)
    game.wait(r"(?s)Ann plays as +◀ +Blue.*Bob plays as +◀ +Yellow.*Playing order: Bob, Ann\.")
    game.child.send(ENTER)
    game.ask("Bob, it is your turn")
    header = json.loads(saves.listing()[0].path.read_text().splitlines()[0])
    assert header["order"] == ["yellow", "blue"]
    assert header["seats"] == {"yellow": {"name": "Bob", "bot": None}, "blue": {"name": "Ann", "bot": None}}


def test_the_form_starts_no_game_without_a_seat_that_the_rules_name(start, tmp_path):
    (tmp_path / "shout.yaml").write_text(SHOUT.replace("win(who", "win(player2"))
    game = start("play", tmp_path / "shout.yaml")
    game.wait("Who is playing")
    game.child.send(UP + RIGHT + ENTER)
    game.ask("somebody must take the seat 'player2'")
    assert not saves.listing()
    game.child.send(LEFT + UP + LEFT + ENTER)
    game.ask("your turn")
    assert list(saves.listing()[0].seats) == ["player3", "player2"]


def test_each_person_races_with_a_key_and_hammering_answers_nothing(start, tmp_path):
    (tmp_path / "shout.yaml").write_text(SHOUT)
    game = start("play", tmp_path / "shout.yaml", "--players", 2)
    game.ask("your turn")
    game.wait("GO! █", pressing=ENTER)
    game.child.send("ka" + "ak2\r" * 5)
    game.ask(r"And now\?")
    assert "Order: Player 2 and Player 1." in game.text
    game.child.send("1")
    game.wait("Player 1 wins")


def test_a_bot_tries_by_itself_and_the_timer_runs_out_on_a_person(start, tmp_path):
    (tmp_path / "shout.yaml").write_text(SHOUT)
    game = start("play", tmp_path / "shout.yaml", "--bots", 1, "--set", "limit=1")
    game.ask("your turn")
    game.wait("Hit SPACE at GO", pressing=ENTER)
    game.wait("space ready")
    game.wait("GO! █", pressing=" ")
    game.wait(r"Order: Player 2\.")
    assert b"missed" in game.raw


def test_enter_walks_on_and_one_key_ends_a_jailbreak_turn(start):
    game = start("play", "jailbreak", "--bots", 1, "--seed", 2, "--set", "interruptions=false")
    game.ask("your turn")
    game.child.send(FASTEST + ENTER)
    game.wait(r"Heading for\s+Entrance|Heading\s+for.*\n.*Entrance", pressing="")
    game.read(0.35)
    game.child.send("g")
    game.wait("Where to")
    game.child.send(LEFT * 3 + ENTER)
    game.ask("Where does")
    game.child.send(ENTER)
    game.ask("Which zombie")
    game.child.send("e")
    game.ask(r"Turn 3.*(\n.*)+your turn")
    inputs = [
        line for line in saves.listing()[0].path.read_text().splitlines() if '"input"' in line and '"red"' in line
    ]
    assert ["pass" in line for line in inputs] == [False, True, True]


def test_bots_alone_play_to_the_end_and_leave(start):
    game = start("play", NOUGHTS, "--bots", "all", NO_COLOR="1")
    assert game.finish() == 0
    assert saves.listing()[0].finished and b"\x1b[?1049h" in game.raw
    codes = {code for codes in re.findall(rb"\x1b\[([0-9;]*)m", game.raw) for code in codes.split(b";")}
    assert codes <= {b"", b"0", b"1", b"4", b"7"}


def test_arrows_pages_undo_resize_and_ctrl_c(start):
    game = start("play", NOUGHTS, "--players", 2)
    game.ask("Which square")
    game.child.send(UP + LEFT + ENTER)
    game.ask("Noughts: Which square")
    assert "3 │ X │" in game.text
    for key, shown in [("?", "Undo the last choice"), ("r", "Rulebook"), ("l", " Log"), ("s", "This space")]:
        game.child.send(key)
        game.wait(shown)
        game.child.send(ESCAPE)
        game.wait("Noughts: Which square")
    game.child.send("u")
    game.wait("Crosses: Which square")
    game.child.send(RIGHT + ENTER)
    game.ask("Noughts: Which square")
    game.screen.resize(14, 44)
    game.child.setwinsize(14, 44)
    game.wait(r"q quit \n")
    game.child.send("\x03")
    assert game.finish() == 0 and b"rulerun resume" in game.raw

    resumed = start("resume")
    resumed.wait(r"2 │ • . • . X │")
    resumed.child.send("q")
    assert resumed.finish() == 0

    replay = start("replay", saves.listing()[0].path)
    replay.wait("Crosses marks c2")
    assert "marks a3" not in replay.text
    replay.child.send("q")
    assert replay.finish() == 0


def test_hands_are_covered_and_a_private_question_goes_round_everybody(start):
    game = start("play", SECRETS, "--players", 3)
    game.ask("Pass the keyboard to North")
    assert "Feather" not in game.text
    game.child.send(FASTEST + ENTER)
    game.ask(r"What now\?")
    assert "Feather" in game.text
    game.child.send("1")
    game.ask("Pass the keyboard to East")
    assert "Feather" not in game.text
    game.child.send(ENTER)
    game.wait("Nothing for you")
    game.child.send(ENTER)
    game.ask("Pass the keyboard to South")
    assert b"Whistle" not in game.raw
    game.child.send(ENTER)
    game.ask("Play Whistle")
    game.child.send("0")
    game.ask("Pass the keyboard to East")
    assert "Whistle" not in game.text
    game.child.send(ENTER)
    game.ask(r"East: What now\?")
    game.child.send("3")
    assert game.finish() == 1
    assert b"divide-by-zero" in game.raw and b"rulerun resume" in game.raw


def test_two_people_tick_and_type_in_secret_on_one_screen(start):
    game = start("play", PARLOUR, "--players", 2, "--seed", 1)
    game.ask("Pass the keyboard to Red")
    game.child.send(FASTEST + ENTER)
    game.ask("Red: Pass two cards")
    game.child.send(" " + ENTER)
    game.wait("Tick 1 more")
    game.child.send("3" + ENTER)
    game.ask("Pass the keyboard to Green")
    assert "Plum" not in game.text and "Pear" not in game.text and re.search("✓1 Red.*\n.*…2 Green", game.text)
    for keys, then in [
        (ENTER, "Green: Pass two cards"),
        ("12" + ENTER, "Green: What do you bid"),
        ("12345" + ENTER, "Pass the keyboard to Red"),
        (ENTER, "Red: What do you bid"),
    ]:
        game.child.send(keys)
        game.ask(then)
    assert "12345" not in game.text
    game.child.send("7" + ENTER)
    game.wait("Green bids 12345")


def test_a_cell_is_typed_though_its_letter_is_a_command(start):
    game = start("play", Path(NOUGHTS).with_name("hex.yaml"), "--players", 2)
    game.ask("Red: Where")
    game.child.send("c10" + ENTER)
    game.ask("Blue: Where")
    game.child.send("c10" + ENTER)
    game.wait("cannot be picked")
    game.child.send("h2" + ENTER)
    game.ask("Red: Where")
    game.child.send("L")
    game.wait(r"(?s) Log.*stone on c10.*stone on h2")
