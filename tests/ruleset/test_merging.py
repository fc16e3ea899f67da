"""House rules edit a game by name, stack, and are refused when they disagree."""

import json
import os
from dataclasses import asdict

import pytest

from rulerun import data
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.document import Bundle
from rulerun.ruleset.loader import bundled, read_bundle, read_ruleset

SIX = "change: {dice.number: {sides: 6}}"
FOUR = "change: {dice.number: {sides: 4}}"
REPLACE = "remove: dice.number\ndice: {number: {sides: 2}}"


def sides(document):
    return document.root.section("dice")["number"].get("sides")


def test_a_house_rule_edits_and_is_recorded(folder):
    body = f"""{SIX}
set: {{lead: 2}}
remove: [triggers.rich, cards.luck.tip.triggers.quick]
triggers:
  poor: {{after: turn, do: lose(who)}}
  rich: {{before: turn, do: win(who)}}
cards: {{luck: {{bribe: }}}}"""
    document = folder.clean(folder.rule(body))
    assert [(edit.verb, edit.path, edit.place.line) for edit in document.edits] == [
        ("removed", "triggers.rich", 6),
        ("removed", "cards.luck.tip.triggers.quick", 6),
        ("added", "triggers.poor", 8),
        ("added", "triggers.rich", 9),
        ("added", "cards.luck.bribe", 10),
        ("changed", "dice.number.sides", 4),
        ("set", "options.lead", 5),
    ]
    assert document.edits[-2].old.value == 8
    assert (sides(document).value, str(sides(document).place)) == (6, "rule.yaml:4:31")
    assert list(document.root.section("triggers")) == ["poor", "rich"]
    assert list(document.root.section("cards")["luck"].entries) == ["tip", "bribe"]
    assert (document.root.text("name"), document.options["lead"]) == ("rule", 2)
    assert not {"rulerun", "extends", "set", "change", "remove"} & set(document.root.entries)


def test_null_takes_a_key_away(folder):
    document = folder.clean(folder.rule("change: {dice.number: {sides: null, faces: [1, 1, 2]}}"))
    assert document.root.section("dice")["number"].plain() == {"faces": [1, 1, 2]}


def test_removing_a_group_records_its_members(folder):
    edits = folder.clean(folder.rule("remove: cards.luck")).edits
    assert [edit.path for edit in edits] == ["cards.luck", "cards.luck.tip"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (SIX, FOUR),
        (SIX, "remove: dice.number"),
        (SIX, REPLACE),
        (REPLACE, "remove: dice.number"),
        ("set: {lead: 1}", "set: {lead: 2}"),
        ("set: {lead: 1}", "remove: options.lead"),
        ("set: {lead: 1}", "change: {options.lead: {default: 2}}"),
        ("pieces: {hat: {copies: 1}}", "pieces: {hat: {copies: 2}}"),
        ("change: {cards.luck.tip: {triggers: null}}", "change: {cards.luck.tip.triggers.quick: {to: 3}}"),
        ("remove: cards.luck", "change: {cards.luck.tip: {copies: 1}}"),
    ],
)
def test_unrelated_house_rules_that_disagree_name_both_places(folder, one, other):
    names = folder.rule(one, "a"), folder.rule(other, "b")
    for first, second in (names, names[::-1]):
        fault = folder.fault("game.yaml", first, second)
        assert (fault.code, fault.place.source.name) == ("conflict", second)
        assert f"{first}:4:" in fault.message


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (SIX, SIX.replace("6", "'6'")),
        (REPLACE, REPLACE),
        ("remove: triggers.rich", "remove: triggers.rich"),
        ("set: {gentle: true}", "set: {gentle: yes}"),
        ("pieces: {hat: }", "pieces: {hat: {}}"),
        ("change: {triggers.rich: {if: null}}", "change: {triggers.rich: {if: null}}"),
    ],
)
def test_the_very_same_edit_is_made_once(folder, one, other):
    alone = folder.clean("game.yaml", folder.rule(one, "a"))
    both = folder.clean("game.yaml", "a.yaml", folder.rule(other, "b"))
    assert (both.root.plain(), both.options, len(both.edits)) == (alone.root.plain(), alone.options, len(alone.edits))


def test_different_keys_of_one_entry_go_together(folder):
    document = folder.clean("game.yaml", folder.rule(SIX, "a"), folder.rule("change: {dice.number: {count: 2}}", "b"))
    assert document.root.section("dice")["number"].plain() == {"sides": 6, "count": 2}


def test_the_outer_file_wins(folder):
    folder.rule(f"{SIX}\nset: {{lead: 3}}", "inner")
    outer = f"{FOUR[:-1]}, options.lead: {{default: 1}}}}"
    folder.write("part.yaml", f"rulerun: 1\npart_of: parted.yaml\n{outer}")
    for name in (
        folder.rule(outer, "extending", "inner.yaml"),
        folder.rule(f"include: inner.yaml\n{outer}", "including"),
        folder.rule("include: part.yaml", "parted", "inner.yaml"),
    ):
        document = folder.clean(name, "inner.yaml")
        assert (sides(document).value, document.options["lead"]) == (4, 1)


def test_parts_apply_once_and_before_their_owner(folder):
    folder.write("parts/a.yaml", "rulerun: 1\npart_of: ../rule.yaml\ninclude: b.yaml\npieces: {a: }")
    folder.write("parts/b.yaml", "rulerun: 1\npart_of: a.yaml\npieces: {b: }")
    folder.rule("include: [parts/a.yaml, ./parts/b.yaml]\npieces: {c: }")
    document = folder.clean("parts/b.yaml")
    assert list(document.root.section("pieces")) == ["pawn", "b", "a", "c"]
    assert [(one.source.name, one.role, one.owner, one.outermost) for one in document.layers] == [
        ("game.yaml", "game", "game.yaml", False),
        ("parts/b.yaml", "part", "rule.yaml", True),
        ("parts/a.yaml", "part", "rule.yaml", True),
        ("rule.yaml", "house rule", "rule.yaml", True),
    ]


def test_a_part_that_nothing_includes(folder):
    assert folder.fault(folder.write("p.yaml", "rulerun: 1\npart_of: game.yaml\n")).code == "not-included"


def test_a_house_rule_stacks_on_a_game_that_extends_its_own(folder):
    document = folder.clean(folder.rule("pieces: {hat: }", "expansion"), folder.rule(SIX))
    assert (document.root.text("name"), sides(document).value) == ("expansion", 6)


def test_a_house_rule_for_another_game(folder):
    folder.write("other.yaml", folder.game.replace("Café Dash", "Other"))
    fault = folder.fault("other.yaml", folder.rule(SIX))
    assert (fault.code, str(fault.place)) == ("wrong-game", "rule.yaml:3:10")
    assert "'Café Dash'" in fault.message and "'Other'" in fault.message
    assert folder.fault(folder.rule("include: rule.yaml", "wrapper", "other.yaml")).code == "wrong-game"
    assert folder.fault("game.yaml", "other.yaml").code == "not-a-house-rule"
    assert folder.fault(folder.rule("include: other.yaml", "both")).code == "bad-file"


def test_an_expansion_is_not_brought_in_unasked(folder):
    folder.rule("pieces: {hat: }", "expansion")
    folder.rule("remove: pieces.hat", extends="expansion.yaml")
    assert folder.fault("game.yaml", "rule.yaml").code == "wrong-game"
    assert list(folder.clean("game.yaml", "rule.yaml", "expansion.yaml").root.section("pieces")) == ["pawn"]


def test_options_on_top(folder):
    document = folder.clean(folder.rule("set: {lead: 1}"), lead="4", gentle="Yes", pace="fast")
    assert document.options == document.bundle.options == {"lead": 4, "gentle": True, "pace": "fast"}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"laed": 1}, "did you mean 'lead'?"),
        ({"lead": "7"}, "at most 6"),
        ({"lead": 10**5000}, "at most 6"),
        ({"lead": True}, "a whole number"),
        ({"lead": ""}, "a whole number"),
        ({"gentle": 1}, "true or false"),
        ({"pace": "walk"}, "choose from fast, slow"),
    ],
    ids=range(7),
)
def test_bad_options_on_top(folder, options, words):
    with pytest.raises(UsageError) as raised:
        read_ruleset("game.yaml", options=options)
    assert words in str(raised.value)


def test_a_bundle_outlives_its_files(folder):
    names = [folder.write("copy.yaml", folder.game + "# mine\n"), folder.rule(SIX)]
    document = folder.clean(*names, lead=2)
    for name in (*names, "game.yaml"):
        os.remove(name)
    again = read_bundle(Bundle(**json.loads(json.dumps(asdict(document.bundle)))))
    assert (again.root.plain(), again.options, again.layers) == (
        document.root.plain(),
        document.options,
        document.layers,
    )
    assert (again.diagnostics, again.bundle) == ([], document.bundle)


class TestBundledNames:
    @pytest.fixture(autouse=True)
    def installed(self, folder, tmp_path, monkeypatch):
        monkeypatch.setattr(data, "RULESETS", tmp_path.resolve() / "site" / "rulesets")
        monkeypatch.setattr(data, "EXAMPLES", tmp_path.resolve() / "site" / "examples")
        self.game = folder.game + "include: dash/hats.yaml\n"
        folder.write(data.RULESETS / "dash.yaml", self.game)
        folder.write(data.RULESETS / "dash/hats.yaml", "rulerun: 1\npart_of: ../dash.yaml\npieces: {hat: }")
        self.six = f"rulerun: 1\nname: Six\nabout: >\n  A smaller\n  die.\nextends: dash\n{SIX}\npieces: {{cap: }}"
        folder.write(data.EXAMPLES / "house-rules/six.yaml", self.six)
        folder.write(data.EXAMPLES / "house-rules/six-tests.yaml", "rulerun: 1\nname: Tests\nscenarios: {}")

    def test_the_list(self):
        assert [(one.name, one.title, one.about, one.role, one.extends, one.example) for one in bundled()] == [
            ("dash", "Café Dash", "A made-up game that uses every section.", "game", None, False),
            ("six", "Six", "A smaller die.", "house rule", "dash", True),
        ]

    def test_a_name_a_path_and_a_copy_are_one_file(self, folder):
        os.mkdir("dash")
        copy = folder.write("examples/house-rules/six.yaml", self.six)
        document = folder.clean("dash", "six", data.EXAMPLES / "house-rules/six.yaml", copy)
        names = ["rulesets/dash/hats.yaml", "rulesets/dash.yaml", "examples/house-rules/six.yaml"]
        assert [layer.source.name for layer in document.layers] == names
        assert read_bundle(document.bundle).layers == document.layers

    def test_an_edited_copy_stands_in_for_the_game(self, folder):
        document = folder.clean(
            folder.write("rulesets/dash.yaml", self.game.replace("max: 6", "max: 9")), "six", lead=9
        )
        assert sides(document).value == 6
        assert list(document.root.section("pieces")) == ["hat", "pawn", "cap"]
        assert read_bundle(document.bundle).root.plain() == document.root.plain()

    def test_a_copy_uses_its_own_parts(self, folder):
        folder.write("dash/hats.yaml", "rulerun: 1\npart_of: ../dash.yaml\npieces: {crown: }")
        assert "crown" in folder.clean(folder.write("dash.yaml", self.game), "six").root.section("pieces")

    @pytest.mark.parametrize(
        ("asked", "words"), [("dahs", "'dash'?"), ("gam.yaml", "'game.yaml'?"), ("site", "folder")]
    )
    def test_no_such_ruleset(self, asked, words):
        with pytest.raises(UsageError) as raised:
            read_ruleset(asked)
        assert words in str(raised.value)
