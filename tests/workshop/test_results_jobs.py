"""The jobs that play a draft, as the page asks for them."""

import json
import os
import re
import subprocess
import sys
from dataclasses import asdict

import pytest
from click.testing import CliRunner

import rulerun
from authoring.filling import Draft
from rulerun import saves
from rulerun.cli.compare import command as compare
from rulerun.web.tables.open_tables import trials_folder
from rulerun.web.workshop.jobs import limits, processes
from rulerun.web.workshop.jobs.page_words import with_titles
from web.visiting import PATIENCE, patched

HEAD = "rulerun: 1\nname: Mine\nextends: pig\n"
GIFT = HEAD + "triggers:\n  gift: {during: turn, may: who, limit: {turn: 1}, label: Take two, do: who.banked += 2}\n"
ENDLESS = {"kind": "odds", "text": HEAD + "set: {goal: 1000}\n", "games": limits.GAMES}
pytestmark = pytest.mark.usefixtures("jobs")


def start(host, **body):
    return host.ask("workshop/start_job", **{"name": "mine.yaml", "text": GIFT, "page": "one", "seed": 1} | body)


def news(host, job, after=0):
    return host.ask("workshop/job_news", job=job, after=after)


def follow(host, job):
    """Every result that came, and how the job ended."""
    results, last = [], {"status": "running", "number": 0}
    while last["status"] == "running":
        last = news(host, job, last["number"])
        results += [last["result"]] if "result" in last else []
    return results, last


def result_of(host, **body):
    results, last = follow(host, start(host, **body)["job"])
    assert (last["status"], last["problem"]) == ("done", "")
    return results[-1]


def test_the_odds_are_those_of_compare_and_have_no_verdict_before_the_end(host, tmp_path):
    *looks, odds = follow(host, start(host, kind="odds", games=300, players=3, seed=7)["job"])[0]
    assert looks and not any({"conclusions", "caveats", "tables"} & set(look) for look in looks)
    assert odds["command"] == "rulerun compare pig --with mine.yaml --players 3 --games 300 --seed 7"
    (tmp_path / "mine.yaml").write_text(GIFT)
    told = json.loads(CliRunner().invoke(compare, [*odds["command"].split()[2:], "--jobs", "1", "--json"]).output)
    for index, side in enumerate((told["base"], told["house_rule"])):
        theirs = [*(side["shares"][f"wins.{seat}"] for seat in side["seats"]), side["turns"]]
        ours = [*(row["sides"][index] for row in odds["wins"]), odds["turns"][index]]
        assert [[one["value"], one["low"], one["high"]] for one in ours] == [
            [one["mean"], *one["interval"]] for one in theirs
        ]
    rules = rulerun.load(tmp_path / "mine.yaml")
    assert odds["conclusions"] == [with_titles(rules, line).replace("--games", "games") for line in told["conclusions"]]
    assert odds["conclusions"][-1].startswith("Always taking “Gift”")
    fact = "Bots take {} (mine.yaml:5) whenever they can, so people may get other results."
    cure = "Give it a 'prefer' that is above 0 only when taking it is wise."
    assert [one["sentence"] for one in told["caveats"]] == [f"{fact.format('triggers.gift')} {cure}"]
    assert odds["caveats"] == [f"{fact.format('“Gift”')} Its form can say when bots should."]
    assert not re.search(r"--\w|triggers\.|'prefer'", " ".join(odds["conclusions"] + odds["caveats"]))


def test_the_entries_that_a_step_brings_are_not_shown_as_rules_at_work(host):
    draft = Draft(HEAD).new_rule("after", "hold").pick("Add a step", "misses their next turn")
    assert "missed_turn" in draft.text
    (rule,) = result_of(host, kind="at_work", text=draft.text)["rules"]
    assert "misses their next turn" in json.dumps(rule)


def test_included_house_rules_play_on_both_sides_and_a_whole_game_plays_alone(host, tmp_path):
    (tmp_path / "short.yaml").write_text("rulerun: 1\nname: Short\nextends: pig\nset: {goal: 20}\n")
    idle = HEAD + "include: [short.yaml]\ntriggers:\n  idle: {after: hold, if: who.banked < 0, do: who.banked = 0}\n"
    odds = result_of(host, kind="odds", games=40, text=idle)
    assert (odds["against"], odds["command"]) == ("Pig with Short", None)
    assert odds["conclusions"] == ["The house rule never acted: all 40 games went just as they did without it."]
    assert "rulerun" not in odds["caveats"][0]
    game = "rulerun: 1\nname: Rush\nplayers: {min: 2, max: 2}\nactions:\n  turn: {takes: {who: player}, do: win(who)}\n"
    odds = result_of(host, kind="odds", games=40, text=game, players=5)
    assert (odds["against"], odds["players"]) == (None, 2)
    assert [[side["value"] for side in row["sides"]] for row in odds["wins"]] == [[1], [0]]
    assert odds["conclusions"][1].startswith("The seats are not even")


def test_a_removed_rule_is_shown_and_played_in_the_game_without_the_draft(host, tmp_path, monkeypatch):
    (tmp_path / "gift.yaml").write_text(GIFT.replace("Mine", "Gift") + "set: {goal: 20}\n")
    text = "rulerun: 1\nname: Mine\nextends: gift.yaml\nremove: [triggers.gift]\n"
    (rule,) = result_of(host, kind="at_work", text=text)["rules"]
    moment, view, banked = rule["moments"][0], {}, []
    for picture in moment["pictures"][:2]:
        view = patched(view, picture["patch"])
        banked.append((picture["title"], view["players"][0]["fields"][0]["value"]))
    assert (rule["without"], rule["line"], banked) == (True, 4, [("Before", 0), ("After", 2)])

    trials_folder().mkdir()
    for number in range(limits.TRIALS):
        (trials_folder() / f"{number}.jsonl").touch()
    trial = result_of(host, kind="trial", text=text, **moment["trial"])
    prompt = host.table(host.ask("resume", table=trial["table"])["token"])[0].prompt()
    assert moment["directions"].endswith("choose “Take two”.") and prompt["seat"] == moment["trial"]["seat"]
    assert (saves.listing(), len(list(trials_folder().iterdir()))) == ([], limits.TRIALS)


def test_a_job_is_replaced_stopped_or_crowded_out_while_a_table_plays_on(host, jobs, monkeypatch):
    monkeypatch.setattr(limits, "RUNNING", 2)
    first, second = (start(host, **ENDLESS)["job"] for _ in range(2))
    assert news(host, first)["status"] == "stopped" and jobs[0].wait(PATIENCE)
    shared, _ = host.table(host.begin("tic-tac-toe", None, None))
    while shared.prompt():
        assert shared.answer()["type"] == "accepted"
    assert news(host, second)["status"] == "running"
    others = [start(host, **ENDLESS, page=page)["job"] for page in ("two", "three")]
    assert "at most 2 run at once" in news(host, second)["problem"] and jobs[1].wait(PATIENCE)
    host.ask("workshop/stop_job", page="two", kind="odds")
    assert jobs[2].wait(PATIENCE) and [news(host, job)["status"] for job in others] == ["stopped", "running"]
    jobs[3].kill()
    assert "ended from outside" in follow(host, others[1])[1]["problem"]


@pytest.mark.parametrize(("limit", "words"), [("ODDS_SECONDS", "which is the most"), ("UNATTENDED_SECONDS", "away")])
def test_a_job_ends_when_its_time_is_up_or_its_page_has_gone(host, jobs, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 0)
    job = start(host, **ENDLESS)["job"]
    assert jobs[0].wait(PATIENCE) and words in news(host, job)["problem"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has classes of priority")
def test_a_job_has_low_priority_and_ends_with_its_server(monkeypatch):
    monkeypatch.setattr(limits, "NICENESS", 5)
    rules = {"roots": ["a.yaml"], "files": {"a.yaml": ""}, "links": {}, "options": {}}
    pool = processes.Jobs()
    job = pool.start("one", {"kind": "playtest", "bundle": rules, "settings": {}}, PATIENCE)
    assert os.getpriority(os.PRIO_PROCESS, job.process.pid) == min(19, os.getpriority(os.PRIO_PROCESS, 0) + 5)
    pool.close()
    assert (job.status, job.process.returncode) == ("stopped", -9)


def test_a_worker_leaves_when_its_server_dies_and_runs_no_module_of_the_served_folder(tmp_path, monkeypatch):
    (tmp_path / "json.py").write_text("raise SystemExit(7)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    bundle, settings = asdict(rulerun.load("pig").document.bundle), {"games": 10**9, "seed": 1}
    with processes._spawn() as worker:
        try:
            worker.stdin.write(json.dumps({"kind": "odds", "bundle": bundle, "settings": settings}).encode() + b"\n")
            worker.stdin.flush()
            assert json.loads(worker.stdout.readline())["result"]["games"] >= 1
            worker.communicate(timeout=PATIENCE)  # This closes its input, as the end of the server does.
        except subprocess.TimeoutExpired:
            worker.kill()
    assert worker.returncode == 1


def test_bad_requests_start_nothing(host, jobs):
    table = host.begin("pig", None, None)
    trial = {"kind": "trial", "bot": "hinted", "turn": 1, "answers": 0, "seat": "red"}
    refusals = [
        (start(host, kind="playtest", token=table), "bad-token"),
        (host.ask("workshop/job_news", job="any", token=""), "bad-token"),
        (start(host, kind="requests"), "malformed"),
        (start(host, kind="odds", games=limits.GAMES + 1), "malformed"),
        (start(host, kind="at_work", players=0), "malformed"),
        (start(host, **trial | {"bot": "search:1000000"}), "malformed"),
        (start(host, **trial | {"turn": 10**6}), "malformed"),
        (start(host, kind="playtest", page="x" * 65), "too-large"),
        (start(host, kind="playtest", text=GIFT.replace("banked", "bunked")), "has-faults"),
    ]
    assert [reply.get("code") for reply, _ in refusals] == [code for _, code in refusals]
    assert (jobs, news(host, "né")["status"], host.fetch("GET", "/sheet/any/index.html")[0]) == ([], "stopped", 404)
