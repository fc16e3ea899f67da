"""Who may use the workshop, what a draft may read, how much may be sent, and what becomes of a check that overruns."""

import os
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from rulerun.web import limits
from rulerun.web.catalogue import Catalogue
from rulerun.web.limits import Refused
from rulerun.web.workshop.worker import Worker
from web.pages import play_until
from web.visiting import serving

HEAD = "rulerun: 1\nname: Mine\nextends: pig\n"


def test_only_the_host_may_use_it(host):
    shared = host.begin("pig", None, None)
    names = re.findall(r"\w+", host.ask("workshop/none")["message"].partition(" are ")[2])
    assert {"check", "save", "open"} < set(names)
    for token in ("", shared, host.table(shared)[1].popitem()[1]):
        assert {host.ask(f"workshop/{name}", token)["code"] for name in names} == {"bad-token"}
    elsewhere = {"Authorization": f"Bearer {host.token}", "Origin": "http://example.com"}
    assert host.fetch("POST", "/api/workshop/folder", "{}", **elsewhere)[0] == 403


def test_sizes_and_rates_are_limited_as_the_manual_says(host, monkeypatch):
    monkeypatch.setattr(limits, "WORKSHOP_RATE", 0)
    monkeypatch.setattr(limits, "WORKSHOP_BURST", 5)
    longest = (HEAD + "#").ljust(limits.DRAFT_CHARACTERS, "é")
    replies = [
        host.ask("workshop/save", title="a", text=longest),
        host.ask("workshop/save", title="b", text=longest + "é"),
        host.ask("workshop/check", name="b.yaml", text=longest + "é"),
        host.ask("workshop/folder", padding="x" * limits.WORKSHOP_BYTES),
        host.ask("workshop/check", name="b.yaml", text=7),
        host.ask("workshop/folder"),
    ]
    assert [reply.get("code") for reply in replies] == [None, *["too-large"] * 3, "malformed", "too-fast"]
    assert "edition" in host.ask("edition")
    monkeypatch.undo()
    manual = (Path(__file__).parents[2] / "docs/workshop.md").read_text(encoding="utf-8")
    stated = [limits.DRAFT_CHARACTERS, limits.WORKSHOP_BYTES, limits.WORKSHOP_RATE, limits.WORKSHOP_BURST]
    stated += [limits.CHECK_SECONDS, limits.WAITING_CHECKS, limits.FILE_NAME_BYTES]
    assert [number for number in stated if not re.search(rf" {number:,}\b", manual)] == []


def test_a_draft_reads_only_what_the_lobby_would(host, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    for path in (outside / "private.yaml", tmp_path / "settings.yaml"):
        path.write_text("password_swordfish: [\n")
    (tmp_path / "sub").symlink_to(outside)
    (outside / "base.yaml").write_text(HEAD.replace("Mine", "Base"))
    away = f"../{outside.name}"

    def faults(text):
        return [fault["message"] for fault in host.ask("workshop/check", name="a.yaml", text=text)["faults"]]

    hidden = [f"{away}/private.yaml", f"{away}/privat.yaml", f"{away}\\private.yaml", f"{outside}/private.yaml"]
    for path in [*hidden, "sub/private.yaml", "settings.yaml", f"{away}/base.yaml"]:
        for text in (f"{HEAD}include: {path}\n", HEAD.replace("pig", path), f"rulerun: 1\npart_of: {path}\n"):
            assert "that the lobby offers" in (found := faults(text))[0] and "swordfish" not in str(found), text
            assert host.ask("workshop/save", name="a.yaml", text=text)["code"] == "not-offered"
    # The host's own file leads there, so the lobby reads it already.
    (tmp_path / "own.yaml").write_text(f"rulerun: 1\nname: Own\nextends: {away}/base.yaml\n")
    assert faults(HEAD.replace("pig", "own.yaml")) == faults(HEAD.replace("pig", f"{away}/base.yaml")) == []


def test_offsets_count_as_the_page_does_with_emoji_and_any_line_ends(host):
    for line_end in ("\n", "\r\n"):
        text = f"{HEAD}about: 🎲🎲\ntriggers:\n  a:\n    after: hold\n    do: |\n"
        text = (text + '      say "🎲 {who.banked} {who.bankd}"\n').replace("\n", line_end)
        units = text.encode("utf-16-le")

        def words(found, units=units):
            return units[2 * found["start"] : 2 * found["end"]].decode("utf-16-le")

        checked = host.ask("workshop/check", name="a.yaml", text=text)
        assert [words(fault) for fault in checked["faults"]] == ["bankd"] and not checked["sound"]
        assert "banked" in map(words, checked["colours"])
        offset = units.index("banked".encode("utf-16-le")) // 2 + 3
        assert words(host.ask("workshop/hover", name="a.yaml", text=text, offset=offset)["hover"]) == "banked"
        completions = host.ask("workshop/complete", name="a.yaml", text=text, offset=offset)["completions"]
        assert [one["start"] for one in completions if one["label"] == "banked"] == [offset - 3]


def test_a_change_starts_from_the_files_that_have_the_rule(host):
    def start(path, *house_rules):
        return host.ask("workshop/new", game="jumanji", house_rules=house_rules, change=path)

    assert start("dice.rescue", "doubles", "no-exact-count")["text"].endswith("extends: jumanji\n")
    assert start("triggers.note_doubles", "doubles", "no-exact-count")["text"].endswith("include: [doubles]\n")
    key = host.ask("workshop/save", title="Own", text=host.ask("workshop/copy", key="doubles")["text"])["key"]
    assert start("triggers.note_doubles", key) == {"file": "own.yaml", "game": "jumanji"}
    table = host.ask("begin", game="jumanji", house_rules=[key], seats=[{}, {}])["token"].partition(".")[0]
    assert host.ask("workshop/new", table=table, change="dice.number")["file"] == "own.yaml"


def test_a_copy_of_any_example_differs_only_in_its_name(host, tmp_path):
    examples = [item for item in Catalogue(tmp_path).items().values() if not item.playable]
    assert len(examples) > 20
    for item in examples:
        lines = zip(
            host.ask("workshop/copy", key=item.key)["text"].split("\n"), item.path.read_text().split("\n"), strict=True
        )
        [new] = [new for new, old in lines if new != old]
        assert f"{item.title} (my copy)" in new


def test_a_call_that_overruns_is_killed_and_the_next_has_a_new_process(monkeypatch):
    monkeypatch.setattr(limits, "WAITING_CHECKS", 1)
    worker = Worker()
    try:
        first = worker.call(os.getpid)
        with monkeypatch.context() as patch, ThreadPoolExecutor() as threads:
            patch.setattr(limits, "CHECK_SECONDS", 0.5)
            calls = [threads.submit(worker.call, time.sleep, 600) for _ in range(2)]
            assert sorted(call.exception().code for call in calls) == ["too-fast", "too-slow"]
        assert not psutil.pid_exists(first)
        with pytest.raises(Refused, match="fault of its own"):
            worker.call(int, "x")
        second = worker.call(os.getpid)
    finally:
        worker.close()
    assert second != first and not psutil.pid_exists(second)


def test_a_stuck_check_stalls_no_table_and_the_worker_ends_with_a_killed_server(tmp_path):
    (tmp_path / "yaml.py").write_text("raise SystemExit")  # It must import nothing from the served folder.
    with serving(tmp_path, [sys.executable, "-P", "-m", "rulerun"]) as host, ThreadPoolExecutor() as threads:
        assert host.ask("workshop/check", name="a.yaml", text=HEAD)["sound"]
        shared, _ = host.table(host.begin("pig", None, None))
        [worker] = psutil.Process(host.process.pid).children()
        worker.suspend()
        try:
            waiting = threads.submit(host.ask, "workshop/check", name="a.yaml", text=HEAD)
            assert shared.answer()["type"] == "accepted" and not waiting.done()
        finally:
            host.process.kill()
            worker.resume()

    def has_ended():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    play_until(has_ended, lambda: None)
