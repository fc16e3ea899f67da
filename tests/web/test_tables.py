"""Games over the socket: secrets, races, edits, faults and crashes."""

import json
import random
import threading
from pathlib import Path

import pytest

import rulerun
from rulerun import saves
from rulerun.bots.search import Search
from rulerun.bots.seating import Bots
from rulerun.engine.game import Watcher
from rulerun.engine.seats.visibility import can_see
from rulerun.web import limits
from rulerun.web.view_json import ViewEncoder
from web.visiting import PATIENCE, patched, serving

SEED = 7_531_902_468


@pytest.fixture(autouse=True)
def no_rate_limit(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_RATE", 10**6)


class FirstSight(Watcher):
    """For each card, how many lines the seat had read when it could first see it."""

    def __init__(self, seat):
        self.seat, self.lines, self.seen = seat, 0, {}

    def look(self, game):
        who = game.player(self.seat)
        for card in game.setting.program.world.cards:
            if card.id not in self.seen and game.runtime.state[card.at] and can_see(game.runtime, who, card):
                self.seen[card.id] = self.lines

    def said(self, game, line):
        self.look(game)
        self.lines += line.seen_by(self.seat) is not None

    def answered(self, game, given):
        self.look(game)


def test_a_whole_game_tells_a_seat_nothing_of_other_hands_or_the_deck(host):
    token = host.seeded("jailbreak", None, "hinted", "hinted", seed=SEED, options={"jail_length": 2})
    _, seats = host.table(token)
    red, rng = host.join(seats["red"]), random.Random(1)
    while prompt := red.prompt():
        assert red.answer(rng.randrange(len(prompt["choices"])))["type"] == "accepted"

    # The same game again, from its save, shows when each card came into the seat's sight.
    inputs = [json.loads(line) for line in host.save.read_text().splitlines() if line.startswith('{"input"')]
    sight = FirstSight("red")
    rules = rulerun.load("jailbreak", options={"jail_length": 2})
    game = rules.start(3, SEED, [sight])
    for given in inputs:
        game.answer(given["seat"], given["input"])
    sight.look(game)
    assert list(game.result.winners) == red.view["result"]["winners"] and game.turn > 10
    assert red.log == [entry.text for entry in game.log("red")]
    assert red.view == json.loads(json.dumps(ViewEncoder().view(game.view("red"))))

    cards = [card for card in rules.world.cards if card in rules.world.starts_in]
    assert max(sight.seen.values()) > 100, "some cards must stay secret for long"
    lines, view = 0, {}
    for text in red.heard:
        message = json.loads(text)
        lines += len(message.get("log", ()))
        known = {card for card in cards if sight.seen.get(card.id, 10**9) <= lines}
        titles = {card.title for card in known}
        assert [card.id for card in cards if card not in known and f'"{card.id}"' in text] == []
        assert [card.title for card in cards if card.title not in titles and card.title in text] == []
        assert str(SEED) not in text and "seed" not in text
        assert set(message.get("prompts", ())) <= {"red"}
        view = patched(view, message.get("view", {}))
        hands = [zone for player in view.get("players", ())[1:] for zone in player["zones"] if zone["secret"]]
        decks = [zone for zone in view.get("zones", ()) if zone["id"] == "deck"]
        assert not any(zone["cards"] for zone in decks)
        # Snitch shows a hand to whoever plays it.
        assert not any(zone["cards"] for zone in hands) or any("Red plays Snitch" in line for line in red.log)


def test_a_shared_screen_shows_a_hand_only_while_its_player_looks(host):
    def hands(view):
        return [len(player["zones"][0]["cards"]) for player in view["players"]]

    shared, _ = host.table(host.begin("kuhn-poker", None, None))
    assert hands(shared.view) == [0, 0]
    for seat, seen in (("player2", [0, 1]), (None, [0, 0])):
        shared.send(type="look", seat=seat)
        shared.until(lambda message: message.get("whole"))
        assert hands(shared.view) == seen


def to_a_race(game):
    bots = Bots(dict.fromkeys(game.seats, "hinted"), 1)
    while not any(question.race for question in game.pending.values()):
        game.begin_turn() if game.between_turns else bots.move(game)


def test_the_server_keeps_the_timer(host):
    shared, _ = host.table(host.seeded("jumanji", None, None, options={"timer_seconds": 1}, prepare=to_a_race))
    assert shared.prompt()["kind"] == "ready"
    shared.answer()
    late = shared.until(lambda message: message.get("clock", {}).get("phase") == "running") and shared.prompt()
    assert late["kind"] == "try"
    shared.until(lambda message: any("No rescue" in line for line in shared.log))
    shared.send(type="answer", prompt=late["id"], choice=0)
    assert shared.reply()["code"] == "stale"


def test_an_edit_reaches_the_lobby_but_not_a_running_game(host):
    rule = "rulerun: 1\nname: Mine\nextends: pig\nset: {%s}\n"
    Path("mine.yaml").write_text(rule % "goal: 1")
    listing = host.ask("shelf")
    [key] = [item["key"] for item in listing["offers"] if item["origin"] == "yours"]
    assert key in next(item for item in listing["offers"] if item["key"] == "pig")["house_rules"]
    shared, _ = host.table(host.begin(key, None, None))

    Path("mine.yaml").write_text(rule % "gaol: 500")
    assert host.ask("edition")["edition"] > listing["edition"]
    [fault] = host.ask("preview", game=key)["faults"]
    assert "mine.yaml:4:7" in fault and "did you mean 'goal'?" in fault
    Path("mine.yaml").write_text(rule % "goal: 50")
    assert host.ask("preview", game=key)["options"][0]["value"] == 50

    while shared.prompt():
        shared.answer()
    assert shared.view["result"]["reason"] == "first to 1"


def test_files_of_one_name_are_told_apart(host):
    for file, name in (("a.yaml", "Mine"), ("b.yaml", "Mine"), ("c.yaml", "Other")):
        Path(file).write_text(f"rulerun: 1\nname: {name}\nextends: pig\n")
    titles = [item["title"] for item in host.ask("shelf")["offers"] if item["origin"] == "yours"]
    assert titles == ["Mine (a.yaml)", "Mine (b.yaml)", "Other"]


def test_a_faulty_rule_or_a_slow_bot_stalls_no_other_table(host, monkeypatch):
    thinking, done = threading.Event(), threading.Event()

    def think(search, playouts):
        thinking.set()
        done.wait(PATIENCE)
        return 0

    monkeypatch.setattr(Search, "choose", think)
    Path("loop.yaml").write_text(
        "rulerun: 1\nname: Loop\nextends: pig\ntriggers:\n  t: {before: turn, do: 'while true: who.banked = 0'}\n"
    )
    [key] = [item["key"] for item in host.ask("shelf")["offers"] if item["origin"] == "yours"]
    looping, _ = host.table(host.begin(key, None, None))
    looping.send(type="answer", prompt=looping.prompt()["id"], choice=0)
    host.join(host.begin("tic-tac-toe", "search", None))
    assert thinking.wait(PATIENCE)

    other, _ = host.table(host.begin("tic-tac-toe", None, "hinted"))
    while other.prompt():
        other.answer()
    done.set()
    assert other.view["result"]
    assert "loop.yaml:5:" in looping.until(lambda message: message.get("fault"))["fault"]


def test_every_acknowledged_move_outlives_a_kill(tmp_path):
    def moves(visitor):
        return [line for line in visitor.log if " drops " in line]

    with serving(tmp_path) as host:
        tables = [host.begin("connect-four", None, None) for _ in range(3)]
        screens, seats = zip(*map(host.table, tables), strict=True)
        made = [[] for _ in tables]
        for number in range(9):  # The last move of each table is acknowledged, and nothing after that is read.
            screen = screens[number % 3]
            made[number % 3].append(screen.prompt()["choices"][number % 7]["id"])
            assert screen.answer(number % 7)["type"] == "accepted"
        host.process.kill()
        host.process.wait()
    with serving(tmp_path) as host:
        assert len(host.ask("shelf")["saves"]) == 3
        for slots, tokens in zip(made, seats, strict=True):
            yellow = host.join(tokens["yellow"])
            assert yellow.prompt()["seat"] == "yellow"
            assert [line.split()[-1].rstrip(".") for line in moves(yellow)] == slots
            assert yellow.answer()["type"] == "accepted"


def test_a_link_for_watching_sees_no_secret_and_changes_nothing(host):
    shared, seats = host.table(host.seeded("kuhn-poker", None, None))
    watcher = host.join(shared.table["watching"]["link"].partition("=")[2])
    first = host.join(seats["player1"])
    for message in (
        {"type": "answer", "prompt": first.prompt()["id"], "choice": 0},
        {"type": "undo"},
        {"type": "look"},
    ):
        watcher.send(**message)
        assert watcher.reply()["code"] == "not-yours"
    first.answer()
    watcher.until(lambda _: any("checks" in line for line in watcher.log))
    assert not any(word in "".join(watcher.heard) for word in ("Jack", "Queen", "King", "#table="))


def test_phones_and_stand_ins_outlive_the_server(tmp_path):
    with serving(tmp_path) as host:
        shared, seats = host.table(token := host.begin("pig", None, None, None))
        for seat in ("player2", "player3"):
            host.join(seats[seat]).socket.close()
        shared.until(lambda message: len(message.get("away", ())) == 2)
        shared.send(type="bot", seat="player3")
        shared.until(lambda message: message.get("stand_ins"))
        shared.send(type="rulebook")
        shared.until(lambda message: message["type"] == "rulebook")
    with serving(tmp_path) as host:
        table = host.join(token).table
        assert (table["here"], table["away"], table["stand_ins"]) == (["player1"], ["player2"], ["player3"])
        assert table["pace"] == "instant"


def test_a_phone_that_slept_through_the_end_follows_to_the_next_game(host):
    shared, seats = host.table(host.seeded("kuhn-poker", None, None))
    first, second = host.join(seats["player1"]), host.join(seats["player2"])
    first.answer(1), second.answer(0), second.socket.close()
    shared.until(lambda _: shared.view["result"])
    shared.send(type="again"), shared.send(type="again")
    [token] = {shared.until(lambda message: message["type"] == "moved")["token"] for _ in range(2)}
    assert host.join(token).table["away"] == ["player1", "player2"] and len(saves.listing()) == 2
    moved = json.loads(host.join(seats["player2"]).heard[0])
    assert host.join(moved["token"]).table["here"] == ["player2"]


def test_a_game_at_a_table_cannot_also_be_resumed_in_the_terminal(host):
    host.join(host.seeded("pig", None, None))
    with pytest.raises(saves.SaveError, match="open in another game"):
        saves.resume(host.save)


def test_chosen_seats_hold_for_invitations_and_for_playing_again(host):
    people = [{"name": "Ann", "seat": "noughts"}, {"name": "Bob"}]
    shared, tokens = host.table(host.ask("begin", game="tic-tac-toe", seats=people)["token"])
    phones = {seat: host.join(token) for seat, token in tokens.items()}
    assert [phone.view["seat"] for phone in phones.values()] == list(phones) == ["noughts", "crosses"]
    for seat in ["noughts", "crosses"] * 3 + ["noughts"]:
        while not phones[seat].prompt()["choices"][0].get("space"):
            phones[seat].answer()
        assert phones[seat].answer()["type"] == "accepted"
    shared.until(lambda _: shared.view["result"])
    assert shared.view["result"]["winners"] == ["noughts"]
    shared.send(type="again")
    for seat, phone in phones.items():
        view = host.join(phone.until(lambda message: message["type"] == "moved")["token"]).view
        assert (view["seat"], view["active"], view["result"]) == (seat, "noughts", None)
    assert [[one.name for one in save.seats.values()] for save in saves.listing()] == [["Ann", "Bob"]] * 2


@pytest.mark.parametrize("wishes", [["noughts", "noughts"], ["stars", None], [7, None], [None] * 3, []])
def test_wrong_seats_open_no_table(host, wishes):
    assert host.ask("begin", game="tic-tac-toe", seats=[{"seat": seat} for seat in wishes])["type"] == "refused"
    assert saves.listing() == []
