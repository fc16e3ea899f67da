"""Who may do what, and how the server says no."""

import json
import socket
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from rulerun.web import limits
from rulerun.web.addresses import Address, likeliest
from rulerun.web.server import _listen
from web.visiting import PATIENCE


def test_the_page_needs_no_token_and_holds_no_game(host):
    before = host.fetch("GET", "/")
    host.begin("kuhn-poker", None, None)
    status, headers, text = host.fetch("GET", "/")
    assert (status, text) == (200, before[2]) and host.token not in text
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "script-src 'self';" in policy and "unsafe" not in policy


@pytest.mark.parametrize(
    "name",
    ["edition", "shelf", "preview", "rulebook", "begin", "resume", "saves", "remove", "replay", "replay-rulebook"],
)
def test_only_the_host_may_ask(host, name):
    shared = host.begin("pig", None, None)
    for token in ("", "é", host.token[:-1], shared, *host.table(shared)[1].values()):
        assert host.ask(name, token, game="pig")["code"] == "bad-token"


def test_a_seat_cannot_be_guessed_from_another(host):
    _, seats = host.table(host.begin("kuhn-poker", None, None))
    table, _, signature = seats["player1"].split(".")
    for token in (f"{table}.1.{signature}", f"{table}.all.{signature}", f"{table}.0.", host.token, ""):
        assert host.join(token).greeting["code"] == "bad-token"


def test_other_hosts_and_origins_are_turned_away(host):
    assert host.fetch("GET", "/", Host="rebound.example")[0] == 403
    bearer = f"Bearer {host.token}"
    assert host.fetch("POST", "/api/shelf", "{}", Authorization=bearer, Origin="http://other.example")[0] == 403
    assert host.fetch("POST", "/api/shelf", "{}", Authorization=bearer, Origin=host.url)[0] == 200
    with pytest.raises(InvalidStatus):
        host.socket(origin="http://other.example")


def test_which_names_a_server_answers_to():
    private, open_to_all = Address("127.0.0.1", 80), Address("0.0.0.0", 80)
    names = ["localhost:80", "[::1]:80", "192.168.1.5:80", "other.example", "a@localhost", "localhost:x", ""]
    assert [name for name in names if private.answers_to(name)] == names[:2]
    assert [name for name in names if open_to_all.answers_to(name)] == names[:3]
    assert private.phone_url is None
    assert likeliest(["127.0.0.1", "172.17.0.1", "192.168.1.5", "169.254.0.9"]) == "192.168.1.5"


def test_no_request_can_name_a_file(host, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "private.yaml"
    outside.write_text("rulerun: 1\nname: Private\nextends: pig\n")
    Path("mine.yaml").write_text("rulerun: 1\nname: Mine\nextends: pig\n")
    for name in (str(outside), f"../{outside.parent.name}/private.yaml", "mine.yaml"):
        assert host.ask("preview", game=name)["code"] == "not-offered"
        assert host.ask("preview", game="pig", house_rules=[name])["code"] == "not-offered"
        assert host.ask("resume", table=name)["code"] == host.ask("remove", table=name)["code"] == "no-such-table"
    for path in ("/static/../app.py", "/static/..%2Fapp.py", "/static/board/../../app.py", "/mine.yaml", "/static/"):
        assert host.fetch("GET", path)[0] == 404


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("{", "malformed"),
        ("[]", "malformed"),
        ("[" * 5000, "malformed"),
        (" " * (limits.REQUEST_BYTES + 1), "too-large"),
        ({"game": 1}, "malformed"),
        ({"game": "pig", "seats": [1, 2]}, "malformed"),
        ({"game": "pig", "seats": [{}]}, "not-possible"),
        ({"game": "pig", "seats": [{}, {"bot": "clever"}]}, "not-possible"),
        ({"game": "pig", "seats": [{}, {}], "options": {"goal": 0}}, "not-possible"),
        ({"game": "pig", "seats": [{}, {}], "options": {"goal": [1]}}, "malformed"),
        ({"game": "pig", "seats": [{"name": "x" * 25}, {}]}, "too-large"),
        ({"game": "pig", "seats": [{"name": "Ann"}, {"name": "ann"}]}, "same-name"),
    ],
    ids=lambda value: str(value)[:60],
)
def test_a_bad_request_begins_no_game(host, body, code):
    text = body if isinstance(body, str) else json.dumps(body)
    status, _, reply = host.fetch("POST", "/api/begin", text, Authorization=f"Bearer {host.token}")
    assert status in (400, 413) and json.loads(reply)["code"] == code
    assert host.ask("shelf")["saves"] == []


def test_a_stale_doubled_or_malformed_message_changes_nothing(host):
    _, seats = host.table(host.seeded("tic-tac-toe", None, None))
    crosses, noughts = host.join(seats["crosses"]), host.join(seats["noughts"])
    first = crosses.prompt()["id"]
    assert crosses.answer(4)["type"] == "accepted"
    open_now = noughts.prompt()["id"]
    saved = host.save.read_bytes()
    for visitor, message, code in [
        (crosses, {"type": "answer", "prompt": first, "choice": 4}, "stale"),
        (crosses, {"type": "answer", "prompt": open_now, "choice": 0}, "stale"),
        (noughts, {"type": "answer", "prompt": open_now, "choice": 8}, "no-such-choice"),
        (noughts, {"type": "answer", "prompt": open_now, "choice": -1}, "no-such-choice"),
        (noughts, {"type": "answer", "prompt": open_now, "choice": True}, "malformed"),
        (noughts, {"type": "answer"}, "malformed"),
        (noughts, {"type": "dance"}, "malformed"),
        (noughts, {"type": "look", "seat": "crosses"}, "not-yours"),
        (noughts, {"type": "sit", "seats": ["crosses"]}, "not-yours"),
        (noughts, "{", "malformed"),
        (noughts, b"\xff", "malformed"),
        (noughts, " " * (limits.MESSAGE_BYTES + 1), "too-large"),
    ]:
        visitor.socket.send(json.dumps(message) if isinstance(message, dict) else message)
        refusal = visitor.reply()
        assert (refusal["code"], bool(refusal["message"])) == (code, True)
    assert host.save.read_bytes() == saved
    assert noughts.answer()["type"] == "accepted"


def test_a_shared_screen_cannot_look_at_a_bot_or_a_phone(host):
    shared, seats = host.table(host.begin("zombies", None, None, "hinted"))
    host.join(seats["blue"])
    for seat in ("blue", "green"):
        shared.send(type="look", seat=seat)
        assert shared.reply()["code"] == "not-yours"


def test_a_flood_is_refused_and_a_huge_message_closes_the_socket(host, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_RATE", 0)
    shared = host.join(host.begin("pig", None, None))
    for _ in range(limits.MESSAGE_BURST + 1):
        shared.send(type="dance")
    assert [shared.reply()["code"] for _ in range(limits.MESSAGE_BURST + 1)].count("too-fast") == 1
    shared.socket.send(" " * (limits.SOCKET_BYTES + 1))
    with pytest.raises(ConnectionClosed):
        shared.reply()


def test_requests_tables_and_screens_are_limited(host, monkeypatch):
    for name, most in {"TABLES": 2, "SCREENS_AT_A_TABLE": 1, "REQUEST_RATE": 0, "REQUEST_BURST": 3}.items():
        monkeypatch.setattr(limits, name, most)
    replies = [host.ask("begin", game="pig", seats=[{}, {}]) for _ in range(4)]
    assert [reply.get("code") for reply in replies] == [None, None, "full", "too-fast"]
    assert [host.join(replies[0]["token"]).greeting.get("code") for _ in range(2)] == [None, "full"]


def test_a_name_keeps_its_joiners_and_loses_its_control_codes(host):
    names = ["بازی\u200cها 🏴\u200d☠\ufe0f\U0001fa77", "B\u202e\x1bb"]
    shared, _ = host.table(host.ask("begin", game="pig", seats=[{"name": name} for name in names])["token"])
    heard = json.dumps([json.loads(message) for message in shared.heard], ensure_ascii=False)
    assert f'"{names[0]}"' in heard and '"B??b"' in heard


@pytest.mark.parametrize("sent", [b"", b"GET / HT", b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\nGET /"])
def test_a_connection_with_no_whole_request_is_closed_and_a_page_is_not(host, monkeypatch, sent):
    token = host.begin("pig", None, None)
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 1)
    shared, _ = host.table(token)
    name, port = host.address.split(":")
    with socket.create_connection((name, port), timeout=PATIENCE) as idle, idle.makefile("rb") as replies:
        idle.sendall(sent)
        assert replies.read().count(b"200 OK") == sent.count(b"Host")
    assert shared.answer()["type"] == "accepted"


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_all_ipv6_addresses_take_in_ipv4_which_the_links_for_phones_use():
    with _listen("::", 0) as listener, socket.create_connection(("127.0.0.1", listener.getsockname()[1])) as phone:
        accepted, address = listener.accept()
        accepted.close()
        assert address[1] == phone.getsockname()[1]
