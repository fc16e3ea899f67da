"""A save is only data: whatever is in it gives a game or a message with its line, and never steers a terminal."""

import copy
import json
import random
import re

import pytest

from rulerun import RuleFault
from rulerun.saves import SaveError, begin, limits, listing, recording, resume, save_reader, saves_folder
from suite.driving import play, rules_of, seats_for

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e\ud800-\udfff]")


@pytest.fixture
def records(start):
    autosaved = start()
    play(autosaved.game, 3).undo()
    play(autosaved.game, 99)
    return [json.loads(line) for line in autosaved.path.read_text().splitlines()]


def written(records):
    path = saves_folder() / "stranger.jsonl"
    path.write_text("".join((one if isinstance(one, str) else json.dumps(one)) + "\n" for one in records))
    return path


def refusal(records):
    path = written(records)
    data, messages = path.read_bytes(), set()
    for read in (resume, recording, resume):  # The second resume shows that the first let go of its lock.
        with pytest.raises(SaveError) as caught:
            read(path)
        messages.add(str(caught.value))
    assert path.read_bytes() == data
    (message,) = messages
    return message.removeprefix(str(path))


@pytest.mark.parametrize(
    ("key", "change", "message"),
    [
        ("rulerun_save", {"rulerun_save": 2, "seats": 0}, "needs a newer rulerun"),
        ("rulerun_save", {"seed": "7"}, "'seed' must be a whole number"),
        ("rulerun_save", {"seats": {"north": {"name": "A"}}}, "is for 2 to 3 players, not 1"),
        ("rulerun_save", {"seats": {"north": {"name": "A"}, "up": {"name": "B"}}}, "the seats must be north, east"),
        ("rulerun_save", {"rules": {"roots": ["mine.yaml"]}}, "the saved rules lack the file 'mine.yaml'"),
        ("rulerun_save", {"rules": {"roots": ["a"], "files": {"a": "rulerun: 2"}}}, "newer rulerun"),
        ("rulerun_save", {"rules": {"roots": ["a"], "files": {"a": "rulerun: 1\nname: A\nextends: jumanji"}}}, "lack"),
        ("turn", {"turn": 5}, "turn 0 must come next"),
        ("turn", {"position": -1}, "'position' must be from 0"),
        ("turn", {"state": {"player north/coins": "9"}}, "'player north/coins' must be a whole number"),
        ("turn", {"state": {"player north/coins": True}}, "must be a whole number"),
        ("turn", {"state": {"player north/coins": 10**30}}, "too large"),
        ("turn", {"state": {"player north/gems": 1}}, "no state called 'player north/gems'"),
        ("turn", {"state": {"player north/last_sale": "east"}}, "must be a card"),
        ("turn", {"state": {"zone deck/(holds)": []}}, "two accounts"),
        ("turn", {"state": {"card silk#1/(zone)": "sold"}}, "two accounts of the card 'silk#1'"),
        ("turn", {"state": {"zone sold/(holds)": ["silk#1"]}}, "two accounts of the card 'silk#1'"),
        ("turn", {"state": {"zone sold/(holds)": ["silk#1", "silk#1"]}}, "two accounts of the zone 'sold'"),
        ("turn", {"state": {"zone sold/(holds)": [["silk#1"]]}}, "holds something that must be text"),
        ("turn", {"state": {"zone deck/(holds)": [None]}}, "cannot hold null"),
        ("turn", {"state": {"die d6/(showing)": [7]}}, "a face that it does not have"),
        ("turn", {"state": {"game/(active)": "south"}}, "somebody who is not playing"),
        ("input", {"seat": "south"}, "no seat 'south'"),
        ("chance", {"outcome": {}}, "'outcome' must be"),
        ("line", {"kind": "shout"}, "'kind' must be one of"),
        ("undo", {"undo": 50}, "'undo' must be from 0"),
        ("undo", {"inputs": 50}, "'inputs' must be from 0"),
        ("result", {"result": {"winners": [], "reason": "", "scores": {}}}, "one for each seat"),
    ],
)
def test_damage_is_reported_with_its_line(records, key, change, message):
    index = next(index for index, record in enumerate(records) if key in record)
    records[index].update(change)
    said = refusal(records)
    assert said.startswith(f":{index + 1}: error[") and message in said


@pytest.mark.parametrize(
    "line",
    ['{"input": ', "[]", "{}", "[" * 100_000, '{"line":' + "[" * 200 + "]" * 200 + "}", '{"turn":' + "9" * 5000 + "}"],
    ids=["cut", "list", "empty", "very deep", "deep", "huge number"],
)
def test_a_bad_line_in_the_middle_is_not_taken_for_a_torn_end(records, line):
    assert refusal([*records[:4], line, *records[4:]]).startswith(":5: error[damaged-save]")


def test_bytes_that_are_not_text(tmp_path):
    (tmp_path / "picture.jsonl").write_bytes(b"\x89PNG\r\n\x81\x8d\xff" * 9)
    with pytest.raises(SaveError, match=":2: .*not text"):
        resume(tmp_path / "picture.jsonl")


@pytest.mark.parametrize(
    ("limit", "most", "message"),
    [
        ("MOST_BYTES", 1000, ":1: error[too-large]: a save may have at most 1,000 bytes"),
        ("MOST_LINES", 20, ":21: error[too-large]: a save may have at most 20 lines"),
        ("LONGEST_LINE", 5000, ":4: error[too-large]: a line of a save may have at most 5,000 characters"),
    ],
)
def test_limits(records, monkeypatch, limit, most, message):
    records[3]["later"] = "x" * 5000
    monkeypatch.setattr(limits, limit, most)
    assert refusal(records) == message


def test_keys_from_a_later_release_are_ignored(records):
    with resume(written([record | {"later": [1]} for record in records])) as autosaved:
        assert autosaved.game.result and autosaved.take_notices() == []


def test_no_control_code_gets_out(records):
    bad = "\x1b]0;x\x07\x9b2J\r\u202e\ud800"
    records[0].update(title=bad, seats={seat: {"name": bad, "bot": bad} for seat in records[0]["seats"]})
    for record in records:
        if "line" in record:
            record.update(line=bad, rule=bad, place=bad, private={"north": bad})
    records[-1]["result"]["reason"] = bad
    shown, (info,) = recording(written(records)), listing()
    with resume(info.path) as autosaved:
        entries = shown.log() + shown.log("north") + autosaved.game.log("north")
        texts = [text for entry in entries for text in (entry.text, entry.rule, entry.place)]
        texts += [info.title, shown.result.reason]
        texts += [text for seat in autosaved.seats.values() for text in (seat.name, seat.bot)]
    assert not CONTROL.search("".join(texts))
    assert not CONTROL.search(refusal([*records[:1], records[1] | {"state": {bad: 1}}]))


def spots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from spots(value[key])


@pytest.mark.parametrize("name", ["market", "jumanji", "jailbreak"])
def test_random_damage_never_gives_a_traceback(market, name, monkeypatch):
    rules = market if name == "market" else rules_of(name)
    monkeypatch.setattr("os.fsync", lambda handle: None)
    with begin(rules, seats_for(rules, 2), 3, stepwise=True) as autosaved:
        play(autosaved.game, 3)
    records = [json.loads(line) for line in autosaved.path.read_text().splitlines()]
    if name != "market":  # Their rules take too long to load again each time, so their first line is left whole.
        monkeypatch.setattr(save_reader, "_rules", lambda path, header: rules)
    rng, first, outcomes = random.Random(1), int(name != "market"), set()
    values = [None, True, -1, 0, 3, 10**14, 1.5, "", "x", [], {}, [[]], [None], [1]]
    for _ in range(250):
        damaged = records[:first] + copy.deepcopy(records[first:])
        places = [spot for record in damaged[first:] for spot in spots(record)]
        (holder, key), (source, source_key) = rng.choice(places), rng.choice(places)
        if rng.random() < 0.2:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(rng.choice(values) if rng.random() < 0.5 else source[source_key])
        try:
            shown = recording(path := written(damaged))
            shown.last_view(rules.seats[0]), shown.log()
            with resume(path, stepwise=True) as again:
                play(again.game, 4).view(rules.seats[0])
                while again.game.can_undo() and again.game.turn > 2:
                    again.game.undo()
            outcomes.add("played")
        except SaveError as error:
            assert re.match(rf"{re.escape(str(path))}:\d+: error\[", str(error))
            outcomes.add("refused")
        except RuleFault:
            outcomes.add("fault")
    assert {"played", "refused"} <= outcomes
