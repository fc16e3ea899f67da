"""Faults as an editor shows them, their cures, and which texts they are found in."""

import pytest

from authoring.drafts import GAME, HEADER, PART, SCENARIO, TRIGGER, draft, write_game
from rulerun.authoring.text_edits import apply
from rulerun.authoring.workspace import Workspace
from rulerun.checking.validation import Validation

DO = TRIGGER + "    do: |\n      "
IF = TRIGGER + "    do: stop\n    if: "

# What comes before, the faulty text, and the text once it is cured.
CURES = [
    (DO, "who.coisn += 1", "who.coins += 1"),
    (DO, "eran(who, 1)", "earn(who, 1)"),
    (DO, 'say "😀 {who.coisn}"', 'say "😀 {who.coins}"'),
    (DO, "coins += 1", "who.coins += 1"),
    (DO, "bonus = 1", "let bonus = 1"),
    (DO, "var bonus = 1", "let bonus = 1"),
    (DO, "who.coins + 1", "who.coins += 1"),
    (DO, "who.coins =+ 1", "who.coins += 1"),
    (DO, "add 2 to who.coins", "who.coins += 2"),
    (DO, "who's coins += 1", "who.coins += 1"),
    (DO, "say Hello", 'say "Hello"'),
    (DO, "say “It’s hot”", 'say "It’s hot"'),
    (DO, "if who.lucky\n        stop", "if who.lucky:\n        stop"),
    (DO, "if who.lucky  # why\n        stop", "if who.lucky:  # why\n        stop"),
    (DO, "if who.lucky: stop\n      else if amount > 1: stop", "if who.lucky: stop\n      elif amount > 1: stop"),
    (DO, "for each p in players: p.coins += 1", "for p in players: p.coins += 1"),
    (DO, "who choses p from players:\n        stop", "who chooses p from players:\n        stop"),
    (DO, "earn(who, len(players))", "earn(who, count(players))"),
    (DO, "earn(who, who.hand)", "earn(who, count(who.hand))"),
    (IF, "amount = 1", "amount == 1"),
    (IF, "amount >= 1 and who.coins = 2", "amount >= 1 and who.coins == 2"),
    (IF, "amount => 1", "amount >= 1"),
    (IF, "amount is greater than 1", "amount > 1"),
    (IF, "who.lucky&&amount > 1", "who.lucky and amount > 1"),
    (IF, "who.lucky and !who.rich", "who.lucky and not who.rich"),
    (IF, 'weather == "wett"', 'weather == "wet"'),
    (TRIGGER, '    do: say "Note: hot"', "    do: 'say \"Note: hot\"'"),
    (TRIGGER, '    do: say "It\'s #1"', "    do: 'say \"It''s #1\"'"),
    (TRIGGER, '    do: "say Hello"', '    do: "say \\"Hello\\""'),
    (TRIGGER, "    do: stop\n    stage: lsat", "    do: stop\n    stage: last"),
    (TRIGGER, "    then: stop", "    do: stop"),
    (HEADER, "triggers: {mine: {after: eran, do: stop}}", "triggers: {mine: {after: earn, do: stop}}"),
    (HEADER, "triggers: {mine: {after: each turn, do: stop}}", "triggers: {mine: {after: turn, do: stop}}"),
    (HEADER, "triggers: {My rule: {after: turn, do: stop}}", "triggers: {my_rule: {after: turn, do: stop}}"),
    (HEADER, "change: {d6: {sides: 8}}", "change: {dice.d6: {sides: 8}}"),
    (HEADER, "change: {cards.soft.whn: {if: true}}", "change: {cards.soft.when: {if: true}}"),
    (HEADER, "remove: [triggers.tpi]", "remove: [triggers.tip]"),
    (HEADER, "set: {gaol: 3}", "set: {goal: 3}"),
    (HEADER, "set: {weather: wett}", "set: {weather: wet}"),
    (HEADER, "set:\n\tgoal: 3", "set:\n  goal: 3"),
    (DO, "who.coins += 1\n\tstop\nset:\n\tgoal: 3", "who.coins += 1\n      stop\nset:\n  goal: 3"),
    (HEADER, "state: {game: {best: {type: plyer}}}", "state: {game: {best: {type: player}}}"),
    ("rulerun: 1\nname: Mine\n", "extends: fiar.yaml", "extends: fair.yaml"),
    ("rulerun: 1\nname: Mine\n", "extends: pigg", "extends: pig"),
    (SCENARIO, "    winners: [anne]", "    winners: [ann]"),
    (SCENARIO, "    expect: ann.coisn == 0", "    expect: ann.coins == 0"),
    (SCENARIO, "    rolls: {coin: haeds}", "    rolls: {coin: heads}"),
]


@pytest.mark.parametrize(("start", "faulty", "cured"), CURES, ids=[faulty for _, faulty, _ in CURES])
def test_a_cure_mends_its_fault(tmp_path, start, faulty, cured):
    analysis, _ = draft(tmp_path, start + faulty)
    (fault,) = analysis.faults
    (cure,) = fault.cures
    assert apply(analysis.text, cure.edits) == start + cured
    assert [one for one in draft(tmp_path, start + cured)[0].faults if one.severity == "error"] == []


@pytest.mark.parametrize(
    "text",
    [
        DO + "who.coisn += 1\n      if (:\n      eran(who, true)\nset: {gaol: 1}",
        HEADER + "values:\n  idle: {is: 1}\ntrig",
        HEADER + "values:\n  idle: {is: 1}",
        SCENARIO + "    do: earn(ann)\n    active: cat",
    ],
)
def test_the_faults_are_those_of_validate(tmp_path, text):
    analysis, _ = draft(tmp_path, text)
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    validation = Validation(static=True)
    validation.check([str(tmp_path / "mine.yaml")])
    expected = [one.diagnostic for one in validation.diagnostics]
    assert expected
    found = [(analysis.places.position(one.start)[0], one.code, one.message, one.severity) for one in analysis.faults]
    assert found == [(one.place.line, one.code, one.message, one.severity) for one in expected]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("before", ["😀", "e\u0301e\u0301", "\u200b\u00ad", "\u2028\xa0"])
def test_a_fault_is_at_its_word_however_the_text_was_saved(tmp_path, line_end, before):
    text = "\ufeff" + (DO + f'say "{before} {{who.coisn}}"  \n').replace("\n", line_end)
    analysis, _ = draft(tmp_path, text)
    assert [text[one.start : one.end] for one in analysis.faults] == ["coisn"]


def test_a_fault_in_another_file_stands_at_the_name_that_leads_there(tmp_path):
    workspace = Workspace()
    workspace.set_text(tmp_path / "stalls.yaml", broken := PART.replace("who.coins >=", "who.coisn >="))
    workspace.set_text(tmp_path / "fine.yaml", HEADER.replace("Mine", "Fine"))
    analysis, _ = draft(tmp_path, HEADER, workspace=workspace)
    (fault,) = analysis.faults
    assert analysis.text[fault.start : fault.end] == "fair.yaml" and not fault.cures
    assert fault.message == "in stalls.yaml, line 9: a player has no 'coisn'; did you mean 'coins'?"
    assert (fault.origin.path.name, broken[fault.origin.start : fault.origin.end]) == ("stalls.yaml", "coisn")

    workspace.set_text(tmp_path / "stalls.yaml", PART)
    workspace.set_text(tmp_path / "bad.yaml", HEADER.replace("Mine", "Bad") + "set: {gaol: 1}")
    analysis, _ = draft(tmp_path, HEADER + "include: [fine.yaml, bad.yaml]", workspace=workspace)
    assert [analysis.text[one.start : one.end] for one in analysis.faults] == ["bad.yaml"]


def test_a_part_is_checked_within_its_game(tmp_path):
    assert draft(tmp_path, PART, "stalls.yaml")[0].faults == []
    (fault,) = draft(tmp_path, PART.replace(">= goal", ">= gaol"), "stalls.yaml")[0].faults
    assert fault.cures[0].title == "Change 'gaol' to 'goal'"


def test_an_analysis_is_kept_until_a_text_that_it_read_changes(tmp_path):
    workspace, text = Workspace(), HEADER + "set: {goal: 3}\ninclude: more.yaml"
    first, _ = draft(tmp_path, text, workspace=workspace)
    assert [one.code for one in first.faults] == ["missing-file"]
    workspace.set_text(tmp_path / "unrelated.yaml", "a: 1")
    assert workspace.analyse(tmp_path / "mine.yaml") is first
    (tmp_path / "more.yaml").write_text("rulerun: 1\npart_of: mine.yaml\n", encoding="utf-8")
    assert workspace.analyse(tmp_path / "mine.yaml").document.options["goal"] == 3
    (tmp_path / "fair.yaml").write_text(GAME.replace("  goal:", "  gaol:"), encoding="utf-8")
    assert "unknown-option" in [one.code for one in workspace.analyse(tmp_path / "mine.yaml").faults]


def test_a_change_to_a_game_does_not_outlast_its_draft(tmp_path):
    assert draft(tmp_path, HEADER + "change: {dice.d6: {sides: 8}}\nremove: triggers.tip")[0].sound
    root = draft(tmp_path, HEADER)[0].document.root
    assert root.section("dice")["d6"].number("sides") == 6 and "tip" in root.section("triggers")


def test_a_file_that_may_not_be_read_is_refused_alike_whether_or_not_it_exists(tmp_path):
    write_game(tmp_path)
    workspace = Workspace(may_read=lambda path: False)
    there, missing = (
        draft(tmp_path, HEADER.replace("fair", name), workspace=workspace)[0].faults for name in ("fair", "fiar")
    )
    assert there == missing and [one.code for one in there] == ["bad-file"]
    assert "fair" not in draft(tmp_path, HEADER.replace("fair.yaml", "fiar"), workspace=workspace)[0].faults[0].message
    assert draft(tmp_path, HEADER.replace("fair.yaml", "pig"), workspace=workspace)[0].sound


def test_a_path_with_no_text_and_no_file_is_a_fault(tmp_path):
    assert [one.code for one in Workspace().analyse(tmp_path / "gone.yaml").faults] == ["unreadable-file"]
